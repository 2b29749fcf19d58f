"""Each of a game's `sources`, downloaded into its folder."""

import itertools
import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from pnp.core.file_names import on_disk
from pnp.core.findings import Finding, Findings, GameError, Place, Problem
from pnp.core.records import field_names
from pnp.core.replacing import replace_file
from pnp.editing.saving import GAME_SUFFIXES, is_odd_name
from pnp.importing.web.addresses import download_address
from pnp.importing.web.arrivals import vet_arrival
from pnp.importing.web.download import OnRequest, download
from pnp.importing.web.pull_record import is_as_pulled, note_as_pulled
from pnp.importing.web.row_changes import RowChanges, row_changes
from pnp.model.keys import as_list, as_mapping
from pnp.model.sources import read_sources
from pnp.source.folder import Folder
from pnp.source.tables import TABLE_SUFFIXES, TableOptions
from pnp.source.values import Map
from pnp.source.yaml_file import parse_yaml


@dataclass(frozen=True)
class PulledFile:
    file: str
    status: Literal["new", "changed", "unchanged"]
    # Of a changed table, if both versions can be read.
    rows: RowChanges | None = None
    # The copy of the designer's own version, if `force` replaced one.
    backup: str = ""


@dataclass(frozen=True)
class Pull:
    """The files that came, and a finding for each that didn't."""

    files: tuple[PulledFile, ...]
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return not any(finding.severity == "error" for finding in self.findings)


def pull_sources(folder: Folder, on_request: OnRequest, force: bool = False) -> Pull:
    """Downloads each source, and goes on if one fails.

    It reads game.yaml alone, since the rest may not be there yet.
    """
    findings = Findings()
    pulled = []
    settings = _game_file(folder, findings)
    for name, address in read_sources(settings, findings).items():
        try:
            pulled.append(_pull_file(folder.root, name, address, settings, on_request, force))
        except Problem as problem:
            message = f"{name} was not pulled: {problem.message}"
            findings.add(Problem(problem.code, message, problem.hint, address.place))
    return Pull(tuple(pulled), tuple(findings))


def _game_file(folder: Folder, findings: Findings) -> Map:
    with findings.catching(Place("game.yaml", 1)):
        return as_mapping(parse_yaml(folder.read_text("game.yaml"), "game.yaml", findings), "game.yaml")
    raise GameError(findings)


def _pull_file(game: Path, name: str, address: str, settings: Map, on_request: OnRequest, force: bool) -> PulledFile:
    """Downloads one source, and says what came of it. Raises a Problem if it is not written."""
    backup = ""
    try:
        path = _destination(game, name)
        ending = path.suffix.lower()
        arrived = download(download_address(address, ending), on_request)
        vet_arrival(arrived, ending)
        old = path.read_bytes() if path.exists() else None
        if old == arrived.data:
            note_as_pulled(game, name, old)
            return PulledFile(name, "unchanged")
        if old is not None and not is_as_pulled(game, name, old):
            if not force:
                hint = "Carry your changes over to the source. `pnp pull --force` replaces the file, and keeps a copy."
                raise Problem("local-edits", "it holds changes that pnp didn't pull, and they would be lost", hint)
            backup = _backed_up(path, old).relative_to(game).as_posix()
        replace_file(path, arrived.data)
        # If this fails, the next pull finds the file unchanged, or else asks for --force.
        with suppress(OSError):
            note_as_pulled(game, name, arrived.data)
    except OSError as error:
        hint = "Close any program that holds the file, and check the disk's room and permissions."
        raise Problem("unwritable-file", f"it can't be written: {error.strerror}", hint) from error
    if old is None:
        return PulledFile(name, "new")
    uses = list(dict.fromkeys(_options_in_use(settings, name))) or [TableOptions()]
    languages = tuple(map(str, as_list(settings.get("languages", "en"))))
    rows = row_changes(old, arrived.data, ending, uses, languages) if ending in TABLE_SUFFIXES else None
    return PulledFile(name, "changed", rows, backup)


def _backed_up(path: Path, data: bytes) -> Path:
    """Writes a copy beside the file, with an ending that a pattern such as *.csv won't match."""
    copies = (path.with_name(f"{path.name}.{number}.bak") for number in itertools.count(1))
    copy = next(copy for copy in copies if not os.path.lexists(copy))
    replace_file(copy, data)
    return copy


def _destination(game: Path, name: str) -> Path:
    """Returns the path that a source is written to. Raises a Problem if pnp must not write there."""
    relative = PurePosixPath(name.replace("\\", "/"))
    if relative.is_absolute() or not name.isprintable() or any(map(is_odd_name, relative.parts)):
        hint = "Write a name such as cards.csv or data/cards.csv. --root gives no right to write."
        raise Problem("outside-folder", "it is not a plain name inside the game's folder", hint)
    is_game_file = unicodedata.normalize("NFKC", relative.name).casefold() == "game.yaml"
    if is_game_file or relative.suffix.lower() not in GAME_SUFFIXES:
        hint = f"Other than game.yaml, it writes files that end in {', '.join(GAME_SUFFIXES)}."
        raise Problem("bad-value", "pnp pull never writes such a file", hint)
    path = game / on_disk(str(relative))
    # The game's own path has no links left in it, so any difference comes from one inside the game.
    if Path(os.path.realpath(path)) != path or path.is_symlink():
        raise Problem("outside-folder", "it would be written through a link", "Make it a real file in a real folder.")
    return path


def _options_in_use(value: Any, name: str) -> Iterator[TableOptions]:
    """Yields the sheet and other options of each place in game.yaml that names the table."""
    if isinstance(value, dict):
        if name in (value.get("file"), value.get("items")):
            keys = [key for key in field_names(TableOptions) if isinstance(value.get(key), str | int)]
            yield TableOptions(**{key: str(value[key]) for key in keys})
        value = list(value.values())
    if isinstance(value, list):
        for member in value:
            yield from _options_in_use(member, name)
