"""A faulty piece or page as a draft prints it: red frames where layers failed, and a note that says why."""

from collections.abc import Sequence
from contextlib import suppress

from pnp.core.findings import AlreadyReported, Finding, Findings, Problem
from pnp.core.records import replace
from pnp.core.units import PT
from pnp.elements.element import Element
from pnp.elements.text import TextLayer
from pnp.graphics.changing import moved
from pnp.graphics.color import WHITE, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, polyline, rectangle, stretching, transformed, transformed_box
from pnp.graphics.measuring import bounds, leaves
from pnp.graphics.nodes import GlyphRun, Group, Node, Path, Stroke
from pnp.graphics.paints import with_opaque_colors
from pnp.layout.fragment import Context, Fault, Pieces
from pnp.layout.text_layer import settable, text_regardless
from pnp.text.breaking import Line, break_lines
from pnp.text.faces import Face
from pnp.text.lines import line_nodes
from pnp.text.paragraph import Span, paragraphs

RED = Color((224, 0, 0))
_LINE = Stroke(RED, 0.5)
_HALO = Stroke(WHITE, 0.9)
_MOST_NOTES = 3
_LINES_IN_A_NOTE = 2
_LONGEST_NOTE = 110
# In pt.
_SMALLEST_TYPE = 4.5
_LARGEST_TYPE = 10
_PLACES_TRIED = 24


def marked(drawing: Drawing, errors: Sequence[Finding], faults: Sequence[Fault], pieces: Pieces) -> Drawing:
    """Returns the drawing with its faults framed, and a note of those and of any other `errors`."""
    faults = [fault for fault in faults if not fault.is_warning]
    if not errors and not faults:
        return drawing
    fault_findings = Findings()
    frames = []
    for fault in faults:
        if fault.problem:
            fault_findings.add(fault.problem)
        if fault.lost and fault.lost.box:
            frames.append(_failed_layer(fault.lost.element, fault.lost.box, fault.lost.context))
    if not frames:
        frames.append(_whole_frame(drawing))
    root = Group((drawing.root, *frames))
    face = pieces.assets.label_face(pieces.edition.language)
    note = _note([*errors, *fault_findings], drawing, root, face)
    return replace(drawing, root=Group((with_opaque_colors(root), note)))


def _outlined(path: Path) -> Node:
    """Strokes the path in red, with a white halo so that it shows on red art."""
    return Group((replace(path, stroke=_HALO), replace(path, stroke=_LINE)))


def _whole_frame(drawing: Drawing) -> Node:
    """Draws a frame just inside the cut, for a fault that belongs to no one layer."""
    inner = drawing.box.grown(-min(1.5, drawing.size.shorter / 8))
    return _outlined(Path(transformed(drawing.cut, stretching(drawing.box, inner))))


def _failed_layer(element: Element, box: Box, context: Context) -> Node:
    """Frames a layer's box. A picture's is crossed out, and a text is set as well as it can be."""
    # The frame of a layer that fills the piece would be cut away.
    shown = box.overlap(context.frame.box.grown(-1)) or box
    outline = rectangle(shown)
    if element.layer.kind in ("image", "icon", "piece"):
        outline += polyline([(shown.x, shown.y), (shown.right, shown.bottom)])
        outline += polyline([(shown.x, shown.bottom), (shown.right, shown.y)])
    nodes = [_outlined(Path(outline))]
    if isinstance(element, TextLayer):
        # A card can still be played if its text shows.
        with suppress(Problem, AlreadyReported):
            nodes.append(text_regardless(element, box, context))
    return Group(tuple(nodes), context.frame.onto_piece)


def _note(errors: Sequence[Finding], drawing: Drawing, beneath: Node, face: Face) -> Node:
    """Draws a plate that lists the errors, over no more than half of the piece."""
    em = PT * min(max(drawing.size.shorter / 9, _SMALLEST_TYPE), _LARGEST_TYPE)
    padding = em * 0.35
    leading = em * 1.1
    # A shaped piece is narrow near its ends.
    margin_share = 0.15 if drawing.outline else 0.04
    room = drawing.box.grown(-drawing.size.shorter * margin_share)
    measure = room.width - 2 * padding
    most_lines = max(1, int(room.height / 2 / leading))
    lines = _note_lines(errors, face, measure / em)[:most_lines]

    plate = Box(0, 0, room.width, len(lines) * leading + padding)
    nodes: list[Node] = [Path(rectangle(plate), WHITE, Stroke(RED, 0.25))]
    for number, line in enumerate(lines):
        baseline = padding / 2 + number * leading + em * 0.88
        fitting_em = min(em, measure / (line.width or 1))
        nodes += line_nodes(line, padding, measure, baseline, fitting_em, RED, "left")
    return moved(Group(tuple(nodes)), room.x, _clearest_top(plate.height, room, beneath))


def _note_lines(errors: Sequence[Finding], face: Face, measure: float) -> list[Line]:
    lines = []
    for text in _texts(errors):
        for paragraph in paragraphs([Span(settable(text, face), face)], "en"):
            lines += break_lines(paragraph, measure, "needed")[:_LINES_IN_A_NOTE]
    return lines


def _texts(errors: Sequence[Finding]) -> list[str]:
    """Words the first few errors shortly, and counts the others."""
    with_repeats = (f"{error.file}:{error.line} {_gist(error)}"[:_LONGEST_NOTE] for error in errors)
    texts = list(dict.fromkeys(with_repeats))
    if not texts:
        return ["this needs something that has an error"]
    if len(texts) <= _MOST_NOTES:
        return texts
    shown = texts[: _MOST_NOTES - 1]
    return [*shown, f"and {len(texts) - len(shown)} more errors"]


def _gist(error: Finding) -> str:
    message = " ".join(error.message.split())
    return message.partition(": ")[0] if error.code == "overflow" else message


def _clearest_top(height: float, room: Box, beneath: Node) -> float:
    """Returns the top of the lowest place in which the note covers least text."""
    text_boxes = []
    for leaf, matrix in leaves(beneath):
        ink = bounds(leaf) if isinstance(leaf, GlyphRun) else None
        if ink:
            text_boxes.append(transformed_box(ink, matrix))

    def covered_area(top: float) -> float:
        note = Box(room.x, top, room.width, height)
        overlaps = [box.overlap(note) for box in text_boxes]
        return sum(overlap.width * overlap.height for overlap in overlaps if overlap)

    step = (room.height - height) / _PLACES_TRIED
    tops = [room.bottom - height - index * step for index in range(_PLACES_TRIED + 1)]
    return min(tops, key=covered_area)
