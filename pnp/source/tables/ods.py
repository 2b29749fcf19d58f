"""The sheets of an OpenDocument workbook, which keeps each cell's shown text beside its value."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pnp.core.patterns import pattern
from pnp.core.records import replace
from pnp.source.decoding import tidied
from pnp.source.tables.cells import SheetCell, SheetFiller, failed, iso_text, number_text, read_xml
from pnp.source.tables.sheets import FAILED_FORMULA, CellPicture, Merge, Shown, Worksheet
from pnp.source.values import Stretch

_TIME_OF_DAY = pattern(r"PT([01]?\d|2[0-3])H(\d\d?)M(\d\d?)(?:\.\d+)?S")
_MOST_SPACES = 100
# The property of a style that turns each look on or off.
_LOOKS = {
    "fo:font-weight": "bold",
    "fo:font-style": "italic",
    "style:text-underline-style": "underlined",
    "style:text-line-through-style": "struck",
}
# For each style, the looks that it turns on or off.
_Styles = dict[str, dict[str, bool]]


def ods_sheets(content: bytes, file: str) -> list[Worksheet]:
    reader = _OdsReader(file)
    closed = {
        "style": reader.style,
        "table": reader.end_sheet,
        "table-column": reader.columns,
        "table-row": reader.end_row,
        "table-cell": reader.cell,
        "covered-table-cell": reader.cell,
    }
    read_xml(content, closed, {"table": reader.start_sheet, "table-row": reader.start_row})
    return reader.sheets


class _OdsReader:
    """Fills sheets from the XML's elements. One element may stand for a run of equal rows, columns or cells."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.filler = SheetFiller()
        self.sheets: list[Worksheet] = []
        self.hiding_styles: set[str] = set()
        self.styles: _Styles = {}
        self.start_sheet(Element("table"))

    def style(self, style: Element) -> None:
        if any(part.get("table:display") == "false" for part in style):
            self.hiding_styles.add(style.get("style:name", ""))
        for properties in style.iterfind("text-properties"):
            self.styles[style.get("style:name", "")] = _switches(properties)

    def start_sheet(self, table: Element) -> None:
        is_hidden = table.get("table:style-name") in self.hiding_styles
        self.sheet = Worksheet(self.file, tidied(table.get("table:name", "")), is_hidden=is_hidden)
        self.filler.start(self.sheet)
        self.lines = range(1, 1)
        self.column = 0
        self.columns_described = 0
        # The style of the cells that name none, for each run of columns.
        self.column_styles: list[tuple[range, str]] = []

    def end_sheet(self, _: Element) -> None:
        self.sheets.append(self.filler.finish())

    def columns(self, columns: Element) -> None:
        start = self.columns_described
        self.columns_described += _times(columns, "columns-repeated")
        style = columns.get("table:default-cell-style-name", "")
        if style in self.styles:
            self.column_styles.append((range(start, self.columns_described), style))
        if _is_hidden(columns):
            self.sheet.hidden_columns.append(range(start, self.columns_described))

    def start_row(self, row: Element) -> None:
        self.lines = range(self.lines.stop, self.lines.stop + _times(row, "rows-repeated"))
        self.column = 0
        self.is_filled = False

    def end_row(self, row: Element) -> None:
        if self.is_filled and _is_hidden(row):
            self.sheet.hidden_rows.update(self.lines)

    def cell(self, element: Element) -> None:
        columns = range(self.column, self.column + _times(element, "columns-repeated"))
        self.column = columns.stop
        cell = _content(element)
        if not self.lines:
            return
        for picture in element.iterfind("frame/image[1]"):
            part = picture.get("xlink:href", "")
            if part.startswith("Pictures/"):
                self.sheet.pictures.append(CellPicture(self.lines[0], columns[0], part))
        if not (cell.value or "office:value-type" in element.attrib):
            return
        self.filler.reach(self.lines[-1], columns[-1])
        cell = replace(cell, stretches=self._stretches(element, columns[0]))
        down = _times(element, "rows-spanned") - 1
        across = _times(element, "columns-spanned") - 1
        if not cell.value.strip():
            return
        self.is_filled = True
        for line in self.lines:
            for column in columns:
                self.filler.put(line, column, cell)
                if down or across:
                    self.sheet.merges.append(Merge(line, column, line + down, column + across))

    def _stretches(self, cell: Element, column: int) -> list[Stretch]:
        """Returns the parts of the cell's text, or nothing if no part has a look."""
        of_column = next((style for columns, style in self.column_styles if column in columns), "")
        looks = _with_style(frozenset(), self.styles.get(cell.get("table:style-name", of_column), {}))
        stretches: list[Stretch] = []
        for paragraph in _paragraphs(cell):
            if stretches:
                stretches.append(Stretch("\n", looks))
            stretches += _stretches_of(paragraph, looks, self.styles)
        has_looks = any(stretch.looks for stretch in stretches)
        return [Stretch(tidied(text), looks) for text, looks in stretches] if has_looks else []


