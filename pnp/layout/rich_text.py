"""Marked text as spans and icons, each with its font, size and colour. Cards and rulebooks both come through here."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from pnp.assets.assets import ICON_DROP, ICON_HEIGHT, Assets
from pnp.core.findings import Place, Problem
from pnp.core.letter_case import lower_case, upper_case
from pnp.core.records import Record, replace
from pnp.core.units import PT
from pnp.elements.element import Element
from pnp.elements.styles import read_text_names
from pnp.elements.text import Sized
from pnp.elements.text_values import TextOutline, TextSize
from pnp.elements.values import Definitions
from pnp.graphics.color import BLACK, Color
from pnp.graphics.geometry import rectangle
from pnp.graphics.nodes import Group, Path
from pnp.graphics.paints import Paint, Ramp
from pnp.layout.retyping import question
from pnp.model.looks import Looks
from pnp.text.faces import Face, Finish, Lettering
from pnp.text.families import BOLD, REGULAR
from pnp.text.font import Features
from pnp.text.lines import strike_box
from pnp.text.markup import Marked, Vocabulary
from pnp.text.paragraph import Inline, Paragraph, Span

# The keys that a span takes from a style as they are.
_LETTER_KEYS = ("font", "weight", "italic", "tracking", "case", "features", "outline", "icon_size", "icon_color")
# In ems: the size of raised and lowered letters, and the height of each above the baseline.
_SCRIPT_SIZE = 0.68
_RAISED = 0.36
_LOWERED = -0.16


class LetterStyle(Record):
    """How letters and icons look. `size` is in pt. With a gradient, `color` is its first, for icons and marks."""

    font: str
    size: float
    color: Color
    gradient: Ramp | None = None
    weight: float = REGULAR
    italic: bool = False
    tracking: float = 0
    case: str = "none"
    features: Features = ()
    outline: TextOutline | None = None
    icon_size: TextSize | None = None
    icon_color: Color | None = None
    is_struck: bool = False
    is_underlined: bool = False
    # Above the baseline, in pt.
    rise: float = 0
    # False where pnp chose the weight itself, as for a heading: a font with no bold is then left as it is.
    may_thicken: bool = True

    @property
    def em(self) -> float:
        return self.size * PT

    def painted(self, paint: Paint) -> "LetterStyle":
        if isinstance(paint, Ramp):
            _, first_color = paint.stops[0]
            return replace(self, color=first_color, gradient=paint)
        return replace(self, color=paint, gradient=None)

    def with_keys(self, keys: Mapping[str, Any]) -> "LetterStyle":
        """Returns the style as the keys of a named style or a layer change it."""
        changes: dict[str, Any] = {}
        if "bold" in keys:
            changes["weight"] = BOLD if keys["bold"] else REGULAR
        changes.update({name: keys[name] for name in _LETTER_KEYS if name in keys})
        if size := keys.get("size"):
            changes["size"] = self.size * size.amount if isinstance(size, TextSize) else size
        style = replace(self, **changes)
        if "color" in keys:
            style = style.painted(keys["color"] or BLACK)
        return style

    def with_looks(self, looks: Looks) -> "LetterStyle":
        """Returns the style as a workbook's cell, Markdown or HTML changes it."""
        style = self
        if "bold" in looks:
            style = replace(style, weight=max(style.weight, BOLD), may_thicken=True)
        if "italic" in looks:
            style = replace(style, italic=True)
        if "struck" in looks:
            style = replace(style, is_struck=True)
        if "underlined" in looks:
            style = replace(style, is_underlined=True)
        if "raised" in looks or "lowered" in looks:
            rise = _RAISED if "raised" in looks else _LOWERED
            style = replace(style, size=style.size * _SCRIPT_SIZE, rise=style.size * rise)
        return style

    def of_layer(self, element: Sized) -> "LetterStyle":
        return self.with_keys(vars(element))


