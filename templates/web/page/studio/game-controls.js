// The controls that only game.yaml's forms have: lists of names, switches, a grid's lines, and fonts.

import { div, make } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { go, store } from "../store.js";
import { colorInput } from "./color-input.js";
import { componentKey, currentComponent } from "./design.js";
import { dropFiles, isTooLarge } from "./dropping.js";
import { FONT_FILES, fileButton } from "./file-choosers.js";
import { bindingOf, CONTROLS, choicesOf, form, formRow, reshaping } from "./form.js";
import { editGame, game, loadGame } from "./game-file.js";
import { rounded } from "./geometry.js";
import { choiceInput, flagInput, joined, textInput } from "./inputs.js";
import { askName, toast } from "./overlays.js";
import { asList, inline, isMapping, valueAt } from "./written.js";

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

/**
 * Returns a row for one of a list's names, with a button that removes it.
 * @param {string[]} path @param {Node} content
 */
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
    const ownFields = fields.map((field) => ({ ...field, path: [...path, name, ...field.path] }));
    const inner = form(source, ownFields);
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
    () => [...namesAt(source, path).map(entry), fileButton("Add a font", FONT_FILES, add)],
  );
}

/** @type {ControlMaker} */
function iconsControl() {
  const add = async (/** @type {File} */ file) => {
    if (isTooLarge(file)) return;
    const saved = await editGame(() => ({ action: "add_icon", name: file.name }), { file });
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
  return { element: div("pair", tick.element, ...buttons), refresh };
}

/** One of a grid's settings, which also change the board's size and its table. @type {ControlMaker} */
function gridControl(source, field) {
  const key = componentKey();
  const setting = String(field.path.at(-1));
  const bound = {
    name: field.path.join(" "),
    read: () => String(game.file?.grids[key]?.[setting] ?? inline(source.read(field.path))),
    write: (/** @type {string} */ text) =>
      editGame(() => ({ action: "set_grid", component: key, name: setting, text })),
  };
  return field.choices
    ? choiceInput(bound, () => choicesOf(source, field), "")
    : textInput(bound, { waits: true, step: 1 });
}

/**
 * Saves words for the shown language alone.
 * @param {FormSource} source @param {string[]} path @param {Written} value
 */
function writeInLanguage(source, path, value) {
  const { language, languages } = store.state;
  const isUnset = valueAt(source.read([]), path) === undefined;
  const startsTranslation = value !== undefined && isUnset && languages.length > 1;
  return source.write(path, startsTranslation ? { [language]: value } : value);
}

/** One of pnp's own words, as the game would have it. @type {ControlMaker} */
function wordingControl(source, field) {
  const write = (/** @type {string} */ text) => writeInLanguage(source, field.path, text.trim() || undefined);
  return textInput({ ...bindingOf(source, field), write }, { placeholder: field.unset, waits: true });
}

/** The forms that a noun takes after a number, with commas between them. @type {ControlMaker} */
function nounFormsControl(source, { path, unset }) {
  const write = (/** @type {string} */ text) => {
    const forms = text.split(",").map((form) => form.trim());
    return writeInLanguage(source, path, text.trim() ? forms.filter(Boolean) : undefined);
  };
  const read = () => asList(source.read(path)).join(", ");
  return textInput({ name: path.join(" "), read, write }, { placeholder: unset, waits: true });
}

/** The usual ways to fold a piece, each as its creases in mm. @type {ControlMaker} */
function foldsControl(source, field) {
  const bound = bindingOf(source, field);
  /** @returns {Choices} */
  const choices = () => {
    const [width, height] = currentComponent()?.size ?? [0, 0];
    const down = (/** @type {number} */ share) => `M ${rounded(width * share)} 0 V ${rounded(height)}`;
    const across = (/** @type {number} */ share) => `M 0 ${rounded(height * share)} H ${rounded(width)}`;
    /** @type {Choices} */
    const usual = [
      [down(1 / 2), "In half, as a book"],
      [across(1 / 2), "In half, as a tent"],
      [`${down(1 / 3)} ${down(2 / 3)}`, "In three"],
      [`${down(1 / 4)} ${down(3 / 4)}`, "As a screen with wings"],
      [`${down(1 / 2)} ${across(1 / 2)}`, "In four"],
    ];
    const isOwn = bound.read() && !usual.some(([creases]) => creases === bound.read());
    return isOwn ? [[bound.read(), "Another way"], ...usual] : usual;
  };
  return choiceInput(bound, choices, field.unset ?? "");
}

Object.assign(CONTROLS, {
  wording: wordingControl,
  "noun-forms": nounFormsControl,
  folds: foldsControl,
  names: namesControl,
  colors: colorsControl,
  fonts: fontsControl,
  icons: iconsControl,
  switch: switchControl,
  grid: gridControl,
});
