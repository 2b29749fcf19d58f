// Changes to a table's rows and columns. Each waits until the table shows the one before it, since it names rows by
// their numbers.
import { loadDeck } from "../connection.js";
import { edit } from "./edits.js";
import { holdKeys } from "./held-keys.js";

/** @typedef {import("./table-grid.js").Grid} Grid */
/**
 * @typedef {object} Change
 * @property {string} action
 * @property {(grid: Grid) => object | null | Promise<object | null>} [ask] Gives the details, or null to drop it.
 * @property {(grid: Grid, saved: Saved) => unknown} [after] Called once the table shows it.
 * @property {Blob} [file]
 */

export class TableChanges {
  /** How many are waiting or on their way. */
  count = 0;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  #release = () => {};
  #table;

  /** @param {{grid: () => Grid | null, shown: () => object, sync: () => Promise<unknown>}} table */
  constructor(table) {
    this.#table = table;
  }

  /** @param {Change} change */
  make(change) {
    const grid = this.#table.grid();
    if (!grid) return Promise.resolve();
    if (this.count === 0) {
      this.#release = holdKeys((target) => target === document.body || target.matches(".table :not(input)"));
    }
    this.count++;
    this.#last = this.#last
      .then(() => this.#send(change, grid))
      .finally(() => {
        this.count--;
        if (this.count === 0) this.#release();
      });
    return this.#last;
  }

  /** @param {Change} change @param {Grid} grid */
  async #send({ action, ask = () => ({}), after, file }, grid) {
    const shown = this.#table.shown();
    const asked = await ask(grid);
    const whole = asked ? { action, ...shown, ...asked } : null;
    const showResult = async (/** @type {Saved} */ saved) => {
      await loadDeck();
      await this.#table.sync();
      await after?.(grid, saved);
    };
    await edit(() => whole, { after: showResult, file });
  }
}
