// The control that suits a key's fixed value.

import { div, make } from "../dom.js";
import { button } from "../glyphs.js";
import { addressWithSecret } from "../requests.js";
import { store } from "../store.js";
import { colorInput } from "./color-input.js";
import { design, layerWith } from "./design.js";
import { dropFiles } from "./dropping.js";
import { FONT_FILES } from "./file-choosers.js";
import { paintInput } from "./gradients.js";
import { iconInput } from "./icon-input.js";
import { choiceInput, flagInput, joined, textInput, withUpload } from "./inputs.js";
import { popover } from "./overlays.js";
import * as parts from "./part-inputs.js";
import { proseInput } from "./prose-input.js";
import { ticksInput } from "./rule-inputs.js";
import { asText, derived } from "./sources.js";
import { isMapping } from "./written.js";

/** @typedef {import("./sources.js").Source} Source */

const PICTURE_FILES = "image/*,.pdf,.ai";
const OUTLINES = {
  Line: "M 0 0 H 20",
  Triangle: "M 10 0 L 20 17 H 0 Z",
  Diamond: "M 10 0 L 20 10 L 10 20 L 0 10 Z",
  Arrow: "M 0 6 H 11 V 0 L 20 10 L 11 20 V 14 H 0 Z",
  Banner: "M 0 0 H 40 L 36 5 L 40 10 H 0 L 4 5 Z",
  Shield: "M 0 0 H 20 V 11 Q 20 20 10 24 Q 0 20 0 11 Z",
};

/** @param {Source} source @param {KeyControl} key @param {Layer} layer @returns {Control} */
export function fixedInput(source, key, layer) {
  const bound = asText(source);
  const listed = (/** @type {"fonts" | "styles" | "layouts"} */ kind, unset = "") =>
    choiceInput(bound, () => design.catalogue?.[kind] ?? [], unset);
  /** @type {Record<string, () => Control>} */
  const inputs = {
    prose: () => proseInput(source),
    color: () => colorInput(bound),
    paint: () => paintInput(source),
    icon: () => iconInput(bound),
    picture: () => pictureInput(source, layer),
    font: () => withUpload(bound, (file) => addFont(file, layer, bound), FONT_FILES, listed("fonts", "Usual")),
    style: () => listed("styles", "None"),
    layout: () => listed("layouts"),
    component: () => choiceInput(bound, () => store.state.components.map(({ key, name }) => [key, name]), ""),
    item: () => choiceInput(bound, () => itemIds(layer), "The first"),
    choice: () => choiceInput(bound, () => key.choices, usualChoice(key)),
    mask: () => choiceInput(bound, () => [...key.choices, ...(design.catalogue?.pictures ?? [])], "Nothing"),
    flag: () => flagInput(bound),
    features: () => featuresInput(source, key),
    box: () => parts.boxInput(source),
    crop: () => parts.cropInput(source),
    slice: () => parts.sliceInput(source),
    corners: () => parts.fourLengthsInput(source, true),
    edges: () => parts.fourLengthsInput(source, false),
    shadow: () => parts.shadowInput(source),
    "letter-outline": () => parts.letterOutlineInput(source),
    share: () => parts.shareInput(source, key.default),
    focus: () => parts.focusInput(source),
    dash: () => parts.dashInput(source),
    swaps: () => parts.swapsInput(source),
    outline: () => parts.presetInput(source, OUTLINES, ""),
    curve: () => parts.curveInput(source, layer.places[0]?.box ?? [0, 0, 50, 20], layer.kind === "trail" ? "" : "None"),
  };
  const special = inputs[key.control];
  if (special) return special();
  return withUnit(textInput(bound, { placeholder: key.default, step: stepOf(key) }), key.unit);
}

/**
 * Adds a font to the game, and chooses it.
 * @param {File} file @param {Layer} layer @param {Binding} bound
 */
async function addFont(file, layer, bound) {
  const saved = await dropFiles([file], layer.id);
  if (saved) bound.write(saved.made);
}

/**
 * Returns what an arrow key adds to a key's number.
 * @param {KeyControl} key
 */
function stepOf({ name, control }) {
  if (name === "tracking") return 0.01;
  return control === "number" && name !== "leading" ? 1 : 0.1;
}

/** @param {Control} control @param {string} unit */
function withUnit(control, unit) {
  return unit ? joined(div("with-unit", control.element, make("small", {}, unit)), [control]) : control;
}

/** @param {KeyControl} key */
function usualChoice(key) {
  return key.choices.find(([value]) => value === key.default)?.[1] ?? "Usual";
}

/**
 * Returns the ids of the items that a `piece` layer may show.
 * @param {Layer} layer
 */
function itemIds(layer) {
  const shown = layerWith(layer.id)?.values.piece?.text;
  return store.deck.components.find(({ key }) => key === shown)?.pieces.map(([, id]) => id) ?? [];
}

/** @param {Source} source @param {KeyControl} key */
function featuresInput(source, key) {
  if (isMapping(source.data())) return textInput(asText(source), { waits: true });
  const list = derived(source, source.name, parts.wordsIn, (_, tags) => (tags.length ? tags : ""));
  return ticksInput(list, key.choices);
}

/** @param {string} file */
function thumbnail(file) {
  const path = file.split("/").map(encodeURIComponent).join("/");
  return make("img", { alt: "", loading: "lazy", src: addressWithSecret(`/studio/picture/${path}`) });
}

/**
 * Chooses one of the game's pictures by its look, or adds one.
 * @param {Source} source @param {Layer} layer @returns {Control}
 */
function pictureInput(source, layer) {
  const bound = asText(source);
  const choice = (/** @type {string} */ file) =>
    make("button", { type: "button", title: file, onclick: () => bound.write(file) }, thumbnail(file));
  const open = make("button", { type: "button", className: "picture-choice", name: source.name });
  open.onclick = () => {
    const files = design.catalogue?.pictures ?? [];
    const none = button("No picture", () => bound.write(""), "quiet");
    const list = files.length ? div("pictures", ...files.map(choice)) : make("p", {}, "The game has no pictures yet.");
    popover(open, list, none);
  };
  const refresh = () => {
    const file = bound.read();
    if (open.title === file && open.firstChild) return;
    open.title = file;
    if (file) open.replaceChildren(thumbnail(file), make("span", {}, file.split("/").at(-1)));
    else open.replaceChildren("Choose…");
  };
  const upload = (/** @type {File} */ file) =>
    source.name === layer.kind ? dropFiles([file], layer.id) : source.upload(file);
  return withUpload(bound, upload, PICTURE_FILES, { element: open, refresh });
}
