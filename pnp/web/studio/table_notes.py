"""What to know before editing a table: why it is read-only, which rows are written as one, and in what order."""

from typing import Any

from pnp.core.findings import Findings
from pnp.editing.item_edits import ItemEditor
from pnp.editing.names import is_yaml
from pnp.model.game import Item
from pnp.model.keys import as_mapping
from pnp.model.sources import read_sources
from pnp.source.yaml_file import parse_yaml
from pnp.web.deck import Deck
from pnp.web.live_game import LiveGame
from pnp.web.messages import member_or_last


def table_notes(game: LiveGame, key: str, language: str) -> dict[str, Any]:
    """Returns why the table is read-only, if it is, and otherwise a note for each row that needs one."""
    editor = ItemEditor(game.workspace.game, game.workspace.folder, key, game.language(language))
    reason = editor.read_only_reason()
    deck = game.decks(language).get(key)
    row_notes = {}
    if deck and not reason:
        for number, row in enumerate(deck.rows):
            if note := _note(editor, row):
                row_notes[number] = note
    return {"read_only": reason, "row_notes": row_notes, "linked": _linked_file(game, editor, deck)}


def _linked_file(game: LiveGame, editor: ItemEditor, deck: Deck | None) -> dict[str, Any] | None:
    """Describes the table that the rows come from, if that can be changed only elsewhere."""
    rows = deck.rows if deck else ()
    sheets_by_file: dict[str, set[str | None]] = {}
    for row in rows:
        if row.entry and not is_yaml(row.place.file):
            sheets_by_file.setdefault(row.place.file, set()).add(row.entry.origin.options.sheet)
    for file, sheets in sheets_by_file.items():
        if editor.file_reason(file):
            folder = game.workspace.folder
            top = parse_yaml(folder.read_text("game.yaml"), "game.yaml", Findings())
            address = read_sources(as_mapping(top, "game.yaml"), Findings()).get(file, "")
            place = str(address or folder.path_of(file))
            only_sheet = sheets.pop() if len(sheets) == 1 else ""
            return {"file": file, "sheet": only_sheet, "place": place, "is_from_web": bool(address)}
    return None


def written_order(deck: Deck) -> dict[str, Any]:
    """Lists the fields: first in the file's order, then those from a group or `each`, then those that nobody wrote."""
    in_file: dict[str, None] = {}
    inherited: dict[str, None] = {}
    for row in deck.rows:
        if not row.entry:
            continue
        for name, value in (row.entry.fields | row.entry.each).items():
            field = "count" if name == row.count_field else name
            if name not in row.varied and getattr(value, "place", row.place).file == row.place.file:
                in_file[field] = None
            else:
                inherited[field] = None
    fields = deck.rows[0].fields if deck.rows else {}
    written = [name for name in in_file | inherited if name in fields]
    unwritten = sorted(name for name in fields if name not in written)
    count_name = deck.rows[0].count_field if deck.rows else "count"
    return {"written": written, "unwritten": unwritten, "count_name": count_name}


def file_columns(game: LiveGame, key: str, language: str, row: int) -> list[str]:
    """Returns the columns of the row's file, with every language's."""
    editor = ItemEditor(game.workspace.game, game.workspace.folder, key, game.language(language))
    rows = game.deck(language, key).rows
    return editor.column_names(member_or_last(rows, row)) if rows else []


def _note(editor: ItemEditor, row: Item) -> str:
    if reason := editor.read_only_reason(row):
        return reason
    count = len(editor.siblings(row)) if row.varied else 1
    if count < 2:
        return ""
    varied = ", ".join(row.varied)
    return f"{count} rows are written as one, at {row.place}, and change together. `each` gives {varied}."
