"""A Markdown document as numbered pages, with its covers, bookmarks and links."""

from collections.abc import Iterator
from itertools import count

from pnp.core.records import Record, replace
from pnp.documents.document import Document, PageFormat
from pnp.documents.flow import Flow, TextArea
from pnp.documents.footnotes import under_rule
from pnp.documents.links import LinkArea
from pnp.documents.looks.plain import Foot
from pnp.documents.manuscript import Manuscript
from pnp.documents.pagination import FilledPage, PageBand, paginate
from pnp.documents.strips import Heading, PlacedStrip, Start, height_of, stacked
from pnp.documents.style import DocumentStyle, document_style
from pnp.graphics.drawing import Bookmark, Drawing, PageLink
from pnp.graphics.geometry import Box, Point, Size, chain, scaling, translation
from pnp.graphics.nodes import Group, Node
from pnp.graphics.paints import with_opaque_colors
from pnp.layout.fragment import Pieces
from pnp.source.values import Text
from pnp.text.blocks import column_width

# Wider paper gets the same page, enlarged: a longer line would be hard to read.
_WIDEST = 216
_ENLARGED_WIDTH = 210
# Narrower paper gets smaller type.
_SMALL_PAGE = 160
_SMALL_TYPE = 0.86
# The margins, and the gap between columns, as shares of the page's width.
_SIDE_SHARE = 0.09
_TOP_SHARE = 0.075
_FOOT_SHARE = 0.1
_COLUMN_GAP_SHARE = 0.036
# In ems. A page with no room for such columns gets fewer.
_NARROWEST_COLUMN = 10
_PAGES_ON_A_FOLDED_SHEET = 4
# After this many layouts, page numbers get a fixed width, and so can no longer move what they point to.
_FREE_LAYOUTS = 5


def lay_out_document(
    manuscript: Manuscript, title: str, piece_set: Pieces, page_format: PageFormat, is_rulebook: bool = False
) -> Document:
    """Sets a manuscript on pages.

    Only the rulebook has the covers, the title block and the credits. pnp's own pages stay plain.
    """
    style = document_style(piece_set.assets)
    if not is_rulebook:
        style = replace(style, cover=None, back_cover=None)
    if manuscript.is_stock:
        style = replace(style, page=None, columns=1, look="plain")
    if page_format.size.width < _SMALL_PAGE:
        style = replace(style, size=max(style.size * _SMALL_TYPE, min(style.size, 9)))
    return _Book(manuscript, title, piece_set, style, page_format, is_rulebook).document()


class _BookLeaf(Record):
    """A page of the book: text, a cover, or else a blank."""

    text: FilledPage | None = None
    cover: Text | None = None

    @property
    def headings(self) -> list[Heading]:
        return [strip.heading for strip in self.text.strips if strip.heading] if self.text else []


