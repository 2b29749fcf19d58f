"""The cell, the layer or the document that a finding is about."""

import re
from collections.abc import Mapping
from typing import Any

from pnp.core.findings import Place
from pnp.model.game import Item
from pnp.web.deck import Deck
from pnp.web.studio.layers import LayerTree
from pnp.web.studio.plain_sides import plain_side

_PIECES_TRIED = 40


def locate(decks: Mapping[str, Deck], place: Place, component: str, item: str, message: str) -> dict[str, Any]:
    """Returns what the page should open for a finding. That is empty if only its file can be shown."""
    if any(_has_document(deck, place.file) for deck in decks.values()):
        return {"is_document": True}
    ordered = sorted(decks.values(), key=lambda deck: deck.component.key != component)
    find = _layer if "layouts/" in place.file else _cell
    for deck in ordered:
        if location := find(deck, place, item, message):
            return location
    return {}


def _has_document(deck: Deck, file: str) -> bool:
    edition = deck.piece_set.edition
    return any(booklet and booklet.file == file for booklet in (edition.rules, *edition.booklets))


def _layer(deck: Deck, place: Place, item: str, message: str) -> dict[str, Any] | None:
    """Finds the last layer that begins at or above the finding's line, on the piece that it names if possible."""
    pieces = sorted(deck.pieces.values(), key=lambda piece: piece.id != item and f"'{piece.id}'" not in message)
    for piece in pieces[:_PIECES_TRIED]:
        for side in deck.piece_set.side_names(deck.component, piece):
            find = _faulty_plain_layer if plain_side(deck, side) else _layer_at_line
            layer = find(deck, piece, side, place)
            if layer is not None:
                return {"component": deck.component.key, "row": _row_of(deck, piece), "side": side, "layer": layer}
    return None


def _layer_at_line(deck: Deck, piece: Item, side: str, place: Place) -> str | None:
    layers = LayerTree(deck, piece, side).every_layer()
    above = [view for view in layers if view["file"] == place.file and view["line"] <= place.line]
    return str(max(above, key=lambda view: view["line"])["id"]) if above else None


def _faulty_plain_layer(deck: Deck, piece: Item, side: str, place: Place) -> str | None:
    """Finds a stock design's faulty layer by the fault's code, since the page's plain layers have other lines."""
    faults = deck.piece_set.laid_out(deck.component, piece, side).faults
    codes = {fault.problem.code for fault in faults if fault.problem and fault.problem.place == place}
    if not codes:
        return None
    faulty = [
        layer
        for layer, fragments in LayerTree(deck, piece, side).fragments.items()
        if any(fault.problem and fault.problem.code in codes for part in fragments for fault in part.faults)
    ]
    # A layer has the faults of those that it holds, and comes before them.
    return faulty[-1] if faulty else ""


def _row_of(deck: Deck, item: Item) -> int:
    return next((row for row, other in enumerate(deck.rows) if other is item), 0)


def _cell(deck: Deck, place: Place, item: str, message: str) -> dict[str, Any] | None:
    """Finds the cell that is written at the finding's place."""
    if deck.rows and deck.rows[0] is deck.component.whole:
        return None
    for row in sorted(deck.rows, key=lambda row: row.id != item):
        written = [name for name, value in row.fields.items() if getattr(value, "place", None) == place]
        if written or row.place == place:
            field = _likeliest_field(deck, row, written or list(row.fields), place, message)
            return {"component": deck.component.key, "row": _row_of(deck, row), "field": field}
    return None


def _likeliest_field(deck: Deck, item: Item, fields: list[str], place: Place, message: str) -> str:
    """Returns the field that a finding is likeliest to be about, among those on one line.

    That is one that the faulty layer reads, else one that the message quotes, else the longest.
    """
    read: set[int] = set()
    for side in deck.piece_set.side_names(deck.component, item):
        for fault in deck.piece_set.laid_out(deck.component, item, side).faults:
            if fault.lost and fault.problem and fault.problem.place == place:
                read.update(id(value) for value in fault.lost.element.scope.values())
    quoted = re.findall(r"['`]([^'`]+)['`]", message.partition(f"'{item.id}': ")[2] or message)

    def likelihood(name: str) -> tuple[bool, bool, bool, int]:
        value = item.fields[name]
        return id(value) in read, name in quoted or str(value) in quoted, name != "id", len(str(value))

    return max(fields, key=likelihood)
