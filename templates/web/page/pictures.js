// A piece's or page's picture. The old one stays until the new one is ready.

import { div, make, makeSvg, pause } from "./dom.js";
import { viewState } from "./store.js";

export const BLEED = 3.2;
const LONGEST_WAIT_MS = 1000;
/** @type {Set<Promise<unknown>>} */
const pending = new Set();
let clipCount = 0;

/**
 * Counts the work among what `picturesSettled` waits for.
 * @template T @param {Promise<T>} work
 */
export function tracked(work) {
  /** @type {Promise<unknown>} */
  const settled = work.catch(() => {}).then(() => pending.delete(settled));
  pending.add(settled);
  return work;
}

/** Waits until no picture is on its way, so that a less urgent request does not hold one up. */
export async function picturesSettled() {
  const limit = performance.now() + LONGEST_WAIT_MS;
  do {
    await Promise.allSettled(pending);
    await pause();
  } while (pending.size && performance.now() < limit);
}

/**
 * Resolves to the picture, or to null if it could not be loaded.
 * @param {string} source @returns {Promise<HTMLImageElement | null>}
 */
function loaded(source) {
  return new Promise((resolve) => {
    const image = make("img", { alt: "", draggable: false });
    Object.assign(image, { onload: () => resolve(image), onerror: () => resolve(null), src: source });
  });
}

/** @param {Point} size @returns {Point} */
export function withBleed([width, height]) {
  return [width + 2 * BLEED, height + 2 * BLEED];
}

export class Frame {
  #wanted = "";
  #image = make("img", { alt: "", hidden: true });
  element = div("side");

  /** @param {Point} size In mm, with any bleed. */
  resize([width, height]) {
    this.element.style.width = `calc(${width} * var(--mm))`;
    this.element.style.aspectRatio = `${width} / ${height}`;
  }

  /**
   * @param {string} look The server's name for a picture.
   * @param {boolean} isFine
   * @param {(image: HTMLImageElement) => void} [before] Called just before it shows.
   */
  async show(look, isFine, before) {
    const query = new URLSearchParams();
    if (isFine) query.set("detail", "fine");
    if (viewState.printed) query.set("printed", "1");
    const source = query.size ? `/look/${look}?${query}` : `/look/${look}`;
    if (source === this.#wanted) return;
    this.#wanted = source;
    const image = await tracked(loaded(source));
    if (source !== this.#wanted) return;
    if (!image) {
      this.#wanted = "";
      return;
    }
    before?.(image);
    this.#image.remove();
    this.element.prepend(image);
    this.#image = image;
  }
}

export class PieceFrame extends Frame {
  #outline = "";
  #clip = `clip-${clipCount++}`;
  /** @type {Element[]} */
  #marks = [];

  /** @param {Point} size Without the bleed. */
  fit(size) {
    this.resize(withBleed(size));
  }

  /** @param {Picture} picture @param {number} safe @param {boolean} isFine */
  showPiece(picture, safe, isFine) {
    this.element.classList.toggle("old", picture.is_old);
    const mark = () => this.#mark(picture, safe);
    if (this.#outline) mark();
    return this.show(picture.look, isFine, (image) => {
      mark();
      image.style.setProperty("--cut", `url(#${this.#clip})`);
    });
  }

  /**
   * Draws the piece's edge and its guides.
   * @param {Picture} picture @param {number} safe
   */
  #mark({ size, cut }, safe) {
    if (this.#outline === `${size} ${cut} ${safe}`) return;
    this.#outline = `${size} ${cut} ${safe}`;
    const [width, height] = withBleed(size);
    const viewBox = `${-BLEED} ${-BLEED} ${width} ${height}`;
    const transform = `scale(${1 / width} ${1 / height}) translate(${BLEED} ${BLEED})`;
    const over = [
      makeSvg(
        "clipPath",
        { id: this.#clip, clipPathUnits: "objectBoundingBox" },
        makeSvg("path", { d: cut, transform }),
      ),
      makeSvg("clipPath", { id: `${this.#clip}-safe` }, makeSvg("path", { d: cut })),
      makeSvg("path", { class: "guide bleed", d: `M${-BLEED} ${-BLEED}h${width}v${height}h${-width}Z${cut}` }),
      makeSvg("path", {
        class: "guide safe",
        d: cut,
        "stroke-width": 2 * safe,
        "clip-path": `url(#${this.#clip}-safe)`,
      }),
      makeSvg("path", { class: "edge", d: cut }),
    ];
    for (const old of this.#marks) old.remove();
    const under = makeSvg("svg", { class: "under", viewBox }, makeSvg("path", { d: cut }));
    this.#marks = [under, makeSvg("svg", { class: "over", viewBox }, ...over)];
    this.element.append(...this.#marks);
    this.fit(size);
  }
}
