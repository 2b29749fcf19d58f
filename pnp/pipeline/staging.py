"""A target's folder, written beside its place and then swapped in whole."""

import json
import re
import shutil
import tempfile
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp.findings import UsageError
from pnp.geometry import Box
from pnp.impose.sheets import Side

MANIFEST = "manifest.json"
_WINDOWS_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)
_LONGEST_NAME = 60


def safe_name(text: str) -> str:
    """Valid on Windows and macOS, and never a path."""
    name = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFC", text))[:_LONGEST_NAME].strip("-") or "item"
    return name + "_" if _WINDOWS_DEVICES.fullmatch(name) else name


class Stage:
    def __init__(self, folder: Path, game: str, language: str, target: str) -> None:
        self.folder = folder
        self.manifest: dict[str, Any] = {
            "format": 1,
            "game": game,
            "lang": language,
            "target": target,
            "files": [],
            "pieces": [],
        }
        folder.parent.mkdir(parents=True, exist_ok=True)
        self._work = Path(tempfile.mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
        self._new = self._work / "new"
        self._new.mkdir()
        self._taken: set[str] = set()

    def write(self, stem: str, suffix: str, data: bytes, role: str, pages: int = 1) -> str:
        """Returns the path, which is numbered if another differs from it only in case."""
        path, number = stem + suffix, 1
        while path.casefold() in self._taken:
            number += 1
            path = f"{stem}-{number}{suffix}"
        self._taken.add(path.casefold())
        (self._new / path).parent.mkdir(parents=True, exist_ok=True)
        (self._new / path).write_bytes(data)
        self.manifest["files"].append({"path": path, "role": role, "pages": pages})
        return path

    def path(self, file: str) -> Path:
        return self._new / file

    def list_piece(
        self, side: Side, file: str, page: int, box: Box, rotation: int = 0, part: Box | None = None
    ) -> None:
        row = {
            "component": side.component,
            "item": side.item,
            "copy": side.copy,
            "side": side.side,
            "look": side.drawing.look,
        }
        row |= {"file": file, "page": page, "box": _numbers(box), "rotation": rotation}
        self.manifest["pieces"].append(row | ({"part": _numbers(part)} if part else {}))

    def prepare(self) -> None:
        """Writes the manifest and brings the user's own files along. Nothing is replaced yet."""
        (self._new / MANIFEST).write_bytes(_one_row_a_line(self.manifest).encode())
        ours = self._listed_before()
        for path in sorted(self.folder.rglob("*")):
            name = path.relative_to(self.folder).as_posix()
            is_folder = path.is_dir() and not path.is_symlink()
            if name in ours or (is_folder and any(path.iterdir())):
                continue
            if name.casefold() in self._taken or name == MANIFEST:
                if path.is_file() and path.read_bytes() == (self._new / name).read_bytes():
                    continue
                raise UsageError(
                    f"{path} is in the way, and no manifest lists it as pnp's own. Move it, or choose another --out."
                )
            (kept := self._new / name).parent.mkdir(parents=True, exist_ok=True)
            if is_folder:
                kept.mkdir(exist_ok=True)
            else:
                shutil.copy2(path, kept, follow_symlinks=False)

    def _listed_before(self) -> set[str]:
        with suppress(OSError, ValueError, KeyError, TypeError):
            return {MANIFEST, *(file["path"] for file in json.loads((self.folder / MANIFEST).read_bytes())["files"])}
        return set()

    def publish(self) -> None:
        if self.folder.exists():
            self.folder.rename(self._work / "old")
        try:
            self._new.rename(self.folder)
        except OSError:
            with suppress(OSError):
                (self._work / "old").rename(self.folder)
            raise

    def discard(self) -> None:
        shutil.rmtree(self._work, ignore_errors=True)
        # Folders that were made only for a build that then failed.
        with suppress(OSError):
            self.folder.parent.rmdir()
            self.folder.parent.parent.rmdir()


def _numbers(box: Box) -> list[float]:
    return [int(value) if value == int(value) else value for value in (round(side, 3) for side in box)]


def _one_row_a_line(manifest: dict[str, Any]) -> str:
    encode = json.JSONEncoder(ensure_ascii=False).encode
    entries = [
        f'"{key}": '
        + ("[\n  " + ",\n  ".join(map(encode, value)) + "\n ]" if isinstance(value, list) and value else encode(value))
        for key, value in manifest.items()
    ]
    return "{" + ",\n ".join(entries) + "}\n"
