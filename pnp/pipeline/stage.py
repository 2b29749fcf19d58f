"""A target's files and their manifest, as they are written."""

import json
import re
import unicodedata
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Any

from pnp.core.file_names import on_disk
from pnp.core.patterns import pattern
from pnp.core.writing import OutputFile, writing_to
from pnp.graphics.digests import LOOK_VERSION
from pnp.graphics.geometry import Box
from pnp.impose.sheets import Placed, Side

ManifestRow = dict[str, Any]
MANIFEST = "manifest.json"
_WINDOWS_DEVICES = pattern(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)
_LONGEST_NAME = 60


def safe_name(text: str) -> str:
    """Returns a file's name that is valid on every system, and is never a path."""
    hyphenated = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text))
    name = hyphenated[:_LONGEST_NAME].strip("-") or "item"
    return name + "_" if _WINDOWS_DEVICES.fullmatch(name) else name


def checksum(path: Path) -> str:
    """Returns the file's CRC-32, by which a later build tells whether someone has changed it."""
    value = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            value = zlib.crc32(chunk, value)
    return f"{value:08x}"


class Stage:
    """The folder that one target writes into."""

    def __init__(self, staged: Path, folder: Path, game: str, language: str, target: str) -> None:
        """Files are written to `staged`; `folder` is where they will end up."""
        self.folder = folder
        self.manifest: dict[str, Any] = {
            "format": 1,
            "look_version": LOOK_VERSION,
            "game": game,
            "lang": language,
            "target": target,
            "files": [],
            "pieces": [],
        }
        self._staged = staged
        with writing_to(staged):
            staged.mkdir(parents=True)
        # The paths in use, without regard to case.
        self._taken: set[str] = set()

    def write(self, stem: str, suffix: str, data: bytes, role: str, pages: int = 1) -> str:
        """Lists and writes a file, and returns its path within the folder."""
        path = self.add(stem, suffix, role, pages)
        with self.open(path) as file:
            file.write(data)
        return path

    def add(self, stem: str, suffix: str, role: str, pages: int = 1) -> str:
        """Lists a file that is yet to be written. Its path is numbered if another differs from it only in case."""
        path = stem + suffix
        number = 1
        while path.casefold() in self._taken:
            number += 1
            path = f"{stem}-{number}{suffix}"
        self._taken.add(path.casefold())
        self.manifest["files"].append({"path": path, "role": role, "pages": pages})
        return path

    def open(self, file: str) -> OutputFile:
        """Opens a listed file for writing."""
        path = self.path(file)
        with writing_to(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        return OutputFile(path)

    def path(self, file: str) -> Path:
        return self._staged / on_disk(file)

    def list_piece(
        self, side: Side, file: str, page: int, box: Box, rotation: int = 0, part: Box | None = None
    ) -> None:
        """Records where a side is printed. `part` is the part of it that is there, if it is a tile."""
        row: ManifestRow = {
            "component": side.component,
            "item": side.item,
            "copy": side.copy,
            "side": side.side,
            "look": side.drawing.look,
            "file": file,
            "page": page,
            "box": list(_rounded(box)),
            "rotation": rotation,
        }
        if part:
            row["part"] = list(_rounded(part))
        self.manifest["pieces"].append(row)

    def list_placed(self, placed: Placed, file: str, page: int) -> None:
        """Records each real side that is in a place on a sheet."""
        part = placed.tile.part if placed.tile else None
        for side, box, rotation in placed.sides:
            self.list_piece(side, file, page, box, rotation, part)

    def finish(self, notes: dict[str, Any]) -> None:
        """Writes the manifest, with the notes added to it."""
        self.manifest |= notes
        self.manifest["checksums"] = {
            file["path"]: checksum(self.path(file["path"])) for file in self.manifest["files"]
        }
        with self.open(MANIFEST) as out:
            out.write(_one_row_a_line(self.manifest).encode("utf-8", "replace"))


@lru_cache(maxsize=256)
def _rounded(box: Box) -> tuple[float, ...]:
    """Rounds a box for the manifest. Whole numbers are written with no point."""
    lengths = [round(length, 3) for length in box]
    return tuple(int(length) if length == int(length) else length for length in lengths)


def _one_row_a_line(manifest: dict[str, Any]) -> str:
    """Returns the manifest as JSON, with a line for each key and for each row of a list."""
    entries = [f'"{key}": {_encoded(value)}' for key, value in manifest.items()]
    return "{" + ",\n ".join(entries) + "}\n"


def _encoded(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, check_circular=False)
    has_rows = isinstance(value, list) and value and isinstance(value[0], dict)
    if not has_rows:
        return text
    # One call for all rows is faster than one for each. A quote in a string is escaped, so only a row starts so.
    first_key = next(iter(value[0]))
    row_start = f'{{"{first_key}": '
    rows = text[1:-1].replace("}, " + row_start, "},\n  " + row_start)
    return f"[\n  {rows}\n ]"
