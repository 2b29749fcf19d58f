// Moving and resizing layers by the arrow keys.
import { movable } from "./arranging.js";
import { newGesture } from "./edits.js";
import { editSelection } from "./layer-edits.js";
import { toast } from "./overlays.js";
import { isMovable, selectedLayers } from "./selection.js";
import { moveOf, resizeOf } from "./shifting.js";

const STEP = 0.5;
const LONG_STEP = 5;
const PAUSE_MS = 1000;
// Presses on one selection with no pause between them, which are undone together.
let presses = { gesture: "", time: 0, subject: "", across: 0, down: 0 };

/**
 * Says why a layer stays where it is.
 * @param {Layer} layer
 */
function explainFixed(layer) {
  if (layer.kind === "background") toast("A background always fills the whole piece.");
  else if (isMovable(layer)) toast("This layer isn't drawn on this piece.");
  else toast("This layer has no box to move.");
}

/**
 * Moves the selected layers by one step, or with Alt resizes them.
 * @param {Point} arrow @param {KeyboardEvent} event
 */
export function nudge([wayX, wayY], { shiftKey, altKey, timeStamp }) {
  const selected = selectedLayers();
  if (!movable(selected).length) return selected[0] ? explainFixed(selected[0]) : undefined;
  const subject = `${altKey} ${selected.map(({ id }) => id)}`;
  if (timeStamp > presses.time + PAUSE_MS || subject !== presses.subject) {
    presses = { gesture: newGesture(), time: 0, subject, across: 0, down: 0 };
  }
  // Presses add up while an earlier one is being saved.
  const unsaved = presses;
  const step = shiftKey ? LONG_STEP : STEP;
  unsaved.time = timeStamp;
  unsaved.across += wayX * step;
  unsaved.down += wayY * step;
  const ask = (/** @type {Layer[]} */ layers) => {
    const { across, down } = unsaved;
    Object.assign(unsaved, { across: 0, down: 0 });
    if (!across && !down) return null;
    if (!altKey) return { action: "shift", parts: movable(layers).map((layer) => moveOf(layer, [across, down])) };
    const parts = layers.filter(isMovable).flatMap((layer) => resizeOf(layer, keepingASize(layer, across, down)));
    return { action: "shift", parts, stays_in_place: true };
  };
  return editSelection(ask, unsaved.gesture);
}

/**
 * Returns shifts by which no side shrinks to less than a step.
 * @param {Layer} layer @param {number} wider @param {number} taller
 */
function keepingASize(layer, wider, taller) {
  const [, , width, height] = layer.places[0]?.box ?? [0, 0, 0, 0];
  return [0, 0, Math.max(wider, Math.min(0, STEP - width)), Math.max(taller, Math.min(0, STEP - height))];
}
