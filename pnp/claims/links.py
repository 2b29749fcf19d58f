"""Claims about how a board's places are linked."""

from collections.abc import Iterator

from pnp.claims.numbers import admits, counted_as
from pnp.claims.relations import only_board
from pnp.claims.selection import Selection
from pnp.model.keys import as_flag


def connected(selection: Selection) -> Iterator[str]:
    """Tests whether a way leads between any two of the picked places, without leaving those places."""
    _, board = only_board(selection, "connected")
    places = [counted.item.id for counted in selection.items]
    reached = board.steps_to(places[:1], set(places))
    cut_off = [place for place in places if place not in reached]
    if as_flag(selection.stated["connected"], "`connected`"):
        for place in cut_off:
            yield f"no way leads from {board.describe(places[0])} to {board.describe(place)}"
    elif not cut_off:
        yield f"every place of {selection.subject} can be reached from every other"


def links(selection: Selection) -> Iterator[str]:
    """Tests how many neighbours each of the picked places has."""
    _, board = only_board(selection, "links")
    stated = selection.stated["links"]
    for counted in selection.items:
        number = len(board.neighbours(counted.item.id))
        if not admits(stated, number, "`links`"):
            yield f"{board.describe(counted.item.id)} has {counted_as(number, 'link')}, not {stated}"
