// Sends edits one after another, each made on what the one before it left.
import { Refused } from "../requests.js";
import { store } from "../store.js";
import { postDecided, standingAnswers } from "./decisions.js";
import { toast } from "./overlays.js";

/** @typedef {Record<string, unknown> & {action: string}} EditRequest */
/**
 * @typedef {object} EditOptions
 * @property {string} [gesture] Edits of one gesture are undone together, and one that still waits is replaced.
 * @property {Blob} [file]
 * @property {(saved: Saved) => unknown} [after] The next edit waits for it.
 * @property {(error: Refused) => unknown} [refused] In place of a toast.
 */
/** @typedef {{gesture?: string, ask: () => EditRequest | null, done: Promise<Saved | null>}} QueuedEdit */

/** Tells the server which page an edit comes from. */
const page = crypto.randomUUID();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The newest edit, until its turn comes. @type {QueuedEdit | null} */
let last = null;
let waiting = 0;
/** The gestures that were taken back, or whose question got no answer. @type {Set<string | undefined>} */
const withdrawn = new Set();
/** The next edit waits for each of these. @type {(() => unknown)[]} */
export const afterEachEdit = [];
/** Each sends what has been typed and not yet saved. @type {(() => unknown)[]} */
export const flushers = [];

/** Returns a name for one thing that the designer does, such as a drag. Its edits are undone together. */
export function newGesture() {
  return crypto.randomUUID();
}

/**
 * Queues an edit. Resolves to what was saved, or to null if nothing was.
 * @param {() => EditRequest | null} ask Called when its turn comes. Null drops the edit.
 * @param {EditOptions} [options]
 */
export function edit(ask, options = {}) {
  if (options.gesture && last?.gesture === options.gesture) {
    last.ask = ask;
    return last.done;
  }
  waiting++;
  /** @type {QueuedEdit} */
  const entry = { gesture: options.gesture, ask, done: queue.then(() => send(entry, options)) };
  last = entry;
  queue = entry.done;
  return entry.done;
}

/**
 * Posts an edit, with what the server needs to know of this page. Gives null if a question got no answer.
 * @param {EditRequest} asked @param {EditOptions} options @returns {Promise<Saved | null>}
 */
async function postEdit(asked, { gesture, file }) {
  const { language: lang, version, studio } = store.state;
  const whole = { page, gesture, lang, version, game_folder: studio?.folder, ...asked };
  const path = file ? "/studio/upload" : "/studio/edit";
  const saved = await postDecided(path, whole, file, () => withdrawn.has(gesture));
  // What waits behind it would only ask the same again.
  if (!saved && gesture) withdrawn.add(gesture);
  return saved;
}

/** @param {QueuedEdit} entry @param {EditOptions} options */
async function send(entry, options) {
  if (last === entry) last = null;
  try {
    const asked = entry.ask();
    if (!asked) return null;
    const saved = await postEdit(asked, options);
    if (!saved) return null;
    await options.after?.(saved);
    await Promise.all(afterEachEdit.map((settle) => settle()));
    return saved;
  } catch (error) {
    if (options.refused && error instanceof Refused) options.refused(error);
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

/**
 * Puts back what the gesture has saved.
 * @param {string} gesture
 */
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
export function undoOrRedo(action) {
  flushed();
  // An undo may well be of a change that went further than was meant.
  standingAnswers.clear();
  const after = (/** @type {Saved} */ { label }) => toast(`${action === "undo" ? "Undone" : "Redone"}: ${label}`);
  const refused = (/** @type {Refused} */ { message }) => toast(message, !message.includes("nothing to"));
  return edit(() => ({ action }), { after, refused });
}

addEventListener("beforeunload", (event) => {
  flushed();
  if (waiting) event.preventDefault();
});
