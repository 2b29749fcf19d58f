// Copying cells, and where pasted cells go.

import { counted } from "../dom.js";
import { get } from "../requests.js";
import { store } from "../store.js";
import { cellsOf, clipboardText } from "./clipboard.js";
import { choose } from "./decisions.js";
import { componentKey, currentRow } from "./design.js";
import { toast } from "./overlays.js";

/** @typedef {import("./table-grid.js").Grid} Grid */
/** @typedef {import("./table-grid.js").Spot} Spot */
/** @typedef {[field: string, text: string][]} PastedRow */

/**
 * Returns the selected cells for the clipboard.
 * @param {Grid} grid
 */
export function copiedText(grid) {
  // Whole rows are copied as the file has them, so that they can be pasted back.
  const isWritten = (/** @type {Spot} */ [, field]) => grid.written.includes(field);
  const rows = grid.selection().map((spots) => (spots.some(isWritten) ? spots.filter(isWritten) : spots));
  return clipboardText(rows.map((spots) => spots.map((spot) => grid.textAt(spot))));
}

/**
 * @param {string} text From the clipboard.
 * @returns {import("./table-changes.js").Change}
 */
export function pasteChange(text) {
  const ask = async (/** @type {Grid} */ grid) => {
    const asked = { lang: store.state.language, component: componentKey(), row: currentRow() };
    // If the row's file can't be edited, the paste itself is refused with the reason.
    const fileColumns = await get("/studio/columns", asked).catch(() => []);
    return pastedInto(cellsOf(text), grid, fileColumns);
  };
  return { action: "set_cells", ask };
}

/**
 * Returns the cells to set and the rows to add, or null if the paste is dropped. One value fills the selection. Rows
 * past the last are added. Cells outside the selection are replaced only if asked.
 * @param {string[][]} pasted
 * @param {Grid} grid
 * @param {string[]} fileColumns Unlike the table on screen, the file has a column for each language.
 * @returns {Promise<{cells: unknown[][], new_rows: object[]} | null>}
 */
async function pastedInto(pasted, grid, fileColumns) {
  const selected = grid.selection().flat();
  const [corner] = selected;
  const isInBlankRow = corner !== undefined && grid.isBlank(corner[0]);
  if (corner && !isInBlankRow && pasted.flat().length === 1) {
    const spots = selected.filter(([number]) => !grid.isBlank(number));
    return { cells: spots.map((spot) => [...spot, pasted[0]?.[0]]), new_rows: [] };
  }
  const rows = underNames(pasted, [...grid.fields, ...fileColumns]) ?? inOrder(pasted, grid, fileColumns, corner);
  if (!rows) {
    toast("That is wider than the table. Add columns first, or copy the column names too.", true);
    return null;
  }
  const targets = isInBlankRow ? [] : await rowsToOverwrite(rows, grid, corner);
  if (!targets) return null;
  const cells = targets.flatMap((number, at) => (rows[at] ?? []).map((pair) => [number, ...pair]));
  const added = rows.slice(targets.length).filter((row) => row.some(([, text]) => text));
  return { cells, new_rows: added.map(Object.fromEntries) };
}

/**
 * Returns the numbers of the rows that the paste goes onto. It asks first if text outside the selection would be lost,
 * and returns null if there is no answer.
 * @param {PastedRow[]} rows @param {Grid} grid @param {Spot | undefined} corner
 */
async function rowsToOverwrite(rows, grid, corner) {
  const shown = grid.shownRows();
  const top = corner ? shown.indexOf(corner[0]) : 0;
  const targets = shown.slice(top).slice(0, rows.length);
  const replaced = targets.filter((number, at) => replacesText(rows[at] ?? [], number, grid));
  if (!replaced.length || fillsSelection(rows, grid)) return targets;
  const from = grid.labelOf(replaced[0] ?? 0);
  const question = `Pasted here, this would replace cells in ${counted(replaced.length, "row")}, from ${from}.`;
  const answer = await choose(question, [
    ["add", `Add ${counted(rows.length, "new row")}`],
    ["replace", "Replace the cells"],
  ]);
  if (!answer) return null;
  return answer === "add" ? [] : targets;
}

/**
 * Says whether the rows go exactly onto the selected cells.
 * @param {PastedRow[]} rows @param {Grid} grid
 */
function fillsSelection(rows, grid) {
  const selection = grid.selection();
  const [firstRow = []] = rows;
  const [firstField] = firstRow[0] ?? [];
  const hasSameShape = rows.length === selection.length && firstRow.length === selection[0]?.length;
  return hasSameShape && firstField === grid.selectedField();
}

/** @param {PastedRow} row @param {number} number @param {Grid} grid */
function replacesText(row, number, grid) {
  return row.some(([field, text]) => {
    if (grid.fields.includes(field)) {
      const old = grid.textAt([number, field]);
      return old !== "" && old !== text;
    }
    // The column of another language is not shown, and may hold anything.
    const withoutLanguage = field.replace(/\.[^.]+$/, "");
    return grid.fields.includes(withoutLanguage);
  });
}

/**
 * Pairs the cells with the names above them. Returns null unless the first row is mostly the names of columns.
 * @param {string[][]} pasted @param {string[]} known
 */
function underNames([first = [], ...rows], known) {
  const named = first.map((name) => known.find((field) => field && field.toLowerCase() === name.trim().toLowerCase()));
  if (!rows.length || named.filter(Boolean).length <= named.length / 2) return null;
  const fields = first.map((name, at) => named[at] ?? name.trim());
  return paired(rows, fields);
}

/**
 * Pairs the cells with the columns from the selected one on, or from the first if the rows are too wide for that.
 * @param {string[][]} pasted @param {Grid} grid @param {string[]} fileColumns @param {Spot | undefined} corner
 */
function inOrder(pasted, grid, fileColumns, corner) {
  const start = corner ? grid.fields.indexOf(corner[1]) : 0;
  const width = pasted[0]?.length;
  // A cell never runs on into the copies or the id, if the file has no column for them.
  if (start >= grid.written.length) return paired(pasted, grid.fields.slice(start));
  if (start === 0 && width === fileColumns.length) return paired(pasted, fileColumns);
  const whole = width === fileColumns.length ? fileColumns : grid.written;
  return paired(pasted, grid.written.slice(start)) ?? paired(pasted, whole) ?? paired(pasted, fileColumns);
}

/**
 * Gives each text its field. Returns null if one has none.
 * @param {string[][]} rows @param {string[]} fields @returns {PastedRow[] | null}
 */
function paired(rows, fields) {
  const pairedRows = [];
  for (const cells of rows) {
    /** @type {PastedRow} */
    const pairs = [];
    for (const [at, text] of cells.entries()) {
      const field = fields[at];
      if (field) pairs.push([field, text]);
      else if (text) return null;
    }
    pairedRows.push(pairs);
  }
  return pairedRows;
}
