"""CSV and TSV text as a sheet."""

import csv
import io
import re
from collections import Counter
from typing import NamedTuple

from pnp.core import limits
from pnp.core.findings import Place, Problem
from pnp.core.formula_guard import unguarded
from pnp.source.tables.sheets import MOST_ROWS, Sheet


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


def delimited_sheet(text: Delimited, file: str) -> Sheet:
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
    return Sheet(file, delimiter=delimiter, rows=rows)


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
