"""The area that layers are drawn in, and how what they draw lies against the cut."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pnp.core.findings import Problem
from pnp.core.units import BLEED, PRINT_BLEED, short
from pnp.graphics.drawing import Node, bounds
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Pair,
    chain,
    depth_inside,
    flattened,
    rectangle,
    transformed_box,
    translation,
)


class Cut:
    """The edge of a piece, and how far inside it text must stay."""

    def __init__(self, box: Box, outline: Outline | None, safe: float, corner: float = 0) -> None:
        self.box, self.outline, self.safe, self.corner = box, outline, safe, corner

    @cached_property
    def _rings(self) -> list[list[Pair]]:
        return flattened(self.outline or ())

    def clearance(self, box: Box) -> float:
        if self.outline is None:
            return min(box.x, box.y, self.box.right - box.right, self.box.bottom - box.bottom)
        return min(depth_inside(self._rings, corner) for corner in box.corners)


class Frame:
    """A whole piece, or the box of a `group` or `use` within one. Percentages count from it."""

    def __init__(self, width: float, height: float, cut: Cut | None = None, outline: Outline | None = None) -> None:
        self.box, self.cut = Box(0, 0, width, height), cut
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
    def of_piece(width: float, height: float, cut: Cut | None) -> "Frame":
        return Frame(width, height, cut, rectangle(Box(0, 0, width, height).grown(BLEED)))

    def cell(self, box: Box, outline: Outline) -> "Frame":
        frame = self.inner(box[2:], translation(box.x, box.y))
        frame.outline = outline
        return frame

    def inner(self, size: tuple[float, float] | None, transform: Matrix, clipped: bool = False) -> "Frame":
        """A frame within this one; with no size, the same area."""
        if size is None and transform == IDENTITY and not clipped:
            return self
        if (size, transform, clipped) not in self._inner:
            frame = Frame(*size, self.cut) if size else Frame(self.box.width, self.box.height, self.cut, self.outline)
            frame.onto_piece, frame.clipped = chain(transform, self.onto_piece), self.clipped or clipped
            self._inner[size, transform, clipped] = frame
        return self._inner[size, transform, clipped]

    def short_bleed(self, node: Node, box: Box | None) -> Problem | None:
        if self.cut is None or self.clipped:
            return None
        # Art stays in its box, so one that is clear of the cut needs no closer look.
        if box and transformed_box(box, self.onto_piece).grown(0.02).within(self.cut.box):
            return None
        if (ink := bounds(node)) is None:
            return None
        ink, piece = transformed_box(ink, self.onto_piece), self.cut.box
        beyond = {"left": -ink.x, "top": -ink.y, "right": ink.right - piece.right, "bottom": ink.bottom - piece.bottom}
        sides = [side for side, reach in beyond.items() if -0.01 <= reach < PRINT_BLEED - 0.01]
        if not sides or not ink.overlap(piece):
            return None
        message = f"this layer reaches the cut ({', '.join(sides)}) but stops short of the bleed"
        return Problem("short-bleed", message, f"Run it {BLEED} mm past the cut, or keep it clear of the edge.")

    def is_safe(self, box: Box) -> bool:
        if (is_safe := self._is_safe.get(box)) is None:
            placed = transformed_box(box, self.onto_piece)
            is_safe = self._is_safe[box] = self.cut is None or self.cut.clearance(placed) >= self.cut.safe - 0.01
        return is_safe

    def text_near_cut(self, lines: Sequence[Node]) -> Problem | None:
        """A warning if the letters themselves, rather than their box, come too near the cut."""
        if self.cut is None:
            return None
        inks = [transformed_box(ink, self.onto_piece) for ink in map(bounds, lines) if ink]
        if self.clipped:
            inks = [ink for ink in inks if ink.overlap(self.cut.box)]
        if not inks or min(map(self.cut.clearance, inks)) >= self.cut.safe - 0.01:
            return None
        message = f"this text comes within {short(self.cut.safe)} mm of the cut"
        return Problem("safe-zone", message, "Move its box inwards: a cut may drift that far.")
