"""The tokens inside a Markdown paragraph, as runs for the markup looks that cards use too."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token

from pnp.documents.manuscript import PICTURE_MARK
from pnp.model.looks import LOOK_MARK, PLAIN, Looks, looks_of_mark
from pnp.text.markup import SourceRun

_OBJECT = "\ufffc"
_LOOK_OR_PICTURE = re.compile(f"{LOOK_MARK.pattern}|{PICTURE_MARK.pattern}")
_MARKDOWN_LOOKS = {"strong": "bold", "em": "italic", "s": "struck"}


class Emphasis(NamedTuple):
    """What Markdown, HTML or a workbook's cell says of a run of text. Stars are left to the markup looks."""

    looks: Looks = PLAIN
    is_code: bool = False


class Embedded(NamedTuple):
    """A run that is a picture of the manuscript, an image or a note's mark. `position` keeps two alike apart."""

    kind: str
    number: int
    position: tuple[int, int]


def inline_runs(tokens: list[Token], keeps_line_breaks: bool) -> Iterator[SourceRun]:
    """Yields the runs of a paragraph's tokens. An image's number is the index of its token."""
    looks = _LookTracker()
    address = ""
    for index, token in enumerate(tokens):
        if token.tag in _MARKDOWN_LOOKS:
            looks.depths[_MARKDOWN_LOOKS[token.tag]] += token.nesting
        elif token.type == "look":
            looks.depths[token.meta["look"]] += token.meta["step"]
        elif token.type in ("text", "text_special", "unknown_tag", "code_inline"):
            yield from looks.runs(token, index)
        elif token.type == "softbreak" and not keeps_line_breaks:
            yield SourceRun(" ", False, looks.emphasis())
        elif token.type in ("softbreak", "hardbreak"):
            yield SourceRun("\n", False, looks.emphasis())
        elif token.type == "footnote_ref":
            yield SourceRun(_OBJECT, True, Embedded("note", token.meta["id"] + 1, (index, 0)))
        elif token.type == "image":
            yield SourceRun(_OBJECT, True, Embedded("image", index, (index, 0)))
        elif token.type == "link_open":
            address = "" if token.markup == "autolink" else unquote(str(token.attrs["href"]))
        elif token.type == "link_close" and address and not address.startswith("#"):
            # Paper has nothing to click.
            yield SourceRun(f" ({address})", True, Emphasis())


class _LookTracker:
    """Keeps track of the looks that apply, from token to token."""

    def __init__(self) -> None:
        self.depths: Counter[str] = Counter()
        self._cell_looks = PLAIN

    def emphasis(self, is_code: bool = False) -> Emphasis:
        return Emphasis(self._cell_looks | {look for look, depth in self.depths.items() if depth > 0}, is_code)

    def runs(self, token: Token, index: int) -> Iterator[SourceRun]:
        """Yields a text token's runs, split at the marks of pictures and of a cell's looks."""
        text = token.content
        is_literal = token.type != "text"
        is_code = token.type == "code_inline"
        position = 0
        for mark in _LOOK_OR_PICTURE.finditer(text):
            yield SourceRun(text[position : mark.start()], is_literal, self.emphasis(is_code))
            position = mark.end()
            _, picture_number = mark.groups()
            if picture_number:
                yield SourceRun(_OBJECT, True, Embedded("picture", int(picture_number), (index, position)))
            else:
                self._cell_looks = looks_of_mark(mark)
        yield SourceRun(text[position:], is_literal, self.emphasis(is_code))
