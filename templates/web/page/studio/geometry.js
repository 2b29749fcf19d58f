// Where a layer lies on the piece, and what a drag may snap to. All in mm.
import { BLEED } from "../pictures.js";

/** @typedef {0 | 1} Axis */
/** @type {Axis} */
export const ACROSS = 0;
/** @type {Axis} */
export const DOWN = 1;

/** @param {Box} box @param {Axis} axis */
export function lengthOf([, , width, height], axis) {
  return axis === ACROSS ? width : height;
}

/**
 * Returns the position that lies a share of the way through a box.
 * @param {Box} box @param {Axis} axis @param {number} share
 */
export function positionIn([x, y, width, height], axis, share) {
  return axis === ACROSS ? x + share * width : y + share * height;
}

/** @param {Box} box */
export function areaOf([, , width, height]) {
  return width * height;
}

/** @param {Point} from @param {Point} to @returns {Point} */
export function stepBetween([fromX, fromY], [toX, toY]) {
  return [toX - fromX, toY - fromY];
}

/**
 * Rounds to a hundredth of a mm.
 * @param {number} length
 */
export function rounded(length) {
  return Math.round(length * 100) / 100;
}

/**
 * Returns the matrix from a box's frame, turned as its layer is, onto the piece.
 * @param {LayerPlace} at
 */
export function ontoPiece({ box: [x, y, width, height], frame, rotate }) {
  const middleX = x + width / 2;
  const middleY = y + height / 2;
  return new DOMMatrix(frame).translate(middleX, middleY).rotate(rotate).translate(-middleX, -middleY);
}

/**
 * Returns a step as a matrix turns and scales it.
 * @param {DOMMatrix} matrix @param {Point} step @returns {Point}
 */
export function turnedStep({ a, b, c, d }, [x, y]) {
  return [a * x + c * y, b * x + d * y];
}

// A canvas is the one thing that can tell whether a point is on a path.
const probe = new OffscreenCanvas(1, 1).getContext("2d");

/**
 * Says whether a layer lies under a point. With no slack, a path counts by its box.
 * @param {LayerPlace} at @param {Point} point @param {number} slack
 */
export function covers(at, [pieceX, pieceY], slack) {
  const { x, y } = ontoPiece(at).inverse().transformPoint({ x: pieceX, y: pieceY });
  const [left, top, width, height] = at.box;
  if (at.outline && slack && probe) {
    const path = new Path2D(at.outline.data);
    probe.lineWidth = 6 * slack;
    return probe.isPointInStroke(path, x, y) || (at.outline.is_filled && probe.isPointInPath(path, x, y));
  }
  return x >= left - slack && x <= left + width + slack && y >= top - slack && y <= top + height + slack;
}

/** @param {string} pathData @param {Point} point @param {number} width */
export function isOnLine(pathData, [x, y], width) {
  if (!probe) return false;
  probe.lineWidth = width;
  return probe.isPointInStroke(new Path2D(pathData), x, y);
}

/**
 * Returns the row of the board's cell at that point.
 * @param {Layers} tree @param {Point} point
 */
export function cellAt(tree, [x, y]) {
  const cell = tree.cells?.find(({ frame, outline }) => {
    const inFrame = new DOMMatrix(frame).inverse().transformPoint({ x, y });
    return probe?.isPointInPath(new Path2D(outline), inFrame.x, inFrame.y);
  });
  return cell?.row;
}

/**
 * Returns a layer's box on the piece, if it is neither turned nor flipped.
 * @param {LayerPlace} at @returns {Box | null}
 */
export function uprightBox({ box: [x, y, width, height], frame: [a, b, c, d, left, top], rotate }) {
  return a === 1 && d === 1 && !b && !c && !rotate ? [x + left, y + top, width, height] : null;
}

/** @param {Box} box @returns {LayerPlace} */
export function uprightPlace(box) {
  return { box, frame: [1, 0, 0, 1, 0, 0], rotate: 0, is_inked: true };
}

/** @param {Box} box @returns {Point} */
export function middleOf(box) {
  return [positionIn(box, ACROSS, 0.5), positionIn(box, DOWN, 0.5)];
}

/**
 * Returns the least box that holds all of those.
 * @param {Box[]} boxes @returns {Box}
 */
export function enclosing(boxes) {
  const left = Math.min(...boxes.map(([x]) => x));
  const top = Math.min(...boxes.map(([, y]) => y));
  const right = Math.max(...boxes.map((box) => positionIn(box, ACROSS, 1)));
  const bottom = Math.max(...boxes.map((box) => positionIn(box, DOWN, 1)));
  return [left, top, right - left, bottom - top];
}

