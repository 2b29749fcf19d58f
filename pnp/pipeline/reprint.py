"""What has changed since an earlier build, by the looks in its manifest."""

import json
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from pnp.core.findings import UsageError
from pnp.graphics.drawing import Drawing, digest_of
from pnp.impose.sheets import Batch, Piece
from pnp.pipeline.stage import LOOK_VERSION

Copy = tuple[str, str, int]


@dataclass(frozen=True)
class OldBuild:
    language: str
    # Each copy's look by side.
    looks: dict[Copy, dict[str, str]]
    documents: dict[str, str]
    labels: dict[str, dict[str, str]]
    # Whether its looks were worked out as today's are.
    is_comparable: bool


def read_old_build(file: str | PathLike[str]) -> OldBuild:
    path = Path(file) / "manifest.json" if Path(file).is_dir() else Path(file)
    try:
        manifest = json.loads(path.read_bytes())
        looks: dict[Copy, dict[str, str]] = {}
        for row in [*manifest.get("kept", ()), *manifest["pieces"]]:
            looks.setdefault((str(row["component"]), str(row["item"]), int(row["copy"])), {})[row["side"]] = str(
                row["look"]
            )
        if manifest.get("target") in ("box", "cut"):
            raise UsageError(
                f"--since: {path} lists boxes or cuts, not the game's pieces. Give the manifest of what you printed."
            )
        labels = {key: dict(names) for key, names in manifest.get("labels", {}).items()}
        is_comparable = manifest.get("look_version") == LOOK_VERSION
        return OldBuild(str(manifest["lang"]), looks, dict(manifest.get("documents", {})), labels, is_comparable)
    except OSError as error:
        raise UsageError(f"--since: can't read {path}: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise UsageError(f"--since: {path} is not a manifest that pnp wrote.") from error


def document_look(pages: Iterable[Drawing]) -> str:
    return digest_of(" ".join(page.look for page in pages))[:12]


def changes(
    old: OldBuild, batches: list[Batch], left_alone: Collection[tuple[str, str]], has_backs: bool
) -> tuple[list[Batch], list[dict[str, Any]]]:
    """Returns the pieces to print and the old copies to take out. `left_alone` is what a selection skips."""

    def seen(component: str, face: str, back: str) -> tuple[str, str, str]:
        return component, face, back if has_backs else ""

    def look(piece: Piece) -> tuple[str, str, str]:
        return seen(piece.face.component, piece.face.drawing.look, piece.back.drawing.look if piece.back else "")

    in_box = {
        copy: seen(copy[0], sides.get("face", ""), sides.get("back", ""))
        for copy, sides in old.looks.items()
        if not _is_among(copy, left_alone)
    }
    pieces = [piece for batch in batches for piece in batch.pieces]
    kept = {piece.face[:3] for piece in pieces if in_box.get(piece.face[:3]) == look(piece)}
    spare = Counter(looked for copy, looked in in_box.items() if copy not in kept)
    new = set()
    for piece in (piece for piece in pieces if piece.face[:3] not in kept):
        if spare[look(piece)]:
            spare[look(piece)] -= 1
        else:
            new.add(piece.face[:3])
    take_out = []
    for (component, item, number), looked in in_box.items():
        if (component, item, number) not in kept and spare[looked]:
            spare[looked] -= 1
            take_out.append(
                {
                    "component": component,
                    "item": item,
                    "copy": number,
                    "label": str(old.labels.get(component, {}).get(item, "")),
                }
            )
    return [
        batch._replace(pieces=[piece for piece in batch.pieces if piece.face[:3] in new]) for batch in batches
    ], take_out


def kept_rows(
    old: OldBuild, batches: list[Batch], printed: list[Batch], left_alone: Collection[tuple[str, str]], has_backs: bool
) -> list[dict[str, Any]]:
    """The sides that stay in the box, so that the next reprint can start from this one's manifest."""
    new = {piece.face[:3] for batch in printed for piece in batch.pieces}
    looks = {copy: sides for copy, sides in old.looks.items() if _is_among(copy, left_alone)}
    for face, back in (piece for batch in batches for piece in batch.pieces if piece.face[:3] not in new):
        looks[face[:3]] = {side.side: side.drawing.look for side in (face, back if has_backs else None) if side}
    return [
        {"component": component, "item": item, "copy": number, "side": side, "look": look}
        for (component, item, number), sides in looks.items()
        for side, look in sides.items()
    ]


def _is_among(copy: Copy, items: Collection[tuple[str, str]]) -> bool:
    """An empty id stands for the whole component."""
    return copy[:2] in items or (copy[0], "") in items
