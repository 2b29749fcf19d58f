// The drags that resize, turn and select on the card, and what all drags have in common.
import { everyLayer, pieceSize } from "./design.js";
import { newGesture, takeBack } from "./edits.js";
import {
  ACROSS,
  boundsOf,
  DOWN,
  isWithin,
  lengthOf,
  middleOf,
  ontoPiece,
  positionIn,
  rounded,
  snapLines,
  snapped,
  turnedStep,
  uprightBox,
  uprightPlace,
} from "./geometry.js";
import { EditedLayers } from "./layer-edits.js";
import { isMovable, selectedLayers, selectLayers } from "./selection.js";
import { resizeOf, shiftOf } from "./shifting.js";

/** @typedef {[x1: number, y1: number, x2: number, y2: number]} Line */
/** @typedef {import("./geometry.js").Axis} Axis */
/**
 * Where the pointer has got to, in mm.
 * @typedef {object} Pull
 * @property {Point} from
 * @property {Point} to
 * @property {Point} step
 * @property {number} reach How near a line pulls. It is 0 while snapping is off.
 * @property {boolean} isConstrained Whether Shift is held.
 */

// How far a snap line is drawn past the piece, in mm.
const LINE_OVERHANG = 6;
const MOST_PLACES_TO_SNAP_TO = 12;
const ANGLE_STEP = 15;

/** @param {Box} box @param {number[]} shifts @returns {Box} */
export function shiftedBox(box, shifts) {
  return /** @type {Box} */ (box.map((part, index) => part + (shifts[index] ?? 0)));
}

export class Drag {
  /** The outlines to show. @type {LayerPlace[]} */
  outlines = [];
  /** @type {Line[]} */
  lines = [];
  /** Anything else to show. @type {Element[]} */
  shapes = [];
  /** What to say beside the card, in place of the box's measures. */
  words = "";
  gesture = newGesture();
  /** @type {Promise<unknown>} */
  saving = Promise.resolve();
  /** @type {[number[], number[]] | undefined} */
  #snapLines;
  #edited = new EditedLayers(selectedLayers().map(({ id }) => id));

  /**
   * Called on each move of the pointer.
   * @param {Pull} _pull
   */
  follow(_pull) {}

  /**
   * Saves how far the drag has got.
   * @param {(layers: Layer[]) => import("./edits.js").EditRequest | null} ask
   */
  save(ask) {
    this.saving = this.#edited.edit(ask, this.gesture);
  }

  finish() {
    return this.saving;
  }

  async cancel() {
    await this.saving;
    await takeBack(this.gesture);
  }

  /**
   * Notes the lines that a drag of those layers may snap to.
   * @param {Layer[]} dragged @param {number} safe
   */
  snapAround(dragged, safe) {
    const ids = everyLayer(dragged).map(({ id }) => id);
    const others = everyLayer().filter(({ id, kind }) => !ids.includes(id) && kind !== "background");
    const places = others.flatMap((other) => other.places.slice(0, MOST_PLACES_TO_SNAP_TO));
    const boxes = places.map(uprightBox).filter((box) => box !== null);
    this.snapTo(boxes, safe);
  }

  /** @param {Box[]} boxes @param {number} safe */
  snapTo(boxes, safe) {
    this.#snapLines = snapLines(pieceSize(), safe, boxes);
  }

  /**
   * Returns the step along one axis, and notes the line that it snaps to.
   * @param {Axis} axis @param {number} step @param {number[]} edges @param {number} reach
   */
  snappedStep(axis, step, edges, reach) {
    const snap = snapped(step, edges, this.#snapLines?.[axis] ?? [], reach);
    if (snap.line === null) return snap.step;
    const [width, height] = pieceSize();
    if (axis === ACROSS) this.lines.push([snap.line, -LINE_OVERHANG, snap.line, height + LINE_OVERHANG]);
    else this.lines.push([-LINE_OVERHANG, snap.line, width + LINE_OVERHANG, snap.line]);
    return snap.step;
  }
}

export class ResizeDrag extends Drag {
  /** What has been saved so far of the changes to x, y, width and height. */
  #sent = [0, 0, 0, 0];
  #start;
  #handle;

