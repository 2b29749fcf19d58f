// The forms for "Show when" and "Repeat".

import { div, make } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { viewState } from "../store.js";
import { COLUMN, columnHolds, columnIn, columnNames, columns, expressionFor, valuesIn } from "./columns.js";
import { conditionText, ownCondition, readCondition, TESTS, withOwnCondition } from "./conditions.js";
import { currentComponent } from "./design.js";
import { choiceInput, joined, joinedIn, textInput } from "./inputs.js";
import { editLayer } from "./layer-edits.js";
import { asText, derived, memberOf } from "./sources.js";
import { asChoices } from "./written.js";

/** @typedef {import("./sources.js").Source} Source */
/** @typedef {import("./conditions.js").Rule} Rule */

const TEST_ORDER = ["is", "not", "among", "more", "less", "filled", "empty", "contains", "yes", "no"];
const FIXED_REPEATS = ["2", "3", "4", "5", "6", "7", "8", "9", "10"];
const COUNTED_LOOP = new RegExp(String.raw`^n in range\((\d+|${COLUMN})(?: ?\| ?int)?\)$`, "u");

/**
 * Returns what decides which controls a condition's form has.
 * @param {any} written
 */
export function conditionShape(written) {
  const condition = typeof written === "string" ? readCondition(ownCondition(written)) : null;
  return condition?.rules.map(({ column, test }) => [column, test, valuesIn(column)]) ?? "formula";
}

/** @param {Source} source @returns {Control} */
export function conditionInput(source) {
  if (typeof source.data() !== "string") return textInput(asText(source), { waits: true });
  const own = derived(source, "if", ownCondition, withOwnCondition);
  const shown = readCondition(own.data());
  if (!shown) return formulaCondition(own);

  const read = (/** @type {string} */ text) => readCondition(text) ?? shown;
  // Another program may have written what the form can't hold, since the form was drawn.
  const condition = derived(own, "", read, (old, changed) => (readCondition(old) ? conditionText(changed) : old));
  const rules = memberOf(condition, "rules", "rule");
  const controls = shown.rules.flatMap((rule, index) => {
    const form = ruleInput(rules, rule, index);
    return index ? [joinerInput(condition), form] : [form];
  });
  const addRule = () => rules.update((old) => [...old, ruleFor(likeliestColumn(), "is", [])]);
  const add = button(shown.rules.length ? "Another rule" : "Only on some cards", addRule, "quiet", "plus");
  add.name = "add rule";
  add.disabled = !columnNames().length;
  return joined(div("rules", ...controls.map((control) => control.element), add), controls);
}

/** @param {Source} own */
function formulaCondition(own) {
  const text = textInput(asText(own), { waits: true, isFormula: true });
  const clear = glyphButton("close", "Show it on every card", () => own.update(() => ""));
  return joined(div("pair", text.element, clear), [text]);
}

/** Returns the column that sorts the cards into the fewest kinds. */
function likeliestColumn() {
  const names = columnNames().filter((name) => name !== "id" && name !== "count");
  const kinds = names.filter((name) => valuesIn(name).length > 1 && !columnHolds(name, "number"));
  const spread = (/** @type {string} */ name) => valuesIn(name).join().length;
  return kinds.sort((a, b) => spread(a) - spread(b))[0] ?? names[0] ?? "id";
}

/**
 * Makes a whole rule, with those of the values that suit it, or else the shown card's.
 * @param {string} column @param {string} test @param {string[]} values @returns {Rule}
 */
function ruleFor(column, test, values) {
  const known = valuesIn(column);
  const kept = values.filter((value) => known.includes(value));
  const shownCell = currentComponent()?.rows[viewState.row]?.[currentComponent()?.fields.indexOf(column) ?? 0];
  const first = known.find((value) => value === shownCell) ?? known[0] ?? "";
  return { column, test, values: kept.length ? kept : [first] };
}

/** @param {Source} condition */
function joinerInput(condition) {
  const select = choiceInput(asText(memberOf(condition, "joiner", "joiner")), () => ["and", "or"], "");
  select.element.classList.add("joiner");
  return select;
}

