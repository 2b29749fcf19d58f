"""Chooses a stock design for a table, and the column for each of its fields."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pnp.core.findings import Problem, UsageError, suggest
from pnp.graphics.color import BLACK, WHITE, parse_color
from pnp.source.stock import STOCK, stock_data

# Each column's cells that aren't empty, in every language.
Columns = Mapping[str, list[str]]
_LONGEST_TITLE = 40
_LONGEST_RULES = 260
_MARKDOWN_BLOCK = re.compile(r"^(?:[-*] |\d+\. |#+ |\|.*\|\s*$)", re.MULTILINE)


class Choice(NamedTuple):
    design: str
    reason: str
    # The column for each of the design's fields that has one.
    fields: dict[str, str]
    # The other columns.
    facts: list[str]


def design_named(style: str) -> str:
    """The design's full name, which `--style` may give without its "-card"."""
    designs = stock_data("designs")["designs"]
    for name in (style, f"{style}-card"):
        if name in designs:
            return name
    raise UsageError(f"'{style}' is not a style. {suggest(style, designs)}")


def is_named_as(column: str, role: str) -> bool:
    """Whether templates/designs.yaml lists the column's name, or its last word if that has a star, for the role."""
    words = re.findall(r"[^\W_]+", column.lower())
    names = stock_data("designs")["columns"][role]
    return bool(words) and (" ".join(words) in names or f"* {words[-1]}" in names)


def choose(columns: Columns, art: str, style: str) -> Choice:
    """`art` is the column of pictures, if there is one. An empty `style` leaves the design to the columns."""
    fields = _fields_by_name(columns, art)
    design, reason = (design_named(style), "as --style asks") if style else _best_design(columns, fields)
    read = stock_data("designs")["designs"][design]["fields"]
    fields = {str(field): fields[field] for field in read if field in fields}
    _guess_title_and_text(columns, fields, needs_title="rank" not in fields and "value" not in fields)
    # A colour's name may mean something in the game, so it is printed too.
    used = [column for field, column in fields.items() if field != "color" or columns[column][0].startswith("#")]
    return Choice(design, reason, fields, [column for column in columns if column not in used])


def has_markup(cells: list[str], with_blocks: bool) -> bool:
    """Whether the cells seem to be written with **bold** or, if `with_blocks`, with Markdown's lists and tables."""
    return any(re.search(r"\*\*\S[^*]*\*\*", cell) or (with_blocks and _has_blocks(cell)) for cell in cells)


def _has_blocks(cell: str) -> bool:
    return len(_MARKDOWN_BLOCK.findall(cell)) > 1


def _at_most(length: int) -> Callable[[str], bool]:
    return lambda cell: len(cell) <= length


def _is_color(cell: str) -> bool:
    try:
        return bool(parse_color(cell, {"black": BLACK, "white": WHITE}))
    except Problem:
        return False


def _is_stock_icon(cell: str) -> bool:
    return bool(re.fullmatch("[a-z0-9-]{1,40}", cell)) and STOCK.has(f"icons/{cell}.svg")


def _is_suit(cell: str) -> bool:
    suits = stock_data("layouts/playing-card")["layers"][0]["let"]["suits"]
    return any(cell.lower() in names for names in suits.values()) or _is_stock_icon(cell.lower())


# What every cell must be like for its column to fit the field.
_FITS: Mapping[str, Callable[[str], bool]] = {
    **dict.fromkeys(("title", "flavour", "text"), lambda cell: True),
    **dict.fromkeys(("attack", "defence", "health", "value"), _at_most(4)),
    **dict.fromkeys(("cost", "number", "rank"), _at_most(7)),
    "type": _at_most(_LONGEST_TITLE),
    "suit": _is_suit,
    "color": _is_color,
    "icon": _is_stock_icon,
}


def _fields_by_name(columns: Columns, art: str) -> dict[str, str]:
    fields = {"art": art} if art else {}
    for field, fits in _FITS.items():
        named = [column for column in columns if column not in fields.values() and is_named_as(column, field)]
        # A column with the field's own name comes before one with a like name.
        for column in sorted(named, key=lambda column: column.lower() != field):
            if all(map(fits, dict.fromkeys(columns[column]))):
                fields.setdefault(field, column)
    return fields


def _best_design(columns: Columns, fields: dict[str, str]) -> tuple[str, str]:
    def named(role: str) -> list[str]:
        return [column for column in columns if is_named_as(column, role)]

    def for_columns(names: list[str]) -> str:
        return f"for the column{'s' * (len(names) > 1)} {', '.join(names)}"

    texts = columns.get(fields.get("text", ""), [])
    if "rank" in fields and "suit" in fields:
        return "playing-card", for_columns([fields["rank"], fields["suit"]])
    if any(map(_has_blocks, texts)):
        return "spell-card", "since the text has lists or tables"
    if stats := [fields[field] for field in ("attack", "defence", "health") if field in fields]:
        return "trading-card", for_columns(stats)
    for design in ("tarot-card", "spell-card", "party-card"):
        if telling := named(design):
            return design, for_columns(telling)
    if max(map(len, texts), default=0) > _LONGEST_RULES:
        return "spell-card", "since the text is long"
    if {"art", "number"} <= set(fields) and set(columns) <= {fields.get(field) for field in ("art", "title", "number")}:
        return "tarot-card", "since the cards are numbered pictures with no rules"
    in_counter = {fields.get(field) for field in ("icon", "value", "title", "color")}
    if "value" in fields and "icon" in fields and set(columns) <= in_counter:
        return "counter", for_columns([fields["icon"], fields["value"]])
    if pictured := [fields[field] for field in ("art", "icon", "cost") if field in fields]:
        return "trading-card", for_columns(pictured)
    if len(set(columns) - {fields.get("type"), fields.get("color")}) <= 1:
        return "party-card", "since each card has only a few words"
    return "spell-card", "since the cards have words but no pictures"


def _guess_title_and_text(columns: Columns, fields: dict[str, str], needs_title: bool) -> None:
    """Where no name tells, the first column of short words is the title, and the longest is the text."""
    free = [column for column in columns if column not in fields.values()]
    roles = ("cost", "color", "icon", "type", "group")
    unnamed = [column for column in free if not any(is_named_as(column, role) for role in roles)]
    wordy = [column for column in unnamed if any(re.search(r"[^\W\d]", cell) for cell in columns[column])]
    short = [column for column in wordy if max(map(len, columns[column])) <= _LONGEST_TITLE]
    if "title" not in fields and needs_title and (first := short or ([] if wordy or fields else unnamed)):
        fields["title"] = first[0]
    # Single words read better with their column's name, as facts.
    prose = [one for one in wordy if one != fields.get("title") and any(" " in cell for cell in columns[one])]
    if "text" not in fields and prose:
        fields["text"] = max(prose, key=lambda column: sum(map(len, columns[column])))
