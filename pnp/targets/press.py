"""Target `press`: PDF/X-1a for a print shop, with dies and a job ticket."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pnp.core.findings import Problem
from pnp.core.units import PRINT_BLEED, short
from pnp.documents.style import document_style
from pnp.graphics.drawing import Die, Drawing, Group, has_bitmap, turned
from pnp.graphics.fingerprints import Fingerprints
from pnp.impose.compose import Composer
from pnp.impose.punchboards import PUNCHBOARD, punchboards
from pnp.impose.sheets import Batch, Piece, Side
from pnp.impose.standees import strips
from pnp.inspection.checking import preflight_file
from pnp.model.game import Component
from pnp.output.pdf import PdfFile
from pnp.output.pdfx import Condition, write_pdfx
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.paperwork.ticket import Entry, ticket_document
from pnp.pipeline.press_choice import separator_for
from pnp.pipeline.stage import Stage
from pnp.pipeline.vendors import centred
from pnp.press.finishing import (
    WRAP,
    board_die,
    board_folds,
    bound,
    die_of,
    from_behind,
    sheet_die,
    wrapped,
)
from pnp.press.flattening import Flattener

# What the job ticket calls each kind of piece.
_TICKET_KINDS = {
    "grid": "board",
    "board": "board",
    "standee": "standees",
    "mat": "mats",
    "token": "tokens",
    "card": "cards",
}


def write(job: Job, stage: Stage) -> list[Printout]:
    files = _PressFiles(job, stage)
    wanted = [(component, batch) for component, batch in job.batches_for("press") if batch.pieces]
    entries = [files.component(component, batch) for component, batch in wanted]
    extras: dict[str, Any] = {"punchboards": None, "books": []}
    if not files.vendor:
        extras["punchboards"] = files.punchboards(
            [batch for (_, batch), entry in zip(wanted, entries, strict=True) if entry.is_punched]
        )
        extras["books"] = files.books()
    conditions = {
        "condition": files.condition.name,
        "ink_limit": job.options.ink_limit,
        "too_heavy": files.too_heavy,
        "has_profile": bool(files.condition.profile),
    }
    ticket = ticket_document(job, entries, extras | conditions)
    files.file("ticket", "ticket", ticket.pages, PRINT_BLEED, ticket.title)
    return []


def _ticket_kind(component: Component, batch: Batch) -> str:
    return _TICKET_KINDS.get(component.kind) or ("sheet" if batch.has_backs else "pad")


class _PressFiles:
    def __init__(self, job: Job, stage: Stage) -> None:
        self.job, self.stage, self.vendor = job, stage, job.options.vendor_for("press")
        self.too_heavy: list[str] = []
        separator = separator_for(job.options)
        self.flattener, self._fingerprints = Flattener(separator), Fingerprints()
        # Our own profiles stay out of the file: the registered name says all that a shop needs.
        own, usual = separator.profile, job.options.condition
        name, embedded, registered = (own.name, own.data, own.condition) if job.options.icc else (usual, None, usual)
        self.condition = Condition(name, separator.inks, separator.bitmap, separator.stops, embedded, registered)

    def file(self, part: str, role: str, pages: Sequence[Drawing | Die], bleed: float, title: str) -> str:
        """Writes a file, and reads it back as a shop would."""
        flat = [page if isinstance(page, Die) else self.flattener.flat(page, bleed + 0.1) for page in pages]
        path = self.stage.add(self.job.file_stem(part), ".pdf", role, len(pages))
        with self.stage.open(path) as out:
            write_pdfx(PdfFile(out, self.job.runtime), flat, bleed, title, self.job.edition.language, self.condition)
        keys = [self._key(page, bleed) for page in flat]
        for finding in preflight_file(self.stage.path(path), self.job.options.ink_limit, self.job.runtime, keys):
            findings, is_heavy = self.job.piece_set.findings, finding.code == "ink-limit"
            self.too_heavy += [path] * (is_heavy and path not in self.too_heavy)
            # The check before the build tells of coarse pictures and heavy colours, at the lines that they come from.
            if not any(earlier.code == finding.code for earlier in findings):
                problem = Problem("preflight", f"{path}: {finding.message}", finding.hint)
                findings.add(problem, warning=is_heavy or finding.severity == "warning")
        self.job.progress(f"press {part}", 1, 1)
        return path

    def _key(self, page: Drawing | Die, bleed: float) -> str:
        """Names all that the page is written from. Only a page with pictures is slow enough to need it."""
        if isinstance(page, Die) or not has_bitmap(page.root):
            return ""
        return f"{self._fingerprints.of_drawing(page)} {bleed} {self.flattener.separator.key}"

    def component(self, component: Component, batch: Batch) -> Entry:
        face = batch.pieces[0].face.drawing
        kind, title = _ticket_kind(component, batch), f"{self.job.edition.title} · {component.name}"
        pieces = strips(batch.pieces, marks_folds=False) if kind == "standees" else batch.pieces
        bleed = self.vendor.bleed if self.vendor else PRINT_BLEED + WRAP * (kind == "board")
        order, every_copy = (
            (self.vendor.order, self.vendor.every_copy) if self.vendor else (("face", "back"), kind == "cards")
        )
        product = self.vendor.product_for(component) if self.vendor else None
        turn = product.turn_for(face) if product else 0
        pages: list[Drawing] = []
        first_page: dict[object, int] = {}
        quantities: dict[int, int] = {}
        rows: list[tuple[Side, int]] = []
        # Among pieces with backs, one without gets a blank page, or every later back would land on the wrong face.
        is_two_sided = bool(self.vendor) or Batch(pieces).has_backs
        for index, piece in enumerate(pieces):
            sides = [side for side in (getattr(piece, name) for name in order) if side or is_two_sided]
            design = index if every_copy else tuple(side and side.drawing.look for side in sides)
            if design not in first_page:
                first_page[design] = len(pages) + 1
                pages += [self._page(side, face, kind, turn) for side in sides]
            quantities[first_page[design]] = quantities.get(first_page[design], 0) + 1
            rows += [(side, first_page[design] + offset) for offset, side in enumerate(sides) if side]
        x, y, printed = bleed, bleed, pages
        if product:
            # The vendor's page may be a hair off the piece and its bleed, from rounding to inches.
            x, y = (product.canvas[0] - pages[0].width) / 2, (product.canvas[1] - pages[0].height) / 2
            trim = product.canvas[0] - 2 * bleed, product.canvas[1] - 2 * bleed
            # Copies stay one drawing, so that they are flattened and written once.
            placed = {page: centred(page, *trim) for page in pages}
            printed = [placed[page] for page in pages]
            self.stage.manifest.setdefault("products", {})[component.key] = product.name
        path = self.file(component.key, "sheets", printed, bleed, title)
        for side, number in rows:
            page = pages[number - 1]
            for real, box, rotation in side.panels or [
                (side, page.box, (-turn if side.side == "back" else turn) % 360)
            ]:
                self.stage.list_piece(real, path, number, box.moved(x, y), rotation)
        folds = board_folds(face, batch.seams) if kind == "board" else ([], [])
        dies = (
            [board_die(face, *folds)]
            if kind == "board"
            else [die_of(pieces[0].face)]
            if face.shape or kind == "standees"
            else []
        )
        die = self.file(f"{component.key}-die", "die", dies, bleed, title) if dies else ""
        per_piece = len(pages) // len(first_page)
        return Entry(
            component,
            batch.pieces[0].face.item,
            next((piece.back.item for piece in batch.pieces if piece.back), None),
            kind,
            path,
            die,
            len(batch.pieces),
            pages[0].box[2:],
            bleed,
            len(pages),
            order[:per_piece] if per_piece > 1 else ("face",),
            {} if every_copy else quantities,
            folds,
        )

    def _page(self, side: Side | None, face: Drawing, kind: str, turn: int) -> Drawing:
        """A missing back is a blank page, and a vendor wants every card upright."""
        drawing = side.drawing if side else replace(face, root=Group(()))
        if kind == "board":
            return wrapped(drawing)
        return turned(drawing, -turn if side and side.side == "back" else turn)

    def punchboards(self, batches: list[Batch]) -> dict[str, Any] | None:
        if not (pages := punchboards([Batch([self._flat(piece) for piece in batch.pieces]) for batch in batches])):
            return None
        composer, title = Composer(pages, PUNCHBOARD), self.job.edition.title
        path = self.file(
            "punchboards", "punchboards", [composer.drawing(page, None) for page in pages], PRINT_BLEED, title
        )
        fronts = {page.sheet: sheet_die(PUNCHBOARD.paper, page.placed) for page in pages if not page.is_back}
        dies = [from_behind(fronts[page.sheet]) if page.is_back else fronts[page.sheet] for page in pages]
        die = self.file("punchboards-die", "die", dies, PRINT_BLEED, title)
        return {
            "file": path,
            "die": die,
            "sheets": pages[-1].sheet,
            "pages": len(pages),
            "size": list(PUNCHBOARD.paper),
        }

    def _flat(self, piece: Piece) -> Piece:
        face, back = (
            side and side._replace(drawing=self.flattener.flat(side.drawing, PRINT_BLEED + 0.1)) for side in piece
        )
        assert face
        return Piece(face, back)

    def books(self) -> list[dict[str, Any]]:
        books, gutter = [], document_style(self.job.piece_set.assets).gutter
        for booklet, document in self.job.documents_for("press").items():
            pages = bound(document.pages, gutter)
            path = self.file(booklet.key, self.job.role_of(booklet), pages, PRINT_BLEED, document.title)
            books.append(
                {
                    "name": booklet.name,
                    "file": path,
                    "pages": len(pages),
                    "blank": len(pages) - len(document.pages),
                    "size": " × ".join(short(side, 1) for side in pages[0].box[2:]),
                    "gutter": gutter,
                }
            )
        return books
