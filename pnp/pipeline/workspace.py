"""An open game. Every command that reads, draws or judges a game does it through a Workspace."""

from collections.abc import Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Self

from pnp.assets.art_files import ArtFiles
from pnp.assets.assets import Assets
from pnp.core.findings import Findings, GameError, Problem, UsageError, suggest
from pnp.core.progress import Progress, no_progress
from pnp.core.runtime import Runtime
from pnp.core.shipped import find_game
from pnp.documents.markdown_layer import MARKDOWN
from pnp.graphics.geometry import Size
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Edition, Game, Item
from pnp.model.items import Parsed
from pnp.model.loading import read_game
from pnp.pipeline.drafts import Draft
from pnp.pipeline.job import DrawnEdition
from pnp.pipeline.options import Options
from pnp.pipeline.proving import ClaimResult, Report, judge, prove
from pnp.pipeline.target_table import TARGETS
from pnp.source.watched_folder import WatchedFolder

# Fonts and art stay as they are when only such files change.
_WORDS_AND_LAYOUTS = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods", ".md", ".po")


class Workspace:
    """Holds the game's folder and every cache: parsed files, fonts and art, and each edition's drawn pieces."""

    def __init__(self, game: str | PathLike[str], root: str | PathLike[str] | None = None) -> None:
        """`root` is a second folder that the game may read from. Nothing is read until it is needed."""
        if root is not None and not Path(root).is_dir():
            raise UsageError(f"--root: there is no folder '{root}'.")
        self.folder = WatchedFolder(find_game(game), None if root is None else Path(root))
        self._game: Game | None = None
        # What reading the game asked the folder for.
        self._data_files: set[str] = set()
        self._parsed = Parsed()
        self._art_files = ArtFiles(self.folder)
        self._assets: Assets | None = None
        self._piece_sets: dict[tuple[str, Size], PieceSet] = {}

    def _read_from(self, folder: WatchedFolder) -> None:
        """Puts another view of the game's folder in place, before anything has been read."""
        self.folder = folder
        self._art_files = ArtFiles(folder)

    @classmethod
    def of_loaded(cls, game: Game) -> Self:
        """Returns a workspace that uses the game's data as it was loaded, and reads only layouts, art and documents."""
        workspace = cls(game.folder, game.root)
        workspace._game = game
        workspace.folder.pullable = game.sources
        return workspace

    @property
    def game(self) -> Game:
        """The game's data. Raises GameError if nothing can be made of game.yaml."""
        if self._game is None:
            with self.folder.recording() as self._data_files:
                self._game = read_game(self.folder, self._parsed)
            if self._assets:
                self._assets.game = self._game
        return self._game

    def refresh(self) -> Game:
        """Reads again what has changed on disk."""
        self.take_changes()
        return self.game

    def take_changes(self) -> set[str]:
        """Forgets all that was made from files that have changed on disk, and returns their names."""
        changed = self.folder.take_changes()
        self._forget(changed)
        # Layouts are parsed only when drawn, but an edit must know how they stood.
        for name in self.folder.glob("layouts/**/*.y*ml"):
            with suppress(Problem):
                self.folder.read_once(name)
        return changed

    def _forget(self, changed: set[str]) -> None:
        if not changed:
            return
        self._piece_sets = {}
        if not changed.isdisjoint(self._data_files):
            self._game = None
        has_new_settings = any(name.rpartition("/")[2] == "game.yaml" for name in changed)
        if has_new_settings or not all(name.lower().endswith(_WORDS_AND_LAYOUTS) for name in changed):
            self._assets = None
            self._art_files.forget(changed)
        elif self._assets:
            self._assets.findings.clear()

    def picture(
        self, component: str, item: str, side: str = "face", language: str | None = None, dpi: float = 150
    ) -> bytes:
        """Draws one side of a piece as a PNG file, without bleed. A fault is marked on it, as in a draft."""
        from pnp.output.raster import piece_pictures, png_file

        options = Options(dpi=dpi)
        edition = self.game.edition(language)
        chosen = self._component(edition, component)
        design = item_named(chosen.designs, str(item), component)
        piece_set = self.piece_set(edition.language, options)
        if side not in piece_set.side_names(chosen, design):
            raise UsageError(f"{component} '{item}' has no side '{side}'. A side is face, or back if it has one.")
        (picture,) = piece_pictures([Draft(piece_set).side(chosen, design, side)], dpi)
        return png_file(picture, dpi)

    def _component(self, edition: Edition, key: str) -> Component:
        if key in edition.broken and key not in edition.components:
            raise GameError(self.game.findings_in([edition.language]))
        if key not in edition.components:
            raise UsageError(f"There is no component '{key}'. {suggest(key, edition.components)}")
        return edition.components[key]

    def piece_set(self, language: str, options: Options) -> PieceSet:
        """Returns what draws one edition's pieces. It reuses the fonts and art that were last read."""
        edition = self.game.edition(language)
        page = options.printer.printable.size
        if self._assets is None:
            self._assets = self._new_assets(options)
        if (language, page) not in self._piece_sets:
            self._piece_sets[language, page] = PieceSet(self._assets, edition, page, MARKDOWN)
        return self._piece_sets[language, page]

    def judge(self, language: str, options: Options) -> list[ClaimResult]:
        """Judges the claims in one language, with nothing drawn but what they need."""
        return judge([self.piece_set(language, options)], (), language)

    def prove(
        self,
        options: Options,
        progress: Progress = no_progress,
        drawn_languages: Sequence[str] = (),
        is_build: bool = False,
        runtime: Runtime | None = None,
    ) -> tuple[Report, list[DrawnEdition]]:
        """Judges the claims in the options' languages, and draws all of them, or only `drawn_languages`.

        A `runtime` is for a workspace that is closed after this one check or build.
        """
        if runtime:
            self._art_files = ArtFiles(self.folder, runtime)
        # A cached drawing reports its mistakes only once, so a full report has to start from empty caches.
        assets = self._new_assets(options)
        page = options.printer.printable.size
        languages = options.languages or self.game.languages
        asked = [PieceSet(assets, self.game.edition(language), page, MARKDOWN) for language in languages]
        return prove(asked, self._other_finished_editions(asked), options, progress, drawn_languages, is_build)

    def _new_assets(self, options: Options) -> Assets:
        is_for_print = any(TARGETS[name].is_for_print for name in options.targets)
        return Assets(self.game, self._art_files, Findings(self.game.findings_in(options.languages)), is_for_print)

    def _other_finished_editions(self, asked: list[PieceSet]) -> list[PieceSet]:
        """Claims must also hold in each language that wasn't asked for, if it has no errors and lacks no rows."""
        first = asked[0]
        if not first.edition.claims:
            return []
        asked_languages = {piece_set.edition.language for piece_set in asked}
        others = []
        for language, edition in self.game.editions.items():
            # Its findings are kept separate, since they are no concern of this build.
            findings = Findings(edition.findings)
            is_finished = not findings.has_errors and _row_counts(edition) == _row_counts(first.edition)
            if is_finished and language not in asked_languages:
                others.append(PieceSet(Assets(self.game, self._art_files, findings), edition, first.page, MARKDOWN))
        return others

    def close(self) -> None:
        """Frees the caches. The workspace can still be used, and fills them again."""
        self._parsed = Parsed()
        self._art_files = ArtFiles(self.folder)
        self._assets = None
        self._piece_sets = {}

    def __enter__(self) -> Self:
        # A broken game can still be opened, to be mended.
        with suppress(GameError):
            self.refresh()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def item_named(items: Sequence[Item], name: str, component: str) -> Item:
    """Returns the item with that id, or raises UsageError."""
    for item in items:
        if item.id == name:
            return item
    raise UsageError(f"'{component}' has no item '{name}'. {suggest(name, [item.id for item in items])}")


def _row_counts(edition: Edition) -> list[int]:
    table_rows = [len(rows) for rows in edition.tables.values()]
    component_rows = [len(component.items) for component in edition.components.values()]
    return table_rows + component_rows
