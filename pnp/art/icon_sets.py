"""Icons by name, from a folder of pictures or an Iconify JSON set."""

import json
import posixpath
from collections.abc import Collection
from typing import Any, Protocol

from pnp.art.art import Art, Files, Surroundings
from pnp.art.reading import read_art
from pnp.core.findings import Place, Problem
from pnp.core.picture_formats import PIXEL_SUFFIXES, SVG_SUFFIXES

# Of two files with one name, the earlier kind is the icon.
_KINDS = (*SVG_SUFFIXES, *PIXEL_SUFFIXES)
_DEEPEST_ALIAS = 10


class IconSet(Protocol):
    prefix: str
    credit: str

    def names(self) -> Collection[str]: ...
    def art(self, name: str, surroundings: Surroundings) -> Art: ...


def open_icon_set(folder: Files, path: str, credit: str) -> IconSet:
    path = path.rstrip("/")
    if path.lower().endswith(".json") or folder.has(f"{path}/icons.json"):
        return _Iconify(folder, path if path.lower().endswith(".json") else f"{path}/icons.json", credit)
    if not (found := IconFolder(folder, path, credit or posixpath.basename(path))).names():
        raise Problem(
            "missing-file",
            f"there are no icons in '{path}'",
            "Name a folder of SVG files or pictures, or an Iconify JSON file.",
        )
    return found


class IconFolder:
    def __init__(self, folder: Files, path: str, credit: str = "") -> None:
        self._folder, self.prefix, self.credit = folder, posixpath.basename(path), credit
        self._files: dict[str, str] = {}
        found = folder.glob(f"{path}/**/*")
        for kind in _KINDS:
            for file in (file for file in found if file.lower().endswith(kind)):
                self._files.setdefault(posixpath.basename(file)[: -len(kind)], file)

    def names(self) -> Collection[str]:
        return self._files

    def art(self, name: str, surroundings: Surroundings) -> Art:
        return read_art(self._folder, self._files[name], surroundings)


class _Iconify:
    def __init__(self, folder: Files, file: str, credit: str) -> None:
        self._folder, self._file, self._set = folder, file, _json(folder, file)
        self._icons = {**_part(self._set, "aliases"), **_part(self._set, "icons")}
        if not _part(self._set, "icons"):
            raise Problem("bad-value", f"'{file}' is not an Iconify set", "It needs an `icons` object.")
        # The npm packages keep the credit in a file beside the icons.
        beside = posixpath.join(posixpath.dirname(file), "info.json")
        info = _part(self._set, "info") or (_json(folder, beside) if folder.has(beside) else {})
        self.prefix = str(self._set.get("prefix", ""))
        author, licence = _part(info, "author"), _part(info, "license")
        parts = [info.get("name") or self.prefix or file, author.get("name"), author.get("url"), licence.get("title")]
        self.credit = credit or ", ".join(str(part) for part in parts if part)

    def names(self) -> Collection[str]:
        return self._icons

    def art(self, name: str, surroundings: Surroundings) -> Art:
        from pnp.art.svg.reading import read_svg

        try:
            return read_svg(self._svg(name).encode(), self._folder, self._file, surroundings)
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            raise Problem(
                "bad-picture", f"the icon '{name}' in '{self._file}' is damaged", "Fetch the set again."
            ) from error

    def _svg(self, name: str) -> str:
        """An alias adds its own turns and flips to its parent's."""
        line = [self._icons[name]]
        while "body" not in line[-1] and len(line) < _DEEPEST_ALIAS:
            line.append(self._icons[line[-1]["parent"]])
        left, top, width, height = (
            float(next((one[key] for one in (*line, self._set) if key in one), default))
            for key, default in (("left", 0), ("top", 0), ("width", 16), ("height", 16))
        )
        across, down = (-1 if sum(bool(one.get(key)) for one in line) % 2 else 1 for key in ("hFlip", "vFlip"))
        quarters = sum(int(one.get("rotate", 0)) for one in line) % 4
        size = (height, width) if quarters % 2 else (width, height)
        place = f"translate({size[0] / 2} {size[1] / 2}) rotate({quarters * 90}) scale({across} {down})"
        place += f" translate({-left - width / 2} {-top - height / 2})"
        spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        return f'<svg {spaces} viewBox="0 0 {size[0]} {size[1]}"><g transform="{place}">{line[-1]["body"]}</g></svg>'


def _part(data: dict[str, Any], key: str) -> dict[str, Any]:
    return part if isinstance(part := data.get(key), dict) else {}


def _json(folder: Files, file: str) -> dict[str, Any]:
    try:
        data = json.loads(folder.read_text(file))
    except (json.JSONDecodeError, RecursionError) as error:
        raise Problem(
            "bad-value", "this is not valid JSON", "Fetch the set again.", Place(file, getattr(error, "lineno", 1))
        ) from error
    return data if isinstance(data, dict) else {}
