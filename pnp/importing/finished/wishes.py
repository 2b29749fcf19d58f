"""The flags that `new` takes for finished cards, checked."""

import re

from pnp.core.findings import Problem, UsageError, suggest
from pnp.core.units import parse_length
from pnp.importing.finished.cards import Wishes
from pnp.model.shapes import read_size

_MOST_BLEED = 25


def read_wishes(size: str, bleed: float | str | None, grid: str, backs: str, duplex: str, pages: str) -> Wishes:
    try:
        sides = read_size(size) if size else None
        depth = None if bleed is None else parse_length(str(bleed))
    except Problem as problem:
        raise UsageError(f"{problem.message}. {problem.hint}") from None
    if size and not sides:
        raise UsageError("--size is a card's size, such as poker or 63x88mm.")
    if depth is not None and not 0 <= depth <= _MOST_BLEED:
        raise UsageError(f"--bleed is what the pictures have past the cut on each side: 0 to {_MOST_BLEED} mm.")
    counts = re.fullmatch(r"([1-9][0-9]?)\s*[x×х]\s*([1-9][0-9]?)", grid.strip().lower())
    if grid and not counts:
        raise UsageError(f"'{grid}' is not a grid. Write the columns and the rows, as in --grid 3x3.")
    for flag, value, choices in (
        ("backs", backs, ("after", "before", "first", "last", "none")),
        ("duplex", duplex, ("long", "short")),
    ):
        if value and value not in choices:
            raise UsageError(f"--{flag} can't be '{value}'. {suggest(value, choices)}")
    if duplex and not grid:
        raise UsageError("--duplex says how sheets are turned over. Give --grid too, or leave it out.")
    spans = tuple(map(_span, pages.split(","))) if pages else ()
    return Wishes(sides, depth, (int(counts[1]), int(counts[2])) if counts else None, backs, duplex, spans)


def _span(text: str) -> range:
    match = re.fullmatch(r"\s*([1-9][0-9]{0,5})\s*(?:[-–]\s*([0-9]{1,6})\s*)?", text)
    if not match or not (span := range(int(match[1]), int(match[2] or match[1]) + 1)):
        raise UsageError(f"'{text}' is not a page or a run of pages. Write it like --pages 2-7,9.")
    return span
