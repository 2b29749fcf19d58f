"""A drawing is a side of a piece, or a page: its size, its cut and its nodes. This is what output formats are given."""

from collections.abc import Callable, Sequence

from pnp.core.records import Entity, Record
from pnp.graphics.digests import digest_of, numbers_key, outline_key
from pnp.graphics.geometry import (
    Box,
    Outline,
    Size,
    chain,
    rectangle,
    rotation,
    transformed,
    transformed_box,
    translation,
)
from pnp.graphics.nodes import Group


class Drawing(Entity):
    """A side of a piece, or a page. `outline` is the cut, unless that is the rectangle. Art runs into the bleed."""

    width: float
    height: float
    root: Group
    outline: Outline | None = None
    # The radius to which a rectangle's corners are rounded. It still lies on a sheet as a rectangle does.
    corner: float = 0.0
    # The lines on which it is folded. They are no part of its art: each target marks them in its own way.
    creases: Outline = ()
    # The outline of each area that takes glue.
    glue_tabs: tuple[Outline, ...] = ()
    _look: str = ""

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def cut(self) -> Outline:
        """The line along which it is cut from a sheet, before any corners are rounded."""
        return self.outline or rectangle(self.box)

    @property
    def die(self) -> Outline:
        """The finished piece's edge."""
        return self.outline or rectangle(self.box, self.corner)

    @property
    def shape(self) -> Outline | None:
        """The finished piece's edge, or None if that is the plain rectangle."""
        return self.die if self.corner else self.outline

    @property
    def look(self) -> str:
        """A short hash that two drawings share only if they draw alike. digests.py states how it is made."""
        if not self._look:
            edge = outline_key(self.shape) if self.shape else "rectangle"
            if self.creases:
                edge += f" creased {outline_key(self.creases)}"
            self._look = digest_of(f"{numbers_key(self.size, 3)} {edge} {self.root.key}")[:12]
        return self._look


def turned(drawing: Drawing, degrees: int) -> Drawing:
    """Returns the drawing turned clockwise by a multiple of 90°."""
    if not degrees:
        return drawing
    box = transformed_box(drawing.box, rotation(degrees))
    matrix = chain(rotation(degrees), translation(-box.x, -box.y))
    return Drawing(
        *box.size,
        root=Group((drawing.root,), matrix),
        outline=transformed(drawing.outline, matrix) if drawing.outline else None,
        corner=drawing.corner,
        creases=transformed(drawing.creases, matrix),
        glue_tabs=tuple(transformed(tab, matrix) for tab in drawing.glue_tabs),
    )


class Pages(Record):
    """Pages that are drawn when they are asked for, by their number from 0. `tell` hears how many have been used."""

    total: int
    drawing: Callable[[int], Drawing]
    tell: Callable[[int], None] = lambda done: None

    @classmethod
    def of(cls, drawings: Sequence[Drawing]) -> "Pages":
        return cls(len(drawings), drawings.__getitem__)


class Bookmark(Record):
    """A heading of a document, `y` mm down its page. Pages count from 1."""

    level: int
    title: str
    page: int
    y: float


class PageLink(Record):
    """A part of a page that can be clicked, and the heading or the address that it leads to."""

    page: int
    box: Box
    target: Bookmark | str


class Die(Record):
    """Where a sheet or a piece of this size is cut, and where it is creased."""

    width: float
    height: float
    cuts: Outline
    creases: Outline = ()
