"""The builds that a reprint can start from: those whose manifests record all that is in the box."""

import json
import time
from collections.abc import Sequence
from pathlib import Path

from pnp.core.records import Record
from pnp.graphics.digests import LOOK_VERSION
from pnp.pipeline.cutters import cutter_keys
from pnp.pipeline.stage import MANIFEST


class EarlierPrint(Record):
    folder: Path
    # When it was made, in seconds since 1970.
    made: float
    target: str
    version: str
    saves_ink: bool
    is_reprint: bool

    def suits(self, targets: Sequence[str], vendor: str | None) -> bool:
        """Says whether it was made for the same purpose. The name of its folder tells its vendor or cutter."""
        plain_name = self.folder.name.removesuffix("-part").removesuffix("-ink-saver")
        if self.target not in targets or plain_name.endswith(tuple(cutter_keys())):
            return False
        if vendor:
            return plain_name == f"{self.target}-{vendor}"
        # The sheets' folder may name their paper.
        return self.target == "home" or plain_name == self.target

    @property
    def label(self) -> str:
        details = [time.strftime("%d %b, %H:%M", time.localtime(self.made)).lstrip("0")]
        if self.version:
            details.append(f"version {self.version}")
        if self.saves_ink:
            details.append("low ink")
        kind = "reprint" if self.is_reprint else "print"
        return f"Changes since the {kind} of {', '.join(details)}"


def earlier_prints(language_folder: Path) -> list[EarlierPrint]:
    """Returns the builds in one language's folder, newest first."""
    prints = filter(None, map(_read, language_folder.glob(f"*/{MANIFEST}")))
    return sorted(prints, key=lambda earlier: earlier.made, reverse=True)


def _read(file: Path) -> EarlierPrint | None:
    """Reads a manifest. It returns None for a draft, a mere selection, or one that can't be compared."""
    try:
        manifest = json.loads(file.read_bytes())
        made = file.stat().st_mtime
    except (OSError, ValueError):
        return None
    if not isinstance(manifest, dict) or manifest.get("look_version") != LOOK_VERSION or manifest.get("draft"):
        return None
    is_reprint = "kept" in manifest
    if file.parent.name.endswith("-part") and not is_reprint:
        return None
    target = str(manifest.get("target"))
    version = str(manifest.get("version", ""))
    return EarlierPrint(file.parent, made, target, version, "ink_saved" in manifest, is_reprint)
