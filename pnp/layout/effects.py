"""What any layer may have done to it: turning, flipping, a mask, a shadow, opacity and blending."""

import math

from pnp.art.trimming import framed
from pnp.core.findings import Problem
from pnp.elements.element import Element
from pnp.elements.shapes import PathShape
from pnp.graphics.color import WHITE, Palette
from pnp.graphics.drawing import Group, Node, blends, bounds, moved
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    chain,
    ellipse,
    hexagon,
    outline_box,
    rectangle,
    rotation,
    stretching,
    transformed,
)
from pnp.graphics.paints import with_opaque_colors
from pnp.layout.fragment import Context, Fragment


def subject_of(element: Element, box: Box) -> Box:
    """The box in which a layer is turned, flipped and masked. For a path that is its own bounds."""
    return outline_box(element.path).moved(box.x, box.y) if isinstance(element, PathShape) and not element.box else box


def _flip(element: Element, box: Box) -> Matrix:
    x, y = subject_of(element, box).center
    return (
        (-1, 0, 0, 1, 2 * x, 0) if element.flip == "x" else (1, 0, 0, -1, 0, 2 * y) if element.flip == "y" else IDENTITY
    )


def turn_of(element: Element, box: Box) -> Matrix:
    return chain(_flip(element, box), rotation(element.rotate, subject_of(element, box).center))


def mask_of(element: Element, box: Box, context: Context) -> Outline | Node:
    """The layer's mask: a circle or hex that fits the box, or an outline or file stretched to it."""
    mask, box = element.mask, subject_of(element, box)
    if not isinstance(mask, str):
        return transformed(mask or (), stretching(outline_box(mask or ()), box))
    if proportion := {"circle": 1, "hex": math.sqrt(3) / 2, "hex-flat": 2 / math.sqrt(3)}.get(mask):
        height = min(box.height, box.width / proportion)
        inner = Box(box.center[0] - height * proportion / 2, box.center[1] - height / 2, height * proportion, height)
        return ellipse(inner) if mask == "circle" else hexagon(inner)
    from pnp.layout.shadows import silhouette

    try:
        art = context.pieces.assets.art(mask, size=box[2:])
    except Problem as problem:
        raise problem.at(element.origin("mask")) from None
    return Group((silhouette(art.node, WHITE),), stretching(Box(0, 0, art.width, art.height), box))


def painted(fragment: Fragment, palette: Palette) -> Node | None:
    if fragment.painted is None:
        node = _plain(fragment, palette)
        fragment.painted = (node and _with_effects(node, fragment),)
    return fragment.painted[0]


def _plain(fragment: Fragment, palette: Palette) -> Node | None:
    content = fragment.content
    ink = content.ink and (with_opaque_colors(content.ink) if palette.has_alpha else content.ink)
    if not content.children or not (
        children := tuple([node for child in content.children if (node := painted(child, palette))])
    ):
        return ink
    if content.clip:
        children = tuple([framed(child, content.clip) for child in children])
    # SVG keeps blending inside a clip, so PDF is told to.
    group = Group(children, content.shift, content.clip, isolated=bool(content.clip) and any(map(blends, children)))
    return Group((ink, group)) if ink else group


def _with_effects(node: Node, fragment: Fragment) -> Node:
    element, mask = fragment.element, fragment.mask
    if isinstance(mask, tuple):
        node = Group((framed(node, mask),), clip=mask, isolated=blends(node))
    elif mask is not None:
        shown = bounds(mask)
        node = Group((framed(node, rectangle(shown)),) if shown else (), mask=mask)
    if element.flip != "none":
        node = Group((node,), _flip(element, fragment.box))
    if element.shadow:
        from pnp.layout.shadows import shadow_of

        if shadow := shadow_of(node, element.shadow.blur, element.shadow.color):
            node = Group((moved(shadow, *element.shadow.offset), node))
    if not element.rotate and element.opacity == 1 and element.blend == "normal":
        return node
    turn = rotation(element.rotate, subject_of(element, fragment.box).center) if element.rotate else IDENTITY
    return Group((node,), turn, opacity=element.opacity, blend=element.blend)
