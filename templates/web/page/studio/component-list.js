// The game's components and named layouts, one of which is on the canvas.
import { make, whenChanged } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { go, store, viewState } from "../store.js";
import { componentKey, hasBacks } from "./design.js";
import { edit } from "./edits.js";
import { askComponent } from "./new-component.js";

function setUpButton() {
  const after = () => go({ component: "@table", row: 0, layer: "", designSide: "face" });
  const start = () => edit(() => ({ action: "add_setting", kind: "table" }), { after });
  return button("Lay out the set-up", start, "quiet new-set-up", "plus");
}

/**
 * Puts a component on the canvas. The back stays on show if it has one.
 * @param {string} key
 */
function openComponent(key) {
  const listed = store.deck.components.find((other) => other.key === key);
  go({ component: key, row: 0, layer: "", designSide: hasBacks(listed) ? viewState.designSide : "face" });
}

/** @param {ComponentSummary} summary */
function componentButton({ key, name, count, is_layout: isLayout }) {
  const onclick = () => openComponent(key);
  const element = make("button", { type: "button", className: "quiet", value: key, onclick }, make("span", {}, name));
  if (!isLayout) element.append(make("small", {}, String(count)));
  return element;
}

export function componentList() {
  const list = make("div", { id: "components" });
  const whenListChanges = whenChanged();
  const whenAnotherIsOpened = whenChanged();
  const header = make("header", {}, make("h2", {}, "Components"), glyphButton("plus", "Add a component", askComponent));
  const render = () => {
    const entries = [...store.state.components, ...(store.state.layouts ?? [])];
    whenListChanges(entries, () => {
      list.replaceChildren(...entries.map(componentButton));
      if (!entries.some(({ key }) => key === "@table")) list.append(setUpButton());
    });
    for (const link of list.querySelectorAll("button")) {
      link.ariaCurrent = link.value === componentKey() ? "true" : null;
    }
    const current = list.querySelector("[aria-current]");
    // Only when another is opened, or the list would jump back while it is scrolled.
    if (current?.checkVisibility())
      whenAnotherIsOpened(componentKey(), () => current.scrollIntoView({ block: "nearest" }));
  };
  return { element: make("section", { className: "components" }, header, list), render };
}
