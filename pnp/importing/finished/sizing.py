"""From a picture's measures to the card's size, and the bleed that the picture has round it."""

import math
from functools import cache
from typing import NamedTuple

from pnp.core.findings import Problem
from pnp.core.units import PRINT_DPI, parse_length, short
from pnp.importing.finished.cards import Size, Wishes
from pnp.model.shapes import read_size
from pnp.source.stock import stock_data

# In mm. Sizes this near are one: programs round to pixels and to points.
SAME = 0.2
# The least and the most that could be meant as bleed, and the most that is cut off to make a picture fit.
_LEAST_BLEED = 0.9
MOST_BLEED = 6.5
_MOST_CUT = 1.0
_SMALLEST = 5


class Measures(NamedTuple):
    """In mm. `dpi` is 0 for vectors."""

    size: Size
    dpi: float = 0
    is_stated: bool = True

    def __str__(self) -> str:
        if not self.dpi:
            return in_mm(self.size)
        width, height = (round(side * self.dpi / 25.4) for side in self.size)
        why = "" if self.is_stated else ", for want of a stated print resolution"
        return f"{width} × {height} px ({in_mm(self.size)} at {self.dpi:.0f} dpi{why})"


class Fit(NamedTuple):
    size: Size
    bleed: float
    # What else the user must hear, as the end of a sentence.
    remark: str = ""


def in_mm(size: Size) -> str:
    return f"{short(size[0], 1)} × {short(size[1], 1)} mm"


def apart(first: Size, second: Size) -> float:
    return max(abs(first[0] - second[0]), abs(first[1] - second[1]))


def grown(size: Size, by: float) -> Size:
    return size[0] + 2 * by, size[1] + 2 * by


def lying_as(size: Size, other: Size) -> Size:
    """The size, upright or sideways as the other is."""
    return (max(size), min(size)) if other[0] > other[1] else (min(size), max(size))


@cache
def _known(list_name: str) -> dict[str, Size]:
    names = stock_data("pictures")["common_sizes"] if list_name == "common" else stock_data("sizes")
    return {str(name): size for name in names if (size := read_size(name))}


def _usual_bleeds() -> list[float]:
    return [parse_length(bleed) for bleed in stock_data("pictures")["usual_bleeds"]]


def size_name(size: Size) -> str:
    """As game.yaml takes it."""
    names = [name for name, known in (_known("common") | _known("all")).items() if apart(known, size) < 0.001]
    return names[0] if names else f"{short(size[0], 2)}x{short(size[1], 2)}mm"


def snapped(size: Size, within: float = SAME) -> Size:
    """The known size that it is, else itself to a tenth of a mm."""
    fits = known_fits(size, [0], within)
    return fits[0].size if fits else (round(size[0], 1), round(size[1], 1))


def known_fits(size: Size, bleeds: list[float] | None = None, within: float = SAME) -> list[Fit]:
    """Each known card that has this size with one of the bleeds, the nearest first."""
    for list_name in ("common", "all"):
        cards = {lying_as(card, size) for card in _known(list_name).values()}
        misses = sorted(
            (apart(grown(card, bleed), size), card, bleed)
            for card in cards
            for bleed in bleeds or [0, *_usual_bleeds()]
        )
        if fits := [Fit(card, bleed) for miss, card, bleed in misses if miss <= within]:
            return fits
    return []


def fit_of(measures: Measures, wishes: Wishes, within: float = SAME) -> Fit:
    """Raises a Problem, whose message follows the file's name, where there is doubt."""
    if wishes.size:
        return _fit_to(lying_as(wishes.size, measures.size), measures, wishes.bleed, within)
    if wishes.bleed is not None:
        fit = Fit(snapped(grown(measures.size, -wishes.bleed), within), wishes.bleed)
    else:
        fit = _recognised(measures, within)
    if min(fit.size) < _SMALLEST:
        raise Problem("bad-size", f"is {measures}, which leaves too little for a card", "Give --size, or less --bleed.")
    return fit


