"""Blocks between lines of colons, and GitHub's `> [!NOTE]`, as `fenced` tokens for markdown-it."""

import re

from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore

from pnp.core.patterns import pattern
from pnp.documents.blocks import BOX_KINDS

FENCE_NAMES = (*BOX_KINDS, "wide", "keep")
FENCE = pattern(r":{3,}[ \t]*(?:\{?\.?(?P<name>[^\s{}:]+)\}?[ \t]*(?P<title>.*?))?[ \t]*(?::{3,}[ \t]*)?$")
_CODE_FENCE = pattern(r"`{3,}(?=[^`]*$)|~{3,}")
_ALERT = pattern(r"\[!(?P<name>\w+)\][ \t]*(?P<title>.*)\n?")
_ALERT_NAMES = {**{name: name for name in BOX_KINDS}, "caution": "warning"}


def fenced_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Reads a block from `::: name` to its own `:::`. One that has no known name or no end stays text."""
    opening = FENCE.match(_text_of(state, line))
    if not opening or not _opens(opening) or state.is_code_block(line):
        return False
    closing = _closing_line(state, line, end)
    if closing is None:
        return False
    if silent:
        return True
    token = state.push("fenced_open", "div", 1)
    token.meta = {"name": opening["name"].lower(), "title": opening["title"]}
    token.map = [line, closing + 1]
    outer_end = state.lineMax
    # This keeps a paragraph from running on past the end.
    state.lineMax = closing
    state.md.block.tokenize(state, line + 1, closing)
    state.lineMax = outer_end
    state.push("fenced_close", "div", -1)
    state.line = closing + 1
    return True


def _opens(fence: re.Match[str]) -> bool:
    """Says whether the line starts a block. Only a box takes a title."""
    name = (fence["name"] or "").lower()
    return name in BOX_KINDS or (name in FENCE_NAMES and not fence["title"])


def _text_of(state: StateBlock, line: int) -> str:
    return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]


def _closing_line(state: StateBlock, opening: int, end: int) -> int | None:
    depth = 1
    code_fence = ""
    for line in range(opening + 1, end):
        text = _text_of(state, line)
        if text and state.sCount[line] < state.blkIndent:
            return None
        fence = FENCE.match(text)
        if code_fence:
            if text.startswith(code_fence):
                code_fence = ""
        elif code := _CODE_FENCE.match(text):
            code_fence = code[0]
        elif fence and state.sCount[line] - state.sCount[opening] < 2:
            depth += 1 if fence["name"] else -1
            if not depth:
                return line
            if depth > state.md.options["maxNesting"]:
                return None
    return None


def alerts(state: StateCore) -> None:
    """Turns each quotation that starts with a mark such as [!NOTE] into a titled box."""
    tokens = state.tokens
    for index, token in enumerate(tokens):
        if token.type != "blockquote_open" or tokens[index + 1].type != "paragraph_open":
            continue
        inline = tokens[index + 2]
        alert = _ALERT.match(inline.content)
        if not alert or alert["name"].lower() not in _ALERT_NAMES:
            continue
        token.type = "fenced_open"
        token.meta = {"name": _ALERT_NAMES[alert["name"].lower()], "title": alert["title"]}
        inline.content = inline.content[alert.end() :]
        if inline.map:
            inline.map = [min(inline.map[0] + 1, inline.map[1] - 1), inline.map[1]]
