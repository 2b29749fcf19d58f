// The bar along the bottom: what the check found, and whether the claims hold.
import { counted, div, make, setText, whenChanged } from "./dom.js";
import { findingLine } from "./findings.js";
import { go, store, viewState } from "./store.js";

/**
 * The bar has room for two answers. More are chosen in the list.
 * @param {Finding} finding
 */
function statusLine(finding) {
  const line = findingLine(finding);
  const more = make("button", { type: "button", onclick: () => go({ showsFindings: true }) }, "Choose…");
  if (finding.choices.length > 2) line.querySelector(".choices")?.replaceChildren(more);
  return line;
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

/**
 * Returns the words and the colour of the claims' count.
 * @param {Claim[]} claims
 */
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

/**
 * Returns the words and the colour of the findings' count.
 * @param {Finding[]} findings
 */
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
  setText(element, words);
}

export class FindingsBar {
  #findings = make("div", { id: "findings" });
  #claims = make("div", { id: "claims" });
  #tray = div("tray", this.#findings, this.#claims);
  #findingsCount = this.#trayButton("verdict");
  #claimsCount = this.#trayButton("claimed");
  #worstFinding = div("first");
  #total = make("span", { id: "total" });
  #whenListsChange = whenChanged();
  /** Whether the game has had questions ever since its first check. Null before that. @type {boolean | null} */
  #cameWithQuestions = null;
  #footer;

  /** @param {HTMLElement} footer */
  constructor(footer) {
    this.#footer = footer;
    footer.append(this.#tray, div("status", this.#findingsCount, this.#claimsCount, this.#worstFinding, this.#total));
  }

  /**
   * Returns a button that opens and closes the lists.
   * @param {string} id
   */
  #trayButton(id) {
    const onclick = () => go({ showsFindings: Boolean(this.#tray.hidden) });
    return make("button", { type: "button", id, className: "quiet", onclick });
  }

  #renderLists() {
    const { findings, claims } = store.state;
    const worstFirst = findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
    this.#findings.replaceChildren(...worstFirst.map(findingLine));
    this.#claims.replaceChildren();
    if (viewState.showsFindings) this.#claims.append(...claims.map(claimLine));
    this.#worstFinding.replaceChildren();
    if (this.#tray.hidden && worstFirst[0]) this.#worstFinding.append(statusLine(worstFirst[0]));
  }

  render() {
    const { findings, claims, components, version, checked_version, studio } = store.state;
    if (checked_version && this.#cameWithQuestions !== false) {
      this.#cameWithQuestions = findings.some((finding) => finding.choices.length > 0);
    }
    // The studio keeps still while one works. Its list opens unasked only for the questions that the game came with.
    const opensUnasked = studio ? this.#cameWithQuestions : findings.length > 0;
    const isOpen = Boolean(viewState.showsFindings ?? opensUnasked);
    this.#tray.hidden = !isOpen;
    this.#footer.ariaBusy = String(checked_version !== version);
    this.#findingsCount.ariaExpanded = String(isOpen);
    showSummary(this.#findingsCount, findingsSummary(findings));
    this.#claimsCount.hidden = !claims.length;
    showSummary(this.#claimsCount, claimsSummary(claims));
    const pieces = components.reduce((sum, component) => sum + component.count, 0);
    setText(this.#total, counted(pieces, "piece"));
    this.#whenListsChange([findings, claims, isOpen, store.deck.version, components], () => this.#renderLists());
  }
}
