"""Quotations on a tint, and titled boxes: examples, notes and warnings."""

from collections.abc import Callable
from functools import partial

from pnp.core.records import replace
from pnp.documents.blocks import BOX_KINDS, Block, TextToken
from pnp.documents.galley import Galley
from pnp.documents.paragraphs import line_strips
from pnp.documents.strips import Panel, Penalty, Strip, height_of, kept_together
from pnp.graphics.geometry import Box
from pnp.graphics.nodes import Node

# In ems.
_SIDE_PADDING = 0.9
_END_PADDING = 0.63
_OVERHANG = 0.4
_ROUND_A_TITLED_BOX = 0.95
_ICONS = {"example": "eye", "note": "pencil", "warning": "bolt"}


def quotation_strips(block: Block, galley: Galley) -> list[Strip]:
    inner = galley.set_blocks(block.children, _inside(galley))
    return _on_panel(inner, partial(galley.look.quotation, is_rtl=galley.is_rtl), galley)


def box_strips(block: Block, galley: Galley) -> list[Strip]:
    """Sets a box under its own title, or else under the name of its kind."""
    kind = BOX_KINDS[block.meta["name"]]
    inside = _inside(galley)
    title = _title(block, kind, inside)
    inner = galley.set_blocks(block.children, inside)
    if inner:
        title = [strip.with_penalty(Penalty.AFTER_HEADING) for strip in title]
        inner[0] = replace(inner[0], before=galley.em * galley.look.under_box_title)
    title_height = height_of(title) + galley.em * _END_PADDING
    draw = partial(galley.look.box, kind=kind, is_rtl=galley.is_rtl)
    first, *others = _on_panel(title + inner, draw, galley)
    backing = galley.look.box_title_backing(Box(0, 0, galley.measure, title_height), kind)
    return [replace(first, nodes=[*backing, *first.nodes], before=galley.em * _ROUND_A_TITLED_BOX), *others]


def space_under_box(galley: Galley) -> float:
    return galley.em * _ROUND_A_TITLED_BOX


def _inside(galley: Galley) -> Galley:
    return galley.narrower(2 * _SIDE_PADDING * galley.em)


def _title(block: Block, kind: str, galley: Galley) -> list[Strip]:
    inlines = galley.inlines
    tokens = inlines.tokens_of(block.meta["title"])
    if not tokens:
        words = inlines.words[f"box_{block.meta['name']}"]
        tokens = [TextToken("text", str(words))]
    if galley.look.has_box_icons:
        tokens.insert(0, TextToken("text", f":{_ICONS[kind]}:\u00a0"))
    letters = galley.look.box_title_letters(kind)
    text = inlines.read(tokens, letters, galley.measure, is_rtl=galley.is_rtl or None)
    align = galley.look.box_title_align or ("right" if galley.is_rtl else "left")
    return line_strips(inlines.lines(text, letters, 1.2, galley.measure, align, "needed"), galley.place_of(block))


def _on_panel(inner: list[Strip], draw: Callable[[Box], list[Node]], galley: Galley) -> list[Strip]:
    """Pads the strips, and gives each its share of the background."""
    side_padding = galley.em * _SIDE_PADDING
    end_padding = galley.em * _END_PADDING
    overhang = galley.em * _OVERHANG
    strips = []
    for index, strip in enumerate(inner):
        above = end_padding if index == 0 else strip.before
        below = end_padding if index == len(inner) - 1 else 0
        height = above + strip.height + below
        padded = strip.moved(side_padding, above)
        # Where a column ends inside the box, this keeps its frame clear of the words.
        top = 0 if index == 0 else -overhang
        bottom = height if index == len(inner) - 1 else height + overhang
        panels = [Panel(draw, Box.between(0, top, galley.measure, bottom)), *padded.panels]
        strips.append(replace(padded, height=height, before=0, panels=panels, head=None, is_figure=False))
    if height_of(strips) > galley.inlines.tallest:
        return strips
    return kept_together(strips, Penalty.IN_SHORT_BLOCK)
