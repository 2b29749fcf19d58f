// One claim in a form. It is tried as it is changed, and saved by a button. What the form has no field for stays.

import { div, make, setText, whenChanged } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { oneAtATime, post } from "../requests.js";
import { store } from "../store.js";
import { form, formRow, reshaping } from "./form.js";
import { editGame, game } from "./game-file.js";
import { joined, joinedIn } from "./inputs.js";
import { columnsOf, isNumber, items, itemsSource } from "./item-sources.js";
import { menu, toast } from "./overlays.js";
import { inline, isMapping } from "./written.js";

const GROUPING_KEYS = ["of", "where", "per", "by"];
const BOARD_KEYS = ["fits", "steps", "connected", "links"];

/**
 * Returns a new claim's keys, with columns of those items in place of $kind and the like.
 * @param {Written} start @param {Written} of
 */
function startFor(start, of) {
  const columns = [...columnsOf(of)];
  const first = columns[0]?.[0] ?? "id";
  /** @type {Record<string, string>} */
  const names = {
    $kind: first,
    $number: columns.find(([, values]) => values.every(isNumber))?.[0] ?? "count",
    $text: columns.find(([name]) => /^(title|name)$/i.test(name))?.[0] ?? first,
    $board: items.sources.find((source) => source.is_board)?.key ?? "",
  };
  const escaped = (/** @type {string} */ name) => JSON.stringify(names[name]).slice(1, -1);
  return JSON.parse(JSON.stringify(start).replace(/\$\w+/g, escaped));
}

/**
 * Opens the list of what a claim may state.
 * @param {Element} anchor @param {(start: Written) => unknown} choose @param {string[]} stated
 */
export function offerStatements(anchor, choose, stated = []) {
  const hasBoard = items.sources.some((source) => source.is_board);
  const isOffered = (/** @type {string} */ key) =>
    key === "by" || (!stated.includes(key) && (hasBoard || !BOARD_KEYS.includes(key)));
  const starts = Object.entries(game.forms?.new_claims ?? {}).filter(([, start]) =>
    Object.keys(start).every(isOffered),
  );
  /** @type {import("./overlays.js").MenuEntry[]} */
  const entries = starts.map(([label, start]) => [label, () => choose(start)]);
  menu(anchor, entries);
}

/**
 * Asks the server whether a claim would hold.
 * @param {Written} claim @returns {Promise<Trial>}
 */
function trialOf(claim) {
  const unjudged = (/** @type {Error} */ error) => ({
    sentence: "",
    is_judged: false,
    faults: [error.message],
    measured: {},
  });
  return post("/studio/try-claim", { lang: store.state.language, claim }).catch(unjudged);
}

