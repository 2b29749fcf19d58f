"""Letters that need more than a colour: an outline, a gradient, or a path to follow. They can still be copied."""

from collections.abc import Callable, Iterable, Iterator

from pnp.core.records import Record
from pnp.graphics.color import BLACK
from pnp.graphics.geometry import IDENTITY, Matrix, Outline, apply, outline_box, polygon, rectangle, transformed
from pnp.graphics.measuring import bounds, placed_glyphs
from pnp.graphics.nodes import GlyphRun, Group, Halo, Node, Path, Stroke
from pnp.graphics.outlines import nonzero, united
from pnp.graphics.paints import Paint, Ramp, in_box, painted_shape
from pnp.text.blank_font import unpainted
from pnp.text.faces import Finish

# Moves whatever has its middle at that x from a straight line onto a path.
Bend = Callable[[float], Matrix]
_STEPS_IN_A_RULE = 48


class UnfinishedRun(GlyphRun):
    """A run that waits for the rest of its text: outlines go beneath all letters, and a gradient spans them all."""

    finish: Finish | None = None


class _Edge(Record):
    """A line round letters. It is covered if the letters are opaque."""

    paint: Paint
    width: float
    is_covered: bool


def finished(nodes: list[Node], bend: Bend | None = None) -> list[Node]:
    """Adds the text's outlines and gradients. With `bend`, it also turns the letters into shapes along a path."""
    if bend is None and not any(isinstance(node, UnfinishedRun) for node in nodes):
        return nodes
    finisher = _Finisher(bend)
    for node in nodes:
        finisher.add(node)
    return finisher.nodes()


class _Finisher:
    """Gathers the letters that share an outline or a gradient, so that each is drawn once."""

    def __init__(self, bend: Bend | None) -> None:
        self._bend = bend
        self._edges: dict[_Edge, list[Outline]] = {}
        self._gradients: dict[Ramp, list[Outline]] = {}
        self._on_top: list[Node] = []

    def add(self, node: Node) -> None:
        if isinstance(node, UnfinishedRun):
            self._add_run(node, node.finish or Finish())
        elif self._bend is None:
            self._on_top.append(node)
        elif isinstance(node, GlyphRun):
            self._add_run(node, Finish())
        elif isinstance(node, Path):
            self._on_top.append(_bent_rule(node, self._bend))
        else:
            ink = bounds(node)
            self._on_top.append(Group((node,), self._bend(ink.center.x)) if ink else node)

    def _add_run(self, run: GlyphRun, finish: Finish) -> None:
        gradient = finish.gradient
        if self._bend is None:
            self._on_top.append(unpainted(run) if gradient else run)
        letters = _joined(_letter_shapes(run, self._bend))
        if not letters:
            return
        if finish.outline:
            colors = [color for _, color in gradient.stops] if gradient else [run.color]
            edge = _Edge(*finish.outline, is_covered=all(color.alpha == 1 for color in colors))
            self._edges.setdefault(edge, []).append(letters)
        if gradient:
            self._gradients.setdefault(gradient, []).append(letters)
        elif self._bend:
            self._on_top.append(Path(letters, run.color))

    def nodes(self) -> list[Node]:
        nodes: list[Node] = []
        for edge, runs in self._edges.items():
            nodes += _edge_nodes(runs, edge)
        for gradient, runs in self._gradients.items():
            letters = _joined(runs)
            nodes.append(Path(letters, in_box(gradient, outline_box(letters))))
        return nodes + self._on_top


def _bent_rule(rule: Path, bend: Bend) -> Path:
    """Bends a line through or under the letters, so that it follows the path as they do."""
    box = outline_box(rule.outline)
    stops = [box.x + box.width * step / _STEPS_IN_A_RULE for step in range(_STEPS_IN_A_RULE + 1)]
    top = [(x, box.y) for x in stops]
    bottom = [(x, box.bottom) for x in reversed(stops)]
    return Path(polygon([apply(bend(x), (x, y)) for x, y in top + bottom]), rule.fill)


def _joined(outlines: Iterable[Outline]) -> Outline:
    return tuple(segment for outline in outlines for segment in outline)


class _GlyphShape(Record):
    outline: Outline
    middle_x: float


def _letter_shapes(run: GlyphRun, bend: Bend | None) -> Iterator[Outline]:
    """Yields the outline of each glyph. A mark bends with its letter, and a letter about its own middle."""
    letters: list[list[_GlyphShape]] = []
    for word, glyph, place in placed_glyphs(run):
        if glyph.text or not letters:
            letters.append([])
        if outline := word.font.outline(glyph.number):
            middle_x, _ = apply(place, (glyph.advance / 2, 0))
            letters[-1].append(_GlyphShape(transformed(outline, place), middle_x))
    for shapes in filter(None, letters):
        middle_x = sum(shape.middle_x for shape in shapes) / len(shapes)
        onto_path = bend(middle_x) if bend else IDENTITY
        for shape in shapes:
            yield transformed(shape.outline, onto_path)


def _edge_nodes(runs: list[Outline], edge: _Edge) -> Iterator[Node]:
    """Yields a stroke twice as wide, whose inner half the letters cover. See-through letters have it cut away."""
    all_letters = _joined(runs)
    box = outline_box(all_letters)
    stroke = Stroke(BLACK, 2 * edge.width, "round", "round")
    if edge.is_covered:
        if line := painted_shape(all_letters, box, None, edge.paint, stroke):
            yield Halo((line,))
        return
    # Cutting away is done a run at a time, since it slows with the square of the number of letters.
    for letters in runs:
        if line := painted_shape(letters, box, None, edge.paint, stroke):
            outside = nonzero(rectangle(box.grown(2 * edge.width)) + united([(letters, False)]))
            yield Group((line,), clip=outside)
