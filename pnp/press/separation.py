"""Separates colours and pictures into cyan, magenta, yellow and black."""

import struct
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from statistics import median
from typing import Any, cast

from PIL import Image, ImageChops, ImageMath

from pnp.core.records import Record
from pnp.graphics.bitmaps import Bitmap, Decode
from pnp.graphics.color import BLACK, WHITE, Color, Inks, tint
from pnp.graphics.digests import bulk_digest, digest_of
from pnp.graphics.nodes import Gradient
from pnp.press.levels import changed_alike
from pnp.press.profiles import Profile

Rgb = tuple[int, int, int]
Stops = tuple[tuple[float, Color], ...]
# A picture is separated in strips of this many pixels, to spare memory.
_STRIP = 1_000_000
# With this many steps, a gradient prints as a picture of it does, and a flattened part of it leaves no seam.
_RAMP_STEPS = 85
_RAMP_SHARES = [step / _RAMP_STEPS for step in range(_RAMP_STEPS + 1)]
_RAMP_MASK = Image.frombytes("L", (len(_RAMP_SHARES), 1), bytes(round(255 * share) for share in _RAMP_SHARES))


class Underlay(Record):
    """What lies beneath a see-through part of a picture, where its inks are not the profile's own."""

    picture: Image.Image
    # How much of it shows at each pixel.
    showing: Image.Image
    # Its own inks, where flat colours are not enough to know them.
    printed: Image.Image | None = None
    # The pixel of the whole picture at which its top left corner lies.
    corner: tuple[int, int] = (0, 0)


