"""The pieces that a claim speaks of, and their groups."""

import math
from collections.abc import Collection, Sequence
from itertools import compress, product
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Place, Problem, suggest
from pnp.model.expressions import Scope
from pnp.model.game import Component, Edition, Item
from pnp.model.keys import as_list, as_text
from pnp.model.templates import Expression
from pnp.model.where import Picker, members
from pnp.source.values import Map, text

Key = tuple[str, ...]


class Entry(NamedTuple):
    """An item, with the number of times that it is in the box. A table's row has no component."""

    source: str
    component: Component | None
    item: Item
    copies: int
    scope: Scope


def entries_of(of: Any, edition: Edition, shared: Scope, place: Place) -> list[Entry]:
    names = list(dict.fromkeys(as_text(name, "`of`") for name in as_list(of)))
    lists = {**edition.tables, **{key: component.items for key, component in edition.components.items()}}
    for name in names:
        if name in edition.broken:
            raise AlreadyReported
        if name not in lists:
            raise Problem("unknown-name", f"there is no component '{name}'", suggest(name, lists), place)
    # Across several components, a field that only some have is empty on the rest.
    blank = {field: text("", place) for name in names for item in lists[name][:1] for field in item.variables}
    entries = []
    for name in names:
        component = edition.components.get(name)
        # Claims count the cells of one board, however many are printed.
        times = component.copies if component and not component.grid else 1
        for item in lists[name]:
            scope = {**shared, "fields": shared["_reads"].watched(name, item.fields), **blank, **item.variables}
            entries.append(Entry(name, component, item, item.count * times, scope))
    return entries


def note_reads(entries: Sequence[Entry], fields: Collection[str]) -> None:
    """Records that a claim reads these fields, so that the report may chart them."""
    for source in {entry.source for entry in entries}:
        entries[0].scope["_reads"].add(source, fields)


class Reader:
    """Reads a field or an expression of each entry. A field's name may have spaces or hyphens in it."""

    def __init__(self, written: Any, what: str, entries: Sequence[Entry], place: Place) -> None:
        self.name = as_text(written, what)
        is_field = bool(entries) and self.name in entries[0].scope
        self._expression = None if is_field or not entries else Expression(self.name, place)
        note_reads(entries, self._expression.names if self._expression else [self.name])

    def __call__(self, entry: Entry) -> Any:
        try:
            return self._expression.value(entry.scope) if self._expression else entry.scope[self.name]
        except Problem as problem:
            if problem.code == "template":
                problem.message += f", for '{entry.item.id}' ({entry.item.place})"
            raise


def picked(entries: list[Entry], where: Any, place: Place, picker: Picker) -> list[Entry]:
    """`where` is an expression, or a mapping from each field to its allowed values."""
    if not isinstance(where, Map):
        return list(filter(Reader(where, "`where`", entries, place), entries))
    for field, allowed in where.items():
        values = list(map(Reader(field, "`where`", entries, place), entries))
        rows = [(entry.source, entry.item) for entry in entries]
        entries = list(compress(entries, picker.matches(rows, values, field, allowed)))
    return entries


class Grouping:
    """The fields or expressions of a `by` or `per`."""

    def __init__(self, written: Any, what: str, entries: Sequence[Entry], place: Place) -> None:
        self.readers = [Reader(one, what, entries, place) for one in as_list(written)]

    def groups(self, entries: Sequence[Entry]) -> dict[Key, list[Entry]]:
        found: dict[Key, list[Entry]] = {}
        keys = 0
        for entry in entries:
            choices = [list(members(read(entry))) for read in self.readers]
            keys = keys + math.prod(map(len, choices))
            if keys > 3 * limits.PIECES:
                raise limits.exceeded(
                    "the number of times that items are counted", 3 * limits.PIECES, "Group by fewer lists."
                )
            for key in product(*choices):
                found.setdefault(key, []).append(entry)
        return found

    def describe(self, key: Key) -> str:
        return ", ".join(f"{read.name} {value or '(empty)'}" for read, value in zip(self.readers, key, strict=True))


class Part(NamedTuple):
    """What one test of a claim looks at: all the picked entries, or one group of `per`."""

    # "case 7", or the components' names.
    subject: str
    entries: list[Entry]
    by: Grouping | None
    stated: Map
    noun: str
