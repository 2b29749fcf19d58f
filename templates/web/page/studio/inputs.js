// The controls that edit one value: text, a number, a colour, a choice, an icon.
import { box, make, offer } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { address, secret } from "../requests.js";
import { design, isTemplate } from "./design.js";
import { flushed, isWithdrawn, newGesture } from "./edits.js";
import { popover } from "./overlays.js";

/** @typedef {{name: string, read: () => string, drawn?: () => string, write: (text: string, gesture?: string) => unknown}} Binding */
/** @typedef {{element: HTMLElement, refresh: () => void}} Control */

const MOST_ICONS = 96;

/** Saves as one types, except an empty value, a list or an open template, which wait for Enter.
 * @param {Binding} bound @param {{placeholder?: string, step?: number, isProse?: boolean, waits?: boolean}} [manner] @returns {Control} */
export function textInput(bound, { placeholder = "", step = 0.5, isProse = false, waits = false } = {}) {
  const own = { name: bound.name, ariaLabel: bound.name, placeholder, spellcheck: false };
  // A template is often longer than the panel is wide, so it wraps.
  const input =
    isProse || isTemplate(bound.read())
      ? make("textarea", own)
      : make("input", { ...own, type: "text", autocomplete: "off" });
  let [gesture, sent, isTyping] = ["", "", false];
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
    const isOpen = input.value.split(/\{[{%]/).length !== input.value.split(/[}%]\}/).length;
    if (!waits && input.value.trim() && !isOpen && (isProse || !/^\s*(\[|\{(?!\{))/.test(input.value))) save();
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
    const way = isProse ? 0 : event.key === "ArrowUp" ? 1 : event.key === "ArrowDown" ? -1 : 0;
    const number = way ? /^(-?[\d.]+)([a-z%]*)$/.exec(input.value || input.placeholder) : null;
    if (!number) return;
    event.preventDefault();
    input.value = `${Number((Number(number[1]) + way * step * (event.shiftKey ? 10 : 1)).toFixed(3))}${number[2]}`;
    isTyping = true;
    save();
  };
  const refresh = () => {
    if (!isTyping && input.value !== bound.read()) input.value = bound.read();
    if (!isTyping) sent = input.value;
    const drawn = bound.drawn?.() ?? "";
    input.placeholder = (!bound.read() && drawn) || placeholder;
    input.title = drawn && isTemplate(input.value) ? `On this piece: ${drawn}` : "";
    input.classList.toggle("template", isTemplate(input.value) || input.value.startsWith("{"));
  };
  return { element: input, refresh };
}

/** @param {Binding} bound @param {() => (string | [string, string])[]} choices @param {string} unset @returns {Control} */
export function choiceInput(bound, choices, unset) {
  const select = make("select", { name: bound.name, ariaLabel: bound.name, onchange: () => bound.write(select.value) });
  const refresh = () => {
    const [known, now] = [choices(), bound.read()];
    // With no word for being unset, the value is needed.
    const blank = unset || !now ? [/** @type {[string, string]} */ (["", unset])] : [];
    const isListed = !now || known.some((choice) => (typeof choice === "string" ? choice : choice[0]) === now);
    offer(select, [...blank, ...known, ...(isListed ? [] : [now])], now).classList.toggle("faint", !now);
  };
  return { element: select, refresh };
}

/** @param {Binding} bound @returns {Control} */
export function flagInput(bound) {
  const check = make("input", { type: "checkbox", name: bound.name, ariaLabel: bound.name });
  check.onchange = () => bound.write(String(check.checked));
  return {
    element: check,
    refresh: () =>
      Object.assign(check, { checked: /^(true|yes|on|1)$/i.test(bound.read() || (bound.drawn?.() ?? "")) }),
  };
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
function cssColor(typed) {
  return design.catalogue?.colors[typed] ?? (CSS.supports("color", typed) ? typed : "");
}

/** @param {Binding} bound @returns {Control} */
export function colorInput(bound) {
  const swatch = make("button", {
    type: "button",
    className: "swatch",
    name: `${bound.name} swatch`,
    title: `Choose ${bound.name}`,
  });
  const shown = () => cssColor(bound.read()) || cssColor(bound.drawn?.() ?? "");
  swatch.onclick = () => {
    const [gesture, now] = [newGesture(), shown()];
    const wheel = make("input", { type: "color", value: /^#[\da-f]{6}$/i.test(now) ? now : "#467573" });
    wheel.oninput = () => bound.write(wheel.value, gesture);
    const swatches = [...new Set([...Object.keys(design.catalogue?.colors ?? {}), "black", "white"])].map((name) => {
      const choice = make("button", {
        type: "button",
        className: "swatch",
        title: name,
        onclick: () => bound.write(name),
      });
      choice.style.background = cssColor(name);
      return choice;
    });
    const gradient = `{linear: ["${bound.read().startsWith("{") ? "black" : bound.read() || "black"}", white]}`;
    const others = [make("label", {}, wheel, "Any"), button("Gradient", () => bound.write(gradient), "quiet")];
    popover(
      swatch,
      box("swatches", ...swatches),
      box(
        "pair",
        ...others,
        button("None", () => bound.write("none"), "quiet"),
      ),
    );
  };
  return withButton(swatch, textInput(bound, { waits: true }), () => swatch.style.setProperty("background", shown()));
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
    const [search, grid] = [
      make("input", { type: "search", placeholder: "Search icons", ariaLabel: "Search icons" }),
      box("icons"),
    ];
    const list = () => {
      const names = (design.catalogue?.icons ?? []).filter((name) => name.includes(search.value.trim().toLowerCase()));
      names.sort((a, b) => Number(b === search.value) - Number(a === search.value));
      const choice = (/** @type {string} */ name) =>
        make("button", { type: "button", title: name, onclick: () => bound.write(name) }, iconPicture(name));
      grid.replaceChildren(...names.slice(0, MOST_ICONS).map(choice), ...(names.length ? [] : ["No match."]));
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
  return withButton(open, textInput(bound, { waits: true }), () => {});
}

/** @param {Binding} bound @param {(file: File) => unknown} upload @param {string} accept @param {Control} control @returns {Control} */
export function withUpload(bound, upload, accept, control) {
  const chooser = make("input", { type: "file", accept, hidden: true, name: `${bound.name} file` });
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) upload(file);
    chooser.value = "";
  };
  const whole = withButton(
    glyphButton("upload", "Add a file", () => chooser.click()),
    control,
    () => {},
  );
  whole.element.append(chooser);
  return whole;
}
