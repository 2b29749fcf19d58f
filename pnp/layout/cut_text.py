"""Text that the cut would go through, so that words are lost."""

import re

from pnp.core.findings import Choice, Problem, Question
from pnp.elements.text import Sized, Text
from pnp.graphics.drawing import GlyphRun, Node, Path, glyph_outlines, leaves
from pnp.graphics.geometry import Box, Matrix, Outline, chain, flattened, outline_box, transformed
from pnp.layout.fragment import Context
from pnp.layout.frame import Cut
from pnp.layout.retyping import yaml_line

# In mm. A letter that loses no more than this is still whole to the eye.
_GRAZE = 0.3


def cut_text(element: Sized, ink: Node, context: Context) -> Problem | None:
    """A designer who clips the text, or says `overhang`, means it to be cut."""
    frame = context.frame
    if frame.cut is None or frame.clipped or element.overhang:
        return None
    letters = _letters(ink, frame.onto_piece, isinstance(element, Text) and element.along is not None)
    if not any(_is_cut(letter, frame.cut) for letter in letters):
        return None
    message = "this text runs off the piece, so letters would be cut away"
    kind = element.layer.kind
    place = element.layer.places[kind]
    line = yaml_line(place, context.pieces.assets.folder)
    if not (key := re.search(rf"\b{kind}:", line)):
        return Problem("safe-zone", message, "Use a larger piece, or a layout that suits its shape.", place)
    is_in_braces = bool(line[: key.start()].strip(" -")) or line.rstrip().endswith(",")
    between = ", " if is_in_braces else "\n" + " " * key.start()
    meant = Choice("If it is meant", old=key[0], new=f"overhang: true{between}{key[0]}")
    return Question("safe-zone", message, [meant], place, "Otherwise move its box inwards.")


def _letters(ink: Node, onto_piece: Matrix, is_on_path: bool) -> list[Outline]:
    """Text on a path is shapes, and all other text is glyphs."""
    letters = []
    for leaf, matrix in leaves(ink, onto_piece):
        if isinstance(leaf, GlyphRun):
            letters += [transformed(outline, chain(at, matrix)) for outline, at in glyph_outlines(leaf)]
        elif isinstance(leaf, Path) and leaf.outline and is_on_path:
            letters.append(transformed(leaf.outline, matrix))
    return letters


def _is_cut(letter: Outline, cut: Cut) -> bool:
    if cut.clearance(outline_box(letter)) >= -_GRAZE:
        return False
    return any(cut.clearance(Box(x, y, 0, 0)) < -_GRAZE for ring in flattened(letter, 2) for x, y in ring)
