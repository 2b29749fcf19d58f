// The controls that claims and odds have: several choices at once, conditions, and a number for each kind.

import { div, make, setOptions, setText } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { conditionsIn, isEquality, SIGNS, writtenOf } from "./claim-conditions.js";
import { bindingOf, CONTROLS, choicesOf, formRow, reshaping } from "./form.js";
import { joined, textInput } from "./inputs.js";
import { popover } from "./overlays.js";
import { asChoices, asList, inline, leavesOf } from "./written.js";

/** @typedef {import("./form.js").ControlMaker} ControlMaker */
/** @typedef {import("./claim-conditions.js").Condition} Condition */

/**
 * A button that names what is chosen, and opens a list. A click on a name takes it alone, and a tick adds it.
 * @param {{name: string, read: () => string[], write: (values: string[]) => unknown}} bound
 * @param {() => Choices} choices
 * @param {string} [unset] Without it, one is needed.
 * @returns {Control}
 */
function picksInput(bound, choices, unset) {
  const words = make("span");
  const element = make("button", { type: "button", className: "picks", name: bound.name }, words);
  const offered = () => {
    const known = new Map(choices());
    return [...known, ...asChoices(bound.read().filter((value) => !known.has(value)))];
  };
  /** @param {[string, string]} choice */
  const line = ([value, label]) => {
    const tick = make("input", { type: "checkbox", checked: bound.read().includes(value), ariaLabel: `Also ${label}` });
    tick.onchange = () => {
      const others = bound.read().filter((other) => other !== value);
      if (!others.length && unset === undefined) tick.checked = true;
      bound.write(tick.checked ? [...others, value] : others);
    };
    const takeAlone = button(label || "(empty)", () => bound.write([value]), "quiet");
    return div("pick", tick, takeAlone);
  };
  element.onclick = () => {
    const none = unset !== undefined && button(unset, () => bound.write([]), "quiet");
    popover(element, div("menu", none, ...offered().map(line)));
  };
  const refresh = () => {
    const labels = new Map(offered());
    const chosen = bound.read().map((value) => labels.get(value) || "(empty)");
    setText(words, chosen.join(", ") || (unset ?? "Choose…"));
    words.className = chosen.length ? "" : "unset";
  };
  return { element, refresh };
}

/** @type {ControlMaker} */
function picksControl(source, field) {
  const bound = {
    name: field.path.join(" "),
    read: () => asList(source.read(field.path)).map(inline),
    write: (/** @type {string[]} */ values) => source.write(field.path, values.length > 1 ? values : values[0]),
  };
  return picksInput(bound, () => choicesOf(source, field), field.unset);
}

/** @param {string} name @param {Choices} choices @param {string} chosen @param {(value: string) => unknown} choose */
function selectOf(name, choices, chosen, choose) {
  const select = make("select", { name, ariaLabel: name, onchange: () => choose(select.value) });
  const isKnown = choices.some(([value]) => value === chosen);
  return setOptions(select, isKnown ? choices : [...choices, chosen], chosen);
}

/** Rows such as "type is Ship". A `formula` is always written as an expression, and `values` never. */
class ConditionRows {
  #source;
  #field;
  #name;

  /** @param {FormSource} source @param {FormField} field */
  constructor(source, field) {
    this.#source = source;
    this.#field = field;
    this.#name = field.path.join(" ");
  }

  /** Returns null if rows can't say what is written. */
  #read() {
    return conditionsIn(this.#source.read(this.#field.path));
  }

