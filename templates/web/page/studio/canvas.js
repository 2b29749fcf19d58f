// The card at the centre: selecting, dragging and nudging its layers.
import { box, make, say, shape } from "../dom.js";
import { findingLine } from "../findings.js";
import { button } from "../glyphs.js";
import { BLEED, PieceFrame } from "../pictures.js";
import { go, place, store } from "../store.js";
import { componentKey, design, everyLayer, isInCells, parentOf, select, selected } from "./design.js";
import { BoxDrag, StackDrag } from "./dragging.js";
import { cellAt, covers, freedoms, HANDLES, handlesOf, ontoPiece } from "./geometry.js";
import { addSide, moveLayer } from "./layer-edits.js";
import { explainFixed, nudge } from "./nudging.js";

const [SNAP_PIXELS, DRAG_PIXELS, HANDLE_PIXELS, MARGIN_PIXELS, LARGEST_FIT, MOST_ZOOM] = [6, 3, 8, 8, 14, 12];
/** @typedef {{clientX: number, clientY: number}} Pointer */
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Record<string, number>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };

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
      this.zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120), event);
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

  /** What is under the pointer, or else in the middle, stays there. @param {number} factor @param {Pointer} [pointer] */
  zoomBy(factor, pointer) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const fixed = pointer ?? { clientX: left + width / 2, clientY: top + height / 2 };
    const before = this.#pointOf(fixed);
    this.#zoom = Math.max(1, Math.min(MOST_ZOOM, this.#zoom * factor));
    this.render();
    const after = this.#pointOf(fixed);
    this.#stage.scrollBy((before[0] - after[0]) * this.#scale, (before[1] - after[1]) * this.#scale);
  }

  /** @param {Pointer} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.#card.getBoundingClientRect();
    return [(clientX - left) / this.#scale - BLEED, (clientY - top) / this.#scale - BLEED];
  }

  /** The smallest first, since a frame or a wash over the whole card would hide the rest. @param {MouseEvent} event */
  layersAt(event) {
    const [point, area] = [this.#pointOf(event), (/** @type {LayerPlace} */ { box }) => box[2] * box[3]];
    const found = everyLayer().flatMap((layer) => {
      const at = layer.places.find(
        (one) => (one.is_inked || !layer.children.length) && covers(one, point, 2 / this.#scale),
      );
      return at ? [{ layer, at }] : [];
    });
    return found.reverse().sort((a, b) => Number(b.at.is_inked) - Number(a.at.is_inked) || area(a.at) - area(b.at));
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
    const [from, current, under] = [this.#pointOf(down), selected(), this.layersAt(down)];
    const handle = HANDLES[/** @type {SVGElement} */ (down.target).dataset.handle ?? ""];
    const own = handle ? this.#selectedPlace() : current?.places.find((at) => covers(at, from, 0));
    // A drag moves what is selected, even from under another layer. A click looks afresh.
    const keeps =
      current &&
      own &&
      (handle ||
        (current.kind !== "background" && (current.children.length || own.box[2] * own.box[3] < this.#area() / 2)));
    const grabbed = keeps ? { layer: current, at: own } : under[0];
    this.#choose(grabbed);
    this.#stage.setPointerCapture(down.pointerId);
    const listening = new AbortController();
    let hasMoved = false;
    const move = (/** @type {PointerEvent} */ event) => {
      if (!hasMoved && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_PIXELS) return;
      if (!hasMoved && grabbed) this.#drag = this.#dragOf(grabbed.layer, grabbed.at, handle);
      hasMoved = true;
      const to = this.#pointOf(event);
      const step = /** @type {Point} */ ([to[0] - from[0], to[1] - from[1]]);
      if (event.shiftKey && !handle) step[Math.abs(step[0]) < Math.abs(step[1]) ? 0 : 1] = 0;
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

  #area() {
    const [width, height] = design.tree.picture?.size ?? [0, 0];
    return width * height;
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
    if (!handle && !freedoms(layer).slice(0, 2).some(Boolean)) {
      explainFixed(layer);
      return null;
    }
    return new BoxDrag(layer, at, handle ?? [0, 0], design.tree.picture?.size ?? [0, 0], this.#safe());
  }

  #safe() {
    return store.state.components.find((one) => one.key === componentKey())?.safe ?? 0;
  }

  #selectedPlace() {
    return selected()?.places[this.#instance] ?? selected()?.places[0];
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const [layer, arrow] = [selected(), ARROWS[event.key]];
    const [zoom, way] = [ZOOMS[event.key], { ",": -1, ".": 1 }[event.key]];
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
    select(drawn.at((Math.max(now, way < 0 ? 0 : -1) + way) % drawn.length)?.id ?? "");
  }

  #drawMarks() {
    const [layer, pixel] = [selected(), 1 / this.#scale];
    const outline = (/** @type {LayerPlace} */ at, /** @type {string} */ name) => {
      const [x, y, width, height] = at.box;
      return shape("rect", {
        class: name,
        x,
        y,
        width: width || 0.01,
        height: height || 0.01,
        transform: String(ontoPiece(at)),
      });
    };
    const own = this.#drag?.at ?? this.#selectedPlace();
    const parent = layer?.flow ? parentOf(layer)?.places[0] : undefined;
    const marks = [
      ...(layer?.places ?? []).filter((at) => !this.#drag && at !== own).map((at) => outline(at, "faint")),
      ...(parent ? [outline(parent, "faint")] : []),
      ...(this.#hovered && !this.#drag ? [outline(this.#hovered, "hovered")] : []),
      ...(this.#drag?.lines ?? []).map(([x1, y1, x2, y2]) => shape("line", { class: "snap", x1, y1, x2, y2 })),
    ];
    if (layer && own) {
      const side = HANDLE_PIXELS * pixel;
      marks.push(outline(own, "selected"));
      for (const { name, x, y, cursor } of handlesOf(layer, own, side)) {
        const square = { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 2 * pixel };
        marks.push(shape("rect", { class: "handle", "data-handle": name, cursor, ...square }));
      }
    }
    const [x, y, width, height] = own?.box.map((part) => Number(part.toFixed(1))) ?? [];
    say(this.#measures, own ? `${width} × ${height} mm at ${x}, ${y}` : "");
    this.#marks.replaceChildren(...marks);
  }

  render() {
    const { picture, version } = design.tree;
    [this.#card.hidden, this.#blank.hidden] = [!picture, Boolean(picture) || !version || place.designSide === "face"];
    const faults = JSON.stringify(picture?.faults);
    if (faults !== this.#shownFaults)
      this.#faults.replaceChildren(...(picture?.faults.slice(0, 2) ?? []).map(findingLine));
    this.#shownFaults = faults;
    if (!picture || !this.element.clientWidth) return;
    const [width, height] = [picture.size[0] + 2 * BLEED, picture.size[1] + 2 * BLEED];
    const room = [this.element.clientWidth / width, this.element.clientHeight / height];
    this.#scale =
      this.#zoom *
      Math.min(...room.map((fit, axis) => fit - (2 * MARGIN_PIXELS) / (axis ? height : width)), LARGEST_FIT);
    this.#card.style.setProperty("--mm", `${this.#scale}px`);
    this.#marks.setAttribute("viewBox", `${-BLEED} ${-BLEED} ${width} ${height}`);
    this.#frame.showPiece(picture, this.#safe(), this.#scale * devicePixelRatio > 6.5);
    this.#hovered = everyLayer().some((layer) => layer.places.some((at) => at === this.#hovered))
      ? this.#hovered
      : undefined;
    this.#drawMarks();
  }
}