class Separator:
    """Separates for one press. A colour's stated inks are kept, and any other goes through the profile."""

    def __init__(self, ink_limit: float, profile: Profile) -> None:
        self.ink_limit = ink_limit
        self.profile = profile
        self._converted: dict[Rgb, Inks] = {(255, 255, 255): (0, 0, 0, 0)}
        self._ramps: dict[tuple[Color, Color], bytes] = {}
        self.key = f"{bulk_digest(profile.data)} {ink_limit}"

    def inks(self, color: Color) -> Inks:
        if color.cmyk:
            return color.cmyk
        if color.rgb not in self._converted:
            levels = self.profile.separated_color(color.rgb)
            self._converted[color.rgb] = self._limited([level / 2.55 for level in levels])
        return self._converted[color.rgb]

    def blend(self, color: Color, backdrop: Color, opacity: float) -> Color:
        """Returns the colour as it shows over the backdrop. Each keeps its share of its stated inks."""
        if backdrop.rgb == WHITE.rgb:
            return _thinned(color, opacity)
        if color.rgb == WHITE.rgb:
            return _thinned(backdrop, 1 - opacity)
        channels = zip(color.rgb, backdrop.rgb, strict=True)
        red, green, blue = (round(top * opacity + under * (1 - opacity)) for top, under in channels)
        inks = list(self.inks(Color((red, green, blue))))
        for part, share in ((color, opacity), (backdrop, 1 - opacity)):
            plates = zip(inks, self.inks(part), self.inks(Color(part.rgb)), strict=True)
            inks = [ink + share * (stated - converted) for ink, stated, converted in plates]
        if color.cmyk and backdrop.cmyk:
            # In a mix of stated inks, each lies between the two colours' own.
            inks = [median(amounts) for amounts in zip(inks, color.cmyk, backdrop.cmyk, strict=True)]
        return Color((red, green, blue), self._limited([min(100, max(0, ink)) for ink in inks]))

    def ramp(self, first: Color, last: Color) -> bytes:
        """Returns the four levels of ink at each step from one colour to another. Inks don't mix as light does."""
        if (first, last) not in self._ramps:
            if has_own_inks(first) or has_own_inks(last):
                levels = (self.levels(self.blend(last, first, share)) for share in _RAMP_SHARES)
                self._ramps[first, last] = b"".join(map(bytes, levels))
            else:
                self._ramps[first, last] = self.separated(_rgb_ramp(first, last)).tobytes()
        return self._ramps[first, last]

    def stops(self, gradient: Gradient) -> Stops:
        """Returns the gradient's stops with the steps of its ramps between them, each with its inks."""
        stops = [gradient.stops[0]]
        for (start, first), (end, last) in pairwise(gradient.stops):
            if first != last:
                stops += [(start + (end - start) * share, color) for share, color in self._steps(first, last)]
            stops.append((end, last))
        return tuple(stops)

    def _steps(self, first: Color, last: Color) -> list[tuple[float, Color]]:
        """Returns the colours of a ramp that lie between its ends, each with its share of the way."""
        colors = struct.iter_unpack("3B", _rgb_ramp(first, last).tobytes())
        levels = struct.iter_unpack("4B", self.ramp(first, last))
        steps = []
        for share, rgb, (cyan, magenta, yellow, black) in zip(_RAMP_SHARES, colors, levels, strict=True):
            steps.append((share, Color(rgb, (cyan / 2.55, magenta / 2.55, yellow / 2.55, black / 2.55))))
        return steps[1:-1]

    def _limited(self, inks: Sequence[float]) -> Inks:
        """Scales cyan, magenta and yellow down until the total is one point under the ink limit."""
        cyan, magenta, yellow, black = inks
        share = min(1, (self.ink_limit - 1 - black) / (cyan + magenta + yellow or 1))
        return round(cyan * share, 1), round(magenta * share, 1), round(yellow * share, 1), round(black, 1)

    def separated(self, picture: Image.Image) -> Image.Image:
        """Returns an RGB picture's inks, which are the same as flat colours get."""
        rows = max(1, _STRIP // picture.width)
        if picture.height <= rows:
            return self._within_limit(self.profile.separated(picture))
        inks = Image.new("CMYK", picture.size)
        for top in range(0, picture.height, rows):
            strip = picture.crop((0, top, picture.width, min(picture.height, top + rows)))
            inks.paste(self._within_limit(self.profile.separated(strip)), (0, top))
        return inks

    def bitmap(self, bitmap: Bitmap) -> Bitmap:
        """Returns the bitmap in inks. They are worked out only when its pixels are asked for."""
        if bitmap.channels == 4:
            return bitmap
        inks = bitmap.inks or partial(self._separated_bitmap, bitmap)
        return self.in_inks(bitmap.digest, (bitmap.width, bitmap.height), inks)

    def _separated_bitmap(self, bitmap: Bitmap) -> Image.Image:
        picture = bitmap.picture()
        return self.separated(picture if picture.mode == "RGB" else picture.convert("RGB"))

    def in_inks(self, source: str, size: tuple[int, int], inks: Decode) -> Bitmap:
        """Returns a CMYK bitmap. `source` must name all that the inks are made from, besides this press."""
        return Bitmap(digest_of(f"{self.key} {source}"), *size, 4, inks)

    def patch(self, picture: Image.Image, exact: Sequence[Color], underlay: Underlay | None = None) -> Image.Image:
        """Separates a flattened picture, keeping the inks of the `exact` colours and of the underlay."""
        inks = self.separated(picture)
        exact = [color for color in exact if list(self.levels(color)) != self.profile.separated_color(color.rgb)]
        if not underlay and not exact:
            return inks
        if underlay:
            self._match(inks, underlay, exact)
        return self._within_limit(self._with_exact(inks, picture, exact))

    def _match(self, inks: Image.Image, underlay: Underlay, exact: Sequence[Color]) -> None:
        """Moves the inks towards the underlay's own, as far as it shows."""
        area = underlay.showing.getbbox()
        if not area:
            return
        picture = underlay.picture.crop(area)
        converted = self.separated(picture)
        printed = underlay.printed
        stated = printed.crop(area) if printed else self._with_exact(converted.copy(), picture, exact)
        x, y = underlay.corner
        left, top, right, bottom = area
        place = (x + left, y + top, x + right, y + bottom)
        inks.paste(changed_alike(inks.crop(place), converted, stated, underlay.showing.crop(area)), place)

    def _within_limit(self, separated: Image.Image) -> Image.Image:
        """Scales cyan, magenta and yellow down in each pixel that is over the ink limit."""
        cyan, magenta, yellow, black = separated.split()
        most = int((self.ink_limit - 1) * 2.55)
        if _most_ink_at_worst(cyan, magenta, yellow, black) <= most:
            return separated
        colors = (cyan, magenta, yellow)
        plates = dict(zip("cmyk", (*colors, black), strict=True))
        total = ImageMath.lambda_eval(lambda ink: ink["c"] + ink["m"] + ink["y"] + ink["k"], **plates)
        _, heaviest = total.getextrema()
        if heaviest <= most:
            return separated

        def limited(ink: dict[str, Any]) -> Any:
            # These are whole pictures of integers, so the share counts in 256ths.
            share = ink["min"]((most - ink["k"]) * 256 / ink["max"](ink["total"] - ink["k"], 1), 256)
            return ink["convert"](ink["plate"] * share / 256, "L")

        lighter = [ImageMath.lambda_eval(limited, plate=plate, total=total, k=black) for plate in colors]
        return Image.merge("CMYK", [*lighter, black])

    def _with_exact(self, separated: Image.Image, picture: Image.Image, exact: Sequence[Color]) -> Image.Image:
        """Gives each pixel of the picture that has one of the colours that colour's own inks."""
        if not exact:
            return separated
        channels = picture.split()
        for color in exact:
            red, green, blue = (channel.point(_only(level)) for channel, level in zip(channels, color.rgb, strict=True))
            separated.paste(self.levels(color), mask=ImageChops.darker(ImageChops.darker(red, green), blue))
        return separated

    def levels(self, color: Color) -> tuple[int, ...]:
        """Returns the colour's inks from 0 to 255, as a picture holds them."""
        return tuple(round(ink * 2.55) for ink in self.inks(color))

    def over(self, bitmap: Bitmap, backdrop: Color) -> Bitmap:
        """Returns the inks of a see-through picture over a flat colour."""
        size = bitmap.width, bitmap.height
        return self.in_inks(f"{bitmap.digest} over {backdrop}", size, partial(self._over, bitmap, backdrop))

    def _over(self, bitmap: Bitmap, backdrop: Color) -> Image.Image:
        picture = bitmap.picture().convert("RGBA")
        stated: Image.Image | tuple[int, ...] | None = None
        if bitmap.color and bitmap.color.cmyk and bitmap.color != BLACK:
            stated = self.levels(bitmap.color)
        elif bitmap.inks:
            stated = bitmap.inks()
        if stated:
            inks = Image.new("CMYK", picture.size, self.levels(backdrop))
            inks.paste(stated, mask=picture.getchannel("A"))
            return inks
        plain = Image.new("RGB", picture.size, backdrop.rgb)
        flat = Image.alpha_composite(plain.convert("RGBA"), picture).convert("RGB")
        showing = ImageChops.invert(picture.getchannel("A"))
        return self.patch(flat, [backdrop], Underlay(plain, showing))


def has_own_inks(color: Color) -> bool:
    """Says whether the colour may print with other inks than the profile gives it."""
    return color.cmyk is not None and color not in (BLACK, WHITE)


def _rgb_ramp(first: Color, last: Color) -> Image.Image:
    """Returns a row with a pixel for each step from one colour to another."""
    ramp = Image.new("RGB", _RAMP_MASK.size, first.rgb)
    ramp.paste(last.rgb, mask=_RAMP_MASK)
    return ramp


def _only(level: int) -> list[int]:
    """Returns a table that turns one level white, and all others black."""
    table = [0] * 256
    table[level] = 255
    return table


def _most_ink_at_worst(cyan: Image.Image, magenta: Image.Image, yellow: Image.Image, black: Image.Image) -> int:
    """Returns a total that no pixel exceeds. It is far quicker to find than the exact one, and at most 4 above it."""
    mean = ImageChops.add(ImageChops.add(cyan, magenta, scale=2), ImageChops.add(yellow, black, scale=2), scale=2)
    _, highest = mean.getextrema()
    return 4 * cast(int, highest) + 4


def _thinned(color: Color, strength: float) -> Color:
    """Thinned black is a grey like any other. Half of its ink would print too light."""
    return tint(Color(BLACK.rgb) if color == BLACK else color, strength)
