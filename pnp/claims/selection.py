"""The pieces that a claim speaks of, and their groups."""

import math
from collections.abc import Collection, Sequence
from itertools import compress, product
from typing import Any

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Place, Problem, suggest
from pnp.core.records import Record, replace
from pnp.model.expressions import Scope
from pnp.model.game import Component, Edition, Item
from pnp.model.keys import as_list, as_text
from pnp.model.templates import Expression
from pnp.model.where import Picker, members
from pnp.source.values import Map, text

# The values that the members of one group share, one for each field of `by` or `per`.
GroupKey = tuple[str, ...]
_MOST_TIMES_COUNTED = 3 * limits.PIECES


class CountedItem(Record):
    """An item, with the number of times that it is in the box."""

    # The name of its component or table.
    source: str
    # None for a row of a table.
    component: Component | None
    item: Item
    copies: int
    scope: Scope


def items_named(of: Any, edition: Edition, shared: Scope, place: Place) -> list[CountedItem]:
    """Returns the items of the components and tables that `of` names."""
    names = list(dict.fromkeys(as_text(name, "`of`") for name in as_list(of)))
    lists = edition.item_lists
    for name in names:
        if name in edition.broken:
            raise AlreadyReported
        if name not in lists:
            raise Problem("unknown-name", f"there is no component '{name}'", suggest(name, lists), place)
    # Across several components, a field that only some have is empty on the rest.
    first_items = [lists[name][0] for name in names if lists[name]]
    blank = {field: text("", place) for item in first_items for field in item.variables}
    counted = []
    for name in names:
        component = edition.components.get(name)
        copies = component.copies_of_each_item if component else 1
        for item in lists[name]:
            fields = shared["_reads"].watched(name, item.fields)
            scope = {**shared, "fields": fields, **blank, **item.variables}
            counted.append(CountedItem(name, component, item, item.count * copies, scope))
    return counted


def note_reads(items: Sequence[CountedItem], fields: Collection[str]) -> None:
    """Records that a claim reads these fields, so that the report may chart them."""
    for source in {counted.source for counted in items}:
        items[0].scope["_reads"].add(source, fields)


class FieldReader:
    """Reads a field or an expression of each item. A field's name may have spaces or hyphens in it."""

    def __init__(self, written: Any, what: str, items: Sequence[CountedItem], place: Place) -> None:
        self.name = as_text(written, what)
        self._expression = None
        if items and self.name not in items[0].scope:
            self._expression = Expression(self.name, place)
        note_reads(items, self._expression.names if self._expression else [self.name])

    def __call__(self, counted: CountedItem) -> Any:
        if self._expression is None:
            return counted.scope[self.name]
        try:
            return self._expression.value(counted.scope)
        except Problem as problem:
            if problem.code == "template":
                problem.message += f", for {located(counted)}"
            raise


def located(counted: CountedItem) -> str:
    """Returns the item's id and place, as a message names it."""
    return f"'{counted.item.id}' ({counted.item.place})"


def picked(items: list[CountedItem], where: Any, place: Place, picker: Picker) -> list[CountedItem]:
    """Returns the items that meet `where`: an expression, or a mapping from each field to its allowed values."""
    if not isinstance(where, Map):
        return list(filter(FieldReader(where, "`where`", items, place), items))
    for field, allowed in where.items():
        values = list(map(FieldReader(field, "`where`", items, place), items))
        rows = [(counted.source, counted.item) for counted in items]
        items = list(compress(items, picker.matches(rows, values, field, allowed)))
    return items


class Grouping:
    """The fields or expressions of a `by` or `per`."""

    def __init__(self, written: Any, what: str, items: Sequence[CountedItem], place: Place) -> None:
        self.readers = [FieldReader(field, what, items, place) for field in as_list(written)]

    def groups(self, items: Sequence[CountedItem]) -> dict[GroupKey, list[CountedItem]]:
        """Sorts the items into groups. An item whose field is a list is in a group for each member."""
        groups: dict[GroupKey, list[CountedItem]] = {}
        times_counted = 0
        for counted in items:
            values = [list(members(read(counted))) for read in self.readers]
            times_counted += math.prod(map(len, values))
            if times_counted > _MOST_TIMES_COUNTED:
                what = "the number of times that items are counted"
                raise limits.exceeded(what, _MOST_TIMES_COUNTED, "Group by fewer lists.")
            for key in product(*values):
                groups.setdefault(key, []).append(counted)
        return groups

    def describe(self, key: GroupKey) -> str:
        return ", ".join(f"{read.name} {value or '(empty)'}" for read, value in zip(self.readers, key, strict=True))


class Selection(Record):
    """What one test of a claim looks at: all the picked items, or one group of them."""

    # "case 7", or the components' names.
    subject: str
    items: list[CountedItem]
    by: Grouping | None
    # The claim as it is written.
    stated: Map
    # What a message calls one of the items.
    noun: str

    @property
    def pieces(self) -> int:
        return total(self.items)

    @property
    def components(self) -> dict[str, Component | None]:
        """Each source of the items by its name. A table is None."""
        return {counted.source: counted.component for counted in self.items}

    def split(self, grouping: Grouping) -> list["Selection"]:
        groups = grouping.groups(self.items)
        return [replace(self, subject=grouping.describe(key), items=items) for key, items in groups.items()]


def total(items: Sequence[CountedItem]) -> int:
    """Returns the number of pieces, with their copies."""
    return sum(counted.copies for counted in items)
