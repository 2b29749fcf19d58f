"""Outlines from whatever draws with the fontTools pen protocol: glyphs, and SVG path data."""

from pnp.core.findings import Problem
from pnp.graphics.geometry import Outline, Pair, Segment


class OutlinePen:
    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Pair) -> None:
        self.segments.append(("M", point))

    def lineTo(self, point: Pair) -> None:
        self.segments.append(("L", point))

    def curveTo(self, first: Pair, second: Pair, end: Pair) -> None:
        self.segments.append(("C", (*first, *second, *end)))

    def qCurveTo(self, control: Pair, end: Pair) -> None:
        (x0, y0), (x1, y1), (x2, y2) = self.segments[-1][1][-2:], control, end
        self.curveTo(((x0 + 2 * x1) / 3, (y0 + 2 * y1) / 3), ((x2 + 2 * x1) / 3, (y2 + 2 * y1) / 3), end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))

    def endPath(self) -> None:
        """An open subpath needs no mark."""


def parse_path(data: str) -> Outline:
    from fontTools.svgLib.path.parser import parse_path as draw_path

    pen = OutlinePen()
    problem = Problem("bad-value", f"'{data[:40]}' is not a path", "Write SVG path data, as in M 0 0 L 10 5 Z.")
    if not data.lstrip().startswith(("M", "m")) or set(data) - set("MmLlHhVvCcSsQqTtAaZz0123456789eE+-., \n\t"):
        raise problem
    try:
        draw_path(data, pen)
    except (ValueError, IndexError, TypeError, AttributeError, ArithmeticError) as error:
        raise problem from error
    if any(not abs(value) < 1e6 for _, at in pen.segments for value in at):
        raise problem
    return tuple(pen.segments)
