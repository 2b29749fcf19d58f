// Choosing one piece by its picture or its title.
import { box, make, offer } from "../dom.js";
import { get, oneAtATime } from "../requests.js";
import { store, typed } from "../store.js";
import { popover } from "./overlays.js";

const MOST_SHOWN = 18;

/** Returns the component's pieces that have the side and the words. @param {Component} component @param {string} side @param {string} search */
function piecesOf({ pieces, rows, fields, name, is_board }, side, search) {
  const titled = fields.findIndex((field) => /^(title|name)$/i.test(field));
  const all = pieces.map(([key, id, , hasBack], index) => {
    const cells = is_board ? [] : (rows[index] ?? []);
    const title = is_board ? name : typed(cells[titled]) || id;
    return { key, id, hasBack, title, words: [title, ...cells.map(typed)].join(" ").toLowerCase() };
  });
  const wanted = search.toLowerCase().split(/\s+/);
  return all.filter(
    ({ hasBack, words }) => (side === "face" || hasBack) && wanted.every((word) => words.includes(word)),
  );
}

/** @param {Element} anchor @param {(component: Component, id: string, side: string) => unknown} choose */
export function pickPiece(anchor, choose) {
  const { components } = store.deck;
  const select = make("select", { name: "piece component", ariaLabel: "Component" });
  const side = make("select", { name: "piece side", ariaLabel: "Side" });
  const search = make("input", { type: "search", placeholder: "Search", ariaLabel: "Search the pieces" });
  const grid = box("picked-pieces");
  offer(
    select,
    components.map(({ key, name }) => [key, name]),
    components[0]?.key ?? "",
  );
  offer(
    side,
    [
      ["face", "Faces"],
      ["back", "Backs"],
    ],
    "face",
  );

  const list = oneAtATime(async () => {
    const component = components.find(({ key }) => key === select.value);
    if (!component) return;
    const shownSide = side.value;
    const found = piecesOf(component, shownSide, search.value);
    const shown = found.slice(0, MOST_SHOWN);
    const ask = JSON.stringify(shown.map(({ key }) => [component.key, key, shownSide]));
    /** @type {(Picture | null)[]} */
    const pictures = await get("/pieces", { lang: store.state.language, ask });
    const buttons = shown.flatMap(({ id, title }, index) => {
      const look = pictures[index]?.look;
      const onclick = () => choose(component, id, shownSide);
      if (!look) return [];
      const picture = make("img", { alt: "", src: `/look/${look}` });
      return [
        make("button", { type: "button", className: "starter", title, onclick }, picture, make("span", {}, title)),
      ];
    });
    grid.replaceChildren(...buttons);
    if (!buttons.length) grid.append(make("small", {}, "There is none to show."));
    if (found.length > MOST_SHOWN)
      grid.append(make("small", {}, `Search to find the other ${found.length - MOST_SHOWN}.`));
  });
  select.onchange = list;
  side.onchange = list;
  search.oninput = list;
  list();
  popover(anchor, box("pair piece-filter", select, side, search), grid);
}
