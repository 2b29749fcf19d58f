// Duplicating and deleting the selected rows, and where the selection goes after a cell is typed.
import { choose } from "./decisions.js";
import { currentRow } from "./design.js";
import { toast } from "./overlays.js";

/** @typedef {import("./table-grid.js").Grid} Grid */
/** @typedef {import("./table-grid.js").Spot} Spot */

/** @param {"copy_rows" | "delete_rows"} action @returns {import("./table-changes.js").Change} */
export function changeOfRows(action) {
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
  const after = (/** @type {Grid} */ grid) => {
    const shown = grid.shownRows();
    const index = action === "copy_rows" ? top + 1 : top;
    const next = shown[index] ?? shown.at(-1);
    if (next !== undefined) grid.select([next, field]);
  };
  return { action, ask, after };
}

/** Where a run of Tabs began and has got to. Enter goes back to its first column. */
let tabRun = { field: "", reached: "" };

/**
 * Returns the cell to select after one has been typed in.
 * @param {Spot} spot
 * @param {string} key The key that closed its editor.
 * @param {Grid} grid
 * @returns {Spot}
 */
export function spotAfter([number, field], key, grid) {
  const first = tabRun.reached === String([number, field]) ? tabRun.field : field;
  const shown = grid.reachableRows();
  const step = { Tab: 1, "Shift+Tab": -1 }[key] ?? 0;
  const below = shown[shown.indexOf(number) + 1];
  const beside = grid.fields[grid.fields.indexOf(field) + step];
  tabRun = { field: first, reached: key === "Tab" ? String([number, beside]) : "" };
  const goesDown = key === "Enter" || (key === "Tab" && !beside);
  if (goesDown) return below === undefined ? [number, field] : [below, first];
  return [number, beside ?? field];
}
