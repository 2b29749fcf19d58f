"""Drops what clips and solid boxes hide, so that nobody can take it out of a PDF or SVG again."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from pnp.art.view import View
from pnp.core.records import replace
from pnp.graphics.color import Color
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    chain,
    control_box,
    inverse,
    transformed,
    transformed_box,
)
from pnp.graphics.measuring import bounds, has_bitmap
from pnp.graphics.nodes import GlyphRun, Group, Image, Node, Path

# The share of a picture that may stay in a file unseen. In art, a sliver isn't worth packing a JPEG again.
_ART_SLACK = 0.02
# A photograph that only has another shape than its box goes in as it is, which is fast and loses nothing.
_FRAME_SLACK = 2 / 3
# In ems: no glyph reaches further from its line.
_GLYPH_REACH = 2
_RECTANGLE_SEGMENTS = 6


def trimmed(group: Group, slack: float = _ART_SLACK) -> Group:
    """Returns the group without what its own clips and masks hide, at any depth."""
    kept = _trimmed(group, View(), slack, is_deep=True)
    return kept if isinstance(kept, Group) else replace(group, children=())


@lru_cache(maxsize=64)
def framed(node: Node, frame: Outline) -> Node:
    """Returns the node without what lies outside a layer's frame. Art in it must have been trimmed already."""
    return _trimmed(node, View().clipped(frame), _FRAME_SLACK, is_deep=False) or Group(())


def is_worth_cutting(picture: Box, frame: Box) -> bool:
    """Says whether `framed` would cut an upright picture. It is much quicker than calling `framed`."""
    shown = picture.overlap(frame)
    return not shown or shown.width * shown.height < (1 - _FRAME_SLACK) * picture.width * picture.height


def _trimmed(node: Node, view: View, slack: float, is_deep: bool) -> Node | None:
    trimmer = _Trimmer(slack, is_deep, set())
    kept = trimmer.trim(node, IDENTITY, view)
    if trimmer.whole_pictures.isdisjoint(trimmer.cut_pictures):
        return kept
    # A picture that shows whole anywhere has nothing to hide, and is stored once.
    return _Trimmer(slack, is_deep, trimmer.whole_pictures).trim(node, IDENTITY, view)


class _Trimmer:
    """Trims nodes. Each method returns the node itself if all of it shows, and None if nothing does.

    A `matrix` leads from the node's units to the view's. Unless it `is_deep`, the groups' own clips are ignored.
    """

    def __init__(self, slack: float, is_deep: bool, whole_pictures: set[str]) -> None:
        self._slack = slack
        self._is_deep = is_deep
        # These two hold digests.
        self.whole_pictures = whole_pictures
        self.cut_pictures: set[str] = set()
        self._shared: dict[Group, Node | None] = {}

    def trim(self, node: Node, matrix: Matrix, view: View) -> Node | None:
        if isinstance(node, Path):
            return _shown_path(node, matrix, view)
        if isinstance(node, Image):
            return self._image(node, matrix, view)
        if isinstance(node, GlyphRun):
            line = Box(node.x, node.y, node.width, 0).grown(_GLYPH_REACH * node.size)
            return node if view.touches(transformed_box(line, matrix)) else None
        if not self._is_deep and view.is_box and not has_bitmap(node):
            return self._vectors_in_box(node, matrix, view)
        if node.shared and _shows_whole(node, matrix, view):
            # It stays one group, wherever it is drawn.
            if node not in self._shared:
                self._shared[node] = self._group(node, IDENTITY, View()) if self._is_deep else node
            return self._shared[node]
        return self._group(node, matrix, view)

    def _vectors_in_box(self, group: Group, matrix: Matrix, view: View) -> Node | None:
        """Trims a group without pictures to a box.

        This is the usual case of art in a frame, and needs no exact bounds.
        """
        if not group.shared or view.box is None:
            return self._group(group, matrix, view)
        if group.clip:
            clip_box = transformed_box(control_box(group.clip), chain(group.transform, matrix))
            if view.holds(clip_box, is_strict=True):
                return group
        a, b, c, d, _, _ = matrix
        if b or c or not (a and d):
            return self._group(group, matrix, view)
        # One box is taken into the art's units, rather than each path's box out of them.
        return self._group(group, IDENTITY, View(transformed_box(view.box, inverse(matrix))))

    def _group(self, group: Group, matrix: Matrix, view: View) -> Node | None:
        if group.transform != IDENTITY:
            matrix = chain(group.transform, matrix)
        if group.clip and self._is_deep:
            view = view.clipped(transformed(group.clip, matrix))
        mask = None
        if group.mask:
            mask = self.trim(group.mask, matrix, view)
            unmasked = bounds(mask) if mask else None
            if unmasked is None:
                return None
            view = view.narrowed(transformed_box(unmasked, matrix))
        children = self._children(group, matrix, view)
        if not children:
            return None
        if children == group.children and mask is group.mask:
            return group
        return replace(group, children=children, mask=mask)

    def _children(self, group: Group, matrix: Matrix, view: View) -> tuple[Node, ...]:
        """Returns the children that show. It starts with the topmost, since a designer may hide a note under a box."""
        shown = []
        for child in reversed(group.children):
            kept = self.trim(child, matrix, view)
            if kept is None:
                continue
            shown.append(kept)
            if self._is_deep and isinstance(kept, Path) and _may_be_solid_rectangle(kept):
                view = view.covered(transformed(kept.outline, matrix))
        return tuple(reversed(shown))

    def _image(self, image: Image, matrix: Matrix, view: View) -> Node | None:
        from pnp.art.picture_parts import shown_part

        digest = image.bitmap.digest
        if not view.touches(transformed_box(image.box, matrix)):
            return None
        if digest in self.whole_pictures:
            return image
        part = shown_part(image, matrix, view, self._slack)
        if part is image:
            self.whole_pictures.add(digest)
        else:
            self.cut_pictures.add(digest)
        return part


def _shows_whole(group: Group, matrix: Matrix, view: View) -> bool:
    if view.is_open:
        return True
    ink = bounds(group)
    return ink is not None and view.holds(transformed_box(ink, matrix), is_strict=has_bitmap(group))


def _may_be_solid_rectangle(path: Path) -> bool:
    return len(path.outline) <= _RECTANGLE_SEGMENTS and isinstance(path.fill, Color) and path.fill.alpha == 1


def _shown_path(path: Path, matrix: Matrix, view: View) -> Path | None:
    """Returns the path with only the subpaths that may show, since a whole line of text is one path."""
    if not path.outline or not (path.fill or path.stroke):
        return None
    # Nearly every path of a drawing ends here.
    if not path.stroke and matrix == IDENTITY and view.holds(path.control_box, is_strict=True):
        return path

    def in_view(box: Box) -> Box:
        if path.stroke:
            box = box.grown(path.stroke.width / 2 * max(path.stroke.miter_limit, 1.5))
        return box if matrix == IDENTITY else transformed_box(box, matrix)

    if view.holds(in_view(path.control_box), is_strict=True):
        return path
    subpaths = list(_subpaths(path.outline))
    if len(subpaths) == 1:
        return path if view.touches(in_view(path.control_box)) else None
    parts = [part for part in subpaths if view.touches(in_view(control_box(part)))]
    shown = tuple([segment for part in parts for segment in part])
    if len(shown) == len(path.outline):
        return path
    return replace(path, outline=shown) if shown else None


def _subpaths(outline: Outline) -> Iterator[Outline]:
    starts = [index for index, (verb, _) in enumerate(outline) if verb == "M"]
    return (outline[start:end] for start, end in pairwise([*starts, len(outline)]))
