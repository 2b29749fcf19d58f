"""pnp's own pages, such as the one on assembly. Their words are in templates/."""

from pnp.documents.document import Document, PageFormat
from pnp.documents.manuscript import Manuscript, read_manuscript
from pnp.documents.pages import lay_out_document
from pnp.graphics.geometry import Size
from pnp.model.expressions import Scope
from pnp.pipeline.job import Job
from pnp.source.stock import STOCK


def page_language(job: Job, name: str, suffix: str) -> str:
    """Returns the edition's language if templates/ has the page's words in it, and else English."""
    language = job.edition.language.split("-")[0]
    return language if STOCK.has(f"{name}.{language}.{suffix}") else "en"


def stock_document(job: Job, name: str, scope: Scope, page: Size | None = None) -> Document:
    """Lays out the template of that name, on the job's paper unless a `page` is given."""
    language = page_language(job, name, "md")
    file = f"{name}.{language}.md"
    scope = {
        **job.piece_set.scope,
        # For `plural`, which follows the language of the page.
        "game": {**job.edition.facts, "language": language},
        "is_selection": job.is_selection,
        "is_for_players": job.is_for_players,
        "is_draft": job.options.draft,
        **scope,
    }
    manuscript = read_manuscript(STOCK.read_text(file), STOCK.label + file, job.piece_set, scope)
    return stock_page(job, name, manuscript, page)


def stock_page(job: Job, name: str, manuscript: Manuscript, page: Size | None = None) -> Document:
    """Lays out one of pnp's own pages."""
    title = f"{job.edition.title} · {job.words[name]}"
    return lay_out_document(manuscript, title, job.piece_set, PageFormat(page or job.printer.paper))
