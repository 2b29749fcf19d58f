"""A document's headings by their ids, and the pages that the text says they are on."""

from collections import Counter
from collections.abc import Callable, Mapping

from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.documents.blocks import Block
from pnp.documents.manuscript import Manuscript
from pnp.documents.strips import Heading

# What GitHub leaves out of a heading's id. It keeps the marks that some scripts put on their letters.
_NOT_IN_AN_ID = pattern(r"[^\w\- \u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0e31-\u0e4e]")


class HeadingWords(Record):
    """A heading as plain text: as it was typed, which makes its id, and as it is printed, without its icons."""

    typed: str
    printed: str


class PageReferences:
    """Knows every heading, and remembers which page numbers have been asked for."""

    def __init__(self) -> None:
        self.headings: dict[Block, Heading] = {}
        self._by_id: dict[str, list[Heading]] = {}
        # As the last layout had them. Until there has been one, every heading is on page 1.
        self.pages: Mapping[Heading, int] = {}
        # The numbers that have been handed out since this was last emptied.
        self.quoted: dict[Heading, int] = {}
        # If not 0, every number takes the room of this many digits, so that no number can move a line.
        self.digits = 0

    def learn(self, blocks: list[Block], manuscript: Manuscript, words_of: Callable[[Block], HeadingWords]) -> None:
        """Finds the headings among the blocks, however deep, and gives each its id."""
        by_stated_id: dict[str, list[Heading]] = {}
        uses: Counter[str] = Counter()
        for block in _heading_blocks(blocks):
            words = words_of(block)
            heading = Heading(len(self.headings), block.number, words.printed)
            self.headings[block] = heading
            stated = [manuscript.ids[line] for line in block.lines if line in manuscript.ids]
            if stated:
                by_stated_id.setdefault(stated[0].lower(), []).append(heading)
                continue
            plain_id = _NOT_IN_AN_ID.sub("", words.typed.lower()).replace(" ", "-")
            numbered_id = f"{plain_id}-{uses[plain_id]}" if uses[plain_id] else plain_id
            self._by_id.setdefault(numbered_id, [heading])
            uses[plain_id] += 1
        # A stated id wins over one that another heading's words happen to make.
        self._by_id |= by_stated_id

    @property
    def ids(self) -> list[str]:
        return list(self._by_id)

    def named(self, heading_id: str) -> list[Heading]:
        """Returns the headings that have that id."""
        return self._by_id.get(heading_id.lower(), [])

    def page_of(self, heading: Heading) -> int:
        self.quoted[heading] = self.pages.get(heading, 1)
        return self.quoted[heading]

    def are_current(self, quoted: Mapping[Heading, int]) -> bool:
        """Says whether those numbers are the ones that would be handed out now."""
        return all(self.pages.get(heading, 1) == number for heading, number in quoted.items())


def _heading_blocks(blocks: list[Block]) -> list[Block]:
    headings = []
    for block in blocks:
        if block.type == "heading":
            headings.append(block)
        elif block.type not in ("paragraph", "table"):
            headings += _heading_blocks(block.children)
    return headings
