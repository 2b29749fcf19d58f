"""Claims about the items' data. Each test yields a sentence for each thing that is untrue."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from pnp.claims.selection import CountedItem, FieldReader, Grouping, GroupKey, Selection, located, total
from pnp.core.findings import Problem
from pnp.core.records import Record
from pnp.model.expressions import printed
from pnp.model.keys import as_list, as_mapping, as_range, wrong
from pnp.model.where import key_of, members
from pnp.source.values import Map, UnclearNumber

_YES_AND_NO = {"true": "yes", "false": "no"}


def admits(stated: Any, found: float | Fraction, what: str) -> bool:
    """Says whether a stated amount, such as `420`, `1-4` or `144+`, allows the number that was found."""
    least, most = as_range(stated, what, "Write 420, 1-4 or 144+.")
    return least <= found <= (math.inf if most is None else most)


def counted_as(number: int, noun: str) -> str:
    """Returns the number with its noun: 1 card, 2 cards."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


class _KindCount(Record):
    """How many pieces there are of one kind under `by`."""

    kind: str
    pieces: int
    # What the claim states of it, or None if the claim doesn't list this kind.
    stated: Any

    def described(self, selection: Selection) -> str:
        return f"{selection.subject} has {counted_as(self.pieces, f'{self.kind} {selection.noun}')}"


def _kind_name(key: GroupKey, by: Grouping) -> str:
    """Returns a kind's name to put before a noun: a word as it is, and a number with its field's name."""
    is_one_word = len(key) == 1 and key[0][:1].isalpha() and key[0] not in ("yes", "no", "true", "false")
    return key[0] if is_one_word else f"'{by.describe(key)}'"


def _kind_counts(selection: Selection, test: str) -> Iterator[_KindCount]:
    """Yields each kind that the pieces have, and then each other kind that the claim lists."""
    if selection.by is None:
        raise Problem("missing-key", f"a `{test}` of several kinds needs `by`", "Name the field, as in `by: kind`.")
    stated = selection.stated[test]
    unmatched = dict(_flattened(stated)) if isinstance(stated, Map) else {}
    for key, items in selection.by.groups(selection.items).items():
        name = "-".join(key)
        if name not in unmatched:
            name = _YES_AND_NO.get(name, name)
        for_kind = unmatched.pop(name, None) if isinstance(stated, Map) else stated
        yield _KindCount(_kind_name(key, selection.by), total(items), for_kind)
    for name, for_kind in unmatched.items():
        yield _KindCount(name if name[:1].isalpha() else f"'{name}'", 0, for_kind)


def _flattened(stated: Map, prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Yields the values of nested mappings, each with its keys joined by hyphens."""
    for key, value in stated.items():
        if isinstance(value, Map):
            yield from _flattened(value, f"{prefix}{key}-")
        else:
            yield prefix + key, value


def count(selection: Selection) -> Iterator[str]:
    stated = selection.stated["count"]
    if not isinstance(stated, Map) and (selection.by is None or not selection.items):
        if not admits(stated, selection.pieces, "`count`"):
            yield f"{selection.subject} has {counted_as(selection.pieces, selection.noun)}, not {stated}"
        return
    for kind_count in _kind_counts(selection, "count"):
        if kind_count.stated is None:
            yield f"{kind_count.described(selection)}, a kind that the claim doesn't list"
        elif not admits(kind_count.stated, kind_count.pieces, "`count`"):
            yield f"{kind_count.described(selection)}, not {kind_count.stated}"


def share(selection: Selection) -> Iterator[str]:
    whole = selection.pieces
    for kind_count in _kind_counts(selection, "share"):
        if kind_count.stated is None:
            yield f"{kind_count.described(selection)}, a kind that the claim doesn't list"
        elif _as_share(kind_count.stated) * whole != kind_count.pieces:
            found = Fraction(kind_count.pieces, whole)
            yield f"{kind_count.described(selection)} of {whole} ({found}), not {kind_count.stated}"


def _as_share(stated: Any) -> Fraction:
    written = str(stated).replace(" ", "")
    if re.fullmatch(r"\d{1,9}(\.\d{1,9})?%?|\d{1,9}/[1-9]\d{0,8}", written):
        fraction = Fraction(written.rstrip("%"))
        if written.endswith("%"):
            fraction /= 100
        if fraction <= 1:
            return fraction
    raise wrong(stated, "a share", "a percentage or a fraction", "Write 50% or 1/3.")


def readers_of(selection: Selection, test: str) -> Iterator[tuple[FieldReader, Any]]:
    """Yields a reader for each field that a test such as `sum` names, with the amount that is stated for it."""
    for field, stated in as_mapping(selection.stated[test], f"`{test}`").items():
        yield FieldReader(field, f"`{test}`", selection.items, selection.stated.places[test]), stated


def summed(read: FieldReader, items: list[CountedItem]) -> Fraction:
    """Returns a field's exact sum over every copy. Values that are not numbers are left out."""
    amount = Fraction(0)
    for counted in items:
        for value in as_list(read(counted)):
            if isinstance(value, int | float):
                # Adding 0 gives a plain number, which prints its value rather than how it was typed.
                amount += Fraction(printed(value + 0)) * counted.copies
    return amount


def sum_of(selection: Selection) -> Iterator[str]:
    for read, stated in readers_of(selection, "sum"):
        if faults := list(_words_among_numbers(read, selection.items)):
            yield from faults
            continue
        amount = summed(read, selection.items)
        if not admits(stated, amount, "`sum`"):
            yield f"in {selection.subject}, {read.name} adds up to {printed(float(amount))}, not {stated}"


def _words_among_numbers(read: FieldReader, items: list[CountedItem]) -> Iterator[str]:
    for counted in items:
        for value in as_list(read(counted)):
            if isinstance(value, UnclearNumber):
                raise value.question
            if not isinstance(value, int | float) and value != "":
                yield f"{located(counted)} has the {read.name} '{value}', which is not a number"


def distinct_values(read: FieldReader, items: list[CountedItem]) -> int:
    return len({value for counted in items for value in members(read(counted))} - {""})


def distinct(selection: Selection) -> Iterator[str]:
    for read, stated in readers_of(selection, "distinct"):
        values = distinct_values(read, selection.items)
        if not admits(stated, values, "`distinct`"):
            yield f"in {selection.subject}, {read.name} takes {counted_as(values, 'value')}, not {stated}"


def unique(selection: Selection) -> Iterator[str]:
    """Tests that no two items have the same value. Several fields are unique as a combination."""
    stated = selection.stated
    readers = Grouping(stated["unique"], "`unique`", selection.items, stated.places["unique"]).readers
    names = " and ".join(read.name for read in readers)
    first_with: dict[GroupKey, CountedItem] = {}
    for counted in selection.items:
        key = tuple(key_of(read(counted)) for read in readers)
        first = first_with.setdefault(key, counted)
        if first is not counted:
            yield f"{located(first)} and {located(counted)} have the same {names}"


def every(selection: Selection) -> Iterator[str]:
    holds = FieldReader(selection.stated["every"], "`every`", selection.items, selection.stated.places["every"])
    for counted in selection.items:
        if not holds(counted):
            yield f"`{holds.name}` is not true of {located(counted)}"


def copies(selection: Selection) -> Iterator[str]:
    stated = selection.stated["copies"]
    for name, component in selection.components.items():
        times = component.copies if component else 0
        if not admits(stated, times, "`copies`"):
            yield f"{name} is printed {counted_as(times, 'time')}, not {stated}"
