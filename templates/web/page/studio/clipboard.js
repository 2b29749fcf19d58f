// Cells as spreadsheets put them on the clipboard: tabs between them, and quotes round any with a tab or a line break.

// A cell in quotes or a bare one, and then its separator.
const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/gy;

/**
 * Returns the rows of cells in a pasted text.
 * @param {string} text @returns {string[][]}
 */
export function cellsOf(text) {
  const source = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const rows = [];
  let row = [];
  for (const [, quoted, bare = "", separator] of source.matchAll(CELL)) {
    row.push(quoted === undefined ? bare : unquoted(quoted));
    if (separator === "\t") continue;
    rows.push(row);
    row = [];
    if (!separator) break;
  }
  return rows;
}

/** @param {string} inside What stands between a cell's quotes. */
function unquoted(inside) {
  // Quotes round a plain word are part of it, since a spreadsheet would not have added them.
  const neededQuotes = /[\t\n"]/.test(inside);
  return neededQuotes ? inside.replaceAll('""', '"') : `"${inside}"`;
}

/** @param {string[][]} rows */
export function clipboardText(rows) {
  const written = (/** @type {string} */ cell) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(written).join("\t")).join("\n");
}
