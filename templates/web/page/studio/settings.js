// What the panel has while no layer is selected: the component's settings, and the game's title and colours.

import { make } from "../dom.js";
import { button } from "../glyphs.js";
import { go, store } from "../store.js";
import { componentKey } from "./design.js";
import { form, reshaping } from "./form.js";
import { valueAt } from "./written.js";
import "./game-controls.js";
import { editGame, followGame, game, gameSource } from "./game-file.js";

/** @param {string} name */
function heading(name) {
  return make("header", {}, make("h2", {}, name));
}

/** @param {string} component */
async function takeOut(component) {
  if (await editGame(() => ({ action: "delete_component", component }))) go({ component: "", row: 0 });
}

/** @param {Forms} forms */
function componentParts(forms) {
  const key = componentKey();
  const remove = button("Take it out of the game", () => takeOut(key), "quiet add", "bin");
  const parts = [heading("Component"), form(gameSource(["components", key]), forms.component)];
  return store.state.components.length > 1 ? [...parts, remove] : parts;
}

function hasComponent() {
  return valueAt(game.file?.written, ["components", componentKey()]) !== undefined;
}

function parts() {
  const { forms, file } = game;
  if (!forms || !file) return [];
  if (!file.written) return [make("p", { className: "faint" }, "Mend the errors in game.yaml to see its settings.")];
  return [
    ...(hasComponent() ? componentParts(forms) : []),
    heading("Game"),
    form(gameSource([]), forms.summary),
    button("All of the game's settings", () => go({ view: "game" }), "quiet add", "next"),
  ];
}

const shape = () => [componentKey(), hasComponent(), Boolean(game.file?.written), store.state.components.length > 1];
// It outlives the panel's other contents, so that "More" stays open.
const settings = reshaping("settings", shape, parts);

/** @param {(control: Control) => HTMLElement} register */
export function settingsPanel(register) {
  const refresh = () => {
    followGame();
    settings.refresh();
  };
  return [register({ element: settings.element, refresh })];
}