def _recognised(measures: Measures, within: float) -> Fit:
    size = measures.size
    if fits := known_fits(size, None, within):
        if rival := next((fit for fit in fits if abs(fit.bleed - fits[0].bleed) > _LEAST_BLEED), None):
            raise _doubt(measures, *sorted((fits[0], rival), key=lambda fit: fit.bleed))
        return fits[0]
    for card in (lying_as(card, size) for card in _known("common").values()):
        margin = _even_margin(card, size, within)
        if margin and _LEAST_BLEED <= margin <= MOST_BLEED:
            raise _doubt(measures, Fit(snapped(size), 0), Fit(card, margin))
    remark = "That is no size that pnp knows: if it includes bleed, give --bleed"
    for dpi in () if measures.is_stated else (600, 1200, 800, 400, 450, 200, 150, 96, 72):
        if fits := known_fits((size[0] * PRINT_DPI / dpi, size[1] * PRINT_DPI / dpi)):
            name = size_name(fits[0].size)
            return Fit(snapped(size), 0, f"At {dpi} dpi it would be {name}: for that, give --size {name}")
    return Fit(snapped(size), 0, remark)


def _even_margin(card: Size, size: Size, within: float) -> float | None:
    margin = (sum(size) - sum(card)) / 4
    return round(margin, 2) if apart(grown(card, margin), size) <= within / 2 else None


def _doubt(measures: Measures, plain: Fit, bled: Fit) -> Problem:
    message = (
        f"is {measures}, which may be {size_name(plain.size)} with no bleed, "
        f"or {size_name(bled.size)} with {short(bled.bleed)} mm of it"
    )
    return Problem("doubtful-bleed", message, f"Say which, with --bleed 0 or --bleed {short(bled.bleed)}.")


def _fit_to(card: Size, measures: Measures, stated: float | None, within: float) -> Fit:
    size = measures.size
    bleeds = [0, *_usual_bleeds()] if stated is None else [stated]
    bleed = min(bleeds, key=lambda bleed: apart(grown(card, bleed), size))
    if apart(grown(card, bleed), size) <= within:
        return Fit(card, bleed)

    def scale(bleed: float) -> float:
        return max(wanted / side for wanted, side in zip(grown(card, bleed), size, strict=True))

    def cut(bleed: float) -> float:
        return apart(grown(card, bleed), (size[0] * scale(bleed), size[1] * scale(bleed)))

    if stated is None:
        margin = _even_margin(card, size, within)
        if margin and _LEAST_BLEED <= margin <= MOST_BLEED:
            if cut(0) > within:
                return Fit(card, margin)
            raise _doubt(measures, Fit(card, 0), Fit(card, margin))
        # A square has the same proportions with bleed as without.
        if max(map(cut, bleeds)) <= within:
            raise _doubt(measures, Fit(card, 0), Fit(card, bleeds[1]))
    bleed = min(bleeds, key=lambda bleed: cut(bleed) + (within if bleed else 0))
    if cut(bleed) > _MOST_CUT:
        raise Problem(
            "bad-size",
            f"is {measures}, and scaled to {in_mm(card)} it would lose {short(cut(bleed), 1)} mm",
            "pnp never stretches a card. Give a --size of the picture's proportions, or its bleed with --bleed.",
        )
    remark = f"It is scaled to {short(100 * scale(bleed), 1)}%"
    remark += f", which gives {math.floor(measures.dpi / scale(bleed) + 0.5)} dpi" if measures.dpi else ""
    remark += f", and {short(cut(bleed) / 2, 2)} mm is cut from two edges" if cut(bleed) > 0.02 else ""
    return Fit(card, bleed, remark)


def told(fit: Fit) -> str:
    """The fit in words, to follow a colon."""
    bleed = f"{short(fit.bleed)} mm of bleed" if fit.bleed > 0 else "no bleed, so the edges are mirrored"
    return f"{size_name(fit.size)} with {bleed}." + (f" {fit.remark}." if fit.remark else "")
