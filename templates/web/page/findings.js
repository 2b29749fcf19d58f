// The bar along the bottom: what the check found, and whether the claims hold.
import { box, counted, make, say, whenChanged } from "./dom.js";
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
  const where = make("b", {}, `${file}:${line}${languages.length ? ` (in ${languages.join(", ")})` : ""}`);
  const parts = [where, ` ${message}`, hint !== "" && make("small", {}, `${hint} [${code}]`)];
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
  const identity = (/** @type {Finding} */ one) => JSON.stringify([one.code, one.file, one.line, one.choices]);
  const onclick = async (/** @type {Event} */ event) => {
    event.stopPropagation();
    element.closest("dialog")?.close();
    await checked();
    // It may have been shown by a card or a print, and may have been settled since.
    const alike = store.state.findings.filter((one) => identity(one) === identity(finding));
    const own = alike.find((one) => one.message === finding.message) ?? alike[0];
    if (own) answer?.(store.state.findings.indexOf(own), choice);
  };
  const element = make("button", { type: "button", onclick }, label);
  return element;
}

/** Resolves once the findings are those of the newest version. */
async function checked() {
  while (store.state.checked_version !== store.state.version) await new Promise((resume) => setTimeout(resume, 50));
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

/** The words and the colour of the claims' count. @param {Claim[]} claims */
function claimsSummary(claims) {
  const judged = claims.filter((claim) => claim.is_judged);
  const holding = judged.filter((claim) => claim.holds).length;
  const unjudged = claims.length - judged.length;
  const parts = [
    judged.length && `${holding} of ${counted(claims.length, "claim")} ${holding === 1 ? "holds" : "hold"}`,
    unjudged && `${counted(unjudged, "claim")} not judged`,
  ];
  let tone = unjudged ? "doubtful" : "good";
  if (holding < judged.length) tone = "bad";
  return { words: parts.filter(Boolean).join(", "), tone };
}

/** @param {HTMLElement} footer */
export function showFindings(footer) {
  const [list, claims] = [make("div", { id: "findings" }), make("div", { id: "claims" })];
  const tray = box("tray", list, claims);
  const toggle = () => go({ showsFindings: Boolean(tray.hidden) });
  const verdict = make("button", { type: "button", id: "verdict", className: "quiet", onclick: toggle });
  const claimed = make("button", { type: "button", id: "claimed", className: "quiet", onclick: toggle });
  const [first, total] = [box("first"), make("span", { id: "total" })];
  footer.append(tray, box("status", verdict, claimed, first, total));
  const listed = whenChanged();
  /** @type {boolean | null} */
  let cameWithQuestions = null;

  function render() {
    const { findings, claims: judged, components, version, checked_version, studio } = store.state;
    const errors = findings.filter((finding) => finding.severity === "error").length;
    const counts = [
      errors && counted(errors, "error"),
      findings.length > errors && counted(findings.length - errors, "warning"),
    ];
    const summary = claimsSummary(judged);
    // The studio keeps still while one works. Its list opens unasked only for the questions that the game came with.
    if (checked_version) cameWithQuestions = cameWithQuestions !== false && findings.some((one) => one.choices.length);
    tray.hidden = !(place.showsFindings ?? (studio ? cameWithQuestions : findings.length > 0));
    footer.ariaBusy = String(checked_version !== version);
    verdict.ariaExpanded = String(!tray.hidden);
    verdict.dataset.tone = errors ? "bad" : findings.length ? "doubtful" : "good";
    say(verdict, counts.filter(Boolean).join(", ") || (checked_version ? "No findings" : "Checking…"));
    Object.assign(claimed, { hidden: !judged.length }).dataset.tone = summary.tone;
    say(claimed, summary.words);
    say(
      total,
      counted(
        components.reduce((sum, component) => sum + component.count, 0),
        "piece",
      ),
    );
    listed([findings, judged, tray.hidden], () => {
      const worstFirst = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
      list.replaceChildren(...worstFirst.map(findingLine));
      claims.replaceChildren(...(place.showsFindings ? judged.map(claimLine) : []));
      first.replaceChildren(...worstFirst.slice(0, tray.hidden ? 1 : 0).map(statusLine));
    });
  }
  onNews(render);
  render();
}
