// The start page's games: those opened lately, and those in a folder that can be chosen with the mouse.
import { div, make } from "../dom.js";
import { button, glyph, glyphButton } from "../glyphs.js";
import { get, post } from "../requests.js";
import { flushed } from "./edits.js";
import { dialog, showError } from "./overlays.js";

/** @typedef {{name: string, folder: string, is_game?: boolean}} Link */
/** @typedef {Link & Record<"above" | "folders" | "places" | "recent" | "found", Link[]>} Listing */

/** @param {string} folder */
async function openGame(folder) {
  document.querySelector("dialog")?.close();
  await post("/studio/open", { folder }).catch(showError);
}

/** The button that leads from a game to the start page. */
export function homeButton() {
  return glyphButton("home", "All games", async () => {
    await flushed();
    // The next game has other components and rows.
    sessionStorage.removeItem("place");
    await post("/studio/leave", {}).catch(showError);
  });
}

export function quitButton() {
  return button("Quit", async () => {
    // pnp may be gone before it has answered.
    await post("/studio/quit", {}).catch((error) => {
      if (error.status) showError(error);
    });
    const words = make(
      "p",
      { className: "blank" },
      "pnp has stopped, and your games are saved. You can close this tab.",
    );
    document.body.classList.add("has-quit");
    document.getElementById("main")?.replaceChildren(words);
  });
}

/**
 * Returns the last two names of a folder's path.
 * @param {string} folder
 */
function shortPath(folder) {
  const namesWithSlashes = folder.split(/(?=[\\/])/);
  return namesWithSlashes.slice(-2).join("").slice(1);
}

/** @param {Link} game */
function gameButton({ name, folder }) {
  const [initial = ""] = name;
  return make(
    "button",
    { type: "button", className: "game", title: folder, onclick: () => openGame(folder) },
    make("i", { ariaHidden: "true" }, initial),
    make("b", {}, name),
    make("small", {}, shortPath(folder)),
  );
}

/** @param {string} heading @param {Link[]} games */
function gameList(heading, games) {
  if (!games.length) return [];
  return [make("h2", {}, heading), div("games", ...games.map(gameButton))];
}

/**
 * Returns a row of the folder browser, which opens a game or goes into a folder.
 * @param {Link} link @param {(folder: string) => unknown} visit
 */
function folderButton({ name, folder, is_game }, visit) {
  const onclick = () => (is_game ? openGame(folder) : visit(folder));
  return make(
    "button",
    { type: "button", className: "quiet", onclick },
    glyph(is_game ? "piece" : "folder"),
    make("span", {}, name),
    is_game && make("small", {}, "Open this game"),
  );
}

export class Shelf {
  element = div("shelf");
  /** The folder whose games are listed, and in which a new one goes. */
  folder = "";
  #onChange;

  /** @param {(folder: string) => unknown} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  async load() {
    const listing = await get("/studio/shelf").catch(showError);
    if (listing) this.#show(listing);
  }

  /** @param {Listing} listing */
  #show({ folder, name, recent, found }) {
    const others = found.filter((game) => !recent.some((known) => known.folder === game.folder));
    this.folder = folder;
    this.element.replaceChildren(...gameList("Recent games", recent), ...gameList(`Games in ${name}`, others));
    this.#onChange(folder);
  }

  /** Lets the designer walk through the folders, to open a game or to choose a place. */
  async browse() {
    const content = div("browser");
    const shown = dialog("Choose a folder", content);
    const visit = async (/** @type {string} */ folder) => {
      /** @type {Listing | undefined} */
      const listing = await get("/studio/shelf", { folder }).catch(showError);
      if (!listing) return;
      const link = (/** @type {Link} */ to) => button(to.name, () => visit(to.folder), "quiet");
      const use = () => {
        shown.close();
        this.#show(listing);
      };
      const rows = listing.folders.map((inner) => folderButton(inner, visit));
      content.replaceChildren(
        div("places", ...listing.places.map(link)),
        div("above", ...listing.above.map(link), make("b", {}, listing.name)),
        div("folders", ...rows, !rows.length && make("p", { className: "faint" }, "No folders in here.")),
        div("buttons", button("Use this folder", use, "primary")),
      );
    };
    await visit(this.folder);
  }
}
