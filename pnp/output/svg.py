"""A Drawing as an SVG file at true size. Glyphs are outlines, so it needs no font."""

from collections.abc import Callable, Iterable, Iterator
from html import escape
from typing import NamedTuple

from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.core.runtime import PLAIN, Runtime
from pnp.core.units import short
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import WHITE
from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Image, Node, Path, Shaped, Stroke, Typeface
from pnp.output.svg_elements import element, svg_file
from pnp.output.svg_pictures import SvgPictures

_UNFIT_FOR_XML = pattern("[\x00-\x1f\ufffe\uffff]")
_USUAL_MITER_LIMIT = 4
# Definitions by id, each after those that it needs.
Definitions = dict[str, str]


class SvgPart(NamedTuple):
    """Some XML, and the definitions that it needs."""

    xml: str
    definitions: Definitions


class _GlyphUse(NamedTuple):
    """A glyph's `use` element, up to its x, and how far into its word it is, in thousandths of an em."""

    opening: str
    x: float


class _WordGlyphs(Record):
    uses: list[_GlyphUse]
    definitions: Definitions


def _matrix(matrix: Matrix) -> str:
    return f"matrix({' '.join([short(value, 6) for value in matrix])})"


def path_data(outline: Outline, digits: int = 3) -> str:
    return "".join([verb + " ".join([short(number, digits) for number in numbers]) for verb, numbers in outline])


