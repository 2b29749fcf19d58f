// The card at the centre: its picture, its zoom, and the keys that work on it.
import { box, clamped, make, say, shape } from "../dom.js";
import { findingLine } from "../findings.js";
import { button } from "../glyphs.js";
import { BLEED, PieceFrame, withBleed } from "../pictures.js";
import { place } from "../store.js";
import { arrangingTools } from "./arranging-tools.js";
import { componentSummary, design, everyLayer, isInCells, parentOf, select, selected } from "./design.js";
import { hasNeighbours } from "./frames.js";
import { cellAt } from "./geometry.js";
import { addSide, moveLayer } from "./layer-edits.js";
import { addPlace, deleteFromMap, mapInHand, selectedLink } from "./map-edits.js";
import { nudge } from "./nudging.js";
import { layersAt, Pointing } from "./pointing.js";
import { selectedLayers, selectLayers } from "./selection.js";

const MARGIN_PIXELS = 8;
// The room beside the piece, where the tools stand.
const TOOLS_PIXELS = 84;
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

/** Says whether an arrow key reorders a layer in its stack. @param {Layer} layer @param {Point} arrow */
function isAlongStack(layer, [across]) {
  return hasNeighbours(layer) && (layer.flow === "column") === (across === 0);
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
  #unprinted = box("blank", "There is nothing to design here: this part has no picture.");
  #faults = box("faults");
  #measures = box("measures");
  #stage = make(
    "div",
    { id: "canvas", tabIndex: 0, role: "application", ariaLabel: "The card" },
    this.#card,
    this.#blank,
    this.#unprinted,
  );
  #tools = arrangingTools();
  element = box("stage", this.#stage, this.#tools.element, this.#faults, this.#measures);
  #scale = 5;
  #shownFaults = "";
  #pointing = new Pointing(this.#stage, {
    pointOf: (event) => this.#pointOf(event),
    pixel: () => 1 / this.#scale,
    redraw: () => this.#drawMarks(),
  });

  constructor() {
    new ResizeObserver(() => this.render()).observe(this.element);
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
      else if (mapInHand() && !selectedLink() && under[0]?.kind !== "text") addPlace(this.#pointOf(event));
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

  /** @param {MouseEvent} event */
  layersAt(event) {
    return layersAt(this.#pointOf(event), 1 / this.#scale);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const layer = selected();
    const isOne = selectedLayers().length === 1;
    const arrow = ARROWS[event.key];
    const zoom = ZOOMS[event.key];
    const way = SELECTION_STEPS[event.key];
    if (event.ctrlKey || event.metaKey) return;
    if (zoom !== undefined) this.zoomBy(zoom);
    else if (way) this.#selectNext(way);
    else if (event.key === "Escape" && this.#pointing.isDragging) this.#pointing.cancel();
    else if (event.key === "Escape" && !isOne) selectLayers([]);
    else if (event.key === "Escape") select((layer && parentOf(layer)?.id) ?? "");
    else if (!layer && ["Delete", "Backspace"].includes(event.key)) deleteFromMap();
    else if (event.key === "Enter" && layer) this.onOpen(layer);
    else if (arrow && isOne && layer && !event.altKey && isAlongStack(layer, arrow))
      moveLayer(null, (index) => index + arrow[0] + arrow[1]);
    else if (arrow && layer) nudge(arrow, event);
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
    const { marks, words } = this.#pointing.shown();
    say(this.#measures, words);
    this.#marks.replaceChildren(...marks);
  }

  render() {
    const { picture, version } = design.tree;
    this.#tools.render();
    this.#card.hidden = !picture;
    const lacksBack = !picture && version > 0 && place.designSide === "back";
    this.#blank.hidden = !lacksBack;
    this.#unprinted.hidden = Boolean(picture) || !version || lacksBack || !design.tree.key;
    const faults = JSON.stringify(picture?.faults);
    if (faults !== this.#shownFaults) {
      const firstFaults = picture?.faults.slice(0, 2) ?? [];
      this.#faults.replaceChildren(...firstFaults.map(findingLine));
      this.#shownFaults = faults;
    }
    if (!picture || !this.element.clientWidth) return;

    const [width, height] = withBleed(picture.size);
    const fitAcross = (this.element.clientWidth - 2 * TOOLS_PIXELS) / width;
    const fitDown = (this.element.clientHeight - 2 * MARGIN_PIXELS) / height;
    this.#scale = this.#zoom * Math.min(fitAcross, fitDown, LARGEST_FIT);
    this.#card.style.setProperty("--mm", `${this.#scale}px`);
    this.#marks.setAttribute("viewBox", `${-BLEED} ${-BLEED} ${width} ${height}`);
    const isFine = this.#scale * devicePixelRatio > 6.5;
    this.#frame.showPiece(picture, componentSummary()?.safe ?? 0, isFine);
    this.#drawMarks();
  }
}
