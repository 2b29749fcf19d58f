"""Which strips refer to which notes, so that each note can go to the foot of the right page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from pnp.core.records import replace
from pnp.documents.strips import Penalty, Strip
from pnp.graphics.color import Color
from pnp.graphics.geometry import Box, rectangle
from pnp.graphics.nodes import Group, Node, Path

# The short line above notes, and the height that it takes, in mm.
_NOTE_RULE = Box(0, 3.6, 25, 0.2)
_ABOVE_NOTES = 4.0


def height_of_notes(notes: Sequence[Strip]) -> float:
    """Returns the room that the notes take at a page's foot, with their rule."""
    if not notes:
        return 0
    return _ABOVE_NOTES + sum(note.before + note.height for note in notes)


def under_rule(notes: list[Strip], measure: float, color: Color, is_rtl: bool) -> list[Strip]:
    """Returns the notes after a strip with a short line, or nothing if there are none."""
    if not notes:
        return []
    left = measure - _NOTE_RULE.width if is_rtl else 0
    rule = Path(rectangle(_NOTE_RULE.moved(left, 0)), color)
    return [Strip([rule], _ABOVE_NOTES, notes[0].place, penalty=Penalty.AFTER_HEADING), *notes]


def with_notes(
    body: list[Strip], notes: Mapping[int, list[Strip]], marks: Mapping[Node, int], room: float
) -> list[Strip] | None:
    """Gives each note to the first strip that refers to it. Returns None if a strip and its notes exceed `room`."""
    unplaced = dict(notes)
    strips = list(body)
    for index, strip in enumerate(body):
        if not unplaced:
            break
        strip_notes = []
        for number in _numbers(strip.nodes, marks):
            strip_notes += unplaced.pop(number, [])
        if not strip_notes:
            continue
        if strip.height + height_of_notes(strip_notes) > room:
            return None
        strips[index] = replace(strip, notes=strip_notes)
    return None if unplaced else strips


def _numbers(nodes: Iterable[Node], marks: Mapping[Node, int]) -> Iterator[int]:
    """Yields the number of each note whose mark is among the nodes."""
    for node in nodes:
        if node in marks:
            yield marks[node]
        elif isinstance(node, Group) and not node.shared:
            yield from _numbers(node.children, marks)
