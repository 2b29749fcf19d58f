// The controls for values with several parts, such as a box, a shadow or a crop.

import { div, make } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { colorInput } from "./color-input.js";
import { newGesture } from "./edits.js";
import { paintInput } from "./gradients.js";
import { choiceInput, joined, joinedIn, textInput } from "./inputs.js";
import { askName } from "./overlays.js";
import { asText, derived, memberOf, neverEmpty } from "./sources.js";
import { isMapping } from "./written.js";

/** @typedef {import("./sources.js").Source} Source */

const WHOLE_AREA = ["0", "0", "100%", "100%"];
const WITH_BLEED = ["-3.2", "-3.2", "100%+6.4", "100%+6.4"];
const SHADOW = { offset: ["0.4", "0.4"], blur: "0.8", color: "#00000088" };
const OUTLINE = { color: "black", width: "0.3" };
/** @type {Record<string, string>} */
const NAMED_SHARES = { left: "0%", top: "0%", center: "50%", right: "100%", bottom: "100%" };

// The members of each kind of list, in order, with the sign that labels the field of each.
const BOX_PARTS = { x: "X", y: "Y", width: "W", height: "H" };
const CROPPED_EDGES = { left: "←", right: "→", top: "↑", bottom: "↓" };
const CORNERS = { "top left": "◰", "top right": "◳", "bottom right": "◲", "bottom left": "◱" };
const EDGES = { top: "↑", right: "→", bottom: "↓", left: "←" };
const SLICE_PARTS = { columns: "⇥", rows: "⤓", number: "№" };
const OFFSET_PARTS = { across: "→", down: "↓" };
const DASH_PARTS = { dash: "–", gap: "␣" };

/**
 * Lays out a field for each member of a list, with a short label inside it.
 * @param {Source} list
 * @param {Record<string, string>} parts
 * @param {string[]} blank What stands in an empty field.
 * @returns {Control}
 */
function fieldsInput(list, parts, blank) {
  const fields = Object.entries(parts).map(([name, label], index) => {
    const member = neverEmpty(memberOf(list, index, name, blank), blank[index]);
    const input = textInput(asText(member), { placeholder: blank[index] });
    return joined(make("label", { title: name }, make("span", {}, label), input.element), [input]);
  });
  return joinedIn("fields", fields);
}

/**
 * Shows a value as a list, however it is written.
 * @param {Source} source @param {(data: any) => any} listed
 */
function shownAsList(source, listed) {
  return derived(source, source.name, listed, (_, list) => list);
}

/** @param {any} data @returns {string[]} */
export function wordsIn(data) {
  return Array.isArray(data) ? data : (String(data).match(/[^\s,]+/g) ?? []);
}

/** @param {Source} source */
export function boxInput(source) {
  const list = shownAsList({ ...source, name: "box" }, (data) => (data === "bleed" ? WITH_BLEED : data));
  return fieldsInput(list, BOX_PARTS, WHOLE_AREA);
}

/**
 * Edits how much is cut off each edge. A crop that is not in per cent is edited as the box that it is.
 * @param {Source} source
 */
export function cropInput(source) {
  const whole = ["0%", "0%", "100%", "100%"];
  if (!wordsIn(source.data()).every((length) => /^(0|[\d.]+%)$/.test(length))) {
    return fieldsInput(shownAsList(source, wordsIn), BOX_PARTS, whole);
  }
  const numbers = (/** @type {string[]} */ list) => list.map((length) => Number.parseFloat(length) || 0);
  const shares = (/** @type {number[]} */ list) => list.map((share) => `${Number(share.toFixed(2))}%`);
  const cutOff = (/** @type {any} */ data) => {
    const [x = 0, y = 0, width = 100, height = 100] = numbers(wordsIn(data));
    return shares([x, 100 - x - width, y, 100 - y - height]);
  };
  const kept = (/** @type {any} */ _, /** @type {string[]} */ edges) => {
    const [left = 0, right = 0, top = 0, bottom = 0] = numbers(edges);
    return shares([left, top, 100 - left - right, 100 - top - bottom]);
  };
  return fieldsInput(derived(source, source.name, cutOff, kept), CROPPED_EDGES, ["0%", "0%", "0%", "0%"]);
}

/** @param {Source} source */
export function sliceInput(source) {
  return fieldsInput(source, SLICE_PARTS, ["1", "1", "1"]);
}

/**
 * Returns four lengths for one to four, which are filled up as in CSS.
 * @param {any} data
 */
