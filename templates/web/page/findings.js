// One finding as the page shows it. In the studio it is a link, and a question has a button for each answer.
import { div, make, pause } from "./dom.js";
import { worded } from "./finding-words.js";
import { store } from "./store.js";

/** @type {((finding: Finding) => unknown) | null} */
let open = null;

/**
 * Makes each finding a link.
 * @param {(finding: Finding) => unknown} action
 */
export function linkFindings(action) {
  open = action;
}

/** @type {((finding: number, choice: number) => unknown) | null} */
let answer = null;

/**
 * Gives each question its buttons. Both numbers are places in the server's own lists.
 * @param {(finding: number, choice: number) => unknown} action
 */
export function offerAnswers(action) {
  answer = action;
}

/** @param {Finding} finding */
export function findingLine(finding) {
  const { severity, code, file, line, message, languages } = finding;
  const buttons = answer ? finding.choices.map((label, choice) => choiceButton(finding, label, choice)) : [];
  const hint = buttons.length ? finding.advice : finding.hint;
  const inLanguages = languages.length ? ` (in ${languages.join(", ")})` : "";
  const where = make("b", {}, worded(`${file}:${line}`, finding) + inLanguages);
  const advice = hint !== "" && make("small", {}, `${worded(hint, finding)} [${code}]`);
  const parts = [where, ` ${worded(message, finding)}`, advice];
  const className = `finding ${severity}`;
  if (!open) return make("p", { className }, ...parts);
  const onclick = (/** @type {Event} */ event) => {
    event.stopPropagation();
    open?.(finding);
  };
  const link = make("button", { type: "button", className, onclick }, ...parts);
  return buttons.length ? div("question", link, div("choices", ...buttons)) : link;
}

/** @param {Finding} finding @param {string} label @param {number} choice */
function choiceButton(finding, label, choice) {
  const onclick = async (/** @type {Event} */ event) => {
    event.stopPropagation();
    element.closest("dialog")?.close();
    await findingsUpToDate();
    // It may have been shown by a card or a print, and may have been settled since.
    const alike = store.state.findings.filter((other) => identityOf(other) === identityOf(finding));
    const current = alike.find((other) => other.message === finding.message) ?? alike[0];
    if (current) answer?.(store.state.findings.indexOf(current), choice);
  };
  const element = make("button", { type: "button", onclick }, label);
  return element;
}

/** @param {Finding} finding */
function identityOf({ code, file, line, choices }) {
  return JSON.stringify([code, file, line, choices]);
}

/** Resolves once the findings are those of the newest version. */
async function findingsUpToDate() {
  while (store.state.checked_version !== store.state.version) await pause(50);
}
