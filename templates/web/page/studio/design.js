// The piece that is being designed: its picture and layers, and which of them is selected.
import { clamped, whenChanged } from "../dom.js";
import { picturesSettled, tracked } from "../pictures.js";
import { get, oneAtATime } from "../requests.js";
import { announce, edition, go, onNews, place, store } from "../store.js";
import { afterEachEdit } from "./edits.js";
import { keepLayerSelected, keepRowSelected } from "./keeping-selection.js";

export const design = {
  /** @type {Layers} */
  tree: { version: 0, picture: null, layout: "", holder: null, layers: [] },
  /** Whose layers those are. */
  side: { component: "", row: 0, side: "face" },
  /** @type {Catalogue | null} */
  catalogue: null,
};

/** Returns the chosen component as the state lists it, which is known before its rows are. */
export function componentSummary() {
  const { components, layouts = [] } = store.state;
  return [...components, ...layouts].find(({ key }) => key === place.component) ?? components[0];
}

export function componentKey() {
  return componentSummary()?.key ?? "";
}

export function component() {
  return store.deck.components.find(({ key }) => key === componentKey());
}

export function row() {
  const count = component()?.rows.length ?? 1;
  return clamped(place.row, 0, count - 1);
}

export function sideShown() {
  return { component: componentKey(), row: row(), side: place.designSide };
}

/** @param {Layer[]} [layers] @returns {Layer[]} Bottom first. */
export function everyLayer(layers = design.tree.layers) {
  return layers.flatMap((layer) => [layer, ...everyLayer(layer.children)]);
}

/** @param {string} id */
export function layerWith(id) {
  return everyLayer().find((layer) => layer.id === id);
}

export function selected() {
  return layerWith(place.layer);
}

/** @param {Layer} layer */
export function parentOf(layer) {
  return layerWith(layer.id.slice(0, Math.max(0, layer.id.lastIndexOf("/"))));
}

/** Says whether a layer is drawn for each of a board's cells. @param {Layer} layer @returns {boolean} */
export function isInCells(layer) {
  const parent = parentOf(layer);
  return parent !== undefined && (parent.kind === "cells" || isInCells(parent));
}

/** Says whether a layer draws a board's places or links, or is part of one that does. @param {Layer | undefined} layer @returns {boolean} */
export function isOfPlacesOrLinks(layer) {
  return layer !== undefined && (["cells", "links"].includes(layer.kind) || isOfPlacesOrLinks(parentOf(layer)));
}

/** @param {Layer} layer */
export function siblingsOf(layer) {
  return (parentOf(layer)?.children ?? design.tree.layers).filter((sibling) => sibling.path);
}

/** @param {string} id */
export function select(id) {
  if (id !== place.layer) go({ layer: id });
}

/** @param {string | undefined} text */
export function isTemplate(text) {
  return /\{[{%]/.test(text ?? "");
}

/** Returns the template that shows a field. @param {string} field */
export function templateFor(field) {
  return /^[\p{L}_][\p{L}\d_]*$/u.test(field) ? `{{ ${field} }}` : `{{ fields[${JSON.stringify(field)}] }}`;
}

/** Returns the fields that a layer shows, also through the `with` of the layers that hold it. @param {Layer} layer */
export function fieldsShownBy(layer) {
  let source = layer.values[layer.kind]?.text ?? "";
  const names = (/** @type {string} */ text) => text.match(/[\p{L}_][\p{L}\d_]*/gu) ?? [""];
  if (!isTemplate(source)) return [];
  for (let holder = parentOf(layer); holder; holder = parentOf(holder)) {
    const given = holder.values.with?.members ?? {};
    source += names(source)
      .map((name) => ` ${given[name]?.text ?? ""}`)
      .join("");
  }
  const isRead = (/** @type {string} */ field) =>
    names(source).includes(field) || (field.includes(" ") && source.includes(field));
  return (component()?.fields ?? []).filter(isRead);
}

/** Returns the fields that layers read in any way, as a colour or a condition too. @param {Layer[]} layers */
export function fieldsReadBy(layers) {
  const reads = everyLayer(layers).flatMap(({ values }) =>
    Object.entries(values).flatMap(([key, { data }]) => expressionsIn(data, ["if", "for"].includes(key))),
  );
  const quoted = /"(?:[^"\\]|\\.)*"|'[^']*'/g;
  const names = new Set(reads.flatMap((text) => text.replace(quoted, "").match(/(?<![.\p{L}\d_])[\p{L}\d_]+/gu) ?? []));
  const isRead = (/** @type {string} */ field) =>
    names.has(field.replaceAll(" ", "_")) || reads.some((text) => text.includes(`fields[${JSON.stringify(field)}]`));
  return (component()?.fields ?? []).filter(isRead);
}

/** @param {any} data @param {boolean} isBare Whether it is an expression without braces. @returns {string[]} */
function expressionsIn(data, isBare) {
  if (typeof data === "string") return isBare ? [data] : (data.match(/\{[{%].*?[%}]\}/gs) ?? []);
  return Object.entries(data ?? {}).flatMap(([key, part]) =>
    key === "by" ? [`fields[${JSON.stringify(part)}]`] : expressionsIn(part, isBare),
  );
}

export const loadLayers = oneAtATime(async () => {
  const side = { ...sideShown(), row: place.row };
  if (!side.component) return;
  /** @type {Layers} */
  const tree = await tracked(get("/studio/layers", { lang: store.state.language, ...side }));
  keepLayerSelected(side.component, tree, everyLayer(tree.layers));
  design.tree = tree;
  design.side = side;
  announce();
});

export const loadCatalogue = oneAtATime(async () => {
  await picturesSettled();
  design.catalogue = await get("/studio/catalogue", { lang: store.state.language });
  announce();
});

const whenPieceChanges = whenChanged();
const whenGameChanges = whenChanged();

export function followDesign() {
  whenPieceChanges([edition(), componentKey(), place.row, place.designSide, store.isLost], loadLayers);
}

export function followCatalogue() {
  const { run, data_version, checked_version, language } = store.state;
  whenGameChanges([run, data_version, checked_version, language, store.isLost], loadCatalogue);
}

/** The design view is also the one that is shown before any is chosen. */
export function isDesigning() {
  return place.view === "design" || place.view === "";
}

let lastDeck = store.deck;
onNews(() => {
  if (store.deck !== lastDeck) keepRowSelected(lastDeck, store.deck, componentKey());
  lastDeck = store.deck;
});

afterEachEdit.push(() => isDesigning() && loadLayers());
