// Which pieces the search box and the field filter let through.
import { cellText, saveViewState, viewState } from "./store.js";

/**
 * Drops a text's case, accents and markup, and the differences between kinds of quote, dash and space.
 * @param {string} text
 */
function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u0305\u0307-\u036f]|[\u00ad*]/g, "")
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[“”«»„]/g, '"')
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

/**
 * Says whether a text has each word of a search, in any order.
 * @param {string} text @param {string} search
 */
export function hasWords(text, search) {
  const haystack = folded(text);
  const words = folded(search).split(" ");
  return words.every((word) => haystack.includes(word));
}

/**
 * Returns the values that a piece has in a field.
 * @param {Component} component @param {number} index @param {string} field
 */
function members(component, index, field) {
  if (component.is_board) return [];
  const cell = component.rows[index]?.[component.fields.indexOf(field)];
  if (cell === undefined) return [];
  return typeof cell === "object" ? cell.members : [cell];
}

/**
 * Says whether a piece passes the filter and the search.
 * @param {Component} component
 * @param {number} index
 * @param {string} printed The words on it.
 */
export function isWanted(component, index, printed) {
  const values = members(component, index, viewState.field);
  const hasValue = viewState.value ? values.includes(viewState.value) : values.length > 0;
  if (viewState.field && !hasValue) return false;
  if (!viewState.search.trim()) return true;
  const cells = component.is_board ? component.rows.flat() : (component.rows[index] ?? []);
  const [, id] = component.pieces[index] ?? [];
  const texts = [id, ...cells.map(cellText), printed];
  return hasWords(texts.join("\n"), viewState.search);
}

/**
 * Returns what the first piece that had the filter's value has in its place now, such as its translation.
 * @param {Component[]} before @param {Component[]} now
 */
function successorOfValue(before, now) {
  for (const old of before) {
    const current = now.find(({ key }) => key === old.key);
    if (current?.pieces.length !== old.pieces.length) continue;
    for (const index of old.pieces.keys()) {
      const position = members(old, index, viewState.field).indexOf(viewState.value);
      if (position >= 0) return members(current, index, viewState.field)[position] ?? "";
    }
  }
  return "";
}

/**
 * Keeps the filter to what its lists can show, so that it never hides pieces unseen.
 * @param {Component[]} before @param {Component[]} now
 */
export function carryFilterOver(before, now) {
  if (!viewState.field || !now.length) return;
  const hasValue = (/** @type {Component} */ component) =>
    component.pieces.some((_, index) => members(component, index, viewState.field).includes(viewState.value));
  if (!now.some(({ fields, is_board }) => !is_board && fields.includes(viewState.field))) {
    Object.assign(viewState, { field: "", value: "" });
  } else if (viewState.value && !now.some(hasValue)) {
    viewState.value = successorOfValue(before, now);
  }
  saveViewState();
}

/**
 * Returns the fields that pieces can be filtered by.
 * @param {Component[]} components
 */
export function filterFields(components) {
  const decks = components.filter((component) => !component.is_board);
  const fields = new Set(decks.flatMap((component) => component.fields));
  return [...fields].filter((field) => field !== "id" && field !== "count");
}

/**
 * Returns a field's different values, in order.
 * @param {Component[]} components @param {string} field
 */
export function valuesOf(components, field) {
  const values = components.flatMap((component) =>
    component.pieces.flatMap((_, index) => members(component, index, field)),
  );
  const collator = new Intl.Collator("en", { numeric: true });
  return [...new Set(values)].filter(Boolean).sort(collator.compare);
}
