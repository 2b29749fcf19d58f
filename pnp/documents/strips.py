"""A document as horizontal strips that a page may end between, and their sharing out among pages."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pnp.core.findings import Place, Problem
from pnp.graphics.color import Color
from pnp.graphics.geometry import Box, rectangle, translation
from pnp.graphics.nodes import Group, Node, Path

# The short line above notes, and the height that it takes, in mm.
_NOTE_RULE = Box(0, 3.6, 25, 0.2)
_ABOVE_NOTES = 4.0
# How often the search for the shortest columns halves its range.
_HALVINGS = 14


class Panel(NamedTuple):
    """A strip's share of a see-through tint. Those of one `owner` are drawn as one, since any overlap would show."""

    owner: object
    box: Box
    color: Color

    def moved(self, x: float, y: float) -> "Panel":
        return self._replace(box=self.box.moved(x, y))


@dataclass
class Strip:
    """A line, a heading or a table's row, drawn from its own top left. No page ends inside it."""

    nodes: list[Node]
    height: float
    place: Place
    # Space above, which a page's top swallows.
    before: float = 0.0
    baseline: float = 0.0
    keeps_next: bool = False
    starts_page: bool = False
    # A heading's level and words.
    bookmark: tuple[int, str] | None = None
    # A table's head, set again where the table goes on to a new page.
    head: "Strip | None" = None
    # What it needs at the foot of its page.
    notes: "list[Strip]" = field(default_factory=list)
    panels: list[Panel] = field(default_factory=list)


class PlacedStrip(NamedTuple):
    strip: Strip
    top: float
    # Its nodes, moved to their place.
    group: Group


def height_of(strips: list[Strip]) -> float:
    return sum(strip.height for strip in strips) + sum(strip.before for strip in strips[1:])


def note_rule(measure: float, color: Color, is_rtl: bool) -> Node:
    """Draws the short line above notes."""
    left = measure - _NOTE_RULE.width if is_rtl else 0
    return Path(rectangle(_NOTE_RULE.moved(left, 0)), color)


def under_rule(notes: list[Strip], rule: Node) -> list[Strip]:
    """Returns the notes after a strip with that rule, or nothing if there are none."""
    if not notes:
        return []
    return [Strip([rule], _ABOVE_NOTES, notes[0].place, keeps_next=True), *notes]


def _height_with_notes(strips: list[Strip]) -> float:
    notes_height = sum(note.before + note.height for strip in strips for note in strip.notes)
    if notes_height:
        notes_height += _ABOVE_NOTES
    return height_of(strips) + notes_height


def stacked(strips: list[Strip], x: float, y: float) -> list[PlacedStrip]:
    """Places the strips one under another, from that corner."""
    tops = []
    panel_bottoms: dict[object, float] = {}
    for index, strip in enumerate(strips):
        if index > 0:
            y += strip.before
        tops.append(y)
        for panel in strip.panels:
            panel_bottoms[panel.owner] = y + panel.box.bottom
        y += strip.height

    placed = []
    for strip, top in zip(strips, tops, strict=True):
        tints = []
        for panel in strip.panels:
            # A panel's first strip draws all that there is of it here.
            if panel.owner in panel_bottoms:
                height = panel_bottoms.pop(panel.owner) - top - panel.box.y
                tints.append(Path(rectangle(panel.box._replace(height=height)), panel.color))
        placed.append(PlacedStrip(strip, top, Group((*tints, *strip.nodes), translation(x, top))))
    return placed


def paginate(strips: list[Strip], height: float) -> list[list[Strip]]:
    """Shares the strips among pages of that height."""
    pages: list[list[Strip]] = [[]]
    start = 0
    while start < len(strips):
        first = strips[start]
        if first.height > height:
            hint = "Split it, or make its picture smaller."
            raise Problem("overflow", "this is taller than a page", hint, first.place)
        run = _kept_together(strips, start, height)
        if pages[-1] and (first.starts_page or _height_with_notes(pages[-1] + run) > height):
            table_head = [replace(first.head, notes=[])] if first.head else []
            has_room_for_head = _height_with_notes(table_head + run) <= height
            pages.append(table_head if has_room_for_head else [])
        pages[-1] += run
        start += len(run)
    return pages


def _kept_together(strips: list[Strip], start: int, height: float) -> list[Strip]:
    """Returns the strips from `start` that must share a page, as far as a page can hold them."""
    end = start + 1
    while end < len(strips) and strips[end - 1].keeps_next and not strips[end].starts_page:
        if _height_with_notes(strips[start : end + 1]) > height:
            break
        end += 1
    return strips[start:end]


def in_columns(strips: list[Strip], count: int) -> list[list[Strip]]:
    """Shares the strips among no more columns than that, each as short as can be."""
    if not strips:
        return []
    if count == 1:
        return [strips]
    strips = [replace(strip, starts_page=False) for strip in strips]
    too_short = max(strip.height for strip in strips)
    enough = height_of(strips) + 1e-6
    for _ in range(_HALVINGS):
        middle = (too_short + enough) / 2
        if len(paginate(strips, middle)) <= count:
            enough = middle
        else:
            too_short = middle
    return paginate(strips, enough)
