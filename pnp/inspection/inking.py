"""Follows a content stream's colours and overprint settings: which plates each mark touches, and with how much ink."""

import io
import math
import re
import struct
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import pikepdf
from pikepdf import Array, Dictionary, Name
from PIL import Image, ImageChops

from pnp.core.patterns import pattern
from pnp.core.records import Record, replace

PROCESS = ("/Cyan", "/Magenta", "/Yellow", "/Black")
FILLING = {"f", "F", "f*", "B", "B*", "b", "b*"}
STROKING = {"S", "s", "B", "B*", "b", "b*"}
SHOWING = {"Tj", "TJ", "'", '"'}
SETTING = {"gs", "g", "G", "rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN"}
_DEVICE_SPACES = {"g": "/DeviceGray", "k": "/DeviceCMYK", "rg": "/DeviceRGB"}
# The types of a gradient's function.
_SAMPLED = 0
_EVEN = 2
_CHAINED = 3
# By the bits in a sample.
_SAMPLE_FORMATS = {8: "B", 16: "H", 32: "I"}
# Spot colours that stand for a tool, not an ink.
_NO_INK = pattern(r"^/None$|cut|crease|fold|perf|\bdie|varnish", re.IGNORECASE)

# Plates, each with its ink from 0 to 1.
PlateInks = tuple[tuple[str, float], ...]
# An operator and its operands.
Step = tuple[str, Any]


class InkMark(Record):
    """An overprinting mark leaves the plates that it doesn't name as they are. Any other clears them."""

    inks: PlateInks
    overprints: bool = False


class Pen(Record):
    """What fills, or strokes, are painted with: an amount of ink for each of some plates."""

    plates: tuple[str, ...] = PROCESS
    amounts: tuple[float, ...] = (0, 0, 0, 1)
    space: str = "/DeviceGray"
    overprints: bool = False


class InkState(Record):
    """The part of a PDF's graphics state that decides where ink goes."""

    fill: Pen = Pen()
    stroke: Pen = Pen()
    # Overprint mode 1: a CMYK colour leaves alone the plates where it has no ink.
    skips_zeros: bool = False
    text_mode: int = 0

    def mark(self, pen: Pen) -> InkMark:
        """Returns the mark that one of its pens makes."""
        inks = [(plate, ink) for plate, ink in zip(pen.plates, pen.amounts, strict=False) if not _NO_INK.search(plate)]
        if pen.overprints and self.skips_zeros and pen.space == "/DeviceCMYK":
            inks = [(plate, ink) for plate, ink in inks if ink]
        return InkMark(tuple(inks), pen.overprints)

    def pens(self, operator: str) -> Iterator[Pen]:
        """Yields the pens that the operator paints with."""
        # Text modes 0 to 3 fill, stroke, do both and do neither. Modes 4 to 7 do the same, and clip.
        text_mode = self.text_mode % 4 if operator in SHOWING else None
        if operator in FILLING or text_mode in (0, 2):
            yield self.fill
        if operator in STROKING or text_mode in (1, 2):
            yield self.stroke


def named(resources: Any, kind: str, name: Any) -> Any:
    """Returns the resource of that kind and name, or an empty dictionary."""
    return resources.get(kind, Dictionary()).get(str(name), Dictionary())


def followed(steps: Iterable[Step], resources: Any, state: InkState) -> Iterator[tuple[str, Any, InkState]]:
    """Yields each operator and its operands, with the state after it."""
    saved = []
    for operator, operands in steps:
        if operator == "q":
            saved.append(state)
        elif operator == "Q":
            state = saved.pop() if saved else state
        elif operator == "Tr":
            state = replace(state, text_mode=int(operands[0]))
        elif operator == "gs":
            state = _with_settings(state, named(resources, "/ExtGState", operands[0]))
        elif operator in SETTING and operator.isupper():
            state = replace(state, stroke=_colored(state.stroke, operator.lower(), operands, resources))
        elif operator in SETTING:
            state = replace(state, fill=_colored(state.fill, operator, operands, resources))
        yield operator, operands, state


def _with_settings(state: InkState, settings: Any) -> InkState:
    # /OP is for strokes, and for fills too unless there is an /op.
    fills = settings.get("/op", settings.get("/OP", state.fill.overprints))
    return InkState(
        replace(state.fill, overprints=bool(fills)),
        replace(state.stroke, overprints=bool(settings.get("/OP", state.stroke.overprints))),
        bool(settings.get("/OPM", state.skips_zeros)),
        state.text_mode,
    )


