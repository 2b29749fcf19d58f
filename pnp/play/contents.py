"""What play.py may take from the game: its items and its claims."""

from copy import deepcopy
from typing import Any

from pnp.core.findings import Place
from pnp.core.records import Record
from pnp.model.board import Board
from pnp.model.game import Edition, Item
from pnp.source.values import plain


class ItemCopies(Record):
    id: str
    copies: int
    place: Place
    fields: dict[str, Any]


class PlaceWays(Record):
    """A place of a board and its neighbours, each as its index among the board's items."""

    own_index: int
    beside: list[int]
    with_diagonals: list[int]


class PlayContents(Record):
    """The game's items, claims and variants in built-in types, so that they can be sent to another process."""

    designs: dict[str, list[ItemCopies]]
    claims: dict[str, Any]
    variants: tuple[str, ...]
    # By the board's key, and then by the place's id.
    boards: dict[str, dict[str, PlaceWays]]


class _FalseWord(str):
    """A cell such as `no` or `false`, which is false in an `if`, as it is in a layout."""

    def __bool__(self) -> bool:
        return False


def _fields(item: Item) -> dict[str, Any]:
    fields = dict(item)
    for name, value in fields.items():
        if isinstance(value, str) and value != "" and not item.fields[name]:
            fields[name] = _FalseWord(value)
    return fields


def contents_of(edition: Edition) -> PlayContents:
    designs = {}
    for key, items in edition.item_lists.items():
        copies = edition.components[key].copies_of_each_item if key in edition.components else 1
        designs[key] = [ItemCopies(item.id, item.count * copies, item.place, _fields(item)) for item in items]
    claims = {name: plain(claim.stated) for name, claim in edition.claims.items()}
    boards = {
        key: _ways(component.board, designs[key]) for key, component in edition.components.items() if component.board
    }
    return PlayContents(designs, claims, tuple(edition.variants), boards)


def _ways(board: Board, designs: list[ItemCopies]) -> dict[str, PlaceWays]:
    """Returns the neighbours of each printed place of a board, by the place's id."""
    places = [design.id for design in designs if design.copies]
    index_of = {place: index for index, place in enumerate(places)}

    def neighbours(place: str, diagonals: bool) -> list[int]:
        return [index_of[other] for other in board.around(place, diagonals) if other in index_of]

    return {place: PlaceWays(index_of[place], neighbours(place, False), neighbours(place, True)) for place in places}


class PlayPiece(Item):
    """One copy of an item. Copies of one design are equal, and hash alike on every machine."""

    __slots__ = ("_number", "_scalars")
    _number: int
    _scalars: dict[str, Any]

    def __getitem__(self, name: str) -> Any:
        try:
            return self._scalars[name]
        except KeyError:
            # A list that one game changed must not reach the next.
            return deepcopy(self.fields[name])

    def __eq__(self, other: object) -> bool:
        return type(other) is PlayPiece and self._number == other._number

    def __hash__(self) -> int:
        return self._number

    def __repr__(self) -> str:
        return self.id

    def __deepcopy__(self, _: Any = None) -> "PlayPiece":
        return self

    __copy__ = __deepcopy__


def pieces_of(contents: PlayContents) -> dict[str, tuple[PlayPiece, ...]]:
    """Returns the pieces of each component and table, with one for each copy."""
    pieces: dict[str, list[PlayPiece]] = {}
    number = 0
    for key, designs in contents.designs.items():
        pieces[key] = []
        for design in designs:
            number += 1
            scalars = {name: value for name, value in design.fields.items() if not isinstance(value, list | dict)}
            for _ in range(design.copies):
                piece = PlayPiece(design.id, design.fields["count"], design.place, design.fields)
                pieces[key].append(piece)
                object.__setattr__(piece, "_number", number)
                object.__setattr__(piece, "_scalars", scalars)
    return {key: tuple(copies) for key, copies in pieces.items()}
