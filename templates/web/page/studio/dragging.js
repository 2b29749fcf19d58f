// One drag on the card: moving or resizing a box, or carrying a layer to another place in its stack.
import { everyLayer, layerWith, siblingsOf } from "./design.js";
import { newGesture, travel } from "./edits.js";
import {
  ACROSS,
  canMove,
  canResize,
  DOWN,
  freedoms,
  lengthOf,
  ontoPiece,
  positionIn,
  rounded,
  snapLines,
  snapped,
  turned,
  uprightBox,
} from "./geometry.js";
import { editLayer, indexOf, moveLayer } from "./layer-edits.js";

/** @typedef {[x1: number, y1: number, x2: number, y2: number]} Line */
/** @typedef {import("./geometry.js").Axis} Axis */

// How far a snap line is drawn past the piece, in mm.
const LINE_OVERHANG = 6;
const MOST_PLACES_TO_SNAP_TO = 12;

/** @param {Box} box @param {number[]} shifts @returns {Box} */
function shiftedBox(box, shifts) {
  return /** @type {Box} */ (box.map((part, index) => part + (shifts[index] ?? 0)));
}

export class BoxDrag {
  /** @type {Line[]} */
  lines = [];
  #gesture = newGesture();
  #sent = [0, 0, 0, 0];
  #shifts = [0, 0, 0, 0];
  /** @type {Promise<unknown>} */
  #saving = Promise.resolve();
  #layer;
  #start;
  #handle;
  #size;
  #snapLines;

  /** @param {Layer} layer @param {LayerPlace} start @param {Point} handle -1, 0 or 1 each way; both 0 to move.
   * @param {Point} size @param {number} safe */
  constructor(layer, start, handle, size, safe) {
    this.#layer = layer;
    this.#start = start;
    this.#handle = handle;
    this.#size = size;
    this.at = start;
    const dragged = everyLayer([layer]).map(({ id }) => id);
    const others = everyLayer().filter(({ id, kind }) => !dragged.includes(id) && kind !== "background");
    const places = others.flatMap((other) => other.places.slice(0, MOST_PLACES_TO_SNAP_TO));
    const boxes = places.map(uprightBox).filter((box) => box !== null);
    this.#snapLines = snapLines(size, safe, boxes);
  }