class SvgWriter:
    """Writes SVG files. It remembers the XML of each node, since a piece is in its own file and again on a sheet."""

    def __init__(self, runtime: Runtime = PLAIN) -> None:
        self._runtime = runtime
        self._pictures = SvgPictures(runtime.cache)
        self._parts: dict[Node, SvgPart] = {}
        # By the word and its tracking.
        self._words: dict[tuple[Shaped, float], _WordGlyphs] = {}
        # Both by id.
        self._glyphs: dict[str, str] = {}
        self._bitmaps: dict[str, Bitmap] = {}

    def file(self, drawing: Drawing, title: str) -> bytes:
        add_pictures = self._file_without_pictures(drawing, title)
        return add_pictures()

    def files(self, titled_drawings: Iterable[tuple[Drawing, str]]) -> Iterator[bytes]:
        """Yields a file for each drawing and its title. Their pictures are encoded in threads."""
        return self._runtime.in_order(self._file_without_pictures(drawing, title) for drawing, title in titled_drawings)

    def _file_without_pictures(self, drawing: Drawing, title: str) -> Callable[[], bytes]:
        """Writes all but the pictures. Returns a function that adds them and gives the file, on any thread."""
        body, definitions = self.fragment(drawing)
        safe_title = escape(_UNFIT_FOR_XML.sub(" ", title), quote=False)
        inside = f"<title>{safe_title}</title><defs>{''.join(definitions.values())}</defs>{body}"
        head, defs_tag, tail = svg_file(drawing.size, inside).partition(b"<defs>")
        bitmaps = {name: self._bitmaps[name] for name in definitions if name in self._bitmaps}

        def add_pictures() -> bytes:
            pictures = [self._pictures.element(bitmap, name) for name, bitmap in bitmaps.items()]
            return b"".join([head, defs_tag, *pictures, tail])

        return add_pictures

    def fragment(self, drawing: Drawing) -> SvgPart:
        """Returns the drawing on a white ground, to go inside an `svg` element."""
        return self._group(Group((Path(drawing.die, WHITE), Group((drawing.root,), clip=drawing.shape))))

    def _node(self, node: Node) -> SvgPart:
        if node not in self._parts:
            self._parts[node] = self._new_part(node)
        return self._parts[node]

    def _new_part(self, node: Node) -> SvgPart:
        if isinstance(node, Group):
            return self._shared(node) if node.shared else self._group(node)
        if isinstance(node, GlyphRun):
            return self._text(node)
        if isinstance(node, Image):
            return self._image(node)
        return self._path(node)

    def _group(self, group: Group) -> SvgPart:
        children = [self._node(child) for child in group.children]
        xml = "".join([child.xml for child in children])
        definitions = Definitions()
        for child in children:
            definitions |= child.definitions
        attributes: dict[str, str] = {}
        if group.transform != IDENTITY:
            attributes["transform"] = _matrix(group.transform)
        if group.opacity < 1:
            attributes["opacity"] = short(group.opacity)
        if group.clip:
            attributes["clip-path"] = self._define_clip(group.clip, definitions)
        if group.mask:
            attributes["mask"] = self._define_mask(group.mask, definitions)
        if group.blend != "normal" or group.isolated:
            attributes["style"] = f"mix-blend-mode:{group.blend};isolation:isolate"
        if attributes:
            xml = element("g", attributes, xml)
        return SvgPart(xml, definitions)

    def _define_clip(self, clip: Outline, definitions: Definitions) -> str:
        """Adds the clip to the definitions, and returns the value that names it."""
        data = path_data(clip)
        name = "c" + digest_of(data)[:10]
        definitions[name] = element("clipPath", {"id": name}, element("path", {"d": data}))
        return f"url(#{name})"

    def _define_mask(self, mask: Node, definitions: Definitions) -> str:
        """Adds the mask to the definitions, and returns the value that names it."""
        content = self._node(mask)
        name = "m" + digest_of(mask.key)[:10]
        region = (bounds(mask) or Box(0, 0, 0, 0)).grown(1)
        x, y, width, height = map(short, region)
        attributes = {"id": name, "maskUnits": "userSpaceOnUse", "x": x, "y": y, "width": width, "height": height}
        definitions.update(content.definitions)
        definitions[name] = element("mask", attributes, content.xml)
        return f"url(#{name})"

    def _shared(self, group: Group) -> SvgPart:
        """Defines the group once, and uses it."""
        content = self._group(group)
        name = "s" + group.key[:10]
        definition = element("g", {"id": name}, content.xml)
        return SvgPart(element("use", {"xlink:href": "#" + name}), content.definitions | {name: definition})

    def _path(self, path: Path) -> SvgPart:
        style = {"fill": "none"}
        definitions = Definitions()
        if isinstance(path.fill, Gradient):
            name = "g" + digest_of(repr(path.fill))[:10]
            definitions[name] = _gradient(path.fill, name)
            style["fill"] = f"url(#{name})"
        elif path.fill:
            style["fill"] = path.fill.hex
        if path.even_odd:
            style["fill-rule"] = "evenodd"
        if path.stroke:
            style |= _stroke_style(path.stroke)
        return SvgPart(element("path", {"d": path_data(path.outline), **style}), definitions)

    def _text(self, run: GlyphRun) -> SvgPart:
        """Draws the run's glyphs. The description keeps the text findable."""
        uses = []
        definitions = Definitions()
        for word, start in run.placed_words():
            glyphs = self._word(word, run.tracking)
            definitions |= glyphs.definitions
            uses += [f'{opening} x="{start * 1000 + x:.0f}"/>' for opening, x in glyphs.uses]
        scale = run.size / 1000
        place = f"matrix({scale:.7f} 0 0 {-scale:.7f} {run.x:.3f} {run.y:.3f})"
        text = escape(run.text, quote=False)
        xml = f'<g fill="{run.color.hex}" transform="{place}"><desc>{text}</desc>{"".join(uses)}</g>'
        return SvgPart(xml, definitions)

    def _word(self, word: Shaped, tracking: float) -> _WordGlyphs:
        if (word, tracking) in self._words:
            return self._words[word, tracking]
        glyphs = _WordGlyphs([], {})
        x = 0.0
        for glyph in word.glyphs:
            if word.font.outline(glyph.number):
                name = self._define_glyph(word.font, glyph.number, glyphs.definitions)
                rise = f' y="{glyph.dy:.0f}"' if glyph.dy else ""
                glyphs.uses.append(_GlyphUse(f'<use xlink:href="#{name}"{rise}', x + glyph.dx))
            x += glyph.advance + tracking * 1000
        self._words[word, tracking] = glyphs
        return glyphs

    def _define_glyph(self, font: Typeface, number: int, definitions: Definitions) -> str:
        """Adds the glyph's outline to the definitions, and returns its id."""
        name = f"f{font.digest[:5]}-{number}"
        if name not in self._glyphs:
            self._glyphs[name] = element("path", {"id": name, "d": path_data(font.outline(number), 0)})
        definitions[name] = self._glyphs[name]
        return name

    def _image(self, image: Image) -> SvgPart:
        bitmap = image.bitmap
        box = image.box
        name = "i" + bitmap.digest[:10]
        place = (box.width / bitmap.width, 0, 0, box.height / bitmap.height, box.x, box.y)
        xml = element("use", {"xlink:href": "#" + name, "transform": _matrix(place)})
        return SvgPart(xml, {name: self._picture(bitmap, name)})

    def _picture(self, bitmap: Bitmap, name: str) -> str:
        """Returns the picture's definition, which stays empty until a file is made."""
        self._bitmaps[name] = bitmap
        return ""


def _gradient(gradient: Gradient, name: str) -> str:
    names = ("x1", "y1", "x2", "y2") if gradient.is_linear else ("fx", "fy", "fr", "cx", "cy", "r")
    place = dict(zip(names, gradient.coordinates, strict=True))
    if place.get("fr") == 0:
        # SVG 1.1 doesn't have it, and it is seldom needed.
        del place["fr"]
    attributes = {"id": name, "gradientUnits": "userSpaceOnUse", "gradientTransform": _matrix(gradient.transform)}
    stops = [element("stop", {"offset": short(offset, 4), "stop-color": color.hex}) for offset, color in gradient.stops]
    return element("linearGradient" if gradient.is_linear else "radialGradient", attributes | place, "".join(stops))


def _stroke_style(stroke: Stroke) -> dict[str, str]:
    style = {
        "stroke": stroke.color.hex,
        "stroke-width": short(stroke.width, 4),
        "stroke-linecap": stroke.cap,
        "stroke-linejoin": stroke.join,
    }
    if stroke.miter_limit != _USUAL_MITER_LIMIT:
        style["stroke-miterlimit"] = short(stroke.miter_limit)
    if stroke.dash:
        style["stroke-dasharray"] = " ".join(map(short, stroke.dash))
        style["stroke-dashoffset"] = short(stroke.dash_offset)
    return style
