// What the server is told when layers are moved, resized or turned.
import { frameOf, holdersLeftBy, placementIn } from "./frames.js";
import { rounded, turnedStep } from "./geometry.js";

/**
 * @param {Layer} layer
 * @param {number[]} shifts Added to x, y, width and height.
 * @param {LayerPlace} [at]
 */
export function shiftOf(layer, shifts, at = layer.places[0]) {
  const { path, kind, flow } = layer;
  return { path, kind, flow, shifts: shifts.map(rounded), measured: at?.box ?? [0, 0, 0, 0] };
}

/**
 * Moves a layer by a step on the piece. A part of a stack leaves it.
 * @param {Layer} layer @param {Point} step @param {LayerPlace} [at]
 */
export function moveOf(layer, step, at = layer.places[0]) {
  if (!layer.flow) {
    const frame = at ? new DOMMatrix(at.frame) : frameOf(layer);
    return shiftOf(layer, [...turnedStep(frame.inverse(), step), 0, 0], at);
  }
  const holders = holdersLeftBy(layer);
  const outermost = holders[0] ?? layer;
  const placement = placementIn(layer, frameOf(outermost), holders, step);
  return { ...shiftOf(layer, [0, 0, 0, 0]), placement, depth: outermost.path?.length };
}

/**
 * Resizes a layer. The layers of a group that state their boxes in mm are scaled with it.
 * @param {Layer} layer @param {number[]} shifts @param {LayerPlace} [at] @returns {object[]}
 */
export function resizeOf(layer, shifts, at = layer.places[0]) {
  const own = shiftOf(layer, shifts, at);
  const [, , width, height] = own.measured;
  const [, , wider = 0, taller = 0] = own.shifts;
  if (layer.kind !== "group" || layer.values.clip || !width || !height) return [own];
  // For x, y, width and height.
  const growth = [wider / width, taller / height, wider / width, taller / height];
  const parts = layer.children.flatMap((child) => {
    const box = child.places[0]?.box;
    const typed = (child.values.box ?? child.values[child.kind])?.members;
    if (!box || !typed) return [];
    const scaled = box.map((length, part) => {
      const followsGroup = /%|auto/.test(typed[part]?.text ?? "");
      return followsGroup ? 0 : length * (growth[part] ?? 0);
    });
    return resizeOf(child, scaled);
  });
  return [own, ...parts];
}
