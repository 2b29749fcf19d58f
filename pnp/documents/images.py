"""The pictures that a document names in Markdown or HTML: their files, sizes and captions."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from pnp.assets.assets import Assets
from pnp.core.patterns import pattern
from pnp.core.units import parse_length
from pnp.documents.blocks import TextToken
from pnp.documents.gallery import Illustration
from pnp.documents.hiding import revealed
from pnp.documents.manuscript import Manuscript
from pnp.documents.picture_files import picture_file
from pnp.graphics.geometry import Size, scaling
from pnp.graphics.nodes import Group

# In mm: the room for a picture of no stated size, and one of HTML's pixels.
_USUAL_ROOM = Size(120, 70)
_PIXEL = 25.4 / 96
_HTML_LENGTH = pattern(r"([1-9][0-9]{0,4}(?:\.[0-9]+)?)\s*(px|%|)")
_STATED_WIDTH = pattern(r"[1-9][\d.]*\s*(mm|cm|in)")


def read_image(token: TextToken, measure: float, manuscript: Manuscript, lines: range, assets: Assets) -> Illustration:
    """Reads the file of an image among those lines. Its title is its caption, unless that is a width."""
    name = revealed(unquote(str(token.attrs["src"])))
    if manuscript.is_file:
        name = _file_meant(name, manuscript, lines, assets)
    art = assets.art(name)
    scale = _scale(token.attrs, art.size, measure)
    title = str(token.attrs.get("title", ""))
    caption = "" if _STATED_WIDTH.fullmatch(title) else title
    return Illustration(Group((art.node,), scaling(scale, scale)), art.size.scaled(scale), caption)


def _file_meant(name: str, manuscript: Manuscript, lines: range, assets: Assets) -> str:
    """Returns the file that the document means by that name, and asks if it could mean two."""
    with_name = (index for index in lines if name in manuscript.lines[index])
    place = manuscript.places[next(with_name, lines.start)]
    file, question = picture_file(name, place.file, assets.folder)
    if question:
        assets.findings.add(question.at(place))
    return file


def _scale(attributes: Mapping[str, Any], size: Size, measure: float) -> float:
    """Returns the mm for each of the picture's own units, by its title, its `width` or its `height`."""
    title = attributes.get("title", "")
    if _STATED_WIDTH.fullmatch(title):
        return parse_length(title) / size.width
    for side, units in (("width", size.width), ("height", size.height)):
        stated = attributes.get(side, "").strip()
        if _STATED_WIDTH.fullmatch(stated):
            return parse_length(stated) / units
        if length := _HTML_LENGTH.fullmatch(stated):
            number, unit = length.groups()
            mm_in_a_unit = measure / 100 if unit == "%" else _PIXEL
            return float(number) * mm_in_a_unit / units
    return min(_USUAL_ROOM.width / size.width, _USUAL_ROOM.height / size.height)
