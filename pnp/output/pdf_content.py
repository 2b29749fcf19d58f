"""Nodes as PDF operators, and the fonts, pictures and forms that those name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from pnp.core.units import short
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.drawing import GlyphRun, Gradient, Group, Image, Node, Path, digest_of, placed_glyphs
from pnp.graphics.geometry import IDENTITY, Matrix, Outline, chain
from pnp.output.pdf_fonts import PdfFont
from pnp.output.pdf_hidden_text import HiddenFont
from pnp.output.pdf_objects import PdfObjects
from pnp.output.pdf_pictures import PdfPictures

_OPERATORS = {"M": "%.3f %.3f m", "L": "%.3f %.3f l", "C": "%.3f %.3f %.3f %.3f %.3f %.3f c", "Z": "h"}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
# A form's box only clips, and the page's own clips come first.
_EVERYWHERE = [-32000, -32000, 32000, 32000]
_SLIVER = 0.004
# A PDF draws a picture in a square with y up.
_Y_DOWN = (1, 0, 0, -1, 0, 1)
# By kind (Font, XObject and so on), then by name.
Resources = defaultdict[str, dict[str, Any]]


def matrix_operator(matrix: Matrix) -> str:
    return " ".join([short(value, 6) for value in matrix]) + " cm"


def outline_operators(outline: Outline) -> str:
    return " ".join([_OPERATORS[verb] % at for verb, at in outline]).replace(".000 ", " ")


def _with_dots(outline: Outline, length: float) -> Outline:
    """A line of no length is a dot, which some viewers drop unless it is given a little."""
    segments = list(outline)
    for index, ((verb, at), (then, to)) in enumerate(pairwise(outline), 1):
        is_alone = index + 1 == len(outline) or outline[index + 1][0] in "MZ"
        if verb == "M" and is_alone and (then == "Z" or (then == "L" and to == at)):
            segments[index] = ("L", (at[0] + length, at[1]))
    return tuple(segments)


def _text_state(tracking: float, size: float, x: float, y: float) -> str:
    # Adding zero turns -0 into 0, which is the same key.
    return f"1 Tf {tracking + 0.0:.3f} Tc {size:.4f} 0 0 {-size:.4f} {x + 0.0:.3f} {y + 0.0:.3f} Tm"


class Content:
    """Writes the content streams of one file."""

    color_space, color_operator = "/DeviceRGB", "rg"

    def __init__(self, objects: PdfObjects, pictures: PdfPictures) -> None:
        self.objects, self.pictures = objects, pictures
        self.fonts: dict[str, tuple[str, PdfFont]] = {}
        self._hidden_fonts: dict[str, HiddenFont] = {}
        self._named: dict[Any, str] = {}
        self._references: dict[str, Any] = {}
        self._paths: dict[Path, str] = {}
        self._openings: dict[tuple[Matrix, Outline | None], str] = {}
        # A deck's cards have their lines in the same few places.
        self._text_starts: dict[tuple[Any, ...], str] = {}
        self._colors: dict[Color, str] = {}

    def stream(self, nodes: Sequence[Node], start: str = "") -> tuple[bytes, Resources]:
        operators, used = [start], Resources(dict)
        for node in nodes:
            self._node(node, operators, used)
        return "\n".join(operators).encode("ascii"), used

    def resources(self, names: Iterable[tuple[str, str]]) -> Resources:
        """From the kind and the name of each."""
        found = Resources(dict)
        for kind, name in names:
            found[kind][name] = self._references[name]
        return found

    def channels(self, color: Color) -> list[float]:
        return [round(channel / 255, 4) for channel in color.rgb]

    def fill_operator(self, color: Color) -> str:
        if color not in self._colors:
            self._colors[color] = " ".join([*map(short, self.channels(color)), self.color_operator])
        return self._colors[color]

    def _node(self, node: Node, out: list[str], used: Resources) -> None:
        if isinstance(node, GlyphRun):
            out.append(self.text(node, used))
        elif isinstance(node, Group):
            if node.is_composited:
                out.append(self._composited(node, used))
            elif node.shared:
                out.append(self._form(node, used))
            else:
                self._group(node, out, used)
        elif isinstance(node, Image):
            out.append(self._image(node, used))
        elif isinstance(node.fill, Gradient) and node.outline:
            gradient = node.fill
            name = self.use("Shading", gradient, lambda: self._shading(gradient), used)
            clip = "W* n" if node.even_odd else "W n"
            out.append(f"q {outline_operators(node.outline)} {clip} {matrix_operator(gradient.transform)} {name} sh Q")
            out.append(self._path(node, None))
        else:
            if node not in self._paths:
                self._paths[node] = self._path(node, node.fill if isinstance(node.fill, Color) else None)
            out.append(self._paths[node])

    def _group(self, group: Group, out: list[str], used: Resources) -> None:
        changes_state = group.transform != IDENTITY or group.clip is not None
        if changes_state:
            out.append(self._opening(group))
        for child in group.children:
            self._node(child, out, used)
        if changes_state:
            out.append("Q")

    def _opening(self, group: Group) -> str:
        if (opening := self._openings.get(key := (group.transform, group.clip))) is None:
            moves = "" if group.transform == IDENTITY else matrix_operator(group.transform)
            opening = self._openings[key] = f"q {moves} {outline_operators(group.clip) + ' W n' if group.clip else ''}"
        return opening

    def use(self, kind: str, key: Any, make: Any, used: Resources) -> str:
        if (kind, key) not in self._named:
            # A name comes from its content, so that it doesn't matter which page is made first.
            name = self._named[kind, key] = kind[0] + digest_of(repr(key))[:16]
            self._references[name] = make()
        name = self._named[kind, key]
        used[kind][name] = self._references[name]
        return "/" + name

    def _form(self, group: Group, used: Resources) -> str:
        def form() -> Any:
            return self._form_object([Group(group.children, group.transform, group.clip)], {})

        return self.use("XObject", group.key, form, used) + " Do"

    def _form_object(self, nodes: Sequence[Node], entries: dict[str, Any]) -> Any:
        data, resources = self.stream(nodes)
        form = {"Type": "/XObject", "Subtype": "/Form", "BBox": _EVERYWHERE, "Resources": resources}
        return self.objects.stream(data, form | entries)

    def _composited(self, group: Group, used: Resources) -> str:
        def state() -> Any:
            entries: dict[str, Any] = {"ca": round(group.opacity, 4), "CA": round(group.opacity, 4)}
            if group.blend != "normal":
                entries["BM"] = "/" + group.blend.title().replace("-", "")
            if group.mask:
                greys = self._form_object([group.mask], {"Group": {"S": "/Transparency", "CS": "/DeviceRGB"}})
                entries["SMask"] = {"Type": "/Mask", "S": "/Luminosity", "G": greys}
            return self.objects.add(entries)

        def form() -> Any:
            return self._form_object(group.children, {"Group": {"S": "/Transparency", "I": "true"}})

        name = self.use("ExtGState", (group.opacity, group.blend, group.mask and group.mask.key), state, used)
        content = self.use("XObject", ("apart", Group(group.children).key), form, used)
        return f"{self._opening(group)} {name} gs {content} Do Q"

    def _path(self, path: Path, fill: Color | None) -> str:
        if not path.outline or not (fill or path.stroke):
            return ""
        state = [self.fill_operator(fill)] if fill else []
        if stroke := path.stroke:
            state.append(
                f"{self.fill_operator(stroke.color).upper()} {short(stroke.width, 4)} w {short(stroke.miter_limit)} M"
            )
            state.append(f"{_CAPS.index(stroke.cap)} J {_JOINS.index(stroke.join)} j")
            state.append(f"[{' '.join(map(short, stroke.dash))}] {short(stroke.dash_offset)} d")
        paint = ("B" if stroke else "f") + ("*" if path.even_odd else "") if fill else "S"
        outline = _with_dots(path.outline, stroke.width / 50) if stroke and stroke.cap != "butt" else path.outline
        return " ".join([*state, outline_operators(outline), paint])

    def text(self, run: GlyphRun, used: Resources) -> str:
        words, typeface = run.words, run.words[0].font
        if typeface.is_blank and not isinstance(typeface, HiddenFont):
            return self._hidden_text(run, used)
        if (named := self.fonts.get(typeface.digest)) is None:
            named = self.fonts[typeface.digest] = f"T{typeface.digest[:8]}", PdfFont(typeface, self.objects)
            self._references[named[0]] = named[1].reference
        name, font = named
        used["Font"][name] = font.reference
        if run.stretch:
            shown = "".join(
                [font[word] + (f" {-1000 * run.stretch:.1f} " if word.text == " " else "") for word in words]
            )
        else:
            shown = "".join(map(font.__getitem__, words)).replace("><", "")
        if (start := self._text_starts.get(key := (name, run.color, run.tracking, run.size, run.x, run.y))) is None:
            start = self._text_starts[key] = f"BT {self.fill_operator(run.color)} /{name} {_text_state(*key[2:])} ["
        text = f"{start}{shown}]TJ ET"
        if not font.miscopied or font.miscopied.isdisjoint(run.words):
            return text
        if not run.words[0].is_rtl:
            return f"/Span<</ActualText<feff{run.text.encode('utf-16-be').hex()}>>>BDC {text} EMC"
        # Readers disagree on the order of right-to-left ActualText, but not on that of one glyph for each character.
        return f"{self._glyph_shapes(run, used)} {self._hidden_text(run, used)}"

    def _hidden_text(self, run: GlyphRun, used: Resources) -> str:
        typeface = run.words[0].font
        if typeface.name not in self._hidden_fonts:
            self._hidden_fonts[typeface.name] = HiddenFont(typeface)
        return f"q 3 Tr {Content.text(self, self._hidden_fonts[typeface.name].run(run), used)} Q"

    def _glyph_shapes(self, run: GlyphRun, used: Resources) -> str:
        shapes = []
        for word, glyph, place in placed_glyphs(run):
            if outline := word.font.outline(glyph.number):
                form = partial(self._form_object, [Path(outline, run.color)], {})
                name = self.use("XObject", (word.font.digest, glyph.number, run.color), form, used)
                shapes.append(f"q {matrix_operator(place)} {name} Do Q")
        return " ".join(shapes)

    def _image(self, image: Image, used: Resources) -> str:
        box, bitmap = image.box, self.printed(image.bitmap)
        name = self.use("XObject", bitmap.digest, partial(self.pictures.add, bitmap), used)
        place = chain(_Y_DOWN, self.pictures.upright(bitmap), (box.width, 0, 0, box.height, box.x, box.y))
        return f"q {matrix_operator(place)} {name} Do Q"

    def printed(self, bitmap: Bitmap) -> Bitmap:
        return bitmap

    def stops(self, gradient: Gradient) -> Sequence[tuple[float, Color]]:
        return gradient.stops

    def _shading(self, gradient: Gradient) -> Any:
        # The end colours get a sliver each, since what lies past an end takes the colour that is at it.
        inner = [(min(1 - _SLIVER, max(_SLIVER, offset)), color) for offset, color in self.stops(gradient)]
        stops = [(0.0, gradient.stops[0][1]), *inner, (1.0, gradient.stops[-1][1])]
        spans = [(first, second) for first, second in pairwise(stops) if second[0] > first[0] + 1e-5]
        blends = [
            {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": self.channels(a[1]), "C1": self.channels(b[1])}
            for a, b in spans
        ]
        function = {"FunctionType": 3, "Domain": [0, 1], "Functions": blends, "Encode": [0, 1] * len(spans)}
        function["Bounds"] = [second[0] for _, second in spans[:-1]]
        kind = 2 if len(gradient.coordinates) == 4 else 3
        shading = {
            "ShadingType": kind,
            "ColorSpace": self.color_space,
            "Coords": gradient.coordinates,
            "Function": function,
        }
        return self.objects.add(shading | {"Extend": ["true", "true"]})
