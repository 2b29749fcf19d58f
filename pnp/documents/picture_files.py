"""The file and size of a picture that a document names."""

import posixpath
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pnp.core.findings import Choice, Place, Problem, Question
from pnp.core.patterns import pattern
from pnp.core.units import parse_length
from pnp.graphics.geometry import Size
from pnp.source.folder import Folder

# In mm: the room for a picture of no stated size, and one of HTML's pixels.
_USUAL_ROOM = Size(120, 70)
_PIXEL = 25.4 / 96
_HTML_LENGTH = pattern(r"([1-9][0-9]{0,4}(?:\.[0-9]+)?)\s*(px|%|)")
STATED_WIDTH = pattern(r"[1-9][\d.]*\s*(mm|cm|in)")


def picture_file(name: str, document: str, folder: Folder) -> tuple[str, Question | None]:
    """Finds a file from the game's folder or from the document's. It comes with a question if both exist."""
    document_folder = posixpath.dirname(document)
    beside = posixpath.normpath(posixpath.join(document_folder, name))
    # A base game's document names its pictures from that game's folder.
    name = folder.named_at(name, Place(document, 1))
    if not document_folder or beside == name or not _exists(beside, folder):
        return name, None
    if not _exists(name, folder):
        return beside, None
    if folder.read_bytes(name) == folder.read_bytes(beside):
        return name, None
    choices = [
        Choice("For the one in the game's folder", old=name, new=posixpath.relpath(name, document_folder)),
        Choice("For the one beside this file", old=name, new=beside),
    ]
    return name, Question("markdown", f"both {name} and {beside} exist, and '{name}' may mean either", choices)


def _exists(name: str, folder: Folder) -> bool:
    with suppress(Problem):
        return folder.has(name)
    return False


def picture_scale(attributes: Mapping[str, Any], size: Size, measure: float) -> float:
    """Returns the mm for each of the picture's own units, by its title, its `width` or its `height`."""
    title = attributes.get("title", "")
    if STATED_WIDTH.fullmatch(title):
        return parse_length(title) / size.width
    for side, units in (("width", size.width), ("height", size.height)):
        stated = attributes.get(side, "").strip()
        if STATED_WIDTH.fullmatch(stated):
            return parse_length(stated) / units
        if length := _HTML_LENGTH.fullmatch(stated):
            number, unit = length.groups()
            mm_in_a_unit = measure / 100 if unit == "%" else _PIXEL
            return float(number) * mm_in_a_unit / units
    return min(_USUAL_ROOM.width / size.width, _USUAL_ROOM.height / size.height)
