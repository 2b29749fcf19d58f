"""The places of the cards in a PDF, whether it has a page for each or sheets of them."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.core.units import ranges, short
from pnp.graphics.geometry import Box, Size
from pnp.importing.finished.cards import GridShape, ImportOptions, refusal
from pnp.importing.finished.grids import CardGrid, ScannedSheet
from pnp.importing.finished.ink import INK_SLACK
from pnp.importing.finished.pages import PdfPage
from pnp.importing.finished.sizing import (
    SAME_SIZE,
    CardFit,
    Measures,
    covering_scale,
    difference,
    fit_of,
    grown,
    in_mm,
    in_words,
    known_fits,
    lying_as,
    snapped,
)

# In mm. So much of a card's edge on a sheet may hold a cut line or its neighbour's colour.
_SHAVED = 0.15
# In mm. A larger page is likelier to be a sheet than a card.
_LARGEST_PAGE = 200
# In mm. Programs round a page to whole points.
_PAGE_SLACK = 0.36


class CardPlaces(Record):
    size: Size
    # By page number: each card's cut, in mm on the page.
    cuts: dict[int, list[Box]]
    # By page number: the bleed that is kept, in mm on the finished card.
    bleeds: dict[int, float]
    # By page number: what a length on the page is multiplied by.
    scales: dict[int, float]


class _CardOnPage(NamedTuple):
    fit: CardFit
    cut: Box
    scale: float
    # What the user is told of it.
    note: str


class _GridOnSheet(NamedTuple):
    grid: CardGrid
    sheet: ScannedSheet


def _fit(size: Size, options: ImportOptions, file: str, subject: str, page: PdfPage, within: float) -> CardFit:
    """Works out the card for something on a page. An error calls that `subject`."""
    try:
        return fit_of(Measures(size), options, within)
    except Problem as problem:
        message = f"{subject} of '{file}' {problem.message}"
        raise refusal(problem.code, file, message, problem.hint, page.number) from None


def _scale(box: Box, fit: CardFit) -> float:
    """Returns the scale at which a box covers the card and its bleed."""
    return covering_scale(box.size, grown(fit.size, fit.bleed))


def _cut(box: Box, fit: CardFit, scale: float) -> Box:
    """Returns the card's cut, in the middle of a box."""
    return Box.around(box.center, Size(fit.size.width / scale, fit.size.height / scale))


def on_pages(pages: list[PdfPage], options: ImportOptions, file: str, notes: list[str]) -> CardPlaces:
    """Finds one card on each page. The first page gives the size."""
    places = CardPlaces(Size(0, 0), {}, {}, {})
    pages_by_note: dict[str, list[int]] = {}
    for page in pages:
        fit, cut, scale, note = _card_on_page(page, options, file)
        if page is pages[0]:
            places = replace(places, size=fit.size)
        if difference(lying_as(fit.size, places.size), places.size) > SAME_SIZE:
            message = (
                f"the sizes are mixed: page {page.number} of '{file}' is a card of {in_mm(fit.size)}, "
                f"and page {pages[0].number} one of {in_mm(places.size)}"
            )
            hint = "Choose the pages of one size with --pages, or scale them all with --size."
            raise refusal("mixed-sizes", file, message, hint, page.number)
        places.cuts[page.number] = [cut]
        places.bleeds[page.number] = fit.bleed
        places.scales[page.number] = scale
        if difference(fit.size, places.size) > SAME_SIZE:
            note += " It is turned to lie as the rest do."
        pages_by_note.setdefault(note, []).append(page.number)
    for note, numbers in pages_by_note.items():
        noun = "Pages" if len(numbers) > 1 else "Page"
        notes.append(f"{noun} {ranges(numbers)}, {note}")
    return places


