"""Finds icons by name, in a folder of pictures or an Iconify JSON set."""

import json
import posixpath
from collections.abc import Collection
from typing import Any, Protocol

from pnp.art.art import Art, Files, Surroundings
from pnp.art.reading import read_art
from pnp.core.findings import Place, Problem
from pnp.core.picture_formats import PIXEL_SUFFIXES, SVG_SUFFIXES
from pnp.graphics.geometry import Box

# Of two files with one name, the earlier kind is the icon.
_SUFFIXES = (*SVG_SUFFIXES, *PIXEL_SUFFIXES)
_DEEPEST_ALIAS = 10
_NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_FETCH_AGAIN = "Fetch the set again."


class IconSet(Protocol):
    """Some icons, with the prefix that chooses them and the credit that their author is owed."""

    prefix: str
    credit: str

    def names(self) -> Collection[str]: ...
    def art(self, name: str, surroundings: Surroundings) -> Art: ...


def open_icon_set(folder: Files, path: str, credit: str) -> IconSet:
    """Opens an Iconify file, a folder that holds one, or a folder of pictures."""
    path = path.rstrip("/")
    if path.lower().endswith(".json"):
        return _Iconify(folder, path, credit)
    if folder.has(f"{path}/icons.json"):
        return _Iconify(folder, f"{path}/icons.json", credit)
    icons = IconFolder(folder, path, credit or posixpath.basename(path))
    if not icons.names():
        hint = "Name a folder of SVG files or pictures, or an Iconify JSON file."
        raise Problem("missing-file", f"there are no icons in '{path}'", hint)
    return icons


class IconFolder:
    """The pictures in a folder and those below it, each named by its file."""

    def __init__(self, folder: Files, path: str, credit: str = "") -> None:
        self.prefix = posixpath.basename(path)
        self.credit = credit
        self._folder = folder
        self._files: dict[str, str] = {}
        files = folder.glob(f"{path}/**/*")
        for suffix in _SUFFIXES:
            for file in files:
                if file.lower().endswith(suffix):
                    self._files.setdefault(posixpath.basename(file)[: -len(suffix)], file)

    def names(self) -> Collection[str]:
        return self._files

    def art(self, name: str, surroundings: Surroundings) -> Art:
        return read_art(self._folder, self._files[name], surroundings)


class _Iconify:
    """The icons in one of Iconify's JSON files."""

    def __init__(self, folder: Files, file: str, credit: str) -> None:
        self._folder = folder
        self._file = file
        self._set = _json(folder, file)
        if not _object(self._set, "icons"):
            raise Problem("bad-value", f"'{file}' is not an Iconify set", "It needs an `icons` object.")
        self._icons = _object(self._set, "aliases") | _object(self._set, "icons")
        self.prefix = str(self._set.get("prefix", ""))
        self.credit = credit or self._stated_credit()

    def _stated_credit(self) -> str:
        info = _object(self._set, "info")
        # The npm packages keep the credit in a file beside the icons.
        beside = posixpath.join(posixpath.dirname(self._file), "info.json")
        if not info and self._folder.has(beside):
            info = _json(self._folder, beside)
        title = info.get("name") or self.prefix or self._file
        author = _object(info, "author")
        parts = [title, author.get("name"), author.get("url"), _object(info, "license").get("title")]
        return ", ".join(str(part) for part in parts if part)

    def names(self) -> Collection[str]:
        return self._icons

    def art(self, name: str, surroundings: Surroundings) -> Art:
        from pnp.art.svg.reading import read_svg

        try:
            return read_svg(self._svg(name).encode(), self._folder, self._file, surroundings)
        except (KeyError, TypeError, ValueError, AttributeError) as error:
            message = f"the icon '{name}' in '{self._file}' is damaged"
            raise Problem("bad-picture", message, _FETCH_AGAIN) from error

    def _svg(self, name: str) -> str:
        """Returns the icon as an SVG file. An alias adds its own turns and flips to its parent's."""
        lineage = [self._icons[name]]
        while "body" not in lineage[-1] and len(lineage) < _DEEPEST_ALIAS:
            lineage.append(self._icons[lineage[-1]["parent"]])

        def measure(key: str, default: float) -> float:
            return float(next((entry[key] for entry in (*lineage, self._set) if key in entry), default))

        def direction(key: str) -> int:
            flips = sum(bool(entry.get(key)) for entry in lineage)
            return -1 if flips % 2 else 1

        box = Box(measure("left", 0), measure("top", 0), measure("width", 16), measure("height", 16))
        quarter_turns = sum(int(entry.get("rotate", 0)) for entry in lineage) % 4
        size = box.size.turned if quarter_turns % 2 else box.size
        transform = (
            f"translate({size.width / 2} {size.height / 2}) rotate({quarter_turns * 90}) "
            f"scale({direction('hFlip')} {direction('vFlip')}) translate({-box.center.x} {-box.center.y})"
        )
        content = f'<g transform="{transform}">{lineage[-1]["body"]}</g>'
        return f'<svg {_NAMESPACES} viewBox="0 0 {size.width} {size.height}">{content}</svg>'


def _object(data: dict[str, Any], key: str) -> dict[str, Any]:
    """Returns the JSON object under that key, or an empty one if there is anything else."""
    value = data.get(key)
    return value if isinstance(value, dict) else {}


def _json(folder: Files, file: str) -> dict[str, Any]:
    try:
        data = json.loads(folder.read_text(file))
    except (json.JSONDecodeError, RecursionError) as error:
        place = Place(file, getattr(error, "lineno", 1))
        raise Problem("bad-value", "this is not valid JSON", _FETCH_AGAIN, place) from error
    return data if isinstance(data, dict) else {}
