"""Pictures that text runs beside. A float and the lines beside it are one strip, so no column ends between them."""

from itertools import takewhile
from typing import NamedTuple

from pnp.core.findings import Problem
from pnp.core.records import replace
from pnp.documents.blocks import Block
from pnp.documents.gallery import PICTURE_MARK
from pnp.documents.galley import Galley, Narrowing
from pnp.documents.inlines import CaptionedPicture
from pnp.documents.manuscript import BREAKS, TABLE_OF_CONTENTS
from pnp.documents.strips import Strip, height_of, stacked
from pnp.graphics.changing import moved

# In ems: the space beside a float, above it and beneath it, and the narrowest line that may run beside it.
_BESIDE = 1.0
_ABOVE = 0.25
_BENEATH = 0.4
_NARROWEST_LINE = 7
# Anything else starts beneath a float.
_RUNNING_TEXT = ("paragraph", "bullet_list", "ordered_list", "list_item", "dl", "dt", "dd")


class FloatedText(NamedTuple):
    """The strips of a float and of the blocks that reach it. `block_count` counts the float's own paragraph too."""

    strips: list[Strip]
    block_count: int


def floated_text(blocks: list[Block], galley: Galley) -> FloatedText:
    """Sets the float of the first block, and the text that runs beside it. With no room there, it stands alone."""
    float_ = blocks[0].floated
    assert float_
    illustration = galley.inlines.illustration(float_.token, galley.measure)
    figure = galley.inlines.figure(illustration, galley.body, galley.measure)
    is_on_left = (float_.side == "left") != galley.is_rtl
    if galley.measure - figure.size.width - galley.em * _BESIDE >= galley.em * _NARROWEST_LINE:
        try:
            return _with_text_beside(figure, is_on_left, blocks, replace(galley, raises=True))
        except Problem:
            # A word may be too long for the narrow lines. Any other mistake is met again below.
            pass
    node = moved(figure.node, (galley.measure - figure.size.width) / 2, 0)
    alone = Strip([node], figure.size.height, galley.place_of(blocks[0]), is_figure=True)
    return FloatedText([alone, *galley.set_blocks(blocks[:1], _past_float(galley))], 1)


def _past_float(galley: Galley) -> Galley:
    """Returns a galley that narrows nothing, but in which the float counts as set."""
    return replace(galley, narrowing=Narrowing(0, 0))


def _with_text_beside(figure: CaptionedPicture, is_on_left: bool, blocks: list[Block], galley: Galley) -> FloatedText:
    width = figure.size.width + galley.em * _BESIDE
    height = figure.size.height + galley.em * (_ABOVE + _BENEATH)
    # A trial in narrow lines shows how many blocks, and how many of their strips, the float reaches.
    narrow = _past_float(galley.narrower(width))
    trial: list[Strip] = []
    block_count = 0
    for block_count in range(1, _count_of_running_blocks(blocks) + 1):
        trial = galley.set_blocks(blocks[:block_count], narrow)
        if height_of(trial) >= height:
            break
    beside_count = sum(placed.top < height for placed in stacked(trial, 0, 0))

    strips = galley.set_blocks(blocks[:block_count], replace(galley, narrowing=Narrowing(width, beside_count)))
    beside = strips[:beside_count]
    picture = moved(figure.node, 0 if is_on_left else galley.measure - figure.size.width, galley.em * _ABOVE)
    lines = [placed.group for placed in stacked(beside, width if is_on_left else 0, 0)]
    joined = Strip([picture, *lines], max(height, height_of(beside)), galley.place_of(blocks[0]))
    if beside:
        first = beside[0]
        joined = replace(joined, before=first.before, baseline=first.baseline, heading=first.heading)
        joined = joined.with_penalty(beside[-1].penalty)
    return FloatedText([joined, *strips[beside_count:]], block_count)


def _count_of_running_blocks(blocks: list[Block]) -> int:
    """Counts the float's own paragraph and the running text after it. A heading may come first beside the float."""
    count = 1
    is_picture_alone = not blocks[0].tokens
    if is_picture_alone and len(blocks) > 1 and blocks[1].type == "heading" and blocks[1].number > 1:
        count = 2
    return count + len(list(takewhile(_is_running_text, blocks[count:])))


def _is_running_text(block: Block) -> bool:
    has_picture = PICTURE_MARK.search(block.content) or any(token.type == "image" for token in block.tokens)
    is_command = block.content in (*BREAKS, "[TOC]") or TABLE_OF_CONTENTS.fullmatch(block.content)
    if has_picture or is_command or block.floated:
        return False
    return block.type in _RUNNING_TEXT and all(map(_is_running_text, block.children))
