// The card at the centre: selecting, dragging and nudging its layers.
import { box, clamped, make, say, shape } from "../dom.js";
import { findingLine } from "../findings.js";
import { button } from "../glyphs.js";
import { BLEED, PieceFrame, withBleed } from "../pictures.js";
import { go, place } from "../store.js";
import { componentSummary, design, everyLayer, isInCells, parentOf, select, selected } from "./design.js";
import { BoxDrag, StackDrag } from "./dragging.js";
import { ACROSS, areaOf, canMove, cellAt, covers, DOWN, HANDLES, handlesOf, ontoPiece } from "./geometry.js";
import { addSide, moveLayer } from "./layer-edits.js";
import { explainFixed, nudge } from "./nudging.js";

const SNAP_PIXELS = 6;
// A press that moves less than this is a click.
const DRAG_PIXELS = 3;
const HANDLE_PIXELS = 8;
const MARGIN_PIXELS = 8;
// In pixels to the mm: a small piece is shown no larger, until it is zoomed.
const LARGEST_FIT = 14;
const MOST_ZOOM = 12;
/** @typedef {{clientX: number, clientY: number}} Pointer */
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };
/** @type {Record<string, number>} */
const SELECTION_STEPS = { ",": -1, ".": 1 };

/** @param {LayerPlace} at @param {string} className */
function outlineOf(at, className) {
  const [x, y, width, height] = at.box;
  // A rectangle with no width or no height would not be drawn.
  const size = { width: width || 0.01, height: height || 0.01 };
  return shape("rect", { class: className, x, y, ...size, transform: String(ontoPiece(at)) });
}

/** @param {Box} box */
function inWords(box) {
  const [x, y, width, height] = box.map((length) => Number(length.toFixed(1)));
  return `${width} × ${height} mm at ${x}, ${y}`;
}

/** Returns the step between two points. @param {Point} from @param {Point} to @param {boolean} isAlongOneAxis @returns {Point} */
function stepBetween([fromX, fromY], [toX, toY], isAlongOneAxis) {
  const across = toX - fromX;
  const down = toY - fromY;
  if (!isAlongOneAxis) return [across, down];
  return Math.abs(across) < Math.abs(down) ? [0, down] : [across, 0];
}

