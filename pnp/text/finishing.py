"""Letters that need more than a colour: an outline, a gradient, or a path to follow. They can still be copied."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from pnp.graphics.color import BLACK
from pnp.graphics.drawing import GlyphRun, Group, Halo, Node, Path, Stroke, bounds, placed_glyphs
from pnp.graphics.geometry import IDENTITY, Matrix, Outline, apply, outline_box, polygon, rectangle, transformed
from pnp.graphics.outlines import nonzero, united
from pnp.graphics.paints import Paint, Ramp, in_box, painted_shape
from pnp.text.blank_font import unpainted
from pnp.text.faces import Finish

# Moves whatever has its middle at that x from a straight line onto a path.
Bend = Callable[[float], Matrix]
_STEPS_IN_A_RULE = 48


@dataclass(eq=False, slots=True)
class UnfinishedRun(GlyphRun):
    """It waits for the rest of its text, since outlines go beneath all letters and a gradient spans them all."""

    finish: Finish | None = None


def finished(nodes: list[Node], bend: Bend | None = None) -> list[Node]:
    """Bent text is shapes only."""
    if bend is None and not any(isinstance(node, UnfinishedRun) for node in nodes):
        return nodes
    drawn: list[Node] = []
    edges: dict[tuple[Paint, float, bool], list[Outline]] = {}
    gradients: dict[Ramp, list[Outline]] = {}
    for node in nodes:
        if bend and isinstance(node, Path):
            drawn.append(_bent_rule(node, bend))
            continue
        if not isinstance(node, GlyphRun) or not (bend or isinstance(node, UnfinishedRun)):
            drawn.append(Group((node,), bend(ink.center[0])) if bend and (ink := bounds(node)) else node)
            continue
        gradient, edge = (isinstance(node, UnfinishedRun) and node.finish) or Finish()
        letters = _joined(_letter_shapes(node, bend))
        if edge and letters:
            colors = [color for _, color in gradient.stops] if gradient else [node.color]
            kind = (*edge, all(color.alpha == 1 for color in colors))
            edges.setdefault(kind, []).append(letters)
        if gradient and letters:
            gradients.setdefault(gradient, []).append(letters)
        if bend:
            drawn += [Path(letters, node.color)] if letters and not gradient else []
        else:
            drawn.append(unpainted(node) if gradient else node)
    filled = {gradient: _joined(runs) for gradient, runs in gradients.items()}
    fills = [Path(letters, in_box(gradient, outline_box(letters))) for gradient, letters in filled.items()]
    return [*(node for kind, runs in edges.items() for node in _edges(runs, *kind)), *fills, *drawn]


def _bent_rule(rule: Path, bend: Bend) -> Path:
    """A line through or under the letters follows the path as they do."""
    box = outline_box(rule.outline)
    stops = [box.x + box.width * step / _STEPS_IN_A_RULE for step in range(_STEPS_IN_A_RULE + 1)]
    corners = [(x, box.y) for x in stops] + [(x, box.bottom) for x in reversed(stops)]
    return Path(polygon([apply(bend(x), (x, y)) for x, y in corners]), rule.fill)


def _joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(segment for outline in outlines for segment in outline)


def _letter_shapes(run: GlyphRun, bend: Bend | None) -> Iterator[Outline]:
    """A mark bends with its letter, and a letter about its own middle."""
    letters: list[list[tuple[Outline, float]]] = []
    for word, glyph, place in placed_glyphs(run):
        if glyph.text or not letters:
            letters.append([])
        if outline := word.font.outline(glyph.number):
            letters[-1].append((transformed(outline, place), place[4] + place[0] * glyph.advance / 2))
    for letter in filter(None, letters):
        onto_path = bend(sum(middle for _, middle in letter) / len(letter)) if bend else IDENTITY
        yield from (transformed(outline, onto_path) for outline, _ in letter)


def _edges(runs: list[Outline], paint: Paint, width: float, is_covered: bool) -> Iterator[Node]:
    """A stroke twice as wide, whose inner half the letters cover. See-through letters have that half cut away."""
    whole, stroke = _joined(runs), Stroke(BLACK, 2 * width, "round", "round")
    box = outline_box(whole)
    # Cutting away is done a run at a time, since it slows with the square of the number of letters.
    for letters in [whole] if is_covered else runs:
        if line := painted_shape(letters, box, None, paint, stroke):
            outside = None if is_covered else nonzero(rectangle(box.grown(2 * width)) + united([(letters, False)]))
            yield Halo((line,)) if is_covered else Group((line,), clip=outside)
