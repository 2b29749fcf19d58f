// The keys that work anywhere, and the list of all keys.
import { make } from "../dom.js";
import { go, viewState } from "../store.js";
import { arrangingCommand } from "./arranging-tools.js";
import { isDesigning } from "./design.js";
import { goToLongest, stepThrough } from "./design-view.js";
import { flushed, undoOrRedo } from "./edits.js";
import { deleteLayer, toggleLayer } from "./layer-edits.js";
import { dialog, toast } from "./overlays.js";
import { openPrint } from "./print.js";

const KEYS = {
  "Ctrl+Z, Ctrl+Shift+Z": "Undo, redo",
  "Ctrl+P": "Print",
  "[ and ], Page Up and Down": "The previous and the next card",
  L: "The card with the longest text",
  "F, G": "Flip the card; show the guides",
  Arrows: "Nudge by 0.5 mm, or reorder in a stack. Shift for 5 mm, Alt to resize",
  ", and .": "Select the layer below, above",
  "+, -, 0, Ctrl+wheel": "Zoom in, out, to fit",
  "Enter, Escape": "Edit the layer's text; select what holds it",
  "Ctrl+D, H, Delete": "Duplicate, hide, delete the layer",
  "Ctrl+X, C, V": "Cut, copy, paste layers",
  "Ctrl+G, Ctrl+Shift+G": "Group, ungroup",
  "Ctrl+], Ctrl+[": "Bring forward, send backward. Shift for all the way",
  "Shift+click, Ctrl+A": "Select several layers, or all",
  "Alt+click": "Select the layer beneath",
  "Alt+drag, Shift+drag": "Without snapping; along one axis, or keeping the shape",
  "Shift+Enter": "A new line in a cell",
};

export function showKeys() {
  const rows = Object.entries(KEYS).flatMap(([keys, what]) => [make("dt", {}, keys), make("dd", {}, what)]);
  dialog(
    "Keys",
    make("dl", {}, ...rows),
    make("p", { className: "faint" }, "On a Mac, ⌘ stands for Ctrl. Every change is saved at once."),
  );
}

/** The keys that work on the card, with no Ctrl. @type {Record<string, () => unknown>} */
const CARD_COMMANDS = {
  "[": () => stepThrough(-1),
  "]": () => stepThrough(1),
  pageup: () => stepThrough(-1),
  pagedown: () => stepThrough(1),
  l: goToLongest,
  h: () => toggleLayer(null),
  "?": showKeys,
  g: () => go({ guides: !viewState.guides }),
  f: () => go({ designSide: viewState.designSide === "face" ? "back" : "face", layer: "" }),
  delete: deleteLayer,
  backspace: deleteLayer,
};

/**
 * Names a key in lower case. A letter of another alphabet is named by its place.
 * @param {KeyboardEvent} event
 */
function keyName({ key, code }) {
  const isAsciiOrNamed = /^[ -~]$|../.test(key);
  return (isAsciiOrNamed ? key : code.replace("Key", "")).toLowerCase();
}

/** @param {HTMLElement} focused @param {"undo" | "redo"} action */
function undoOrRedoFrom(focused, action) {
  // A list or a tick box would write its value anew, and that is what would be undone.
  if (focused.matches("textarea, [type=text]")) focused.dispatchEvent(new Event("change"));
  focused.dispatchEvent(new Event("forget"));
  undoOrRedo(action);
}

/**
 * Says whether a key that is pressed in this element is meant for the card.
 * @param {HTMLElement} target
 */
function isForCard(target) {
  const isTyping = target.matches("input:not([type=checkbox]), textarea, select, [contenteditable]");
  return isDesigning() && !isTyping && !target.closest("#table");
}

/**
 * Returns what a key does with Ctrl.
 * @param {string} key @param {boolean} hasShift @param {HTMLElement} target
 */
function commandWithCtrl(key, hasShift, target) {
  if ((key === "z" || key === "y") && !target.matches("[type=search]")) {
    const action = key === "y" || hasShift ? "redo" : "undo";
    return () => undoOrRedoFrom(target, action);
  }
  if (key === "p") return openPrint;
  if (key === "s") return () => flushed().then(() => toast("Every change is saved as you make it."));
  return isForCard(target) ? arrangingCommand(key, hasShift) : undefined;
}

/** @param {KeyboardEvent} event @returns {(() => unknown) | undefined} */
function commandFor(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.defaultPrevented || target.closest("dialog, [popover]")) return undefined;
  const key = keyName(event);
  if (event.ctrlKey || event.metaKey) return commandWithCtrl(key, event.shiftKey, target);
  return isForCard(target) && !event.altKey ? CARD_COMMANDS[key] : undefined;
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
