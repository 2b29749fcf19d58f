// A value that comes from a column: straight from its cells, or chosen for each of its values.

import {
  COLUMN,
  columnHolds,
  columnIn,
  columnNames,
  columns,
  expressionFor,
  QUOTED,
  unquoted,
  valuesIn,
} from "./columns.js";
import { design, isTemplate } from "./design.js";
import { choiceInput, joinedIn } from "./inputs.js";
import { labelledPart } from "./part-inputs.js";
import { asText, derived, memberOf, neverEmpty } from "./sources.js";
import { isMapping } from "./written.js";

/** @typedef {import("./sources.js").Source} Source */

const STRAIGHT = new RegExp(String.raw`^\{\{ ?(${COLUMN})(?: or (${QUOTED}))? ?\}\}$`, "u");
const COLORS = ["#467573", "#c9341f", "#2f5584", "#d9992b", "#6d4577", "#5d7f3a", "#8a5a3c", "#5f6b76"];
const ICONS = ["star", "heart", "flame", "drop", "shield", "sword", "crown", "coin", "key", "anchor"];
// What a column must hold for a control to take its cells as they are.
/** @type {Record<string, string>} */
const KIND_TAKEN = {
  color: "color",
  paint: "color",
  icon: "icon",
  picture: "picture",
  number: "number",
  length: "number",
};
/** What a value starts as, by its key or else by its control. @type {Record<string, string>} */
const BLANKS = {
  color: "black",
  paint: "black",
  icon: "star",
  flag: "false",
  font: "sans",
  number: "1",
  length: "5",
  corners: "0",
  edges: "0",
  size: "10",
  min_size: "6",
  leading: "1.2",
  tracking: "0",
  weight: "400",
  icon_size: "100%",
  case: "none",
  paragraph_gap: "1",
};

/**
 * Says whether a value is a choice by a column's values.
 * @param {any} data
 */
export function isByColumn(data) {
  return isMapping(data) && "by" in data && isMapping(data.values);
}

/**
 * Reads `{{ column }}`, which may name a value for empty cells.
 * @param {any} data
 */
export function straightColumn(data) {
  const match = typeof data === "string" ? STRAIGHT.exec(data) : null;
  const column = columnIn(match?.[1] ?? "");
  const fallback = unquoted(match?.[2] ?? "");
  return column && fallback !== null ? { column, fallback } : null;
}

/** @param {string} column @param {string} fallback */
function straightText(column, fallback) {
  return fallback ? `{{ ${expressionFor(column)} or ${JSON.stringify(fallback)} }}` : `{{ ${expressionFor(column)} }}`;
}

/**
 * Returns the one value that a key has, or falls back on, or shows now.
 * @param {any} data @param {string} drawn @param {KeyControl} key @returns {any}
 */
export function fixedValue(data, drawn, key) {
  if (isByColumn(data)) return fixedValue(data.else ?? Object.values(data.values)[0] ?? "", drawn, key);
  if (data !== "" && (!isTemplate(String(data)) || key.control === "prose")) return data;
  const candidates = [straightColumn(data)?.fallback, drawn, key.default, BLANKS[key.name], BLANKS[key.control]];
  return candidates.find(Boolean) ?? "";
}

/**
 * Returns a colour unlike those before it. Past the palette, each turns the colour wheel by the golden angle.
 * @param {number} index
 */
function distinctColor(index) {
  const hue = (index * 137.5 * Math.PI) / 180;
  const channel = (/** @type {number} */ third) => Math.round(120 + 70 * Math.cos(hue - (third * 2 * Math.PI) / 3));
  return COLORS[index] ?? `#${[0, 1, 2].map((third) => channel(third).toString(16)).join("")}`;
}

/**
 * Returns the value that a cell starts with: its namesake, if there is one.
 * @param {string} cell @param {number} index @param {KeyControl} key @param {any} usual
 */
function firstChoice(cell, index, key, usual) {
  const { colors = {}, icons = [], pictures = [] } = design.catalogue ?? {};
  const name = cell.toLowerCase().replaceAll(" ", "-");
  const kind = KIND_TAKEN[key.control];
  if (kind === "color") return Object.hasOwn(colors, name) ? name : distinctColor(index);
  if (kind === "icon") return icons.includes(name) ? name : ICONS[index % ICONS.length];
  if (kind === "picture") return pictures.find((file) => `/${file}`.toLowerCase().includes(`/${name}.`)) ?? usual;
  return usual;
}

