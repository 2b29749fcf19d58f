// The bar along the bottom: what the check found, and whether the claims hold.
import { box, counted, make, pause, say, whenChanged } from "./dom.js";
import { worded } from "./finding-words.js";
import { go, onNews, place, store } from "./store.js";

/** @type {((finding: Finding) => unknown) | null} */
let open = null;

/** Makes each finding a link. @param {(finding: Finding) => unknown} action */
export function linkFindings(action) {
  open = action;
}

/** @type {((finding: number, choice: number) => unknown) | null} */
let answer = null;

/** Gives each question its buttons. Both numbers are places in the server's own lists.
 * @param {(finding: number, choice: number) => unknown} action */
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
  return buttons.length ? box("question", link, box("choices", ...buttons)) : link;
}

/** The bar has room for two answers. More are chosen in the list. @param {Finding} finding */
function statusLine(finding) {
  const line = findingLine(finding);
  const more = make("button", { type: "button", onclick: () => go({ showsFindings: true }) }, "Choose…");
  if (finding.choices.length > 2) line.querySelector(".choices")?.replaceChildren(more);
  return line;
}

/** @param {Finding} finding @param {string} label @param {number} choice */
function choiceButton(finding, label, choice) {
  const onclick = async (/** @type {Event} */ event) => {
    event.stopPropagation();
    element.closest("dialog")?.close();
    await checked();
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
async function checked() {
  while (store.state.checked_version !== store.state.version) await pause(50);
}

/** @param {Claim} claim */
function claimLine({ name, is_judged, holds, stated, found }) {
  const title = make("b", {}, name);
  if (!is_judged) {
    const why = make("small", {}, "Mend the errors first: something that it rests on is broken.");
    return make("p", { className: "claim unjudged" }, title, " is not judged", why);
  }
  const verdict = holds ? "holds" : "fails";
  const detail = make("small", {}, `Stated: ${stated}. Found: ${found}.`);
  return make("p", { className: `claim ${verdict}` }, title, ` ${verdict}`, detail);
}

/** Returns the words and the colour of the claims' count. @param {Claim[]} claims */
function claimsSummary(claims) {
  const judged = claims.filter((claim) => claim.is_judged).length;
  const holding = claims.filter((claim) => claim.is_judged && claim.holds).length;
  const unjudged = claims.length - judged;
  const parts = [];
  if (judged && claims.length === 1) parts.push(holding ? "1 claim holds" : "1 claim fails");
  else if (judged) parts.push(`${holding} of ${counted(claims.length, "claim")} ${holding === 1 ? "holds" : "hold"}`);
  if (unjudged) parts.push(`${counted(unjudged, "claim")} not judged`);
  return { words: parts.join(", "), tone: toneOf(judged - holding, unjudged) };
}

/** Returns the words and the colour of the findings' count. @param {Finding[]} findings */
function findingsSummary(findings) {
  const errors = findings.filter((finding) => finding.severity === "error").length;
  const warnings = findings.length - errors;
  const parts = [];
  if (errors) parts.push(counted(errors, "error"));
  if (warnings) parts.push(counted(warnings, "warning"));
  if (!findings.length) parts.push(store.state.checked_version ? "No findings" : "Checking…");
  return { words: parts.join(", "), tone: toneOf(errors, warnings) };
}

/** @param {number} faults @param {number} doubts */
function toneOf(faults, doubts) {
  if (faults) return "bad";
  return doubts ? "doubtful" : "good";
}

/** @param {HTMLElement} element @param {{words: string, tone: string}} summary */
function showSummary(element, { words, tone }) {
  element.dataset.tone = tone;
  say(element, words);
}

/** @param {HTMLElement} footer */
export function showFindings(footer) {
  const list = make("div", { id: "findings" });
  const claims = make("div", { id: "claims" });
  const tray = box("tray", list, claims);
  const toggle = () => go({ showsFindings: Boolean(tray.hidden) });
  const verdict = make("button", { type: "button", id: "verdict", className: "quiet", onclick: toggle });
  const claimed = make("button", { type: "button", id: "claimed", className: "quiet", onclick: toggle });
  const first = box("first");
  const total = make("span", { id: "total" });
  footer.append(tray, box("status", verdict, claimed, first, total));
  const listed = whenChanged();
  /** @type {boolean | null} */
  let cameWithQuestions = null;

  function render() {
    const { findings, claims: verdicts, components, version, checked_version, studio } = store.state;
    // The studio keeps still while one works. Its list opens unasked only for the questions that the game came with.
    if (checked_version && cameWithQuestions !== false) {
      cameWithQuestions = findings.some((finding) => finding.choices.length > 0);
    }
    const opensUnasked = studio ? cameWithQuestions : findings.length > 0;
    tray.hidden = !(place.showsFindings ?? opensUnasked);
    footer.ariaBusy = String(checked_version !== version);
    verdict.ariaExpanded = String(!tray.hidden);
    showSummary(verdict, findingsSummary(findings));
    claimed.hidden = !verdicts.length;
    showSummary(claimed, claimsSummary(verdicts));
    const pieces = components.reduce((sum, component) => sum + component.count, 0);
    say(total, counted(pieces, "piece"));
    listed([findings, verdicts, tray.hidden, store.deck.version, components], () => {
      const worstFirst = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
      list.replaceChildren(...worstFirst.map(findingLine));
      claims.replaceChildren();
      if (place.showsFindings) claims.append(...verdicts.map(claimLine));
      first.replaceChildren();
      if (tray.hidden && worstFirst[0]) first.append(statusLine(worstFirst[0]));
    });
  }
  onNews(render);
  render();
}
