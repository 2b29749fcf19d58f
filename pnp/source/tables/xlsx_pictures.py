"""Where an Excel sheet's pictures lie: floating over the cells, or placed in them."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from pnp.source.tables.sheets import CellPicture
from pnp.source.tables.xlsx_package import Package, link_id

_UNITS_IN_A_POINT = 12_700
_USUAL_ROW_POINTS = 15.0
# A picture that covers more rows than this belongs to the one that it starts in.
_MOST_ROWS_COVERED = 3


def floating_pictures(package: Package, drawing: str, row_heights: Mapping[int, float]) -> Iterator[CellPicture]:
    links = package.links_of(drawing)
    for anchor in package.tree(drawing):
        start = anchor.find("from")
        picture = anchor.find("pic/blipFill/blip")
        if start is None or picture is None:
            continue
        part = links.get(link_id(picture, "embed"), "")
        if part and package.has(part):
            column = int(start.findtext("col", "0"))
            yield CellPicture(_line_of(anchor, start, row_heights), column, package.stored_name(part))


def _line_of(anchor: Element, start: Element, row_heights: Mapping[int, float]) -> int:
    """Returns the row that holds most of the picture, since one that is dragged there often starts just above it."""
    first = int(start.findtext("row", "0")) + 1
    lines = range(first, first + _MOST_ROWS_COVERED)
    heights = [row_heights.get(line, _USUAL_ROW_POINTS) for line in lines]
    top = _points(start.findtext("rowOff"))
    end = anchor.find("to")
    if end is not None:
        rows_down = max(0, int(end.findtext("row", "0")) + 1 - first)
        bottom = sum(heights[:rows_down]) + _points(end.findtext("rowOff"))
    else:
        size = anchor.find("ext")
        bottom = top + _points(None if size is None else size.get("cy"))
    holds_half = []
    row_top = 0.0
    for height in heights:
        covered = min(bottom, row_top + height) - max(top, row_top)
        # A picture that is taller than its row still belongs to it.
        holds_half.append(covered >= min(height, bottom - top) / 2)
        row_top += height
    return lines[holds_half.index(True)] if any(holds_half) else first


def _points(units: str | None) -> float:
    return int(units or 0) / _UNITS_IN_A_POINT


def pictures_in_cells(package: Package) -> dict[str, str]:
    """Returns the part that holds each picture placed in a cell, by the cell's `vm` attribute."""
    metadata = package.tree("xl/metadata.xml")
    blocks = [block.find(".//rvb") for block in metadata.iterfind("futureMetadata[@name='XLRICHVALUE']/bk")]
    values = list(package.tree("xl/richData/rdrichvalue.xml"))
    structures = list(package.tree("xl/richData/rdrichvaluestructure.xml"))
    links = package.links_of("xl/richData/richValueRel.xml")
    parts = [links.get(link_id(link), "") for link in package.tree("xl/richData/richValueRel.xml")]
    found = {}
    for number, record in enumerate(metadata.iterfind("valueMetadata/bk/rc"), 1):
        index = int(record.get("v", "0"))
        block = blocks[index] if index < len(blocks) else None
        if block is None:
            continue
        value = values[int(block.get("i", "0"))]
        keys = [key.get("n") for key in structures[int(value.get("s", "0"))]]
        stored = dict(zip(keys, value.iterfind("v"), strict=False))
        identifier = stored.get("_rvRel:LocalImageIdentifier")
        if identifier is not None:
            found[str(number)] = package.stored_name(parts[int(identifier.text or "0")])
    return found
