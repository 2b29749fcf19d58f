"""The sheets of an Excel workbook."""

import datetime
import math
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from pnp.core.patterns import pattern
from pnp.core.records import Record, replace
from pnp.source.decoding import tidied
from pnp.source.tables.cells import (
    Handlers,
    SheetCell,
    SheetFiller,
    failed,
    iso_text,
    number_text,
    read_xml,
    time_text,
)
from pnp.source.tables.date_formats import moment_of
from pnp.source.tables.format_codes import BUILT_IN, sections_of
from pnp.source.tables.number_formats import shown_number, shown_text
from pnp.source.tables.sheets import Merge, Shown, Worksheet
from pnp.source.tables.xlsx_package import Package, link_id
from pnp.source.tables.xlsx_pictures import floating_pictures, pictures_in_cells
from pnp.source.values import Stretch

_REFERENCE = pattern(r"\$?([A-Za-z]{1,7})\$?(\d{1,12})")
_ESCAPE = pattern(r"_x(?![Dd][89A-Fa-f])([0-9A-Fa-f]{4})_")
_YES = ("1", "true")
# From 1900, which Excel counts from, to 1904, which old Macs do.
_MAC_DAYS = 1462
_LOOKS = {
    "b": "bold",
    "i": "italic",
    "u": "underlined",
    "strike": "struck",
    "superscript": "raised",
    "subscript": "lowered",
}


class _CellRun(Record):
    """A part of a text. With no looks of its own, it has those of its cell."""

    text: str
    looks: frozenset[str] | None = None


def xlsx_sheets(archive: ZipFile, file: str, wanted: str, language: str) -> Iterator[Worksheet]:
    """Yields every sheet. Cells are read only for the `wanted` sheet or, if none is named, for all visible ones."""
    book = _XlsxBook(Package(archive), language)
    filler = SheetFiller()
    parts_read = set()
    for entry in book.top.iterfind("sheets/sheet"):
        sheet = Worksheet(file, tidied(entry.get("name", "")), is_hidden=entry.get("state", "visible") != "visible")
        part = book.parts.get(link_id(entry), "")
        is_needed = sheet.name == wanted if wanted else not sheet.is_hidden
        if is_needed and part not in parts_read:
            parts_read.add(part)
            _SheetReader(book, filler, sheet).read(part)
        yield sheet


class _XlsxBook:
    """What the sheets share: strings, number formats, fonts, pictures and the first day of the calendar."""

    def __init__(self, package: Package, language: str) -> None:
        self.package = package
        self.language = language
        self.top = read_xml(package.read("xl/workbook.xml"))
        self.parts = package.links_of("xl/workbook.xml")
        self.is_from_1904 = any(one.get("date1904") in _YES for one in self.top.iterfind("workbookPr"))
        # A program that writes formulas without working them out stores 0, and asks the spreadsheet to do it.
        self.awaits_calculation = any(one.get("fullCalcOnLoad") in _YES for one in self.top.iterfind("calcPr"))
        self.pictures = pictures_in_cells(package)
        self.strings: list[list[_CellRun]] = []
        if package.has("xl/sharedStrings.xml"):
            read_xml(package.read("xl/sharedStrings.xml"), {"si": lambda entry: self.strings.append(_runs(entry))})
        styles = package.tree("xl/styles.xml")
        codes = {str(number): code for number, code in BUILT_IN.items()}
        codes |= {one.get("numFmtId", ""): one.get("formatCode", "") for one in styles.iterfind("numFmts/numFmt")}
        fonts = {str(index): _looks(font) for index, font in enumerate(styles.iterfind("fonts/font"))}
        # Each by the index of a cell's style.
        self.codes: dict[str, str] = {}
        self.looks: dict[str, frozenset[str]] = {}
        for index, style in enumerate(styles.iterfind("cellXfs/xf")):
            self.codes[str(index)] = codes.get(style.get("numFmtId", ""), "")
            self.looks[str(index)] = fonts.get(style.get("fontId", ""), frozenset())


