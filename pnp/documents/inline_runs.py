"""Reads the tokens inside a Markdown paragraph with the markup reader that cards use too."""

from collections import Counter
from collections.abc import Iterator
from urllib.parse import unquote

from pnp.core.patterns import pattern
from pnp.core.records import Record, replace
from pnp.documents.blocks import Block, TextToken
from pnp.documents.gallery import PICTURE_MARK
from pnp.documents.hiding import revealed
from pnp.documents.manuscript import PAGE_MARK, Manuscript
from pnp.documents.references import HeadingWords
from pnp.layout.rich_text import RichText
from pnp.model.looks import LOOK_MARK, PLAIN, Looks, looks_of_mark
from pnp.text.markup import NO_VOCABULARY, Marked, SourceRun, read_runs
from pnp.text.typography import typeset

_OBJECT = "\ufffc"
_MARKS = pattern(f"{LOOK_MARK.pattern}|{PICTURE_MARK.pattern}|{PAGE_MARK.pattern}")
_CLICKABLE = ("#", "http://", "https://", "mailto:")
_MARKDOWN_LOOKS = {"strong": "bold", "em": "italic", "s": "struck"}


class Emphasis(Record):
    """What Markdown, HTML or a workbook's cell says of a run of text. Stars are left to the markup reader."""

    looks: Looks = PLAIN
    is_code: bool = False
    # Its quotes and dashes stay as they were typed.
    is_verbatim: bool = False


class Embedded(Record):
    """A run that is no text: a "picture", "image", "note", "page", "link" or "link end".

    `position` keeps two alike apart.
    """

    kind: str
    number: int
    position: tuple[int, int]


class MarkupReader:
    """Reads a manuscript's inline tokens as parts that each have one look."""

    def __init__(self, manuscript: Manuscript, rich_text: RichText, has_quotes: bool) -> None:
        self._keeps_line_breaks = manuscript.keeps_line_breaks
        self._language = rich_text.language
        self._vocabulary = NO_VOCABULARY if manuscript.is_stock else rich_text.vocabulary
        self._sets_quotes = has_quotes or (manuscript.is_file and not manuscript.is_stock)

    def marked(self, tokens: list[TextToken]) -> list[Marked]:
        """Reads the markup that cards have too, and sets the language's own quotes and dashes."""
        parts = self._typed_parts(tokens)
        if not self._sets_quotes:
            return parts
        texts = typeset([_for_typesetting(part) for part in parts], self._language)
        return [replace(part, text=text) if _is_prose(part) else part for part, text in zip(parts, texts, strict=True)]

    def heading_words(self, heading: Block) -> HeadingWords:
        tokens = [token for token in heading.tokens if token.tag != "a"]
        typed = [part.typed for part in self._typed_parts(tokens) if isinstance(part.tag, Emphasis)]
        words = [part for part in self.marked(tokens) if isinstance(part.tag, Emphasis)]
        printed = "".join(part.typed for part in words if part.is_inside_word or not part.is_icon)
        return HeadingWords("".join(typed).strip(), " ".join(printed.split()) or "".join(typed))

    def _typed_parts(self, tokens: list[TextToken]) -> list[Marked]:
        runs = list(_inline_runs(tokens, self._keeps_line_breaks))
        parts = read_runs(runs, False, False, self._vocabulary)
        return [replace(part, text=revealed(part.text)) for part in parts]


def _is_prose(part: Marked) -> bool:
    tag = part.tag
    return isinstance(tag, Emphasis) and not (part.is_icon or tag.is_code or tag.is_verbatim)


def _for_typesetting(part: Marked) -> str:
    """Returns the part's text. Code, an icon or a picture counts as a word, and a link's edge as nothing."""
    if _is_prose(part):
        return part.text
    is_link_edge = isinstance(part.tag, Embedded) and part.tag.kind.startswith("link")
    return "" if is_link_edge else "x"


def _inline_runs(tokens: list[TextToken], keeps_line_breaks: bool) -> Iterator[SourceRun]:
    """Yields the runs of a paragraph's tokens. An image's or a link's number is the index of its token."""
    reader = _RunReader(tokens)
    for index, token in enumerate(tokens):
        if token.tag in _MARKDOWN_LOOKS:
            reader.depths[_MARKDOWN_LOOKS[token.tag]] += token.nesting
        elif token.type == "look":
            reader.depths[token.meta["look"]] += token.meta["step"]
        elif token.type in ("text", "text_special", "unknown_tag", "code_inline"):
            yield from reader.text_runs(token, index)
        elif token.type in ("softbreak", "hardbreak"):
            is_space = token.type == "softbreak" and not keeps_line_breaks
            yield SourceRun(" " if is_space else "\n", False, reader.emphasis())
        elif token.type == "footnote_ref":
            yield SourceRun(_OBJECT, True, Embedded("note", token.meta["id"] + 1, (index, 0)))
        elif token.type == "image":
            yield SourceRun(_OBJECT, True, Embedded("image", index, (index, 0)))
        elif token.type == "link_open":
            yield from reader.link_start(index)
        elif token.type == "link_close":
            yield from reader.link_end(index)


def address_of(link: TextToken) -> str:
    return revealed(unquote(str(link.attrs["href"])))


def _verbatim_if_needed(emphasis: Emphasis, text: str) -> Emphasis:
    """Marks only text that has a sign to protect, since a run that is marked is shaped apart from its neighbours."""
    return replace(emphasis, is_verbatim=any(sign in text for sign in "\"'-."))


class _RunReader:
    """Makes runs of a paragraph's tokens, and keeps track of the looks and the link that are open."""

    def __init__(self, tokens: list[TextToken]) -> None:
        self._tokens = tokens
        # How many times each look has been opened and not closed.
        self.depths: Counter[str] = Counter()
        self._link_index = 0
        self._is_in_address = False
        self._cell_looks = PLAIN

    def emphasis(self, is_code: bool = False) -> Emphasis:
        return Emphasis(self._cell_looks | {look for look, depth in self.depths.items() if depth > 0}, is_code)

    def link_start(self, index: int) -> Iterator[SourceRun]:
        link = self._tokens[index]
        self._link_index = index
        self._is_in_address = link.markup == "autolink"
        if address_of(link).startswith(_CLICKABLE):
            yield SourceRun(_OBJECT, True, Embedded("link", index, (index, 0)))

    def link_end(self, index: int) -> Iterator[SourceRun]:
        address = address_of(self._tokens[self._link_index])
        if address and not address.startswith("#") and not self._is_in_address:
            # Paper has nothing to click, so the address is printed.
            yield SourceRun(f" ({address})", True, _verbatim_if_needed(Emphasis(), address))
        self._is_in_address = False
        if address.startswith(_CLICKABLE):
            yield SourceRun(_OBJECT, True, Embedded("link end", self._link_index, (index, 0)))

    def text_runs(self, token: TextToken, index: int) -> Iterator[SourceRun]:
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
        if self._is_in_address or token.type in ("text_special", "unknown_tag"):
            emphasis = _verbatim_if_needed(emphasis, text)
        yield SourceRun(text[position:], is_literal, emphasis)
