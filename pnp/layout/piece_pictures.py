"""Real pieces as they lie on the table, for rulebooks and diagrams."""

from collections.abc import Callable
from typing import Any

from pnp.core.findings import AlreadyReported, Problem, suggest
from pnp.graphics.color import GREY, WHITE
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import rectangle
from pnp.graphics.nodes import Group, Path, Stroke
from pnp.model.game import Component, Edition, Item

# A rectangle is shown with corners of this share of its shorter side, up to this many mm.
_CORNER_SHARE = 0.04
_LARGEST_CORNER = 2.5


def find_piece(
    edition: Edition, key: str, item: Any, side: str, has_back: Callable[[Component, Item], bool]
) -> tuple[Component, Item]:
    """Finds a piece to show. `item` is an id, a row from `rows()`, or None for the first that has the side."""
    component = _component(edition, key)
    if side not in ("face", "back") or (side == "back" and component.back is None):
        raise Problem("bad-value", f"'{key}' has no {side}", "A side is `face`, or `back` if the component has one.")
    wanted_id = None
    if item is not None:
        wanted_id = str(item.get("id") if isinstance(item, dict) else item)
    by_id = {candidate.id: candidate for candidate in (*component.designs, *component.items)}
    matching = [candidate for candidate in by_id.values() if wanted_id in (None, candidate.id)]
    for candidate in matching:
        if side == "face" or has_back(component, candidate):
            return component, candidate

    if key in edition.broken:
        # It may be among the rows that could not be read.
        raise AlreadyReported
    if not matching:
        raise Problem("unknown-name", f"'{key}' has no item '{wanted_id}'", suggest(str(wanted_id), by_id))
    subject = f"'{key}'" if wanted_id is None else f"'{wanted_id}' of '{key}'"
    hint = "Its `back` is empty or `none`. Show its face, or another item."
    raise Problem("bad-value", f"{subject} has no back", hint)


def _component(edition: Edition, key: str) -> Component:
    if key in edition.components:
        return edition.components[key]
    if key in edition.broken:
        raise AlreadyReported
    raise Problem("unknown-name", f"there is no component '{key}'", suggest(key, edition.components))


def on_table(drawing: Drawing) -> Group:
    """Draws the piece as it lies on the table: trimmed, on white, with a line round it."""
    side = drawing.size.shorter
    edge = drawing.shape or rectangle(drawing.box, min(side * _CORNER_SHARE, _LARGEST_CORNER))
    line = Stroke(GREY, max(0.3, side / 250))
    return Group((Path(edge, WHITE), Group((drawing.root,), clip=edge), Path(edge, None, line)), shared=True)