class _SheetReader:
    def __init__(self, book: _XlsxBook, filler: SheetFiller, sheet: Worksheet) -> None:
        self.book = book
        self.filler = filler
        self.sheet = sheet
        self.line = 0
        self.column = -1
        self.row_heights: dict[int, float] = {}

    def read(self, part: str) -> None:
        package = self.book.package
        self.filler.start(self.sheet)
        closed: Handlers = {"c": self._cell, "row": Element.clear, "col": self._columns, "mergeCell": self._merge}
        top = read_xml(package.read(part), closed, {"row": self._row})
        self.filler.finish()
        for drawing in top.iterfind("drawing"):
            drawing_part = package.links_of(part).get(link_id(drawing), "")
            self.sheet.pictures += floating_pictures(package, drawing_part, self.row_heights)

    def _row(self, row: Element) -> None:
        self.line = int(row.get("r", self.line + 1))
        self.column = -1
        if height := row.get("ht"):
            self.row_heights[self.line] = float(height)
        if row.get("hidden") in _YES or self.row_heights.get(self.line) == 0:
            self.sheet.hidden_rows.add(self.line)

    def _columns(self, columns: Element) -> None:
        if columns.get("hidden") in _YES:
            self.sheet.hidden_columns.append(range(int(columns.get("min", 1)) - 1, int(columns.get("max", 0))))

    def _merge(self, merge: Element) -> None:
        corners = _REFERENCE.findall(merge.get("ref", ""))
        if len(corners) == 2:
            (left, top), (right, bottom) = corners
            self.sheet.merges.append(Merge(int(top), _column_of(left), int(bottom), _column_of(right)))

    def _cell(self, cell: Element) -> None:
        self.column += 1
        if spot := _REFERENCE.fullmatch(cell.get("r", "")):
            self.line = int(spot[2])
            self.column = _column_of(spot[1])
        if picture := self.book.pictures.get(cell.get("vm", "")):
            self.filler.put(self.line, self.column, SheetCell(f"{self.sheet.file}#{picture}"))
        elif len(cell):
            content = self._content(cell)
            if not content.stretches and "struck" in self.book.looks.get(cell.get("s", "0"), ()):
                content = replace(content, stretches=[Stretch(content.value, frozenset({"struck"}))])
            self.filler.put(self.line, self.column, content)

    def _content(self, cell: Element) -> SheetCell:
        kind = cell.get("t", "n")
        stored = cell.findtext("v", "")
        formula = cell.findtext("f")
        code = self.book.codes.get(cell.get("s", "0"), "")
        if kind == "e":
            return failed(stored, formula or "")
        if formula is not None and self._was_never_worked_out(cell, kind, stored):
            return failed("", formula, stored)
        inline = cell.find("is")
        number = _number_in(stored) if kind == "n" else None
        if inline is not None:
            runs = _runs(inline)
        elif not stored.strip():
            return SheetCell("")
        elif kind == "b":
            return SheetCell("TRUE" if stored in _YES else "FALSE")
        elif kind == "d":
            return self._iso_date(stored, code)
        elif number is not None:
            return self._number(number, code, formula or "")
        else:
            runs = self.book.strings[int(stored)] if kind == "s" else [_CellRun(_unescaped(stored))]
        words = "".join(run.text for run in runs)
        stretches = []
        if any(run.looks is not None for run in runs):
            of_cell = self.book.looks.get(cell.get("s", "0"), frozenset())
            stretches = [Stretch(run.text, of_cell if run.looks is None else run.looks) for run in runs]
        return SheetCell(words, Shown(shown_text(words, code)) if "@" in code else None, stretches=stretches)

    def _was_never_worked_out(self, cell: Element, kind: str, stored: str) -> bool:
        if cell.find("is") is not None:
            return False
        if self.book.awaits_calculation and stored in ("", "0"):
            return True
        # A formula that gives empty text has an empty value, which is not the same as none.
        return cell.find("v") is None if kind == "str" else not stored

    def _number(self, number: float, code: str, formula: str) -> SheetCell:
        first = sections_of(code)[0]
        if not first.is_date:
            shown = Shown(shown_number(number, code, self.book.language), number)
            return SheetCell(number_text(number), shown, formula, is_number=True)
        days = number + _MAC_DAYS if self.book.is_from_1904 and not first.is_duration else number
        moment = moment_of(days)
        if moment is None:
            return SheetCell(number_text(number), None, formula)
        if first.is_duration:
            value = str(datetime.timedelta(milliseconds=round(number * 86_400_000)))
        elif number < 1:
            value = time_text(moment.time())
        else:
            value = str(moment.date() if number.is_integer() else moment)
        return SheetCell(value, Shown(shown_number(days, code, self.book.language)), formula)

    def _iso_date(self, stamp: str, code: str) -> SheetCell:
        try:
            moment = datetime.datetime.fromisoformat(stamp if "-" in stamp else f"1899-12-30T{stamp}")
        except ValueError:
            return SheetCell(stamp)
        days = (moment.replace(tzinfo=None) - datetime.datetime(1899, 12, 30)) / datetime.timedelta(days=1)
        is_date = sections_of(code)[0].is_date
        return SheetCell(iso_text(stamp), Shown(shown_number(days, code, self.book.language)) if is_date else None)


def _number_in(stored: str) -> float | None:
    try:
        number = float(stored)
        return number if math.isfinite(number) else None
    except ValueError:
        return None


def _runs(entry: Element) -> list[_CellRun]:
    """Returns the parts of a text, without the readings that Japanese text has above it."""
    runs = []
    for part in entry:
        if part.tag == "t":
            runs.append(_CellRun(_unescaped(part.text or "")))
        elif part.tag == "r":
            font = part.find("rPr")
            runs.append(_CellRun(_unescaped(part.findtext("t", "")), None if font is None else _looks(font)))
    return runs


def _looks(font: Element) -> frozenset[str]:
    looks = set()
    for setting in font:
        value = setting.get("val", "true")
        if setting.tag in _LOOKS and value not in ("0", "false", "none"):
            looks.add(_LOOKS[setting.tag])
        elif setting.tag == "vertAlign" and value in _LOOKS:
            looks.add(_LOOKS[value])
    return frozenset(looks)


def _unescaped(text: str) -> str:
    return tidied(_ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text)


@lru_cache(maxsize=1000)
def _column_of(letters: str) -> int:
    """Returns 0 for the column A, and 26 for AA."""
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1
