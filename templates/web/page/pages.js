// The sheets as they will print, or the pages of the rulebook and booklets.
import { printedControl, sideControl, zoomControl } from "./controls.js";
import { counted, div, make, setChildren, setText, whenChanged } from "./dom.js";
import { Frame } from "./pictures.js";
import { get, oneAtATime, Refused } from "./requests.js";
import { Scroller } from "./scroller.js";
import { announce, edition, store, viewState } from "./store.js";

export class PageList {
  /** @type {Pages[]} */
  parts = [];
  isLoaded = false;
  #kind;
  #note = make("p", { className: "empty" });
  /** @type {Map<string, {element: HTMLElement, frame: Frame, look: string, isSeen: boolean}>} */
  #figures = new Map();
  /** @type {Map<string, HTMLElement>} */
  #sections = new Map();
  #trouble = "";
  #whenGameChanges = whenChanged();
  #whenListChanges = whenChanged();
  #watcher;

  /** @param {"sheets" | "documents"} kind */
  constructor(kind) {
    this.#kind = kind;
    this.scroller = new Scroller(kind);
    const options = { root: this.scroller.element, rootMargin: "300px" };
    this.#watcher = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        const figure = this.#figures.get(/** @type {HTMLElement} */ (target).dataset.key ?? "");
        if (figure) figure.isSeen = isIntersecting;
      }
      this.#draw();
    }, options);
  }

  #load = oneAtATime(async () => {
    this.scroller.element.ariaBusy = "true";
    try {
      this.parts = await get(`/${this.#kind}`, { lang: store.state.language });
      this.#trouble = "";
    } catch (error) {
      if (error instanceof Refused && error.status) this.#trouble = `These can't be drawn now. ${error.message}`;
    }
    this.scroller.element.ariaBusy = "false";
    this.isLoaded = true;
    announce();
  });

  #draw() {
    for (const { frame, look, isSeen } of this.#figures.values()) if (isSeen) frame.show(look, false);
  }

  /** @param {Pages} part @param {Pages["pages"][0]} page */
  #figure(part, page) {
    const key = `${part.name}/${page.number}/${page.is_back}`;
    const caption = `${page.number}${page.is_back ? ", back" : ""}`;
    let figure = this.#figures.get(key);
    if (!figure) {
      const frame = new Frame();
      const element = make("figure", { className: "page" }, frame.element, make("figcaption", {}, caption));
      figure = { element, frame, look: "", isSeen: false };
      element.dataset.key = key;
      this.#figures.set(key, figure);
      this.#watcher.observe(element);
    }
    figure.look = page.look;
    figure.frame.resize(page.size);
    return figure.element;
  }

  /** @param {Pages} part */
  #section(part) {
    const side = this.#kind === "sheets" ? viewState.side : "both";
    const pages = part.pages.filter((page) => side === "both" || page.is_back === (side === "back"));
    const section = this.#sections.get(part.name) ?? make("section", {}, make("h2"), div("row"));
    this.#sections.set(part.name, section);
    section.firstElementChild?.replaceChildren(part.name, make("small", {}, counted(pages.length, "page")));
    const row = /** @type {Element} */ (section.lastElementChild);
    const figures = pages.map((page) => this.#figure(part, page));
    setChildren(row, figures);
    return pages.length ? [section] : [];
  }

  #noteText() {
    if (this.#trouble) return this.#trouble;
    if (!this.isLoaded) return "Drawing…";
    return this.#kind === "sheets" ? "There is nothing to show." : "This game has no rulebook.";
  }

  /** @param {(part: Pages) => boolean} isShown */
  render(isShown = () => true) {
    this.#whenGameChanges([edition(), store.isLost], this.#load);
    const parts = this.parts.filter(isShown);
    this.#whenListChanges([parts, this.#trouble, this.isLoaded, viewState.side, viewState.zoom], () => {
      const sections = parts.flatMap((part) => this.#section(part));
      const needsNote = this.#trouble !== "" || !sections.length;
      setText(this.#note, this.#noteText());
      setChildren(this.scroller.element, needsNote ? [this.#note, ...sections] : sections);
      this.scroller.restore();
      this.#draw();
    });
  }
}

/** @param {"sheets" | "documents"} kind @returns {View} */
export function pagesView(kind) {
  const list = new PageList(kind);
  const element = div(
    "view",
    div("toolbar", kind === "sheets" && sideControl(), printedControl(), zoomControl()),
    list.scroller.element,
  );
  element.addEventListener("shown", () => list.scroller.restore());
  return { key: kind, name: kind === "sheets" ? "Sheets" : "Rules", element, render: () => list.render() };
}
