"""The parts of an Excel file, and the links between them."""

import posixpath
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from pnp.source.tables.cells import read_xml


class Package:
    """An Excel file's archive. A part's name is matched in any case, as Excel does."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        self._names = {name.lower().replace("\\", "/").lstrip("/"): name for name in archive.namelist()}

    def has(self, part: str) -> bool:
        return part.lower() in self._names

    def stored_name(self, part: str) -> str:
        return self._names[part.lower()]

    def read(self, part: str) -> bytes:
        return self._archive.read(self.stored_name(part))

    def tree(self, part: str) -> Element:
        """Returns the part's XML, or an empty element if there is no such part."""
        return read_xml(self.read(part)) if self.has(part) else Element("none")

    def links_of(self, part: str) -> dict[str, str]:
        """Returns the parts that this one refers to, by the ids that it uses."""
        folder, name = posixpath.split(part)
        return {
            link.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
            for link in self.tree(f"{folder}/_rels/{name}.rels")
        }


def link_id(element: Element, attribute: str = "id") -> str:
    """Returns the value of r:id or r:embed, whatever prefix the file gives it."""
    return next((value for key, value in element.items() if key.endswith(f":{attribute}")), "")
