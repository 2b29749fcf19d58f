// The rows as Tabulator shows them: sorted, filtered and selected. A row is known by its number in the deck.
import { make } from "../dom.js";
import { folded } from "../search.js";
import { go, place, typed } from "../store.js";

/** @typedef {import("tabulator-tables").CellComponent} GridCell */
/** @typedef {import("tabulator-tables").RowComponent} GridRow */
/** A row's number and a field. @typedef {[number, string]} Spot */

const collator = new Intl.Collator(undefined, { numeric: true });
const MOST_UPDATED_SINGLY = 30;
const numberOf = (/** @type {GridRow} */ row) => Number(row.getData().number);

export class Grid {
  /** As they are shown. @type {string[]} */
  fields = [];
  /** The first of them, which the file has. @type {string[]} */
  written = [];
  /** Whether the designer chose the selected cells. After sorting or filtering, Tabulator selects its first. */
  #isPicked = false;
  /** @type {string[][]} */
  rows = [];
  #component = "";
  #marked = -1;
  #isFilling = false;
  #holder;
  #table;
  #editing;

  /**
   * @param {typeof import("../../libraries/table.js")} library @param {HTMLElement} holder
   * @param {Pick<import("tabulator-tables").ColumnDefinition, "editor" | "editable">} editing
   */
  constructor(library, holder, editing) {
    this.#holder = holder;
    this.#editing = editing;
    this.#table = new library.TabulatorFull(holder, {
      ...{ index: "number", height: "100%", layout: "fitColumns", rowHeight: 28, placeholder: "No rows to show." },
      ...{
        selectableRange: 1,
        selectableRangeRows: true,
        selectableRangeAutoFocus: false,
        editTriggerEvent: "dblclick",
      },
      rowHeader: {
        ...{ field: "number", headerSort: false, resizable: false, frozen: true, width: 46, hozAlign: "right" },
        formatter: /** @type {any} */ ((/** @type {GridCell} */ cell) => String(cell.getValue() + 1)),
      },
      rowFormatter: (row) => row.getElement().classList.toggle("current", numberOf(row) === this.#marked),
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

  #followRange() {
    const [first] = this.#isFilling || !this.#holder.matches(":hover, :focus-within") ? [] : this.selectedRows();
    if (first !== undefined && first !== place.row) go({ row: first });
  }

  /** @param {Component} listed */
  async fill(listed) {
    const fields = [...listed.written, ...listed.unwritten];
    this.written = listed.written;
    if (listed.key !== this.#component) this.#isPicked = false;
    const order = fields.map((field) => listed.fields.indexOf(field));
    const [before, rows] = [this.rows, listed.rows.map((cells) => order.map((at) => typed(cells[at])))];
    const isOther = listed.key !== this.#component || JSON.stringify(fields) !== JSON.stringify(this.fields);
    const record = (/** @type {number} */ number) => ({
      number,
      ...Object.fromEntries((rows[number] ?? []).map((text, at) => [`c${at}`, text])),
    });
    const changed = rows.flatMap((cells, number) =>
      cells.every((text, at) => text === before[number]?.[at]) ? [] : [number],
    );
    const [hasFocus, field] = [this.#holder.contains(document.activeElement), this.selection()[0]?.[0]?.[1] ?? ""];
    [this.#component, this.rows, this.fields, this.#isFilling] = [listed.key, rows, fields, true];
    if (isOther) this.#table.setColumns(fields.map((field, at) => this.#column(field, at)));
    if (isOther || rows.length !== before.length || changed.length > MOST_UPDATED_SINGLY) {
      await this.#table.replaceData(rows.map((_, number) => record(number)));
      // Tabulator has gone back to its first cell, and the canvas must not follow it there.
      const spot = /** @type {Spot} */ ([Math.max(0, Math.min(place.row, rows.length - 1)), field]);
      if (hasFocus && this.#isPicked) this.select(spot);
      else this.#bound(spot);
    } else if (changed.length) await this.#table.updateData(changed.map(record));
    this.#isFilling = false;
  }

  /** @param {string} field @param {number} at @returns {import("tabulator-tables").ColumnDefinition} */
  #column(field, at) {
    const longest = Math.max(field.length + 5, ...this.rows.slice(0, 200).map((cells) => cells[at]?.length ?? 0));
    return {
      field: `c${at}`,
      title: "",
      titleFormatter: () => make("span", {}, field),
      cssClass: field === "id" ? "faint" : undefined,
      minWidth: Math.min(field === "id" ? 130 : 280, 22 + 7.6 * longest),
      widthGrow: longest > 30 ? 6 : 1,
      headerSortTristate: true,
      sorter: (a, b) => Number(a) - Number(b) || collator.compare(a, b),
      ...this.#editing,
    };
  }

  /** @param {string} words */
  filter(words) {
    const wanted = folded(words).trim();
    const matches = (/** @type {{number: number}} */ { number }) =>
      folded(this.rows[number]?.join("\n") ?? "").includes(wanted);
    this.#isPicked = false;
    if (wanted) this.#table.setFilter(matches);
    else this.#table.clearFilter(false);
  }

  /** The rows that pass the filter, from the top. */
  shownRows() {
    return this.#table.getRows("active").map(numberOf);
  }

  selectedRows() {
    if (!this.#isPicked) return [];
    return (this.#table.getRanges()[0]?.getRows() ?? []).map(numberOf);
  }

  /** @returns {Spot[][]} */
  selection() {
    const columns = (this.#table.getRanges()[0]?.getColumns() ?? []).map((column) => column.getField());
    const fields = this.fields.filter((_, at) => columns.includes(`c${at}`));
    return fields.length ? this.selectedRows().map((number) => fields.map((field) => [number, field])) : [];
  }

  /** @param {GridCell} cell @returns {Spot} */
  spotOf(cell) {
    return [numberOf(cell.getRow()), this.fields[Number(cell.getField().slice(1))] ?? ""];
  }

  /** @param {Spot} spot */
  textAt([number, field]) {
    return this.rows[number]?.[this.fields.indexOf(field)] ?? "";
  }

  /** How a person would know the row. @param {number} number */
  labelOf(number) {
    const title = this.textAt([number, this.fields.find((field) => /^(title|name)$/i.test(field)) ?? ""]);
    return title ? `“${title}”` : `row ${number + 1}`;
  }

  /** Records what was typed, so that `fill` puts the old text back if it was refused.
   * @param {Spot} spot @param {string} text */
  noteTyped([number, field], text) {
    this.rows[number]?.splice(this.fields.indexOf(field), 1, text);
  }

  /** @param {number} number */
  #row(number) {
    return this.#table.getRows("active").find((row) => numberOf(row) === number);
  }

  /** A field that the table lacks stands for the title, or else the first. @param {Spot} spot */
  #cell([number, field]) {
    const title = this.fields.findIndex((one) => /^(title|name)$/i.test(one));
    return this.#row(number)?.getCell(
      `c${this.fields.includes(field) ? this.fields.indexOf(field) : Math.max(0, title)}`,
    );
  }

  /** @param {Spot} spot */
  #bound(spot) {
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
    const cell = this.#bound(spot);
    if (!cell) return;
    this.#isPicked = true;
    cell.getElement().scrollIntoView({ block: "nearest", inline: "nearest" });
    go({ row: spot[0] });
  }

  /** @param {Spot} spot */
  edit(spot) {
    this.select(spot);
    this.#cell(spot)?.edit(true);
  }

  /** Tints the row that is on the canvas. @param {number} number */
  mark(number) {
    if (number === this.#marked || number >= this.rows.length) return;
    this.#table
      .getRows()
      .find((row) => numberOf(row) === this.#marked)
      ?.getElement()
      .classList.remove("current");
    this.#marked = number;
    const row = this.#row(number);
    row?.getElement().classList.add("current");
    if (!this.#holder.contains(document.activeElement)) row?.scrollTo("center", false);
  }
}
