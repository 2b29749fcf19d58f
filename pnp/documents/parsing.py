"""A manuscript as Markdown's blocks and notes, with a question wherever the parser would lose or misprint something."""

import re
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin

from pnp.core import limits
from pnp.documents.doubts import Doubt, doubts, idle_note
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
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _link_definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Reads a link's definition only if it has an address. Markdown would swallow `[Cost]: two` too."""
    if not _DEFINES_ADDRESS.match(state.src, state.bMarks[line] + state.tShift[line]):
        return False
    return reference(state, line, end, silent)


def _plain_line_ends_block(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Ends a list, table or quotation at a line with no indent, bar or >, where line breaks are kept."""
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
    """A manuscript's blocks, and its notes."""

    body: list[SyntaxTreeNode]
    # By number, in the order in which the text refers to them.
    notes: dict[int, SyntaxTreeNode]


def parse(manuscript: Manuscript, pieces: Pieces) -> Blocks:
    """Parses the manuscript, and reports a question for each doubt about it."""
    environment: dict[str, Any] = {"keeps_line_breaks": manuscript.keeps_line_breaks}
    tokens = MARKDOWN.parse(manuscript.markdown, environment)
    _check_depth(tokens, manuscript)
    tree = SyntaxTreeNode(tokens)
    note_indexes = environment.get("footnotes", {}).get("refs")
    notes, idle_notes = _notes(tree, note_indexes, manuscript) if note_indexes else ({}, [])
    for doubt in [*doubts(tokens, manuscript), *idle_notes]:
        typed = manuscript.typed_line(doubt.line)
        place = manuscript.places[doubt.line]
        pieces.findings.add(question("markdown", doubt.message, typed, doubt.readings, place, pieces.assets))
    return Blocks(tree.children, notes)


def parse_inline(markdown: str) -> list[Token]:
    """Returns the tokens of one line, such as a caption."""
    return MARKDOWN.parseInline(markdown)[0].children or []


def _check_depth(tokens: list[Token], manuscript: Manuscript) -> None:
    # The parser drops whatever lies deeper.
    deepest = MARKDOWN.options["maxNesting"] - 1
    for token in tokens:
        if token.level >= deepest and token.map:
            place = manuscript.places[token.map[0]]
            raise limits.exceeded("the depth of lists and quotations", deepest // 2, "Nest them less.", place)


def _notes(
    tree: SyntaxTreeNode, indexes: dict[str, int], manuscript: Manuscript
) -> tuple[dict[int, SyntaxTreeNode], list[Doubt]]:
    """Returns the notes that will print, by number, and a doubt for each that won't."""
    notes = {}
    idle = []
    for node in tree.walk():
        if node.type != NOTE:
            continue
        label = node.meta["label"]
        # The parser gives -1 to a note that nothing refers to.
        number = indexes[f":{label}"] + 1
        if number and number not in notes:
            notes[number] = node
        else:
            reason = "another has its name" if number else "nothing refers to it"
            idle.append(idle_note(revealed(label), reason, list(node.map or (0, 1)), manuscript))
    return dict(sorted(notes.items())), idle
