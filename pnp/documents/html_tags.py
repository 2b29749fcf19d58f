"""The HTML that Markdown from other tools has in it, and pictures whose names have spaces, as Markdown's own tokens."""

import re
from html import unescape

from markdown_it.common.html_blocks import block_names
from markdown_it.rules_inline import StateInline

from pnp.core.patterns import pattern

# Each tag that is obeyed, with the look that it gives.
TAG_LOOKS = {
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underlined",
    "s": "struck",
    "del": "struck",
    "strike": "struck",
    "sup": "raised",
    "sub": "lowered",
}
_INLINE_NAMES = "a abbr audio big br button cite code font img input ins kbd label mark picture pre q script small span"
# Other words in angle brackets, such as <your name>, are text.
_HTML_NAMES = {*block_names, *TAG_LOOKS, *_INLINE_NAMES.split(), "style", "svg", "tt", "video"}
_VALUE = r"""(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)"""
TAG = pattern(rf"<(?P<slash>/?)(?P<name>[A-Za-z][A-Za-z0-9]*+)(?:\s++[\w:-]++(?:\s*=\s*{_VALUE})?)*+\s*/?>")
_ATTRIBUTE = pattern(rf"([\w-]+)\s*=\s*({_VALUE})")
# Pictures are centred anyway, so these tags change nothing where they hold only pictures.
_WRAPPERS = ("p", "div", "center")
_PICTURE = pattern(r"!\[[^\[\]]*\]\([^()]*\)|\ufdd0[0-9]+\ufdd0")
_FLOAT = pattern(r"""\{\s*float=["']?(?P<side>left|right)["']?\s*\}""")
_SPACED_PICTURE = pattern(
    r"""!\[[^\[\]\n]*\]\(\ *+(?P<file>(?:[^()"\n]|\([^()\n]*\))+?)(?:\ +"(?P<title>[^"\n]*)")?\ *\)
      | !\[\[(?P<linked>[^\[\]|\n]+)\]\]""",
    re.VERBOSE,
)


def html_tag(state: StateInline, silent: bool) -> bool:
    """Reads an HTML tag, as a rule of markdown-it. One that can't be obeyed becomes an `unknown_tag` token."""
    tag = TAG.match(state.src, state.pos, state.posMax)
    if not tag or tag["name"].lower() not in _HTML_NAMES:
        return False
    if not silent:
        _push_tag(state, tag)
    state.pos = tag.end()
    return True


def _push_tag(state: StateInline, tag: re.Match[str]) -> None:
    name = tag["name"].lower()
    attributes = {key.lower(): unescape(value.strip("\"'")) for key, value in _ATTRIBUTE.findall(tag[0].rstrip("/>"))}
    if name == "br":
        state.push("hardbreak", "br", 0)
    elif name == "img" and "src" in attributes:
        token = state.push("image", "img", 0)
        token.attrs = {key: value for key, value in attributes.items() if key in ("src", "width", "height")}
        side = attributes.get("float", attributes.get("align", "")).lower()
        if side in ("left", "right"):
            token.attrs["float"] = side
    elif name in TAG_LOOKS and _is_paired(tag):
        state.push("look", "", 0).meta = {"look": TAG_LOOKS[name], "step": -1 if tag["slash"] else 1}
    elif name not in _WRAPPERS or not _holds_only_pictures(state.src):
        state.push("unknown_tag", "", 0).content = tag[0]


def _is_paired(tag: re.Match[str]) -> bool:
    """Says whether the tag is closed, or was opened, in its own paragraph."""
    name = tag["name"].lower()
    if tag["slash"]:
        return re.search(rf"<{name}[\s>]", tag.string[: tag.start()].lower()) is not None
    return f"</{name}>" in tag.string[tag.end() :].lower()


def _holds_only_pictures(source: str) -> bool:
    has_picture = "<img" in source.lower() or _PICTURE.search(source) is not None
    return has_picture and not _PICTURE.sub("", TAG.sub("", source)).strip()


def spaced_picture(state: StateInline, silent: bool) -> bool:
    """Reads a picture named like `set up.png`, where Markdown wants `%20`, or like `![[set up.png]]`."""
    picture = _SPACED_PICTURE.match(state.src, state.pos, state.posMax)
    if not picture:
        return False
    if not silent:
        state.push("image", "img", 0).attrs = {
            "src": picture["file"] or picture["linked"],
            "title": picture["title"] or "",
        }
    state.pos = picture.end()
    return True


def picture_float(state: StateInline, silent: bool) -> bool:
    """Reads `{float="left"}` straight after a Markdown image."""
    stated = _FLOAT.match(state.src, state.pos, state.posMax)
    if silent or not stated or state.pending or not state.tokens or state.tokens[-1].type != "image":
        return False
    state.tokens[-1].attrs["float"] = stated["side"]
    state.pos = stated.end()
    return True
