"""The files of a game that prints a table in a stock design, with every column but the notes on the card."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pnp.core.records import Record, as_dict, replace
from pnp.editing.names import free_names
from pnp.graphics.geometry import Size
from pnp.importing.designs import Columns, DesignChoice, choose, is_named_as
from pnp.importing.table_layouts import CellVersions, column_expression, design_fields, face_layout
from pnp.importing.table_pictures import Pictures, are_addresses, find_pictures, names_files
from pnp.importing.table_reading import Asker, TableDeck, has_parts, read_decks, versions
from pnp.source.folder import Folder
from pnp.source.stock import STOCK, stock_data
from pnp.source.tables import TableOptions

# A row with more characters than this gets a tarot-sized card.
_MOST_ON_POKER = 600


@dataclass(frozen=True)
class NewDeck:
    """A component made of finished cards. Lengths are mm."""

    table: str
    size: Size
    # The least that a face has of its own. The rest is mirrored.
    bleed: float
    # The number of cards with their copies, of different cards, and of different backs.
    cards: int
    designs: int
    backs: int


@dataclass(frozen=True)
class NewGame:
    """What `new` chose for a table, or for finished cards. All is empty for the starter, and for a copy of a game."""

    # The stock design, and why it was chosen.
    style: str = ""
    reason: str = ""
    # The column for each of the design's fields.
    fields: Mapping[str, str] = field(default_factory=dict)
    # The columns that are printed with their names.
    facts: tuple[str, ...] = ()
    # Each column that is not printed, with the reason.
    left_out: Mapping[str, str] = field(default_factory=dict)
    # The table's copy in the game's folder.
    table: str = ""
    # Each setting that was written for the table, such as "hidden_rows: skip", with the reason.
    settings: Mapping[str, str] = field(default_factory=dict)
    # For finished cards: the components. `left_out` then has files and pages.
    decks: tuple["NewDeck", ...] = ()
    # Sentences on what else was seen and chosen.
    notes: tuple[str, ...] = ()
    # The layout of its face.
    layout: str = ""


class _DeckPlan(Record):
    """How one deck is printed."""

    size: str
    # The text of its face's layout.
    layout: str
    # For each picture in the new game, the file that it is a copy of.
    picture_files: dict[str, str]
    summary: NewGame


def files_for_table(
    table: Path, title: str, options: TableOptions, style: str, ask: Asker
) -> tuple[dict[str, bytes], NewGame]:
    """Returns the game's files, and what was chosen for its first deck. The notes name the other decks."""
    folder = Folder(table.parent)
    table_copy = "cards" + table.suffix.lower()
    decks, languages = read_decks(folder, table.name, options, ask)
    files = {table_copy: folder.read_bytes(table.name)}
    components: dict[str, str] = {}
    summaries = []
    notes = []
    for deck in decks:
        key = "cards"
        face = "face"
        if len(decks) > 1:
            key = next(name for name in free_names(deck.sheets[0], "cards") if name not in components)
            face = f"{key}-face"
        plan = _plan(deck, languages, folder, table.name, style)
        components[key] = _component_text(deck, plan, key, face, table_copy)
        layout = f"layouts/{face}.yaml"
        files[layout] = plan.layout.encode()
        files |= {copy: folder.read_bytes(original) for copy, original in plan.picture_files.items()}
        summaries.append(replace(plan.summary, table=table_copy, settings=_reasons_by_setting(deck), layout=layout))
        if len(decks) > 1 or len(deck.sheets) > 1:
            notes.append(_note_on_sheets(deck.sheets, key, plan.summary.style))
        notes += plan.summary.notes
    fills = {"TITLE": title, "LANGUAGES": json.dumps(languages), "COMPONENTS": "".join(components.values())}
    files["game.yaml"] = _filled("game.yaml", fills).encode()
    return files, replace(summaries[0], notes=tuple(notes))


def _component_text(deck: TableDeck, plan: _DeckPlan, key: str, face: str, table: str) -> str:
    """Returns a component's lines for game.yaml."""
    design = plan.summary.style
    back = str(stock_data("designs")["designs"][design]["back"])
    fills = {
        "KEY": _yaml_value(key),
        "SIZE": plan.size,
        "SHAPE": "\n    shape: circle" if design == "counter" else "",
        "FACE": face,
        "BACK": face if back == "face" else back,
        "ITEMS": table,
        "SETTINGS": _setting_lines(_settings(deck), deck.reasons),
    }
    return _filled("component.yaml", fills)


def _note_on_sheets(sheets: tuple[str, ...], key: str, design: str) -> str:
    subject = f"The sheets {', '.join(sheets)} make" if len(sheets) > 1 else f"The sheet {sheets[0]} makes"
    return f"{subject} the component {key}, in the design {design}."


def _reasons_by_setting(deck: TableDeck) -> dict[str, str]:
    """Returns why each setting was written, by its line, such as "hidden_rows: skip"."""
    settings = _settings(deck)
    return {f"{setting}: {settings[setting]}": reason for setting, reason in deck.reasons.items()}


def _filled(template: str, fills: dict[str, str]) -> str:
    """Returns one of the templates in from-table/, with each mark such as <KEY> filled in."""
    return re.sub(r"<([A-Z]+)>", lambda mark: fills[mark[1]], STOCK.read_text(f"from-table/{template}"))


