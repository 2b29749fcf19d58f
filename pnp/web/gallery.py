"""Draws what the page asks for, and nothing else. What can't be drawn keeps its last good picture."""

from collections import OrderedDict
from collections.abc import Callable
from functools import cached_property
from typing import Any

from pnp.core.findings import Findings
from pnp.core.progress import no_progress
from pnp.core.records import Record, replace
from pnp.core.units import BLEED
from pnp.documents.document import Document, PageFormat
from pnp.graphics.changing import moved
from pnp.graphics.drawing import Drawing
from pnp.graphics.folds import with_crease_marks
from pnp.graphics.nodes import Group
from pnp.layout.fault_marks import marked
from pnp.layout.piece_set import LaidOut, PieceSet
from pnp.output.screen_svg import ScreenWriter, Thumbnails
from pnp.output.svg import path_data
from pnp.pipeline.drafts import Draft
from pnp.pipeline.job import DrawnEdition, Job
from pnp.pipeline.options import Options
from pnp.pipeline.proving import documents_of
from pnp.pipeline.selection import creased
from pnp.web.checking import described
from pnp.web.deck import Deck

View = dict[str, Any]
_MOST_DRAWINGS_KEPT = 3000
# The resolutions of the pictures within an SVG that the page may ask for.
DPI_BY_DETAIL = {"usual": 150, "fine": 400}


class _DeckSide(Record):
    language: str
    component: str
    side: str


