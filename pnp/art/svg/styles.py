"""Writes an SVG's CSS out as attributes, so that elements can be moved and read without it."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from lxml import etree

from pnp.art.art import CURRENT_COLOR, Swaps
from pnp.art.svg.colors import plain_color
from pnp.art.svg.document import SVG, Element, named, tag_of
from pnp.core.patterns import pattern

_PROPERTY = pattern(
    r"(fill|stroke|font|marker|stop|flood|clip|mask|text|color|transform)(-[a-z-]+)?|(letter|word)-spacing"
    r"|(shape|image)-rendering|(alignment|dominant)-baseline|baseline-shift|direction|display|filter"
    r"|lighting-color|opacity|overflow|paint-order|unicode-bidi|vector-effect|visibility|writing-mode"
)
# usvg reads these from `style` alone.
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning")
_COLOR_PROPERTIES = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
# The colours that `initial` stands for, where that is not black.
_INITIAL_COLORS = {"stroke": "none", "background-color": "transparent", "lighting-color": "white"}
# These state no colour. Some editors write the last two by mistake.
_UNSET = ("", "unset", "revert", "null", "undefined")
# In these, `fill` says what happens when the animation ends.
_ANIMATIONS = ("animate", "animateColor", "animateMotion", "animateTransform", "set")
_COLOR_CALL = pattern(r"\b(rgba?|hsla?|hwb|color|(ok)?l(ab|ch))\([^()]*\)")
_NEWER_CALL = pattern(r"(?!rgba?\(|hsla?\()[a-z-]+\(")
_PRINT_COLOR = pattern(r"\s+(icc-color|device-cmyk)\(.*")
_VARIABLE = pattern(r"var\(\s*(?P<name>--[\w-]+)\s*(?:,\s*(?P<fallback>(?:[^()]|\([^()]*\))*))?\)")
_LONGEST_VARIABLE = 1000
_FONT = pattern(r"(?P<style>.*?)(?P<size>[\d.]+[a-z%]+)\s*(?:/\s*\S+)?\s+(?P<family>.+)", re.DOTALL)
# Quotes, !important, escapes, comments and addresses.
_NEEDS_PARSER = pattern(r"[\"'!\\]|/\*|url\(\s*[^#\s]")
_FIT_FOR_XML = pattern(r"[^\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]+")


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool = False


def has_styles(root: Element) -> bool:
    return bool(root.xpath("boolean(//@style)") or named(root, "style"))


def inline_styles(root: Element) -> list[dict[str, str]]:
    """Sets each element's attributes from the style sheets and its own style. Returns the @font-face rules."""
    rules = _take_rules(root)
    from_sheets = _matching_declarations(root, rules) if rules else {}
    variables_of: dict[Element, dict[str, str]] = {}
    for element in root.iter(etree.Element):
        declarations = [*from_sheets.get(element, ()), *_declarations(element.attrib.pop("style", ""))]
        variables = variables_of.get(element.getparent(), {})
        defined = {name: value[:_LONGEST_VARIABLE] for name, value, _ in declarations if name.startswith("--")}
        if defined:
            variables = variables | defined
        variables_of[element] = variables

        # Colours that are attributes are set again, first, so that they get a plain form too.
        colors = [_Declaration(name, element.attrib.pop(name)) for name in _COLOR_PROPERTIES if name in element.attrib]
        declarations.sort(key=lambda declaration: declaration.is_important)
        for name, value, _ in (*colors, *declarations):
            _set(element, name, _filled_in(value, variables))
    return _font_faces(rules)


def _take_rules(root: Element) -> list[Any]:
    """Removes the style sheets, and returns their rules."""
    sheets = named(root, "style")
    css = "\n".join("".join(sheet.itertext()) for sheet in sheets if sheet.get("type", "text/css") == "text/css")
    for sheet in sheets:
        sheet.getparent().remove(sheet)
    if not css:
        return []
    import tinycss2

    return list(tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True))


def _font_faces(rules: list[Any]) -> list[dict[str, str]]:
    faces = [rule for rule in rules if rule.type == "at-rule" and rule.lower_at_keyword == "font-face"]
    return [{name: value for name, value, _ in _declarations(face.content)} for face in faces if face.content]


def _matching_declarations(root: Element, rules: list[Any]) -> dict[Element, list[_Declaration]]:
    """Returns what the rules declare for each element, weakest first."""
    import cssselect2

    matcher = cssselect2.Matcher()
    for rule in rules:
        if rule.type != "qualified-rule":
            continue
        try:
            selectors = cssselect2.compile_selector_list(rule.prelude)
        except cssselect2.SelectorError:
            # A browser skips such a rule too.
            continue
        for selector in selectors:
            matcher.add_selector(selector, _declarations(rule.content))

    by_element: dict[Element, list[_Declaration]] = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        for _, _, pseudo_element, declarations in matcher.match(wrapper):
            if not pseudo_element:
                by_element.setdefault(wrapper.etree_element, []).extend(declarations)
    return by_element


