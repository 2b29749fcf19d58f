// The gallery's figures, one for each piece. Only those on screen are drawn.
import { div, make, setChildren, whenChanged } from "./dom.js";
import { findingLine } from "./findings.js";
import { PieceFrame, tracked } from "./pictures.js";
import { get, oneAtATime } from "./requests.js";
import { edition, store, viewState } from "./store.js";

/** What a click on a piece does. @typedef {((component: string, row: number) => void) | null} Opener */

// The nearest piece is asked for alone, so that it shows at once.
const BATCH_GROWTH = 4;
const LARGEST_BATCH = 24;
// The figure that is drawn first lies about this far below the top of the list.
const EYE_LEVEL_PIXELS = 200;
// With more of the screen's pixels to the mm than this, a finer picture is asked for.
const FINE_ABOVE = 6;

class Figure {
  /** @type {Map<string, PieceFrame>} */
  frames = new Map();
  /** The edition and detail that its pictures are of. */
  drawn = "";
  index = 0;
  safe = 0;
  #sides = div("sides");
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
      setChildren(this.#sides, elements);
      this.drawn = "";
    });
  }
}

export class Figures {
  /** @type {Map<string, Figure>} */
  #byKey = new Map();
  /** @type {Set<Figure>} */
  #onScreen = new Set();
  #list;
  #open;
  #watcher;

  /**
   * @param {HTMLElement} list The element that scrolls.
   * @param {Opener} open
   */
  constructor(list, open) {
    this.#list = list;
    this.#open = open;
    const options = { root: list, rootMargin: "120px" };
    this.#watcher = new IntersectionObserver((entries) => this.#noteOnScreen(entries), options);
  }

  /** @param {IntersectionObserverEntry[]} entries */
  #noteOnScreen(entries) {
    for (const { target, isIntersecting } of entries) {
      const figure = this.#byKey.get(/** @type {HTMLElement} */ (target).dataset.key ?? "");
      if (!figure) continue;
      if (isIntersecting) this.#onScreen.add(figure);
      else this.#onScreen.delete(figure);
    }
    this.draw();
  }

  /**
   * Returns a piece's figure, which is made if there is none yet.
   * @param {string} component @param {string} key
   */
  figureFor(component, key) {
    const known = this.#byKey.get(`${component}/${key}`);
    if (known) return known;
    const figure = new Figure(component, key);
    const { element } = figure;
    this.#byKey.set(`${component}/${key}`, figure);
    this.#watcher.observe(element);
    if (this.#open) {
      element.tabIndex = 0;
      element.onclick = () => this.#open?.(component, figure.index);
      element.onkeydown = (event) => {
        if (event.key === "Enter") element.click();
      };
    }
    return figure;
  }

  /** Forgets the figures that are no longer in the list. */
  dropUnlisted() {
    for (const [key, figure] of this.#byKey) {
      if (this.#list.contains(figure.element)) continue;
      this.#watcher.unobserve(figure.element);
      this.#onScreen.delete(figure);
      this.#byKey.delete(key);
    }
  }

  /** Draws the figures on screen whose pictures are out of date, the nearest first. */
  draw = oneAtATime(async () => {
    const isFine = viewState.zoom * devicePixelRatio > FINE_ABOVE;
    const wanted = `${edition()} ${isFine}`;
    const eyeLevel = this.#list.scrollTop + EYE_LEVEL_PIXELS;
    const distance = (/** @type {Figure} */ { element }) =>
      Math.abs(element.offsetTop + element.offsetHeight / 2 - eyeLevel);
    const stale = [...this.#onScreen].filter((figure) => figure.drawn !== wanted);
    stale.sort((a, b) => distance(a) - distance(b));
    let batchSize = 1;
    while (stale.length && wanted.startsWith(edition())) {
      await this.#drawBatch(stale.splice(0, batchSize), wanted, isFine);
      batchSize = Math.min(batchSize * BATCH_GROWTH, LARGEST_BATCH);
    }
  });

  /**
   * @param {Figure[]} batch
   * @param {string} wanted The edition and detail.
   * @param {boolean} isFine
   */
  async #drawBatch(batch, wanted, isFine) {
    const sides = batch.flatMap((figure) => [...figure.frames].map(([side, frame]) => ({ figure, side, frame })));
    const ask = JSON.stringify(sides.map(({ figure, side }) => [figure.component, figure.key, side]));
    /** @type {Record<string, string | number>} */
    const query = { lang: store.state.language, ask };
    if (this.#open) query.marks = 1;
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
}
