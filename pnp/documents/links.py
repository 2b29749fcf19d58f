"""Links: where they lead, the areas that can be clicked, and the question about one that leads to no heading."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from urllib.parse import unquote

from pnp.assets.assets import Assets
from pnp.core.findings import Problem, suggest
from pnp.core.patterns import pattern
from pnp.documents.manuscript import Manuscript
from pnp.documents.references import PageReferences
from pnp.documents.strips import Heading
from pnp.graphics.geometry import Box, Matrix, chain, transformed_box
from pnp.graphics.nodes import Group, Node
from pnp.layout.retyping import question
from pnp.text.paragraph import Inline

# A heading, or a web or mail address.
Target = Heading | str
_LINK = pattern(r"(?:\[(?P<words>(?:[^\[\]]|\[[^\[\]]*\])*))?\]\(\s*<?#(?P<id>(?:\{\{.*?\}\}|[^\s)>])*)[^)]*\)")
_DEFINITION = pattern(r"(?P<label>\s*\[[^\]]+\]:\s*)<?#(?P<id>[^\s>]*)>?")


class LinkArea(NamedTuple):
    box: Box
    target: Target


class LinkMarks:
    """Empty nodes that stand for links, and so go wherever their line goes."""

    def __init__(self) -> None:
        # The target that each edge starts a link to, or None if it ends one.
        self._edges: dict[Node, Target | None] = {}
        self._areas: dict[Node, LinkArea] = {}

    def edge(self, target: Target | None) -> Inline:
        """Returns what marks the start of a link in a paragraph, or with None its end."""
        node = Group(())
        self._edges[node] = target
        return Inline(node, 0)

    def area(self, box: Box, target: Target) -> Node:
        node = Group(())
        self._areas[node] = LinkArea(box, target)
        return node

    def in_line(
        self, nodes: list[Node], line_box: Box, is_rtl: bool, open_link: Target | None
    ) -> tuple[list[Node], Target | None]:
        """Returns a line's nodes with areas in place of edges, and the link that goes on in the next line."""
        if not self._edges:
            return nodes, None
        kept = []
        edges = []
        for node in nodes:
            if isinstance(node, Group) and node.children and node.children[0] in self._edges:
                *_, x, _ = node.transform
                edges.append((x, self._edges[node.children[0]]))
            else:
                kept.append(node)
        start, end = (line_box.right, line_box.x) if is_rtl else (line_box.x, line_box.right)
        if is_rtl:
            edges.reverse()
        for x, target in edges:
            if open_link is not None:
                kept.append(self.area(line_box._replace(x=min(start, x), width=abs(x - start)), open_link))
            start = x
            open_link = target
        if open_link is not None:
            kept.append(self.area(line_box._replace(x=min(start, end), width=abs(end - start)), open_link))
        return kept, open_link

    def areas_among(self, nodes: Iterable[Node], matrix: Matrix) -> Iterator[LinkArea]:
        """Yields the areas among the nodes, where that transform puts them."""
        if not self._areas:
            return
        for node in nodes:
            if not isinstance(node, Group) or node.shared:
                continue
            if node in self._areas:
                box, target = self._areas[node]
                yield LinkArea(transformed_box(box, matrix), target)
            elif any(isinstance(child, Group) for child in node.children):
                yield from self.areas_among(node.children, chain(node.transform, matrix))


def _fault(heading_id: str, references: PageReferences) -> str:
    if references.named(heading_id):
        return f"several headings have the id '{heading_id}'"
    return f"no heading has the id '{heading_id}'"


def quoted_heading(heading_id: str, references: PageReferences, manuscript: Manuscript, lines: range) -> Heading:
    """Returns the heading that a `page_of` among those lines names. It raises a Problem unless there is just one."""
    headings = references.named(heading_id)
    if len(headings) == 1:
        return headings[0]
    with_id = (line for line in lines if heading_id in manuscript.typed_line(line))
    hint = suggest(heading_id, references.ids, "End its heading with {#id}.")
    raise Problem("unknown-name", _fault(heading_id, references), hint, manuscript.places[next(with_id, lines.start)])


def link_target(
    address: str, references: PageReferences, manuscript: Manuscript, lines: range, assets: Assets
) -> Target | None:
    """Returns where a link among those lines leads. If that is nowhere, it asks what is meant, and returns None."""
    if not address.startswith("#"):
        return address
    heading_id = address.removeprefix("#")
    headings = references.named(heading_id)
    if len(headings) == 1:
        return headings[0]
    assets.findings.add(_lost_link(heading_id, references, manuscript, lines, assets))
    return None


def _lost_link(
    heading_id: str, references: PageReferences, manuscript: Manuscript, lines: range, assets: Assets
) -> Problem:
    """Returns the question about a link among those lines that leads to no one heading."""
    from difflib import get_close_matches

    # A link's address may be defined anywhere in the file.
    candidates = [*lines, *range(len(manuscript.lines))]
    retypable = (line for line in candidates if _retyped(manuscript.typed_line(line), heading_id, None))
    line = next(retypable, lines.start)
    typed = manuscript.typed_line(line)
    readings = {"To print its words alone": _retyped(typed, heading_id, None) or typed}
    if not references.named(heading_id):
        for nearest in get_close_matches(heading_id.lower(), references.ids, n=1):
            readings[f"For #{nearest}"] = _retyped(typed, heading_id, nearest) or typed
    message = f"this link leads nowhere: {_fault(heading_id, references)}"
    return question("markdown", message, typed, readings, manuscript.places[line], assets)


def _retyped(typed: str, old_id: str, new_id: str | None) -> str | None:
    """Returns the line with its links to `old_id` led to `new_id`, or made plain words. None if it has no such link."""

    def is_meant(match: re.Match[str]) -> bool:
        return unquote(match["id"]) == old_id or (new_id is None and "{{" in match["id"])

    def retyped_link(link: re.Match[str]) -> str:
        if not is_meant(link):
            return link[0]
        if new_id is not None:
            return link[0].replace(f"#{link['id']}", f"#{new_id}")
        # Where its words start on an earlier line, an empty address does as well.
        return "]()" if link["words"] is None else link["words"]

    definition = _DEFINITION.match(typed)
    if definition and is_meant(definition):
        return definition["label"] + ("<>" if new_id is None else f"#{new_id}") + typed[definition.end() :]
    changed = _LINK.sub(retyped_link, typed)
    return None if changed == typed else changed
