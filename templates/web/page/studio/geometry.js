// Where a layer lies on the piece, and what a drag may snap to. All in mm.
import { BLEED } from "../pictures.js";
import { isTemplate } from "./design.js";

/** @param {LayerPlace} at @returns {DOMMatrix} From the box's frame, turned as the layer is, onto the piece. */
export function ontoPiece({ box: [x, y, width, height], frame, rotate }) {
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  return new DOMMatrix(frame).translate(middleX, middleY).rotate(rotate).translate(-middleX, -middleY);
}

/** @param {DOMMatrix} matrix @param {Point} step @returns {Point} */
export function turned({ a, b, c, d }, [x, y]) {
  return [a * x + c * y, b * x + d * y];
}

const probe = new OffscreenCanvas(1, 1).getContext("2d");

/** With no slack, a path counts by its box. @param {LayerPlace} at @param {Point} point @param {number} slack */
export function covers(at, point, slack) {
  const { x, y } = ontoPiece(at).inverse().transformPoint({ x: point[0], y: point[1] });
  const [left, top, width, height] = at.box;
  if (at.outline && slack && probe) {
    const path = new Path2D(at.outline.data);
    probe.lineWidth = 6 * slack;
    return probe.isPointInStroke(path, x, y) || (at.outline.is_filled && probe.isPointInPath(path, x, y));
  }
  return x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
}

/** The row of the board's cell at that point. @param {Layers} tree @param {Point} point */
export function cellAt(tree, [x, y]) {
  return tree.cells?.find(({ frame, outline }) => {
    const own = new DOMMatrix(frame).inverse().transformPoint({ x, y });
    return probe?.isPointInPath(new Path2D(outline), own.x, own.y);
  })?.row;
}

/** Its box on the piece, if it is neither turned nor flipped. @param {LayerPlace} at @returns {Box | null} */
export function uprightBox({ box: [x, y, width, height], frame: [a, b, c, d, left, top], rotate }) {
  return a === 1 && d === 1 && !b && !c && !rotate ? [x + left, y + top, width, height] : null;
}

/** For x, y, width and height: whether a drag may change it. A template is never replaced by its result.
 * @param {Layer} layer */
export function freedoms(layer) {
  const { values, kind } = layer;
  if (!layer.path || ["background", "let", "cells"].includes(kind)) return [false, false, false, false];
  const sizes = [values.width, values.height].map((value) => !isTemplate(value?.text));
  if (layer.flow) return [false, false, ...sizes];
  const written = values[kind === "rect" || kind === "ellipse" ? kind : "box"];
  if (!written || written.text === "auto") return [true, true, ...sizes];
  return [0, 1, 2, 3].map((part) => !isTemplate(written.members ? written.members[part]?.text : written.text));
}

/** @type {Record<string, Point>} */
export const HANDLES = {
  nw: [-1, -1],
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
};

/** The handles that may be dragged. On a small box they stand off, so that the box itself can still be grabbed.
 * @param {Layer} layer @param {LayerPlace} at @param {number} side A handle's. */
export function handlesOf(layer, at, side) {
  const [free, [left, top, width, height], matrix] = [freedoms(layer), at.box, ontoPiece(at)];
  const reach = (/** @type {number} */ length) => Math.max(length / 2, 1.25 * side);
  return Object.entries(HANDLES)
    .filter(([, ways]) => ways.every((way, axis) => !way || (free[axis + 2] && (way > 0 || free[axis]))))
    .map(([name, ways]) => {
      const own = { x: left + width / 2 + ways[0] * reach(width), y: top + height / 2 + ways[1] * reach(height) };
      const [[across, down], { x, y }] = [turned(matrix, ways), matrix.transformPoint(own)];
      const eighth = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) + 4) % 4;
      return { name, x, y, cursor: `${["ew", "nwse", "ns", "nesw"][eighth]}-resize` };
    });
}

/** The bleed, cut, safe zone and middle of the piece, and the edges and middles of the other boxes.
 * @param {Point} size @param {number} safe @param {Box[]} others @returns {[number[], number[]]} */
export function snapLines(size, safe, others) {
  const along = (/** @type {0 | 1} */ axis) => [
    ...[size[axis] / 2, safe, size[axis] - safe, -BLEED, size[axis] + BLEED, 0, size[axis]],
    ...others.flatMap((box) => [0, 0.5, 1].map((share) => box[axis] + share * (axis ? box[3] : box[2]))),
  ];
  return [along(0), along(1)];
}

/** The step that puts the nearest of the edges on a line, if one is within reach, and else a round one.
 * @param {number} step @param {number[]} edges @param {number[]} lines @param {number} reach */
export function snapped(step, edges, lines, reach) {
  /** @type {{step: number, line: number | null}} */
  let best = { step: Math.round(step * 10) / 10, line: null };
  let nearest = reach;
  for (const line of lines) {
    for (const edge of edges) {
      const distance = Math.abs(line - edge - step);
      if (distance < nearest - 1e-6) [nearest, best] = [distance, { step: line - edge, line }];
    }
  }
  return best;
}
