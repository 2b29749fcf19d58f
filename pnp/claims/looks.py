"""Claims about what is drawn."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, Protocol

from pnp.claims.selection import CountedItem, Selection, note_reads
from pnp.core.findings import Problem, suggest
from pnp.graphics.color import WHITE
from pnp.graphics.drawing import Drawing
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import Path
from pnp.model.field_reads import FieldReads
from pnp.model.game import Component, Item
from pnp.model.keys import as_choice, as_list, as_text
from pnp.model.where import key_of

# Fewer items than this show no pattern in their order.
_SHORTEST_PATTERN = 6
_LONGEST_PERIOD = 60
# An order gives values away if its count of like neighbours is this many standard deviations above chance.
_TELLING_DEVIATIONS = 4


class Sides(Protocol):
    """What claims need of whatever draws the pieces."""

    claimed_fields: FieldReads

    def sound_side(self, component: Component, item: Item, side: str) -> Drawing | None: ...
    def may_show(self, component: Component, field: str) -> bool: ...


def _component_of(counted: CountedItem) -> Component:
    if counted.component is None:
        raise Problem("bad-value", f"'{counted.source}' is a table, and is not drawn", "Name a component in `of`.")
    return counted.component


def _named(counted: CountedItem) -> str:
    return f"{counted.source} '{counted.item.id}'"


def backs(selection: Selection, sides: Sides) -> Iterator[str]:
    """Tests that the backs are the same within each group, or that they differ between the groups."""
    groups: dict[str, list[CountedItem]] = {}
    if selection.by:
        groups = {group.subject: group.items for group in selection.split(selection.by)}
    if as_choice(selection.stated["backs"], "`backs`", ("same", "differ")) == "same":
        alike_groups = list(groups.values()) or [selection.items]
        for items in alike_groups:
            yield from _odd_backs(items, sides)
        return
    if not selection.by:
        for counted in selection.items:
            groups.setdefault(counted.source, []).append(counted)
    yield from _shared_backs(groups, sides)


def _odd_backs(items: list[CountedItem], sides: Sides) -> Iterator[str]:
    with_distinct_backs = list(_distinct_backs(items, sides).values())
    for other in with_distinct_backs[1:]:
        yield f"the back of {_named(other)} differs from that of {_named(with_distinct_backs[0])}"


def _shared_backs(groups: dict[str, list[CountedItem]], sides: Sides) -> Iterator[str]:
    if len(groups) < 2:
        yield "there is only one group, so nothing to tell apart: name several components in `of`, or give `by`"
    first_group_with: dict[str, str] = {}
    for name, items in groups.items():
        for look in _distinct_backs(items, sides):
            first = first_group_with.setdefault(look, name)
            if first != name:
                yield f"{first} and {name} have the same back"
                break


def _distinct_backs(items: Sequence[CountedItem], sides: Sides) -> dict[str, CountedItem]:
    """Returns each different look among the backs, with the first item that has it."""
    looks: dict[str, CountedItem] = {}
    seen: set[Drawing] = set()
    for counted in items:
        back = sides.sound_side(_component_of(counted), counted.item, "back")
        if back and back not in seen:
            seen.add(back)
            look = f"blank {back.box} {back.outline}" if _is_blank(back) else back.look
            looks.setdefault(look, counted)
    return looks


def _is_blank(side: Drawing) -> bool:
    """Says whether the side is all white, and so looks the same as no back."""
    return all(isinstance(leaf, Path) and leaf.fill == WHITE and not leaf.stroke for leaf, _ in leaves(side.root))


def _hidden_fields(selection: Selection) -> list[str]:
    fields = [as_text(field, "`hidden`") for field in as_list(selection.stated["hidden"])]
    known = {name for counted in selection.items for name in counted.item.fields}
    for field in fields:
        if field not in known:
            raise Problem("unknown-name", f"the items have no field '{field}'", suggest(field, sorted(known)))
    note_reads(selection.items, fields)
    return fields


def hidden(selection: Selection, sides: Sides) -> Iterator[str]:
    """Tests that a field doesn't show, by drawing each item again with every other value of it."""
    fields = _hidden_fields(selection)
    components = list(dict.fromkeys(map(_component_of, selection.items)))
    for field in fields:
        values = _values_of(field, components)
        may_show = {component for component in components if sides.may_show(component, field)}
        for counted in selection.items:
            if counted.component not in may_show:
                continue
            own_value = key_of(counted.scope[field])
            imagined = [counted.item.with_field(field, value) for key, value in values.items() if key != own_value]
            for side in ("face", "back"):
                if _looks_different(counted, imagined, side, sides):
                    yield f"the {side} of {_named(counted)} changes with its {field}"


def _values_of(field: str, components: list[Component]) -> dict[str, Any]:
    """Returns a field's values in all the items, since the picked ones may all have the same value."""
    items = (item for component in components for item in component.items)
    return {key_of(item.fields[field]): item.fields[field] for item in items if field in item.fields}


def _looks_different(counted: CountedItem, imagined: list[Item], side: str, sides: Sides) -> bool:
    """Says whether any of the imagined items would look different from the real one on that side."""
    component = _component_of(counted)
    real = sides.sound_side(component, counted.item, side)
    if real is None:
        return False
    drawings = (sides.sound_side(component, item, side) for item in imagined)
    return any(drawing is None or drawing.look != real.look for drawing in drawings)


def telling_order(selection: Selection) -> Iterator[tuple[str, str]]:
    """Yields each component and hidden field whose value could be told from a piece's place on the sheets."""
    for field in _hidden_fields(selection):
        for source in selection.components:
            # Copies of one item are seen to be alike anyway, so each item counts once.
            values = [key_of(counted.scope[field]) for counted in selection.items if counted.source == source]
            if _has_pattern(values):
                yield source, field


def _has_pattern(values: list[str]) -> bool:
    """Says whether the values are sorted, repeat with a period, or have like neighbours more often than by chance."""
    counts = Counter(values)
    length = len(values)
    if len(counts) < 2 or len(counts) == length or length < _SHORTEST_PATTERN:
        return False
    like_neighbours = sum(first == second for first, second in pairwise(values))
    is_sorted = like_neighbours == length - len(counts)
    periods = range(2, min(length // 3, _LONGEST_PERIOD) + 1)
    repeats = any(values[period:] == values[:-period] for period in periods)
    chance = sum(count * (count - 1) for count in counts.values()) / (length * (length - 1))
    expected = (length - 1) * chance
    deviation = math.sqrt(expected * (1 - chance))
    return is_sorted or repeats or like_neighbours - expected > _TELLING_DEVIATIONS * deviation
