// The control for an icon: its name, and a button that opens the search for one.
import { div, make, onEnter, whenChanged } from "../dom.js";
import { glyphButton } from "../glyphs.js";
import { addressWithSecret } from "../requests.js";
import { design } from "./design.js";
import { textInput, withButton } from "./inputs.js";
import { popover } from "./overlays.js";

const MOST_ICONS = 96;

/** @param {string} name */
function iconPicture(name) {
  return make("img", {
    alt: "",
    loading: "lazy",
    src: addressWithSecret(`/studio/icon/${encodeURIComponent(name)}`),
  });
}

/**
 * Returns the icons whose names have the text. One with just that name comes first.
 * @param {string} search
 */
function iconsMatching(search) {
  const wanted = search.trim().toLowerCase();
  const names = (design.catalogue?.icons ?? []).filter((name) => name.includes(wanted));
  return names.sort((a, b) => Number(b === search) - Number(a === search));
}

/** @param {Element} anchor @param {(name: string) => unknown} choose */
function pickIcon(anchor, choose) {
  const search = make("input", { type: "search", placeholder: "Search icons", ariaLabel: "Search icons" });
  const grid = div("icons");
  const choice = (/** @type {string} */ name) =>
    make("button", { type: "button", title: name, onclick: () => choose(name) }, iconPicture(name));
  const showMatches = () => {
    const names = iconsMatching(search.value).slice(0, MOST_ICONS);
    grid.replaceChildren(...names.map(choice));
    if (!names.length) grid.append("No match.");
  };
  search.oninput = showMatches;
  onEnter(search, () => grid.querySelector("button")?.click());
  showMatches();
  popover(anchor, search, grid);
}

/**
 * Returns a button that opens the search for an icon.
 * @param {string} name @param {(icon: string) => unknown} choose
 */
export function iconPicker(name, choose) {
  const picker = glyphButton("icon", "Choose an icon", () => pickIcon(picker, choose));
  picker.name = `${name} picker`;
  return picker;
}

/** @param {Binding} bound @returns {Control} */
export function iconInput(bound) {
  const picker = iconPicker(bound.name, (icon) => bound.write(icon));
  picker.classList.add("icon-choice");
  const unchosen = [...picker.childNodes];
  const whenIconChanges = whenChanged();
  const showIcon = () => {
    const name = design.catalogue?.icons.includes(bound.read()) ? bound.read() : "";
    whenIconChanges(name, () => {
      if (name) picker.replaceChildren(iconPicture(name));
      else picker.replaceChildren(...unchosen);
    });
  };
  return withButton(picker, textInput(bound, { waits: true }), showIcon);
}
