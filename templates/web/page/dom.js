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
export function box(className, ...children) {
  return make("div", { className }, ...children);
}

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Child[]} children */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
export function present(children) {
  return children.filter((child) => child !== false && child !== null && child !== undefined);
}

/** Leaves alone what is already in place, so that a save neither flickers nor scrolls.
 * @param {Element} parent @param {Element[]} children */
export function fill(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** @param {Element} element @param {string} text */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLSelectElement} select @param {(string | [value: string, label: string])[]} choices @param {string} chosen */
export function offer(select, choices, chosen) {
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

/** @param {number} number @param {string} noun */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
