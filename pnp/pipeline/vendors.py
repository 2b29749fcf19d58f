"""What a print-on-demand vendor asks for, read from templates/vendors/."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pnp.core.findings import Findings, Problem, UsageError, suggest
from pnp.core.units import parse_length, short
from pnp.graphics.drawing import Drawing, Group, moved
from pnp.model.game import Component, Edition
from pnp.model.shapes import read_size
from pnp.source.stock import STOCK, stock_data

# In mm. Catalogues round between inches and millimetres: their 2.2 × 3.43 in is 56 × 87 mm.
_SAME_SIZE = 0.16
_OFFERED = 3


@dataclass(frozen=True)
class Product:
    """Something that a vendor cuts. `canvas` is its picture or page in mm, with the piece in the middle."""

    name: str
    size: tuple[float, float]
    shape: str
    canvas: tuple[float, float]
    has_back: bool

    def distance(self, size: tuple[float, float]) -> float:
        """How far a piece is from this size, upright or sideways."""
        return max(abs(ours - theirs) for ours, theirs in zip(sorted(size), sorted(self.size), strict=True))

    def has_shape_of(self, component: Component) -> bool:
        return self.shape.removesuffix("-flat") == component.shape.removesuffix("-flat")

    def turn_for(self, drawing: Drawing) -> int:
        """The turn that lays a face as the vendor's template lies."""
        return 90 if (drawing.width > drawing.height) != (self.size[0] > self.size[1]) else 0

    def __str__(self) -> str:
        sides = [min(self.size)] if self.shape != "rectangle" else self.size
        notes = [self.shape] * (self.shape != "rectangle") + ["no back"] * (not self.has_back)
        return f"{self.name} ({', '.join([' × '.join(map(short, sides)) + ' mm', *notes])})"


@dataclass(frozen=True)
class Vendor:
    name: str
    target: str
    dpi: int
    bleed: float
    safe: float
    products: tuple[Product, ...]
    every_copy: bool
    order: tuple[str, ...]
    names: Mapping[str, str]
    condition: str
    ink_limit: float
    profile: str

    def product_for(self, component: Component) -> Product | None:
        if (size := component.size) is None or component.is_pad or component.is_standee:
            return None
        alike = (one for one in self.products if one.has_shape_of(component) and one.distance(size) < _SAME_SIZE)
        return next((one for one in alike if one.has_back or not component.back), None)

    def makes(self, component: Component) -> bool:
        return self.product_for(component) is not None

    def _nearest(self, component: Component) -> str:
        size = component.size or (0, 0)
        ranked = sorted(self.products, key=lambda one: (not one.has_shape_of(component), one.distance(size)))
        return ", ".join(map(str, ranked[:_OFFERED]))

    def report_unmade(self, edition: Edition, only: Collection[str], findings: Findings) -> None:
        """An error for each component that is asked for, and that the vendor doesn't make."""
        asked = [component for key, component in edition.components.items() if not only or key in only]
        lacking = [component for component in asked if not self.makes(component)]
        made = " ".join(f"--only {component.key}" for component in asked if self.makes(component))
        for component in lacking:
            size = "{} × {} mm".format(*map(short, component.size)) if component.size else "a page"
            message = f"{self.name} doesn't make '{component.key}' ({size})"
            hint = f"pnp never scales a piece. The nearest there are {self._nearest(component)}."
            if component.size is None or component.is_pad or component.is_standee:
                hint = "Pages, pads and standees are for the targets home and press."
            if made:
                hint += f" To order the rest without it, add {made}."
            findings.add(Problem("vendor", message, hint, component.place))


def centred(drawing: Drawing, width: float, height: float) -> Drawing:
    """The drawing at its own size, in the middle of a rectangle."""
    x, y = (width - drawing.width) / 2, (height - drawing.height) / 2
    return Drawing(width, height, Group((moved(drawing.root, x, y),)))


def _product(name: str, stated: Mapping[str, Any], dpi: int, bleed: float) -> Product:
    shape = str(stated.get("shape", "rectangle"))
    size = read_size(stated["size"], shape)
    assert size
    canvas = size[0] + 2 * bleed, size[1] + 2 * bleed
    if "pixels" in stated:
        canvas = stated["pixels"][0] * 25.4 / dpi, stated["pixels"][1] * 25.4 / dpi
    elif "page" in stated:
        canvas = read_size(stated["page"]) or canvas
    return Product(name, size, shape, canvas, stated.get("sides") != 1)


@cache
def find_vendor(key: str) -> Vendor:
    known = [file[len("vendors/") : -len(".yaml")] for file in STOCK.glob("vendors/*.yaml")]
    if key not in known:
        raise UsageError(f"'{key}' is not a vendor. {suggest(key, known)}")
    data = stock_data("press") | stock_data(f"vendors/{key}")
    dpi, bleed = int(data.get("dpi", 300)), parse_length(data["bleed"])
    return Vendor(
        name=str(data["name"]),
        target=str(data["target"]),
        dpi=dpi,
        bleed=bleed,
        safe=parse_length(data["safe"]),
        products=tuple(_product(str(name), stated, dpi, bleed) for name, stated in data["products"].items()),
        every_copy=data["pages"] == "copies",
        order=tuple(map(str, data["order"])),
        names=dict(data.get("names", {})),
        condition=str(data["condition"]),
        ink_limit=float(data["ink_limit"]),
        profile=str(data["profile"]),
    )
