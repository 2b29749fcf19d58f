"""Rows of a table that may be no items: hidden or struck out, totals, headings, and rows with no name."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.source.tables.columns import Column
from pnp.source.tables.headers import TITLE_NAMES, Header
from pnp.source.tables.options import COUNT_NAMES, Labels, Questions, TableOptions
from pnp.source.tables.sheets import Row, Worksheet, and_more, is_number

_TOTAL_WORDS = "(?:grand |sub-?)?totals?|итого|всего|gesamt|totale|totaal|razem|合[計计]"
# These may as well be the names of cards.
_STATISTIC_WORDS = (
    "sum|сумма|(?:zwischen|gesamt)?summe|suma|somme|average|avg|mean|median|среднее|durchschnitt|mittelwert|moyenne"
    "|promedio"
)
_ENDING = r"(?: cards| count| карт)?[.:]?"
_TOTAL = pattern(f"(?:{_TOTAL_WORDS}){_ENDING}", re.IGNORECASE)
_LABEL = pattern(f"(?:{_TOTAL_WORDS}|{_STATISTIC_WORDS}){_ENDING}", re.IGNORECASE)
_HAS_LABEL = pattern(rf"\b(?:{_TOTAL_WORDS}|{_STATISTIC_WORDS})\b", re.IGNORECASE)
_LONGEST_LABEL = 30
_WHAT_IT_IS = {
    "hidden_rows": "is hidden or filtered out",
    "struck_rows": "is struck out",
    "total_rows": "looks like a total",
    "heading_rows": "looks like a heading or a note",
    "nameless_rows": "has no name, and little else",
}
# How many totals and notes may follow the last item.
_FOOT = 5
# How many rows show what an item looks like.
_SAMPLE = 50


class _Suspect(Record):
    """A row that may be no item."""

    line: int
    setting: str
    # A row that can only be a total or a heading is left out unasked.
    is_sure: bool = False
    # Whether it is likelier to be no item than to be one.
    is_likely: bool = False


def item_rows(
    sheet: Worksheet,
    header: Header,
    columns: list[Column],
    rows: list[Row],
    options: TableOptions,
    questions: Questions,
) -> list[Row]:
    """Returns the rows that are items. It asks once about each kind of row that has no setting."""
    body = _Body(sheet, header, columns, rows, options.count.strip().lower())
    # A later reason replaces an earlier one.
    suspects = {one.line: one for one in (*body.nameless(), *body.headings(), *body.totals())}
    kept: list[Row] = []
    open_rows: dict[str, list[tuple[_Suspect, Row]]] = {}
    for row in rows:
        line, cells = row
        reasons = [suspects[line]] if line in suspects else []
        if line in sheet.hidden_rows:
            reasons.append(_Suspect(line, "hidden_rows"))
        if line in sheet.struck and not sheet.struck[line].isdisjoint(body.places):
            reasons.append(_Suspect(line, "struck_rows"))
        if any(reason.is_sure or getattr(options, reason.setting) == "skip" for reason in reasons):
            continue
        unanswered = [reason for reason in reasons if not getattr(options, reason.setting)]
        # With a count of 0 it is not printed either way.
        if unanswered and body.count_of(cells) != "0":
            open_rows.setdefault(unanswered[0].setting, []).append((unanswered[0], row))
        if not any(reason.is_likely for reason in unanswered):
            kept.append(row)
    for setting, found in open_rows.items():
        _ask_about(setting, found, sheet, columns, questions)
    return kept


def _ask_about(
    setting: str, found: list[tuple[_Suspect, Row]], sheet: Worksheet, columns: list[Column], questions: Questions
) -> None:
    line, cells = found[0][1]
    column, cell = next((column.at, cell) for column, cell in zip(columns, cells, strict=True) if cell.strip())
    named = f"{sheet.row_name(line, column)}, '{' '.join(cell.split())[:40]}',"
    message = f"{named} {_WHAT_IT_IS[setting]}{and_more(len(found), 'row')}"
    labels: Labels = {"print": "Print such rows", "skip": "Leave them out"}
    if any(suspect.is_likely for suspect, _ in found):
        labels = {"skip": "Leave such rows out", "print": "Print them"}
    questions.ask(setting, message, labels, sheet.place(line))


class _Body:
    """The rows below the header, each with one cell for each named column."""

    def __init__(self, sheet: Worksheet, header: Header, columns: list[Column], rows: list[Row], count: str) -> None:
        self.sheet = sheet
        self.rows = rows
        self.width = len(columns)
        self.places = [column.at for column in columns]
        self.names = [header.names[at] for at in self.places]
        self.fields = [column.field for column in columns]
        count_names = (count, "count", *COUNT_NAMES)
        self.count_at = next((self.fields.index(name) for name in count_names if name in self.fields), None)
        self.is_count_used = self.count_at is not None and (
            count in ("", "auto") or self.fields[self.count_at] in (count, "count")
        )

    def count_of(self, cells: list[str]) -> str:
        return cells[self.count_at] if self.is_count_used and self.count_at is not None else ""

    def _filled(self, cells: list[str]) -> int:
        return self.width - cells.count("")

    def _filled_besides_id(self, cells: list[str]) -> int:
        """Counts the filled cells without a numeric id, since a sheet may number its headings too."""
        has_number = self.fields[0] == "id" and cells[0].isdecimal()
        return self._filled(cells) - 1 if has_number else self._filled(cells)

    def _words(self, row: Row) -> list[str]:
        line, cells = row
        sound = (cell for at, cell in zip(self.places, cells, strict=True) if (line, at) not in self.sheet.errors)
        return [cell for cell in sound if cell and not is_number(cell)]

    def _is_emptier_than_most(self, cells: list[str]) -> bool:
        sample = self.rows[:_SAMPLE]
        return 2 * sum(self._filled(other) > self._filled(cells) for _, other in sample) >= len(sample)

    def _most_rows_have_words(self) -> bool:
        sample = self.rows[:_SAMPLE]
        return 2 * sum(bool(self._words(row)) for row in sample) >= len(sample)

    def nameless(self) -> Iterator[_Suspect]:
        """Yields the rows that are left over from a template, or from a list beside the table."""
        titles = [index for index, field in enumerate(self.fields) if field in TITLE_NAMES]
        untitled = [row for row in self.rows if not any(row[1][index] for index in titles)] if titles else []
        if 0 < len(untitled) < len(self.rows):
            merged = {line for _, rows in self.sheet.covered_rows() for line, _ in rows}
            for row in untitled:
                has_phrase = any(" " in words for words in self._words(row))
                is_bare = 2 * self._filled(row[1]) <= self.width + 1 and not has_phrase
                if is_bare and row[0] not in merged:
                    yield _Suspect(row[0], "nameless_rows")
        gaps = [index for index in range(1, self.width) if self.places[index] > self.places[index - 1] + 1]
        if gaps and self.rows and any(self.rows[0][1][: gaps[0]]):
            for line, cells in reversed(self.rows):
                if any(cells[: gaps[0]]):
                    break
                yield _Suspect(line, "nameless_rows")

    def headings(self) -> Iterator[_Suspect]:
        if self.width < 2:
            return
        if self._starts_with_units():
            yield self._heading(self.rows[0])
        lone = [row for row in self.rows if self._filled_besides_id(row[1]) == 1 and self._words(row)]
        if lone:
            yield from self._lone_headings(lone)
            yield from self._merged_headings(dict(lone))
        for line, cells in self.rows:
            if cells[0].lower() == self.names[0] and [cell.lower() for cell in cells] == self.names:
                yield _Suspect(line, "heading_rows", is_sure=True)

    def _heading(self, row: Row) -> _Suspect:
        count = self.count_of(row[1])
        # Words in the column of copies would be an error in an item.
        return _Suspect(row[0], "heading_rows", is_likely=bool(count) and not is_number(count))

    def _starts_with_units(self) -> bool:
        """Says whether the first row has words only where the others have numbers."""
        if len(self.rows) < 3 or len(self._words(self.rows[0])) < self._filled(self.rows[0][1]):
            return False
        first = self.rows[0][1]
        below = [cells for _, cells in self.rows[1:_SAMPLE]]
        worded = [index for index, cell in enumerate(first) if cell not in "-–—"]
        return bool(worded) and all(
            {is_number(row[index]) for row in below if row[index]} == {True} for index in worded
        )

    def _lone_headings(self, lone: list[Row]) -> Iterator[_Suspect]:
        """Yields the rows that have one cell of words and stand out among full rows."""
        others = [cells for _, cells in self.rows if self._filled_besides_id(cells) > 1]
        # A total, or a cell merged down, leaves a gap or two.
        filled_in_column = [sum(bool(cells[at]) for cells in others) for at in range(self.width)]
        full_columns = sum(10 * filled >= 8 * len(others) for filled in filled_in_column)
        are_others_full = bool(others) and full_columns > 1
        are_others_in_capitals = all(cells[0].isupper() for cells in others)
        for row in lone:
            words = self._words(row)[0]
            is_decorated = (words.isupper() and not are_others_in_capitals) or words[0] in "-=#*—" or words[-1] == ":"
            is_note_below = bool(others) and row is self.rows[-1] and row[0] > self.rows[-2][0] + 1
            stands_out = is_decorated or is_note_below or (self.width > 2 and len(others) >= max(2, len(lone)))
            suspect = self._heading(row)
            if (suspect.is_likely and others) or (are_others_full and stands_out):
                yield suspect if row[1][0] else _Suspect(row[0], "nameless_rows")

    def _merged_headings(self, lone: dict[int, list[str]]) -> Iterator[_Suspect]:
        for merge in self.sheet.merges:
            first = bisect_left(self.places, merge.left)
            end = bisect_right(self.places, merge.right)
            if end - first > 1 and merge.top in lone and lone[merge.top][first]:
                yield _Suspect(merge.top, "heading_rows", is_sure=2 * (end - first) > self.width, is_likely=True)

    def totals(self) -> Iterator[_Suspect]:
        if self.width < 2:
            return
        foot = {line for line, _ in self.rows[max(1, len(self.rows) - _FOOT) :]}
        overall = _Sums(self.width)
        since_last_total = _Sums(self.width)
        previous_line = self.rows[0][0] if self.rows else 0
        for row in self.rows:
            line, cells = row
            suspect = None
            if line in foot or line in self.sheet.sums or _may_be_label(cells[0] or cells[1]):
                adding_up = overall.matched_by(cells) | since_last_total.matched_by(cells)
                suspect = self._total(row, adding_up, line in foot, line > previous_line + 1, overall.rows)
            if suspect:
                yield suspect
                since_last_total = _Sums(self.width)
            else:
                overall.add(cells)
                since_last_total.add(cells)
            previous_line = line

    def _total(self, row: Row, adding_up: set[int], is_in_foot: bool, is_apart: bool, items: int) -> _Suspect | None:
        """Returns a suspect if the row may be a total.

        `adding_up` has the columns in which it sums the `items` above.
        """
        line, cells = row
        words = self._words(row)
        label = words[0] if words else ""
        has_formula = not set(self.sheet.sums.get(line, ())).isdisjoint(self.places)
        if not has_formula and len(words) == self._filled(cells):
            return None
        adds_up = bool(adding_up) if self.count_at is None else self.count_at in adding_up
        stands_out = is_apart or self._is_emptier_than_most(cells)
        is_label = bool(_LABEL.fullmatch(label))
        lacks_a_name = not words and (stands_out or self._most_rows_have_words())
        if has_formula and len(words) < 2 and (is_label or lacks_a_name):
            return _Suspect(line, "total_rows", is_sure=True)
        is_lone_label = is_label and len(words) == 1
        if is_lone_label and adds_up:
            is_plain_to_see = stands_out or len(adding_up) > 1 or label.endswith(":")
            is_sure = bool(_TOTAL.fullmatch(label)) and is_plain_to_see and items > 1
            return _Suspect(line, "total_rows", is_sure, is_likely=True)
        is_at_an_end = is_in_foot or items == 0
        says_total = bool(_TOTAL.fullmatch(label)) or (_may_be_label(label) and stands_out)
        if (is_lone_label and is_at_an_end) or (says_total and (is_at_an_end or adds_up)):
            return _Suspect(line, "total_rows")
        is_last = line == self.rows[-1][0]
        if len(words) > 1 or not is_in_foot:
            return None
        if has_formula and (stands_out or self.count_at is not None):
            return _Suspect(line, "total_rows", is_likely=self.count_at is not None and is_last)
        if not is_last or items < 2:
            return None
        if lacks_a_name and (adds_up or (self.count_of(cells) and self._filled(cells) == 1)):
            return _Suspect(line, "total_rows", is_likely=adds_up and self.count_at is not None)
        # A label in a language that pnp doesn't know.
        return _Suspect(line, "total_rows") if adds_up and stands_out and self.count_at is not None else None


class _Sums:
    """The sum of each column over some rows."""

    def __init__(self, width: int) -> None:
        self.rows = 0
        self._sums = [0.0] * width

    def add(self, cells: list[str]) -> None:
        self.rows += 1
        for index, cell in enumerate(cells):
            if cell[-1:].isdigit():
                self._sums[index] += _amount(cell)

    def matched_by(self, cells: list[str]) -> set[int]:
        return {index for index, total in enumerate(self._sums) if total and math.isclose(total, _amount(cells[index]))}


def _may_be_label(cell: str) -> bool:
    return len(cell) <= _LONGEST_LABEL and bool(_HAS_LABEL.search(cell))


def _amount(cell: str) -> float:
    try:
        return float(cell.replace(",", "."))
    except ValueError:
        return 0.0
