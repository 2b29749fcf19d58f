// A map's places and links: which is selected, and what can be done to them.
import { announce, go, viewState } from "../store.js";
import { design, isOfPlacesOrLinks, pieceSize, selectedLayer } from "./design.js";
import { edit, newGesture } from "./edits.js";
import { middleOf } from "./geometry.js";

/** A selected place is the table's row. A link is known by its ends, since its number may shift. */
const chosen = { component: "", isPlace: false, ends: "" };

/** Returns the map, unless the look of its places or links is being designed. */
export function mapInHand() {
  return isOfPlacesOrLinks(selectedLayer()) ? null : (design.tree.map ?? null);
}

function isChosenHere() {
  return chosen.component === design.side.component && !viewState.layer;
}

export function selectedPlace() {
  return isChosenHere() && chosen.isPlace ? mapInHand()?.places.find(({ row }) => row === viewState.row) : undefined;
}

/** @param {{start: string, end: string}} link */
function endsOf({ start, end }) {
  return JSON.stringify([start, end]);
}

export function selectedLink() {
  return isChosenHere() ? mapInHand()?.links.find((link) => endsOf(link) === chosen.ends) : undefined;
}

/** @param {number} row */
export function selectPlace(row) {
  Object.assign(chosen, { component: design.side.component, isPlace: true, ends: "" });
  go({ row, layer: "" });
}

/** @param {{start: string, end: string}} link */
export function selectLink(link) {
  Object.assign(chosen, { component: design.side.component, isPlace: false, ends: endsOf(link) });
  go({ layer: "" });
}

export function selectNothingOnMap() {
  chosen.component = "";
  announce();
}

/** @param {import("./edits.js").EditRequest} asked @param {import("./edits.js").EditOptions} [options] */
function editMap(asked, options) {
  const { side, tree } = design;
  return edit(() => ({ ...side, version: tree.version, ...asked }), options);
}

/** @param {MapPlace} moved @param {Point} point */
export function movePlace({ row }, point) {
  return editMap({ action: "move_place", row, point });
}

/** @param {Point} point */
export function addPlace(point) {
  const row = design.tree.map?.places.length ?? 0;
  return editMap({ action: "add_place", point }, { after: () => selectPlace(row) });
}

/**
 * Returns the spot that is farthest from the places and the board's edge.
 * @returns {Point}
 */
export function emptiestPoint() {
  const [width, height] = pieceSize();
  const centers = design.tree.map?.places.map(({ box }) => middleOf(box)) ?? [];
  const steps = 12;
  /** @type {{point: Point, room: number}} */
  let best = { point: [width / 2, height / 2], room: 0 };
  for (let down = 0; down < steps; down++) {
    for (let across = 0; across < steps; across++) {
      const x = (across * width) / steps;
      const y = (down * height) / steps;
      const distances = centers.map(([placeX, placeY]) => Math.hypot(x - placeX, y - placeY) / 2);
      const room = Math.min(x, y, width - x, height - y, ...distances);
      if (room > best.room) best = { point: [x, y], room };
    }
  }
  return best.point;
}

/** @param {MapPlace} start @param {MapPlace} end */
export function addLink(start, end) {
  const after = () => selectLink({ start: start.id, end: end.id });
  return editMap({ action: "add_link", rows: [start.row, end.row] }, { after });
}

/** @param {MapLink} link */
function numberOf(link) {
  return design.tree.map?.links.findIndex((other) => endsOf(other) === endsOf(link)) ?? -1;
}

/** @param {MapLink} link @param {Point} point */
export function bendLink(link, point) {
  return editMap({ action: "bend_link", index: numberOf(link), point });
}

/** @param {MapLink} link @param {string} field @param {string} text */
export function setLink(link, field, text) {
  return editMap({ action: "set_link", index: numberOf(link), field, text });
}

/** Deletes the selected link, or the selected place with its links. */
export async function deleteFromMap() {
  const link = selectedLink();
  const deleted = selectedPlace();
  if (link) return editMap({ action: "delete_links", rows: [numberOf(link)] });
  if (!deleted) return null;
  const gesture = newGesture();
  const links = design.tree.map?.links ?? [];
  const rows = [...links.entries()]
    .filter(([, { start, end }]) => [start, end].includes(deleted.id))
    .map(([row]) => row);
  selectNothingOnMap();
  if (rows.length && !(await editMap({ action: "delete_links", rows }, { gesture }))) return null;
  return editMap({ action: "delete_place", row: deleted.row }, { gesture });
}
