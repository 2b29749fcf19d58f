// The rows as Tabulator shows them: sorted, filtered and selected. A row is known by its number in the deck.

import { clamped } from "../dom.js";
import { hasWords } from "../search.js";
import { cellText, go, viewState } from "../store.js";
import { columnDefinition, GRID_OPTIONS, numberOf, ROW_HEADER } from "./table-options.js";
import { Tints } from "./table-tints.js";

/** @typedef {import("tabulator-tables").CellComponent} GridCell */
/** A row's number and a field. @typedef {[number, string]} Spot */
/** Where the designer is in the table. @typedef {{field: string, isInBlankRow: boolean, hasFocus: boolean}} Cursor */

const MOST_UPDATED_SINGLY = 30;

export class Grid {
  /** The columns, in the order in which they are shown. @type {string[]} */
  fields = [];
  /** Those of the columns that the file has. They come first. @type {string[]} */
  written = [];
  /** Whether the designer chose the selected cells. After sorting or filtering, Tabulator selects its first. */
  #isPicked = false;
  /** @type {string[][]} */
  rows = [];
  /** Called to show every row, before one that the filter hides is selected. */
  clearFilter = () => {};
  /** @type {Tints} */
  tints = new Tints(this, () => this.#table.getRows());
  #component = "";
  #countName = "count";
  #hasBlankRow = false;
  #makeHead;
  /** By a piece's key, the number of its row. @type {Map<string, number>} */
  #numbers = new Map();
  #isFilling = false;
  #holder;
  #table;
  #editing;

  /**
   * @param {typeof import("../../libraries/table.js")} library
   * @param {HTMLElement} holder
   * @param {Pick<import("tabulator-tables").ColumnDefinition, "editor" | "editable">} editing
   * @param {(field: string, grid: Grid) => HTMLElement} head Makes a column's head.
   */
  constructor(library, holder, editing, head) {
    this.#makeHead = head;
    this.#holder = holder;
    this.#editing = editing;
    this.#table = new library.TabulatorFull(holder, {
      ...GRID_OPTIONS,
      rowHeader: {
        ...ROW_HEADER,
        formatter: /** @type {any} */ ((/** @type {GridCell} */ cell) => this.#rowHeading(cell.getValue())),
      },
      rowFormatter: (row) => this.tints.tintRow(row),
    });
    this.built = new Promise((resolve) => this.#table.on("tableBuilt", () => resolve(null)));
    for (const event of /** @type {const} */ (["rangeAdded", "rangeChanged"]))
      this.#table.on(event, () => this.#followRange());
    const notePress = (/** @type {Event} */ event) => {
      const target = /** @type {Element} */ (event.target);
      if (target.closest(".tabulator-cell")) this.#isPicked = true;
      else if (target.closest(".tabulator-header")) this.#isPicked = false;
    };
    const noteKey = (/** @type {KeyboardEvent} */ event) => {
      if (event.key.startsWith("Arrow") || event.key === "Tab") this.#isPicked = true;
    };
    holder.addEventListener("mousedown", notePress, { capture: true });
    holder.addEventListener("keydown", noteKey, { capture: true });
  }

  /** @param {number} number */
  #rowHeading(number) {
    return this.isBlank(number) ? "+" : String(number + 1);
  }

  /**
   * Says whether a row is the one after the last, in which a new one is typed.
   * @param {number} number
   */
  isBlank(number) {
    return number === this.rows.length;
  }

  /**
   * Returns a column's name as its file has it.
   * @param {string} field
   */
  nameOf(field) {
    return field === "count" ? this.#countName : field;
  }

  #followRange() {
    if (this.#isFilling || !this.#holder.matches(":hover, :focus-within")) return;
    const [first] = this.selectedRows();
    if (first !== undefined && first !== viewState.row) go({ row: first });
  }

