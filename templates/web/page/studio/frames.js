// How a layer's frame lies in another's, for a layer that leaves the stack or group that holds it.
import { design, parentOf, pieceSize, siblingsOf } from "./design.js";
import { enclosing, ontoPiece, rounded } from "./geometry.js";

const STACKS = ["row", "column", "trail"];

/**
 * Returns the layers that hold this one in its own file, from the outermost.
 * @param {Layer} layer @returns {Layer[]}
 */
export function holdersOf(layer) {
  const parent = parentOf(layer);
  const holds = parent !== undefined && [...STACKS, "group"].includes(parent.kind);
  return holds ? [...holdersOf(parent), parent] : [];
}

/**
 * Says whether its layers need it: they read its loop's values, or names that it gives.
 * @param {Layer} holder
 */
export function givesNames(holder) {
  return Boolean(holder.values.for) || holder.children.some(({ kind }) => kind === "let");
}

/**
 * Returns the holders that a part leaves when it is freed: each that would place it or clip it.
 * @param {Layer} layer
 */
export function holdersLeftBy(layer) {
  const holders = holdersOf(layer);
  const leavable = holders.slice(holders.findLastIndex(givesNames) + 1);
  const outermost = leavable.findIndex(({ kind, values }) => STACKS.includes(kind) || values.clip?.text === "true");
  return outermost < 0 ? [] : leavable.slice(outermost);
}

/**
 * Returns what moves when a layer is dragged. The parts of a trail or of a repeated stack stay together, and a group
 * goes with its only layer.
 * @param {Layer} layer @returns {Layer}
 */
export function movedWith(layer) {
  const parent = parentOf(layer);
  const isWholeGroup = parent?.kind === "group" && parent.flow !== "" && parent.children.length === 1;
  if (parent && (isWholeGroup || layer.flow === "trail")) return movedWith(parent);
  if (!layer.flow) return layer;
  const repeated = holdersOf(layer).find(({ flow, values }) => flow && values.for);
  return repeated ? movedWith(repeated) : layer;
}

/**
 * Returns the layer that names the layout in which this one is written, if any does.
 * @param {Layer} layer
 */
export function userOf(layer) {
  return parentOf(holdersOf(layer)[0] ?? layer);
}

/**
 * Says whether a layer shares a stack with others on this piece.
 * @param {Layer} layer
 */
export function hasNeighbours(layer) {
  return layer.flow !== "" && siblingsOf(layer).some((other) => other !== layer && other.flow && other.places.length);
}

/**
 * Returns the frame that a layer's box counts from, even if the layer isn't drawn.
 * @param {Layer} layer
 */
export function frameOf(layer) {
  const [at] = layer.places;
  return at ? new DOMMatrix(at.frame) : frameWithin(parentOf(layer));
}

/**
 * Returns the frame of the layers that a layer holds, or with none the piece's.
 * @param {Layer | undefined} holder
 */
export function frameWithin(holder) {
  const at = holder?.places[0];
  return at ? ontoPiece(at).translate(at.box[0], at.box[1]) : new DOMMatrix();
}

/** @param {Layer} layer @returns {Point} */
function roomOf(layer) {
  const parent = parentOf(layer);
  if (parent?.kind === "cells") return design.tree.cell_size ?? [0, 0];
  const box = parent?.places[0]?.box;
  return box ? [box[2], box[3]] : pieceSize();
}

/**
 * Returns the box of a layer in its frame. In a stack, that takes in all its repeats.
 * @param {Layer} layer @returns {Box}
 */
function measuredBox(layer) {
  const [first] = layer.places;
  if (!first) return [0, 0, ...roomOf(layer)];
  if (!layer.flow || !layer.values.for) return first.box;
  const repeats = layer.places.filter(({ frame }) => String(frame) === String(first.frame));
  return enclosing(repeats.map(({ box }) => box));
}

/**
 * Returns what the server needs to write a layer in another frame, a step further on.
 * @param {Layer} layer
 * @param {DOMMatrix} frame
 * @param {Layer[]} holders Those that it leaves.
 * @param {Point} [step] On the piece.
 */
export function placementIn(layer, frame, holders, [stepX, stepY] = [0, 0]) {
  const measured = measuredBox(layer);
  const [x, y, width, height] = measured;
  const middle = { x: x + width / 2, y: y + height / 2 };
  const change = frame.inverse().translate(stepX, stepY).multiply(frameOf(layer));
  const newMiddle = change.transformPoint(middle);
  return {
    measured,
    room: roomOf(layer),
    offset: [rounded(newMiddle.x - middle.x), rounded(newMiddle.y - middle.y)],
    turn: rounded((Math.atan2(-change.c, change.d) * 180) / Math.PI),
    flow: layer.flow,
    is_alone: !hasNeighbours(layer),
    holders: holders.map(({ written, kind }) => ({ ...written, [kind]: [] })),
  };
}
