"""A Markdown document as numbered pages with bookmarks."""

from pnp.documents.document import Document
from pnp.documents.flow import Flow
from pnp.documents.manuscript import read_manuscript
from pnp.documents.strips import height_of, paginate, stacked, under_rule
from pnp.documents.style import DocumentStyle, document_style
from pnp.graphics.color import tint
from pnp.graphics.drawing import Bookmark, Drawing
from pnp.graphics.geometry import Box, Size, scaling
from pnp.graphics.nodes import Group, Node
from pnp.graphics.paints import with_opaque_colors
from pnp.layout.fragment import Pieces
from pnp.layout.labels import label
from pnp.model.expressions import Scope

# Wider paper gets the same page, enlarged: a longer line would be hard to read.
_WIDEST = 216
_ENLARGED_WIDTH = 210
# Narrower paper gets smaller type.
_SMALL_PAGE = 160
_SMALL_TYPE = 0.86
# The margins, as shares of the page's width.
_SIDE_SHARE = 0.09
_TOP_SHARE = 0.075
_FOOT_SHARE = 0.1
# In mm.
_PAGE_NUMBER_WIDTH = 15


def lay_out_document(
    source: str,
    file: str,
    title: str,
    piece_set: Pieces,
    paper: Size,
    scope: Scope,
    has_cover: bool = False,
    has_credits: bool = False,
    is_draft: bool = False,
) -> Document:
    """Sets a Markdown file on pages of that size. `scope` has the names that its expressions see."""
    paper = Size(*paper)
    style = document_style(piece_set.assets)
    if paper.width < _SMALL_PAGE:
        style = style._replace(size=max(style.size * _SMALL_TYPE, min(style.size, 9)))
    zoom = paper.width / _ENLARGED_WIDTH if paper.width > _WIDEST else 1
    area = _text_area(Size(paper.width / zoom, paper.height / zoom))
    foot_box = Box(area.x, area.bottom + 6, area.width, 5)

    manuscript = read_manuscript(source, file, piece_set, scope, is_draft)
    flow = Flow(manuscript, piece_set, style, area.height * 0.85, has_cover)
    body = flow.strips(area.width, room_for_notes=area.height / 2)
    if has_credits:
        body += flow.credits(area.width)

    pages = []
    bookmarks = []
    for number, strips in enumerate(paginate(body, area.height), 1):
        notes = under_rule([note for strip in strips for note in strip.notes], flow.note_rule(area.width))
        nodes: list[Node] = []
        for placed in stacked(strips, area.x, area.y) + stacked(notes, area.x, area.bottom - height_of(notes)):
            nodes.append(placed.group)
            if placed.strip.bookmark:
                bookmarks.append(Bookmark(*placed.strip.bookmark, number, placed.top * zoom))
        nodes += _foot(title, number, foot_box, piece_set, style, flow.is_rtl)
        page = Group(tuple(nodes), scaling(zoom, zoom))
        if piece_set.assets.palette.has_alpha:
            page = Group((with_opaque_colors(page),))
        pages.append(Drawing(*paper, page))
    return Document(title, pages, bookmarks)


def _text_area(page: Size) -> Box:
    width = page.width * (1 - 2 * _SIDE_SHARE)
    height = page.height - page.width * (_TOP_SHARE + _FOOT_SHARE)
    return Box(page.width * _SIDE_SHARE, page.width * _TOP_SHARE, width, height)


def _foot(title: str, number: int, box: Box, piece_set: Pieces, style: DocumentStyle, is_rtl: bool) -> list[Node]:
    """Draws the document's title where a line starts, and the page's number where it ends."""
    face = piece_set.assets.face(style.heading_font, piece_set.edition.language, tracking=0.04)
    start, end = ("right", "left") if is_rtl else ("left", "right")
    title_box = box._replace(width=box.width - _PAGE_NUMBER_WIDTH)
    if is_rtl:
        title_box = title_box.moved(_PAGE_NUMBER_WIDTH, 0)
    return [
        label(title, face, title_box, 8.5, tint(style.ink, 0.6), start),
        label(str(number), face, box, 10, style.accent, end),
    ]
