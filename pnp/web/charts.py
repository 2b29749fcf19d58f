"""How the values of each field are spread over a component's pieces."""

import math
from collections import Counter
from collections.abc import Collection, Iterator
from decimal import Decimal
from typing import Any, NamedTuple

from pnp.model.game import Component
from pnp.model.keys import as_list
from pnp.model.where import key_of
from pnp.source.values import plain, unstruck

_MOST_BARS = 40
_MOST_BINS = 12
_LONGEST_NAME = 40
# A label, and the number of pieces. The label of a blank is empty.
Bars = list[tuple[str, int]]


class Chart(NamedTuple):
    title: str
    bars: Bars


def charts_of(component: Component, fields: Collection[str]) -> Iterator[Chart]:
    """A piece counts once under each value that it has. Prose is charted by its length."""
    copies = 1 if component.grid else component.copies
    for field in component.items[0].fields if component.items else ():
        if field not in fields or field in ("id", "count"):
            continue
        cells = [(as_list(item.fields[field]) or [""], item.count * copies) for item in component.items]
        if any(isinstance(value, dict | list) for values, _ in cells for value in values):
            continue
        counts = Counter[str]()
        values_by_key = dict[str, Any]()
        for values, pieces in cells:
            own = {_label(value): value for value in values}
            values_by_key |= own
            counts.update(dict.fromkeys(own, pieces))
        blanks = [("", counts.pop(""))] if "" in counts else []
        if counts and all(isinstance(plain(values_by_key[key]), int | float) for key in counts):
            numbers = Counter[Decimal]()
            labels = dict[Decimal, str]()
            for key, pieces in counts.items():
                numbers[number := Decimal(repr(plain(values_by_key[key])))] += pieces
                labels[number] = str(values_by_key[key])
            yield Chart(field, _along_a_scale(numbers, labels) + blanks)
        elif len(counts) > _MOST_BARS or 2 * sum(len(key) > _LONGEST_NAME for key in counts) > max(2, len(counts)):
            lengths = Counter[Decimal]()
            for key, pieces in counts.items():
                lengths[Decimal(len(key))] += pieces
            yield Chart(f"{field}, length", _binned(lengths) + blanks)
        else:
            yield Chart(field, counts.most_common() + blanks)


def _label(value: Any) -> str:
    return unstruck(value) if isinstance(value, str) else key_of(value)


def _along_a_scale(numbers: Counter[Decimal], labels: dict[Decimal, str]) -> Bars:
    """A bar for each step from the least to the most, so that a gap shows."""
    low = min(numbers)
    high = max(numbers)
    scale = 10 ** max(max(0, -int(number.as_tuple().exponent)) for number in numbers)
    common = Decimal(math.gcd(*(int(number * scale) for number in numbers)) or scale) / scale
    for step in (1, common) if all(number % 1 == 0 for number in numbers) else (common,):
        if (high - low) / step < _MOST_BARS:
            steps = (low + step * index for index in range(int((high - low) / step) + 1))
            return [(labels.get(number, _written(number)), numbers[number]) for number in steps]
    if len(numbers) > _MOST_BINS:
        return _binned(numbers)
    bars: Bars = []
    for number in sorted(numbers):
        bars += [("…", 0)] * (number != low and number - common not in numbers) + [(labels[number], numbers[number])]
    return bars


def _binned(numbers: Counter[Decimal]) -> Bars:
    is_whole = all(number % 1 == 0 for number in numbers)
    steps = (digit * Decimal(10) ** power for power in range(0 if is_whole else -18, 40) for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_BINS >= max(numbers) - min(numbers))
    bins = Counter[int]()
    for number, pieces in numbers.items():
        bins[math.floor(number / step)] += pieces

    def label(start: Decimal) -> str:
        if not is_whole:
            return f"{_written(start)} to under {_written(start + step)}"
        return _written(start) if step == 1 else f"{_written(start)} to {_written(start + step - 1)}"

    return [(label(index * step), bins[index]) for index in range(min(bins), max(bins) + 1)]


def _written(number: Decimal) -> str:
    return f"{number.normalize():f}"
