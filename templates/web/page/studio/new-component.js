// "Add a component": a choice of what it starts as, with its name and size.
import { loadDeck } from "../connection.js";
import { box, make, offer, say } from "../dom.js";
import { glyph } from "../glyphs.js";
import { address, secret } from "../requests.js";
import { go } from "../store.js";
import { design } from "./design.js";
import { edit } from "./edits.js";
import { sizeChoices } from "./form.js";
import { game, loadGame } from "./game-file.js";
import { dialog } from "./overlays.js";

/** @param {Starter} starter @param {() => unknown} onclick */
function tile({ key, name, about, settings }, onclick) {
  const picture = settings.face ? make("img", { alt: "" }) : glyph("pencil");
  return make("button", { type: "button", className: "starter", value: key, title: about, onclick }, picture, name);
}

/** Loads the pictures one at a time. All at once they take every connection, and a choice would have to wait.
 * @param {HTMLElement} holder */
async function drawTiles(holder) {
  for (const picture of holder.querySelectorAll("img")) {
    if (!holder.isConnected) return;
    picture.src = address(`/studio/starter/${picture.closest("button")?.value}`, { key: secret() });
    await new Promise((onload) => Object.assign(picture, { onload, onerror: onload }));
  }
}

/** A standard size to choose, beside a box for any other. */
function sizeInputs() {
  const sizes = design.catalogue?.sizes ?? {};
  const exact = make("input", { type: "text", name: "size", ariaLabel: "Exact size", placeholder: "63x88mm" });
  const preset = make("select", { name: "preset", ariaLabel: "Size" });
  const list = () => {
    const isStandard = Object.hasOwn(sizes, exact.value);
    offer(preset, [["", "another size"], ...sizeChoices(sizes)], isStandard ? exact.value : "");
    exact.hidden = isStandard;
  };
  preset.onchange = () => {
    exact.value = preset.value;
    list();
    exact.focus();
  };
  return { element: box("pair", preset, exact), exact, list };
}

export async function askComponent() {
  if (!game.forms) await loadGame();
  const starters = game.forms?.starters ?? [];
  const name = make("input", { type: "text", name: "name", ariaLabel: "Name", autofocus: true });
  const size = sizeInputs();
  const about = make("p", { className: "faint" });
  const add = make("button", { className: "primary" }, "Add");
  let chosen = "";

  /** @param {Starter} starter */
  function choose(starter) {
    chosen = starter.key;
    name.placeholder = starter.group === "Cards" ? "Cards" : starter.name;
    size.exact.value = starter.settings.size ?? "";
    size.list();
    // A board is drawn for its size, and grows with its grid.
    size.element.hidden = !starter.settings.size || "grid" in starter.settings || "map" in starter.settings;
    say(about, starter.about);
    for (const element of form.querySelectorAll("button.starter"))
      element.ariaPressed = String(element.getAttribute("value") === chosen);
  }

  const groups = [...Map.groupBy(starters, (starter) => starter.group)].map(([group, members]) => {
    const tiles = members.map((starter) => tile(starter, () => choose(starter)));
    return make("section", {}, make("h3", {}, group), box("starters", ...tiles));
  });
  const footer = make("footer", {}, make("label", {}, "Name", name), size.element, about, add);
  const form = make("form", {}, box("groups", ...groups), footer);
  if (starters[0]) choose(starters[0]);
  const shown = dialog("Add a component", form);
  shown.classList.add("new-component");
  drawTiles(form);

  form.onsubmit = async (event) => {
    event.preventDefault();
    const after = async (/** @type {Saved} */ { made }) => {
      shown.close();
      await loadDeck();
      go({ component: made, row: 0, layer: "", designSide: "face" });
    };
    const asked = { action: "add_component", name: name.value, design: chosen, size: size.exact.value };
    add.disabled = true;
    await edit(() => asked, { after });
    add.disabled = false;
  };
}
