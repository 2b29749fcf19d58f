// The start page: the games that there are, and the ways to start a new one.

import { div, make, setText } from "../dom.js";
import { button } from "../glyphs.js";
import { address, get } from "../requests.js";
import { elementById } from "../shell.js";
import { resetViewState, store } from "../store.js";
import { postDecided } from "./decisions.js";
import { isTooLarge, TABLE_FILES, takeDrops } from "./dropping.js";
import { fileChooser } from "./file-choosers.js";
import { showError, toast } from "./overlays.js";
import { quitButton, Shelf } from "./shelf.js";
import { drawTiles } from "./tiles.js";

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

class StartPage {
  element = div("beginning");
  #title = make("input", { type: "text", name: "title", placeholder: "My game", ariaLabel: "The game's title" });
  #where = make("p", { className: "faint" });
  #shelf = new Shelf((folder) =>
    setText(this.#where, `It will be a folder of plain files that are yours, in ${folder}`),
  );

  /**
   * Makes a new game. The page turns into the editor when the server tells of it.
   * @param {object} asked @param {File} [file]
   */
  async #begin(asked, file) {
    if (file && isTooLarge(file)) return;
    const whole = { title: this.#title.value, place: this.#shelf.folder, ...asked };
    this.element.inert = true;
    await postDecided("/studio/begin", whole, file ?? new Blob()).catch(showError);
    this.element.inert = false;
  }

  /** @param {File} file */
  #beginFromTable(file) {
    const stem = file.name.replace(/\.\w+$/, "");
    this.#begin({ title: this.#title.value || stem, name: file.name }, file);
  }

  /** @param {File[]} files */
  #takeDropped([file, ...others]) {
    if (others.length) toast("Drop one spreadsheet. Pictures go on the cards, once there are some.", true);
    else if (file) this.#beginFromTable(file);
  }

  #masthead() {
    const browse = button("Another folder…", () => this.#shelf.browse(), "", "folder");
    return div("masthead", make("h1", {}, "pnp studio"), browse, quitButton());
  }

  #dropZone() {
    const chooser = fileChooser("table", TABLE_FILES, (file) => this.#beginFromTable(file));
    return div(
      "drop",
      make("b", {}, "Drop a spreadsheet here"),
      make("small", {}, "Excel, OpenDocument or CSV, with a row for each card"),
      button("Choose a file", () => chooser.click()),
      chooser,
      linkForm((address) => this.#begin({ address })),
    );
  }

  /** @param {Offers} offers */
  async show(offers) {
    await this.#shelf.load();
    const designs = offers.designs.map(({ key, name, about }) =>
      tile(key, name, about, () => this.#begin({ design: key })),
    );
    const games = offers.games.map(({ key, name, players }) =>
      tile(key, name, players ? `${players} players` : "", () => this.#begin({ game: key })),
    );
    const title = make("label", {}, make("h2", {}, "Its title"), this.#title);
    const sheet = div(
      "sheet",
      this.#masthead(),
      this.#shelf.element,
      make("h2", { className: "new-game" }, "New game"),
      this.#where,
      div("first-choices", title, this.#dropZone()),
      make("h2", {}, "From a design"),
      div("tiles", ...designs),
      make("h2", {}, "From a copy of a whole game"),
      div("tiles", ...games),
    );
    this.element.append(sheet);
    takeDrops(this.element, (files) => this.#takeDropped(files));
    const offeredGame = games.find((game) => game.value === store.state.studio?.offered);
    if (offeredGame) offeredGame.focus();
    else this.#title.focus({ preventScroll: true });
    drawTiles(this.element, "/studio/sample");
  }
}

export async function showBeginning() {
  resetViewState();
  const page = new StartPage();
  elementById("main").replaceChildren(page.element);
  const showWhyNot = (/** @type {Error} */ error) =>
    page.element.append(make("p", { className: "empty" }, error.message));
  /** @type {Offers | undefined} */
  const offers = await get("/studio/offers").catch(showWhyNot);
  if (offers) await page.show(offers);
}
