"""A playtest as one HTML page with charts."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from jinja2 import Environment, StrictUndefined

from pnp.source.stock import STOCK

_MOST_BARS = 36


def playtest_page(results: Mapping[str, Any]) -> str:
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters |= {"histogram": _histogram, "figure": lambda number: f"{round(number, 2):g}"}
    return environment.from_string(STOCK.read_text("web/playtest.html")).render(results)


def _histogram(counts: Mapping[float, int], scale: Collection[float]) -> list[tuple[str, float]]:
    """Returns each bar's label, and its share of all. The bars cover every value of `scale`."""
    low = min(scale)
    high = max(scale)
    total = sum(counts.values())
    if all(float(value).is_integer() for value in scale):
        # Turns often come in whole rounds, and bars in between would all be empty.
        step = math.gcd(*(int(value - low) for value in scale)) or 1
        width: float = step * math.ceil((high - low + step) / step / _MOST_BARS)
    else:
        step = 0
        width = (high - low) / (_MOST_BARS - 1) or 1
    bars = Counter[int]()
    for value, times in counts.items():
        bars[int((value - low) // width)] += times
    starts = [low + index * width for index in range(int((high - low) // width) + 1)]
    names = [f"{start:.6g} to {start + width - step:.6g}" if width > step else f"{start:.6g}" for start in starts]
    return [(name, bars[index] / total) for index, name in enumerate(names)]
