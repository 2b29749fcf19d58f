"""How unlike two colours look: CIE ΔE2000, in which 1 is about the least that an eye can tell."""

from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

from pnp.core.records import Record

# From linear sRGB to XYZ, as shares of the D50 white.
_TO_XYZ = (0.45225, 0.39936, 0.14839), (0.22250, 0.71688, 0.06062), (0.01688, 0.11767, 0.86545)


class Lab(Record):
    """A colour in CIELAB."""

    lightness: float
    a: float
    b: float


def lab_of(rgb: tuple[int, int, int]) -> Lab:
    red, green, blue = map(_linear, rgb)
    x, y, z = (_perceived(of_red * red + of_green * green + of_blue * blue) for of_red, of_green, of_blue in _TO_XYZ)
    return Lab(116 * y - 16, 500 * (x - y), 200 * (y - z))


def _linear(level: int) -> float:
    return level / 255 / 12.92 if level <= 10 else float(((level / 255 + 0.055) / 1.055) ** 2.4)


def _perceived(light: float) -> float:
    return float(light ** (1 / 3)) if light > 216 / 24389 else (24389 / 27 * light + 16) / 116


def delta_e(first: Lab, second: Lab) -> float:
    """Returns the difference between two colours. The numbers in it are the standard's."""
    stretch = 1.5 - _vividness((hypot(first.a, first.b) + hypot(second.a, second.b)) / 2) / 2
    first_chroma, first_hue = _chroma_and_hue(first, stretch)
    second_chroma, second_hue = _chroma_and_hue(second, stretch)
    turn = (second_hue - first_hue + 180) % 360 - 180

    # How much a difference counts depends on the colour that lies halfway.
    above_middle = (first.lightness + second.lightness) / 2 - 50
    chroma = (first_chroma + second_chroma) / 2
    hue = (first_hue + turn / 2) % 360
    waves = (-0.17, hue - 30), (0.24, 2 * hue), (0.32, 3 * hue + 6), (-0.2, 4 * hue - 63)
    lightness_scale = 1 + 0.015 * above_middle**2 / sqrt(20 + above_middle**2)
    chroma_scale = 1 + 0.045 * chroma
    hue_scale = 1 + 0.015 * chroma * (1 + sum(height * cos(radians(angle)) for height, angle in waves))

    in_lightness = (second.lightness - first.lightness) / lightness_scale
    in_chroma = (second_chroma - first_chroma) / chroma_scale
    in_hue = 2 * sqrt(first_chroma * second_chroma) * sin(radians(turn / 2)) / hue_scale
    in_blues = -2 * _vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(in_lightness**2 + in_chroma**2 + in_hue**2 + in_blues * in_chroma * in_hue)


def _chroma_and_hue(color: Lab, stretch: float) -> tuple[float, float]:
    return hypot(color.a * stretch, color.b), degrees(atan2(color.b, color.a * stretch))


def _vividness(chroma: float) -> float:
    return sqrt(chroma**7 / (chroma**7 + 25**7))
