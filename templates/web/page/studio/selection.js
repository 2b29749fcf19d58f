// Several layers at once. `viewState.layer` is the one that the panel shows, and these are selected with it.
import { go, saveViewState, viewState } from "../store.js";
import { design, everyLayer } from "./design.js";
import { userOf } from "./frames.js";

/** The others count only while their lead is still the selected layer. */
let selection = { lead: "", side: "", ids: [""] };

function sideKey() {
  return `${design.side.component} ${design.side.side}`;
}

/** Returns the selected layers, bottom first. */
export function selectedLayers() {
  if (selection.lead !== viewState.layer || selection.side !== sideKey()) remember([viewState.layer]);
  return everyLayer().filter(({ id }) => selection.ids.includes(id));
}

/** @param {string[]} ids */
function remember(ids) {
  selection = { lead: ids.at(-1) ?? "", side: sideKey(), ids };
}

/**
 * Selects layers that an edit has just made. It is not announced, since they come right after.
 * @param {string[]} ids
 */
export function selectMade(ids) {
  remember(ids);
  viewState.layer = selection.lead;
  saveViewState();
}

/**
 * Says whether a layer is within the holder, however deep.
 * @param {Layer} holder @param {Layer} layer
 */
export function holds(holder, layer) {
  return layer.id.startsWith(`${holder.id}/`);
}

/**
 * Returns the layer itself, or the one in the side's own file that uses it.
 * @param {Layer} layer @returns {Layer}
 */
function inOwnFile(layer) {
  const user = userOf(layer);
  return user?.path ? inOwnFile(user) : layer;
}

/**
 * Returns those that are written in the same use of a layout as the last one.
 * @param {Layer[]} layers
 */
function besideLast(layers) {
  const last = layers.at(-1);
  return layers.filter((layer) => last && userOf(layer) === userOf(last));
}

/**
 * Selects layers. Those of several files give way to the layers that use them, and a holder stands for its parts.
 * @param {Layer[]} layers
 */
export function selectLayers(layers) {
  const areOfOneLayout = besideLast(layers).length === layers.length;
  const lifted = new Set(areOfOneLayout ? layers : layers.map(inOwnFile));
  const together = besideLast([...lifted]);
  const outermost = together.filter((layer) => !together.some((other) => holds(other, layer)));
  remember(outermost.map(({ id }) => id));
  go({ layer: selection.lead });
}

/**
 * Adds a layer to the selection, or takes it out.
 * @param {Layer} layer
 */
export function toggleSelected(layer) {
  const now = selectedLayers();
  const others = now.filter((other) => other.id !== layer.id && other.kind !== "background");
  selectLayers(now.some(({ id }) => id === layer.id) ? others : [...others, layer]);
}

export function selectAll() {
  selectLayers(design.tree.layers.filter((layer) => isMovable(layer) && layer.places.length));
}

/** @param {Layer} layer */
export function isMovable({ path, kind }) {
  return path !== null && !["background", "let", "cells"].includes(kind);
}

/**
 * Says whether a click adds to the selection.
 * @param {MouseEvent} event
 */
export function isAdding({ shiftKey, ctrlKey, metaKey }) {
  return shiftKey || ctrlKey || metaKey;
}
