"""Collects an outline from whatever draws with the fontTools pen protocol, such as a glyph."""

from pnp.graphics.geometry import Pair, Segment
from pnp.graphics.path_data import quadratic_curve


class OutlinePen:
    """A pen that keeps what is drawn in `segments`."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Pair) -> None:
        self.segments.append(("M", point))

    def lineTo(self, point: Pair) -> None:
        self.segments.append(("L", point))

    def curveTo(self, first: Pair, second: Pair, end: Pair) -> None:
        self.segments.append(("C", (*first, *second, *end)))

    def qCurveTo(self, control: Pair, end: Pair) -> None:
        _, numbers = self.segments[-1]
        start = (numbers[-2], numbers[-1])
        self.segments.append(quadratic_curve(start, control, end))

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def endPath(self) -> None:
        """An open subpath needs no mark."""
