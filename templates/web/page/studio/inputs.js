// The controls that edit one value: text, a number, a choice or a tick.

import { div, make, setOptions } from "../dom.js";
import { glyphButton } from "../glyphs.js";
import { isTemplate } from "./design.js";
import { flushed, isWithdrawn, newGesture } from "./edits.js";
import { fileChooser } from "./file-choosers.js";

/** @type {Record<string, number>} */
const ARROW_WAYS = { ArrowUp: 1, ArrowDown: -1 };

/**
 * Says whether a text can be saved before it is finished.
 * @param {string} text @param {boolean} isProse
 */
function isWhole(text, isProse) {
  const hasOpenTemplate = text.split(/\{[{%]/).length !== text.split(/[}%]\}/).length;
  const isStructured = !isProse && /^\s*(\[|\{(?!\{))/.test(text);
  return text.trim() !== "" && !hasOpenTemplate && !isStructured;
}

/**
 * Adds to a number and keeps its unit. Returns null for any other text.
 * @param {string} text @param {number} amount
 */
function increased(text, amount) {
  const match = /^(-?[\d.]+)([a-z%]*)$/.exec(text);
  if (!match) return null;
  const [, number, unit] = match;
  const sum = Number(number) + amount;
  return `${Number(sum.toFixed(3))}${unit}`;
}

/**
 * @typedef {object} TextOptions
 * @property {string} [placeholder]
 * @property {number} [step] What an arrow key adds to a number.
 * @property {boolean} [isProse] Enter starts a new line in it.
 * @property {boolean} [isFormula]
 * @property {boolean} [waits] It is saved only on Enter, or when it loses the focus.
 */

/** A field that saves as one types. An empty value, a list or an open template waits for Enter. */
class TextInput {
  #bound;
  #options;
  #gesture = "";
  /** The text that was last saved or read. */
  #sent = "";
  #isTyping = false;

  /** @param {Binding} bound @param {TextOptions} options */
  constructor(bound, { placeholder = "", step = 0.5, isProse = false, isFormula = false, waits = false }) {
    this.#bound = bound;
    this.#options = { placeholder, step, isProse, isFormula, waits };
    const properties = { name: bound.name, ariaLabel: bound.name, placeholder, spellcheck: false };
    // A template is often longer than the panel is wide, so it wraps.
    const wraps = isProse || isFormula || isTemplate(bound.read());
    const input = wraps
      ? make("textarea", properties)
      : make("input", { ...properties, type: "text", autocomplete: "off" });
    this.element = input;
    input.onfocus = () => {
      this.#gesture = newGesture();
    };
    input.oninput = () => {
      this.#isTyping = true;
      if (!waits && isWhole(input.value, isProse)) this.#save();
    };
    input.onchange = () => this.#save();
    input.onblur = () => this.#leave();
    if (!isProse) input.onkeydown = (event) => this.#key(event);
    // An undo sends this, so that the field shows the value which comes back.
    input.addEventListener("forget", () => {
      this.#isTyping = false;
    });
  }

  #save() {
    const text = this.element.value;
    if (isWithdrawn(this.#gesture)) this.#gesture = newGesture();
    if (text !== this.#sent) this.#bound.write(text, this.#gesture);
    this.#sent = this.element.value;
  }

  #leave() {
    this.#save();
    this.#isTyping = false;
    // A value that was refused must not stay on show.
    flushed().then(() => this.refresh());
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.key === "Enter") {
      event.preventDefault();
      this.#save();
      // What was entered stays, even if the next value is refused.
      this.#gesture = newGesture();
    }
    const way = ARROW_WAYS[event.key];
    if (!way) return;
    const steps = event.shiftKey ? 10 : 1;
    const stepped = increased(this.element.value || this.element.placeholder, way * steps * this.#options.step);
    if (stepped === null) return;
    event.preventDefault();
    this.element.value = stepped;
    this.#isTyping = true;
    this.#save();
  }

  refresh() {
    const input = this.element;
    const { placeholder, isProse, isFormula } = this.#options;
    const saved = this.#bound.read();
    if (!this.#isTyping) {
      if (input.value !== saved) input.value = saved;
      this.#sent = input.value;
    }
    const drawn = this.#bound.drawn?.() ?? "";
    const showsTemplate = isTemplate(input.value);
    input.placeholder = drawn && !saved ? drawn : placeholder;
    input.title = drawn && showsTemplate ? `On this piece: ${drawn}` : "";
    input.classList.toggle("template", isFormula || (showsTemplate && !isProse));
  }
}

/** @param {Binding} bound @param {TextOptions} [options] @returns {Control} */
export function textInput(bound, options = {}) {
  return new TextInput(bound, options);
}

/**
 * @param {Binding} bound @param {() => (string | [string, string])[]} choices @param {string} unset @returns {Control}
 */
export function choiceInput(bound, choices, unset) {
  const select = make("select", { name: bound.name, ariaLabel: bound.name, onchange: () => bound.write(select.value) });
  const refresh = () => {
    const value = bound.read();
    const options = [...choices()];
    const values = options.map((option) => (typeof option === "string" ? option : option[0]));
    if (value && !values.includes(value)) options.push(value);
    // With no word for being unset, the value is needed.
    if (unset || !value) options.unshift(["", unset]);
    setOptions(select, options, value);
    select.classList.toggle("faint", !value);
  };
  return { element: select, refresh };
}

/** @param {Binding} bound @returns {Control} */
export function flagInput(bound) {
  const check = make("input", { type: "checkbox", name: bound.name, ariaLabel: bound.name });
  check.onchange = () => bound.write(String(check.checked));
  const refresh = () => {
    const value = bound.read() || (bound.drawn?.() ?? "");
    check.checked = /^(true|yes|on|1)$/i.test(value);
  };
  return { element: check, refresh };
}

/**
 * Makes one control of several.
 * @param {HTMLElement} element @param {Control[]} controls @returns {Control}
 */
export function joined(element, controls) {
  const refresh = () => {
    for (const control of controls) control.refresh();
  };
  return { element, refresh };
}

/**
 * Makes one control of several, which stand in a box of that class.
 * @param {string} className @param {Control[]} controls
 */
export function joinedIn(className, controls) {
  const elements = controls.map((control) => control.element);
  return joined(div(className, ...elements), controls);
}

/**
 * Puts a button before a control.
 * @param {HTMLElement} before @param {Control} control @param {() => void} [refreshButton] @returns {Control}
 */
export function withButton(before, control, refreshButton) {
  const refresh = () => {
    control.refresh();
    refreshButton?.();
  };
  return { element: div("pair", before, control.element), refresh };
}

/**
 * Puts a button before a control, which adds a file to the game.
 * @param {Binding} bound
 * @param {(file: File) => unknown} upload
 * @param {string} accept
 * @param {Control} control
 * @returns {Control}
 */
export function withUpload(bound, upload, accept, control) {
  const chooser = fileChooser(`${bound.name} file`, accept, upload);
  const open = glyphButton("upload", "Add a file", () => chooser.click());
  const whole = withButton(open, control);
  whole.element.append(chooser);
  return whole;
}
