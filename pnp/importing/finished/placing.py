"""The places of the cards in a PDF, whether it has a page for each or sheets of them."""

from typing import NamedTuple

from pnp.core.findings import Problem
from pnp.core.units import ranges, short
from pnp.graphics.geometry import Box
from pnp.importing.finished.cards import Size, Wishes, refusal
from pnp.importing.finished.grids import INK_SLACK, Grid, Sheet
from pnp.importing.finished.pages import Page
from pnp.importing.finished.sizing import SAME, Fit, Measures, apart, fit_of, in_mm, known_fits, lying_as, snapped, told

# In mm. So much of a card's edge on a sheet may hold a cut line or its neighbour's colour.
_SHAVED = 0.15
# In mm. A larger page is likelier to be a sheet than a card.
_LARGEST_PAGE = 200


class Places(NamedTuple):
    size: Size
    # By page number: each card's cut, in mm on the page.
    cuts: dict[int, list[Box]]
    # By page number: the bleed that is kept, in mm on the finished card.
    bleeds: dict[int, float]
    # What a length on the page is multiplied by.
    scales: dict[int, float]


def _fit(measures: Measures, wishes: Wishes, name: str, what: str, page: Page, within: float = SAME) -> Fit:
    try:
        return fit_of(measures, wishes, within)
    except Problem as problem:
        raise refusal(problem.code, name, f"{what} of '{name}' {problem.message}", problem.hint, page.number) from None


def _cut(box: Box, fit: Fit) -> tuple[Box, float]:
    """The card in the middle of a box that holds it with its bleed, and the scale."""
    scale = max((side + 2 * fit.bleed) / room for side, room in zip(fit.size, box[2:], strict=True))
    width, height = fit.size[0] / scale, fit.size[1] / scale
    return Box(box.center[0] - width / 2, box.center[1] - height / 2, width, height), scale


def on_pages(pages: list[Page], wishes: Wishes, name: str, notes: list[str]) -> Places:
    places = Places((0, 0), {}, {}, {})
    seen = dict[str, list[int]]()
    for page in pages:
        box = page.trim or page.box
        what = f"page {page.number}"
        is_trimmed = apart(box[2:], page.box[2:]) > SAME
        if min(box[2:]) > _LARGEST_PAGE and not (wishes.size and min(wishes.size) > _LARGEST_PAGE / 2):
            hint = "For a sheet of cards, give its columns and rows, as in --grid 3x3. For one piece, give its --size."
            message = f"{what} of '{name}' is {in_mm(box[2:])}, which is large for a card"
            raise refusal("bad-size", name, message, hint, page.number)
        # Programs round a page to whole points.
        fit = _fit(Measures(box[2:]), wishes._replace(bleed=0) if is_trimmed else wishes, name, what, page, 0.36)
        cut, scale = _cut(box, fit)
        if is_trimmed:
            kept = page.bleed_round(cut, page.room_round(cut)) if wishes.bleed is None else wishes.bleed
            kept = page.bleed_round(cut, 0) if kept is None else min(kept, page.room_round(cut))
            fit = fit._replace(bleed=round((kept or 0) * scale, 3))
        if not places.cuts:
            places = places._replace(size=fit.size)
        if apart(lying_as(fit.size, places.size), places.size) > SAME:
            message = (
                f"the sizes are mixed: {what} of '{name}' is a card of {in_mm(fit.size)}, "
                f"and page {pages[0].number} one of {in_mm(places.size)}"
            )
            hint = "Choose the pages of one size with --pages, or scale them all with --size."
            raise refusal("mixed-sizes", name, message, hint, page.number)
        places.cuts[page.number] = [cut]
        places.bleeds[page.number] = fit.bleed
        places.scales[page.number] = scale
        words = f"{'trimmed to ' * is_trimmed}{in_mm(box[2:])}: {told(fit)}"
        is_turned = apart(fit.size, places.size) > SAME
        seen.setdefault(words + " It is turned to lie as the rest do." * is_turned, []).append(page.number)
    notes += [f"Page{'s' * (len(numbers) > 1)} {ranges(numbers)}, {words}" for words, numbers in seen.items()]
    return places


