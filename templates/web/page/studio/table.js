// The component's rows beside the card, and the edits that are made in them.
import { loadDeck } from "../connection.js";
import { box, counted, make, say, whenChanged } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { get, oneAtATime } from "../requests.js";
import { store } from "../store.js";
import { cellEditor } from "./cell-editor.js";
import { cellsOf, clipboardText } from "./clipboard.js";
import { choose } from "./decisions.js";
import { component, componentKey, componentSummary, row as currentRow } from "./design.js";
import { edit } from "./edits.js";
import { holdKeys, isShortcut } from "./held-keys.js";
import { tableLibrary } from "./libraries.js";
import { askName, toast } from "./overlays.js";
import { pastedInto } from "./pasting.js";
import { Grid } from "./table-grid.js";

/** @typedef {import("./table-grid.js").Spot} Spot */

export class Table {
  #holder = make("div", { id: "table" });
  #readOnly = make("p", { id: "read-only", hidden: true });
  #rowNote = make("p", { id: "row-note", hidden: true });
  #counts = make("span", { id: "counts", className: "faint" });
  #filter = make("input", { type: "search", name: "filter", placeholder: "Filter rows", ariaLabel: "Filter rows" });
  #addField = button(
    "Column",
    () => askName(this.#addField, "The column's name", (name) => this.#addColumn(name)),
    "quiet",
    "plus",
  );
  #tools = [
    button("Row", () => this.#addRow(), "quiet", "plus"),
    this.#addField,
    glyphButton("copy", "Duplicate the rows", () => this.#changeRows("copy_rows")),
    glyphButton("bin", "Delete the rows", () => this.#changeRows("delete_rows")),
  ];
  element = make(
    "section",
    { className: "table", ariaLabel: "Table" },
    box("toolbar", box("pair", ...this.#tools), this.#counts, this.#filter),
    this.#readOnly,
    this.#holder,
    this.#rowNote,
  );
  #grid = /** @type {Grid | null} */ (null);
  #opening = /** @type {Promise<unknown> | null} */ (null);
  #listed = /** @type {Component | undefined} */ (undefined);
  /** The component and version that the rows are of. */
  #shown = { component: "", version: 0 };
  /** By row, what to know before editing it. @type {Record<number, string>} */
  #rowNotes = {};
  #whenTableChanges = whenChanged();
  #isEditing = false;
  /** The last cell that was typed in, until it is read back. Older rows from the server must not replace it. */
  #unsettled = /** @type {Spot | null} */ (null);
  #firstKey = /** @type {string | null} */ (null);
  /** Where a run of Tabs began and has got to. Enter goes back to its first column. */
  #tabRun = { field: "", reached: "" };
  #changes = { count: 0, last: /** @type {Promise<unknown>} */ (Promise.resolve()), release: () => {} };

  async #open() {
    const library = await tableLibrary();
    const editable = () => Boolean(this.#readOnly.hidden) && !this.#changes.count;
    const grid = new Grid(library, this.#holder, { editor: this.#editor, editable });
    await grid.built;
    this.#grid = grid;
    this.#filter.oninput = () => this.#applyFilter();
    this.#holder.addEventListener("keydown", (event) => this.#key(event, grid), { capture: true });
    for (const kind of /** @type {const} */ (["copy", "cut", "paste"]))
      document.addEventListener(kind, (event) => this.#clipboard(event, grid));
  }

  #applyFilter() {
    this.#grid?.filter(this.#filter.value);
    this.render();
  }

  #isRefused() {
    if (!this.#readOnly.hidden) toast(this.#readOnly.textContent ?? "", true);
    return !this.#readOnly.hidden;
  }

  /** @param {KeyboardEvent} event @param {Grid} grid */
  #key(event, grid) {
    const isLetter = [...event.key].length === 1;
    // An accent or an input method goes on in the cell, once that is open.
    const isComposed = event.key === "Dead" || event.key === "Process";
    const isOurs = isLetter || isComposed || ["Enter", "F2", "Delete", "Backspace"].includes(event.key);
    if (!isOurs || this.#isEditing || isShortcut(event)) return;
    const spot = grid.selection()[0]?.[0];
    if (!spot) return;
    if (!isComposed) event.preventDefault();
    event.stopPropagation();
    if (this.#isRefused()) return;
    if (event.key === "Delete" || event.key === "Backspace") {
      this.#clear();
      return;
    }
    this.#firstKey = null;
    if (isLetter) this.#firstKey = event.key;
    if (isComposed) this.#firstKey = "";
    grid.edit(spot);
  }

  /** @param {ClipboardEvent} event @param {Grid} grid */
  #clipboard(event, grid) {
    if (this.#isEditing || !this.#holder.contains(document.activeElement)) return;
    event.preventDefault();
    if (event.type !== "paste") {
      // Whole rows are copied as the file has them, so that they can be pasted back.
      const isWritten = (/** @type {Spot} */ [, field]) => grid.written.includes(field);
      const rows = grid.selection().map((spots) => (spots.some(isWritten) ? spots.filter(isWritten) : spots));
      const texts = rows.map((spots) => spots.map((spot) => grid.textAt(spot)));
      event.clipboardData?.setData("text/plain", clipboardText(texts));
      if (event.type === "cut" && !this.#isRefused()) this.#clear();
      return;
    }
    const text = event.clipboardData?.getData("text/plain");
    if (!text || this.#isRefused()) return;
    this.#change("set_cells", async () => {
      const asked = { lang: store.state.language, component: componentKey(), row: currentRow() };
      // If the row's file can't be edited, the paste itself is refused with the reason.
      const fileColumns = await get("/studio/columns", asked).catch(() => []);
      return pastedInto(cellsOf(text), grid, fileColumns);
    });
  }

  /**
   * Each change waits until the table shows the one before it, since it names rows by their numbers.
   * @param {string} action @param {(grid: Grid) => object | null | Promise<object | null>} ask
   * @param {(grid: Grid) => unknown} [then]
   */
  #change(action, ask, then) {
    const changes = this.#changes;
    const grid = this.#grid;
    if (!grid) return;
    if (changes.count === 0) {
      changes.release = holdKeys((target) => target === document.body || target.matches(".table :not(input)"));
    }
    changes.count++;
    changes.last = changes.last
      .then(async () => {
        const shown = this.#shown;
        const asked = await ask(grid);
        const whole = asked && { action, ...shown, ...asked };
        const after = async () => {
          await loadDeck();
          this.#unsettled = null;
          await this.#sync();
          await then?.(grid);
        };
        await edit(() => whole, { after });
      })
      .finally(() => {
        changes.count--;
        if (changes.count === 0) changes.release();
      });
  }

  #clear() {
    this.#change("set_cells", (grid) => ({ cells: grid.selection().flatMap((row) => row.map((at) => [...at, ""])) }));
  }

  #addRow() {
    this.#change(
      "add_row",
      () => ({}),
      (grid) => this.#goTo(grid.rows.length - 1, ""),
    );
  }

  /** @param {string} name */
  #addColumn(name) {
    const added = (/** @type {Grid} */ grid) => grid.fields.find((field) => field.toLowerCase() === name.toLowerCase());
    this.#change(
      "add_field",
      () => ({ name }),
      (grid) => this.#goTo(currentRow(), added(grid) ?? ""),
    );
  }