class Gallery:
    """The drawings that the page has been told of, which it then fetches by their looks."""

    def __init__(self, options: Options) -> None:
        self._options = options
        # By look: pieces with their bleed, and pages.
        self._pieces: OrderedDict[str, Drawing] = OrderedDict()
        self._pages: dict[tuple[str, str], dict[str, Drawing]] = {}
        self._last_good: OrderedDict[tuple[_DeckSide, str], Drawing] = OrderedDict()
        self._last_good_decks: dict[_DeckSide, Deck] = {}
        self._last_documents: dict[tuple[str, str], Document] = {}
        self._thumbnails: Thumbnails = {}
        self.start_over()

    def start_over(self) -> None:
        """Frees what the SVG writers kept of the last version. It is called after each save."""
        self._writers = {name: ScreenWriter(dpi, self._thumbnails) for name, dpi in DPI_BY_DETAIL.items()}

    def svg(self, look: str, detail: str, as_printed: bool = False) -> bytes | None:
        """Returns the drawing with that look as an SVG file, or None if there is none."""
        for drawings in (self._pieces, *self._pages.values()):
            if look in drawings:
                drawing = self._as_printed(drawings[look]) if as_printed else drawings[look]
                return self._writers[detail].file(drawing, "")
        return None

    @cached_property
    def _as_printed(self) -> Callable[[Drawing], Drawing]:
        from pnp.pipeline.press_choice import soft_proof_for

        return soft_proof_for(self._options).drawing

    def piece(self, deck: Deck, key: str, side: str, marks_overflow: bool) -> View | None:
        """Draws one side of a piece, and returns what the page needs to show it, or None if it is not there."""
        piece_set = deck.piece_set
        component = deck.component
        item = deck.pieces.get(key)
        if item is None or side not in piece_set.side_names(component, item):
            return None
        laid_out = piece_set.laid_out(component, item, side)
        deck_side = _DeckSide(piece_set.edition.language, component.key, side)
        drawing = laid_out.drawing
        is_old = False
        if _is_sound(laid_out):
            _remember(self._last_good, (deck_side, key), drawing)
            self._last_good_decks[deck_side] = deck
        else:
            is_marked = marks_overflow and _only_overflows(laid_out)
            old = None if is_marked else self._last_good_drawing(deck_side, key)
            drawing = old or Draft(piece_set).side(component, item, side)
            is_old = old is not None
        drawing = with_crease_marks(creased(drawing, component, side))
        faults = _faults(laid_out, component.key, item.id)
        if not deck.has_bleed:
            # What is not cut to size can't stop short of its bleed.
            faults = [fault for fault in faults if fault["code"] != "short-bleed"]
        return self.shown(drawing) | {"is_old": is_old, "faults": faults}

    def _last_good_drawing(self, deck_side: _DeckSide, key: str) -> Drawing | None:
        """Returns the side as it was before it broke. If it was off screen then, it is drawn from the old deck."""
        if (deck_side, key) in self._last_good:
            return self._last_good[deck_side, key]
        deck = self._last_good_decks.get(deck_side)
        if deck is None or key not in deck.pieces:
            return None
        laid_out = deck.piece_set.laid_out(deck.component, deck.pieces[key], deck_side.side)
        return laid_out.drawing if _is_sound(laid_out) else None

    def shown(self, drawing: Drawing) -> View:
        """Keeps a piece's drawing for the page to fetch, and returns its look, its size and its cut."""
        whole = drawing.box.grown(BLEED)
        with_bleed = Drawing(whole.width, whole.height, Group((moved(drawing.root, BLEED, BLEED),)))
        _remember(self._pieces, drawing.look, with_bleed)
        return {"look": drawing.look, "size": drawing.size, "cut": path_data(drawing.die, 2)}

    def sheets(self, piece_set: PieceSet) -> list[View]:
        """Lays out the sheets for printing at home, and returns each stack's pages."""
        options = replace(self._options, targets=["home"], vendor=None, draft=True)
        job = Job(DrawnEdition(piece_set, {"home": {}}), options, no_progress)
        drawings: dict[str, Drawing] = {}
        views = []
        for stack in job.all_stacks:
            drawn_pages = zip(stack.pages, job.sheet_drawings(stack, ""), strict=True)
            pages = [_page(drawing, page.sheet, page.is_back, drawings) for page, drawing in drawn_pages if page.placed]
            views.append({"name": job.name_of(stack, job.words[stack.name]), "pages": pages})
        self._pages["sheets", piece_set.edition.language] = drawings
        return views

    def documents(self, piece_set: PieceSet) -> list[View]:
        """Returns each document's pages.

        One that can't be laid out keeps its last pages, with the fault marked on the first.
        """
        edition = piece_set.edition
        with piece_set.findings.listening() as errors:
            documents = documents_of(piece_set, PageFormat(self._options.printer.paper), is_draft=True)
        drawings: dict[str, Drawing] = {}
        views = []
        for booklet in filter(None, (edition.rules, *edition.booklets)):
            if booklet in documents:
                self._last_documents[edition.language, booklet.key] = documents[booklet]
            last = self._last_documents.get((edition.language, booklet.key))
            pages = list(last.pages) if last else [Drawing(*self._options.printer.paper, Group(()))]
            if booklet not in documents:
                errors_in_file = [error for error in errors if error.file == booklet.file]
                pages[0] = marked(pages[0], errors_in_file or errors, (), piece_set)
            listed = [_page(page, number, False, drawings) for number, page in enumerate(pages, 1)]
            views.append({"name": booklet.name, "file": str(booklet.file), "pages": listed})
        self._pages["documents", edition.language] = drawings
        return views


def _is_sound(laid_out: LaidOut) -> bool:
    return not laid_out.file_findings and all(fault.is_warning for fault in laid_out.faults)


def _only_overflows(laid_out: LaidOut) -> bool:
    errors = [fault.problem for fault in laid_out.faults if not fault.is_warning]
    if laid_out.file_findings or not errors:
        return False
    return all(error is not None and error.code == "overflow" for error in errors)


def _remember(drawings: "OrderedDict[Any, Drawing]", key: Any, drawing: Drawing) -> None:
    """Keeps a drawing, and forgets the oldest if there are too many."""
    drawings[key] = drawing
    drawings.move_to_end(key)
    if len(drawings) > _MOST_DRAWINGS_KEPT:
        drawings.popitem(last=False)


def _faults(laid_out: LaidOut, component: str, item: str) -> list[View]:
    findings = Findings(laid_out.file_findings)
    for fault in laid_out.faults:
        if fault.problem:
            findings.add(fault.problem, warning=fault.is_warning, component=component, item=fault.item or item)
    return list(map(described, findings))


def _page(drawing: Drawing, number: int, is_back: bool, drawings: dict[str, Drawing]) -> View:
    """Keeps a page's drawing in `drawings`, and returns what the browser needs to show it."""
    look = "p" + drawing.look
    drawings[look] = drawing
    return {"look": look, "number": number, "is_back": is_back, "size": drawing.size}
