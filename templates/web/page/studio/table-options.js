// How Tabulator is set up: the whole grid, the rows' numbers, and each column's width and order.

const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {import("tabulator-tables").RowComponent} row */
export function numberOf(row) {
  return Number(row.getData().number);
}

/** @type {import("tabulator-tables").Options} */
export const GRID_OPTIONS = {
  index: "number",
  height: "100%",
  layout: "fitColumns",
  rowHeight: 28,
  placeholder: "No rows to show.",
  selectableRange: 1,
  selectableRangeRows: true,
  // @ts-expect-error Tabulator has this option, but its types lack it.
  selectableRangeAutoFocus: false,
  editTriggerEvent: "dblclick",
};

export const ROW_HEADER = /** @type {const} */ ({
  field: "number",
  headerSort: false,
  resizable: false,
  frozen: true,
  width: 46,
  hozAlign: "right",
});

/**
 * @param {string} field
 * @param {import("./table-grid.js").Grid} grid
 * @returns {import("tabulator-tables").ColumnDefinition}
 */
export function columnDefinition(field, grid) {
  const at = grid.fields.indexOf(field);
  const longest = Math.max(
    grid.nameOf(field).length + 8,
    ...grid.rows.slice(0, 200).map((cells) => cells[at]?.length ?? 0),
  );
  return {
    field: `c${at}`,
    title: "",
    cssClass: field === "id" ? "faint" : undefined,
    minWidth: Math.min(field === "id" ? 130 : 280, 22 + 7.6 * longest),
    widthGrow: longest > 30 ? 6 : 1,
    headerSortTristate: true,
    sorter: (a, b, rowA, rowB, _, direction) => {
      // The blank row stays last either way.
      const blankness = Number(grid.isBlank(numberOf(rowA))) - Number(grid.isBlank(numberOf(rowB)));
      if (blankness) return direction === "asc" ? blankness : -blankness;
      return Number(a) - Number(b) || collator.compare(a, b);
    },
  };
}
