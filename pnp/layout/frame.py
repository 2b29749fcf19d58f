"""The area that layers are drawn in, and how what they draw lies against the cut."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pnp.core.findings import Problem
from pnp.core.units import BLEED, PRINT_BLEED, short
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Pair,
    Size,
    apply,
    chain,
    depth_inside,
    flattened,
    rectangle,
    transformed_box,
    translation,
)
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import Node

# In mm: less than this is rounding.
_SLACK = 0.01


class Cut:
    """The edge of a piece, and how far inside it text must stay."""

    def __init__(self, box: Box, outline: Outline | None, safe: float, corner: float = 0) -> None:
        self.box = box
        self.outline = outline
        self.safe = safe
        self.corner = corner

    @cached_property
    def _rings(self) -> list[list[Pair]]:
        return flattened(self.outline or ())

    def clearance(self, box: Box) -> float:
        """Returns how far inside the cut the box lies, which is negative if it crosses it."""
        if self.outline is None:
            return min(box.x, box.y, self.box.right - box.right, self.box.bottom - box.bottom)
        return min(depth_inside(self._rings, corner) for corner in box.corners)


class Frame:
    """A whole piece, or the box of a `group` or `use` within one. Percentages count from it."""

    def __init__(self, size: Size, cut: Cut | None = None, outline: Outline | None = None) -> None:
        self.box = size.box
        self.cut = cut
        self.piece_size = size
        # What a `background` fills, and a clip keeps.
        self.outline = outline or rectangle(self.box)
        self.onto_piece: Matrix = IDENTITY
        self.clipped = False
        # What has been laid out here, by element.
        self.fragments: dict[Any, Any] = {}
        # Each `box` that has been worked out here, and whether text in it is clear of the cut.
        self.boxes: dict[Any, Box] = {}
        self._is_safe: dict[Box, bool] = {}
        self._inner: dict[Any, Frame] = {}

    @staticmethod
    def of_piece(size: Size, cut: Cut | None) -> "Frame":
        """Returns a whole piece's frame, whose background runs into the bleed."""
        return Frame(size, cut, rectangle(size.box.grown(BLEED)))

    def cell(self, box: Box, outline: Outline) -> "Frame":
        """Returns the frame of a board's cell."""
        frame = self.inner(box.size, translation(box.x, box.y))
        frame.outline = outline
        return frame

    def inner(self, size: Size | None, transform: Matrix, clipped: bool = False) -> "Frame":
        """Returns a frame within this one. With no size, it has the same area."""
        if size is None and transform == IDENTITY and not clipped:
            return self
        key = (size, transform, clipped)
        if key not in self._inner:
            frame = Frame(size, self.cut) if size else Frame(self.box.size, self.cut, self.outline)
            frame.onto_piece = chain(transform, self.onto_piece)
            frame.piece_size = self.piece_size
            frame.clipped = self.clipped or clipped
            self._inner[key] = frame
        return self._inner[key]

    def short_bleed(self, node: Node, box: Box | None) -> Problem | None:
        """Returns a warning if the node reaches the cut but not the end of the bleed. `box` bounds it, if known."""
        if self.cut is None or self.clipped:
            return None
        piece = self.cut.box
        # Art stays in its box, so one that is clear of the cut needs no closer look.
        if box and transformed_box(box, self.onto_piece).grown(2 * _SLACK).within(piece):
            return None
        ink = bounds(node)
        if ink is None:
            return None
        ink = transformed_box(ink, self.onto_piece)
        beyond = {"left": -ink.x, "top": -ink.y, "right": ink.right - piece.right, "bottom": ink.bottom - piece.bottom}
        sides = [side for side, reach in beyond.items() if -_SLACK <= reach < PRINT_BLEED - _SLACK]
        if not sides or not ink.overlap(piece):
            return None
        message = f"this layer reaches the cut ({', '.join(sides)}) but stops short of the bleed"
        return Problem("short-bleed", message, f"Run it {BLEED} mm past the cut, or keep it clear of the edge.")

    def is_safe(self, box: Box) -> bool:
        """Says whether the box lies wholly in the safe zone."""
        if self.cut is None:
            return True
        is_safe = self._is_safe.get(box)
        if is_safe is None:
            is_safe = self.cut.clearance(transformed_box(box, self.onto_piece)) >= self.cut.safe - _SLACK
            self._is_safe[box] = is_safe
        return is_safe

    def text_near_cut(self, lines: Sequence[Node]) -> Problem | None:
        """Returns a warning if the letters themselves, rather than their box, come too near the cut."""
        if self.cut is None:
            return None
        inks = [ink for ink in map(bounds, lines) if ink]
        if self.clipped:
            inks = [ink for ink in inks if transformed_box(ink, self.onto_piece).overlap(self.cut.box)]
        # An upright box round a turned line would reach further than the line does.
        corners = [Box(*apply(self.onto_piece, corner), 0, 0) for ink in inks for corner in ink.corners]
        if not corners or min(map(self.cut.clearance, corners)) >= self.cut.safe - _SLACK:
            return None
        message = f"this text comes within {short(self.cut.safe)} mm of the cut"
        return Problem("safe-zone", message, "Move its box inwards: a cut may drift that far.")