function fourLengths(data) {
  const [first = "0", second = first, third = first, fourth = second] = [data || "0"].flat();
  return [first, second, third, fourth];
}

/**
 * Edits one length for all four corners or edges, or one for each.
 * @param {Source} source @param {boolean} isCorners
 */
export function fourLengthsInput(source, isCorners) {
  const isSplit = Array.isArray(source.data());
  const toggle = isSplit
    ? glyphButton("rect", "The same all round", () => source.update((old) => fourLengths(old)[0]))
    : glyphButton("cells", "One for each", () => source.update(fourLengths));
  toggle.name = `${source.name} each`;
  const parts = isCorners ? CORNERS : EDGES;
  const input = isSplit
    ? fieldsInput(shownAsList(source, fourLengths), parts, fourLengths(""))
    : textInput(asText(source), { placeholder: "0" });
  input.element.classList.toggle("corners", isSplit && isCorners);
  return joined(div("pair", input.element, toggle), [input]);
}

/** @param {string} label @param {Control} control */
export function labelledPart(label, control) {
  return joined(div("part", make("span", { title: label }, label), control.element), [control]);
}

/**
 * A button that adds an effect, or else the effect's parts.
 * @param {Source} source @param {object} usual @param {() => Control[]} parts @returns {Control}
 */
function effectInput(source, usual, parts) {
  if (!isMapping(source.data())) {
    const add = button("Add", () => source.update(() => usual), "quiet", "plus");
    add.name = `add ${source.name}`;
    return joined(div("pair", add), []);
  }
  const controls = parts();
  const remove = button("Remove", () => source.update(() => ""), "quiet", "close");
  return joined(div("parts", ...controls.map((control) => control.element), remove), controls);
}

/** @param {Source} source */
export function shadowInput(source) {
  const part = (/** @type {string} */ name, /** @type {string} */ blank) =>
    neverEmpty(memberOf(source, name, name), blank);
  const offset = shownAsList(part("offset", "0"), (data) => {
    // One length stands for both.
    const lengths = [data].flat();
    return [lengths.at(0) || "0", lengths.at(-1) || "0"];
  });
  return effectInput(source, SHADOW, () => [
    labelledPart("Colour", colorInput(asText(part("color", "black")))),
    labelledPart("Offset", fieldsInput(offset, OFFSET_PARTS, ["0", "0"])),
    labelledPart("Blur", textInput(asText(part("blur", "0")), { step: 0.1 })),
  ]);
}

/** @param {Source} source */
export function letterOutlineInput(source) {
  return effectInput(source, OUTLINE, () => [
    labelledPart("Colour", paintInput(neverEmpty(memberOf(source, "color", "color"), OUTLINE.color))),
    labelledPart(
      "Width",
      textInput(asText(neverEmpty(memberOf(source, "width", "width"), OUTLINE.width)), { step: 0.1 }),
    ),
  ]);
}

/**
 * A slider from 0 to 100 per cent.
 * @param {Source} source @param {string} usual @returns {Control}
 */
export function shareInput(source, usual) {
  const slider = make("input", { type: "range", min: "0", max: "100", name: source.name, ariaLabel: source.name });
  const shown = make("output");
  let gesture = "";
  slider.oninput = () => {
    const share = String(Number(slider.value) / 100);
    gesture ||= newGesture();
    shown.value = `${slider.value}%`;
    source.update(() => share, gesture);
  };
  slider.onchange = () => {
    gesture = "";
  };
  const refresh = () => {
    if (gesture) return;
    const written = source.data() || usual;
    slider.value = String(Number.parseFloat(written) * (written.endsWith("%") ? 1 : 100));
    shown.value = `${slider.value}%`;
  };
  return { element: div("pair", slider, shown), refresh };
}

/**
 * A pad on which the point to keep in view is clicked.
 * @param {Source} source @returns {Control}
 */
export function focusInput(source) {
  const dot = make("i");
  const pad = make("button", { type: "button", className: "focus-pad", name: source.name }, dot);
  pad.title = "Click the part of the picture that must not be cut off";
  pad.onclick = ({ clientX, clientY, detail }) => {
    const { left, top, width, height } = pad.getBoundingClientRect();
    // A click by the keyboard has no place, and chooses the middle.
    const shares = detail ? [(clientX - left) / width, (clientY - top) / height] : [0.5, 0.5];
    source.update(() => shares.map((share) => `${Math.round(share * 20) * 5}%`));
  };
  const refresh = () => {
    const [first = "center", second = "center"] = wordsIn(source.data());
    const isSwapped = ["top", "bottom"].includes(first) || ["left", "right"].includes(second);
    const [across, down] = isSwapped ? [second, first] : [first, second];
    dot.style.left = NAMED_SHARES[across] ?? across;
    dot.style.top = NAMED_SHARES[down] ?? down;
  };
  return { element: pad, refresh };
}

