"""A Drawing with no transparency left, that looks as it did.

Over one flat colour a see-through part is blended with it. Anywhere else the art beneath becomes a picture.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from pnp.graphics.changing import recolored
from pnp.graphics.color import WHITE, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, chain, covers, rectangle, transformed
from pnp.graphics.measuring import blends, bounds, glyph_outlines, leaves
from pnp.graphics.nodes import GlyphRun, Group, Image, Node, Path
from pnp.graphics.outlines import nonzero
from pnp.press.patches import Patches
from pnp.press.separation import Separator

_MOST_PATCHES = 6


class _Part:
    """A node with the transforms and clips of the groups round it, outermost first."""

    def __init__(self, node: Node, within: tuple[Group, ...]) -> None:
        self.node, self.within = node, within

    def wrapped(self, node: Node | None = None) -> Node:
        node = node or self.node
        for group in reversed(self.within):
            node = Group((node,), group.transform, group.clip)
        return node

    def clipped(self, node: Node) -> Node:
        """A node of the whole drawing, cut by the clips round this one."""
        for edge in self.edges():
            node = Group((node,), clip=edge)
        return node

    def edges(self) -> list[Outline]:
        return [transformed(group.clip, self.matrix(depth)) for depth, group in enumerate(self.within, 1) if group.clip]

    @cached_property
    def box(self) -> Box | None:
        return bounds(self.wrapped())

    def matrix(self, depth: int | None = None) -> Matrix:
        return chain(IDENTITY, *(group.transform for group in reversed(self.within[:depth])))

    def flat_under(self, box: Box) -> Color | None:
        """The colour of this part, if it is one flat shape that covers the whole box."""
        if not isinstance(path := self.node, Path) or not isinstance(path.fill, Color):
            return None
        edges, matrix = self.edges(), self.matrix()
        line = path.stroke.width * max(map(abs, matrix[:4])) if path.stroke else 0
        return (
            path.fill
            if all(covers(edge, box) for edge in edges) and covers(transformed(path.outline, matrix), box.grown(line))
            else None
        )


class Flattener:
    def __init__(self, separator: Separator) -> None:
        self.separator = separator
        self._see_through: dict[Node, bool] = {}
        self._drawings: dict[Drawing, Drawing] = {}
        self._patches = Patches(separator)

    def is_see_through(self, node: Node) -> bool:
        """Whether anything in it lets what is beneath show through."""
        if not isinstance(node, Group):
            return isinstance(node, Image) and node.bitmap.has_alpha
        if node not in self._see_through:
            self._see_through[node] = node.is_composited or any(map(self.is_see_through, node.children))
        return self._see_through[node]

    def flat(self, drawing: Drawing, reach: float) -> Drawing:
        """The drawing without transparency, as far as `reach` mm beyond its edge."""
        if not self.is_see_through(drawing.root):
            return drawing
        if drawing not in self._drawings:
            before: list[_Part] = []
            nodes: list[Node] = []
            for element in self._parts(drawing.root, ()):
                if not self.is_see_through(element.node):
                    nodes.append(element.wrapped())
                elif box := element.box and element.box.overlap(drawing.box.grown(reach)):
                    nodes += self._opaque(
                        drawing, element, box, [one for one in before if one.box and one.box.overlap(box)], nodes
                    )
                before.append(element)
            self._drawings[drawing] = replace(drawing, root=Group(tuple(nodes)))
        return self._drawings[drawing]

    def _parts(self, node: Node, within: tuple[Group, ...]) -> Iterator[_Part]:
        """Splits groups into their parts, but keeps opaque shared art whole so that it is stored once."""
        if not isinstance(node, Group) or node.is_composited or (node.shared and not self.is_see_through(node)):
            yield _Part(node, within)
            return
        for child in self._gathered(node.children) if node.shared else node.children:
            yield from self._parts(child, within if node.is_plain else (*within, node))

    def _gathered(self, art: tuple[Node, ...]) -> tuple[Node, ...]:
        """Art with many see-through parts gets one picture for them all, not one over another."""
        parts = [one for child in art for one in self._parts(child, ())]
        clear = [index for index, one in enumerate(parts) if self.is_see_through(one.node)]
        if len(clear) <= _MOST_PATCHES or any(map(blends, art)):
            return art
        nodes, first, end = [one.wrapped() for one in parts], clear[0], clear[-1] + 1
        return (*nodes[:first], Group(tuple(nodes[first:end]), isolated=True), *nodes[end:])

    def _opaque(self, page: Drawing, element: _Part, box: Box, beneath: list[_Part], done: list[Node]) -> list[Node]:
        """Opaque nodes that look like the part. `done` is all that lies beneath it, already flattened."""
        node, parts = element.node, list(leaves(element.wrapped()))
        backdrop = beneath[-1].flat_under(box.grown(-0.01)) if beneath else WHITE
        if backdrop and isinstance(node, Image):
            return [element.wrapped(Image(self.separator.over(node.bitmap, backdrop), node.box))]
        solid = replace(node, opacity=1) if isinstance(node, Group) else node
        opacity = node.opacity if isinstance(node, Group) else 1
        is_vector = not self.is_see_through(solid) and not any(isinstance(leaf, Image) for leaf, _ in parts)
        if backdrop and is_vector:
            return [element.wrapped(recolored(solid, lambda color: self.separator.blend(color, backdrop, opacity)))]
        first, matrix = parts[0]
        is_wash = (
            is_vector
            and len(parts) == 1
            and isinstance(first, Path)
            and isinstance(first.fill, Color)
            and not first.stroke
            and not _has_clip(solid)
        )
        # Text under a wash of one colour is set again on top, in the colour that it shows through with.
        live = [one for index, one in enumerate(beneath) if is_wash and _is_uncovered_text(one, beneath[index + 1 :])]
        under = tuple(one.wrapped() for one in beneath if one not in live)
        patch = self._patches.patch(page, under, element.wrapped(), box, [] if live else done)
        runs = [(leaf, at) for leaf, at in parts if isinstance(leaf, GlyphRun)]
        if is_wash and isinstance(first, Path) and isinstance(wash := first.fill, Color):
            text = tuple(
                recolored(one.wrapped(), lambda color: self.separator.blend(wash, color, opacity)) for one in live
            )
            shape = transformed(nonzero(first.outline) if first.even_odd else first.outline, matrix)
            return [element.clipped(Group((patch, *text), clip=shape))] if shape else []
        # See-through text stays in the file as text, under a picture cut to its letters.
        letters: Outline = tuple(
            segment
            for run, at in runs
            for glyph, place in glyph_outlines(run)
            for segment in transformed(glyph, chain(place, at))
        )
        text = tuple(
            Group((replace(run, color=self.separator.blend(run.color, WHITE, opacity)),), at) for run, at in runs
        )
        return [
            Group(text, clip=rectangle(box)),
            Group((patch,), clip=letters if letters and len(runs) == len(parts) else None),
        ]


def _has_clip(node: Node) -> bool:
    return isinstance(node, Group) and (node.clip is not None or any(map(_has_clip, node.children)))


def _is_uncovered_text(element: _Part, above: list[_Part]) -> bool:
    return isinstance(element.node, GlyphRun) and not any(
        not isinstance(other.node, GlyphRun) and other.box and element.box and other.box.overlap(element.box)
        for other in above
    )
