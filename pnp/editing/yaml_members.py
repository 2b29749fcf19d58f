"""The splices that add, remove and reorder the members of a list or a mapping."""

import re
from typing import Any

from pnp.editing.splices import Splice
from pnp.editing.yaml_spans import Node, YamlDocument
from pnp.editing.yaml_writing import BlockWriter, FlowMapping, flow, flow_pair, in_block_style

_REST_OF_LINE = re.compile(r"(?P<comma>[ \t]*,)?(?P<comment>[ \t]*(?:#.*)?)$", re.MULTILINE)
# It tells an editor of the file's schema, and belongs to no member.
_SCHEMA_LINE = "# yaml-language-server"


def adding_pairs(document: YamlDocument, mapping: Node, pairs: dict[str, Any], writer: BlockWriter) -> list[Splice]:
    """Returns the splices that add keys at the end of a mapping that has members."""
    last = mapping.members[-1]
    if mapping.style:
        return _after_in_flow(document, last, [flow_pair(key, value) for key, value in pairs.items()])
    at = _line_below(document, last)
    return [Splice(at, at, "".join(writer.pair(key, value, last.indent) for key, value in pairs.items()))]


def inserting(document: YamlDocument, parent: Node, index: int, values: list[Any], writer: BlockWriter) -> list[Splice]:
    """Returns the splices that insert values into a list that has members."""
    neighbour = parent.members[max(index - 1, 0)]
    if parent.style:
        texts = [flow(value) for value in values]
        if index:
            return _after_in_flow(document, neighbour, texts)
        comma = ",\n" + " " * neighbour.indent if document.starts_line(neighbour.entry) else ", "
        return [Splice(neighbour.entry, neighbour.entry, "".join(text + comma for text in texts))]
    gap = _gap_between_members(document, parent)
    lines = [writer.member(_styled_like(value, neighbour, parent), neighbour.indent) for value in values]
    if index:
        at = _line_below(document, neighbour)
        return [Splice(at, at, "".join(gap + line for line in lines))]
    if document.starts_line(neighbour.entry):
        at = _comments_above(document, parent, 0).start
        return [Splice(at, at, "".join(line + gap for line in lines))]
    return [Splice(neighbour.entry, neighbour.entry, "".join(lines).lstrip(" ") + " " * neighbour.indent)]


def _styled_like(value: Any, neighbour: Node, parent: Node) -> Any:
    """Marks a new mapping to be written as the list's other mappings are."""
    if type(value) is not dict:
        return value
    model = next((member for member in (neighbour, *parent.members) if member.kind == "mapping"), None)
    return in_block_style(value) if model and model.is_block_collection else FlowMapping(value)


def copying(document: YamlDocument, parent: Node, member: Node) -> list[Splice]:
    """Returns the splices that repeat a member after itself. The copy has no anchors."""
    end = member.end if parent.style else document.line_end(member.end)
    text = document.text[member.entry : end]
    for node in reversed([node for node in member.walk() if node.anchor]):
        start = text.rindex("&" + node.anchor, 0, node.lead - member.entry)
        before = text[:start]
        after = text[start + 1 + len(node.anchor) :]
        text = before.rstrip(" ") + after if before else after.lstrip(" ")
    if parent.style:
        return _after_in_flow(document, member, [text])
    at = _line_below(document, member)
    return [Splice(at, at, f"{_gap_between_members(document, parent)}{' ' * member.indent}{text}\n")]


def removing(document: YamlDocument, parent: Node, index: int) -> list[Splice]:
    """Returns the splices that remove a member from a flow collection, or from a block one that has others."""
    member = parent.members[index]
    if parent.style and len(parent.members) == 1 and not _has_other_comments(document, parent):
        return [Splice(parent.start + 1, parent.end - 1)]
    if _has_own_lines(document, member):
        return [_removing_lines(document, member, is_first=index == 0)]
    if parent.style:
        return _removing_from_flow(document, parent, index)
    # The member shares its line with a dash, which the next member moves up to.
    end = document.line_end(member.end)
    following = _following(parent, index)
    if following and not document.text[end : following.entry].strip():
        return [Splice(member.entry, following.entry)]
    start = document.line_start(member.entry)
    up_to_dash = document.text[start : member.entry].rstrip()
    return [Splice(start + len(up_to_dash), end)]


def _following(parent: Node, index: int) -> Node | None:
    return parent.members[index + 1] if index + 1 < len(parent.members) else None


def _has_other_comments(document: YamlDocument, parent: Node) -> bool:
    """Says whether the brackets round a single member hold a comment that is not that member's own."""
    (member,) = parent.members
    member_end = document.line_end(member.end) if _has_own_lines(document, member) else member.end
    return "#" in document.text[parent.start : member.entry] + document.text[member_end : parent.end]


