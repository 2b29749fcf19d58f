"""Finds the items whose made-up ids must be written down before an edit, since something names them by those."""

import re
from pathlib import PurePosixPath

from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.editing.item_edits import Edits, ItemEditor
from pnp.editing.text_file import searchable_text
from pnp.model.game import Item
from pnp.source.folder import Folder

_NAMING_SUFFIXES = (".md", ".yaml", ".yml", ".csv", ".tsv")
# An item without a title has an id that is made from all of its cells.
_HASHED_ID = re.compile(r"[0-9a-f]{8}(-\d+)?")


def ids_to_keep(edits: Edits, table: ItemEditor, folder: Folder) -> list[Item]:
    """Returns the edited items that would lose an id by which the rules, a layout or a picture's file names them."""
    given_ids = {item.id for item, field, _ in edits if field == "id"}
    at_risk = {item.id: item for item, field, _ in edits if item.id not in given_ids and _makes_id(item, field)}
    unwritten = [item for item in at_risk.values() if not table.written(item, "id")]
    if not unwritten:
        return []
    own_tables = {item.place.file for item in unwritten} - {"game.yaml"}
    own_files = folder.own_files()
    files = [file for file in own_files if file.endswith(_NAMING_SUFFIXES) and file not in own_tables]
    names: set[str] = set()
    for file in files:
        names.update(_names_in(file, searchable_text(folder.read_bytes(file))))
    names.update(PurePosixPath(file).stem for file in own_files if file.lower().endswith(PICTURE_SUFFIXES))
    return [item for item in unwritten if item.id in names]


def _makes_id(item: Item, field: str) -> bool:
    """Says whether the item's made-up id depends on that field."""
    is_source = field.lower() in ("title", "name") or _HASHED_ID.fullmatch(item.id)
    return bool(is_source) and not item.chosen


def _names_in(file: str, text: str) -> list[str]:
    """Returns the words that stand in quotes, or in settings and tables as a whole value."""
    quoted: list[str] = re.findall(r"""["']([\w-]+)["']""", text)
    if file.endswith(".md"):
        return quoted
    return quoted + re.findall(r"(?m)(?:^|[:,;\[\t]) *([\w-]+) *(?=\r?$|[,;\]}\t#])", text)
