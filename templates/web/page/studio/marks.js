// What is drawn over the card: outlines, handles and snap lines.
import { makeSvg } from "../dom.js";
import { parentOf } from "./design.js";
import { boundsOf, handlesOf, ontoPiece, placeBounds, turnHandleOf, uprightPlace } from "./geometry.js";
import { isMovable } from "./selection.js";

const HANDLE_PIXELS = 8;

/** @param {LayerPlace} at @param {string} className */
export function outlineOf(at, className) {
  const [x, y, width, height] = at.box;
  // A rectangle with no width or no height would not be drawn.
  const size = { width: width || 0.01, height: height || 0.01 };
  return makeSvg("rect", { class: className, x, y, ...size, transform: String(ontoPiece(at)) });
}

/** @param {LayerPlace} at */
export function measuresOf(at) {
  const box = at.rotate ? at.box : placeBounds(at);
  const [x, y, width, height] = box.map((length) => Number(length.toFixed(1)));
  return `${width} × ${height} mm at ${x}, ${y}`;
}

/** @param {import("./dragging.js").Drag} drag @param {string} className */
export function dragMarks({ lines, outlines, shapes }, className) {
  const snaps = lines.map(([x1, y1, x2, y2]) => makeSvg("line", { class: "snap", x1, y1, x2, y2 }));
  return [...snaps, ...shapes, ...outlines.map((at) => outlineOf(at, className))];
}

/** @param {Layer[]} layers */
export function marksOfSeveral(layers) {
  const drawn = layers.filter(({ places }) => places.length);
  return drawn.map((layer) => outlineOf(uprightPlace(boundsOf(layer)), "selected"));
}

/**
 * @param {Layer} layer
 * @param {LayerPlace} at
 * @param {number} pixel In mm.
 */
export function marksOfOne(layer, at, pixel) {
  // A trail has no box, and lies where its parts do.
  if (layer.kind === "trail") return marksOfSeveral([layer]);
  const marks = layer.places.filter((other) => other !== at).map((other) => outlineOf(other, "faint"));
  const stack = layer.flow ? parentOf(layer)?.places[0] : undefined;
  if (stack) marks.push(outlineOf(stack, "faint"));
  marks.push(outlineOf(at, "selected"));
  if (!isMovable(layer)) return marks;

  const side = HANDLE_PIXELS * pixel;
  const { stem, knob } = turnHandleOf(at, side);
  marks.push(makeSvg("line", { x1: stem.x, y1: stem.y, x2: knob.x, y2: knob.y }));
  const circle = { cx: knob.x, cy: knob.y, r: 0.6 * side };
  marks.push(
    makeSvg("circle", { class: "handle turn", "data-handle": "turn", ...circle }, makeSvg("title", {}, "Turn")),
  );
  for (const { name, x, y, cursor } of handlesOf(at, side)) {
    const square = { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: 2 * pixel };
    marks.push(makeSvg("rect", { class: "handle", "data-handle": name, cursor, ...square }));
  }
  return marks;
}