def _card_on_page(page: PdfPage, options: ImportOptions, file: str) -> _CardOnPage:
    """Works out the card that a whole page shows. If the page has a TrimBox, that is the cut."""
    box = page.trim or page.box
    _refuse_a_sheet(page, box.size, options, file)
    is_trimmed = difference(box.size, page.box.size) > SAME_SIZE
    page_options = replace(options, bleed=0) if is_trimmed else options
    fit = _fit(box.size, page_options, file, f"page {page.number}", page, _PAGE_SLACK)
    scale = _scale(box, fit)
    cut = _cut(box, fit, scale)
    measures = in_mm(box.size)
    if is_trimmed:
        fit = replace(fit, bleed=round(_bleed_past_trim(page, cut, options.bleed) * scale, 3))
        measures = f"trimmed to {measures}"
    return _CardOnPage(fit, cut, scale, f"{measures}: {in_words(fit)}")


def _refuse_a_sheet(page: PdfPage, size: Size, options: ImportOptions, file: str) -> None:
    wants_large_piece = options.size and options.size.shorter > _LARGEST_PAGE / 2
    if size.shorter > _LARGEST_PAGE and not wants_large_piece:
        message = f"page {page.number} of '{file}' is {in_mm(size)}, which is large for a card"
        hint = "For a sheet of cards, give its columns and rows, as in --grid 3x3. For one piece, give its --size."
        raise refusal("bad-size", file, message, hint, page.number)


def _bleed_past_trim(page: PdfPage, cut: Box, stated: float | None) -> float:
    """Returns the stated bleed, or else the measured one, as far as the page has room for it."""
    room = page.room_round(cut)
    if stated is not None:
        return min(stated, room)
    return page.bleed_round(cut, room) or 0


def on_sheets(pages: list[PdfPage], options: ImportOptions, file: str, notes: list[str]) -> CardPlaces:
    """Finds a grid of cards on each page. The clearest sheet is the model, and a page with no such grid has no cuts."""
    shape = options.grid
    assert shape
    sheets = [ScannedSheet(page) for page in pages]
    marked_grids = {sheet: sheet.by_marks(shape) for sheet in sheets}
    model, model_sheet = _model_by_marks(marked_grids, shape) or _model_by_ink(sheets, shape, options, file)
    is_marked = model in marked_grids[model_sheet]
    subject = f"each card on page {model_sheet.page.number}"
    if is_marked:
        # Marks show the cut itself, while ink may include bleed.
        fit = _fit(model.size, replace(options, bleed=0), file, subject, model_sheet.page, SAME_SIZE)
    else:
        fit = _fit(model.size, options, file, subject, model_sheet.page, INK_SLACK)
    # What is only measured a little off keeps its size.
    scale = _scale(model.cells[0], fit) if fit.is_scaled else 1

    places = CardPlaces(fit.size, {}, {}, {})
    for sheet in sheets:
        matching = [grid for grid in marked_grids[sheet] if difference(grid.size, model.size) <= SAME_SIZE]
        grid = matching[0] if matching else sheet.like(model, shape)
        cells = grid.cells if grid else []
        cuts = [_cut(cell, fit, _scale(cell, fit) if fit.is_scaled else 1) for cell in cells]
        bleed = fit.bleed
        if grid and is_marked:
            bleed = scale * _bleed_past_marks(sheet.page, grid, cuts, options.bleed)
        number = sheet.page.number
        places.cuts[number] = cuts
        places.scales[number] = scale
        places.bleeds[number] = round(max(bleed, 0) - _SHAVED, 2)

    least_bleed = min(places.bleeds[number] for number, cuts in places.cuts.items() if cuts)
    notes.append(_about_grid(model, model_sheet.page, is_marked, replace(fit, bleed=max(0, least_bleed))))
    return places


def _bleed_past_marks(page: PdfPage, grid: CardGrid, cuts: list[Box], stated: float | None) -> float:
    """Returns the stated bleed, or else the least that a card has, as far as the gutters have room for it."""
    half_gutters = [run.gutter / 2 for run in grid if run.cards > 1]
    room = min(half_gutters, default=page.room_round(cuts[0]))
    if stated is not None:
        return min(stated, room)
    bleeds = [page.bleed_round(cut, room) for cut in cuts]
    return min((bleed for bleed in bleeds if bleed is not None), default=0)


