"""Fills columns from strips. Each column ends where the penalty and the room left empty cost least together."""

from collections.abc import Iterator, Sequence
from itertools import islice

from pnp.core.records import Record, replace
from pnp.documents.footnotes import height_of_notes
from pnp.documents.strips import Penalty, Start, Strip, height_of

# What it costs to make a figure wait for the next column, and to let a heading pass it meanwhile.
_WAITING_FIGURE = 25
_HEADING_BEFORE_FIGURE = 200
# Balancing tries heights this many mm apart, and each mm of height costs this much.
_BALANCING_STEP = 1.5
_COST_OF_A_MM = 9
# How often the search for the shortest columns halves its range.
_HALVINGS = 14
# In mm: less than this is rounding.
_SLACK = 1e-6


class Room(Record):
    """Where columns may go. Heights are in mm."""

    columns: int
    # For a column's text and the page's notes together.
    height: float
    # For a column's text alone.
    text_height: float
    page_height: float
    # The notes that the page has already.
    notes: Sequence[Strip] = ()
    # Nothing would be gained by going on to the next page, so each column takes at least a strip.
    is_whole_page: bool = False


class FilledColumns(Record):
    """Columns in the order in which they are read, the strips that are left over, and the penalties paid."""

    columns: list[list[Strip]]
    rest: list[Strip]
    penalty: float

    @property
    def height(self) -> float:
        return max(map(height_of, self.columns), default=0)

    @property
    def notes(self) -> list[Strip]:
        return [note for column in self.columns for strip in column for note in strip.notes]


class _Break(Record):
    """A way to end a column: after `taken` of the strips."""

    cost: float
    penalty: float
    taken: int


def filled(strips: list[Strip], room: Room) -> FilledColumns:
    """Fills the columns in turn, and shortens them all if a later one's notes need the room."""
    while True:
        result = _filled_in_turn(strips, room)
        excess = result.height + height_of_notes([*room.notes, *result.notes]) - room.height
        if excess <= _SLACK or len(result.columns) <= 1:
            return result
        if room.text_height <= 0:
            return _filled_in_turn(strips, replace(room, columns=1))
        room = replace(room, text_height=min(room.text_height, result.height) - _BALANCING_STEP)


def balanced(strips: list[Strip], room: Room, unbalanced: FilledColumns) -> FilledColumns:
    """Evens out columns that hold all of the strips, as far as that is worth the breaks that it takes."""
    if room.columns == 1:
        return unbalanced
    best = unbalanced
    least_cost = best.penalty + best.height * _COST_OF_A_MM
    height = sum(strip.height for strip in strips) / room.columns
    while height < unbalanced.height and height * _COST_OF_A_MM < least_cost:
        trial = _filled_in_turn(strips, replace(room, text_height=height, is_whole_page=False))
        cost = trial.penalty + trial.height * _COST_OF_A_MM
        if not trial.rest and cost < least_cost:
            best = trial
            least_cost = cost
        height += _BALANCING_STEP
    return best


def shortest_columns(strips: list[Strip], count: int) -> list[list[Strip]]:
    """Shares the strips among a box's columns, so that the tallest is as short as it can be."""
    if not strips or count == 1:
        return [strips] if strips else []
    strips = [_for_a_box(strip) for strip in strips]
    too_short = max(strip.height for strip in strips)
    enough = height_of(strips) + _SLACK

    def filled_to(height: float) -> FilledColumns:
        return _filled_in_turn(strips, Room(count, height, height, height, is_whole_page=True))

    for _ in range(_HALVINGS):
        middle = (too_short + enough) / 2
        trial = filled_to(middle)
        if trial.rest or trial.penalty >= Penalty.AFTER_HEADING:
            too_short = middle
        else:
            enough = middle
    shortest = filled_to(enough)
    *others, last = shortest.columns
    # There may be more calls of `column_break()` than columns.
    return [*others, last + shortest.rest]


def _for_a_box(strip: Strip) -> Strip:
    """Returns the strip as a box takes it: with only the heaviest penalties, and never starting a page."""
    penalty = strip.penalty if strip.penalty >= Penalty.LONE_LINE else 0
    start = Start.COLUMN if strip.start == Start.COLUMN else Start.ANYWHERE
    return replace(strip, penalty=penalty, start=start, is_figure=False)


def _filled_in_turn(strips: list[Strip], room: Room) -> FilledColumns:
    columns: list[list[Strip]] = []
    penalty = 0.0
    while strips and len(columns) < room.columns:
        column = _one_column(strips, room)
        if not column.columns:
            break
        columns += column.columns
        penalty += column.penalty
        strips = column.rest
        room = replace(room, notes=[*room.notes, *column.notes])
    return FilledColumns(columns, strips, penalty)


