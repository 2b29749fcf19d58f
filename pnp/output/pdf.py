"""Pages as a PDF file."""

import io
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from pnp.core.records import Entity, field
from pnp.core.runtime import PLAIN, Runtime
from pnp.core.units import PT, short
from pnp.graphics.drawing import Bookmark, Drawing, PageLink
from pnp.output.pdf_content import ContentWriter, Resources, matrix_operator
from pnp.output.pdf_links import add_links, destination
from pnp.output.pdf_objects import PdfObjects, Reference, Sink, text_string
from pnp.output.pdf_pictures import PdfPictures

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class PdfFile:
    """A PDF that is being written: its objects, its pictures and its pages."""

    def __init__(self, out: Sink, runtime: Runtime, is_for_pdfium: bool = False) -> None:
        self.objects = PdfObjects(out, runtime)
        self.pictures = PdfPictures(self.objects, runtime.cache, is_for_pdfium)
        self.pages: list[Reference] = []
        self._page_tree = self.objects.reserve()
        self._resources: dict[tuple[str, ...], Reference] = {}

    def add_page(self, entries: dict[str, Any]) -> None:
        self.pages.append(self.objects.add({"Type": "/Page", "Parent": self._page_tree, **entries}))

    def shared_resources(self, resources: Resources) -> Reference:
        """Returns a reference to the resources. Most of a deck's pages name the same fonts and forms."""
        names = tuple([name for of_one_kind in resources.values() for name in of_one_kind])
        if names not in self._resources:
            self._resources[names] = self.objects.add(resources)
        return self._resources[names]

    def finish(
        self, content: ContentWriter, title: str, language: str, catalog: dict[str, Any], info: dict[str, Any]
    ) -> None:
        """Embeds the fonts and ends the file. `catalog` and `info` are further entries for those dictionaries."""
        for font in content.fonts.values():
            font.embed()
        self.objects.fill(self._page_tree, {"Type": "/Pages", "Kids": self.pages, "Count": len(self.pages)})
        catalog = {"Type": "/Catalog", "Pages": self._page_tree, "Lang": f"({language})", **catalog}
        if self.pictures.profiles:
            # A camera's profile may be of a version that PDF 1.4 can't carry.
            catalog["Version"] = "/1.7"
        self.objects.finish(catalog, {"Title": text_string(title), "Producer": "(pnp)", **info})


def pdf_file(
    pages: Sequence[Drawing],
    title: str,
    language: str,
    bookmarks: Sequence[Bookmark] = (),
    duplex: str = "",
    links: Sequence[PageLink] = (),
) -> bytes:
    """Returns the pages as a PDF, made in memory."""
    out = io.BytesIO()
    write_pdf(PdfFile(out, PLAIN), pages, title, language, bookmarks, duplex, links)
    return out.getvalue()


def write_pdf(
    file: PdfFile,
    pages: Iterable[Drawing],
    title: str,
    language: str,
    bookmarks: Sequence[Bookmark] = (),
    duplex: str = "",
    links: Sequence[PageLink] = (),
) -> None:
    """Writes the pages one by one, and finishes the file. `duplex` is the edge that a printer should flip on."""
    content = ContentWriter(file.objects, file.pictures)
    heights = []
    for page in pages:
        width = page.width / PT
        height = page.height / PT
        data, resources = content.stream([page.root], matrix_operator((1 / PT, 0, 0, -1 / PT, 0, height)))
        stream = file.objects.stream(data)
        media_box = f"[0 0 {short(width, 4)} {short(height, 4)}]"
        file.add_page({"MediaBox": media_box, "Resources": file.shared_resources(resources), "Contents": stream})
        heights.append(height)
    preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
    if duplex in _DUPLEX:
        preferences["Duplex"] = _DUPLEX[duplex]
    catalog: dict[str, Any] = {"ViewerPreferences": preferences}
    if bookmarks:
        catalog["Outlines"] = _outline(file, bookmarks, heights)
    add_links(file.objects, links, file.pages, heights)
    file.finish(content, title, language, catalog, {})


class _OutlineItem(Entity):
    """An entry in a viewer's table of contents."""

    reference: Reference
    level: int
    children: list["_OutlineItem"] = field(default_factory=list)

    @property
    def descendant_count(self) -> int:
        return sum(1 + child.descendant_count for child in self.children)


def _outline(file: PdfFile, bookmarks: Sequence[Bookmark], page_heights: Sequence[float]) -> Reference:
    """Adds the table of contents, and returns its reference. Each heading goes under the last higher one."""
    objects = file.objects
    root = _OutlineItem(objects.add({"Type": "/Outlines"}), level=0)
    ancestors = [root]
    for bookmark in bookmarks:
        while ancestors[-1] is not root and ancestors[-1].level >= bookmark.level:
            ancestors.pop()
        parent = ancestors[-1]
        view = destination(bookmark, file.pages, page_heights)
        reference = objects.add({"Title": text_string(bookmark.title), "Parent": parent.reference, "Dest": view})
        item = _OutlineItem(reference, bookmark.level)
        parent.children.append(item)
        ancestors.append(item)
    _link_children(objects, root)
    return root.reference


def _link_children(objects: PdfObjects, item: _OutlineItem) -> None:
    if not item.children:
        return
    references = [child.reference for child in item.children]
    objects.fill(item.reference, {"First": references[0], "Last": references[-1], "Count": item.descendant_count})
    for earlier, later in pairwise(references):
        objects.fill(earlier, {"Next": later})
        objects.fill(later, {"Prev": earlier})
    for child in item.children:
        _link_children(objects, child)
