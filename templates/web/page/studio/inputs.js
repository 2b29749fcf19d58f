// The controls that edit one value: text, a number, a colour, a choice, an icon.
import { box, make, offer, whenChanged } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { address, secret } from "../requests.js";
import { design, isTemplate } from "./design.js";
import { flushed, isWithdrawn, newGesture } from "./edits.js";
import { popover } from "./overlays.js";

/** @typedef {{name: string, read: () => string, drawn?: () => string, write: (text: string, gesture?: string) => unknown}} Binding */
/** @typedef {{element: HTMLElement, refresh: () => void}} Control */

const MOST_ICONS = 96;
const MORE_COLORS = "#c9341f #e0702a #d9992b #5d7f3a #2f8f83 #2f5584 #6d4577 #b5477a #8a5a3c #5f6b76".split(" ");
/** @type {Record<string, number>} */
const ARROW_WAYS = { ArrowUp: 1, ArrowDown: -1 };

/** Says whether a text can be saved before it is finished. @param {string} text @param {boolean} isProse */
function isWhole(text, isProse) {
  const hasOpenTemplate = text.split(/\{[{%]/).length !== text.split(/[}%]\}/).length;
  const isStructured = !isProse && /^\s*(\[|\{(?!\{))/.test(text);
  return text.trim() !== "" && !hasOpenTemplate && !isStructured;
}

/** Adds to a number and keeps its unit. Returns null for any other text. @param {string} text @param {number} amount */
function increased(text, amount) {
  const match = /^(-?[\d.]+)([a-z%]*)$/.exec(text);
  if (!match) return null;
  const [, number, unit] = match;
  const sum = Number(number) + amount;
  return `${Number(sum.toFixed(3))}${unit}`;
}

/** Saves as one types, except an empty value, a list or an open template, which wait for Enter.
 * @param {Binding} bound @param {{placeholder?: string, step?: number, isProse?: boolean, isFormula?: boolean, waits?: boolean}} [manner] @returns {Control} */
export function textInput(
  bound,
  { placeholder = "", step = 0.5, isProse = false, isFormula = false, waits = false } = {},
) {
  const properties = { name: bound.name, ariaLabel: bound.name, placeholder, spellcheck: false };
  // A template is often longer than the panel is wide, so it wraps.
  const input =
    isProse || isFormula || isTemplate(bound.read())
      ? make("textarea", properties)
      : make("input", { ...properties, type: "text", autocomplete: "off" });
  let gesture = "";
  let sent = "";
  let isTyping = false;
  const save = () => {
    if (isWithdrawn(gesture)) gesture = newGesture();
    if (input.value !== sent) bound.write(input.value, gesture);
    sent = input.value;
  };
  input.onfocus = () => {
    gesture = newGesture();
  };
  input.oninput = () => {
    isTyping = true;
    if (!waits && isWhole(input.value, isProse)) save();
  };
  input.onchange = save;
  input.onblur = () => {
    save();
    isTyping = false;
    // A value that was refused must not stay on show.
    flushed().then(refresh);
  };
  input.addEventListener("forget", () => {
    isTyping = false;
  });
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !isProse) {
      event.preventDefault();
      save();
      // What was entered stays, even if the next value is refused.
      gesture = newGesture();
    }
    const way = ARROW_WAYS[event.key];
    if (isProse || !way) return;
    const steps = event.shiftKey ? 10 : 1;
    const stepped = increased(input.value || input.placeholder, way * steps * step);
    if (stepped === null) return;
    event.preventDefault();
    input.value = stepped;
    isTyping = true;
    save();
  };
  const refresh = () => {
    if (!isTyping && input.value !== bound.read()) input.value = bound.read();
    if (!isTyping) sent = input.value;
    const drawn = bound.drawn?.() ?? "";
    input.placeholder = drawn && !bound.read() ? drawn : placeholder;
    input.title = drawn && isTemplate(input.value) ? `On this piece: ${drawn}` : "";
    input.classList.toggle("template", isFormula || (!isProse && isTemplate(input.value)));
  };
  return { element: input, refresh };
}

/** @param {Binding} bound @param {() => (string | [string, string])[]} choices @param {string} unset @returns {Control} */
export function choiceInput(bound, choices, unset) {
  const select = make("select", { name: bound.name, ariaLabel: bound.name, onchange: () => bound.write(select.value) });
  const refresh = () => {
    const value = bound.read();
    const options = [...choices()];
    const values = options.map((option) => (typeof option === "string" ? option : option[0]));
    if (value && !values.includes(value)) options.push(value);
    // With no word for being unset, the value is needed.
    if (unset || !value) options.unshift(["", unset]);
    offer(select, options, value);
    select.classList.toggle("faint", !value);
  };
  return { element: select, refresh };
}

/** @param {Binding} bound @returns {Control} */
export function flagInput(bound) {
  const check = make("input", { type: "checkbox", name: bound.name, ariaLabel: bound.name });
  check.onchange = () => bound.write(String(check.checked));
  const refresh = () => {
    const value = bound.read() || (bound.drawn?.() ?? "");
    check.checked = /^(true|yes|on|1)$/i.test(value);
  };
  return { element: check, refresh };
}

/** @param {HTMLElement} before @param {Control} text @param {() => void} refresh @returns {Control} */
function withButton(before, text, refresh) {
  const both = () => {
    text.refresh();
    refresh();
  };
  return { element: box("pair", before, text.element), refresh: both };
}

/** @param {string} typed */
export function cssColor(typed) {
  return design.catalogue?.colors[typed] ?? (CSS.supports("color", typed) ? typed : "");
}

/** Returns a CSS colour as #rrggbb, without its opacity. @param {string} color */
export function hexColor(color) {
  const context = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  context.fillStyle = /^#[\da-f]{8}$/i.test(color) ? color.slice(0, "#rrggbb".length) : color;
  return /^#/.test(context.fillStyle) ? context.fillStyle : "#000000";
}

/** @param {Binding} bound @param {HTMLElement} [extra] One more button to offer. @returns {Control} */
export function colorInput(bound, extra) {
  const swatch = make("button", {
    type: "button",
    className: "swatch",
    name: `${bound.name} swatch`,
    title: `Choose ${bound.name}`,
  });
  const shown = () => cssColor(bound.read()) || cssColor(bound.drawn?.() ?? "");
  swatch.onclick = () => popover(swatch, namedSwatches(bound), otherColors(bound, shown(), extra));
  return withButton(swatch, textInput(bound, { waits: true }), () => swatch.style.setProperty("background", shown()));
}

/** Returns a button for each of the game's colours. @param {Binding} bound */
function namedSwatches(bound) {
  const names = new Set([...Object.keys(design.catalogue?.colors ?? {}), "black", "white", ...MORE_COLORS]);
  const swatches = [...names].map((name) => {
    const swatch = make("button", { type: "button", className: "swatch", title: name });
    swatch.onclick = () => bound.write(name);
    swatch.style.background = cssColor(name);
    return swatch;
  });
  return box("swatches", ...swatches);
}

/** Returns the colour wheel, a slider for its opacity, and the button for no colour.
 * @param {Binding} bound @param {string} shown @param {HTMLElement} [extra] */
function otherColors(bound, shown, extra) {
  const gesture = newGesture();
  const wheel = make("input", { type: "color", value: hexColor(shown || "#467573") });
  const alpha = /^#[\da-f]{6}([\da-f]{2})$/i.exec(shown)?.[1] ?? "ff";
  const opacity = make("input", { type: "range", min: "0", max: "255" });
  opacity.value = String(Number.parseInt(alpha, 16));
  const write = () => {
    const digits = opacity.value === opacity.max ? "" : Number(opacity.value).toString(16).padStart(2, "0");
    bound.write(wheel.value + digits, gesture);
  };
  wheel.oninput = write;
  opacity.oninput = write;
  const none = button("None", () => bound.write("none"), "quiet");
  const buttons = box("pair", make("label", {}, wheel, "Any"), extra, none);
  return box("other-colors", buttons, make("label", {}, "Opacity", opacity));
}

/** @param {string} name */
function iconPicture(name) {
  return make("img", {
    alt: "",
    loading: "lazy",
    src: address(`/studio/icon/${encodeURIComponent(name)}`, { key: secret() }),
  });
}

/** @param {Binding} bound @returns {Control} */
export function iconInput(bound) {
  const open = glyphButton("icon", "Choose an icon", () => {
    const search = make("input", { type: "search", placeholder: "Search icons", ariaLabel: "Search icons" });
    const grid = box("icons");
    const list = () => {
      const names = (design.catalogue?.icons ?? []).filter((name) => name.includes(search.value.trim().toLowerCase()));
      names.sort((a, b) => Number(b === search.value) - Number(a === search.value));
      const choice = (/** @type {string} */ name) =>
        make("button", { type: "button", title: name, onclick: () => bound.write(name) }, iconPicture(name));
      grid.replaceChildren(...names.slice(0, MOST_ICONS).map(choice));
      if (!names.length) grid.append("No match.");
    };
    search.oninput = list;
    search.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      grid.querySelector("button")?.click();
    };
    list();
    popover(open, search, grid);
  });
  open.name = `${bound.name} picker`;
  const unchosen = [...open.childNodes];
  const whenIconChanges = whenChanged();
  const showIcon = () => {
    const name = design.catalogue?.icons.includes(bound.read()) ? bound.read() : "";
    whenIconChanges(name, () => open.replaceChildren(...(name ? [iconPicture(name)] : unchosen)));
  };
  open.classList.add("icon-choice");
  return withButton(open, textInput(bound, { waits: true }), showIcon);
}

/** @param {Binding} bound @param {(file: File) => unknown} upload @param {string} accept @param {Control} control @returns {Control} */
export function withUpload(bound, upload, accept, control) {
  const chooser = make("input", { type: "file", accept, hidden: true, name: `${bound.name} file` });
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) upload(file);
    chooser.value = "";
  };
  const open = glyphButton("upload", "Add a file", () => chooser.click());
  const whole = withButton(open, control, () => {});
  whole.element.append(chooser);
  return whole;
}