/**
 * Chooses among values by their labels. Any other value is kept, as "Your own".
 * @param {Source} source @param {Record<string, any>} presets @param {string} unset
 */
export function presetInput(source, presets, unset) {
  const labelOf = (/** @type {any} */ data) =>
    Object.keys(presets).find((label) => JSON.stringify(presets[label]) === JSON.stringify(data)) ?? "Your own";
  const chosen = derived(
    source,
    source.name,
    (data) => (data === "" ? "" : labelOf(data)),
    (old, label) => (label === "" ? "" : (presets[label] ?? old)),
  );
  return choiceInput(asText(chosen), () => Object.keys(presets), unset);
}

/** @param {Source} source */
export function dashInput(source) {
  const dashes = { Dotted: ["0.3", "0.6"], Dashed: ["1.5", "1"], "Long dashes": ["4", "1.5"] };
  const preset = presetInput(source, dashes, "Solid");
  if (!Array.isArray(source.data()) || source.data().length !== 2) return preset;
  const lengths = fieldsInput(source, DASH_PARTS, ["1", "1"]);
  return joinedIn("parts", [preset, lengths]);
}

/**
 * Offers lines across a box of that size.
 * @param {Source} source @param {Box} area @param {string} unset
 */
export function curveInput(source, [, , width, height], unset) {
  const at = (/** @type {number} */ across, /** @type {number} */ down) =>
    `${Number((across * width).toFixed(1))} ${Number((down * height).toFixed(1))}`;
  const radius = at(0.4, 0.4);
  const curves = {
    Arch: `M ${at(0.05, 0.9)} Q ${at(0.5, 0.1)} ${at(0.95, 0.9)}`,
    Smile: `M ${at(0.05, 0.4)} Q ${at(0.5, 1.3)} ${at(0.95, 0.4)}`,
    Wave: `M ${at(0.05, 0.7)} C ${at(0.35, 0)} ${at(0.65, 1.4)} ${at(0.95, 0.7)}`,
    Ring: `M ${at(0.5, 0.9)} A ${radius} 0 0 1 ${at(0.5, 0.1)} A ${radius} 0 0 1 ${at(0.5, 0.9)}`,
    Line: `M ${at(0.05, 0.5)} L ${at(0.95, 0.5)}`,
  };
  return presetInput(source, curves, unset);
}

/**
 * Edits a mapping whose keys the designer names.
 * @param {Source} source
 * @param {string} noun
 * @param {(member: Source, name: string) => Control} row
 * @param {(name: string) => unknown} addName
 * @returns {Control}
 */
export function namesInput(source, noun, row, addName) {
  const names = isMapping(source.data()) ? Object.keys(source.data()) : [];
  const rows = names.map((name) => row(memberOf(source, name, name), name));
  const add = button(`Add a ${noun}`, () => askName(add, "Name", addName), "quiet", "plus");
  return joined(div("names", ...rows.map((control) => control.element), add), rows);
}

/**
 * Pairs each colour of a picture with the one that replaces it.
 * @param {Source} source @returns {Control}
 */
export function swapsInput(source) {
  const pairs = derived(
    source,
    source.name,
    (data) => Object.entries(data || {}),
    (_, list) => (list.length ? Object.fromEntries(list) : ""),
  );
  const rows = pairs.data().map((/** @type {unknown} */ _, /** @type {number} */ index) => {
    const pair = memberOf(pairs, index, String(index + 1), []);
    const old = colorInput(asText(neverEmpty(memberOf(pair, 0, "old"), "black")));
    const replacement = colorInput(asText(neverEmpty(memberOf(pair, 1, "new"), "black")));
    const remove = glyphButton("close", "Remove this swap", () => pairs.update((list) => list.toSpliced(index, 1)));
    return joined(div("pair", old.element, "→", replacement.element, remove), [old, replacement]);
  });
  const addSwap = () =>
    source.update((old) => {
      const free = ["black", "white", "red", "blue", "green", "yellow"].find((name) => !old[name]) ?? "gray";
      return { ...old, [free]: free };
    });
  const add = button("Add", addSwap, "quiet", "plus");
  return joined(div("parts", ...rows.map((/** @type {Control} */ row) => row.element), add), rows);
}
