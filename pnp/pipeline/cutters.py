"""What a cutting machine asks for, read from templates/cutters/."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pnp.core.findings import UsageError, suggest
from pnp.core.records import Record
from pnp.core.units import parse_length, parse_size, short
from pnp.graphics.geometry import Size
from pnp.impose.machine_sheets import Machine
from pnp.impose.registration import Marks
from pnp.impose.sheets import Printer
from pnp.pipeline.papers import paper_name, paper_size
from pnp.source.stock import STOCK, stock_data

# The targets that lay pieces out on sheets, and so differ with a cutter.
CUTTER_TARGETS = ("home", "cut", "svg")


class Cutter(Record):
    """A make of cutting machine."""

    name: str
    # What a menu calls it.
    label: str
    bleeds: tuple[float, ...]
    # None if its own software prints a picture, at most as large as `areas` says for each paper.
    marks: Marks | None
    areas: Mapping[str, Size]

    def machine(self, printer: Printer) -> Machine:
        """Returns the machine as it is set up for that printer. Raises UsageError if it can't cut those sheets."""
        if printer.duplex == "fold":
            raise UsageError(f"A {self.name} cuts flat sheets, not folded ones. Choose another --duplex.")
        if self.marks:
            widest = self.marks.inset - self.marks.thickness / 2
            if printer.margin > widest:
                raise UsageError(f"A {self.name}'s marks need a --margin of at most {short(widest)} mm.")
            return Machine(self.bleeds, self.marks)
        if printer.bleed is not None:
            raise UsageError(f"A {self.name}'s software adds the bleed itself. Leave --bleed out.")
        for paper, area in self.areas.items():
            if _is_same_paper(paper_size(paper), printer.paper):
                return Machine(self.bleeds, area=area)
        papers = " and ".join(map(paper_name, self.areas))
        raise UsageError(f"A {self.name}'s area is known only for {papers}. Choose one of them with --paper.")


def _is_same_paper(first: Size, second: Size) -> bool:
    return abs(first.shorter - second.shorter) < 0.5 and abs(first.longer - second.longer) < 0.5


def cutter_keys() -> list[str]:
    return sorted(file.removeprefix("cutters/").removesuffix(".yaml") for file in STOCK.glob("cutters/*.yaml"))


@cache
def find_cutter(key: str) -> Cutter:
    if key not in cutter_keys():
        raise UsageError(f"'{key}' is not a cutter. {suggest(key, cutter_keys())}")
    data = stock_data(f"cutters/{key}")
    return Cutter(
        name=str(data["name"]),
        label=str(data["label"]),
        bleeds=tuple(map(parse_length, data["bleeds"])),
        marks=_marks(data["marks"]) if "marks" in data else None,
        areas={str(paper): _area(size) for paper, size in data.get("areas", {}).items()},
    )


def _area(stated: str) -> Size:
    width, height = parse_size(stated) or (0, None)
    assert height is not None
    return Size(width, height)


def _marks(data: Mapping[str, Any]) -> Marks:
    return Marks(
        inset=parse_length(data["inset"]),
        square=parse_length(data.get("square", "0")),
        thickness=parse_length(data["thickness"]),
        clear=parse_length(data["clear"]),
        arm=parse_length(data["arm"]),
        corners={str(corner): str(kind) for corner, kind in data["corners"].items()},
    )
