// A scrolling list of figures that keeps its place through zooming, other views and reloads.
import { box } from "./dom.js";
import { keepPlace, place } from "./store.js";

export class Scroller {
  element = box("scroller");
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
    if (first && scrollTop) place.anchors[this.#name] = [first.dataset.key ?? "", first.offsetTop - scrollTop];
    else delete place.anchors[this.#name];
    keepPlace();
  }

  /** Scrolls back to the figure that was at the top. */
  restore() {
    const [key, offset] = place.anchors[this.#name] ?? [];
    const figure = key && this.#figures().find((candidate) => candidate.dataset.key === key);
    if (!figure) return;
    this.element.scrollTop = figure.offsetTop - Math.max(offset ?? 0, -figure.offsetHeight / 3);
    this.#expected = this.element.scrollTop;
  }
}
