"""What to know before editing a table: why it is read-only, which rows are written as one, and in what order."""

from typing import Any

from pnp.editing.item_edits import ItemEditor
from pnp.model.game import Item
from pnp.web.deck import Deck
from pnp.web.live_game import LiveGame


def table_notes(game: LiveGame, key: str, language: str) -> dict[str, Any]:
    editor = ItemEditor(game.workspace.game, game.workspace.folder, key, game.language(language))
    reason = editor.read_only_reason()
    deck = game.decks(language).get(key)
    notes = enumerate(_note(editor, row) for row in deck.rows) if deck and not reason else ()
    return {"read_only": reason, "row_notes": {number: note for number, note in notes if note}}


def written_order(deck: Deck) -> dict[str, list[str]]:
    """The fields in the file's own order, then those that a group or `each` gives, then those that nobody wrote."""
    own: dict[str, None] = {}
    given: dict[str, None] = {}
    for row in deck.rows:
        for name, value in (row.entry.fields | row.entry.each).items() if row.entry else ():
            is_own = name not in row.varied and getattr(value, "place", row.place).file == row.place.file
            (own if is_own else given)["count" if name == row.count_field else name] = None
    fields = deck.rows[0].fields if deck.rows else {}
    written = [name for name in own | given if name in fields]
    unwritten = sorted(name for name in fields if name not in written)
    return {"written": written, "unwritten": unwritten}


def file_columns(game: LiveGame, key: str, language: str, row: int) -> list[str]:
    """The columns of the row's file, with every language's."""
    editor = ItemEditor(game.workspace.game, game.workspace.folder, key, game.language(language))
    rows = game.decks(language)[key].rows
    return editor.column_names(rows[min(row, len(rows) - 1)]) if rows else []


def _note(editor: ItemEditor, row: Item) -> str:
    if reason := editor.read_only_reason(row):
        return reason
    if not row.varied or (count := len(editor.siblings(row))) < 2:
        return ""
    return (
        f"{count} rows are written as one, at {row.place}, and change together. `each` gives {', '.join(row.varied)}."
    )
