"""Batches of pieces as stacks of pages for a cutting machine. What it can't take goes on plain sheets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pnp.graphics.geometry import Box
from pnp.impose.home import impose
from pnp.impose.packing import fits
from pnp.impose.registration import Marks
from pnp.impose.sheets import LABEL_HEIGHT, Batch, Duplex, Piece, Printer, Stack
from pnp.impose.standees import strips

# The sensor searches round each corner, so the label keeps this far from the paper's ends.
_SEARCHED, _SHORTEST_LABEL = 45, 100
# Flips are worked out for an upright page, whose long edge is where a landscape page has its short one.
_ON_LANDSCAPE: dict[Duplex, Duplex] = {"long": "short", "short": "long"}


@dataclass(frozen=True)
class Machine:
    """It either reads `marks` that we print, or prints a picture no larger than `area` itself."""

    # The best first.
    bleeds: tuple[float, ...]
    marks: Marks | None = None
    area: tuple[float, float] = (0, 0)


def impose_for_machine(batches: Sequence[Batch], printer: Printer, machine: Machine) -> list[Stack]:
    ways = _between_marks(printer, machine.bleeds, machine.marks) if machine.marks else _in_area(printer, machine)
    batches = [batch for batch in batches if batch.pieces]
    shared = [batch for batch in batches if not batch.has_own_sheets]
    stacks: list[Stack] = []
    by_hand: list[Batch] = []
    for group in (shared, *([batch] for batch in batches if batch.has_own_sheets)):
        fewest = min(len(_sorted_out(group, way)[1]) for way in ways)
        choices = []
        for way in ways:
            taken, left = _sorted_out(group, way)
            if len(left) == fewest:
                keeps_pairs = machine.marks or printer.duplex == "none"
                choices.append((impose(taken if keeps_pairs else list(map(_backs_apart, taken)), way), way, left))
        best, way, left = min(choices, key=lambda choice: sum(stack.pages[-1].sheet for stack in choice[0]))
        stacks += [_marked(stack, way, machine.marks) for stack in best]
        by_hand += left
    plain = impose(by_hand, printer)
    return stacks + [stack._replace(name="large") if stack.name == "cards" else stack for stack in plain]


def _between_marks(printer: Printer, bleeds: Sequence[float], marks: Marks) -> list[Printer]:
    """Each way to lay a landscape sheet out, the best first."""
    paper = max(printer.paper), min(printer.paper)
    landscape = replace(printer, paper=paper, duplex=_ON_LANDSCAPE.get(printer.duplex, printer.duplex))
    x, y, width, height = landscape.printable
    clear_of_label = Box(x, y + LABEL_HEIGHT, width, height - 2 * LABEL_HEIGHT)
    return [
        replace(landscape, bleed=bleed, bed=room.overlap(clear_of_label.grown(-bleed)) or Box(0, 0, 0, 0))
        for bleed in (bleeds if printer.bleed is None else [printer.bleed])
        for room in marks.rooms(paper, bleed)
    ]


def _in_area(printer: Printer, machine: Machine) -> list[Printer]:
    paper, (width, height) = (min(printer.paper), max(printer.paper)), machine.area
    bed = Box((paper[0] - width) / 2, (paper[1] - height) / 2, width, height)
    return [Printer(paper, "none", bleed, margin=0, bed=bed) for bleed in machine.bleeds]


def _sorted_out(batches: Sequence[Batch], way: Printer) -> tuple[list[Batch], list[Batch]]:
    """Those that the machine can cut, and the rest."""
    taken: list[Batch] = []
    left: list[Batch] = []
    for batch in batches:
        face = (strips(batch.pieces[:1]) if batch.kind == "standee" else batch.pieces)[0].face.drawing
        is_taken = batch.kind in ("cut", "standee") and way.bed and fits(face.width, face.height, way.bed)
        (taken if is_taken else left).append(batch)
    return taken, left


def _backs_apart(batch: Batch) -> Batch:
    """Software that places the picture itself can't put a back behind it, so backs are cut out to be glued on."""
    if batch.kind == "standee":
        return batch
    backs = [Piece(piece.back) for piece in batch.pieces if piece.back]
    return batch._replace(pieces=[*(Piece(piece.face) for piece in batch.pieces), *backs])


def _marked(stack: Stack, way: Printer, marks: Marks | None) -> Stack:
    """Puts the machine's marks in the place of crop marks, on the fronts alone."""
    foot = Box(_SEARCHED, way.printable.bottom - LABEL_HEIGHT, way.paper[0] - 2 * _SEARCHED, LABEL_HEIGHT)
    paths = marks.paths(way.paper).values() if marks else ()
    pages = [
        replace(
            page,
            marks=[] if page.is_back else [*paths],
            label=foot if marks and page.placed and foot.width >= _SHORTEST_LABEL else None,
        )
        for page in stack.pages
    ]
    return stack._replace(pages=pages, printer=way)
