"""A manuscript as Markdown's blocks and notes, with a question wherever the parser would lose or misprint something."""

import re
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin

from pnp.core import limits
from pnp.documents.doubts import doubts, idle_note
from pnp.documents.html_tags import html_tag, spaced_picture
from pnp.documents.manuscript import Manuscript, revealed
from pnp.layout.fragment import Pieces
from pnp.layout.retyping import question

# An address has a dot, slash or colon inside it, or starts with # or <. A label such as [//] makes a comment.
_DEFINES_ADDRESS = re.compile(
    r"\[//\]:|\[[^\[\]]{1,999}\]:\s*(?:[#<]|\S{0,99}?(?:\.[A-Za-z]{2}|[A-Za-z]:\S|/[A-Za-z]))"
)


def _star_as_text(state: StateInline, silent: bool) -> bool:
    """Leaves stars to the markup reader, so that they mean the same as on a card."""
    if state.src[state.pos] != "*":
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _link_definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """To Markdown, `[Cost]: two` defines a link and prints nothing. Here only an address does."""
    if not _DEFINES_ADDRESS.match(state.src, state.bMarks[line] + state.tShift[line]):
        return False
    return reference(state, line, end, silent)


def _plain_line_ends_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Where line breaks are kept, a line with no indent, bar or > is no part of the list, table or quotation above."""
    if not (silent and state.env.get("keeps_line_breaks")):
        return False
    if state.parentType == "table":
        return "|" not in state.src[state.bMarks[line] : state.eMarks[line]]
    return state.parentType == "blockquote" or state.sCount[line] < state.blkIndent


MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    # Escaped signs stay tokens of their own.
    .disable("text_join")
    .enable(["table", "strikethrough"])
    .use(footnote_plugin, inline=False, move_to_end=False)
)
MARKDOWN.inline.ruler.before("emphasis", "star_as_text", _star_as_text)
MARKDOWN.inline.ruler.after("autolink", "html_tag", html_tag)
MARKDOWN.inline.ruler.after("image", "spaced_picture", spaced_picture)
MARKDOWN.block.ruler.before("paragraph", "plain_line", _plain_line_ends_block, {"alt": ["paragraph", "blockquote"]})
MARKDOWN.block.ruler.at("reference", _link_definition)
NOTE = "footnote_reference"


class Blocks(NamedTuple):
    body: list[SyntaxTreeNode]
    # By number, in the order in which the text refers to them.
    notes: dict[int, SyntaxTreeNode]


def parse(manuscript: Manuscript, pieces: Pieces) -> Blocks:
    found: dict[str, Any] = {"keeps_line_breaks": manuscript.keeps_line_breaks}
    tokens, deepest = MARKDOWN.parse(manuscript.markdown, found), MARKDOWN.options["maxNesting"] - 1
    for token in tokens:
        # The parser drops whatever lies deeper.
        if token.level >= deepest and token.map:
            place = manuscript.places[token.map[0]]
            raise limits.exceeded("the depth of lists and quotations", deepest // 2, "Nest them less.", place)
    tree = SyntaxTreeNode(tokens)
    numbers, notes = found.get("footnotes", {}).get("refs"), {}
    doubtful = list(doubts(tokens, manuscript))
    for note in (node for node in (tree.walk() if numbers else ()) if node.type == NOTE):
        label = note.meta["label"]
        if (number := numbers[f":{label}"] + 1) and number not in notes:
            notes[number] = note
        else:
            reason = "another has its name" if number else "nothing refers to it"
            doubtful.append(idle_note(revealed(label), reason, list(note.map or (0, 1)), manuscript))
    for line, message, readings in doubtful:
        place, folder = manuscript.places[line], pieces.assets
        pieces.findings.add(question("markdown", message, manuscript.typed_line(line), readings, place, folder))
    return Blocks(tree.children, dict(sorted(notes.items())))
