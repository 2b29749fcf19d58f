// The tints of the table's rows and cells: the row on the canvas, rows that aren't printed, and what a search found.
import { numberOf } from "./table-options.js";

/** @typedef {import("tabulator-tables").RowComponent} GridRow */

export class Tints {
  /** The number of the row that is on the canvas. */
  marked = -1;
  /** The cells that were found, each as its spot's text. @type {Set<string>} */
  #found = new Set();
  #grid;
  #allRows;

  /** @param {import("./table-grid.js").Grid} grid @param {() => GridRow[]} allRows */
  constructor(grid, allRows) {
    this.#grid = grid;
    this.#allRows = allRows;
  }

  /** @param {GridRow} row */
  tintRow(row) {
    const number = numberOf(row);
    const element = row.getElement();
    const isUnprinted = this.#grid.textAt([number, "count"]) === "0";
    element.classList.toggle("current", number === this.marked);
    element.classList.toggle("blank-row", this.#grid.isBlank(number));
    element.classList.toggle("unprinted", isUnprinted);
    element.title = isUnprinted ? "With a count of 0, this row is not printed" : "";
    for (const cell of row.getCells().slice(1)) {
      cell.getElement().classList.toggle("found", this.#found.has(String(this.#grid.spotOf(cell))));
    }
  }

  tintShownRows() {
    for (const row of this.#allRows()) {
      if (row.getElement().isConnected) this.tintRow(row);
    }
  }

  /** @param {import("./table-grid.js").Spot[]} spots */
  showFound(spots) {
    if (!spots.length && !this.#found.size) return;
    this.#found = new Set(spots.map(String));
    this.tintShownRows();
  }

  /**
   * @param {number} number
   * @param {GridRow | undefined} row There is none if the filter hides it.
   */
  mark(number, row) {
    const oldRow = this.#allRows().find((other) => numberOf(other) === this.marked);
    oldRow?.getElement().classList.remove("current");
    this.marked = number;
    row?.getElement().classList.add("current");
  }
}
