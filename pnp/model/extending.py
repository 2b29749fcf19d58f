"""`extends` in game.yaml: the games that an expansion builds on, and what it takes from their settings."""

import os
import posixpath
import re
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from pnp.core.file_names import from_disk, on_disk
from pnp.core.findings import Findings, Problem
from pnp.core.records import Record
from pnp.model.item_settings import ItemSettings, game_settings
from pnp.model.keys import as_list, as_mapping, as_text, section_of
from pnp.model.languages import Translator, read_languages
from pnp.model.migration import migrated
from pnp.source.folder import Folder
from pnp.source.values import Map, Seq
from pnp.source.yaml_file import parse_yaml

_SHARED_SECTIONS = ("colors", "fonts", "style")
_SECTIONS_BY_LANGUAGE = ("styles", "keywords", "symbols", "words", "tables")
_HOW_TO_NAME = "Name the base game's folder from this one, as in `extends: ../base`."


class BaseGame(Record):
    """A game that is extended."""

    # Goes before the names of its files, as in ../base/.
    prefix: str
    top: Map
    languages: tuple[str, ...]
    item_settings: ItemSettings


def read_bases(top: Map, folder: Folder, findings: Findings) -> list[BaseGame]:
    """Returns the game's base, then that one's base, and so on."""
    bases: list[BaseGame] = []
    visited = [folder.root]
    prefix = ""
    while top.get("extends", "") != "":
        try:
            prefix = _prefix_of_base(prefix, as_text(top["extends"], "`extends`"), folder, visited)
        except Problem as problem:
            raise problem.at(top.places["extends"]) from None
        file = f"{prefix}game.yaml"
        top = migrated(as_mapping(parse_yaml(folder.read_text(file), file, findings), file))
        bases.append(BaseGame(prefix, top, read_languages(top), game_settings(top, findings)))
    return bases


def _prefix_of_base(expansion_prefix: str, written: str, folder: Folder, visited: list[Path]) -> str:
    """Finds the folder that `extends` names, and adds it to those that were visited."""
    name = written.replace("\\", "/").removesuffix("game.yaml")
    if name.startswith("/") or PureWindowsPath(name).drive or "\0" in name:
        raise Problem("outside-folder", f"'{written}' is not named from the game's folder", _HOW_TO_NAME)
    path = Path(os.path.realpath(folder.root / on_disk(posixpath.join(expansion_prefix, name))))
    if path in visited:
        circle = " → ".join(from_disk(game.name) for game in [*visited[visited.index(path) :], path])
        raise Problem("bad-value", f"`extends` goes in a circle: {circle}", "Take `extends` out of one of them.")
    if not folder.may_read(path):
        hint = f"Add `--root {_root_to_type([*visited, path])}` to the command, to let the game read there."
        raise Problem("outside-folder", f"the base game '{written}' is outside the game's folder", hint)
    prefix = from_disk(Path(os.path.relpath(path, folder.root)).as_posix()) + "/"
    if not folder.has(f"{prefix}game.yaml"):
        raise Problem("missing-file", f"there is no game in '{written}'", _HOW_TO_NAME)
    visited.append(path)
    return prefix


def _root_to_type(games: Sequence[Path]) -> str:
    """Returns the folder that holds all the games, as it is typed from the current folder."""
    common = Path(os.path.commonpath(games))
    is_on_this_drive = common.drive == Path.cwd().drive
    root = from_disk(os.path.relpath(common) if is_on_this_drive else str(common))
    return root if re.fullmatch(r"[\w./\\:-]+", root) else f'"{root}"'


def with_shared_sections(top: Map, bases: Sequence[BaseGame], findings: Findings) -> Map:
    """Returns the top of game.yaml with the bases' colours, fonts, style and icon sets."""
    if not bases:
        return top
    tops = [top, *(base.top for base in bases)]
    result = top.copied()
    for key in _SHARED_SECTIONS:
        section = _merged([section_of(game, key, findings) for game in tops])
        result.put(key, _in_order_of_use(section) if key == "colors" else section, section.place)
    icon_sets = [icon_set for game in tops for icon_set in as_list(game.get("icons", []))]
    result.put("icons", Seq(top.place, icon_sets), top.places.get("icons", top.place))
    return result


def with_edition_sections(top: Map, bases: Sequence[BaseGame], translator: Translator) -> Map:
    """Returns the top of game.yaml with the bases' styles, keywords, symbols, words and tables in one language."""
    if not bases:
        return top
    tops = [top, *(base.top for base in bases)]
    result = top.copied()
    for key in _SECTIONS_BY_LANGUAGE:
        sections = []
        for game in tops:
            written = section_of(game, key, translator.findings)
            picked = translator.pick(written, key)
            sections.append(picked if isinstance(picked, Map) else written)
        section = _merged(sections)
        result.put(key, section, section.place)
    # A component of the expansion wins over a base's table of that name.
    own_tables = section_of(top, "tables", translator.findings)
    for name in section_of(top, "components", translator.findings).keys() - own_tables.keys():
        result["tables"].pop(name, None)
    return result


def _merged(sections: Sequence[Map]) -> Map:
    """Returns the keys of all the sections. Where several have a key, the first wins."""
    merged = Map(sections[0].place)
    for section in reversed(sections):
        for key, value in section.items():
            merged.put(key, value, section.places[key])
    return merged


def _in_order_of_use(colors: Map) -> Map:
    """Puts each colour after those that it names, since an expansion may redefine an early colour by a late one."""
    ordered = Map(colors.place)
    started = set()

    def add(name: str) -> None:
        started.add(name)
        value: Any = colors[name]
        for word in re.findall(r"[\w-]+", str(value.get("rgb", "") if isinstance(value, Map) else value)):
            if word in colors and word not in started:
                add(word)
        ordered.put(name, value, colors.places[name])

    for name in colors:
        if name not in started:
            add(name)
    return ordered
