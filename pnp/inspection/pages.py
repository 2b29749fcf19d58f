"""Checks what a page's content paints: fonts, colours, transparency and pictures."""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import pikepdf
from pikepdf import Array, Dictionary, Name

from pnp.core.records import Record, replace
from pnp.core.units import PRINT_DPI
from pnp.graphics.geometry import IDENTITY, Matrix, chain
from pnp.inspection.inking import gradient_inks, named
from pnp.inspection.pictures import ObjectNumber, PictureInks

_OPERATORS = "q Q cm Tf gs Do sh g G rg RG k K cs CS sc SC scn SCN BI ID EI"
_COLOR_OPERATORS = ("k", "rg", "cs", "sc", "scn")
_DEEPEST_FORM = 40
_RGB_HINT = "Convert it to CMYK, grey or a spot colour."
_FLATTEN = "Flatten transparency when you export, as PDF/X-1a presets do."


class PageFault(NamedTuple):
    """A finding that doesn't have its pages yet."""

    code: str
    message: str
    hint: str
    is_warning: bool = False


class _PlacedPicture(Record):
    """A picture's pixels across and down, and the transform that its content gives it."""

    width: int
    height: int
    matrix: Matrix


class _PaintState(Record):
    """The part of a PDF's graphics state that the checks need."""

    matrix: Matrix = IDENTITY
    fill_space: Any = "/DeviceGray"
    stroke_space: Any = "/DeviceGray"


# A picture is passed up through the forms round it, since only the page knows its resolution.
_Sighting = PageFault | _PlacedPicture


