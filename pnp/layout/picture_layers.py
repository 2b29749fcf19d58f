"""Layers that draw art, an icon or another piece."""

from collections.abc import Iterable, Iterator
from itertools import product

from pnp.art.art import Art
from pnp.art.trimming import framed, is_worth_cutting
from pnp.assets.art_store import picture_in
from pnp.core.findings import Problem
from pnp.core.units import BLEED, PRINT_DPI
from pnp.elements.pictures import Icon, Picture, PiecePicture
from pnp.graphics.drawing import Drawing, Group, Image, Node, Path, fitted, has_bitmap, leaves, resolution
from pnp.graphics.geometry import Box, chain, inverse, rectangle, stretching, transformed_box, translation
from pnp.layout.cropping import crop_box, cropped
from pnp.layout.fragment import Content, Context, Extent, Fragment
from pnp.layout.piece_pictures import on_table
from pnp.layout.retyping import or_meant
from pnp.layout.shape_layers import bleeding
from pnp.model.templates import Template

# In mm. Mirrored copies tuck this far under the drawing, or viewers show a seam.
_TUCK = 0.05
# Art that ends this near the cut is meant to reach it: 63 × 88 mm on a poker card, say.
_NEARLY = 1.0
# In mm. A press's own screen has a dot about every 0.17.
_FINEST_REPEAT = 0.25
# In mm: the height of an icon, and of other vector art, that nothing gives a size.
_ICON_HEIGHT, _ART_HEIGHT = 5.0, 25.0


def art_names(fragments: Iterable[Fragment]) -> Iterator[Template]:
    """The templates by which those layers, and the layers in them, choose their art."""
    for fragment in fragments:
        if isinstance(name := fragment.element.layer.values.get("image"), Template) and name.names:
            yield name
        yield from art_names(fragment.content.children)


def _art(element: Picture | Icon, size: tuple[float, float], context: Context) -> Art | None:
    assets = context.pieces.assets
    try:
        if isinstance(element, Icon):
            return assets.icon(element.icon, element.color, size) if element.icon else None
        return assets.art(element.image, element.color, element.recolor, size) if element.image else None
    except Problem as problem:
        raise problem.at(element.origin(element.layer.kind)) from None


def _shown(element: Picture, size: tuple[float, float], context: Context) -> tuple[Art, Art] | None:
    """The art, and the part of it that `crop` leaves, which will cover `size`."""
    if not (art := _art(element, (1, 1) if element.crop else size, context)):
        return None
    if not element.crop:
        return art, art
    part = crop_box(element, art)
    art = _art(element, (size[0] * art.width / part.width, size[1] * art.height / part.height), context) or art
    return art, cropped(art, part)


def _in_proportion(natural: tuple[float, float], width: float | None, height: float | None) -> Extent:
    """A picture's size at the given width or height. Its least size is zero."""
    scale = width / natural[0] if width is not None else height / natural[1] if height is not None else 1
    return Extent(natural[0] * scale, natural[1] * scale)


def measure_image(element: Picture, width: float | None, height: float | None, context: Context) -> Extent:
    if (shown := _shown(element, (1, 1), context)) is None:
        return Extent()
    art = shown[1]
    columns, rows, _ = element.slice or (1, 1, 1)
    scale = 25.4 / PRINT_DPI if art.is_picture else _ART_HEIGHT / art.height
    return _in_proportion((art.width * scale / columns, art.height * scale / rows), width, height)


def measure_icon(element: Icon, width: float | None, height: float | None, context: Context) -> Extent:
    art = _art(element, (1, 1), context)
    return _in_proportion((_ICON_HEIGHT * art.width / art.height, _ICON_HEIGHT), width, height) if art else Extent()


def image(element: Picture, box: Box, context: Context) -> Content:
    columns, rows, number = element.slice or (1, 1, 1)
    if (shown := _shown(element, (box.width * columns, box.height * rows), context)) is None or not min(box[2:]):
        return Content()
    whole, art = shown
    node = (
        _slice(art, box, context.frame.box, columns, rows, number)
        if element.slice
        else _placed(element, art, box, context)
    )
    content = _checked(element, node, None if element.bleed == "mirror" else box, context)
    repeat = art.finest_repeat * min(box.width * columns / art.width, box.height * rows / art.height)
    if repeat < _FINEST_REPEAT and context.pieces.assets.is_for_print:
        message = f"a pattern in '{element.image}' repeats every {repeat:.2f} mm at this size, which may print as moiré"
        problem = Problem("fine-pattern", message, "Enlarge the pattern, or use a flat tint.", element.origin("image"))
        content = content._replace(warnings=(*content.warnings, problem))
    return content._replace(overflow=_not_recolored(element, whole, context))


def _not_recolored(element: Picture, art: Art, context: Context) -> Problem | None:
    if element.keep_pixels:
        return None
    if element.recolor and (art.is_picture or art.has_fixed_colors):
        key, why = "recolor", "is made of pixels" if art.is_picture else "can only be printed as pixels"
    elif element.color and art.is_picture and not picture_in(art).bitmap.has_alpha:
        key, why = "color", "has no clear parts"
    else:
        return None
    message = f"`{key}` can't change '{element.image}', which {why}"
    problem = Problem("not-recolored", message, "Use SVG art, or `color` on a picture with a clear ground.")
    return or_meant(problem, "keep_pixels", element.layer, context.pieces.assets.folder)


def icon(element: Icon, box: Box, context: Context) -> Content:
    if (art := _art(element, box[2:], context)) is None or not min(box[2:]):
        return Content()
    return _checked(element, fitted(art.node, art.width, art.height, box), box, context)


