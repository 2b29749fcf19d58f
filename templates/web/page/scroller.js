// A scrolling list of figures that keeps its place through zooming, other views and reloads.
import { div } from "./dom.js";
import { saveViewState, viewState } from "./store.js";

export class Scroller {
  element = div("scroller");
  #name;
  /** Where `restore` has scrolled to. That scroll is not the designer's, so it is not remembered. */
  #expected = -1;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.element.tabIndex = -1;
    this.element.addEventListener("scroll", () => this.#remember(), { passive: true });
  }

  #figures() {
    return [...this.element.querySelectorAll("figure")];
  }

  #remember() {
    const { scrollTop, clientHeight } = this.element;
    if (!clientHeight || Math.abs(scrollTop - this.#expected) < 1) return;
    this.#expected = -1;
    const first = this.#figures().find((figure) => figure.offsetTop + figure.offsetHeight / 2 > scrollTop);
    if (first && scrollTop) viewState.anchors[this.#name] = [first.dataset.key ?? "", first.offsetTop - scrollTop];
    else delete viewState.anchors[this.#name];
    saveViewState();
  }

  /** Scrolls back to the figure that was at the top. */
  restore() {
    const [key, offset] = viewState.anchors[this.#name] ?? [];
    const figure = key && this.#figures().find((candidate) => candidate.dataset.key === key);
    if (!figure) return;
    this.element.scrollTop = figure.offsetTop - Math.max(offset ?? 0, -figure.offsetHeight / 3);
    this.#expected = this.element.scrollTop;
  }
}
