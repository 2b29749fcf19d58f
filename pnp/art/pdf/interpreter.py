"""Runs a PDF page's operators, and gives what they paint as nodes in the art's units."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

import pikepdf

from pnp.art.pdf.fonts import PdfFont
from pnp.art.pdf.images import read_image
from pnp.art.pdf.layers import Layers
from pnp.art.pdf.masks import PDF_WEIGHTS, SVG_WEIGHTS, as_clip, in_greys
from pnp.art.pdf.painting import Paints, box_of
from pnp.art.pdf.state import BLACK, Painted, Pattern, State, Unreadable, nested
from pnp.art.pdf.text import TEXT_OPERATORS, TextCursor
from pnp.art.pdf.unpacking import too_many_steps
from pnp.art.quiet import quietly
from pnp.core import limits
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, Segment, chain, covers, rectangle, transformed
from pnp.graphics.measuring import blends
from pnp.graphics.nodes import BLEND_MODES, Group, Image, Node
from pnp.graphics.outlines import nonzero

# Given a group's opacity and what it draws: what to draw instead, or None to leave it.
Substitute = Callable[[float, Node], Node | None]
_BLENDS = {"/" + mode.title().replace("-", ""): mode for mode in BLEND_MODES}
_DEVICE_SPACES = {"g": "/DeviceGray", "rg": "/DeviceRGB", "k": "/DeviceCMYK"}
_PAINTING = frozenset(["f", "F", "f*", "S", "s", "B", "B*", "b", "b*", "n"])
_LINE_KEYS = {"/LW": "w", "/LC": "J", "/LJ": "j", "/ML": "M"}
_DEEPEST = 100


class PageReader:
    """What all the streams of one page share."""

    def __init__(self, pdf: Any, page: Box, pixels: float, substitute: Substitute | None = None) -> None:
        """Only a PDF that usvg made from SVG comes with `substitute`."""
        self.pdf, self.page, self.substitute = pdf, page, substitute
        self.weights = SVG_WEIGHTS if substitute else PDF_WEIGHTS
        self.paints = Paints(pdf, page, pixels, self._tile)
        self.fonts: dict[bytes, PdfFont] = {}
        self.bitmaps: dict[tuple[Any, Color], Bitmap] = {}
        self.layers = Layers(pdf)
        self._operators = self._depth = 0

    def nodes(self, page: pikepdf.Page, matrix: Matrix) -> tuple[Node, ...]:
        painted = self.run(page, page.resources, State(matrix))
        if self.substitute:
            # Typst first clips an SVG to its page. Ink beyond that is wanted too, to measure it.
            painted = [part._replace(clips=part.clips[1:]) for part in painted]
        return nested(painted)

    def run(self, content: Any, resources: Any, state: State) -> list[Painted]:
        with quietly():
            instructions = pikepdf.parse_content_stream(content)
        self._operators += len(instructions) + 10
        if self._operators > limits.PDF_OPERATORS or self._depth > _DEEPEST:
            raise too_many_steps()
        self._depth += 1
        stream = _Stream(self, resources, state)
        for instruction in instructions:
            stream.run(str(instruction.operator), list(instruction.operands))
        self._depth -= 1
        return stream.painted

    def form(self, form: Any, resources: Any, state: State) -> list[Painted]:
        state.matrix = chain(matrix_of(form), state.matrix)
        edge = transformed(rectangle(box_of(form.BBox)), state.matrix)
        # usvg's boxes are only bounds, and too tight for a part that is substituted.
        if not self.substitute and not covers(edge, self.page):
            state.clips += (edge,)
        return self.run(form, form.get("/Resources", resources), state)

    def _tile(self, pattern: Pattern) -> Node:
        edge = transformed(rectangle(box_of(pattern.entries.BBox)), pattern.matrix)
        state = State(pattern.matrix, (edge,), fill=pattern.color, line=pattern.color)
        return Group(nested(self.run(pattern.entries, pattern.entries.get("/Resources", {}), state)))


def matrix_of(entries: Any) -> Matrix:
    a, b, c, d, e, f = map(float, entries.get("/Matrix", IDENTITY))
    return (a, b, c, d, e, f)


class _Stream:
    def __init__(self, reader: PageReader, resources: Any, state: State) -> None:
        self.reader, self.paints, self.resources, self.state = reader, reader.paints, resources, state
        self.painted: list[Painted] = []
        # Patterns are placed against this, whatever transform is in force when they are used.
        self._base = state.matrix
        self._saved: list[State] = []
        self._path: list[Segment] = []
        self._clip_rule = ""
        self._cursor, self._letters_to_clip = TextCursor(), list[Segment]()
        # For each marked section that is open, whether it is a hidden layer.
        self._sections: list[bool] = []

    def run(self, operator: str, operands: Sequence[Any]) -> None:
        if operator in ("m", "l", "c", "v", "y", "h", "re"):
            self._extend_path(operator, tuple(map(float, operands)))
        elif operator in _PAINTING:
            self._end_path(operator)
        elif operator in ("W", "W*"):
            self._clip_rule = operator
        elif operator == "q":
            self._saved.append(copy(self.state))
        elif operator == "Q":
            self.state = self._saved.pop() if self._saved else self.state
        elif operator == "cm":
            self.state.matrix = chain(matrix_of({"/Matrix": operands}), self.state.matrix)
        elif operator.lower() in ("cs", "sc", "scn", *_DEVICE_SPACES):
            self._set_paint("fill" if operator.islower() else "line", operator.lower(), operands)
        elif operator in ("w", "J", "j", "M", "d"):
            self._set_line(operator, operands)
        elif operator == "gs":
            self._set_state(self.resources["/ExtGState"][operands[0]])
        elif operator == "Do":
            self._draw_object(self.resources["/XObject"][operands[0]])
        elif operator == "sh":
            shading, everywhere = self.resources["/Shading"][operands[0]], rectangle(self.reader.page)
            area = self.state.clips[-1] if self.state.clips else everywhere
            self._add(self.paints.shaded(area, shading, self.state.matrix) if area else None, self.state.fill_alpha)
        elif operator in TEXT_OPERATORS or operator in ("Tf", "ET"):
            self._text(operator, operands)
        elif operator in ("BMC", "BDC", "EMC"):
            self._mark_section(operator, operands)
        elif operator == "INLINE IMAGE":
            raise Unreadable

    def _extend_path(self, operator: str, at: tuple[float, ...]) -> None:
        path = self._path
        if operator == "re":
            path += rectangle(Box(*at))
        elif operator == "m" or (at and not path):
            path.append(("M", at[-2:]))
        elif operator == "h":
            path += [("Z", ())] if path and path[-1][0] != "Z" else []
        else:
            if path[-1][0] == "Z":
                path.append(next(segment for segment in reversed(path) if segment[0] == "M"))
            at = path[-1][1][-2:] + at if operator == "v" else at + at[-2:] if operator == "y" else at
            path.append(("L" if operator == "l" else "C", at))

    def _end_path(self, operator: str) -> None:
        if operator in ("s", "b", "b*"):
            self._extend_path("h", ())
        outline, self._path = tuple(self._path), []
        if outline:
            self._paint(outline, operator[0] in "fFBb", operator[0] in "SsBb", operator.endswith("*"))
        if self._clip_rule:
            clip = transformed(outline, self.state.matrix)
            is_tangled = self._clip_rule == "W*" and len(clip) > 5
            self.state.clips, self._clip_rule = (*self.state.clips, nonzero(clip) if is_tangled else clip), ""

    def _paint(self, outline: Outline, fills: bool, strokes: bool, even_odd: bool = False) -> None:
        state = self.state
        if fills:
            self._add(self.paints.filled(transformed(outline, state.matrix), state.fill, even_odd), state.fill_alpha)
        if strokes:
            self._add(self.paints.stroke(outline, state), state.line_alpha)

    def _add(self, node: Node | None, alpha: float) -> None:
        if node and alpha > 0 and not any(self._sections):
            node = Group((node,), opacity=alpha, mask=self.state.mask) if alpha < 1 or self.state.mask else node
            self.painted.append(Painted(node, self.state.clips, self.state.blend))

    def _set_paint(self, part: str, operator: str, operands: Sequence[Any]) -> None:
        if operator == "cs":
            setattr(self.state, f"{part}_space", self.resources.get("/ColorSpace", {}).get(operands[0], operands[0]))
            setattr(self.state, part, BLACK)
            return
        if operator in _DEVICE_SPACES:
            setattr(self.state, f"{part}_space", _DEVICE_SPACES[operator])
        space, colors = getattr(self.state, f"{part}_space"), self.paints.colors
        if not isinstance(operands[-1], pikepdf.Name):
            setattr(self.state, part, colors.color(space, operands))
            return
        *tint, name = operands
        entries, color = self.resources["/Pattern"][name], colors.color(space[1], tint) if tint else None
        setattr(self.state, part, Pattern(entries, chain(matrix_of(entries), self._base), color or BLACK))

    def _set_line(self, operator: str, operands: Sequence[Any]) -> None:
        stroke = self.state.stroke
        if operator == "d":
            stroke = stroke._replace(dash=tuple(map(float, operands[0])), dash_offset=float(operands[1]))
        elif operator == "J":
            stroke = stroke._replace(cap=("butt", "round", "square")[int(operands[0])])
        elif operator == "j":
            stroke = stroke._replace(join=("miter", "round", "bevel")[int(operands[0])])
        elif operator == "w":
            stroke = stroke._replace(width=abs(float(operands[0])))
        else:
            stroke = stroke._replace(miter_limit=max(1, float(operands[0])))
        self.state.stroke = stroke

    def _set_state(self, entries: Any) -> None:
        state = self.state
        state.fill_alpha = min(1, float(entries.get("/ca", state.fill_alpha)))
        state.line_alpha = min(1, float(entries.get("/CA", state.line_alpha)))
        for key, value in entries.items():
            if key in _LINE_KEYS or key == "/D":
                self._set_line(_LINE_KEYS.get(key, "d"), value if key == "/D" else [value])
            elif key == "/BM":
                state.blend = _BLENDS.get(str(value[0] if isinstance(value, pikepdf.Array) else value), "normal")
            elif key == "/SMask":
                state.mask = self._soft_mask(value) if isinstance(value, pikepdf.Dictionary) else None

    def _soft_mask(self, entries: Any) -> Node | None:
        drawn = Group(nested(self.reader.form(entries.G, self.resources, State(self.state.matrix))))
        mask = in_greys(drawn, self.reader.weights if entries.S == "/Luminosity" else None)
        if (clip := as_clip(mask)) is None:
            return mask
        self.state.clips += (clip,)
        return None

    def _draw_object(self, entries: Any) -> None:
        state = self.state
        if "/OC" in entries and not self.reader.layers.shows(entries.OC):
            return
        if entries.Subtype == "/Image":
            fill = state.fill if isinstance(state.fill, Color) and entries.get("/ImageMask") else BLACK
            if (key := (entries.objgen, fill)) not in self.reader.bitmaps:
                self.reader.bitmaps[key] = read_image(entries, fill, self.paints.colors, self.reader.pdf)
            image = Image(self.reader.bitmaps[key], Box(0, 0, 1, 1))
            self._add(Group((image,), chain((1, 0, 0, -1, 0, 1), state.matrix)), state.fill_alpha)
            return
        inner, is_group = copy(state), "/Group" in entries
        is_faded = state.fill_alpha < 1 or state.mask is not None or state.blend != "normal"
        if not is_group or not (is_faded or entries.Group.get("/I")):
            self.painted += self.reader.form(entries, self.resources, inner) if not any(self._sections) else []
            return
        inner.clips, inner.mask, inner.blend, inner.fill_alpha, inner.line_alpha = (), None, "normal", 1, 1
        children = nested(self.reader.form(entries, self.resources, inner))
        group = Group(children, isolated=any(map(blends, children)))
        instead = self.reader.substitute(state.fill_alpha, group) if self.reader.substitute else None
        self._add(instead or (group if children else None), 1 if instead else state.fill_alpha)

    def _text(self, operator: str, operands: Sequence[Any]) -> None:
        state = self.state
        if operator == "Tf":
            entries = self.resources["/Font"][operands[0]]
            if (key := entries.unparse()) not in self.reader.fonts:
                self.reader.fonts[key] = PdfFont(entries, self.reader.pdf)
            state.font, state.font_size = self.reader.fonts[key], float(operands[1])
        elif operator == "ET":
            state.clips += (tuple(self._letters_to_clip),) if self._letters_to_clip else ()
            self._letters_to_clip = []
        elif letters := self._cursor.run(operator, operands, state):
            self._paint(letters, state.text_mode % 2 == 0, state.text_mode % 4 in (1, 2))
            self._letters_to_clip += transformed(letters, state.matrix) if state.text_mode > 3 else ()

    def _mark_section(self, operator: str, operands: Sequence[Any]) -> None:
        if operator == "EMC":
            del self._sections[-1:]
            return
        is_layer = operator == "BDC" and operands[0] == "/OC" and isinstance(operands[1], pikepdf.Name)
        self._sections.append(is_layer and not self.reader.layers.shows(self.resources["/Properties"][operands[1]]))
