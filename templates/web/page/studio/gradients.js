// The control for a fill: one colour, or a gradient whose stops are dragged along a bar.

import { clamped, div, make } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { colorInput, cssColor, hexColor } from "./color-input.js";
import { newGesture } from "./edits.js";
import { asText } from "./sources.js";
import { isMapping } from "./written.js";

/** @typedef {import("./sources.js").Source} Source */
/** @typedef {{at: number, color: string}} Stop */
/** @typedef {{kind: string, angle: number, stops: Stop[]}} Gradient */

const USUAL_ANGLE = 180;
/** @type {Record<string, number>} */
const ARROW_WAYS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {any} data */
export function isGradient(data) {
  return isMapping(data) && Array.isArray(data.linear ?? data.radial);
}

/**
 * Stops that state no place share the room between those that do.
 * @param {any} data @returns {Gradient}
 */
function readGradient(data) {
  /** @type {any[]} */
  const written = data.linear ?? data.radial ?? ["black", "white"];
  const places = written.map((stop) => (Array.isArray(stop) ? Number.parseFloat(stop[0]) : undefined));
  places[0] ??= 0;
  places[places.length - 1] ??= 100;
  let last = 0;
  const stops = written.map((stop, index) => {
    const next = places.findIndex((place, other) => other >= index && place !== undefined);
    last += ((places[next] ?? 100) - last) / (next - index + 1);
    return { at: last, color: Array.isArray(stop) ? stop[1] : stop };
  });
  return { kind: data.radial ? "radial" : "linear", angle: Number.parseFloat(data.angle ?? USUAL_ANGLE), stops };
}

/** @param {Stop[]} stops */
function inOrder(stops) {
  return stops.toSorted((a, b) => a.at - b.at);
}

/**
 * Writes no more than is needed: evenly spread stops are only colours.
 * @param {Gradient} gradient
 */
function gradientData({ kind, angle, stops }) {
  const sorted = inOrder(stops);
  const isEven = sorted.every(({ at }, index) => Math.abs(at - (100 * index) / (stops.length - 1)) < 0.5);
  const written = sorted.map(({ at, color }) => (isEven ? color : [`${Math.round(at)}%`, color]));
  return kind === "linear" && angle !== USUAL_ANGLE ? { linear: written, angle } : { [kind]: written };
}

/** @param {Source} source @returns {Control} */
export function paintInput(source) {
  if (isGradient(source.data())) return new GradientEditor(source);
  const blend = () => source.update((old) => ({ linear: [old && old !== "none" ? old : "black", "white"] }));
  return colorInput(asText(source), button("Gradient", blend, "quiet"));
}

/** @param {HTMLInputElement | HTMLSelectElement} control @param {string} name */
function nameControl(control, name) {
  control.name = name;
  control.ariaLabel = name;
}

