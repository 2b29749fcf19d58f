// Moving and resizing a layer by the arrow keys.
import { newGesture } from "./edits.js";
import { freedoms, rounded, turned } from "./geometry.js";
import { editLayer } from "./layer-edits.js";
import { toast } from "./overlays.js";

const STEP = 0.5;
const LONG_STEP = 5;
const PAUSE_MS = 1000;
// Presses on one layer with no pause between them, which are undone together.
let presses = { gesture: "", time: 0, layer: "", shifts: [0, 0, 0, 0] };

/** Says why a layer stays where it is. @param {Layer} layer */
export function explainFixed({ kind }) {
  if (kind === "background") toast("A background always fills the whole piece.");
  else if (["cells", "links", "trail", "let"].includes(kind)) toast("This layer has no box to move.");
  else toast("Its place is a template, so it is edited as text, in the panel on the right.");
}

/** Moves a layer by one step, or with Alt resizes it. @param {Layer} layer @param {Point} arrow @param {KeyboardEvent} event */
export function nudge(layer, arrow, { shiftKey, altKey, timeStamp }) {
  const [at] = layer.places;
  if (!at) return toast("This layer isn't drawn on this piece.");
  // In a turned group, the layer still goes the way of the arrow.
  const ways = altKey ? [0, 0, ...arrow] : [...turned(new DOMMatrix(at.frame).inverse(), arrow), 0, 0];
  const step = shiftKey ? LONG_STEP : STEP;
  const free = freedoms(layer);
  const shifts = ways.map((way, part) => (free[part] ? rounded(way * step) : 0));
  if (!shifts.some(Boolean)) return explainFixed(layer);

  if (timeStamp > presses.time + PAUSE_MS || layer.id !== presses.layer) {
    presses = { gesture: newGesture(), time: 0, layer: layer.id, shifts: [0, 0, 0, 0] };
  }
  // Presses add up while an earlier one is being saved.
  const unsaved = presses;
  unsaved.time = timeStamp;
  unsaved.shifts = unsaved.shifts.map((shift, part) => shift + (shifts[part] ?? 0));
  const ask = (/** @type {Layer} */ { kind, flow, places }) => {
    const measured = places[0]?.box ?? at.box;
    const limited = keepingASize(unsaved.shifts, measured);
    unsaved.shifts = [0, 0, 0, 0];
    return limited.some(Boolean) ? { action: "shift", kind, flow, shifts: limited, measured } : null;
  };
  return editLayer(layer.id, ask, { gesture: unsaved.gesture });
}

/** Limits the shifts so that no side shrinks to less than a step. @param {number[]} shifts @param {Box} box */
function keepingASize([x = 0, y = 0, wider = 0, taller = 0], [, , width, height]) {
  return [x, y, Math.max(wider, Math.min(0, STEP - width)), Math.max(taller, Math.min(0, STEP - height))];
}
