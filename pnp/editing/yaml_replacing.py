"""The splices that put one value in the place of another, in its style."""

import re
from typing import Any

from pnp.core.records import Record
from pnp.editing.splices import Splice
from pnp.editing.yaml_members import adding_pairs
from pnp.editing.yaml_spans import Node, YamlDocument
from pnp.editing.yaml_writing import (
    BlockMapping,
    BlockText,
    BlockWriter,
    as_typed,
    fits_block_scalar,
    flow,
    folded,
    in_block_style,
    indented,
    scalar_text,
)

_BLOCK_HEADER = re.compile(r"[|>][-+0-9]*")
_NARROWEST_FOLD = 80


class Replacement(Record):
    splices: list[Splice]
    # What is written in the node's place after them.
    written: Any


def replacing(document: YamlDocument, node: Node, read: Any, value: Any, writer: BlockWriter) -> Replacement:
    """Replaces only the parts of a node that differ from the value. `read` is what the reader makes of the node."""
    old = node.written()
    # The reader takes a bare colour for the value that was meant, though nothing is written.
    if old == value or (node.kind != "scalar" and as_typed(read) == value):
        return Replacement([], old)
    if node.kind == "list" and isinstance(value, list) and len(value) == len(old):
        return _replacing_members(document, node, read, value, writer)
    if _keeps_every_key(node, read, value):
        return _replacing_pairs(document, node, read, value, writer)
    return Replacement(overwriting(document, node, value, writer), value)


def _replacing_members(
    document: YamlDocument, node: Node, read: list[Any], values: list[Any], writer: BlockWriter
) -> Replacement:
    splices = []
    written = []
    for member, old, new in zip(node.members, read, values, strict=True):
        replacement = replacing(document, member, old, new, writer)
        splices += replacement.splices
        written.append(replacement.written)
    return Replacement(splices, written)


def _replacing_pairs(
    document: YamlDocument, node: Node, read: dict[str, Any], values: dict[str, Any], writer: BlockWriter
) -> Replacement:
    """Changes the keys that are written, and adds the others, unless they are inherited with that very value."""
    splices = []
    written = node.written()
    added = {}
    for key, new in values.items():
        member = node.member(key)
        if member:
            replacement = replacing(document, member, read.get(key), new, writer)
            splices += replacement.splices
            written[key] = replacement.written
        elif key not in read or as_typed(read[key]) != new:
            added[key] = new
    if added:
        splices += adding_pairs(document, node, added, writer)
    return Replacement(splices, written | added)


def _keeps_every_key(node: Node, read: Any, value: Any) -> bool:
    if node.kind != "mapping" or not node.members or not isinstance(value, dict):
        return False
    written = {member.key for member in node.members} - {"<<"}
    return written | read.keys() <= value.keys() and not (isinstance(value, BlockMapping) and node.style)


def overwriting(document: YamlDocument, node: Node, value: Any, writer: BlockWriter) -> list[Splice]:
    """Returns the splices that write the whole value anew. Its anchor and the comment beside it stay."""
    if node.in_flow:
        return [_overwriting_in_flow(document, node, value)]
    if node.is_block_collection:
        value = in_block_style(value)
    head, body = _in_old_block(document, node, value, writer) or writer.value(value, node.indent, node.style)
    if node.is_whole_file and node.is_unwritten:
        return [Splice(node.start, node.end, f"{head}\n{body}".lstrip("\n"))]
    if node.is_block_collection and document.starts_line(node.start) and not node.is_whole_file:
        after_colon = " " + head if head else ""
        old_lines = Splice(document.line_start(node.start), document.line_end(node.end) + 1, body)
        return [Splice(node.lead, node.lead, after_colon), old_lines]
    return _overwriting_in_line(document, node, head, body)


def _overwriting_in_line(document: YamlDocument, node: Node, head: str, body: str) -> list[Splice]:
    """Returns the splices that put the head where the old value starts, and the body below that line."""
    next_line = document.line_end(node.end) + 1
    header = _BLOCK_HEADER.match(document.text, node.start) if node.style in ("|", ">") else None
    if header:
        head_end = header.end()
        body_start = document.line_end(node.start) + 1
    else:
        head_end = node.end
        body_start = next_line
    follows_dash = document.text[node.entry : node.lead] == "-"
    if body and not head and (follows_dash or node.is_whole_file):
        # With no key before it, the body's first line moves up.
        head, _, body = body.lstrip(" ").partition("\n")
    if head and node.is_unwritten:
        head = " " + head
    follows_comment = "#" in document.text[node.lead : node.start]
    head_start = node.start if head or follows_comment else node.lead
    return [Splice(head_start, head_end, head), Splice(body_start, next_line, body)]


def _overwriting_in_flow(document: YamlDocument, node: Node, value: Any) -> Splice:
    text = scalar_text(value, in_flow=True, style=node.style) if isinstance(value, str) else flow(value)
    if node.is_unwritten:
        # A key with no value may lack its colon too.
        has_colon = document.text[node.start - 1] == ":" or node.anchor
        text = f" {text}" if has_colon else f": {text}"
    return Splice(node.start, node.end, text)


def _in_old_block(document: YamlDocument, node: Node, value: Any, writer: BlockWriter) -> BlockText | None:
    """Writes a text in the | or > block that is there. Returns None if there is none that can hold it."""
    if node.style not in ("|", ">") or not isinstance(value, str) or not writer.uses_block_scalars:
        return None
    header = _BLOCK_HEADER.match(document.text, node.start)
    lines = [line for line in document.text[node.start : node.end].split("\n")[1:] if line.strip()]
    if not header or not lines or not fits_block_scalar(value) or value[0].isspace():
        return None
    head = re.sub("[0-9]", "", header[0])
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines)
    if node.style == "|" or re.search(r"\n[ \t]", value):
        return BlockText("|" + head[1:], indented(value, indent))
    width = max(_NARROWEST_FOLD, *map(len, lines)) - indent if len(lines) > 1 else len(value)
    return BlockText(head, indented(folded(value, width), indent))
