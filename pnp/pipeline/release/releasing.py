"""Builds a game for players, and packs each language into a zip."""

import io
import re
import zipfile
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from pnp.core.disk_cache import DiskCache
from pnp.core.file_names import on_disk
from pnp.core.findings import Finding, Findings, GameError
from pnp.core.progress import Progress
from pnp.core.replacing import replace_file
from pnp.core.runtime import Runtime, usable_cores
from pnp.model.game import Edition, Game
from pnp.pipeline.publishing import staging_folder
from pnp.pipeline.release.contents import ReleaseContents
from pnp.pipeline.stage import safe_name
from pnp.pipeline.workspace import Workspace

# A zip must date its files. The earliest date that it can hold keeps its bytes the same from day to day.
_NO_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX = 3
_READABLE_FILE = 0o100644 << 16


@dataclass(frozen=True)
class Release:
    """The zips of one game, by language."""

    game: str
    files: Mapping[str, Path]
    warnings: tuple[Finding, ...]


def release_game(workspace: Workspace, out: Path, languages: tuple[str, ...], progress: Progress) -> Release:
    """Writes a zip for each language. Raises GameError, and writes none, if the game has errors."""
    game = workspace.game
    editions = [game.edition(language) for language in languages or game.languages]
    game_folder = out / on_disk(game.name)
    findings = Findings()
    zips = {}
    with staging_folder(game_folder) as staging, closing(DiskCache.of_user()) as cache:
        runtime = Runtime(cache, usable_cores())
        for edition in editions:
            contents = ReleaseContents(workspace, edition.language, staging / edition.language, runtime, progress)
            files = contents.files(findings)
            zips[edition.language] = _zipped(files)
        paths = {edition.language: game_folder / "release" / on_disk(_zip_name(game, edition)) for edition in editions}
        if findings.has_errors:
            raise GameError(findings)
        for language, path in paths.items():
            replace_file(path, zips[language])
    return Release(game.name, paths, tuple(findings))


def _zip_name(game: Game, edition: Edition) -> str:
    version = re.sub(r"[^\w.]+", "-", str(edition.facts["version"])).strip("-.")
    parts = [safe_name(game.name), version[:40], edition.language]
    return "-".join(filter(None, parts)) + ".zip"


def _zipped(files: Mapping[str, bytes]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(name, _NO_DATE)
            entry.create_system = _UNIX
            entry.external_attr = _READABLE_FILE
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
