"""Draws what the page asks for, and nothing else. What can't be drawn keeps its last good picture."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

from pnp.core.findings import Findings
from pnp.core.progress import no_progress
from pnp.core.units import BLEED
from pnp.documents.document import Document
from pnp.graphics.drawing import Drawing, Group, moved
from pnp.layout.fault_marks import marked
from pnp.layout.piece_set import LaidOut, PieceSet
from pnp.output.screen_svg import ScreenWriter, Thumbnails
from pnp.output.svg import path_data
from pnp.pipeline.drafts import Draft
from pnp.pipeline.job import DrawnEdition, Job
from pnp.pipeline.options import Options
from pnp.pipeline.proving import documents_of
from pnp.web.checking import described
from pnp.web.deck import Deck

View = dict[str, Any]
_MOST_KEPT = 3000
# The resolutions of the pictures within an SVG that the page may ask for.
_DPI = {"usual": 150, "fine": 400}


class Gallery:
    def __init__(self, options: Options) -> None:
        self._options = options
        # By look: pieces with their bleed, and pages.
        self._pieces: OrderedDict[str, Drawing] = OrderedDict()
        self._pages: dict[tuple[str, str], dict[str, Drawing]] = {}
        self._last_good: OrderedDict[tuple[str, ...], Drawing] = OrderedDict()
        self._last_good_decks: dict[tuple[str, ...], Deck] = {}
        self._last_documents: dict[tuple[str, str], Document] = {}
        self._thumbnails: Thumbnails = {}
        self.start_over()

    def start_over(self) -> None:
        """After a save, frees what was kept for drawing the same nodes again."""
        self._writers = {name: ScreenWriter(dpi, self._thumbnails) for name, dpi in _DPI.items()}

    def svg(self, look: str, detail: str, as_printed: bool = False) -> bytes | None:
        drawing = next((kept[look] for kept in (self._pieces, *self._pages.values()) if look in kept), None)
        if drawing is None:
            return None
        return self._writers[detail].file(self._as_printed(drawing) if as_printed else drawing, "")

    @cached_property
    def _as_printed(self) -> Callable[[Drawing], Drawing]:
        from pnp.pipeline.press_choice import soft_proof_for

        return soft_proof_for(self._options).drawing

    def piece(self, deck: Deck, key: str, side: str, marks_overflow: bool) -> View | None:
        """None if there is no such piece or side."""
        piece_set = deck.piece_set
        component = deck.component
        item = deck.pieces.get(key)
        if item is None or side not in piece_set.side_names(component, item):
            return None
        laid_out = piece_set.laid_out(component, item, side)
        of_deck = (piece_set.edition.language, component.key, side)
        drawing = laid_out.drawing
        is_old = False
        if _is_sound(laid_out):
            _remember(self._last_good, (*of_deck, key), drawing)
            self._last_good_decks[of_deck] = deck
        else:
            codes = {fault.problem and fault.problem.code for fault in laid_out.faults if not fault.is_warning}
            is_marked = marks_overflow and codes == {"overflow"} and not laid_out.told
            old = None if is_marked else self._last_good.get((*of_deck, key)) or self._drawn_as_before(of_deck, key)
            drawing = old or Draft(piece_set).side(component, item, side)
            is_old = old is not None
        return self.shown(drawing) | {"is_old": is_old, "faults": _faults(laid_out, component.key, item.id)}

    def _drawn_as_before(self, of_deck: tuple[str, str, str], key: str) -> Drawing | None:
        """For a piece that was off screen when its layout broke."""
        deck = self._last_good_decks.get(of_deck)
        if deck is None or key not in deck.pieces:
            return None
        laid_out = deck.piece_set.laid_out(deck.component, deck.pieces[key], of_deck[2])
        return laid_out.drawing if _is_sound(laid_out) else None

    def shown(self, drawing: Drawing) -> View:
        whole = drawing.box.grown(BLEED)
        with_bleed = Drawing(whole.width, whole.height, Group((moved(drawing.root, BLEED, BLEED),)))
        _remember(self._pieces, drawing.look, with_bleed)
        return {"look": drawing.look, "size": [drawing.width, drawing.height], "cut": path_data(drawing.die, 2)}

    def sheets(self, piece_set: PieceSet) -> list[View]:
        options = replace(self._options, targets=["home"], vendor=None, draft=True)
        job = Job(DrawnEdition(piece_set, {"home": {}}), options, no_progress)
        kept = self._pages["sheets", piece_set.edition.language] = {}
        return [
            {
                "name": job.name_of(stack, job.words[stack.name]),
                "pages": [
                    _page(drawing, page.sheet, page.is_back, kept)
                    for page, drawing in zip(stack.pages, job.sheet_drawings(stack, ""), strict=True)
                    if page.placed
                ],
            }
            for stack in job.stacks
        ]

    def documents(self, piece_set: PieceSet) -> list[View]:
        """One that can't be laid out at all keeps its last pages, with the fault marked on the first."""
        edition = piece_set.edition
        with piece_set.findings.listening() as errors:
            documents = documents_of(piece_set, self._options.printer.paper, is_draft=True)
        kept = dict[str, Drawing]()
        views = []
        for booklet in filter(None, (edition.rules, *edition.booklets)):
            if booklet in documents:
                self._last_documents[edition.language, booklet.key] = documents[booklet]
            last = self._last_documents.get((edition.language, booklet.key))
            pages = list(last.pages) if last else [Drawing(*self._options.printer.paper, Group(()))]
            if booklet not in documents:
                pages[0] = marked(
                    pages[0], [one for one in errors if one.file == booklet.file] or errors, (), piece_set
                )
            listed = [_page(page, number, False, kept) for number, page in enumerate(pages, 1)]
            views.append({"name": booklet.name, "file": str(booklet.file), "pages": listed})
        self._pages["documents", edition.language] = kept
        return views


def _is_sound(laid_out: LaidOut) -> bool:
    return not laid_out.told and all(fault.is_warning for fault in laid_out.faults)


def _remember(kept: "OrderedDict[Any, Drawing]", key: Any, drawing: Drawing) -> None:
    kept[key] = drawing
    kept.move_to_end(key)
    if len(kept) > _MOST_KEPT:
        kept.popitem(last=False)


def _faults(laid_out: LaidOut, component: str, item: str) -> list[View]:
    findings = Findings(laid_out.told)
    for fault in laid_out.faults:
        if fault.problem:
            findings.add(fault.problem, warning=fault.is_warning, component=component, item=fault.item or item)
    return list(map(described, findings))


def _page(drawing: Drawing, number: int, is_back: bool, kept: dict[str, Drawing]) -> View:
    kept[look := "p" + drawing.look] = drawing
    return {"look": look, "number": number, "is_back": is_back, "size": [drawing.width, drawing.height]}
