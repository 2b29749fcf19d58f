"""pnp's own pages, such as the one on assembly. Their words are in templates/."""

from collections.abc import Sequence

from pnp.documents.document import Document, PageFormat
from pnp.documents.pages import lay_out_document
from pnp.model.expressions import Scope
from pnp.pipeline.job import Job
from pnp.source.stock import STOCK


def stock_document(job: Job, name: str, scope: Scope, sections: Sequence[str] = ()) -> Document:
    """Lays out one of pnp's own pages. It is in English if templates/ lacks the edition's language.

    Its text is the template of its name, or else the templates in `sections`, one after another.
    """
    templates = sections or [name]
    language = job.edition.language.split("-")[0]
    if not STOCK.has(f"{templates[0]}.{language}.md"):
        language = "en"
    file = f"{name}.{language}.md"
    source = "\n\n".join(STOCK.read_text(f"{template}.{language}.md") for template in templates)
    title = f"{job.edition.title} · {job.words[name]}"
    scope = {
        **job.piece_set.scope,
        # For `plural`, which follows the language of the page.
        "game": {**job.edition.facts, "language": language},
        "is_selection": job.is_selection,
        "is_draft": job.options.draft,
        **scope,
    }
    return lay_out_document(source, STOCK.label + file, title, job.piece_set, PageFormat(job.printer.paper), scope)
