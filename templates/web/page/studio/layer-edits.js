// What can be done to a layer.
import { go, place } from "../store.js";
import { component, design, layerWith, parentOf, selected, siblingsOf, sideShown, templateFor } from "./design.js";
import { edit } from "./edits.js";
import { menu } from "./overlays.js";

/** @type {Record<string, string>} */
export const KIND_NAMES = {
  text: "Text",
  image: "Picture",
  icon: "Icon",
  rect: "Rectangle",
  ellipse: "Ellipse",
  polygon: "Polygon",
  star: "Star",
  path: "Path",
  qr: "QR code",
  markdown: "Markdown",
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
 * @param {(layer: Layer & {path: Step[]}) => import("./edits.js").Asked | null} ask
 * @param {import("./edits.js").Manner} [manner]
 */
export function editLayer(id, ask, manner) {
  return edit(() => {
    const layer = id === null ? selected() : layerWith(id);
    const asked = layer?.path && ask({ ...layer, path: layer.path });
    if (!layer || !asked) return null;
    return {
      ...design.side,
      layer: layer.id,
      file: layer.file,
      path: layer.path,
      version: design.tree.version,
      ...asked,
    };
  }, manner);
}

/** @param {Layer} layer @param {number} index */
function idAt(layer, index) {
  return layer.id.replace(/\d+$/, String(index));
}

/** @param {Layer} layer */
export function indexOf(layer) {
  return Number(layer.path?.at(-1));
}

/** @param {(layer: Layer) => [asked: import("./edits.js").Asked, thenSelected: string] | null} plan @param {string | null} [id] */
function restructure(plan, id = null) {
  let next = "";
  const ask = (/** @type {Layer} */ layer) => {
    const [asked, thenSelected] = plan(layer) ?? [null, ""];
    next = thenSelected;
    return asked;
  };
  // Not announced, since the new layers come right after.
  return editLayer(id, ask, { after: () => Object.assign(place, { layer: next }) });
}

export function copyLayer() {
  return restructure((layer) => [{ action: "copy_layer" }, idAt(layer, indexOf(layer) + 1)]);
}

export function deleteLayer() {
  return restructure(() => [{ action: "remove" }, ""]);
}

/** @param {string | null} id @param {(from: number) => number} to */
export function moveLayer(id, to) {
  return restructure((layer) => {
    const index = to(indexOf(layer));
    const isWithin = index >= 0 && index < siblingsOf(layer).length && index !== indexOf(layer);
    return isWithin ? [{ action: "move_layer", index }, idAt(layer, index)] : null;
  }, id);
}

/** @param {string | null} id */
export function toggleLayer(id) {
  return editLayer(id, ({ kind }) => (kind === "let" ? null : { action: "toggle_layer" }));
}

/** Adds a layer, and selects it. @param {string} kind @param {string} [content] */
export function addLayer(kind, content) {
  let id = "";
  const ask = () => {
    const { parent, index } = placeForNew(kind);
    const holder = parent ? parent.holder : design.tree.holder;
    if (!holder) return null;
    id = `${parent?.id ?? ""}/${index}`;
    const { file, flow } = holder;
    const path = [...holder.path, index];
    return {
      action: "add_layer",
      ...design.side,
      layer: id,
      kind,
      content,
      file,
      flow,
      path,
      version: design.tree.version,
    };
  };
  const after = () => {
    place.layer = id;
    // So that the arrow keys and Enter work on it at once.
    document.getElementById("canvas")?.focus();
  };
  return edit(ask, { after });
}

/** A new layer goes into the selected stack or group, or after the selected child of a stack, and else on top.
 * @param {string} kind @returns {{parent?: Layer, index: number}} */
function placeForNew(kind) {
  const { layers } = design.tree;
  if (kind === "background") {
    // Beneath an older background, a new one wouldn't show.
    const lowest = layers.findIndex((layer) => !layer.path || !["let", "background"].includes(layer.kind));
    return { index: lowest < 0 ? writtenCount(layers) : lowest };
  }
  const chosen = selected();
  if (!chosen) return { index: writtenCount(layers) };
  if (["column", "row", "trail", "group"].includes(chosen.kind))
    return { parent: chosen, index: writtenCount(chosen.children) };
  const parent = parentOf(chosen);
  if (chosen.path && chosen.flow) return { parent, index: indexOf(chosen) + 1 };
  return { parent, index: writtenCount(parent?.children ?? layers) };
}

/** @param {Layer[]} layers */
function writtenCount(layers) {
  return layers.filter((layer) => layer.path).length;
}

/** @param {Element} anchor */
export function offerLayers(anchor) {
  const kinds = design.catalogue?.new_layers ?? [];
  const fields = (component()?.fields ?? []).filter((field) => field !== "id" && field !== "count");
  /** @type {Parameters<typeof menu>[1]} */
  const entries = [];
  for (const kind of kinds) entries.push([KIND_NAMES[kind] ?? kind, () => addLayer(kind), kind]);
  if (fields.length) entries.push("Text from a column");
  for (const field of fields) entries.push([field, () => addLayer("text", templateFor(field)), "field"]);
  menu(anchor, entries);
}

export function addSide() {
  const ask = () => ({ action: "own_layout", ...sideShown() });
  return edit(ask, { after: () => go({ layer: "" }) });
}
