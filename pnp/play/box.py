"""What play.py may take from the game: its items and its claims."""

from copy import deepcopy
from typing import Any, NamedTuple

from pnp.core.findings import Place
from pnp.model.game import Edition, Item
from pnp.source.values import plain


class Design(NamedTuple):
    id: str
    copies: int
    place: Place
    fields: dict[str, Any]


class Box(NamedTuple):
    """In built-in types, to be sent to another process."""

    designs: dict[str, list[Design]]
    claims: dict[str, Any]
    variants: tuple[str, ...]


class _FalseWord(str):
    """A cell such as `no` or `false`, which is false in an `if`, as it is in a layout."""

    def __bool__(self) -> bool:
        return False


def _fields(item: Item) -> dict[str, Any]:
    return {
        name: _FalseWord(value) if value and isinstance(value, str) and not item.fields[name] else value
        for name, value in item.items()
    }


def box_of(edition: Edition) -> Box:
    def designs(items: tuple[Item, ...], copies: int) -> list[Design]:
        return [Design(item.id, item.count * copies, item.place, _fields(item)) for item in items]

    found = {key: designs(items, 1) for key, items in edition.tables.items()}
    found |= {key: designs(one.items, 1 if one.grid else one.copies) for key, one in edition.components.items()}
    return Box(found, {name: plain(claim.stated) for name, claim in edition.claims.items()}, tuple(edition.variants))


class Piece(Item):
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
        return type(other) is Piece and self._number == other._number

    def __hash__(self) -> int:
        return self._number

    def __repr__(self) -> str:
        return self.id

    def __deepcopy__(self, _: Any = None) -> "Piece":
        return self

    __copy__ = __deepcopy__


def pieces_of(box: Box) -> dict[str, tuple[Piece, ...]]:
    pieces = dict[str, list[Piece]]()
    number = 0
    for key, designs in box.designs.items():
        pieces[key] = []
        for design in designs:
            number += 1
            scalars = {name: value for name, value in design.fields.items() if not isinstance(value, list | dict)}
            for _ in range(design.copies):
                piece = Piece(design.id, design.fields["count"], design.place, design.fields)
                pieces[key].append(piece)
                object.__setattr__(piece, "_number", number)
                object.__setattr__(piece, "_scalars", scalars)
    return {key: tuple(own) for key, own in pieces.items()}