def on_sheets(pages: list[Page], wishes: Wishes, name: str, notes: list[str]) -> Places:
    """A page with no such grid has no cuts."""
    assert wishes.grid
    most = wishes.grid
    sheets = [Sheet(page) for page in pages]
    marked = {sheet: sheet.by_marks(most) for sheet in sheets}
    model, first = _by_marks(marked, most) or _by_ink(sheets, wishes, name)
    is_marked = model in marked[first]
    # Marks show the cut itself. Ink may include bleed.
    fit = _fit(
        Measures(model.size),
        wishes._replace(bleed=0) if is_marked else wishes,
        name,
        f"each card on page {first.page.number}",
        first.page,
        SAME if is_marked else INK_SLACK,
    )
    places = Places(fit.size, {}, {}, {})
    for sheet in sheets:
        grid = next((grid for grid in marked[sheet] if apart(grid.size, model.size) <= SAME), None)
        grid = grid or sheet.like(model, most)
        number = sheet.page.number
        cells = grid.cells if grid else []
        # What is only measured a little off keeps its size.
        is_scaled = fit.remark.startswith("It is scaled")
        width, height = fit.size
        cuts = [
            _cut(cell, fit)[0]
            if is_scaled
            else Box(cell.center[0] - width / 2, cell.center[1] - height / 2, width, height)
            for cell in cells
        ]
        scale = _cut(model.cells[0], fit)[1] if is_scaled else 1
        bleed = fit.bleed
        if grid and is_marked:
            room = min([run.gutter / 2 for run in grid if run.cards > 1], default=sheet.page.room_round(cuts[0]))
            reaches = [sheet.page.bleed_round(cut, room) for cut in cuts]
            measured = min((reach for reach in reaches if reach is not None), default=0)
            bleed = scale * (measured if wishes.bleed is None else min(wishes.bleed, room))
        places.cuts[number] = cuts
        places.scales[number] = scale
        places.bleeds[number] = round(max(bleed, 0) - _SHAVED, 2)
    gutters = " and ".join(dict.fromkeys(short(run.gutter, 1) for run in model))
    kept = max(0, min(places.bleeds[number] for number, cuts in places.cuts.items() if cuts))
    notes.append(
        f"Page {first.page.number} has {model.across.cards} × {model.down.cards} cards, found by "
        f"{'its crop marks' if is_marked else 'their ink'}, {short(model.across.start, 1)} mm from the left and "
        f"{short(model.down.start, 1)} from the top, {'touching' if gutters == '0' else f'{gutters} mm apart'}: "
        + told(fit._replace(bleed=kept))
        + f" The outer {_SHAVED} mm is mirrored too, as it may hold a cut line or a neighbour." * (not kept)
    )
    return places


def _by_marks(marked: dict[Sheet, list[Grid]], most: tuple[int, int]) -> tuple[Grid, Sheet] | None:
    """The fullest sheet. One that is part-filled must leave room for the rest of the grid."""
    grids = [(found[0], sheet) for sheet, found in marked.items() if found and _has_room(found[0], sheet, most)]
    return max(grids, key=lambda pair: len(pair[0].cells), default=None)


def _has_room(grid: Grid, sheet: Sheet, most: tuple[int, int]) -> bool:
    return all(
        run.cards <= cards and run.side * cards <= room + INK_SLACK
        for run, cards, room in zip(grid, most, sheet.page.box[2:], strict=True)
    )


def _by_ink(sheets: list[Sheet], wishes: Wishes, name: str) -> tuple[Grid, Sheet]:
    """Ink can be divided in any way, so something must bear the grid out: its size, or gutters."""
    assert wishes.grid
    most = wishes.grid
    bleeds = None if wishes.bleed is None else [wishes.bleed]
    grids = [(grid, sheet) for sheet in sheets for grid in sheet.by_ink(most) if _has_room(grid, sheet, most)]
    grids.sort(key=lambda pair: -len(pair[0].cells))

    def has_size(grid: Grid, may_scale: bool) -> bool:
        if not wishes.size:
            return bool(known_fits(grid.size, bleeds, INK_SLACK))
        try:
            return not fit_of(Measures(grid.size), wishes, INK_SLACK).remark or may_scale
        except Problem:
            return False

    for is_borne_out in (
        lambda grid: (
            len(grid.cells) > 1 and all(run.gutter or cards == 1 for run, cards in zip(grid, most, strict=True))
        ),
        lambda grid: has_size(grid, False),
        lambda grid: has_size(grid, True),
    ):
        if found := next((pair for pair in grids if is_borne_out(pair[0])), None):  # type: ignore[no-untyped-call]
            return found
    hint = "--grid is the columns, then the rows. Cards need crop marks, an outline or a coloured edge to be found."
    if not grids:
        raise refusal("no-grid", name, f"no page of '{name}' shows {most[0]} × {most[1]} cards", hint)
    grid, sheet = grids[0]
    message = (
        f"page {sheet.page.number} of '{name}' has no marks or gutters for {most[0]} × {most[1]} cards, and "
        f"dividing its ink gives {in_mm(grid.size)}, which is {'not --size' if wishes.size else 'no known size'}"
    )
    size = "x".join(short(side, 1) for side in snapped(grid.size))
    hint = f"Check --grid: the columns, then the rows. If that size is right, give --size {size}mm."
    raise refusal("no-grid", name, message, hint, sheet.page.number)
