"""A document's headings. The first may be its title block, with the players and minutes."""

from pnp.documents.blocks import Block, plain_tokens
from pnp.documents.captions import cover_fact
from pnp.documents.galley import Galley
from pnp.documents.inlines import DrawnLine
from pnp.documents.strips import Drawn, Heading, Penalty, Strip, height_of, kept_together, one_under_another

# A section is short if it takes no more than this many ems, and no more than this share of a column.
_SHORT_SECTION = 17
_SHORT_SECTION_SHARE = 0.4
# In ems: the first few lines under a heading.
_OPENING = 4.5


def heading_strips(block: Block, heading: Heading, is_title: bool, galley: Galley) -> list[Strip]:
    look = galley.look
    level = heading.level
    letters = look.title_letters() if is_title else look.heading_letters(level)
    measure = galley.next_measure()
    galley.count_strips(1)
    inset = look.heading_inset(level)
    align = galley.align
    if align in ("start", "justify"):
        align = look.heading_align(level) or ("right" if galley.is_rtl else "start")

    text = galley.inlines.read(block.tokens, letters, measure - 2 * inset)
    lines = galley.inlines.lines(text, letters, 1.12 if level == 1 else 1.15, measure - 2 * inset, align, "needed")
    if is_title:
        lines += _facts(measure - 2 * inset, galley)
    words = one_under_another([Drawn(line.nodes, line.height) for line in lines])
    nodes, height = look.heading(words, level, measure, galley.is_rtl)
    space_above = galley.style.body.em * (1.7 if level <= 2 else 1.1)
    return [Strip(nodes, height, galley.place_of(block), space_above, penalty=Penalty.AFTER_HEADING, heading=heading)]


def with_short_sections_kept(strips: list[Strip], galley: Galley) -> list[Strip]:
    """Returns the strips with a penalty for each break inside a short section, or near the start of a long one."""
    tallest = min(galley.em * _SHORT_SECTION, galley.inlines.tallest * _SHORT_SECTION_SHARE)
    starts = [index for index, strip in enumerate(strips) if strip.heading]
    kept = list(strips)
    for start, end in zip(starts, [*starts[1:], len(strips)], strict=False):
        if height_of(strips[start:end]) <= tallest:
            kept[start:end] = kept_together(strips[start:end], Penalty.IN_SHORT_SECTION)
            continue
        for index in range(start, end - 1):
            if height_of(strips[start + 1 : index + 1]) > galley.em * _OPENING:
                break
            kept[index] = strips[index].with_penalty(Penalty.IN_OPENING)
    return kept


def _facts(measure: float, galley: Galley) -> list[DrawnLine]:
    """Sets the players and the minutes, each after its icon."""
    edition = galley.inlines.edition
    facts = []
    for icon, key in (("players", "players"), ("clock", "minutes")):
        if getattr(edition, key) != "":
            facts.append(f":{icon}:\u00a0{cover_fact(edition, key)}")
    if not facts:
        return []
    letters = galley.look.facts_letters()
    text = galley.inlines.read(plain_tokens("\u00a0\u00a0\u00a0\u00a0 ".join(facts)), letters, measure)
    align = galley.look.heading_align(1) or ("right" if galley.is_rtl else "left")
    return galley.inlines.lines(text, letters, 1.6, measure, align)
