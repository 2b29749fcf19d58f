"""Finds which icon a name means, and which sets a game owes credit to."""

from functools import cached_property

from pnp.art.art import Art, Surroundings
from pnp.art.icon_sets import IconFolder, IconSet, open_icon_set
from pnp.art.reading import read_art
from pnp.core.findings import AlreadyReported, Findings, Problem, suggest
from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.model.game import Game
from pnp.source.folder import Folder
from pnp.source.stock import STOCK


class Icons:
    """The game's icons/ folder comes first, then its sets in order, then its bases', then the stock icons."""

    def __init__(self, game: Game, folder: Folder, findings: Findings, surroundings: Surroundings) -> None:
        self.game = game
        self._folder = folder
        self._surroundings = surroundings
        self._stated: list[IconSet] = []
        # The same sets, by the prefix of the game that states them.
        self._stated_by: dict[str, list[IconSet]] = {prefix: [] for prefix in ("", *folder.bases)}
        for path, credit in game.icon_sets:
            with findings.catching(path.place):
                icon_set = open_icon_set(folder, folder.named_at(str(path), path.place), credit)
                self._stated.append(icon_set)
                self._stated_by[folder.base_of(path.place.file)].append(icon_set)
        self._used: set[IconSet] = set()

    @cached_property
    def _sets(self) -> list[IconSet]:
        sets: list[IconSet] = []
        for prefix, stated in self._stated_by.items():
            # A game may state its own folder as a set, to give it a credit.
            if not any(icon_set.prefix == "icons" for icon_set in stated):
                sets.append(IconFolder(self._folder, f"{prefix}icons"))
            sets += stated
        return [*sets, IconFolder(STOCK, "icons")]

    def art(self, name: str) -> Art:
        """Returns an icon, or a picture by its file's name. `set:name` or `set/name` chooses among the sets."""
        file, _, _ = name.rpartition("#")
        if name.lower().endswith(PICTURE_SUFFIXES) or file.lower().endswith(PICTURE_SUFFIXES):
            return read_art(self._folder, name, self._surroundings)
        prefix, _, bare = name.replace(":", "/").rpartition("/")
        for icon_set in self._sets:
            if prefix in ("", icon_set.prefix) and bare in icon_set.names():
                self._used.add(icon_set)
                return icon_set.art(bare, self._surroundings)
        # It may be in a set that could not be opened.
        if len(self._stated) < len(self.game.icon_sets):
            raise AlreadyReported
        hint = suggest(bare, self.names(), f"Add icons/{bare}.svg.")
        raise Problem("unknown-icon", f"there is no icon '{name}'", hint)

    def names(self) -> list[str]:
        return list(dict.fromkeys(name for icon_set in self._sets for name in icon_set.names()))

    def credits(self) -> list[str]:
        return [icon_set.credit for icon_set in self._stated if icon_set in self._used]
