"""What has changed since an earlier build, by the looks in its manifest."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from pnp.core.findings import UsageError
from pnp.core.records import Record, as_dict, replace
from pnp.graphics.digests import LOOK_VERSION, digest_of
from pnp.graphics.drawing import Drawing
from pnp.impose.sheets import Batch, CopyId, Piece
from pnp.pipeline.stage import MANIFEST, ManifestRow

# The printed fields of a component's items, by id.
FieldsByItem = dict[str, dict[str, str]]


class OldBuild(Record):
    """What the manifest of an earlier build says is in the box."""

    language: str
    version: str
    # Each copy's look by side.
    looks: dict[CopyId, dict[str, str]]
    # Each document's look.
    documents: dict[str, str]
    # What a person would call each item, by component and id.
    labels: dict[str, dict[str, str]]
    fields: dict[str, FieldsByItem]
    # Whether its looks were worked out as today's are.
    is_comparable: bool


class Unselected(Record):
    """What a selection skips. Its old copies stay in the box, whatever has changed."""

    components: set[str]
    # Each is a component's key and an item's id.
    items: set[tuple[str, str]]

    def has(self, copy: CopyId) -> bool:
        return copy.component in self.components or (copy.component, copy.item) in self.items


class Reprint(Record):
    """What to print, what to take out of the box, and what stays in it."""

    batches: list[Batch]
    take_out: list[ManifestRow]
    # The next reprint can start from this one's manifest, since it lists these too.
    kept: list[ManifestRow]
    # The looks of today's copies, by side.
    looks: dict[CopyId, dict[str, str]]


class _Appearance(Record):
    """Two copies with the same appearance can stand in for each other."""

    component: str
    face: str
    back: str


def read_old_build(file: str | PathLike[str]) -> OldBuild:
    """Reads a manifest, given its path or its folder's."""
    path = Path(file) / MANIFEST if Path(file).is_dir() else Path(file)
    try:
        manifest = json.loads(path.read_bytes())
        old = _old_build(manifest)
    except OSError as error:
        raise UsageError(f"--since: can't read {path}: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise UsageError(f"--since: {path} is not a manifest that pnp wrote.") from error
    if manifest.get("target") in ("box", "cut"):
        raise UsageError(
            f"--since: {path} lists boxes or cuts, not the game's pieces. Give the manifest of what you printed."
        )
    return old


def _old_build(manifest: Any) -> OldBuild:
    looks: dict[CopyId, dict[str, str]] = {}
    for row in [*manifest.get("kept", ()), *manifest["pieces"]]:
        copy = CopyId(str(row["component"]), str(row["item"]), int(row["copy"]))
        looks.setdefault(copy, {})[row["side"]] = str(row["look"])
    return OldBuild(
        language=str(manifest["lang"]),
        version=str(manifest.get("version", "")),
        looks=looks,
        documents=dict(manifest.get("documents", {})),
        labels={key: dict(names) for key, names in manifest.get("labels", {}).items()},
        fields={key: _fields_by_item(items) for key, items in manifest.get("fields", {}).items()},
        is_comparable=manifest.get("look_version") == LOOK_VERSION,
    )


def _fields_by_item(items: Any) -> FieldsByItem:
    return {item: {name: str(value) for name, value in fields.items()} for item, fields in items.items()}


def document_look(pages: Iterable[Drawing]) -> str:
    return digest_of(" ".join(page.look for page in pages))[:12]


def has_same_faces(old: OldBuild, batch: Batch) -> bool:
    """Says whether the old build has just these copies of the batch's component, with faces that look the same."""
    if not batch.pieces:
        return False
    before = {copy: looks.get("face") for copy, looks in old.looks.items() if copy.component == batch.component}
    return before == {face.identity: face.drawing.look for face in batch.faces}


def reprint_since(old: OldBuild, batches: Sequence[Batch], unselected: Unselected, prints_backs: bool) -> Reprint:
    """Compares today's pieces with those in the box."""

    def appearance(copy: CopyId, looks: dict[str, str]) -> _Appearance:
        back = looks.get("back", "") if prints_backs else ""
        return _Appearance(copy.component, looks.get("face", ""), back)

    today = {piece.identity: _looks(piece, prints_backs) for batch in batches for piece in batch.pieces}
    wanted = {copy: appearance(copy, looks) for copy, looks in today.items()}
    in_box = {copy: appearance(copy, looks) for copy, looks in old.looks.items() if not unselected.has(copy)}
    new, outdated = _differences(wanted, in_box)

    to_print = []
    for batch in batches:
        to_print.append(replace(batch, pieces=[piece for piece in batch.pieces if piece.identity in new]))
    take_out = []
    for copy in outdated:
        label = old.labels.get(copy.component, {}).get(copy.item, "")
        take_out.append(as_dict(copy) | {"label": str(label)})
    staying = {copy: looks for copy, looks in old.looks.items() if unselected.has(copy)}
    staying |= {copy: looks for copy, looks in today.items() if copy not in new}
    kept = []
    for copy, looks in staying.items():
        kept += [as_dict(copy) | {"side": side, "look": look} for side, look in looks.items()]
    return Reprint(to_print, take_out, kept, today)


def _looks(piece: Piece, prints_backs: bool) -> dict[str, str]:
    sides = piece.sides if prints_backs else [piece.face]
    return {side.side: side.drawing.look for side in sides}


def _differences(
    wanted: dict[CopyId, _Appearance], in_box: dict[CopyId, _Appearance]
) -> tuple[set[CopyId], list[CopyId]]:
    """Returns the copies to print, and the old ones to take out. An old copy stands in for any that looks like it."""
    unmatched = {copy: appearance for copy, appearance in in_box.items() if wanted.get(copy) != appearance}
    spares = Counter(unmatched.values())
    new = set()
    for copy, appearance in wanted.items():
        if in_box.get(copy) == appearance:
            continue
        if spares[appearance]:
            spares[appearance] -= 1
        else:
            new.add(copy)
    outdated = []
    for copy, appearance in unmatched.items():
        if spares[appearance]:
            spares[appearance] -= 1
            outdated.append(copy)
    return new, outdated
