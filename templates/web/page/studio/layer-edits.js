// What can be done to a layer.

import { cellText, go } from "../store.js";
import { expressionFor } from "./columns.js";
import {
  currentComponent,
  design,
  everyLayer,
  layerWith,
  pieceSize,
  selectedLayer,
  selectLayerWithId,
  siblingsOf,
  sideShown,
} from "./design.js";
import { edit } from "./edits.js";
import { holds, selectedLayers, selectMade } from "./selection.js";

/** @typedef {import("./edits.js").EditRequest} EditRequest */

const PICTURE_FILE = /\.(svg|png|jpe?g|webp|gif|tiff?|avif|pdf)$/i;
// A column with a longer text than this gets a box for several lines.
const LONGEST_LINE = 30;

/** @type {Record<string, string>} */
export const KIND_NAMES = {
  text: "Text",
  image: "Picture",
  icon: "Icon",
  rect: "Rectangle",
  ellipse: "Ellipse",
  polygon: "Polygon",
  star: "Star",
  path: "Shape",
  qr: "QR code",
  markdown: "Long text",
  column: "Stack, down",
  row: "Stack, across",
  trail: "Trail",
  group: "Group",
  background: "Background",
  use: "Layout",
  piece: "Piece",
  cells: "Cells",
  links: "Links",
  let: "Names",
};

/**
 * Edits a layer. It is looked up when the edit's turn comes, since the one before may have changed it.
 * @param {string | null} id By default, the one that is then selected.
 * @param {(layer: Layer & {path: Step[]}) => EditRequest | null} ask
 * @param {import("./edits.js").EditOptions} [options]
 */
export function editLayer(id, ask, options) {
  return edit(() => {
    const layer = id === null ? selectedLayer() : layerWith(id);
    if (!layer?.path) return null;
    const { file, path } = layer;
    const asked = ask({ ...layer, path });
    if (!asked) return null;
    return { ...design.side, layer: layer.id, file, path, version: design.tree.version, ...asked };
  }, options);
}

/** @param {Layer} layer */
export function indexOf(layer) {
  return Number(layer.path?.at(-1));
}

/** @param {Step[]} path */
function indexesIn(path) {
  return path.filter((step) => typeof step === "number");
}

/**
 * Returns the ids of the layers whose paths an edit has returned.
 * @param {Saved} saved
 * @param {string} prefix Their start.
 */
function idsMade({ made }, prefix) {
  /** @type {Step[][]} */
  const paths = JSON.parse(made);
  return paths.map((path) => [prefix, ...indexesIn(path)].join("/"));
}

function selectedIds() {
  return selectedLayers().map(({ id }) => id);
}

/** Layers of one file, which are followed from edit to edit as they get other places. So is the selection. */
export class EditedLayers {
  #ids;
  /** The id of the layer that names their layout, or "" in the side's own. */
  #prefix = "";
  #staysInPlace = false;

  /** @param {string[]} [ids] By default, those that are selected when the first edit's turn comes. */
  constructor(ids) {
    this.#ids = ids;
  }

