"""Batches of pieces as stacks of pages for a home printer."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pnp.core.records import replace
from pnp.graphics.folds import crease_marks
from pnp.graphics.geometry import Box, Outline, polyline
from pnp.impose.lattices import is_hex
from pnp.impose.marks import cut_marks, label_strip
from pnp.impose.packing import Packer, PieceBlock, fits
from pnp.impose.sheets import (
    GUTTER,
    Batch,
    Divisions,
    PaperSheet,
    Piece,
    Placed,
    Printer,
    SheetPage,
    SheetStack,
    Side,
    StackName,
)
from pnp.impose.standees import strips
from pnp.impose.tiling import joining_marks, on_shared_sheets, tiles

# The line to fold on stops this far inside the printable area, clear of the label.
_FOLD_LINE_INSET = 4


class _PieceSeries(NamedTuple):
    """Pieces of one size that are laid out together, and the gap between them."""

    pieces: Sequence[Piece]
    gap: float


def impose(batches: Sequence[Batch], printer: Printer) -> list[SheetStack]:
    """Lays the pieces out on sheets, with a stack for each way of printing."""
    stacks = _stacks([batch for batch in batches if not batch.has_own_sheets], printer)
    for batch in batches:
        if batch.has_own_sheets and batch.pieces:
            stacks += [replace(stack, owner=batch.component) for stack in _stacks([batch], printer)]
    return stacks


def _stacks(batches: Sequence[Batch], printer: Printer) -> list[SheetStack]:
    by_stack: dict[StackName, list[Batch]] = {"cards": [], "sheets": [], "pads": [], "boards": []}
    for batch in batches:
        if batch.pieces:
            printed = _as_printed(batch, printer)
            by_stack[_stack_for(printed, printer)].append(printed)
    whole_pages = [_whole_page(piece, printer) for batch in by_stack["sheets"] for piece in batch.pieces]
    stacks = [
        _stack_of("cards", _cards(by_stack["cards"], printer)),
        _stack_of("sheets", whole_pages),
        _stack_of("pads", _one_sided(by_stack["pads"], printer)),
        _stack_of("boards", _one_sided(by_stack["boards"], printer)),
    ]
    return [stack for stack in stacks if stack.pages]


def _as_printed(batch: Batch, printer: Printer) -> Batch:
    """Turns standees into strips, and drops the backs that are not printed."""
    if batch.kind == "standee":
        return Batch(strips(batch.pieces))
    # A page's back holds half its content, so it is kept, as a page of its own.
    if printer.duplex == "none" and batch.kind != "page":
        return replace(batch, pieces=[Piece(piece.face) for piece in batch.pieces])
    return batch


def _stack_for(batch: Batch, printer: Printer) -> StackName:
    if batch.kind == "page" and batch.has_backs and printer.duplex in ("long", "short"):
        return "sheets"
    if batch.kind in ("page", "pad"):
        return "pads"
    is_folded = batch.has_backs and printer.duplex == "fold"
    area = _left_half(printer) if is_folded else printer.printable
    return "cards" if batch.kind == "cut" and fits(batch.first_face.size, area) else "boards"


def _left_half(printer: Printer) -> Box:
    return printer.printable._replace(width=printer.printable.width / 2)


def _stack_of(name: StackName, sheets: list[PaperSheet]) -> SheetStack:
    """Numbers the sheets. If any has a back, all get one, so that later backs land on the right sheets."""
    is_two_sided = any(sheet.back for sheet in sheets)
    pages = []
    for number, sheet in enumerate(sheets, 1):
        sheet.front.sheet = number
        pages.append(sheet.front)
        if is_two_sided:
            back = sheet.back or SheetPage(is_back=True)
            back.sheet = number
            pages.append(back)
    return SheetStack(name, pages, is_two_sided)


def _cards(batches: list[Batch], printer: Printer) -> list[PaperSheet]:
    """Lays out the pieces that fit a sheet, with their backs behind them or across a fold."""
    if printer.duplex != "fold":
        return _sheets(_packed(batches, printer.bed or printer.printable, printer), printer)
    with_backs = [Batch([piece for piece in batch.pieces if piece.back]) for batch in batches]
    without_backs = [Batch([piece for piece in batch.pieces if not piece.back]) for batch in batches]
    folded = _packed(with_backs, _left_half(printer), printer)
    flat = _packed(without_backs, printer.printable, printer)
    return _sheets(folded + flat, printer)


def _packed(batches: list[Batch], area: Box, printer: Printer) -> list[list[PieceBlock]]:
    """Returns the blocks of each sheet. Components of one size and shape share their blocks."""
    by_shape: dict[object, list[Piece]] = {}
    for batch in batches:
        if batch.pieces:
            face = batch.first_face
            by_shape.setdefault((face.size, face.outline), []).extend(batch.pieces)
    series = []
    # The largest go first, so that small pieces fill the room that they leave.
    for pieces in sorted(by_shape.values(), key=_area_of_one, reverse=True):
        series += _series_of(pieces, area, printer)
    return _pack(series, area, printer)


def _area_of_one(pieces: list[Piece]) -> float:
    face = pieces[0].face.drawing
    return face.width * face.height


def _pack(series: list[_PieceSeries], area: Box, printer: Printer) -> list[list[PieceBlock]]:
    """Returns the blocks of each sheet. Components are scattered over every free corner only if that saves a sheet."""

    def sheets(fills_all: bool) -> list[list[PieceBlock]]:
        packer = Packer(area, printer.outer_bleed, bool(printer.bleed), fills_all, keeps_margins=not printer.bed)
        for number, (pieces, gap) in enumerate(series, 1):
            packer.add(pieces, gap, is_last=number == len(series))
        return [sheet.blocks for sheet in packer.sheets]

    tidy = sheets(fills_all=False)
    if len(series) < 2:
        return tidy
    return min(tidy, sheets(fills_all=True), key=len)


def _series_of(pieces: list[Piece], area: Box, printer: Printer) -> list[_PieceSeries]:
    """Groups pieces by their backs, or keeps them in one block with gutters if that saves paper."""
    face = pieces[0].face.drawing
    # Straight cuts can be shared, but a shaped piece needs a bleed of its own.
    is_shaped = face.outline and not is_hex(face)
    bleed = printer.outer_bleed if is_shaped else printer.bleed
    gap = 2 * (bleed or 0)
    by_back = [_PieceSeries(list(alike), gap) for _, alike in groupby(pieces, attrgetter("back_look"))]
    if len(by_back) == 1:
        return by_back
    guttered = [_PieceSeries(pieces, max(GUTTER, gap))]
    # Blocks of one or two are only gutters by another name.
    if gap >= GUTTER or len(by_back) > max(2, len(pieces) / 3):
        return guttered
    return min(by_back, guttered, key=lambda series: len(_pack(series, area, printer)))


def _sheets(packed: list[list[PieceBlock]], printer: Printer) -> list[PaperSheet]:
    """Adds the backs, marks and labels. A deck's sheets are laid out alike, so those are worked out once."""
    patterns: dict[object, PaperSheet] = {}
    sheets = []
    for blocks in packed:
        arrangement = tuple(map(_arrangement, blocks))
        pattern = patterns.get(arrangement)
        if pattern is None:
            pattern = _sheet(blocks, printer)
            patterns[arrangement] = pattern
        pieces = [piece for block in blocks for piece in block.pieces]
        faces = [piece.face for piece in pieces]
        backs = [piece.back for piece in pieces if piece.back]
        if pattern.back:
            sheets.append(PaperSheet(_refilled(pattern.front, faces), _refilled(pattern.back, backs)))
        else:
            # Any backs are on the front, across the fold.
            sheets.append(PaperSheet(_refilled(pattern.front, faces + backs)))
    return sheets


