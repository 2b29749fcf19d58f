"""Shares strips among pages. A page is a pile of bands, each either in columns or wide."""

from collections import deque

from pnp.core.findings import Problem
from pnp.core.records import Entity, Record, field, replace
from pnp.documents.columns import FilledColumns, Room, balanced, filled
from pnp.documents.footnotes import height_of_notes
from pnp.documents.strips import Penalty, Start, Strip

# A wide figure waits for the next page, while text goes on, rather than leave this share of a page empty.
_GAP_WORTH_FILLING = 0.2
# In mm: the least space between two bands.
_BAND_GAP = 4.0
# As a share of the page.
_NEARLY_EMPTY = 0.4

# Strips that are all wide or all in columns.
_Section = list[Strip]


class PageBand(Record):
    """Columns that lie side by side, `top` mm down the page's text. A wide band has one."""

    columns: list[list[Strip]]
    top: float
    height: float
    is_wide: bool


class FilledPage(Entity):
    bands: list[PageBand] = field(default_factory=list)
    notes: list[Strip] = field(default_factory=list)

    @property
    def strips(self) -> list[Strip]:
        """Its strips, in the order in which they are read."""
        return [strip for band in self.bands for column in band.columns for strip in column]

    @property
    def bottom(self) -> float:
        return self.bands[-1].top + self.bands[-1].height

    def top_for(self, section: _Section) -> float:
        """Returns where a band that starts with the section would go."""
        if not self.bands:
            return 0
        follows_heading = self.bands[-1].columns[-1][-1].penalty >= Penalty.AFTER_HEADING
        gap = _BAND_GAP / 2 if follows_heading else max(section[0].before, _BAND_GAP)
        return self.bottom + gap

    def add(self, band: FilledColumns, top: float, is_wide: bool) -> None:
        self.bands.append(PageBand(band.columns, top, band.height, is_wide))
        self.notes += band.notes


def paginate(strips: list[Strip], columns: int, height: float) -> list[FilledPage]:
    """Shares the strips among pages whose text is that tall. There is always at least one."""
    for strip in strips:
        if strip.height > height:
            hint = "Split it, or make its picture smaller."
            raise Problem("overflow", "this is taller than a page", hint, strip.place)
    pages = []
    for chapter in _chapters(strips):
        loose = _pages(chapter, columns, height)
        # Avoiding a slightly awkward break is not worth a page that is nearly empty.
        if len(loose) > 1 and loose[-1].bottom < height * _NEARLY_EMPTY:
            tight = _pages([_without_small_penalty(strip) for strip in chapter], columns, height)
            pages += tight if len(tight) < len(loose) else loose
        else:
            pages += loose
    return pages or [FilledPage()]


def _chapters(strips: list[Strip]) -> list[list[Strip]]:
    """Splits the strips wherever the writer has asked for a new page."""
    chapters: list[list[Strip]] = []
    for strip in strips:
        if not chapters or strip.start >= Start.PAGE:
            chapters.append([])
        chapters[-1].append(strip)
    return chapters


def _without_small_penalty(strip: Strip) -> Strip:
    return replace(strip, penalty=0) if strip.penalty < Penalty.IN_SHORT_SECTION else strip


def _pages(chapter: list[Strip], columns: int, height: float) -> list[FilledPage]:
    sections = _sections(chapter, columns)
    pages = []
    while sections:
        pages.append(_next_page(sections, columns, height))
    return pages


def _sections(strips: list[Strip], columns: int) -> deque[_Section]:
    sections: deque[_Section] = deque()
    for strip in strips:
        if sections and (columns == 1 or strip.is_wide == sections[-1][0].is_wide):
            sections[-1].append(strip)
        else:
            sections.append([strip])
    return sections


def _next_page(sections: deque[_Section], columns: int, height: float) -> FilledPage:
    """Fills a page, and takes what it holds off the front of `sections`."""
    page = FilledPage()
    waiting: _Section = []
    while sections:
        section = sections.popleft()
        is_wide = section[0].is_wide and columns > 1
        top = page.top_for(section)
        room = Room(1 if is_wide else columns, height - top, height - top, height, page.notes, not page.bands)
        band = filled(section, room)
        if band.rest and is_wide and _may_wait(section, band, sections, room):
            # What is left is the figure, after any heading. The heading stays with the text that comes next.
            *headings, figure = section
            if headings:
                page.add(FilledColumns([headings], [], 0), top, is_wide)
            waiting = [replace(figure, is_figure=False)]
            continue
        if not band.rest:
            band = balanced(section, room, band)
        elif len(band.columns) == 1:
            # Nothing more fits beside this column, so it is spread over them all.
            band = replace(balanced(band.columns[0], room, band), rest=band.rest)
        if band.columns:
            page.add(band, top, is_wide)
        if band.rest:
            sections.appendleft(band.rest)
        if band.rest or waiting:
            break
    stranded = _take_stranded_headings(page) if sections or waiting else []
    if stranded + waiting:
        sections.appendleft(stranded + waiting)
    return page


def _may_wait(section: _Section, band: FilledColumns, later: deque[_Section], room: Room) -> bool:
    """Says whether a wide section that doesn't fit is one figure, whose place the columns after it should take."""
    *headings, figure = section
    if band.columns or not figure.is_figure or not later or not all(strip.heading for strip in headings):
        return False
    following = later[0][0]
    if following.start or following.is_wide or following.is_figure or (headings and following.heading):
        return False
    needed = sum(strip.before + strip.height for strip in headings) + height_of_notes(room.notes)
    has_notes = any(strip.notes for strip in headings)
    return not has_notes and room.height - needed > room.page_height * _GAP_WORTH_FILLING


def _take_stranded_headings(page: FilledPage) -> list[Strip]:
    """Takes off the page any wide headings that it ends with, unless it has nothing else."""
    if not page.bands or not page.bands[-1].is_wide:
        return []
    band = page.bands[-1]
    (strips,) = band.columns
    kept = len(strips)
    while kept and strips[kept - 1].penalty >= Penalty.AFTER_HEADING and strips[kept - 1].heading:
        kept -= 1
    stranded = strips[kept:]
    if (not kept and len(page.bands) == 1) or any(strip.notes for strip in stranded):
        return []
    if kept:
        page.bands[-1] = replace(band, columns=[strips[:kept]])
    else:
        page.bands.pop()
    return stranded
