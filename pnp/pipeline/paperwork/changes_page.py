"""The page that tells testers what has changed. Its words are in templates/."""

from itertools import groupby
from operator import attrgetter

from pnp.core.records import as_dict
from pnp.documents.document import Document
from pnp.pipeline.job import Job
from pnp.pipeline.paperwork.stock_documents import stock_document


def changes_document(job: Job) -> Document:
    groups = []
    for name, changes in groupby(job.changes or (), attrgetter("name")):
        groups.append({"name": name, "changes": [as_dict(change) for change in changes]})
    return stock_document(job, "changes", {"groups": groups, "old_version": job.old_version})
