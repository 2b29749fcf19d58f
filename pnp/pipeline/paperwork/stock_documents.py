"""pnp's own pages, such as the one on assembly. Their words are in templates/."""

from pnp.documents.document import Document
from pnp.model.expressions import Scope
from pnp.pipeline.job import Job
from pnp.source.stock import STOCK


def stock_document(job: Job, name: str, scope: Scope) -> Document:
    """In English if templates/ lacks the language."""
    # Slow to load, and a fork may be the only one to need it.
    from pnp.documents.pages import lay_out_document

    file = f"{name}.{job.edition.language.split('-')[0]}.md"
    file, title = file if STOCK.has(file) else f"{name}.en.md", f"{job.edition.title} · {job.words[name]}"
    scope = {
        **job.piece_set.scope,
        # For `plural`, which follows the language of the page.
        "game": {**job.edition.facts, "language": file.split(".")[1]},
        "is_selection": job.is_selection,
        "is_draft": job.options.draft,
        **scope,
    }
    return lay_out_document(STOCK.read_text(file), STOCK.label + file, title, job.piece_set, job.printer.paper, scope)
