// Where pasted cells go.
import { counted } from "../dom.js";
import { choose } from "./decisions.js";
import { toast } from "./overlays.js";

/** @typedef {import("./table-grid.js").Grid} Grid */
/** @typedef {import("./table-grid.js").Spot} Spot */
/** @typedef {[field: string, text: string][]} PastedRow */

/**
 * One value fills the selection. Rows past the last are added. Cells outside the selection are replaced only if asked.
 * @param {string[][]} pasted @param {Grid} grid
 * @param {string[]} fileColumns Unlike the table on screen, the file has a column for each language.
 * @returns {Promise<{cells: unknown[][], new_rows: object[]} | null>}
 */
export async function pastedInto(pasted, grid, fileColumns) {
  const selected = grid.selection().flat();
  const [corner] = selected;
  if (corner && pasted.flat().length === 1) {
    return { cells: selected.map((spot) => [...spot, pasted[0]?.[0]]), new_rows: [] };
  }
  const rows = underNames(pasted, [...grid.fields, ...fileColumns]) ?? inOrder(pasted, grid, fileColumns, corner);
  if (!rows) {
    toast("That is wider than the table. Add columns first, or copy the column names too.", true);
    return null;
  }
  const shown = grid.shownRows();
  let targets = shown.slice(corner ? shown.indexOf(corner[0]) : 0).slice(0, rows.length);
  const replaced = targets.filter((number, at) => replacesText(rows[at] ?? [], number, grid));
  const fitsSelection = rows.length === grid.selection().length && rows[0]?.length === grid.selection()[0]?.length;
  const isAimed = fitsSelection && rows[0]?.[0]?.[0] === corner?.[1];
  if (replaced.length && !isAimed) {
    const from = grid.labelOf(replaced[0] ?? 0);
    const answer = await choose(
      `Pasted here, this would replace cells in ${counted(replaced.length, "row")}, from ${from}.`,
      [
        ["add", `Add ${counted(rows.length, "new row")}`],
        ["replace", "Replace the cells"],
      ],
    );
    if (!answer) return null;
    if (answer === "add") targets = [];
  }
  const cells = targets.flatMap((number, at) => (rows[at] ?? []).map((pair) => [number, ...pair]));
  const added = rows.slice(targets.length).filter((row) => row.some(([, text]) => text));
  return { cells, new_rows: added.map(Object.fromEntries) };
}

/** @param {PastedRow} row @param {number} number @param {Grid} grid */
function replacesText(row, number, grid) {
  // What the table doesn't show, such as another language, may hold anything.
  const isNew = (/** @type {string} */ field) => !grid.fields.includes(field.replace(/\.[^.]+$/, ""));
  return row.some(([field, text]) =>
    grid.fields.includes(field) ? ![text, ""].includes(grid.textAt([number, field])) : !isNew(field),
  );
}

/** Null unless the first row is mostly the names of columns. @param {string[][]} pasted @param {string[]} known */
function underNames([first = [], ...rows], known) {
  const named = first.map((name) => known.find((field) => field && field.toLowerCase() === name.trim().toLowerCase()));
  if (!rows.length || named.filter(Boolean).length <= named.length / 2) return null;
  return paired(
    rows,
    named.map((field, at) => field ?? first[at]?.trim() ?? ""),
  );
}

/** From the selected column on, or from the first if the rows are too wide for that.
 * @param {string[][]} pasted @param {Grid} grid @param {string[]} fileColumns @param {Spot | undefined} corner */
function inOrder(pasted, grid, fileColumns, corner) {
  const [start, width] = [corner ? grid.fields.indexOf(corner[1]) : 0, pasted[0]?.length];
  // A cell never runs on into the copies or the id, if the file has no column for them.
  if (start >= grid.written.length) return paired(pasted, grid.fields.slice(start));
  if (start === 0 && width === fileColumns.length) return paired(pasted, fileColumns);
  const whole = width === fileColumns.length ? fileColumns : grid.written;
  return paired(pasted, grid.written.slice(start)) ?? paired(pasted, whole) ?? paired(pasted, fileColumns);
}

/** Null if a text has no field. @param {string[][]} rows @param {string[]} fields @returns {PastedRow[] | null} */
function paired(rows, fields) {
  if (rows.some((cells) => cells.some((text, at) => text && !fields[at]))) return null;
  return rows.map((cells) =>
    fields.slice(0, cells.length).flatMap((field, at) => /** @type {PastedRow} */ (field ? [[field, cells[at]]] : [])),
  );
}
