"""Takes all transparency out of a Drawing, and leaves it looking as it did.

Over one flat colour a see-through part is blended with it. Anywhere else the art beneath becomes a picture.
"""

from collections.abc import Iterator
from functools import cached_property

from pnp.core.records import Record, replace
from pnp.graphics.changing import recolored
from pnp.graphics.color import WHITE, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, chain, covers, rectangle, transformed
from pnp.graphics.measuring import blends, bounds, leaves, letters_of
from pnp.graphics.nodes import GlyphRun, Group, Image, Node, Path
from pnp.graphics.outlines import nonzero
from pnp.press.patches import Patches
from pnp.press.separation import Separator

_MOST_PATCHES = 6


class _ArtLayer:
    """A node that is flattened as a whole, with the groups round it, outermost first."""

    def __init__(self, node: Node, within: tuple[Group, ...]) -> None:
        self.node = node
        self._within = within

    @cached_property
    def box(self) -> Box | None:
        return bounds(self.placed())

    def overlaps(self, box: Box | None) -> bool:
        return bool(self.box and box and self.box.overlap(box))

    def placed(self, replacement: Node | None = None) -> Node:
        """Returns its node, or another in its place, within the transforms and clips of its groups."""
        node = replacement or self.node
        for group in reversed(self._within):
            node = Group((node,), group.transform, group.clip)
        return node

    def clipped(self, node: Node) -> Node:
        """Returns a node that is in the drawing's own units, cut by the clips round this layer."""
        for clip in self._clips():
            node = Group((node,), clip=clip)
        return node

    def flat_color_under(self, box: Box) -> Color | None:
        """Returns the colour of this layer, if it is one flat shape that covers the whole box."""
        path = self.node
        if not isinstance(path, Path) or not isinstance(path.fill, Color):
            return None
        if not all(covers(clip, box) for clip in self._clips()):
            return None
        matrix = _transform_of(self._within)
        if path.stroke:
            a, b, c, d, _, _ = matrix
            box = box.grown(path.stroke.width * max(abs(a), abs(b), abs(c), abs(d)))
        return path.fill if covers(transformed(path.outline, matrix), box) else None

    def _clips(self) -> Iterator[Outline]:
        for depth, group in enumerate(self._within, 1):
            if group.clip:
                yield transformed(group.clip, _transform_of(self._within[:depth]))


def _transform_of(groups: tuple[Group, ...]) -> Matrix:
    return chain(IDENTITY, *(group.transform for group in reversed(groups)))


class _Backdrop(Record):
    """What a see-through layer lies over."""

    page: Drawing
    # Where the layer inks, and the layers beneath that.
    box: Box
    layers: list[_ArtLayer]
    # All of the page that has been flattened so far.
    flattened: list[Node]

    def flat_color(self) -> Color | None:
        return self.layers[-1].flat_color_under(self.box.grown(-0.01)) if self.layers else WHITE