  /**
   * @param {Layer} layer
   * @param {LayerPlace} start
   * @param {Point} handle -1, 0 or 1 each way.
   * @param {number} safe
   */
  constructor(layer, start, handle, safe) {
    super();
    this.#start = start;
    this.#handle = handle;
    this.snapAround([layer], safe);
  }

  /** @param {Pull} pull */
  follow({ step, reach, isConstrained }) {
    const start = this.#start;
    // A layer is resized in its own frame, which is turned with it.
    const inFrame = turnedStep(ontoPiece(start).inverse(), step);
    const upright = uprightBox(start);
    /** @param {Axis} axis */
    const growth = (axis) => {
      const way = this.#handle[axis];
      if (!way) return 0;
      const edges = upright && !isConstrained ? [positionIn(upright, axis, (way + 1) / 2)] : [];
      // No side shrinks to less than 1 mm.
      const least = Math.min(0, 1 - lengthOf(start.box, axis));
      return Math.max(way * this.snappedStep(axis, inFrame[axis], edges, reach), least);
    };
    this.lines = [];
    const [wayX, wayY] = this.#handle;
    const [, , width, height] = start.box;
    const wider = growth(ACROSS);
    const keepsShape = isConstrained && wayX && wayY && width;
    const taller = keepsShape ? (wider * height) / width : growth(DOWN);
    // The opposite edge stays where it is, even if the layer is turned.
    const [middleX, middleY] = turnedStep(new DOMMatrix().rotate(start.rotate), [
      (wider * wayX) / 2,
      (taller * wayY) / 2,
    ]);
    const shifts = [middleX - wider / 2, middleY - taller / 2, wider, taller].map(rounded);
    this.outlines = [{ ...start, box: shiftedBox(start.box, shifts) }];
    this.save(([layer]) => (layer ? this.#request(layer, shifts) : null));
  }

  /** @param {Layer} layer @param {number[]} shifts */
  #request(layer, shifts) {
    const unsent = shifts.map((shift, part) => rounded(shift - (this.#sent[part] ?? 0)));
    const at = { ...this.#start, box: shiftedBox(this.#start.box, this.#sent) };
    this.#sent = shifts;
    return unsent.some(Boolean) ? { action: "shift", parts: resizeOf(layer, unsent, at), stays_in_place: true } : null;
  }
}

export class TurnDrag extends Drag {
  #start;
  #sent;

  /** @param {LayerPlace} start */
  constructor(start) {
    super();
    this.#start = start;
    this.#sent = start.rotate;
  }

  /** @param {Pull} pull */
  follow({ from, to, reach }) {
    const start = this.#start;
    const intoFrame = new DOMMatrix(start.frame).inverse();
    const [middleX, middleY] = middleOf(start.box);
    /** @param {number} x @param {number} y */
    const angleOf = (x, y) => {
      const point = intoFrame.transformPoint({ x, y });
      return (Math.atan2(point.y - middleY, point.x - middleX) * 180) / Math.PI;
    };
    const angle = start.rotate + angleOf(...to) - angleOf(...from);
    const unit = reach ? ANGLE_STEP : 1;
    const rotate = Math.round(angle / unit) * unit;
    this.outlines = [{ ...start, rotate }];
    this.words = `${(rotate + 720) % 360}°`;
    const ask = (/** @type {Layer[]} */ [layer]) => {
      const turn = rotate - this.#sent;
      this.#sent = rotate;
      return layer && turn ? { action: "shift", parts: [{ ...shiftOf(layer, [0, 0, 0, 0]), turn }] } : null;
    };
    this.save(ask);
  }
}

/** Selects the layers that lie wholly within a rectangle. */
export class MarqueeDrag extends Drag {
  #kept;

  /** @param {boolean} isAdding */
  constructor(isAdding) {
    super();
    this.#kept = isAdding ? selectedLayers().filter(isMovable) : [];
  }

  /** @param {Pull} pull */
  follow({ from: [x, y], step: [across, down] }) {
    /** @type {Box} */
    const marquee = [Math.min(x, x + across), Math.min(y, y + down), Math.abs(across), Math.abs(down)];
    const isCaught = (/** @type {Layer} */ layer) =>
      isMovable(layer) && layer.places.length && isWithin(boundsOf(layer), marquee);
    this.outlines = [uprightPlace(marquee)];
    selectLayers([...this.#kept, ...everyLayer().filter(isCaught)]);
  }

  async cancel() {
    selectLayers(this.#kept);
  }
}
