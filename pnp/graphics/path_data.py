"""Reads SVG path data. It is most of the work of reading a drawing, and fontTools' reader is several times slower."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pnp.core.findings import Problem
from pnp.core.patterns import pattern
from pnp.graphics.geometry import Matrix, Outline, Pair, Segment, apply, chain, rotation, scaling, translation

_PATH_DATA = pattern(r"\s*[Mm][MmLlHhVvCcSsQqTtAaZz0-9eE+\-., \n\r\t]*")
_COMMAND = pattern(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)")
_NUMBER = pattern(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
# An arc's two flags are single digits, which need no space after them.
_ARC = pattern(
    r"[\s,]*+({0})[\s,]*+({0})[\s,]*+({0})[\s,]*+([01])[\s,]*+([01])[\s,]*+({0})[\s,]*+({0})".format(
        f"(?>{_NUMBER.pattern})"
    )
)
_NUMBERS_TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_LARGEST_NUMBER = 1e6
_CLOSE: Segment = ("Z", ())


# A `use` or a clip draws the same path again, and so do the variants of one drawing.
@lru_cache(maxsize=512)
def parse_path(data: str) -> Outline:
    """Returns the outline that the path data draws, with its arcs and quadratic curves as cubic ones."""
    try:
        if not _PATH_DATA.fullmatch(data):
            raise ValueError
        return _outline(data)
    except (ValueError, ArithmeticError) as error:
        hint = "Write SVG path data, as in M 0 0 L 10 5 Z."
        raise Problem("bad-value", f"'{data[:40]}' is not a path", hint) from error


def _outline(data: str) -> Outline:
    pen = _PathPen()
    for letter, text in _COMMAND.findall(_spaced(data)):
        command = letter.upper()
        if command == "Z":
            _require_blank(text)
            pen.close()
            continue
        if pen.previous == "Z" and command != "M":
            pen.segments.append(("M", (pen.x, pen.y)))
        is_relative = letter != command
        draw = _DRAW[command]
        for numbers in _sets_of_numbers(command, text):
            if is_relative:
                draw(pen, numbers, pen.x, pen.y)
            else:
                draw(pen, numbers, 0.0, 0.0)
            pen.previous = command
            # The points that follow a move are lines.
            if command == "M":
                command = "L"
                draw = _PathPen.line
    return tuple(pen.segments)


def _spaced(data: str) -> str:
    """Returns the data with spaces between most of its numbers. The minus of an exponent must stay where it is."""
    data = data.replace(",", " ")
    has_exponent = "e-" in data or "E-" in data
    return data if has_exponent else data.replace("-", " -")


def _sets_of_numbers(command: str, text: str) -> Sequence[list[float]]:
    """Returns the numbers after a command, in a set for each time that it is repeated."""
    if command == "A":
        numbers = _arc_numbers(text)
    else:
        # Splitting is three times as quick as matching, but fails on numbers that run together, as in 1.5.5.
        try:
            numbers = [*map(float, text.split())]
        except ValueError:
            numbers = [*map(float, _NUMBER.findall(text))]
    if not numbers or math.hypot(*numbers) >= _LARGEST_NUMBER:
        raise ValueError
    taken = _NUMBERS_TAKEN[command]
    if len(numbers) == taken:
        return (numbers,)
    if len(numbers) % taken:
        raise ValueError
    return [numbers[start : start + taken] for start in range(0, len(numbers), taken)]


def _require_blank(text: str) -> None:
    if text.strip():
        raise ValueError


def _arc_numbers(text: str) -> list[float]:
    numbers: list[float] = []
    position = 0
    while arc := _ARC.match(text, position):
        numbers += map(float, arc.groups())
        position = arc.end()
    _require_blank(text[position:])
    return numbers


class _PathPen:
    """Collects segments. Each command's numbers count from `base_x` and `base_y`.

    It works on bare numbers, not on points, since a deck of drawings has 100,000 segments.
    """

    __slots__ = ("control", "previous", "segments", "start", "x", "y")

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self.x = 0.0
        self.y = 0.0
        # Where the subpath began.
        self.start = (0.0, 0.0)
        # The last command, and the control point of the last quadratic curve.
        self.previous = "M"
        self.control = (0.0, 0.0)

    def move(self, numbers: list[float], base_x: float, base_y: float) -> None:
        self.x = base_x + numbers[0]
        self.y = base_y + numbers[1]
        self.start = (self.x, self.y)
        self.segments.append(("M", self.start))

    def line(self, numbers: list[float], base_x: float, base_y: float) -> None:
        self.x = base_x + numbers[0]
        self.y = base_y + numbers[1]
        self.segments.append(("L", (self.x, self.y)))

    def horizontal(self, numbers: list[float], base_x: float, base_y: float) -> None:
        self.x = base_x + numbers[0]
        self.segments.append(("L", (self.x, self.y)))

    def vertical(self, numbers: list[float], base_x: float, base_y: float) -> None:
        self.y = base_y + numbers[0]
        self.segments.append(("L", (self.x, self.y)))

    def cubic(self, numbers: list[float], base_x: float, base_y: float) -> None:
        x1, y1, x2, y2, end_x, end_y = numbers
        self.x = base_x + end_x
        self.y = base_y + end_y
        self.segments.append(("C", (base_x + x1, base_y + y1, base_x + x2, base_y + y2, self.x, self.y)))

    def smooth_cubic(self, numbers: list[float], base_x: float, base_y: float) -> None:
        """Draws a curve whose first control point mirrors the last one of the curve before, if there is one."""
        x1 = self.x
        y1 = self.y
        if self.previous in "CS":
            _, before = self.segments[-1]
            x1 = 2 * x1 - before[2]
            y1 = 2 * y1 - before[3]
        x2, y2, end_x, end_y = numbers
        self.x = base_x + end_x
        self.y = base_y + end_y
        self.segments.append(("C", (x1, y1, base_x + x2, base_y + y2, self.x, self.y)))

    def quadratic(self, numbers: list[float], base_x: float, base_y: float) -> None:
        self.control = (base_x + numbers[0], base_y + numbers[1])
        self._quadratic_to((base_x + numbers[2], base_y + numbers[3]))

    def smooth_quadratic(self, numbers: list[float], base_x: float, base_y: float) -> None:
        if self.previous in "QT":
            control_x, control_y = self.control
            self.control = (2 * self.x - control_x, 2 * self.y - control_y)
        else:
            self.control = (self.x, self.y)
        self._quadratic_to((base_x + numbers[0], base_y + numbers[1]))

    def arc(self, numbers: list[float], base_x: float, base_y: float) -> None:
        end = (base_x + numbers[-2], base_y + numbers[-1])
        self.segments += _arc((self.x, self.y), end, numbers)
        self.x, self.y = end

    def close(self) -> None:
        if (self.x, self.y) != self.start:
            self.x, self.y = self.start
            self.segments.append(("L", self.start))
        if self.previous != "Z":
            self.segments.append(_CLOSE)
        self.previous = "Z"

    def _quadratic_to(self, end: Pair) -> None:
        self.segments.append(quadratic_curve((self.x, self.y), self.control, end))
        self.x, self.y = end


_DRAW = {
    "M": _PathPen.move,
    "L": _PathPen.line,
    "H": _PathPen.horizontal,
    "V": _PathPen.vertical,
    "C": _PathPen.cubic,
    "S": _PathPen.smooth_cubic,
    "Q": _PathPen.quadratic,
    "T": _PathPen.smooth_quadratic,
    "A": _PathPen.arc,
}


def quadratic_curve(start: Pair, control: Pair, end: Pair) -> Segment:
    """Returns the cubic curve that runs as this quadratic one does."""
    start_x, start_y = start
    control_x, control_y = control
    end_x, end_y = end
    first = ((start_x + 2 * control_x) / 3, (start_y + 2 * control_y) / 3)
    second = ((end_x + 2 * control_x) / 3, (end_y + 2 * control_y) / 3)
    return ("C", (*first, *second, *end))


def _arc(start: Pair, end: Pair, numbers: list[float]) -> list[Segment]:
    """Returns an elliptical arc as curves of at most a quarter turn. They are worked out on a circle of radius 1."""
    radius_x, radius_y, tilt, is_large, is_clockwise, _, _ = numbers
    if start == end:
        return []
    if not radius_x or not radius_y:
        return [("L", end)]
    radius_x = abs(radius_x)
    radius_y = abs(radius_y)
    onto_circle = chain(rotation(-tilt), scaling(1 / radius_x, 1 / radius_y))
    start_x, start_y = apply(onto_circle, start)
    end_x, end_y = apply(onto_circle, end)
    # An ellipse that is too small to join the ends grows until it does.
    chord = math.hypot(end_x - start_x, end_y - start_y)
    radius = max(1.0, chord / 2)
    # The centre lies off the middle of the chord, by this many chords.
    offset = math.sqrt(max(0.0, (radius / chord) ** 2 - 0.25))
    if is_large == is_clockwise:
        offset = -offset
    center_x = (start_x + end_x) / 2 - offset * (end_y - start_y)
    center_y = (start_y + end_y) / 2 + offset * (end_x - start_x)
    first_angle = math.atan2(start_y - center_y, start_x - center_x)
    sweep = (math.atan2(end_y - center_y, end_x - center_x) - first_angle) % math.tau
    if not is_clockwise:
        sweep -= math.tau

    onto_page = chain(
        scaling(radius, radius), translation(center_x, center_y), scaling(radius_x, radius_y), rotation(tilt)
    )
    return _curves_on_circle(first_angle, sweep, onto_page, end)


def _curves_on_circle(first_angle: float, sweep: float, onto_page: Matrix, end: Pair) -> list[Segment]:
    """Returns an arc of the circle of radius 1, transformed onto the page, where it ends exactly at `end`."""
    count = max(1, math.ceil(abs(sweep) / (math.pi / 2 + 0.001)))
    step = sweep / count
    handle = 4 / 3 * math.tan(step / 4)
    curves: list[Segment] = []
    for number in range(count):
        before = first_angle + step * number
        after = before + step
        first = (math.cos(before) - handle * math.sin(before), math.sin(before) + handle * math.cos(before))
        second = (math.cos(after) + handle * math.sin(after), math.sin(after) - handle * math.cos(after))
        last = end if number == count - 1 else apply(onto_page, (math.cos(after), math.sin(after)))
        curves.append(("C", (*apply(onto_page, first), *apply(onto_page, second), *last)))
    return curves
