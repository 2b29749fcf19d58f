// The columns that a rule may read, and how a layout names one.
import { componentKey, design } from "./design.js";

const NAME = String.raw`[\p{L}_][\p{L}\d_]*`;
const KEYWORDS = /^(not|if|in|is|or|and|else|true|false|none|self)$/i;
export const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'[^'\\]*'`;
export const COLUMN = String.raw`fields\[(?:${QUOTED})\]|${NAME}`;

/** @returns {Record<string, ColumnValues>} */
export function columns() {
  return design.catalogue?.columns[componentKey()] ?? {};
}

/** Lists the designer's own columns first. */
export function columnNames() {
  const isBuiltIn = (/** @type {string} */ name) => Number(name === "id" || name === "count");
  return Object.keys(columns()).sort((a, b) => isBuiltIn(a) - isBuiltIn(b));
}

/**
 * Returns the values that a column has, without the empty one.
 * @param {string} name
 */
export function valuesIn(name) {
  return (columns()[name]?.values ?? []).filter((value) => value !== "");
}

/**
 * Says whether all of a column's cells are of a kind, such as colours.
 * @param {string} name @param {string} kind
 */
export function columnHolds(name, kind) {
  return columns()[name]?.holds.includes(kind) ?? false;
}

/**
 * Returns the expression that reads a column.
 * @param {string} name
 */
export function expressionFor(name) {
  const isPlain = new RegExp(`^${NAME}$`, "u").test(name) && !KEYWORDS.test(name);
  return isPlain ? name : `fields[${JSON.stringify(name)}]`;
}

/**
 * Returns the column that an expression names, or "" if the table has no such.
 * @param {string} expression
 */
export function columnIn(expression) {
  const name = expression.startsWith("fields[") ? unquoted(expression.slice("fields[".length, -1)) : expression;
  return name !== null && Object.hasOwn(columns(), name) ? name : "";
}

/**
 * Reads words in quotes, or a number. Returns null for an escape that JSON lacks.
 * @param {string} literal @returns {string | null}
 */
export function unquoted(literal) {
  if (literal.startsWith("'")) return literal.slice(1, -1);
  try {
    return literal.startsWith('"') ? JSON.parse(literal) : literal;
  } catch {
    return null;
  }
}
