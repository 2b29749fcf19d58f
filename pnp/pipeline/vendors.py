"""What a print-on-demand vendor asks for, read from templates/vendors/."""

import math
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any

from pnp.core.findings import Findings, Problem, UsageError, suggest
from pnp.core.records import Record, replace
from pnp.core.units import MM_PER_INCH, parse_length, short
from pnp.graphics.changing import moved
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Size
from pnp.graphics.nodes import Group
from pnp.impose.sheets import Batch
from pnp.model.game import Component, Edition
from pnp.model.shapes import read_size
from pnp.source.stock import STOCK, stock_data

# In mm. Catalogues round between inches and millimetres: their 2.2 × 3.43 in is 56 × 87 mm.
_SAME_SIZE = 0.16
# How many of the nearest products an error names.
_OFFERED = 3


class Product(Record):
    """Something that a vendor cuts. `canvas` is its picture or page in mm, with the piece in the middle."""

    name: str
    size: Size
    shape: str
    canvas: Size
    has_back: bool
    # The largest deck that the vendor makes of it, if there is a limit.
    most_pieces: int | None = None

    def decks(self, batch: Batch) -> list[Batch]:
        """Divides the pieces among as few decks as the limit allows, of about one size."""
        total = len(batch.pieces)
        deck_count = math.ceil(total / (self.most_pieces or total))
        per_deck = math.ceil(total / deck_count)
        return [replace(batch, pieces=batch.pieces[start : start + per_deck]) for start in range(0, total, per_deck)]

    def distance(self, size: Size) -> float:
        """Returns how far a piece is from this size, upright or sideways."""
        return max(abs(size.shorter - self.size.shorter), abs(size.longer - self.size.longer))

    def has_shape_of(self, component: Component) -> bool:
        return self.shape.removesuffix("-flat") == component.shape.removesuffix("-flat")

    def rotation_for(self, drawing: Drawing) -> int:
        """Returns the rotation that lays a face as the vendor's template lies."""
        is_face_wide = drawing.width > drawing.height
        is_template_wide = self.size.width > self.size.height
        return 0 if is_face_wide == is_template_wide else 90

    def __str__(self) -> str:
        if self.shape == "rectangle":
            facts = [f"{short(self.size.width)} × {short(self.size.height)} mm"]
        else:
            facts = [f"{short(self.size.shorter)} mm", self.shape]
        if not self.has_back:
            facts.append("no back")
        return f"{self.name} ({', '.join(facts)})"


class Vendor(Record):
    """A print-on-demand service. Lengths are in mm."""

    name: str
    # The target whose files it takes: "png" or "press".
    target: str
    dpi: int
    bleed: float
    safe: float
    products: tuple[Product, ...]
    # Whether it wants pages for every copy, rather than for each design.
    every_copy: bool
    # "face" and "back", in the order of its pages.
    order: tuple[str, ...]
    # The pattern for a picture's name, by side.
    names: Mapping[str, str]
    condition: str
    ink_limit: float
    profile: str

    def product_for(self, component: Component) -> Product | None:
        """Returns the first product that has the component's size and shape, and a back if it needs one."""
        size = _orderable_size(component)
        if size is None:
            return None
        for product in self.products:
            has_enough_sides = product.has_back or not component.back
            if product.has_shape_of(component) and product.distance(size) < _SAME_SIZE and has_enough_sides:
                return product
        return None

    def makes(self, component: Component) -> bool:
        return self.product_for(component) is not None

    def report_unmade(self, edition: Edition, only: Collection[str], findings: Findings) -> None:
        """Adds an error for each component that is asked for, and that the vendor doesn't make."""
        to_order = [
            component for component in edition.components.values() if component.is_printed and component.is_in_box
        ]
        asked = [component for component in to_order if not only or component.key in only]
        flags = " ".join(f"--only {component.key}" for component in asked if self.makes(component))
        for component in asked:
            if self.makes(component):
                continue
            size = " × ".join(map(short, component.size)) + " mm" if component.size else "a page"
            hint = self._alternatives(component)
            if flags:
                hint += f" To order the rest without it, add {flags}."
            message = f"{self.name} doesn't make '{component.key}' ({size})"
            findings.add(Problem("vendor", message, hint, component.place))

    def _alternatives(self, component: Component) -> str:
        size = _orderable_size(component)
        if size is None:
            return "Pages, pads, dice, standees and pieces with folds are for the targets home and press."
        ranked = sorted(
            self.products, key=lambda product: (not product.has_shape_of(component), product.distance(size))
        )
        nearest = ", ".join(map(str, ranked[:_OFFERED]))
        return f"pnp never scales a piece. The nearest there are {nearest}."


def _orderable_size(component: Component) -> Size | None:
    """Returns the component's size, or None if it is of a kind that no vendor makes."""
    if component.size is None or component.is_pad or component.is_standee or component.die or component.folds:
        return None
    if not component.is_printed or not component.is_in_box:
        return None
    return Size(*component.size)


def centred(drawing: Drawing, size: Size) -> Drawing:
    """Returns the drawing at its own size, in the middle of a rectangle."""
    x = (size.width - drawing.width) / 2
    y = (size.height - drawing.height) / 2
    return Drawing(*size, Group((moved(drawing.root, x, y),)))


def _product(name: str, stated: Mapping[str, Any], dpi: int, bleed: float) -> Product:
    shape = str(stated.get("shape", "rectangle"))
    size = _size(stated["size"], shape)
    if "pixels" in stated:
        width, height = stated["pixels"]
        canvas = Size(width * MM_PER_INCH / dpi, height * MM_PER_INCH / dpi)
    elif "page" in stated:
        canvas = _size(stated["page"], "rectangle")
    else:
        canvas = size.box.grown(bleed).size
    return Product(name, size, shape, canvas, has_back=stated.get("sides") != 1, most_pieces=stated.get("most"))


def _size(stated: Any, shape: str) -> Size:
    size = read_size(stated, shape)
    assert size
    return Size(*size)


@cache
def find_vendor(key: str) -> Vendor:
    known = [file.removeprefix("vendors/").removesuffix(".yaml") for file in STOCK.glob("vendors/*.yaml")]
    if key not in known:
        raise UsageError(f"'{key}' is not a vendor. {suggest(key, known)}")
    data = stock_data("press") | stock_data(f"vendors/{key}")
    dpi = int(data.get("dpi", 300))
    bleed = parse_length(data["bleed"])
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
