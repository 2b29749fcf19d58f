"""XLSX and ODS sheets as rows of text."""

import datetime
import io
import re
import unicodedata
import zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from pnp import limits
from pnp.findings import Place, Problem, suggest


def workbook_rows(data: bytes, file: str, sheet: str) -> list[tuple[int, list[str]]]:
    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > limits.FILE_BYTES:
            raise limits.exceeded(f"the unpacked size of '{file}' in bytes", limits.FILE_BYTES, "Split the workbook.")
        _refuse_failed_formulas(data, file)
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
    if len(filled) > 1:
        hint = f"Choose one: {{file: {file}, sheet: {next(iter(filled))}}}."
        raise Problem("table", f"'{file}' has several sheets: {', '.join(filled)}", hint)
    return [(line, [_shown(cell) for cell in row]) for rows in filled.values() for line, row in enumerate(rows, 1)]


def _refuse_failed_formulas(data: bytes, file: str) -> None:
    """Calamine would give such a cell as empty."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    for name in (name for name in archive.namelist() if name.startswith("xl/worksheets/sheet")):
        for cell in re.finditer(rb'<c ([^>]*\bt="e"[^>]*)>', archive.read(name)):
            place = re.search(rb'\br="([A-Z]+(\d+))"', cell[1])
            message = f"the formula in cell {place[1].decode() if place else '?'} ends in an error"
            raise Problem(
                "table", message, "Mend or clear the cell, and save again.", Place(file, int(place[2]) if place else 1)
            )


def _shown(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        # Fifteen digits, as spreadsheets show: 0.1 + 0.2 is 0.3.
        return f"{cell:.15g}" if abs(cell) < 1e15 else f"{cell:.0f}"
    if isinstance(cell, datetime.time):
        return f"{cell.hour}:{cell:%M}" + (f":{cell:%S}" if cell.second else "")
    return unicodedata.normalize("NFC", str(cell).replace("\r\n", "\n").replace("\r", "\n"))
