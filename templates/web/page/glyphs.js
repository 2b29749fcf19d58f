// The page's own small icons, as strokes on a 16 by 16 grid.
import { make, makeSvg } from "./dom.js";

/** @type {Record<string, string>} */
const STROKES = {
  plus: "M8 3v10M3 8h10",
  minus: "M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  previous: "M10 3.5L5.5 8l4.5 4.5",
  next: "M6 3.5L10.5 8 6 12.5",
  up: "M8 13V3.5M4 7l4-4 4 4",
  down: "M8 3v9.5M4 9l4 4 4-4",
  more: "M4.5 6.5L8 10l3.5-3.5",
  home: "M2 8l6-5.5L14 8M3.5 7v6.5h3V10h3v3.5h3V7",
  folder: "M2 3.5h4l1.5 2H14v7H2z",
  search: "M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.3 10.3l3.2 3.2",
  undo: "M5.5 3L2.5 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  redo: "M10.5 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  copy: "M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1",
  bin: "M3 4.5h10M6.5 4V2.5h3V4M4.5 5l.5 8.5h6l.5-8.5",
  eye: "M1.5 8S4 3.8 8 3.8 14.5 8 14.5 8 12 12.2 8 12.2 1.5 8 1.5 8zM8 6.3a1.7 1.7 0 100 3.4 1.7 1.7 0 000-3.4z",
  hidden: "M2 7s2.3 3.5 6 3.5S14 7 14 7M8 10.5V13M4.2 9.3l-1.4 2M11.8 9.3l1.4 2",
  print: "M4.5 6V2.5h7V6M4.5 11.5h-2V6h11v5.5h-2M4.5 9.5h7v4h-7z",
  upload: "M8 10.5V3M5 5.5l3-3 3 3M3 10v3.5h10V10",
  "column-source": "M2.5 3h11v10h-11zM2.5 6h11M6.2 3v10M9.8 3v10",
  help: "M5.8 6a2.2 2.2 0 114 1.3C9 8.2 8 8.3 8 9.8M8 12.4v.1",
  text: "M3.5 5V3.5h9V5M8 3.5v9M6 12.5h4",
  markdown: "M6 4h7.5M6 8h7.5M6 12h7.5M2.7 4h.1M2.7 8h.1M2.7 12h.1",
  image: "M2.5 3h11v10h-11zM2.5 11l3.5-3.5 3 3 1.5-1.5 3 3M10.5 5.8h.1",
  icon: "M8 2l1.8 3.9 4.2.5-3.1 2.9.8 4.2L8 11.4l-3.7 2.1.8-4.2L2 6.4l4.2-.5z",
  rect: "M2.5 4h11v8h-11z",
  ellipse: "M8 3a5 5 0 100 10A5 5 0 008 3z",
  polygon: "M8 2l5.2 3v6L8 14l-5.2-3V5z",
  star: "M8 1.8l1.5 4.7L14.2 8 9.5 9.5 8 14.2 6.5 9.5 1.8 8l4.7-1.5z",
  qr: "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h1.5v1.5M13.5 11v2.5H11",
  trail: "M1.8 10.5h3v3h-3zM6.5 5h3v3h-3zM11.5 2.5h3v3h-3z",
  links: "M2.5 10.5h3v3h-3zM10.5 2.5h3v3h-3zM5.5 10.5l5-5",
  path: "M2.5 12.5C3 3 7 3 8 8s5 5 5.5-4.5",
  background: "M3.5 2.5h9v11h-9zM3.5 8l5.5-5.5M3.5 13l9-9M8 13.5l4.5-4.5",
  group: "M2.5 5.5v-3h3M10.5 2.5h3v3M13.5 10.5v3h-3M5.5 13.5h-3v-3",
  column: "M3 2.5h10v4.2H3zM3 9.3h10v4.2H3z",
  row: "M2.5 3h4.2v10H2.5zM9.3 3h4.2v10H9.3z",
  use: "M8 2l6 6-6 6-6-6z",
  piece: "M4 2.5h8v11H4z",
  cells: "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11",
  "align-left": "M2.5 2v12M5 4h8v3H5zM5 9h5v3H5z",
  "align-center": "M8 2v2M8 7v2M8 12v2M3.5 4h9v3h-9zM5.5 9h5v3h-5z",
  "align-right": "M13.5 2v12M3 4h8v3H3zM6 9h5v3H6z",
  "align-top": "M2 2.5h12M4 5h3v8H4zM9 5h3v5H9z",
  "align-middle": "M2 8h2M7 8h2M12 8h2M4 3.5h3v9H4zM9 5.5h3v5H9z",
  "align-bottom": "M2 13.5h12M4 3h3v8H4zM9 6h3v5H9z",
  "space-across": "M2.5 2.5v11M13.5 2.5v11M6.5 5h3v6h-3z",
  "space-down": "M2.5 2.5h11M2.5 13.5h11M5 6.5h6v3H5z",
  ungroup: "M2.5 2.5h5v5h-5zM8.5 8.5h5v5h-5z",
  forward: "M2.5 10.5L8 13.5l5.5-3M8 9.5v-7M5.5 5L8 2.5 10.5 5",
  backward: "M2.5 10.5L8 13.5l5.5-3M8 2.5v7M5.5 7L8 9.5 10.5 7",
  cut: "M4 2.5l6 8M12 2.5l-6 8M4.5 10a1.8 1.8 0 100 3.6 1.8 1.8 0 000-3.6zM11.5 10a1.8 1.8 0 100 3.6 1.8 1.8 0 000-3.6z",
  paste: "M5.5 3.5h-2v10h9v-10h-2M5.5 2.5h5v2.5h-5z",
  marquee: "M2.5 4.5v-2h2M11.5 2.5h2v2M13.5 11.5v2h-2M4.5 13.5h-2v-2M7 2.5h2M7 13.5h2M2.5 7v2M13.5 7v2",
  pencil: "M2.5 13.5l1-3.5 7.5-7.5L13.5 5 6 12.5zM3.5 10L6 12.5M9.5 4L12 6.5",
  let: "M3.5 6h9M3.5 10h9",
};

/** @param {string} name */
export function glyph(name) {
  const path = makeSvg("path", { d: STROKES[name] ?? "" });
  return makeSvg("svg", { class: "glyph", viewBox: "0 0 16 16", "aria-hidden": "true" }, path);
}

/**
 * A button that shows only an icon.
 * @param {string} name @param {string} label @param {(event: MouseEvent) => unknown} onclick
 */
export function glyphButton(name, label, onclick) {
  return make(
    "button",
    { type: "button", className: "quiet square", title: label, ariaLabel: label, onclick },
    glyph(name),
  );
}

/** @param {string} label @param {(event: MouseEvent) => unknown} onclick */
export function button(label, onclick, className = "", glyphName = "") {
  return make("button", { type: "button", className, onclick }, glyphName !== "" && glyph(glyphName), label);
}
