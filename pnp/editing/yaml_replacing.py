"""The splices that put one value in the place of another, in its style."""

import re
from typing import Any

from pnp.editing.splices import Splice
from pnp.editing.yaml_members import adding_pairs
from pnp.editing.yaml_spans import Document, Node
from pnp.editing.yaml_writing import (
    BlockMapping,
    BlockWriter,
    Written,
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


def replacing(document: Document, node: Node, read: Any, value: Any, writer: BlockWriter) -> tuple[list[Splice], Any]:
    """The splices, and what is then written there. `read` is what the reader makes of the node."""
    old = node.written()
    # The reader takes a bare colour for the value that was meant, though nothing is written.
    if old == value or (node.kind != "scalar" and as_typed(read) == value):
        return [], old
    if node.kind == "list" and isinstance(value, list) and len(value) == len(old):
        changes = [
            replacing(document, member, was, new, writer)
            for member, was, new in zip(node.members, read, value, strict=True)
        ]
        return [splice for splices, _ in changes for splice in splices], [written for _, written in changes]
    if _keeps_every_key(node, read, value):
        splices = []
        written = dict(old)
        for key, new in value.items():
            if member := node.member(key):
                more, written[key] = replacing(document, member, read.get(key), new, writer)
                splices += more
        added = {
            key: new for key, new in value.items() if key not in old and (key not in read or as_typed(read[key]) != new)
        }
        return splices + (adding_pairs(document, node, added, writer) if added else []), written | added
    return overwriting(document, node, value, writer), value


def _keeps_every_key(node: Node, read: Any, value: Any) -> bool:
    if node.kind != "mapping" or not node.members or not isinstance(value, dict):
        return False
    written = {member.key for member in node.members} - {"<<"}
    return written | read.keys() <= value.keys() and not (isinstance(value, BlockMapping) and node.style)


def overwriting(document: Document, node: Node, value: Any, writer: BlockWriter) -> list[Splice]:
    """Writes the whole value anew. Its anchor and the comment beside it stay."""
    if node.in_flow:
        text = scalar_text(value, True, node.style) if isinstance(value, str) else flow(value)
        if node.start == node.end:
            text = (" " if document.text[node.start - 1] == ":" or node.anchor else ": ") + text
        return [Splice(node.start, node.end, text)]
    value = in_block_style(value) if node.is_block_collection else value
    head, body = _in_old_block(document, node, value, writer) or writer.value(value, node.indent, node.style)
    follows_dash = document.text[node.entry : node.lead] == "-"
    end = document.line_end(node.end)
    if node.indent < 0 and node.start == node.end:
        text = f"{head}\n{body}".lstrip("\n")
        return [Splice(node.start, node.end, text)]
    if node.is_block_collection and document.starts_line(node.start) and node.indent >= 0:
        lines = Splice(document.line_start(node.start), end + 1, body)
        return [Splice(node.lead, node.lead, " " * bool(head) + head), lines]
    if header := _BLOCK_HEADER.match(document.text, node.start) if node.style in ("|", ">") else None:
        head_end = header.end()
        below = document.line_end(node.start) + 1
    else:
        head_end = node.end
        below = end + 1
    if body and not head and (follows_dash or node.indent < 0):
        head, _, body = body.lstrip(" ").partition("\n")
    head = " " + head if head and node.start == node.end else head
    start = node.start if head or "#" in document.text[node.lead : node.start] else node.lead
    return [Splice(start, head_end, head), Splice(below, end + 1, body)]


def _in_old_block(document: Document, node: Node, value: Any, writer: BlockWriter) -> Written | None:
    """Text in the | or > block that is there, if that can hold it."""
    if node.style not in ("|", ">") or not isinstance(value, str) or not writer.uses_block_scalars:
        return None
    header = _BLOCK_HEADER.match(document.text, node.start)
    lines = [line for line in document.text[node.start : node.end].split("\n")[1:] if line.strip()]
    if not header or not lines or not fits_block_scalar(value) or value[0].isspace():
        return None
    head = re.sub("[0-9]", "", header[0])
    indent = min(len(line) - len(line.lstrip(" ")) for line in lines)
    if node.style == "|" or re.search(r"\n[ \t]", value):
        return Written("|" + head[1:], indented(value, indent))
    width = max(_NARROWEST_FOLD, *map(len, lines)) - indent if len(lines) > 1 else len(value)
    return Written(head, indented(folded(value, width), indent))
