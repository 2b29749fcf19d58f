// Copying layers. They are kept in the browser's storage, so that they can be pasted into another game too.

import { cellText } from "../store.js";
import { currentComponent, currentRow, design, isOfPlacesOrLinks, parentOf, siblingsOf } from "./design.js";
import { holdersOf, movedWith, placementIn } from "./frames.js";
import { addOnTop, deleteLayer, indexOf } from "./layer-edits.js";
import { fieldsReadBy } from "./layer-fields.js";
import { toast } from "./overlays.js";
import { selectedLayers } from "./selection.js";

/**
 * Returns the names that the layers before and around this one give it.
 * @param {Layer} layer @returns {Record<string, unknown>}
 */
function namesFor(layer) {
  const parent = parentOf(layer);
  const around = parent ? { ...namesFor(parent), ...parent.written?.with } : {};
  return { ...around, ...namesIn(siblingsOf(layer).slice(0, indexOf(layer))) };
}

/**
 * Returns the names that the `let` layers among these give.
 * @param {Layer[]} layers @returns {Record<string, unknown>}
 */
function namesIn(layers) {
  return Object.assign({}, ...layers.map(({ written }) => written?.let));
}

export function copy() {
  const layers = [...new Set(selectedLayers().map(movedWith))].filter(({ path }) => path);
  if (!layers.length) return;
  const copied = layers.map((layer) => {
    if (!parentOf(layer) || isOfPlacesOrLinks(layer)) return { layer: layer.written };
    return { layer: layer.written, placement: placementIn(layer, new DOMMatrix(), holdersOf(layer)) };
  });
  const { fields = [], rows = [] } = currentComponent() ?? {};
  const shownCells = fieldsReadBy(layers).map((field) => [
    field,
    cellText(rows[currentRow()]?.[fields.indexOf(field)]),
  ]);
  const known_names = Object.assign({}, ...layers.map(namesFor));
  localStorage.setItem("layers", JSON.stringify({ copied, known_names, needed_cells: Object.fromEntries(shownCells) }));
}

export function cut() {
  copy();
  return deleteLayer();
}

export function canPaste() {
  return localStorage.getItem("layers") !== null && design.tree.holder !== null;
}

export function paste() {
  if (!canPaste()) return toast("Copy a layer first.");
  const clipboard = JSON.parse(localStorage.getItem("layers") ?? "");
  return addOnTop(() => ({ action: "paste_layers", ...clipboard, present_names: namesIn(design.tree.layers) }));
}
