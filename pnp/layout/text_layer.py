"""The text layer."""

from collections.abc import Callable

from pnp.color import BLACK
from pnp.drawing import Group, Node
from pnp.findings import Problem
from pnp.layout.settings import Settings
from pnp.text.faces import MissingGlyph
from pnp.text.markup import Marked, read_markup
from pnp.text.paragraph import Inline, Span, paragraphs
from pnp.text.setting import ALIGNS, VALIGNS, Setting, set_in_box

_DEFAULT_SIZE = 10


def type_sizes(settings: Settings, default: float) -> tuple[float, float]:
    size = settings.number("size", default, least=1)
    least = settings.number("min_size", size, least=1)
    if least > size:
        message = f"`min_size` ({least:g}) is above `size` ({size:g})"
        raise Problem("bad-value", message, "Text only shrinks: lower `min_size`.", settings.layer.places["min_size"])
    return size, least


def text_layer(settings: Settings, language: str, warn: Callable[[Problem], None]) -> Node | None:
    assets, box, font = settings.assets, settings.box(), settings.text("font", "serif")
    setting = Setting(
        *type_sizes(settings, _DEFAULT_SIZE),
        color=settings.color("color") or BLACK,
        align=settings.choice("align", ALIGNS, "left"),
        valign=settings.choice("valign", VALIGNS, "top"),
        leading=settings.number("leading", 1.2, least=0.5),
        hyphenate=settings.flag("hyphenate") if "hyphenate" in settings else None,
    )
    bold, italic, tracking = settings.flag("bold"), settings.flag("italic"), settings.number("tracking", 0, least=-0.3)
    settings.read("font", lambda _: assets.face(font, language, bold, italic), None)
    text = str(settings.template("text").text(settings.scope)).strip()
    if text == "":
        return None
    content: list[Span | Inline] = []
    try:
        for part in read_markup(text, bold, italic) if settings.flag("markup") else [Marked(text, bold, italic)]:
            if part.is_icon:
                content.append(assets.inline_icon(part.text, setting.color))
                continue
            content.append(Span(part.text, assets.face(font, language, part.bold, part.italic, tracking)))
            if (part.bold or part.italic) and (problem := assets.missing_style(font, part.bold, part.italic)):
                warn(problem)
        lines = set_in_box(paragraphs(content, language), box, setting)
    except Problem as problem:
        raise problem.at(
            settings.origin("text", problem.character if isinstance(problem, MissingGlyph) else "")
        ) from None
    if near := settings.frame.text_near_cut(box, lines):
        warn(near)
    return Group(tuple(lines))
