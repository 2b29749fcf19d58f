"""Makes an SVG safe and self-contained for the renderers, and reports what they would drop without a word."""

import re

from pnp.art.art import Files, FontFile, Surroundings
from pnp.art.svg.document import Element, References, drawn_size, length, named, parsed, place_of, serialised, tag_of
from pnp.art.svg.links import embed_links
from pnp.art.svg.styles import inline_styles, mark_current_color, take_unknown_colors
from pnp.core import limits
from pnp.core.findings import Problem
from pnp.graphics.geometry import control_box
from pnp.graphics.path_data import parse_path

_DEEPEST_LINK = 8
_MOST_OCTAVES = 16
# The length that a dot is given, and the most characters of path data that may still be only a dot.
_DOT_LENGTH = 0.005
_LONGEST_DOT_DATA = 60


class Preparer:
    """Prepares one SVG file, and those that it links to."""

    def __init__(self, files: Files, surroundings: Surroundings) -> None:
        self._files = files
        self._surroundings = surroundings
        # The fonts that their text may use.
        self.fonts: list[FontFile] = []
        self._elements = 0
        self._depth = 0

    def prepare(self, root: Element, name: str) -> None:
        file = self._files.label + name
        font_faces = inline_styles(root)
        self._elements += drawn_size(root, file)
        if self._elements > limits.SVG_ELEMENTS:
            what = "the number of elements in this art and its pictures"
            raise limits.exceeded(what, limits.SVG_ELEMENTS, "Simplify it.")
        _refuse_foreign_text(root, file)
        self._report_losses(root, file)
        embed_links(root, self._files, name, self._inner_svg)
        mark_current_color(root)
        _lengthen_dots(root)
        _limit_octaves(root)
        if named(root, "text"):
            self._choose_fonts(root, font_faces, file)

    def _inner_svg(self, data: bytes, name: str) -> bytes:
        if self._depth >= _DEEPEST_LINK:
            hint = "Does the art link to itself?"
            raise limits.exceeded("the depth of pictures within pictures", _DEEPEST_LINK, hint)
        root = parsed(data, self._files.label + name)
        self._depth += 1
        self.prepare(root, name)
        self._depth -= 1
        return serialised(root).encode()

    def _choose_fonts(self, root: Element, font_faces: list[dict[str, str]], file: str) -> None:
        from pnp.art.svg.lettering import choose_fonts, embedded_fonts

        words = "".join(root.itertext())
        at_hand = [*self._surroundings.fonts(), *self._surroundings.sign_fonts(words)]
        self.fonts = list(dict.fromkeys([*embedded_fonts(font_faces), *self.fonts, *at_hand]))
        if self.fonts:
            choose_fonts(root, self.fonts, file, self._surroundings.report)

    def _report_losses(self, root: Element, file: str) -> None:
        lost = [(element, f"the colour '{color[:80]}'") for element, color in take_unknown_colors(root)]
        lost += [(element, f"a <{tag_of(element)}>") for element in _unknown_paints_in_use(root)]
        for element in named(root, "feConvolveMatrix"):
            message = "a <feConvolveMatrix> works on pixels, so it is weaker in print than on a screen"
            hint = "Export the picture as PNG to fix its strength."
            self._surroundings.warn(Problem("unsupported-svg", message, hint, place_of(element, file)))
        for element, what in lost:
            message = f"{what} can't be drawn"
            hint = "Use a colour such as #c9341f or a plain gradient there, or export the picture as PDF or PNG."
            self._surroundings.report(Problem("unsupported-svg", message, hint, place_of(element, file)))


def _refuse_foreign_text(root: Element, file: str) -> None:
    """Raises a Problem for flowed text and HTML, unless the file has something to show in its place."""
    for element in named(root, "flowRoot", "foreignObject"):
        has_fallback = tag_of(element.getparent()) == "switch" and element.getnext() is not None
        if has_fallback:
            element.getparent().remove(element)
        elif "".join(element.itertext()).strip():
            message = f"text in a <{tag_of(element)}> can't be printed"
            hint = "Convert the text to paths or to plain text in your editor, or set it with a text layer."
            raise Problem("unsupported-svg", message, hint, place_of(element, file))


def _unknown_paints_in_use(root: Element) -> list[Element]:
    unknown = named(root, "meshgradient", "meshGradient", "hatch")
    if not unknown:
        return []
    references = References(root)
    used = {target for element in root.iter("{*}*") for target in references.of(element)}
    return [element for element in unknown if element in used]


def _limit_octaves(root: Element) -> None:
    """Limits the octaves of noise. Each takes as long as the last, and is only half as strong."""
    for noise in named(root, "feTurbulence"):
        octaves = noise.get("numOctaves", "1").strip()
        if not re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", octaves) or float(octaves) > _MOST_OCTAVES:
            noise.set("numOctaves", str(_MOST_OCTAVES))


def _lengthen_dots(root: Element) -> None:
    """Gives each stroke of no length a tiny one. It is a dot, which usvg's PDF would leave out."""
    for line in named(root, "line"):
        x1, y1, x2, y2 = (length(line.get(key, "0")) for key in ("x1", "y1", "x2", "y2"))
        if x1 is not None and (x1, y1) == (x2, y2):
            line.set("x2", str(x1 + _DOT_LENGTH))
    for path in named(root, "path"):
        data = path.get("d", "")
        if len(data) >= _LONGEST_DOT_DATA or not re.search("[LlHhVvCcZz]", data):
            continue
        try:
            box = control_box(parse_path(data))
        except Problem:
            continue
        if not box.size.longer:
            path.set("d", f"M{box.x} {box.y}h{_DOT_LENGTH}")
