// A request that could mean two things is put to the designer, and sent again with the answer.
import { div, make, pause } from "../dom.js";
import { button } from "../glyphs.js";
import { post, Refused } from "../requests.js";
import { dialog } from "./overlays.js";

const QUIET_MS = 700;
const LOOK_AGAIN_MS = 50;
/** What the designer has agreed to change everywhere, which isn't asked again. @type {Map<string, string>} */
export const standingAnswers = new Map();
const hands = { lastKeyTime: -Infinity, isPointerDown: false };

addEventListener("keydown", (event) => Object.assign(hands, { lastKeyTime: event.timeStamp }), { capture: true });
for (const kind of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
  addEventListener(kind, () => Object.assign(hands, { isPointerDown: kind === "pointerdown" }), { capture: true });
}

/** Waits until the designer neither drags nor types, since a dialog would cut that short. */
async function handsAtRest() {
  const isTyping = () => performance.now() < hands.lastKeyTime + QUIET_MS || document.querySelector("#table textarea");
  while (hands.isPointerDown || isTyping()) await pause(LOOK_AGAIN_MS);
}

/**
 * Gives the answer, or "" if the dialog is closed.
 * @param {string} question @param {[answer: string, label: string][]} options @returns {Promise<string>}
 */
export function choose(question, options) {
  const buttons = options.map(([answer, label]) => button(label, () => shown.close(answer)));
  // The question takes the focus, so that a key which was meant for the table answers nothing.
  const words = make("p", { tabIndex: -1, autofocus: true }, question);
  const title = options.length > 1 ? "Which do you mean?" : "Are you sure?";
  const shown = dialog(title, words, div("options", ...buttons));
  shown.classList.add("decision");
  return new Promise((resolve) => shown.addEventListener("close", () => resolve(shown.returnValue)));
}

/**
 * Returns the refusal if it is a question, and throws any other error again.
 * @param {unknown} error
 */
function questionIn(error) {
  if (!(error instanceof Refused) || !error.decision) throw error;
  return { words: error.message, ...error.decision };
}

/**
 * Posts the request, with the answers that it turns out to need. Gives null if the designer gives none.
 * @param {string} path
 * @param {object} asked
 * @param {Blob} [file]
 * @param {() => boolean} [isWithdrawn] Whether there is no longer anything to ask about.
 */
export async function postDecided(path, asked, file, isWithdrawn) {
  const answers = Object.fromEntries(standingAnswers);
  /** @returns {Promise<any>} */
  const send = () => post(path, { ...asked, answers }, file).catch(askAndSendAgain);
  const askAndSendAgain = async (/** @type {unknown} */ error) => {
    const { words, subject, options } = questionIn(error);
    await handsAtRest();
    if (isWithdrawn?.()) return null;
    const answer = await choose(words, options);
    if (!answer) return null;
    answers[subject] = answer;
    if (answer === "everywhere") standingAnswers.set(subject, answer);
    return send();
  };
  return send();
}
