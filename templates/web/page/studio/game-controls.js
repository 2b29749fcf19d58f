// The controls that only game.yaml's forms have: lists of names, switches, a grid's lines, and fonts.
import { box, make } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { go } from "../store.js";
import { componentKey } from "./design.js";
import { dropFiles, isTooLarge } from "./dropping.js";
import { bindingOf, CONTROLS, choicesOf, form, formRow, joined, reshaping } from "./form.js";
import { editGame, game, inline, isMapping, loadGame } from "./game-file.js";
import { choiceInput, colorInput, flagInput, textInput } from "./inputs.js";
import { askName, toast } from "./overlays.js";

/** @typedef {import("./form.js").ControlMaker} ControlMaker */

/** @param {FormSource} source @param {string[]} path */
function namesAt(source, path) {
  const value = source.read(path);
  return isMapping(value) ? Object.keys(value) : [];
}

/** @param {string} label @param {(name: string) => unknown} add */
function addButton(label, add) {
  const element = button(label, () => askName(element, "Its name", add), "quiet add", "plus");
  return element;
}

/** Returns a button that opens the file chooser. @param {string} label @param {string} accept @param {(file: File) => unknown} take */
export function fileButton(label, accept, take, glyph = "upload") {
  const chooser = make("input", { type: "file", accept, hidden: true, name: label });
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) take(file);
    chooser.value = "";
  };
  return box(
    "file-button",
    button(label, () => chooser.click(), "quiet add", glyph),
    chooser,
  );
}

/** Returns a row for one of a list's names, with a button that removes it.
 * @param {string[]} path @param {Node} content */
function namedRow(path, content) {
  const name = String(path.at(-1));
  const row = formRow(name, content);
  row.classList.add("named");
  row.append(glyphButton("bin", `Remove ${name}`, () => editGame(() => ({ action: "remove_name", path }))));
  return row;
}

/** A mapping whose keys the designer names. Each has the `fields`. @type {ControlMaker} */
function namesControl(source, { path, fields = [], adds, button: label = "" }) {
  const entry = (/** @type {string} */ name) => {
    const inner = form(
      source,
      fields.map((field) => ({ ...field, path: [...path, name, ...field.path] })),
    );
    return joined(namedRow([...path, name], inner.element), [inner]);
  };
  const add = (/** @type {string} */ name) => editGame(() => ({ action: "add_setting", kind: adds, name }));
  return reshaping(
    "form",
    () => namesAt(source, path),
    () => [...namesAt(source, path).map(entry), addButton(label, add)],
  );
}

/** @type {ControlMaker} */
function colorsControl(source, { path }) {
  const pathOf = (/** @type {string} */ name) =>
    source.read([...path, name, "rgb"]) === undefined ? [...path, name] : [...path, name, "rgb"];
  const entry = (/** @type {string} */ name) => {
    const bound = bindingOf(source, { path: pathOf(name), control: "text" });
    const control = colorInput({ ...bound, name: `colour ${name}` });
    return joined(namedRow([...path, name], control.element), [control]);
  };
  const add = (/** @type {string} */ name) => editGame(() => ({ action: "add_color", name }));
  return reshaping(
    "form",
    () => namesAt(source, path).map(pathOf),
    () => [...namesAt(source, path).map(entry), addButton("Add a colour", add)],
  );
}

/** @type {ControlMaker} */
function fontsControl(source, { path }) {
  const entry = (/** @type {string} */ name) =>
    namedRow([...path, name], make("small", {}, inline(source.read([...path, name]))));
  const add = (/** @type {File} */ file) => dropFiles([file], "").then(loadGame);
  return reshaping(
    "form",
    () => source.read(path),
    () => [...namesAt(source, path).map(entry), fileButton("Add a font", ".ttf,.otf,.woff,.woff2", add)],
  );
}

/** @type {ControlMaker} */
function iconsControl() {
  const add = async (/** @type {File} */ file) => {
    const saved = !isTooLarge(file) && (await editGame(() => ({ action: "add_icon", name: file.name }), { file }));
    if (saved) toast(`“${saved.made}” is now among the icons.`);
  };
  return joined(fileButton("Add an icon of your own", "image/*", add), []);
}

/** A tick for something that the game may have, such as a box, and a button that opens it. @type {ControlMaker} */
function switchControl(source, { path, adds, opens = {} }) {
  const isOn = () => inline(source.read(path)) !== "";
  const write = (/** @type {string} */ text) =>
    editGame(() => (text === "true" ? { action: "add_setting", kind: adds } : { action: "remove", path }));
  const tick = flagInput({ name: path.join(" "), read: () => String(isOn()), write });
  const buttons = Object.entries(opens).map(([label, layout]) => {
    const open = () => go({ view: "design", component: `@${layout}`, row: 0, layer: "", designSide: "face" });
    return Object.assign(button(label, open), { name: `design ${layout}` });
  });
  const refresh = () => {
    tick.refresh();
    for (const open of buttons) open.hidden = !isOn();
  };
  return { element: box("pair", tick.element, ...buttons), refresh };
}

/** One of a grid's settings, which also change the board's size and its table. @type {ControlMaker} */
function gridControl(source, field) {
  const component = componentKey();
  const setting = String(field.path.at(-1));
  const bound = {
    name: field.path.join(" "),
    read: () => String(game.file?.grids[component]?.[setting] ?? inline(source.read(field.path))),
    write: (/** @type {string} */ text) => editGame(() => ({ action: "set_grid", component, name: setting, text })),
  };
  return field.choices
    ? choiceInput(bound, () => choicesOf(source, field), "")
    : textInput(bound, { waits: true, step: 1 });
}

Object.assign(CONTROLS, {
  names: namesControl,
  colors: colorsControl,
  fonts: fontsControl,
  icons: iconsControl,
  switch: switchControl,
  grid: gridControl,
});
