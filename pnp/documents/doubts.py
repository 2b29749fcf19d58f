"""Markdown that would lose words or print its own signs. Each case is a question.

The first reading of each is what a draft prints.
"""

import re
from collections.abc import Iterator

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.documents.fences import FENCE, FENCE_NAMES
from pnp.documents.hiding import revealed
from pnp.documents.html_tags import TAG_LOOKS
from pnp.documents.manuscript import Manuscript

_NOTE_MARK = pattern(r"\[\^[^\s\[\]]+\]")
_TABLE_RULE = pattern(r"^ *\|(?: *:?-+:? *\|)+ *$", re.MULTILINE)
_BAR = pattern(r"(?<!\\)\|")
# A bar inside an expression starts a filter.
_EXPRESSION = pattern(r"\{\{.*?\}\}|\{%.*?%\}")


class Doubt(Record):
    """A line that can be read in several ways."""

    # The index of its line in the manuscript's Markdown.
    line: int
    message: str
    # Each reading's label, and the typed line as that reading would have it.
    readings: dict[str, str]


def doubts(tokens: list[Token], manuscript: Manuscript) -> Iterator[Doubt]:
    """Yields every doubt about the parsed manuscript, but those about its notes."""
    yield from _lost_cells(tokens, manuscript)
    for token in tokens:
        if token.type == "inline":
            yield from _broken_table(token, manuscript)
            yield from _stray_fences(token, manuscript)
            yield from _missing_notes(token, manuscript)
            yield from _unknown_tags(token, manuscript)


def idle_note(label: str, reason: str, lines: list[int], manuscript: Manuscript) -> Doubt:
    """Returns the doubt about a note that won't print. `lines` index its first line and the one after it."""
    first, end = lines
    typed = manuscript.typed_line(first)
    readings = {}
    is_one_line = not any(line.strip() for line in manuscript.lines[first + 1 : end])
    if is_one_line and manuscript.is_file:
        readings["To leave it out"] = f"<!-- {typed} -->"
    readings["To print it here"] = re.sub(rf"\[\^{re.escape(label)}\]: *", "", typed, count=1)
    return Doubt(first, f"the note [^{label}] would not be printed: {reason}", readings)


def _lost_cells(tokens: list[Token], manuscript: Manuscript) -> Iterator[Doubt]:
    """Yields a doubt for each row of a table that has words beyond its head's last column."""
    columns = 0
    is_in_body = False
    for token in tokens:
        if token.type == "table_open":
            columns = 0
        elif token.type == "th_open":
            columns += 1
        elif token.tag == "tbody":
            is_in_body = token.nesting > 0
        elif is_in_body and token.type == "tr_open" and token.map:
            line = token.map[0]
            surplus = _cells(manuscript.lines[line])[columns:]
            lost = [cell.strip() for cell in surplus if cell.strip()]
            if lost:
                words = revealed(lost[0])
                message = f"this row has more cells than the {columns} of its head, so '{words}' would be left out"
                yield Doubt(line, message, _shorter_rows(manuscript.typed_line(line), columns))


def _cells(row: str) -> list[str]:
    return escapedSplit(row.lstrip(" \t>").removeprefix("|"))


def _shorter_rows(row: str, columns: int) -> dict[str, str]:
    """Returns two readings of a long row: without its last cells, and with its surplus bars as text."""
    bars = _inner_bars(row)
    if len(bars) < columns:
        return {}
    # A bar with no space round it is the likeliest to be text. After those come the last.
    likeliest = sorted(bars, key=lambda offset: (" " in row[offset - 1 : offset + 2], -offset))
    as_text = likeliest[: len(bars) - columns + 1]
    return {
        "To leave it out": row[: bars[columns - 1] + 1],
        "To print a bar": "".join("\\|" if offset in as_text else sign for offset, sign in enumerate(row)),
    }


def _inner_bars(row: str) -> list[int]:
    """Returns the offsets of the bars that stand between two cells."""
    masked = _EXPRESSION.sub(lambda expression: "x" * len(expression[0]), row)
    offsets = [bar.start() for bar in _BAR.finditer(masked)]
    return [offset for offset in offsets if masked[:offset].strip(" \t>") and masked[offset + 1 :].strip()]


