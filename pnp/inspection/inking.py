"""Follows a content stream's colours and overprint settings: which plates each mark touches, and with how much ink."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name
from PIL import Image, ImageChops

PROCESS = ("/Cyan", "/Magenta", "/Yellow", "/Black")
FILLING = {"f", "F", "f*", "B", "B*", "b", "b*"}
STROKING = {"S", "s", "B", "B*", "b", "b*"}
SHOWING = {"Tj", "TJ", "'", '"'}
SETTING = {"gs", "g", "G", "rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN"}
# Spot colours that stand for a tool, not an ink.
_NO_INK = re.compile(r"^/None$|cut|crease|fold|perf|\bdie|varnish", re.IGNORECASE)

# Plates, each with its ink from 0 to 1.
Inks = tuple[tuple[str, float], ...]
# An operator and its operands.
Step = tuple[str, Any]


class Mark(NamedTuple):
    """An overprinting mark leaves the plates that it doesn't name as they are. Any other clears them."""

    inks: Inks
    overprints: bool = False


class Pen(NamedTuple):
    plates: tuple[str, ...] = PROCESS
    amounts: tuple[float, ...] = (0, 0, 0, 1)
    space: str = "/DeviceGray"
    overprints: bool = False


class InkState(NamedTuple):
    fill: Pen = Pen()
    stroke: Pen = Pen()
    # Overprint mode 1: a CMYK colour leaves alone the plates where it has no ink.
    skips_zeros: bool = False
    text_mode: int = 0

    def mark(self, pen: Pen) -> Mark:
        skips = pen.overprints and self.skips_zeros and pen.space == "/DeviceCMYK"
        inks = zip(pen.plates, pen.amounts, strict=False)
        return Mark(tuple(ink for ink in inks if (ink[1] or not skips) and not _NO_INK.search(ink[0])), pen.overprints)

    def pens(self, operator: str) -> list[Pen]:
        """Those that the operator paints with."""
        if operator in SHOWING:
            return [self.fill] * (self.text_mode % 4 in (0, 2)) + [self.stroke] * (self.text_mode % 4 in (1, 2))
        return [self.fill] * (operator in FILLING) + [self.stroke] * (operator in STROKING)


def named(resources: Any, kind: str, name: Any) -> Any:
    return resources.get(kind, Dictionary()).get(str(name), Dictionary())


def followed(steps: Iterable[Step], resources: Any, state: InkState) -> Iterator[tuple[str, Any, InkState]]:
    """Each operator and its operands, with the state after it."""
    saved = []
    for operator, operands in steps:
        if operator == "q":
            saved.append(state)
        elif operator == "Q":
            state = saved.pop() if saved else state
        elif operator == "Tr":
            state = state._replace(text_mode=int(operands[0]))
        elif operator == "gs":
            state = _with_settings(state, named(resources, "/ExtGState", operands[0]))
        elif operator in SETTING and operator.isupper():
            state = state._replace(stroke=_colored(state.stroke, operator.lower(), operands, resources))
        elif operator in SETTING:
            state = state._replace(fill=_colored(state.fill, operator, operands, resources))
        yield operator, operands, state


def _with_settings(state: InkState, settings: Any) -> InkState:
    fills = settings.get("/op", settings.get("/OP", state.fill.overprints))
    return InkState(
        state.fill._replace(overprints=bool(fills)),
        state.stroke._replace(overprints=bool(settings.get("/OP", state.stroke.overprints))),
        bool(settings.get("/OPM", state.skips_zeros)),
        state.text_mode,
    )


def _colored(pen: Pen, operator: str, operands: Any, resources: Any) -> Pen:
    """RGB and patterns count as no ink."""
    if operator == "cs":
        space = named(resources, "/ColorSpace", operands[0]) or operands[0]
        family = str(space[0] if isinstance(space, Array) else space)
        if family not in ("/Separation", "/DeviceN"):
            return Pen(space=family, overprints=pen.overprints)
        plates = tuple(map(str, space[1] if family == "/DeviceN" else [space[1]]))
        plates, family = (PROCESS, "/All") if plates == ("/All",) else (plates, family)
        return Pen(plates, (1,) * len(plates), family, pen.overprints)
    if device := {"g": "/DeviceGray", "k": "/DeviceCMYK", "rg": "/DeviceRGB"}.get(operator):
        pen = Pen(space=device, overprints=pen.overprints)
    amounts: tuple[float, ...] = (0, 0, 0, 0)
    if pen.space == "/DeviceGray":
        amounts = (0, 0, 0, 1 - float(operands[0]))
    elif pen.space in ("/DeviceCMYK", "/Separation", "/DeviceN", "/All"):
        amounts = tuple(map(float, operands)) * (4 if pen.space == "/All" else 1)
    return pen._replace(amounts=amounts)


def cmyk_picture(image: Any, inline: Any = None) -> Image.Image:
    if inline is not None:
        return Image.frombytes("CMYK", (inline.width, inline.height), inline.read_bytes())
    if image.get("/Filter") == Name.DCTDecode:
        # Pillow inverts every CMYK JPEG, as Adobe's need; a PDF says so itself, with /Decode.
        picture = Image.open(io.BytesIO(image.read_raw_bytes()))
        return picture if float(image.get("/Decode", [0])[0]) == 1 else ImageChops.invert(picture)
    return pikepdf.PdfImage(image).as_pil_image().convert("CMYK")


def heaviest_sum(plates: list[Image.Image]) -> float:
    """The most ink on any pixel, in percent."""
    from PIL import ImageMath

    if not plates:
        return 0
    numbered = {f"plate{number}": plate for number, plate in enumerate(plates)}
    total = ImageMath.lambda_eval(lambda given: sum(given[name] for name in numbered), **numbered)
    return float(total.getextrema()[1]) / 2.55
