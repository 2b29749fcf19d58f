// Find and replace, in a bar above the table.
import { counted, div, make, onEnter, setText } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { toast } from "./overlays.js";

/** @typedef {import("./table-grid.js").Grid} Grid */
/** @typedef {import("./table-grid.js").Spot} Spot */

/** @param {string} name @param {string} label */
function textField(name, label) {
  return make("input", { type: "text", name, placeholder: label, ariaLabel: label });
}

export class ReplaceBar {
  #find = textField("find", "Find");
  #replacement = textField("replacement", "Replace with");
  #matchesCase = make("input", { type: "checkbox", name: "case" });
  #wholeWords = make("input", { type: "checkbox", name: "words" });
  #found = make("span", { className: "faint found" });
  #next = button("Next", () => this.#goToNext());
  #one = button("Replace", () => this.#replace(false));
  #all = button("Replace all", () => this.#replace(true));
  element = div(
    "toolbar replace",
    this.#find,
    this.#replacement,
    make("label", {}, this.#matchesCase, "Match case"),
    make("label", {}, this.#wholeWords, "Whole words"),
    this.#found,
    div("pair", this.#next, this.#one, this.#all),
    glyphButton("close", "Close find and replace", () => this.toggle()),
  );
  #grid;
  #change;

  /** @param {() => Grid | null} grid @param {(change: import("./table-changes.js").Change) => unknown} change */
  constructor(grid, change) {
    this.#grid = grid;
    this.#change = change;
    this.element.hidden = true;
    this.element.oninput = () => this.render();
    onEnter(this.#find, () => {
      this.#goToNext();
      this.#find.focus();
    });
  }

  toggle() {
    this.element.hidden = !this.element.hidden;
    this.#find.focus();
    this.render();
  }

  #pattern() {
    const literal = this.#find.value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const inWord = "[\\p{L}\\p{M}\\p{N}]";
    const source = this.#wholeWords.checked ? `(?<!${inWord})${literal}(?!${inWord})` : literal;
    return new RegExp(source, this.#matchesCase.checked ? "gu" : "giu");
  }

  /** Returns the cells that have the text, in the rows that are shown. Ids are left alone, since files go by them. */
  #matches() {
    const grid = this.#grid();
    if (!grid || !this.#find.value || this.element.hidden) return [];
    const pattern = this.#pattern();
    const fields = grid.written.filter((field) => field !== "id");
    const spots = grid.shownRows().flatMap((number) => fields.map((field) => /** @type {Spot} */ ([number, field])));
    return spots.filter((spot) => grid.textAt(spot).search(pattern) >= 0);
  }

  /** @param {Spot[]} matches */
  #selectedAmong(matches) {
    const selected = String(this.#grid()?.selectedSpot());
    return matches.findIndex((spot) => String(spot) === selected);
  }

  #goToNext() {
    const matches = this.#matches();
    const next = matches[(this.#selectedAmong(matches) + 1) % matches.length];
    if (next) this.#grid()?.select(next);
  }

  /** @param {boolean} isAll Otherwise it is the selected match, or the first. */
  #replace(isAll) {
    let count = 0;
    const ask = (/** @type {Grid} */ grid) => {
      const matches = this.#matches();
      const at = Math.max(0, this.#selectedAmong(matches));
      const spots = isAll ? matches : matches.slice(at, at + 1);
      const replaced = (/** @type {Spot} */ spot) =>
        grid.textAt(spot).replace(this.#pattern(), () => this.#replacement.value);
      count = spots.length;
      return count ? { cells: spots.map((spot) => [...spot, replaced(spot)]), is_replacing: true } : null;
    };
    const after = () => (isAll ? toast(`Replaced in ${counted(count, "cell")}`) : this.#goToNext());
    this.#change({ action: "set_cells", ask, after });
  }

  render() {
    const matches = this.#matches();
    setText(this.#found, this.#find.value ? counted(matches.length, "cell") : "");
    for (const control of [this.#next, this.#one, this.#all]) control.disabled = !matches.length;
    this.#grid()?.tints.showFound(matches);
  }
}
