"""The cards in a folder that pnp built. Its manifest knows the copies and the backs, which plain names don't."""

import json
from collections import Counter

from pnp.core.findings import Problem
from pnp.importing.finished.naming import NamedCard
from pnp.source.folder import Folder


def cards_listed(folder: Folder, pictures: list[str], notes: list[str]) -> list[NamedCard]:
    """Returns the manifest's cards. There are none unless it lists exactly the pictures that are there."""
    try:
        rows = json.loads(folder.read_text("manifest.json"))["pieces"]
        if {row["file"] for row in rows} != set(pictures):
            return []
        backs = {(row["component"], row["item"]): row["file"] for row in rows if row["side"] == "back"}
        faces = Counter((row["component"], row["item"], row["file"]) for row in rows if row["side"] == "face")
    except (Problem, ValueError, KeyError, TypeError):
        return []
    if faces:
        notes.append("Took the copies and the backs from manifest.json.")
    return [
        NamedCard(str(deck), str(item), file, backs.get((deck, item), ""), copies)
        for (deck, item, file), copies in faces.items()
    ]
