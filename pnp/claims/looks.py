"""Claims about what is drawn."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Protocol

from pnp.claims.selection import Entry, Part, note_reads
from pnp.core.findings import Problem, suggest
from pnp.graphics.color import WHITE
from pnp.graphics.drawing import Drawing, Path, leaves
from pnp.model.field_reads import FieldReads
from pnp.model.game import Component, Item
from pnp.model.keys import as_choice, as_list, as_text
from pnp.model.where import key_of

_SHORTEST_PATTERN = 6
_TELLING_DEVIATIONS = 4


class Sides(Protocol):
    """What claims need of whatever draws the pieces."""

    claimed_fields: FieldReads

    def sound_side(self, component: Component, item: Item, side: str) -> Drawing | None: ...
    def may_show(self, component: Component, field: str) -> bool: ...


def _component(entry: Entry) -> Component:
    if entry.component is None:
        raise Problem("bad-value", f"'{entry.source}' is a table, and is not drawn", "Name a component in `of`.")
    return entry.component


def _back_looks(entries: Sequence[Entry], sides: Sides) -> dict[str, Entry]:
    """Each distinct back, with the first entry that has it."""
    looks: dict[str, Entry] = {}
    seen: set[Drawing] = set()
    for entry in entries:
        back = sides.sound_side(_component(entry), entry.item, "back")
        if back and back not in seen:
            seen.add(back)
            looks.setdefault(f"{back.box} {back.outline}" if _is_blank(back) else back.look, entry)
    return looks


def _is_blank(side: Drawing) -> bool:
    """Whether the side is all white, and so looks the same as no back."""
    return all(isinstance(leaf, Path) and leaf.fill == WHITE and not leaf.stroke for leaf, _ in leaves(side.root))


def _named(entry: Entry) -> str:
    return f"{entry.source} '{entry.item.id}'"


def backs(part: Part, sides: Sides) -> Iterator[str]:
    groups = (
        {part.by.describe(key): entries for key, entries in part.by.groups(part.entries).items()} if part.by else {}
    )
    if as_choice(part.stated["backs"], "`backs`", ("same", "differ")) == "same":
        for entries in groups.values() or [part.entries]:
            first, *others = _back_looks(entries, sides).values() or entries[:1]
            for other in others:
                yield f"the back of {_named(other)} differs from that of {_named(first)}"
        return
    for entry in () if part.by else part.entries:
        groups.setdefault(entry.source, []).append(entry)
    if len(groups) < 2:
        yield "there is only one group, so nothing to tell apart: name several components in `of`, or give `by`"
    owners: dict[str, str] = {}
    for name, entries in groups.items():
        for look in _back_looks(entries, sides):
            if owners.setdefault(look, name) != name:
                yield f"{owners[look]} and {name} have the same back"
                break


def _hidden_fields(part: Part) -> list[str]:
    fields = [as_text(field, "`hidden`") for field in as_list(part.stated["hidden"])]
    known = {name for entry in part.entries for name in entry.item.fields}
    for field in fields:
        if field not in known:
            raise Problem("unknown-name", f"the items have no field '{field}'", suggest(field, sorted(known)))
    note_reads(part.entries, fields)
    return fields


def hidden(part: Part, sides: Sides) -> Iterator[str]:
    for field in _hidden_fields(part):
        # From all the items, since those that `where` picks may have one value between them.
        everyone = (item for component in dict.fromkeys(map(_component, part.entries)) for item in component.items)
        values = {key_of(item.fields[field]): item.fields[field] for item in everyone if field in item.fields}
        showing = {component for component in set(map(_component, part.entries)) if sides.may_show(component, field)}
        for entry in (entry for entry in part.entries if entry.component in showing):
            component = _component(entry)
            item = entry.item
            others = [
                item.with_field(field, value) for key, value in values.items() if key != key_of(entry.scope[field])
            ]
            for side in ("face", "back"):
                real = sides.sound_side(component, item, side)
                if real and any(
                    (drawn := sides.sound_side(component, other, side)) is None or drawn.look != real.look
                    for other in others
                ):
                    yield f"the {side} of {_named(entry)} changes with its {field}"


def telling_order(part: Part) -> Iterator[tuple[str, str]]:
    """Each component and hidden field that someone who cuts the sheets could read from a piece's place on them."""
    for field in _hidden_fields(part):
        for source in dict.fromkeys(entry.source for entry in part.entries):
            # Copies of one item are seen to be alike anyway.
            values = [key_of(entry.scope[field]) for entry in part.entries if entry.source == source]
            if _has_pattern(values):
                yield source, field


def _has_pattern(values: list[str]) -> bool:
    counts = Counter(values)
    length = len(values)
    if len(counts) < 2 or len(counts) == length or length < _SHORTEST_PATTERN:
        return False
    alike = sum(first == second for first, second in pairwise(values))
    is_sorted = alike == length - len(counts)
    repeats = any(values[period:] == values[:-period] for period in range(2, min(length // 3, 60) + 1))
    chance = sum(count * (count - 1) for count in counts.values()) / (length * (length - 1))
    spread = math.sqrt((length - 1) * chance * (1 - chance))
    return is_sorted or repeats or alike - (length - 1) * chance > _TELLING_DEVIATIONS * spread
