"""A document as horizontal strips that a column may end between, with the cost of ending it at each."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import NamedTuple

from pnp.core.findings import Place
from pnp.core.records import Record, replace
from pnp.graphics.changing import moved
from pnp.graphics.geometry import Box, translation
from pnp.graphics.nodes import Group, Node


class Penalty(IntEnum):
    """What it costs to end a column in each kind of place. To leave a whole column empty costs `EMPTY_COLUMN`."""

    IN_PARAGRAPH = 5
    IN_ENTRY = 60
    IN_OPENING = 100
    IN_SHORT_SECTION = 300
    # In a box, a short table or the rows of `contents()`.
    IN_SHORT_BLOCK = 450
    LONE_ENTRY = 500
    AFTER_COLON = 600
    EMPTY_COLUMN = 2000
    LONE_LINE = 5000
    AFTER_HEADING = 20_000
    IN_KEPT_BLOCK = 100_000


class Start(IntEnum):
    """Where the writer has asked a strip to start."""

    ANYWHERE = 0
    COLUMN = 1
    PAGE = 2
    LAST_PAGE = 3


class Heading(Record):
    """A heading, as links and bookmarks know it. `order` counts the document's headings from 0."""

    order: int
    level: int
    title: str


class Drawn(NamedTuple):
    """Nodes that are drawn from their own top left, and their height."""

    nodes: list[Node]
    height: float


class Panel(Record):
    """A strip's share of a box's background. All the shares in a column that have one `draw` are drawn as one."""

    draw: Callable[[Box], list[Node]]
    box: Box


class Strip(Record):
    """A line, a heading or a table's row, drawn from its own top left. No column ends inside it."""

    nodes: list[Node]
    height: float
    place: Place
    # Space above, which a column's top swallows.
    before: float = 0.0
    baseline: float = 0.0
    # The cost of ending a column after it.
    penalty: float = 0.0
    start: Start = Start.ANYWHERE
    heading: Heading | None = None
    # A table's head, set again where the table goes on in a new column.
    head: "Strip | None" = None
    # What it needs at the foot of its page.
    notes: "Sequence[Strip]" = ()
    # The outermost comes first.
    panels: Sequence[Panel] = ()
    # It runs across all the columns.
    is_wide: bool = False
    # It is a picture that may wait for the next column.
    is_figure: bool = False

    def moved(self, x: float, y: float) -> "Strip":
        """Returns the strip with all that it draws moved."""
        panels = [replace(panel, box=panel.box.moved(x, y)) for panel in self.panels]
        return replace(self, nodes=[Group(tuple(self.nodes), translation(x, y))], panels=panels)

    def with_penalty(self, added: float) -> "Strip":
        return replace(self, penalty=self.penalty + added)


class PlacedStrip(Record):
    strip: Strip
    top: float
    # Its nodes, moved to their place.
    group: Group


def height_of(strips: Sequence[Strip]) -> float:
    return sum(strip.height for strip in strips) + sum(strip.before for strip in strips[1:])


def kept_together(strips: list[Strip], penalty: Penalty) -> list[Strip]:
    """Returns the strips with that penalty added to every break between them."""
    return [strip.with_penalty(penalty) for strip in strips[:-1]] + strips[-1:]


def stacked(strips: Sequence[Strip], x: float, y: float) -> list[PlacedStrip]:
    """Places the strips one under another, from that corner."""
    tops = []
    panel_bottoms: dict[object, float] = {}
    for index, strip in enumerate(strips):
        if index > 0:
            y += strip.before
        tops.append(y)
        for panel in strip.panels:
            panel_bottoms[panel.draw] = y + panel.box.bottom
        y += strip.height

    placed = []
    for strip, top in zip(strips, tops, strict=True):
        backgrounds: list[Node] = []
        for panel in strip.panels:
            # A panel's first strip draws all that there is of it here.
            if panel.draw in panel_bottoms:
                height = panel_bottoms.pop(panel.draw) - top - panel.box.y
                backgrounds += panel.draw(panel.box._replace(height=height))
        placed.append(PlacedStrip(strip, top, Group((*backgrounds, *strip.nodes), translation(x, top))))
    return placed


def one_under_another(parts: Sequence[Drawn]) -> Drawn:
    nodes: list[Node] = []
    height = 0.0
    for part in parts:
        nodes.append(moved(Group(tuple(part.nodes)), 0, height))
        height += part.height
    return Drawn(nodes, height)