class ContentReader:
    """Reads each form, font and picture once, however many pages use it."""

    def __init__(self, ink_limit: float, inks: PictureInks) -> None:
        self.ink_limit = ink_limit
        self._inks = inks
        self._read: dict[ObjectNumber, list[_Sighting]] = {}

    def faults(self, page: pikepdf.Page) -> Iterator[PageFault]:
        unit = float(page.obj.get("/UserUnit", 1))
        for sighting in self._content(page.obj, page.obj.get("/Resources", Dictionary()), 0):
            if isinstance(sighting, PageFault):
                yield sighting
                continue
            dpi = _pixels_to_a_unit(sighting) * 72 / unit
            if round(dpi) < PRINT_DPI:
                hint = f"Print needs {PRINT_DPI}: use a larger one."
                yield PageFault("low-resolution", f"a picture has {dpi:.0f} dpi", hint, is_warning=True)

    def _once(self, owner: Any, sightings: Iterator[_Sighting]) -> list[_Sighting]:
        """Runs the iterator only the first time that it is given for this object."""
        if not owner.is_indirect:
            return list(sightings)
        if owner.objgen not in self._read:
            # Set first, so that a form which draws itself ends.
            self._read[owner.objgen] = []
            self._read[owner.objgen] = list(dict.fromkeys(sightings))
        return self._read[owner.objgen]

    def _content(self, owner: Any, resources: Any, depth: int) -> Iterator[_Sighting]:
        if owner.get("/Group", Dictionary()).get("/S") == Name.Transparency:
            yield PageFault("transparency", "it has a transparency group", _FLATTEN)
        if depth >= _DEEPEST_FORM:
            return
        state = _PaintState()
        saved = []
        for instruction in pikepdf.parse_content_stream(owner, _OPERATORS):
            operator = str(instruction.operator)
            operands = list(instruction.operands)
            if operator == "q":
                saved.append(state)
            elif operator == "Q":
                state = saved.pop() if saved else state
            elif operator == "cm":
                state = replace(state, matrix=chain(_matrix(operands), state.matrix))
            elif operator.lower() in _COLOR_OPERATORS:
                state = _with_color_space(state, operator, operands, resources)
                yield from self._paint(operator, operands, state, resources, depth)
            else:
                yield from _placed(self._resource(operator, operands, resources, depth), state.matrix)

    def _paint(
        self, operator: str, operands: list[Any], state: _PaintState, resources: Any, depth: int
    ) -> Iterator[_Sighting]:
        """Checks an operator that sets a colour, a pattern or their space. In capitals it is for strokes."""
        is_stroke = operator.isupper()
        space = state.stroke_space if is_stroke else state.fill_space
        if operator.lower() == "rg":
            yield PageFault("color-space", "it paints in RGB", _RGB_HINT)
        elif operator.lower() == "cs":
            yield from _color_space(space, "it paints")
        elif operands and isinstance(operands[-1], Name):
            pattern = named(resources, "/Pattern", operands[-1])
            yield from self._once(pattern, self._pattern(pattern, resources, depth))
        elif operands:
            yield from self._color(operands, space, is_stroke)

    def _resource(self, operator: str, operands: list[Any], resources: Any, depth: int) -> Iterator[_Sighting]:
        """Checks the font, graphics state, gradient, picture or form that an operator uses."""
        if operator == "Tf":
            font = named(resources, "/Font", operands[0])
            yield from self._once(font, self._font(font, resources, depth))
        elif operator == "gs":
            yield from _graphics_state(named(resources, "/ExtGState", operands[0]))
        elif operator == "sh":
            yield from self._shading(named(resources, "/Shading", operands[0]))
        elif operator == "INLINE IMAGE":
            yield from self._image(operands[0].obj, resources, operands[0])
        elif operator == "Do":
            yield from self._object(named(resources, "/XObject", operands[0]), resources, depth)

    def _object(self, drawn: Any, resources: Any, depth: int) -> Iterator[_Sighting]:
        if drawn.get("/Subtype") == Name.Image:
            yield from self._once(drawn, self._image(drawn, resources))
        elif drawn.get("/Subtype") == Name.Form:
            inside = self._once(drawn, self._content(drawn, drawn.get("/Resources", resources), depth + 1))
            yield from _placed(inside, _matrix(drawn.get("/Matrix", IDENTITY)))

    def _color(self, inks: list[Any], space: Any, is_stroke: bool) -> Iterator[PageFault]:
        if space == Name.DeviceCMYK or _family(space) == "/DeviceN":
            yield from self._ink(sum(map(float, inks)) * 100, "a colour")
        elif _family(space) == "/Separation" and space[1] == Name.All:
            # It is right for printer's marks, which are strokes, and wrong for anything else.
            for fault in self._ink(float(inks[0]) * 400, "the registration colour"):
                yield fault._replace(is_warning=is_stroke)

    def _ink(self, total: float, what: str) -> Iterator[PageFault]:
        if round(total) > self.ink_limit:
            message = f"{what} has {total:.0f}% ink, over the limit of {self.ink_limit:g}%"
            yield PageFault("ink-limit", message, "Use less of each ink under black.")

    def _faults_within(self, stream: Any, resources: Any, depth: int) -> Iterator[PageFault]:
        """Yields the faults of a glyph or a tile. The resolution of its pictures is not known."""
        return (sighting for sighting in self._content(stream, resources, depth + 1) if isinstance(sighting, PageFault))

    def _font(self, font: Any, resources: Any, depth: int) -> Iterator[PageFault]:
        if font.get("/Subtype") == Name.Type3:
            for _, glyph in font.get("/CharProcs", Dictionary()).items():
                yield from self._faults_within(glyph, font.get("/Resources", resources), depth)
            return
        descriptor = font.get("/DescendantFonts", [font])[0].get("/FontDescriptor", Dictionary())
        if not any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3")):
            name = str(font.get("/BaseFont", "/?")).removeprefix("/")
            yield PageFault("font", f"the font {name} is not embedded", "Embed all fonts when you export.")

    def _pattern(self, pattern: Any, resources: Any, depth: int) -> Iterator[PageFault]:
        if "/Shading" in pattern:
            yield from self._shading(pattern.Shading)
        elif isinstance(pattern, pikepdf.Stream):
            yield from self._faults_within(pattern, pattern.get("/Resources", resources), depth)

    def _shading(self, shading: Any) -> Iterator[PageFault]:
        yield from _color_space(shading.get("/ColorSpace", Name.DeviceGray), "a gradient is")
        heaviest = max(map(sum, gradient_inks(shading)), default=0)
        yield from self._ink(heaviest * 100, "a gradient")

    def _image(self, image: Any, resources: Any, inline: Any = None) -> Iterator[_Sighting]:
        yield _PlacedPicture(int(image.get("/Width", 1)), int(image.get("/Height", 1)), IDENTITY)
        if "/SMask" in image or image.get("/SMaskInData", 0):
            yield PageFault("transparency", "a picture has a soft mask", _FLATTEN)
        space = image.get("/ColorSpace", Name.DeviceGray)
        if isinstance(space, Name):
            space = resources.get("/ColorSpace", Dictionary()).get(str(space), space)
        yield from _color_space(space, "a picture is")
        if _family(space) != "/DeviceCMYK":
            return
        if measured := self._inks.of(image, inline):
            yield from self._ink(measured.heaviest, "a picture")
        else:
            hint = "Ask the shop to check it."
            yield PageFault("unreadable", "a picture's ink could not be measured", hint, is_warning=True)


