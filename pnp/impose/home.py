"""Batches of pieces as stacks of pages for a home printer."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pnp.graphics.drawing import Path
from pnp.graphics.geometry import Box, polyline
from pnp.impose.marks import FOLD_LINE, crop_marks, label_strip
from pnp.impose.packing import Block, Packer, fits, is_hex
from pnp.impose.sheets import GUTTER, Batch, Page, Piece, Placed, Printer, Side, Stack
from pnp.impose.standees import strips
from pnp.impose.tiling import joining_marks, on_shared_sheets, tiles

# Pieces that go in one block, and the gap between them.
Run = tuple[Sequence[Piece], float]


def impose(batches: Sequence[Batch], printer: Printer) -> list[Stack]:
    stacks = _stacks([batch for batch in batches if not batch.has_own_sheets], printer)
    for batch in (batch for batch in batches if batch.has_own_sheets and batch.pieces):
        stacks += [stack._replace(owner=batch.pieces[0].face.component) for stack in _stacks([batch], printer)]
    return stacks


def _stacks(batches: Sequence[Batch], printer: Printer) -> list[Stack]:
    batches = [Batch(strips(batch.pieces)) if batch.kind == "standee" else batch for batch in batches]
    if printer.duplex == "none":
        # A page's back holds half its content, so it is kept, as a page of its own.
        batches = [
            batch if batch.kind == "page" else batch._replace(pieces=[Piece(piece.face) for piece in batch.pieces])
            for batch in batches
        ]
    sorted_out: dict[str, list[Batch]] = {"cards": [], "sheets": [], "pads": [], "boards": []}
    for batch in batches:
        if batch.pieces:
            sorted_out[_stack_for(batch, printer)].append(batch)
    stacks = [
        _numbered(Stack("cards", [], False), _cards(sorted_out["cards"], printer)),
        _numbered(
            Stack("sheets", [], True),
            [_whole_page(piece, printer) for batch in sorted_out["sheets"] for piece in batch.pieces],
        ),
        _numbered(Stack("pads", [], False), _one_sided(sorted_out["pads"], printer)),
        _numbered(Stack("boards", [], False), _one_sided(sorted_out["boards"], printer)),
    ]
    return [stack for stack in stacks if stack.pages]


def _stack_for(batch: Batch, printer: Printer) -> str:
    face, has_back = batch.pieces[0].face.drawing, batch.has_backs
    if batch.kind == "page":
        return "sheets" if has_back and printer.duplex in ("long", "short") else "pads"
    if batch.kind == "pad":
        return "pads"
    area = _left_half(printer) if has_back and printer.duplex == "fold" else printer.printable
    return "cards" if batch.kind == "cut" and fits(face.width, face.height, area) else "boards"


def _left_half(printer: Printer) -> Box:
    return printer.printable._replace(width=printer.printable.width / 2)


def _numbered(stack: Stack, sheets: list[tuple[Page, Page | None]]) -> Stack:
    """Numbers the sheets. If any has a back, all get one, so that later backs land on the right sheets."""
    two_sided = any(back for _, back in sheets)
    for number, (front, back) in enumerate(sheets, 1):
        for page in [front, back or Page(is_back=True)] if two_sided else [front]:
            page.sheet = number
            stack.pages.append(page)
    return stack._replace(two_sided=two_sided)


def _cards(batches: list[Batch], printer: Printer) -> list[tuple[Page, Page | None]]:
    if printer.duplex != "fold":
        return _sheets(_packed(batches, printer.bed or printer.printable, printer), printer)
    folded = _packed(_those(batches, with_back=True), _left_half(printer), printer)
    flat = _packed(_those(batches, with_back=False), printer.printable, printer)
    return _sheets(folded + flat, printer)


def _those(batches: list[Batch], with_back: bool) -> list[Batch]:
    parts = [Batch([piece for piece in batch.pieces if bool(piece.back) == with_back]) for batch in batches]
    return [part for part in parts if part.pieces]


def _packed(batches: list[Batch], area: Box, printer: Printer) -> list[list[Block]]:
    alike: dict[object, list[Piece]] = {}
    for batch in batches:
        face = batch.pieces[0].face.drawing
        alike.setdefault((face.width, face.height, face.outline), []).extend(batch.pieces)
    # The largest first, so that small pieces fill the room that they leave.
    by_size = sorted(alike.values(), key=lambda pieces: -math.prod(pieces[0].face.drawing.box[2:]))
    return _pack([run for pieces in by_size for run in _runs(pieces, area, printer)], area, printer)


def _pack(runs: list[Run], area: Box, printer: Printer) -> list[list[Block]]:
    """Components are scattered over every free corner only if that saves a sheet."""
    ways = []
    for fills_all in (False, True)[: len(runs)]:
        packer = Packer(area, printer.outer_bleed, bool(printer.bleed), fills_all, keeps_margins=not printer.bed)
        for number, (pieces, gap) in enumerate(runs, 1):
            packer.add(pieces, gap, is_last=number == len(runs))
        ways.append([sheet.blocks for sheet in packer.sheets])
    return min(ways, key=len, default=[])


def _runs(pieces: list[Piece], area: Box, printer: Printer) -> list[Run]:
    """Groups pieces by their backs, or keeps them in one block with gutters if that saves paper."""
    face = pieces[0].face.drawing
    gap = 2 * (printer.outer_bleed if face.outline and not is_hex(face) else printer.bleed or 0)
    by_back: list[Run] = [(list(run), gap) for _, run in groupby(pieces, _back_look)]
    guttered: list[Run] = [(pieces, max(GUTTER, gap))]
    if len(by_back) == 1:
        return by_back
    # Blocks of one or two are only gutters by another name.
    if gap >= GUTTER or len(by_back) > max(2, len(pieces) / 3):
        return guttered
    return min(by_back, guttered, key=lambda runs: len(_pack(runs, area, printer)))


def _back_look(piece: Piece) -> str:
    return piece.back.drawing.look if piece.back else ""


def _sheets(packed: list[list[Block]], printer: Printer) -> list[tuple[Page, Page | None]]:
    """A deck's sheets are laid out alike, so their marks, labels and the places of their backs are worked out once."""
    first_like: dict[object, tuple[Page, Page | None]] = {}
    sheets = []
    for blocks in packed:
        pairs = [pair for block in blocks for pair in zip(*block, strict=True)]
        key = (
            tuple(len(block.pieces) for block in blocks),
            *[
                (placed.inked, placed.box, placed.rotation, piece.back is None, piece.face.drawing.outline)
                for piece, placed in pairs
            ],
        )
        if key not in first_like:
            first_like[key] = _sheet(blocks, printer)
        sides = iter([*(piece.face for piece, _ in pairs), *(piece.back for piece, _ in pairs if piece.back)])
        front, back = (
            page and replace(page, placed=[Placed(next(sides), *placed[1:]) for placed in page.placed])
            for page in first_like[key]
        )
        assert front
        sheets.append((front, back))
    return sheets


