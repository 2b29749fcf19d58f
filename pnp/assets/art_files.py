"""Art as it was read from a game's files. Decoding is slow, so it is kept for as long as those are unchanged."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import AbstractContextManager, nullcontext

from pnp.art.art import Art, FontFile, Surroundings
from pnp.art.reading import read_art
from pnp.assets.picture_reader import PictureReader
from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.core.runtime import PLAIN, Runtime
from pnp.source.watched_folder import WatchedFolder


class _ArtReading(Record):
    """Art, with the findings that reading it gave."""

    art: Art
    warnings: list[Problem]
    errors: list[Problem]
    # The file, and those that it links to.
    files: Collection[str]
    has_text: bool


class ArtFiles:
    """Reads each of a game's art files once."""

    def __init__(self, folder: WatchedFolder, runtime: Runtime | None = None) -> None:
        """`runtime` is for a single check or build. A game that stays open holds its pictures, which may change."""
        self.folder = folder
        self.runtime = runtime or PLAIN
        self._pictures = PictureReader(folder, runtime) if runtime else None
        self._readings: dict[str, _ArtReading] = {}

    def read(self, name: str, surroundings: Surroundings) -> Art:
        """Returns the art. Its findings go to the surroundings each time, even if it was read before."""
        if name not in self._readings:
            self._readings[name] = self._read(name, surroundings)
        reading = self._readings[name]
        for problem in reading.warnings:
            surroundings.warn(problem)
        for problem in reading.errors:
            surroundings.report(problem)
        return reading.art

    def _read(self, name: str, surroundings: Surroundings) -> _ArtReading:
        warnings: list[Problem] = []
        errors: list[Problem] = []
        has_text = False

        def fonts() -> Sequence[FontFile]:
            nonlocal has_text
            has_text = True
            return surroundings.fonts()

        read_picture = self._pictures.bitmap if self._pictures else None
        noting = replace(
            surroundings, warn=warnings.append, report=errors.append, fonts=fonts, read_picture=read_picture
        )
        with self.folder.recording() as files:
            art = read_art(self.folder, name, noting)
        return _ArtReading(art, warnings, errors, files, has_text)

    def reading_ahead(self, names: Iterable[str]) -> AbstractContextManager[None]:
        """Puts other cores to work on the files that the block will probably ask for."""
        unread = (name for name in names if name not in self._readings)
        return self._pictures.checking_ahead(unread) if self._pictures else nullcontext()

    def forget(self, changed: set[str]) -> None:
        """Drops the art that was made from those files. Art with live text goes too, since a font may be among them."""
        for name, reading in list(self._readings.items()):
            if reading.has_text or not changed.isdisjoint(reading.files):
                del self._readings[name]
