"""Markdown that would lose words or print its own signs. Each case is a question.

The first reading of each is what a draft prints.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from pnp.documents.html_tags import TAG_LOOKS
from pnp.documents.manuscript import Manuscript, revealed

_NOTE_MARK = re.compile(r"\[\^[^\s\[\]]+\]")
_TABLE_RULE = re.compile(r"^ *\|(?: *:?-+:? *\|)+ *$", re.MULTILINE)
_BAR = re.compile(r"(?<!\\)\|")
# A bar inside an expression starts a filter.
_EXPRESSION = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")


class Doubt(NamedTuple):
    # The index of its line in the manuscript's Markdown.
    line: int
    message: str
    # Each reading's label, and the typed line as that reading would have it.
    readings: dict[str, str]


def doubts(tokens: list[Token], manuscript: Manuscript) -> Iterator[Doubt]:
    yield from _lost_cells(tokens, manuscript)
    for token in tokens:
        if token.type == "inline":
            yield from _broken_table(token, manuscript)
            yield from _missing_notes(token, manuscript)
            yield from _unknown_tags(token, manuscript)


def idle_note(label: str, reason: str, lines: list[int], manuscript: Manuscript) -> Doubt:
    """`lines` are the indexes of the note's first line and of the line after it."""
    typed = manuscript.typed_line(lines[0])
    readings = {}
    if not any(line.strip() for line in manuscript.lines[lines[0] + 1 : lines[1]]) and manuscript.is_file:
        readings["To leave it out"] = f"<!-- {typed} -->"
    readings["To print it here"] = re.sub(rf"\[\^{re.escape(label)}\]: *", "", typed, count=1)
    return Doubt(lines[0], f"the note [^{label}] would not be printed: {reason}", readings)


def _lost_cells(tokens: list[Token], manuscript: Manuscript) -> Iterator[Doubt]:
    columns, is_in_body = 0, False
    for token in tokens:
        columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
        is_in_body = token.nesting > 0 if token.tag == "tbody" else is_in_body
        if is_in_body and token.type == "tr_open" and token.map:
            line = token.map[0]
            if lost := [cell.strip() for cell in _cells(manuscript.lines[line])[columns:] if cell.strip()]:
                words = revealed(lost[0])
                message = f"this row has more cells than the {columns} of its head, so '{words}' would be left out"
                yield Doubt(line, message, _shorter_rows(manuscript.typed_line(line), columns))


def _cells(row: str) -> list[str]:
    return escapedSplit(row.lstrip(" \t>").removeprefix("|"))


def _shorter_rows(row: str, columns: int) -> dict[str, str]:
    """The row without its last cells, and with its surplus bars as text."""
    bare = _EXPRESSION.sub(lambda expression: "x" * len(expression[0]), row)
    bars = [
        bar.start() for bar in _BAR.finditer(bare) if bare[: bar.start()].strip(" \t>") and bare[bar.end() :].strip()
    ]
    if len(bars) < columns:
        return {}
    # A bar with no space round it is the likeliest to be text. After those come the last.
    likeliest = sorted(bars, key=lambda at: (" " in row[at - 1 : at + 2], -at))
    as_text = likeliest[: len(bars) - columns + 1]
    return {
        "To leave it out": row[: bars[columns - 1] + 1],
        "To print a bar": "".join("\\|" if at in as_text else sign for at, sign in enumerate(row)),
    }


def _line_of(token: Token, offset: int) -> int:
    return (token.map[0] if token.map else 0) + token.content.count("\n", 0, max(0, offset))


def _broken_table(token: Token, manuscript: Manuscript) -> Iterator[Doubt]:
    if "|" in token.content and (rule := _TABLE_RULE.search(token.content)) and rule.start():
        line = _line_of(token, rule.start())
        typed, head = manuscript.typed_line(line), manuscript.lines[line - 1].rstrip().removesuffix("|")
        readings = {
            "To print it as typed": typed.replace("|", "\\|", 1),
            "For a table": typed.replace(rule[0].strip(), "|" + " --- |" * len(_cells(head))),
        }
        yield Doubt(line, "this table would print as plain text: its head and its row of dashes don't match", readings)


def _missing_notes(token: Token, manuscript: Manuscript) -> Iterator[Doubt]:
    words = " ".join(child.content for child in token.children or () if child.type == "text")
    for mark in dict.fromkeys(_NOTE_MARK.findall(words)):
        unescaped = re.compile(rf"(?<!\\){re.escape(mark)}")
        for found in unescaped.finditer(token.content):
            line = _line_of(token, found.start())
            as_typed = unescaped.sub(lambda one: "\\" + one[0], manuscript.typed_line(line))
            message = f"there is no note {mark}, which would be a line that starts with {mark}:"
            yield Doubt(line, message, {"To print it as typed": as_typed})


def _unknown_tags(token: Token, manuscript: Manuscript) -> Iterator[Doubt]:
    tags_by_line: dict[int, list[str]] = {}
    done = 0
    for tag in (child.content for child in token.children or () if child.type == "unknown_tag"):
        done = token.content.find(tag, done) + 1
        tags_by_line.setdefault(_line_of(token, done), []).append(tag.split("\n")[0])
    for line, tags in tags_by_line.items():
        typed = manuscript.typed_line(line)
        any_tag = re.compile(r"(?<!\\)(?:" + "|".join(map(re.escape, tags)) + ")")
        readings = {"To print it as typed": any_tag.sub(lambda tag: "\\" + tag[0], typed)}
        if manuscript.is_file and all(tag.endswith(">") for tag in tags):
            readings["To leave it out"] = any_tag.sub(lambda tag: f"<!--{tag[0]}-->", typed)
        name = re.split(r"[\s/>]", tags[0].lstrip("</"))[0].lower()
        reason = "has no partner in its paragraph" if name in TAG_LOOKS else "is not one that pnp obeys"
        yield Doubt(line, f"the HTML tag {revealed(tags[0])} {reason}", readings)
