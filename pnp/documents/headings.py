"""A document's headings. The first may be its cover block, with the players and minutes."""

from markdown_it.tree import SyntaxTreeNode

from pnp.core.findings import Place
from pnp.documents.captions import cover_fact
from pnp.documents.inline_runs import Emphasis
from pnp.documents.inlines import DrawnLine, Inlines, inline_tokens
from pnp.documents.manuscript import revealed
from pnp.documents.parsing import parse_inline
from pnp.documents.strips import Strip
from pnp.documents.style import DocumentStyle
from pnp.graphics.geometry import Box, rectangle, translation
from pnp.graphics.nodes import Group, Node, Path
from pnp.layout.fragment import Pieces
from pnp.layout.rich_text import LetterStyle

# Sizes are multiples of the body's.
_COVER_SIZE = 3.3
_SIZES_BY_LEVEL = {1: 2.1, 2: 1.6, 3: 1.22}
_SMALLEST_SIZE = 1.05


class Headings:
    """Sets a document's headings, in the order in which they come."""

    def __init__(
        self, inlines: Inlines, piece_set: Pieces, style: DocumentStyle, has_cover: bool, is_rtl: bool
    ) -> None:
        self._inlines = inlines
        self._edition = piece_set.edition
        self._style = style
        self._is_rtl = is_rtl
        self._cover_is_due = has_cover

    def strips(self, block: SyntaxTreeNode, measure: float, place: Place, align: str) -> list[Strip]:
        level = int(block.tag.removeprefix("h"))
        is_cover = level == 1 and self._cover_is_due
        letters = self._letters(level, is_cover)
        leading = 1.12 if level == 1 else 1.15
        if align in ("start", "justify"):
            align = "right" if self._is_rtl else "start"
        tokens = inline_tokens(block)
        text = self._inlines.read(tokens, letters, measure)
        nodes, height = _joined(self._inlines.lines(text, letters, leading, measure, align, "needed"))

        if is_cover:
            self._cover_is_due = False
            facts, facts_height = _joined(self._facts(measure))
            nodes.append(Group(tuple(facts), translation(0, height)))
            height += facts_height
        if level <= 2:
            rule_weight = 0.8 if level == 1 else 0.25
            extra_space = 1.5 if level == 1 else 0
            nodes.append(Path(rectangle(Box(0, height + 0.6, measure, rule_weight)), self._style.ink))
            height += 1.2 + rule_weight + extra_space

        words = [part.typed for part in self._inlines.marked(tokens) if isinstance(part.tag, Emphasis)]
        title = revealed("".join(words)).strip()
        space_above = self._style.body.em * (1.7 if level <= 2 else 1.1)
        return [Strip(nodes, height, place, space_above, keeps_next=True, bookmark=(level, title))]

    def _letters(self, level: int, is_cover: bool) -> LetterStyle:
        style = self._style
        size = _COVER_SIZE if is_cover else _SIZES_BY_LEVEL.get(level, _SMALLEST_SIZE)
        if level == 1:
            return style.heading(size, tracking=0)._replace(font=style.title_font)
        if level == 2:
            return style.heading(size)._replace(color=style.accent)
        return style.heading(size)

    def _facts(self, measure: float) -> list[DrawnLine]:
        """Sets the players and the minutes, each after its icon."""
        facts = []
        for icon, key in (("players", "players"), ("clock", "minutes")):
            if getattr(self._edition, key) != "":
                facts.append(f":{icon}:\u00a0{cover_fact(self._edition, key)}")
        if not facts:
            return []
        letters = self._style.heading(1.25, tracking=0.03)._replace(color=self._style.accent)
        text = self._inlines.read(parse_inline("\u00a0\u00a0\u00a0\u00a0 ".join(facts)), letters, measure)
        return self._inlines.lines(text, letters, 1.6, measure, "right" if self._is_rtl else "left")


def _joined(lines: list[DrawnLine]) -> tuple[list[Node], float]:
    """Stacks the lines, and returns their nodes and their height."""
    nodes: list[Node] = []
    height = 0.0
    for line in lines:
        nodes.append(Group(tuple(line.nodes), translation(0, height)))
        height += line.height
    return nodes, height
