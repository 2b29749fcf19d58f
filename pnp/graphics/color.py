"""A colour on the screen, with the inks that print it if the game states them."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.core.findings import Problem, suggest
from pnp.core.patterns import pattern

# Cyan, magenta, yellow and black, in per cent.
Inks = tuple[float, float, float, float]
_HEX = pattern(r"#(?:[0-9a-fA-F]{3,4}|(?:[0-9a-fA-F]{2}){3,4})")


class Color(NamedTuple):
    """A colour in sRGB. Without `cmyk`, a press works its inks out."""

    rgb: tuple[int, int, int]
    cmyk: Inks | None = None
    # Only until it is painted: the display list has opaque colours, in groups that have an opacity.
    alpha: float = 1.0

    @property
    def opaque(self) -> "Color":
        return Color(self.rgb, self.cmyk)

    @property
    def hex(self) -> str:
        return "#{:02x}{:02x}{:02x}".format(*self.rgb)

    @property
    def lightness(self) -> float:
        """From 0 for black to 1 for white, as a grey printer would show it."""
        red, green, blue = self.rgb
        return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


BLACK = Color((0, 0, 0), (0, 0, 0, 100))
WHITE = Color((255, 255, 255), (0, 0, 0, 0))
GREY = Color((115, 115, 115), (0, 0, 0, 65))


def parse_color(text: str, palette: Mapping[str, Color]) -> Color:
    """Reads a name of the palette, #rgb or #rrggbb with or without alpha, or a name from CSS."""
    if text in palette:
        return palette[text]
    if _HEX.fullmatch(text):
        return _from_hex(text.removeprefix("#"))
    from PIL.ImageColor import colormap, getrgb

    name = text.strip().lower()
    # A name that differs from the game's own only in case is a slip, even if CSS has it.
    games_color = next((color for key, color in palette.items() if key.lower() == name), None)
    if name == "transparent":
        return games_color or Color((0, 0, 0), None, 0.0)
    if name in colormap and games_color is None:
        red, green, blue, *_ = getrgb(name)
        return Color((red, green, blue))
    advice = 'Write "#rrggbb" in quotes or a name from CSS, or name the colour under `colors` in game.yaml.'
    raise Problem("unknown-color", f"'{text}' is not a colour", suggest(text, palette, advice))


def _from_hex(digits: str) -> Color:
    if len(digits) <= 4:
        digits = "".join(digit + digit for digit in digits)
    red, green, blue, *alpha = bytes.fromhex(digits)
    return Color((red, green, blue), None, round(alpha[0] / 255, 4) if alpha else 1.0)


class Palette:
    """A game's colours. Any colour that equals a named one gets that one's inks."""

    def __init__(self, named: Mapping[str, Color]) -> None:
        self._named = {"black": BLACK, "white": WHITE, **named}
        # Of two colours that look the same, the first gives the inks.
        self._inks = {color.rgb: color.cmyk for color in reversed(list(self._named.values())) if color.cmyk}
        # Whether any colour read so far is see-through. If none is, nothing need be searched for one.
        self.has_alpha = False

    def color(self, name: str) -> Color:
        color = self.with_inks(parse_color(name, self._named))
        if color.alpha < 1:
            self.has_alpha = True
        return color

    def with_inks(self, color: Color) -> Color:
        """Returns the colour with the inks of the named colour that it equals, unless it has inks already."""
        if color.cmyk or color.rgb not in self._inks:
            return color
        return color._replace(cmyk=self._inks[color.rgb])


def tint(color: Color, strength: float) -> Color:
    """Returns the colour thinned with paper white. A strength of 1 leaves it as it is."""
    red, green, blue = (round(255 - (255 - channel) * strength) for channel in color.rgb)
    if color.cmyk is None:
        return Color((red, green, blue), None, color.alpha)
    cyan, magenta, yellow, black = (ink * strength for ink in color.cmyk)
    return Color((red, green, blue), (cyan, magenta, yellow, black), color.alpha)
