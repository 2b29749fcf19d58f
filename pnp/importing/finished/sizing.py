"""From a picture's measures to the card's size, and the bleed that the picture has round it."""

import math
from functools import cache

from pnp.core.findings import Problem
from pnp.core.records import Record
from pnp.core.units import PRINT_DPI, parse_length, short
from pnp.graphics.geometry import Size
from pnp.importing.finished.cards import ImportOptions
from pnp.model.shapes import read_size
from pnp.source.stock import stock_data

# In mm. Sizes this near are one: programs round to pixels and to points.
SAME_SIZE = 0.2
# The least and the most that could be meant as bleed, and the most that is cut off to make a picture fit.
_LEAST_BLEED = 0.9
_MOST_LIKELY_BLEED = 6.5
_MOST_CUT = 1.0
_SHORTEST_SIDE = 5
# A picture that states no resolution may have been made at one of these. The likeliest come first.
_OTHER_DPIS = (600, 1200, 800, 400, 450, 200, 150, 96, 72)


class Measures(Record):
    """A picture's size in mm, and the resolution that gives it. `dpi` is 0 for vectors."""

    size: Size
    dpi: float = 0
    is_stated: bool = True

    def __str__(self) -> str:
        if not self.dpi:
            return in_mm(self.size)
        width, height = (round(side * self.dpi / 25.4) for side in self.size)
        why = "" if self.is_stated else ", for want of a stated print resolution"
        return f"{width} × {height} px ({in_mm(self.size)} at {self.dpi:.0f} dpi{why})"


class CardFit(Record):
    """The card that a picture is taken for, and the bleed that the picture has round it."""

    size: Size
    bleed: float
    # What else the user must hear, as the end of a sentence.
    remark: str = ""
    is_scaled: bool = False


def in_mm(size: Size) -> str:
    return f"{short(size.width, 1)} × {short(size.height, 1)} mm"


def difference(first: Size, second: Size) -> float:
    """Returns by how much two sizes differ, in width or in height, whichever is more."""
    return max(abs(first.width - second.width), abs(first.height - second.height))


def grown(size: Size, margin: float) -> Size:
    return Size(size.width + 2 * margin, size.height + 2 * margin)


def lying_as(size: Size, other: Size) -> Size:
    """Returns the size, upright or sideways as the other is."""
    upright = Size(size.shorter, size.longer)
    return upright.turned if other.width > other.height else upright


@cache
def _known_sizes(list_name: str) -> dict[str, Size]:
    """Returns the "common" sizes or "all" of them, by name."""
    names = stock_data("pictures")["common_sizes"] if list_name == "common" else stock_data("sizes")
    sizes = {str(name): read_size(name) for name in names}
    return {name: size for name, size in sizes.items() if size}


def _usual_bleeds() -> list[float]:
    return [parse_length(bleed) for bleed in stock_data("pictures")["usual_bleeds"]]


def size_name(size: Size) -> str:
    """Returns the size as game.yaml takes it."""
    for name, known in (_known_sizes("common") | _known_sizes("all")).items():
        if difference(known, size) < 0.001:
            return name
    return f"{short(size.width, 2)}x{short(size.height, 2)}mm"


def snapped(size: Size, within: float = SAME_SIZE) -> Size:
    """Returns the known size that this is, or else this one to a tenth of a mm."""
    fits = known_fits(size, [0], within)
    return fits[0].size if fits else Size(round(size.width, 1), round(size.height, 1))


def known_fits(size: Size, bleeds: list[float] | None = None, within: float = SAME_SIZE) -> list[CardFit]:
    """Returns each known card that has this size with one of the bleeds, the nearest first."""
    bleeds = bleeds or [0, *_usual_bleeds()]

    def miss(fit: CardFit) -> float:
        return difference(grown(fit.size, fit.bleed), size)

    for list_name in ("common", "all"):
        cards = {lying_as(card, size) for card in _known_sizes(list_name).values()}
        candidates = [CardFit(card, bleed) for card in cards for bleed in bleeds]
        fits = [fit for fit in candidates if miss(fit) <= within]
        if fits:
            return sorted(fits, key=lambda fit: (miss(fit), fit.size, fit.bleed))
    return []


def fit_of(measures: Measures, options: ImportOptions, within: float = SAME_SIZE) -> CardFit:
    """Works out a picture's card and bleed.

    Where there is doubt it raises a Problem, whose message follows the file's name.
    """
    if options.size:
        return _fit_to(lying_as(options.size, measures.size), measures, options.bleed, within)
    if options.bleed is not None:
        fit = CardFit(snapped(grown(measures.size, -options.bleed), within), options.bleed)
    else:
        fit = _recognised(measures, within)
    if min(fit.size) < _SHORTEST_SIDE:
        raise Problem("bad-size", f"is {measures}, which leaves too little for a card", "Give --size, or less --bleed.")
    return fit


