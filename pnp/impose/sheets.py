"""What goes onto sheets, and where it lands."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from pnp.core.records import Entity, Record, field
from pnp.core.units import PRINT_BLEED
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import (
    Box,
    Matrix,
    Outline,
    Pair,
    Size,
    chain,
    enclosing,
    rotation,
    transformed_box,
    translation,
)
from pnp.graphics.nodes import Node

# Printers leave the paper's edge blank.
MARGIN = 5.0
# Between pieces whose backs differ, so that drift can't mark them.
GUTTER = 6.0
LABEL_HEIGHT = 3.0
Kind = Literal["cut", "standee", "page", "pad", "board"]
StackName = Literal["cards", "large", "sheets", "pads", "boards"]
Duplex = Literal["long", "short", "fold", "none"]
CutMarks = Literal["crop", "lines", "both-sides", "none"]


class CopyId(Record):
    """Which physical piece this is. The copies of an item count from 1."""

    component: str
    item: str
    copy: int


class SideBox(NamedTuple):
    """A real side, with its box and its rotation on the page or the strip that holds it."""

    side: "Side"
    box: Box
    rotation: int


class Side(Record):
    """The face or the back of one copy."""

    component: str
    item: str
    copy: int
    # "face" or "back".
    side: str
    drawing: Drawing
    # If this is a strip to fold, these are the real sides on it.
    panels: tuple[SideBox, ...] = ()

    @property
    def identity(self) -> CopyId:
        return CopyId(self.component, self.item, self.copy)

    @property
    def is_back(self) -> bool:
        return self.side == "back"


class Piece(Record):
    face: Side
    back: Side | None = None

    @property
    def identity(self) -> CopyId:
        return self.face.identity

    @property
    def sides(self) -> tuple[Side, ...]:
        """The face, and the back if it has one."""
        return (self.face, self.back) if self.back else (self.face,)

    @property
    def back_look(self) -> str:
        """The look of its back, which is empty for bare paper."""
        return self.back.drawing.look if self.back else ""


class Divisions(Record):
    """Lines right across a piece, such as its seams or its folds, in mm from its left and from its top."""

    xs: Sequence[float] = ()
    ys: Sequence[float] = ()


class Batch(Record):
    """The pieces of one component, all of a size."""

    pieces: Sequence[Piece]
    kind: Kind = "cut"
    # Where a piece that is too big for the paper is best divided.
    seams: Divisions = Divisions()
    # Whether it shares no sheet with another, and goes in a file of its own.
    has_own_sheets: bool = False

    @property
    def first_face(self) -> Drawing:
        """The first piece's face, whose size and shape all share."""
        return self.pieces[0].face.drawing

    @property
    def component(self) -> str:
        return self.pieces[0].face.component

    @property
    def has_backs(self) -> bool:
        """Whether any of its pieces has a back."""
        return any(piece.back for piece in self.pieces)

    @property
    def faces(self) -> list[Side]:
        return [piece.face for piece in self.pieces]

    @property
    def backs(self) -> list[Side]:
        return [piece.back for piece in self.pieces if piece.back]

    @property
    def sides(self) -> list[Side]:
        """Each piece's face, followed by its back if it has one."""
        return [side for piece in self.pieces for side in piece.sides]


class Printer(Record):
    """The paper, and the way that it is printed."""

    paper: Size
    duplex: Duplex = "long"
    # None lets pieces touch, with bleed only round their block.
    bleed: float | None = None
    back_offset: Pair = (0, 0)
    margin: float = MARGIN
    # If a machine cuts the sheets, pieces fill this, and need no room for crop marks.
    bed: Box | None = None
    marks: CutMarks = "crop"
    # Whether a person turns the sheets over. Fronts and backs then go in separate files.
    is_turned_by_hand: bool = False

    @property
    def printable(self) -> Box:
        return self.paper.box.grown(-self.margin)

    @property
    def outer_bleed(self) -> float:
        """The bleed on the outer edge of a block of pieces."""
        return PRINT_BLEED if self.bleed is None else self.bleed


class Tile(Record):
    """A part of a piece that is too big for the paper. Boxes are in the piece's own mm."""

    column: int
    row: int
    columns: int
    rows: int
    # What shows once the tiles are joined.
    visible: Box
    # What is printed: that, with the strips that the next tiles cover.
    part: Box


class Placed(Record):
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
    def sides(self) -> list[SideBox]:
        """Each real side that is here, with its box on the page and its rotation."""
        if not self.side.panels:
            return [SideBox(self.side, self.box, self.rotation)]
        return [
            SideBox(panel.side, transformed_box(panel.box, self.transform), (panel.rotation + self.rotation) % 360)
            for panel in self.side.panels
        ]

    def with_side(self, side: Side) -> "Placed":
        """Returns another side in the same place. It is faster than `_replace`, and is called for every card."""
        return Placed(side, self.box, self.inked, self.rotation, self.tile, self.territory)


class SheetPage(Entity):
    """One side of a sheet of paper. Sheets count from 1."""

    sheet: int = 0
    is_back: bool = False
    placed: list[Placed] = field(default_factory=list)
    marks: list[Node] = field(default_factory=list)
    # The strip for the sheet's name; a tall one is read from the side.
    label: Box | None = None

    @property
    def extent(self) -> Box:
        """The box round all the page's cuts."""
        return enclosing(corner for placed in self.placed for corner in placed.box.corners)


class PaperSheet(Record):
    """A sheet of paper, printed on one side or on both."""

    front: SheetPage
    back: SheetPage | None = None


class SheetStack(Record):
    """The pages of one file, all printed the same way."""

    name: StackName
    pages: list[SheetPage]
    two_sided: bool
    # The component whose own sheets these are, if they are.
    owner: str = ""
    # If a machine cuts them: the page, bleed and bed that they were laid out for.
    printer: Printer | None = None
    is_in_box: bool = True

    @property
    def file_part(self) -> str:
        if not self.is_in_box:
            return self.owner
        return f"{self.name}-{self.owner}" if self.owner else self.name

    @property
    def sheet_count(self) -> int:
        return self.pages[-1].sheet

    @property
    def fronts(self) -> list[SheetPage]:
        return [page for page in self.pages if not page.is_back]
