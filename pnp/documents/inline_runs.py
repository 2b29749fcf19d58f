"""The tokens inside a Markdown paragraph, as runs for the markup looks that cards use too."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from pnp.core.patterns import pattern
from pnp.documents.blocks import TextToken
from pnp.documents.gallery import PICTURE_MARK
from pnp.documents.hiding import revealed
from pnp.documents.manuscript import PAGE_MARK
from pnp.model.looks import LOOK_MARK, PLAIN, Looks, looks_of_mark
from pnp.text.markup import SourceRun

_OBJECT = "\ufffc"
_MARKS = pattern(f"{LOOK_MARK.pattern}|{PICTURE_MARK.pattern}|{PAGE_MARK.pattern}")
_CLICKABLE = ("#", "http://", "https://", "mailto:")
_MARKDOWN_LOOKS = {"strong": "bold", "em": "italic", "s": "struck"}


class Emphasis(NamedTuple):
    """What Markdown, HTML or a workbook's cell says of a run of text. Stars are left to the markup looks."""

    looks: Looks = PLAIN
    is_code: bool = False
    # Its quotes and dashes stay as they were typed.
    is_verbatim: bool = False


class Embedded(NamedTuple):
    """A run that is no text: a "picture", "image", "note", "page", "link" or "link end".

    `position` keeps two alike apart.
    """

    kind: str
    number: int
    position: tuple[int, int]


def inline_runs(tokens: list[TextToken], keeps_line_breaks: bool) -> Iterator[SourceRun]:
    """Yields the runs of a paragraph's tokens. An image's or a link's number is the index of its token."""
    looks = _LookTracker()
    link_index = 0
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
            link_index = index
            looks.is_in_address = token.markup == "autolink"
            if address_of(token).startswith(_CLICKABLE):
                yield SourceRun(_OBJECT, True, Embedded("link", index, (index, 0)))
        elif token.type == "link_close":
            address = address_of(tokens[link_index])
            if address and not address.startswith("#") and not looks.is_in_address:
                # Paper has nothing to click.
                yield SourceRun(f" ({address})", True, _verbatim_if_needed(Emphasis(), address))
            looks.is_in_address = False
            if address.startswith(_CLICKABLE):
                yield SourceRun(_OBJECT, True, Embedded("link end", link_index, (index, 0)))


def address_of(link: TextToken) -> str:
    return revealed(unquote(str(link.attrs["href"])))


def _verbatim_if_needed(emphasis: Emphasis, text: str) -> Emphasis:
    """Marks only text that has a sign to protect, since a run that is marked is shaped apart from its neighbours."""
    return emphasis._replace(is_verbatim=any(sign in text for sign in "\"'-."))


class _LookTracker:
    """Keeps track of the looks that apply, from token to token."""

    def __init__(self) -> None:
        self.depths: Counter[str] = Counter()
        self.is_in_address = False
        self._cell_looks = PLAIN

    def emphasis(self, is_code: bool = False) -> Emphasis:
        return Emphasis(self._cell_looks | {look for look, depth in self.depths.items() if depth > 0}, is_code)

    def runs(self, token: TextToken, index: int) -> Iterator[SourceRun]:
        """Yields a text token's runs, split at the marks of pictures, of pages and of a cell's looks."""
        text = token.content
        is_literal = token.type != "text"
        is_code = token.type == "code_inline"
        position = 0
        for mark in _MARKS.finditer(text):
            yield SourceRun(text[position : mark.start()], is_literal, self.emphasis(is_code))
            position = mark.end()
            _, picture_number, page_number = mark.groups()
            if picture_number:
                yield SourceRun(_OBJECT, True, Embedded("picture", int(picture_number), (index, position)))
            elif page_number:
                yield SourceRun(_OBJECT, True, Embedded("page", int(page_number), (index, position)))
            else:
                self._cell_looks = looks_of_mark(mark)
        emphasis = self.emphasis(is_code)
        if self.is_in_address or token.type in ("text_special", "unknown_tag"):
            emphasis = _verbatim_if_needed(emphasis, text)
        yield SourceRun(text[position:], is_literal, emphasis)