class Flattener:
    """Flattens drawings for one press."""

    def __init__(self, separator: Separator) -> None:
        self.separator = separator
        self._see_through: dict[Node, bool] = {}
        self._drawings: dict[Drawing, Drawing] = {}
        self._patches = Patches(separator)

    def is_see_through(self, node: Node) -> bool:
        """Returns whether anything in the node lets what is beneath show through."""
        if not isinstance(node, Group):
            return isinstance(node, Image) and node.bitmap.has_alpha
        if node not in self._see_through:
            self._see_through[node] = node.is_composited or any(map(self.is_see_through, node.children))
        return self._see_through[node]

    def flat(self, drawing: Drawing, reach: float) -> Drawing:
        """Returns the drawing without transparency, as far as `reach` mm beyond its edge."""
        if not self.is_see_through(drawing.root):
            return drawing
        if drawing not in self._drawings:
            self._drawings[drawing] = replace(drawing, root=self._flattened(drawing, drawing.box.grown(reach)))
        return self._drawings[drawing]

    def _flattened(self, page: Drawing, area: Box) -> Group:
        layers = list(self._layers(page.root, ()))
        nodes: list[Node] = []
        for index, layer in enumerate(layers):
            if not self.is_see_through(layer.node):
                nodes.append(layer.placed())
                continue
            box = layer.box.overlap(area) if layer.box else None
            if box:
                beneath = [earlier for earlier in layers[:index] if earlier.overlaps(box)]
                nodes += self._opaque(layer, _Backdrop(page, box, beneath, nodes))
        return Group(tuple(nodes))

    def _layers(self, node: Node, within: tuple[Group, ...]) -> Iterator[_ArtLayer]:
        """Splits groups into their layers, but keeps opaque shared art whole so that it is stored once."""
        if not isinstance(node, Group) or node.is_composited or (node.shared and not self.is_see_through(node)):
            yield _ArtLayer(node, within)
            return
        children = self._gathered(node.children) if node.shared else node.children
        if not node.is_plain:
            within = (*within, node)
        for child in children:
            yield from self._layers(child, within)

    def _gathered(self, art: tuple[Node, ...]) -> tuple[Node, ...]:
        """Art with many see-through layers gets one picture for them all, not one over another."""
        layers = [layer for child in art for layer in self._layers(child, ())]
        see_through = [index for index, layer in enumerate(layers) if self.is_see_through(layer.node)]
        if len(see_through) <= _MOST_PATCHES or any(map(blends, art)):
            return art
        nodes = [layer.placed() for layer in layers]
        start = see_through[0]
        end = see_through[-1] + 1
        return (*nodes[:start], Group(tuple(nodes[start:end]), isolated=True), *nodes[end:])

    def _opaque(self, layer: _ArtLayer, backdrop: _Backdrop) -> list[Node]:
        """Returns opaque nodes that look as the layer does over the backdrop."""
        node = layer.node
        flat_color = backdrop.flat_color()
        if flat_color and isinstance(node, Image):
            return [layer.placed(Image(self.separator.over(node.bitmap, flat_color), node.box))]
        if not isinstance(node, Group):
            return self._patched(layer, 1, backdrop)

        solid = replace(node, opacity=1)
        marks = list(leaves(layer.placed()))
        if self.is_see_through(solid) or any(isinstance(mark, Image) for mark, _ in marks):
            return self._patched(layer, node.opacity, backdrop)
        if flat_color:
            return [layer.placed(recolored(solid, lambda color: self.separator.blend(color, flat_color, node.opacity)))]
        if len(marks) == 1 and not _has_clip(solid):
            ((path, matrix),) = marks
            if isinstance(path, Path) and isinstance(path.fill, Color) and not path.stroke:
                shape = transformed(nonzero(path.outline) if path.even_odd else path.outline, matrix)
                return self._washed(layer, shape, path.fill, node.opacity, backdrop)
        return self._patched(layer, node.opacity, backdrop)

    def _washed(self, layer: _ArtLayer, shape: Outline, wash: Color, opacity: float, backdrop: _Backdrop) -> list[Node]:
        """Text under a wash of one colour is set again on top, in the colour that it shows through with."""
        if not shape:
            return []
        beneath = backdrop.layers
        texts = [below for index, below in enumerate(beneath) if _is_uncovered_text(below, beneath[index + 1 :])]
        if texts:
            backdrop = replace(backdrop, layers=[below for below in beneath if below not in texts], flattened=[])

        def through_wash(color: Color) -> Color:
            return self.separator.blend(wash, color, opacity)

        nodes = (self._patch(layer, backdrop), *(recolored(text.placed(), through_wash) for text in texts))
        return [layer.clipped(Group(nodes, clip=shape))]

    def _patched(self, layer: _ArtLayer, opacity: float, backdrop: _Backdrop) -> list[Node]:
        """See-through text stays in the file as text, under the picture. If it is all text, that is cut to it."""
        texts: list[Node] = []
        letters: Outline = ()
        is_all_text = True
        for mark, matrix in leaves(layer.placed()):
            if isinstance(mark, GlyphRun):
                texts.append(Group((replace(mark, color=self.separator.blend(mark.color, WHITE, opacity)),), matrix))
                letters += letters_of(mark, matrix)
            else:
                is_all_text = False
        patch = Group((self._patch(layer, backdrop),), clip=letters if letters and is_all_text else None)
        return [Group(tuple(texts), clip=rectangle(backdrop.box)), patch]

    def _patch(self, layer: _ArtLayer, backdrop: _Backdrop) -> Node:
        under = tuple(below.placed() for below in backdrop.layers)
        return self._patches.patch(backdrop.page, under, layer.placed(), backdrop.box, backdrop.flattened)


def _has_clip(node: Node) -> bool:
    return isinstance(node, Group) and (node.clip is not None or any(map(_has_clip, node.children)))


def _is_uncovered_text(layer: _ArtLayer, above: list[_ArtLayer]) -> bool:
    if not isinstance(layer.node, GlyphRun):
        return False
    return not any(other.overlaps(layer.box) for other in above if not isinstance(other.node, GlyphRun))