export class Canvas {
  #zoom = 1;
  /** Called on a double click. @type {(layer: Layer) => unknown} */
  onOpen = () => {};
  /** Called on a double click in a board's cell. @type {(row: number, under: Layer[]) => unknown} */
  onOpenCell = () => {};
  #frame = new PieceFrame();
  #marks = /** @type {SVGSVGElement} */ (shape("svg", { class: "marks" }));
  #card = box("card", this.#frame.element, this.#marks);
  #blank = box("blank", make("p", {}, "This piece has no back."), button("Design a back", addSide, "primary"));
  #faults = box("faults");
  #measures = box("measures");
  #stage = make(
    "div",
    { id: "canvas", tabIndex: 0, role: "application", ariaLabel: "The card" },
    this.#card,
    this.#blank,
  );
  element = box("stage", this.#stage, this.#faults, this.#measures);
  #scale = 5;
  #instance = 0;
  #shownFaults = "";
  /** @type {LayerPlace | undefined} */
  #hovered;
  /** @type {BoxDrag | StackDrag | null} */
  #drag = null;

  constructor() {
    new ResizeObserver(() => this.render()).observe(this.element);
    this.#stage.onpointerdown = (event) => event.button === 0 && this.#press(event);
    this.#stage.onpointermove = (event) => !event.buttons && this.#hover(this.layersAt(event)[0]?.at);
    this.#stage.onpointerleave = () => this.#hover(undefined);
    this.#stage.onkeydown = (event) => this.#key(event);
    this.#stage.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-clamped(event.deltaY, -30, 30) / 120), event);
    };
    this.#stage.ondblclick = (event) => {
      const under = this.layersAt(event).map(({ layer }) => layer);
      const cell = cellAt(design.tree, this.#pointOf(event));
      // A text that lies over the cells is the board's own.
      const isOverCells = under[0]?.kind === "text" && !isInCells(under[0]);
      if (cell !== undefined && !isOverCells) this.onOpenCell(cell, under);
      else if (under[0]) this.onOpen(under[0]);
    };
  }

  focus() {
    this.#stage.focus();
  }

  /** Zooms, and keeps in place what is under the pointer, or else in the middle.
   * @param {number} factor @param {Pointer} [pointer] */
  zoomBy(factor, pointer) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const fixed = pointer ?? { clientX: left + width / 2, clientY: top + height / 2 };
    const [oldX, oldY] = this.#pointOf(fixed);
    this.#zoom = clamped(this.#zoom * factor, 1, MOST_ZOOM);
    this.render();
    const [newX, newY] = this.#pointOf(fixed);
    this.#stage.scrollBy((oldX - newX) * this.#scale, (oldY - newY) * this.#scale);
  }

  /** @param {Pointer} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.#card.getBoundingClientRect();
    return [(clientX - left) / this.#scale - BLEED, (clientY - top) / this.#scale - BLEED];
  }

  /** Returns the layers under the pointer: inked ones first, and the smallest first, or a wash would hide the rest.
   * @param {MouseEvent} event */
  layersAt(event) {
    const point = this.#pointOf(event);
    const slack = 2 / this.#scale;
    const hits = [];
    for (const layer of everyLayer().toReversed()) {
      const clickable = layer.places.filter((at) => at.is_inked || !layer.children.length);
      const at = clickable.find((candidate) => covers(candidate, point, slack));
      if (at) hits.push({ layer, at });
    }
    return hits.sort((a, b) => Number(b.at.is_inked) - Number(a.at.is_inked) || areaOf(a.at.box) - areaOf(b.at.box));
  }

  /** @param {LayerPlace | undefined} at */
  #hover(at) {
    if (at === this.#hovered) return;
    this.#hovered = at;
    this.#drawMarks();
  }

  /** @param {PointerEvent} down */
  #press(down) {
    const { left, top } = this.#stage.getBoundingClientRect();
    const isOnScrollbar =
      down.clientX - left > this.#stage.clientWidth || down.clientY - top > this.#stage.clientHeight;
    if (!design.tree.picture || isOnScrollbar) return;
    const from = this.#pointOf(down);
    const current = selected();
    const under = this.layersAt(down);
    const handle = HANDLES[/** @type {SVGElement} */ (down.target).dataset.handle ?? ""];
    // A drag moves what is selected, even from under another layer. A click looks afresh.
    const grabbed = this.#selectionAt(from, Boolean(handle)) ?? under[0];
    this.#choose(grabbed);
    this.#stage.setPointerCapture(down.pointerId);
    const listening = new AbortController();
    let hasMoved = false;
    const move = (/** @type {PointerEvent} */ event) => {
      if (!hasMoved && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_PIXELS) return;
      if (!hasMoved && grabbed) this.#drag = this.#dragOf(grabbed.layer, grabbed.at, handle);
      hasMoved = true;
      const step = stepBetween(from, this.#pointOf(event), event.shiftKey && !handle);
      this.#drag?.follow(step, event.altKey ? 0 : SNAP_PIXELS / this.#scale);
      this.#drawMarks();
    };
    const release = async () => {
      listening.abort();
      const next = down.altKey ? under.findIndex(({ layer }) => layer === current) + 1 : 0;
      if (!hasMoved && !handle) this.#choose(under[next % under.length]);
      const cell = hasMoved ? undefined : cellAt(design.tree, from);
      if (cell !== undefined) go({ row: cell });
      await this.#endDrag((drag) => drag.finish());
    };
    const { signal } = listening;
    this.#stage.addEventListener("pointermove", move, { signal });
    this.#stage.addEventListener("lostpointercapture", release, { signal });
  }

  /** Returns the selected layer if a press there grabs it. One that covers most of the piece is not grabbed so.
   * @param {Point} point @param {boolean} isOnHandle */
  #selectionAt(point, isOnHandle) {
    const layer = selected();
    const at = isOnHandle ? this.#selectedPlace() : layer?.places.find((candidate) => covers(candidate, point, 0));
    if (!layer || !at) return undefined;
    if (isOnHandle) return { layer, at };
    const [width, height] = design.tree.picture?.size ?? [0, 0];
    const isSmall = areaOf(at.box) < (width * height) / 2;
    const isGrabbed = layer.kind !== "background" && (layer.children.length > 0 || isSmall);
    return isGrabbed ? { layer, at } : undefined;
  }

  /** @param {(drag: BoxDrag | StackDrag) => Promise<unknown>} end */
  async #endDrag(end) {
    const drag = this.#drag;
    this.#drag = null;
    if (drag) await end(drag);
    this.#drawMarks();
  }

  /** @param {{layer: Layer, at: LayerPlace} | undefined} chosen */
  #choose(chosen) {
    this.#instance = chosen ? chosen.layer.places.indexOf(chosen.at) : 0;
    select(chosen?.layer.id ?? "");
    this.#drawMarks();
  }

  /** @param {Layer} layer @param {LayerPlace} at @param {Point | undefined} handle */
  #dragOf(layer, at, handle) {
    if (layer.flow && !handle) return new StackDrag(layer, at);
    if (!handle && !canMove(layer, ACROSS) && !canMove(layer, DOWN)) {
      explainFixed(layer);
      return null;
    }
    return new BoxDrag(layer, at, handle ?? [0, 0], design.tree.picture?.size ?? [0, 0], this.#safe());
  }

  #safe() {
    return componentSummary()?.safe ?? 0;
  }

  #selectedPlace() {
    return selected()?.places[this.#instance] ?? selected()?.places[0];
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const layer = selected();
    const arrow = ARROWS[event.key];
    const zoom = ZOOMS[event.key];
    const way = SELECTION_STEPS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (zoom !== undefined) this.zoomBy(zoom);
    else if (way) this.#selectNext(way);
    else if (event.key === "Escape" && this.#drag) this.#endDrag((drag) => drag.cancel());
    else if (event.key === "Escape") select((layer && parentOf(layer)?.id) ?? "");
    else if (event.key === "Enter" && layer) this.onOpen(layer);
    else if (arrow && layer?.flow && !event.altKey) moveLayer(null, (index) => index + arrow[0] + arrow[1]);
    else if (arrow && layer) nudge(layer, arrow, event);
    else return;
    event.preventDefault();
  }

  /** @param {number} way */
  #selectNext(way) {
    const drawn = everyLayer().filter((layer) => layer.places.length);
    const now = drawn.findIndex((layer) => layer.id === place.layer);
    // With nothing selected, a step forwards gives the first, and a step back the last.
    const next = now < 0 && way < 0 ? -1 : now + way;
    select(drawn.at(next % drawn.length)?.id ?? "");
  }

  #drawMarks() {
    const layer = selected();
    const at = this.#drag?.at ?? this.#selectedPlace();
    const marks = [];
    if (layer && !this.#drag) {
      const otherPlaces = layer.places.filter((other) => other !== at);
      marks.push(...otherPlaces.map((other) => outlineOf(other, "faint")));
    }
    const stack = layer?.flow ? parentOf(layer)?.places[0] : undefined;
    if (stack) marks.push(outlineOf(stack, "faint"));
    if (this.#hovered && !this.#drag) marks.push(outlineOf(this.#hovered, "hovered"));
    for (const [x1, y1, x2, y2] of this.#drag?.lines ?? [])
      marks.push(shape("line", { class: "snap", x1, y1, x2, y2 }));
    if (layer && at) marks.push(outlineOf(at, "selected"), ...this.#handles(layer, at));
    say(this.#measures, at ? inWords(at.box) : "");
    this.#marks.replaceChildren(...marks);
  }

  /** @param {Layer} layer @param {LayerPlace} at */
  #handles(layer, at) {
    const pixel = 1 / this.#scale;
    const side = HANDLE_PIXELS * pixel;
    return handlesOf(layer, at, side).map(({ name, x, y, cursor }) => {
      const square = { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 2 * pixel };
      return shape("rect", { class: "handle", "data-handle": name, cursor, ...square });
    });
  }

  render() {
    const { picture, version } = design.tree;
    this.#card.hidden = !picture;
    const lacksBack = !picture && version > 0 && place.designSide === "back";
    this.#blank.hidden = !lacksBack;
    const faults = JSON.stringify(picture?.faults);
    if (faults !== this.#shownFaults) {
      const firstFaults = picture?.faults.slice(0, 2) ?? [];
      this.#faults.replaceChildren(...firstFaults.map(findingLine));
      this.#shownFaults = faults;
    }
    if (!picture || !this.element.clientWidth) return;

    const [width, height] = withBleed(picture.size);
    const fitAcross = (this.element.clientWidth - 2 * MARGIN_PIXELS) / width;
    const fitDown = (this.element.clientHeight - 2 * MARGIN_PIXELS) / height;
    this.#scale = this.#zoom * Math.min(fitAcross, fitDown, LARGEST_FIT);
    this.#card.style.setProperty("--mm", `${this.#scale}px`);
    this.#marks.setAttribute("viewBox", `${-BLEED} ${-BLEED} ${width} ${height}`);
    const isFine = this.#scale * devicePixelRatio > 6.5;
    this.#frame.showPiece(picture, this.#safe(), isFine);
    const isHoveredStillThere = everyLayer().some((layer) => layer.places.some((at) => at === this.#hovered));
    if (!isHoveredStillThere) this.#hovered = undefined;
    this.#drawMarks();
  }
}
