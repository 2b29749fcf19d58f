// Dragging on a map. A place is moved, or linked to the one that it is dropped on, and a link is bent.
import { clamped, makeSvg } from "../dom.js";
import { design, pieceSize } from "./design.js";
import { Drag } from "./dragging.js";
import { ACROSS, covers, DOWN, isOnLine, lengthOf, middleOf, uprightPlace } from "./geometry.js";
import { addLink, bendLink, mapInHand, movePlace, selectedLink, selectedPlace } from "./map-edits.js";

/** @typedef {import("./dragging.js").Pull} Pull */

const LINK_PIXELS = 16;

/** @param {Point} point */
export function placeAt(point) {
  return mapInHand()?.places.find(({ box }) => covers(uprightPlace(box), point, 0));
}

/**
 * @param {Point} point
 * @param {number} pixel In mm.
 */
export function linkAt(point, pixel) {
  return mapInHand()?.links.findLast(({ path }) => isOnLine(path, point, LINK_PIXELS * pixel));
}

/** @param {string} id @returns {Point} */
function centerOf(id) {
  return middleOf(design.tree.map?.places.find((other) => other.id === id)?.box ?? [0, 0, 0, 0]);
}

/** @param {MapPlace} place @param {string} className @param {Point} center */
function placeMark({ box: [, , width, height] }, className, [x, y]) {
  const transform = `translate(${x - width / 2} ${y - height / 2})`;
  return makeSvg("path", { class: className, d: design.tree.map?.outline ?? "", transform });
}

/** @param {Point} start @param {Point} end @param {string} className */
function lineMark([x1, y1], [x2, y2], className) {
  return makeSvg("line", { class: className, x1, y1, x2, y2 });
}

export function mapMarks() {
  const place = selectedPlace();
  const link = selectedLink();
  if (place) return [placeMark(place, "chosen", middleOf(place.box))];
  return link ? [makeSvg("path", { class: "chosen-link", d: link.path })] : [];
}

export class PlaceDrag extends Drag {
  #place;
  #center;
  /** @type {MapPlace | undefined} */
  #target;

  /** @param {MapPlace} place */
  constructor(place) {
    super();
    this.#place = place;
    this.#center = middleOf(place.box);
    const others = design.tree.map?.places.filter(({ id }) => id !== place.id) ?? [];
    const centers = others.map(({ box }) => /** @type {Box} */ ([...middleOf(box), 0, 0]));
    this.snapTo(centers, 0);
  }

  /** @param {Pull} pull */
  follow({ to, step, reach }) {
    const under = placeAt(to);
    this.#target = under?.id === this.#place.id ? undefined : under;
    this.lines = [];
    if (this.#target) this.#showLink(this.#target);
    else this.#showMove(step, reach);
  }

  /** @param {MapPlace} target */
  #showLink(target) {
    const place = this.#place;
    const start = middleOf(place.box);
    const end = middleOf(target.box);
    this.words = "Links the two places";
    this.shapes = [
      lineMark(start, end, "chosen-link"),
      placeMark(place, "chosen", start),
      placeMark(place, "chosen", end),
    ];
  }

  /** @param {Point} step @param {number} reach */
  #showMove(step, reach) {
    const place = this.#place;
    const start = middleOf(place.box);
    const size = pieceSize();
    /** @param {import("./geometry.js").Axis} axis */
    const along = (axis) => {
      const half = Math.ceil(lengthOf(place.box, axis) / 2);
      const position = start[axis] + this.snappedStep(axis, step[axis], [start[axis]], reach);
      return Math.round(clamped(position, half, Math.floor(size[axis]) - half));
    };
    /** @type {Point} */
    const center = [along(ACROSS), along(DOWN)];
    const links = design.tree.map?.links.filter((link) => [link.start, link.end].includes(place.id)) ?? [];
    const neighbours = links.map((link) => centerOf(link.start === place.id ? link.end : link.start));
    this.#center = center;
    this.words = `At ${center.join(", ")} mm`;
    this.shapes = [...neighbours.map((other) => lineMark(center, other, "faint")), placeMark(place, "chosen", center)];
  }

  finish() {
    return this.#target ? addLink(this.#place, this.#target) : movePlace(this.#place, this.#center);
  }
}

export class LinkDrag extends Drag {
  #link;
  /** @type {Point} */
  #middle = [0, 0];

  /** @param {MapLink} link */
  constructor(link) {
    super();
    this.#link = link;
  }

  /** @param {Pull} pull */
  follow({ to: [x, y], reach }) {
    const [startX, startY] = centerOf(this.#link.start);
    const [endX, endY] = centerOf(this.#link.end);
    const length = Math.hypot(endX - startX, endY - startY);
    // One mm to the left of the way from the start to the end.
    const leftX = (endY - startY) / length;
    const leftY = (startX - endX) / length;
    const toTheLeft = (x - startX) * leftX + (y - startY) * leftY;
    const bend = Math.abs(toTheLeft) < reach ? 0 : Math.round(toTheLeft);
    /** @param {number} distance @returns {Point} */
    const besideMiddle = (distance) => [(startX + endX) / 2 + distance * leftX, (startY + endY) / 2 + distance * leftY];
    this.#middle = besideMiddle(bend);
    this.words = bend ? `Bent by ${Math.abs(bend)} mm` : "Straight";
    const curve = `M${startX} ${startY}Q${besideMiddle(2 * bend)} ${endX} ${endY}`;
    this.shapes = [makeSvg("path", { class: "chosen-link", d: curve })];
  }

  finish() {
    return bendLink(this.#link, this.#middle);
  }
}
