"""Text that the cut would go through, so that words are lost."""

from pnp.core.findings import Problem
from pnp.elements.text import Sized, TextLayer
from pnp.graphics.geometry import Box, Matrix, Outline, chain, flattened, outline_box, transformed
from pnp.graphics.measuring import glyph_outlines, leaves
from pnp.graphics.nodes import GlyphRun, Node, Path
from pnp.layout.fragment import Context
from pnp.layout.frame import Cut
from pnp.layout.retyping import or_meant

# In mm. A letter that loses no more than this is still whole to the eye.
_GRAZE = 0.3


def cut_text(element: Sized, ink: Node, context: Context) -> Problem | None:
    """Returns an error if letters would be cut. A designer who clips the text, or says `overhang`, means it."""
    frame = context.frame
    if frame.cut is None or frame.clipped or element.overhang:
        return None
    is_on_path = isinstance(element, TextLayer) and element.along is not None
    letters = _letters(ink, frame.onto_piece, is_on_path)
    if not any(_is_cut(letter, frame.cut) for letter in letters):
        return None
    message = "this text runs off the piece, so letters would be cut away"
    hint = "Move its box inwards, or use a larger piece or a layout that suits its shape."
    problem = Problem("safe-zone", message, hint)
    return or_meant(problem, "overhang", element.layer, context.pieces.assets)


def _letters(ink: Node, onto_piece: Matrix, is_on_path: bool) -> list[Outline]:
    """Returns the letters' outlines on the piece. Text on a path is shapes, and all other text is glyphs."""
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
    points = (point for ring in flattened(letter, 2) for point in ring)
    return any(cut.clearance(Box(x, y, 0, 0)) < -_GRAZE for x, y in points)
