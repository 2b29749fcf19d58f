"""Chooses a stock design for a table, and the column for each of its fields."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from pnp.core.findings import Problem, UsageError, suggest
from pnp.core.records import Record
from pnp.graphics.color import BLACK, WHITE, parse_color
from pnp.source.stock import STOCK, stock_data

# Each column's cells that aren't empty, in every language.
Columns = Mapping[str, list[str]]
_LONGEST_TITLE = 40
_LONGEST_RULES = 260
_MARKDOWN_BLOCK = re.compile(r"^(?:[-*] |\d+\. |#+ |\|.*\|\s*$)", re.MULTILINE)


class DesignChoice(Record):
    design: str
    reason: str
    # The column for each of the design's fields that has one.
    fields: dict[str, str]
    # The other columns.
    facts: list[str]


class _Suggestion(NamedTuple):
    design: str
    reason: str


def design_named(style: str) -> str:
    """Returns the design's full name, which `--style` may give without its "-card"."""
    designs = stock_data("designs")["designs"]
    for name in (style, f"{style}-card"):
        if name in designs:
            return name
    raise UsageError(f"'{style}' is not a style. {suggest(style, designs)}")


def is_named_as(column: str, role: str) -> bool:
    """Says whether templates/designs.yaml lists a column's name for a role. A star there stands for any first words."""
    words = re.findall(r"[^\W_]+", column.lower())
    names = stock_data("designs")["columns"][role]
    return bool(words) and (" ".join(words) in names or f"* {words[-1]}" in names)


def choose(columns: Columns, art: str, style: str) -> DesignChoice:
    """Chooses the design, unless `style` names one, and its fields. `art` is the column of pictures, if any."""
    fields = _fields_by_name(columns, art)
    if style:
        design = design_named(style)
        reason = "as --style asks"
    else:
        design, reason = _best_design(columns, fields)
    design_fields = stock_data("designs")["designs"][design]["fields"]
    fields = {str(field): fields[field] for field in design_fields if field in fields}
    _guess_title_and_text(columns, fields, needs_title="rank" not in fields and "value" not in fields)
    # A colour's name may mean something in the game, so it is printed too.
    used = [column for field, column in fields.items() if field != "color" or columns[column][0].startswith("#")]
    facts = [column for column in columns if column not in used]
    return DesignChoice(design, reason, fields, facts)


def has_markup(cells: list[str], with_blocks: bool) -> bool:
    """Says whether the cells seem to have **bold** or, if `with_blocks`, Markdown's lists and tables."""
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
    "title": lambda cell: True,
    "flavour": lambda cell: True,
    "text": lambda cell: True,
    "attack": _at_most(4),
    "defence": _at_most(4),
    "health": _at_most(4),
    "value": _at_most(4),
    "cost": _at_most(7),
    "number": _at_most(7),
    "rank": _at_most(7),
    "type": _at_most(_LONGEST_TITLE),
    "suit": _is_suit,
    "color": _is_color,
    "icon": _is_stock_icon,
}


def _fields_by_name(columns: Columns, art: str) -> dict[str, str]:
    """Returns the column for each field that one is named like, and whose cells fit it."""
    fields = {"art": art} if art else {}
    for field, fits in _FITS.items():
        named = [column for column in columns if column not in fields.values() and is_named_as(column, field)]
        # A column with the field's own name comes before one with a like name.
        for column in sorted(named, key=lambda column: column.lower() != field):
            if all(map(fits, dict.fromkeys(columns[column]))):
                fields.setdefault(field, column)
    return fields


def _best_design(columns: Columns, fields: dict[str, str]) -> _Suggestion:
    """Returns the design that suits the columns, and the reason."""
    texts = columns.get(fields.get("text", ""), [])
    return _design_by_strong_signs(columns, fields, texts) or _design_by_weak_signs(columns, fields)


def _design_by_strong_signs(columns: Columns, fields: dict[str, str], texts: list[str]) -> _Suggestion | None:
    """Returns the design that typical columns or long texts call for, if there is one."""
    if "rank" in fields and "suit" in fields:
        return _for_columns("playing-card", [fields["rank"], fields["suit"]])
    if any(map(_has_blocks, texts)):
        return _Suggestion("spell-card", "since the text has lists or tables")
    if stats := [fields[field] for field in ("attack", "defence", "health") if field in fields]:
        return _for_columns("trading-card", stats)
    for design in ("tarot-card", "spell-card", "party-card"):
        if typical_columns := [column for column in columns if is_named_as(column, design)]:
            return _for_columns(design, typical_columns)
    if max(map(len, texts), default=0) > _LONGEST_RULES:
        return _Suggestion("spell-card", "since the text is long")
    return None


def _design_by_weak_signs(columns: Columns, fields: dict[str, str]) -> _Suggestion:
    """Returns a design by whether the cards have pictures, and by how few columns there are."""

    def has_only(*wanted_fields: str) -> bool:
        return set(columns) <= {fields.get(field) for field in wanted_fields}

    if "art" in fields and "number" in fields and has_only("art", "title", "number"):
        return _Suggestion("tarot-card", "since the cards are numbered pictures with no rules")
    if "value" in fields and "icon" in fields and has_only("icon", "value", "title", "color"):
        return _for_columns("counter", [fields["icon"], fields["value"]])
    if pictured := [fields[field] for field in ("art", "icon", "cost") if field in fields]:
        return _for_columns("trading-card", pictured)
    if len(set(columns) - {fields.get("type"), fields.get("color")}) <= 1:
        return _Suggestion("party-card", "since each card has only a few words")
    return _Suggestion("spell-card", "since the cards have words but no pictures")


def _for_columns(design: str, columns: list[str]) -> _Suggestion:
    noun = "columns" if len(columns) > 1 else "column"
    return _Suggestion(design, f"for the {noun} {', '.join(columns)}")


def _guess_title_and_text(columns: Columns, fields: dict[str, str], needs_title: bool) -> None:
    """Adds a title and a text where no name tells: the first column of short words, and the longest column."""
    free = [column for column in columns if column not in fields.values()]
    roles = ("cost", "color", "icon", "type", "group")
    unnamed = [column for column in free if not any(is_named_as(column, role) for role in roles)]
    wordy = [column for column in unnamed if any(re.search(r"[^\W\d]", cell) for cell in columns[column])]
    short = [column for column in wordy if max(map(len, columns[column])) <= _LONGEST_TITLE]
    if "title" not in fields and needs_title:
        if short:
            fields["title"] = short[0]
        elif unnamed and not wordy and not fields:
            # The table has only numbers.
            fields["title"] = unnamed[0]
    # Single words read better with their column's name, as facts.
    others = [column for column in wordy if column != fields.get("title")]
    prose = [column for column in others if any(" " in cell for cell in columns[column])]
    if "text" not in fields and prose:
        fields["text"] = max(prose, key=lambda column: sum(map(len, columns[column])))
