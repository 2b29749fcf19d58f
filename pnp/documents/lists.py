"""Lists with bullets or numbers, lists of definitions, and the entries of notes."""

from itertools import zip_longest

from pnp.core.records import replace
from pnp.documents.blocks import Block
from pnp.documents.galley import Galley
from pnp.documents.paragraphs import line_strips
from pnp.documents.strips import Penalty, Strip, kept_together
from pnp.graphics.changing import moved
from pnp.graphics.geometry import Box
from pnp.graphics.nodes import Group, Node
from pnp.text.families import BOLD

# A break leaves at least this many entries on each side.
_FEWEST_ENTRIES = 2


def list_strips(block: Block, galley: Galley) -> list[Strip]:
    numbers = _numbers(block, galley) if block.type == "ordered_list" else []
    indent = galley.look.number_indent(max(numbers), galley.em) if numbers else galley.em * 1.3
    galley = _for_entries(block, galley)
    entries = [entry_strips(entry, number, indent, galley) for entry, number in zip_longest(block.children, numbers)]
    strips = []
    for count, entry in enumerate(entries, 1):
        *inner, last = kept_together(entry, Penalty.IN_ENTRY)
        entries_after = len(entries) - count
        if len(entries) > 1 and min(count - 1, entries_after) < _FEWEST_ENTRIES:
            inner = [strip.with_penalty(Penalty.LONE_ENTRY) for strip in inner]
        if entries_after and min(count, entries_after) < _FEWEST_ENTRIES:
            last = last.with_penalty(Penalty.LONE_ENTRY)
        strips += [*inner, last]
    return strips


def definition_strips(block: Block, galley: Galley) -> list[Strip]:
    """Sets each term in bold, with its meanings indented beneath."""
    galley = _for_entries(block, galley)
    strips = []
    for part in block.children:
        if part.type == "dt":
            strips += _term(part, galley)
        else:
            strips += kept_together(_indented(part, galley.em * 1.1, galley), Penalty.IN_SHORT_SECTION)
    return strips


def entry_strips(entry: Block, number: int | None, indent: float, galley: Galley) -> list[Strip]:
    """Sets an entry of a list, or a note: indented, after its number or a bullet."""
    measure = galley.next_measure()
    first, *others = _indented(entry, indent, galley)
    mark = _entry_mark(number, first.baseline or galley.em, indent, measure, galley)
    before = min(galley.style.paragraph_gap, 0.3) * galley.em
    return [replace(first, nodes=[mark, *first.nodes], before=before), *others]


def _for_entries(block: Block, galley: Galley) -> Galley:
    is_rtl = galley.runs_leftwards(block)
    align = galley.align
    # Each entry starts at its mark, whichever way its own first word runs.
    if align != "justify":
        align = "right" if is_rtl else "left"
    return replace(galley, align=align, is_in_mirrored_list=is_rtl)


def _numbers(block: Block, galley: Galley) -> list[int]:
    """Returns the entries' numbers, counting on from the first. A field keeps its own, which may be a die's."""
    typed = [entry.number for entry in block.children]
    if not galley.inlines.manuscript.is_file and len(set(typed)) > 1:
        return typed
    return list(range(typed[0], typed[0] + len(typed)))


def _term(term: Block, galley: Galley) -> list[Strip]:
    letters = replace(galley.body, weight=BOLD, color=galley.style.accent)
    text = galley.inlines.read(term.tokens, letters, galley.next_measure(), galley.is_in_mirrored_list)
    align = "right" if galley.is_in_mirrored_list else "left"
    lines = galley.inlines.lines(text, letters, galley.leading, galley.measure, align, "needed", galley.next_measures())
    galley.count_strips(len(lines))
    first, *others = [strip.with_penalty(Penalty.AFTER_HEADING) for strip in line_strips(lines, galley.place_of(term))]
    return [replace(first, before=galley.em * 0.5), *others]


def _indented(entry: Block, indent: float, galley: Galley) -> list[Strip]:
    """Sets the blocks of an entry. There is always a strip, and the first has no space above it."""
    strips = galley.set_blocks(entry.children, galley.narrower(indent))
    if not strips:
        strips = [Strip([], galley.em * galley.leading, galley.place_of(entry), baseline=galley.em)]
        galley.count_strips(1)
    left = 0 if galley.is_in_mirrored_list else indent
    indented: list[Strip] = []
    for strip in strips:
        before = min(strip.before, galley.em * 0.3) if indented else 0
        head = strip.head.moved(left, 0) if strip.head else None
        indented.append(replace(strip.moved(left, 0), before=before, head=head, is_figure=False))
    return indented


def _entry_mark(number: int | None, baseline: float, indent: float, measure: float, galley: Galley) -> Node:
    """Draws an entry's number, or a bullet if it has none."""
    em = galley.em
    is_rtl = galley.is_in_mirrored_list
    if number is None:
        left = measure - em * 0.59 if is_rtl else em * 0.25
        return galley.look.bullet(Box(left, baseline - em * 0.45, em * 0.34, em * 0.34))
    width = indent - em * 0.45
    badge = Box(measure - width if is_rtl else 0, baseline - em * 0.93, width, em * 1.2)
    if drawn := galley.look.number_badge(number, badge):
        return drawn
    letters = replace(galley.body, color=galley.style.accent, weight=BOLD, may_thicken=False)
    text = galley.inlines.plain(f"{number}.", letters, is_rtl)
    line = galley.inlines.lines(text, letters, galley.leading, measure)[0]
    return moved(Group(tuple(line.nodes)), 0, baseline - line.baseline)
