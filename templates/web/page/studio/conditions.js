// A layer's `if` as the rules of a form, and back. A condition that the form can't hold exactly is not read at all.
import { COLUMN, columnIn, columns, expressionFor, QUOTED, unquoted } from "./columns.js";

/** @typedef {{column: string, test: string, values: string[]}} Rule */
/** @typedef {{joiner: string, rules: Rule[]}} Condition */

const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
const VALUE = `${QUOTED}|${NUMBER}`;
const CELL = `(?<column>${COLUMN})`;
const AS_NUMBER = String.raw`${CELL}(?: ?\| ?float)?`;
const HIDDEN = /^false(?: and \((.*)\))?$/s;

/**
 * A number in a cell equals its own text, so only a plain whole one goes without quotes.
 * @param {string} value
 */
function literal(value) {
  return /^(0|[1-9]\d{0,8})$/.test(value) ? value : JSON.stringify(value);
}

/**
 * The first test whose pattern fits is the one that is read.
 * @type {Record<string, {label: string, pattern: string, write: (cell: string, rule: Rule) => string}>}
 */
export const TESTS = {
  filled: { label: "is filled in", pattern: `${CELL} ?!= ?(?:""|'')`, write: (cell) => `${cell} != ""` },
  empty: { label: "is empty", pattern: `${CELL} ?== ?(?:""|'')`, write: (cell) => `${cell} == ""` },
  is: {
    label: "is",
    pattern: `${CELL} ?== ?(?<values>${VALUE})`,
    write: (cell, { values }) => `${cell} == ${literal(values[0] ?? "")}`,
  },
  not: {
    label: "is not",
    pattern: `${CELL} ?!= ?(?<values>${VALUE})`,
    write: (cell, { values }) => `${cell} != ${literal(values[0] ?? "")}`,
  },
  among: {
    label: "is one of",
    pattern: String.raw`${CELL} in \[(?<values>(?:(?:${VALUE})(?:, ?)?)*)\]`,
    write: (cell, { values }) => `${cell} in [${values.map(literal).join(", ")}]`,
  },
  // With `float`, an empty cell counts as 0 and is no error.
  more: {
    label: "is more than",
    pattern: `${AS_NUMBER} ?> ?(?<values>${NUMBER})`,
    write: (cell, { values }) => `${cell} | float > ${numberIn(values)}`,
  },
  less: {
    label: "is less than",
    pattern: `${AS_NUMBER} ?< ?(?<values>${NUMBER})`,
    write: (cell, { values }) => `${cell} | float < ${numberIn(values)}`,
  },
  contains: {
    label: "contains",
    pattern: String.raw`(?<values>${QUOTED}) in ${CELL}(?: ?\| ?string)?`,
    write: (cell, { column, values }) =>
      `${JSON.stringify(values[0] ?? "")} in ${cell}${columns()[column]?.has_lists ? "" : " | string"}`,
  },
  no: { label: "is empty or no", pattern: `not ${CELL}`, write: (cell) => `not ${cell}` },
  yes: { label: "is filled in or yes", pattern: CELL, write: (cell) => cell },
};

/** @param {string[]} values */
function numberIn([typed = ""]) {
  const number = typed.trim().replace(",", ".");
  return new RegExp(`^${NUMBER}$`).test(number) ? number : "0";
}

/**
 * Reads the rule at the start of a text, with the word that joins it to the next.
 * @param {string} text
 */
function firstRule(text) {
  for (const [test, { pattern }] of Object.entries(TESTS)) {
    const match = new RegExp(`^(?:${pattern})(?:$| (?<joiner>and|or) (?=.))`, "u").exec(text);
    const column = columnIn(match?.groups?.column ?? "");
    if (!match || !column) continue;
    const literals = match.groups?.values?.match(new RegExp(VALUE, "g")) ?? [];
    const values = literals.map(unquoted).filter((value) => value !== null);
    if (values.length < literals.length) return null;
    return { rule: { column, test, values }, joiner: match.groups?.joiner, rest: text.slice(match[0].length) };
  }
  return null;
}

/** @param {string} text @returns {Condition | null} */
export function readCondition(text) {
  const rules = [];
  const joiners = new Set();
  let rest = text.trim();
  while (rest) {
    const first = firstRule(rest);
    if (!first) return null;
    rules.push(first.rule);
    if (first.joiner) joiners.add(first.joiner);
    rest = first.rest;
  }
  return joiners.size > 1 ? null : { joiner: [...joiners][0] ?? "and", rules };
}

/** @param {Condition} condition */
export function conditionText({ joiner, rules }) {
  return rules.map((rule) => TESTS[rule.test]?.write(expressionFor(rule.column), rule)).join(` ${joiner} `);
}

/** @param {string} written */
function unbraced(written) {
  return /^\s*\{\{((?:(?!\}\}).)*)\}\}\s*$/s.exec(written)?.[1]?.trim() ?? written;
}

/**
 * Returns the condition that a layer has of its own, whether or not it is hidden.
 * @param {string} written
 */
export function ownCondition(written) {
  const hidden = HIDDEN.exec(unbraced(written));
  return hidden ? (hidden[1] ?? "") : unbraced(written);
}

/**
 * Replaces a layer's own condition. A hidden layer stays hidden.
 * @param {string} written @param {string} own
 */
export function withOwnCondition(written, own) {
  if (!HIDDEN.test(unbraced(written))) return own;
  return own ? `false and (${own})` : "false";
}
