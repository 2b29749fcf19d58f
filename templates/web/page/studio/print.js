// The Print dialog: what the files are for, the options that bear on that, and then the files.
import { div, make, setText, whenChanged } from "../dom.js";
import { button } from "../glyphs.js";
import { get, post } from "../requests.js";
import { onNews, store } from "../store.js";
import { flushed } from "./edits.js";
import { dialog, showError } from "./overlays.js";
import { optionRow } from "./print-controls.js";
import { changeLines, findingLines, resultLines } from "./print-results.js";

/** These describe the designer's printer, so they are kept for the next time. A selection never is. */
const REMEMBERED = ["paper", "own_paper", "duplex", "cutter", "marks", "margin", "back_offset", "thickness"];
/** A reprint has these as its original had them. */
const SETTLED_BY_REPRINT = ["ink_saver", "all_languages"];

/** @type {PrintDialog | null} */
let current = null;
/** The last build that was asked for. It goes on while the dialog is closed. */
let job = { id: "", purpose: "", compares: false };
/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();
onNews(() => current?.render());

/**
 * Sends one request after another, since each stops the one before it.
 * @param {object | null} asked @param {Blob} [profile]
 */
function request(asked, profile) {
  const sent = lastRequest.then(flushed).then(() => post("/studio/print", asked, profile));
  lastRequest = sent.catch(() => {});
  return sent;
}

/** @returns {Promise<Purpose[]>} */
function loadPurposes() {
  return get("/studio/print-form", { lang: store.state.language });
}

class PrintDialog {
  #purposes;
  #purpose;
  /** The options' values, which carry over from one purpose to the next. @type {Record<string, any>} */
  #values;
  /** @type {ReturnType<typeof optionRow>[]} */
  #rows = [];
  /** Whether the server has yet to tell of the job. */
  #isStarting = false;
  #refusal = "";
  #list = make("div", { id: "purposes", role: "radiogroup", ariaLabel: "What the files are for" });
  #options = make("fieldset", { id: "print-options" });
  #more = make("details");
  #submit = make("button", { className: "primary", autofocus: true }, "Make the files");
  #result = make("div", { id: "result", ariaLive: "polite" });
  #step = make("span");
  #progress = make("progress", { ariaLabel: "Progress" });
  // Made once, or a report of progress would take the button away in the middle of a click.
  #running = div("pair", this.#step, this.#progress, button("Stop", stop, "quiet"));
  #whenResultChanges = whenChanged();
  #whenFilesAreMade = whenChanged();

  /** @param {Purpose[]} purposes */
  constructor(purposes) {
    const { purpose, ...values } = JSON.parse(localStorage.getItem("print-choices") ?? "{}");
    if (store.state.studio?.printing?.stage !== "running" || job.compares) job.id = "";
    this.#purposes = purposes;
    this.#purpose = this.#purposeWith(job.id ? job.purpose : purpose);
    this.#values = values;
    this.#showPurposes();
    this.#showOptions();
    this.#options.onchange = () => {
      for (const { name, read } of this.#rows) this.#values[name] = read();
      this.#takeChoices();
    };
    const form = make("form", {}, this.#list, this.#options, make("footer", {}, this.#submit), this.#result);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#start({});
    };
    form.addEventListener("click", ignoreSecondClick, { capture: true });
    const element = dialog("Print", form);
    element.classList.add("print");
    element.addEventListener("close", () => {
      current = null;
    });
  }

  /** @param {string} key */
  #purposeWith(key) {
    return /** @type {Purpose} */ (this.#purposes.find((purpose) => purpose.key === key) ?? this.#purposes[0]);
  }