/**
 * Returns a key's value as a column gives it. Every cell, now or later, then has something that can be drawn.
 * @param {string} column @param {KeyControl} key @param {any} usual
 */
export function fromColumn(column, key, usual) {
  const kind = KIND_TAKEN[key.control] ?? "";
  const isUnused = kind !== "" && !valuesIn(column).length;
  if (columnHolds(column, kind) || isUnused || key.control === "words") {
    // `or` would take a 0 for an empty cell.
    if (kind === "number") return { by: column, values: { "": usual }, else: straightText(column, "") };
    return straightText(column, kind === "color" && typeof usual === "string" ? usual : "");
  }
  const choices = valuesIn(column).map((cell, index) => [cell, firstChoice(cell, index, key, usual)]);
  return { by: column, values: Object.fromEntries(choices), else: usual };
}

/** @param {Source} source @param {KeyControl} key @param {(data: any) => string} columnOf */
function columnChoice(source, key, columnOf) {
  const column = derived(source, `${source.name} column`, columnOf, (old, name) =>
    fromColumn(name, key, fixedValue(old, source.drawn(), key)),
  );
  return labelledPart("Column", choiceInput(asText(column), columnNames, ""));
}

/**
 * The control for a value that is a column's cell as it is.
 * @param {Source} source @param {KeyControl} key @param {(part: Source) => Control} inputFor @returns {Control}
 */
export function straightInput(source, key, inputFor) {
  const controls = [columnChoice(source, key, (data) => straightColumn(data)?.column ?? "")];
  const fallback = derived(
    source,
    `${source.name} if empty`,
    (data) => straightColumn(data)?.fallback ?? "",
    (old, value) => withFallback(straightColumn(old)?.column ?? "", value),
  );
  if (["color", "icon"].includes(KIND_TAKEN[key.control] ?? ""))
    controls.push(labelledPart("If empty", inputFor(fallback)));
  return joinedIn("by-column", controls);
}

/** @param {string} column @param {any} value */
function withFallback(column, value) {
  if (typeof value === "string") return straightText(column, value);
  return { by: column, values: { "": value }, else: straightText(column, "") };
}

/**
 * Returns the values that a choice has a row for: those that it lists, and those of the column that nothing gives a
 * value.
 * @param {any} data
 */
export function cellsToChoose(data) {
  const listed = Object.keys(data.values);
  // A choice that only tells empty cells from the others needs no more rows.
  const listsOnlyEmpty = listed.length === 1 && listed[0] === "";
  if (listsOnlyEmpty && "else" in data) return listed;
  const known = "else" in data ? valuesIn(data.by) : (columns()[data.by]?.values ?? []);
  return [...new Set([...known, ...listed])];
}

/**
 * Returns the value that a choice gives to a cell.
 * @param {any} data @param {string} cell
 */
function choiceFor(data, cell) {
  if (Object.hasOwn(data.values ?? {}, cell)) return data.values[cell];
  return data.else ?? "";
}

/**
 * The control with a row for each of a column's values.
 * @param {Source} source @param {KeyControl} key @param {(part: Source) => Control} inputFor @returns {Control}
 */
export function byColumnInput(source, key, inputFor) {
  const values = memberOf(source, "values", "for");
  // Only a text or a picture may be nothing. For the others, clearing a row leaves it to "Any other".
  const mayBeEmpty = ["prose", "picture", "icon"].includes(key.control);
  const rowFor = (/** @type {string} */ cell) => {
    const member = memberOf(values, cell, cell || "empty");
    const take = (/** @type {any} */ data) => choiceFor(data, cell);
    const put = (/** @type {any} */ old, /** @type {any} */ value) => {
      const chosen = { ...old.values, [cell]: value };
      if (value === "" && !mayBeEmpty) delete chosen[cell];
      return { ...old, values: chosen };
    };
    const choice = { ...derived(source, member.name, take, put), upload: member.upload };
    return labelledPart(cell || "If empty", inputFor(choice));
  };
  const otherwise = memberOf(source, "else", "otherwise");
  const controls = [
    columnChoice(source, key, (data) => data.by ?? ""),
    ...cellsToChoose(source.data()).map(rowFor),
    labelledPart("Any other", inputFor(mayBeEmpty ? otherwise : neverEmpty(otherwise, fixedValue("", "", key)))),
  ];
  return joinedIn("by-column", controls);
}
