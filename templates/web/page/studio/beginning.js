// The start page: the games that there are, and the ways to start a new one.
import { box, make, say } from "../dom.js";
import { button } from "../glyphs.js";
import { address, get, secret } from "../requests.js";
import { part } from "../shell.js";
import { forgetPlace, store } from "../store.js";
import { postDecided } from "./decisions.js";
import { isTooLarge, TABLE_FILES, takeDrops } from "./dropping.js";
import { toast } from "./overlays.js";
import { quitButton, Shelf } from "./shelf.js";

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

/** @param {(address: string) => unknown} fetchTable */
function linkForm(fetchTable) {
  const label = "Or paste a link to a Google sheet";
  const link = make("input", { type: "text", name: "address", placeholder: label, ariaLabel: label, required: true });
  const form = make("form", { className: "from-link" }, link, make("button", {}, "Fetch"));
  form.onsubmit = (event) => {
    event.preventDefault();
    fetchTable(link.value);
  };
  return form;
}

export async function showBeginning() {
  forgetPlace();
  const title = make("input", { type: "text", name: "title", placeholder: "My game", ariaLabel: "The game's title" });
  const page = box("beginning");
  part("main").replaceChildren(page);
  /** @type {Offers | null} */
  const offers = await get("/studio/offers").catch((error) =>
    page.append(make("p", { className: "empty" }, error.message)),
  );
  if (!offers) return;
  const where = make("p", { className: "faint" });
  const shelf = new Shelf(() => say(where, `It will be a folder of plain files that are yours, in ${shelf.folder}`));
  await shelf.load();

  /** @param {object} asked @param {File} [file] */
  async function begin(asked, file) {
    if (file && isTooLarge(file)) return;
    page.inert = true;
    await postDecided("/studio/begin", { title: title.value, place: shelf.folder, ...asked }, file ?? new Blob()).catch(
      (error) => toast(error.message, true),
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
    accept: TABLE_FILES,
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
    linkForm((address) => begin({ address })),
  );
  takeDrops(page, (files) => {
    if (files.length > 1) toast("Drop one spreadsheet. Pictures go on the cards, once there are some.", true);
    else fromTable(files[0]);
  });
  const designs = offers.designs.map(({ key, name, about }) => tile(key, name, about, () => begin({ design: key })));
  page.append(
    box(
      "sheet",
      box(
        "masthead",
        make("h1", {}, "pnp studio"),
        button("Another folder…", () => shelf.browse(), "", "folder"),
        quitButton(),
      ),
      shelf.element,
      make("h2", { className: "new-game" }, "New game"),
      where,
      box("first-choices", make("label", {}, make("h2", {}, "Its title"), title), drop),
      make("h2", {}, "From a design"),
      box("tiles", ...designs),
      make("h2", {}, "From a copy of a whole game"),
      box("tiles", ...games),
    ),
  );
  const offeredGame = games.find((game) => game.value === store.state.studio?.offered);
  (offeredGame ?? title).focus({ preventScroll: !offeredGame });
  drawTiles(page);
}
