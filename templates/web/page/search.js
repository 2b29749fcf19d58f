// Which pieces the search box and the field filter let through.
import { place, typed } from "./store.js";

/** Drops a text's case, accents and markup, and the differences between kinds of quote, dash and space.
 * @param {string} text */
export function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u0305\u0307-\u036f]|[\u00ad*]/g, "")
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[“”«»„]/g, '"')
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .toLowerCase();
}

/** Returns the values that a piece has in a field. @param {Component} component @param {number} index @param {string} field */
export function members(component, index, field) {
  if (component.is_board) return [];
  const cell = component.rows[index]?.[component.fields.indexOf(field)];
  if (cell === undefined) return [];
  return typeof cell === "object" ? cell.members : [cell];
}

/** @param {Component} component @param {number} index @param {string} printed */
export function isWanted(component, index, printed) {
  const values = members(component, index, place.field);
  const hasValue = place.value ? values.includes(place.value) : values.length > 0;
  if (place.field && !hasValue) return false;
  const search = folded(place.search).trim();
  if (!search) return true;
  const cells = component.is_board ? component.rows.flat() : (component.rows[index] ?? []);
  const [, id] = component.pieces[index] ?? [];
  const texts = [id, ...cells.map(typed), printed];
  return folded(texts.join("\n")).includes(search);
}
