// The Game tab: all that game.yaml says of the game as a whole.

import { div, make } from "../dom.js";
import { button } from "../glyphs.js";
import { post } from "../requests.js";
import { flushed } from "./edits.js";
import { CONTROLS, form, reshaping } from "./form.js";
import { joined } from "./inputs.js";
import "./game-controls.js";
import { followGame, game, gameSource } from "./game-file.js";
import { languagesControl } from "./languages.js";
import { dialog, showError } from "./overlays.js";

CONTROLS.languages = languagesControl;

/** @param {string} title @param {Control} control */
export function panel(title, control) {
  return joined(make("section", { className: "panel" }, make("h2", {}, title), control.element), [control]);
}

async function upgrade() {
  await flushed();
  /** @type {string[] | undefined} */
  const changes = await post("/studio/upgrade", {}).catch(showError);
  if (changes) dialog("What was changed", make("ul", {}, ...changes.map((change) => make("li", {}, change))));
}

function upgradeOffer() {
  const words = "An earlier pnp made this game. It can be brought up to date, and will print what it printed before.";
  return div("conflict", make("span", {}, words), button("Bring it up to date", upgrade));
}

function sections() {
  if (!game.forms || !game.file) return [];
  if (!game.file.written) return [div("blank", "Mend the errors in game.yaml to see its settings.")];
  const source = gameSource([]);
  return Object.entries(game.forms.game).map(([title, fields]) => panel(title, form(source, fields)));
}

/** @returns {View} */
export function gameView() {
  const offer = upgradeOffer();
  const settings = reshaping("panels", () => [Boolean(game.file), Boolean(game.file?.written)], sections);

  function render() {
    followGame();
    offer.hidden = !game.file?.is_old;
    settings.refresh();
  }
  return { key: "game", name: "Game", element: div("view", offer, div("forms-page", settings.element)), render };
}