  /** @param {Point} step On the piece. @param {number} reach How near a line pulls. */
  follow(step, reach) {
    const start = this.#start;
    // A layer moves in its parent's frame, and is resized in its own, which is turned with it.
    const frame = this.#isMove() ? new DOMMatrix(start.frame) : ontoPiece(start);
    const [stepX, stepY] = turned(frame.inverse(), step);
    this.lines = [];
    const across = this.#snappedStep(ACROSS, stepX, reach);
    const down = this.#snappedStep(DOWN, stepY, reach);
    const shifts = this.#isMove() ? [across, down, 0, 0] : this.#resizing(across, down);
    const free = freedoms(this.#layer);
    this.#shifts = shifts.map((shift, part) => (free[part] ? rounded(shift) : 0));
    this.at = { ...start, box: shiftedBox(start.box, this.#shifts) };
    this.#save();
  }

  #isMove() {
    return this.#handle.every((way) => way === 0);
  }

  /** Returns the step along one axis, and notes the line that it snaps to.
   * @param {Axis} axis @param {number} step @param {number} reach */
  #snappedStep(axis, step, reach) {
    const way = this.#handle[axis];
    if (this.#isMove()) {
      if (!canMove(this.#layer, axis) || Math.abs(step) < 1e-6) return 0;
    } else if (!way || !canResize(this.#layer, axis)) return 0;

    const upright = uprightBox(this.#isMove() ? { ...this.#start, rotate: 0 } : this.#start);
    const shares = this.#isMove() ? [0.5, 0, 1] : [(way + 1) / 2];
    const edges = upright ? shares.map((share) => positionIn(upright, axis, share)) : [];
    const snap = snapped(step, edges, this.#snapLines[axis], reach);
    if (snap.line !== null) this.lines.push(this.#lineAt(axis, snap.line));
    return snap.step;
  }

  /** @param {Axis} axis @param {number} position @returns {Line} */
  #lineAt(axis, position) {
    const [width, height] = this.#size;
    if (axis === ACROSS) return [position, -LINE_OVERHANG, position, height + LINE_OVERHANG];
    return [-LINE_OVERHANG, position, width + LINE_OVERHANG, position];
  }

  /** Returns the shifts that keep the opposite edge where it is, even if the layer is turned.
   * @param {number} across @param {number} down */
  #resizing(across, down) {
    const { box, rotate } = this.#start;
    const [wayX, wayY] = this.#handle;
    // No side shrinks to less than 1 mm.
    const wider = Math.max(across * wayX, Math.min(0, 1 - lengthOf(box, ACROSS)));
    const taller = Math.max(down * wayY, Math.min(0, 1 - lengthOf(box, DOWN)));
    const [middleX, middleY] = turned(new DOMMatrix().rotate(rotate), [(wider * wayX) / 2, (taller * wayY) / 2]);
    return [middleX - wider / 2, middleY - taller / 2, wider, taller];
  }

  #save() {
    const ask = (/** @type {Layer} */ { kind, flow }) => {
      const shifts = this.#shifts.map((shift, part) => rounded(shift - (this.#sent[part] ?? 0)));
      const measured = shiftedBox(this.#start.box, this.#sent);
      this.#sent = this.#shifts;
      return shifts.some(Boolean) ? { action: "shift", kind, flow, shifts, measured } : null;
    };
    this.#saving = editLayer(this.#layer.id, ask, { gesture: this.#gesture });
  }

  finish() {
    return this.#saving;
  }

  async cancel() {
    await this.#saving;
    // A drag that came back to its start left no step, and an undo would take the edit before it.
    const now = layerWith(this.#layer.id);
    if (JSON.stringify(now?.values) !== JSON.stringify(this.#layer.values)) await travel("undo");
  }
}

export class StackDrag {
  /** @type {Line[]} */
  lines = [];
  #layer;
  #start;
  #index;

  /** @param {Layer} layer @param {LayerPlace} start */
  constructor(layer, start) {
    this.#layer = layer;
    this.#start = start;
    this.#index = indexOf(layer);
    this.at = start;
  }

  /** @param {Point} step */
  follow(step) {
    const start = this.#start;
    const axis = this.#layer.flow === "column" ? DOWN : ACROSS;
    const moved = turned(new DOMMatrix(start.frame).inverse(), step)[axis];
    this.at = { ...start, box: shiftedBox(start.box, axis === ACROSS ? [moved, 0] : [0, moved]) };
    const passed = siblingsOf(this.#layer).filter((sibling) => this.#hasPassed(sibling, axis));
    const farthest = moved > 0 ? passed.at(-1) : passed[0];
    this.#index = indexOf(farthest ?? this.#layer);
    const box = farthest?.places[0]?.box;
    this.lines = box ? [this.#edgeLine(box, axis, moved > 0 ? 1 : 0)] : [];
  }

  /** Says whether the dragged layer's edge is past a sibling's middle. @param {Layer} sibling @param {Axis} axis */
  #hasPassed(sibling, axis) {
    const box = sibling.places[0]?.box;
    if (!sibling.flow || !box || indexOf(sibling) === indexOf(this.#layer)) return false;
    const middle = positionIn(box, axis, 0.5);
    if (indexOf(sibling) > indexOf(this.#layer)) return positionIn(this.at.box, axis, 1) > middle;
    return positionIn(this.at.box, axis, 0) < middle;
  }

  /** Returns a box's first or last edge along an axis, as a line on the piece.
   * @param {Box} box @param {Axis} axis @param {0 | 1} share @returns {Line} */
  #edgeLine(box, axis, share) {
    const [x, y, width, height] = box;
    const edge = positionIn(box, axis, share);
    const frame = new DOMMatrix(this.#start.frame);
    const from = frame.transformPoint(axis === ACROSS ? { x: edge, y } : { x, y: edge });
    const to = frame.transformPoint(axis === ACROSS ? { x: edge, y: y + height } : { x: x + width, y: edge });
    return [from.x, from.y, to.x, to.y];
  }

  finish() {
    return moveLayer(this.#layer.id, () => this.#index);
  }

  async cancel() {}
}
