"""The flags that `new` takes for finished cards, checked."""

import re

from pnp.core.findings import Problem, UsageError, suggest
from pnp.core.units import parse_length
from pnp.importing.finished.cards import GridShape, ImportOptions
from pnp.model.shapes import read_size

_MOST_BLEED = 25


def read_import_options(
    size: str, bleed: float | str | None, grid: str, backs: str, duplex: str, pages: str
) -> ImportOptions:
    """Reads the flags as they were typed. Raises UsageError for one that is wrong."""
    try:
        card_size = read_size(size) if size else None
        bleed_mm = None if bleed is None else parse_length(str(bleed))
    except Problem as problem:
        raise UsageError(f"{problem.message}. {problem.hint}") from None
    if size and not card_size:
        raise UsageError("--size is a card's size, such as poker or 63x88mm.")
    if bleed_mm is not None and not 0 <= bleed_mm <= _MOST_BLEED:
        raise UsageError(f"--bleed is what the pictures have past the cut on each side: 0 to {_MOST_BLEED} mm.")
    shape = _read_grid(grid) if grid else None
    _check_choice("backs", backs, ("after", "before", "first", "last", "none"))
    _check_choice("duplex", duplex, ("long", "short"))
    if duplex and not grid:
        raise UsageError("--duplex says how sheets are turned over. Give --grid too, or leave it out.")
    page_ranges = tuple(map(_read_page_range, pages.split(","))) if pages else ()
    return ImportOptions(card_size, bleed_mm, shape, backs, duplex, page_ranges)


def _check_choice(flag: str, value: str, choices: tuple[str, ...]) -> None:
    if value and value not in choices:
        raise UsageError(f"--{flag} can't be '{value}'. {suggest(value, choices)}")


def _read_grid(text: str) -> GridShape:
    match = re.fullmatch(r"(?P<columns>[1-9][0-9]?)\s*[x×х]\s*(?P<rows>[1-9][0-9]?)", text.strip().lower())
    if not match:
        raise UsageError(f"'{text}' is not a grid. Write the columns and the rows, as in --grid 3x3.")
    return GridShape(int(match["columns"]), int(match["rows"]))


def _read_page_range(text: str) -> range:
    match = re.fullmatch(r"\s*(?P<first>[1-9][0-9]{0,5})\s*(?:[-–]\s*(?P<last>[0-9]{1,6})\s*)?", text)
    if match:
        first = int(match["first"])
        last = int(match["last"] or first)
        if first <= last:
            return range(first, last + 1)
    raise UsageError(f"'{text}' is not a page or a run of pages. Write it like --pages 2-7,9.")