def _line_of(token: Token, offset: int) -> int:
    """Returns the index of the line that has that offset of the token's content."""
    first_line = token.map[0] if token.map else 0
    return first_line + token.content.count("\n", 0, max(0, offset))


def _children_of_type(token: Token, kind: str) -> list[str]:
    return [child.content for child in token.children or () if child.type == kind]


def _escaped(match: re.Match[str]) -> str:
    return "\\" + match[0]


def _broken_table(token: Token, manuscript: Manuscript) -> Iterator[Doubt]:
    """Yields a doubt if a paragraph has a table's row of dashes after its first line."""
    rule = _TABLE_RULE.search(token.content) if "|" in token.content else None
    if not rule or rule.start() == 0:
        return
    line = _line_of(token, rule.start())
    typed = manuscript.typed_line(line)
    head = manuscript.lines[line - 1].rstrip().removesuffix("|")
    matching_rule = "|" + " --- |" * len(_cells(head))
    readings = {
        "To print it as typed": typed.replace("|", "\\|", 1),
        "For a table": typed.replace(rule[0].strip(), matching_rule),
    }
    yield Doubt(line, "this table would print as plain text: its head and its row of dashes don't match", readings)


def _stray_fences(token: Token, manuscript: Manuscript) -> Iterator[Doubt]:
    """Yields a doubt for each line of colons that the parser has left as text."""
    if ":::" not in token.content:
        return
    for offset, text in enumerate(token.content.split("\n")):
        fence = FENCE.match(text.lstrip())
        line = _line_of(token, 0) + offset
        # A table's cell or a heading has other signs before it.
        if not fence or not manuscript.lines[line].lstrip(" \t>").startswith(":::"):
            continue
        name = (fence["name"] or "").lower()
        if not name:
            message = "this ::: ends no block"
        elif name not in FENCE_NAMES:
            message = f"there is no block '{revealed(name)}': there are {', '.join(FENCE_NAMES)}"
        elif fence["title"] and name in ("wide", "keep"):
            message = f"a {name} block takes no title"
        else:
            message = "this block never ends: a line of ::: alone ends it"
        yield Doubt(line, message, {"To print it as typed": manuscript.typed_line(line).replace(":::", "\\:::", 1)})


def _missing_notes(token: Token, manuscript: Manuscript) -> Iterator[Doubt]:
    """Yields a doubt for each note's mark that the parser has left as text."""
    words = " ".join(_children_of_type(token, "text"))
    for mark in dict.fromkeys(_NOTE_MARK.findall(words)):
        unescaped = re.compile(rf"(?<!\\){re.escape(mark)}")
        for match in unescaped.finditer(token.content):
            line = _line_of(token, match.start())
            as_typed = unescaped.sub(_escaped, manuscript.typed_line(line))
            message = f"there is no note {mark}, which would be a line that starts with {mark}:"
            yield Doubt(line, message, {"To print it as typed": as_typed})


def _unknown_tags(token: Token, manuscript: Manuscript) -> Iterator[Doubt]:
    """Yields a doubt for each line with HTML that can't be obeyed."""
    tags_by_line: dict[int, list[str]] = {}
    offset = 0
    for tag in _children_of_type(token, "unknown_tag"):
        offset = token.content.find(tag, offset) + 1
        tags_by_line.setdefault(_line_of(token, offset), []).append(tag.split("\n")[0])
    for line, tags in tags_by_line.items():
        typed = manuscript.typed_line(line)
        any_tag = re.compile(r"(?<!\\)(?:" + "|".join(map(re.escape, tags)) + ")")
        readings = {"To print it as typed": any_tag.sub(_escaped, typed)}
        if manuscript.is_file and all(tag.endswith(">") for tag in tags):
            readings["To leave it out"] = any_tag.sub(lambda tag: f"<!--{tag[0]}-->", typed)
        name = re.split(r"[\s/>]", tags[0].lstrip("</"))[0].lower()
        reason = "has no partner in its paragraph" if name in TAG_LOOKS else "is not one that pnp obeys"
        yield Doubt(line, f"the HTML tag {revealed(tags[0])} {reason}", readings)
