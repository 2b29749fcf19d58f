"""A PDF's colours and shadings. The usual kinds are worked out here, and PDFium is asked about the rest."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import pikepdf

from pnp.art.pdf.probing import rendered, scrap_page
from pnp.graphics.color import Color
from pnp.graphics.geometry import Matrix
from pnp.graphics.nodes import Gradient

Stops = list[tuple[float, Color]]
_CHANNELS = {"/DeviceGray": 1, "/DeviceRGB": 3}
_SAMPLES, _TOLERANCE = 256, 1.5
# PostScript that passes on three of four inks, and then the fourth, as red, green and blue.
_PLATE_PICKERS = b"{pop}", b"{4 1 roll pop pop pop dup dup}"


def is_process(space: Any) -> bool:
    """Whether its numbers are cyan, magenta, yellow and black."""
    if isinstance(space, pikepdf.Array):
        return bool(space[0] == "/ICCBased" and space[1].N == 4)
    return str(space) == "/DeviceCMYK"


class Colors:
    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._probed: dict[tuple[bytes, tuple[float, ...]], Color] = {}
        self._srgb: dict[tuple[int, int], bool] = {}

    def is_direct(self, space: Any) -> bool:
        """Whether its numbers are grey or sRGB as they stand."""
        if not isinstance(space, pikepdf.Array):
            return str(space) in _CHANNELS
        if space[0] != "/ICCBased" or space[1].N == 4:
            return False
        if (key := space[1].objgen) not in self._srgb:
            profile = space[1].read_bytes()
            self._srgb[key] = space[1].N == 1 or b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile
        return self._srgb[key]

    def color(self, space: Any, values: Sequence[Any]) -> Color | None:
        numbers = tuple(map(float, values))
        if self.is_direct(space):
            red, green, blue = (round(255 * min(1, max(0, number))) for number in (numbers * 3)[:3])
            return Color((red, green, blue))
        space = pikepdf.Name(space) if isinstance(space, str) else space
        if isinstance(space, pikepdf.Array) and space[0] == "/Separation" and space[1] == "/None":
            return None
        if (key := (space.unparse(), numbers)) not in self._probed:
            content = f"/R cs {' '.join(f'{number:f}' for number in numbers)} scn -1 -1 3 3 re f"
            red, green, blue, _ = rendered(scrap_page(content, {"ColorSpace": space}, 1, 1, self._pdf)).tobytes()
            cyan, magenta, yellow, black = (round(100 * number, 1) for number in (*numbers, 0, 0, 0, 0)[:4])
            inks = (cyan, magenta, yellow, black) if is_process(space) and len(numbers) == 4 else None
            self._probed[key] = Color((red, green, blue), inks)
        return self._probed[key]

    def gradient(self, shading: Any, matrix: Matrix) -> Gradient | None:
        """None for a mesh, or any other shading that a plain gradient can't stand for."""
        if shading.ShadingType not in (2, 3) or list(shading.get("/Extend", ())) != [True, True] or "/BBox" in shading:
            return None
        is_whole = list(shading.get("/Domain", (0, 1))) == [0, 1]
        stops = (is_whole and self._exact_stops(shading.Function, shading.ColorSpace)) or self._sampled_stops(shading)
        return Gradient(tuple(map(float, shading.Coords)), tuple(stops), matrix)

    def _exact_stops(self, function: Any, space: Any) -> Stops | None:
        if isinstance(function, pikepdf.Array) or list(function.Domain) != [0, 1]:
            return None
        if function.FunctionType == 2 and function.N == 1 and self.is_direct(space):
            first, last = (self.color(space, function.get(key, [level])) for key, level in (("/C0", 0), ("/C1", 1)))
            return [(0.0, first), (1.0, last)] if first and last else None
        if function.FunctionType != 3 or list(function.Encode) != [0, 1] * len(function.Functions):
            return None
        stops: Stops = []
        for inner, (start, end) in zip(function.Functions, pairwise([0, *map(float, function.Bounds), 1]), strict=True):
            if (own := self._exact_stops(inner, space)) is None:
                return None
            stops += [(start + (end - start) * offset, color) for offset, color in own]
        return [stop for index, stop in enumerate(stops) if not index or stop != stops[index - 1]]

    def _sampled_stops(self, shading: Any) -> Stops:
        """From a strip of it, with only the samples that a straight blend would miss."""
        strip = pikepdf.Dictionary(
            {key: shading[key] for key in ("/ColorSpace", "/Function", "/Domain") if key in shading}
        )
        strip.ShadingType, strip.Coords, strip.Extend = 2, [0, 0, _SAMPLES - 1, 0], [True, True]
        samples = self._samples(strip)
        if is_process(shading.ColorSpace):
            colors, black = (self._samples(strip, picker) for picker in _PLATE_PICKERS)
            samples = [(*rgb, *inks, dark[0]) for rgb, inks, dark in zip(samples, colors, black, strict=True)]
        kept = [0]
        for end in range(2, _SAMPLES):
            start = kept[-1]
            if any(
                abs(low + (high - low) * (index - start) / (end - start) - level) > _TOLERANCE
                for index in range(start + 1, end)
                for low, high, level in zip(samples[start], samples[end], samples[index], strict=True)
            ):
                kept.append(end - 1)
        return [(index / (_SAMPLES - 1), _sampled_color(samples[index])) for index in (*kept, _SAMPLES - 1)]

    def _samples(self, strip: Any, picker: bytes | None = None) -> list[tuple[int, ...]]:
        """PDFium draws only light, so inks are read through a colour space that shows them as light."""
        if picker:
            shown = self._pdf.make_stream(picker, FunctionType=4, Domain=[0, 1] * 4, Range=[0, 1] * 3)
            names = [pikepdf.Name(f"/{plate}") for plate in "CMYK"]
            strip.ColorSpace = [pikepdf.Name.DeviceN, names, pikepdf.Name.DeviceRGB, shown]
        pixels = rendered(scrap_page("/R sh", {"Shading": strip}, _SAMPLES, 1, self._pdf)).tobytes()
        return [tuple(pixels[at : at + 3]) for at in range(0, len(pixels), 4)]


def _sampled_color(sample: tuple[int, ...]) -> Color:
    red, green, blue, *levels = sample
    if not levels:
        return Color((red, green, blue))
    cyan, magenta, yellow, black = (round(level / 2.55, 1) for level in levels)
    return Color((red, green, blue), (cyan, magenta, yellow, black))
