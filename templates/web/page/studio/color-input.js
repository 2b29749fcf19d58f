// The control for a colour: its name or code, and a swatch that opens the palette.
import { div, make } from "../dom.js";
import { button } from "../glyphs.js";
import { design } from "./design.js";
import { newGesture } from "./edits.js";
import { textInput, withButton } from "./inputs.js";
import { popover } from "./overlays.js";

const MORE_COLORS = "#c9341f #e0702a #d9992b #5d7f3a #2f8f83 #2f5584 #6d4577 #b5477a #8a5a3c #5f6b76".split(" ");

/**
 * Returns a colour as CSS has it, or "" if it is none. The game's own names come first.
 * @param {string} typed
 */
export function cssColor(typed) {
  const standard = CSS.supports("color", typed) ? typed : "";
  return design.catalogue?.colors[typed] ?? standard;
}

/**
 * Returns a CSS colour as #rrggbb, without its opacity.
 * @param {string} color
 */
export function hexColor(color) {
  const context = /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  context.fillStyle = /^#[\da-f]{8}$/i.test(color) ? color.slice(0, "#rrggbb".length) : color;
  return /^#/.test(context.fillStyle) ? context.fillStyle : "#000000";
}

/**
 * @param {Binding} bound
 * @param {HTMLElement} [extra] One more button to offer.
 * @returns {Control}
 */
export function colorInput(bound, extra) {
  const swatch = make("button", {
    type: "button",
    className: "swatch",
    name: `${bound.name} swatch`,
    title: `Choose ${bound.name}`,
  });
  const shown = () => cssColor(bound.read()) || cssColor(bound.drawn?.() ?? "");
  swatch.onclick = () => popover(swatch, namedSwatches(bound), otherColors(bound, shown(), extra));
  return withButton(swatch, textInput(bound, { waits: true }), () => swatch.style.setProperty("background", shown()));
}

/**
 * Returns a button for each of the game's colours.
 * @param {Binding} bound
 */
function namedSwatches(bound) {
  const names = new Set([...Object.keys(design.catalogue?.colors ?? {}), "black", "white", ...MORE_COLORS]);
  const swatches = [...names].map((name) => {
    const swatch = make("button", { type: "button", className: "swatch", title: name });
    swatch.onclick = () => bound.write(name);
    swatch.style.background = cssColor(name);
    return swatch;
  });
  return div("swatches", ...swatches);
}

/**
 * Returns the colour wheel, a slider for its opacity, and the button for no colour.
 * @param {Binding} bound @param {string} shown @param {HTMLElement} [extra]
 */
function otherColors(bound, shown, extra) {
  const gesture = newGesture();
  const wheel = make("input", { type: "color", value: hexColor(shown || "#467573") });
  const alpha = /^#[\da-f]{6}([\da-f]{2})$/i.exec(shown)?.[1] ?? "ff";
  const opacity = make("input", { type: "range", min: "0", max: "255" });
  opacity.value = String(Number.parseInt(alpha, 16));
  const write = () => {
    const digits = opacity.value === opacity.max ? "" : Number(opacity.value).toString(16).padStart(2, "0");
    bound.write(wheel.value + digits, gesture);
  };
  wheel.oninput = write;
  opacity.oninput = write;
  const none = button("None", () => bound.write("none"), "quiet");
  const buttons = div("pair", make("label", {}, wheel, "Any"), extra, none);
  return div("other-colors", buttons, make("label", {}, "Opacity", opacity));
}
