"""A grid of cells, with what a workbook knows about them besides their values."""

from bisect import bisect_left, bisect_right
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.findings import Place
from pnp.core.patterns import pattern
from pnp.core.records import Entity, Record, field
from pnp.source.values import Stretch

# With room for a title and the header.
MOST_ROWS = limits.PIECES + 4
FAILED_FORMULA = pattern(
    r"#(DIV/0|REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|WERT|BEZUG|ZAHL|VALEUR|ДЕЛ/0|ССЫЛКА|ЗНАЧ|ЧИСЛО)!"
    r"|#¡(DIV/0|REF|VALOR|NUM)!|#(VALORE|VALOR|RIF|VERW|WAARDE|ADR|ARG|DZIEL/0)!"
    r"|#¿?(NAME|NOM|NOME|NOMBRE|NAAM|NAZWA|ИМЯ)\?|#N/[AD]|#NV|#Н/Д|Err:5\d\d"
)
_NUMBER = pattern(r"[-+−(]?[$€£¥₽]?\s?\d[\d.,\s]*[%$€£¥₽)]?")
# A row's line in the file, and its cells.
Row = tuple[int, list[str]]
# A cell's line, and its column from 0.
Spot = tuple[int, int]


class Merge(Record):
    """Cells shown as one. Both ends are included."""

    top: int
    left: int
    bottom: int
    right: int


class Shown(Record):
    """How a cell looks, where that differs from its value."""

    text: str
    # None for a date, a time or text.
    value: float | bool | None = None


class CellPicture(NamedTuple):
    line: int
    column: int
    # Its name in the workbook's archive.
    part: str


class Worksheet(Entity):
    file: str
    # Empty for delimited text.
    name: str = ""
    # Empty for a workbook.
    delimiter: str = ""
    # Only the rows that have something in them, in order.
    rows: list[Row] = field(default_factory=list)
    is_hidden: bool = False
    shown: dict[Spot, Shown] = field(default_factory=dict)
    # Numbers with a point, which unlike text can't be meant as thousands.
    fractions: set[Spot] = field(default_factory=set)
    # Each failed formula's error; empty if it was never worked out.
    errors: dict[Spot, str] = field(default_factory=dict)
    # The columns, by line, whose formulas add up the rows above.
    sums: dict[int, list[int]] = field(default_factory=dict)
    # The cells whose parts differ in their looks.
    styled: dict[Spot, tuple[Stretch, ...]] = field(default_factory=dict)
    # The columns, by line, whose cells are struck out whole.
    struck: dict[int, set[int]] = field(default_factory=dict)
    pictures: list[CellPicture] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)

    def place(self, line: int) -> Place:
        return Place(self.file, line)

    def cell_name(self, line: int, column: int) -> str:
        """Returns the cell as a message names it."""
        if self.name:
            return f"cell {column_name(column)}{line} of sheet '{self.name}'"
        return f"column {column_name(column)} of row {line}"

    def row_name(self, line: int, column: int) -> str:
        return f"the row of {self.cell_name(line, column)}" if self.name else f"row {line}"

    def is_column_hidden(self, column: int) -> bool:
        return any(column in columns for columns in self.hidden_columns)

    def copy_facts(self, source: Spot, target: Spot) -> None:
        """Gives one cell all that is known of another, besides its value."""
        facts: list[dict[Spot, Any]] = [self.shown, self.errors, self.styled]
        for by_spot in facts:
            if source in by_spot:
                by_spot[target] = by_spot[source]
        if source in self.fractions:
            self.fractions.add(target)

    def covered_rows(self) -> list[tuple[Merge, list[Row]]]:
        """Returns each merge with the filled rows that it reaches."""
        lines = [line for line, _ in self.rows] if self.merges else []
        found = []
        cells = 0
        for merge in self.merges:
            rows = self.rows[bisect_left(lines, merge.top) : bisect_right(lines, merge.bottom)]
            cells += sum(1 + max(0, min(len(row), merge.right + 1) - merge.left) for _, row in rows)
            if cells > 2 * limits.TABLE_CELLS:
                raise limits.exceeded("the number of merged cells", limits.TABLE_CELLS, "Unmerge them.", self.place(1))
            found.append((merge, rows))
        return found


def column_name(column: int) -> str:
    """Returns A for the column 0, and AA for 26."""
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


def cell_at(cells: list[str], column: int) -> str:
    return cells[column].strip() if column < len(cells) else ""


def filled_columns(cells: list[str]) -> set[int]:
    return {column for column, cell in enumerate(cells) if cell.strip()}


def is_number(cell: str) -> bool:
    """Says whether the cell looks like a number, with or without a sign of money or per cent."""
    return bool(_NUMBER.fullmatch(cell))


def and_more(count: int, noun: str) -> str:
    """Returns the end of a message that names only the first of `count` things."""
    if count < 2:
        return ""
    return f" (and 1 more {noun})" if count == 2 else f" (and {count - 1} more {noun}s)"