class GradientEditor {
  #source;
  #gradient;
  #chosen = 0;
  #isDragging = false;
  #unsaved = 0;
  #bar = div("gradient-bar");
  #angle = make("input", { type: "range", min: "0", max: "360", step: "5", title: "Angle" });
  #kind = make(
    "select",
    {},
    make("option", { value: "linear" }, "Straight"),
    make("option", { value: "radial" }, "Round"),
  );
  #remove = glyphButton("bin", "Remove this colour", () => this.#removeStop());
  #color;

  /** @param {Source} source */
  constructor(source) {
    this.#source = source;
    this.#gradient = readGradient(source.data());
    this.#color = colorInput({
      name: `${source.name} stop`,
      read: () => this.#stop.color,
      write: (color, gesture) => this.#setColor(color, gesture),
    });
    this.#bar.title = "Drag a colour along, or click to add one";
    this.#bar.onpointerdown = (event) => this.#press(event);
    nameControl(this.#kind, `${source.name} kind`);
    this.#kind.onchange = () => this.#save({ kind: this.#kind.value });
    nameControl(this.#angle, `${source.name} angle`);
    let gesture = newGesture();
    this.#angle.oninput = () => this.#save({ angle: Number(this.#angle.value) }, gesture);
    this.#angle.onchange = () => {
      gesture = newGesture();
    };
    const flatten = glyphButton("close", "One colour only", () => source.update(() => this.#stop.color));
    this.element = div(
      "gradient",
      this.#bar,
      div("pair", this.#color.element, this.#remove),
      div("pair", this.#kind, this.#angle, flatten),
    );
  }

  get #stop() {
    return /** @type {Stop} */ (this.#gradient.stops[this.#chosen] ?? this.#gradient.stops[0]);
  }

  /** @param {Partial<Gradient>} changes @param {string} [gesture] */
  async #save(changes, gesture) {
    Object.assign(this.#gradient, changes);
    const data = gradientData(this.#gradient);
    this.#unsaved++;
    this.#draw();
    await this.#source.update(() => data, gesture);
    this.#unsaved--;
    this.refresh();
  }

  /** @param {string} color @param {string} [gesture] */
  #setColor(color, gesture) {
    if (!color) return;
    // A stop needs a colour, so "none" is its own with no opacity.
    this.#stop.color = color === "none" ? `${hexColor(cssColor(this.#stop.color))}00` : color;
    this.#save({}, gesture);
  }

  #removeStop() {
    const stops = this.#gradient.stops.toSpliced(this.#chosen, 1);
    this.#chosen = 0;
    this.#save({ stops });
  }

  /**
   * Puts the chosen stop there, and keeps it chosen as it passes others.
   * @param {number} at @param {string} [gesture]
   */
  #moveStop(at, gesture) {
    const stop = this.#stop;
    stop.at = Math.round(clamped(at, 0, 100));
    const stops = inOrder(this.#gradient.stops);
    this.#chosen = stops.indexOf(stop);
    this.#save({ stops }, gesture);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { left, width } = this.#bar.getBoundingClientRect();
    const placeOf = (/** @type {PointerEvent} */ { clientX }) => (100 * (clientX - left)) / width;
    const gesture = newGesture();
    const pressed = [...this.#bar.children].indexOf(/** @type {Element} */ (event.target));
    if (pressed < 0) {
      const { stops } = this.#gradient;
      stops.push({ at: 0, color: this.#stop.color });
      this.#chosen = stops.length - 1;
      this.#moveStop(placeOf(event), gesture);
    } else {
      this.#chosen = pressed;
      this.#draw();
    }
    this.#isDragging = true;
    this.#bar.setPointerCapture(event.pointerId);
    this.#bar.onpointermove = (moved) => this.#moveStop(placeOf(moved), gesture);
    const release = () => {
      this.#isDragging = false;
      this.#bar.onpointermove = null;
    };
    this.#bar.onpointerup = release;
    this.#bar.onpointercancel = release;
  }

  /** @param {number} index */
  #newHandle(index) {
    const handle = make("button", { type: "button", ariaLabel: `Colour ${index + 1}` });
    handle.onkeydown = (event) => {
      const way = ARROW_WAYS[event.key];
      if (!way) return;
      event.stopPropagation();
      this.#chosen = index;
      this.#moveStop(this.#stop.at + way);
    };
    return handle;
  }

  #draw() {
    const { kind, angle, stops } = this.#gradient;
    const ramp = stops.map(({ at, color }) => `${cssColor(color) || "gray"} ${at}%`);
    this.#bar.style.setProperty("--ramp", `linear-gradient(90deg, ${ramp.join(", ")})`);
    if (this.#bar.children.length !== stops.length) {
      this.#bar.replaceChildren(...stops.map((_, index) => this.#newHandle(index)));
    }
    stops.forEach((stop, index) => {
      const handle = /** @type {HTMLElement} */ (this.#bar.children[index]);
      handle.style.left = `${stop.at}%`;
      handle.style.background = cssColor(stop.color);
      handle.ariaPressed = String(stop === this.#stop);
    });
    this.#kind.value = kind;
    this.#angle.value = String((angle + 360) % 360 || angle);
    this.#angle.disabled = kind === "radial";
    this.#remove.disabled = stops.length <= 2;
    this.#color.refresh();
  }

  refresh() {
    const data = this.#source.data();
    if (!this.#isDragging && !this.#unsaved && isGradient(data)) this.#gradient = readGradient(data);
    this.#draw();
  }
}
