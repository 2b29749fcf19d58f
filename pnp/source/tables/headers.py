"""Finding the row or two that name a table's columns, below whatever title it has."""

import re
from collections import Counter

from pnp.core.findings import Problem
from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.source.tables.options import COUNT_NAMES, Labels, Questions
from pnp.source.tables.sheets import Row, Worksheet, cell_at, filled_columns, is_number

USUAL_NAMES = frozenset(
    (
        *("id", "count", "title", "name", "card", "text", "description", "effect", "cost", "type", "kind", "art"),
        *("image", "название", "имя", "карта", "текст", "описание", "эффект", "цена", "тип", "titel", "nom", "nombre"),
        *COUNT_NAMES,
    )
)
TITLE_NAMES = ("title", "name", "card", "card name", "название", "имя", "карта", "titel", "nom", "nombre")
_DATE = pattern(r"\d{4}-\d\d-\d\d\b.*|\d\d?[./]\d\d?[./]\d{2,4}")
_LANGUAGE = pattern(r"[a-z]{2,3}(-[a-z0-9]{2,8})*")
# How far down a plain header, and any header, is looked for; and how many rows show what a column holds.
_PLAIN_REACH = 4
_REACH = 20
_SAMPLE = 200


class Header(Record):
    line: int
    # Trimmed and in lower case; empty for a column with no name.
    names: list[str]
    body: list[Row]
    # Whether every cell of the body is known to have a name above it.
    names_all: bool = False


def find_header(sheet: Worksheet, stated: str, languages: tuple[str, ...], questions: Questions) -> Header:
    """Returns the sheet's header. With no `languages`, whatever looks like a language's code is taken for one."""
    rows = sheet.rows
    if not rows:
        hint = "Name the columns in the first row, and put an item in each row below."
        raise Problem(
            "table", f"sheet '{sheet.name}' is empty" if sheet.name else "the table is empty", hint, sheet.place(1)
        )
    if stated:
        return _header(sheet, *_stated_rows(sheet, stated), languages)
    start = _plain_header(rows)
    if start is not None:
        _ask_about_wide_title(sheet, start, questions)
        return Header(rows[start][0], _names(rows[start]), rows[start + 1 :], names_all=True)
    sample = _Sample(sheet)
    start = sample.likeliest_header()
    first, last = sample.header_rows(start, languages)
    if not sample.evidence(start) and first == last and any(sample.looks_like_a_card(above) for above in range(first)):
        message = f"{_row_name(sheet, start)} may be the column names, with a title above it, or an item"
        _ask_which_row(message, sheet, [start, 0], start, questions)
    return _header(sheet, first, last, languages)


def _ask_which_row(message: str, sheet: Worksheet, indexes: list[int], doubtful: int, questions: Questions) -> None:
    labels: Labels = {}
    for line, cells in (sheet.rows[index] for index in indexes):
        names = ", ".join(cell.strip() for cell in cells if cell.strip())
        labels[str(line)] = f"The columns are '{names[:40]}'"
    questions.ask("header", message, labels, sheet.place(sheet.rows[doubtful][0]))


def _row_name(sheet: Worksheet, index: int) -> str:
    line, cells = sheet.rows[index]
    return sheet.row_name(line, min(filled_columns(cells)))


def _stated_rows(sheet: Worksheet, stated: str) -> tuple[int, int]:
    span = re.fullmatch(r"(\d{1,9})(?:\s*-\s*(\d{1,9}))?", stated)
    indexes = {line: index for index, (line, _) in enumerate(sheet.rows)}
    first = indexes.get(int(span[1])) if span else None
    last = indexes.get(int(span[2] or span[1])) if span else None
    if first is None or last is None or last - first not in (0, 1):
        message = f"`header` must be the number of a filled row of '{sheet.file}', not '{stated}'"
        raise Problem("bad-value", message, "Write `header: 3`, or `header: 3-4` for names in two rows.")
    return first, last


def _names(row: Row) -> list[str]:
    return [cell.strip().lower() for cell in row[1]]


def _repeats(names: list[str]) -> set[str]:
    return {name for name, times in Counter(names).items() if name and times > 1}


