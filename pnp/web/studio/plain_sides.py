"""A side that is still in a stock design, as the plain layout that its first change will write."""

from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from pnp.core.findings import AlreadyReported, Findings, GameError, Problem
from pnp.core.records import Record, replace
from pnp.editing.names import free_names, is_free_layout
from pnp.editing.plain_layouts import LayoutSubject, plain_layout
from pnp.elements.layouts import find_layout
from pnp.layout.piece_set import PieceSet
from pnp.model.expressions import edition_scope
from pnp.source.folder import Folder
from pnp.source.stock import STOCK
from pnp.source.values import text
from pnp.source.yaml_file import parse_yaml
from pnp.web.deck import Deck


class PlainSide(Record):
    """A layout that is not written yet, and the deck as it will be once it is."""

    name: str
    file: str
    text: str
    deck: Deck


class _FolderWithLayout(Folder):
    """A game's folder, with one more file."""

    def __init__(self, folder: Folder, file: str, content: str) -> None:
        super().__init__(folder.root, folder.label, folder.granted)
        self.bases = folder.bases
        self._folder = folder
        self._file = file
        self._content = content

    def has(self, name: str) -> bool:
        return name == self._file or self._folder.has(name)

    def read_text(self, name: str, *arguments: Any, **named: Any) -> str:
        return self._content if name == self._file else self._folder.read_text(name, *arguments, **named)


_SIDES: WeakKeyDictionary[Deck, dict[str, PlainSide | None]] = WeakKeyDictionary()


def as_plain(deck: Deck, side: str) -> Deck:
    """Returns the deck whose layers the designer sees on that side."""
    plain = plain_side(deck, side)
    return plain.deck if plain else deck


def plain_side(deck: Deck, side: str) -> PlainSide | None:
    """Returns a side's plain layout, or None if the side has the designer's own, or one that can't be made plain."""
    sides = _SIDES.setdefault(deck, {})
    if side not in sides:
        sides[side] = None
        # Drawing the side reports any mistake.
        with suppress(Problem, AlreadyReported, GameError):
            sides[side] = _made_plain(deck, side)
    return sides[side]


def _made_plain(deck: Deck, side: str) -> PlainSide | None:
    component = deck.component
    piece_set = deck.piece_set
    folder = piece_set.assets.folder
    layout = component.back if side == "back" else component.face
    if not layout or "{" in layout or component.board or not component.size:
        return None
    layers = _stock_layers(folder, layout, len(piece_set.assets.game.languages) > 1)
    subject = _layout_subject(deck) if layers else None
    if subject is None:
        return None
    content = plain_layout(layers, subject)
    name = next(name for name in free_names(f"{component.key} {side}", "layout") if is_free_layout(folder, name))
    file = f"layouts/{name}.yaml"

    assets: Any = copy(piece_set.assets)
    assets.folder = _FolderWithLayout(folder, file, content)
    named: dict[str, Any] = {side: text(name, layout.place)}
    plain_piece_set = PieceSet(assets, piece_set.edition, piece_set.page, piece_set.markdown)
    plain_deck = Deck(plain_piece_set, replace(component, **named))
    _SIDES[plain_deck] = {side: None}
    return PlainSide(name, file, content, plain_deck)


def _stock_layers(game_folder: Folder, layout: str, is_translated: bool) -> Sequence[dict[str, Any]]:
    """Returns the layers of a stock layout, of an exact copy of one, or of a layout that only uses one."""
    folder, file = find_layout(game_folder, layout)
    source = folder.read_text(file)
    if "use" not in source and "let" not in source and folder is not STOCK:
        return []
    top = parse_yaml(source, folder.label + file, Findings())
    layers = top.get("layers") if isinstance(top, dict) else None
    if not isinstance(layers, list) or not all(isinstance(layer, dict) for layer in layers):
        return []
    is_stock = folder is STOCK or source in _stock_sources()
    # The words that a layout gives to a design may have translations, which are found by their exact text.
    if not is_stock and (is_translated or not _only_uses_a_design(layers)):
        return []
    # A game's own part takes the place of the stock one of its name.
    own_names = {name.rpartition(".")[0] for name in game_folder.glob("layouts/parts/*")}
    has_own_parts = any(STOCK.has(f"{name}.yaml") for name in own_names)
    used = [str(layer["use"]) for layer in layers if "use" in layer]
    if has_own_parts or any(find_layout(game_folder, name)[0] is not STOCK for name in used):
        return []
    return layers


def _only_uses_a_design(layers: list[dict[str, Any]]) -> bool:
    drawing = [layer for layer in layers if not isinstance(layer.get("let"), dict)]
    if len(drawing) != 1 or not isinstance(drawing[0].get("with", {}), dict):
        return False
    return drawing[0].keys() - {"with"} == {"use"}


@cache
def _stock_sources() -> set[str]:
    return {STOCK.read_text(file) for file in STOCK.glob("layouts/*.yaml")}


def _layout_subject(deck: Deck) -> LayoutSubject | None:
    """Describes the component in the game's first language, so that every language sees the same layers."""
    game = deck.piece_set.assets.game
    edition = game.edition(game.languages[0])
    component = edition.components.get(deck.component.key)
    if component is None or not component.designs or not component.size:
        return None
    # Each language may have a size of its own, and then no one set of numbers will do.
    if component.size != deck.component.size:
        return None
    shared = edition_scope(edition)
    items = [{**shared, "fields": item.fields, **item.variables} for item in component.designs]
    return LayoutSubject(component.size, edition.facts["style"], component.designs[0].variables, items)
