// A claim's conditions, such as "type is Ship", as rows of a form and as they are written.
import { expressionFor } from "./columns.js";
import { asList, isMapping } from "./written.js";

/** @typedef {{column: string, sign: string, values: string[]}} Condition */

/** @type {Choices} */
export const SIGNS = [
  ["==", "is"],
  ["!=", "is not"],
  [">", "is above"],
  [">=", "is at least"],
  ["<", "is below"],
  ["<=", "is at most"],
];
const NAME = /^[\p{L}_][\p{L}\d_]*$/u;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d*[1-9])?$/;
const COMPARISON =
  /^(?<column>[\p{L}_][\p{L}\d_]*|fields\[".*?"\])\s*(?<sign>[=!<>]=|[<>]|in |not in )\s*(?<value>.+)$/u;
/** @type {Record<string, string>} */
const SIGNS_OF_LISTS = { "in ": "==", "not in ": "!=" };

/**
 * Says whether a condition takes values from a list, and not a number to compare with.
 * @param {string} sign
 */
export function isEquality(sign) {
  return sign === "==" || sign === "!=";
}

/**
 * Reads one comparison with plain values, or gives null.
 * @param {string} source @returns {Condition | null}
 */
function comparisonIn(source) {
  const { column = "", sign = "", value = "" } = COMPARISON.exec(source.trim())?.groups ?? {};
  try {
    const parsed = JSON.parse(value.replace(/^'([^'"\\]*)'$/, '"$1"'));
    const values = asList(parsed);
    const isPlain = values.length > 0 && values.every((one) => ["string", "number"].includes(typeof one));
    const takesList = sign in SIGNS_OF_LISTS;
    if (!isPlain || Array.isArray(parsed) !== takesList) return null;
    const name = NAME.test(column) ? column : JSON.parse(column.slice("fields[".length, -1));
    return { column: name, sign: SIGNS_OF_LISTS[sign] ?? sign, values: values.map(String) };
  } catch {
    return null;
  }
}

/**
 * Returns the rows for what is written, or null if they can't say it.
 * @param {Written} written @returns {Condition[] | null}
 */
export function conditionsIn(written) {
  if (written === undefined) return [];
  if (isMapping(written)) {
    const rows = Object.entries(written).map(([column, values]) => ({ column, sign: "==", values: asList(values) }));
    return rows.every(({ values }) => values.every((value) => typeof value === "string")) ? rows : null;
  }
  if (typeof written !== "string") return null;
  const rows = written.split(" and ").map(comparisonIn);
  return rows.every((row) => row !== null) ? rows : null;
}

/** @param {Condition} condition */
function comparisonOf({ column, sign, values }) {
  const name = expressionFor(column);
  const literals = values.map((value) => (NUMBER.test(value) ? value : JSON.stringify(value)));
  if (literals.length === 1) return `${name} ${sign} ${literals[0]}`;
  return `${name} ${sign === "==" ? "in" : "not in"} [${literals.join(", ")}]`;
}

/**
 * Returns the rows as a mapping if they fit one and may be one, and else as an expression.
 * @param {Condition[]} conditions @param {boolean} mayBeMapping @returns {Written}
 */
export function writtenOf(conditions, mayBeMapping) {
  if (!conditions.length) return undefined;
  const columns = new Set(conditions.map(({ column }) => column));
  const fitsMapping = columns.size === conditions.length && conditions.every(({ sign }) => sign === "==");
  if (!mayBeMapping || !fitsMapping) return conditions.map(comparisonOf).join(" and ");
  return Object.fromEntries(conditions.map(({ column, values }) => [column, values.length > 1 ? values : values[0]]));
}
