// The component's and the game's own keys in game.yaml.
import { box, make } from "../dom.js";
import { button } from "../glyphs.js";
import { go, store } from "../store.js";
import { componentKey, design, loadCatalogue } from "./design.js";
import { edit } from "./edits.js";
import { choiceInput, colorInput, textInput } from "./inputs.js";
import { askName } from "./overlays.js";

/** @typedef {import("./inputs.js").Control} Control */

/** Ties a control to a value in game.yaml. @param {string} name @param {string[]} path @returns {import("./inputs.js").Binding} */
function setting(name, path, isText = false) {
  const written = () => design.catalogue?.settings[path.join("/")];

  /** @param {string} text */
  function request(text) {
    const target = { file: "game.yaml", path: written()?.path ?? path, version: design.catalogue?.version };
    if (text) return { action: "set", ...target, text, is_text: isText };
    return written() ? { action: "remove", ...target } : null;
  }

  return {
    name,
    read: () => written()?.text ?? "",
    write: (text, gesture) => edit(() => request(text), { gesture, after: loadCatalogue }),
  };
}

/** @param {Record<string, string>} sizes @returns {[string, string][]} */
export function sizeChoices(sizes) {
  return Object.entries(sizes).map(([name, size]) => [
    name,
    `${name} (${size.replace("x", " × ").replace(/(mm|in)$/, " $1")})`,
  ]);
}

/** @param {(control: Control) => HTMLElement} kept */
export function settingsPanel(kept) {
  const { catalogue } = design;
  if (!catalogue) return [];
  const row = (/** @type {string} */ label, /** @type {Control} */ control) =>
    box("key set plain", make("span", {}, label), kept(control));
  const heading = (/** @type {string} */ name) => make("header", {}, make("h2", {}, name));
  const ofComponent = (/** @type {string} */ key) => setting(key, ["components", componentKey(), key], key === "name");
  const exactSize = {
    name: "exact size",
    read: () => (ofComponent("size").read() in catalogue.sizes ? "" : ofComponent("size").read()),
    write: (/** @type {string} */ text) => text.trim() && ofComponent("size").write(text),
  };
  const layouts = () => design.catalogue?.layouts.filter((name) => !name.includes("/")) ?? [];
  const colors = Object.keys(catalogue.colors).map((name) => {
    const path = ["colors", name];
    if (`colors/${name}/rgb` in catalogue.settings) path.push("rgb");
    return row(name, colorInput(setting(`colour ${name}`, path)));
  });
  const saveColor = (/** @type {string} */ name) =>
    edit(() => ({ action: "add_color", name }), { after: loadCatalogue });
  const addColor = button("Add a colour", () => askName(addColor, "Its name", saveColor), "quiet", "plus");
  const remove = () =>
    edit(() => ({ action: "remove", file: "game.yaml", path: ["components", componentKey()] }), {
      after: () => go({ component: "", row: 0 }),
    });
  // A style that names one of the game's colours is changed through that colour.
  const styled = ["accent", "ink", "tint"].filter((key) => {
    const color = catalogue.settings[`style/${key}`]?.text ?? "";
    return !(color in catalogue.colors);
  });
  return [
    heading("Component"),
    make("p", { className: "faint" }, "Click a part of the card to change it."),
    row("name", textInput(ofComponent("name"), { placeholder: componentKey() })),
    row(
      "size",
      choiceInput(ofComponent("size"), () => sizeChoices(catalogue.sizes), ""),
    ),
    row("or exactly", textInput(exactSize, { placeholder: "63x88mm", waits: true })),
    row(
      "shape",
      choiceInput(ofComponent("shape"), () => catalogue.shapes, "default (rectangle)"),
    ),
    row("corner", textInput(ofComponent("corner"), { placeholder: "0" })),
    row("face", choiceInput(ofComponent("face"), layouts, "")),
    row("back", choiceInput(ofComponent("back"), layouts, "none")),
    row("copies", textInput(ofComponent("copies"), { placeholder: "1", step: 1, waits: true })),
    ...(store.state.components.length > 1 ? [button("Take it out of the game", remove, "quiet", "bin")] : []),
    heading("Game"),
    row("title", textInput(setting("title", ["title"], true))),
    row("players", textInput(setting("players", ["players"]), { placeholder: "2-4", waits: true })),
    row("minutes", textInput(setting("minutes", ["minutes"]), { placeholder: "20", waits: true })),
    heading("Colours"),
    ...colors,
    ...styled.map((key) => row(`style ${key}`, colorInput(setting(`style ${key}`, ["style", key])))),
    addColor,
  ];
}
