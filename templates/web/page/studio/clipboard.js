// Cells as spreadsheets put them on the clipboard: tabs between them, and quotes round any with a tab or a line break.

/** @param {string} text @returns {string[][]} */
export function cellsOf(text) {
  const [source, rows] = [text.replace(/\r\n?/g, "\n").replace(/\n$/, ""), /** @type {string[][]} */ ([[]])];
  const cell = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/y;
  for (let found = cell.exec(source); found; found = found[3] ? cell.exec(source) : null) {
    // Quotes round a plain word are part of it, since a spreadsheet would not have added them.
    const quoted =
      found[1] === undefined || /[\t\n"]/.test(found[1]) ? found[1]?.replaceAll('""', '"') : `"${found[1]}"`;
    rows.at(-1)?.push(quoted ?? found[2] ?? "");
    if (found[3] === "\n") rows.push([]);
  }
  return rows;
}

/** @param {string[][]} rows */
export function clipboardText(rows) {
  const written = (/** @type {string} */ cell) => (/[\t\n]|^"/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(written).join("\t")).join("\n");
}
