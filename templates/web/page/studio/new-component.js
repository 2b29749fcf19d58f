// "Add a component": a choice of what it starts as, with its name and size.

import { loadDeck } from "../connection.js";
import { div, make, setOptions, setText } from "../dom.js";
import { glyph } from "../glyphs.js";
import { go } from "../store.js";
import { design } from "./design.js";
import { edit } from "./edits.js";
import { sizeChoices } from "./form.js";
import { game, loadGame } from "./game-file.js";
import { dialog } from "./overlays.js";
import { drawTiles } from "./tiles.js";

/** @param {Starter} starter @param {() => unknown} onclick */
function tile({ key, name, about, settings }, onclick) {
  const picture = settings.face ? make("img", { alt: "" }) : glyph("pencil");
  return make("button", { type: "button", className: "starter", value: key, title: about, onclick }, picture, name);
}

/** A standard size to choose, beside a box for any other. */
function sizeInputs() {
  const sizes = design.catalogue?.sizes ?? {};
  const exact = make("input", { type: "text", name: "size", ariaLabel: "Exact size", placeholder: "63x88mm" });
  const preset = make("select", { name: "preset", ariaLabel: "Size" });
  const refresh = () => {
    const isStandard = Object.hasOwn(sizes, exact.value);
    setOptions(preset, [["", "another size"], ...sizeChoices(sizes)], isStandard ? exact.value : "");
    exact.hidden = isStandard;
  };
  preset.onchange = () => {
    exact.value = preset.value;
    refresh();
    exact.focus();
  };
  return { element: div("pair", preset, exact), exact, refresh };
}

class ComponentDialog {
  #name = make("input", { type: "text", name: "name", ariaLabel: "Name", autofocus: true });
  #size = sizeInputs();
  #about = make("p", { className: "faint" });
  #add = make("button", { className: "primary" }, "Add");
  #form = make("form");
  #chosenKey = "";

  /** @param {Starter[]} starters */
  show(starters) {
    const groups = [...Map.groupBy(starters, (starter) => starter.group)].map(([group, members]) => {
      const tiles = members.map((starter) => tile(starter, () => this.#choose(starter)));
      return make("section", {}, make("h3", {}, group), div("starters", ...tiles));
    });
    const name = make("label", {}, "Name", this.#name);
    this.#form.append(div("groups", ...groups), make("footer", {}, name, this.#size.element, this.#about, this.#add));
    if (starters[0]) this.#choose(starters[0]);
    const shown = dialog("Add a component", this.#form);
    shown.classList.add("new-component");
    this.#form.onsubmit = (event) => {
      event.preventDefault();
      this.#submit(shown);
    };
    drawTiles(this.#form, "/studio/starter");
  }

  /** @param {Starter} starter */
  #choose({ key, group, name, about, settings }) {
    this.#chosenKey = key;
    this.#name.placeholder = group === "Cards" ? "Cards" : name;
    this.#size.exact.value = settings.size ?? "";
    this.#size.refresh();
    // A board is drawn for its size, and grows with its grid.
    this.#size.element.hidden = !settings.size || "grid" in settings || "map" in settings;
    setText(this.#about, about);
    for (const element of this.#form.querySelectorAll("button.starter")) {
      element.ariaPressed = String(element.getAttribute("value") === key);
    }
  }

  /** @param {HTMLDialogElement} shown */
  async #submit(shown) {
    const asked = { name: this.#name.value, design: this.#chosenKey, size: this.#size.exact.value };
    const after = async (/** @type {Saved} */ { made }) => {
      shown.close();
      await loadDeck();
      go({ component: made, row: 0, layer: "", designSide: "face" });
    };
    this.#add.disabled = true;
    await edit(() => ({ action: "add_component", ...asked }), { after });
    this.#add.disabled = false;
  }
}

export async function askComponent() {
  if (!game.forms) await loadGame();
  new ComponentDialog().show(game.forms?.starters ?? []);
}