def _arrangement(block: PieceBlock) -> tuple[object, ...]:
    """Returns all that the block's marks and the places of its backs depend on."""
    return tuple(
        (placed.inked, placed.box, placed.rotation, piece.back is None, piece.face.drawing.outline)
        for piece, placed in zip(block.pieces, block.placed, strict=True)
    )


def _refilled(pattern: SheetPage, sides: list[Side]) -> SheetPage:
    """Returns a page that is laid out as the pattern is, with other sides in its places."""
    placed = [place.with_side(side) for place, side in zip(pattern.placed, sides, strict=True)]
    return SheetPage(is_back=pattern.is_back, placed=placed, marks=pattern.marks, label=pattern.label)


def _sheet(blocks: list[PieceBlock], printer: Printer) -> PaperSheet:
    face_blocks = [block.placed for block in blocks]
    back_blocks = [backs for backs in (_backs_of(block, printer) for block in blocks) if backs]
    marked_backs = back_blocks if printer.marks == "both-sides" else []
    backs = [placed for block in back_blocks for placed in block]
    front = SheetPage(placed=[placed for block in face_blocks for placed in block])
    if backs and printer.duplex == "fold":
        front.placed += backs
        front.marks += crease_marks(_fold_line(printer))
        _add_marks(front, face_blocks + marked_backs, printer)
        return PaperSheet(front)
    _add_marks(front, face_blocks, printer)
    if not backs:
        return PaperSheet(front)
    back = SheetPage(is_back=True, placed=backs)
    _add_marks(back, marked_backs, printer)
    return PaperSheet(front, back)