/** @param {Box} inner @param {Box} outer */
export function isWithin(inner, outer) {
  return areaOf(enclosing([inner, outer])) <= areaOf(outer) + 1e-6;
}

/**
 * Returns the upright box round a place, on the piece or in a frame.
 * @param {LayerPlace} at @returns {Box}
 */
export function placeBounds(at, frame = new DOMMatrix()) {
  const { x, y, width, height } = new DOMRect(...at.box);
  const matrix = frame.inverse().multiply(ontoPiece(at));
  const corners = [
    { x, y },
    { x: x + width, y },
    { x, y: y + height },
    { x: x + width, y: y + height },
  ].map((corner) => matrix.transformPoint(corner));
  return enclosing(corners.map((corner) => [corner.x, corner.y, 0, 0]));
}

/**
 * Returns the upright box round a layer that is drawn, with all its repeats.
 * @param {Layer} layer @returns {Box}
 */
export function boundsOf(layer, frame = new DOMMatrix()) {
  const stops = layer.kind === "trail" ? layer.children.flatMap(({ places }) => places) : [];
  const places = stops.length ? stops : layer.places;
  return enclosing(places.map((at) => placeBounds(at, frame)));
}

const CURSORS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];

/** The way from a box's middle to each handle. @type {Record<string, Point>} */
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

/**
 * Returns the handles that resize. On a small box they stand off, so that the box can still be grabbed.
 * @param {LayerPlace} at @param {number} handleSize
 */
export function handlesOf(at, handleSize) {
  const matrix = ontoPiece(at);
  /** @param {Axis} axis @param {number} way */
  const position = (axis, way) => {
    const reach = Math.max(lengthOf(at.box, axis) / 2, 1.25 * handleSize);
    return positionIn(at.box, axis, 0.5) + way * reach;
  };
  const handles = [];
  for (const [name, [wayX, wayY]] of Object.entries(HANDLES)) {
    const { x, y } = matrix.transformPoint({ x: position(ACROSS, wayX), y: position(DOWN, wayY) });
    const [across, down] = turnedStep(matrix, [wayX, wayY]);
    const eighthsOfATurn = Math.round(Math.atan2(down, across) / (Math.PI / 4));
    handles.push({ name, x, y, cursor: CURSORS.at(eighthsOfATurn % CURSORS.length) ?? "" });
  }
  return handles;
}

/**
 * Returns where the handle that turns lies, and where its stem starts. Near the piece's top it is below the box.
 * @param {LayerPlace} at @param {number} handleSize
 */
export function turnHandleOf(at, handleSize) {
  const matrix = ontoPiece(at);
  const [x, y] = middleOf(at.box);
  const reach = Math.max(lengthOf(at.box, DOWN) / 2, 1.25 * handleSize);
  const toward = (/** @type {number} */ way) => ({
    stem: matrix.transformPoint({ x, y: y + way * reach }),
    knob: matrix.transformPoint({ x, y: y + way * (reach + 2.5 * handleSize) }),
  });
  return toward(-1).knob.y < -BLEED ? toward(1) : toward(-1);
}

/**
 * Returns for each axis the piece's middle, safe zone, bleed and cut, and the edges and middles of the other boxes.
 * @param {Point} size @param {number} safe @param {Box[]} others @returns {[number[], number[]]}
 */
export function snapLines([width, height], safe, others) {
  /** @param {Axis} axis @param {number} length */
  const along = (axis, length) => {
    const lines = [length / 2, safe, length - safe, -BLEED, length + BLEED, 0, length];
    for (const box of others)
      lines.push(positionIn(box, axis, 0), positionIn(box, axis, 0.5), positionIn(box, axis, 1));
    return lines;
  };
  return [along(ACROSS, width), along(DOWN, height)];
}

/**
 * Returns the step that puts the nearest of the edges on a line, if one is within reach, and else a round one.
 * @param {number} step @param {number[]} edges @param {number[]} lines @param {number} reach
 */
export function snapped(step, edges, lines, reach) {
  /** @type {{step: number, line: number | null}} */
  let best = { step: Math.round(step * 10) / 10, line: null };
  let nearest = reach;
  for (const line of lines) {
    for (const edge of edges) {
      const distance = Math.abs(line - edge - step);
      if (distance < nearest - 1e-6) {
        nearest = distance;
        best = { step: line - edge, line };
      }
    }
  }
  return best;
}
