"""The layouts that game.yaml names and no component has: the set-up, the box, and the rulebook's covers and pages."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pnp.documents.style import document_style
from pnp.graphics.geometry import Size
from pnp.layout.open_box import CARD, lid_for
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Item
from pnp.pipeline.options import Options
from pnp.source.values import Text, text
from pnp.web.deck import Deck

_NAMES = {
    "@table": "Set-up",
    "@box.face": "Box lid",
    "@box.side": "Box side",
    "@box.back": "Box bottom",
    "@style.cover": "Rulebook cover",
    "@style.back_cover": "Rulebook back",
    "@style.page": "Rulebook page",
}
_SAMPLE_PAGE = {"number": 2, "section": ""}


class _Surface(NamedTuple):
    size: Size
    # The names that its layout sees, besides the game's.
    fields: Mapping[str, Any]


class NamedLayout(Deck):
    """A set-up, box or rulebook layout as a deck of one piece, so that it is drawn and designed as a card is."""

    def __init__(self, piece_set: PieceSet, key: str, layout: Text, options: Options) -> None:
        size, fields = _surface(piece_set, key, options)
        whole = Item(key, 1, layout.place, fields)
        component = Component(
            key=key,
            name=_NAMES[key],
            place=layout.place,
            size=size,
            shape="rectangle",
            outline=None,
            items=(whole,),
            face=layout,
            back=None,
            copies=1,
            safe=0,
            stock="",
            is_pad=False,
            is_standee=False,
            board=None,
            whole=whole,
        )
        super().__init__(piece_set, component)
        self.pieces = {key: whole}
        self.has_bleed = key.startswith("@style")

    def path_to_layout(self, side: str) -> list[str]:
        key = self.component.key
        return ["table", "face"] if key == "@table" else key.removeprefix("@").split(".")


def layouts_named(piece_set: PieceSet) -> dict[str, Text]:
    """Returns the name of each layout that no component has, by its key. A box's sides and bottom have defaults."""
    return dict(_layouts(piece_set))


def _layouts(piece_set: PieceSet) -> Iterator[tuple[str, Text]]:
    edition = piece_set.edition
    if edition.set_up:
        yield "@table", edition.set_up.face
    if edition.box:
        yield "@box.face", edition.box.face
        yield "@box.side", edition.box.side or text("box-side", edition.box.place)
        yield "@box.back", edition.box.back or text("box-back", edition.box.place)
    for key in ("cover", "back_cover", "page"):
        name = piece_set.assets.game.style.get(key)
        if isinstance(name, Text) and name:
            yield f"@style.{key}", name


def summaries(piece_set: PieceSet) -> list[dict[str, Any]]:
    """Returns what the page's list of components shows of these layouts."""
    keys = layouts_named(piece_set)
    return [{"key": key, "name": _NAMES[key], "count": 1, "safe": 0, "is_layout": True} for key in keys]


def _surface(piece_set: PieceSet, key: str, options: Options) -> _Surface:
    from pnp.pipeline.packaging.game_box import TwoPieceBox

    edition = piece_set.edition
    if edition.set_up and key == "@table":
        return _Surface(edition.set_up.size, {})
    if edition.box and key.startswith("@box"):
        box = TwoPieceBox(piece_set, edition.box, options)
        lid = lid_for(box.inside, CARD)
        sizes = {"@box.face": lid.floor, "@box.side": Size(lid.width, lid.depth), "@box.back": box.inside.floor}
        return _Surface(sizes[key], box.fields)
    page = document_style(piece_set.assets).trim or options.printer.paper
    return _Surface(Size(*page), {"page": _SAMPLE_PAGE})