def _backs_of(block: PieceBlock, printer: Printer) -> list[Placed]:
    pieces = zip(block.pieces, block.placed, strict=True)
    return [_behind(placed, piece.back, printer) for piece, placed in pieces if piece.back]


def _fold_line(printer: Printer) -> Outline:
    middle = printer.paper.width / 2
    printable = printer.printable
    return polyline([(middle, printable.y + _FOLD_LINE_INSET), (middle, printable.bottom - _FOLD_LINE_INSET)])


def _add_marks(page: SheetPage, blocks: list[list[Placed]], printer: Printer) -> None:
    """Gives the page its label, and each block the marks that keep clear of all else."""
    page.label = label_strip(page.placed, printer.printable)
    for block in blocks:
        members = set(map(id, block))
        others = [placed.inked for placed in page.placed if id(placed) not in members]
        page.marks += cut_marks(block, [page.label, *others], printer)


def _behind(face: Placed, back: Side, printer: Printer) -> Placed:
    """Places a back behind its face. A fold down the middle mirrors the page just as a flip on the long edge does."""
    flips_over_top = printer.duplex == "short"

    def flipped(box: Box) -> Box:
        if flips_over_top:
            mirrored = box._replace(y=printer.paper.height - box.bottom)
        else:
            mirrored = box._replace(x=printer.paper.width - box.right)
        return mirrored.moved(*printer.back_offset)

    page_turn = 180 if flips_over_top else 0
    rotation = (page_turn - face.rotation) % 360
    return replace(face, side=back, box=flipped(face.box), inked=flipped(face.inked), rotation=rotation)


def _whole_page(piece: Piece, printer: Printer) -> PaperSheet:
    """Lays out a piece that fills the printable area."""
    printable = printer.printable
    face = Placed(piece.face, printable, printable)
    label = label_strip([face], printable)
    front = SheetPage(placed=[face], label=label)
    if piece.back is None:
        return PaperSheet(front)
    if printer.duplex == "short":
        # The back is upside down, so its foot is at the top.
        label = label._replace(y=printable.y)
    return PaperSheet(front, SheetPage(is_back=True, placed=[_behind(face, piece.back, printer)], label=label))


def _one_sided(batches: list[Batch], printer: Printer) -> list[PaperSheet]:
    """Lays pieces out for one-sided printing, with the backs as separate pieces to glue on."""
    sheets: list[PaperSheet] = []
    small = []
    for batch in batches:
        pieces = [Piece(side) for side in batch.sides]
        if batch.kind == "page":
            sheets += [_whole_page(piece, printer) for piece in pieces]
        elif fits(batch.first_face.size, printer.printable):
            small.append(replace(batch, pieces=pieces))
        else:
            sheets += _tiled(batch, printer)
    return sheets + _sheets(_packed(small, printer.printable, printer), printer)


def _tiled(batch: Batch, printer: Printer) -> Iterator[PaperSheet]:
    """Yields the sheets of pieces that are too big for one."""
    all_tiles = []
    for side in batch.sides:
        all_tiles += tiles(side, Divisions() if side.is_back else batch.seams, printer)
    for on_sheet in on_shared_sheets(all_tiles, printer):
        page = SheetPage(placed=on_sheet)
        for tile in on_sheet:
            page.marks += joining_marks(tile)
        _add_marks(page, [[tile] for tile in on_sheet], printer)
        yield PaperSheet(page)
