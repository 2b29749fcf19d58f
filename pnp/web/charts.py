"""How the values of each field are spread over a component's pieces, alone and split by another field."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Any

from pnp.core.records import Record, replace
from pnp.model.game import Component, Item
from pnp.model.keys import as_list
from pnp.model.where import key_of
from pnp.source.values import plain, unstruck

_MOST_BARS = 40
_MOST_BINS = 12
_LONGEST_NAME = 40
# A field splits the others if it has no more values than this, since each is a column.
_MOST_COLUMNS = 16

# The numbers of the items that have a value.
Members = set[int]


class Bar(Record):
    # The label of a blank is empty.
    label: str
    members: Members


class Chart(Record):
    title: str
    bars: list[Bar]
    # How many pieces each of the component's items stands for.
    copies: Sequence[int]

    def pieces(self, members: Members) -> int:
        return sum(self.copies[number] for number in members)

    @property
    def longest(self) -> int:
        """The number of pieces in its longest bar."""
        return max(self.pieces(bar.members) for bar in self.bars)


class Split(Record):
    """A chart's bars, each divided among the values of another field."""

    title: str
    columns: list[str]
    # Each bar's label, with its pieces in each column.
    rows: list[tuple[str, list[int]]]


def charts_of(component: Component, fields: Collection[str]) -> Iterator[Chart]:
    """Yields a chart for each of those fields that can be charted, in the table's order."""
    if not component.items:
        return
    sets = 1 if component.board else component.copies
    copies = [item.count * sets for item in component.items]
    for field in component.items[0].fields:
        if field in fields and field not in ("id", "count", "title", "name"):
            chart = _chart_of(component.items, field, copies)
            if chart:
                yield chart


def splits_of(charts: Sequence[Chart]) -> dict[str, list[Split]]:
    """Splits every chart by each of the others that has a few values. The result is by the latter's title."""
    splits = {}
    for splitter in charts:
        columns = [bar for bar in splitter.bars if bar.members]
        others = [chart for chart in charts if chart is not splitter]
        if others and 2 <= len(columns) <= _MOST_COLUMNS:
            splits[splitter.title] = [_split(chart, splitter.title, columns) for chart in others]
    return splits


def _split(chart: Chart, splitter: str, columns: Sequence[Bar]) -> Split:
    rows = []
    for bar in chart.bars:
        rows.append((bar.label, [chart.pieces(bar.members & column.members) for column in columns]))
    return Split(f"{chart.title} by {splitter}", [column.label for column in columns], rows)


def _chart_of(items: Sequence[Item], field: str, copies: Sequence[int]) -> Chart | None:
    """Puts each item under each value that it has. Returns None for nested values, and for names."""
    by_label: defaultdict[str, Members] = defaultdict(set)
    numbers: dict[str, Any] = {}
    for number, item in enumerate(items):
        for value in as_list(item.fields[field]) or [""]:
            if isinstance(value, dict | list):
                return None
            by_label[_label(value)].add(number)
            if isinstance(plain(value), int | float):
                numbers[_label(value)] = value
    blanks = [Bar("", by_label.pop(""))] if "" in by_label else []
    words = {label: members for label, members in by_label.items() if label not in numbers}
    chart = Chart(field, [], copies)

    if _are_long(words):
        lengths: defaultdict[Decimal, Members] = defaultdict(set)
        for label, members in by_label.items():
            lengths[Decimal(len(label))] |= members
        return Chart(f"{field}, length", _binned(lengths) + blanks, copies)
    if _are_names(words, chart) and len(words) > len(numbers):
        return None
    # A cost of "X" follows the costs that are numbers.
    bars = _bars_of_numbers(by_label, numbers) if numbers else []
    commonest_first = sorted(words, key=lambda label: chart.pieces(words[label]), reverse=True)
    bars += [Bar(label, words[label]) for label in commonest_first]
    return replace(chart, bars=bars + blanks)


def _are_long(labels: Collection[str]) -> bool:
    return sum(len(label) > _LONGEST_NAME for label in labels) > max(1, len(labels) / 2)


def _are_names(words: Mapping[str, Members], chart: Chart) -> bool:
    """Says whether the values only tell items apart, so that their bars would say nothing."""
    if len(words) > _MOST_BARS:
        return True
    is_one_each = len(words) > 2 and all(len(members) == 1 for members in words.values())
    are_level = len({chart.pieces(members) for members in words.values()}) == 1
    return is_one_each and (are_level or len(words) > _MOST_BINS)


def _bars_of_numbers(by_label: Mapping[str, Members], values: Mapping[str, Any]) -> list[Bar]:
    numbers: defaultdict[Decimal, Members] = defaultdict(set)
    labels: dict[Decimal, str] = {}
    for label, value in values.items():
        number = Decimal(repr(plain(value)))
        numbers[number] |= by_label[label]
        labels[number] = str(value)
    return _along_a_scale(numbers, labels)


def _label(value: Any) -> str:
    return unstruck(value) if isinstance(value, str) else key_of(value)


def _along_a_scale(numbers: Mapping[Decimal, Members], labels: dict[Decimal, str]) -> list[Bar]:
    """Returns a bar for each step from the least number to the greatest, so that a gap shows."""
    low = min(numbers)
    high = max(numbers)
    divisor = _common_divisor(numbers)
    steps = [Decimal(1), divisor] if _are_whole(numbers) else [divisor]
    for step in steps:
        step_count = (high - low) / step
        if step_count < _MOST_BARS:
            scale = (low + step * index for index in range(int(step_count) + 1))
            return [Bar(labels.get(number, _written(number)), numbers.get(number, set())) for number in scale]
    if len(numbers) > _MOST_BINS:
        return _binned(numbers)
    bars = []
    for number in sorted(numbers):
        if number != low and number - divisor not in numbers:
            bars.append(Bar("…", set()))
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


def _binned(numbers: Mapping[Decimal, Members]) -> list[Bar]:
    """Returns a bar for each range of numbers. A range is 1, 2 or 5 times a power of ten wide."""
    is_whole = _are_whole(numbers)
    steps = (digit * Decimal(10) ** power for power in range(0 if is_whole else -18, 40) for digit in (1, 2, 5))
    step = next(step for step in steps if step * _MOST_BINS >= max(numbers) - min(numbers))
    bins: defaultdict[int, Members] = defaultdict(set)
    for number, members in numbers.items():
        bins[math.floor(number / step)] |= members

    def label(start: Decimal) -> str:
        if not is_whole:
            return f"{_written(start)} to under {_written(start + step)}"
        return _written(start) if step == 1 else f"{_written(start)} to {_written(start + step - 1)}"

    return [Bar(label(index * step), bins[index]) for index in range(min(bins), max(bins) + 1)]


def _written(number: Decimal) -> str:
    return f"{number.normalize():f}"
