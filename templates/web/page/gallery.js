// Every piece of the game, with a search and a filter.
import { guidesControl, labelled, printedControl, sideControl, zoomControl } from "./controls.js";
import { counted, div, make, setChildren, setOptions, setText, whenChanged } from "./dom.js";
import { Figures } from "./figures.js";
import { get, oneAtATime } from "./requests.js";
import { Scroller } from "./scroller.js";
import { carryFilterOver, filterFields, isWanted, valuesOf } from "./search.js";
import { go, store, viewState } from "./store.js";

function newSection() {
  const name = make("span");
  const count = make("small");
  const row = div("row");
  return { element: make("section", {}, make("h2", {}, name, count), row), name, count, row };
}

function whyEmpty() {
  if (viewState.search || viewState.field) return "No match.";
  return store.deck.version ? "There is nothing to show." : "";
}

/**
 * Returns those of a piece's sides that the designer has asked to see.
 * @param {boolean} hasBack
 */
function wantedSides(hasBack) {
  const sides = hasBack ? ["face", "back"] : ["face"];
  return sides.filter((side) => viewState.side === side || viewState.side === "both");
}

/** @implements {View} */
export class GalleryView {
  key = "pieces";
  name = "Pieces";
  #scroller = new Scroller("pieces");
  #field = make("select", { name: "field" });
  #value = make("select", { name: "value" });
  #emptyNote = make("p", { className: "empty" });
  #figures;
  /** @type {Map<string, ReturnType<typeof newSection>>} */
  #sections = new Map();
  /** The words on each piece, by its component's key and then its id. @type {Record<string, Record<string, string>>} */
  #printedWords = {};
  /** @type {Deck | null} */
  #listedDeck = null;
  /** Counts the decks and the printed words that have arrived. They are too large to compare. */
  #loadCount = 0;
  #whenListChanges = whenChanged();
  #whenWordsChange = whenChanged();

  /** @param {import("./figures.js").Opener} open */
  constructor(open) {
    this.#figures = new Figures(this.#scroller.element, open);
    this.element = div("view", this.#toolbar(), this.#scroller.element);
    this.element.addEventListener("shown", () => this.#scroller.restore());
  }

  #toolbar() {
    const search = make("input", { name: "search", type: "search", placeholder: "Search", ariaLabel: "Search" });
    search.value = viewState.search;
    search.oninput = () => go({ search: search.value });
    this.#field.onchange = () => go({ field: this.#field.value, value: "" });
    this.#value.onchange = () => go({ value: this.#value.value });
    const filter = div("pair", labelled("Field", this.#field), labelled("is", this.#value));
    return div("toolbar", search, filter, sideControl(), guidesControl(), printedControl(), zoomControl());
  }

  /**
   * Returns the figures of those pieces that pass the search and the filter.
   * @param {Component} component
   */
  #wantedFigures(component) {
    const findings = store.state.findings.filter((finding) => finding.component === component.key);
    const findingsByItem = Map.groupBy(findings, (finding) => finding.item);
    const printedWords = this.#printedWords[component.key] ?? {};
    const elements = [];
    for (const [index, [key, id, count, hasBack]] of component.pieces.entries()) {
      const sides = wantedSides(hasBack);
      if (count === 0 || !sides.length || !isWanted(component, index, printedWords[id] ?? "")) continue;
      const figure = this.#figures.figureFor(component.key, key);
      figure.update(component, index, sides, findingsByItem.get(id) ?? []);
      elements.push(figure.element);
    }
    return elements;
  }

  /**
   * Returns a list of the component's section, or an empty one if none of its pieces is wanted.
   * @param {Component} component
   */
  #section(component) {
    const shown = this.#wantedFigures(component);
    const section = this.#sections.get(component.key) ?? newSection();
    this.#sections.set(component.key, section);
    const total = component.pieces.filter(([, , count]) => count > 0).length;
    setText(section.name, component.name);
    setText(section.count, shown.length < total ? `${shown.length} of ${total}` : counted(component.count, "piece"));
    setChildren(section.row, shown);
    return shown.length ? [section.element] : [];
  }

  #renderList() {
    const { components } = store.deck;
    const values = viewState.field ? valuesOf(components, viewState.field) : [];
    setOptions(this.#field, [["", "any"], ...filterFields(components)], viewState.field);
    setOptions(this.#value, [["", "anything"], ...values], viewState.value);
    const sections = components.flatMap((component) => this.#section(component));
    setText(this.#emptyNote, whyEmpty());
    setChildren(this.#scroller.element, sections.length ? sections : [this.#emptyNote]);
    this.#figures.dropUnlisted();
    this.#scroller.restore();
  }

  #loadWords = oneAtATime(async () => {
    this.#printedWords = await get("/words", { lang: store.state.language });
    this.#loadCount++;
    this.render();
  });

  render() {
    if (this.#listedDeck !== store.deck) {
      carryFilterOver(this.#listedDeck?.components ?? [], store.deck.components);
      this.#listedDeck = store.deck;
      this.#loadCount++;
    }
    const { run, checked_version, language, findings } = store.state;
    const { side, search, field, value, zoom } = viewState;
    if (search) this.#whenWordsChange([run, checked_version, language], this.#loadWords);
    const itemFindings = findings.filter((finding) => finding.item);
    this.#whenListChanges([this.#loadCount, itemFindings, side, search, field, value, zoom], () => this.#renderList());
    this.#figures.draw();
  }
}
