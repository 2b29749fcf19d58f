"""Runs a PDF page's operators, and gives what they paint as nodes in the art's units."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

import pikepdf

from pnp.art.pdf.fonts import ArtFont
from pnp.art.pdf.images import read_image
from pnp.art.pdf.layers import Layers
from pnp.art.pdf.masks import PDF_WEIGHTS, SVG_WEIGHTS, as_clip, in_greys
from pnp.art.pdf.painting import Paints, box_of
from pnp.art.pdf.paths import PATH_OPERATORS, STROKE_OPERATORS, PathBuilder, changed_stroke
from pnp.art.pdf.state import BLACK, Brush, Painted, Pattern, State, Unreadable, nested, read_matrix
from pnp.art.pdf.text import TEXT_OPERATORS, TextCursor
from pnp.art.pdf.unpacking import too_many_steps
from pnp.art.quiet import quietly
from pnp.core import limits
from pnp.core.records import replace
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, Segment, chain, covers, rectangle, transformed
from pnp.graphics.measuring import blends
from pnp.graphics.nodes import BLEND_MODES, Group, Image, Node
from pnp.graphics.outlines import nonzero

# Takes a group's opacity and what it draws. Returns what to draw instead, or None to leave it.
Substitute = Callable[[float, Node], Node | None]
_BLENDS = {"/" + mode.title().replace("-", ""): mode for mode in BLEND_MODES}
_DEVICE_SPACES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}
# In lower case these set the fill, and in upper case the line.
_COLOR_OPERATORS = frozenset(["cs", "sc", "scn", *_DEVICE_SPACES])
_PAINTING_OPERATORS = frozenset(["f", "F", "f*", "S", "s", "B", "B*", "b", "b*", "n"])
# The entries of a graphics state that do what an operator does.
_STROKE_KEYS = {"/LW": "w", "/LC": "J", "/LJ": "j", "/ML": "M"}
_DEEPEST = 100
# Starting a stream counts as this many operators.
_STREAM_COST = 10
_RECTANGLE_SEGMENTS = 5
# A PDF draws a picture in a square with y up.
_Y_DOWN = (1, 0, 0, -1, 0, 1)


class PageReader:
    """Reads one page, and holds what all its streams share."""

    def __init__(self, pdf: Any, page: Box, pixels: float, substitute: Substitute | None = None) -> None:
        """A mesh becomes `pixels` to a unit. Only a PDF that was made from SVG comes with `substitute`."""
        self.pdf = pdf
        self.page = page
        self.substitute = substitute
        self._is_from_svg = substitute is not None
        self.weights = SVG_WEIGHTS if self._is_from_svg else PDF_WEIGHTS
        self.paints = Paints(pdf, page, pixels, self._tile)
        self.layers = Layers(pdf)
        self._fonts: dict[bytes, ArtFont] = {}
        self._bitmaps: dict[tuple[Any, Color], Bitmap] = {}
        self._operators = 0
        self._depth = 0

    def nodes(self, page: pikepdf.Page, matrix: Matrix) -> tuple[Node, ...]:
        """Returns what the page paints. `matrix` leads from its points to the art's units."""
        painted = self._run(page, page.resources, State(matrix))
        if self._is_from_svg:
            # Typst first clips an SVG to its page. Ink beyond that is wanted too, to measure it.
            painted = [replace(part, clips=part.clips[1:]) for part in painted]
        return nested(painted)

    def form(self, form: Any, resources: Any, state: State) -> list[Painted]:
        """Returns what a form paints. It changes the state that it is given."""
        state.matrix = chain(_matrix_of(form), state.matrix)
        edge = transformed(rectangle(box_of(form.BBox)), state.matrix)
        # The boxes of an SVG's forms are only bounds, and too tight for a part that is substituted.
        if not self._is_from_svg and not covers(edge, self.page):
            state.clips += (edge,)
        return self._run(form, form.get("/Resources", resources), state)

    def font(self, entries: Any) -> ArtFont:
        key = entries.unparse()
        if key not in self._fonts:
            self._fonts[key] = ArtFont(entries, self.pdf)
        return self._fonts[key]

    def bitmap(self, image: Any, stencil_color: Color) -> Bitmap:
        key = (image.objgen, stencil_color)
        if key not in self._bitmaps:
            self._bitmaps[key] = read_image(image, stencil_color, self.paints.colors, self.pdf)
        return self._bitmaps[key]

    def _run(self, content: Any, resources: Any, state: State) -> list[Painted]:
        with quietly():
            instructions = pikepdf.parse_content_stream(content)
        self._operators += len(instructions) + _STREAM_COST
        if self._operators > limits.PDF_OPERATORS or self._depth > _DEEPEST:
            raise too_many_steps()
        self._depth += 1
        stream = _StreamReader(self, resources, state)
        for instruction in instructions:
            stream.run(str(instruction.operator), list(instruction.operands))
        self._depth -= 1
        return stream.painted

    def _tile(self, pattern: Pattern) -> Node:
        edge = transformed(rectangle(box_of(pattern.entries.BBox)), pattern.matrix)
        state = State(pattern.matrix, (edge,), fill=Brush(pattern.color), line=Brush(pattern.color))
        return Group(nested(self._run(pattern.entries, pattern.entries.get("/Resources", {}), state)))


