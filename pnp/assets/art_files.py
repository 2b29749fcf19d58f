"""Art as it was read from a game's files. Decoding is slow, so it is kept for as long as those are unchanged."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

from pnp.art.art import Art, FontFile, Surroundings
from pnp.art.reading import read_art
from pnp.assets.picture_reader import PictureReader
from pnp.core.findings import Problem
from pnp.core.runtime import PLAIN, Runtime
from pnp.source.watched_folder import WatchedFolder


class _Kept(NamedTuple):
    art: Art
    warnings: list[Problem]
    errors: list[Problem]
    # The file, and those that it links to.
    files: Collection[str]
    has_text: bool


class ArtFiles:
    def __init__(self, folder: WatchedFolder, runtime: Runtime | None = None) -> None:
        """`runtime` is for a single check or build. A game that stays open holds its pictures, which may change."""
        self.folder, self.runtime = folder, runtime or PLAIN
        self._pictures = runtime and PictureReader(folder, runtime)
        self._kept: dict[str, _Kept] = {}

    def read(self, name: str, surroundings: Surroundings) -> Art:
        """Each reader hears the file's findings."""
        if name not in self._kept:
            self._kept[name] = self._read(name, surroundings)
        kept = self._kept[name]
        for problem in kept.warnings:
            surroundings.warn(problem)
        for problem in kept.errors:
            surroundings.report(problem)
        return kept.art

    def _read(self, name: str, surroundings: Surroundings) -> _Kept:
        warnings: list[Problem] = []
        errors: list[Problem] = []
        fonts_asked: list[bool] = []

        def fonts() -> Sequence[FontFile]:
            fonts_asked.append(True)
            return surroundings.fonts()

        read_picture = self._pictures.bitmap if self._pictures else None
        own = surroundings._replace(warn=warnings.append, report=errors.append, fonts=fonts, read_picture=read_picture)
        with self.folder.recording() as files:
            art = read_art(self.folder, name, own)
        return _Kept(art, warnings, errors, files, bool(fonts_asked))

    def reading_ahead(self, names: Iterable[str]) -> AbstractContextManager[None]:
        """Puts other cores to work on the files that the block will probably ask for."""
        unread = (name for name in names if name not in self._kept)
        return self._pictures.checking_ahead(unread) if self._pictures else nullcontext()

    def forget(self, changed: set[str]) -> None:
        """Drops the art that was made from those files. Art with live text goes too, since a font may be among them."""
        self._kept = {
            name: one for name, one in self._kept.items() if changed.isdisjoint(one.files) and not one.has_text
        }