  /** @param {"copy_rows" | "delete_rows"} action */
  #changeRows(action) {
    let top = 0;
    let field = "";
    const ask = async (/** @type {Grid} */ grid) => {
      const chosen = grid.selectedRows();
      const isSelected = chosen.includes(currentRow());
      const rows = isSelected ? chosen : [currentRow()];
      top = grid.shownRows().indexOf(rows[0] ?? -1);
      field = grid.selectedField();
      if (top < 0) {
        toast("Select a row first.", true);
        return null;
      }
      if (isSelected || action === "copy_rows") return { rows };
      const question = "No row is selected in the table. The bin deletes rows, and never a column.";
      const answer = await choose(question, [["delete", `Delete ${grid.labelOf(currentRow())}`]]);
      return answer ? { rows } : null;
    };
    this.#change(action, ask, (grid) => {
      const shown = grid.shownRows();
      const index = action === "copy_rows" ? top + 1 : top;
      const next = shown[index] ?? shown.at(-1);
      if (next !== undefined) grid.select([next, field]);
    });
  }

  /** @type {import("tabulator-tables").Editor} */
  #editor = (cell, onRendered, success) => {
    const grid = /** @type {Grid} */ (this.#grid);
    const shown = this.#shown;
    const spot = grid.spotOf(cell);
    const save = (/** @type {string} */ text, /** @type {string} */ gesture) =>
      edit(() => ({ action: "set_cells", ...shown, cells: [[...spot, text]] }), { gesture });
    const close = async (/** @type {string} */ text, /** @type {string} */ key) => {
      this.#unsettled = spot;
      success(text);
      this.#isEditing = false;
      grid.noteTyped(spot, text);
      if (key) grid.select(this.#spotAfter(spot, key, grid));
      await edit(() => null);
      await loadDeck();
      // A refused edit must not stay in the cell.
      if (spot === this.#unsettled) {
        this.#unsettled = null;
        this.#listed = undefined;
      }
      this.#sync();
    };
    const [, field] = spot;
    const { input, open } = cellEditor({ field, value: cell.getValue(), firstKey: this.#firstKey, save, close });
    this.#firstKey = null;
    this.#isEditing = true;
    onRendered(open);
    return input;
  };

  /** @param {Spot} spot @param {string} key That closed its editor. @param {Grid} grid @returns {Spot} */
  #spotAfter([number, field], key, grid) {
    const first = this.#tabRun.reached === String([number, field]) ? this.#tabRun.field : field;
    const shown = grid.shownRows();
    const step = { Tab: 1, "Shift+Tab": -1 }[key] ?? 0;
    const below = shown[shown.indexOf(number) + 1];
    const beside = grid.fields[grid.fields.indexOf(field) + step];
    this.#tabRun = { field: first, reached: key === "Tab" ? String([number, beside]) : "" };
    if (key === "Enter" || (key === "Tab" && !beside)) return below === undefined ? [number, field] : [below, first];
    return [number, beside ?? field];
  }

  #sync = oneAtATime(async () => {
    this.#opening ??= this.#open();
    await this.#opening;
    const grid = this.#grid;
    const listed = component();
    const version = store.deck.version;
    if (!grid || !listed || this.#isEditing || this.#unsettled || listed === this.#listed) return;
    if (listed.key !== this.#shown.component && this.#filter.value) {
      this.#filter.value = "";
      grid.filter("");
    }
    this.#listed = listed;
    this.#shown = { component: listed.key, version };
    await grid.fill(listed);
    this.render();
  });

  /** @param {number} number @param {string} field */
  #goTo(number, field) {
    if (!this.#grid?.shownRows().includes(number)) {
      this.#filter.value = "";
      this.#applyFilter();
    }
    this.#grid?.select([number, field]);
  }

  /** Selects a row's cell, or by default its first. @param {number} number @param {string} [field] */
  async reveal(number, field = "", isEdited = false) {
    await this.#sync();
    this.#goTo(number, field);
    if (isEdited && !this.#isRefused()) this.#grid?.edit([number, field]);
  }

  #loadNotes = oneAtATime(async () => {
    const asked = { lang: store.state.language, component: componentKey() };
    const { read_only, row_notes = {} } = await get("/studio/table", asked);
    say(this.#readOnly, read_only);
    this.#readOnly.hidden = !read_only;
    this.#rowNotes = read_only ? {} : row_notes;
    for (const tool of this.#tools) tool.disabled = Boolean(read_only);
    this.render();
  });

  render() {
    const listed = component();
    const summary = componentSummary();
    if (!listed || !summary) return;
    const passing = this.#filter.value.trim() ? `${this.#grid?.shownRows().length} of ` : "";
    say(this.#counts, `${passing}${counted(listed.rows.length, "row")}, ${counted(summary.count, "piece")}`);
    say(this.#rowNote, this.#rowNotes[currentRow()] ?? "");
    this.#rowNote.hidden = !Object.keys(this.#rowNotes).length;
    this.#whenTableChanges([listed.key, store.state.run, store.state.language, store.deck.version], this.#loadNotes);
    if (listed !== this.#listed) this.#sync();
    if (listed.key === this.#shown.component) this.#grid?.mark(currentRow());
  }
}
