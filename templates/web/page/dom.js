// Whatever a designer wrote reaches the page through these, as text nodes and attribute values, never as HTML.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} [properties]
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...present(children));
  return element;
}

/** @param {string} className @param {Child[]} children */
export function div(className, ...children) {
  return make("div", { className }, ...children);
}

/**
 * Makes an SVG element.
 * @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...present(children));
  return element;
}

/**
 * Leaves out the children that a condition has turned off.
 * @param {Child[]} children
 */
function present(children) {
  return children.filter((child) => child !== false && child !== null && child !== undefined);
}

/**
 * Sets an element's children. Those that are in place are left alone, so that a save neither flickers nor scrolls.
 * @param {Element} parent @param {Element[]} children
 */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Sets a list's options and its value. Unchanged options are left alone, so that an open list stays open.
 * @param {HTMLSelectElement} select @param {(string | [value: string, label: string])[]} choices @param {string} chosen
 */
export function setOptions(select, choices, chosen) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  const offered = [...select.options].map((option) => [option.value, option.textContent]);
  if (JSON.stringify(pairs) !== JSON.stringify(offered)) {
    select.replaceChildren(...pairs.map(([value, label]) => make("option", { value }, label)));
  }
  select.value = chosen;
  return select;
}

/** Gives a function that does its work only if the values differ from the last call's. */
export function whenChanged() {
  let last = "";
  return (/** @type {unknown} */ values, /** @type {() => unknown} */ work) => {
    const now = JSON.stringify(values);
    if (now === last) return;
    last = now;
    work();
  };
}

/** @param {number} value @param {number} least @param {number} most */
export function clamped(value, least, most) {
  return Math.max(least, Math.min(value, most));
}

/** @param {number} [milliseconds] */
export function pause(milliseconds = 0) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/**
 * Returns words such as "1 row" or "1,200 rows".
 * @param {number} number @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * Makes Enter in a field do something other than submit a form.
 * @param {HTMLElement} input @param {() => unknown} action
 */
export function onEnter(input, action) {
  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    action();
  };
}

/** @param {Event} event */
export function isInButton(event) {
  return /** @type {Element} */ (event.target).closest("button") !== null;
}
