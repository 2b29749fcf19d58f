"""Entries to items: each with its id, its count and its fields in one language."""

import math
from collections.abc import Iterable, Iterator
from itertools import product
from typing import Any

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Findings, Place, Problem, SettingsPath, suggest
from pnp.core.patterns import pattern
from pnp.core.records import replace
from pnp.graphics.digests import digest_of
from pnp.model.entries import Entry, Origin
from pnp.model.first_language import first_translator, with_first_versions
from pnp.model.game import Item
from pnp.model.item_counts import count_fields
from pnp.model.item_ids import IdMaker, joined
from pnp.model.item_settings import ItemSettings
from pnp.model.item_sources import Entries, ItemFiles, Parsed
from pnp.model.keys import as_choice, as_text, as_whole, with_keys, wrong
from pnp.model.languages import Translator
from pnp.model.yes_and_no import LONGEST_ANSWER, answer_words, with_answers
from pnp.source.tables.reading import PlainRow
from pnp.source.values import Map, Seq, Whole, scalar, text

__all__ = ["RESERVED_FIELDS", "ItemFiles", "Parsed", "RowsLost", "in_order", "read_items"]

RESERVED_FIELDS = ("game", "claims")
_WITH_PARTS = (dict, list)
_SPAN = pattern(r"(-?\d{1,9})\s*\.\.\s*(-?\d{1,9})")


def read_items(
    source: Any,
    files: ItemFiles,
    translator: Translator,
    path: SettingsPath,
    beside: Map | None,
    keeps_unprinted: bool = False,
) -> tuple[Item, ...]:
    """Returns the items that `source` stands for. `path` leads to `beside`, the mapping that has their settings.

    Those with a count of 0 are left out, unless it `keeps_unprinted`. It raises RowsLost if single items have mistakes,
    and AlreadyReported if a whole file or group has.
    """
    if files.findings.is_past_limit:
        raise AlreadyReported
    settings = replace(files.settings_at(source.place), path=path)
    entries = Entries(files, translator, settings, beside)
    entries.add_source(source, {}, {}, 0, Origin(source.place.file))
    maker = _ItemMaker(files, translator, entries.settings, entries.found)
    failed = [entry for entry in entries.found if not maker.add(entry)]
    failed += entries.unreadable
    if entries.is_incomplete:
        raise AlreadyReported
    names = _field_names(maker.items, failed)
    kept = [item for item in maker.items if item.count or keeps_unprinted]
    items = [item if len(item.fields) == len(names) else _padded(item, names) for item in kept]
    originals = _originals(source, items, files, translator, path, beside)
    items = with_first_versions(items, translator, originals)
    items = [translator.item(item, path) if item.count else item for item in items]
    if failed:
        raise RowsLost(tuple(items))
    return tuple(items)


def _field_names(items: list[Item], failed: list[Entry]) -> dict[str, None]:
    """Returns the name of every field that any item has, in the order of first use."""
    names = dict.fromkeys(name for item in items for name in item.fields)
    # A field that only a lost item has is still known, or each layout that reads it would report a mistake too.
    for entry in failed:
        names |= dict.fromkeys(name for name in entry.fields | entry.each if name not in RESERVED_FIELDS)
    return names


def _originals(
    source: Any, items: list[Item], files: ItemFiles, translator: Translator, path: SettingsPath, beside: Map | None
) -> tuple[Item, ...]:
    """Returns the first language's items, if this language has its own in their place."""
    if translator.language == translator.languages[0]:
        return ()
    written = beside.get("items", source) if beside and path[0] == "components" else source
    is_own = translator.is_translation(written) and not translator.falls_back(written)
    if not is_own and not any(item.entry and item.entry.origin.is_for_one_language for item in items):
        return ()
    try:
        return read_items(
            written, files.silent_copy(), first_translator(translator), path, beside, keeps_unprinted=True
        )
    except (Problem, AlreadyReported):
        return ()


def _padded(item: Item, names: Iterable[str]) -> Item:
    fields = {name: item.fields[name] if name in item.fields else text("", item.place) for name in names}
    return replace(item, fields=fields)


class RowsLost(AlreadyReported):
    """Some items have mistakes, which are reported. `items` are the others."""

    def __init__(self, items: tuple[Item, ...]) -> None:
        self.items = items


