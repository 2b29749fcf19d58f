"""Claims about the items' data. Each yields what is wrong, in words."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from pnp.claims.selection import Entry, Grouping, Key, Part, Reader
from pnp.core.findings import Problem
from pnp.model.expressions import printed
from pnp.model.keys import as_list, as_mapping, wrong
from pnp.model.where import key_of, members
from pnp.source.values import Map

_NUMBER = r"-?\d{1,18}(?:\.\d{1,18})?"


def admits(stated: Any, found: float | Fraction, what: str) -> bool:
    """Whether `420`, `1-4` or `144+` allows the number."""
    match = (
        None
        if isinstance(stated, dict | list)
        else re.fullmatch(rf"({_NUMBER})\s*(?:(\+)|[-–]\s*({_NUMBER}))?", str(stated))
    )
    if not match or Fraction(match[3] or match[1]) < Fraction(match[1]):
        raise wrong(stated, what, "a number or a range", "Write 420, 1-4 or 144+.")
    return Fraction(match[1]) <= found <= (math.inf if match[2] else Fraction(match[3] or match[1]))


def total(entries: list[Entry]) -> int:
    return sum(entry.copies for entry in entries)


def located(entry: Entry) -> str:
    return f"'{entry.item.id}' ({entry.item.place})"


def _pieces(number: int, part: Part, kind: str = "") -> str:
    return " ".join(filter(None, [str(number), kind, part.noun + ("" if number == 1 else "s")]))


def _kind(key: Key, by: Grouping) -> str:
    """A kind's name to put before a noun: a word as it is, and a number with its field's name."""
    return (
        key[0]
        if len(key) == 1 and key[0][:1].isalpha() and key[0] not in ("yes", "no", "true", "false")
        else f"'{by.describe(key)}'"
    )


def _split(part: Part, check: str) -> Iterator[tuple[str, int, Any]]:
    """Each kind with its number of pieces and what the claim states of it; None for a kind that it doesn't name."""
    if part.by is None:
        raise Problem("missing-key", f"a `{check}` of several kinds needs `by`", "Name the field, as in `by: kind`.")
    found = part.by.groups(part.entries)
    stated = part.stated[check]
    if not isinstance(stated, Map):
        yield from ((_kind(key, part.by), total(entries), stated) for key, entries in found.items())
        return
    wanted = dict(_flattened(stated))
    for key, entries in found.items():
        name = "-".join(key)
        yield _kind(key, part.by), total(entries), wanted.pop(name if name in wanted else _YES_NO.get(name, name), None)
    yield from ((name if name[:1].isalpha() else f"'{name}'", 0, value) for name, value in wanted.items())


_YES_NO = {"true": "yes", "false": "no"}


def _flattened(stated: Map, above: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in stated.items():
        if isinstance(value, Map):
            yield from _flattened(value, f"{above}{key}-")
        else:
            yield above + key, value


def count(part: Part) -> Iterator[str]:
    stated = part.stated["count"]
    if not isinstance(stated, Map) and (part.by is None or not part.entries):
        if not admits(stated, total(part.entries), "`count`"):
            yield f"{part.subject} has {_pieces(total(part.entries), part)}, not {stated}"
        return
    for kind, found, wanted in _split(part, "count"):
        if wanted is None:
            yield f"{part.subject} has {_pieces(found, part, kind)}, a kind that the claim doesn't list"
        elif not admits(wanted, found, "`count`"):
            yield f"{part.subject} has {_pieces(found, part, kind)}, not {wanted}"


def share(part: Part) -> Iterator[str]:
    whole = total(part.entries)
    for kind, found, wanted in _split(part, "share"):
        if wanted is None:
            yield f"{part.subject} has {_pieces(found, part, kind)}, a kind that the claim doesn't list"
        elif _fraction(wanted) * whole != found:
            yield f"{part.subject} has {_pieces(found, part, kind)} of {whole} ({Fraction(found, whole)}), not {wanted}"


def _fraction(stated: Any) -> Fraction:
    written = str(stated).replace(" ", "")
    if re.fullmatch(r"\d{1,9}(\.\d{1,9})?%?|\d{1,9}/[1-9]\d{0,8}", written):
        fraction = Fraction(written.rstrip("%")) / (100 if written.endswith("%") else 1)
        if fraction <= 1:
            return fraction
    raise wrong(stated, "a share", "a percentage or a fraction", "Write 50% or 1/3.")


def _readers(part: Part, check: str) -> Iterator[tuple[Reader, Any]]:
    for field, wanted in as_mapping(part.stated[check], f"`{check}`").items():
        yield Reader(field, f"`{check}`", part.entries, part.stated.places[check]), wanted


def sum_of(part: Part) -> Iterator[str]:
    for read, wanted in _readers(part, "sum"):
        found = Fraction(0)
        is_numeric = True
        for entry in part.entries:
            for value in as_list(read(entry)):
                if not isinstance(value, int | float) and value != "":
                    yield f"{located(entry)} has the {read.name} '{value}', which is not a number"
                    is_numeric = False
                elif value != "":
                    found += Fraction(printed(value + 0)) * entry.copies
        if is_numeric and not admits(wanted, found, "`sum`"):
            yield f"in {part.subject}, {read.name} adds up to {printed(float(found))}, not {wanted}"


def distinct(part: Part) -> Iterator[str]:
    for read, wanted in _readers(part, "distinct"):
        found = len({value for entry in part.entries for value in members(read(entry))} - {""})
        if not admits(wanted, found, "`distinct`"):
            yield f"in {part.subject}, {read.name} takes {found} value{'' if found == 1 else 's'}, not {wanted}"


def unique(part: Part) -> Iterator[str]:
    """Several fields are unique as a combination."""
    fields = Grouping(part.stated["unique"], "`unique`", part.entries, part.stated.places["unique"]).readers
    seen: dict[Key, Entry] = {}
    for entry in part.entries:
        key = tuple(key_of(read(entry)) for read in fields)
        first = seen.setdefault(key, entry)
        if first is not entry:
            names = " and ".join(read.name for read in fields)
            yield f"{located(first)} and {located(entry)} have the same {names}"


def every(part: Part) -> Iterator[str]:
    holds = Reader(part.stated["every"], "`every`", part.entries, part.stated.places["every"])
    for entry in part.entries:
        if not holds(entry):
            yield f"`{holds.name}` is not true of {located(entry)}"


def copies(part: Part) -> Iterator[str]:
    for name, component in {entry.source: entry.component for entry in part.entries}.items():
        found = component.copies if component else 0
        if not admits(part.stated["copies"], found, "`copies`"):
            yield f"{name} is printed {found} time{'' if found == 1 else 's'}, not {part.stated['copies']}"
