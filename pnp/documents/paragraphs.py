"""Paragraphs of text, rows of pictures, and code."""

import math

from pnp.core.findings import Place
from pnp.core.records import replace
from pnp.documents.blocks import Block
from pnp.documents.gallery import PICTURE_MARK, Illustration
from pnp.documents.galley import Galley
from pnp.documents.inline_runs import Emphasis
from pnp.documents.inlines import DrawnLine, has_picture
from pnp.documents.strips import Penalty, Strip, kept_together
from pnp.graphics.changing import moved
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import Group
from pnp.text.breaking import Hyphens
from pnp.text.markup import Marked

# A paragraph with a picture and no more letters than this is a row of pictures.
_LETTERS_AMONG_PICTURES = 12
# The narrowest and the widest cell of `contents()`: in ems, and in mm.
_NARROWEST_CELL = 6
_WIDEST_CELL = 46
_MOST_CELLS_IN_A_ROW = 5
# In mm.
_ROW_PADDING = 1.2
_CELL_PADDING = 1


def paragraph_strips(block: Block, galley: Galley) -> list[Strip]:
    inlines = galley.inlines
    place = galley.place_of(block)
    tokens = block.tokens
    if not tokens:
        return []
    if thumbnails := _thumbnails(block, galley):
        return _thumbnail_rows(thumbnails, place, galley)
    parts = inlines.markup.marked(tokens)
    text = inlines.shaped(parts, tokens, galley.body, galley.next_measure(), galley.is_in_mirrored_list)
    plain_words = "".join(part.typed for part in parts if _is_unemphasized(part))
    letter_count = sum(map(str.isalpha, plain_words))
    if has_picture(text) and letter_count <= _LETTERS_AMONG_PICTURES:
        if galley.is_rtl and not letter_count:
            # Pictures have no direction of their own, so they follow the document's.
            text = inlines.shaped(parts, tokens, galley.body, galley.next_measure(), is_rtl=True)
        lines = inlines.lines(
            text, galley.body, galley.leading, galley.measure, "center", "ragged", galley.next_measures()
        )
        galley.count_strips(len(lines))
        return [Strip(line.nodes, line.height, place, is_figure=len(lines) == 1) for line in lines]
    lines = inlines.lines(
        text, galley.body, galley.leading, galley.measure, galley.align, _hyphens(galley), galley.next_measures()
    )
    galley.count_strips(len(lines))
    strips = line_strips(lines, place)
    # A line that ends in a colon belongs with what it announces.
    if plain_words.rstrip().endswith(":"):
        strips[-1] = strips[-1].with_penalty(Penalty.AFTER_COLON)
    return strips


def code_strips(block: Block, galley: Galley) -> list[Strip]:
    letters = replace(galley.body, font="mono", size=galley.style.size * 0.9)
    # Spaces in a row would be set as one.
    code = block.content.rstrip("\n").replace("  ", "\u00a0\u00a0")
    text = galley.inlines.plain(code, letters)
    lines = galley.inlines.lines(text, letters, galley.leading, galley.measure, hyphens="never")
    return line_strips(lines, galley.place_of(block))


def line_strips(lines: list[DrawnLine], place: Place) -> list[Strip]:
    """Makes a strip of each line of a paragraph. No column ends on its first line or starts with its last."""
    last = len(lines) - 1
    strips = []
    for index, line in enumerate(lines):
        penalty: float = 0
        if index < last:
            penalty = Penalty.LONE_LINE if index in (0, last - 1) else Penalty.IN_PARAGRAPH
        strips.append(Strip(line.nodes, line.height, place, baseline=line.baseline, penalty=penalty))
    return strips


def _is_unemphasized(part: Marked) -> bool:
    return part.tag == Emphasis() and not part.bold and not part.italic


def _hyphens(galley: Galley) -> Hyphens:
    if galley.style.hyphenate is False:
        return "never"
    return "tight" if galley.align == "justify" else "ragged"


def _thumbnails(block: Block, galley: Galley) -> list[Illustration]:
    """Returns the pictures of a paragraph that is `contents()` and nothing else."""
    source = block.content
    if PICTURE_MARK.sub("", source).strip():
        return []
    known = galley.inlines.manuscript.pictures
    pictures = [known[int(number)] for number in PICTURE_MARK.findall(source) if int(number) < len(known)]
    return pictures if all(picture.is_thumbnail for picture in pictures) else []


def _thumbnail_rows(pictures: list[Illustration], place: Place, galley: Galley) -> list[Strip]:
    """Sets the pictures in as few rows as hold them. No row has more than one picture more than another."""
    longest_word = max(galley.inlines.longest_word(picture, galley.body) for picture in pictures)
    narrowest = min(_WIDEST_CELL, max(_NARROWEST_CELL * galley.em, longest_word + 2 * _CELL_PADDING))
    most_in_a_row = max(1, min(_MOST_CELLS_IN_A_ROW, int(galley.measure / narrowest)))
    row_count = math.ceil(len(pictures) / most_in_a_row)
    cell_width = min(_WIDEST_CELL, galley.measure / math.ceil(len(pictures) / row_count))
    strips = []
    for rows_left in range(row_count, 0, -1):
        count = math.ceil(len(pictures) / rows_left)
        figures = [
            galley.inlines.figure(picture, galley.body, cell_width - 2 * _CELL_PADDING, fills=True)
            for picture in pictures[:count]
        ]
        pictures = pictures[count:]
        if galley.is_rtl:
            figures.reverse()
        left = (galley.measure - count * cell_width) / 2 + _CELL_PADDING
        row = Group(tuple(moved(figure.node, left + index * cell_width, 0) for index, figure in enumerate(figures)))
        # A row of small pieces needs less than a thumbnail's height.
        ink = bounds(row)
        top = _ROW_PADDING - ink.y if ink else 0
        height = top + max(figure.size.height for figure in figures) + _ROW_PADDING
        strips.append(Strip([moved(row, 0, top)], height, place))
    return kept_together(strips, Penalty.IN_SHORT_SECTION)
