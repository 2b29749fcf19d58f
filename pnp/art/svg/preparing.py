"""Makes an SVG safe and self-contained for the renderers, and tells of what they would drop without a word."""

import re
from contextlib import suppress

from pnp.art.art import Files, FontFile, Surroundings
from pnp.art.svg.document import Element, References, drawn_size, length, named, parsed, serialised, tag_of
from pnp.art.svg.links import embed_links
from pnp.art.svg.styles import inline_styles, mark_current_color, take_unknown_colors
from pnp.core import limits
from pnp.core.findings import Place, Problem
from pnp.graphics.path_data import parse_path

_TO_PATHS = "Convert the text to paths or to plain text in your editor, or set it with a text layer."
_DOT, _LONGEST_DOT = 0.005, 60
_MOST_OCTAVES, _DEEPEST_LINK = 16, 8


class Preparer:
    def __init__(self, files: Files, surroundings: Surroundings) -> None:
        self._files, self._surroundings = files, surroundings
        # Those that its text needs.
        self.fonts: list[FontFile] = []
        self._elements = self._depth = 0

    def prepare(self, root: Element, name: str) -> None:
        file = self._files.label + name
        font_faces = inline_styles(root)
        self._elements += drawn_size(root, file)
        if self._elements > limits.SVG_ELEMENTS:
            raise limits.exceeded(
                "the number of elements in this art and its pictures", limits.SVG_ELEMENTS, "Simplify it."
            )
        self._tell_of_losses(root, file)
        embed_links(root, self._files, name, self._inner_svg)
        mark_current_color(root)
        _lengthen_dots(root)
        for noise in named(root, "feTurbulence"):
            # Each octave is half as strong as the last, and takes as long.
            if (
                not noise.get("numOctaves", "1").strip().replace(".", "", 1).lstrip("-").isdecimal()
                or float(noise.get("numOctaves", 1)) > _MOST_OCTAVES
            ):
                noise.set("numOctaves", str(_MOST_OCTAVES))
        if named(root, "text"):
            from pnp.art.svg.lettering import choose_fonts, embedded_fonts

            at_hand = [*self._surroundings.fonts(), *self._surroundings.sign_fonts("".join(root.itertext()))]
            self.fonts = list(dict.fromkeys([*embedded_fonts(font_faces), *self.fonts, *at_hand]))
            if self.fonts:
                choose_fonts(root, self.fonts, file, self._surroundings.report)

    def _inner_svg(self, data: bytes, name: str) -> bytes:
        if self._depth >= _DEEPEST_LINK:
            raise limits.exceeded(
                "the depth of pictures within pictures", _DEEPEST_LINK, "Does the art link to itself?"
            )
        self._depth += 1
        self.prepare(root := parsed(data, self._files.label + name), name)
        self._depth -= 1
        return serialised(root).encode()

    def _tell_of_losses(self, root: Element, file: str) -> None:
        for element in named(root, "flowRoot", "foreignObject"):
            has_fallback = tag_of(element.getparent()) == "switch" and element.getnext() is not None
            if has_fallback:
                element.getparent().remove(element)
            elif "".join(element.itertext()).strip():
                message = f"text in a <{tag_of(element)}> can't be printed"
                raise Problem("unsupported-svg", message, _TO_PATHS, Place(file, element.sourceline or 1))
        lost = [(element, f"the colour '{color[:80]}'") for element, color in take_unknown_colors(root)]
        if unknown := named(root, "meshgradient", "meshGradient", "hatch"):
            references = References(root)
            used = {target for element in root.iter("{*}*") for target in references.of(element)}
            lost += [(element, f"a <{tag_of(element)}>") for element in unknown if element in used]
        for element in named(root, "feConvolveMatrix"):
            message = "a <feConvolveMatrix> works on pixels, so it is weaker in print than on a screen"
            problem = Problem("unsupported-svg", message, "Export the picture as PNG to fix its strength.")
            self._surroundings.warn(problem.at(Place(file, element.sourceline or 1)))
        for element, what in lost:
            hint = "Use a colour such as #c9341f or a plain gradient there, or export the picture as PDF or PNG."
            place = Place(file, element.sourceline or 1)
            self._surroundings.report(Problem("unsupported-svg", f"{what} can't be drawn", hint, place))


def _lengthen_dots(root: Element) -> None:
    """A stroke of no length is a dot, which usvg's PDF leaves out."""
    for line in named(root, "line"):
        x1, y1, x2, y2 = (length(line.get(key, "0")) for key in ("x1", "y1", "x2", "y2"))
        if x1 is not None and (x1, y1) == (x2, y2):
            line.set("x2", str(x1 + _DOT))
    for path in (path for path in named(root, "path") if 0 < len(path.get("d", "")) < _LONGEST_DOT):
        with suppress(Problem):
            points = [at[index : index + 2] for _, at in parse_path(path.get("d")) for index in range(0, len(at), 2)]
            if len(set(points)) == 1 and re.search("[LlHhVvCcZz]", path.get("d")):
                path.set("d", f"M{points[0][0]} {points[0][1]}h{_DOT}")
