"""Separates a page into its plates.

PDFium can't overprint, so the page is rewritten with up to three plates as red, green and blue, and with the marks
that leave those plates alone made invisible.
"""

import io
from functools import lru_cache
from itertools import groupby
from typing import Any

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name
from PIL import Image

from pnp.inspection.inking import PROCESS, SETTING, InkState, Step, followed, named
from pnp.inspection.pictures import ObjectNumber, PictureInks

_DPI = 100
_LONGEST_SIDE = 1500
_FOLLOWED = {"q", "Q", "Tr", "Do", "sh", *SETTING}
_VERBATIM = ""
_DROPPED = {"BMC", "BDC", "EMC", "INLINE IMAGE"}
# Graphics states that hide and show fills (ca) and strokes (CA).
_SWITCHES = {"/ca0": {"/ca": 0}, "/ca1": {"/ca": 1}, "/CA0": {"/CA": 0}, "/CA1": {"/CA": 1}}


class Plates:
    """Separates the pages of one PDF, and rewrites each form and picture once."""

    def __init__(self, pdf: pikepdf.Pdf, inks: PictureInks) -> None:
        self._pdf = pdf
        self._inks = inks
        self._parsed: dict[ObjectNumber, list[Step]] = {}
        self._rewritten: dict[Any, Any] = {}
        self._pictures: dict[ObjectNumber, dict[tuple[str, ...], Any]] = {}

    def inks_of(self, image: Any) -> dict[str, Image.Image]:
        """Returns a sample of a CMYK picture's pixels, by plate. Any other picture counts as no ink."""
        measured = self._inks.of(image) if image.get("/ColorSpace") == Name.DeviceCMYK else None
        return measured.plates if measured else {}

    def forget(self, pictures: list[ObjectNumber]) -> None:
        """Frees those pictures. An object stays in its PDF for good, so it can only be emptied."""
        for number in pictures:
            for rewritten in self._pictures.pop(number, {}).values():
                rewritten.write(b"")

    def separated(self, page: pikepdf.Page, groups: list[list[str]]) -> list[Image.Image]:
        """Returns a picture of each inked plate, where 255 is solid. A mark must touch all of a group, or none."""
        resources = page.obj.get("/Resources", Dictionary())
        with pikepdf.new() as scratch:
            for group in groups:
                for start in range(0, len(group), 3):
                    form = self._form(page.obj, resources, InkState(), tuple(group[start : start + 3]))
                    sheet = scratch.add_blank_page().obj
                    sheet.MediaBox = [float(edge) for edge in page.mediabox]
                    sheet.Resources = Dictionary(XObject={"/Page": scratch.copy_foreign(form)})
                    sheet.Contents = scratch.make_stream(b"/Page Do")
            data = io.BytesIO()
            scratch.save(data, compress_streams=False)
        plates: list[Image.Image] = []
        with pypdfium2.PdfDocument(data.getvalue()) as document:
            for drawn in document:
                scale = min(_DPI / 72, _LONGEST_SIDE / max(drawn.get_size()))
                bitmap = drawn.render(scale, fill_color=(0, 0, 0, 255), no_smoothtext=True, no_smoothpath=True)
                plates += [plate for plate in bitmap.to_pil().convert("RGB").split() if plate.getbbox()]
        return plates

    def _steps(self, owner: Any) -> list[Step]:
        """What has no bearing on colour is most of a page. It is kept as text, under the operator _VERBATIM."""
        if owner.objgen not in self._parsed:
            steps: list[Step] = []
            instructions = pikepdf.parse_content_stream(owner)
            for is_followed, run in groupby(instructions, lambda step: str(step.operator) in _FOLLOWED):
                if is_followed:
                    steps += [(str(step.operator), step.operands) for step in run]
                else:
                    kept = [step for step in run if str(step.operator) not in _DROPPED]
                    steps.append((_VERBATIM, pikepdf.unparse_content_stream(kept).decode("latin-1")))
            self._parsed[owner.objgen] = steps
        return self._parsed[owner.objgen]

    def _form(self, owner: Any, resources: Any, start: InkState, plates: tuple[str, ...]) -> Any:
        """Returns a page or form as a form that shows those plates."""
        key = (owner.objgen, start, plates)
        if key in self._rewritten:
            return self._rewritten[key]
        # Empty at first, so that a form which draws itself ends.
        self._rewritten[key] = self._pdf.make_stream(b"", Subtype=Name.Form, BBox=[0, 0, 0, 0])
        parts = [_colors(start, plates)]
        objects: dict[str, Any] = {}
        shadings: dict[str, Any] = {}
        for operator, operands, state in followed(self._steps(owner), resources, start):
            if operator in SETTING:
                written = _colors(state, plates)
            elif operator == "Do":
                name = f"/X{len(objects)}"
                drawn = named(resources, "/XObject", operands[0])
                objects[name], written = self._object(drawn, name, resources, state, plates)
            elif operator == "sh":
                name = f"/S{len(shadings)}"
                shadings[name] = self._shading(named(resources, "/Shading", operands[0]), plates)
                written = _covering(f"{name} sh", state, plates) if shadings[name] else ""
            elif operator == "Tr":
                written = f"{operands[0]} Tr"
            else:
                written = operands if operator == _VERBATIM else operator
            parts.append(written)
        used = Dictionary(ExtGState=_SWITCHES, XObject=objects, Shading=shadings, Font=resources.get("/Font", {}))
        self._rewritten[key] = self._pdf.make_stream(
            "\n".join(parts).encode("latin-1"),
            Subtype=Name.Form,
            BBox=owner.get("/BBox", [-32000, -32000, 32000, 32000]),
            Matrix=owner.get("/Matrix", [1, 0, 0, 1, 0, 0]),
            Resources=used,
        )
        return self._rewritten[key]

    def _object(
        self, drawn: Any, name: str, resources: Any, state: InkState, plates: tuple[str, ...]
    ) -> tuple[Any, str]:
        """Returns a form or picture as it shows on those plates, and the operators that draw it by that name."""
        if drawn.get("/Subtype") == Name.Form:
            form = self._form(drawn, drawn.get("/Resources", resources), state, plates)
            return form, f"q /ca1 gs /CA1 gs {name} Do Q"
        if drawn.get("/ImageMask"):
            return drawn, f"{name} Do"
        return self._picture(drawn, plates), _covering(f"{name} Do", state, plates)

    def _picture(self, image: Any, plates: tuple[str, ...]) -> Any:
        made = self._pictures.setdefault(image.objgen, {})
        if plates not in made:
            inks = self.inks_of(image)
            blank = Image.new("L", inks["/Black"].size if inks else (1, 1))
            picture = Image.merge("RGB", [inks.get(plate, blank) for plate in _three(plates)])
            entries = {"Width": picture.width, "Height": picture.height, "ColorSpace": Name.DeviceRGB}
            made[plates] = self._pdf.make_stream(picture.tobytes(), Subtype=Name.Image, BitsPerComponent=8, **entries)
        return made[plates]

    def _shading(self, shading: Any, plates: tuple[str, ...]) -> Any:
        """Returns the gradient in a colour space that picks the plates from its four inks."""
        if not isinstance(shading, Dictionary) or shading.get("/ColorSpace") != Name.DeviceCMYK:
            return Dictionary()
        # In PostScript: copy three of the four inks to the top of the stack, and drop the four beneath.
        picks = [
            f"{3 - PROCESS.index(plate) + pushed} index" if plate in PROCESS else "0"
            for pushed, plate in enumerate(_three(plates))
        ]
        program = f"{{{' '.join(picks)} 7 3 roll pop pop pop pop}}".encode()
        function = self._pdf.make_stream(program, FunctionType=4, Domain=[0, 1] * 4, Range=[0, 1] * 3)
        space = [Name.DeviceN, list(map(Name, PROCESS)), Name.DeviceRGB, function]
        return Dictionary({**dict(shading.items()), "/ColorSpace": space})


def _three(plates: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the plates for red, green and blue, with "" for a channel that has none."""
    return (*plates, "", "")[:3]


@lru_cache(maxsize=1024)
def _colors(state: InkState, plates: tuple[str, ...]) -> str:
    """Returns the operators that set both pens' colours, and that hide a pen which leaves the plates alone."""
    written = []
    for pen, operator, alpha in ((state.fill, "rg", "ca"), (state.stroke, "RG", "CA")):
        inks = dict(state.mark(pen).inks)
        channels = " ".join(f"{inks.get(plate, 0):.4f}" for plate in _three(plates))
        shows = not pen.overprints or plates[0] in inks
        written.append(f"{channels} {operator} /{alpha}{shows:d} gs")
    return " ".join(written)


def _covering(operation: str, state: InkState, plates: tuple[str, ...]) -> str:
    """A picture or gradient replaces all four process inks even when it overprints, and then spares the spots."""
    return "" if state.fill.overprints and plates[0] not in PROCESS else f"q /ca1 gs {operation} Q"