def _declarations(css: Any) -> list[_Declaration]:
    """Reads a `style` attribute's text, or a rule's tokens."""
    if isinstance(css, str) and not _NEEDS_PARSER.search(css):
        # Most are this simple, and Inkscape writes forty for each shape.
        parts = (part.partition(":") for part in css.split(";"))
        return [_Declaration(name.strip(), value.strip()) for name, colon, value in parts if colon]
    import tinycss2

    return [
        _Declaration(part.name, tinycss2.serialize(part.value).strip(), part.important)
        for part in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True)
        if part.type == "declaration"
    ]


def _filled_in(value: str, variables: dict[str, str]) -> str:
    """Replaces each var(). One with neither a value nor a fallback stays as it is written."""

    def value_of(use: re.Match[str]) -> str:
        fallback = use.group() if use["fallback"] is None else use["fallback"]
        return variables.get(use["name"], fallback)

    return _VARIABLE.sub(value_of, value)


def _set(element: Element, name: str, value: str) -> None:
    if name in _STYLE_ONLY:
        keyword = re.sub("[^a-z-]", "", value)
        element.set("style", f"{element.get('style', '')}{name}:{keyword};")
    elif name == "marker":
        for part in ("start", "mid", "end"):
            element.set(f"marker-{part}", value)
    elif name == "font":
        _set_font(element, value)
    elif name in _COLOR_PROPERTIES:
        _set_color(element, name, _PRINT_COLOR.sub("", value).strip())
    elif _PROPERTY.fullmatch(name) and _FIT_FOR_XML.fullmatch(value):
        if name == "filter":
            value = _COLOR_CALL.sub(lambda call: plain_color(call.group()) or call.group(), value)
        element.set(name, value)


def _set_font(element: Element, shorthand: str) -> None:
    font = _FONT.fullmatch(shorthand)
    if not font:
        return
    weight = re.search(r"bold|[1-9]00", font["style"])
    element.set("font-size", font["size"])
    element.set("font-family", font["family"])
    element.set("font-style", "italic" if re.search("italic|oblique", font["style"]) else "normal")
    element.set("font-weight", weight.group() if weight else "normal")


def _set_color(element: Element, name: str, value: str) -> None:
    """Sets a colour in its plain form.

    As in CSS, a value that can't be read gives way to an earlier one. With none, it stays to be reported.
    """
    if value.lower() in _UNSET or not _FIT_FOR_XML.fullmatch(value):
        return
    if value == "initial":
        value = _INITIAL_COLORS.get(name, "black")
    color = plain_color(value)
    # Editors follow a plain colour with a color() for wide screens. The plain one may be among the game's colours.
    if name not in element.attrib or (color and not value.startswith("color(")):
        element.set(name, color or value)


def take_unknown_colors(root: Element) -> Iterator[tuple[Element, str]]:
    """Removes each value that is no colour, as a browser does. It yields those that a newer browser might know."""
    for element in root.iter(SVG + "*"):
        if tag_of(element) in _ANIMATIONS:
            continue
        for name in _COLOR_PROPERTIES:
            if name in element.attrib and plain_color(element.get(name)) is None:
                value = element.attrib.pop(name)
                if _NEWER_CALL.match(value.lower()):
                    yield element, value


def swap_colors(root: Element, swaps: Swaps) -> None:
    """Swaps colours in a part that becomes pixels, where they can't be changed afterwards. Masks stay as they are."""
    # A mask must not inherit a swapped fill, so it is given the one that it inherits now.
    for mask in named(root, "mask"):
        fills = (holder.get("fill") for holder in (mask, *mask.iterancestors()))
        mask.set("fill", next(filter(None, fills), "#000"))
    root.set("fill", root.get("fill", "#000"))
    waiting = [root]
    while waiting:
        element = waiting.pop()
        waiting += [child for child in element if tag_of(child) != "mask"]
        for name in _COLOR_PROPERTIES:
            if name in element.attrib:
                element.set(name, _swapped(element.get(name), swaps))


def _swapped(value: str, swaps: Swaps) -> str:
    from PIL import ImageColor

    try:
        red, green, blue, *alpha = ImageColor.getrgb(value)
    except ValueError:
        return value
    replacement = swaps.get((red, green, blue))
    return replacement.hex + bytes(alpha).hex() if replacement else value


def mark_current_color(root: Element) -> None:
    """Makes currentColor the colour that stands for it, unless the file says which colour it is."""
    if root.get("color", "currentColor").lower() in ("currentcolor", "inherit"):
        root.set("color", CURRENT_COLOR.hex)