class _Book:
    """Lays a manuscript out until its page numbers are right, and then draws the pages."""

    def __init__(
        self,
        manuscript: Manuscript,
        title: str,
        piece_set: Pieces,
        style: DocumentStyle,
        page_format: PageFormat,
        is_rulebook: bool,
    ) -> None:
        self._title = title
        self._piece_set = piece_set
        self._style = style
        self._format = page_format
        self._is_rulebook = is_rulebook
        paper = page_format.size
        self._zoom = paper.width / _ENLARGED_WIDTH if paper.width > _WIDEST else 1
        self._page = paper.scaled(1 / self._zoom)
        self._area = _text_box(self._page)
        self._gap = self._page.width * _COLUMN_GAP_SHARE
        fitting = int((self._area.width + self._gap) / (_NARROWEST_COLUMN * style.body.em + self._gap))
        self._columns = max(1, min(style.columns, fitting))
        self._column_width = column_width(self._area.width, self._columns, self._gap)
        text_area = TextArea(self._column_width, self._area.width, self._area.height, is_page=True)
        self._flow = Flow(manuscript, piece_set, style, text_area, has_title=is_rulebook)
        self._bookmarks: dict[Heading, Bookmark] = {}
        self._link_areas: list[tuple[int, LinkArea]] = []

    def document(self) -> Document:
        leaves = self._settled_leaves()
        pages = []
        for number, (leaf, section) in enumerate(zip(leaves, self._sections(leaves), strict=True), 1):
            root = Group(tuple(self._nodes(leaf, number, section)), scaling(self._zoom, self._zoom))
            if self._piece_set.assets.palette.has_alpha:
                root = Group((with_opaque_colors(root),))
            pages.append(Drawing(*self._format.size, root))
        blank_at_end = next(index for index, leaf in enumerate(reversed(leaves)) if leaf != _BookLeaf())
        bookmarks = list(self._bookmarks.values())
        return Document(self._title, pages, bookmarks, list(self._links()), blank_at_end, self._flow.is_rtl)

    def _settled_leaves(self) -> list[_BookLeaf]:
        """Lays the book out again and again, until every page number that it quotes is right."""
        references = self._flow.references
        for layouts in count(1):
            leaves = self._leaves()
            references.pages = {heading: number for number, leaf in enumerate(leaves, 1) for heading in leaf.headings}
            if references.are_current(references.quoted):
                break
            if layouts >= _FREE_LAYOUTS:
                # The room only ever grows, so this ends.
                references.digits = max(references.digits, len(str(len(leaves))))
        return leaves

    def _leaves(self) -> list[_BookLeaf]:
        """Returns every page in order. Blanks go before the last page and the back cover."""
        strips = self._flow.strips()
        if self._is_rulebook:
            strips += self._flow.credits()
        pages = paginate(strips, self._columns, self._area.height)
        last_pages = (
            index for index, page in enumerate(pages) if page.bands and page.strips[0].start == Start.LAST_PAGE
        )
        end = max(last_pages, default=len(pages))
        front = [_BookLeaf(page) for page in pages[:end]]
        back = [_BookLeaf(page) for page in pages[end:]]
        if self._style.cover:
            front.insert(0, _BookLeaf(cover=self._style.cover))
        if self._style.back_cover:
            back.append(_BookLeaf(cover=self._style.back_cover))
        blanks = -len(front + back) % _PAGES_ON_A_FOLDED_SHEET if self._format.is_folded else 0
        return front + [_BookLeaf()] * blanks + back

    def _sections(self, leaves: list[_BookLeaf]) -> Iterator[str]:
        """Yields each page's section: the first that starts on it, or else the one that goes on there."""
        title = self._flow.title
        top_level = min((heading.level for heading in self._flow.references.pages if heading != title), default=0)
        running = ""
        for leaf in leaves:
            started = [heading.title for heading in leaf.headings if heading.level == top_level and heading != title]
            yield started[0] if started else running
            if started:
                running = started[-1]

    def _nodes(self, leaf: _BookLeaf, number: int, section: str) -> list[Node]:
        """Draws a page. Its text moves away from the spine, but its layout still fills it."""
        nodes = self._layout(leaf.cover or self._style.page, number, section)
        if not leaf.text:
            return nodes
        is_left_hand = number % 2 == 0
        shift = self._format.gutter / self._zoom
        if is_left_hand:
            shift = -shift
        area = self._area
        text: list[Node] = []
        for band in leaf.text.bands:
            text += self._column_rules(band)
            for placed in self._placed(band):
                text.append(placed.group)
                if heading := placed.strip.heading:
                    self._bookmarks[heading] = Bookmark(heading.level, heading.title, number, placed.top * self._zoom)
        notes = under_rule(leaf.text.notes, area.width, self._style.ink, self._flow.is_rtl)
        text += [placed.group for placed in stacked(notes, area.x, area.bottom - height_of(notes))]
        onto_paper = chain(translation(shift, 0), scaling(self._zoom, self._zoom))
        self._link_areas += [(number, link) for link in self._flow.inlines.links.areas_among(text, onto_paper)]
        foot_box = Box(area.x, area.bottom + min(6, self._page.width * 0.03), area.width, 5)
        text += self._flow.look.foot(Foot(self._title, section, number, foot_box, self._flow.is_rtl))
        return [*nodes, Group(tuple(text), translation(shift, 0))]

    def _layout(self, name: Text | None, number: int, section: str) -> list[Node]:
        """Draws a cover, or what lies beneath a page."""
        if name:
            with self._piece_set.findings.catching(name.place):
                fields = {"page": {"number": number, "section": section}}
                return [self._piece_set.diagram(name, self._page, fields, is_cut=True).root]
        return []

    def _column_left(self, index: int) -> float:
        if self._flow.is_rtl:
            index = self._columns - 1 - index
        return self._area.x + index * (self._column_width + self._gap)

    def _placed(self, band: PageBand) -> Iterator[PlacedStrip]:
        for index, column in enumerate(band.columns):
            left = self._area.x if band.is_wide else self._column_left(index)
            yield from stacked(column, left, self._area.y + band.top)

    def _column_rules(self, band: PageBand) -> Iterator[Node]:
        for index in range(1, len(band.columns)):
            right_column = max(self._column_left(index - 1), self._column_left(index))
            top = Point(right_column - self._gap / 2, self._area.y + band.top)
            yield from self._flow.look.column_rule(top, band.height)

    def _links(self) -> Iterator[PageLink]:
        for number, (box, target) in self._link_areas:
            if isinstance(target, str):
                yield PageLink(number, box, target)
            elif target in self._bookmarks:
                yield PageLink(number, box, self._bookmarks[target])


def _text_box(page: Size) -> Box:
    width = page.width * (1 - 2 * _SIDE_SHARE)
    height = page.height - page.width * (_TOP_SHARE + _FOOT_SHARE)
    return Box(page.width * _SIDE_SHARE, page.width * _TOP_SHARE, width, height)
