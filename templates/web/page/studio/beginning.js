// Choosing a design: for the first component of a new game, or for one more.
import { loadDeck } from "../connection.js";
import { box, make, offer } from "../dom.js";
import { button } from "../glyphs.js";
import { address, get, secret } from "../requests.js";
import { part } from "../shell.js";
import { go, store } from "../store.js";
import { postDecided } from "./decisions.js";
import { isTooLarge, takeDrops } from "./dropping.js";
import { edit } from "./edits.js";
import { dialog, toast } from "./overlays.js";
import { sizeChoices } from "./settings.js";

/** @param {string} key @param {string} name @param {string} about @param {() => unknown} onclick */
function tile(key, name, about, onclick) {
  const picture = make("img", { alt: "" });
  return make(
    "button",
    { type: "button", className: "tile", value: key, onclick },
    picture,
    make("b", {}, name),
    make("small", {}, about),
  );
}

/** Loads the tiles' pictures one at a time. All at once they take every connection, and a choice would have to wait.
 * @param {HTMLElement} holder */
async function drawTiles(holder) {
  for (const picture of holder.querySelectorAll("img")) {
    if (!holder.isConnected) return;
    picture.src = address(`/studio/sample/${picture.closest("button")?.value}`, { key: secret() });
    await new Promise((onload) => Object.assign(picture, { onload, onerror: onload }));
  }
}

export async function showBeginning() {
  const title = make("input", { type: "text", name: "title", placeholder: "My game", ariaLabel: "The game's title" });
  const page = box("beginning");
  part("main").replaceChildren(page);
  /** @type {Offers | null} */
  const offers = await get("/studio/offers").catch((error) =>
    page.append(make("p", { className: "empty" }, error.message)),
  );
  if (!offers) return;

  /** @param {object} asked @param {File} [file] */
  async function begin(asked, file) {
    if (file && isTooLarge(file)) return;
    page.inert = true;
    await postDecided("/studio/begin", { title: title.value, ...asked }, file ?? new Blob()).catch((error) =>
      toast(error.message, true),
    );
    page.inert = false;
  }

  /** @param {File | undefined} file */
  function fromTable(file) {
    if (!file) return;
    const stem = file.name.replace(/\.\w+$/, "");
    begin({ title: title.value || stem, name: file.name }, file);
  }
  const chooser = make("input", {
    type: "file",
    name: "table",
    accept: ".csv,.tsv,.xlsx,.xlsm,.ods,.json",
    hidden: true,
  });
  chooser.onchange = () => {
    fromTable(chooser.files?.[0]);
    // So that the same file can be chosen again, once it is mended.
    chooser.value = "";
  };
  const games = offers.games.map(({ key, name, players }) =>
    tile(key, name, players && `${players} players`, () => begin({ game: key })),
  );
  const drop = box(
    "drop",
    make("b", {}, "Drop a spreadsheet here"),
    make("small", {}, "Excel, OpenDocument or CSV, with a row for each card"),
    button("Choose a file", () => chooser.click()),
    chooser,
  );
  takeDrops(page, (files) => {
    if (files.length > 1) toast("Drop one spreadsheet. Pictures go on the cards, once there are some.", true);
    else fromTable(files[0]);
  });
  const designs = offers.designs.map(({ key, name, about }) => tile(key, name, about, () => begin({ design: key })));
  page.append(
    box(
      "sheet",
      make("h1", {}, "Start a game"),
      make(
        "p",
        { className: "faint" },
        `It will be a folder of plain files that are yours, in ${store.state.studio?.folder}`,
      ),
      box("first-choices", make("label", {}, make("h2", {}, "Its title"), title), drop),
      make("h2", {}, "From a design"),
      box("tiles", ...designs),
      make("h2", {}, "From a copy of a whole game"),
      box("tiles", ...games),
    ),
  );
  const offeredGame = games.find((game) => game.value === store.state.studio?.offered);
  (offeredGame ?? title).focus();
  drawTiles(page);
}

export async function askComponent() {
  /** @type {Offers | undefined} */
  const offers = await get("/studio/offers").catch((error) => toast(error.message, true));
  if (!offers) return;
  const { designs, sizes } = offers;
  const name = make("input", { type: "text", name: "name", placeholder: "Cards", autofocus: true });
  const size = make("input", { type: "text", name: "size", ariaLabel: "Exact size", placeholder: "63x88mm" });
  const preset = make("select", {
    name: "preset",
    ariaLabel: "Size",
    onchange: () => Object.assign(size, { value: preset.value }),
  });
  const list = () =>
    offer(preset, [["", "another size"], ...sizeChoices(sizes)], size.value in sizes ? size.value : "");
  let chosen = "";
  let usualSize = "";
  const choose = (/** @type {Offers["designs"][0]} */ design) => {
    // A size that the designer has typed stays.
    if (size.value === usualSize) size.value = design.size;
    chosen = design.key;
    usualSize = design.size;
    for (const element of tiles) element.ariaPressed = String(element.value === chosen);
    list();
  };
  const tiles = designs.map((design) => tile(design.key, design.name, "", () => choose(design)));
  const row = (/** @type {string} */ label, /** @type {Node} */ control) =>
    make("label", { className: "key set plain" }, make("span", {}, label), control);
  const add = make("button", { className: "primary" }, "Add");
  const form = make(
    "form",
    {},
    row("Name", name),
    box("tiles", ...tiles),
    row("Size", box("pair", preset, size)),
    box("buttons", add),
  );
  size.oninput = list;
  if (designs[0]) choose(designs[0]);
  const shown = dialog("Add a component", form);
  drawTiles(form);
  form.onsubmit = (event) => {
    event.preventDefault();
    const after = async (/** @type {Saved} */ { made }) => {
      shown.close();
      await loadDeck();
      go({ component: made, row: 0, layer: "", designSide: "face" });
    };
    const asked = { action: "add_component", name: name.value, design: chosen, size: size.value };
    add.disabled = true;
    edit(() => asked, { after }).then(() => Object.assign(add, { disabled: false }));
  };
}
