"""Values as YAML, in the styles that the games are written in."""

import decimal
import math
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.findings import UsageError
from pnp.core.records import Record
from pnp.source.decoding import tidied

_UNPRINTABLE = r"\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f"[{_UNPRINTABLE}]")
# An accent after an escape is escaped too, or the reader would compose it with the n of \n.
_ESCAPED = re.compile(rf'[\\"]|[\t\n{_UNPRINTABLE}][\u0300-\u036f]*')
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t"}
_NOT_PLAIN = re.compile(r"""\A(?:[\s,\[\]{}#&*!|>'"%@`]|(?:[-?:]|---|\.\.\.)(?:\s|\Z))|:\s|[:\s]\Z|\s#|[\t\n]""")
_NOT_PLAIN_IN_FLOW = re.compile(r"[,\[\]{}?]|\A:|\A-\Z")
_LONGEST_FLOW = 100


class Bare(str):
    """A number, a flag or nothing: it takes no quotes from the value that it replaces."""


class BlockMapping(dict[str, Any]):
    """A mapping that is written with a key on each line, however short it is."""


class FlowMapping(dict[str, Any]):
    """A mapping that is written on one line, however long it is."""


class BlockList(list[Any]):
    """A list that is written with a dash for each member."""


class BlockText(NamedTuple):
    """A value in block context: what follows its colon or dash, and the whole lines below that."""

    head: str
    body: str = ""


def as_typed(value: Any, depth: int = 0) -> Any:
    """Returns the value in lists and dicts, with each scalar as the text that the reader will find."""
    if depth > limits.NESTING:
        raise UsageError("This value is nested too deeply. Flatten it.")
    if isinstance(value, Mapping):
        return {as_typed(str(key)): as_typed(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [as_typed(inner, depth + 1) for inner in value]
    if isinstance(value, str):
        if re.search(r"[\ud800-\udfff]", value):
            raise UsageError("This text has half of a character in it. Type it anew.")
        return tidied(str(value))
    if value is None or isinstance(value, bool):
        return Bare("" if value is None else str(value).lower())
    if not isinstance(value, int | float) or (isinstance(value, float) and not math.isfinite(value)):
        raise UsageError(f"{value!r} can't be written in a game. Give text, a number, a list or a mapping.")
    # pnp reads 1e-07 as text.
    return Bare(f"{decimal.Decimal(repr(value)):f}" if type(value) is float else value)


def in_block_style(value: Any) -> Any:
    """Marks a list or a mapping to be written with a line for each member."""
    if isinstance(value, dict):
        return BlockMapping(value)
    return BlockList(value) if isinstance(value, list) else value


def scalar_text(text: str, in_flow: bool, style: str = "") -> str:
    """Writes a text on one line, in the given quotes if they can hold it."""
    style = "" if isinstance(text, Bare) else style
    if style != '"' and "\n" not in text and not _NEEDS_ESCAPE.search(text):
        if style == "'":
            return "'" + text.replace("'", "''") + "'"
        if text and not _NOT_PLAIN.search(text) and not (in_flow and _NOT_PLAIN_IN_FLOW.search(text)):
            return str(text)
    return '"' + _ESCAPED.sub(_escape, text) + '"'


def _escape(match: re.Match[str]) -> str:
    return "".join(_ESCAPES.get(sign) or f"\\u{ord(sign):04x}" for sign in match[0])


def flow(value: Any) -> str:
    """Writes a value on one line, with brackets and braces."""
    if isinstance(value, dict):
        return "{" + ", ".join(flow_pair(key, inner) for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(flow, value)) + "]"
    return scalar_text(value, in_flow=True)


def flow_pair(key: str, value: Any) -> str:
    return f"{scalar_text(key, in_flow=True)}: {flow(value)}"


def fits_block_scalar(text: str) -> bool:
    """Says whether a | block can hold the text."""
    # The reader drops the line ends that close a block, so its last line must have something in it.
    last_line = text.rpartition("\n")[2]
    return bool(last_line.strip()) and not isinstance(text, Bare) and not _NEEDS_ESCAPE.search(text)


def indented(text: str, indent: int) -> str:
    return "".join(f"{' ' * indent}{line}\n" if line else "\n" for line in text.split("\n"))


def folded(text: str, width: int) -> str:
    """Returns the lines of a > block, in which a single line end reads as a space."""
    lines = []
    for paragraph in re.sub(r"\n+", "\\g<0>\n", text).split("\n"):
        first, *words = re.split(r"(?<=\S) (?=\S)", paragraph)
        lines.append(first)
        for word in words:
            if len(lines[-1]) + 1 + len(word) > width:
                lines.append(word)
            else:
                lines[-1] += " " + word
    return "\n".join(lines)


class BlockWriter(Record):
    """Writes in block context. An `indent` is the column of the value's key or dash."""

    # A | block takes in any comment below that is indented as far, so there it can't be used.
    uses_block_scalars: bool = True

    def value(self, value: Any, indent: int, style: str = "") -> BlockText:
        if isinstance(value, str):
            if "\n" in value and style != '"' and self.uses_block_scalars and fits_block_scalar(value):
                return BlockText("|2" if value[0].isspace() else "|", indented(value, max(indent, 0) + 2))
            is_left_empty = not value and (isinstance(value, Bare) or style not in ("'", '"'))
            return BlockText("" if is_left_empty else scalar_text(value, False, style))
        if not _wants_block(value):
            return BlockText(flow(value))
        inner = indent + 2 if indent >= 0 else 0
        if isinstance(value, dict):
            return BlockText("", "".join(self.pair(key, member, inner) for key, member in value.items()))
        return BlockText("", "".join(self.member(member, inner) for member in value))

    def pair(self, key: str, value: Any, indent: int) -> str:
        """Writes a key and its value, as whole lines."""
        head, body = self.value(value, indent)
        first_line = " " * indent + scalar_text(key, in_flow=False) + ":"
        if head:
            first_line += " " + head
        return f"{first_line}\n{body}"

    def member(self, value: Any, indent: int) -> str:
        """Writes a dash and a member of a list, as whole lines."""
        head, body = self.value(value, indent)
        dash = " " * indent + "- "
        if head:
            return f"{dash}{head}\n{body}"
        if body:
            return dash + body.lstrip(" ")
        return f'{dash}""\n'


def _wants_block(value: Any) -> bool:
    """Says whether a value reads better on several lines."""
    if isinstance(value, str):
        return "\n" in value
    if not value or isinstance(value, FlowMapping):
        return False
    members = list(value.values() if isinstance(value, dict) else value)
    if isinstance(value, BlockMapping | BlockList) or any(map(_wants_block, members)):
        return True
    if isinstance(value, list):
        return any(isinstance(member, dict) for member in members)
    return len(flow(value)) > _LONGEST_FLOW