def _matrix_of(entries: Any) -> Matrix:
    return read_matrix(entries.get("/Matrix", IDENTITY))


class _StreamReader:
    """Runs the operators of one content stream, and collects what they paint."""

    def __init__(self, page: PageReader, resources: Any, state: State) -> None:
        self.painted: list[Painted] = []
        self._page = page
        self._paints = page.paints
        self._resources = resources
        self._state = state
        self._saved_states: list[State] = []
        # Patterns are placed against this, whatever transform is in force when they are used.
        self._first_matrix = state.matrix
        self._path = PathBuilder()
        # "W" or "W*", if the path is to become a clip once it is painted.
        self._clip_rule = ""
        self._cursor = TextCursor()
        self._letters_to_clip: list[Segment] = []
        # For each marked section that is open, whether it is a hidden layer.
        self._sections: list[bool] = []

    def run(self, operator: str, operands: Sequence[Any]) -> None:
        if operator in PATH_OPERATORS:
            self._path.run(operator, tuple(map(float, operands)))
        elif operator in _PAINTING_OPERATORS:
            self._end_path(operator)
        elif operator == "Do":
            self._draw_object(self._resources["/XObject"][operands[0]])
        elif operator == "sh":
            self._draw_shading(self._resources["/Shading"][operands[0]])
        elif operator in TEXT_OPERATORS or operator in ("Tf", "ET"):
            self._text(operator, operands)
        elif operator in ("BMC", "BDC", "EMC"):
            self._mark_section(operator, operands)
        elif operator == "INLINE IMAGE":
            raise Unreadable
        else:
            self._change_state(operator, operands)

    def _change_state(self, operator: str, operands: Sequence[Any]) -> None:
        """Runs an operator that changes how later marks are painted. An unknown one is ignored."""
        state = self._state
        if operator in ("W", "W*"):
            self._clip_rule = operator
        elif operator == "q":
            self._saved_states.append(copy(state))
        elif operator == "Q" and self._saved_states:
            self._state = self._saved_states.pop()
        elif operator == "cm":
            state.matrix = chain(read_matrix(operands), state.matrix)
        elif operator in _COLOR_OPERATORS:
            state.fill = self._changed_brush(state.fill, operator, operands)
        elif operator.lower() in _COLOR_OPERATORS:
            state.line = self._changed_brush(state.line, operator.lower(), operands)
        elif operator in STROKE_OPERATORS:
            state.stroke = changed_stroke(state.stroke, operator, operands)
        elif operator == "gs":
            self._set_state(self._resources["/ExtGState"][operands[0]])

    def _end_path(self, operator: str) -> None:
        if operator in ("s", "b", "b*"):
            self._path.close()
        outline = self._path.take()
        if outline:
            letter = operator[0].lower()
            self._paint(outline, fills=letter in "fb", strokes=letter in "sb", even_odd=operator.endswith("*"))
        if self._clip_rule:
            clip = transformed(outline, self._state.matrix)
            if self._clip_rule == "W*" and len(clip) > _RECTANGLE_SEGMENTS:
                clip = nonzero(clip)
            self._state.clips += (clip,)
            self._clip_rule = ""

    def _paint(self, outline: Outline, fills: bool, strokes: bool, even_odd: bool = False) -> None:
        state = self._state
        if fills:
            filled = self._paints.filled(transformed(outline, state.matrix), state.fill.paint, even_odd)
            self._add(filled, state.fill.alpha)
        if strokes:
            self._add(self._paints.stroke(outline, state), state.line.alpha)

    def _add(self, node: Node | None, alpha: float) -> None:
        state = self._state
        if node is None or alpha <= 0 or any(self._sections):
            return
        if alpha < 1 or state.mask:
            node = Group((node,), opacity=alpha, mask=state.mask)
        self.painted.append(Painted(node, state.clips, state.blend))

    def _changed_brush(self, brush: Brush, operator: str, operands: Sequence[Any]) -> Brush:
        """Returns the brush after one of the operators that set a colour or its space."""
        if operator == "cs":
            space = self._resources.get("/ColorSpace", {}).get(operands[0], operands[0])
            return Brush(BLACK, space, brush.alpha)
        space = _DEVICE_SPACES.get(operator, brush.space)
        colors = self._paints.colors
        if not isinstance(operands[-1], pikepdf.Name):
            return Brush(colors.color(space, operands), space, brush.alpha)
        # A pattern with no colour of its own follows a colour in the space that the pattern space is based on.
        *components, name = operands
        color = colors.color(space[1], components) if components else None
        entries = self._resources["/Pattern"][name]
        pattern = Pattern(entries, chain(_matrix_of(entries), self._first_matrix), color or BLACK)
        return Brush(pattern, space, brush.alpha)

    def _set_state(self, entries: Any) -> None:
        state = self._state
        for key, value in entries.items():
            if key == "/ca":
                state.fill = replace(state.fill, alpha=min(1, float(value)))
            elif key == "/CA":
                state.line = replace(state.line, alpha=min(1, float(value)))
            elif key in _STROKE_KEYS:
                state.stroke = changed_stroke(state.stroke, _STROKE_KEYS[key], [value])
            elif key == "/D":
                state.stroke = changed_stroke(state.stroke, "d", value)
            elif key == "/BM":
                mode = value[0] if isinstance(value, pikepdf.Array) else value
                state.blend = _BLENDS.get(str(mode), "normal")
            elif key == "/SMask":
                self._set_mask(value)

    def _set_mask(self, entries: Any) -> None:
        """Sets the soft mask. One that is only solid shapes becomes a clip, which needs no transparency."""
        state = self._state
        state.mask = None
        if not isinstance(entries, pikepdf.Dictionary):
            return
        drawn = Group(nested(self._page.form(entries.G, self._resources, State(state.matrix))))
        mask = in_greys(drawn, self._page.weights if entries.S == "/Luminosity" else None)
        clip = as_clip(mask)
        if clip is None:
            state.mask = mask
        else:
            state.clips += (clip,)

    def _draw_shading(self, shading: Any) -> None:
        state = self._state
        area = state.clips[-1] if state.clips else rectangle(self._page.page)
        if area:
            self._add(self._paints.shaded(area, shading, state.matrix), state.fill.alpha)

    def _draw_object(self, entries: Any) -> None:
        state = self._state
        if "/OC" in entries and not self._page.layers.shows(entries.OC):
            return
        is_faded = state.fill.alpha < 1 or state.mask is not None or state.blend != "normal"
        if entries.Subtype == "/Image":
            self._draw_image(entries)
        elif "/Group" in entries and (is_faded or entries.Group.get("/I")):
            self._draw_group(entries)
        elif not any(self._sections):
            self.painted += self._page.form(entries, self._resources, copy(state))

    def _draw_image(self, entries: Any) -> None:
        state = self._state
        paint = state.fill.paint
        stencil_color = paint if isinstance(paint, Color) and entries.get("/ImageMask") else BLACK
        image = Image(self._page.bitmap(entries, stencil_color), Box(0, 0, 1, 1))
        self._add(Group((image,), chain(_Y_DOWN, state.matrix)), state.fill.alpha)

    def _draw_group(self, form: Any) -> None:
        """Draws a form by itself, and then lays it on the page as one."""
        inner = copy(self._state)
        inner.clips = ()
        inner.mask = None
        inner.blend = "normal"
        inner.fill = replace(inner.fill, alpha=1)
        inner.line = replace(inner.line, alpha=1)
        children = nested(self._page.form(form, self._resources, inner))
        group = Group(children, isolated=any(map(blends, children)))
        alpha = self._state.fill.alpha
        replacement = self._page.substitute(alpha, group) if self._page.substitute else None
        if replacement:
            self._add(replacement, 1)
        elif children:
            self._add(group, alpha)

    def _text(self, operator: str, operands: Sequence[Any]) -> None:
        state = self._state
        if operator == "Tf":
            state.font = self._page.font(self._resources["/Font"][operands[0]])
            state.font_size = float(operands[1])
        elif operator == "ET":
            if self._letters_to_clip:
                state.clips += (tuple(self._letters_to_clip),)
            self._letters_to_clip = []
        elif letters := self._cursor.run(operator, operands, state):
            # Modes 0 to 3 fill, stroke, do both and do neither. Modes 4 to 7 do the same, and clip.
            mode = state.text_mode % 4
            self._paint(letters, fills=mode in (0, 2), strokes=mode in (1, 2))
            if state.text_mode >= 4:
                self._letters_to_clip += transformed(letters, state.matrix)

    def _mark_section(self, operator: str, operands: Sequence[Any]) -> None:
        if operator == "EMC":
            del self._sections[-1:]
            return
        is_layer = operator == "BDC" and operands[0] == "/OC" and isinstance(operands[1], pikepdf.Name)
        self._sections.append(is_layer and not self._page.layers.shows(self._resources["/Properties"][operands[1]]))