export class ClaimEditor {
  /** @type {Written} */
  #draft;
  /** Whether its numbers are filled in from the table, as they are until the designer types one. */
  #followsTable = false;
  /** The keys whose numbers the next trial fills in, whether or not the others follow the table. @type {string[]} */
  #unmeasured = [];
  /** @type {Trial | null} */
  #trial = null;
  /** What the new claim started as, until its columns are chosen. @type {Written} */
  #start = null;
  #sentence = make("p", { className: "sentence" });
  #verdict = make("p", { id: "trial" });
  #measureButton = button(
    "Use the numbers that are there now",
    () => this.#takeNumbersFromTable(),
    "quiet add",
    "redo",
  );
  #whenGameChanges = whenChanged();
  #fields;
  /** The claim as it was when the form was opened, and the version that had it. */
  #opened;
  #close;

  /**
   * @param {string} name Empty for a new claim.
   * @param {Written} written
   * @param {() => unknown} close
   */
  constructor(name, written, close) {
    this.name = name;
    this.#draft = isMapping(written) ? structuredClone(written) : {};
    this.#opened = { claim: inline(written), version: game.file?.version };
    this.#close = close;
    const source = itemsSource(this.#draft, (path) => this.#changed(path));
    const subject = form(source, game.forms?.claim ?? []);
    const statements = reshaping(
      "form",
      () => this.#statedKeys(),
      () => this.#statedKeys().map((key) => this.#statement(source, key)),
    );
    this.#fields = joinedIn("form", [subject, statements]);
    const addStatement = (/** @type {Written} */ start) => this.addStatement(start);
    const also = button(
      "Also state…",
      () => offerStatements(also, addStatement, this.#statedKeys()),
      "quiet add",
      "plus",
    );
    const remove = name !== "" && button("Delete", () => this.#delete(), "quiet delete", "bin");
    const save = button(name ? "Save" : "Add the claim", () => this.#save(), "primary");
    const buttons = div("buttons", remove, button("Cancel", close), save);
    const extras = div("extras", also, this.#measureButton);
    this.element = div("claim-editor", this.#sentence, this.#fields.element, extras, this.#verdict, buttons);
  }

  #statedKeys() {
    const isPartOfAnother = (/** @type {string} */ key) => key === "any_order" && "hidden" in this.#draft;
    return Object.keys(this.#draft).filter((key) => !GROUPING_KEYS.includes(key) && !isPartOfAnother(key));
  }

  /** @param {FormSource} source @param {string} key */
  #statement(source, key) {
    const fields = game.forms?.statements[key];
    const asWritten = () => joined(formRow(key, make("code", {}, inline(this.#draft[key]))), []);
    const control = fields ? form(source, fields) : asWritten();
    const remove = glyphButton("close", "Don't state this", () => source.write([key], undefined));
    remove.hidden = this.#statedKeys().length < 2;
    return joined(div("statement", control.element, remove), [control]);
  }

  /**
   * Adds something for the claim to state.
   * @param {Written} start
   */
  addStatement(start) {
    const isFirst = !this.#statedKeys().length;
    this.#start = isFirst ? start : null;
    const stated = startFor(start, this.#draft.of);
    for (const [key, value] of Object.entries(stated)) this.#draft[key] ??= value;
    this.#unmeasured = Object.keys(stated);
    this.#followsTable ||= isFirst;
    this.#try();
  }

  #takeNumbersFromTable() {
    this.#followsTable = true;
    this.#try();
  }

  /**
   * Follows a change that the form has made to the draft.
   * @param {string[]} path
   */
  #changed([key = "", ...rest]) {
    const isNumberTyped = key in (this.#trial?.measured ?? {}) && (rest.length > 0 || !isMapping(this.#draft[key]));
    if (isNumberTyped) this.#followsTable = false;
    // Other kinds, or another column, have nothing to do with the old numbers.
    if (key === "by") this.#unmeasured = ["count", "share"].filter((test) => isMapping(this.#draft[test]));
    if (key === "of" && this.#start) Object.assign(this.#draft, startFor(this.#start, this.#draft.of));
    else if (key !== "where") this.#start = null;
    this.#fields.refresh();
    this.#try();
  }

  #try = oneAtATime(async () => {
    const tried = JSON.stringify(this.#draft);
    const trial = await trialOf(this.#draft);
    if (tried !== JSON.stringify(this.#draft)) return;
    for (const [key, value] of Object.entries(trial.measured)) {
      if (this.#followsTable || this.#unmeasured.includes(key)) this.#draft[key] = value;
    }
    this.#unmeasured = [];
    this.#trial = trial;
    if (tried === JSON.stringify(this.#draft)) this.#showTrial(trial);
    else this.#try();
  });

  /** @param {Trial} trial */
  #showTrial({ sentence, is_judged, faults, measured }) {
    const holds = is_judged && !faults.length;
    const failure = is_judged ? "It fails" : "It can't be judged";
    setText(this.#sentence, sentence);
    setText(this.#verdict, holds ? "It holds." : `${failure}: ${faults.slice(0, 3).join("; ")}`);
    this.#verdict.className = `claim ${holds ? "holds" : "fails"}`;
    this.#measureButton.hidden = holds || !Object.keys(measured).length;
    this.#fields.refresh();
  }

  async #save() {
    // A trial may still be about to fill in the numbers.
    await this.#try();
    // A half-made claim would be an error in the game, and keep every other from being judged.
    if (!this.name && !this.#trial?.is_judged) {
      toast("This claim can't be judged yet, so it was not added.", true);
      return;
    }
    const asked = { action: "set_claim", name: this.name, claim: this.#draft };
    // A claim that another program has changed since the form was opened must not be overwritten.
    const isAsOpened = () => !this.name || inline(game.file?.written?.claims?.[this.name]) === this.#opened.claim;
    const saved = await editGame(() => (isAsOpened() ? asked : { ...asked, version: this.#opened.version }));
    if (saved) this.#close();
  }

  async #delete() {
    if (await editGame(() => ({ action: "delete_claim", name: this.name }))) this.#close();
  }

  refresh() {
    this.#whenGameChanges([store.state.run, store.state.version, store.state.language], this.#try);
    this.#fields.refresh();
  }
}
