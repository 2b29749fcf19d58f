"""Warns of the colours that the press can't reach, where they are written."""

from collections.abc import Iterable, Iterator

from pnp.core.findings import Place, Problem
from pnp.graphics.color import Color
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import GlyphRun, Gradient, Image, Node
from pnp.layout.fragment import Fragment
from pnp.pipeline.job import DrawnEdition, pictured_components
from pnp.pipeline.options import Options
from pnp.pipeline.press_choice import shortfall, soft_proof_for

_HINT = "Choose a duller colour, or name it under `colors` in game.yaml with the `cmyk` that you want."


def check_gamut(drawn: DrawnEdition, options: Options) -> None:
    """Warns of a named colour once, at its name, and of any other at each layer that paints with it."""
    game = drawn.piece_set.assets.game
    proof = soft_proof_for(options)
    names: dict[object, str] = {}
    for stated_name, color in game.colors.items():
        names.setdefault(color.rgb, stated_name)
    for color, layer_place in dict.fromkeys(_painted(drawn)):
        missed = shortfall(color, proof)
        if not missed:
            continue
        name = names.get(color.rgb)
        subject = f"the colour '{name}' ({color.hex})" if name else color.hex
        place = game.color_places[name] if name else layer_place
        outcome = f"it will print as {missed.printed.hex}, off by ΔE {missed.difference:.0f}"
        drawn.piece_set.findings.warn(Problem("gamut", f"the press can't reach {subject}: {outcome}", _HINT, place))


def _painted(drawn: DrawnEdition) -> Iterator[tuple[Color, Place]]:
    """Yields each colour on the pieces and in the books, with the place that paints with it."""
    piece_set = drawn.piece_set
    seen: set[Fragment] = set()
    for component in pictured_components(piece_set.edition):
        for item in component.designs:
            for side in piece_set.side_names(component, item):
                yield from _painted_by_layers(piece_set.laid_out(component, item, side).fragments, seen)
    for booklet, document in drawn.documents["press"].items():
        for page in document.pages:
            for color in _colors(page.root):
                yield color, Place(str(booklet.file), 1)


def _painted_by_layers(fragments: Iterable[Fragment], seen: set[Fragment]) -> Iterator[tuple[Color, Place]]:
    for fragment in fragments:
        if fragment in seen:
            continue
        seen.add(fragment)
        if fragment.content.ink:
            for color in _colors(fragment.content.ink):
                yield color, fragment.element.layer.place
        yield from _painted_by_layers(fragment.content.children, seen)


def _colors(node: Node) -> Iterator[Color]:
    for leaf, _ in leaves(node):
        if isinstance(leaf, GlyphRun):
            yield leaf.color
        elif isinstance(leaf, Image):
            if leaf.bitmap.color:
                yield leaf.bitmap.color
        else:
            if isinstance(leaf.fill, Gradient):
                yield from (color for _, color in leaf.fill.stops)
            elif leaf.fill:
                yield leaf.fill
            if leaf.stroke:
                yield leaf.stroke.color
