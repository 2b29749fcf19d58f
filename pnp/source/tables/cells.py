"""What the XLSX and ODS readers share: their XML, a cell's value as text, and the limit on cells."""

import datetime
import re
from collections.abc import Callable, Mapping, Sequence
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from pnp.core import limits
from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.source.tables.sheets import Shown, Worksheet
from pnp.source.values import Stretch

Handlers = Mapping[str, Callable[[Element], None]]
_ADDS_UP = pattern(r"\b(?:SUM|SUBTOTAL|SUMPRODUCT|SUMIF|COUNTA?|AVERAGE|MEDIAN|MIN|MAX)\((?:\d+[,;])?([^,;()]+)")
_ROWS = pattern(r"[A-Z]+(\d{1,9}):[A-Z]+(\d{1,9})")


class SheetCell(Record):
    value: str
    shown: Shown | None = None
    formula: str = ""
    # The error of a failed formula; empty if it was never worked out.
    error: str | None = None
    is_number: bool = False
    # The parts of its text, if any of them has a look.
    stretches: Sequence[Stretch] = ()


def failed(error: str, formula: str, stored: str = "") -> SheetCell:
    """Returns the cell of a failed formula.

    With no `error` it was never worked out, and `stored` stands for its value.
    """
    return SheetCell(error or stored or "#N/A", None, formula, error)


class SheetFiller:
    """Puts cells into the sheets of one workbook, and stops at the limit."""

    def __init__(self) -> None:
        self._stored = 0

    def start(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self._height = 0
        self._width = 0
        self._rows: dict[int, list[str]] = {}

    def reach(self, line: int, column: int) -> None:
        self._height = max(self._height, line)
        self._width = max(self._width, column + 1)
        if max(self._height * self._width, self._stored) > limits.TABLE_CELLS:
            what = "the number of cells up to the last filled one"
            hint = "Clear stray cells far from the table."
            raise limits.exceeded(
                what, limits.TABLE_CELLS, f"{hint} See sheet '{self.sheet.name}'.", self.sheet.place(1)
            )

    def put(self, line: int, column: int, cell: SheetCell) -> None:
        if not cell.value.strip():
            return
        row = self._rows.setdefault(line, [])
        missing = max(0, column + 1 - len(row))
        self._stored += missing
        self.reach(line, column)
        row += [""] * missing
        row[column] = cell.value
        if cell.shown and cell.shown.text != cell.value:
            self.sheet.shown[line, column] = cell.shown
        if cell.is_number and "." in cell.value:
            self.sheet.fractions.add((line, column))
        if cell.error is not None:
            self.sheet.errors[line, column] = cell.error
        if cell.stretches:
            self._put_looks(line, column, cell.stretches)
        if cell.formula and _adds_rows_above(cell.formula, line):
            self.sheet.sums.setdefault(line, []).append(column)

    def _put_looks(self, line: int, column: int, stretches: Sequence[Stretch]) -> None:
        """Notes the looks of the cell's parts. A look that the whole cell has only styles the sheet, and is dropped."""
        inked = [stretch.looks for stretch in stretches if stretch.text.strip()]
        shared = frozenset.intersection(*inked) if inked else frozenset()
        if "struck" in shared:
            self.sheet.struck.setdefault(line, set()).add(column)
        if any(looks != shared for looks in inked):
            self.sheet.styled[line, column] = _trimmed([Stretch(text, looks - shared) for text, looks in stretches])

    def finish(self) -> Worksheet:
        self.sheet.rows = sorted(self._rows.items())
        return self.sheet


def _trimmed(stretches: list[Stretch]) -> tuple[Stretch, ...]:
    """Returns the stretches without the spaces at the ends of the cell."""
    inked = [index for index, stretch in enumerate(stretches) if stretch.text.strip(" \t\n")]
    kept = stretches[inked[0] : inked[-1] + 1]
    kept[0] = kept[0]._replace(text=kept[0].text.lstrip(" \t\n"))
    kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip(" \t\n"))
    return tuple(stretch for stretch in kept if stretch.text)


def _adds_rows_above(formula: str, line: int) -> bool:
    call = _ADDS_UP.search(formula[:500])
    if not call:
        return False
    if rows := _ROWS.fullmatch(re.sub(r"[\[\].$]", "", call[1])):
        return int(rows[1]) < int(rows[2]) < line
    # The totals row of an Excel table names its column: SUBTOTAL(109,Cards[Qty])
    return formula.startswith("SUBTOTAL(") and bool(re.fullmatch(r"\w*\[[^@#\[]+\]", call[1]))


def read_xml(data: bytes, closed: Handlers | None = None, opened: Handlers | None = None) -> Element:
    """Returns the tree, with tags by their local names. An element that `closed` handles is emptied, to save memory."""
    builder = TreeBuilder()
    parser = expat.ParserCreate()
    on_close = closed or {}
    on_open = opened or {}

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = builder.start(tag.rpartition(":")[2], attributes)
        if element.tag in on_open:
            on_open[element.tag](element)

    def end(tag: str) -> None:
        element = builder.end(tag.rpartition(":")[2])
        if element.tag in on_close:
            on_close[element.tag](element)
            element.clear()

    def refuse_entity(*_: object) -> None:
        raise expat.ExpatError("a workbook declares no entities")

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entity
    parser.Parse(data, True)
    return builder.close()


def number_text(number: float) -> str:
    """Returns the number with the fifteen digits that spreadsheets keep, so that 0.1 + 0.2 is 0.3."""
    return f"{number:.15g}" if abs(number) < 1e15 else f"{number:.0f}"


def time_text(time: datetime.time) -> str:
    return f"{time.hour}:{time:%M}" + (f":{time:%S}" if time.second else "")


def iso_text(stamp: str) -> str:
    """Returns the value of a cell that holds a date or a time in ISO form."""
    try:
        if "T" in stamp:
            return str(datetime.datetime.fromisoformat(stamp))
        return time_text(datetime.time.fromisoformat(stamp)) if ":" in stamp else stamp
    except ValueError:
        return stamp
