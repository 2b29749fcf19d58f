"""Reads SVG path data. It is most of the work of reading a drawing, and fontTools' reader is several times slower."""

import math
from collections.abc import Iterator
from functools import lru_cache

from pnp.core.findings import Problem
from pnp.core.patterns import pattern
from pnp.graphics.geometry import Outline, Pair, Segment, apply, chain, rotation, scaling, translation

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


def _steps(data: str) -> Iterator[tuple[str, list[float]]]:
    """Yields each command with its numbers. A command that is followed by several sets is yielded for each."""
    for command, text in _COMMAND.findall(data):
        if command in "Zz":
            if text.strip(", \n\r\t"):
                raise ValueError
            yield command, []
            continue
        numbers = _arc_numbers(text) if command in "Aa" else _numbers(text)
        taken = _NUMBERS_TAKEN[command.upper()]
        if not numbers or len(numbers) % taken or math.hypot(*numbers) >= _LARGEST_NUMBER:
            raise ValueError
        if len(numbers) == taken:
            yield command, numbers
            continue
        for start in range(0, len(numbers), taken):
            yield command, numbers[start : start + taken]
            # The points that follow a move are lines.
            if command in "Mm":
                command = "L" if command == "M" else "l"


def _numbers(text: str) -> list[float]:
    """Splitting is three times as quick as matching, and only fails on numbers that run together, as in 1.5.5."""
    try:
        return list(map(float, text.replace(",", " ").replace("-", " -").split()))
    except ValueError:
        return list(map(float, _NUMBER.findall(text)))


def _arc_numbers(text: str) -> list[float]:
    numbers: list[float] = []
    position = 0
    while arc := _ARC.match(text, position):
        numbers += map(float, arc.groups())
        position = arc.end()
    if text[position:].strip(", \n\r\t"):
        raise ValueError
    return numbers


def _outline(data: str) -> Outline:
    """This is one loop over bare numbers, since a deck of drawings runs it 100,000 times."""
    segments: list[Segment] = []
    # Where the pen is, where its subpath began, and the last curve's last control point.
    x = y = start_x = start_y = control_x = control_y = 0.0
    previous = "M"
    for letter, numbers in _steps(data):
        command = letter.upper()
        # Numbers count from here: the origin after a capital, and otherwise the pen.
        if letter == command:
            base_x = base_y = 0.0
        else:
            base_x, base_y = x, y
        if previous == "Z" and command not in "MZ":
            segments.append(("M", (x, y)))

        if command == "C":
            x1, y1, x2, y2, end_x, end_y = numbers
            control_x, control_y = base_x + x2, base_y + y2
            x, y = base_x + end_x, base_y + end_y
            segments.append(("C", (base_x + x1, base_y + y1, control_x, control_y, x, y)))
        elif command == "S":
            x2, y2, end_x, end_y = numbers
            x1, y1 = (2 * x - control_x, 2 * y - control_y) if previous in "CS" else (x, y)
            control_x, control_y = base_x + x2, base_y + y2
            x, y = base_x + end_x, base_y + end_y
            segments.append(("C", (x1, y1, control_x, control_y, x, y)))
        elif command in "ML":
            x, y = base_x + numbers[0], base_y + numbers[1]
            segments.append((command, (x, y)))
            if command == "M":
                start_x, start_y = x, y
        elif command == "H":
            x = base_x + numbers[0]
            segments.append(("L", (x, y)))
        elif command == "V":
            y = base_y + numbers[0]
            segments.append(("L", (x, y)))
        elif command == "Z":
            if (x, y) != (start_x, start_y):
                x, y = start_x, start_y
                segments.append(("L", (x, y)))
            if previous != "Z":
                segments.append(_CLOSE)
        else:
            end = (base_x + numbers[-2], base_y + numbers[-1])
            if command == "A":
                segments += _arc((x, y), end, numbers)
            else:
                if command == "Q":
                    control_x, control_y = base_x + numbers[0], base_y + numbers[1]
                else:
                    control_x, control_y = (2 * x - control_x, 2 * y - control_y) if previous in "QT" else (x, y)
                segments.append(quadratic_curve((x, y), (control_x, control_y), end))
            x, y = end
        previous = command
    return tuple(segments)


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
    radius_x, radius_y = abs(radius_x), abs(radius_y)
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