def _settings(deck: TableDeck) -> dict[str, str]:
    """Returns the settings that the deck's table needs, each value as YAML."""
    settings = {key: _yaml_value(value) for key, value in as_dict(deck.options).items() if value}
    if deck.sheets:
        settings["sheet"] = _quoted(list(deck.sheets)) if len(deck.sheets) > 1 else _yaml_value(deck.sheets[0])
    return settings


def _setting_lines(settings: dict[str, str], reasons: dict[str, str]) -> str:
    comments = {key: f"    # {' '.join(reason.split())}" for key, reason in reasons.items()}
    return "".join(f"\n    {key}: {value}{comments.get(key, '')}" for key, value in settings.items())


def _plan(deck: TableDeck, languages: list[str], folder: Folder, table: str, style: str) -> _DeckPlan:
    """Chooses a deck's design and size, finds its pictures, and writes its layout."""
    cells = _cell_versions(deck, languages)
    values = _printable_values(cells, deck.copies)
    left_out = _left_out(values, deck.hidden_fields)
    columns = {key: list(map(str, column)) for key, column in values.items() if key not in left_out}
    may_be_art = [key for key in columns if not (is_named_as(key, "title") or is_named_as(key, "text"))]
    pictures: dict[str, Pictures] = {}
    picture_files: dict[str, str] = {}
    for key in may_be_art:
        if column_pictures := find_pictures(folder, table, columns[key], column_expression(key)):
            pictures[key] = column_pictures
            picture_files |= column_pictures.files
    # A column of file names is likelier to be the art than one whose words happen to name icons.
    art = max(pictures, key=lambda key: (is_named_as(key, "art"), "." in columns[key][0]), default="")
    left_out |= _columns_of_files({key: columns[key] for key in may_be_art if key != art})
    columns = {key: column for key, column in columns.items() if key not in left_out}

    choice = choose(columns, art, style)
    size, notes = _card_size(choice, columns, deck.rows)
    layout = face_layout(choice.design, design_fields(choice, columns, pictures, cells), size, deck, languages)
    layout += "".join(f"# Not on the card, as it {why}: {_quoted([key])}\n" for key, why in left_out.items())
    summary = NewGame(choice.design, choice.reason, choice.fields, tuple(choice.facts), left_out, notes=notes)
    return _DeckPlan(size, layout, picture_files, summary)


def _cell_versions(deck: TableDeck, languages: list[str]) -> CellVersions:
    cells: CellVersions = {}
    for row in deck.rows:
        for key, value in row.items():
            filled_versions = [version for version in versions(value, languages) if version != ""]
            cells.setdefault(key, []).append(filled_versions)
    return cells


def _printable_values(cells: CellVersions, copies_column: str) -> dict[str, list[Any]]:
    """Returns all the values in each column, except for empty columns, the ids and the copies."""
    values = {}
    for key, column in cells.items():
        if any(column) and key not in ("id", "count", copies_column):
            values[key] = [version for cell in column for version in cell]
    return values


def _columns_of_files(columns: Columns) -> dict[str, str]:
    """Returns the columns that hold file names or addresses, and no words for a card, each with that reason."""
    reasons = {}
    for key, cells in columns.items():
        if are_addresses(cells) and (is_named_as(key, "art") or names_files(cells)):
            reasons[key] = "has web addresses, and pictures must be saved in the game's folder"
        elif names_files(cells):
            reasons[key] = "names files"
    return reasons


def _left_out(values: dict[str, list[Any]], hidden: list[str]) -> dict[str, str]:
    """Returns the columns that are hidden, nested or notes, each with its reason."""
    reasons = {key: "is hidden" for key in values if key in hidden}
    reasons |= {key: "has parts" for key, column in values.items() if any(map(has_parts, column))}
    notes = {key: "holds notes" for key in values if is_named_as(key, "notes")}
    # In a table of nothing else, the notes are the cards.
    other_columns = values.keys() - notes.keys() - reasons.keys()
    return notes | reasons if other_columns else reasons


def _card_size(choice: DesignChoice, columns: Columns, rows: list[dict[str, Any]]) -> tuple[str, tuple[str, ...]]:
    """Returns the design's size, or a larger one with a note that says why."""
    size = str(stock_data("designs")["designs"][choice.design]["size"])
    if choice.design == "counter" and (choice.facts or "text" in choice.fields):
        return "50mm", (f"Made the counters 50 mm wide, not {size}, since they have words on them.",)

    def length(row: dict[str, Any]) -> int:
        return sum(len(key) + _longest_version(row[key]) for key in columns if key in row)

    longest = max(rows, key=length, default={})
    if size != "poker" or length(longest) <= _MOST_ON_POKER:
        return size, ()
    title = longest.get(choice.fields.get("title", ""), "")
    if isinstance(title, dict):
        title = next(iter(title.values()), "")
    line = next(iter(longest.values())).place.line
    card = f"'{title}', in row {line}," if title != "" else f"the one in row {line}"
    advice = "For poker cards, shorten it and write `size: poker` in game.yaml."
    note = f"Made the cards tarot size, 70 × 120 mm, since {card} has too many words for poker size. {advice}"
    return "tarot", (note,)


def _longest_version(value: Any) -> int:
    """Returns the length of a cell in the language in which it is longest."""
    texts = value.values() if isinstance(value, dict) else [value]
    return max((len(str(text)) for text in texts), default=0)


def _yaml_value(value: str) -> str:
    return value if re.fullmatch(r"\w[\w-]*", value) else _quoted(value)


def _quoted(value: str | list[str]) -> str:
    return json.dumps(value, ensure_ascii=False)
