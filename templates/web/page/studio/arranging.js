// What can be done to one layer or to several: lining up, grouping, the order, and the clipboard.

import { typed } from "../store.js";
import { component, design, fieldsReadBy, isOfPlacesOrLinks, parentOf, row, siblingsOf } from "./design.js";
import { frameOf, frameWithin, givesNames, holdersOf, movedWith, placementIn, userOf } from "./frames.js";
import { ACROSS, boundsOf, enclosing, lengthOf, positionIn, rounded } from "./geometry.js";
import { addOnTop, deleteLayer, editSelection, indexOf } from "./layer-edits.js";
import { toast } from "./overlays.js";
import { holds, isMovable, selectedLayers } from "./selection.js";
import { moveOf } from "./shifting.js";

/** @typedef {import("./geometry.js").Axis} Axis */

/** Returns those of the layers that have a place to be moved from. @param {Layer[]} layers */
export function movable(layers) {
  const moved = [...new Set(layers.map(movedWith))].filter((layer) => isMovable(layer) && layer.places.length);
  return moved.filter((layer) => !moved.some((other) => holds(other, layer)));
}

/** @param {string} reason @returns {null} */
function refused(reason) {
  toast(reason, true);
  return null;
}

/** Moves each layer by its own distance. Parts of stacks are all freed, or the rest would close up.
 * @param {Layer[]} layers @param {Axis} axis @param {(layer: Layer) => number} distanceOf */
function movesAlong(layers, axis, distanceOf) {
  if (!layers.some((layer) => rounded(distanceOf(layer)))) return null;
  const parts = layers.map((layer) => moveOf(layer, axis === ACROSS ? [distanceOf(layer), 0] : [0, distanceOf(layer)]));
  return { action: "shift", parts };
}

/** Lines layers up with each other, or a single one with the piece's middle or safe zone.
 * @param {Axis} axis @param {number} share 0 for the start, 0.5 for the middle and 1 for the end. @param {number} safe */
export function align(axis, share, safe) {
  return editSelection((selected) => {
    const layers = movable(selected);
    const [width, height] = design.tree.picture?.size ?? [0, 0];
    /** @type {Box} */
    const safeZone = [safe, safe, width - 2 * safe, height - 2 * safe];
    const target = layers.length > 1 ? enclosing(layers.map((layer) => boundsOf(layer))) : safeZone;
    const line = positionIn(target, axis, share);
    return movesAlong(layers, axis, (layer) => line - positionIn(boundsOf(layer), axis, share));
  });
}

/** Makes the gaps between the layers equal. @param {Axis} axis */
export function distribute(axis) {
  return editSelection((selected) => {
    const layers = movable(selected);
    const middleOf = (/** @type {Layer} */ layer) => positionIn(boundsOf(layer), axis, 0.5);
    const whole = enclosing(layers.map((layer) => boundsOf(layer)));
    const taken = layers.reduce((sum, layer) => sum + lengthOf(boundsOf(layer), axis), 0);
    const gap = (lengthOf(whole, axis) - taken) / (layers.length - 1);
    const distances = new Map();
    let start = positionIn(whole, axis, 0);
    for (const layer of layers.toSorted((first, second) => middleOf(first) - middleOf(second))) {
      distances.set(layer, start - positionIn(boundsOf(layer), axis, 0));
      start += lengthOf(boundsOf(layer), axis) + gap;
    }
    return layers.length > 2 ? movesAlong(layers, axis, (layer) => distances.get(layer)) : null;
  });
}

const NEEDS_ITS_HOLDER = "A part of something that repeats, or that has names of its own, can't leave it.";

/** Returns each layer with its placement in a frame, or null if one can't leave a holder that isn't among `kept`.
 * @param {Layer[]} layers @param {DOMMatrix} frame @param {Layer[]} kept */
function partsIn(layers, frame, kept) {
  const leftBy = (/** @type {Layer} */ layer) => holdersOf(layer).filter((holder) => !kept.includes(holder));
  if (layers.flatMap(leftBy).some(givesNames)) return refused(NEEDS_ITS_HOLDER);
  return layers.map((layer) => ({ path: layer.path, placement: placementIn(layer, frame, leftBy(layer)) }));
}