class RichText:
    """An edition's styles, keywords and symbols, and the fonts and icons that they stand for."""

    def __init__(self, assets: Assets, definitions: Definitions) -> None:
        self._assets = assets
        self.language = definitions.edition.language

        def check_font(font: str) -> Face:
            return assets.face(font, self.language)

        names = read_text_names(definitions, assets.findings, check_font, assets.icons.art)
        self.styles = names.styles
        self.vocabulary = Vocabulary(names.styles, names.keywords, names.symbols)
        self._faces: dict[tuple[LetterStyle, float, Color], Face] = {}
        # What each text layer makes of its keys, where those are the same for every item.
        self.of_layers: dict[Any, Any] = {}
        # The paragraphs of the text layers that will be laid out next, and every element that has had its turn.
        self.shaped_ahead: dict[Element, list[Paragraph]] = {}
        self.seen_ahead: set[Element] = set()

    def style_of(self, part: Marked, base: LetterStyle, looks: Looks) -> LetterStyle:
        """Returns `base` as the part's styles, its stars and its cell's looks change it."""
        for name in part.styles:
            base = base.with_keys(self.styles[name])
        if part.bold:
            looks |= {"bold"}
        if part.italic:
            looks |= {"italic"}
        return base.with_looks(looks) if looks else base

    def content(self, part: Marked, style: LetterStyle, base: LetterStyle) -> Span | Inline:
        """Returns the part as a span or an icon in that style, inside a paragraph whose style is `base`."""
        if part.is_icon:
            try:
                icon = self._icon(part.text, style, base)
                return _struck_out(icon, style, base) if style.is_struck else icon
            except Problem as problem:
                # Colons inside a word, as in a:b:c, need not name an icon. Anywhere else an unknown name is a slip.
                if not part.is_inside_word or problem.code != "unknown-icon":
                    raise
        return self.span(part.typed, style, base)

    def span(self, text: str, style: LetterStyle, base: LetterStyle) -> Span:
        if style.case == "upper":
            text = upper_case(text, self.language)
        elif style.case == "lower":
            text = lower_case(text, self.language)
        return Span(text, self.face(style, base))

    def face(self, style: LetterStyle, base: LetterStyle) -> Face:
        key = (style, base.size, base.color)
        face = self._faces.get(key)
        if face is None:
            face = self._assets.fonts.lettered(style.font, self.language, _lettering(style, base))
            self._faces[key] = face
        return face

    def misspelt_styles(self, text: str, line: str, place: Place) -> Iterator[Problem]:
        """Yields a question for each span whose name is nearly a style's. Any other unknown span prints as typed.

        `line` is the text as it was typed.
        """
        from difflib import get_close_matches

        by_lower_case = {name.lower(): name for name in self.styles}
        for name in re.findall(r"(?<!\\)\]\{([^{}\n]{1,80})\}", text):
            if name in self.styles:
                continue
            matches = get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0.75)
            if not matches:
                continue
            nearest = by_lower_case[matches[0]]
            span_end = "]{" + name + "}"
            between_ends = re.split(r"(?<!\\)" + re.escape(span_end), line)
            readings = {
                "To print the brackets": ("\\" + span_end).join(between_ends),
                f"For the style '{nearest}'": ("]{" + nearest + "}").join(between_ends),
            }
            yield question("unknown-style", f"there is no style '{name}'", line, readings, place, self._assets)

    def _icon(self, name: str, style: LetterStyle, base: LetterStyle) -> Inline:
        """Returns the icon at the style's size. Its middle stays level with the middle of the capitals."""
        icon = self._assets.inline_icon(name, style.icon_color or style.color)
        text_scale = style.size / base.size
        enlargement = _icon_enlargement(style)
        if enlargement == text_scale == 1:
            return icon
        drop = (ICON_HEIGHT / 2 - ICON_DROP) * (enlargement - 1) * text_scale
        scale = text_scale * enlargement
        node = Group((icon.node,), (scale, 0, 0, scale, 0, drop))
        ascent = (ICON_HEIGHT - ICON_DROP) * scale - drop
        descent = ICON_DROP * scale + drop
        return Inline(node, icon.width * scale, ascent, descent)


def _icon_enlargement(style: LetterStyle) -> float:
    """Returns the style's icon size as a multiple of the usual one."""
    if style.icon_size is None:
        return 1
    if style.icon_size.is_share:
        return style.icon_size.amount
    return style.icon_size.amount / style.size / ICON_HEIGHT


def _lettering(style: LetterStyle, base: LetterStyle) -> Lettering:
    """Returns the style in the terms of a paragraph whose own style is `base`."""
    return Lettering(
        style.weight,
        style.italic,
        style.tracking,
        style.may_thicken,
        style.features,
        small_caps=style.case == "small-caps",
        scale=style.size / base.size,
        color=None if style.color == base.color else style.color,
        is_struck=style.is_struck,
        is_underlined=style.is_underlined,
        rise=style.rise / base.size,
        finish=Finish(style.gradient, style.outline) if style.gradient or style.outline else None,
    )


def _struck_out(icon: Inline, style: LetterStyle, base: LetterStyle) -> Inline:
    rule = Path(rectangle(strike_box(0, 0, icon.width, style.size / base.size)), style.color)
    return replace(icon, node=Group((icon.node, rule)))