def _recognised(measures: Measures, within: float) -> CardFit:
    """Works out the card from the picture's size alone."""
    size = measures.size
    if fits := known_fits(size, None, within):
        best = fits[0]
        for rival in fits:
            if abs(rival.bleed - best.bleed) > _LEAST_BLEED:
                raise _doubt(measures, *sorted((best, rival), key=lambda fit: fit.bleed))
        return best
    for common_size in _known_sizes("common").values():
        card = lying_as(common_size, size)
        if margin := _margin_like_bleed(card, size, within):
            raise _doubt(measures, CardFit(snapped(size), 0), CardFit(card, margin))
    if not measures.is_stated:
        for dpi in _OTHER_DPIS:
            if fits := known_fits(size.scaled(PRINT_DPI / dpi)):
                name = size_name(fits[0].size)
                return CardFit(snapped(size), 0, f"At {dpi} dpi it would be {name}: for that, give --size {name}")
    return CardFit(snapped(size), 0, "That is no size that pnp knows: if it includes bleed, give --bleed")


def _margin_like_bleed(card: Size, size: Size, within: float) -> float | None:
    """Returns the margin that a picture has round a card, if it is even, and as wide as a bleed may be."""
    margin = (sum(size) - sum(card)) / 4
    is_even = difference(grown(card, margin), size) <= within / 2
    margin = round(margin, 2)
    return margin if is_even and _LEAST_BLEED <= margin <= _MOST_LIKELY_BLEED else None


def _doubt(measures: Measures, plain: CardFit, bled: CardFit) -> Problem:
    """Returns the error for a picture that may be one card without bleed, or another with it."""
    message = (
        f"is {measures}, which may be {size_name(plain.size)} with no bleed, "
        f"or {size_name(bled.size)} with {short(bled.bleed)} mm of it"
    )
    return Problem("doubtful-bleed", message, f"Say which, with --bleed 0 or --bleed {short(bled.bleed)}.")


def _fit_to(card: Size, measures: Measures, stated_bleed: float | None, within: float) -> CardFit:
    """Fits a picture to a card of a stated size: as it is if it can be, and else scaled."""
    size = measures.size
    bleeds = [0, *_usual_bleeds()] if stated_bleed is None else [stated_bleed]
    nearest_bleed = min(bleeds, key=lambda bleed: difference(grown(card, bleed), size))
    if difference(grown(card, nearest_bleed), size) <= within:
        return CardFit(card, nearest_bleed)

    def loss(bleed: float) -> float:
        return _loss_in_covering(size, grown(card, bleed))

    if stated_bleed is None:
        if margin := _margin_like_bleed(card, size, within):
            if loss(0) > within:
                return CardFit(card, margin)
            raise _doubt(measures, CardFit(card, 0), CardFit(card, margin))
        # A square has the same proportions with bleed as without.
        if max(map(loss, bleeds)) <= within:
            raise _doubt(measures, CardFit(card, 0), CardFit(card, bleeds[1]))
    # A bleed is assumed only if the picture fits clearly better with it.
    best_bleed = min(bleeds, key=lambda bleed: loss(bleed) + (within if bleed else 0))
    return _scaled_fit(card, best_bleed, measures)


def _scaled_fit(card: Size, bleed: float, measures: Measures) -> CardFit:
    """Scales a picture to cover a card and its bleed. Raises a Problem if too much of it would be cut off."""
    scale = covering_scale(measures.size, grown(card, bleed))
    loss = _loss_in_covering(measures.size, grown(card, bleed))
    if loss > _MOST_CUT:
        raise Problem(
            "bad-size",
            f"is {measures}, and scaled to {in_mm(card)} it would lose {short(loss, 1)} mm",
            "pnp never stretches a card. Give a --size of the picture's proportions, or its bleed with --bleed.",
        )
    remark = f"It is scaled to {short(100 * scale, 1)}%"
    if measures.dpi:
        remark += f", which gives {math.floor(measures.dpi / scale + 0.5)} dpi"
    if loss > 0.02:
        remark += f", and {short(loss / 2, 2)} mm is cut from two edges"
    return CardFit(card, bleed, remark, is_scaled=True)


def covering_scale(picture: Size, area: Size) -> float:
    """Returns the least scale at which a picture covers an area."""
    return max(area.width / picture.width, area.height / picture.height)


def _loss_in_covering(picture: Size, area: Size) -> float:
    """Returns how many mm of a picture stick out once it is scaled to cover an area."""
    return difference(area, picture.scaled(covering_scale(picture, area)))


def in_words(fit: CardFit) -> str:
    """Describes a fit, in words that follow a colon."""
    bleed = f"{short(fit.bleed)} mm of bleed" if fit.bleed > 0 else "no bleed, so the edges are mirrored"
    words = f"{size_name(fit.size)} with {bleed}."
    return f"{words} {fit.remark}." if fit.remark else words
