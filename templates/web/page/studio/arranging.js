import { design, parentOf, pieceSize, siblingsOf } from "./design.js";
import { frameOf, frameWithin, givesNames, holdersOf, movedWith, placementIn, userOf } from "./frames.js";
import { ACROSS, boundsOf, enclosing, lengthOf, positionIn, rounded } from "./geometry.js";
import { editSelection, indexOf } from "./layer-edits.js";
import { toast } from "./overlays.js";
import { holds, isMovable } from "./selection.js";
import { moveOf } from "./shifting.js";

/** @typedef {import("./geometry.js").Axis} Axis */

/**
 * Returns those of the layers that have a place to be moved from.
 * @param {Layer[]} layers
 */
export function movable(layers) {
  const moved = [...new Set(layers.map(movedWith))].filter((layer) => isMovable(layer) && layer.places.length);
  return moved.filter((layer) => !moved.some((other) => holds(other, layer)));
}

/**
 * Says why an edit is not made, and returns the null that stands for no edit.
 * @param {string} reason @returns {null}
 */
function refused(reason) {
  toast(reason, true);
  return null;
}

/**
 * Moves each layer by its own distance. Parts of stacks are all freed, or the rest would close up.
 * @param {Layer[]} layers @param {Axis} axis @param {(layer: Layer) => number} distanceOf
 */
function movesAlong(layers, axis, distanceOf) {
  if (!layers.some((layer) => rounded(distanceOf(layer)))) return null;
  const parts = layers.map((layer) => moveOf(layer, axis === ACROSS ? [distanceOf(layer), 0] : [0, distanceOf(layer)]));
  return { action: "shift", parts };
}

/**
 * Lines layers up with each other, or a single one with the piece's middle or safe zone.
 * @param {Axis} axis
 * @param {number} share 0 for the start, 0.5 for the middle and 1 for the end.
 * @param {number} safe
 */
export function align(axis, share, safe) {
  return editSelection((selected) => {
    const layers = movable(selected);
    const [width, height] = pieceSize();
    /** @type {Box} */
    const safeZone = [safe, safe, width - 2 * safe, height - 2 * safe];
    const target = layers.length > 1 ? enclosing(layers.map((layer) => boundsOf(layer))) : safeZone;
    const line = positionIn(target, axis, share);
    return movesAlong(layers, axis, (layer) => line - positionIn(boundsOf(layer), axis, share));
  });
}

/**
 * Makes the gaps between the layers equal.
 * @param {Axis} axis
 */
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

/**
 * Returns each layer with its placement in a frame, or null if one can't leave a holder that isn't among `kept`.
 * @param {Layer[]} layers @param {DOMMatrix} frame @param {Layer[]} kept
 */
function partsIn(layers, frame, kept) {
  const leftBy = (/** @type {Layer} */ layer) => holdersOf(layer).filter((holder) => !kept.includes(holder));
  if (layers.flatMap(leftBy).some(givesNames)) return refused(NEEDS_ITS_HOLDER);
  return layers.map((layer) => ({ path: layer.path, placement: placementIn(layer, frame, leftBy(layer)) }));
}

export function group() {
  return editSelection((selected) => {
    const layers = movable(selected);
    const topmost = layers.at(-1);
    if (!topmost) return null;
    // The group lies in the innermost holder that they share, unless that would place it.
    const shared = holdersOf(topmost).filter((holder) => layers.every((layer) => holdersOf(layer).includes(holder)));
    const innermost = shared.findLastIndex((holder) => holder.kind === "group" || givesNames(holder));
    const kept = shared.slice(0, innermost + 1);
    const beneath = holdersOf(topmost)[kept.length] ?? topmost;
    const frame = frameOf(beneath);
    const box = enclosing(layers.map((layer) => boundsOf(layer, frame))).map(rounded);
    const [left, top] = box;
    const parts = partsIn(layers, frame.translate(left, top), kept);
    if (!parts) return null;
    return { action: "group_layers", parts, box, to: pathAfter(beneath) };
  });
}

/** @param {Layer} layer */
function pathAfter(layer) {
  const listPath = (layer.path ?? []).slice(0, -1);
  return [...listPath, indexOf(layer) + 1];
}

/** @param {Layer | undefined} layer */
export function canUngroup(layer) {
  return layer !== undefined && ["row", "column", "group"].includes(layer.kind) && layer.places.length > 0;
}

export function ungroup() {
  return editSelection(([holder]) => {
    if (!holder || !canUngroup(holder)) return null;
    const parts = partsIn(holder.children, frameOf(holder), holdersOf(holder));
    if (!parts) return null;
    return { action: "ungroup_layer", parts, box: holder.places[0]?.box };
  });
}

/**
 * Returns the layer that names the layout in which this one's children are written.
 * @param {Layer} parent
 */
function userOfChildren(parent) {
  return ["use", "cells", "links"].includes(parent.kind) ? parent : userOf(parent);
}

/**
 * Moves the selected layers to a place in another list: the piece's own, or a holder's.
 * @param {Layer | undefined} parent @param {number} index
 */
export function moveInto(parent, index) {
  return editSelection((layers) => {
    const holder = parent ? parent.holder : design.tree.holder;
    const user = parent ? userOfChildren(parent) : undefined;
    if (!holder || layers.some((layer) => userOf(layer) !== user))
      return refused("To move it into another layout, cut and paste it.");
    const parts = partsIn(layers, frameWithin(parent), parent ? [...holdersOf(parent), parent] : []);
    if (!parts) return null;
    return { action: "move_into", parts, to: [...holder.path, index], into_stack: Boolean(holder.flow) };
  });
}

/**
 * Returns the farthest index that a layer may go to. None goes beneath a background or a name.
 * @param {Layer} layer @param {boolean} isUp
 */
function farthestIndex(layer, isUp) {
  const siblings = siblingsOf(layer);
  if (isUp) return siblings.length - 1;
  const beneath = siblings.slice(0, indexOf(layer));
  return beneath.findLastIndex(({ kind }) => ["let", "background"].includes(kind)) + 1;
}

/**
 * Moves layers up or down in their list. None passes another of them.
 * @param {number} steps Infinity is all the way.
 */
export function restack(steps) {
  return editSelection((selected) => {
    const isUp = steps > 0;
    const layers = isUp ? selected.toReversed() : selected;
    const [leader] = layers;
    if (!leader) return null;
    if (layers.some((layer) => parentOf(layer) !== parentOf(leader)))
      return refused("Select layers of one group or stack.");
    const parts = [];
    let limit = farthestIndex(leader, isUp);
    for (const layer of layers) {
      const wanted = indexOf(layer) + steps;
      const index = isUp ? Math.min(wanted, limit) : Math.max(wanted, limit);
      parts.push({ path: layer.path, index });
      limit = index - Math.sign(steps);
    }
    return { action: "move_layer", parts };
  });
}