  /**
   * Shows a component's rows. If only a few have changed, the others are left alone.
   * @param {Component} listed @param {boolean} hasBlankRow
   */
  async fill(listed, hasBlankRow) {
    const fields = [...listed.written, ...listed.unwritten];
    const order = fields.map((field) => listed.fields.indexOf(field));
    const rows = listed.rows.map((cells) => order.map((at) => cellText(cells[at])));
    const changed = [...rows.keys()].filter((number) =>
      rows[number]?.some((text, at) => text !== this.rows[number]?.[at]),
    );
    const hasOtherColumns = this.#hasOtherColumns(listed, fields);
    const replacesAll =
      hasOtherColumns || this.#hasOtherRows(listed, hasBlankRow) || changed.length > MOST_UPDATED_SINGLY;
    if (listed.key !== this.#component) this.#isPicked = false;
    const cursor = this.#cursor();

    this.#countName = listed.count_name;
    this.#hasBlankRow = hasBlankRow;
    this.#component = listed.key;
    this.#numbers = new Map(listed.pieces.map(([key], number) => [key, number]));
    this.rows = rows;
    this.fields = fields;
    this.written = listed.written;
    this.#isFilling = true;
    if (hasOtherColumns) this.#table.setColumns(fields.map((field) => this.#column(field)));
    if (replacesAll) {
      await this.#table.replaceData(this.#allRecords());
      // Tabulator has gone back to its first cell, and the canvas must not follow it there.
      this.#restore(cursor);
    } else if (changed.length) {
      await this.#table.updateData(changed.map((number) => this.#record(number)));
    }
    this.tints.tintShownRows();
    this.#isFilling = false;
  }

  /** @param {Component} listed @param {string[]} fields */
  #hasOtherColumns({ key, count_name }, fields) {
    return (
      JSON.stringify([key, fields, count_name]) !== JSON.stringify([this.#component, this.fields, this.#countName])
    );
  }

  /** @param {Component} listed @param {boolean} hasBlankRow */
  #hasOtherRows({ pieces, rows }, hasBlankRow) {
    const hasMovedRows = pieces.some(([key], number) => (this.#numbers.get(key) ?? number) !== number);
    return hasMovedRows || rows.length !== this.rows.length || hasBlankRow !== this.#hasBlankRow;
  }

  /** @returns {Cursor} */
  #cursor() {
    const [number = -1, field = ""] = this.selectedSpot() ?? [];
    return { field, isInBlankRow: this.isBlank(number), hasFocus: this.#holder.contains(document.activeElement) };
  }

  /** @param {Cursor} cursor */
  #restore({ field, isInBlankRow, hasFocus }) {
    const count = this.rows.length;
    const number = isInBlankRow && this.#hasBlankRow ? count : clamped(viewState.row, 0, count - 1);
    if (hasFocus && this.#isPicked) this.select([number, field]);
    else this.#setRange([number, field]);
  }

  #allRecords() {
    const numbers = [...this.rows.keys()];
    if (this.#hasBlankRow) numbers.push(this.rows.length);
    return numbers.map((number) => this.#record(number));
  }

  /**
   * Returns a row as Tabulator takes it.
   * @param {number} number
   */
  #record(number) {
    const cells = this.fields.map((_, at) => [`c${at}`, this.rows[number]?.[at] ?? ""]);
    return { number, ...Object.fromEntries(cells) };
  }

  /** Returns the first selected cell, if there is one. */
  selectedSpot() {
    return this.selection()[0]?.[0];
  }

  /** Returns the field of the first selected cell, or "". */
  selectedField() {
    const [, field = ""] = this.selectedSpot() ?? [];
    return field;
  }

  #titleField() {
    return this.fields.find((field) => /^(title|name)$/i.test(field)) ?? "";
  }

  /** @param {string} field */
  #column(field) {
    return { ...columnDefinition(field, this), titleFormatter: () => this.#makeHead(field, this), ...this.#editing };
  }

  /** @param {string} words */
  filter(words) {
    const matches = (/** @type {{number: number}} */ { number }) =>
      hasWords(this.rows[number]?.join("\n") ?? "", words);
    this.#isPicked = false;
    if (words.trim()) this.#table.setFilter(matches);
    else this.#table.clearFilter(false);
  }

  /** Returns the rows that pass the filter, from the top. */
  shownRows() {
    return this.reachableRows().filter((number) => !this.isBlank(number));
  }

  /** Returns the rows that pass the filter, and the blank row if it is shown. */
  reachableRows() {
    return this.#table.getRows("active").map(numberOf);
  }

  selectedRows() {
    return this.#rowsInRange().filter((number) => !this.isBlank(number));
  }

  #rowsInRange() {
    if (!this.#isPicked) return [];
    return (this.#table.getRanges()[0]?.getRows() ?? []).map(numberOf);
  }

  /** @returns {Spot[][]} */
  selection() {
    const columns = (this.#table.getRanges()[0]?.getColumns() ?? []).map((column) => column.getField());
    const fields = this.fields.filter((_, at) => columns.includes(`c${at}`));
    return fields.length ? this.#rowsInRange().map((number) => fields.map((field) => [number, field])) : [];
  }

  /** @param {GridCell} cell @returns {Spot} */
  spotOf(cell) {
    return [numberOf(cell.getRow()), this.fields[Number(cell.getField().slice(1))] ?? ""];
  }

  /** @param {Spot} spot */
  textAt([number, field]) {
    return this.rows[number]?.[this.fields.indexOf(field)] ?? "";
  }

  /**
   * Names a row as a person would know it.
   * @param {number} number
   */
  labelOf(number) {
    const title = this.textAt([number, this.#titleField()]);
    return title ? `“${title}”` : `row ${number + 1}`;
  }

  /**
   * Records what was typed, so that `fill` puts the old text back if it was refused.
   * @param {Spot} spot @param {string} text
   */
  noteTyped([number, field], text) {
    this.rows[number]?.splice(this.fields.indexOf(field), 1, text);
  }

  /** @param {number} number */
  #row(number) {
    return this.#table.getRows("active").find((row) => numberOf(row) === number);
  }

  /**
   * Finds a cell. A field that the table lacks stands for the title, or else the first.
   * @param {Spot} spot
   */
  #cell([number, field]) {
    const shownField = this.fields.includes(field) ? field : this.#titleField();
    const at = Math.max(0, this.fields.indexOf(shownField));
    return this.#row(number)?.getCell(`c${at}`);
  }

  /** @param {Spot} spot */
  #setRange(spot) {
    const row = this.#row(spot[0]);
    // A row far from the window has no cells yet.
    if (row && !row.getElement().isConnected) row.scrollTo("center", true);
    const cell = this.#cell(spot);
    if (cell) this.#table.getRanges()[0]?.setBounds(cell, cell);
    return cell;
  }

  /** @param {Spot} spot */
  select(spot) {
    /** @type {HTMLElement | null} */ (this.#holder.querySelector(".tabulator-tableholder"))?.focus();
    const cell = this.#setRange(spot);
    if (!cell) return;
    this.#isPicked = true;
    cell.getElement().scrollIntoView({ block: "nearest", inline: "nearest" });
    if (!this.isBlank(spot[0])) go({ row: spot[0] });
  }

  /**
   * Selects a cell, even if the filter hides its row.
   * @param {Spot} spot
   */
  reveal(spot) {
    if (!this.reachableRows().includes(spot[0])) this.clearFilter();
    this.select(spot);
  }

  /** @param {Spot} spot */
  edit(spot) {
    this.select(spot);
    this.#cell(spot)?.edit(true);
  }

  /**
   * Tints the row that is on the canvas, and scrolls to it.
   * @param {number} number
   */
  mark(number) {
    if (number === this.tints.marked || number >= this.rows.length) return;
    const row = this.#row(number);
    this.tints.mark(number, row);
    if (!this.#holder.contains(document.activeElement)) row?.scrollTo("center", false);
  }
}