  #showPurposes() {
    for (const [group, purposes] of Map.groupBy(this.#purposes, (purpose) => purpose.group)) {
      this.#list.append(make("h4", {}, group));
      for (const { key, name } of purposes) {
        const radio = make("input", { type: "radio", name: "purpose", value: key, checked: key === this.#purpose.key });
        radio.onchange = () => {
          this.#purpose = this.#purposeWith(key);
          // What was picked for one purpose would be missed in the files for another.
          Object.assign(this.#values, { only: undefined, where: undefined, since: "" });
          this.#showOptions();
          this.#takeChoices();
        };
        this.#list.append(make("label", {}, radio, name));
      }
    }
  }

  #showOptions() {
    const { name, about, options, more, unmade } = this.#purpose;
    const components = options.find((option) => option.name === "only")?.choices ?? [];
    const made = components.filter(([key]) => !unmade.includes(key));
    // If a vendor makes none of them, the build names the nearest sizes.
    this.#values.only ??= (made.length ? made : components).map(([key]) => key);
    const row = (/** @type {PrintOption} */ option) => optionRow(option, this.#values[option.name]);
    const usualRows = options.map(row);
    const moreRows = more.map(row);
    this.#rows = [...usualRows, ...moreRows];

    const unmadeNames = store.state.components.filter(({ key }) => unmade.includes(key)).map(({ name }) => name);
    const lacking = unmade.length ? ` It doesn't make these: ${unmadeNames.join(", ")}.` : "";
    this.#more.replaceChildren(make("summary", {}, "More options"), ...moreRows.map(({ element }) => element));
    this.#more.hidden = !more.length;
    // A setting that is in force is never out of sight.
    this.#more.open ||= more.some((option) => isSet(option, this.#values[option.name]));
    const heading = [make("h3", {}, name), make("p", {}, about + lacking)];
    this.#options.replaceChildren(...heading, ...usualRows.map(({ element }) => element), this.#more);
  }

  #chosen() {
    return Object.fromEntries(this.#rows.map(({ name, read }) => [name, read()]));
  }

  /** Takes away the result of other choices. For a reprint, it finds what has changed. */
  #takeChoices() {
    job.id = "";
    this.#refusal = "";
    if (this.#chosen().since) this.#start({ compares: true });
    this.render();
  }

  /** @param {{draft?: boolean, compares?: boolean}} options */
  async #start({ draft = false, compares = false }) {
    const { icc, ...chosen } = this.#chosen();
    const kept = Object.fromEntries(REMEMBERED.map((name) => [name, this.#values[name]]));
    localStorage.setItem("print-choices", JSON.stringify({ ...kept, purpose: this.#purpose.key }));
    const id = crypto.randomUUID();
    job = { id, purpose: this.#purpose.key, compares };
    this.#isStarting = true;
    this.#refusal = whatIsLacking(chosen);
    this.render();
    if (this.#refusal) return;
    // With every component comes the rulebook, which a selection leaves out.
    if (!this.#options.querySelector("[name=only]:not(:checked)")) chosen.only = [];
    const asked = { ...job, chosen, draft, lang: store.state.language };
    await request(asked, icc).catch((error) => {
      if (job.id === id) this.#refusal = error.message;
    });
    this.render();
  }

  /**
   * Returns the state of this dialog's job, so that an earlier one's files are never taken for its own.
   * @returns {Printing}
   */
  #printing() {
    if (this.#refusal || store.isLost) return { stage: "failed", error: this.#refusal || "pnp has stopped." };
    if (!job.id) return { stage: "" };
    const latest = store.state.studio?.printing;
    if (latest?.id !== job.id) return this.#isStarting ? { stage: "running", step: "starting" } : { stage: "" };
    this.#isStarting = false;
    return latest;
  }

  /** @param {Printing} printing */
  #outcome(printing) {
    if (printing.stage === "done") return resultLines(printing, this.#purpose);
    if (printing.stage === "compared") return changeLines(printing.changes ?? []);
    if (printing.stage === "running") return [this.#running];
    if (printing.stage !== "failed") return [];
    const lines = [make("p", {}, printing.error), ...findingLines(printing.findings ?? [])];
    const draft = button("Print a draft, with the faults marked", () => this.#start({ draft: true }));
    return printing.allows_draft ? [...lines, draft] : lines;
  }

  /** The files that were just made are one more print to start a reprint from. */
  async #offerNewestPrint() {
    this.#purposes = await loadPurposes().catch(() => this.#purposes);
    const purpose = this.#purposeWith(this.#purpose.key);
    const hasChanged = JSON.stringify(purpose) !== JSON.stringify(this.#purpose);
    this.#purpose = purpose;
    if (hasChanged) this.#showOptions();
    this.render();
  }

  render() {
    const printing = this.#printing();
    const isRunning = printing.stage === "running";
    const isMaking = isRunning && !job.compares;
    const isReprint = Boolean(this.#chosen().since);
    for (const { name, element } of this.#rows) element.hidden = isReprint && SETTLED_BY_REPRINT.includes(name);
    this.#submit.disabled = isMaking || (printing.stage === "compared" && !printing.changes?.length);
    this.#options.disabled = isMaking;
    this.#list.inert = isMaking;
    setText(this.#step, `${printing.step ?? ""}…`);
    Object.assign(this.#progress, { max: printing.total || 1, value: printing.done ?? 0 });
    // Progress changes only the bar, which stays.
    const result = isRunning ? "running" : printing;
    this.#whenResultChanges(result, () => this.#result.replaceChildren(...this.#outcome(printing)));
    if (printing.stage === "done") this.#whenFilesAreMade(printing.id, () => this.#offerNewestPrint());
  }
}

/**
 * Says whether an option is not at its default.
 * @param {PrintOption} option @param {unknown} value
 */
function isSet({ control, choices }, value) {
  const members = [value].flat().filter((member) => member || member === 0);
  const [usual] = choices[0] ?? [];
  return members.some((member) => control === "numbers" || member !== usual);
}

/**
 * Returns what must still be chosen, or "".
 * @param {Record<string, any>} chosen
 */
function whatIsLacking({ only, paper, own_paper }) {
  if (only?.length === 0) return "Tick at least one component.";
  return paper?.length === 0 && !own_paper ? "Tick at least one paper." : "";
}

/**
 * The second half of a double click would start again, or hit what the first one brought up.
 * @param {MouseEvent} event
 */
function ignoreSecondClick(event) {
  if (event.detail < 2 || !(/** @type {Element} */ (event.target).closest("button, a"))) return;
  event.preventDefault();
  event.stopPropagation();
}

function stop() {
  job.id = "";
  return request(null).catch(showError);
}

export async function openPrint() {
  const purposes = await loadPurposes().catch(showError);
  if (!purposes || current) return;
  current = new PrintDialog(purposes);
  current.render();
}
