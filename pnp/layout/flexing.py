"""Sharing a line's length among its items, as CSS flexbox does."""

from collections.abc import Sequence

from pnp.core.records import Record

# In mm: less than this is rounding, not overflow.
SLACK = 1e-4
# The share of the spare room that goes before the content, where that isn't none.
SHARE_BEFORE = {"center": 0.5, "end": 1}


class Flexible(Record):
    """An item's length before it flexes, its bounds, and its shares of spare room and of a shortfall."""

    base: float
    least: float
    most: float
    grow: float
    # Its share of any shortfall: its base less its padding, or 0 if it never shrinks.
    give: float

    def clamped(self, size: float) -> float:
        return max(min(size, self.most), self.least)


def lines_of(items: Sequence[Flexible], room: float, gap: float) -> list[slice]:
    """Wraps the items, and returns the slice of them that each line holds."""
    lines = []
    start = 0
    used = -gap
    for index, item in enumerate(items):
        length = item.clamped(item.base)
        used += gap + length
        if used > room + SLACK and index > start:
            lines.append(slice(start, index))
            start = index
            used = length
    return [*lines, slice(start, len(items))]


def flexed(items: Sequence[Flexible], room: float) -> list[float]:
    """Returns each item's length once they share the room, which is without the gaps."""
    sizes = [item.clamped(item.base) for item in items]
    is_growing = sum(sizes) < room
    shares = [item.grow if is_growing else item.give for item in items]

    def can_flex(index: int) -> bool:
        base = items[index].base
        is_held_by_bound = base > sizes[index] if is_growing else base < sizes[index]
        return bool(shares[index]) and not is_held_by_bound

    free = [index for index in range(len(items)) if can_flex(index)]

    def spare_room() -> float:
        return room - sum(sizes) + sum(sizes[index] - items[index].base for index in free)

    first_spare = spare_room()
    while free:
        total_share = sum(shares[index] for index in free)
        spare = spare_room()
        if is_growing and total_share < 1:
            # Shares that add up to less than 1 take only that part of the room.
            spare = min(spare, first_spare * total_share, key=abs)
        wanted = {index: items[index].base + spare * shares[index] / total_share for index in free}
        for index in free:
            sizes[index] = items[index].clamped(wanted[index])
        excess = sum(sizes[index] - wanted[index] for index in free)
        if abs(excess) <= 1e-9:
            break
        # Those that a bound has pushed the same way as the sum are settled, and the rest share again.
        free = [index for index in free if (sizes[index] - wanted[index]) * excess <= 0]
    return sizes


def offsets(sizes: Sequence[float], room: float, gap: float, justify: str) -> list[float]:
    """Returns where each item starts in its line."""
    spare = room - sum(sizes) - gap * (len(sizes) - 1)
    if justify == "space-between" and len(sizes) > 1 and spare > 0:
        gap += spare / (len(sizes) - 1)
    starts = [spare * SHARE_BEFORE.get(justify, 0)]
    for size in sizes[:-1]:
        starts.append(starts[-1] + size + gap)
    return starts
