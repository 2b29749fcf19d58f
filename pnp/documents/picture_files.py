"""Finds the file of a picture that a document names."""

import posixpath
from contextlib import suppress

from pnp.core.findings import Choice, Place, Problem, Question
from pnp.source.folder import Folder


def picture_file(name: str, document: str, folder: Folder) -> tuple[str, Question | None]:
    """Returns the file by that name in the game's folder or beside the document, with a question if both exist."""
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
