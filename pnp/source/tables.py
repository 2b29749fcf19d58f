"""CSV, TSV and workbooks as a list of located rows."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass

from pnp import limits
from pnp.findings import Findings, Place, Problem, suggest
from pnp.source.folder import Folder
from pnp.source.values import Map, Seq, Text, scalar

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
_COMMA_NUMBER, _THOUSANDS = re.compile(r"[-+]?[0-9]+,[0-9]+"), re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_FAILED_FORMULA = re.compile(r"#(DIV/0|REF|VALUE|NUM|ДЕЛ/0|ССЫЛКА|ЗНАЧ|ЧИСЛО)!|#(NAME|ИМЯ)\?|#N/A|#Н/Д")
# For a title and the header.
_SPARE_ROWS = 4
# A row's line in the file, and its cells.
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class TableOptions:
    encoding: str = ""
    delimiter: str = ""
    sheet: str = ""
    decimal: str = ""
    # The column that gives the copies, if it has another name.
    count: str = ""


def read_table(
    folder: Folder,
    name: str,
    languages: tuple[str, ...],
    options: TableOptions,
    findings: Findings,
    translates: bool = True,
) -> Seq:
    """Unless it `translates`, columns such as text.en stay fields of their own."""
    if name.lower().endswith((".csv", ".tsv")):
        rows = _delimited_rows(folder.read_text(name, languages, options.encoding), name, options.delimiter)
    else:
        from pnp.source.workbooks import workbook_rows

        rows = workbook_rows(folder.read_bytes(name), name, options.sheet)
    if sum(any(cells) for _, cells in rows) > limits.PIECES + _SPARE_ROWS:
        raise limits.exceeded("the number of rows", limits.PIECES, "Split the table.", Place(name, 1))
    records = _records(
        [(line, cells) for line, cells in rows if any(cell.strip() for cell in cells)],
        name,
        languages if translates else (),
    )
    for record in records if options.count else ():
        if (column := options.count.strip().lower()) not in record:
            raise Problem("unknown-name", f"the table has no column '{column}'", suggest(column, record))
        record.put("count", record.pop(column), record.place)
    _read_decimal_commas(records, options.decimal, findings)
    _warn_of_leftovers(records, findings)
    return records


def _warn_of_leftovers(records: Seq, findings: Findings) -> None:
    """Of what a spreadsheet leaves in a table that is seldom meant for a card."""
    for value in (value for record in records for value in record.values() if isinstance(value, Text)):
        if value[:1] == "#" and _FAILED_FORMULA.fullmatch(value):
            findings.add(
                Problem(
                    "table", f"'{value}' looks like a failed formula", "Mend the cell, and save again.", value.place
                ),
                warning=True,
            )
    words = [
        value for value in (records[-1].values() if len(records) > 1 else ()) if isinstance(value, str) and value != ""
    ]
    if len(words) == 1 and words[0].lower().rstrip(":") in ("total", "totals", "sum", "итого", "всего", "сумма"):
        findings.add(
            Problem(
                "table",
                "the last row looks like a total, but is read as an item",
                "Delete it, or give it a count of 0.",
                records[-1].place,
            ),
            warning=True,
        )


def _read_decimal_commas(records: Seq, decimal: str, findings: Findings) -> None:
    """In a column of numbers, 1,5 is one and a half. 1,500 might be either, unless its neighbours or `decimal` tell."""
    if decimal not in ("", ",", "."):
        raise Problem("bad-value", f"'{decimal}' is not a decimal sign", 'Write `decimal: ","` or `decimal: "."`.')
    for field in records[0] if records and decimal != "." else ():
        texts = [record for record in records if not isinstance(record[field], int | float) and record[field] != ""]
        if (
            field == "id"
            or not texts
            or not all(isinstance(record[field], str) and _COMMA_NUMBER.fullmatch(record[field]) for record in texts)
        ):
            continue
        if not decimal and all(_THOUSANDS.fullmatch(record[field]) for record in texts):
            value, hint = (
                texts[0][field],
                'Write `decimal: ","` beside `items` if it is a fraction, or `decimal: "."` to keep it.',
            )
            findings.add(
                Problem(
                    "ambiguous-number", f"'{value}' may be a fraction or thousands, so it stays text", hint, value.place
                ),
                warning=True,
            )
            continue
        for record in texts:
            record[field] = scalar(record[field].replace(",", "."), record.place)


def _delimited_rows(source: str, file: str, delimiter: str) -> list[Row]:
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', source, re.IGNORECASE):
        source, delimiter = source[stated.end() - 1 :], delimiter or stated[1]
    # A table pasted from a chat or a wiki comes in a code fence.
    source = re.sub(r"\A```\w*(?=\n)|(?<=\n)```\s*\Z", "", source)
    delimiter = {"tab": "\t", "\\t": "\t"}.get(delimiter, delimiter) or _delimiter_of(source, file)
    if len(delimiter) != 1 or delimiter in '"\n\r':
        raise Problem("bad-value", f"'{delimiter}' can't be a delimiter", 'Give one character, as in ";", or tab.')
    csv.field_size_limit(limits.TEXT_BYTES)
    # Tab-separated files often leave quotes unescaped: "Run!" he said
    unquoted = delimiter == "\t" and re.search(r'(?:^|\t)"(?:[^"\t]|"")*"[^\t\n"]', source, re.MULTILINE)
    reader = csv.reader(
        io.StringIO(source),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=delimiter != " ",
        quoting=csv.QUOTE_NONE if unquoted else csv.QUOTE_MINIMAL,
    )
    rows, line, filled = [], 1, 0
    try:
        for cells in reader:
            if any(cells):
                rows.append((line, cells))
            line, filled = reader.line_num + 1, filled + any(cells)
            if filled > limits.PIECES + _SPARE_ROWS:
                break
    except csv.Error as error:
        hint = 'Put the whole cell in quotes, and double each quote inside it: "a ""big"" ship".'
        raise Problem(
            "table", "a quote in this row is not closed where its cell ends", hint, Place(file, line)
        ) from error
    return rows


def _delimiter_of(source: str, file: str) -> str:
    """The one that cuts the header into columns and the most rows into as many."""
    scores = {}
    for delimiter in "\t;,|":
        try:
            sample = csv.reader(io.StringIO(source[:30_000]), delimiter=delimiter, skipinitialspace=True)
            widths = [len(cells) for cells in sample if any(cells)]
        except csv.Error:
            continue
        # The header is the first row, or follows a title of a line or two.
        start = next((index for index, width in enumerate(widths[:4]) if width > 1), None)
        if start is not None:
            agreeing = Counter(widths[start:])[widths[start]]
            if start == 0 or (agreeing == len(widths) - start > 1 and delimiter != ","):
                scores[delimiter] = (agreeing / (len(widths) - start), -start, widths[start])
            elif agreeing == len(widths) - start > 1 and " " in source.partition("\n")[0].strip():
                scores[delimiter] = (0.99, -start, widths[start])
    return max(scores, key=scores.__getitem__) if scores else "\t" if file.lower().endswith(".tsv") else ","


def _records(rows: list[Row], file: str, languages: tuple[str, ...]) -> Seq:
    if not rows:
        hint = "Name the columns in the first row, and put an item in each row below."
        raise Problem("table", "the table is empty", hint, Place(file, 1))
    start = _header_index(rows)
    header_line, header = rows[start]
    columns = _columns(header, Place(file, header_line), languages)
    records = Seq(Place(file, header_line))
    for line, cells in rows[start + 1 :]:
        place = Place(file, line)
        if not _fits_under(header, cells):
            hint = "Name its column in the header, or put a cell that has the delimiter in it in quotes."
            raise Problem("table", "this row has a cell under no column name", hint, place)
        record = Map(place)
        for index, field, language in columns:
            value = scalar(cells[index].strip(" \t\n") if index < len(cells) else "", place)
            if not language:
                record.put(field, value, place)
                continue
            if field not in record:
                record.put(field, Map(place), place)
            record[field].put(language, value, place)
        records.append(record)
    return records


def _header_index(rows: list[Row]) -> int:
    """A title above the header has one cell, or a blank row after it; and the rows below fill the header's columns."""

    def filled(row: Row) -> int:
        return sum(bool(cell.strip()) for cell in row[1])

    for start, row in enumerate(rows[:_SPARE_ROWS]):
        below, above = rows[start + 1 :], rows[:start]
        is_set_apart = all(filled(title) == 1 for title in above) or row[0] > above[-1][0] + 1
        is_a_table = not above or (
            max(map(filled, above)) < filled(row) and 2 * sum(filled(one) > 1 for one in below) >= max(1, len(below))
        )
        if is_set_apart and is_a_table and all(_fits_under(row[1], cells) for _, cells in below):
            return start
    return 0


def _fits_under(header: list[str], cells: list[str]) -> bool:
    return all(index < len(header) and header[index].strip() for index, cell in enumerate(cells) if cell.strip())


def _columns(header: list[str], place: Place, languages: tuple[str, ...]) -> list[tuple[int, str, str]]:
    """Each named column's position, field and language."""
    by_lower = {language.lower(): language for language in languages}
    columns: list[tuple[int, str, str]] = []
    for index, cell in enumerate(header):
        if not (name := cell.strip().lower()):
            continue
        field, _, suffix = name.rpartition(".")
        field, language = (field.strip(), by_lower[suffix]) if field and suffix in by_lower else (name, "")
        if any(field == other and (language == its or not language or not its) for _, other, its in columns):
            raise Problem("table", f"two columns give '{field}'", "Rename or remove one of them.", place)
        columns.append((index, field, language))
    for _, field, language in columns:
        for needed in languages if language else ():
            if not any((field, needed) == column[1:] for column in columns):
                hint = f"Add the column {field}.{needed}."
                raise Problem("missing-translation", f"'{field}' has no column in {needed}", hint, place)
    return columns