def _usual_names_in(row: Row) -> int:
    """Returns how many of its cells are names that columns often have."""
    return sum(name.partition(".")[0] in USUAL_NAMES for name in _names(row))


def _has_date(row: Row) -> bool:
    return any(map(_DATE.fullmatch, _names(row)))


def _plain_header(rows: list[Row]) -> int | None:
    """Returns the index of the row that names every cell below it, or None if the header is not plain to see."""
    for start, (_, names) in enumerate(rows[:_PLAIN_REACH]):
        if start and not _is_below_title(rows, start):
            continue
        named = filled_columns(names)
        # Most rows are no longer than a header with no gaps.
        safe_width = next(column for column in range(len(named) + 1) if column not in named)
        if all(len(cells) <= safe_width or filled_columns(cells) <= named for _, cells in rows[start + 1 :]):
            return None if _is_false_header(rows, start) else start
    return None


def _is_below_title(rows: list[Row], start: int) -> bool:
    """Says whether the rows above this one look like a title, and those below it like a table."""
    line, cells = rows[start]
    title_width = max(len(filled_columns(above)) for _, above in rows[:start])
    follows_blank_row = line > rows[start - 1][0] + 1
    if title_width >= len(filled_columns(cells)) or not (title_width == 1 or follows_blank_row):
        return False
    below = rows[start + 1 :]
    wide_rows = sum(len(filled_columns(row)) > 1 for _, row in below)
    return 2 * wide_rows >= max(1, len(below))


def _is_false_header(rows: list[Row], start: int) -> bool:
    """Says whether the row repeats a name, is a title with a date, or is a card with a note beside it."""
    row = rows[start]
    if _repeats(_names(row)):
        return True
    if _usual_names_in(row):
        return False
    is_dated_title = _has_date(row) and any(map(_usual_names_in, rows[start + 1 : start + 3]))
    has_names_above = any({"title", "name", "text"} & set(_names(above)) for above in rows[:start])
    return is_dated_title or has_names_above


def _ask_about_wide_title(sheet: Worksheet, start: int, questions: Questions) -> None:
    """Asks which row is the header if a later one looks more like it, since a wide title may pass for a header."""
    rows = sheet.rows
    if _usual_names_in(rows[start]):
        return
    for index in range(start + 1, min(start + _PLAIN_REACH, len(rows) - 1)):
        width = len(filled_columns(rows[index][1]))
        line = rows[index][0]
        # In a list of single words, "name" may well be a card.
        is_apart = width > 1 or line > rows[index - 1][0] + 1 or " " in "".join(_names(rows[start]))
        if _usual_names_in(rows[index]) == width and is_apart:
            message = f"{_row_name(sheet, index)} may be an item, or the column names with a title above it"
            _ask_which_row(message, sheet, [start, index], index, questions)
            return


