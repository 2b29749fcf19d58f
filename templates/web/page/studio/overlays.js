// What appears over the page: a toast, a popover by a button, and a dialog.
import { box, make } from "../dom.js";
import { button, glyph, glyphButton } from "../glyphs.js";

/** @param {string} message */
export function toast(message, isError = false) {
  document.getElementById("toast")?.remove();
  const className = isError ? "bad" : "";
  const element = make("p", { id: "toast", role: isError ? "alert" : "status", popover: "manual", className }, message);
  element.onclick = () => element.remove();
  document.body.appendChild(element).showPopover();
  setTimeout(() => element.remove(), isError ? 9000 : 2000);
}

/** Shows content beside an element, until any button in it is clicked.
 * @param {Element} anchor @param {import("../dom.js").Child[]} content */
export function popover(anchor, ...content) {
  const element = make("div", { popover: "auto", className: "popover" }, ...content);
  element.addEventListener("toggle", () => element.matches(":popover-open") || element.remove());
  element.onclick = (event) => /** @type {Element} */ (event.target).closest("button") && element.hidePopover();
  element.onkeydown = (event) => {
    const stops = /** @type {HTMLElement[]} */ ([...element.querySelectorAll("button, input")]);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      const index = stops.indexOf(/** @type {HTMLElement} */ (event.target));
      stops.at((index + step) % stops.length)?.focus();
      event.preventDefault();
    }
    event.stopPropagation();
  };
  document.body.appendChild(element).showPopover();
  const at = anchor.getBoundingClientRect();
  const fitsBelow = at.bottom + element.offsetHeight + 12 < innerHeight;
  element.style.left = `${Math.max(8, Math.min(at.left, innerWidth - element.offsetWidth - 8))}px`;
  element.style.top = `${fitsBelow ? at.bottom + 4 : Math.max(8, at.top - element.offsetHeight - 4)}px`;
  /** @type {HTMLElement | null} */ (element.querySelector("input[type=search], button"))?.focus();
  return element;
}

/** @param {Element} anchor @param {(string | [label: string, action: () => unknown, glyph?: string])[]} entries Text alone is a heading. */
export function menu(anchor, entries) {
  const rows = entries.map((entry) => {
    if (typeof entry === "string") return make("h3", {}, entry);
    const [label, onclick, name] = entry;
    return make("button", { type: "button", className: "quiet", onclick }, name && glyph(name), label);
  });
  return popover(anchor, box("menu", ...rows));
}

/** @param {string} title @param {Node[]} content */
export function dialog(title, ...content) {
  const element = make("dialog", { ariaLabel: title, onclose: () => element.remove() });
  const close = glyphButton("close", "Close", () => element.close());
  element.append(...content, make("header", {}, make("h2", {}, title), close));
  document.body.appendChild(element).showModal();
  return element;
}

/** Asks for one name. @param {Element} anchor @param {string} label @param {(name: string) => unknown} action */
export function askName(anchor, label, action) {
  const input = make("input", { type: "text", name: "name", placeholder: label, ariaLabel: label });
  const add = button("Add", () => input.value.trim() && action(input.value.trim()), "primary");
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    add.click();
  };
  popover(anchor, box("pair", input, add));
  input.focus();
}
