"""What goes onto sheets, and where it lands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pnp.core.units import PRINT_BLEED
from pnp.graphics.drawing import Drawing, Node
from pnp.graphics.geometry import Box, Matrix, Outline, chain, rotation, transformed_box, translation

# Printers leave the paper's edge blank.
MARGIN = 5.0
# Between pieces whose backs differ, so that drift can't mark them.
GUTTER = 6.0
LABEL_HEIGHT = 3.0
Kind = Literal["cut", "standee", "page", "pad", "board"]
Duplex = Literal["long", "short", "fold", "none"]


class Side(NamedTuple):
    component: str
    item: str
    copy: int
    side: str
    drawing: Drawing
    # If this is a strip to fold: the real sides on it, each with its box and rotation there.
    panels: tuple[tuple["Side", Box, int], ...] = ()


class Piece(NamedTuple):
    face: Side
    back: Side | None = None


class Batch(NamedTuple):
    """The pieces of one component, all of a size."""

    pieces: Sequence[Piece]
    kind: Kind = "cut"
    # Where a piece too big for the paper is best divided, across and down.
    seams: tuple[Sequence[float], Sequence[float]] = ((), ())
    # Whether it shares no sheet with another, and goes in a file of its own.
    has_own_sheets: bool = False

    @property
    def has_backs(self) -> bool:
        """Whether any of its pieces has one."""
        return any(piece.back for piece in self.pieces)


@dataclass(frozen=True)
class Printer:
    paper: tuple[float, float]
    duplex: Duplex = "long"
    # None lets pieces touch, with bleed only round their block.
    bleed: float | None = None
    back_offset: tuple[float, float] = (0, 0)
    margin: float = MARGIN
    # If a machine cuts the sheets, pieces fill this, and need no room for crop marks.
    bed: Box | None = None

    @property
    def printable(self) -> Box:
        return Box(0, 0, *self.paper).grown(-self.margin)

    @property
    def outer_bleed(self) -> float:
        return PRINT_BLEED if self.bleed is None else self.bleed


class Tile(NamedTuple):
    """A part of a piece that is too big for the paper. Boxes are in the piece's own mm."""

    column: int
    row: int
    columns: int
    rows: int
    # What shows once the tiles are joined, and that with the strips that the next tiles cover.
    own: Box
    part: Box


class Placed(NamedTuple):
    """A side on a page. `box` is its trim, and `inked` that with the bleed that it has room for."""

    side: Side
    box: Box
    inked: Box
    rotation: int = 0
    tile: Tile | None = None
    # In the piece's own mm, where its bleed must stop short of a neighbour's.
    territory: Outline | None = None

    @property
    def transform(self) -> Matrix:
        """Maps the piece's coordinates to the page's."""
        if not self.rotation and not self.tile:
            return translation(self.box.x, self.box.y)
        turn = rotation(self.rotation)
        turned = transformed_box(self.tile.part if self.tile else self.side.drawing.box, turn)
        return chain(turn, translation(self.box.x - turned.x, self.box.y - turned.y))

    @property
    def sides(self) -> list[tuple[Side, Box, int]]:
        """Each real side that is here, with its box on the page and its rotation."""
        on_strip = [
            (side, transformed_box(box, self.transform), (turn + self.rotation) % 360)
            for side, box, turn in self.side.panels
        ]
        return on_strip or [(self.side, self.box, self.rotation)]


@dataclass
class Page:
    sheet: int = 0
    is_back: bool = False
    placed: list[Placed] = field(default_factory=list)
    marks: list[Node] = field(default_factory=list)
    # The strip for the sheet's name; a tall one is read from the side.
    label: Box | None = None


class Stack(NamedTuple):
    """The pages of one file, all printed the same way."""

    name: Literal["cards", "large", "sheets", "pads", "boards"]
    pages: list[Page]
    two_sided: bool
    # The component whose own sheets these are, if they are.
    owner: str = ""
    # If a machine cuts them: the page, bleed and bed that they were laid out for.
    printer: Printer | None = None

    @property
    def file_part(self) -> str:
        return f"{self.name}-{self.owner}" if self.owner else self.name
