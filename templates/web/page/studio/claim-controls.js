// The controls that claims and odds have: several choices at once, conditions, and a number for each kind.
import { box, make, offer, say } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { conditionsIn, isEquality, SIGNS, writtenOf } from "./claim-conditions.js";
import { bindingOf, CONTROLS, choicesOf, formRow, joined, reshaping } from "./form.js";
import { asChoices, asList, inline, isMapping } from "./game-file.js";
import { textInput } from "./inputs.js";
import { popover } from "./overlays.js";

/** @typedef {import("./form.js").ControlMaker} ControlMaker */
/** @typedef {import("./inputs.js").Control} Control */
/** @typedef {import("./claim-conditions.js").Condition} Condition */

/**
 * A button that names what is chosen, and opens a list. A click on a name takes it alone, and a tick adds it.
 * @param {{name: string, read: () => string[], write: (values: string[]) => unknown}} bound
 * @param {() => Choices} choices @param {string} [unset] Without it, one is needed. @returns {Control}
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
    return box(
      "pick",
      tick,
      button(label || "(empty)", () => bound.write([value]), "quiet"),
    );
  };
  element.onclick = () => {
    const none = unset !== undefined && button(unset, () => bound.write([]), "quiet");
    popover(element, box("menu", none, ...offered().map(line)));
  };
  const refresh = () => {
    const labels = new Map(offered());
    const chosen = bound.read().map((value) => labels.get(value) || "(empty)");
    say(words, chosen.join(", ") || (unset ?? "Choose…"));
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
  return offer(select, isKnown ? choices : [...choices, chosen], chosen);
}

/** Rows such as "type is Ship". A `formula` is always written as an expression, and `values` never. @type {ControlMaker} */
function conditionsControl(source, field) {
  const name = field.path.join(" ");
  const rows = () => conditionsIn(source.read(field.path));
  const write = (/** @type {Condition[]} */ conditions) =>
    source.write(field.path, writtenOf(conditions, field.control !== "formula"));
  const valuesOf = (/** @type {string} */ column) => source.valuesOf?.(column) ?? [];
  const startOf = (/** @type {string} */ column) => ({ column, sign: "==", values: [valuesOf(column)[0] ?? ""] });
  const freeColumns = () =>
    source.choices("columns").filter(([name]) => !rows()?.some(({ column }) => column === name));

  /** @param {Condition} condition @param {number} index @returns {Control} */
  function line({ column, sign }, index) {
    const now = () => rows()?.[index] ?? startOf(column);
    const change = (/** @type {Partial<Condition>} */ part) => write(rows()?.with(index, { ...now(), ...part }) ?? []);
    const columns = field.control === "values" ? freeColumns() : source.choices("columns");
    const columnSelect = selectOf(`${name} column`, columns, column, (chosen) => change(startOf(chosen)));
    const changeSign = (/** @type {string} */ chosen) =>
      change({ sign: chosen, values: isEquality(chosen) ? now().values : now().values.slice(0, 1) });
    const signs = field.control === "values" ? "is" : selectOf(`${name} sign`, SIGNS, sign, changeSign);
    const picked = {
      name: `${name} value`,
      read: () => now().values,
      write: (/** @type {string[]} */ values) => change({ values }),
    };
    const typed = {
      name: picked.name,
      read: () => now().values.join(),
      write: (/** @type {string} */ text) => change({ values: [text.trim()] }),
    };
    const value = isEquality(sign)
      ? picksInput(picked, () => asChoices(valuesOf(column)))
      : textInput(typed, { step: 1 });
    const remove = glyphButton("close", "Remove the condition", () => write(rows()?.toSpliced(index, 1) ?? []));
    return joined(box("condition-row", columnSelect, signs, value.element, remove), [value]);
  }

  function parts() {
    const conditions = rows();
    if (!conditions) return [textInput(bindingOf(source, { ...field, unset: "" }), { waits: true })];
    const [column] = freeColumns()[0] ?? [];
    if (column === undefined) return conditions.map(line);
    const add = button(String(field.button), () => write([...(rows() ?? []), startOf(column)]), "quiet add", "plus");
    add.name = `add ${name}`;
    return [...conditions.map(line), add];
  }
  const shape = () => [rows()?.map(({ column, sign }) => [column, sign]), source.choices("columns")];
  return reshaping("stacked", shape, parts);
}

/** Returns the path of each plain value in a value, however it is nested. @param {Written} value @returns {string[][]} */
export function leavesOf(value) {
  if (!isMapping(value)) return [[]];
  return Object.entries(value).flatMap(([key, member]) => leavesOf(member).map((path) => [key, ...path]));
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
      source.write(
        field.path,
        Object.fromEntries(pairs.map(([key, amount]) => [key === column ? chosen : key, amount])),
      );
    };
    const select = selectOf(`${field.path} column`, source.choices("columns"), column, choose);
    const input = amountInput(source, field, [column]);
    return joined(box("condition-row", select, "is", input.element), [input]);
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
