"""What a draft prints in place of a faulty piece, and what it has to leave out."""

from collections.abc import Collection

from pnp.core.findings import Finding, Place
from pnp.graphics.drawing import Drawing
from pnp.layout.fault_marks import marked
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Booklet, Component, Edition, Item


class Draft:
    """An edition's sides with their faults marked."""

    def __init__(self, piece_set: PieceSet) -> None:
        self._piece_set = piece_set
        self._errors_by_place: dict[Place, list[Finding]] = {}
        for finding in piece_set.edition.findings:
            if finding.severity == "error":
                self._errors_by_place.setdefault(Place(finding.file, finding.line), []).append(finding)

    def side(self, component: Component, item: Item, side: str) -> Drawing:
        """Returns the side with its faults marked. A mistake in the item's own row is marked on its face."""
        laid_out = self._piece_set.laid_out(component, item, side)
        errors = []
        if side != "back":
            # A board shows all its rows at once.
            rows = component.items if component.board else [item]
            for row in rows:
                for place in _places(row):
                    errors += self._errors_by_place.get(place, [])
        return marked(laid_out.drawing, [*errors, *laid_out.file_findings], laid_out.faults, self._piece_set)


def _places(item: Item) -> list[Place]:
    """Returns the lines on which an item and its values are written."""
    places = {getattr(value, "place", item.place) for value in item.fields.values()}
    return sorted(places | {item.place})


def left_out(edition: Edition, documents: Collection[Booklet]) -> list[str]:
    """Names the components, tables and documents that could not be read whole."""
    names = [f"some rows of {key}" if key in edition.components else key for key in sorted(edition.broken)]
    for booklet in (edition.rules, *edition.booklets):
        if booklet and booklet not in documents:
            names.append(str(booklet.file))
    return names
