// The bar along the top, and the view that it chooses.

import { make, setChildren, setOptions, setText } from "./dom.js";
import { FindingsBar } from "./findings-bar.js";
import { announce, go, onNews, store, viewState } from "./store.js";

/** @param {string} id */
export function elementById(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {View[]} views The first is the usual one.
 * @param {Node[]} tools
 * @param {Node} [home] Before the title.
 */
export function showViews(views, tools = [], home) {
  const title = make("h1");
  const language = make("select", { name: "language", ariaLabel: "Language" });
  language.onchange = () => go({ language: language.value });
  const tabs = views.map(({ key, name }) =>
    make("button", { type: "button", value: key, onclick: () => go({ view: key }) }, name),
  );
  elementById("top").replaceChildren(
    make("div", { className: "named" }, home, title),
    make("nav", { ariaLabel: "Views" }, ...tabs),
    make("div", { className: "tools" }, language, ...tools),
  );
  const elements = views.map((view) => view.element);
  for (const element of elements) element.hidden = true;
  setChildren(elementById("main"), elements);
  const findingsBar = new FindingsBar(elementById("bottom"));

  onNews(() => {
    findingsBar.render();
    document.title = store.state.title;
    setText(title, store.state.title);
    setOptions(language, store.state.languages, store.state.language);
    language.hidden = store.state.languages.length < 2;
    elementById("main").style.setProperty("--mm", `${viewState.zoom}px`);
    elementById("main").classList.toggle("guides", viewState.guides);
    renderChosenView(views, tabs);
  });
  announce();
}

/** @param {View[]} views @param {HTMLButtonElement[]} tabs */
function renderChosenView(views, tabs) {
  const shown = views.find((view) => view.key === viewState.view) ?? views[0];
  if (!shown) return;
  for (const tab of tabs) tab.ariaCurrent = tab.value === shown.key ? "page" : null;
  const wasHidden = shown.element.hidden;
  for (const view of views) view.element.hidden = view !== shown;
  if (wasHidden) shown.element.dispatchEvent(new Event("shown"));
  shown.render();
}
