"""Layers that draw art, an icon or another piece."""

from collections.abc import Iterable, Iterator
from itertools import product

from pnp.art.art import Art
from pnp.art.trimming import framed, is_worth_cutting
from pnp.assets.art_store import picture_in
from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.core.units import BLEED, PRINT_DPI
from pnp.elements.pictures import Icon, Picture, PiecePicture, Slice
from pnp.graphics.changing import fitted
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Size, chain, inverse, rectangle, stretching, transformed_box, translation
from pnp.graphics.measuring import has_bitmap, leaves, resolution
from pnp.graphics.nodes import Group, Image, Node, Path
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
_ICON_HEIGHT = 5.0
_ART_HEIGHT = 25.0
# Enough to learn the proportions of art, whatever size it will have.
_ANY_SIZE = Size(1, 1)
_UNSLICED = Slice(1, 1, 1)


class _CroppedArt(Record):
    whole: Art
    # What `crop` leaves of it.
    shown: Art


def art_names(fragments: Iterable[Fragment]) -> Iterator[Template]:
    """Yields the templates by which those layers, and the layers in them, choose their art."""
    for fragment in fragments:
        name = fragment.element.layer.values.get("image")
        if isinstance(name, Template) and name.names:
            yield name
        yield from art_names(fragment.content.children)


def _art(element: Picture | Icon, size: Size, context: Context) -> Art | None:
    """Returns the layer's art, fine enough to cover that size. Returns None if the layer names none."""
    assets = context.pieces.assets
    try:
        if isinstance(element, Icon):
            return assets.icon(element.icon, element.color, size) if element.icon else None
        return assets.art(element.image, element.color, element.recolor, size) if element.image else None
    except Problem as problem:
        raise problem.at(element.origin(element.layer.kind)) from None


def _cropped_art(element: Picture, size: Size, context: Context) -> _CroppedArt | None:
    """Returns the layer's art, fine enough for the part that `crop` leaves to cover that size."""
    art = _art(element, _ANY_SIZE if element.crop else size, context)
    if art is None:
        return None
    if not element.crop:
        return _CroppedArt(art, art)
    part = crop_box(element, art)
    whole_size = Size(size.width * art.width / part.width, size.height * art.height / part.height)
    art = _art(element, whole_size, context) or art
    return _CroppedArt(art, cropped(art, part))


def _in_proportion(natural: Size, width: float | None, height: float | None) -> Extent:
    """Returns a picture's size at the given width or height. Its least size is zero."""
    size = natural
    if width is not None:
        size = natural.scaled(width / natural.width)
    elif height is not None:
        size = natural.scaled(height / natural.height)
    return Extent(size.width, size.height)


def measure_image(element: Picture, width: float | None, height: float | None, context: Context) -> Extent:
    cropped_art = _cropped_art(element, _ANY_SIZE, context)
    if cropped_art is None:
        return Extent()
    art = cropped_art.shown
    grid = element.slice or _UNSLICED
    scale = 25.4 / PRINT_DPI if art.is_picture else _ART_HEIGHT / art.height
    return _in_proportion(Size(art.width * scale / grid.columns, art.height * scale / grid.rows), width, height)


def measure_icon(element: Icon, width: float | None, height: float | None, context: Context) -> Extent:
    art = _art(element, _ANY_SIZE, context)
    if art is None:
        return Extent()
    return _in_proportion(Size(_ICON_HEIGHT * art.width / art.height, _ICON_HEIGHT), width, height)


def image(element: Picture, box: Box, context: Context) -> Content:
    """Lays out an `image` layer."""
    grid = element.slice or _UNSLICED
    size = Size(box.width * grid.columns, box.height * grid.rows)
    cropped_art = _cropped_art(element, size, context)
    if cropped_art is None or box.is_empty:
        return Content()
    art = cropped_art.shown
    node = _slice(art, box, context.frame.box, grid) if element.slice else _placed(element, art, box, context)
    # Mirror images reach out of the box.
    ink_bounds = None if element.bleed == "mirror" else box
    content = bleeding(node, ink_bounds, context)
    if context.pieces.assets.is_for_print:
        content = _with_warnings(content, _low_resolution(element, node), _fine_pattern(element, art, size))
    return replace(content, overflow=_not_recolored(element, cropped_art.whole, context))


def icon(element: Icon, box: Box, context: Context) -> Content:
    """Lays out an `icon` layer."""
    art = _art(element, box.size, context)
    if art is None or box.is_empty:
        return Content()
    node = fitted(art.node, art.width, art.height, box)
    content = bleeding(node, box, context)
    if context.pieces.assets.is_for_print:
        content = _with_warnings(content, _low_resolution(element, node))
    return content


def _with_warnings(content: Content, *warnings: Problem | None) -> Content:
    return replace(content, warnings=(*content.warnings, *filter(None, warnings)))


def _fine_pattern(element: Picture, art: Art, size: Size) -> Problem | None:
    repeat = art.finest_repeat * min(size.width / art.width, size.height / art.height)
    if repeat >= _FINEST_REPEAT:
        return None
    message = f"a pattern in '{element.image}' repeats every {repeat:.2f} mm at this size, which may print as moiré"
    return Problem("fine-pattern", message, "Enlarge the pattern, or use a flat tint.", element.origin("image"))


def _low_resolution(element: Picture | Icon, node: Node) -> Problem | None:
    if not has_bitmap(node):
        return None
    dpi = min(resolution(leaf, matrix) for leaf, matrix in leaves(node) if isinstance(leaf, Image))
    if round(dpi) >= PRINT_DPI:
        return None
    name = element.icon if isinstance(element, Icon) else element.image
    message = f"'{name}' has {dpi:.0f} dpi at this size, and print needs {PRINT_DPI}"
    hint = "Use a larger picture, or a smaller box."
    return Problem("low-resolution", message, hint, element.origin(element.layer.kind))