/** @param {Source} rules @param {Rule} shown @param {number} index @returns {Control} */
function ruleInput(rules, shown, index) {
  const rule = memberOf(rules, index, String(index + 1));
  const column = derived(
    rule,
    `${rule.name} column`,
    (data) => data.column ?? "",
    (old, name) => ruleFor(name, old.test, []),
  );
  const test = derived(
    rule,
    `${rule.name} test`,
    (data) => data.test ?? "",
    (old, name) => ruleFor(old.column, name, old.values),
  );
  const tests = TEST_ORDER.map((name) => /** @type {[string, string]} */ ([name, TESTS[name]?.label]));
  const columnChoice = choiceInput(asText(column), columnNames, "");
  const testChoice = choiceInput(asText(test), () => tests, "");
  const values = valuesInput(memberOf(rule, "values", "value"), shown);
  const remove = glyphButton("close", "Remove this rule", () => rules.update((old) => old.toSpliced(index, 1)));
  const element = div("rule", columnChoice.element, testChoice.element, remove, values?.element);
  return joined(element, values ? [columnChoice, testChoice, values] : [columnChoice, testChoice]);
}

/** @param {Source} values @param {Rule} rule @returns {Control | null} */
function valuesInput(values, { column, test }) {
  const only = asText(memberOf(values, 0, "", []));
  const isListed = test === "is" || test === "not" || (test === "contains" && columns()[column]?.has_lists);
  if (isListed) return choiceInput(only, () => valuesIn(column), "");
  if (test === "among") return ticksInput(values, asChoices(valuesIn(column)));
  if (["more", "less", "contains"].includes(test)) return textInput(only, { step: 1 });
  return null;
}

/**
 * Edits a list with a tick box for each choice. Members that are not among them stay.
 * @param {Source} source @param {[value: string, label: string][]} choices @returns {Control}
 */
export function ticksInput(source, choices) {
  const ticks = choices.map(([value, label]) => {
    const tick = make("input", { type: "checkbox", name: `${source.name} ${value}` });
    tick.onchange = () => {
      const added = tick.checked ? [value] : [];
      source.update((old) => [...[...old].filter((member) => member !== value), ...added]);
    };
    const refresh = () => {
      tick.checked = source.data().includes(value);
    };
    return { element: make("label", {}, tick, label), refresh };
  });
  return joinedIn("ticks", ticks);
}

/**
 * Returns the number or the column that a `for` counts up to, or null if it does something else.
 * @param {any} written
 */
export function countIn(written) {
  if (written === "") return "";
  const counted = COUNTED_LOOP.exec(String(written))?.[1] ?? "";
  return /^\d+$/.test(counted) || columnIn(counted) ? counted : null;
}

/**
 * Puts a free layer in a stack of its own, or its repeats would lie on each other.
 * @param {Layer} layer @param {string} loop @param {Box} measured
 */
function repeatInStack({ id, kind }, loop, measured) {
  const after = () => {
    viewState.layer = `${id}/0`;
  };
  const ask = (/** @type {Layer} */ current) => ({
    action: "repeat_layer",
    kind,
    loop,
    measured: current.places[0]?.box ?? measured,
  });
  return editLayer(id, ask, { after });
}

/** @param {Source} source @param {Layer} layer @returns {Control} */
export function repeatInput(source, layer) {
  if (countIn(source.data()) === null) return textInput(asText(source), { waits: true, isFormula: true });
  const choices = () => {
    const counts = columnNames().filter((name) => columnHolds(name, "number"));
    const byColumn = counts.map((name) => [expressionFor(name), `“${name}” times`]);
    return /** @type {[string, string][]} */ ([
      ...byColumn,
      ...FIXED_REPEATS.map((count) => [count, `${count} times`]),
    ]);
  };
  const write = (/** @type {string} */ count) => {
    if (!count) return source.update(() => "");
    // With `int`, an empty cell counts as 0.
    const loop = /^\d+$/.test(count) ? `n in range(${count})` : `n in range(${count} | int)`;
    const measured = layer.places[0]?.box;
    if (layer.flow || !measured || source.data()) return source.update(() => loop);
    return repeatInStack(layer, loop, measured);
  };
  return choiceInput({ name: "for", read: () => countIn(source.data()) ?? "", write }, choices, "Once");
}
