"""Lines thinner than a pixel at their true weight. PDFium would draw each a whole pixel wide."""

from pnp.core.records import replace
from pnp.graphics.geometry import Outline, enclosing, magnification
from pnp.graphics.nodes import Group, Node, Path

# A rectangle narrower than this many pixels would gain much from being snapped to whole ones.
_NARROW = 2


class Hairlines:
    """Replaces thin lines with paler ones. It remembers each group, since pieces share many."""

    def __init__(self) -> None:
        self._faded_groups: dict[tuple[Group, float], Group] = {}

    def faded(self, node: Node, pixels_per_unit: float) -> Node:
        if isinstance(node, Path):
            return _faded_path(node, pixels_per_unit)
        if isinstance(node, Group):
            # Rounded, so that nearly equal scales share a result.
            return self._faded_group(node, float(f"{pixels_per_unit:.3g}"))
        return node

    def _faded_group(self, group: Group, pixels_per_unit: float) -> Group:
        key = group, pixels_per_unit
        if key not in self._faded_groups:
            inner_scale = pixels_per_unit * magnification(group.transform)
            children = tuple([self.faded(child, inner_scale) for child in group.children])
            self._faded_groups[key] = group if children == group.children else replace(group, children=children)
        return self._faded_groups[key]


def _faded_path(path: Path, pixels_per_unit: float) -> Node:
    weight = path.stroke.width * pixels_per_unit if path.stroke else 0
    if path.stroke and 0 < weight < 1:
        one_pixel = path.stroke._replace(width=1 / pixels_per_unit)
        line = Group((Path(path.outline, None, one_pixel),), opacity=round(weight, 3))
        if not path.fill:
            return line
        return Group((_faded_path(replace(path, stroke=None), pixels_per_unit), line))
    if path.fill and _is_narrow_rectangle(path.outline, pixels_per_unit):
        return replace(path, outline=_with_first_side_as_curve(path.outline))
    return path


def _with_first_side_as_curve(outline: Outline) -> Outline:
    """With a curve for one side, however straight, PDFium no longer snaps a rectangle to whole pixels."""
    move, line, *rest = outline
    _, start = move
    _, end = line
    return (move, ("C", (*start, *end, *end)), *rest)


def _is_narrow_rectangle(outline: Outline, pixels_per_unit: float) -> bool:
    if not 4 <= len(outline) <= 6 or any(verb != "L" for verb, _ in outline[1:4]):
        return False
    ends = [(numbers[-2], numbers[-1]) for _, numbers in outline if numbers]
    return enclosing(ends).size.shorter * pixels_per_unit < _NARROW
