"""A document as horizontal strips that a page may end between, and their sharing out among pages."""

from dataclasses import dataclass

from pnp.drawing import Group, Node
from pnp.findings import Place, Problem
from pnp.geometry import translation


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


def height_of(strips: list[Strip]) -> float:
    return sum(strip.height for strip in strips) + sum(strip.before for strip in strips[1:])


def stacked(strips: list[Strip], x: float, y: float) -> list[tuple[Strip, Group]]:
    placed = []
    for index, strip in enumerate(strips):
        y += strip.before if index else 0
        placed.append((strip, Group(tuple(strip.nodes), translation(x, y))))
        y += strip.height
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
            if height_of(strips[start : end + 1]) > height:
                break
            end += 1
        run = strips[start:end]
        if pages[-1] and (first.starts_page or height_of(pages[-1] + run) > height):
            pages.append([first.head] if first.head and height_of([first.head, *run]) <= height else [])
        pages[-1] += run
        start = end
    return pages