def _checked(element: Picture | Icon, node: Node, box: Box | None, context: Context) -> Content:
    content = bleeding(node, box, context)
    if not context.pieces.assets.is_for_print or not has_bitmap(node):
        return content
    dpi = min(resolution(leaf, matrix) for leaf, matrix in leaves(node) if isinstance(leaf, Image))
    if round(dpi) >= PRINT_DPI:
        return content
    name = element.icon if isinstance(element, Icon) else element.image
    message, hint = (
        f"'{name}' has {dpi:.0f} dpi at this size, and print needs {PRINT_DPI}",
        "Use a larger picture, or a smaller box.",
    )
    problem = Problem("low-resolution", message, hint, element.origin(element.layer.kind))
    return content._replace(warnings=(*content.warnings, problem))


def _placed(element: Picture, art: Art, box: Box, context: Context) -> Node:
    scale = (max if element.fit == "cover" else min)(box.width / art.width, box.height / art.height)
    width, height = box[2:] if element.fit == "stretch" else (art.width * scale, art.height * scale)
    across, down = element.focus
    whole = Box(box.x + across.of(box.width - width), box.y + down.of(box.height - height), width, height)
    node = Group((art.node,), stretching(Box(0, 0, art.width, art.height), whole))
    cut = context.frame.cut
    piece = transformed_box(cut.box, inverse(context.frame.onto_piece)) if cut else None
    # What lies beyond the bleed is never printed, though its shadow may be.
    printed = box.overlap(piece.grown(BLEED + _NEARLY)) if piece and not element.shadow else box
    if printed is None:
        return Group(())
    is_cut = is_worth_cutting(whole, printed) if art.is_picture else not whole.within(printed.grown(1e-6))
    if is_cut:
        node = Group((framed(node, rectangle(printed)),))
    if element.fit == "cover" or not whole.within(box.grown(1e-6)):
        node = Group((node,), clip=rectangle(box))
    if element.bleed != "mirror" or piece is None or not (shown := whole.overlap(box)):
        return node
    bled = _into_bleed(shown, piece, _NEARLY)
    return _mirrored(_squared(node, art, shown, bled, context), shown, bled)


def _squared(node: Group, art: Art, shown: Box, bled: Box, context: Context) -> Group:
    """Fills each rounded corner that is mirrored both ways with the colour of the border beside it."""
    if bled == shown or (art.is_picture and not _has_alpha(art.node)):
        return node
    from pnp.layout.corners import clear_corners

    squares = []
    for square, color in clear_corners(node, shown):
        if square.grown(_TUCK).within(bled):
            # Only a drawing's colours get the inks that the game states.
            squares.append(
                Path(rectangle(square), color if art.is_picture else context.pieces.assets.palette.with_inks(color))
            )
    return Group((*squares, node)) if squares else node


def _has_alpha(node: Node) -> bool:
    return any(isinstance(leaf, Image) and leaf.bitmap.has_alpha for leaf, _ in leaves(node))


def _into_bleed(box: Box, piece: Box, nearly: float) -> Box:
    """The box, with each side that reaches the cut moved out to the end of the bleed."""
    outer = piece.grown(BLEED)
    left = min(box.x, outer.x) if box.x <= piece.x + nearly else box.x
    top = min(box.y, outer.y) if box.y <= piece.y + nearly else box.y
    right = max(box.right, outer.right) if box.right >= piece.right - nearly else box.right
    bottom = max(box.bottom, outer.bottom) if box.bottom >= piece.bottom - nearly else box.bottom
    return Box(left, top, right - left, bottom - top)


def _mirrored(node: Group, filled: Box, shown: Box) -> Node:
    """The node, which covers `filled`, with mirror images at its edges that cover the rest of `shown`."""
    copies = []
    for across, down in product((-1, 1, 0), repeat=2):
        if (copy := filled.moved(across * filled.width, down * filled.height)).overlap(shown):
            copy = copy.moved(-across * _TUCK, -down * _TUCK)
            flip = (
                -1 if across else 1,
                0,
                0,
                -1 if down else 1,
                copy.right if across else copy.x,
                copy.bottom if down else copy.y,
            )
            onto = chain(translation(-filled.x, -filled.y), flip)
            copies.append(Group(node.children, chain(node.transform, onto), node.clip))
    return Group(tuple(copies), clip=rectangle(shown))


def _slice(art: Art, box: Box, frame: Box, columns: int, rows: int, number: int) -> Node:
    """One cell of the drawing fills the box exactly. At the cut it runs on, mirrored where the drawing ends."""
    row, column = divmod(number - 1, columns)
    whole = Box(box.x - column * box.width, box.y - row * box.height, box.width * columns, box.height * rows)
    node = Group((art.node,), stretching(Box(0, 0, art.width, art.height), whole))
    shown = _into_bleed(box, frame, 0.01)
    return _mirrored(Group((framed(node, rectangle(shown)),)), whole, shown)


def _side(element: PiecePicture, context: Context) -> Drawing:
    return context.pieces.side(*context.pieces.find(element.piece, element.item or None, element.side), element.side)


def measure_piece(element: PiecePicture, width: float | None, height: float | None, context: Context) -> Extent:
    return _in_proportion(_side(element, context).box[2:], width, height)


def piece(element: PiecePicture, box: Box, context: Context) -> Content:
    drawing = _side(element, context)
    return Content(fitted(on_table(drawing), drawing.width, drawing.height, box) if min(box[2:]) else None)
