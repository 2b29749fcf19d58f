"""Separates colours and pictures into cyan, magenta, yellow and black."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from statistics import median
from typing import Any, cast

from PIL import Image, ImageChops, ImageMath

from pnp.graphics.bitmaps import Bitmap, Decode
from pnp.graphics.color import BLACK, WHITE, Color, Inks, tint
from pnp.graphics.digests import digest_of
from pnp.graphics.nodes import Gradient
from pnp.press.profiles import Profile

Rgb = tuple[int, int, int]
# A picture is separated in strips of this many pixels, to spare memory.
_STRIP = 1_000_000
_GRADIENT_STEPS = 12


class Separator:
    """Separates for one press. A colour's stated inks are kept, and any other goes through the profile."""

    def __init__(self, ink_limit: float, profile: Profile) -> None:
        self.ink_limit = ink_limit
        self.profile = profile
        self._converted: dict[Rgb, Inks] = {(255, 255, 255): (0, 0, 0, 0)}
        self.key = f"{digest_of(profile.data)} {ink_limit}"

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

    def stops(self, gradient: Gradient) -> tuple[tuple[float, Color], ...]:
        """Returns the gradient's stops with steps between them, since inks don't mix as light does."""
        shares = [step / _GRADIENT_STEPS for step in range(1, _GRADIENT_STEPS)]
        stops = [gradient.stops[0]]
        for (start, first), (end, second) in pairwise(gradient.stops):
            if first != second:
                stops += [(start + (end - start) * share, self.blend(second, first, share)) for share in shares]
            stops.append((end, second))
        return tuple(stops)

    def _limited(self, inks: Sequence[float]) -> Inks:
        """Scales cyan, magenta and yellow down until the total is one point under the ink limit."""
        cyan, magenta, yellow, black = inks
        share = min(1, (self.ink_limit - 1 - black) / (cyan + magenta + yellow or 1))
        return round(cyan * share, 1), round(magenta * share, 1), round(yellow * share, 1), round(black, 1)

    def separated(self, picture: Image.Image) -> Image.Image:
        """Returns an RGB picture's inks, which are the same as flat colours get."""
        inks = Image.new("CMYK", picture.size)
        rows = max(1, _STRIP // picture.width)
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

    def patch(
        self,
        picture: Image.Image,
        backdrop: Image.Image,
        showing: Image.Image,
        exact: Sequence[Color],
        printed: Image.Image | None = None,
    ) -> Image.Image:
        """Separates a flattened picture, keeping the stated inks of the `exact` colours where they show.

        `showing` is how much of the backdrop shows at each pixel. `printed` is the backdrop's own inks, where flat
        colours are not enough to know them.
        """
        mixed = self.separated(picture)
        # Only where the backdrop shows can its inks make a difference.
        area = showing.getbbox()
        if area:
            backdrop = backdrop.crop(area)
            converted = self.separated(backdrop)
            stated = printed.crop(area) if printed else self._with_exact(converted.copy(), backdrop, exact)
            share = Image.merge("CMYK", [showing.crop(area)] * 4)
            more = ImageChops.multiply(ImageChops.subtract(stated, converted), share)
            less = ImageChops.multiply(ImageChops.subtract(converted, stated), share)
            mixed.paste(ImageChops.add(ImageChops.subtract(mixed.crop(area), less), more), area)
        return self._within_limit(self._with_exact(mixed, picture, exact))

    def exactly_separated(self, picture: Image.Image, exact: Sequence[Color]) -> Image.Image:
        """Does what `patch` does, for a backdrop whose inks are all the profile's own."""
        return self._within_limit(self._with_exact(self.separated(picture), picture, exact))

    def _within_limit(self, separated: Image.Image) -> Image.Image:
        """Scales cyan, magenta and yellow down in each pixel that is over the ink limit."""
        *colors, black = separated.split()
        most = int((self.ink_limit - 1) * 2.55)
        if sum(_highest_level(plate) for plate in (*colors, black)) <= most:
            return separated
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
        return self.patch(flat, plain, showing, [backdrop])


def _only(level: int) -> list[int]:
    """Returns a table that turns one level white, and all others black."""
    table = [0] * 256
    table[level] = 255
    return table


def _highest_level(plate: Image.Image) -> int:
    _, highest = plate.getextrema()
    return cast(int, highest)


def _thinned(color: Color, strength: float) -> Color:
    """Thinned black is a grey like any other. Half of its ink would print too light."""
    return tint(Color(BLACK.rgb) if color == BLACK else color, strength)
