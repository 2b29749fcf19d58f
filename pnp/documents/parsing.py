"""A manuscript as Markdown's blocks and notes, with a question wherever the parser would lose or misprint something."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from pnp.core import limits
from pnp.core.patterns import pattern
from pnp.core.records import replace
from pnp.documents.blocks import NOTE, Block, Blocks, FloatedPicture, TextToken
from pnp.documents.doubts import Doubt, doubts, idle_note
from pnp.documents.fences import alerts, fenced_block
from pnp.documents.gallery import PICTURE_MARK
from pnp.documents.hiding import revealed
from pnp.documents.html_tags import html_tag, picture_float, spaced_picture
from pnp.documents.manuscript import Manuscript
from pnp.layout.fragment import Pieces
from pnp.layout.retyping import question

# An address has a dot, slash or colon inside it, or starts with # or <. A label such as [//] makes a comment.
_DEFINES_ADDRESS = pattern(r"\[//\]:|\[[^\[\]]{1,999}\]:\s*(?:[#<]|\S{0,99}?(?:\.[A-Za-z]{2}|[A-Za-z]:\S|/[A-Za-z]))")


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


def _definitions_plugin(markdown: MarkdownIt) -> None:
    """Adds definition lists, but only those with a colon. The library would swallow the ~ of `~ 5 minutes` too."""
    deflist_plugin(markdown)
    ruler = markdown.block.ruler
    library_rule = ruler.getRules("")[ruler.get_active_rules().index("deflist")]

    def definitions(state: StateBlock, line: int, end: int, silent: bool) -> bool:
        following = state.skipEmptyLines(line + 1)
        has_colon = state.src.startswith(":", state.bMarks[following] + state.tShift[following])
        return (silent or has_colon) and library_rule(state, line, end, silent)

    ruler.at("deflist", definitions, {"alt": ["paragraph", "reference", "blockquote"]})


MARKDOWN = (
    MarkdownIt("commonmark", {"html": False})
    # Escaped signs stay tokens of their own.
    .disable("text_join")
    .enable(["table", "strikethrough"])
    .use(footnote_plugin, inline=False, move_to_end=False)
    .use(_definitions_plugin)
)
MARKDOWN.inline.ruler.before("emphasis", "star_as_text", _star_as_text)
MARKDOWN.inline.ruler.after("autolink", "html_tag", html_tag)
MARKDOWN.inline.ruler.after("image", "spaced_picture", spaced_picture)
MARKDOWN.block.ruler.before("paragraph", "plain_line", _plain_line_ends_block, {"alt": ["paragraph", "blockquote"]})
MARKDOWN.block.ruler.at("reference", _link_definition)
MARKDOWN.block.ruler.before("table", "fenced", fenced_block, {"alt": ["paragraph", "reference", "blockquote", "list"]})
MARKDOWN.inline.ruler.after("image", "picture_float", picture_float)
MARKDOWN.core.ruler.after("block", "alerts", alerts)


def parse(manuscript: Manuscript, pieces: Pieces) -> Blocks:
    """Parses the manuscript, and reports a question for each doubt about it."""
    environment: dict[str, Any] = {"keeps_line_breaks": manuscript.keeps_line_breaks}
    tokens = MARKDOWN.parse(manuscript.markdown, environment)
    _check_depth(tokens, manuscript)
    tree = _block_of(SyntaxTreeNode(tokens), manuscript)
    note_indexes = environment.get("footnotes", {}).get("refs", {})
    notes, idle_notes = _notes(tree, note_indexes, manuscript)
    for doubt in [*doubts(tokens, manuscript), *idle_notes]:
        typed = manuscript.typed_line(doubt.line)
        place = manuscript.places[doubt.line]
        pieces.findings.add(question("markdown", doubt.message, typed, doubt.readings, place, pieces.assets))
    return Blocks(tree.children, notes)


def parse_inline(markdown: str) -> list[TextToken]:
    """Returns the tokens of one line, such as a caption."""
    return _tokens_in(MARKDOWN.parseInline(markdown)[0])


def _tokens_in(inline: Token) -> list[TextToken]:
    return [
        TextToken(token.type, token.content, token.tag, token.nesting, token.markup, token.attrs, token.meta)
        for token in inline.children or []
    ]


def _block_of(node: SyntaxTreeNode, manuscript: Manuscript) -> Block:
    """Reduces one of the parser's nodes, and all that is within it, to a block."""
    inner = [_block_of(child, manuscript) for child in node.children if child.type != "inline"]
    block = Block(node.type, inner)
    if node.is_root:
        return block
    block.meta = node.meta
    block.content = node.content
    lines = node.map
    inline = node.children[0].token if node.children else None
    if inline and inline.type == "inline":
        block.tokens = _tokens_in(inline)
        block.content = inline.content
        lines = lines or node.children[0].map
    if lines:
        first, end = lines
        block.lines = range(first, max(end, first + 1))
    if node.type == "heading":
        block.number = int(node.tag.removeprefix("h"))
    elif node.type == "list_item" and node.info:
        block.number = int(node.info)
    elif node.type == "th":
        block.align = str(node.attrs.get("style", "")).removeprefix("text-align:")
    elif node.type == "paragraph":
        _lift_float(block, manuscript)
    return block


def _lift_float(paragraph: Block, manuscript: Manuscript) -> None:
    """Takes a paragraph's first floating picture out of its text."""
    tokens = paragraph.tokens
    for index, token in enumerate(tokens):
        mark = _floating_mark(token.content, manuscript) if token.type == "text" else None
        if token.type == "image" and "float" in token.attrs:
            paragraph.floated = FloatedPicture(tokens.pop(index), str(token.attrs["float"]))
        elif mark:
            side = manuscript.pictures[int(mark[1])].side
            paragraph.floated = FloatedPicture(replace(token, content=mark[0]), side)
            tokens[index] = replace(token, content=token.content.replace(mark[0], "", 1))
            paragraph.content = paragraph.content.replace(mark[0], "", 1)
        else:
            continue
        if all(other.type in ("text", "softbreak") and not other.content.strip() for other in tokens):
            tokens.clear()
        return


def _floating_mark(text: str, manuscript: Manuscript) -> re.Match[str] | None:
    for mark in PICTURE_MARK.finditer(text):
        if int(mark[1]) < len(manuscript.pictures) and manuscript.pictures[int(mark[1])].side:
            return mark
    return None


def _check_depth(tokens: list[Token], manuscript: Manuscript) -> None:
    # The parser drops whatever lies deeper.
    deepest = MARKDOWN.options["maxNesting"] - 1
    for token in tokens:
        if token.level >= deepest and token.map:
            place = manuscript.places[token.map[0]]
            raise limits.exceeded("the depth of lists and quotations", deepest // 2, "Nest them less.", place)


def _notes(tree: Block, indexes: dict[str, int], manuscript: Manuscript) -> tuple[dict[int, Block], list[Doubt]]:
    """Returns the notes that will print, by number, and a doubt for each that won't."""
    if not indexes:
        return {}, []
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
            idle.append(idle_note(revealed(label), reason, [node.lines.start, node.lines.stop], manuscript))
    return dict(sorted(notes.items())), idle
