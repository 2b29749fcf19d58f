// The main view: components and layers on the left, the card and its table in the middle, keys on the right.

import { guidesControl, printedControl } from "../controls.js";
import { clamped, div, make, setText } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { cellText, go, viewState } from "../store.js";
import { Canvas, ZOOM_STEP } from "./canvas.js";
import { componentList } from "./component-list.js";
import {
  componentSummary,
  currentComponent,
  currentRow,
  everyLayer,
  followDesign,
  isInCells,
  selectedLayer,
} from "./design.js";
import { dropFiles, takeDrops } from "./dropping.js";
import { Inspector } from "./inspector.js";
import { fieldsShownBy } from "./layer-fields.js";
import { LayerList } from "./layer-list.js";
import { mapTools } from "./map-tools.js";
import { Table } from "./table.js";

// In pixels.
const LOWEST_TABLE = 42;
const ROOM_ABOVE_TABLE = 260;
const ROW_HEIGHT = 28;

/** @param {Side} side @param {string} label */
function sideButton(side, label) {
  const element = button(label, () => go({ designSide: side, layer: "" }));
  element.value = side;
  return element;
}

/**
 * Goes on or back by that many rows, round from the last to the first.
 * @param {number} step
 */
export function stepThrough(step) {
  const count = currentComponent()?.rows.length || 1;
  go({ row: (currentRow() + step + count) % count });
}

/** Goes to the row with the most text in the selected layer's fields, or with none selected in all. */
export function goToLongest() {
  const { fields = [], rows = [] } = currentComponent() ?? {};
  const layer = selectedLayer();
  const shown = layer ? fieldsShownBy(layer) : [];
  const measured = shown.length ? shown : fields.filter((field) => field !== "id");
  const lengths = rows.map((cells) => {
    const texts = measured.map((field) => cellText(cells[fields.indexOf(field)]));
    return texts.join("").length;
  });
  const longest = lengths.reduce((most, length) => Math.max(most, length), 0);
  go({ row: Math.max(0, lengths.indexOf(longest)) });
}

/** Returns the bar that is dragged to set the table's height. */
function splitter() {
  const bar = make("div", { className: "splitter", role: "separator", tabIndex: 0, ariaLabel: "The table's height" });
  const resize = (/** @type {number} */ height) =>
    go({ tableHeight: clamped(height, LOWEST_TABLE, innerHeight - ROOM_ABOVE_TABLE) });
  bar.onpointerdown = (down) => {
    const height = viewState.tableHeight;
    bar.setPointerCapture(down.pointerId);
    bar.onpointermove = (event) => {
      if (bar.hasPointerCapture(event.pointerId)) resize(height + down.clientY - event.clientY);
    };
  };
  bar.onkeydown = (event) => {
    const growth = { ArrowUp: ROW_HEIGHT, ArrowDown: -ROW_HEIGHT }[event.key] ?? 0;
    resize(viewState.tableHeight + growth);
  };
  return bar;
}

/**
 * Returns the buttons that step through the cards.
 * @param {HTMLElement} position Says which card is shown.
 */
function cardSteps(position) {
  const previous = glyphButton("previous", "Previous card ([)", () => stepThrough(-1));
  const next = glyphButton("next", "Next card (])", () => stepThrough(1));
  const longest = button("Longest", goToLongest, "quiet");
  longest.title = "The card with the most text in this layer (L)";
  return div("pair", previous, position, next, longest);
}

/** @param {Canvas} canvas */
function viewingTools(canvas) {
  const zoomOut = glyphButton("minus", "Zoom out (-)", () => canvas.zoomBy(1 / ZOOM_STEP));
  const zoomIn = glyphButton("plus", "Zoom in (+)", () => canvas.zoomBy(ZOOM_STEP));
  return div("pair", guidesControl(), printedControl(), zoomOut, zoomIn);
}

/**
 * Returns the picture layer that dropped files are for.
 * @param {Layer[]} under The layers under the pointer.
 */
function dropTarget(under) {
  const pictures = under.filter(({ kind }) => kind === "image");
  const chosen = selectedLayer();
  if (chosen?.kind !== "image") return pictures[0];
  // A new picture layer is waiting for them, wherever they fall.
  const isWaiting = chosen.values.image?.text === "";
  return isWaiting || pictures.includes(chosen) ? chosen : pictures[0];
}

/** @implements {View} */
export class DesignView {
  key = "design";
  name = "Design";
  canvas = new Canvas();
  table = new Table();
  #layers = new LayerList();
  #inspector = new Inspector();
  #components = componentList();
  #sides = [sideButton("face", "Face"), sideButton("back", "Back")];
  #sideSwitch = div("switch", ...this.#sides);
  #mapTools = mapTools();
  #splitter = splitter();
  #position = make("span", { id: "position" });
  #steps = cardSteps(this.#position);

  constructor() {
    const { canvas, table } = this;
    const toolbar = div("toolbar", this.#sideSwitch, this.#steps, viewingTools(canvas));
    const left = make("aside", { className: "outline" }, this.#components.element, this.#layers.element);
    const middle = div("middle", toolbar, this.#mapTools.element, canvas.element, this.#splitter, table.element);
    this.element = div("view design", left, middle, this.#inspector.element);

    canvas.onOpen = (layer) => this.#openLayer(layer);
    canvas.onOpenCell = (cell, under) => this.#openCell(cell, under);
    this.#layers.onOpen = canvas.onOpen;
    this.#inspector.element.addEventListener("keydown", (event) => {
      if (event.key === "Escape") canvas.focus();
    });
    takeDrops(canvas.element, (files, event) => {
      if (files.length) dropFiles(files, dropTarget(canvas.layersAt(event))?.id ?? "");
    });
  }

  /**
   * Puts the cursor where a layer's content is typed: in its cell, or else in the panel.
   * @param {Layer} layer
   */
  #openLayer(layer) {
    const [field] = fieldsShownBy(layer);
    if (field) this.table.reveal(currentRow(), field, true);
    else this.#inspector.focus(layer.kind);
  }

  /**
   * Opens the table at a board's cell.
   * @param {number} cell
   * @param {Layer[]} under The layers under the pointer.
   */
  #openCell(cell, under) {
    const fields = [...under, ...everyLayer()].filter(isInCells).flatMap(fieldsShownBy);
    this.table.reveal(cell, fields[0], fields.length > 0);
  }

  render() {
    followDesign();
    const rowCount = currentComponent()?.rows.length ?? 1;
    this.table.element.style.height = `${viewState.tableHeight}px`;
    for (const side of this.#sides) side.ariaPressed = String(side.value === viewState.designSide);
    // A board's rows are its cells, which are all on the one piece.
    this.#steps.hidden = Boolean(currentComponent()?.is_board) || rowCount < 2;
    setText(this.#position, `${currentRow() + 1} of ${rowCount}`);
    // The set-up, the box and the covers have one side and no table.
    const isLayout = Boolean(componentSummary()?.is_layout);
    this.#sideSwitch.style.visibility = isLayout ? "hidden" : "";
    this.#splitter.hidden = isLayout;
    this.table.element.hidden = isLayout;
    for (const panel of [this.#mapTools, this.canvas, this.#components, this.#layers, this.#inspector]) panel.render();
    if (!isLayout) this.table.render();
  }
}
