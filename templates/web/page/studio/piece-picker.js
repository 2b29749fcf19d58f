// Choosing one piece by its picture or its title.
import { div, make, setOptions } from "../dom.js";
import { get, oneAtATime } from "../requests.js";
import { cellText, store } from "../store.js";
import { popover } from "./overlays.js";

const MOST_SHOWN = 18;
const SIDES = Object.entries({ face: "Faces", back: "Backs" });

/**
 * Returns the component's pieces that have the side and the words.
 * @param {Component} component @param {string} side @param {string} search
 */
function piecesOf({ pieces, rows, fields, name, is_board }, side, search) {
  const titleColumn = fields.findIndex((field) => /^(title|name)$/i.test(field));
  const all = pieces.map(([key, id, , hasBack], index) => {
    const cells = is_board ? [] : (rows[index] ?? []);
    const title = is_board ? name : cellText(cells[titleColumn]) || id;
    return { key, id, hasBack, title, words: [title, ...cells.map(cellText)].join(" ").toLowerCase() };
  });
  const wanted = search.toLowerCase().split(/\s+/);
  return all.filter(
    ({ hasBack, words }) => (side === "face" || hasBack) && wanted.every((word) => words.includes(word)),
  );
}

/**
 * Returns a button for each piece that matches and has a picture, and a note if some are left out.
 * @param {Component} component @param {string} side @param {string} search @param {(id: string) => unknown} choose
 */
async function pieceButtons(component, side, search, choose) {
  const found = piecesOf(component, side, search);
  const shown = found.slice(0, MOST_SHOWN);
  const ask = JSON.stringify(shown.map(({ key }) => [component.key, key, side]));
  /** @type {(Picture | null)[]} */
  const pictures = await get("/pieces", { lang: store.state.language, ask });
  /** @type {HTMLElement[]} */
  const elements = [];
  for (const [index, { id, title }] of shown.entries()) {
    const look = pictures[index]?.look;
    if (!look) continue;
    const element = make("button", { type: "button", className: "starter", title, onclick: () => choose(id) });
    element.append(make("img", { alt: "", src: `/look/${look}` }), make("span", {}, title));
    elements.push(element);
  }
  if (!elements.length) elements.push(make("small", {}, "There is none to show."));
  const others = found.length - shown.length;
  if (others) elements.push(make("small", {}, `Search to find the other ${others}.`));
  return elements;
}

/** @param {Element} anchor @param {(component: Component, id: string, side: string) => unknown} choose */
export function pickPiece(anchor, choose) {
  const { components } = store.deck;
  const componentSelect = make("select", { name: "piece component", ariaLabel: "Component" });
  const sideSelect = make("select", { name: "piece side", ariaLabel: "Side" });
  const search = make("input", { type: "search", placeholder: "Search", ariaLabel: "Search the pieces" });
  const grid = div("picked-pieces");
  /** @type {Choices} */
  const componentChoices = components.map(({ key, name }) => [key, name]);
  setOptions(componentSelect, componentChoices, components[0]?.key ?? "");
  setOptions(sideSelect, SIDES, "face");

  const showPieces = oneAtATime(async () => {
    const component = components.find(({ key }) => key === componentSelect.value);
    if (!component) return;
    const side = sideSelect.value;
    const buttons = await pieceButtons(component, side, search.value, (id) => choose(component, id, side));
    grid.replaceChildren(...buttons);
  });
  componentSelect.onchange = showPieces;
  sideSelect.onchange = showPieces;
  search.oninput = showPieces;
  showPieces();
  popover(anchor, div("pair piece-filter", componentSelect, sideSelect, search), grid);
}
