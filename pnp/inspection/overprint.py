"""Ink that adds up where one mark overprints another.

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
    InkState,
    Mark,
    Step,
    followed,
    heaviest_sum,
    named,
)
from pnp.inspection.pages import PageFault
from pnp.inspection.plates import Plates

_PAINTING = FILLING | STROKING | SHOWING
_OPERATORS = " ".join({"q", "Q", "Tr", "Do", "sh", *SETTING, *_PAINTING})
# In percent: each plate is drawn in 255 steps.
_ROUNDING = 1


class OverprintReader:
    def __init__(self, plates: Plates, ink_limit: float) -> None:
        self._ink_limit, self._plates = ink_limit, plates
        self._forms: dict[tuple[tuple[int, int], InkState], set[Mark | tuple[int, int]]] = {}
        self._pictures: dict[tuple[int, int], Any] = {}
        self._steps: dict[tuple[int, int], list[Step]] = {}
        self._pages: dict[bytes, list[PageFault]] = {}
        self._overprinting: dict[tuple[int, int], bool] = {}

    def faults(self, page: pikepdf.Page) -> list[PageFault]:
        resources = page.obj.get("/Resources", Dictionary())
        if "/Contents" not in page.obj or not self._may_overprint(resources):
            return []
        # Copies of a card are pages with the same content.
        if (key := pikepdf.Array([page.obj.Contents, resources, page.mediabox]).unparse()) not in self._pages:
            self._pages[key] = list(self._faults(page, resources))
        return self._pages[key]

    def _may_overprint(self, resources: Any) -> bool:
        if any(one.get("/OP") or one.get("/op") for _, one in resources.get("/ExtGState", Dictionary()).items()):
            return True
        for _, drawn in resources.get("/XObject", Dictionary()).items():
            if drawn.objgen not in self._overprinting:
                self._overprinting[drawn.objgen] = False
                self._overprinting[drawn.objgen] = self._may_overprint(drawn.get("/Resources", Dictionary()))
            if self._overprinting[drawn.objgen]:
                return True
        return False

    def _faults(self, page: pikepdf.Page, resources: Any) -> Iterator[PageFault]:
        found = set(self._marks(page.obj, resources, InkState()))
        marks = [one for one in found if isinstance(one, Mark)]
        pictures = [self._plates.inks_of(self._pictures[one]) for one in found if not isinstance(one, Mark)]
        over = [dict(mark.inks) for mark in marks if mark.overprints]
        plates = sorted({*PROCESS, *(plate for mark in marks for plate, _ in mark.inks)})
        most = {plate: max((inks.get(plate, 0) for inks in over), default=0) for plate in plates}
        # Each colour and picture, as it would be with all that overprints on top of it.
        worst = [
            100 * sum((most | {plate: max(ink, most[plate]) for plate, ink in mark.inks}).values()) for mark in marks
        ]
        spots = 100 * sum(ink for plate, ink in most.items() if plate not in PROCESS)
        worst += [
            spots + heaviest_sum([_at_least(inks[plate], most[plate]) for plate in PROCESS])
            for inks in pictures
            if inks
        ]
        if not over or max(worst) <= self._ink_limit + _ROUNDING:
            return
        # Plates that the same marks leave alone can be drawn together.
        groups: dict[tuple[bool, ...], list[str]] = {}
        for plate in plates:
            groups.setdefault((plate in PROCESS, *(plate in inks for inks in over)), []).append(plate)
        total = heaviest_sum(self._plates.separated(page, list(groups.values())))
        # What is too heavy by itself has been told already.
        alone = [100 * sum(ink for _, ink in mark.inks) for mark in marks]
        alone += [heaviest_sum(list(inks.values())) for inks in pictures if inks]
        if total > max(self._ink_limit, *alone) + _ROUNDING:
            message = f"overprinted inks add up to {total:.0f}%, over the limit of {self._ink_limit:g}%"
            yield PageFault("ink-limit", message, "Lighten what lies beneath, or don't overprint there.")

    def _marks(self, owner: Any, resources: Any, start: InkState) -> Iterator[Mark | tuple[int, int]]:
        """Each mark, and the number of each picture."""
        painted = set()
        if owner.objgen not in self._steps:
            parsed = pikepdf.parse_content_stream(owner, _OPERATORS)
            self._steps[owner.objgen] = [(str(one.operator), one.operands) for one in parsed]
        for operator, operands, state in followed(self._steps[owner.objgen], resources, start):
            if operator == "sh":
                yield from _gradient_ends(named(resources, "/Shading", operands[0]))
            elif operator != "Do":
                if operator in _PAINTING:
                    painted.add((operator, state))
            elif (drawn := named(resources, "/XObject", operands[0])).get("/ImageMask"):
                painted.add(("f", state))
            elif drawn.get("/Subtype") == Name.Image:
                self._pictures[drawn.objgen] = drawn
                yield drawn.objgen
            elif drawn.get("/Subtype") == Name.Form:
                if (key := (drawn.objgen, state)) not in self._forms:
                    # Set first, so that a form which draws itself ends.
                    self._forms[key] = set()
                    self._forms[key] = set(self._marks(drawn, drawn.get("/Resources", resources), state))
                yield from self._forms[key]
        yield from (state.mark(pen) for operator, state in painted for pen in state.pens(operator))


def _at_least(plate: Image.Image, ink: float) -> Image.Image:
    return plate.point([max(level, round(ink * 255)) for level in range(256)]) if ink else plate


def _gradient_ends(shading: Any) -> Iterator[Mark]:
    function = shading.get("/Function")
    if shading.get("/ColorSpace") == Name.DeviceCMYK and isinstance(function, Dictionary):
        for part in function.get("/Functions", [function]):
            for end in ("/C0", "/C1"):
                yield Mark(tuple(zip(PROCESS, map(float, part.get(end, [])), strict=False)))
