"""Drops what clips and solid boxes hide, so that nobody can take it out of a PDF or SVG again."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from pnp.art.view import View
from pnp.graphics.color import Color
from pnp.graphics.drawing import GlyphRun, Gradient, Group, Image, Node, Path, bounds, has_bitmap
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, chain, enclosing, transformed, transformed_box

# The share of a picture that may stay in a file unseen. In art, a sliver isn't worth packing a JPEG again.
_ART_SLACK = 0.02
# A photograph that only has another shape than its box goes in as it is, which is fast and loses nothing.
_FRAME_SLACK = 2 / 3
# In ems: no glyph reaches further from its line.
_GLYPH_REACH = 2
_RECTANGLE_SEGMENTS = 6


def trimmed(group: Group, slack: float = _ART_SLACK) -> Group:
    """The group without what its own clips and masks hide, at any depth."""
    kept = _trimmed(group, View(), slack, is_deep=True)
    return kept if isinstance(kept, Group) else replace(group, children=())


@lru_cache(maxsize=64)
def framed(node: Node, frame: Outline) -> Node:
    """The node without what lies outside a layer's frame. Art in it has been trimmed already."""
    return _trimmed(node, View().clipped(frame), _FRAME_SLACK, is_deep=False) or Group(())


def is_worth_cutting(picture: Box, frame: Box) -> bool:
    """Whether `framed` would cut an upright picture. It spares a deck of photographs the closer look."""
    shown = picture.overlap(frame)
    return not shown or shown.width * shown.height < (1 - _FRAME_SLACK) * picture.width * picture.height


def _trimmed(node: Node, view: View, slack: float, is_deep: bool) -> Node | None:
    first = _Trimmer(slack, is_deep, set())
    kept = first.node(node, IDENTITY, view)
    if first.whole.isdisjoint(first.cut):
        return kept
    # A picture that shows whole anywhere has nothing to hide, and is stored once.
    return _Trimmer(slack, is_deep, first.whole).node(node, IDENTITY, view)


class _Trimmer:
    """Each method returns the very node that it was given if all of it shows, and None if nothing does."""

    def __init__(self, slack: float, is_deep: bool, whole: set[str]) -> None:
        self._slack, self._is_deep = slack, is_deep
        # The digests of the pictures that were left whole, and of those that were cut.
        self.whole = whole
        self.cut: set[str] = set()
        self._shared: dict[Group, Node | None] = {}

    def node(self, node: Node, matrix: Matrix, view: View) -> Node | None:
        """`matrix` leads from the node's units to the view's."""
        if isinstance(node, Image):
            return self._image(node, matrix, view)
        if isinstance(node, Path):
            return _shown_path(node, matrix, view)
        if isinstance(node, GlyphRun):
            line = Box(node.x, node.y, node.width, 0).grown(_GLYPH_REACH * node.size)
            return node if view.touches(transformed_box(line, matrix)) else None
        if node.shared and (ink := bounds(node)) and view.holds(transformed_box(ink, matrix), has_bitmap(node)):
            if node not in self._shared:
                self._shared[node] = self._group(node, IDENTITY, View()) if self._is_deep else node
            return self._shared[node]
        return self._group(node, matrix, view)

    def _group(self, group: Group, matrix: Matrix, view: View) -> Node | None:
        matrix, mask = chain(group.transform, matrix), group.mask
        if group.clip and self._is_deep:
            view = view.clipped(transformed(group.clip, matrix))
        if mask:
            mask = self.node(mask, matrix, view)
            if mask is None or (shown := bounds(mask)) is None:
                return None
            view = view.narrowed(transformed_box(shown, matrix))
        children = self._children(group, matrix, view)
        if not children:
            return None
        return (
            group if (children, mask) == (group.children, group.mask) else replace(group, children=children, mask=mask)
        )

    def _children(self, group: Group, matrix: Matrix, view: View) -> tuple[Node, ...]:
        """From the top down, since a designer may hide a note under a box."""
        shown = []
        for child in reversed(group.children):
            if kept := self.node(child, matrix, view):
                shown.append(kept)
            if (
                self._is_deep
                and isinstance(kept, Path)
                and _is_solid(kept.fill)
                and len(kept.outline) <= _RECTANGLE_SEGMENTS
            ):
                view = view.covered(transformed(kept.outline, matrix))
        return tuple(shown[::-1])

    def _image(self, image: Image, matrix: Matrix, view: View) -> Node | None:
        from pnp.art.picture_parts import shown_part

        digest = image.bitmap.digest
        if not view.touches(transformed_box(image.box, matrix)):
            return None
        if digest in self.whole:
            return image
        part = shown_part(image, matrix, view, self._slack)
        (self.whole if part is image else self.cut).add(digest)
        return part


def _is_solid(fill: Color | Gradient | None) -> bool:
    return isinstance(fill, Color) and fill.alpha == 1


def _shown_path(path: Path, matrix: Matrix, view: View) -> Path | None:
    """A line of text is one path, so each of its parts is judged alone."""
    reach = path.stroke.width / 2 * max(path.stroke.miter_limit, 1.5) if path.stroke else 0

    def box_of(outline: Outline) -> Box:
        points = [point for _, at in outline for point in zip(at[::2], at[1::2], strict=True)]
        return transformed_box(enclosing(points).grown(reach), matrix)

    if not path.outline or not (path.fill or path.stroke):
        return None
    if view.holds(box_of(path.outline), is_strict=True):
        return path
    shown = tuple(segment for part in _subpaths(path.outline) if view.touches(box_of(part)) for segment in part)
    if len(shown) == len(path.outline):
        return path
    return replace(path, outline=shown) if shown else None


def _subpaths(outline: Outline) -> Iterator[Outline]:
    starts = [index for index, (verb, _) in enumerate(outline) if verb == "M"]
    return (outline[start:end] for start, end in pairwise([*starts, len(outline)]))