def _switches(properties: Element) -> dict[str, bool]:
    switches = {
        look: properties.attrib[name] not in ("none", "normal", "400")
        for name, look in _LOOKS.items()
        if name in properties.attrib
    }
    if position := properties.get("style:text-position"):
        switches["lowered"] = position.startswith(("sub", "-"))
        switches["raised"] = not switches["lowered"] and not position.startswith("0")
    return switches


def _with_style(looks: frozenset[str], switches: dict[str, bool]) -> frozenset[str]:
    return frozenset(look for look in {*looks, *switches} if switches.get(look, True))


def _times(element: Element, what: str) -> int:
    return max(1, int(element.get("table:number-" + what, 1)))


def _is_hidden(element: Element) -> bool:
    return element.get("table:visibility", "visible") != "visible"


def _content(cell: Element) -> SheetCell:
    kind = cell.get("office:value-type", "")
    formula = cell.get("table:formula", "")
    paragraphs = ["".join(part.text for part in _stretches_of(one, frozenset(), {})) for one in _paragraphs(cell)]
    words = tidied("\n".join(paragraphs))
    if "error" in (kind, cell.get("calcext:value-type")) or (formula and FAILED_FORMULA.fullmatch(words)):
        return failed(words, formula)
    if formula and not kind and not paragraphs:
        return failed("", formula)
    value: float | bool | None = None
    if "office:value" in cell.attrib:
        value = float(cell.attrib["office:value"])
        stored = number_text(value)
    elif "office:boolean-value" in cell.attrib:
        value = cell.attrib["office:boolean-value"].lower() == "true"
        stored = str(value).upper()
    elif "office:date-value" in cell.attrib:
        stored = iso_text(cell.attrib["office:date-value"])
    elif "office:time-value" in cell.attrib:
        stored = cell.attrib["office:time-value"]
        if time := _TIME_OF_DAY.fullmatch(stored):
            stored = iso_text(":".join(part.zfill(2) for part in time.groups()))
    else:
        stored = tidied(cell.get("office:string-value", words))
    shown = Shown(words.strip(), value) if paragraphs and words != stored else None
    return SheetCell(stored, shown, formula, is_number=value is not None)


def _paragraphs(cell: Element) -> list[Element]:
    """Returns the cell's own paragraphs. Those of a comment or a drawing lie deeper."""
    return [part for part in cell if part.tag in ("p", "h")]


def _stretches_of(element: Element, looks: frozenset[str], styles: _Styles) -> Iterator[Stretch]:
    if element.tag == "s":
        yield Stretch(" " * min(int(element.get("text:c", 1)), _MOST_SPACES), looks)
    elif element.tag in ("tab", "line-break"):
        yield Stretch("\t" if element.tag == "tab" else "\n", looks)
    elif element.tag != "annotation":
        if switches := styles.get(element.get("text:style-name", "")):
            looks = _with_style(looks, switches)
        yield Stretch(element.text or "", looks)
        for part in element:
            yield from _stretches_of(part, looks, styles)
            yield Stretch(part.tail or "", looks)
