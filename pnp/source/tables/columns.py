"""The fields that a header names, and the cells of each row that lie under them."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from pnp.core.findings import Problem
from pnp.source.tables.headers import Header
from pnp.source.tables.options import Labels, Questions
from pnp.source.tables.sheets import Row, Spot, Worksheet, and_more, cell_at, filled_columns


class Column(NamedTuple):
    at: int
    field: str
    # Empty unless it is a translation, as text.en is.
    language: str


def named_columns(sheet: Worksheet, header: Header, languages: tuple[str, ...]) -> list[Column]:
    by_lower = {language.lower(): language for language in languages}
    columns: list[Column] = []
    seen: dict[str, dict[str, int]] = {}
    for at, name in enumerate(header.names):
        if not name:
            continue
        field, _, suffix = name.rpartition(".")
        language = by_lower.get(suffix, "") if field else ""
        field = field.strip() if language else name
        others = seen.setdefault(field, {})
        if others and (not language or language in others or "" in others):
            # Beyond an empty column, a name that comes again starts a second table.
            gaps = [gap for gap in range(max(others.values()), at) if not header.names[gap]]
            if gaps and not any(cell_at(cells, gaps[-1]) for _, cells in header.body):
                return [column for column in columns if column.at < gaps[-1]]
            message = f"two columns give '{field}'; the second is {sheet.cell_name(header.line, at)}"
            hint = "Rename or remove one of them."
            lacking = [code for code in languages if code not in {language, *others}]
            if lacking and language not in others:
                hint = f"In a translation every column names its language: rename `{field}` to `{field}.{lacking[0]}`."
            raise Problem("table", message, hint, sheet.place(header.line))
        others[language] = at
        columns.append(Column(at, field, language))
    return columns


def check_unnamed_cells(
    sheet: Worksheet, header: Header, columns: list[Column], setting: str, questions: Questions
) -> None:
    """Asks about cells that have no column name. Those to the right of an empty column are notes, and are ignored."""
    if header.names_all:
        return
    named = {column.at for column in columns}
    unnamed: dict[int, list[Row]] = {}
    for line, cells in header.body:
        for column in filled_columns(cells) - named:
            unnamed.setdefault(column, []).append((line, cells))
        # A spreadsheet writes rows of one length, so a longer one was typed, or split at a stray delimiter.
        if sheet.delimiter and len(cells) > len(header.names) and cell_at(cells, max(named) + 1):
            hint = "Name its column in the header, or put a cell that has the delimiter in it in quotes."
            raise Problem("table", "this row has a cell under no column name", hint, sheet.place(line))
    gap = max(named) + 1
    while gap in unnamed:
        gap += 1
    doubtful: list[Spot] = []
    for column, rows in unnamed.items():
        # A name beyond the gap is that of a second table.
        is_note = column >= gap and not cell_at(header.names, column)
        if not (is_note or sheet.is_column_hidden(column) or _numbers_the_rows(rows, column, len(header.body))):
            doubtful += [(line, column) for line, _ in rows]
    if doubtful and not setting:
        line, column = min(doubtful)
        message = f"{sheet.cell_name(line, column)} has no column name of its own{and_more(len(doubtful), 'cell')}"
        advice = "To print it, name its column in the header."
        questions.ask("side_notes", message, {"skip": "Leave such cells out, as notes"}, sheet.place(line), advice)


def _numbers_the_rows(rows: list[Row], column: int, all_rows: int) -> bool:
    numbers = [cell_at(cells, column) for _, cells in rows]
    return column == 0 and any(numbers == [str(first + row) for row in range(all_rows)] for first in (0, 1))


def cells_under(header: Header, columns: list[Column]) -> list[Row]:
    """Returns the rows that have something in a named column, each with one trimmed cell for each of those."""
    places = [column.at for column in columns]
    rows = []
    for row in header.body:
        line, cells = row
        width = len(cells)
        under = [cells[at].strip(" \t\n") if at < width else "" for at in places]
        if header.names_all or any(map(str.strip, under)):
            # Most rows need no change, and a long table is read faster without a copy of each.
            rows.append(row if under == cells else (line, under))
    return rows


def clear_covered_cells(sheet: Worksheet) -> None:
    """Empties the cells that a merge hides, since they may still hold something."""
    for merge, rows in sheet.covered_rows():
        for line, cells in rows:
            first_hidden = merge.left + 1 if line == merge.top else merge.left
            for column in range(first_hidden, min(len(cells), merge.right + 1)):
                cells[column] = ""
                sheet.shown.pop((line, column), None)
                sheet.errors.pop((line, column), None)
    if sheet.merges:
        sheet.rows = [row for row in sheet.rows if any(row[1])]


def fill_merged_cells(
    sheet: Worksheet, header: Header, columns: list[Column], rows: list[Row], setting: str, questions: Questions
) -> None:
    """Copies a merged cell into each row that it reaches. It asks about a merged id, and a cell merged across."""
    if not sheet.merges:
        return
    places = [column.at for column in columns]
    lines = [line for line, _ in rows]
    written = dict(sheet.rows)
    doubtful: list[Spot] = []
    for merge in sheet.merges:
        first = bisect_left(places, merge.left)
        end = bisect_right(places, merge.right)
        reached = rows[bisect_left(lines, merge.top) : bisect_right(lines, merge.bottom)]
        source = merge.top, merge.left
        value = cell_at(written.get(merge.top, []), merge.left)
        if merge.top <= header.line or first == end or not value or not reached:
            continue
        is_across = end - first > 1 and reached[0][1].count("") < len(columns) - 1
        is_shared_id = columns[first].field == "id" and len(reached) > 1
        if is_across or is_shared_id:
            doubtful.append(source)
        if is_shared_id and setting != "each":
            continue
        for line, cells in reached:
            for index in range(first, end if setting == "each" else first + 1):
                cells[index] = value
                sheet.copy_facts(source, (line, places[index]))
    if doubtful and not setting:
        line, column = min(doubtful)
        message = f"{sheet.cell_name(line, column)} is merged over several columns or ids"
        labels: Labels = {
            "first": "Give its value to the first alone",
            "each": "Give it to each",
        }
        message += and_more(len(doubtful), "cell")
        questions.ask("merged_cells", message, labels, sheet.place(line), "Or unmerge it.")