def _removing_lines(document: YamlDocument, member: Node, is_first: bool) -> Splice:
    """Returns the splice that removes a member's whole lines. Of blank lines on both sides of it, one stays."""
    start = document.line_start(member.entry)
    next_line = document.line_end(member.end) + 1
    has_blank_above = not is_first and document.text[start - 2 : start] == "\n\n"
    has_blank_below = document.text[next_line : next_line + 1] in ("\n", "")
    if has_blank_above and has_blank_below:
        start -= 1
    return Splice(start, next_line)


def _removing_from_flow(document: YamlDocument, parent: Node, index: int) -> list[Splice]:
    """Returns the splices that remove a member and one comma, and keep any comment between the members."""
    text = document.text
    member = parent.members[index]
    following = _following(parent, index)
    if following and "#" not in text[member.end : following.entry]:
        return [Splice(member.entry, following.entry)]
    if index and "#" not in text[parent.members[index - 1].end : member.entry]:
        return [Splice(parent.members[index - 1].end, member.end)]
    comma = document.skip_blank(member.end)
    splices = [Splice(member.entry, member.end)]
    if text.startswith(",", comma):
        splices.append(Splice(comma, comma + 1))
    return splices


def moving(document: YamlDocument, parent: Node, old: int, new: int) -> list[Splice]:
    """Returns the splices that move a member.

    The members on its way change places, so that commas and blank lines stay where they are.
    """
    indexes = list(range(min(old, new), max(old, new) + 1))
    with_comments = all(_has_own_lines(document, parent.members[index]) for index in indexes)

    def parts(index: int) -> list[slice]:
        member = parent.members[index]
        end = document.line_end(member.end)
        spans = [slice(member.entry, member.end if parent.style else end)]
        if with_comments:
            spans.append(_comments_above(document, parent, index))
            if not parent.style:
                spans.append(slice(end + 1, _line_below(document, member)))
            elif rest := _REST_OF_LINE.match(document.text, member.end):
                spans.append(slice(*rest.span("comment")))
        return spans

    arrivals = [*indexes[1:], old] if old < new else [old, *indexes[:-1]]
    splices = []
    for index, arrival in zip(indexes, arrivals, strict=True):
        for place, part in zip(parts(index), parts(arrival), strict=True):
            splices.append(Splice(place.start, place.stop, part))
    return splices


def _has_own_lines(document: YamlDocument, member: Node) -> bool:
    return document.starts_line(member.entry) and bool(_REST_OF_LINE.match(document.text, member.end))


def _after_in_flow(document: YamlDocument, member: Node, texts: list[str]) -> list[Splice]:
    """Returns the splices that add texts after a member in brackets, on lines of their own if it has one."""
    rest = _REST_OF_LINE.match(document.text, member.end)
    if not document.starts_line(member.entry) or not (rest or member.kind == "mapping"):
        # A comma right after a colon would be read as part of the key.
        space = " " if member.is_unwritten else ""
        return [Splice(member.end, member.end, space + "".join(", " + text for text in texts))]
    lines = ",".join(f"\n{' ' * member.indent}{text}" for text in texts)
    if rest and rest["comma"]:
        return [Splice(rest.end(), rest.end(), lines + ",")]
    at = rest.end() if rest else member.end
    return [Splice(member.end, member.end, ","), Splice(at, at, lines)]


def _line_below(document: YamlDocument, member: Node) -> int:
    """Returns the start of the line after a block collection's member, and after the comments indented under it."""
    at = document.line_end(member.end) + 1
    comments = re.compile(rf"(?: {{{member.indent + 1},}}#.*\n)*").match(document.text, at)
    return comments.end() if comments else at


def _comments_above(document: YamlDocument, parent: Node, index: int) -> slice:
    """Returns the span of the comment lines that stand right above a member."""
    end = document.line_start(parent.members[index].entry)
    first = 0
    if index:
        previous = parent.members[index - 1]
        first = previous.end if parent.style else _line_below(document, previous)
    start = end
    while start > first:
        above = document.line_start(start - 1)
        line = document.text[above:start].lstrip()
        if above < first or not line.startswith("#") or line.startswith(_SCHEMA_LINE):
            break
        start = above
    return slice(start, end)


def _gap_between_members(document: YamlDocument, parent: Node) -> str:
    """Returns a blank line if one stands between all the members, and else nothing."""
    ends = [_line_below(document, member) for member in parent.members[:-1]]
    return "\n" if ends and all(document.text.startswith("\n", end) for end in ends) else ""
