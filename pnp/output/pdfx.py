"""PDF/X-1a:2003: inks only, with trim and bleed boxes and a named printing condition."""

import math
import os
import time
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from pnp.core.records import Record, replace
from pnp.core.units import PT, short
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color, Inks
from pnp.graphics.drawing import Die, Drawing
from pnp.graphics.nodes import GlyphRun
from pnp.output.pdf import PdfFile
from pnp.output.pdf_content import ContentWriter, Resources, blend_function, matrix_operator, outline_operators
from pnp.output.pdf_objects import text_string

_SMALL_TEXT = 12 * PT + 1e-6
# The start of the year 2000, in seconds. PDF/X needs a date, and output depends on no clock.
_FIXED_DATE = 946684800
_BLACK_INK = (0, 0, 0, 100)


class _SpotColor(Record):
    name: str
    # The inks that stand for it on a screen.
    stand_in: list[float]


_CUT = _SpotColor("CutContour", [0, 1, 0, 0])
_CREASE = _SpotColor("Crease", [1, 0, 0, 0])


class Condition(Record):
    """How a press prints. With a profile, the profile goes into the file."""

    name: str
    inks: Callable[[Color], Inks]
    separate: Callable[[Bitmap], Bitmap]
    # Gives the four levels of ink at each step from one colour to another.
    ramp: Callable[[Color, Color], bytes]
    profile: bytes | None = None
    # The name in the ICC's registry of printing conditions, if it has one.
    registered: str | None = None


class _InkContentWriter(ContentWriter):
    """Writes content in a press's inks."""

    color_space = "/DeviceCMYK"
    color_operator = "k"

    def __init__(self, file: PdfFile, condition: Condition) -> None:
        super().__init__(file.objects, file.pictures)
        self.condition = condition

    def channels(self, color: Color) -> list[float]:
        return [round(ink / 100, 4) for ink in self.condition.inks(color)]

    def printed(self, bitmap: Bitmap) -> Bitmap:
        return self.condition.separate(bitmap)

    def blend(self, start: Color, end: Color) -> str:
        """Inks don't mix as light does, so they are listed step by step."""
        if start == end:
            return super().blend(start, end)
        levels = self.condition.ramp(start, end)
        entries = {"FunctionType": 0, "Domain": "[0 1]", "Range": "[0 1 0 1 0 1 0 1]", "BitsPerSample": 8}
        return self.objects.stream(levels, entries | {"Size": [len(levels) // 4]})

    def text(self, run: GlyphRun, used: Resources) -> str:
        """Small black text is on one plate and overprints, or the least slip of register would blur it."""
        if run.size > _SMALL_TEXT or not _is_black(run.color):
            return super().text(run, used)
        shown = super().text(replace(run, color=Color(run.color.rgb, _BLACK_INK)), used)
        return f"q {self._overprint(used)} {shown} Q"

    def _overprint(self, used: Resources) -> str:
        make_state = partial(self.objects.add, {"OP": "true", "op": "true", "OPM": 1})
        return self.use("ExtGState", "overprint", make_state, used) + " gs"

    def die_stream(self, die: Die, start: str) -> tuple[bytes, Resources]:
        """Returns the operators that draw a die's lines in spot colours, after `start`, and their resources."""
        used = Resources(dict)
        operators = [start, self._overprint(used), "0.1 w"]
        for spot, lines in ((_CUT, die.cuts), (_CREASE, die.creases)):
            if lines:
                space = ["/Separation", "/" + spot.name, "/DeviceCMYK", blend_function([0, 0, 0, 0], spot.stand_in)]
                name = self.use("ColorSpace", spot.name, partial(self.objects.add, space), used)
                operators.append(f"{name} CS 1 SCN {outline_operators(lines)} S")
        return "\n".join(operators).encode(), used


def _is_black(color: Color) -> bool:
    is_dark = max(color.rgb) < 64
    is_neutral = max(color.rgb) - min(color.rgb) < 24
    return color.cmyk == _BLACK_INK or (is_dark and is_neutral)


def write_pdfx(
    file: PdfFile, pages: Iterable[Drawing | Die], bleed: float, title: str, language: str, condition: Condition
) -> None:
    """Writes pages that have been flattened as a PDF/X-1a file."""
    content = _InkContentWriter(file, condition)
    # Rounded up, so that no checker finds 2.9999 mm.
    margin = math.ceil(bleed / PT * 100) / 100
    # Pages that look alike share their content.
    contents: dict[str | Die, dict[str, Any]] = {}
    for page in pages:
        width = page.width / PT
        height = page.height / PT
        key = page if isinstance(page, Die) else page.look
        if key not in contents:
            start = matrix_operator((1 / PT, 0, 0, -1 / PT, margin, height + margin))
            if isinstance(page, Die):
                data, resources = content.die_stream(page, start)
            else:
                data, resources = content.stream([page.root], start)
            contents[key] = {"Contents": file.objects.stream(data), "Resources": resources}
        media_box = f"[0 0 {short(width + 2 * margin)} {short(height + 2 * margin)}]"
        trim_box = f"[{margin} {margin} {short(width + margin)} {short(height + margin)}]"
        file.add_page(contents[key] | {"MediaBox": media_box, "BleedBox": media_box, "TrimBox": trim_box})
    date = _date()
    info = {"GTS_PDFXVersion": "(PDF/X-1a:2003)", "Trapped": "/False", "CreationDate": date, "ModDate": date}
    file.finish(content, title, language, {"OutputIntents": [_output_intent(file, condition)]}, info)


def _output_intent(file: PdfFile, condition: Condition) -> dict[str, Any]:
    intent = {
        "Type": "/OutputIntent",
        "S": "/GTS_PDFX",
        "Info": text_string(condition.name),
        "OutputConditionIdentifier": f"({condition.registered or 'Custom'})",
    }
    if condition.registered:
        intent["RegistryName"] = "(http://www.color.org)"
    if condition.profile:
        intent["DestOutputProfile"] = file.objects.stream(condition.profile, {"N": 4})
    return intent


def _date() -> str:
    """Returns the date that SOURCE_DATE_EPOCH states, or else the fixed one, as a PDF string."""
    stated = os.environ.get("SOURCE_DATE_EPOCH", "")
    seconds = int(stated) if stated.isdecimal() and len(stated) < 12 else _FIXED_DATE
    return time.strftime("(D:%Y%m%d%H%M%SZ)", time.gmtime(seconds))