class _ItemMaker:
    def __init__(self, files: ItemFiles, translator: Translator, settings: ItemSettings, entries: list[Entry]) -> None:
        self.files = files
        self.translator = translator
        self.findings = files.findings
        self.items: list[Item] = []
        reading = (
            tuple(entry.place.file for entry in entries[:1]),
            files.languages,
            settings.id,
            settings.path,
        )
        self._earlier = files.earlier.items.get(reading, {})
        # The items of plain rows, by the id of the row, for the next reading to reuse.
        self._of_rows: dict[int, Item] = {}
        files.earlier.items[reading] = self._of_rows
        self._count_fields = count_fields(entries, settings, files.findings)
        self._answers = answer_words(files.languages)
        self._ids = IdMaker(settings.id, files.languages, _written_ids(entries))
        self._places: dict[str, Place] = {}
        self._pieces = 0

    def add(self, entry: Entry) -> bool:
        """Makes the entry's items, and returns whether it could."""
        try:
            self._add(entry)
        except Problem as problem:
            if problem.code == "limit":
                raise problem.at(entry.place) from None
            self.findings.add(problem.at(entry.place))
            return False
        return True

    def _add(self, entry: Entry) -> None:
        count_field = self._count_fields.get(entry.place.file, "count")
        # The item that the last reading made of this very row, if the row hasn't changed.
        unchanged = None if entry.each else self._earlier.get(id(entry.fields))
        if unchanged is not None and unchanged.count_field != count_field:
            unchanged = None
        if unchanged is not None and _written_id(entry.fields.get("id", "")):
            self._allow_more(1)
            self._keep(unchanged)
            return
        _refuse_reserved_fields(entry)
        written = entry.fields
        if count_field != "count" and count_field in written:
            written = dict(written)
            written["count"] = written.pop(count_field)
        fields = self._in_language({"id": "", "count": "", **written})
        if entry.each:
            self._add_combinations(entry, written, fields, count_field)
            return
        self._allow_more(1)
        name = _written_id(fields["id"])
        if not name:
            # A made id depends on the other rows, so it is made anew even for an unchanged one.
            name = self._ids.stem(written, {}, [""])
            fields["id"] = scalar(name, entry.place)
        if unchanged is not None and unchanged.id == name:
            self._keep(unchanged)
        else:
            self._keep(self._item(name, fields, entry, (), count_field))

    def _add_combinations(
        self, entry: Entry, written: dict[str, Any], shared: dict[str, Any], count_field: str
    ) -> None:
        """Makes an item for each combination of the values under `each`."""
        combinations = self._combinations(entry.each)
        endings = [joined(*map(self._ids.part, combination)) for combination in combinations]
        stem = _written_id(shared["id"])
        if not stem and "id" not in entry.each:
            stem = self._ids.stem(written, entry.each, endings)
        for combination, ending in zip(combinations, endings, strict=True):
            fields = shared | self._in_language(dict(zip(entry.each, combination, strict=True)))
            name = joined(stem, ending)
            fields["id"] = scalar(name, entry.place)
            self._keep(self._item(name, fields, entry, combination, count_field))

    def _item(self, name: str, fields: dict[str, Any], entry: Entry, chosen: tuple[Any, ...], count_field: str) -> Item:
        count = fields["count"] = _count(fields["count"], count_field, entry.place)
        varied = tuple(entry.each)
        return Item(
            name, int(count), entry.place, fields, varied, None, entry, chosen, count_field, self._translated(entry)
        )

    def _translated(self, entry: Entry) -> frozenset[str]:
        if len(self.files.languages) == 1:
            return frozenset()
        written = entry.fields | entry.each
        if entry.origin.is_for_one_language:
            return frozenset(written)
        return frozenset(name for name, value in written.items() if self.translator.has_translation(value))

    def _keep(self, item: Item) -> None:
        self._pieces += item.count
        if self._pieces > limits.PIECES:
            raise limits.exceeded("the number of pieces", limits.PIECES, "Lower the count.")
        if item.count and item.id in self._places:
            message = f"two items have the id '{item.id}': this one and {self._places[item.id]}"
            hint = "Give each its own id, or use `count` for copies."
            self.findings.add(Problem("duplicate-id", message, hint, item.place))
        elif item.count:
            self._places[item.id] = item.place
        self.items.append(item)
        if item.entry and type(item.entry.fields) is PlainRow and not item.varied:
            self._of_rows[id(item.entry.fields)] = item

    def _in_language(self, fields: dict[str, Any]) -> dict[str, Any]:
        """Picks this language's values and marks the words for yes and no. It changes `fields`, and returns it."""
        for key, value in fields.items():
            if isinstance(value, _WITH_PARTS):
                value = fields[key] = self.translator.deep(value, key)
            if not isinstance(value, str) or len(value) <= LONGEST_ANSWER:
                fields[key] = with_answers(value, self._answers)
        return fields

    def _combinations(self, each: dict[str, Any]) -> list[tuple[Any, ...]]:
        choices = []
        for key, values in each.items():
            choices.append(self._choices(values, key))
            if math.prod(map(len, choices)) + self.files.items_made > limits.PIECES:
                raise limits.exceeded("the number of items", limits.PIECES, "Give `each` fewer values.")
        combinations = list(product(*choices))
        self._allow_more(len(combinations))
        return combinations

    def _allow_more(self, items: int) -> None:
        self.files.items_made += items
        if self.files.items_made > limits.PIECES:
            raise limits.exceeded("the number of items", limits.PIECES, "Split the game.")

    def _choices(self, values: Any, key: str) -> list[Any]:
        values = self.translator.pick(values, key)
        span = _SPAN.fullmatch(values) if isinstance(values, str) else None
        if span:
            numbers = range(int(span[1]), int(span[2]) + 1)
            if len(numbers) > limits.PIECES:
                raise limits.exceeded("the number of items", limits.PIECES, "Give `each` fewer values.")
            values = Seq(values.place, [scalar(str(number), values.place) for number in numbers])
        if not isinstance(values, Seq) or not values:
            raise wrong(values, f"`each` of '{key}'", "a list of values", "Write [day, night], or a span such as 1..8.")
        return values


