"""XLSX and ODS sheets as rows of text."""

import datetime
import io
import re
import unicodedata
import zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from pnp import limits
from pnp.findings import Place, Problem, suggest

_NO_VALUE = re.compile(rb'<c [^>]*\bt="e"[^>]*>|<c (?![^>]*t="str")[^>]*><f[^<]*</f>(?:<v\s*/>|<v></v>)?</c>')


def workbook_rows(data: bytes, file: str, sheet: str) -> list[tuple[int, list[str]]]:
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > limits.FILE_BYTES:
            raise limits.exceeded(f"the unpacked size of '{file}' in bytes", limits.FILE_BYTES, "Split the workbook.")
        _vet_cells(zipfile.ZipFile(io.BytesIO(data)), file)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        if sheet and sheet not in book.sheet_names:
            raise Problem("table", f"'{file}' has no sheet '{sheet}'", suggest(sheet, book.sheet_names))
        names = (
            [sheet] if sheet else [one.name for one in book.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
        )
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except (CalamineError, zipfile.BadZipFile, NotImplementedError) as error:
        hint = "Save it again as .xlsx or .ods, without a password."
        raise Problem("table", "this is not a workbook that can be read", hint, Place(file, 1)) from error
    filled = {name: rows for name, rows in sheets.items() if rows}
    # A sheet of notes has one column or one row; the table has more of both.
    tables = {
        name: rows for name, rows in filled.items() if sum(sum(cell != "" for cell in row) > 1 for row in rows) > 1
    }
    filled = tables or filled
    if len(filled) > 1:
        hint = f"Choose one: write `sheet: {next(iter(filled))}` beside `items`, or give pnp new --sheet."
        raise Problem("table", f"'{file}' has several sheets: {', '.join(filled)}", hint)
    return [(line, [_shown(cell) for cell in row]) for rows in filled.values() for line, row in enumerate(rows, 1)]


def _vet_cells(archive: zipfile.ZipFile, file: str) -> None:
    """Calamine would give a failed formula as an empty cell, and set aside memory for every cell up to the last."""
    for name in archive.namelist():
        if name.endswith(".xml") and name.startswith("xl/worksheets/"):
            sheet = archive.read(name)
            _refuse_sparse(_xlsx_cells(sheet), file)
            if cell := _NO_VALUE.search(sheet):
                place = re.search(rb'\br="([A-Z]+(\d{1,9}))"', cell[0])
                message = f"the formula in cell {place[1].decode() if place else '?'} has no value, or ends in an error"
                raise Problem(
                    "table",
                    message,
                    "Open it in a spreadsheet, mend the cell and save.",
                    Place(file, int(place[2]) if place else 1),
                )
        elif name == "content.xml":
            _refuse_sparse(_ods_cells(archive.read(name)), file)


def _refuse_sparse(cells: int, file: str) -> None:
    if cells > limits.TABLE_CELLS:
        raise limits.exceeded(
            "the number of cells up to the last filled one",
            limits.TABLE_CELLS,
            "Clear stray cells far from the table.",
            Place(file, 1),
        )


def _xlsx_cells(sheet: bytes) -> int:
    filled = re.findall(rb"""<(?:\w+:)?c\s[^>]*?\br=["']([A-Za-z]+)(\d{1,12})["'][^>]*(?<!/)>""", sheet)
    letters = max((column.upper() for column, _ in filled), key=lambda column: (len(column), column), default=b"")
    columns = sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters[:6])))
    return int(columns) * max((int(row) for _, row in filled), default=0)


def _ods_cells(content: bytes) -> int:
    """An ODS row or cell may say that it is repeated; only those up to a filled one count."""
    row = column = last_row = last_column = cells = 0
    for tag in re.finditer(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^>]*)?/?>", content):
        repeated = re.search(rb"""-repeated=["'](\d{1,12})""", tag[2] or b"")
        times = int(repeated[1]) if repeated else 1
        if tag[1] == b"table":
            cells, row, last_row, last_column = cells + last_row * last_column, 0, 0, 0
        elif tag[1] == b"table-row":
            row, column = row + times, 0
        else:
            column += times
            if b"value" in (tag[2] or b""):
                last_row, last_column = row, max(last_column, column)
    return cells + last_row * last_column


def _shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        # Fifteen digits, as spreadsheets show: 0.1 + 0.2 is 0.3.
        return f"{cell:.15g}" if abs(cell) < 1e15 else f"{cell:.0f}"
    if isinstance(cell, datetime.time):
        return f"{cell.hour}:{cell:%M}" + (f":{cell:%S}" if cell.second else "")
    return unicodedata.normalize("NFC", str(cell).replace("\r\n", "\n").replace("\r", "\n"))
