"""Warns of the colours that the press can't reach, where they are written."""

from collections.abc import Iterable, Iterator

from pnp.core.findings import Place, Problem
from pnp.graphics.color import Color
from pnp.graphics.drawing import GlyphRun, Gradient, Image, Node, leaves
from pnp.layout.fragment import Fragment
from pnp.pipeline.job import DrawnEdition
from pnp.pipeline.options import Options
from pnp.pipeline.press_choice import shortfall, soft_proof_for

_HINT = "Choose a duller colour, or name it under `colors` in game.yaml with the `cmyk` that you want."


def check_gamut(drawn: DrawnEdition, options: Options) -> None:
    """A named colour is told once, at its name. Any other is told at each layer that paints with it."""
    piece_set, proof = drawn.piece_set, soft_proof_for(options)
    game = piece_set.assets.game
    names = {color.rgb: name for name, color in reversed(list(game.colors.items()))}
    for color, place in dict.fromkeys(_painted(drawn)):
        if missed := shortfall(color, proof):
            (printed, difference), name = missed, names.get(color.rgb)
            subject = f"the colour '{name}' ({color.hex})" if name else color.hex
            message = f"the press can't reach {subject}: it will print as {printed.hex}, off by ΔE {difference:.0f}"
            piece_set.findings.warn(Problem("gamut", message, _HINT, game.color_places[name] if name else place))


def _painted(drawn: DrawnEdition) -> Iterator[tuple[Color, Place]]:
    piece_set, seen = drawn.piece_set, set[Fragment]()
    for component in piece_set.edition.components.values():
        for item in component.designs:
            for side in piece_set.side_names(component, item):
                yield from _of_layers(piece_set.laid_out(component, item, side).fragments, seen)
    for booklet, document in drawn.documents["press"].items():
        for page in document.pages:
            yield from ((color, Place(str(booklet.file), 1)) for color in _colors(page.root))


def _of_layers(fragments: Iterable[Fragment], seen: set[Fragment]) -> Iterator[tuple[Color, Place]]:
    for fragment in fragments:
        if fragment not in seen:
            seen.add(fragment)
            if ink := fragment.content.ink:
                yield from ((color, fragment.element.layer.place) for color in _colors(ink))
            yield from _of_layers(fragment.content.children, seen)


def _colors(node: Node) -> Iterator[Color]:
    for leaf, _ in leaves(node):
        if isinstance(leaf, GlyphRun):
            yield leaf.color
        elif isinstance(leaf, Image):
            yield from filter(None, [leaf.bitmap.color])
        else:
            fills = [color for _, color in leaf.fill.stops] if isinstance(leaf.fill, Gradient) else [leaf.fill]
            yield from filter(None, [*fills, leaf.stroke.color if leaf.stroke else None])
