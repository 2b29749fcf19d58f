// The buttons beside the card, and the menu that a right click opens.

import { div, make } from "../dom.js";
import { glyph, glyphButton } from "../glyphs.js";
import { align, canUngroup, distribute, group, movable, restack, ungroup } from "./arranging.js";
import { safeMargin } from "./design.js";
import { ACROSS, DOWN } from "./geometry.js";
import { canPaste, copy, cut, paste } from "./layer-clipboard.js";
import { copyLayer, deleteLayer, toggleLayer } from "./layer-edits.js";
import { openAfterRelease, popover } from "./overlays.js";
import { selectAll, selectedLayers } from "./selection.js";

/** @typedef {{name: string, label: string, keys?: string, run: () => unknown, isPossible: () => boolean}} Command */

const hasSelection = () => selectedLayers().some(({ path }) => path);
const movableCount = () => movable(selectedLayers()).length;

/**
 * @param {string} name
 * @param {string} label
 * @param {import("./geometry.js").Axis} axis
 * @param {number} share
 * @returns {Command}
 */
function aligning(name, label, axis, share) {
  const run = () => align(axis, share, safeMargin());
  return { name, label, run, isPossible: () => movableCount() > 0 };
}

/** @param {string} name @param {string} label @param {string} keys @param {() => unknown} run @returns {Command} */
function command(name, label, keys, run, isPossible = hasSelection) {
  return { name, label, keys, run, isPossible };
}

const ALIGNING = [
  aligning("align-left", "Align left", ACROSS, 0),
  aligning("align-center", "Centre across", ACROSS, 0.5),
  aligning("align-right", "Align right", ACROSS, 1),
  aligning("align-top", "Align top", DOWN, 0),
  aligning("align-middle", "Centre down", DOWN, 0.5),
  aligning("align-bottom", "Align bottom", DOWN, 1),
];
const hasThree = () => movableCount() > 2;
const SPACING = [
  command("space-across", "Space evenly across", "", () => distribute(ACROSS), hasThree),
  command("space-down", "Space evenly down", "", () => distribute(DOWN), hasThree),
];
const isOneHolder = () => selectedLayers().length === 1 && canUngroup(selectedLayers()[0]);
const GROUPING = [
  command("group", "Group", "Ctrl+G", group, () => movableCount() > 0),
  command("ungroup", "Ungroup", "Ctrl+Shift+G", ungroup, isOneHolder),
];
const STEPPING = [
  command("forward", "Bring forward", "Ctrl+]", () => restack(1)),
  command("backward", "Send backward", "Ctrl+[", () => restack(-1)),
];
const ALL_THE_WAY = [
  command("up", "Bring to front", "Ctrl+Shift+]", () => restack(Infinity)),
  command("down", "Send to back", "Ctrl+Shift+[", () => restack(-Infinity)),
];
const CLIPBOARD = [
  command("cut", "Cut", "Ctrl+X", cut),
  command("copy", "Copy", "Ctrl+C", copy),
  command("paste", "Paste", "Ctrl+V", paste, canPaste),
  command("plus", "Duplicate", "Ctrl+D", copyLayer),
];
const OTHERS = [
  command("marquee", "Select all", "Ctrl+A", selectAll, () => true),
  command("eye", "Hide or show", "H", () => toggleLayer(null)),
  command("bin", "Delete", "Delete", deleteLayer),
];
const IN_MENU = [CLIPBOARD, [...STEPPING, ...ALL_THE_WAY], GROUPING, OTHERS];
/** With Shift, the keys of the square brackets give braces. @type {Record<string, string>} */
const BRACKETS = { "{": "[", "}": "]" };

/**
 * Returns what Ctrl does with that key on the card.
 * @param {string} key In lower case.
 * @param {boolean} hasShift
 */
export function arrangingCommand(key, hasShift) {
  const keys = `Ctrl+${hasShift ? "Shift+" : ""}${BRACKETS[key] ?? key.toUpperCase()}`;
  const isCopyingWords = key === "c" && String(getSelection()) !== "";
  return isCopyingWords ? undefined : IN_MENU.flat().find((listed) => listed.keys === keys)?.run;
}

/** @param {Command} command */
function menuRow({ name, label, keys = "", run, isPossible }) {
  const properties = { className: "quiet", disabled: !isPossible(), onclick: () => run() };
  return make(
    "button",
    { type: "button", ...properties },
    glyph(name),
    make("span", {}, label),
    make("small", {}, keys),
  );
}

/**
 * Opens a menu where the pointer is.
 * @param {MouseEvent} event @param {Command[][]} [sections]
 */
export function offerCommands(event, sections = IN_MENU) {
  const pointer = { getBoundingClientRect: () => new DOMRect(event.clientX, event.clientY) };
  const lists = sections.map((commands) => div("menu commands", ...commands.map(menuRow)));
  openAfterRelease(event, () => popover(pointer, ...lists));
}

export function arrangingTools() {
  /** @type {Map<HTMLButtonElement, Command>} */
  const commands = new Map();
  const tool = (/** @type {Command} */ listed) => {
    const element = glyphButton(listed.name, listed.label, () => listed.run());
    if (listed.keys) element.title = `${listed.label} (${listed.keys})`;
    commands.set(element, listed);
    return element;
  };
  const sections = [ALIGNING, [...SPACING, ...GROUPING, ...STEPPING]].map((listed) => div("", ...listed.map(tool)));
  const element = make("div", { className: "arranging", role: "toolbar", ariaLabel: "Arrange" }, ...sections);
  const render = () => {
    element.hidden = !hasSelection();
    for (const [button, { isPossible }] of commands) button.disabled = !isPossible();
  };
  return { element, render };
}