  /** @param {Condition[]} conditions */
  #write(conditions) {
    return this.#source.write(this.#field.path, writtenOf(conditions, this.#field.control !== "formula"));
  }

  /** @param {string} column */
  #valuesOf(column) {
    return this.#source.valuesOf?.(column) ?? [];
  }

  /** @param {string} column @returns {Condition} */
  #newCondition(column) {
    return { column, sign: "==", values: [this.#valuesOf(column)[0] ?? ""] };
  }

  /** Returns the columns that no row has yet. */
  #freeColumns() {
    const taken = (this.#read() ?? []).map(({ column }) => column);
    return this.#source.choices("columns").filter(([name]) => !taken.includes(name));
  }

  /**
   * Returns a list of the column's values to pick from, or a field for a number to compare with.
   * @param {Condition} condition @param {() => string[]} read @param {(values: string[]) => unknown} write
   */
  #valueInput({ column, sign }, read, write) {
    const name = `${this.#name} value`;
    if (isEquality(sign)) return picksInput({ name, read, write }, () => asChoices(this.#valuesOf(column)));
    return textInput({ name, read: () => read().join(), write: (text) => write([text.trim()]) }, { step: 1 });
  }

  /** @param {Condition} condition @param {number} index @returns {Control} */
  #row(condition, index) {
    const { column, sign } = condition;
    const now = () => this.#read()?.[index] ?? this.#newCondition(column);
    const change = (/** @type {Partial<Condition>} */ part) =>
      this.#write(this.#read()?.with(index, { ...now(), ...part }) ?? []);
    const changeColumn = (/** @type {string} */ chosen) => change(this.#newCondition(chosen));
    const changeSign = (/** @type {string} */ chosen) =>
      change({ sign: chosen, values: isEquality(chosen) ? now().values : now().values.slice(0, 1) });
    const changeValues = (/** @type {string[]} */ values) => change({ values });
    const removeRow = () => this.#write(this.#read()?.toSpliced(index, 1) ?? []);

    const isMappingOnly = this.#field.control === "values";
    const columns = isMappingOnly ? this.#freeColumns() : this.#source.choices("columns");
    const columnSelect = selectOf(`${this.#name} column`, columns, column, changeColumn);
    const signSelect = isMappingOnly ? "is" : selectOf(`${this.#name} sign`, SIGNS, sign, changeSign);
    const value = this.#valueInput(condition, () => now().values, changeValues);
    const remove = glyphButton("close", "Remove the condition", removeRow);
    return joined(div("condition-row", columnSelect, signSelect, value.element, remove), [value]);
  }

  /** @param {string} column */
  #addButton(column) {
    const addRow = () => this.#write([...(this.#read() ?? []), this.#newCondition(column)]);
    const add = button(String(this.#field.button), addRow, "quiet add", "plus");
    add.name = `add ${this.#name}`;
    return add;
  }

  parts() {
    const conditions = this.#read();
    if (!conditions) return [textInput(bindingOf(this.#source, { ...this.#field, unset: "" }), { waits: true })];
    const rows = conditions.map((condition, index) => this.#row(condition, index));
    const [column] = this.#freeColumns()[0] ?? [];
    return column === undefined ? rows : [...rows, this.#addButton(column)];
  }

  /** Returns what decides which parts there are. */
  shape() {
    return [this.#read()?.map(({ column, sign }) => [column, sign]), this.#source.choices("columns")];
  }
}

/** @type {ControlMaker} */
function conditionsControl(source, field) {
  const rows = new ConditionRows(source, field);
  return reshaping(
    "stacked",
    () => rows.shape(),
    () => rows.parts(),
  );
}

/** @param {FormSource} source @param {FormField} field @param {string[]} steps */
function amountInput(source, field, steps) {
  const bound = bindingOf(source, { path: [...field.path, ...steps], control: "text" });
  return textInput(bound, { placeholder: field.unset, step: 1 });
}

/** One number, or one for each kind. @type {ControlMaker} */
function amountsControl(source, field) {
  const leaves = () => leavesOf(source.read(field.path));
  const line = (/** @type {string[]} */ steps) => {
    const input = amountInput(source, field, steps);
    return steps.length ? joined(formRow(steps.join(" ") || "(empty)", input.element), [input]) : input;
  };
  return reshaping("stacked amounts", leaves, () => leaves().map(line));
}

/** A number for each of some columns. @type {ControlMaker} */
function measuresControl(source, field) {
  const columns = () => Object.keys(source.read(field.path) ?? {});
  const line = (/** @type {string} */ column) => {
    const choose = (/** @type {string} */ chosen) => {
      const pairs = Object.entries(source.read(field.path));
      const renamed = pairs.map(([key, amount]) => [key === column ? chosen : key, amount]);
      source.write(field.path, Object.fromEntries(renamed));
    };
    const select = selectOf(`${field.path} column`, source.choices("columns"), column, choose);
    const input = amountInput(source, field, [column]);
    return joined(div("condition-row", select, "is", input.element), [input]);
  };
  return reshaping(
    "stacked",
    () => [columns(), source.choices("columns")],
    () => columns().map(line),
  );
}

Object.assign(CONTROLS, {
  picks: picksControl,
  conditions: conditionsControl,
  formula: conditionsControl,
  values: conditionsControl,
  amounts: amountsControl,
  measures: measuresControl,
});
