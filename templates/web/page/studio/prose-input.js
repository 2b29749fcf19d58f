// A layer's text. Each column in it is shown as a chip, which is typed over and deleted as one letter is.
import { div, make } from "../dom.js";
import { button } from "../glyphs.js";
import { COLUMN, columnIn, columnNames, expressionFor } from "./columns.js";
import { textInput } from "./inputs.js";
import { menu } from "./overlays.js";
import { asText } from "./sources.js";

/** @typedef {{start: number, end: number}} Span */

// A chip is its label between two marks that can't be seen, each with a narrow space on its inner side.
const OPENING = "\u2063\u202f";
const CLOSING = "\u202f\u2063";
const CHIP = new RegExp(`${OPENING}([^\u2063]*)${CLOSING}`, "g");
const TEMPLATE = new RegExp(String.raw`\{\{ ?([a-z]+\.[a-z]+|${COLUMN}) ?\}\}`, "gu");
const FACTS = new Map([
  ["The game's title", "game.title"],
  ["The card's number", "piece.number"],
  ["The number of cards", "piece.total"],
]);

/** @param {string} label */
function chip(label) {
  return OPENING + label + CLOSING;
}

/** @param {string} written */
function withChips(written) {
  return written.replace(TEMPLATE, (template, expression) => {
    const [fact] = [...FACTS].find(([, known]) => known === expression) ?? [];
    const label = fact ?? columnIn(expression);
    return label ? chip(label) : template;
  });
}

/** @param {string} shown */
function withTemplates(shown) {
  return shown.replace(CHIP, (_, label) => `{{ ${FACTS.get(label) ?? expressionFor(label)} }}`);
}

/**
 * Returns what is to be selected in place of a caret, so that the next input leaves each chip whole or takes it all.
 * @param {number} caret @param {Span[]} chips @param {string} inputType @returns {Span}
 */
function spanForCaret(caret, chips, inputType) {
  const around = chips.find(({ start, end }) => start < caret && caret < end);
  if (around && inputType.startsWith("delete")) return around;
  if (around) {
    const nearerEdge = caret - around.start < around.end - caret ? around.start : around.end;
    return { start: nearerEdge, end: nearerEdge };
  }
  let erased;
  if (/^delete.*Backward$/.test(inputType)) erased = chips.find(({ end }) => end === caret);
  if (/^delete.*Forward$/.test(inputType)) erased = chips.find(({ start }) => start === caret);
  return erased ?? { start: caret, end: caret };
}

/**
 * Widens a selection to take in each chip that it cuts.
 * @param {Span} selection @param {Span[]} chips @returns {Span}
 */
function withWholeChips({ start, end }, chips) {
  const cut = chips.filter((chip) => start < chip.end && end > chip.start);
  return { start: Math.min(start, cut.at(0)?.start ?? start), end: Math.max(end, cut.at(-1)?.end ?? end) };
}

/**
 * Keeps what is about to be typed or deleted from cutting a chip in two.
 * @param {HTMLTextAreaElement} area @param {string} inputType
 */
function keepChipsWhole(area, inputType) {
  const chips = [...area.value.matchAll(CHIP)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length,
  }));
  const selection = { start: area.selectionStart, end: area.selectionEnd };
  const isCaret = selection.start === selection.end;
  const { start, end } = isCaret ? spanForCaret(selection.start, chips, inputType) : withWholeChips(selection, chips);
  area.setSelectionRange(start, end);
}

/**
 * Returns the tints of the chips, which lie over the text and wrap as it does.
 * @param {HTMLTextAreaElement} area
 */
function chipTints(area) {
  const element = make("div", { className: "chip-tints", ariaHidden: "true" });
  const refresh = () => {
    const parts = area.value.split(CHIP).map((part, index) => (index % 2 ? make("mark", {}, chip(part)) : part));
    element.replaceChildren(...parts, "\n");
    element.scrollTop = area.scrollTop;
  };
  area.addEventListener("input", refresh);
  area.addEventListener("scroll", refresh);
  area.addEventListener("blur", refresh);
  return { element, refresh };
}

/**
 * A text, with a menu that puts a column or the game's own facts in where the caret is.
 * @param {import("./sources.js").Source} source @returns {Control}
 */
export function proseInput(source) {
  const bound = asText(source);
  const read = () => withChips(bound.read());
  /** @type {Binding["write"]} */
  const write = (shown, gesture) => bound.write(withTemplates(shown), gesture);
  const text = textInput({ ...bound, read, write }, { isProse: true });
  const area = /** @type {HTMLTextAreaElement} */ (text.element);
  const tints = chipTints(area);
  let hasCaret = false;
  area.addEventListener("focus", () => {
    hasCaret = true;
  });
  area.addEventListener("beforeinput", (event) => {
    if (!event.isComposing) keepChipsWhole(area, event.inputType);
  });
  const insert = (/** @type {string} */ label) => {
    // A new layer's sample gives way.
    if (area.value === "Text") area.value = "";
    keepChipsWhole(area, "insertText");
    if (hasCaret) area.setRangeText(chip(label), area.selectionStart, area.selectionEnd, "end");
    else area.value = `${area.value} ${chip(label)}`.trimStart();
    area.focus();
    area.dispatchEvent(new Event("input"));
  };
  /** @param {string} label @returns {[string, () => unknown]} */
  const entry = (label) => [label, () => insert(label)];
  const offer = () => menu(open, [...columnNames().map(entry), "Or", ...[...FACTS.keys()].map(entry)]);
  const open = button("Insert column", offer, "quiet", "plus");
  open.name = `${source.name} insert`;
  const refresh = () => {
    text.refresh();
    tints.refresh();
  };
  return { element: div("prose-input", div("chipped", area, tints.element), open), refresh };
}