class _Sample:
    """The first rows of a sheet whose header is not plain to see."""

    def __init__(self, sheet: Worksheet) -> None:
        self.sheet = sheet
        self.rows = sheet.rows[:_SAMPLE]
        self.filled = [filled_columns(cells) for _, cells in self.rows]
        # The table's own columns, as against notes beside it. A long title may outweigh a short table.
        self.columns = _mostly_filled(self.filled) | _mostly_filled(self.filled[len(self.filled) // 2 :])

    def cover(self, index: int) -> float:
        """Returns the share of the table's columns that the row fills."""
        return len(self.filled[index] & self.columns) / len(self.columns)

    def looks_like_a_card(self, index: int) -> bool:
        is_set_apart = self.rows[index + 1][0] > self.rows[index][0] + 1
        return len(self.filled[index]) > 1 and not is_set_apart and not _has_date(self.rows[index])

    def words_over_numbers(self, index: int) -> int:
        """Returns the number of columns in which the row has a word, and the rows below mostly numbers."""
        columns = 0
        for column in self.filled[index] & self.columns:
            cells_below = (cell_at(cells, column) for _, cells in self.rows[index + 1 : index + _REACH])
            below = [cell for cell in cells_below if cell]
            is_word = not is_number(cell_at(self.rows[index][1], column))
            if is_word and 2 * sum(map(is_number, below)) > len(below):
                columns += 1
        return columns

    def evidence(self, index: int) -> int:
        """Returns how many signs there are that the row names the columns."""
        return _usual_names_in(self.rows[index]) + self.words_over_numbers(index)

    def likeliest_header(self) -> int:
        candidates = []
        for index, row in enumerate(self.rows[:_REACH]):
            is_wordy = 2 * sum(map(is_number, _names(row))) < len(self.filled[index])
            if _usual_names_in(row) > 1 or (is_wordy and not _has_date(row)):
                candidates.append(index)
            # The header comes no later than the first full row, unless that is a dated title.
            if self.cover(index) == 1 and candidates and not _has_date(row):
                break
        best = max(candidates, key=lambda index: (self.evidence(index), self.cover(index)), default=0)
        if self.evidence(best):
            return best
        return next((index for index in candidates if self.cover(index) > 0.5), best)

    def header_rows(self, start: int, languages: tuple[str, ...]) -> tuple[int, int]:
        """Returns the indexes of the header's first and last row. A neighbour may give names that this row lacks."""
        names = _names(self.rows[start])
        line = self.rows[start][0]
        unnamed = set[int]().union(*self.filled[start + 2 :]) - self.filled[start]
        repeats = _repeats(names)
        repeated = {column for column, name in enumerate(names) if name in repeats}
        if self._may_go_on_below(start, languages) and (unnamed | repeated) & self.filled[start + 1]:
            return start, start + 1
        is_below_groups = start > 0 and self.rows[start - 1][0] == line - 1 and not _has_date(self.rows[start - 1])
        if is_below_groups and (repeated or unnamed & self.filled[start - 1] or _codes(names, languages)):
            return start - 1, start
        return start, start

    def _may_go_on_below(self, start: int, languages: tuple[str, ...]) -> bool:
        """Says whether the row just below this one looks like the second row of a header."""
        line = self.rows[start][0]
        if start + 2 >= len(self.rows) or self.rows[start + 1][0] != line + 1:
            return False
        lower = _names(self.rows[start + 1])
        if any(map(is_number, lower)):
            return False
        is_below_merge = any(merge.top == line and merge.left in self.filled[start] for merge in self.sheet.merges)
        names_languages = bool(languages) and all(code.lower() in lower for code in languages)
        looks_like_codes = all(len(name) in (0, 2) for name in lower)
        skips_first_column = min(self.columns) in self.filled[start + 2] - self.filled[start + 1]
        is_over_numbers = self.words_over_numbers(start + 1) > 0
        return is_below_merge or names_languages or looks_like_codes or skips_first_column or is_over_numbers


def _mostly_filled(rows: list[set[int]]) -> set[int]:
    times = Counter(column for columns in rows for column in columns)
    most = max(times.values())
    return {column for column in times if 2 * times[column] >= most}


def _codes(names: list[str], languages: tuple[str, ...]) -> set[str]:
    """Returns the names that are codes of languages."""
    if languages:
        return set(names) & {language.lower() for language in languages}
    from babel.localedata import exists

    codes = {name for name in names if len(name) == 2 and name != "id" and _LANGUAGE.fullmatch(name) and exists(name)}
    return codes if len(codes) > 1 else set()


def _header(sheet: Worksheet, first: int, last: int, languages: tuple[str, ...]) -> Header:
    """Returns the header in those rows.

    If there are two, a column takes its lower name. The upper goes before a name that repeats, or before a language.
    """
    rows = sheet.rows
    lower = _names(sheet.rows[last])
    if first == last:
        return Header(rows[last][0], lower, rows[last + 1 :])
    upper = _names(rows[first])
    repeats = _repeats(lower)
    codes = _codes(lower, languages)
    names = []
    group = ""
    for column in range(max(len(upper), len(lower))):
        top = cell_at(upper, column)
        name = cell_at(lower, column)
        group = top or (group if name else "")
        if group and name in codes:
            names.append(f"{group}.{name}")
        else:
            names.append(f"{group} {name}".strip() if name in repeats else name or top)
    return Header(rows[last][0], names, rows[last + 1 :])
