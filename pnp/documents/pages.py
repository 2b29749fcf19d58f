"""A Markdown document as numbered pages with bookmarks."""

from pnp.documents.document import Document
from pnp.documents.flow import Flow
from pnp.documents.manuscript import read_manuscript
from pnp.documents.strips import height_of, paginate, stacked, under_rule
from pnp.documents.style import DocumentStyle, document_style
from pnp.graphics.color import tint
from pnp.graphics.drawing import Bookmark, Drawing, Group, Node
from pnp.graphics.geometry import Box, scaling
from pnp.graphics.paints import with_opaque_colors
from pnp.layout.fragment import Pieces
from pnp.layout.labels import label
from pnp.model.expressions import Scope

# Wider paper gets the same page, enlarged: a longer line would be hard to read.
_WIDEST = 216
_SMALL_PAGE, _SMALL_TYPE = 160, 0.86
_SIDE_SHARE, _TOP_SHARE, _FOOT_SHARE = 0.09, 0.075, 0.1


def lay_out_document(
    source: str,
    file: str,
    title: str,
    piece_set: Pieces,
    paper: tuple[float, float],
    scope: Scope,
    has_cover: bool = False,
    has_credits: bool = False,
    is_draft: bool = False,
) -> Document:
    style, zoom = document_style(piece_set.assets), paper[0] / 210 if paper[0] > _WIDEST else 1
    style = style._replace(size=max(style.size * _SMALL_TYPE, min(style.size, 9))) if paper[0] < _SMALL_PAGE else style
    width, height = paper[0] / zoom, paper[1] / zoom
    area = Box(
        width * _SIDE_SHARE,
        width * _TOP_SHARE,
        width * (1 - 2 * _SIDE_SHARE),
        height - width * (_TOP_SHARE + _FOOT_SHARE),
    )
    flow = Flow(
        read_manuscript(source, file, piece_set, scope, is_draft), piece_set, style, area.height * 0.85, has_cover
    )
    pages, bookmarks = [], []
    body = flow.strips(area.width, area.height / 2) + (flow.credits(area.width) if has_credits else [])
    for number, strips in enumerate(paginate(body, area.height), 1):
        placed = stacked(strips, area.x, area.y)
        notes = under_rule([note for strip in strips for note in strip.notes], flow.note_rule(area.width))
        placed += stacked(notes, area.x, area.bottom - height_of(notes))
        bookmarks += [
            Bookmark(*strip.bookmark, number, group.transform[5] * zoom) for strip, group in placed if strip.bookmark
        ]
        foot = _foot(title, number, Box(area.x, area.bottom + 6, area.width, 5), piece_set, style, flow.is_rtl)
        page = Group((*(group for _, group in placed), *foot), scaling(zoom, zoom))
        pages.append(
            Drawing(*paper, Group((with_opaque_colors(page),)) if piece_set.assets.palette.has_alpha else page)
        )
    return Document(title, pages, bookmarks)


def _foot(title: str, number: int, box: Box, piece_set: Pieces, style: DocumentStyle, is_rtl: bool) -> list[Node]:
    face = piece_set.assets.face(style.heading_font, piece_set.edition.language, tracking=0.04)
    start, end = ("right", "left") if is_rtl else ("left", "right")
    name = label(
        title, face, box._replace(x=box.x + 15 * is_rtl, width=box.width - 15), 8.5, tint(style.ink, 0.6), start
    )
    return [name, label(str(number), face, box, 10, style.accent, end)]
