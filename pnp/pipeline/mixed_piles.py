"""Components that the set-up shuffles together, as tiles of two kinds are in one bag."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pnp.core.records import replace
from pnp.impose.sheets import Batch
from pnp.layout.set_up import Spot
from pnp.model.game import Component


def with_mixed_piles(batches: Mapping[Component, Batch], spots: Sequence[Spot]) -> dict[Component, Batch]:
    """Joins the components of one size and shape that lie whole and face down on one spot. The first gets them all."""
    spot_counts = Counter(spot.component for spot in spots)
    mixed = dict(batches)
    first_on: dict[object, Component] = {}
    for spot in spots:
        component = spot.component
        if component not in batches or spot_counts[component] > 1 or not _is_shuffled_whole(spot):
            continue
        pile = round(spot.center.x, 1), round(spot.center.y, 1), component.size, component.shape
        first = first_on.setdefault(pile, component)
        if first is not component:
            added = mixed.pop(component)
            mixed[first] = replace(mixed[first], pieces=[*mixed[first].pieces, *added.pieces])
    return mixed


def _is_shuffled_whole(spot: Spot) -> bool:
    component = spot.component
    if spot.item or spot.is_face_up or component.group_field:
        return False
    return component.kind in ("card", "token") and not component.die and not component.is_pad
