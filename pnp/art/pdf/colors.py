"""A PDF's colours and shadings. The usual kinds are worked out here, and PDFium is asked about the rest."""

from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any

import pikepdf

from pnp.art.pdf.probing import rendered, scrap_page
from pnp.art.pictures import is_srgb
from pnp.graphics.color import Color
from pnp.graphics.geometry import Matrix
from pnp.graphics.nodes import Gradient

Stops = list[tuple[float, Color]]
_GRADIENT_SHADINGS = (2, 3)
# The kinds of function that blend two colours, and that join other functions end to end.
_BLENDING_FUNCTION = 2
_STITCHING_FUNCTION = 3
# Any other gradient is sampled so many times, and may be off by so many levels between its stops.
_SAMPLES = 256
_TOLERANCE = 1.5
# PostScript that passes on three of four inks, and then the fourth, as red, green and blue.
_PLATE_PICKERS = b"{pop}", b"{4 1 roll pop pop pop dup dup}"


def is_process(space: Any) -> bool:
    """Returns whether a colour space's numbers are cyan, magenta, yellow and black."""
    if isinstance(space, pikepdf.Array):
        return bool(space[0] == "/ICCBased" and space[1].N == 4)
    return str(space) == "/DeviceCMYK"


class Colors:
    """Reads the colours and gradients of one PDF."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._probed: dict[tuple[bytes, tuple[float, ...]], Color] = {}
        self._is_srgb: dict[tuple[int, int], bool] = {}

    def is_direct(self, space: Any) -> bool:
        """Returns whether a colour space's numbers are grey or sRGB as they stand."""
        if not isinstance(space, pikepdf.Array):
            return str(space) in ("/DeviceGray", "/DeviceRGB")
        if space[0] != "/ICCBased" or is_process(space):
            return False
        profile = space[1]
        if profile.objgen not in self._is_srgb:
            self._is_srgb[profile.objgen] = profile.N == 1 or is_srgb(profile.read_bytes())
        return self._is_srgb[profile.objgen]

    def color(self, space: Any, values: Sequence[Any]) -> Color | None:
        """Returns the colour with those numbers, or None for the spot colour that inks nothing."""
        numbers = tuple(map(float, values))
        if self.is_direct(space):
            levels = [round(255 * min(1, max(0, number))) for number in numbers]
            # A grey has one level, which stands for all three.
            red, green, blue, *_ = levels * 3
            return Color((red, green, blue))
        if isinstance(space, str):
            space = pikepdf.Name(space)
        if isinstance(space, pikepdf.Array) and space[0] == "/Separation" and space[1] == "/None":
            return None
        key = (space.unparse(), numbers)
        if key not in self._probed:
            self._probed[key] = self._probe(space, numbers)
        return self._probed[key]

    def _probe(self, space: Any, numbers: tuple[float, ...]) -> Color:
        operands = " ".join(f"{number:f}" for number in numbers)
        page = scrap_page(f"/R cs {operands} scn -1 -1 3 3 re f", {"ColorSpace": space}, 1, 1, self._pdf)
        red, green, blue, _ = rendered(page).tobytes()
        if not is_process(space) or len(numbers) != 4:
            return Color((red, green, blue))
        cyan, magenta, yellow, black = (round(100 * number, 1) for number in numbers)
        return Color((red, green, blue), (cyan, magenta, yellow, black))

    def gradient(self, shading: Any, matrix: Matrix) -> Gradient | None:
        """Returns the shading as a gradient, or None for a mesh or any other that no gradient can stand for."""
        runs_on = list(shading.get("/Extend", ())) == [True, True] and "/BBox" not in shading
        if shading.ShadingType not in _GRADIENT_SHADINGS or not runs_on:
            return None
        stops = None
        if list(shading.get("/Domain", (0, 1))) == [0, 1]:
            stops = self._exact_stops(shading.Function, shading.ColorSpace)
        return Gradient(tuple(map(float, shading.Coords)), tuple(stops or self._sampled_stops(shading)), matrix)

    def _exact_stops(self, function: Any, space: Any) -> Stops | None:
        """Returns the stops of a function that is only straight blends, and None for any other."""
        if isinstance(function, pikepdf.Array) or list(function.Domain) != [0, 1]:
            return None
        if function.FunctionType == _BLENDING_FUNCTION and function.N == 1 and self.is_direct(space):
            first = self.color(space, function.get("/C0", [0]))
            last = self.color(space, function.get("/C1", [1]))
            return [(0.0, first), (1.0, last)] if first and last else None
        if function.FunctionType != _STITCHING_FUNCTION or list(function.Encode) != [0, 1] * len(function.Functions):
            return None
        stops: Stops = []
        spans = pairwise([0, *map(float, function.Bounds), 1])
        for part, (start, end) in zip(function.Functions, spans, strict=True):
            part_stops = self._exact_stops(part, space)
            if part_stops is None:
                return None
            stops += [(start + (end - start) * offset, color) for offset, color in part_stops]
        # One part often starts with the stop that the last one ended with.
        return [stop for stop, _ in groupby(stops)]

    def _sampled_stops(self, shading: Any) -> Stops:
        """Returns stops that are read from a picture of a strip of the shading."""
        entries = {key: shading[key] for key in ("/ColorSpace", "/Function", "/Domain") if key in shading}
        strip = pikepdf.Dictionary(entries)
        strip.ShadingType = 2
        strip.Coords = [0, 0, _SAMPLES - 1, 0]
        strip.Extend = [True, True]
        samples = self._samples(strip)
        if is_process(shading.ColorSpace):
            colors, blacks = (self._samples(strip, picker) for picker in _PLATE_PICKERS)
            samples = [(*rgb, *inks, black) for rgb, inks, (black, _, _) in zip(samples, colors, blacks, strict=True)]
        return [(index / (_SAMPLES - 1), _sampled_color(samples[index])) for index in _turning_points(samples)]

    def _samples(self, strip: Any, picker: bytes | None = None) -> list[tuple[int, ...]]:
        """Returns the colour of each pixel along the strip.

        PDFium draws only RGB, so inks are read through a `picker`, which shows them as red, green and blue.
        """
        if picker:
            function = self._pdf.make_stream(picker, FunctionType=4, Domain=[0, 1] * 4, Range=[0, 1] * 3)
            names = [pikepdf.Name(f"/{plate}") for plate in "CMYK"]
            strip.ColorSpace = [pikepdf.Name.DeviceN, names, pikepdf.Name.DeviceRGB, function]
        pixels = rendered(scrap_page("/R sh", {"Shading": strip}, _SAMPLES, 1, self._pdf)).tobytes()
        return [tuple(pixels[start : start + 3]) for start in range(0, len(pixels), 4)]


def _turning_points(samples: list[tuple[int, ...]]) -> list[int]:
    """Returns the indexes of the two ends, and of the samples that a straight blend would miss."""
    kept = [0]
    for end in range(2, _SAMPLES):
        if not _is_straight(samples[kept[-1] : end + 1]):
            kept.append(end - 1)
    return [*kept, _SAMPLES - 1]


def _is_straight(samples: list[tuple[int, ...]]) -> bool:
    steps = len(samples) - 1
    for step, sample in enumerate(samples):
        for first, last, level in zip(samples[0], samples[-1], sample, strict=True):
            if abs(first + (last - first) * step / steps - level) > _TOLERANCE:
                return False
    return True


def _sampled_color(sample: tuple[int, ...]) -> Color:
    red, green, blue, *levels = sample
    if not levels:
        return Color((red, green, blue))
    cyan, magenta, yellow, black = (round(level / 2.55, 1) for level in levels)
    return Color((red, green, blue), (cyan, magenta, yellow, black))
