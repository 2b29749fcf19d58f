"""An element and the room offered to a fragment, through the two functions that each kind has."""

from collections.abc import Mapping

from pnp.core.findings import AlreadyReported, Problem
from pnp.elements import containers, pictures, shapes, text
from pnp.elements.element import Element, Faulty
from pnp.graphics.geometry import Box
from pnp.layout import groups, picture_layers, shape_layers, stacks, text_layer
from pnp.layout.boxes import own_box
from pnp.layout.effects import mask_of, turn_of
from pnp.layout.fragment import Content, Context, Extent, Fault, Fragment, Kind


def _nothing(element: Element, width: float | None, height: float | None, context: Context) -> Extent:
    return Extent()


def _fail(element: Faulty, box: Box, context: Context) -> Content:
    raise element.problem.with_traceback(None) if element.problem else AlreadyReported


_KINDS: Mapping[type[Element], Kind] = {
    shapes.Background: Kind(_nothing, shape_layers.background),
    shapes.Rect: Kind(_nothing, shape_layers.rect),
    shapes.Ellipse: Kind(_nothing, shape_layers.oval),
    shapes.PathShape: Kind(shape_layers.measure_path, shape_layers.path),
    pictures.Picture: Kind(picture_layers.measure_image, picture_layers.image),
    pictures.Icon: Kind(picture_layers.measure_icon, picture_layers.icon),
    pictures.PiecePicture: Kind(picture_layers.measure_piece, picture_layers.piece),
    text.Text: Kind(text_layer.measure, text_layer.lay_out),
    containers.Grouped: Kind(groups.measure, groups.lay_out),
    containers.Used: Kind(groups.measure, groups.lay_out),
    containers.Cells: Kind(_nothing, groups.lay_out),
    containers.Cell: Kind(_nothing, groups.cell),
    containers.Stack: Kind(stacks.measure, stacks.lay_out),
    Faulty: Kind(_nothing, _fail),
}


def _kind_of(element: Element, context: Context) -> Kind:
    return context.pieces.markdown if isinstance(element, text.Markdown) else _KINDS[type(element)]


def measure(element: Element, width: float | None, height: float | None, context: Context) -> Extent:
    """The room that an element asks for, which is none if it has a mistake."""
    if (extent := context.measured.get(key := (element, width, height, context.shrink))) is None:
        try:
            extent = _kind_of(element, context).measure(element, width, height, context)
        except (Problem, AlreadyReported) as error:
            _stop_at_limit(error, element)
            extent = Extent()
        context.measured[key] = extent
    return extent


def lay_out(element: Element, given: Box | None, context: Context) -> Fragment:
    """Lays an element out in the box that a stack has given it, or else in its own box."""
    key = (element, given, context.shrink) if given or context.shrink != 1 else element
    if (fragment := context.frame.fragments.get(key)) is None:
        fragment = context.frame.fragments[key] = _fragment(element, given, context)
    return fragment


def _fragment(element: Element, given: Box | None, context: Context) -> Fragment:
    box, inner = given, context
    try:
        box = box or own_box(element, context)
        if element.rotate or element.flip != "none" or element.mask:
            inner = context._replace(frame=context.frame.inner(None, turn_of(element, box), element.mask is not None))
        content = _kind_of(element, context).lay_out(element, box, inner)
        mask = mask_of(element, box, context) if element.mask else None
    except (Problem, AlreadyReported) as error:
        _stop_at_limit(error, element)
        is_placed = given or not isinstance(element, Faulty) or element.area
        problem = error.at(element.place) if isinstance(error, Problem) else None
        fault = Fault(problem, lost=(element, box if is_placed else None, inner))
        return Fragment(element, box or context.frame.box, Content(), (fault,))
    if not (content.children or content.warnings or content.overflow):
        return Fragment(element, box, content, (), mask, element.blend != "normal")
    faults = [Fault(problem.at(element.place), is_warning=True, subject=element) for problem in content.warnings]
    faults += [fault for child in content.children for fault in child.faults]
    if content.overflow:
        faults.append(Fault(content.overflow, lost=(element, box, inner)))
    if faults and isinstance(element, containers.Cell):
        faults = [fault._replace(item=element.item) for fault in faults]
    blends = element.blend != "normal" or any(child.blends for child in content.children)
    return Fragment(element, box, content, tuple(faults), mask, blends)


def _stop_at_limit(error: Problem | AlreadyReported, element: Element) -> None:
    if isinstance(error, Problem) and error.code == "limit":
        raise error.at(element.place)
