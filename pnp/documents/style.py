"""The colours and type of a game's documents."""

from typing import Any, NamedTuple

from pnp.assets.assets import Assets
from pnp.core.findings import AlreadyReported, Problem
from pnp.core.units import parse_length, parse_number
from pnp.graphics.color import Color
from pnp.layout.rich_text import LetterStyle
from pnp.model.keys import as_text
from pnp.model.shapes import read_size
from pnp.text.families import BOLD


class DocumentStyle(NamedTuple):
    ink: Color
    accent: Color
    tint: Color
    font: str
    title_font: str
    heading_font: str
    size: float
    # For a press: the trimmed page, if it is not the paper, and the extra margin at the spine.
    trim: tuple[float, float] | None
    gutter: float
    # What a markdown layer may state.
    letters: LetterStyle | None = None
    leading: float | None = None
    align: str = "start"
    hyphenate: bool | None = None
    # In ems.
    paragraph_gap: float = 0.62
    is_rtl: bool | None = None

    @property
    def body(self) -> LetterStyle:
        return (self.letters or LetterStyle("", 0, self.ink))._replace(font=self.font, size=self.size)

    def heading(self, share: float, tracking: float = 0.02) -> LetterStyle:
        size = self.size * share
        return self.body._replace(font=self.heading_font, size=size, weight=BOLD, may_thicken=False, tracking=tracking)


def document_style(assets: Assets) -> DocumentStyle:
    read: dict[str, Any] = {}
    for key, value in assets.game.style.items():
        with assets.findings.catching(value.place):
            written = as_text(value, f"`{key}`")
            if key.endswith("font"):
                assets.face(written, assets.game.languages[0])
                read[key] = written
            elif key == "trim":
                read[key] = read_size(value)
                if read[key] and min(read[key]) < 70:
                    raise Problem("bad-value", f"{written} is too small for a rulebook", "Give 70 mm or more.")
            elif key == "gutter":
                if not 0 <= parse_length(written) <= 8:
                    raise Problem("bad-value", f"a gutter of {written} would push text off the page", "Give 0 to 8 mm.")
                read[key] = parse_length(written)
            elif key == "size" and not 4 <= parse_number(written) <= 36:
                raise Problem("bad-value", f"{written} pt is not a size for running text", "Give 4 to 36.")
            else:
                read[key] = parse_number(written) if key == "size" else assets.color(written)
    if len(read) < len(assets.game.style):
        raise AlreadyReported
    return DocumentStyle(**read)