def _one_column(strips: list[Strip], room: Room) -> FilledColumns:
    """Fills one column, or none if what comes first had better wait for the next page."""
    head = _repeated_head(strips[0], room)
    strips = head + strips
    breaks = list(_breaks(strips, room))
    # A head that is repeated must have a row beneath it.
    choices = breaks[len(head) :]
    if not room.is_whole_page:
        choices.append(_Break(_cost_of_gap(room.text_height, room), 0, 0))
    # Of two that cost alike, the later fills the column better.
    best = min(reversed(choices), key=lambda choice: choice.cost, default=_Break(0, 0, len(head) + 1))

    next_index = len(breaks)
    if len(head) <= next_index < len(strips) and _may_wait(strips, next_index, room):
        passing = _break_past_figure(strips, next_index, room)
        if passing and passing.cost < best.cost:
            column = strips[:next_index] + strips[next_index + 1 : passing.taken + 1]
            rest = [replace(strips[next_index], is_figure=False, penalty=0), *strips[passing.taken + 1 :]]
            return FilledColumns([column], _with_gap_under_figure(rest), passing.penalty)
    if best.taken == 0:
        return FilledColumns([], strips[len(head) :], 0)
    return FilledColumns([strips[: best.taken]], strips[best.taken :], best.penalty)


def _repeated_head(first: Strip, room: Room) -> list[Strip]:
    """Returns the head of the table that goes on with that strip, if a page has room for both."""
    if not first.head:
        return []
    head = replace(first.head, notes=(), start=Start.ANYWHERE)
    needed = head.height + first.before + first.height + height_of_notes(first.notes)
    return [head] if needed <= room.page_height else []


def _breaks(strips: list[Strip], room: Room) -> Iterator[_Break]:
    """Yields the break after each strip, for as long as they fit."""
    height = -strips[0].before
    notes = room.notes
    limit = min(room.text_height, room.height - height_of_notes(notes))
    for taken, strip in enumerate(strips, 1):
        height += strip.before + strip.height
        if strip.notes:
            notes = [*notes, *strip.notes]
            limit = min(room.text_height, room.height - height_of_notes(notes))
        if height > limit + _SLACK:
            return
        if taken == len(strips) or strips[taken].start:
            yield _Break(0, 0, taken)
            return
        yield _Break(strip.penalty + _cost_of_gap(limit - height, room), strip.penalty, taken)


def _cost_of_gap(gap: float, room: Room) -> float:
    return Penalty.EMPTY_COLUMN * (max(0, gap) / room.page_height) ** 2


def _may_wait(strips: list[Strip], index: int, room: Room) -> bool:
    """Says whether the strip is a figure that has text after it to take its place."""
    figure = strips[index]
    if not figure.is_figure or figure.start or index + 1 == len(strips):
        return False
    if index == 0:
        return not room.is_whole_page
    is_all_of_its_section = strips[index - 1].heading is not None and strips[index + 1].heading is not None
    return not is_all_of_its_section and strips[index - 1].penalty < Penalty.IN_KEPT_BLOCK


def _break_past_figure(strips: list[Strip], index: int, room: Room) -> _Break | None:
    """Returns the best break among the strips without that figure, unless another figure comes soon."""
    others = strips[:index] + strips[index + 1 :]
    if others[index].start or others[index].is_figure:
        return None
    penalty: float = _WAITING_FIGURE
    if index and not strips[index - 1].heading:
        penalty += strips[index - 1].penalty
    has_passed_heading = False
    choices = []
    for choice in islice(_breaks(others, room), index, None):
        last = others[choice.taken - 1]
        if last.heading and not has_passed_heading:
            has_passed_heading = True
            penalty += _HEADING_BEFORE_FIGURE
        following = others[choice.taken] if choice.taken < len(others) else None
        if following and following.is_figure:
            # The two figures would meet, and the text between them would seem to be about the second.
            return None
        # The figure may not land inside a table or a box, nor have a column to itself.
        if following is None or not (following.head or following.start or (following.panels and last.panels)):
            choices.append(_Break(choice.cost + penalty, choice.penalty + penalty, choice.taken))
    return min(choices, key=lambda choice: choice.cost, default=None)


def _with_gap_under_figure(strips: list[Strip]) -> list[Strip]:
    """Puts space between a figure that has waited and the text beneath it, which may be in mid-paragraph."""
    figure, *others = strips
    if not others:
        return strips
    return [figure, replace(others[0], before=max(others[0].before, figure.before)), *others[1:]]
