"""Which strips refer to which notes, so that each note can go to the foot of the right page."""

from collections.abc import Iterable, Iterator, Mapping

from pnp.documents.strips import Strip, height_of
from pnp.graphics.nodes import Group, Node


def attach_notes(body: list[Strip], notes: Mapping[int, list[Strip]], marks: Mapping[Node, int], room: float) -> bool:
    """Gives each note to the first strip that refers to it, and says whether it could.

    If a strip and its notes would take more than `room`, no strip gets any.
    """
    unplaced = dict(notes)
    pairs = []
    for strip in body:
        if not unplaced:
            break
        strip_notes = []
        for number in _numbers(strip.nodes, marks):
            strip_notes += unplaced.pop(number, [])
        if strip_notes and strip.height + height_of(strip_notes) > room:
            return False
        pairs.append((strip, strip_notes))
    if unplaced:
        return False
    for strip, strip_notes in pairs:
        strip.notes = strip_notes
    return True


def _numbers(nodes: Iterable[Node], marks: Mapping[Node, int]) -> Iterator[int]:
    """Yields the number of each note whose mark is among the nodes."""
    for node in nodes:
        if node in marks:
            yield marks[node]
        elif isinstance(node, Group) and not node.shared:
            yield from _numbers(node.children, marks)
