"""What is asked for, and what is found, when a game is made from finished cards."""

from typing import NamedTuple

from pnp.core.findings import Finding, GameError
from pnp.core.records import Entity, Record, field
from pnp.graphics.geometry import Box, Size


class GridShape(NamedTuple):
    columns: int
    rows: int


class ImportOptions(Record):
    """The flags of `pnp new` for finished cards. Lengths are in mm."""

    size: Size | None = None
    bleed: float | None = None
    grid: GridShape | None = None
    backs: str = ""
    duplex: str = ""
    pages: tuple[range, ...] = ()


class SidePicture(Record):
    """The picture for one side of a card, and how it lies on the card."""

    # As an `image` names it.
    image: str
    # How far the picture, or its crop, runs past the cut. Below 0 it stops short.
    bleed: float = 0
    crop: Box | None = None
    turn: int = 0


class Card(Entity):
    name: str
    face: SidePicture
    back: SidePicture | None = None
    count: int = 1


class ImportedDeck(Record):
    name: str
    size: Size
    cards: list[Card]


class ImportedGame(Entity):
    """All that was read from a folder or a PDF."""

    decks: list[ImportedDeck] = field(default_factory=list)
    # The art, by its name in the game.
    files: dict[str, bytes] = field(default_factory=dict)
    # Sentences on what was seen and chosen.
    notes: list[str] = field(default_factory=list)
    # Each file or page that is not printed, with the reason.
    left_out: dict[str, str] = field(default_factory=dict)


def refusal(code: str, file: str, message: str, hint: str, page: int = 1) -> GameError:
    return GameError([Finding("error", code, file, page, message, hint)])


def some_of(names: list[str]) -> str:
    """Returns the first name, and the number of the others."""
    return f"'{names[0]}' and {len(names) - 1} more" if len(names) > 1 else f"'{names[0]}'"
