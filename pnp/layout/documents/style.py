"""The colours and type of a game's documents."""

from typing import Any, NamedTuple

from pnp.color import Color
from pnp.findings import AlreadyReported, Problem
from pnp.layout.assets import Assets
from pnp.model.keys import as_text
from pnp.units import parse_number


class Style(NamedTuple):
    ink: Color
    accent: Color
    tint: Color
    font: str
    title_font: str
    heading_font: str
    size: float


def document_style(assets: Assets) -> Style:
    read: dict[str, Any] = {}
    for key, value in assets.game.style.items():
        with assets.findings.catching(value.place):
            written = as_text(value, f"`{key}`")
            if key.endswith("font"):
                assets.face(written, assets.game.languages[0])
                read[key] = written
            elif key == "size" and not 4 <= parse_number(written) <= 36:
                raise Problem("bad-value", f"{written} pt is not a size for running text", "Give 4 to 36.")
            else:
                read[key] = parse_number(written) if key == "size" else assets.color(written)
    if len(read) < len(assets.game.style):
        raise AlreadyReported
    return Style(**read)