def _not_recolored(element: Picture, art: Art, context: Context) -> Problem | None:
    """Returns an error if the layer asks for colours that its art can't take."""
    if element.keep_pixels:
        return None
    if element.recolor and art.is_picture:
        message = f"`recolor` can't change '{element.image}', which is made of pixels"
    elif element.recolor and art.has_fixed_colors:
        message = f"`recolor` can't change '{element.image}', which can only be printed as pixels"
    elif element.color and art.is_picture and not picture_in(art).bitmap.has_alpha:
        message = f"`color` can't change '{element.image}', which has no clear parts"
    else:
        return None
    problem = Problem("not-recolored", message, "Use SVG art, or `color` on a picture with a clear ground.")
    return or_meant(problem, "keep_pixels", element.layer, context.pieces.assets)


def _fitted_box(element: Picture, art: Art, box: Box) -> Box:
    """Returns where the whole of the art lies, as the layer's `fit` and `focus` put it."""
    size = box.size
    if element.fit != "stretch":
        scales = (box.width / art.width, box.height / art.height)
        size = Size(art.width, art.height).scaled(max(scales) if element.fit == "cover" else min(scales))
    across, down = element.focus
    return Box(box.x + across.of(box.width - size.width), box.y + down.of(box.height - size.height), *size)


def _placed(element: Picture, art: Art, box: Box, context: Context) -> Node:
    """Draws the art in its box, without what will never be printed, and mirrored into the bleed if asked."""
    whole = _fitted_box(element, art, box)
    node = Group((art.node,), stretching(Box(0, 0, art.width, art.height), whole))
    cut = context.frame.cut
    piece_box = transformed_box(cut.box, inverse(context.frame.onto_piece)) if cut else None
    # What lies beyond the bleed is never printed, though its shadow may be.
    printed = box.overlap(piece_box.grown(BLEED + _NEARLY)) if piece_box and not element.shadow else box
    if printed is None:
        return Group(())

    needs_trimming = is_worth_cutting(whole, printed) if art.is_picture else not whole.within(printed.grown(1e-6))
    if needs_trimming:
        node = Group((framed(node, rectangle(printed)),))
    if element.fit == "cover" or not whole.within(box.grown(1e-6)):
        node = Group((node,), clip=rectangle(box))

    shown = whole.overlap(box)
    if element.bleed != "mirror" or piece_box is None or shown is None:
        return node
    bled = _into_bleed(shown, piece_box, _NEARLY)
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
            fill = color if art.is_picture else context.pieces.assets.palette.with_inks(color)
            squares.append(Path(rectangle(square), fill))
    return Group((*squares, node)) if squares else node


def _has_alpha(node: Node) -> bool:
    return any(isinstance(leaf, Image) and leaf.bitmap.has_alpha for leaf, _ in leaves(node))


def _into_bleed(box: Box, piece_box: Box, nearly: float) -> Box:
    """Returns the box with each side that nearly reaches the cut moved out to the end of the bleed."""
    outer = piece_box.grown(BLEED)
    left = min(box.x, outer.x) if box.x <= piece_box.x + nearly else box.x
    top = min(box.y, outer.y) if box.y <= piece_box.y + nearly else box.y
    right = max(box.right, outer.right) if box.right >= piece_box.right - nearly else box.right
    bottom = max(box.bottom, outer.bottom) if box.bottom >= piece_box.bottom - nearly else box.bottom
    return Box.between(left, top, right, bottom)


def _mirrored(node: Group, filled: Box, shown: Box) -> Node:
    """Returns the node, which covers `filled`, with mirror images at its edges that cover the rest of `shown`."""
    copies = []
    # The node itself comes last, and so lies on top.
    for across, down in product((-1, 1, 0), repeat=2):
        place = filled.moved(across * filled.width, down * filled.height)
        if not place.overlap(shown):
            continue
        place = place.moved(-across * _TUCK, -down * _TUCK)
        scale_x, x = (-1, place.right) if across else (1, place.x)
        scale_y, y = (-1, place.bottom) if down else (1, place.y)
        onto_place = chain(translation(-filled.x, -filled.y), (scale_x, 0, 0, scale_y, x, y))
        copies.append(Group(node.children, chain(node.transform, onto_place), node.clip))
    return Group(tuple(copies), clip=rectangle(shown))


def _slice(art: Art, box: Box, frame: Box, part: Slice) -> Node:
    """Fills the box exactly with one part of the art. At the cut it runs on, mirrored where the art ends."""
    row, column = divmod(part.number - 1, part.columns)
    whole = Box(box.x - column * box.width, box.y - row * box.height, box.width * part.columns, box.height * part.rows)
    node = Group((art.node,), stretching(Box(0, 0, art.width, art.height), whole))
    shown = _into_bleed(box, frame, 0.01)
    return _mirrored(Group((framed(node, rectangle(shown)),)), whole, shown)


def _side(element: PiecePicture, context: Context) -> Drawing:
    component, item = context.pieces.find(element.piece, element.item or None, element.side)
    return context.pieces.side(component, item, element.side)


def measure_piece(element: PiecePicture, width: float | None, height: float | None, context: Context) -> Extent:
    return _in_proportion(_side(element, context).size, width, height)


def piece(element: PiecePicture, box: Box, context: Context) -> Content:
    """Lays out a `piece` layer."""
    drawing = _side(element, context)
    if box.is_empty:
        return Content()
    return Content(fitted(on_table(drawing), drawing.width, drawing.height, box))