  /** @param {(layers: Layer[]) => EditRequest | null} ask @param {string} [gesture] */
  edit(ask, gesture) {
    return edit(() => this.#request(ask), { gesture, after: (saved) => this.#follow(saved) });
  }

  /** @param {(layers: Layer[]) => EditRequest | null} ask */
  #request(ask) {
    this.#ids ??= selectedIds();
    const layers = everyLayer().filter(({ id, path }) => path && this.#ids?.includes(id));
    const [first] = layers;
    if (!first?.path) return null;
    const asked = ask(layers);
    if (!asked) return null;
    const { id, file, path } = first;
    this.#prefix = id.split("/").slice(0, -indexesIn(path).length).join("/");
    this.#staysInPlace = Boolean(asked.stays_in_place);
    return { ...design.side, layer: id, file, path, version: design.tree.version, ...asked };
  }

  /** @param {Saved} saved */
  #follow(saved) {
    if (this.#staysInPlace) return;
    const wasSelected = selectedIds().every((id) => this.#ids?.includes(id));
    this.#ids = idsMade(saved, this.#prefix);
    if (wasSelected) selectMade(this.#ids);
  }
}

/**
 * Edits the layers that are selected when the edit's turn comes.
 * @param {(layers: Layer[]) => EditRequest | null} ask @param {string} [gesture]
 */
export function editSelection(ask, gesture) {
  return new EditedLayers().edit(ask, gesture);
}

/** @param {string | null} id Null stands for the selected layers. */
function layersWith(id) {
  return new EditedLayers(id === null ? undefined : [id]);
}

/** @param {Layer[]} layers */
function partsOf(layers) {
  return layers.map(({ path }) => ({ path }));
}

export function copyLayer() {
  return editSelection((layers) => ({ action: "copy_layer", parts: partsOf(layers) }));
}

export function deleteLayer() {
  return editSelection((layers) => ({ action: "delete_layers", parts: partsOf(layers) }));
}

/**
 * Moves a layer within its list.
 * @param {string | null} id @param {(from: number) => number} to
 */
export function moveLayer(id, to) {
  return layersWith(id).edit(([layer]) => {
    if (!layer) return null;
    const index = to(indexOf(layer));
    const isWithin = index >= 0 && index < siblingsOf(layer).length && index !== indexOf(layer);
    return isWithin ? { action: "move_layer", index } : null;
  });
}

/**
 * Hides a layer, or shows it again.
 * @param {string | null} id
 */
export function toggleLayer(id) {
  return layersWith(id).edit((layers) => {
    const parts = partsOf(layers.filter(({ kind }) => kind !== "let"));
    return parts.length ? { action: "toggle_layer", parts, stays_in_place: true } : null;
  });
}

/** Returns the layer that holds a board's places or links, if their look is being designed. */
function boardPartInHand() {
  const chosen = selectedLayer();
  if (!chosen) return undefined;
  const parts = everyLayer().filter(({ kind }) => kind === "cells" || kind === "links");
  return parts.find((part) => part === chosen || holds(part, chosen));
}

/**
 * Adds what a request makes to the side's own list, or to that of a board's places or links, and selects it.
 * @param {(size: Point | undefined) => EditRequest} ask It gets the size of what is drawn on.
 * @param {(layers: Layer[]) => number} [indexIn] By default it goes on top.
 */
export function addOnTop(ask, indexIn = (layers) => layers.length) {
  let prefix = "";
  const request = () => {
    const { tree } = design;
    const part = boardPartInHand();
    const holder = part ? part.holder : tree.holder;
    if (!holder) return null;
    prefix = part?.id ?? "";
    const index = indexIn((part?.children ?? tree.layers).filter(({ path }) => path));
    const target = { layer: `${prefix}/${index}`, file: holder.file, path: [...holder.path, index] };
    const size = part?.kind === "cells" ? tree.cell_size : tree.picture?.size;
    return { ...design.side, ...target, version: tree.version, ...ask(size) };
  };
  const after = (/** @type {Saved} */ saved) => {
    selectMade(idsMade(saved, prefix));
    // So that the arrow keys and Enter work on it at once.
    document.getElementById("canvas")?.focus();
  };
  return edit(request, { after });
}

/**
 * Adds a layer in the middle of the piece, and selects it.
 * @param {string} kind @param {string} [content] @param {Record<string, unknown>} [settings]
 */
export function addLayer(kind, content, settings = {}) {
  const ask = (/** @type {Point | undefined} */ size) => ({ action: "add_layer", kind, content, settings, size });
  // Beneath an older background, a new one wouldn't show.
  const aboveBackgrounds = (/** @type {Layer[]} */ layers) => {
    const lowest = layers.findIndex((layer) => !["let", "background"].includes(layer.kind));
    return lowest < 0 ? layers.length : lowest;
  };
  return addOnTop(ask, kind === "background" ? aboveBackgrounds : undefined);
}

/**
 * Puts a column on the card: as a picture or an icon if that is what it holds, and else as text.
 * @param {string} field
 */
export function addLayerForColumn(field) {
  const { fields = [], rows = [] } = currentComponent() ?? {};
  const cells = rows.map((row) => cellText(row[fields.indexOf(field)]).trim());
  const texts = cells.filter(Boolean);
  /**
   * An empty column is judged by its name.
   * @param {(text: string) => unknown} test @param {RegExp} names
   */
  const isAll = (test, names) => (texts.length ? texts.every(test) : names.test(field));
  const expression = expressionFor(field);
  const template = `{{ ${expression} }}`;
  // A board's columns belong to its places.
  const places = everyLayer().find(({ kind }) => kind === "cells");
  if (places) selectLayerWithId(places.id);
  if (isAll((text) => PICTURE_FILE.test(text), /^(art|picture|image|photo)$/i)) return addLayer("image", template);
  const isWorded = /^(title|name|text)$/i.test(field);
  if (!isWorded && isAll((text) => design.catalogue?.icons.includes(text), /^(icon|symbol)$/i)) {
    const condition = texts.length < cells.length ? { if: expression } : {};
    return addLayer("icon", template, condition);
  }
  const [width, height] = pieceSize();
  const isProse = !places && texts.some((text) => text.length > LONGEST_LINE);
  const paragraph = [width / 8, height / 3, (width * 3) / 4, height / 3].map(Math.round);
  return addLayer("text", template, isProse ? { box: paragraph, size: 9, min_size: 6 } : {});
}

/** Gives the shown side a layout of its own. */
export function addSide() {
  const ask = () => ({ action: "own_layout", ...sideShown() });
  return edit(ask, { after: () => go({ layer: "" }) });
}
