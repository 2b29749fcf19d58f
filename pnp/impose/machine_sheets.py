"""Batches of pieces as stacks of pages for a cutting machine. What it can't take goes on plain sheets."""

from collections.abc import Sequence

from pnp.core.records import Record, replace
from pnp.graphics.geometry import Box, Size
from pnp.graphics.nodes import Node
from pnp.impose.home import impose
from pnp.impose.packing import fits
from pnp.impose.registration import Marks
from pnp.impose.sheets import LABEL_HEIGHT, Batch, Duplex, Piece, Printer, SheetStack
from pnp.impose.standees import strips

# The sensor searches round each corner, so the label keeps this far from the paper's ends.
_SEARCHED_LENGTH = 45
_SHORTEST_LABEL = 100
# Flips are worked out for an upright page, whose long edge is where a landscape page has its short one.
_ON_LANDSCAPE: dict[Duplex, Duplex] = {"long": "short", "short": "long"}


class Machine(Record):
    """A cutting machine. It either reads `marks` that we print, or prints a picture no larger than `area` itself."""

    # The best comes first.
    bleeds: tuple[float, ...]
    marks: Marks | None = None
    area: Size = Size(0, 0)


class _Imposition(Record):
    """What comes of one way to set the page up."""

    setup: Printer
    stacks: list[SheetStack]
    cut_by_hand: list[Batch]


def impose_for_machine(batches: Sequence[Batch], printer: Printer, machine: Machine) -> list[SheetStack]:
    """Lays out the machine's sheets, and then plain sheets for the pieces that it can't cut."""
    if machine.marks:
        setups = _setups_between_marks(printer, machine.bleeds, machine.marks)
    else:
        setups = _setups_in_area(printer, machine)
    batches = [batch for batch in batches if batch.pieces]
    groups = [[batch for batch in batches if not batch.has_own_sheets]]
    groups += [[batch] for batch in batches if batch.has_own_sheets]
    prints_backs_alone = not machine.marks and printer.duplex != "none"
    stacks: list[SheetStack] = []
    cut_by_hand: list[Batch] = []
    for group in groups:
        best = min((_imposition(group, setup, prints_backs_alone) for setup in setups), key=_cost)
        stacks += [_marked(stack, best.setup, machine.marks) for stack in best.stacks]
        cut_by_hand += best.cut_by_hand
    for stack in impose(cut_by_hand, printer):
        stacks.append(replace(stack, name="large") if stack.name == "cards" else stack)
    return stacks


def _imposition(batches: Sequence[Batch], setup: Printer, prints_backs_alone: bool) -> _Imposition:
    by_machine = [batch for batch in batches if _can_cut(batch, setup)]
    by_hand = [batch for batch in batches if not _can_cut(batch, setup)]
    if prints_backs_alone:
        by_machine = [_with_backs_as_pieces(batch) for batch in by_machine]
    return _Imposition(setup, impose(by_machine, setup), by_hand)


def _cost(imposition: _Imposition) -> tuple[int, int]:
    """Cutting by hand counts for more than paper."""
    return len(imposition.cut_by_hand), sum(stack.sheet_count for stack in imposition.stacks)


def _setups_between_marks(printer: Printer, bleeds: Sequence[float], marks: Marks) -> list[Printer]:
    """Returns each way to lay a landscape sheet out, the best first."""
    paper = Size(printer.paper.longer, printer.paper.shorter)
    landscape = replace(printer, paper=paper, duplex=_ON_LANDSCAPE.get(printer.duplex, printer.duplex))
    x, y, width, height = landscape.printable
    clear_of_label = Box(x, y + LABEL_HEIGHT, width, height - 2 * LABEL_HEIGHT)
    if printer.bleed is not None:
        bleeds = [printer.bleed]
    setups = []
    for bleed in bleeds:
        for room in marks.rooms(paper, bleed):
            bed = room.overlap(clear_of_label.grown(-bleed)) or Box(0, 0, 0, 0)
            setups.append(replace(landscape, bleed=bleed, bed=bed))
    return setups


def _setups_in_area(printer: Printer, machine: Machine) -> list[Printer]:
    """Returns each way to fill the machine's area, in the middle of an upright sheet, the best first."""
    paper = Size(printer.paper.shorter, printer.paper.longer)
    area = machine.area
    bed = Box((paper.width - area.width) / 2, (paper.height - area.height) / 2, area.width, area.height)
    return [Printer(paper, "none", bleed, margin=0, bed=bed) for bleed in machine.bleeds]


def _can_cut(batch: Batch, setup: Printer) -> bool:
    if batch.kind not in ("cut", "standee") or not setup.bed:
        return False
    piece = batch.pieces[0]
    if batch.kind == "standee":
        (piece,) = strips([piece])
    return fits(piece.face.drawing.size, setup.bed)


def _with_backs_as_pieces(batch: Batch) -> Batch:
    """Software that places the picture itself can't put a back behind it, so backs are cut out to be glued on."""
    if batch.kind == "standee":
        return batch
    faces = [Piece(piece.face) for piece in batch.pieces]
    backs = [Piece(back) for back in batch.backs]
    return replace(batch, pieces=faces + backs)


def _marked(stack: SheetStack, setup: Printer, marks: Marks | None) -> SheetStack:
    """Puts the machine's marks in the place of crop marks, on the fronts alone."""
    label_length = setup.paper.width - 2 * _SEARCHED_LENGTH
    label = None
    if marks and label_length >= _SHORTEST_LABEL:
        label = Box(_SEARCHED_LENGTH, setup.printable.bottom - LABEL_HEIGHT, label_length, LABEL_HEIGHT)
    paths: list[Node] = list(marks.paths(setup.paper).values()) if marks else []
    pages = [
        replace(page, marks=[] if page.is_back else paths, label=label if page.placed else None) for page in stack.pages
    ]
    return replace(stack, pages=pages, printer=setup)