export function group() {
  return editSelection((selected) => {
    const layers = movable(selected);
    const top = layers.at(-1);
    if (!top) return null;
    // The group lies in the innermost holder that they share, unless that would place it.
    const shared = holdersOf(top).filter((holder) => layers.every((layer) => holdersOf(layer).includes(holder)));
    const kept = shared.slice(0, shared.findLastIndex((holder) => holder.kind === "group" || givesNames(holder)) + 1);
    const beneath = holdersOf(top)[kept.length] ?? top;
    const frame = frameOf(beneath);
    const box = enclosing(layers.map((layer) => boundsOf(layer, frame))).map(rounded);
    const parts = partsIn(layers, frame.translate(box[0], box[1]), kept);
    return parts && { action: "group_layers", parts, box, to: pathBeside(beneath, 1) };
  });
}

/** @param {Layer} layer @param {number} step */
function pathBeside(layer, step) {
  return [...(layer.path ?? []).slice(0, -1), indexOf(layer) + step];
}

/** @param {Layer | undefined} layer */
export function canUngroup(layer) {
  return layer !== undefined && ["row", "column", "group"].includes(layer.kind) && layer.places.length > 0;
}

export function ungroup() {
  return editSelection(([holder]) => {
    if (!holder || !canUngroup(holder)) return null;
    const parts = partsIn(holder.children, frameOf(holder), holdersOf(holder));
    return parts && { action: "ungroup_layer", parts, box: holder.places[0]?.box };
  });
}

/** Moves the selected layers to a place in another list: the piece's own, or a holder's.
 * @param {Layer | undefined} parent @param {number} index */
export function moveInto(parent, index) {
  return editSelection((layers) => {
    const holder = parent ? parent.holder : design.tree.holder;
    const user = parent && (["use", "cells", "links"].includes(parent.kind) ? parent : userOf(parent));
    if (!holder || layers.some((layer) => userOf(layer) !== user))
      return refused("To move it into another layout, cut and paste it.");
    const parts = partsIn(layers, frameWithin(parent), parent ? [...holdersOf(parent), parent] : []);
    return parts && { action: "move_into", parts, to: [...holder.path, index], into_stack: Boolean(holder.flow) };
  });
}

/** Moves layers up or down in their lists. None passes another of them, or goes beneath a background or a name.
 * @param {number} steps Infinity is all the way. */
export function restack(steps) {
  return editSelection((selected) => {
    const way = Math.sign(steps);
    const parent = selected[0] && parentOf(selected[0]);
    if (selected.some((layer) => parentOf(layer) !== parent)) return refused("Select layers of one group or stack.");
    const parts = [];
    let limit;
    for (const layer of way > 0 ? selected.toReversed() : selected) {
      const siblings = siblingsOf(layer);
      const beneath = siblings.slice(0, indexOf(layer));
      const lowest = beneath.findLastIndex(({ kind }) => ["let", "background"].includes(kind)) + 1;
      limit ??= way > 0 ? siblings.length - 1 : lowest;
      const wanted = indexOf(layer) + steps;
      const index = way > 0 ? Math.min(wanted, limit) : Math.max(wanted, limit);
      parts.push({ path: layer.path, index });
      limit = /** @type {number} */ (index - way);
    }
    return { action: "move_layer", parts };
  });
}

/** Returns the names that the layers before and around this one give it. @param {Layer} layer @returns {Record<string, unknown>} */
function namesFor(layer) {
  const parent = parentOf(layer);
  const around = parent ? { ...namesFor(parent), ...parent.written?.with } : {};
  return { ...around, ...namesIn(siblingsOf(layer).slice(0, indexOf(layer))) };
}

/** @param {Layer[]} layers @returns {Record<string, unknown>} */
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
  const { fields = [], rows = [] } = component() ?? {};
  const shownCells = fieldsReadBy(layers).map((field) => [field, typed(rows[row()]?.[fields.indexOf(field)])]);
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
