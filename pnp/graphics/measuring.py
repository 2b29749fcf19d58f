"""Answers questions about nodes: where they ink, and what they hold."""

import math
from collections.abc import Iterable, Iterator

from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Segment,
    chain,
    outline_box,
    transformed,
    transformed_box,
    translation,
)
from pnp.graphics.nodes import Glyph, GlyphRun, Group, Image, Node, Path, Shaped


def bounds(node: Node) -> Box | None:
    """Returns the box round what a node inks, or None if it inks nothing."""
    if isinstance(node, Image):
        return node.box
    if isinstance(node, Path):
        return _path_bounds(node)
    if isinstance(node, GlyphRun):
        return _union(transformed_box(outline_box(outline), matrix) for outline, matrix in glyph_outlines(node))
    if node._bounds is None:
        node._bounds = _group_bounds(node)
    return node._bounds


def _path_bounds(path: Path) -> Box | None:
    if not path.outline or not (path.fill or path.stroke):
        return None
    box = outline_box(path.outline)
    return box.grown(path.stroke.width / 2) if path.stroke else box


def _group_bounds(group: Group) -> Box | None:
    box = _union(map(bounds, group.children))
    if box and group.clip:
        box = box.overlap(outline_box(group.clip))
    if box and group.mask:
        unmasked = bounds(group.mask)
        box = box.overlap(unmasked) if unmasked else None
    return transformed_box(box, group.transform) if box else None


def _union(boxes: Iterable[Box | None]) -> Box | None:
    inked = [box for box in boxes if box]
    if not inked:
        return None
    xs = [x for box in inked for x in (box.x, box.right)]
    ys = [y for box in inked for y in (box.y, box.bottom)]
    return Box.between(min(xs), min(ys), max(xs), max(ys))


def placed_glyphs(run: GlyphRun) -> Iterator[tuple[Shaped, Glyph, Matrix]]:
    """Yields each glyph of a run, with its word and the transform that puts it in its place."""
    onto_page = (run.size / 1000, 0, 0, -run.size / 1000, run.x, run.y)
    for word, start in run.placed_words():
        along = start * 1000
        for glyph in word.glyphs:
            yield word, glyph, chain(translation(along + glyph.dx, glyph.dy), onto_page)
            along += glyph.advance + run.tracking * 1000


def glyph_outlines(run: GlyphRun) -> Iterator[tuple[Outline, Matrix]]:
    """Yields each inked glyph of a run, with the transform that puts it in its place."""
    for word, glyph, matrix in placed_glyphs(run):
        if outline := word.font.outline(glyph.number):
            yield outline, matrix


def letters_of(run: GlyphRun, matrix: Matrix = IDENTITY) -> Outline:
    """Returns all the glyphs of a run as one outline, transformed by the matrix."""
    segments: list[Segment] = []
    for outline, place in glyph_outlines(run):
        segments += transformed(outline, chain(place, matrix))
    return tuple(segments)


def leaves(node: Node, matrix: Matrix = IDENTITY) -> Iterator[tuple[Path | GlyphRun | Image, Matrix]]:
    """Yields everything that inks, bottom first, with its transform."""
    if isinstance(node, Group):
        inner = chain(node.transform, matrix)
        for child in node.children:
            yield from leaves(child, inner)
    else:
        yield node, matrix


def blends(node: Node) -> bool:
    """Returns whether a blend mode in the node mixes with what lies beneath it."""
    if not isinstance(node, Group):
        return False
    if node.blend != "normal":
        return True
    return not node.is_composited and any(map(blends, node.children))


def has_bitmap(node: Node) -> bool:
    """Returns whether the node draws a picture of pixels. Masks don't count."""
    if not isinstance(node, Group):
        return isinstance(node, Image)
    if node._has_bitmap is None:
        node._has_bitmap = any(map(has_bitmap, node.children))
    return node._has_bitmap


def resolution(image: Image, matrix: Matrix) -> float:
    """Returns the lower of the image's two resolutions, in dots per inch."""
    a, b, c, d, _, _ = matrix
    width = image.box.width * math.hypot(a, b)
    height = image.box.height * math.hypot(c, d)
    return 25.4 * min(image.bitmap.width / (width or 1e-9), image.bitmap.height / (height or 1e-9))
