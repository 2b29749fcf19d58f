"""An item as it is written, and where."""

from typing import Any

from pnp.core.findings import Place
from pnp.core.records import Record, replace
from pnp.source.tables import TableOptions


class Origin(Record):
    """Where an entry is written, exactly enough to edit it.

    A Place can't tell two entries on one line apart. A table's rows share one Origin, and differ by their lines.
    """

    file: str = "game.yaml"
    # The keys and indexes that lead to it from the top of its file, or in game.yaml from `items`.
    path: tuple[str | int, ...] = ()
    # How its file was read.
    options: TableOptions = TableOptions()
    # Whether it is a cell of a `picture`.
    is_pictured: bool = False
    # Each `each` that applies to it, the nearest last, with the fields that it varies.
    each: tuple[tuple["Origin", tuple[str, ...]], ...] = ()
    # Whether it is one language's part of a translation, as a file for each language is.
    is_for_one_language: bool = False

    def below(self, *steps: str | int) -> "Origin":
        return Origin(self.file, (*self.path, *steps), self.options, False, self.each, self.is_for_one_language)

    def picked(self, whole: Any, part: Any) -> "Origin":
        """Returns the origin of `part`, which is either one language's part of `whole` or `whole` itself."""
        if part is whole:
            return self
        language = next(code for code in whole if whole[code] is part)
        return replace(self.below(language), is_for_one_language=True)


class Entry(Record):
    """An item as it is written, with the fields that it inherits, before `each` multiplies it."""

    fields: dict[str, Any]
    each: dict[str, Any]
    place: Place
    # Where the columns are named, if it is a table's row.
    header: Place | None = None
    origin: Origin = Origin()
