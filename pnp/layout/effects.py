"""What any layer may have done to it: turning, flipping, a mask, a shadow, opacity and blending."""

import math
from collections.abc import Iterable

from pnp.art.trimming import framed
from pnp.core.findings import Problem
from pnp.elements.element import Element
from pnp.elements.shapes import PathShape
from pnp.graphics.changing import moved
from pnp.graphics.color import WHITE, Palette
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Size,
    chain,
    ellipse,
    hexagon,
    outline_box,
    rectangle,
    rotation,
    stretching,
    transformed,
)
from pnp.graphics.measuring import blends, bounds
from pnp.graphics.nodes import Group, Node
from pnp.graphics.paints import with_opaque_colors
from pnp.layout.fragment import Content, Context, Fragment

# The width of each shape that a mask may have, as a multiple of its height.
_MASK_PROPORTIONS = {"circle": 1, "hex": math.sqrt(3) / 2, "hex-flat": 2 / math.sqrt(3)}


def subject_of(element: Element, box: Box) -> Box:
    """Returns the box in which a layer is turned, flipped and masked. For a path that is its own bounds."""
    if isinstance(element, PathShape) and not element.box:
        return outline_box(element.path).moved(box.x, box.y)
    return box


def _flip(element: Element, box: Box) -> Matrix:
    center = subject_of(element, box).center
    if element.flip == "x":
        return (-1, 0, 0, 1, 2 * center.x, 0)
    if element.flip == "y":
        return (1, 0, 0, -1, 0, 2 * center.y)
    return IDENTITY


def _rotation(element: Element, box: Box) -> Matrix:
    return rotation(element.rotate, subject_of(element, box).center)


def turn_of(element: Element, box: Box) -> Matrix:
    """Returns the transform that flips the layer and then turns it."""
    return chain(_flip(element, box), _rotation(element, box))


def mask_of(element: Element, box: Box, context: Context) -> Outline | Node:
    """Returns the layer's mask: a circle or hex that fits the box, or an outline or file stretched to it."""
    mask = element.mask
    assert mask
    box = subject_of(element, box)
    if not isinstance(mask, str):
        return transformed(mask, stretching(outline_box(mask), box))
    if mask in _MASK_PROPORTIONS:
        height = min(box.height, box.width / _MASK_PROPORTIONS[mask])
        shape_box = Box.around(box.center, Size(height * _MASK_PROPORTIONS[mask], height))
        return ellipse(shape_box) if mask == "circle" else hexagon(shape_box)
    from pnp.layout.shadows import silhouette

    try:
        art = context.pieces.assets.art(mask, size=box.size)
    except Problem as problem:
        raise problem.at(element.origin("mask")) from None
    return Group((silhouette(art.node, WHITE),), stretching(Box(0, 0, art.width, art.height), box))


def painted(fragment: Fragment, palette: Palette) -> Node | None:
    """Returns the fragment as a node with all its effects, or None if it draws nothing."""
    if not fragment.is_painted:
        node = _without_effects(fragment.content, palette)
        fragment.node = _with_effects(node, fragment) if node else None
        fragment.is_painted = True
    return fragment.node


def painted_all(fragments: Iterable[Fragment], palette: Palette) -> list[Node]:
    """Returns the nodes of those fragments that draw anything."""
    nodes = [painted(fragment, palette) for fragment in fragments]
    return [node for node in nodes if node]


def _without_effects(content: Content, palette: Palette) -> Node | None:
    ink = content.ink
    if ink and palette.has_alpha:
        ink = with_opaque_colors(ink)
    children = painted_all(content.children, palette) if content.children else None
    if not children:
        return ink
    is_isolated = False
    if content.clip:
        children = [framed(child, content.clip) for child in children]
        # SVG keeps blending inside a clip, so PDF is told to.
        is_isolated = any(map(blends, children))
    group = Group(tuple(children), content.shift, content.clip, isolated=is_isolated)
    return Group((ink, group)) if ink else group


def _with_effects(node: Node, fragment: Fragment) -> Node:
    element = fragment.element
    if fragment.mask is not None:
        node = _masked(node, fragment.mask)
    if element.flip != "none":
        node = Group((node,), _flip(element, fragment.box))
    if element.shadow:
        from pnp.layout.shadows import shadow_of

        if shadow := shadow_of(node, element.shadow.blur, element.shadow.color):
            node = Group((moved(shadow, *element.shadow.offset), node))
    if not element.rotate and element.opacity == 1 and element.blend == "normal":
        return node
    turn = _rotation(element, fragment.box) if element.rotate else IDENTITY
    return Group((node,), turn, opacity=element.opacity, blend=element.blend)


def _masked(node: Node, mask: Outline | Node) -> Node:
    if isinstance(mask, tuple):
        return Group((framed(node, mask),), clip=mask, isolated=blends(node))
    shown = bounds(mask)
    if shown is None:
        return Group((), mask=mask)
    return Group((framed(node, rectangle(shown)),), mask=mask)
