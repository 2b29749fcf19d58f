"""Each kind of layer with its element, and the keys that follow from the element's fields."""

from collections.abc import Mapping

from pnp.elements.containers import Cells, Grouped, Stack, Trail, Used
from pnp.elements.element import Element, Key
from pnp.elements.pictures import Icon, Picture, PiecePicture
from pnp.elements.shapes import Background, Ellipse, PathShape, Polygon, QrCode, Rect, Star
from pnp.elements.text import Markdown, TextLayer

ELEMENTS: Mapping[str, type[Element]] = {
    "background": Background,
    "rect": Rect,
    "ellipse": Ellipse,
    "polygon": Polygon,
    "star": Star,
    "path": PathShape,
    "qr": QrCode,
    "text": TextLayer,
    "image": Picture,
    "icon": Icon,
    "use": Used,
    "group": Grouped,
    "column": Stack,
    "row": Stack,
    "trail": Trail,
    "piece": PiecePicture,
    "markdown": Markdown,
    "cells": Cells,
}
# The kinds whose own key lists layers.
HOLDERS = ("group", "column", "row", "trail")
# The kinds whose own key is their box.
BOX_SHAPES = ("rect", "ellipse", "polygon", "star")


KEYS: Mapping[str, Mapping[str, Key]] = {kind: element.keys for kind, element in ELEMENTS.items()}
# The keys that every kind takes.
COMMON = ("if", "for", *Element.keys)
# Each kind with the keys that it takes besides its own and the common ones.
KINDS: Mapping[str, tuple[str, ...]] = {
    kind: tuple(key for key in keys if key != kind and key not in COMMON) for kind, keys in KEYS.items()
} | {"let": ()}
