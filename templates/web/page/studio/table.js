// The component's rows beside the card, and the edits that are made in them.
import { loadDeck } from "../connection.js";
import { counted, div, make, setText, whenChanged } from "../dom.js";
import { button, glyphButton } from "../glyphs.js";
import { get, oneAtATime } from "../requests.js";
import { store } from "../store.js";
import { cellEditor } from "./cell-editor.js";
import { componentKey, componentSummary, currentComponent, currentRow } from "./design.js";
import { isTooLarge, TABLE_FILES, takeDrops } from "./dropping.js";
import { edit } from "./edits.js";
import { isShortcut } from "./held-keys.js";
import { tableLibrary } from "./libraries.js";
import { toast } from "./overlays.js";
import { copiedText, pasteChange } from "./pasting.js";
import { TableChanges } from "./table-changes.js";
import { Columns } from "./table-columns.js";
import { Grid } from "./table-grid.js";
import { TableLink } from "./table-link.js";
import { ReplaceBar } from "./table-replace.js";
import { changeOfRows, spotAfter } from "./table-rows.js";
import { unshownColumn } from "./unshown-column.js";

/** @typedef {import("./table-grid.js").Spot} Spot */

export class Table {
  #holder = make("div", { id: "table" });
  #rowNote = make("p", { id: "row-note", hidden: true });
  #counts = make("span", { id: "counts", className: "faint" });
  #filter = make("input", { type: "search", name: "filter", placeholder: "Filter rows", ariaLabel: "Filter rows" });
  #changes = new TableChanges({
    grid: () => this.#grid,
    shown: () => this.#shown,
    sync: () => {
      this.#unsettled = null;
      return this.#sync();
    },
  });
  /** Makes a change once the table can be edited. */
  #change = (/** @type {import("./table-changes.js").Change} */ change) => {
    if (!this.#isRefused(() => this.#changes.make(change))) this.#changes.make(change);
  };
  #link = new TableLink((change) => this.#changes.make(change));
  #columns = new Columns(this.#change);
  #replaceBar = new ReplaceBar(() => this.#grid, this.#change);
  #unshown = unshownColumn(() => this.#grid?.selectedField() ?? "");
  #chooser = make("input", { type: "file", name: "rows", accept: TABLE_FILES, multiple: true, hidden: true });
  #addField = button("Column", () => this.#columns.askNew(this.#addField), "quiet", "plus");
  #tools = [
    button("Row", () => this.#addRow(), "quiet", "plus"),
    this.#addField,
    glyphButton("copy", "Duplicate the rows", () => this.#change(changeOfRows("copy_rows"))),
    glyphButton("bin", "Delete the rows", () => this.#change(changeOfRows("delete_rows"))),
    glyphButton("upload", "Add rows from a file", () => this.#chooser.click()),
  ];
  element = make(
    "section",
    { className: "table", ariaLabel: "Table" },
    div(
      "toolbar",
      div("pair", ...this.#tools, this.#chooser),
      this.#counts,
      this.#unshown.element,
      button("Replace", () => this.#replaceBar.toggle(), "quiet", "search"),
      this.#filter,
    ),
    this.#replaceBar.element,
    this.#link.element,
    this.#holder,
    this.#rowNote,
  );
  #grid = /** @type {Grid | null} */ (null);
  #opening = /** @type {Promise<unknown> | null} */ (null);
  /** The component that the grid was last filled from. */
  #listed = /** @type {Component | undefined} */ (undefined);
  /** The component and version that the rows are of. */
  #shown = { component: "", version: 0 };
  /** By row, what to know before editing it. @type {Record<number, string>} */
  #rowNotes = {};
  #whenTableChanges = whenChanged();
  #isEditing = false;
  /** The last cell that was typed in, until it is read back. Older rows from the server must not replace it. */
  #unsettled = /** @type {Spot | null} */ (null);
  /** The key that is opening a cell. */
  #firstKey = /** @type {string | null} */ (null);

  async #open() {
    const library = await tableLibrary();
    const editable = () => !this.#link.reason && !this.#changes.count;
    const head = this.#columns.head.bind(this.#columns);
    const grid = new Grid(library, this.#holder, { editor: this.#editor, editable }, head);
    await grid.built;
    this.#grid = grid;
    this.#filter.oninput = () => this.#applyFilter();
    grid.clearFilter = () => {
      this.#filter.value = "";
      this.#applyFilter();
    };
    for (const kind of ["click", "keyup"]) this.#holder.addEventListener(kind, this.#unshown.render);
    takeDrops(this.element, (files) => this.#addRowsOf(files));
    this.#chooser.onchange = () => {
      this.#addRowsOf([...(this.#chooser.files ?? [])]);
      this.#chooser.value = "";
    };
    this.#holder.addEventListener("dblclick", (event) => {
      const spot = grid.selectedSpot();
      const isInCell = /** @type {Element} */ (event.target).closest(".tabulator-cell");
      if (spot && isInCell) this.#isRefused(() => grid.edit(spot));
    });
    this.#holder.addEventListener("keydown", (event) => this.#key(event, grid), { capture: true });
    for (const kind of /** @type {const} */ (["copy", "cut", "paste"]))
      document.addEventListener(kind, (event) => this.#clipboard(event, grid));
  }

  #applyFilter() {
    this.#grid?.filter(this.#filter.value);
    this.render();
  }

  /**
   * Says whether the table can't be edited. If so, it offers a way on, after which `retry` is called.
   * @param {() => unknown} [retry]
   */
  #isRefused(retry) {
    if (!this.#link.reason) return false;
    this.#link.offer().then((isEditable) => {
      if (isEditable) retry?.();
    });
    return true;
  }

  /** @param {KeyboardEvent} event @param {Grid} grid */
  #key(event, grid) {
    const isLetter = [...event.key].length === 1;
    // An accent or an input method goes on in the cell, once that is open.
    const isComposed = event.key === "Dead" || event.key === "Process";
    const isOurs = isLetter || isComposed || ["Enter", "F2", "Delete", "Backspace"].includes(event.key);
    const isOnButton = event.target instanceof HTMLButtonElement;
    if (!isOurs || isOnButton || this.#isEditing || isShortcut(event)) return;
    const spot = grid.selectedSpot();
    if (!spot) return;
    if (!isComposed) event.preventDefault();
    event.stopPropagation();
    if (this.#isRefused(() => grid.edit(spot))) return;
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
    if (event.type === "paste") {
      const text = event.clipboardData?.getData("text/plain");
      if (text) this.#change(pasteChange(text));
      return;
    }
    event.clipboardData?.setData("text/plain", copiedText(grid));
    if (event.type === "cut" && !this.#isRefused()) this.#clear();
  }

  #clear() {
    const ask = (/** @type {Grid} */ grid) => {
      const spots = grid.selection().flat();
      return { cells: spots.filter(([number]) => !grid.isBlank(number)).map((spot) => [...spot, ""]) };
    };
    this.#changes.make({ action: "set_cells", ask });
  }

  #addRow() {
    this.#changes.make({ action: "add_row", after: (grid) => grid.reveal([grid.rows.length - 1, ""]) });
  }

  /**
   * Adds the rows of each table.
   * @param {File[]} files
   */
  async #addRowsOf(files) {
    if (this.#link.reason && !(await this.#link.offer())) return;
    for (const file of files.filter((file) => !isTooLarge(file))) {
      const after = (/** @type {Grid} */ grid, /** @type {Saved} */ { label }) => {
        grid.reveal([grid.rows.length - 1, ""]);
        toast(label.replace("Add", "Added"));
      };
      this.#changes.make({ action: "add_rows_of_file", ask: () => ({ name: file.name }), file, after });
    }
  }

  /**
   * Makes a row of what was typed in the blank one.
   * @param {Spot} spot @param {string} text @param {string} key
   */
  #addTypedRow([, field], text, key) {
    const after = (/** @type {Grid} */ grid) => {
      const added = /** @type {Spot} */ ([grid.rows.length - 1, field]);
      if (!key) return;
      grid.select(added);
      grid.select(spotAfter(added, key, grid));
    };
    this.#changes.make({ action: "add_row", ask: () => ({ values: { [field]: text } }), after });
  }

  /**
   * Moves on from a cell that was typed in, and reads it back once it is saved.
   * @param {Grid} grid @param {Spot} spot @param {string} text @param {string} key
   */
  async #leaveCell(grid, spot, text, key) {
    this.#isEditing = false;
    grid.noteTyped(spot, text);
    if (key) grid.select(spotAfter(spot, key, grid));
    // An empty edit is done when all those before it are.
    await edit(() => null);
    await loadDeck();
    // A refused edit must not stay in the cell.
    if (spot === this.#unsettled) {
      this.#unsettled = null;
      this.#listed = undefined;
    }
    this.#sync();
  }

  /** @param {Grid} grid @param {Spot} spot @param {string} text @param {string} key */
  #leaveBlankCell(grid, spot, text, key) {
    this.#isEditing = false;
    if (key) grid.select(text.trim() ? spot : spotAfter(spot, key, grid));
    if (text.trim()) this.#addTypedRow(spot, text, key);
    else this.#sync();
  }

  /** Called by Tabulator to open a cell. @type {import("tabulator-tables").Editor} */
  #editor = (cell, onRendered, success, cancel) => {
    const grid = /** @type {Grid} */ (this.#grid);
    const shown = this.#shown;
    const spot = grid.spotOf(cell);
    const save = (/** @type {string} */ text, /** @type {string} */ gesture) =>
      edit(() => ({ action: "set_cells", ...shown, cells: [[...spot, text]] }), { gesture });
    const close = (/** @type {string} */ text, /** @type {string} */ key) => {
      this.#unsettled = spot;
      success(text);
      return this.#leaveCell(grid, spot, text, key);
    };
    const closeBlank = (/** @type {string} */ text, /** @type {string} */ key) => {
      cancel("");
      this.#leaveBlankCell(grid, spot, text, key);
    };
    const [number, field] = spot;
    // The blank row is saved only once its cell is finished.
    const handlers = grid.isBlank(number) ? { save: () => {}, close: closeBlank } : { save, close };
    const { input, open } = cellEditor({ field, value: cell.getValue(), firstKey: this.#firstKey, ...handlers });
    this.#firstKey = null;
    this.#isEditing = true;
    onRendered(open);
    return input;
  };

  /** Brings the grid up to date with the deck, unless a cell is being typed in. */
  #sync = oneAtATime(async () => {
    this.#opening ??= this.#open();
    await this.#opening;
    const grid = this.#grid;
    const listed = currentComponent();
    const version = store.deck.version;
    if (!grid || !listed || this.#isEditing || this.#unsettled || listed === this.#listed) return;
    if (listed.key !== this.#shown.component && this.#filter.value) {
      this.#filter.value = "";
      grid.filter("");
    }
    this.#listed = listed;
    this.#shown = { component: listed.key, version };
    await grid.fill(listed, !this.#link.reason);
    this.render();
  });

  /**
   * Selects a row's cell, or by default its first.
   * @param {number} number @param {string} [field]
   */
  async reveal(number, field = "", isEdited = false) {
    await this.#sync();
    this.#grid?.reveal([number, field]);
    const open = () => this.#grid?.edit([number, field]);
    if (isEdited && !this.#isRefused(open)) open();
  }

  #loadNotes = oneAtATime(async () => {
    const asked = { lang: store.state.language, component: componentKey() };
    const { read_only, row_notes = {}, linked = null } = await get("/studio/table", asked);
    // The blank row comes and goes with it.
    if (Boolean(read_only) !== Boolean(this.#link.reason)) this.#listed = undefined;
    this.#link.show(read_only, linked);
    this.#rowNotes = read_only ? {} : row_notes;
    for (const tool of this.#tools) tool.disabled = Boolean(read_only);
    this.render();
  });

  render() {
    const listed = currentComponent();
    const summary = componentSummary();
    if (!listed || !summary) return;
    const passing = this.#filter.value.trim() ? `${this.#grid?.shownRows().length} of ` : "";
    setText(this.#counts, `${passing}${counted(listed.rows.length, "row")}, ${counted(summary.count, "piece")}`);
    this.#replaceBar.render();
    this.#unshown.render();
    setText(this.#rowNote, this.#rowNotes[currentRow()] ?? "");
    this.#rowNote.hidden = !Object.keys(this.#rowNotes).length;
    this.#whenTableChanges([listed.key, store.state.run, store.state.language, store.deck.version], this.#loadNotes);
    if (listed !== this.#listed) this.#sync();
    if (listed.key === this.#shown.component) this.#grid?.mark(currentRow());
  }
}
