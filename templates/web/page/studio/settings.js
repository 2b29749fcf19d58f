// The component's and the game's own keys in game.yaml.
import { box, make } from "../dom.js";
import { button } from "../glyphs.js";
import { go, store } from "../store.js";
import { componentKey, design, loadCatalogue } from "./design.js";
import { edit } from "./edits.js";
import { choiceInput, colorInput, textInput } from "./inputs.js";
import { askName } from "./overlays.js";

/** @typedef {import("./inputs.js").Control} Control */

/** @param {string} name @param {string[]} path @returns {import("./inputs.js").Binding} */
function setting(name, path, isText = false) {
  const find = () => design.catalogue?.settings[path.join("/")];
  const write = (/** @type {string} */ text, /** @type {string | undefined} */ gesture = undefined) =>
    edit(
      () => {
        const own = { file: "game.yaml", path: find()?.path ?? path, version: design.catalogue?.version };
        return text ? { action: "set", ...own, text, is_text: isText } : find() ? { action: "remove", ...own } : null;
      },
      { gesture, after: loadCatalogue },
    );
  return { name, read: () => find()?.text ?? "", write };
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
  const own = (/** @type {string} */ key) => setting(key, ["components", componentKey(), key], key === "name");
  const exactSize = {
    name: "exact size",
    read: () => (own("size").read() in catalogue.sizes ? "" : own("size").read()),
    write: (/** @type {string} */ text) => text.trim() && own("size").write(text),
  };
  const layouts = () => design.catalogue?.layouts.filter((name) => !name.includes("/")) ?? [];
  const colors = Object.keys(catalogue.colors).map((name) => {
    const path = ["colors", name, ...(`colors/${name}/rgb` in catalogue.settings ? ["rgb"] : [])];
    return row(name, colorInput(setting(`colour ${name}`, path)));
  });
  const addColor = button(
    "Add a colour",
    () =>
      askName(addColor, "Its name", (name) => edit(() => ({ action: "add_color", name }), { after: loadCatalogue })),
    "quiet",
    "plus",
  );
  const remove = () =>
    edit(() => ({ action: "remove", file: "game.yaml", path: ["components", componentKey()] }), {
      after: () => go({ component: "", row: 0 }),
    });
  const styled = ["accent", "ink", "tint"].filter(
    (key) => !((catalogue.settings[`style/${key}`]?.text ?? "") in catalogue.colors),
  );
  return [
    heading("Component"),
    make("p", { className: "faint" }, "Click a part of the card to change it."),
    row("name", textInput(own("name"), { placeholder: componentKey() })),
    row(
      "size",
      choiceInput(own("size"), () => sizeChoices(catalogue.sizes), ""),
    ),
    row("or exactly", textInput(exactSize, { placeholder: "63x88mm", waits: true })),
    row(
      "shape",
      choiceInput(own("shape"), () => catalogue.shapes, "default (rectangle)"),
    ),
    row("corner", textInput(own("corner"), { placeholder: "0" })),
    row("face", choiceInput(own("face"), layouts, "")),
    row("back", choiceInput(own("back"), layouts, "none")),
    row("copies", textInput(own("copies"), { placeholder: "1", step: 1, waits: true })),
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
