"""The elements that set text."""

from collections.abc import Mapping
from typing import Any, Self

from pnp.core.findings import Problem
from pnp.elements import text_values, values
from pnp.elements.element import Boxed, key
from pnp.elements.text_values import TextOutline, TextSize
from pnp.elements.values import Definitions, OneOf
from pnp.graphics.color import Color
from pnp.graphics.geometry import Outline
from pnp.graphics.paints import Paint

DEFAULT_SIZE = 10.0


class Sized(Boxed):
    """The keys of text, which may shrink. Sizes are in points. A key is None where layer and style leave it out."""

    style: Mapping[str, Any] | None = key(text_values.style)
    size: float | None = key(values.Number(least=1))
    min_size: float | None = key(values.Number(least=1))

    font: str | None = key(values.words)
    color: Paint | None = key(values.paint)
    bold: bool | None = key(values.flag)
    weight: int | None = key(text_values.weight)
    italic: bool | None = key(values.flag)
    tracking: float | None = key(values.Number(least=-0.3))
    case: str | None = key(OneOf(("upper", "lower", "small-caps", "none")))
    features: tuple[tuple[str, int], ...] | None = key(text_values.features)
    outline: TextOutline | None = key(text_values.outline)
    icon_size: TextSize | None = key(text_values.icon_size)
    icon_color: Color | None = key(values.color)

    align: str = key(OneOf(("left", "center", "right", "justify", "start", "end")), "start")
    valign: str = key(OneOf(("top", "middle", "bottom")), "top")
    direction: str = key(OneOf(("auto", "ltr", "rtl")), "auto")
    markup: bool = key(values.flag, False)
    quotes: bool = key(values.flag, False)
    leading: float | None = key(values.Number(least=0.5))
    hyphenate: bool | None = key(values.flag)
    paragraph_gap: float | None = key(values.distance)
    columns: int = key(text_values.columns, 1)
    column_gap: float = key(values.distance, 3.0)
    overhang: bool = key(values.flag, False)

    @classmethod
    def made(cls, fields: dict[str, Any], definitions: Definitions) -> Self:
        return cls(_over_style(fields) if fields.get("style") else fields)

    @property
    def is_rtl(self) -> bool | None:
        return None if self.direction == "auto" else self.direction == "rtl"

    def sizes(self, default: float, shrink: float = 1) -> tuple[float, float]:
        """Returns the size to start at when a stack shrinks its texts by that factor, and the least allowed."""
        size = self.size or default
        least = self.min_size or size
        if least > size and "min_size" in self.layer.places:
            raise min_size_too_large(least, size).at(self.layer.places["min_size"])
        # A style's least size gives way to a smaller size of the layer's own.
        least = min(least, size)
        return max(least, size * shrink), least


def min_size_too_large(least: float, size: float) -> Problem:
    message = f"`min_size` ({least:g}) is above `size` ({size:g})"
    return Problem("bad-value", message, "Text only shrinks: lower `min_size`.")


def _over_style(layer_fields: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the style's fields, with the layer's own over them."""
    fields = {**layer_fields["style"], **layer_fields}
    if "bold" in layer_fields and "weight" not in layer_fields:
        fields.pop("weight", None)
    if isinstance(fields.get("size"), TextSize):
        hint = "Give the layer a `size` of its own, or use this style only on a span or keyword."
        message = "this style's `size` is a percentage, and a layer has no size round it"
        raise Problem("bad-value", message, hint, layer_fields["layer"].places["style"])
    return fields


class TextLayer(Sized):
    text: str = key(text_values.styled_words)
    along: Outline | None = key(text_values.along)

    @classmethod
    def made(cls, fields: dict[str, Any], definitions: Definitions) -> Self:
        text = super().made(fields, definitions)
        # This raises a Problem if `min_size` is above `size`.
        text.sizes(DEFAULT_SIZE)
        return text


class Markdown(Sized):
    """A `markdown` layer: a file's name, or the text itself. Its `scope` is whole, since a file may read any name."""

    markdown: str = key(text_values.styled_words)
    given: Mapping[str, Any] | None = key(values.mapping, name="with")
