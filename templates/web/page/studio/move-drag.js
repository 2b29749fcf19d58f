// Dragging the selected layers to another place on the card, or in their stack.
import { movable } from "./arranging.js";
import { parentOf, siblingsOf } from "./design.js";
import { Drag, shiftedBox } from "./dragging.js";
import { hasNeighbours } from "./frames.js";
import {
  ACROSS,
  boundsOf,
  covers,
  DOWN,
  enclosing,
  placeBounds,
  positionIn,
  rounded,
  stepBetween,
  turnedStep,
  uprightPlace,
} from "./geometry.js";
import { indexOf, moveLayer } from "./layer-edits.js";
import { moveOf } from "./shifting.js";

/** @typedef {import("./dragging.js").Line} Line */
/** @typedef {import("./dragging.js").Pull} Pull */
/** @typedef {import("./geometry.js").Axis} Axis */

// How far a part may stray across its stack and still be reordered, as a multiple of the reach of a snap line.
const STRAY = 2;

/** Moves the selected layers. A single part of a stack is reordered while it keeps to the stack, and else freed. */
export class MoveDrag extends Drag {
  /** @type {Point} */
  #step = [0, 0];
  /** @type {Point} */
  #sent = [0, 0];
  #starts;
  #bounds;
  /** The part that is still in its stack. */
  #part;
  /** The sibling whose place it would take. @type {Layer | undefined} */
  #passed;

  /** @param {Layer[]} layers @param {LayerPlace} grabbed @param {number} safe */
  constructor(layers, grabbed, safe) {
    super();
    const [first] = layers;
    const isOne = layers.length === 1 && first?.places.includes(grabbed) && first.kind !== "trail";
    this.#starts = isOne ? [grabbed] : layers.map((layer) => uprightPlace(boundsOf(layer)));
    this.#bounds = enclosing(this.#starts.map((at) => placeBounds(at)));
    this.#part = isOne && first && hasNeighbours(first) ? first : undefined;
    this.snapAround(layers, safe);
  }

  /** @param {Pull} pull */
  follow({ to, step, reach, isConstrained }) {
    const mainAxis = Math.abs(step[0]) < Math.abs(step[1]) ? DOWN : ACROSS;
    /** @param {Axis} axis */
    const along = (axis) => {
      if (Math.abs(step[axis]) < 1e-6 || (isConstrained && axis !== mainAxis)) return 0;
      const edges = [0.5, 0, 1].map((share) => positionIn(this.#bounds, axis, share));
      return rounded(this.snappedStep(axis, step[axis], edges, reach));
    };
    this.lines = [];
    this.#step = [along(ACROSS), along(DOWN)];
    const moved = new DOMMatrix().translate(...this.#step);
    this.outlines = this.#starts.map((at) => {
      const { a, b, c, d, e, f } = moved.multiply(new DOMMatrix(at.frame));
      return { ...at, frame: /** @type {Matrix} */ ([a, b, c, d, e, f]) };
    });
    const isInStack = this.#part && this.#keepsToStack(this.#part, to, step, reach);
    if (isInStack) return;
    this.#part = undefined;
    this.words = "";
    this.#save();
  }

  /**
   * Says whether the part is being dragged along its stack, and notes the sibling that it has passed.
   * @param {Layer} part @param {Point} pointer @param {Point} step @param {number} reach
   */
  #keepsToStack(part, pointer, step, reach) {
    const stack = parentOf(part)?.places[0];
    const [start] = this.#starts;
    if (!stack || !start || !reach) return false;
    const axis = part.flow === "column" ? DOWN : ACROSS;
    const moved = turnedStep(new DOMMatrix(start.frame).inverse(), step);
    const strays = Math.abs(moved[axis === DOWN ? ACROSS : DOWN]) > STRAY * reach;
    if (strays || !covers(stack, pointer, reach)) return false;

    const box = shiftedBox(start.box, moved);
    const isForwards = moved[axis] > 0;
    const passed = siblingsOf(part).filter((sibling) => {
      const other = sibling.places[0]?.box;
      if (!sibling.flow || !other) return false;
      const middle = positionIn(other, axis, 0.5);
      if (indexOf(sibling) > indexOf(part)) return positionIn(box, axis, 1) > middle;
      return indexOf(sibling) < indexOf(part) && positionIn(box, axis, 0) < middle;
    });
    this.#passed = passed.find(({ places }) => places.some((at) => covers(at, pointer, reach)));
    const passedAt = this.#passed?.places[0];
    this.words = passedAt ? "Changes the order. Hold Alt to place it freely." : "";
    if (passedAt) this.lines = [edgeLine(passedAt, axis, isForwards ? 1 : 0)];
    return true;
  }

  #save() {
    const ask = (/** @type {Layer[]} */ layers) => {
      const step = stepBetween(this.#sent, this.#step);
      this.#sent = this.#step;
      const grabbedFrame = String(this.#starts[0]?.frame);
      const parts = movable(layers).map((layer) => {
        const grabbed = layer.places.find(({ frame }) => String(frame) === grabbedFrame);
        return moveOf(layer, step, grabbed);
      });
      return step.some(rounded) && parts.length ? { action: "shift", parts } : null;
    };
    this.save(ask);
  }

  finish() {
    const passed = this.#passed;
    if (this.#part && passed) return moveLayer(this.#part.id, () => indexOf(passed));
    if (this.#part) this.#save();
    return this.saving;
  }
}

/**
 * Returns a box's first or last edge along an axis, as a line on the piece.
 * @param {LayerPlace} at @param {Axis} axis @param {0 | 1} share @returns {Line}
 */
function edgeLine(at, axis, share) {
  const [x, y, width, height] = at.box;
  const edge = positionIn(at.box, axis, share);
  const frame = new DOMMatrix(at.frame);
  const from = frame.transformPoint(axis === ACROSS ? { x: edge, y } : { x, y: edge });
  const to = frame.transformPoint(axis === ACROSS ? { x: edge, y: y + height } : { x: x + width, y: edge });
  return [from.x, from.y, to.x, to.y];
}
