"""The file and size of a picture that a document names."""

import posixpath
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pnp.core.findings import Choice, Problem, Question
from pnp.core.units import parse_length
from pnp.source.folder import Folder

# In mm: the room for a picture of no stated size, and one of HTML's pixels.
_USUAL_WIDTH, _USUAL_HEIGHT = 120, 70
_PIXEL = 25.4 / 96
_HTML_LENGTH = re.compile(r"([1-9][0-9]{0,4}(?:\.[0-9]+)?)\s*(px|%|)")
STATED_WIDTH = re.compile(r"[1-9][\d.]*\s*(mm|cm|in)")


def picture_file(name: str, document: str, folder: Folder) -> tuple[str, Question | None]:
    """The file by its name from the game's folder or from the document's, with a question if both exist."""
    home = posixpath.dirname(document)
    beside = posixpath.normpath(posixpath.join(home, name))
    if not home or beside == name or not _exists(beside, folder):
        return name, None
    if not _exists(name, folder):
        return beside, None
    if folder.read_bytes(name) == folder.read_bytes(beside):
        return name, None
    choices = [
        Choice("For the one in the game's folder", old=name, new=posixpath.relpath(name, home)),
        Choice("For the one beside this file", old=name, new=beside),
    ]
    return name, Question("markdown", f"both {name} and {beside} exist, and '{name}' may mean either", choices)


def _exists(name: str, folder: Folder) -> bool:
    with suppress(Problem):
        return folder.has(name)
    return False


def picture_scale(attributes: Mapping[str, Any], width: float, height: float, measure: float) -> float:
    """The mm for each of the picture's own units."""
    if STATED_WIDTH.fullmatch(title := attributes.get("title", "")):
        return parse_length(title) / width
    for side, own in (("width", width), ("height", height)):
        stated = attributes.get(side, "").strip()
        if STATED_WIDTH.fullmatch(stated):
            return parse_length(stated) / own
        if length := _HTML_LENGTH.fullmatch(stated):
            unit = measure / 100 if length[2] == "%" else _PIXEL
            return float(length[1]) * unit / own
    return min(_USUAL_WIDTH / width, _USUAL_HEIGHT / height)
