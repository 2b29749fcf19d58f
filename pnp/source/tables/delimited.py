"""CSV and TSV text as a sheet."""

import csv
import io
import re
from typing import NamedTuple

from pnp.core import limits
from pnp.core.findings import Place, Problem
from pnp.core.formula_guard import unguarded
from pnp.source.tables.sheets import MOST_ROWS, Worksheet

_SAMPLE_LENGTH = 30_000


class Delimited(NamedTuple):
    # With every line where it was, but those that are no part of the table left empty.
    source: str
    delimiter: str
    # Whether a quote starts a quoted cell, or is a letter like any other.
    has_quotes: bool


def as_delimited(source: str, file: str, delimiter: str) -> Delimited:
    if stated := re.match(r'"?sep=(.)"?[,;\t]*\n', source, re.IGNORECASE):
        source = source[stated.end() - 1 :]
        delimiter = delimiter or stated[1]
    # A table pasted from a chat or a wiki comes in a code fence.
    if "```" in source:
        source = re.sub(r"\A```\w*(?=\n)|(?<=\n)```\s*\Z", "", source)
    delimiter = {"tab": "\t", "\\t": "\t"}.get(delimiter, delimiter) or _delimiter_of(source, file)
    if len(delimiter) != 1 or delimiter in '"\n\r':
        raise Problem("bad-value", f"'{delimiter}' can't be a delimiter", 'Give one character, as in ";", or tab.')
    # Tab-separated files often leave quotes unescaped: "Run!" he said
    unquoted = delimiter == "\t" and re.search(r'(?:^|\t)"(?:[^"\t]|"")*"[^\t\n"]', source, re.MULTILINE)
    return Delimited(source, delimiter, not unquoted)


def delimited_sheet(text: Delimited, file: str) -> Worksheet:
    source, delimiter, has_quotes = text
    csv.field_size_limit(limits.TEXT_BYTES)
    reader = csv.reader(
        io.StringIO(source),
        delimiter=delimiter,
        strict=True,
        skipinitialspace=delimiter != " ",
        quoting=csv.QUOTE_MINIMAL if has_quotes else csv.QUOTE_NONE,
    )
    rows = []
    line = 1
    may_have_guards = "'" in source
    try:
        for cells in reader:
            if any(map(str.strip, cells)):
                rows.append((line, list(map(unguarded, cells)) if may_have_guards else cells))
            line = reader.line_num + 1
            if len(rows) > MOST_ROWS:
                break
    except csv.Error as error:
        hint = 'Put the whole cell in quotes, and double each quote inside it: "a ""big"" ship".'
        raise Problem(
            "table", "a quote in this row is not closed where its cell ends", hint, Place(file, line)
        ) from error
    return Worksheet(file, delimiter=delimiter, rows=rows)


def _delimiter_of(source: str, file: str) -> str:
    """Returns the sign that splits the header into columns, and most rows into the same number of cells."""
    fits = {}
    for delimiter in "\t;,|":
        if fit := _fit_of(delimiter, source):
            fits[delimiter] = fit
    if fits:
        return max(fits, key=fits.__getitem__)
    return "\t" if file.lower().endswith(".tsv") else ","


class _Fit(NamedTuple):
    """How well a delimiter suits a text. A greater one is better."""

    share_of_rows_like_header: float
    # Less than 0 if a title stands above the header.
    earliness: int
    columns: int


def _fit_of(delimiter: str, source: str) -> _Fit | None:
    try:
        sample = csv.reader(io.StringIO(source[:_SAMPLE_LENGTH]), delimiter=delimiter, skipinitialspace=True)
        widths = [len(cells) for cells in sample if any(cells)]
    except csv.Error:
        return None
    # The header is the first row, or follows a title of a line or two.
    header = next((index for index, width in enumerate(widths[:4]) if width > 1), None)
    if header is None:
        return None
    table = widths[header:]
    share = table.count(table[0]) / len(table)
    if header == 0:
        return _Fit(share, 0, table[0])
    if share < 1 or len(table) == 1:
        return None
    if delimiter != ",":
        return _Fit(share, -header, table[0])
    # A list of phrases may have commas in it, so the line above must look like a title.
    first_line = source.partition("\n")[0].strip()
    return _Fit(0.99, -header, table[0]) if " " in first_line else None
