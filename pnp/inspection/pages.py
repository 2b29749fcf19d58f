"""What a page's content paints: fonts, colours, transparency and pictures."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name

from pnp.core.units import PRINT_DPI
from pnp.graphics.geometry import IDENTITY, Matrix, chain
from pnp.inspection.pictures import PictureInks

_OPERATORS = "q Q cm Tf gs Do sh g G rg RG k K cs CS sc SC scn SCN BI ID EI"
_DEEPEST_FORM = 40
_RGB_HINT = "Convert it to CMYK, grey or a spot colour."
_FLATTEN = "Flatten transparency when you export, as PDF/X-1a presets do."


class PageFault(NamedTuple):
    code: str
    message: str
    hint: str
    is_warning: bool = False


class _Picture(NamedTuple):
    """Pixels across and down, and the transform that its content gives it."""

    width: int
    height: int
    matrix: Matrix


class ContentReader:
    """Reads each form, font and picture once, however many pages use it."""

    def __init__(self, ink_limit: float, inks: PictureInks) -> None:
        self.ink_limit, self._inks = ink_limit, inks
        self._read: dict[tuple[int, int], list[PageFault | _Picture]] = {}

    def faults(self, page: pikepdf.Page) -> Iterator[PageFault]:
        unit = float(page.obj.get("/UserUnit", 1))
        for found in self._content(page.obj, page.obj.get("/Resources", Dictionary()), 0):
            if isinstance(found, PageFault):
                yield found
                continue
            a, b, c, d, _, _ = found.matrix
            dpi = min(found.width / (math.hypot(a, b) or 1e-9), found.height / (math.hypot(c, d) or 1e-9)) * 72 / unit
            if round(dpi) < PRINT_DPI:
                yield PageFault(
                    "low-resolution",
                    f"a picture has {dpi:.0f} dpi",
                    f"Print needs {PRINT_DPI}: use a larger one.",
                    True,
                )

    def _once(self, owner: Any, found: Iterator[PageFault | _Picture]) -> list[PageFault | _Picture]:
        if not owner.is_indirect:
            return list(found)
        if owner.objgen not in self._read:
            # Set first, so that a form which draws itself ends.
            self._read[owner.objgen] = []
            self._read[owner.objgen] = list(dict.fromkeys(found))
        return self._read[owner.objgen]

    def _content(self, owner: Any, resources: Any, depth: int) -> Iterator[PageFault | _Picture]:
        if owner.get("/Group", Dictionary()).get("/S") == Name.Transparency:
            yield PageFault("transparency", "it has a transparency group", _FLATTEN)
        matrix: Matrix = IDENTITY
        spaces: dict[bool, Any] = {False: Name.DeviceGray, True: Name.DeviceGray}
        saved = []

        def named(kind: str, name: Any) -> Any:
            return resources.get(kind, Dictionary()).get(str(name), Dictionary())

        for instruction in pikepdf.parse_content_stream(owner, _OPERATORS) if depth < _DEEPEST_FORM else ():
            operator, operands = str(instruction.operator), list(instruction.operands)
            stroking = operator.isupper()
            if operator == "q":
                saved.append((matrix, dict(spaces)))
            elif operator == "Q" and saved:
                matrix, spaces = saved.pop()
            elif operator == "cm":
                matrix = chain(_matrix(operands), matrix)
            elif operator in ("k", "K"):
                spaces[stroking] = Name.DeviceCMYK
                yield from self._ink(sum(map(float, operands)) * 100, "a colour")
            elif operator == "Tf":
                yield from self._once(font := named("/Font", operands[0]), self._font(font, resources, depth))
            elif operator in ("rg", "RG"):
                yield PageFault("color-space", "it paints in RGB", _RGB_HINT)
            elif operator in ("cs", "CS"):
                spaces[stroking] = named("/ColorSpace", operands[0]) or operands[0]
                yield from _color_space(spaces[stroking], "it paints")
            elif operator in ("sc", "SC", "scn", "SCN") and operands:
                if isinstance(operands[-1], Name):
                    yield from self._once(
                        pattern := named("/Pattern", operands[-1]), self._pattern(pattern, resources, depth)
                    )
                elif spaces[stroking] == Name.DeviceCMYK or _family(spaces[stroking]) == "/DeviceN":
                    yield from self._ink(sum(map(float, operands)) * 100, "a colour")
                elif _family(spaces[stroking]) == "/Separation" and spaces[stroking][1] == Name.All:
                    # Right for printer's marks, and wrong for anything else.
                    heavy = self._ink(float(operands[0]) * 400, "the registration colour")
                    yield from (fault._replace(is_warning=stroking) for fault in heavy)
            elif operator == "gs":
                yield from _graphics_state(named("/ExtGState", operands[0]))
            elif operator == "sh":
                yield from self._shading(named("/Shading", operands[0]))
            elif operator == "INLINE IMAGE":
                yield from _placed(self._image(operands[0].obj, resources, operands[0]), matrix)
            elif operator == "Do":
                drawn = named("/XObject", operands[0])
                if drawn.get("/Subtype") == Name.Image:
                    yield from _placed(self._once(drawn, self._image(drawn, resources)), matrix)
                elif drawn.get("/Subtype") == Name.Form:
                    inner = self._once(drawn, self._content(drawn, drawn.get("/Resources", resources), depth + 1))
                    yield from _placed(inner, chain(_matrix(drawn.get("/Matrix", IDENTITY)), matrix))

    def _ink(self, total: float, what: str) -> Iterator[PageFault]:
        if round(total) > self.ink_limit:
            yield PageFault(
                "ink-limit",
                f"{what} has {total:.0f}% ink, over the limit of {self.ink_limit:g}%",
                "Use less of each ink under black.",
            )

    def _font(self, font: Any, resources: Any, depth: int) -> Iterator[PageFault | _Picture]:
        if font.get("/Subtype") == Name.Type3:
            for _, glyph in font.get("/CharProcs", Dictionary()).items():
                yield from (
                    found
                    for found in self._content(glyph, font.get("/Resources", resources), depth + 1)
                    if isinstance(found, PageFault)
                )
            return
        descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", Dictionary())
        if not any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3")):
            yield PageFault(
                "font",
                f"the font {str(font.get('/BaseFont', '/?'))[1:]} is not embedded",
                "Embed all fonts when you export.",
            )

    def _pattern(self, pattern: Any, resources: Any, depth: int) -> Iterator[PageFault | _Picture]:
        if "/Shading" in pattern:
            yield from self._shading(pattern.Shading)
        elif isinstance(pattern, pikepdf.Stream):
            yield from (
                found
                for found in self._content(pattern, pattern.get("/Resources", resources), depth + 1)
                if isinstance(found, PageFault)
            )

    def _shading(self, shading: Any) -> Iterator[PageFault]:
        yield from _color_space(shading.get("/ColorSpace", Name.DeviceGray), "a gradient is")
        function = shading.get("/Function")
        if shading.get("/ColorSpace") == Name.DeviceCMYK and isinstance(function, Dictionary):
            ends = [part.get(end, [0]) for part in function.get("/Functions", [function]) for end in ("/C0", "/C1")]
            yield from self._ink(max(sum(map(float, inks)) for inks in ends) * 100, "a gradient")

    def _image(self, image: Any, resources: Any, inline: Any = None) -> Iterator[PageFault | _Picture]:
        yield _Picture(int(image.get("/Width", 1)), int(image.get("/Height", 1)), IDENTITY)
        if "/SMask" in image or image.get("/SMaskInData", 0):
            yield PageFault("transparency", "a picture has a soft mask", _FLATTEN)
        space = image.get("/ColorSpace", Name.DeviceGray)
        space = resources.get("/ColorSpace", Dictionary()).get(str(space), space) if isinstance(space, Name) else space
        yield from _color_space(space, "a picture is")
        if _family(space) == "/DeviceCMYK":
            if measured := self._inks.of(image, inline):
                yield from self._ink(measured.heaviest, "a picture")
            else:
                yield PageFault(
                    "unreadable", "a picture's ink could not be measured", "Ask the shop to check it.", True
                )


def _matrix(numbers: Any) -> Matrix:
    a, b, c, d, e, f = map(float, numbers)
    return (a, b, c, d, e, f)


def _placed(found: Any, matrix: Matrix) -> Iterator[PageFault | _Picture]:
    return (one if isinstance(one, PageFault) else one._replace(matrix=chain(one.matrix, matrix)) for one in found)


def _family(space: Any) -> str:
    """The colour space that an indexed or pattern space is based on."""
    if isinstance(space, Array) and space[0] in (Name.Indexed, Name.Pattern) and len(space) > 1:
        space = space[1]
    return str(space[0] if isinstance(space, Array) else space)


def _color_space(space: Any, subject: str) -> Iterator[PageFault]:
    family = _family(space)
    if family in ("/Separation", "/DeviceN") and space[0] == family:
        family = _family(space[2])
    if family not in ("/DeviceCMYK", "/DeviceGray", "/Separation", "/DeviceN", "/Pattern"):
        name = {"/DeviceRGB": "RGB", "/ICCBased": "an ICC-based colour space"}.get(family, family[1:])
        yield PageFault("color-space", f"{subject} in {name}", _RGB_HINT)


def _graphics_state(state: Any) -> Iterator[PageFault]:
    if min(float(state.get("/ca", 1)), float(state.get("/CA", 1))) < 1 or isinstance(state.get("/SMask"), Dictionary):
        yield PageFault("transparency", "something on it is see-through", _FLATTEN)
    if state.get("/BM", Name.Normal) not in (Name.Normal, Name.Compatible):
        yield PageFault("transparency", "something on it has a blend mode", _FLATTEN)
