// The panel of the selected layer's keys. With none selected, it shows the component and the game.

import { div, make, whenChanged } from "../dom.js";
import { glyph, glyphButton } from "../glyphs.js";
import {
  byColumnInput,
  cellsToChoose,
  fixedValue,
  fromColumn,
  isByColumn,
  straightColumn,
  straightInput,
} from "./column-inputs.js";
import { columnNames } from "./columns.js";
import { currentComponent, design, isTemplate, selectedLayer } from "./design.js";
import { isGradient } from "./gradients.js";
import { joined, textInput } from "./inputs.js";
import { fixedInput } from "./key-inputs.js";
import { editLayer, KIND_NAMES } from "./layer-edits.js";
import { menu } from "./overlays.js";
import { namesInput } from "./part-inputs.js";
import { conditionInput, conditionShape, countIn, repeatInput } from "./rule-inputs.js";
import { settingsPanel } from "./settings.js";
import { asText, keySource } from "./sources.js";
import { isMapping } from "./written.js";

/** @typedef {import("./sources.js").Source} Source */

const IN_A_STACK = ["width", "height", "grow"];
// A column can't choose these.
const WITHOUT_SOURCE = ["box", "names", "swaps", "dash", "slice", "condition", "repeat"];

/**
 * Says whether a key can do anything for the layer, where that stands.
 * @param {Layer} layer @param {KeyControl} key
 */
function applies(layer, { name, control }) {
  if (control === "box") {
    const isSet = (layer.values[name]?.text ?? "auto") !== "auto";
    return isSet || !layer.flow;
  }
  if (name in layer.values) return true;
  if (name === "for") return layer.kind !== "background";
  return Boolean(layer.flow) || !IN_A_STACK.includes(name);
}

/**
 * Says whether a key is shown without asking for more.
 * @param {Layer} layer @param {KeyControl} key
 */
function isUsual(layer, { name, is_usual }) {
  return is_usual || name in layer.values || IN_A_STACK.includes(name);
}

/**
 * Returns the key that one of the names a layer gives is taken for.
 * @param {KeyControl} key @param {string} name
 */
function keyForName(key, name) {
  let control = "words";
  if (/colou?r/.test(name)) control = "color";
  if (name === "icon") control = "icon";
  return { ...key, label: name, control };
}

/**
 * Returns what decides which controls a value has.
 * @param {any} data @returns {unknown}
 */
function shapeOf(data) {
  if (isGradient(data)) return "gradient";
  if (isByColumn(data)) return [cellsToChoose(data), shapeOf(data.values), shapeOf(data.else ?? "")];
  if (typeof data === "object") return Object.entries(data).map(([name, part]) => [name, shapeOf(part)]);
  if (straightColumn(data)) return "column";
  return isTemplate(data) ? "formula" : "";
}

/**
 * Returns what decides which controls a layer's panel has.
 * @param {Layer} layer
 */
function panelShape(layer) {
  return Object.entries(layer.values).map(([name, { data }]) => {
    if (name === "if") return conditionShape(data);
    if (name === "for") return countIn(data) === null;
    const isProse = (name === "text" || name === "markdown") && typeof data === "string";
    return [name, isProse || shapeOf(data)];
  });
}

export class Inspector {
  element = make("aside", { id: "inspector", ariaLabel: "Properties" });
  /** @type {Control[]} */
  #controls = [];
  #whenPanelChanges = whenChanged();
  #showsMore = false;
  /** The values that the designer has asked to type rather than choose. @type {Set<string>} */
  #formulas = new Set();

