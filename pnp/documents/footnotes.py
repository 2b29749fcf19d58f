"""Which strips refer to which notes, so that each note can go to the foot of the right page."""

from collections.abc import Iterable, Iterator, Mapping

from pnp.documents.strips import Strip, height_of
from pnp.graphics.drawing import Group, Node


def attach_notes(body: list[Strip], notes: Mapping[int, list[Strip]], marks: Mapping[Node, int], room: float) -> bool:
    """Gives each note to the first strip that refers to it, or none to any if one would take more than `room`."""
    waiting, attached = dict(notes), []
    for strip in body:
        own = [line for number in _numbers(strip.nodes, marks) for line in waiting.pop(number, ())] if waiting else []
        attached.append(own)
    if waiting or any(own and strip.height + height_of(own) > room for strip, own in zip(body, attached, strict=True)):
        return False
    for strip, own in zip(body, attached, strict=True):
        strip.notes = own
    return True


def _numbers(nodes: Iterable[Node], marks: Mapping[Node, int]) -> Iterator[int]:
    for node in nodes:
        if node in marks:
            yield marks[node]
        elif isinstance(node, Group) and not node.shared:
            yield from _numbers(node.children, marks)
