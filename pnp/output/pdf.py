"""Pages as a PDF file."""

import io
from collections.abc import Sequence
from functools import cache
from typing import Any

from pnp.core.runtime import PLAIN, Runtime
from pnp.core.units import PT, short
from pnp.graphics.drawing import Bookmark, Drawing, Pages
from pnp.graphics.geometry import Size
from pnp.output.pdf_content import Content, matrix_operator
from pnp.output.pdf_objects import PdfObjects, Sink, text_string
from pnp.output.pdf_pictures import PdfPictures

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


class PdfFile:
    def __init__(self, out: Sink, runtime: Runtime, is_for_pdfium: bool = False) -> None:
        self.objects, self.runtime = PdfObjects(out, runtime), runtime
        self.pictures = PdfPictures(self.objects, runtime.cache, is_for_pdfium)
        self.pages: list[Any] = []
        self._tree = self.objects.reserve()

    def add_page(self, entries: dict[str, Any]) -> None:
        self.pages.append(self.objects.add({"Type": "/Page", "Parent": self._tree, **entries}))

    def finish(
        self, content: Content, title: str, language: str, catalog: dict[str, Any], info: dict[str, Any]
    ) -> None:
        for _, font in content.fonts.values():
            font.embed()
        self.objects.fill(self._tree, {"Type": "/Pages", "Kids": self.pages, "Count": len(self.pages)})
        catalog = {"Type": "/Catalog", "Pages": self._tree, "Lang": f"({language})", **catalog}
        # A camera's profile may be of a version that PDF 1.4 can't carry.
        catalog |= {"Version": "/1.7"} if self.pictures.profiles else {}
        self.objects.finish(catalog, {"Title": text_string(title), "Producer": "(pnp)", **info})


def pdf_file(
    pages: Sequence[Drawing], title: str, language: str, bookmarks: Sequence[Bookmark] = (), duplex: str = ""
) -> bytes:
    write_pdf(PdfFile(out := io.BytesIO(), PLAIN), Pages.of(pages), title, language, bookmarks, duplex)
    return out.getvalue()


def write_pdf(
    file: PdfFile,
    pages: Pages,
    title: str,
    language: str,
    bookmarks: Sequence[Bookmark] = (),
    duplex: str = "",
) -> None:
    content, heights = Content(file.objects, file.pictures), []
    # Most of a deck's pages name the same fonts and forms.
    resources = cache(lambda names: file.objects.add(content.resources(names)))
    for number in range(pages.total):
        page = pages.drawing(number)
        size = Size(page.width / PT, page.height / PT)
        data, used = content.stream([page.root], matrix_operator((1 / PT, 0, 0, -1 / PT, 0, size.height)))
        names = tuple([(kind, name) for kind in used for name in used[kind]])
        media = f"[0 0 {short(size.width, 4)} {short(size.height, 4)}]"
        stream = file.objects.stream(data)
        file.add_page({"MediaBox": media, "Resources": resources(names), "Contents": stream})
        heights.append(size.height)
        pages.tell(number + 1)
    preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true"} | (
        {"Duplex": _DUPLEX[duplex]} if duplex in _DUPLEX else {}
    )
    catalog: dict[str, Any] = {"ViewerPreferences": preferences}
    if bookmarks:
        targets = [
            [file.pages[mark.page - 1], "/XYZ", 0, heights[mark.page - 1] - mark.y / PT, "null"] for mark in bookmarks
        ]
        catalog["Outlines"] = _outline(file.objects, bookmarks, targets)
    file.finish(content, title, language, catalog, {})


def _outline(objects: PdfObjects, bookmarks: Sequence[Bookmark], targets: list[Any]) -> Any:
    """Each heading goes under the nearest higher one before it."""
    root, references = objects.reserve(), [objects.reserve() for _ in bookmarks]
    children: dict[int, list[int]] = {-1: []}
    descendants = dict.fromkeys(range(-1, len(bookmarks)), 0)
    above = [-1]
    for index, mark in enumerate(bookmarks):
        while len(above) > 1 and bookmarks[above[-1]].level >= mark.level:
            above.pop()
        children.setdefault(above[-1], []).append(index)
        for ancestor in above:
            descendants[ancestor] += 1
        above.append(index)
    for parent, indexes in children.items():
        owner = references[parent] if parent >= 0 else root
        objects.fill(
            owner, {"First": references[indexes[0]], "Last": references[indexes[-1]], "Count": descendants[parent]}
        )
        for position, index in enumerate(indexes):
            entries = {"Title": text_string(bookmarks[index].title), "Parent": owner, "Dest": targets[index]}
            entries |= {"Prev": references[indexes[position - 1]]} if position else {}
            entries |= {"Next": references[indexes[position + 1]]} if position + 1 < len(indexes) else {}
            objects.fill(references[index], entries)
    objects.fill(root, {"Type": "/Outlines"})
    return root
