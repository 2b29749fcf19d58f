"""A document as horizontal strips that a page may end between, and their sharing out among pages."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from pnp.core.findings import Place, Problem
from pnp.graphics.color import Color
from pnp.graphics.drawing import Group, Node, Path
from pnp.graphics.geometry import Box, rectangle, translation

# The short line above notes, and the height that it takes, in mm.
_NOTE_RULE, _ABOVE_NOTES = Box(0, 3.6, 25, 0.2), 4.0
_HALVINGS = 14


class Panel(NamedTuple):
    """A strip's share of a see-through tint. Those of one `owner` are drawn as one, since any overlap would show."""

    owner: object
    box: Box
    color: Color

    def moved(self, x: float, y: float) -> "Panel":
        return self._replace(box=self.box._replace(x=self.box.x + x, y=self.box.y + y))


@dataclass
class Strip:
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


def height_of(strips: list[Strip]) -> float:
    return sum(strip.height for strip in strips) + sum(strip.before for strip in strips[1:])


def note_rule(measure: float, color: Color, is_rtl: bool) -> Node:
    return Path(rectangle(_NOTE_RULE._replace(x=measure - _NOTE_RULE.width) if is_rtl else _NOTE_RULE), color)


def under_rule(notes: list[Strip], rule: Node) -> list[Strip]:
    if not notes:
        return []
    return [Strip([rule], _ABOVE_NOTES, notes[0].place, keeps_next=True), *notes]


def _room_for(strips: list[Strip]) -> float:
    notes = sum(note.before + note.height for strip in strips for note in strip.notes)
    return height_of(strips) + (notes and notes + _ABOVE_NOTES)


def stacked(strips: list[Strip], x: float, y: float) -> list[tuple[Strip, Group]]:
    tops, ends = [], dict[object, float]()
    for index, strip in enumerate(strips):
        y += strip.before if index else 0
        tops.append(y)
        ends |= {panel.owner: y + panel.box.bottom for panel in strip.panels}
        y += strip.height
    placed = []
    for strip, top in zip(strips, tops, strict=True):
        # A panel's first strip draws all that there is of it here.
        tints = [
            Path(rectangle(box._replace(height=ends.pop(owner) - top - box.y)), color)
            for owner, box, color in strip.panels
            if owner in ends
        ]
        placed.append((strip, Group((*tints, *strip.nodes), translation(x, top))))
    return placed


def paginate(strips: list[Strip], height: float) -> list[list[Strip]]:
    pages: list[list[Strip]] = [[]]
    start = 0
    while start < len(strips):
        first, end = strips[start], start + 1
        if first.height > height:
            raise Problem(
                "overflow", "this is taller than a page", "Split it, or make its picture smaller.", first.place
            )
        # What keeps together, as far as a page can hold it.
        while end < len(strips) and strips[end - 1].keeps_next and not strips[end].starts_page:
            if _room_for(strips[start : end + 1]) > height:
                break
            end += 1
        run = strips[start:end]
        if pages[-1] and (first.starts_page or _room_for(pages[-1] + run) > height):
            head = [replace(first.head, notes=[])] if first.head else []
            pages.append(head if _room_for(head + run) <= height else [])
        pages[-1] += run
        start = end
    return pages


def in_columns(strips: list[Strip], count: int) -> list[list[Strip]]:
    """In no more columns than that, each as short as can be."""
    if count == 1 or not strips:
        return [strips] if strips else []
    strips = [replace(strip, starts_page=False) for strip in strips]
    too_short, enough = max(strip.height for strip in strips), height_of(strips) + 1e-6
    for _ in range(_HALVINGS):
        middle = (too_short + enough) / 2
        too_short, enough = (too_short, middle) if len(paginate(strips, middle)) <= count else (middle, enough)
    return paginate(strips, enough)
