"""Measures and lays out any element, through the two functions that each kind has."""

from collections.abc import Mapping

from pnp.core.findings import AlreadyReported, Problem
from pnp.core.records import replace
from pnp.elements import containers, pictures, shapes, text
from pnp.elements.element import Element, Faulty
from pnp.graphics.geometry import Box
from pnp.layout import groups, picture_layers, qr_codes, shape_layers, stacks, text_layer, trails
from pnp.layout.boxes import own_box
from pnp.layout.effects import mask_of, turn_of
from pnp.layout.fragment import Content, Context, Extent, Fault, Fragment, Kind, Loss


def _nothing(element: Element, width: float | None, height: float | None, context: Context) -> Extent:
    """Measures a kind that asks for no room of its own."""
    return Extent()


def _fail(element: Faulty, box: Box, context: Context) -> Content:
    """Lays out a faulty layer, by raising its mistake."""
    if element.problem is None:
        raise AlreadyReported
    raise element.problem.with_traceback(None)


_KINDS: Mapping[type[Element], Kind] = {
    shapes.Background: Kind(_nothing, shape_layers.background),
    shapes.Rect: Kind(_nothing, shape_layers.rect),
    shapes.Ellipse: Kind(_nothing, shape_layers.oval),
    shapes.Polygon: Kind(_nothing, shape_layers.regular_polygon),
    shapes.Star: Kind(_nothing, shape_layers.star),
    shapes.QrCode: Kind(qr_codes.measure, qr_codes.lay_out),
    shapes.PathShape: Kind(shape_layers.measure_path, shape_layers.path),
    pictures.Picture: Kind(picture_layers.measure_image, picture_layers.image),
    pictures.Icon: Kind(picture_layers.measure_icon, picture_layers.icon),
    pictures.PiecePicture: Kind(picture_layers.measure_piece, picture_layers.piece),
    text.TextLayer: Kind(text_layer.measure, text_layer.lay_out),
    containers.Grouped: Kind(groups.measure, groups.lay_out),
    containers.Used: Kind(groups.measure, groups.lay_out),
    containers.Cells: Kind(_nothing, groups.lay_out),
    containers.BoardPart: Kind(_nothing, groups.lay_out),
    containers.Cell: Kind(_nothing, groups.cell),
    containers.Stack: Kind(stacks.measure, stacks.lay_out),
    containers.Trail: Kind(_nothing, trails.lay_out),
    Faulty: Kind(_nothing, _fail),
}


def _kind_of(element: Element, context: Context) -> Kind:
    return context.pieces.markdown if isinstance(element, text.Markdown) else _KINDS[type(element)]


def measure(element: Element, width: float | None, height: float | None, context: Context) -> Extent:
    """Returns the room that an element asks for, which is none if it has a mistake."""
    key = (element, width, height, context.shrink)
    if key not in context.measured:
        try:
            context.measured[key] = _kind_of(element, context).measure(element, width, height, context)
        except (Problem, AlreadyReported) as error:
            _stop_at_limit(error, element)
            context.measured[key] = Extent()
    extent: Extent = context.measured[key]
    return extent


def lay_out(element: Element, given: Box | None, context: Context) -> Fragment:
    """Lays an element out in the box that a stack has given it, or else in its own box."""
    key = (element, given, context.shrink) if given or context.shrink != 1 else element
    fragment = context.frame.fragments.get(key)
    if fragment is None:
        fragment = _fragment(element, given, context)
        context.frame.fragments[key] = fragment
    return fragment


def _fragment(element: Element, given: Box | None, context: Context) -> Fragment:
    """Makes the element's fragment. A mistake leaves it empty, with a fault."""
    box = given
    inner = context
    try:
        if box is None:
            box = own_box(element, context)
        if element.rotate or element.flip != "none" or element.mask:
            frame = context.frame.inner(None, turn_of(element, box), element.mask is not None)
            inner = replace(context, frame=frame)
        content = _kind_of(element, context).lay_out(element, box, inner)
        mask = mask_of(element, box, context) if element.mask else None
    except (Problem, AlreadyReported) as error:
        _stop_at_limit(error, element)
        has_no_place = isinstance(element, Faulty) and not given and not element.area
        loss = Loss(element, None if has_no_place else box, inner)
        problem = error.at(element.place) if isinstance(error, Problem) else None
        return Fragment(element, box or context.frame.box, Content(), (Fault(problem, lost=loss),))

    blends = element.blend != "normal"
    if not (content.children or content.warnings or content.overflow):
        return Fragment(element, box, content, (), mask, blends)
    blends = blends or any(child.blends for child in content.children)
    return Fragment(element, box, content, _faults(element, box, content, inner), mask, blends)


def _faults(element: Element, box: Box, content: Content, context: Context) -> tuple[Fault, ...]:
    """Gathers the faults of an element that was laid out, and of its descendants."""
    faults = [Fault(problem.at(element.place), is_warning=True, subject=element) for problem in content.warnings]
    for child in content.children:
        faults += child.faults
    if content.overflow:
        faults.append(Fault(content.overflow, lost=Loss(element, box, context)))
    if isinstance(element, containers.BoardPart):
        faults = [replace(fault, item=element.item) for fault in faults]
    return tuple(faults)


def _stop_at_limit(error: Problem | AlreadyReported, element: Element) -> None:
    """Raises the error again if it is a limit, which ends the whole side."""
    if isinstance(error, Problem) and error.code == "limit":
        raise error.at(element.place)
