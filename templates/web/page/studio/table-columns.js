// A column's head: its menu, and dragging it to another place.
import { div, make } from "../dom.js";
import { glyphButton } from "../glyphs.js";
import { currentRow } from "./design.js";
import { addLayerForColumn } from "./layer-edits.js";
import { askInField, askName, menu, openAfterRelease } from "./overlays.js";

/** @typedef {import("./table-grid.js").Grid} Grid */
/** @typedef {import("./table-changes.js").Change} Change */

const LEAST_DRAG_PIXELS = 6;

export class Columns {
  #change;

  /** @param {(change: Change) => unknown} change */
  constructor(change) {
    this.#change = change;
  }

  /**
   * Asks for a new column's name.
   * @param {Element} anchor
   * @param {string} before Empty for the end.
   */
  askNew(anchor, before = "") {
    askName(anchor, "The column's name", (name) =>
      this.#change({ action: "add_field", ask: () => ({ name, before }), after: selectMade }),
    );
  }

  /**
   * Returns what stands in a column's head.
   * @param {string} field @param {Grid} grid
   */
  head(field, grid) {
    const name = grid.nameOf(field);
    const more = glyphButton("more", `Column ${name}`, (event) => {
      // A click on the head sorts.
      event.stopPropagation();
      this.#openMenu(head, field, grid);
    });
    const head = div("column-head", make("span", {}, name), more);
    head.dataset.field = field;
    head.oncontextmenu = (event) => openAfterRelease(event, () => more.click());
    head.onpointerdown = (event) => {
      if (event.button === 0 && grid.written.includes(field)) this.#drag(event, field, grid);
    };
    return head;
  }

  /** @param {Element} head @param {string} field @param {Grid} grid */
  #openMenu(head, field, grid) {
    const { written } = grid;
    const at = written.indexOf(field);
    /** @type {import("./overlays.js").MenuEntry[]} */
    const entries = [["Put it on the card", () => addLayerForColumn(field), "text"]];
    if (at < 0) {
      menu(head, [...entries, "pnp fills this column in, until you type in it"]);
      return;
    }
    const next = written[at + 1] ?? "";
    entries.push(["Rename", () => this.#askRename(head, field, grid), "pencil"]);
    if (at > 0) entries.push(["Move left", () => this.#move(field, written[at - 1] ?? ""), "previous"]);
    if (next) entries.push(["Move right", () => this.#move(field, written[at + 2] ?? ""), "next"]);
    entries.push(["Insert a column on the left", () => this.askNew(head, field), "plus"]);
    entries.push(["Insert a column on the right", () => this.askNew(head, next), "plus"]);
    entries.push(["Delete", () => this.#change({ action: "delete_field", ask: () => ({ field }) }), "bin"]);
    menu(head, entries);
  }

  /** @param {Element} head @param {string} field @param {Grid} grid */
  #askRename(head, field, grid) {
    const old = grid.nameOf(field);
    const input = make("input", { type: "text", name: "name", value: old, ariaLabel: "The column's name" });
    askInField(head, input, "Rename", (name) => {
      if (name !== old) this.#change({ action: "rename_field", ask: () => ({ field, name }), after: selectMade });
    });
    input.select();
  }

  /**
   * @param {string} field
   * @param {string} before Empty for the end.
   */
  #move(field, before) {
    this.#change({ action: "move_field", ask: () => ({ field, before }) });
  }

  /** @param {PointerEvent} down @param {string} field @param {Grid} grid */
  #drag(down, field, grid) {
    const mark = div("column-mark");
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let before = field;
    const follow = (/** @type {PointerEvent} */ event) => {
      if (!mark.isConnected && Math.abs(event.clientX - down.clientX) < LEAST_DRAG_PIXELS) return;
      const gap = gapAt(event.clientX, grid);
      const table = document.getElementById("table")?.getBoundingClientRect();
      before = gap.before;
      Object.assign(mark.style, { left: `${gap.x - 1}px`, top: `${table?.top}px`, height: `${table?.height}px` });
      document.body.append(mark);
    };
    const finish = (/** @type {PointerEvent} */ event) => {
      listening.abort();
      if (!mark.isConnected) return;
      mark.remove();
      swallowClick();
      const next = grid.written[grid.written.indexOf(field) + 1] ?? "";
      if (event.type === "pointerup" && before !== field && before !== next) this.#move(field, before);
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", finish, options);
    addEventListener("pointercancel", finish, options);
  }
}

/**
 * Returns the gap between two of the file's columns that is nearest.
 * @param {number} x @param {Grid} grid
 */
function gapAt(x, grid) {
  const heads = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#table .column-head")]);
  let right = 0;
  for (const head of heads.slice(0, grid.written.length)) {
    const bounds = (head.closest(".tabulator-col") ?? head).getBoundingClientRect();
    if (x < bounds.left + bounds.width / 2) return { before: head.dataset.field ?? "", x: bounds.left };
    right = bounds.right;
  }
  return { before: "", x: right };
}

/** Keeps the click that ends a drag from sorting the column. */
function swallowClick() {
  const swallow = (/** @type {Event} */ event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}

/** @param {Grid} grid @param {Saved} saved */
function selectMade(grid, { made }) {
  const field = grid.fields.find((other) => grid.nameOf(other).toLowerCase() === made.toLowerCase());
  grid.reveal([currentRow(), field ?? ""]);
}