def _colored(pen: Pen, operator: str, operands: Any, resources: Any) -> Pen:
    """Returns the pen after an operator that sets its colour or space. RGB and patterns count as no ink."""
    if operator == "cs":
        space = named(resources, "/ColorSpace", operands[0]) or operands[0]
        return replace(_first_pen_in(space), overprints=pen.overprints)
    if operator in _DEVICE_SPACES:
        pen = Pen(space=_DEVICE_SPACES[operator], overprints=pen.overprints)
    amounts: tuple[float, ...] = (0, 0, 0, 0)
    if pen.space == "/DeviceGray":
        amounts = (0, 0, 0, 1 - float(operands[0]))
    elif pen.space in ("/DeviceCMYK", "/Separation", "/DeviceN"):
        amounts = tuple(map(float, operands))
    elif pen.space == "/All":
        amounts = tuple(map(float, operands)) * len(PROCESS)
    return replace(pen, amounts=amounts)


def _first_pen_in(space: Any) -> Pen:
    """Returns the pen that a colour space starts with, which is solid in each of its spot colours."""
    family = str(space[0] if isinstance(space, Array) else space)
    if family not in ("/Separation", "/DeviceN"):
        return Pen(space=family)
    plates = tuple(map(str, space[1] if family == "/DeviceN" else [space[1]]))
    if plates == ("/All",):
        return Pen(PROCESS, (1, 1, 1, 1), "/All")
    return Pen(plates, (1,) * len(plates), family)


def gradient_inks(shading: Any) -> Iterator[Sequence[float]]:
    """Yields the inks that a CMYK gradient states. None of those between them is heavier."""
    if shading.get("/ColorSpace") == Name.DeviceCMYK:
        yield from _stated_inks(shading.get("/Function"))


def _stated_inks(function: Any) -> Iterator[Sequence[float]]:
    if not isinstance(function, Dictionary | pikepdf.Stream):
        return
    kind = function.get("/FunctionType")
    if kind == _CHAINED:
        for part in function.Functions:
            yield from _stated_inks(part)
    elif kind == _EVEN:
        for end in ("/C0", "/C1"):
            yield [float(ink) for ink in function.get(end, [])]
    elif kind == _SAMPLED and function.BitsPerSample in _SAMPLE_FORMATS:
        yield from _samples(function)


def _samples(function: Any) -> Iterator[Sequence[float]]:
    """Returns the four inks of each sample of a function that lists them."""
    bits = int(function.BitsPerSample)
    count = math.prod(map(int, function.Size)) * len(PROCESS)
    levels = struct.unpack_from(f">{count}{_SAMPLE_FORMATS[bits]}", function.read_bytes())
    limits = [float(limit) for limit in function.get("/Decode", function.Range)]
    plates = []
    for plate in range(len(PROCESS)):
        least, most = limits[2 * plate : 2 * plate + 2]
        step = (most - least) / (2**bits - 1)
        plates.append([least + step * level for level in levels[plate :: len(PROCESS)]])
    return zip(*plates, strict=True)


def cmyk_picture(image: Any, inline: Any = None) -> Image.Image:
    """Decodes a CMYK picture, which is `inline` if it stands in the content stream."""
    if inline is not None:
        return Image.frombytes("CMYK", (inline.width, inline.height), inline.read_bytes())
    if image.get("/Filter") == Name.DCTDecode:
        # Pillow inverts every CMYK JPEG, as Adobe's need; a PDF says so itself, with /Decode.
        picture = Image.open(io.BytesIO(image.read_raw_bytes()))
        return picture if float(image.get("/Decode", [0])[0]) == 1 else ImageChops.invert(picture)
    return pikepdf.PdfImage(image).as_pil_image().convert("CMYK")


def heaviest_sum(plates: list[Image.Image]) -> float:
    """Returns the most ink on any pixel, in percent."""
    from PIL import ImageMath

    if not plates:
        return 0
    numbered = {f"plate{number}": plate for number, plate in enumerate(plates)}
    total = ImageMath.lambda_eval(lambda given: sum(given[name] for name in numbered), **numbered)
    _, heaviest = total.getextrema()
    return float(heaviest) / 2.55
