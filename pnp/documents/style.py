"""The colours and type of a game's documents."""

from typing import Any

from pnp.assets.assets import Assets
from pnp.core.findings import AlreadyReported, Problem, suggest
from pnp.core.records import Record, replace
from pnp.core.units import parse_length, parse_number
from pnp.graphics.color import Color
from pnp.graphics.geometry import Size
from pnp.layout.rich_text import LetterStyle
from pnp.model.keys import as_text
from pnp.model.shapes import read_size
from pnp.source.stock import stock_data
from pnp.source.values import Text, text
from pnp.text.families import BOLD


class DocumentStyle(Record):
    """The `style` of game.yaml, and what a markdown layer may add to it."""

    ink: Color
    accent: Color
    tint: Color
    font: str
    title_font: str
    heading_font: str
    size: float
    # For a press: the trimmed page, if it is not the paper, and the extra margin at the spine.
    trim: Size | None
    gutter: float
    look: str
    columns: int
    # The names of layouts.
    cover: Text | None
    back_cover: Text | None
    page: Text | None
    # What a markdown layer may state.
    letters: LetterStyle | None = None
    leading: float | None = None
    align: str = "start"
    hyphenate: bool | None = None
    # In ems.
    paragraph_gap: float = 0.62
    is_rtl: bool | None = None
    has_quotes: bool = False

    @property
    def body(self) -> LetterStyle:
        if self.letters is None:
            return LetterStyle(self.font, self.size, self.ink)
        return replace(self.letters, font=self.font, size=self.size)

    def heading(self, share: float, tracking: float = 0.02) -> LetterStyle:
        """Returns the letters of a heading whose size is that multiple of the body's."""
        size = self.size * share
        return replace(self.body, font=self.heading_font, size=size, weight=BOLD, may_thicken=False, tracking=tracking)


def document_style(assets: Assets) -> DocumentStyle:
    """Reads the game's `style`. It reports every wrong key, and then raises AlreadyReported."""
    fields = {}
    for key, value in assets.game.style.items():
        with assets.findings.catching(value.place):
            fields[key] = _style_value(key, value, assets)
    if len(fields) < len(assets.game.style):
        raise AlreadyReported
    return DocumentStyle(**fields)


def _style_value(key: str, value: Any, assets: Assets) -> Any:
    if key in ("cover", "back_cover", "page"):
        return None if value == "" else text(as_text(value, f"`{key}`"), value.place)
    written = as_text(value, f"`{key}`")
    if key.endswith("font"):
        # This raises a Problem if there is no such font.
        assets.face(written, assets.game.languages[0])
        return written
    if key == "trim":
        return _trim(value)
    readers = {"look": _look, "columns": _columns, "gutter": _gutter, "size": _type_size}
    return readers[key](written) if key in readers else assets.color(written)


def _look(written: str) -> str:
    looks = list(stock_data("looks"))
    if written not in looks:
        raise Problem("bad-value", f"there is no look '{written}'", suggest(written, looks))
    return written


def _columns(written: str) -> int:
    if written not in ("1", "2", "3"):
        raise Problem("bad-value", f"a rulebook can't have {written} columns", "Give 1, 2 or 3.")
    return int(written)


def _trim(value: Any) -> Size | None:
    trim = read_size(value)
    if trim and trim.shorter < 70:
        raise Problem("bad-value", f"{value} is too small for a rulebook", "Give 70 mm or more.")
    return trim


def _gutter(written: str) -> float:
    gutter = parse_length(written)
    if not 0 <= gutter <= 8:
        raise Problem("bad-value", f"a gutter of {written} would push text off the page", "Give 0 to 8 mm.")
    return gutter


def _type_size(written: str) -> float:
    size = parse_number(written)
    if not 4 <= size <= 36:
        raise Problem("bad-value", f"{written} pt is not a size for running text", "Give 4 to 36.")
    return size
