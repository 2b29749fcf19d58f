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


class Bar(NamedTuple):
    # The label of a blank is empty.
    label: str
    pieces: int


class Chart(NamedTuple):
    title: str
    bars: list[Bar]


def charts_of(component: Component, fields: Collection[str]) -> Iterator[Chart]:
    """Yields a chart for each of those fields that can be charted, in the table's order."""
    if not component.items:
        return
    for field in component.items[0].fields:
        if field in fields and field not in ("id", "count"):
            chart = _chart_of(component, field)
            if chart:
                yield chart


def _chart_of(component: Component, field: str) -> Chart | None:
    """Counts each piece once under each value that it has. Returns None for nested values."""
    copies = 1 if component.board else component.copies
    counts = Counter[str]()
    values_by_label = dict[str, Any]()
    for item in component.items:
        values = as_list(item.fields[field]) or [""]
        if any(isinstance(value, dict | list) for value in values):
            return None
        labelled = {_label(value): value for value in values}
        values_by_label |= labelled
        for label in labelled:
            counts[label] += item.count * copies
    blanks = [Bar("", counts.pop(""))] if "" in counts else []

    if counts and all(isinstance(plain(values_by_label[label]), int | float) for label in counts):
        return Chart(field, _bars_of_numbers(counts, values_by_label) + blanks)
    if _is_prose(counts):
        lengths = Counter[Decimal]()
        for label, pieces in counts.items():
            lengths[Decimal(len(label))] += pieces
        return Chart(f"{field}, length", _binned(lengths) + blanks)
    return Chart(field, [Bar(label, pieces) for label, pieces in counts.most_common()] + blanks)


def _is_prose(labels: Collection[str]) -> bool:
    """Says whether the values are too many, or mostly too long, to have a bar each."""
    long_labels = sum(len(label) > _LONGEST_NAME for label in labels)
    return len(labels) > _MOST_BARS or long_labels > max(1, len(labels) / 2)


def _bars_of_numbers(counts: Counter[str], values_by_label: dict[str, Any]) -> list[Bar]:
    numbers = Counter[Decimal]()
    labels = dict[Decimal, str]()
    for label, pieces in counts.items():
        value = values_by_label[label]
        number = Decimal(repr(plain(value)))
        numbers[number] += pieces
        labels[number] = str(value)
    return _along_a_scale(numbers, labels)


def _label(value: Any) -> str:
    return unstruck(value) if isinstance(value, str) else key_of(value)


def _along_a_scale(numbers: Counter[Decimal], labels: dict[Decimal, str]) -> list[Bar]:
    """Returns a bar for each step from the least number to the greatest, so that a gap shows."""
    low = min(numbers)
    high = max(numbers)
    divisor = _common_divisor(numbers)
    steps = [Decimal(1), divisor] if _are_whole(numbers) else [divisor]
    for step in steps:
        step_count = (high - low) / step
        if step_count < _MOST_BARS:
            scale = (low + step * index for index in range(int(step_count) + 1))
            return [Bar(labels.get(number, _written(number)), numbers[number]) for number in scale]
    if len(numbers) > _MOST_BINS:
        return _binned(numbers)
    bars = []
    for number in sorted(numbers):
        if number != low and number - divisor not in numbers:
            bars.append(Bar("…", 0))
        bars.append(Bar(labels[number], numbers[number]))
    return bars


def _are_whole(numbers: Collection[Decimal]) -> bool:
    return all(number % 1 == 0 for number in numbers)


def _common_divisor(numbers: Collection[Decimal]) -> Decimal:
    """Returns the greatest step of which all the numbers are multiples."""
    decimals = max(-int(number.as_tuple().exponent) for number in numbers)
    scale: int = 10 ** max(0, decimals)
    divisor = math.gcd(*(int(number * scale) for number in numbers))
    return Decimal(divisor) / scale if divisor else Decimal(1)


def _binned(numbers: Counter[Decimal]) -> list[Bar]:
    """Returns a bar for each range of numbers. A range is 1, 2 or 5 times a power of ten wide."""
    is_whole = _are_whole(numbers)
    steps = (digit * Decimal(10) ** power for power in range(0 if is_whole else -18, 40) for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_BINS >= max(numbers) - min(numbers))
    bins = Counter[int]()
    for number, pieces in numbers.items():
        bins[math.floor(number / step)] += pieces

    def label(start: Decimal) -> str:
        if not is_whole:
            return f"{_written(start)} to under {_written(start + step)}"
        return _written(start) if step == 1 else f"{_written(start)} to {_written(start + step - 1)}"

    return [Bar(label(index * step), bins[index]) for index in range(min(bins), max(bins) + 1)]


def _written(number: Decimal) -> str:
    return f"{number.normalize():f}"
