"""A document that is laid out, and the pages that it is laid out for."""

from collections.abc import Sequence

from pnp.core.records import Record
from pnp.graphics.drawing import Bookmark, Drawing, PageLink
from pnp.graphics.geometry import Size


class PageFormat(Record):
    """The pages of one printing of a document."""

    size: Size
    # Its sheets are folded, so its pages come in fours.
    is_folded: bool = False
    # The extra margin at the spine, in mm.
    gutter: float = 0.0


class Document(Record):
    title: str
    pages: list[Drawing]
    bookmarks: list[Bookmark]
    links: Sequence[PageLink] = ()
    # How many of its last pages only fill up a folded sheet.
    blank_at_end: int = 0
    is_rtl: bool = False