def _with_color_space(state: _PaintState, operator: str, operands: list[Any], resources: Any) -> _PaintState:
    """Returns the state after an operator that sets a colour, which may set its space too."""
    if operator.lower() == "k":
        space = Name.DeviceCMYK
    elif operator.lower() == "cs":
        space = named(resources, "/ColorSpace", operands[0]) or operands[0]
    else:
        return state
    return replace(state, stroke_space=space) if operator.isupper() else replace(state, fill_space=space)


def _matrix(numbers: Any) -> Matrix:
    a, b, c, d, e, f = map(float, numbers)
    return (a, b, c, d, e, f)


def _placed(sightings: Iterable[_Sighting], matrix: Matrix) -> Iterator[_Sighting]:
    for sighting in sightings:
        if isinstance(sighting, _PlacedPicture):
            sighting = replace(sighting, matrix=chain(sighting.matrix, matrix))
        yield sighting


def _pixels_to_a_unit(picture: _PlacedPicture) -> float:
    a, b, c, d, _, _ = picture.matrix
    return min(picture.width / (math.hypot(a, b) or 1e-9), picture.height / (math.hypot(c, d) or 1e-9))


def _family(space: Any) -> str:
    """Returns the kind of a colour space, or of the one that an indexed or pattern space is based on."""
    if isinstance(space, Array) and space[0] in (Name.Indexed, Name.Pattern) and len(space) > 1:
        space = space[1]
    return str(space[0] if isinstance(space, Array) else space)


def _color_space(space: Any, subject: str) -> Iterator[PageFault]:
    family = _family(space)
    if family in ("/Separation", "/DeviceN") and space[0] == family:
        # A spot colour is judged by the space that stands in for it.
        family = _family(space[2])
    if family not in ("/DeviceCMYK", "/DeviceGray", "/Separation", "/DeviceN", "/Pattern"):
        name = {"/DeviceRGB": "RGB", "/ICCBased": "an ICC-based colour space"}.get(family, family[1:])
        yield PageFault("color-space", f"{subject} in {name}", _RGB_HINT)


def _graphics_state(state: Any) -> Iterator[PageFault]:
    if min(float(state.get("/ca", 1)), float(state.get("/CA", 1))) < 1 or isinstance(state.get("/SMask"), Dictionary):
        yield PageFault("transparency", "something on it is see-through", _FLATTEN)
    if state.get("/BM", Name.Normal) not in (Name.Normal, Name.Compatible):
        yield PageFault("transparency", "something on it has a blend mode", _FLATTEN)
