// What appears over the page: a toast, a popover by a button, and a dialog.
import { clamped, div, isInButton, make, onEnter } from "../dom.js";
import { button, glyph, glyphButton } from "../glyphs.js";

/** @typedef {Pick<Element, "getBoundingClientRect">} Anchor */
/** A text alone is a heading. @typedef {string | [label: string, action: () => unknown, glyph?: string]} MenuEntry */

const TOAST_MS = 2000;
const ERROR_TOAST_MS = 9000;
// A popover keeps this far from its anchor, and this far from the window's edge.
const GAP_PIXELS = 4;
const MARGIN_PIXELS = 8;

/** @param {string} message */
export function toast(message, isError = false) {
  document.getElementById("toast")?.remove();
  const className = isError ? "bad" : "";
  const element = make("p", { id: "toast", role: isError ? "alert" : "status", popover: "manual", className }, message);
  element.onclick = () => element.remove();
  document.body.appendChild(element).showPopover();
  setTimeout(() => element.remove(), isError ? ERROR_TOAST_MS : TOAST_MS);
}

/** @param {Error} error @returns {undefined} */
export function showError(error) {
  toast(error.message, true);
}

/**
 * Shows content beside an element, until any button in it is clicked.
 * @param {Anchor} anchor @param {import("../dom.js").Child[]} content
 */
export function popover(anchor, ...content) {
  const element = make("div", { popover: "auto", className: "popover" }, ...content);
  element.addEventListener("toggle", () => {
    if (!element.matches(":popover-open")) element.remove();
  });
  element.onclick = (event) => {
    if (isInButton(event)) element.hidePopover();
  };
  element.onkeydown = (event) => {
    moveFocus(element, event);
    event.stopPropagation();
  };
  document.body.appendChild(element).showPopover();
  putBeside(element, anchor.getBoundingClientRect());
  /** @type {HTMLElement | null} */
  const first = element.querySelector("input[type=search], button");
  first?.focus();
  return element;
}

/**
 * Lets the arrow keys go round a popover's controls.
 * @param {HTMLElement} element @param {KeyboardEvent} event
 */
function moveFocus(element, event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const controls = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("button, input")]);
  const index = controls.indexOf(/** @type {HTMLElement} */ (event.target));
  controls.at((index + step) % controls.length)?.focus();
  event.preventDefault();
}

/**
 * Puts a popover below its anchor, or above if the window ends too soon.
 * @param {HTMLElement} element @param {DOMRect} anchor
 */
function putBeside(element, anchor) {
  const below = anchor.bottom + GAP_PIXELS;
  const above = Math.max(MARGIN_PIXELS, anchor.top - element.offsetHeight - GAP_PIXELS);
  const fitsBelow = below + element.offsetHeight + MARGIN_PIXELS < innerHeight;
  const farthestLeft = innerWidth - element.offsetWidth - MARGIN_PIXELS;
  element.style.left = `${clamped(anchor.left, MARGIN_PIXELS, farthestLeft)}px`;
  element.style.top = `${fitsBelow ? below : above}px`;
}

/**
 * Opens a right click's menu. Some systems ask for it as the button goes down, and the release would then close it.
 * @param {MouseEvent} event @param {() => unknown} open
 */
export function openAfterRelease(event, open) {
  event.preventDefault();
  if (event.buttons) addEventListener("pointerup", () => setTimeout(open), { once: true });
  else open();
}

/** @param {Element} anchor @param {MenuEntry[]} entries */
export function menu(anchor, entries) {
  const rows = entries.map((entry) => {
    if (typeof entry === "string") return make("h3", {}, entry);
    const [label, onclick, name] = entry;
    return make("button", { type: "button", className: "quiet", onclick }, name && glyph(name), label);
  });
  return popover(anchor, div("menu", ...rows));
}

/** @param {string} title @param {Node[]} content */
export function dialog(title, ...content) {
  const element = make("dialog", { ariaLabel: title, onclose: () => element.remove() });
  const close = glyphButton("close", "Close", () => element.close());
  element.append(...content, make("header", {}, make("h2", {}, title), close));
  document.body.appendChild(element).showModal();
  return element;
}

/**
 * Asks for a new name.
 * @param {Element} anchor @param {string} label @param {(name: string) => unknown} action
 */
export function askName(anchor, label, action) {
  const input = make("input", { type: "text", name: "name", placeholder: label, ariaLabel: label });
  askInField(anchor, input, "Add", action);
}

/**
 * Shows a field with one button. The action gets the text, unless that is blank.
 * @param {Element} anchor
 * @param {HTMLInputElement} input
 * @param {string} buttonLabel
 * @param {(text: string) => unknown} action
 */
export function askInField(anchor, input, buttonLabel, action) {
  const send = () => {
    const text = input.value.trim();
    if (text) action(text);
  };
  const confirm = button(buttonLabel, send, "primary");
  onEnter(input, () => confirm.click());
  popover(anchor, div("pair", input, confirm));
  input.focus();
}
