"""Finds ink that adds up where one mark overprints another.

A page's colours alone usually show that no sum can pass the limit. Only the other pages are separated and drawn.
"""

from collections.abc import Iterator
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image

from pnp.inspection.inking import (
    FILLING,
    PROCESS,
    SETTING,
    SHOWING,
    STROKING,
    InkMark,
    InkState,
    Step,
    followed,
    gradient_inks,
    heaviest_sum,
    named,
)
from pnp.inspection.pages import PageFault
from pnp.inspection.pictures import ObjectNumber
from pnp.inspection.plates import Plates

_PAINTING = FILLING | STROKING | SHOWING
_OPERATORS = " ".join({"q", "Q", "Tr", "Do", "sh", *SETTING, *_PAINTING})
# In percent: each plate is drawn in 255 steps.
_ROUNDING = 1


class OverprintReader:
    """Reads each form and each distinct page once, however often it is used."""

    def __init__(self, plates: Plates, ink_limit: float) -> None:
        self._ink_limit = ink_limit
        self._plates = plates
        self._forms: dict[tuple[ObjectNumber, InkState], set[InkMark | ObjectNumber]] = {}
        self._pictures: dict[ObjectNumber, Any] = {}
        self._steps: dict[ObjectNumber, list[Step]] = {}
        self._pages: dict[bytes, list[PageFault]] = {}
        self._overprinting: dict[ObjectNumber, bool] = {}

    def faults(self, page: pikepdf.Page) -> list[PageFault]:
        resources = page.obj.get("/Resources", Dictionary())
        if "/Contents" not in page.obj or not self._may_overprint(resources):
            return []
        # Copies of a card are pages with the same content.
        key = pikepdf.Array([page.obj.Contents, resources, page.mediabox]).unparse()
        if key not in self._pages:
            self._pages[key] = list(self._faults(page, resources))
        return self._pages[key]

    def _may_overprint(self, resources: Any) -> bool:
        for _, settings in resources.get("/ExtGState", Dictionary()).items():
            if settings.get("/OP") or settings.get("/op"):
                return True
        for _, drawn in resources.get("/XObject", Dictionary()).items():
            if drawn.objgen not in self._overprinting:
                # Set first, so that a form which draws itself ends.
                self._overprinting[drawn.objgen] = False
                self._overprinting[drawn.objgen] = self._may_overprint(drawn.get("/Resources", Dictionary()))
            if self._overprinting[drawn.objgen]:
                return True
        return False

    def _faults(self, page: pikepdf.Page, resources: Any) -> Iterator[PageFault]:
        marks: list[InkMark] = []
        pictures: list[dict[str, Image.Image]] = []
        for painted in set(self._marks(page.obj, resources, InkState())):
            if isinstance(painted, InkMark):
                marks.append(painted)
            elif inks := self._plates.inks_of(self._pictures[painted]):
                pictures.append(inks)
        overprints = [dict(mark.inks) for mark in marks if mark.overprints]
        plates = sorted({*PROCESS, *(plate for mark in marks for plate, _ in mark.inks)})
        if not overprints or _worst_sum(marks, pictures, overprints, plates) <= self._ink_limit + _ROUNDING:
            return

        total = heaviest_sum(self._plates.separated(page, _plate_groups(plates, overprints)))
        # What is too heavy by itself has been reported already.
        alone = [100 * sum(ink for _, ink in mark.inks) for mark in marks]
        alone += [heaviest_sum(list(inks.values())) for inks in pictures]
        if total > max(self._ink_limit, *alone) + _ROUNDING:
            message = f"overprinted inks add up to {total:.0f}%, over the limit of {self._ink_limit:g}%"
            yield PageFault("ink-limit", message, "Lighten what lies beneath, or don't overprint there.")

    def _marks(self, owner: Any, resources: Any, start: InkState) -> Iterator[InkMark | ObjectNumber]:
        """Yields each mark of a page or form, and the number of each picture."""
        if owner.objgen not in self._steps:
            instructions = pikepdf.parse_content_stream(owner, _OPERATORS)
            self._steps[owner.objgen] = [(str(step.operator), step.operands) for step in instructions]
        painted = set()
        for operator, operands, state in followed(self._steps[owner.objgen], resources, start):
            if operator in _PAINTING:
                painted.add((operator, state))
            elif operator == "sh":
                for inks in gradient_inks(named(resources, "/Shading", operands[0])):
                    yield InkMark(tuple(zip(PROCESS, inks, strict=False)))
            elif operator == "Do":
                yield from self._object_marks(named(resources, "/XObject", operands[0]), resources, state)
        for operator, state in painted:
            yield from map(state.mark, state.pens(operator))

    def _object_marks(self, drawn: Any, resources: Any, state: InkState) -> Iterator[InkMark | ObjectNumber]:
        if drawn.get("/ImageMask"):
            yield state.mark(state.fill)
        elif drawn.get("/Subtype") == Name.Image:
            self._pictures[drawn.objgen] = drawn
            yield drawn.objgen
        elif drawn.get("/Subtype") == Name.Form:
            key = (drawn.objgen, state)
            if key not in self._forms:
                # Set first, so that a form which draws itself ends.
                self._forms[key] = set()
                self._forms[key] = set(self._marks(drawn, drawn.get("/Resources", resources), state))
            yield from self._forms[key]


def _worst_sum(
    marks: list[InkMark], pictures: list[dict[str, Image.Image]], overprints: list[dict[str, float]], plates: list[str]
) -> float:
    """Returns the most ink, in percent, that any colour or picture would have with all that overprints on top of it."""
    on_top = {plate: max(inks.get(plate, 0) for inks in overprints) for plate in plates}
    sums = []
    for mark in marks:
        combined = on_top | {plate: max(ink, on_top[plate]) for plate, ink in mark.inks}
        sums.append(100 * sum(combined.values()))
    spots = 100 * sum(ink for plate, ink in on_top.items() if plate not in PROCESS)
    for picture in pictures:
        sums.append(spots + heaviest_sum([_at_least(picture[plate], on_top[plate]) for plate in PROCESS]))
    return max(sums)


def _plate_groups(plates: list[str], overprints: list[dict[str, float]]) -> list[list[str]]:
    """Groups the plates that the same marks leave alone, since those can be drawn together."""
    groups: dict[tuple[bool, ...], list[str]] = {}
    for plate in plates:
        touched_by = (plate in PROCESS, *(plate in inks for inks in overprints))
        groups.setdefault(touched_by, []).append(plate)
    return list(groups.values())


def _at_least(plate: Image.Image, ink: float) -> Image.Image:
    return plate.point([max(level, round(ink * 255)) for level in range(256)]) if ink else plate
