"""Nodes as PDF operators, and the fonts, pictures and forms that those name."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from typing import Any

from pnp.core.records import Record
from pnp.core.units import short
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.digests import digest_of
from pnp.graphics.geometry import IDENTITY, Matrix, Outline, chain
from pnp.graphics.measuring import placed_glyphs
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Image, Node, Path, Stroke
from pnp.output.pdf_fonts import EmbeddedFont
from pnp.output.pdf_hidden_text import HiddenFont
from pnp.output.pdf_objects import PdfObjects, Reference
from pnp.output.pdf_pictures import PdfPictures

_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
_CAPS = ("butt", "round", "square")
_JOINS = ("miter", "round", "bevel")
# A form's box only clips, and the page's own clips come first.
_EVERYWHERE = "[-32000 -32000 32000 32000]"
# The share of a gradient that each of its end colours has to itself.
_SLIVER = 0.004
_LINEAR_SHADING = 2
_RADIAL_SHADING = 3
# A PDF draws a picture in a square with y up.
_Y_DOWN = (1, 0, 0, -1, 0, 1)
# By kind (Font, XObject and so on), then by name.
Resources = defaultdict[str, dict[str, Reference]]


class _Stop(Record):
    offset: float
    color: Color


@lru_cache(maxsize=256)
def matrix_operator(matrix: Matrix) -> str:
    return " ".join([short(value, 6) for value in matrix]) + " cm"


def outline_operators(outline: Outline) -> str:
    return " ".join([_OPERATORS[verb] % numbers for verb, numbers in outline]).replace(".000 ", " ")


def _with_dots(outline: Outline, length: float) -> Outline:
    """Gives a little length to each line that has none. It is a dot, which some viewers would drop."""
    segments = list(outline)
    for index, ((verb, start), (next_verb, end)) in enumerate(pairwise(outline), 1):
        goes_nowhere = next_verb == "Z" or (next_verb == "L" and end == start)
        if verb == "M" and goes_nowhere and _ends_subpath(outline, index):
            x, y = start
            segments[index] = ("L", (x + length, y))
    return tuple(segments)


def _ends_subpath(outline: Outline, index: int) -> bool:
    if index + 1 == len(outline):
        return True
    next_verb, _ = outline[index + 1]
    return next_verb in ("M", "Z")


class ContentWriter:
    """Writes the content streams of one file. Each method adds the resources that it names to `used`."""

    color_space = "/DeviceRGB"
    color_operator = "rg"

    def __init__(self, objects: PdfObjects, pictures: PdfPictures) -> None:
        self.objects = objects
        self.pictures = pictures
        # By the typeface's digest.
        self.fonts: dict[str, EmbeddedFont] = {}
        self._hidden_fonts: dict[str, HiddenFont] = {}
        # Each resource's name by its kind and key, and its reference by its name.
        self._names: dict[tuple[str, Any], str] = {}
        self._references: dict[str, Reference] = {}
        # Operators that have been written before. A deck's cards have their shapes and lines in the same few places.
        self._paths: dict[Node, str] = {}
        self._openings: dict[tuple[Matrix, Outline | None], str] = {}
        self._text_starts: dict[tuple[Any, ...], str] = {}
        self._colors: dict[Color, str] = {}
        self._blends: dict[tuple[Color, Color], str] = {}

    def stream(self, nodes: Sequence[Node], start: str = "") -> tuple[bytes, Resources]:
        """Returns the operators that draw the nodes, after `start`, and the resources that they name."""
        operators = [start]
        used = Resources(dict)
        self._add_nodes(nodes, operators, used)
        return "\n".join(operators).encode("ascii"), used

    def channels(self, color: Color) -> list[float]:
        """Returns the colour in the file's colour space."""
        return [round(channel / 255, 4) for channel in color.rgb]

    def printed(self, bitmap: Bitmap) -> Bitmap:
        """Returns the picture in the file's colour space."""
        return bitmap

    def blend(self, start: Color, end: Color) -> str:
        """Returns the PDF function that goes from one colour of a gradient to the next."""
        return blend_function(self.channels(start), self.channels(end))

    def fill_operator(self, color: Color) -> str:
        if color not in self._colors:
            self._colors[color] = " ".join([*map(short, self.channels(color)), self.color_operator])
        return self._colors[color]

    def use(self, kind: str, key: Any, make: Callable[[], Reference], used: Resources) -> str:
        """Returns a resource's name. `make` adds it to the file, the first time that its key is met."""
        name = self._names.get((kind, key))
        if name is None:
            name = kind[0] + digest_of(repr(key))[:16]
            self._names[kind, key] = name
            self._references[name] = make()
        used[kind][name] = self._references[name]
        return "/" + name

    def _add_nodes(self, nodes: Sequence[Node], out: list[str], used: Resources) -> None:
        for node in nodes:
            if node in self._paths:
                out.append(self._paths[node])
            elif isinstance(node, Group):
                self._add_group(node, out, used)
            elif isinstance(node, GlyphRun):
                out.append(self.text(node, used))
            elif isinstance(node, Image):
                out.append(self._image(node, used))
            else:
                self._add_path(node, out, used)

    def _add_group(self, group: Group, out: list[str], used: Resources) -> None:
        if group.is_composited:
            out.append(self._composited(group, used))
        elif group.shared:
            out.append(self._form(group, used))
        elif group.clip is None and group.transform == IDENTITY:
            self._add_nodes(group.children, out, used)
        else:
            out.append(self._opening(group))
            self._add_nodes(group.children, out, used)
            out.append("Q")

    def _opening(self, group: Group) -> str:
        """Returns the operators that save the state, and apply the group's transform and clip."""
        key = group.transform, group.clip
        opening = self._openings.get(key)
        if opening is None:
            transform = "" if group.transform == IDENTITY else matrix_operator(group.transform)
            clip = f"{outline_operators(group.clip)} W n" if group.clip else ""
            opening = f"q {transform} {clip}"
            self._openings[key] = opening
        return opening

    def _form(self, group: Group, used: Resources) -> str:
        """Draws a group that is stored once in the file."""

        def make_form() -> Reference:
            return self._form_object([Group(group.children, group.transform, group.clip)], {})

        return self.use("XObject", group.key, make_form, used) + " Do"

    def _form_object(self, nodes: Sequence[Node], entries: dict[str, Any]) -> Reference:
        data, resources = self.stream(nodes)
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": _EVERYWHERE, "Resources": resources}
        return self.objects.stream(data, form | entries)

    def _composited(self, group: Group, used: Resources) -> str:
        """Draws a group that has an opacity, a mask or a blend mode, as a transparency group."""
        mask_key = group.mask.key if group.mask else None
        state = self.use("ExtGState", (group.opacity, group.blend, mask_key), partial(self._blending, group), used)
        make_form = partial(self._form_object, group.children, {"Group": {"S": "/Transparency", "I": "true"}})
        form = self.use("XObject", ("apart", Group(group.children).key), make_form, used)
        return f"{self._opening(group)} {state} gs {form} Do Q"

    def _blending(self, group: Group) -> Reference:
        """Adds the graphics state with which the group is laid over what is beneath it."""
        opacity = round(group.opacity, 4)
        entries: dict[str, Any] = {"ca": opacity, "CA": opacity}
        if group.blend != "normal":
            entries["BM"] = "/" + group.blend.title().replace("-", "")
        if group.mask:
            greys = self._form_object([group.mask], {"Group": {"S": "/Transparency", "CS": "/DeviceRGB"}})
            entries["SMask"] = {"Type": "/Mask", "S": "/Luminosity", "G": greys}
        return self.objects.add(entries)

    def _add_path(self, path: Path, out: list[str], used: Resources) -> None:
        if isinstance(path.fill, Gradient) and path.outline:
            shading = self.use("Shading", path.fill, partial(self._shading, path.fill), used)
            clip = outline_operators(path.outline) + (" W* n" if path.even_odd else " W n")
            out.append(f"q {clip} {matrix_operator(path.fill.transform)} {shading} sh Q")
            out.append(self._painted_path(path, fill=None))
        else:
            # It names no resource, so its operators can be used again.
            self._paths[path] = self._painted_path(path, path.fill if isinstance(path.fill, Color) else None)
            out.append(self._paths[path])

    def _painted_path(self, path: Path, fill: Color | None) -> str:
        stroke = path.stroke
        outline = path.outline
        if not outline or not (fill or stroke):
            return ""
        operators = []
        if fill:
            operators.append(self.fill_operator(fill))
        if stroke:
            operators.append(self._stroke_state(stroke))
            if stroke.cap != "butt":
                outline = _with_dots(outline, stroke.width / 50)
        operators.append(outline_operators(outline))
        if fill:
            paint = "B" if stroke else "f"
            operators.append(paint + "*" if path.even_odd else paint)
        else:
            operators.append("S")
        return " ".join(operators)

    def _stroke_state(self, stroke: Stroke) -> str:
        # A stroke's colour is set as a fill's is, but in capitals.
        color = self.fill_operator(stroke.color).upper()
        size = f"{short(stroke.width, 4)} w {short(stroke.miter_limit)} M"
        ends = f"{_CAPS.index(stroke.cap)} J {_JOINS.index(stroke.join)} j"
        dash = f"[{' '.join(map(short, stroke.dash))}] {short(stroke.dash_offset)} d"
        return f"{color} {size} {ends} {dash}"

    def text(self, run: GlyphRun, used: Resources) -> str:
        """Draws a run, so that a reader copies the text that was typed."""
        words = run.words
        typeface = words[0].font
        if typeface.is_blank and not isinstance(typeface, HiddenFont):
            return self._hidden_text(run, used)
        font = self.fonts.get(typeface.digest)
        if font is None:
            font = EmbeddedFont(typeface, self.objects)
            self.fonts[typeface.digest] = font
        used["Font"][font.name] = font.reference
        text = f"{self._text_start(run, font)}{font.shown(words, run.stretch)}]TJ ET"
        if not font.miscopied or font.miscopied.isdisjoint(words):
            return text
        if not words[0].is_rtl:
            return f"/Span<</ActualText<feff{run.text.encode('utf-16-be').hex()}>>>BDC {text} EMC"
        # Readers disagree on the order of right-to-left ActualText, but not on that of one glyph for each character.
        return f"{self._glyph_shapes(run, used)} {self._hidden_text(run, used)}"

    def _text_start(self, run: GlyphRun, font: EmbeddedFont) -> str:
        """Returns the operators that set a run's colour, font and place, up to its first glyph."""
        key = font.name, run.color, run.tracking, run.size, run.x, run.y
        start = self._text_starts.get(key)
        if start is None:
            # Adding zero turns -0 into 0, which is the same key.
            matrix = f"{run.size:.4f} 0 0 {-run.size:.4f} {run.x + 0.0:.3f} {run.y + 0.0:.3f}"
            start = f"BT {self.fill_operator(run.color)} /{font.name} 1 Tf {run.tracking + 0.0:.3f} Tc {matrix} Tm ["
            self._text_starts[key] = start
        return start

    def _hidden_text(self, run: GlyphRun, used: Resources) -> str:
        """Writes the run's text unpainted, only to be found and copied."""
        typeface = run.words[0].font
        if typeface.name not in self._hidden_fonts:
            self._hidden_fonts[typeface.name] = HiddenFont(typeface)
        hidden_run = self._hidden_fonts[typeface.name].run(run)
        # It is not painted, so what a subclass does to painted text doesn't apply.
        return f"q 3 Tr {ContentWriter.text(self, hidden_run, used)} Q"

    def _glyph_shapes(self, run: GlyphRun, used: Resources) -> str:
        """Draws the run's glyphs as shapes, which a reader doesn't take for text."""
        shapes = []
        for word, glyph, place in placed_glyphs(run):
            outline = word.font.outline(glyph.number)
            if outline:
                make_form = partial(self._form_object, [Path(outline, run.color)], {})
                name = self.use("XObject", (word.font.digest, glyph.number, run.color), make_form, used)
                shapes.append(f"q {matrix_operator(place)} {name} Do Q")
        return " ".join(shapes)

    def _image(self, image: Image, used: Resources) -> str:
        box = image.box
        bitmap = self.printed(image.bitmap)
        name = self.use("XObject", bitmap.digest, partial(self.pictures.add, bitmap), used)
        place = chain(_Y_DOWN, self.pictures.upright(bitmap), (box.width, 0, 0, box.height, box.x, box.y))
        return f"q {matrix_operator(place)} {name} Do Q"

    def _shading(self, gradient: Gradient) -> Reference:
        """Adds a gradient to the file, as a chain of blends from each stop to the next."""
        # The end colours get a sliver each, since what lies past an end takes the colour that is at it.
        colors = [color for _, color in gradient.stops]
        inner = [_Stop(min(1 - _SLIVER, max(_SLIVER, offset)), color) for offset, color in gradient.stops]
        stops = [_Stop(0.0, colors[0]), *inner, _Stop(1.0, colors[-1])]
        spans = [(start, end) for start, end in pairwise(stops) if end.offset > start.offset + 1e-5]
        # A deck of drawings has thousands of these, so they are written as text at once.
        blends = " ".join([self._remembered_blend(start.color, end.color) for start, end in spans])
        bounds = " ".join([f"{end.offset:.6f}" for _, end in spans[:-1]])
        encode = " ".join(["0 1"] * len(spans))
        function = f"<</FunctionType 3 /Domain [0 1] /Functions [{blends}] /Encode [{encode}] /Bounds [{bounds}]>>"
        shading = {
            "ShadingType": _LINEAR_SHADING if gradient.is_linear else _RADIAL_SHADING,
            "ColorSpace": self.color_space,
            "Coords": gradient.coordinates,
            "Function": function,
            "Extend": "[true true]",
        }
        return self.objects.add(shading)

    def _remembered_blend(self, start: Color, end: Color) -> str:
        if (start, end) not in self._blends:
            self._blends[start, end] = self.blend(start, end)
        return self._blends[start, end]


def blend_function(start: Sequence[float], end: Sequence[float]) -> str:
    """Returns a PDF function that goes evenly from one colour to another."""
    first, last = (" ".join([short(channel, 6) for channel in color]) for color in (start, end))
    return f"<</FunctionType 2 /Domain [0 1] /N 1 /C0 [{first}] /C1 [{last}]>>"