def _refuse_reserved_fields(entry: Entry) -> None:
    for name in RESERVED_FIELDS:
        if name in entry.fields or name in entry.each:
            place = (entry.fields | entry.each)[name].place
            # A table has the name in its header.
            if entry.header and place.file == entry.header.file:
                place = entry.header
            hint = "Layouts use that name. Rename the field."
            raise Problem("reserved-field", f"a field can't be named '{name}'", hint, place)


def _count(stated: Any, field: str, place: Place) -> Whole:
    try:
        # A workbook may show 0 as nothing, and that is still 0.
        is_empty = isinstance(stated, str) and stated == ""
        count = Whole(1 if is_empty else as_whole(stated, f"`{field}`"))
    except Problem as problem:
        if field != "count":
            problem.hint += f" If '{field}' is not the copies, write `count: count` beside `items`."
        raise
    count.typed = str(int(count))
    count.place = place
    return count


def _written_id(value: Any) -> str:
    typed = str(value)
    return as_text(value, "`id`") if isinstance(value, _WITH_PARTS) or typed.isspace() else typed


def _written_ids(entries: list[Entry]) -> Iterator[str]:
    """Yields the ids that the entries state. A made id must differ from them all, even from later ones."""
    for entry in entries:
        written = entry.each.get("id", entry.fields.get("id", ""))
        yield from map(str, written if isinstance(written, list) else [written])


def in_order(items: tuple[Item, ...], order: Any, findings: Findings) -> tuple[Item, ...]:
    """Sorts the items. A shuffle sorts by a hash of each id, so a new item leaves the others in order."""
    if not isinstance(order, Map):
        if as_choice(order, "`order`", ("written", "shuffle")) == "written":
            return items
        order = Map(order.place)
    with_keys(order, "`order`", ("keep", "seed"), findings)
    keep = as_text(order["keep"], "`keep`") if "keep" in order else ""
    if keep and items and keep not in items[0].fields:
        raise Problem(
            "unknown-name", f"the items have no field '{keep}'", suggest(keep, items[0].fields), order.places["keep"]
        )
    # Groups stay in the order in which they first appear.
    groups: dict[str, int] = {}
    ranks = {item.id: groups.setdefault(str(item.fields.get(keep)), len(groups)) for item in items}
    return tuple(sorted(items, key=lambda item: (ranks[item.id], digest_of(f"{order.get('seed', '')} {item.id}"))))
