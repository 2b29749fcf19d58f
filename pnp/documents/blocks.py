"""A document as a small, plain tree. The parser reduces Markdown to it, and pnp's own pages are built of it."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from pnp.core.records import Record

# Each name of a titled box, and the kind that it looks like.
BOX_KINDS = {"example": "example", "note": "note", "tip": "note", "important": "warning", "warning": "warning"}
NOTE = "footnote_reference"
_NOTHING: Mapping[str, Any] = MappingProxyType({})


class TextToken(Record):
    """A piece of a block's text, such as words, a line break, or the start of a link. Its names are markdown-it's."""

    type: str
    content: str = ""
    tag: str = ""
    # 1 if it opens something, and -1 if it closes it.
    nesting: int = 0
    markup: str = ""
    attrs: Mapping[str, Any] = _NOTHING
    meta: Mapping[str, Any] = _NOTHING


class FloatedPicture(Record):
    """A picture that has been taken out of its paragraph, and its side: "left" or "right"."""

    token: TextToken
    side: str


class Block:
    """A paragraph, heading, list, table or the like. It holds either other blocks or tokens."""

    # The indexes of the manuscript's lines that it came from.
    lines = range(1)
    # Its text as Markdown, or a code block's code.
    content = ""
    # A heading's level, or the number that a list's entry was typed with.
    number = 0
    # How a table's cell is aligned, if that is stated.
    align = ""
    meta = _NOTHING
    floated: FloatedPicture | None = None

    def __init__(self, type: str, children: Sequence["Block"] = (), tokens: Sequence[TextToken] = ()) -> None:
        self.type = type
        self.children = list(children)
        self.tokens = list(tokens)
        self.follows: Block | None = None
        for earlier, later in zip(self.children, self.children[1:], strict=False):
            later.follows = earlier

    def walk(self) -> Iterator["Block"]:
        """Yields the block, and then every block within it."""
        yield self
        for child in self.children:
            yield from child.walk()


class Blocks(Record):
    """A manuscript's blocks, and its notes."""

    body: list[Block]
    # By number, in the order in which the text refers to them.
    notes: dict[int, Block]


def plain_tokens(text: str) -> list[TextToken]:
    """Returns the tokens of a text that has no Markdown but line breaks. Stars and icons are read later."""
    first, *others = text.split("\n")
    tokens = [TextToken("text", first)] if first else []
    for line in others:
        tokens += [TextToken("hardbreak"), TextToken("text", line)]
    return tokens


def paragraph(text: str, type: str = "paragraph") -> Block:
    block = Block(type, tokens=plain_tokens(text))
    block.content = text
    return block


def heading(text: str, level: int = 2) -> Block:
    block = paragraph(text, "heading")
    block.number = level
    return block


def listed(texts: Sequence[str], is_numbered: bool = False) -> Block:
    entries = [Block("list_item", [paragraph(text)]) for text in texts]
    for number, entry in enumerate(entries, 1):
        entry.number = number
    return Block("ordered_list" if is_numbered else "bullet_list", entries)


def table(head: Sequence[str], aligns: Sequence[str], rows: Sequence[Sequence[str]]) -> Block:
    """Returns a table. A column's alignment is "center", "right", or empty for the language's own."""
    head_row, *body_rows = [Block("tr", [paragraph(text, "td") for text in row]) for row in (head, *rows)]
    for cell, align in zip(head_row.children, aligns, strict=True):
        cell.align = align
    return Block("table", [Block("thead", [head_row]), Block("tbody", body_rows)])
