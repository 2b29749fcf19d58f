// The small controls above the pieces and pages. Each sets one part of the view's state.
import { make, setOptions } from "./dom.js";
import { go, onNews, viewState } from "./store.js";

/** @param {string} label @param {Node} control */
export function labelled(label, control) {
  return make("label", {}, make("span", {}, label), control);
}

/**
 * Shows a control's value now, and again on any news.
 * @param {() => unknown} show
 */
function keepShowing(show) {
  onNews(show);
  show();
}

export function sideControl() {
  const select = make("select", { name: "side", onchange: () => go({ side: select.value }) });
  const sides = Object.entries({ face: "Faces", back: "Backs", both: "Both" });
  keepShowing(() => setOptions(select, sides, viewState.side));
  return labelled("Show", select);
}

export function zoomControl() {
  const range = make("input", { name: "zoom", type: "range", min: "1.5", max: "8", step: "0.5" });
  range.oninput = () => go({ zoom: range.valueAsNumber });
  keepShowing(() => {
    range.valueAsNumber = viewState.zoom;
  });
  return labelled("Size", range);
}

/** @param {"guides" | "printed"} name @param {string} label @param {string} title */
function switchControl(name, label, title) {
  const check = make("input", { name, type: "checkbox", onchange: () => go({ [name]: check.checked }) });
  keepShowing(() => {
    check.checked = viewState[name];
  });
  return make("label", { title }, check, label);
}

export function guidesControl() {
  return switchControl("guides", "Guides", "Shows the bleed in blue, the cut in red, and the safe zone in green");
}

export function printedControl() {
  return switchControl("printed", "As printed", "Shows colours and pictures as a press will print them");
}
