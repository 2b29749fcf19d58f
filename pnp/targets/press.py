"""Target `press`: PDF/X-1a for a print shop, with dies and a job ticket."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.core.units import PRINT_BLEED, short
from pnp.documents.style import document_style
from pnp.graphics.drawing import Die, Drawing, turned
from pnp.graphics.fingerprints import Fingerprints
from pnp.graphics.geometry import Point, Size
from pnp.graphics.measuring import has_bitmap
from pnp.impose.compose import Composer
from pnp.impose.punchboards import PUNCHBOARD, punchboards
from pnp.impose.sheets import Batch, Divisions, Piece, Side, SideBox
from pnp.impose.standees import strips
from pnp.inspection.checking import preflight_file
from pnp.layout.open_box import GREYBOARD
from pnp.model.game import Component
from pnp.output.pdf import PdfFile
from pnp.output.pdfx import Condition, write_pdfx
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.options import Options
from pnp.pipeline.packaging.contents import board_folds_in
from pnp.pipeline.paperwork.parts_list import parts_list
from pnp.pipeline.paperwork.ticket import TicketEntry, ticket_document
from pnp.pipeline.picture_grids import blank_side
from pnp.pipeline.press_choice import separator_for
from pnp.pipeline.stage import Stage
from pnp.pipeline.vendors import centred
from pnp.press.finishing import (
    WRAP,
    board_die,
    die_of,
    from_behind,
    sheet_die,
    wrapped,
)
from pnp.press.flattening import Flattener
from pnp.press.separation import Separator

# What the job ticket calls each kind of piece.
_TICKET_KINDS = {
    "grid": "board",
    "board": "board",
    "standee": "standees",
    "mat": "mats",
    "token": "tokens",
    "card": "cards",
    "die": "dice",
}
# In mm. Art is flattened this far past the bleed, so that no sliver is left at the page's edge.
_FLATTENING_MARGIN = 0.1


class _PageRules(NamedTuple):
    """What a shop or a vendor wants of a component's file."""

    bleed: float
    side_names: tuple[str, ...]
    # Otherwise each design has its pages once.
    has_every_copy: bool


class _PageOrder(Record):
    """The pages of a component's file. They count from 1."""

    # What each page shows. None is a blank back.
    pages: list[Side | None]
    # Every side of every copy, with the number of its page.
    page_numbers: list[tuple[Side, int]]
    # How many to print of each design, by its first page.
    quantities: Counter[int]


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes a file for each component and book, and then the ticket that describes them."""
    files = _PressFiles(job, stage)
    entries = []
    punched = []
    for component, batch in job.batches_for("press").items():
        entry = files.write_component(component, batch)
        entries.append(entry)
        if entry.is_punched:
            punched.append(batch)
    if not files.vendor:
        for component, batch in job.outside_box.items():
            files.write_component(component, batch)
    scope: dict[str, Any] = {
        # A vendor makes none of these three.
        "punchboards": None if files.vendor else files.write_punchboards(punched),
        "books": [] if files.vendor else files.write_books(),
        "box": files.write_box() if job.edition.box and not files.vendor else None,
        "condition": files.condition.name,
        "ink_limit": job.options.ink_limit,
        "too_heavy": files.too_heavy,
        "has_profile": bool(files.condition.profile),
    }
    ticket = ticket_document(job, entries, scope)
    files.write_file("ticket", "ticket", ticket.pages, PRINT_BLEED, ticket.title)
    if not files.vendor:
        stage.write("parts", ".csv", parts_list(job, entries, scope["books"], scope["box"]), "parts")
    return []


def _ticket_kind(component: Component, batch: Batch) -> str:
    if component.die == "stickers":
        return "stickers"
    if component.kind in _TICKET_KINDS:
        return _TICKET_KINDS[component.kind]
    return "sheet" if batch.has_backs else "pad"


def _condition(options: Options, separator: Separator) -> Condition:
    """Only a shop's own profile goes into the file. For ours, the registered name says all that a shop needs."""
    usual = Condition(options.condition, separator.inks, separator.bitmap, separator.ramp, None, options.condition)
    if not options.icc:
        return usual
    profile = separator.profile
    return replace(usual, name=profile.name, profile=profile.data, registered=profile.condition)


def _page_order(pieces: Sequence[Piece], side_names: Sequence[str], has_every_copy: bool) -> _PageOrder:
    """Gives each design, or each copy, a page for each of the named sides."""
    order = _PageOrder([], [], Counter())
    first_pages: dict[object, int] = {}
    for piece in pieces:
        sides = [piece.face if name == "face" else piece.back for name in side_names]
        design = piece.identity if has_every_copy else (piece.face.drawing.look, piece.back_look)
        if design not in first_pages:
            first_pages[design] = len(order.pages) + 1
            order.pages.extend(sides)
        order.quantities[first_pages[design]] += 1
        for number, side in enumerate(sides, first_pages[design]):
            if side:
                order.page_numbers.append((side, number))
    return order


