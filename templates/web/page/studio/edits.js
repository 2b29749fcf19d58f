// Sends edits one after another, each made on what the one before it left.
import { Refused } from "../requests.js";
import { store } from "../store.js";
import { postDecided, standingAnswers } from "./decisions.js";
import { toast } from "./overlays.js";

/** @typedef {Record<string, unknown> & {action: string}} Asked */
/**
 * @typedef {object} Manner
 * @property {string} [gesture] Edits of one gesture are undone together, and one that still waits is replaced.
 * @property {Blob} [file]
 * @property {(saved: Saved) => unknown} [after] The next edit waits for it.
 * @property {(error: Refused) => unknown} [refused] In place of a toast.
 */

const page = crypto.randomUUID();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {{gesture?: string, ask: () => Asked | null, done: Promise<Saved | null>} | null} */
let last = null;
let waiting = 0;
/** The gestures that were taken back, or whose question got no answer. @type {Set<string | undefined>} */
const withdrawn = new Set();
/** @type {(() => unknown)[]} */
export const afterEachEdit = [];
/** Each sends what has been typed and not yet saved. @type {(() => unknown)[]} */
export const flushers = [];

export function newGesture() {
  return crypto.randomUUID();
}

/** @param {() => Asked | null} ask Called when its turn comes. @param {Manner} [manner] */
export function edit(ask, manner = {}) {
  if (manner.gesture && last?.gesture === manner.gesture) {
    last.ask = ask;
    return last.done;
  }
  waiting++;
  /** @type {NonNullable<typeof last>} */
  const entry = { gesture: manner.gesture, ask, done: queue.then(() => send(entry, manner)) };
  last = entry;
  queue = entry.done;
  return entry.done;
}

/** @param {NonNullable<typeof last>} entry @param {Manner} manner */
async function send(entry, { gesture, file, after, refused }) {
  if (last === entry) last = null;
  try {
    const asked = entry.ask();
    if (!asked) return null;
    const { language: lang, version, studio } = store.state;
    const whole = { page, gesture, lang, version, game_folder: studio?.folder, ...asked };
    const path = file ? "/studio/upload" : "/studio/edit";
    /** @type {Saved | null} */
    const saved = await postDecided(path, whole, file, () => withdrawn.has(gesture));
    if (!saved) {
      // What waits behind it would only ask the same again.
      if (gesture) withdrawn.add(gesture);
      return null;
    }
    await after?.(saved);
    await Promise.all(afterEachEdit.map((settle) => settle()));
    return saved;
  } catch (error) {
    if (refused && error instanceof Refused) refused(error);
    else toast(error instanceof Error ? error.message : String(error), true);
    return null;
  } finally {
    waiting--;
  }
}

/** @param {string} gesture */
export function isWithdrawn(gesture) {
  return withdrawn.has(gesture);
}

/** Puts back what the gesture has saved. @param {string} gesture */
export function takeBack(gesture) {
  withdrawn.add(gesture);
  return edit(() => ({ action: "take_back" }), { gesture });
}

/** Resolves when all that was typed has been sent. */
export function flushed() {
  for (const flush of flushers) flush();
  return queue;
}

/** @param {"undo" | "redo"} action */
export function travel(action) {
  flushed();
  // An undo may well be of a change that went further than was meant.
  standingAnswers.clear();
  const after = (/** @type {Saved} */ { label }) => toast(`${action === "undo" ? "Undone" : "Redone"}: ${label}`);
  return edit(() => ({ action }), {
    after,
    refused: (error) => toast(error.message, !error.message.includes("nothing to")),
  });
}

addEventListener("beforeunload", (event) => {
  flushed();
  if (waiting) event.preventDefault();
});