def _sheet(blocks: list[Block], printer: Printer) -> tuple[Page, Page | None]:
    front = Page(placed=[placed for block in blocks for placed in block.placed])
    backs = [
        _behind(placed, piece.back, printer)
        for block in blocks
        for piece, placed in zip(*block, strict=True)
        if piece.back
    ]
    if folds := bool(backs) and printer.duplex == "fold":
        front.placed += backs
        middle = printer.paper[0] / 2
        front.marks.append(
            Path(polyline([(middle, printer.printable.y), (middle, printer.printable.bottom - 4)]), None, FOLD_LINE)
        )
    _mark(front, [block.placed for block in blocks], printer)
    return front, Page(
        is_back=True, placed=backs, label=label_strip(backs, printer.printable)
    ) if backs and not folds else None


def _mark(page: Page, blocks: list[list[Placed]], printer: Printer) -> None:
    page.label = label_strip(page.placed, printer.printable)
    for block in blocks:
        own = set(map(id, block))
        obstacles = [page.label, *(placed.inked for placed in page.placed if id(placed) not in own)]
        page.marks += crop_marks(block, printer.outer_bleed, obstacles, printer.printable)


def _behind(face: Placed, back: Side, printer: Printer) -> Placed:
    """A fold down the middle mirrors the page just as a flip on the long edge does."""
    width, height = printer.paper

    def flipped(box: Box) -> Box:
        box = box._replace(y=height - box.bottom) if printer.duplex == "short" else box._replace(x=width - box.right)
        return box.moved(*printer.back_offset)

    turn = ((180 if printer.duplex == "short" else 0) - face.rotation) % 360
    return face._replace(side=back, box=flipped(face.box), inked=flipped(face.inked), rotation=turn)


def _whole_page(piece: Piece, printer: Printer) -> tuple[Page, Page | None]:
    face = Placed(piece.face, printer.printable, printer.printable)
    front = Page(placed=[face], label=label_strip([face], printer.printable))
    if piece.back is None:
        return front, None
    label = front.label and front.label._replace(y=printer.printable.y) if printer.duplex == "short" else front.label
    return front, Page(is_back=True, placed=[_behind(face, piece.back, printer)], label=label)


def _one_sided(batches: list[Batch], printer: Printer) -> list[tuple[Page, Page | None]]:
    """Lays pieces out for one-sided printing, with the backs as separate pieces to glue on."""
    sheets: list[tuple[Page, Page | None]] = []
    small = []
    for batch in batches:
        pieces = [Piece(side) for piece in batch.pieces for side in piece if side]
        face = pieces[0].face.drawing
        if batch.kind == "page":
            sheets += [_whole_page(piece, printer) for piece in pieces]
        elif fits(face.width, face.height, printer.printable):
            small.append(batch._replace(pieces=pieces))
        else:
            sheets += [(page, None) for page in _tile_pages(pieces, batch, printer)]
    return sheets + _sheets(_packed(small, printer.printable, printer), printer)


def _tile_pages(pieces: Sequence[Piece], batch: Batch, printer: Printer) -> Iterator[Page]:
    sides = (piece.face for piece in pieces)
    every = [tile for side in sides for tile in tiles(side, batch.seams if side.side == "face" else ((), ()), printer)]
    for placed in on_shared_sheets(every, printer):
        page = Page(placed=placed, marks=[mark for tile in placed for mark in joining_marks(tile)])
        _mark(page, [[tile] for tile in placed], printer)
        yield page
