// The card at the centre: its picture, its zoom, and the keys that work on it.

import { clamped, div, make, makeSvg, setText, whenChanged } from "../dom.js";
import { findingLine } from "../findings.js";
import { button } from "../glyphs.js";
import { BLEED, PieceFrame, withBleed } from "../pictures.js";
import { viewState } from "../store.js";
import { arrangingTools } from "./arranging-tools.js";
import { design, everyLayer, isInCells, parentOf, safeMargin, selectedLayer, selectLayerWithId } from "./design.js";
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
export const ZOOM_STEP = 1.5;
// With more of the screen's pixels to the mm than this, a finer picture is asked for.
const FINE_ABOVE = 6.5;
/** @typedef {{clientX: number, clientY: number}} Pointer */
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** A factor of 0 goes back to the size that fits. @type {Record<string, number>} */
const ZOOMS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, 0: 0 };
/** @type {Record<string, number>} */
const SELECTION_STEPS = { ",": -1, ".": 1 };

/**
 * Says whether an arrow key reorders a layer in its stack.
 * @param {Layer} layer @param {Point} arrow
 */
function isAlongStack(layer, [across]) {
  return hasNeighbours(layer) && (layer.flow === "column") === (across === 0);
}

/**
 * Reorders a single layer in its stack, or else nudges the selection.
 * @param {Layer} layer @param {Point} arrow @param {KeyboardEvent} event
 */
function moveByArrow(layer, arrow, event) {
  const [across, down] = arrow;
  const reorders = selectedLayers().length === 1 && !event.altKey && isAlongStack(layer, arrow);
  if (reorders) moveLayer(null, (index) => index + across + down);
  else nudge(arrow, event);
}

export class Canvas {
  #zoom = 1;
  /** Called on a double click. @type {(layer: Layer) => unknown} */
  onOpen = () => {};
  /** Called on a double click in a board's cell. @type {(row: number, under: Layer[]) => unknown} */
  onOpenCell = () => {};
  #frame = new PieceFrame();
  #marks = /** @type {SVGSVGElement} */ (makeSvg("svg", { class: "marks" }));
  #card = div("card", this.#frame.element, this.#marks);
  #blank = div("blank", make("p", {}, "This piece has no back."), button("Design a back", addSide, "primary"));
  #unprinted = div("blank", "There is nothing to design here: this part has no picture.");
  #faults = div("faults");
  #measures = div("measures");
  #stage = make(
    "div",
    { id: "canvas", tabIndex: 0, role: "application", ariaLabel: "The card" },
    this.#card,
    this.#blank,
    this.#unprinted,
  );
  #tools = arrangingTools();
  element = div("stage", this.#stage, this.#tools.element, this.#faults, this.#measures);
  /** In pixels to the mm. */
  #scale = 5;
  #whenFaultsChange = whenChanged();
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
    this.#stage.ondblclick = (event) => this.#doubleClick(event);
  }

  /** @param {MouseEvent} event */
  #doubleClick(event) {
    const point = this.#pointOf(event);
    const under = this.layersAt(event);
    const [top] = under;
    const cell = cellAt(design.tree, point);
    const isText = top?.kind === "text";
    // A text that lies over the cells is the board's own.
    const isOverCells = isText && !isInCells(top);
    if (cell !== undefined && !isOverCells) this.onOpenCell(cell, under);
    else if (mapInHand() && !selectedLink() && !isText) addPlace(point);
    else if (top) this.onOpen(top);
  }

  focus() {
    this.#stage.focus();
  }

  /**
   * Zooms, and keeps in place what is under the pointer, or else in the middle.
   * @param {number} factor @param {Pointer} [pointer]
   */
  zoomBy(factor, pointer) {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const fixed = pointer ?? { clientX: left + width / 2, clientY: top + height / 2 };
    const [oldX, oldY] = this.#pointOf(fixed);
    this.#zoom = clamped(this.#zoom * factor, 1, MOST_ZOOM);
    this.render();
    const [newX, newY] = this.#pointOf(fixed);
    this.#stage.scrollBy((oldX - newX) * this.#scale, (oldY - newY) * this.#scale);
  }

  /**
   * Returns where the pointer is on the piece, in mm.
   * @param {Pointer} event @returns {Point}
   */
  #pointOf({ clientX, clientY }) {
    const { left, top } = this.#card.getBoundingClientRect();
    return [(clientX - left) / this.#scale - BLEED, (clientY - top) / this.#scale - BLEED];
  }

  /** @param {MouseEvent} event */
  layersAt(event) {
    return layersAt(this.#pointOf(event), 1 / this.#scale).map(({ layer }) => layer);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey) return;
    const command = this.#commandFor(event);
    if (!command) return;
    command();
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
  #commandFor(event) {
    const { key } = event;
    const zoom = ZOOMS[key];
    if (zoom !== undefined) return () => this.zoomBy(zoom);
    const way = SELECTION_STEPS[key];
    if (way) return () => this.#selectNext(way);
    if (key === "Escape") return () => this.#escape();
    const layer = selectedLayer();
    if (!layer) return ["Delete", "Backspace"].includes(key) ? deleteFromMap : undefined;
    if (key === "Enter") return () => this.onOpen(layer);
    const arrow = ARROWS[key];
    return arrow ? () => moveByArrow(layer, arrow, event) : undefined;
  }

  /** Ends a drag, or else selects what holds the selected layer. */
  #escape() {
    const layer = selectedLayer();
    if (this.#pointing.isDragging) this.#pointing.cancel();
    else if (layer && selectedLayers().length === 1) selectLayerWithId(parentOf(layer)?.id ?? "");
    else selectLayers([]);
  }

  /** @param {number} way */
  #selectNext(way) {
    const drawn = everyLayer().filter((layer) => layer.places.length);
    const now = drawn.findIndex((layer) => layer.id === viewState.layer);
    // With nothing selected, a step forwards gives the first, and a step back the last.
    const next = now < 0 && way < 0 ? -1 : now + way;
    selectLayerWithId(drawn.at(next % drawn.length)?.id ?? "");
  }

  #drawMarks() {
    const { marks, words } = this.#pointing.shown();
    setText(this.#measures, words);
    this.#marks.replaceChildren(...marks);
  }

  render() {
    const { picture, version } = design.tree;
    this.#tools.render();
    this.#card.hidden = !picture;
    const lacksBack = !picture && version > 0 && viewState.designSide === "back";
    this.#blank.hidden = !lacksBack;
    this.#unprinted.hidden = Boolean(picture) || !version || lacksBack || !design.tree.key;
    const firstFaults = picture?.faults.slice(0, 2) ?? [];
    this.#whenFaultsChange(picture?.faults, () => this.#faults.replaceChildren(...firstFaults.map(findingLine)));
    if (!picture || !this.element.clientWidth) return;

    const [width, height] = withBleed(picture.size);
    const fitAcross = (this.element.clientWidth - 2 * TOOLS_PIXELS) / width;
    const fitDown = (this.element.clientHeight - 2 * MARGIN_PIXELS) / height;
    this.#scale = this.#zoom * Math.min(fitAcross, fitDown, LARGEST_FIT);
    this.#card.style.setProperty("--mm", `${this.#scale}px`);
    this.#marks.setAttribute("viewBox", `${-BLEED} ${-BLEED} ${width} ${height}`);
    const isFine = this.#scale * devicePixelRatio > FINE_ABOVE;
    this.#frame.showPiece(picture, safeMargin(), isFine);
    this.#drawMarks();
  }
}
