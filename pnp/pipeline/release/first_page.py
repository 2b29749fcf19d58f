"""The page that a stranger reads first: what the game is, what to print, and who made it."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from pnp.core.records import Record, as_dict
from pnp.documents.captions import cover_fact
from pnp.documents.document import Document
from pnp.graphics.changing import fitted
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Size
from pnp.graphics.nodes import Group
from pnp.model.expressions import Scope
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.papers import paper_name
from pnp.pipeline.paperwork.stock_documents import stock_document

# The page is reduced to one of these shares of its size, if that keeps it to one sheet.
_REDUCTIONS = (0.95, 0.9, 0.85, 0.8)


class PaperFolder(Record):
    """One of the folders to print from."""

    name: str
    paper: str
    saves_ink: bool
    sheets: int
    printouts: Sequence[Printout]


def first_page(job: Job, folders: Sequence[PaperFolder], files: Sequence[str]) -> Document:
    """Lays the page out. `files` are the names of all the others in the zip."""
    edition = job.edition
    paths = [PurePosixPath(file) for file in files]
    scope = {
        "facts": [cover_fact(edition, key) for key in ("players", "minutes") if getattr(edition, key)],
        "folders": [as_dict(folder) | {"paper": paper_name(folder.paper)} for folder in folders],
        "assembly": f"{job.file_stem('assembly')}.pdf",
        "rules": f"{job.file_stem(edition.rules.key)}.pdf" if edition.rules else "",
        "has_box": any(path.parent.name == "box" for path in paths),
        "online": {path.suffix.removeprefix("."): str(path) for path in paths if path.parts[0] == "online"},
        "loose_parts": [{"name": part.component.name, "count": part.pieces} for part in job.loose_parts],
        "icon_credits": job.piece_set.assets.icons.credits(),
    }
    document = stock_document(job, "start", scope)
    if len(document.pages) == 1:
        return document
    return _reduced_to_one_page(job, scope) or document


def _reduced_to_one_page(job: Job, scope: Scope) -> Document | None:
    """Lays the text out on a taller page, and reduces that to the paper. Returns None if it is too long even so."""
    paper = job.printer.paper
    for reduction in _REDUCTIONS:
        tall = stock_document(job, "start", scope, Size(paper.width, paper.height / reduction))
        if len(tall.pages) == 1:
            (page,) = tall.pages
            reduced = Drawing(*paper, Group((fitted(page.root, page.width, page.height, paper.box),)))
            return Document(tall.title, [reduced], bookmarks=[])
    return None
