"""Pages two to a side, in the order that folds into a booklet."""

import math
from collections.abc import Sequence

from pnp.graphics.changing import moved
from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import Group


def booklet_sides(pages: Sequence[Drawing], is_rtl: bool = False) -> list[Drawing]:
    """Returns each sheet's outside and then its inside, starting with the outermost sheet."""
    width, height = pages[0].size
    # A folded sheet has four pages, so the last few may be blank.
    total = 4 * math.ceil(len(pages) / 4)
    sides = []
    for early in range(total // 2):
        late = total - 1 - early
        is_inside = early % 2 == 1
        left, right = (early, late) if is_inside else (late, early)
        if is_rtl:
            # Such a book has its spine on the right.
            left, right = right, left
        halves = []
        if left < len(pages):
            halves.append(moved(_trimmed(pages[left]), 0, 0))
        if right < len(pages):
            halves.append(moved(_trimmed(pages[right]), width, 0))
        sides.append(Drawing(2 * width, height, Group(tuple(halves))))
    return sides


def _trimmed(page: Drawing) -> Group:
    """Returns the page without its bleed, which would run over the fold."""
    return Group((page.root,), clip=page.cut)
