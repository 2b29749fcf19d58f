"""Where and how blocks are being set. Each kind of block gets a galley, and hands a changed one to its children."""

from collections.abc import Callable

from pnp.core.findings import Place
from pnp.core.records import Entity, Record, replace
from pnp.documents.blocks import Block
from pnp.documents.inlines import Inlines
from pnp.documents.looks.plain import PlainLook
from pnp.documents.strips import Strip
from pnp.documents.style import DocumentStyle
from pnp.layout.rich_text import LetterStyle
from pnp.text.direction import follows_language, is_mostly_right_to_left


class Narrowing(Entity):
    """The mm that a float takes from the strips beside it, and how many of those are yet to be set."""

    width: float
    strips_left: int


class Galley(Record):
    inlines: Inlines
    style: DocumentStyle
    look: PlainLook
    # Sets blocks one after another.
    set_blocks: Callable[[list[Block], "Galley"], list[Strip]]
    # The width of a line, in mm.
    measure: float
    body: LetterStyle
    leading: float
    align: str
    is_rtl: bool
    is_in_mirrored_list: bool = False
    # A mistake is raised, and not reported, so that the caller can name its item or try another way.
    raises: bool = False
    narrowing: Narrowing | None = None

    @property
    def em(self) -> float:
        return self.body.em

    def narrower(self, by: float) -> "Galley":
        return replace(self, measure=self.measure - by)

    def next_measures(self) -> list[float]:
        """Returns the widths of the next strips, for as long as a float narrows them."""
        if not self.narrowing:
            return []
        return [self.measure - self.narrowing.width] * self.narrowing.strips_left

    def next_measure(self) -> float:
        return next(iter(self.next_measures()), self.measure)

    def count_strips(self, count: int) -> None:
        """Tells any float that so many more strips have been set."""
        if self.narrowing:
            self.narrowing.strips_left = max(0, self.narrowing.strips_left - count)

    def place_of(self, block: Block) -> Place:
        return self.inlines.manuscript.places[block.lines.start]

    def runs_leftwards(self, block: Block) -> bool:
        """Says which way a list or table runs: by the language or most of its letters, or else as the document."""
        if self.style.is_rtl is not None:
            return self.style.is_rtl
        words = "".join(inner.content for inner in block.walk() if inner.tokens)
        if follows_language(words, self.inlines.rich_text.language):
            return True
        by_letters = is_mostly_right_to_left(words)
        return self.is_rtl if by_letters is None else by_letters