  /**
   * Returns the control for a value as it is written: fixed, from a column, or worked out by a formula.
   * @param {Layer} layer @param {KeyControl} key @param {Source} source @returns {Control}
   */
  #input(layer, key, source) {
    const data = source.data();
    const inputFor = (/** @type {Source} */ part) => this.#input(layer, key, part);
    if (key.control === "condition") return conditionInput(source);
    if (key.control === "repeat") return repeatInput(source, layer);
    if (key.control === "names") return this.#names(layer, key, source);
    if (isByColumn(data)) return byColumnInput(source, key, inputFor);
    if (key.control === "prose") return fixedInput(source, key, layer);
    const isTyped = this.#formulas.has(`${layer.id} ${source.name}`);
    if (!isTyped && straightColumn(data)) return straightInput(source, key, inputFor);
    // A colour has a field for text anyway, beside the swatch of what it comes to.
    const isColor = key.control === "color" || key.control === "paint";
    const isFormula = isTyped || (typeof data === "string" && isTemplate(data));
    if (isFormula && !isColor) return textInput(asText(source), { isFormula: true });
    return fixedInput(source, key, layer);
  }

  /** @param {Layer} layer @param {KeyControl} key @param {Source} source */
  #names(layer, key, source) {
    const addName = (/** @type {string} */ name) =>
      editLayer(layer.id, (current) => {
        const path = [...current.path, ...(current.values[key.name]?.path ?? [key.name]), name];
        return { action: "set", path, text: "", is_new: true };
      });
    return namesInput(source, "name", (member, name) => this.#row(layer, keyForName(key, name), member), addName);
  }

  /**
   * Returns the button that says where a value comes from.
   * @param {Layer} layer @param {KeyControl} key @param {Source} source
   */
  #sourceButton(layer, key, source) {
    const formulaName = `${layer.id} ${source.name}`;
    const usual = (/** @type {any} */ old) => fixedValue(old, source.drawn(), key);
    /** @param {string} label @param {(old: any) => any} change @returns {[string, () => unknown]} */
    const entry = (label, change) => [
      label,
      () => {
        this.#formulas.delete(formulaName);
        source.update(change);
        this.render();
      },
    ];
    const type = () => {
      this.#formulas.add(formulaName);
      this.render();
      this.focus(source.name);
    };
    const offer = () => {
      /** @type {import("./overlays.js").MenuEntry[]} */
      const entries = [key.control === "prose" ? "A text for each value of" : "Take it from the column"];
      for (const column of columnNames()) entries.push(entry(column, (old) => fromColumn(column, key, usual(old))));
      entries.push("Or", entry("The same on every card", usual));
      if (source.name !== layer.kind) entries.push(entry("Clear", () => ""));
      if (key.control !== "prose") entries.push(["Type a formula", type]);
      menu(open, entries);
    };
    const open = glyphButton("column-source", `${key.label}: take it from a column`, offer);
    open.name = `${source.name} source`;
    return open;
  }

  /** @param {Layer} layer @param {KeyControl} key @param {Source} source @returns {Control} */
  #row(layer, key, source) {
    const control = this.#input(layer, key, source);
    const data = source.data();
    const isWide = isMapping(data) || control.element.matches(".by-column, .ticks, .fields, :has(.rule, .fields)");
    const classes = ["key", `for-${key.control}`, data === "" ? "" : "set", isWide ? "wide" : ""];
    const more = !WITHOUT_SOURCE.includes(key.control) && this.#sourceButton(layer, key, source);
    control.element.classList.add("value");
    const element = div(classes.join(" "), make("span", { title: key.label }, key.label), control.element, more);
    return joined(element, [control]);
  }

  /**
   * Adds a control to those that are refreshed, and returns its element.
   * @param {Control} control
   */
  #register(control) {
    this.#controls.push(control);
    return control.element;
  }

  /** @param {Layer} layer @param {KeyControl[]} keys */
  #rows(layer, keys) {
    return keys.map((key) => this.#register(this.#row(layer, key, keySource(layer, key.name))));
  }

  /** @param {Layer} layer */
  #layerPanel(layer) {
    const controls = layer.path ? (design.catalogue?.controls[layer.kind] ?? []) : [];
    const keys = controls.filter((key) => applies(layer, key));
    const usual = keys.filter((key) => isUsual(layer, key));
    const sections = [...Map.groupBy(usual, (key) => key.section)].map(([title, members]) => {
      const heading = title !== "" && make("h3", {}, title);
      return make("section", { className: "keys" }, heading, ...this.#rows(layer, members));
    });
    const unusual = keys.filter((key) => !isUsual(layer, key));
    const more = make("details", { open: this.#showsMore, hidden: !unusual.length });
    more.append(make("summary", {}, "More"), ...this.#rows(layer, unusual));
    more.ontoggle = () => {
      this.#showsMore = more.open;
    };
    const title = make("h2", { title: layer.file }, KIND_NAMES[layer.kind] ?? "Layer");
    return [make("header", {}, glyph(layer.kind), title), ...sections, more];
  }

  /** @param {string} name */
  focus(name) {
    const input = /** @type {HTMLElement | null} */ (this.element.querySelector(`[name="${CSS.escape(name)}"]`));
    input?.focus();
  }

  render() {
    const layer = selectedLayer();
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const isInside = this.element.contains(focused);
    const subject = layer ? [layer.id, layer.kind, layer.flow, [...this.#formulas]] : [currentComponent()?.key];
    // Controls aren't replaced under the hands of someone who is typing in one, or sliding one.
    const isInUse = focused.matches("textarea, [type=text], [type=range]:active");
    if (!isInside || !isInUse || this.element.dataset.subject !== String(subject)) {
      const shape = layer ? [layer.file, panelShape(layer), columnNames()] : [];
      this.#whenPanelChanges([subject, shape, Boolean(design.catalogue)], () => {
        this.#controls = [];
        this.element.dataset.subject = String(subject);
        const panel = layer ? this.#layerPanel(layer) : settingsPanel((control) => this.#register(control));
        this.element.replaceChildren(...panel);
        if (isInside && focused.name) this.focus(focused.name);
      });
    }
    for (const control of this.#controls) control.refresh();
  }
}
