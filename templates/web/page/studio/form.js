// A form, made from its description in templates/studio/forms.yaml.

import { div, make, whenChanged } from "../dom.js";
import { colorInput } from "./color-input.js";
import { design } from "./design.js";
import { iconInput } from "./icon-input.js";
import { choiceInput, flagInput, joined, joinedIn, textInput } from "./inputs.js";
import { inline } from "./written.js";

/** @typedef {(source: FormSource, field: FormField) => Control} ControlMaker */

/**
 * Ties a control to a field.
 * @param {FormSource} source @param {FormField} field @returns {Binding}
 */
export function bindingOf(source, { path, unset, control }) {
  const mayBeEmpty = unset !== undefined || control === "color";
  return {
    name: path.join(" "),
    read: () => inline(source.read(path)),
    write: (text, gesture) => {
      if (text.trim()) return source.write(path, text, gesture);
      return mayBeEmpty ? source.write(path, undefined, gesture) : null;
    },
  };
}

/** @param {FormSource} source @param {FormField} field @returns {Choices} */
export function choicesOf(source, { choices = {} }) {
  return typeof choices === "string" ? source.choices(choices) : Object.entries(choices);
}

/** @param {Record<string, string>} sizes @returns {Choices} */
export function sizeChoices(sizes) {
  const spaced = (/** @type {string} */ size) => size.replace("x", " × ").replace(/(mm|in)$/, " $1");
  return Object.entries(sizes).map(([name, size]) => [name, `${name} (${spaced(size)})`]);
}

/**
 * Makes a control whose parts are made anew when its shape changes, such as the names in a list.
 * @param {string} className
 * @param {() => unknown} shape
 * @param {() => (Control | HTMLElement)[]} parts
 * @returns {Control}
 */
export function reshaping(className, shape, parts) {
  const element = div(className);
  const whenShapeChanges = whenChanged();
  /** @type {Control[]} */
  let controls = [];
  const remake = () => {
    const made = parts().map((part) => (part instanceof HTMLElement ? joined(part, []) : part));
    // A control that loses the focus by this saves its value, which refreshes the form again.
    const focused = document.activeElement;
    controls = made;
    if (focused instanceof HTMLElement && element.contains(focused)) focused.blur();
    element.replaceChildren(...controls.map((control) => control.element));
  };
  const refresh = () => {
    whenShapeChanges([shape()], remake);
    for (const control of controls) control.refresh();
  };
  return { element, refresh };
}

/** A standard size to choose, above a box for any other. @type {ControlMaker} */
function sizeControl(source, field) {
  const bound = bindingOf(source, field);
  /** @returns {Choices} */
  const standard = () => [...sizeChoices(design.catalogue?.sizes ?? {}), ["page", "A whole page"]];
  const isStandard = () => standard().some(([name]) => name === bound.read());
  /** @returns {Choices} */
  const sizes = () => (isStandard() || !bound.read() ? standard() : [[bound.read(), "Another size"], ...standard()]);
  const chosen = choiceInput(bound, sizes, field.unset ?? "");
  const exact = {
    name: `exact ${bound.name}`,
    read: () => (isStandard() ? "" : bound.read()),
    write: (/** @type {string} */ text) => (text.trim() ? bound.write(text) : null),
  };
  const typed = textInput(exact, { placeholder: "or such as 63x88mm", waits: true });
  return joinedIn("stacked", [chosen, typed]);
}

/** A tick that is taken out of the file when it says what is usual. @type {ControlMaker} */
function flagControl(source, field) {
  const usual = field.unset ?? "false";
  const write = (/** @type {string} */ text) =>
    source.write(field.path, text === usual && !field.keeps_false ? undefined : text);
  return flagInput({ ...bindingOf(source, field), drawn: () => usual, write });
}

/** @type {ControlMaker} */
function moreControl(source, { label = "", fields = [] }) {
  const inner = form(source, fields);
  return joined(make("details", {}, make("summary", {}, label), inner.element), [inner]);
}

/**
 * The makers of controls, by their names in forms.yaml. Other modules add those that only their forms have.
 * @type {Record<string, ControlMaker>}
 */
export const CONTROLS = {
  words: (source, field) => textInput(bindingOf(source, field), { placeholder: field.unset }),
  prose: (source, field) => textInput(bindingOf(source, field), { placeholder: field.unset, isProse: true }),
  text: (source, field) => textInput(bindingOf(source, field), { placeholder: field.unset, waits: true }),
  number: (source, field) => textInput(bindingOf(source, field), { placeholder: field.unset, waits: true, step: 1 }),
  choice: (source, field) => choiceInput(bindingOf(source, field), () => choicesOf(source, field), field.unset ?? ""),
  color: (source, field) => colorInput(bindingOf(source, field)),
  icon: (source, field) => iconInput(bindingOf(source, field)),
  note: (_, field) => joined(make("p", { className: "faint" }, field.about), []),
  size: sizeControl,
  flag: flagControl,
  more: moreControl,
};

/** @param {string} label @param {Node} control */
export function formRow(label, control, about = "") {
  return div("form-row", make("span", { title: about || label }, label), control);
}

/** @param {FormSource} source @param {FormField} field @returns {Control} */
function fieldControl(source, field) {
  const control = /** @type {ControlMaker} */ (CONTROLS[field.control])(source, field);
  const isLabelled = field.label && field.control !== "more";
  const element = isLabelled ? formRow(String(field.label), control.element, field.about) : control.element;
  const isSet = (/** @type {string} */ key) => !/^(false|no|)$/i.test(inline(source.read([key])));
  const refresh = () => {
    const isWanted = field.if?.some(isSet) ?? true;
    const isRuledOut = field.unless?.some(isSet) ?? false;
    // A value that is written stays on show, so that it can be taken back.
    const isWritten = field.path?.length === 1 && field.path.some(isSet);
    element.hidden = !isWritten && (!isWanted || isRuledOut);
    if (!element.hidden) control.refresh();
  };
  return { element, refresh };
}

/** @param {FormSource} source @param {FormField[]} fields @returns {Control} */
export function form(source, fields) {
  const controls = fields.map((field) => fieldControl(source, field));
  return joinedIn("form", controls);
}
