"""The elements that draw a shape."""

from typing import Any, Self

from pnp.core.findings import Problem
from pnp.elements import values
from pnp.elements.element import Boxed, Element, key
from pnp.elements.values import Definitions, OneOf, StatedBox
from pnp.graphics.geometry import Outline
from pnp.graphics.paints import Paint

_MOST_CORNERS = 360


class Background(Element):
    background: Paint | None = key(values.paint)

    @property
    def flows(self) -> bool:
        return False


class Filled(Element):
    """An element that may have a fill and a stroke."""

    fill: Paint | None = key(values.paint)
    stroke: Paint | None = key(values.paint)
    stroke_width: float = key(values.distance, 0.3)
    dash: tuple[float, ...] = key(values.distances, ())


class Shape(Filled):
    """An element that is nothing but its fill and stroke, and so needs one of them."""

    @classmethod
    def made(cls, fields: dict[str, Any], definitions: Definitions) -> Self:
        if "fill" not in fields and "stroke" not in fields:
            message = "this shape has no `fill` and no `stroke`, so it would not show"
            raise Problem("missing-key", message, "Give it one, or `fill: none` if it only takes up room.")
        return cls(fields)


class Rect(Shape):
    rect: StatedBox | None = key(values.area)
    radius: tuple[float, ...] = key(values.four_distances, ())

    @property
    def area(self) -> StatedBox | None:
        return self.rect


class Ellipse(Shape):
    ellipse: StatedBox | None = key(values.area)

    @property
    def area(self) -> StatedBox | None:
        return self.ellipse


class Polygon(Shape):
    polygon: StatedBox | None = key(values.area)
    sides: int = key(values.WholeNumber(3, _MOST_CORNERS), 6)

    @property
    def area(self) -> StatedBox | None:
        return self.polygon


class Star(Shape):
    star: StatedBox | None = key(values.area)
    points: int = key(values.WholeNumber(3, _MOST_CORNERS), 5)
    # How far from the centre its hollows lie, as a share of how far its points do.
    inner: float = key(values.share, 0.45)

    @property
    def area(self) -> StatedBox | None:
        return self.star


class QrCode(Boxed):
    qr: str = key(values.words)


class PathShape(Shape):
    path: Outline = key(values.path_data)
    cap: str = key(OneOf(("butt", "round", "square")), "butt")
    join: str = key(OneOf(("miter", "round", "bevel")), "miter")
    box: StatedBox | None = key(values.area)

    @property
    def area(self) -> StatedBox | None:
        return self.box