def _rotation_of(side: Side | None, face_rotation: int) -> int:
    """A back turns against its face, since it is seen from the other side."""
    return -face_rotation if side and side.is_back else face_rotation


def _die(kind: str, first: Drawing, folds: Divisions) -> Die | None:
    """Returns the component's die. A plain, flat rectangle needs none."""
    if kind == "board":
        return board_die(first, folds)
    if first.shape or first.creases:
        return die_of(first)
    return None


class _PressFiles:
    """Writes and checks the files for one press."""

    def __init__(self, job: Job, stage: Stage) -> None:
        self.job = job
        self.stage = stage
        self.vendor = job.options.vendor_for("press")
        # The files that have more ink than the press takes.
        self.too_heavy: list[str] = []
        separator = separator_for(job.options)
        self.condition = _condition(job.options, separator)
        self._flattener = Flattener(separator)
        self._fingerprints = Fingerprints()

    def write_file(self, part: str, role: str, pages: Sequence[Drawing | Die], bleed: float, title: str) -> str:
        """Writes and checks a file, and returns its path."""
        flat_pages = [page if isinstance(page, Die) else self._flat(page, bleed) for page in pages]
        path = self.stage.add(self.job.file_stem(part), ".pdf", role, len(pages))
        with self.stage.open(path) as out:
            file = PdfFile(out, self.job.runtime)
            write_pdfx(file, flat_pages, bleed, title, self.job.edition.language, self.condition)
        self._preflight(path, [self._cache_key(page, bleed) for page in flat_pages])
        self.job.progress(f"press {part}", 1, 1)
        return path

    def _flat(self, drawing: Drawing, bleed: float) -> Drawing:
        return self._flattener.flat(drawing, bleed + _FLATTENING_MARGIN)

    def _preflight(self, path: str, cache_keys: list[str]) -> None:
        """Reads the file back as a shop would."""
        findings = self.job.piece_set.findings
        for finding in preflight_file(self.stage.path(path), self.job.options.ink_limit, self.job.runtime, cache_keys):
            is_heavy = finding.code == "ink-limit"
            if is_heavy and path not in self.too_heavy:
                self.too_heavy.append(path)
            # The check before the build tells of coarse pictures and heavy colours, at the lines that they come from.
            if not any(earlier.code == finding.code for earlier in findings):
                problem = Problem("preflight", f"{path}: {finding.message}", finding.hint)
                findings.add(problem, warning=is_heavy or finding.severity == "warning")

    def _cache_key(self, page: Drawing | Die, bleed: float) -> str:
        """Names all that the page is written from. Only a page with pictures is slow enough to need it."""
        if isinstance(page, Die) or not has_bitmap(page.root):
            return ""
        return f"{self._fingerprints.of_drawing(page)} {bleed} {self._flattener.separator.key}"

    def write_component(self, component: Component, batch: Batch) -> TicketEntry:
        """Writes a component's pages and its die, and returns what the ticket says of them."""
        kind = _ticket_kind(component, batch)
        title = f"{self.job.edition.title} · {component.name}"
        printed = Batch(strips(batch.pieces)) if kind == "standees" else batch
        bleed, side_names, has_every_copy = self._page_rules(kind, printed)
        order = _page_order(printed.pieces, side_names, has_every_copy)

        # A vendor wants every card to lie as its template does.
        product = self.vendor.product_for(component) if self.vendor else None
        rotation = product.rotation_for(batch.first_face) if product else 0
        pages = []
        for side in order.pages:
            drawing = side.drawing if side else blank_side(batch)
            pages.append(wrapped(drawing) if kind == "board" else turned(drawing, _rotation_of(side, rotation)))
        size = pages[0].size
        origin = Point(bleed, bleed)
        if product:
            # The vendor's page may be a hair off the piece and its bleed, from rounding to inches.
            origin = Point((product.canvas.width - size.width) / 2, (product.canvas.height - size.height) / 2)
            pages = _centred_pages(pages, product.canvas.box.grown(-bleed).size)
            self.stage.manifest.setdefault("products", {})[component.key] = product.name

        path = self.write_file(component.key, "sheets", pages, bleed, title)
        for side, number in order.page_numbers:
            panels = side.panels or [SideBox(side, size.box, _rotation_of(side, rotation) % 360)]
            for panel in panels:
                self.stage.list_piece(panel.side, path, number, panel.box.moved(*origin), panel.rotation)
        folds = board_folds_in(self.job.edition, component, size) if kind == "board" else Divisions()
        die = _die(kind, printed.first_face, folds)
        return TicketEntry(
            component=component,
            first_item=component.whole.id if component.die else batch.pieces[0].face.item,
            first_with_back=batch.backs[0].item if batch.has_backs else None,
            kind=kind,
            file=path,
            die=self.write_file(f"{component.key}-die", "die", [die], bleed, title) if die else "",
            pieces=len(batch.pieces),
            size=size,
            bleed=bleed,
            pages=len(pages),
            order=side_names,
            quantities={} if has_every_copy else dict(order.quantities),
            folds=folds,
            is_creased=bool(printed.first_face.creases),
        )

    def _page_rules(self, kind: str, printed: Batch) -> _PageRules:
        if self.vendor:
            return _PageRules(self.vendor.bleed, self.vendor.order, self.vendor.every_copy)
        bleed = PRINT_BLEED + WRAP if kind == "board" else PRINT_BLEED
        # Among pieces with backs, one without gets a blank page, or every later back would land on the wrong face.
        side_names = ("face", "back") if printed.has_backs else ("face",)
        return _PageRules(bleed, side_names, has_every_copy=kind == "cards")

    def write_punchboards(self, batches: list[Batch]) -> dict[str, Any] | None:
        """Writes the tokens' sheets and their dies, and returns what the ticket says of them, if there are any."""
        pages = punchboards([Batch([self._flat_piece(piece) for piece in batch.pieces]) for batch in batches])
        if not pages:
            return None
        title = self.job.edition.title
        composer = Composer(pages, PUNCHBOARD, marks_creases=False)
        drawings = [composer.drawing(page, None) for page in pages]
        dies: list[Die] = []
        for page in pages:
            # A back follows its front, and is cut with the same die.
            dies.append(from_behind(dies[-1]) if page.is_back else sheet_die(PUNCHBOARD.paper, page.placed))
        return {
            "file": self.write_file("punchboards", "punchboards", drawings, PRINT_BLEED, title),
            "die": self.write_file("punchboards-die", "die", dies, PRINT_BLEED, title),
            "sheets": pages[-1].sheet,
            "pages": len(pages),
            "size": list(PUNCHBOARD.paper),
        }

    def _flat_piece(self, piece: Piece) -> Piece:
        return Piece(*(replace(side, drawing=self._flat(side.drawing, PRINT_BLEED)) for side in piece.sides))

    def write_box(self) -> dict[str, Any] | None:
        """Writes the wraps of the lid and the tray with their dies, and returns what the ticket says of them."""
        from pnp.pipeline.packaging.game_box import box_to_print

        box = box_to_print(self.job)
        if box is None:
            return None
        title = f"{self.job.edition.title} · {self.job.words['boxes']}"
        halves = []
        for half in box.wraps():
            wrap = half.drawing
            path = self.write_file(f"box-{half.name}", "sheets", [wrap], PRINT_BLEED, title)
            self.stage.list_piece(half.side, path, 1, wrap.box.moved(PRINT_BLEED, PRINT_BLEED))
            facts = {
                "name": half.name,
                "file": path,
                "die": self.write_file(f"box-{half.name}-die", "die", [die_of(wrap)], PRINT_BLEED, title),
                "inside_size": half.inside,
                "inside": " × ".join(short(length, 1) for length in half.inside),
                "flat": " × ".join(short(length, 1) for length in wrap.size),
            }
            halves.append(facts)
        return {"halves": halves, "board": short(GREYBOARD)}

    def write_books(self) -> list[dict[str, Any]]:
        """Writes the rulebook and booklets, ready to bind, and returns what the ticket says of each."""
        gutter = document_style(self.job.piece_set.assets).gutter
        books = []
        for booklet, document in self.job.documents_for("press").items():
            pages = document.pages
            book = {
                "key": booklet.key,
                "name": booklet.name,
                "trim": pages[0].size,
                "file": self.write_file(booklet.key, self.job.role_of(booklet), pages, PRINT_BLEED, document.title),
                "pages": len(pages),
                "blank": document.blank_at_end,
                "size": " × ".join(short(length, 1) for length in pages[0].size),
                "gutter": gutter,
            }
            books.append(book)
        return books


def _centred_pages(pages: list[Drawing], size: Size) -> list[Drawing]:
    """Centres each page in the size. Copies stay one drawing, so that they are flattened and written once."""
    by_original = {page: centred(page, size) for page in pages}
    return [by_original[page] for page in pages]
