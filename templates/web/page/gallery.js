// Every piece of the game. Only those on screen are drawn.
import { guidesControl, labelled, printedControl, sideControl, zoomControl } from "./controls.js";
import { box, counted, fill, make, offer, say, whenChanged } from "./dom.js";
import { findingLine } from "./findings.js";
import { PieceFrame, tracked } from "./pictures.js";
import { get, oneAtATime } from "./requests.js";
import { Scroller } from "./scroller.js";
import { carryFilterOver, isWanted, members } from "./search.js";
import { edition, go, place, store } from "./store.js";

// The nearest piece is asked for alone, so that it shows at once.
const BATCH_GROWTH = 4;
const LARGEST_BATCH = 24;

class Figure {
  /** @type {Map<string, PieceFrame>} */
  frames = new Map();
  /** The edition and detail that its pictures are of. */
  drawn = "";
  index = 0;
  safe = 0;
  #sides = box("sides");
  #caption = make("figcaption");
  #whenCaptionChanges = whenChanged();
  element = make("figure", {}, this.#sides, this.#caption);

  /** @param {string} component @param {string} key */
  constructor(component, key) {
    this.component = component;
    this.key = key;
    this.element.dataset.key = `${component}/${key}`;
  }

  /** @param {Component} component @param {number} index @param {string[]} sides @param {Finding[]} findings */
  update(component, index, sides, findings) {
    const [key, id, count] = /** @type {Piece} */ (component.pieces[index]);
    this.index = index;
    this.safe = component.safe;
    this.#whenCaptionChanges([id, count, findings, sides, component.size], () => {
      this.element.dataset.item = id;
      // Where the id is a hash, the key is the title with a number.
      const title = key === id ? "" : key.replace(/#\d+$/, "");
      const name = title || id;
      this.#caption.replaceChildren(count > 1 ? `${name} × ${count}` : name, ...findings.map(findingLine));
      this.frames = new Map(sides.map((side) => [side, this.frames.get(side) ?? new PieceFrame()]));
      for (const frame of this.frames.values()) frame.fit(component.size);
      const elements = [...this.frames.values()].map((frame) => frame.element);
      fill(this.#sides, elements);
      this.drawn = "";
    });
  }
}

function newSection() {
  const name = make("span");
  const count = make("small");
  const row = box("row");
  return { element: make("section", {}, make("h2", {}, name, count), row), name, count, row };
}

/** Returns the fields that pieces can be filtered by. @param {Component[]} components */
export function filterFields(components) {
  const decks = components.filter((component) => !component.is_board);
  const fields = new Set(decks.flatMap((component) => component.fields));
  return [...fields].filter((field) => field !== "id" && field !== "count");
}

/** Returns a field's different values, in order. @param {Component[]} components @param {string} field */
export function valuesOf(components, field) {
  const values = components.flatMap((component) =>
    component.pieces.flatMap((_, index) => members(component, index, field)),
  );
  const collator = new Intl.Collator("en", { numeric: true });
  return [...new Set(values)].filter(Boolean).sort(collator.compare);
}

function whyEmpty() {
  if (place.search || place.field) return "No match.";
  return store.deck.version ? "There is nothing to show." : "";
}

/** @param {((component: string, row: number) => void) | null} open What a click on a piece does. @returns {View} */
export function galleryView(open) {
  const scroller = new Scroller("pieces");
  const search = make("input", { name: "search", type: "search", placeholder: "Search", ariaLabel: "Search" });
  const field = make("select", { name: "field", onchange: () => go({ field: field.value, value: "" }) });
  const value = make("select", { name: "value", onchange: () => go({ value: value.value }) });
  const nothing = make("p", { className: "empty" });
  Object.assign(search, { value: place.search, oninput: () => go({ search: search.value }) });
  /** @type {Map<string, Figure>} */
  let figures = new Map();
  /** @type {Map<string, ReturnType<typeof newSection>>} */
  const sections = new Map();
  /** @type {Set<Figure>} */
  const onScreen = new Set();
  /** @type {Record<string, Record<string, string>>} */
  let printed = {};
  /** @type {Deck | null} */
  let listed = null;
  let loads = 0;
  const whenListChanges = whenChanged();
  const whenWordsChange = whenChanged();

  const draw = oneAtATime(async () => {
    const isFine = place.zoom * devicePixelRatio > 6;
    const wanted = `${edition()} ${isFine}`;
    const top = scroller.element.scrollTop;
    const distance = (/** @type {Figure} */ { element }) =>
      Math.abs(element.offsetTop + element.offsetHeight / 2 - top - 200);
    const stale = [...onScreen].filter((figure) => figure.drawn !== wanted).sort((a, b) => distance(a) - distance(b));
    let batchSize = 1;
    while (stale.length && wanted.startsWith(edition())) {
      await drawBatch(stale.splice(0, batchSize), wanted, isFine);
      batchSize = Math.min(batchSize * BATCH_GROWTH, LARGEST_BATCH);
    }
  });

  /** @param {Figure[]} batch @param {string} wanted The edition and detail. @param {boolean} isFine */
  async function drawBatch(batch, wanted, isFine) {
    const sides = batch.flatMap((figure) => [...figure.frames].map(([side, frame]) => ({ figure, side, frame })));
    const ask = JSON.stringify(sides.map(({ figure, side }) => [figure.component, figure.key, side]));
    /** @type {Record<string, string | number>} */
    const query = { lang: store.state.language, ask };
    if (open) query.marks = 1;
    /** @type {(Picture | null)[]} */
    const pictures = await tracked(get("/pieces", query));
    const showing = [];
    for (const [index, { figure, frame }] of sides.entries()) {
      const picture = pictures[index];
      if (picture) showing.push(frame.showPiece(picture, figure.safe, isFine));
    }
    for (const figure of batch) figure.drawn = wanted;
    await Promise.all(showing);
  }

  const watcher = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const figure = figures.get(/** @type {HTMLElement} */ (target).dataset.key ?? "");
        if (!figure) continue;
        if (isIntersecting) onScreen.add(figure);
        else onScreen.delete(figure);
      }
      draw();
    },
    { root: scroller.element, rootMargin: "120px" },
  );

  /** @param {Component} component @param {string} key */
  function newFigure(component, key) {
    const figure = new Figure(component.key, key);
    watcher.observe(figure.element);
    if (open) {
      Object.assign(figure.element, { tabIndex: 0, onclick: () => open(component.key, figure.index) });
      figure.element.onkeydown = (event) => event.key === "Enter" && figure.element.click();
    }
    return figure;
  }

  /** Returns a component's section, unless none of its pieces is wanted. Its figures are added to `kept`.
   * @param {Component} component @param {Map<string, Figure>} kept */
  function section(component, kept) {
    const findings = store.state.findings.filter((finding) => finding.component === component.key);
    const findingsByItem = Map.groupBy(findings, (finding) => finding.item);
    const shown = [];
    for (const [index, [key, id, count, hasBack]] of component.pieces.entries()) {
      if (count === 0) continue;
      const allSides = hasBack ? ["face", "back"] : ["face"];
      const sides = allSides.filter((side) => place.side === side || place.side === "both");
      if (!sides.length || !isWanted(component, index, printed[component.key]?.[id] ?? "")) continue;
      const figure = figures.get(`${component.key}/${key}`) ?? newFigure(component, key);
      figure.update(component, index, sides, findingsByItem.get(id) ?? []);
      kept.set(`${component.key}/${key}`, figure);
      shown.push(figure.element);
    }
    const parts = sections.get(component.key) ?? newSection();
    sections.set(component.key, parts);
    say(parts.name, component.name);
    const total = component.pieces.filter(([, , count]) => count > 0).length;
    say(parts.count, shown.length < total ? `${shown.length} of ${total}` : counted(component.count, "piece"));
    fill(parts.row, shown);
    return shown.length ? [parts.element] : [];
  }

  function renderList() {
    const { components } = store.deck;
    const values = place.field ? valuesOf(components, place.field) : [];
    offer(field, [["", "any"], ...filterFields(components)], place.field);
    offer(value, [["", "anything"], ...values], place.value);
    const kept = new Map();
    const shown = components.flatMap((component) => section(component, kept));
    for (const [key, figure] of figures) {
      if (kept.has(key)) continue;
      watcher.unobserve(figure.element);
      onScreen.delete(figure);
    }
    figures = kept;
    say(nothing, whyEmpty());
    fill(scroller.element, shown.length ? shown : [nothing]);
  }

  const loadWords = oneAtATime(async () => {
    printed = await get("/words", { lang: store.state.language });
    loads++;
    render();
  });

  function render() {
    if (listed !== store.deck) {
      carryFilterOver(listed?.components ?? [], store.deck.components);
      listed = store.deck;
      loads = loads + 1;
    }
    if (place.search) whenWordsChange([store.state.run, store.state.checked_version, store.state.language], loadWords);
    const itemFindings = store.state.findings.filter((finding) => finding.item);
    whenListChanges([loads, itemFindings, place.side, place.search, place.field, place.value, place.zoom], () => {
      renderList();
      scroller.restore();
    });
    draw();
  }

  const filter = box("pair", labelled("Field", field), labelled("is", value));
  const element = box(
    "view",
    box("toolbar", search, filter, sideControl(), guidesControl(), printedControl(), zoomControl()),
    scroller.element,
  );
  element.addEventListener("shown", () => scroller.restore());
  return { key: "pieces", name: "Pieces", element, render };
}
