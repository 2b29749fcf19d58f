"""An SVG's CSS written out as attributes, so that elements can be moved and read without it."""

import re
from collections.abc import Iterator
from typing import Any

from lxml import etree

from pnp.art.art import CURRENT_COLOR, Swaps
from pnp.art.svg.colors import plain_color
from pnp.art.svg.document import SVG, Element, named, tag_of

_PROPERTY = re.compile(
    r"(fill|stroke|font|marker|stop|flood|clip|mask|text|color|transform)(-[a-z-]+)?|(letter|word)-spacing"
    r"|(shape|image)-rendering|(alignment|dominant)-baseline|baseline-shift|direction|display|filter"
    r"|lighting-color|opacity|overflow|paint-order|unicode-bidi|vector-effect|visibility|writing-mode"
)
# usvg reads these from `style` alone.
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning")
_COLORED = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
# These state no colour. Some editors write the last two by mistake.
_UNSET = ("", "unset", "revert", "null", "undefined")
# In these, `fill` says what happens when the animation ends.
_ANIMATIONS = ("animate", "animateColor", "animateMotion", "animateTransform", "set")
_COLOR_CALL = re.compile(r"\b(rgba?|hsla?|hwb|color|(ok)?l(ab|ch))\([^()]*\)")
# Editors follow a plain colour with one of these, for wide screens. The plain one may be among the game's colours.
_WIDE_COLOR = re.compile(r"color\(")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*))?\)")
_FONT = re.compile(r"(.*?)([\d.]+[a-z%]+)\s*(?:/\s*\S+)?\s+(.+)", re.DOTALL)
_LONGEST_VARIABLE = 1000
Declaration = tuple[str, str, bool]


def has_styles(root: Element) -> bool:
    return bool(root.xpath("boolean(//@style)") or named(root, "style"))


def inline_styles(root: Element) -> list[dict[str, str]]:
    """Returns the @font-face rules."""
    sheets = [sheet for sheet in named(root, "style") if sheet.get("type", "text/css") == "text/css"]
    matched, font_faces = (
        _matched(root, "\n".join("".join(sheet.itertext()) for sheet in sheets)) if sheets else ({}, [])
    )
    for sheet in named(root, "style"):
        sheet.getparent().remove(sheet)
    variables: dict[Element, dict[str, str]] = {}
    for element in root.iter(etree.Element):
        declarations = [*matched.get(element, ()), *_declarations(element.attrib.pop("style", ""))]
        known = variables[element] = variables.get(element.getparent(), {})
        if own := {name: value[:_LONGEST_VARIABLE] for name, value, _ in declarations if name.startswith("--")}:
            known = variables[element] = known | own
        stated = [(name, element.attrib.pop(name)) for name in _COLORED if name in element.attrib]
        ordered = [(name, value) for name, value, _ in sorted(declarations, key=lambda one: one[2])]
        for name, value in (*stated, *ordered):
            _set(element, name, _filled_in(value, known))
    return font_faces


def _filled_in(value: str, variables: dict[str, str]) -> str:
    """A variable with neither a value nor a fallback stays as it is written."""
    return _VARIABLE.sub(lambda use: variables.get(use[1], use[0] if use[2] is None else use[2]), value)


def _matched(root: Element, css: str) -> tuple[dict[Element, list[Declaration]], list[dict[str, str]]]:
    import cssselect2
    import tinycss2

    matcher, font_faces = cssselect2.Matcher(), []
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule" and rule.lower_at_keyword == "font-face" and rule.content:
            font_faces.append({name: value for name, value, _ in _declarations(rule.content)})
        elif rule.type == "qualified-rule":
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                # As a browser does.
                continue
            for selector in selectors:
                matcher.add_selector(selector, list(_declarations(rule.content)))
    matched = {
        one.etree_element: [each for _, _, pseudo, listed in matcher.match(one) if not pseudo for each in listed]
        for one in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    }
    return matched, font_faces


def _declarations(css: Any) -> Iterator[Declaration]:
    if isinstance(css, str) and not re.search(r"[\"'!\\]|/\*|url\(\s*[^#\s]", css):
        # Most are this simple, and Inkscape writes forty for each shape.
        parts = (part.partition(":") for part in css.split(";"))
        yield from ((name.strip(), value.strip(), False) for name, colon, value in parts if colon)
        return
    import tinycss2

    for one in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if one.type == "declaration":
            yield one.name, tinycss2.serialize(one.value).strip(), one.important


def _set(element: Element, name: str, value: str) -> None:
    if name in _STYLE_ONLY:
        element.set("style", f"{element.get('style', '')}{name}:{re.sub('[^a-z-]', '', value)};")
    elif name == "marker":
        for part in ("start", "mid", "end"):
            element.set(f"marker-{part}", value)
    elif name == "font":
        if font := _FONT.fullmatch(value):
            weight = re.search(r"bold|[1-9]00", font[1])
            slant = "italic" if re.search("italic|oblique", font[1]) else "normal"
            element.attrib.update({"font-size": font[2], "font-family": font[3], "font-style": slant})
            element.set("font-weight", weight[0] if weight else "normal")
    elif name in _COLORED:
        _set_color(element, name, re.sub(r"\s+(icc-color|device-cmyk)\(.*", "", value).strip())
    elif _PROPERTY.fullmatch(name) and _is_fit_for_xml(value):
        if name == "filter":
            value = _COLOR_CALL.sub(lambda call: plain_color(call[0]) or call[0], value)
        element.set(name, value)


def _is_fit_for_xml(value: str) -> bool:
    return bool(re.fullmatch(r"[^\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]+", value))


def _set_color(element: Element, name: str, value: str) -> None:
    """As in CSS, a value that can't be read gives way to an earlier one. With none, it stays to be told of."""
    if value.lower() in _UNSET or not _is_fit_for_xml(value):
        return
    if value == "initial":
        value = {"stroke": "none", "background-color": "transparent", "lighting-color": "white"}.get(name, "black")
    color = plain_color(value)
    if name not in element.attrib or (color and not _WIDE_COLOR.match(value)):
        element.set(name, color or value)


def take_unknown_colors(root: Element) -> Iterator[tuple[Element, str]]:
    """Removes each value that is no colour, as a browser does. It yields those that a newer browser might know."""
    for element in root.iter(SVG + "*"):
        for name in _COLORED if tag_of(element) not in _ANIMATIONS else ():
            if name in element.attrib and plain_color(element.get(name)) is None:
                value = element.attrib.pop(name)
                if re.match(r"(?!rgba?\(|hsla?\()[a-z-]+\(", value.lower()):
                    yield element, value


def swap_colors(root: Element, swaps: Swaps) -> None:
    """For the parts that become pixels, whose colours can't be changed afterwards. Masks stay as they are."""
    from PIL import ImageColor

    for mask in named(root, "mask"):
        mask.set(
            "fill", mask.get("fill") or next((up.get("fill") for up in mask.iterancestors() if up.get("fill")), "#000")
        )
    root.set("fill", root.get("fill", "#000"))
    waiting = [root]
    while waiting:
        element = waiting.pop()
        waiting += [child for child in element if tag_of(child) != "mask"]
        for name in (name for name in _COLORED if name in element.attrib):
            try:
                red, green, blue, *alpha = ImageColor.getrgb(element.get(name))
            except ValueError:
                continue
            if new := swaps.get((red, green, blue)):
                element.set(name, new.hex + "".join(f"{level:02x}" for level in alpha))


def mark_current_color(root: Element) -> None:
    if root.get("color", "currentColor").lower() in ("currentcolor", "inherit"):
        root.set("color", CURRENT_COLOR.hex)
