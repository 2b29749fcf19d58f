// A finding in the studio's terms. The terminal names files and lines, but the studio shows designs, stacks and rows.
import { store } from "./store.js";

const STOCK_PLACE = /<templates>\/(?:[\w-]+\/)*([\w-]+)\.\w+(?::\d+)?/g;
const BRACES_HINT = / ?To print braces as they are, .*? after\./;
const STACK = /\b(doesn't fit its|give the|this) (?:column|row)(?=:| at | layer)/g;

/**
 * Names each line of a table by its number in the studio's table.
 * @param {string} text @param {string} key
 */
function withRowNumbers(text, key) {
  const ownFirst = store.deck.components.toSorted((a, b) => Number(b.key === key) - Number(a.key === key));
  let worded = text;
  for (const { name, places } of ownFirst) {
    for (const [row, place] of places.entries()) {
      if (!place || !worded.includes(place)) continue;
      const whole = new RegExp(`(?<![\\w/.-])${place.replace(/\W/g, "\\$&")}(?!\\d)`, "g");
      worded = worded.replace(whole, () => `${name}, row ${row + 1}`);
    }
  }
  return worded;
}

/**
 * Returns a finding's place, message or hint as the page shows it.
 * @param {string} text @param {Finding} finding
 */
export function worded(text, { code, component, file }) {
  if (!store.state.studio) return text;
  const isAboutLayers = code === "overflow" || file.includes("layouts/");
  const withStacks = isAboutLayers ? text.replace(STACK, "$1 stack") : text;
  const withDesigns = withStacks
    .replaceAll(" at <templates>", " in <templates>")
    .replace(STOCK_PLACE, "the design “$1”");
  // A name that is not found was surely meant as one.
  const plain = code === "unknown-name" ? withDesigns.replace(BRACES_HINT, "") : withDesigns;
  return withRowNumbers(plain, component);
}