def _about_grid(grid: CardGrid, page: PdfPage, is_marked: bool, fit: CardFit) -> str:
    evidence = "its crop marks" if is_marked else "their ink"
    gutters = " and ".join(dict.fromkeys(short(run.gutter, 1) for run in grid))
    spacing = "touching" if gutters == "0" else f"{gutters} mm apart"
    note = (
        f"Page {page.number} has {grid.across.cards} × {grid.down.cards} cards, found by {evidence}, "
        f"{short(grid.across.start, 1)} mm from the left and {short(grid.down.start, 1)} from the top, "
        f"{spacing}: {in_words(fit)}"
    )
    if not fit.bleed:
        note += f" The outer {_SHAVED} mm is mirrored too, as it may hold a cut line or a neighbour."
    return note


def _model_by_marks(marked_grids: dict[ScannedSheet, list[CardGrid]], shape: GridShape) -> _GridOnSheet | None:
    """Returns the fullest sheet that has crop marks."""
    largest = [_GridOnSheet(grids[0], sheet) for sheet, grids in marked_grids.items() if grids]
    candidates = [candidate for candidate in largest if _has_room(candidate, shape)]
    return max(candidates, key=lambda candidate: len(candidate.grid.cells), default=None)


def _has_room(candidate: _GridOnSheet, shape: GridShape) -> bool:
    """Says whether the page could hold the whole grid that was asked for. A part-filled sheet must leave room."""
    page_size = candidate.sheet.page.box.size
    return all(
        run.cards <= cards and run.side * cards <= room + INK_SLACK
        for run, cards, room in zip(candidate.grid, shape, page_size, strict=True)
    )


def _model_by_ink(sheets: list[ScannedSheet], shape: GridShape, options: ImportOptions, file: str) -> _GridOnSheet:
    """Returns the fullest grid that has gutters or a card's size. With neither, ink could be divided in any way."""
    candidates = [_GridOnSheet(grid, sheet) for sheet in sheets for grid in sheet.by_ink(shape)]
    candidates = [candidate for candidate in candidates if _has_room(candidate, shape)]
    if not candidates:
        message = f"no page of '{file}' shows {shape.columns} × {shape.rows} cards"
        hint = "--grid is the columns, then the rows. Cards need crop marks, an outline or a coloured edge to be found."
        raise refusal("no-grid", file, message, hint)
    candidates.sort(key=lambda candidate: -len(candidate.grid.cells))

    tests: list[Callable[[CardGrid], bool]] = [
        lambda grid: _has_gutters(grid, shape),
        lambda grid: _has_card_size(grid, options, may_scale=False),
        lambda grid: _has_card_size(grid, options, may_scale=True),
    ]
    for is_plausible in tests:
        for candidate in candidates:
            if is_plausible(candidate.grid):
                return candidate

    grid, sheet = candidates[0]
    verdict = "not --size" if options.size else "no known size"
    message = (
        f"page {sheet.page.number} of '{file}' has no marks or gutters for {shape.columns} × {shape.rows} cards, and "
        f"dividing its ink gives {in_mm(grid.size)}, which is {verdict}"
    )
    size = "x".join(short(side, 1) for side in snapped(grid.size))
    hint = f"Check --grid: the columns, then the rows. If that size is right, give --size {size}mm."
    raise refusal("no-grid", file, message, hint, sheet.page.number)


def _has_gutters(grid: CardGrid, shape: GridShape) -> bool:
    return len(grid.cells) > 1 and all(run.gutter or cards == 1 for run, cards in zip(grid, shape, strict=True))


def _has_card_size(grid: CardGrid, options: ImportOptions, may_scale: bool) -> bool:
    """Says whether the grid's cards are of the stated size, or with none stated, of any that pnp knows."""
    if not options.size:
        bleeds = None if options.bleed is None else [options.bleed]
        return bool(known_fits(grid.size, bleeds, INK_SLACK))
    try:
        fit = fit_of(Measures(grid.size), options, INK_SLACK)
    except Problem:
        return False
    return may_scale or not fit.remark
