"""The picture of the table as it is set up."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.core.records import replace
from pnp.elements.pictures import PiecePicture
from pnp.graphics.changing import fitted
from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import Group
from pnp.layout.effects import painted_all
from pnp.layout.fragment import Fragment
from pnp.layout.piece_pictures import on_table
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Item, SetUp


def table_picture(piece_set: PieceSet, set_up: SetUp) -> Drawing:
    """Draws the set-up. A deck with a spot for each of its groups shows that group's card on each."""
    fragments = piece_set.laid_out_diagram(set_up.face, set_up.size, {}).fragments
    tops = {}
    for key, spots in Counter(_decks_of_piles(fragments)).items():
        firsts = _first_of_each_group(piece_set.edition.components[key])
        if len(firsts) == spots > 1:
            tops[key] = iter(firsts)
    nodes = painted_all(_with_tops(fragments, tops, piece_set), piece_set.assets.palette)
    return Drawing(*set_up.size, Group(tuple(nodes)))


def _pile_layer(fragment: Fragment) -> PiecePicture | None:
    """Returns the fragment's layer if it is a `piece` that names no item."""
    layer = fragment.element
    if isinstance(layer, PiecePicture) and not layer.item and fragment.content.ink is not None:
        return layer
    return None


def _decks_of_piles(fragments: Sequence[Fragment]) -> Iterator[str]:
    """Yields the component's key for each pile."""
    for fragment in fragments:
        yield from _decks_of_piles(fragment.content.children)
        layer = _pile_layer(fragment)
        if layer:
            yield layer.piece


def _first_of_each_group(component: Component) -> list[Item]:
    if not component.group_field:
        return []
    firsts: dict[str, Item] = {}
    for item in component.items:
        if item.count:
            firsts.setdefault(str(item.fields.get(component.group_field)), item)
    return list(firsts.values())


def _with_tops(
    fragments: Sequence[Fragment], tops: dict[str, Iterator[Item]], piece_set: PieceSet
) -> tuple[Fragment, ...]:
    """Redraws each pile of the components in `tops` with the next of their items."""
    redrawn = []
    for fragment in fragments:
        content = replace(fragment.content, children=_with_tops(fragment.content.children, tops, piece_set))
        layer = _pile_layer(fragment)
        if layer and layer.piece in tops:
            component = piece_set.edition.components[layer.piece]
            top = piece_set.side(component, next(tops[layer.piece]), layer.side)
            content = replace(content, ink=fitted(on_table(top), top.width, top.height, fragment.box))
        redrawn.append(replace(fragment, content=content, is_painted=False))
    return tuple(redrawn)
