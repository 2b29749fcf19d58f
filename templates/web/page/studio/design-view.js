// The main view: components and layers on the left, the card and its table in the middle, keys on the right.
import { guidesControl, printedControl } from "../controls.js";
import { box, clamped, make, say, whenChanged } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { go, place, store, typed } from "../store.js";
import { Canvas } from "./canvas.js";
import {
  component,
  componentKey,
  componentSummary,
  everyLayer,
  fieldsShownBy,
  followDesign,
  isInCells,
  row,
  selected,
} from "./design.js";
import { dropFiles, takeDrops } from "./dropping.js";
import { edit } from "./edits.js";
import { Inspector } from "./inspector.js";
import { LayerList } from "./layer-list.js";
import { mapTools } from "./map-tools.js";
import { askComponent } from "./new-component.js";
import { Table } from "./table.js";

// In pixels.
const LOWEST_TABLE = 42;
const ROOM_ABOVE_TABLE = 260;

/** @param {Side} side @param {string} label */
function sideButton(side, label) {
  const element = button(label, () => go({ designSide: side, layer: "" }));
  element.value = side;
  return element;
}

/** @param {number} step */
export function stepThrough(step) {
  const count = component()?.rows.length || 1;
  go({ row: (row() + step + count) % count });
}

/** Goes to the row with the most text in the selected layer's fields, or with none selected in all. */
export function goToLongest() {
  const { fields = [], rows = [] } = component() ?? {};
  const layer = selected();
  const shown = layer ? fieldsShownBy(layer) : [];
  const measured = shown.length ? shown : fields.filter((field) => field !== "id");
  const lengths = rows.map((cells) => {
    const texts = measured.map((field) => typed(cells[fields.indexOf(field)]));
    return texts.join("").length;
  });
  const longest = lengths.reduce((most, length) => Math.max(most, length), 0);
  go({ row: Math.max(0, lengths.indexOf(longest)) });
}

function setUpButton() {
  const after = () => go({ component: "@table", row: 0, layer: "", designSide: "face" });
  const start = () => edit(() => ({ action: "add_setting", kind: "table" }), { after });
  return button("Lay out the set-up", start, "quiet new-set-up", "plus");
}

/** @param {string} key */
function hasBack(key) {
  const pieces = store.deck.components.find((listed) => listed.key === key)?.pieces ?? [];
  return pieces.some(([, , , isBacked]) => isBacked);
}

function componentList() {
  const list = make("div", { id: "components" });
  const listed = whenChanged();
  const header = make("header", {}, make("h2", {}, "Components"), glyphButton("plus", "Add a component", askComponent));
  const entry = (/** @type {ComponentSummary} */ { key, name, count, is_layout: isLayout }) => {
    const onclick = () =>
      go({ component: key, row: 0, layer: "", designSide: hasBack(key) ? place.designSide : "face" });
    return make(
      "button",
      { type: "button", className: "quiet", value: key, onclick },
      make("span", {}, name),
      !isLayout && make("small", {}, String(count)),
    );
  };
  const render = () => {
    const entries = [...store.state.components, ...(store.state.layouts ?? [])];
    const hasSetUp = entries.some(({ key }) => key === "@table");
    listed(entries, () => list.replaceChildren(...entries.map(entry), ...(hasSetUp ? [] : [setUpButton()])));
    for (const link of list.querySelectorAll("button"))
      link.ariaCurrent = link.value === componentKey() ? "true" : null;
  };
  return { element: make("section", { className: "components" }, header, list), render };
}

function splitter() {
  const bar = make("div", { className: "splitter", role: "separator", tabIndex: 0, ariaLabel: "The table's height" });
  const resize = (/** @type {number} */ height) =>
    go({ tableHeight: clamped(height, LOWEST_TABLE, innerHeight - ROOM_ABOVE_TABLE) });
  bar.onpointerdown = (down) => {
    const height = place.tableHeight;
    bar.setPointerCapture(down.pointerId);
    bar.onpointermove = (event) =>
      bar.hasPointerCapture(event.pointerId) && resize(height + down.clientY - event.clientY);
  };
  bar.onkeydown = (event) => resize(place.tableHeight + ({ ArrowUp: 28, ArrowDown: -28 }[event.key] ?? 0));
  return bar;
}

/** @returns {View & {canvas: Canvas, table: Table}} */
export function designView() {
  const canvas = new Canvas();
  const table = new Table();
  const layers = new LayerList();
  const inspector = new Inspector();
  const components = componentList();
  const sides = [sideButton("face", "Face"), sideButton("back", "Back")];
  const sideSwitch = box("switch", ...sides);
  const map = mapTools();
  const divider = splitter();
  const position = make("span", { id: "position" });
  const longest = button("Longest", goToLongest, "quiet");
  longest.title = "The card with the most text in this layer (L)";
  const steps = box(
    "pair",
    glyphButton("previous", "Previous card ([)", () => stepThrough(-1)),
    position,
    glyphButton("next", "Next card (])", () => stepThrough(1)),
    longest,
  );
  const zooms = box(
    "pair",
    guidesControl(),
    printedControl(),
    glyphButton("minus", "Zoom out (-)", () => canvas.zoomBy(1 / 1.5)),
    glyphButton("plus", "Zoom in (+)", () => canvas.zoomBy(1.5)),
  );
  const middle = box(
    "middle",
    box("toolbar", sideSwitch, steps, zooms),
    map.element,
    canvas.element,
    divider,
    table.element,
  );
  const element = box(
    "view design",
    make("aside", { className: "outline" }, components.element, layers.element),
    middle,
    inspector.element,
  );

  canvas.onOpen = (layer) => {
    const [field] = fieldsShownBy(layer);
    return field ? table.reveal(row(), field, true) : inspector.focus(layer.kind);
  };
  canvas.onOpenCell = (cell, under) => {
    const fields = [...under, ...everyLayer()].filter(isInCells).flatMap(fieldsShownBy);
    return table.reveal(cell, fields[0], fields.length > 0);
  };
  layers.onOpen = canvas.onOpen;
  inspector.element.addEventListener("keydown", (event) => event.key === "Escape" && canvas.focus());
  takeDrops(canvas.element, (files, event) => {
    const pictures = canvas
      .layersAt(event)
      .map(({ layer }) => layer)
      .filter(({ kind }) => kind === "image");
    // A new picture layer is waiting for them, wherever they fall.
    const chosen = selected();
    const isAimed = chosen?.kind === "image" && (pictures.includes(chosen) || chosen.values.image?.text === "");
    const target = isAimed ? chosen : pictures[0];
    if (files.length) dropFiles(files, target?.id ?? "");
  });

  function render() {
    followDesign();
    table.element.style.height = `${place.tableHeight}px`;
    for (const side of sides) side.ariaPressed = String(side.value === place.designSide);
    // A board's rows are its cells, which are all on the one piece.
    steps.hidden = Boolean(component()?.is_board) || (component()?.rows.length ?? 1) < 2;
    say(position, `${row() + 1} of ${component()?.rows.length ?? 1}`);
    // The set-up, the box and the covers have one side and no table.
    const isLayout = Boolean(componentSummary()?.is_layout);
    sideSwitch.style.visibility = isLayout ? "hidden" : "";
    divider.hidden = isLayout;
    table.element.hidden = isLayout;
    for (const panel of [map, canvas, components, layers, inspector]) panel.render();
    if (!isLayout) table.render();
  }
  return { key: "design", name: "Design", element, render, canvas, table };
}
