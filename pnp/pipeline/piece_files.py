"""The names of the files for pieces, where each distinct look has one."""

from collections import Counter
from collections.abc import Callable, Iterable

from pnp.core.records import Record
from pnp.graphics.drawing import Drawing
from pnp.impose.sheets import Batch, Side
from pnp.pipeline.stage import safe_name


class NamedLook(Record):
    """The name of the file for one distinct look, and the sides that have it."""

    name: str
    sides: list[Side]

    @property
    def drawing(self) -> Drawing:
        return self.sides[0].drawing


def named_looks(batches: Iterable[Batch], name_of: Callable[[str, str], str]) -> list[NamedLook]:
    """Gives each distinct look a file's name. `name_of` names a component's item."""
    by_look: dict[str, list[Side]] = {}
    for batch in batches:
        for side in batch.sides:
            by_look.setdefault(side.drawing.look, []).append(side)
    distinct_backs: Counter[str] = Counter()
    for sides in by_look.values():
        distinct_backs.update({side.component for side in sides if side.is_back})

    def file_name(side: Side) -> str:
        folder = f"pieces/{safe_name(side.component)}"
        # A back that all share is not named after the first item.
        if side.is_back and distinct_backs[side.component] == 1:
            return f"{folder}/back"
        return f"{folder}/{safe_name(name_of(side.component, side.item))}-{side.side}"

    return [NamedLook(file_name(sides[0]), sides) for sides in by_look.values()]
