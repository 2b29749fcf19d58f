"""The table of contents: each heading, a row of dots, and its page."""

from pnp.core.findings import Place
from pnp.core.records import replace
from pnp.documents.blocks import Block, TextToken
from pnp.documents.gallery import PICTURE_MARK
from pnp.documents.galley import Galley
from pnp.documents.manuscript import PAGE_MARK
from pnp.documents.strips import Drawn, Heading, Penalty, Strip, kept_together, one_under_another
from pnp.graphics.changing import moved
from pnp.graphics.color import tint
from pnp.graphics.geometry import Box, polyline
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.text.families import BOLD

# In ems: the room for a page's number, and the indent of each level.
_NUMBER_WIDTH = 2.6
_INDENT = 1.0
# A table of no more headings than this stays in one column.
_SHORT_TABLE = 12
_NOT_REPEATED = ("link_open", "link_close", "footnote_ref", "image")


def contents_strips(headings: dict[Block, Heading], depth: int, place: Place, galley: Galley) -> list[Strip]:
    """Sets a row for each heading of the highest `depth` levels."""
    levels = sorted({heading.level for heading in headings.values()})[:depth]
    strips: list[Strip] = []
    last_rank = 0
    for block, heading in headings.items():
        if heading.level not in levels:
            continue
        rank = levels.index(heading.level)
        is_chapter = rank == 0 and len(levels) > 1
        nodes, height = _row(block, heading, rank, is_chapter, galley)
        if strips and rank > last_rank:
            strips[-1] = strips[-1].with_penalty(Penalty.LONE_ENTRY)
        strips.append(Strip(nodes, height, place, before=galley.em * (0.4 if is_chapter else 0.12)))
        last_rank = rank
    if strips:
        strips[0] = replace(strips[0], before=0)
    return kept_together(strips, Penalty.IN_SHORT_BLOCK) if len(strips) <= _SHORT_TABLE else strips


def _row(block: Block, heading: Heading, rank: int, is_chapter: bool, galley: Galley) -> Drawn:
    inlines = galley.inlines
    em = galley.em
    is_rtl = galley.is_rtl
    start, end = ("right", "left") if is_rtl else ("left", "right")
    letters = replace(galley.body, weight=BOLD, may_thicken=False) if is_chapter else galley.body
    indent = rank * _INDENT * em
    width = galley.measure - indent - _NUMBER_WIDTH * em
    text = inlines.read(_words_of(block), letters, width, is_rtl)
    lines = inlines.lines(text, letters, galley.leading, width, start, "needed")
    words = one_under_another([Drawn(line.nodes, line.height) for line in lines])
    baseline = words.height - lines[-1].height + lines[-1].baseline

    figures = replace(galley.body, weight=BOLD, color=galley.style.accent, may_thicken=False)
    page = inlines.plain(str(inlines.references.page_of(heading)), figures)
    (number,) = inlines.lines(page, figures, galley.leading, galley.measure, end)
    # The dots are counted from the number's side, so that those of all rows line up.
    ends = [galley.measure - em * 1.7, indent + lines[-1].width + em * 0.4]
    nodes: list[Node] = [
        moved(Group(tuple(words.nodes)), _NUMBER_WIDTH * em if is_rtl else indent, 0),
        moved(Group(tuple(number.nodes)), 0, baseline - number.baseline),
        inlines.links.area(Box(0, 0, galley.measure, words.height), heading),
    ]
    dots = Stroke(tint(galley.style.ink, 0.6), 0.3, cap="round", dash=(0.01, em * 0.35))
    nodes.append(Path(polyline([(galley.measure - x if is_rtl else x, baseline - 0.15) for x in ends]), None, dots))
    return Drawn(nodes, words.height)


def _words_of(heading: Block) -> list[TextToken]:
    """Returns the heading's tokens, without its links, notes and pictures."""
    tokens = []
    for token in heading.tokens:
        if token.type == "hardbreak":
            tokens.append(TextToken("text", " "))
        elif token.type not in _NOT_REPEATED:
            tokens.append(replace(token, content=PAGE_MARK.sub("", PICTURE_MARK.sub("", token.content))))
    return tokens
