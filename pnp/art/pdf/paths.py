"""A PDF's operators that build a path, and those that say how it is stroked."""

from collections.abc import Sequence
from typing import Any

from pnp.graphics.geometry import Box, Outline, Segment, rectangle
from pnp.graphics.nodes import Stroke

PATH_OPERATORS = frozenset(["m", "l", "c", "v", "y", "h", "re"])
STROKE_OPERATORS = frozenset(["w", "J", "j", "M", "d"])
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")


class PathBuilder:
    """Collects the segments of the path that will be painted next."""

    def __init__(self) -> None:
        self._segments: list[Segment] = []

    def run(self, operator: str, numbers: tuple[float, ...]) -> None:
        if operator == "re":
            self._segments += rectangle(Box(*numbers))
        elif operator == "h":
            self.close()
        elif operator == "m" or not self._segments:
            self._segments.append(("M", numbers[-2:]))
        else:
            self._draw_on(operator, numbers)

    def close(self) -> None:
        if self._segments and not self._is_closed():
            self._segments.append(("Z", ()))

    def take(self) -> Outline:
        """Returns the path, and starts a new one."""
        outline = tuple(self._segments)
        self._segments = []
        return outline

    def _is_closed(self) -> bool:
        verb, _ = self._segments[-1]
        return verb == "Z"

    def _draw_on(self, operator: str, numbers: tuple[float, ...]) -> None:
        if self._is_closed():
            # The next subpath starts where the last one did.
            self._segments.append(next((verb, start) for verb, start in reversed(self._segments) if verb == "M"))
        # These two curves leave out a control point, which lies on their start or their end.
        if operator == "v":
            _, before = self._segments[-1]
            numbers = before[-2:] + numbers
        elif operator == "y":
            numbers += numbers[-2:]
        self._segments.append(("L" if operator == "l" else "C", numbers))


def changed_stroke(stroke: Stroke, operator: str, operands: Sequence[Any]) -> Stroke:
    """Returns the stroke after one of the STROKE_OPERATORS."""
    if operator == "d":
        return stroke._replace(dash=tuple(map(float, operands[0])), dash_offset=float(operands[1]))
    if operator == "J":
        return stroke._replace(cap=_CAPS[int(operands[0])])
    if operator == "j":
        return stroke._replace(join=_JOINS[int(operands[0])])
    if operator == "w":
        return stroke._replace(width=abs(float(operands[0])))
    return stroke._replace(miter_limit=max(1, float(operands[0])))
