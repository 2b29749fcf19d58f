"""A document's headings. The first may be its cover block, with the players and minutes."""

from markdown_it.tree import SyntaxTreeNode

from pnp.core.findings import Place
from pnp.documents.captions import cover_fact
from pnp.documents.inline_runs import Emphasis
from pnp.documents.inlines import DrawnLine, Inlines, inline_tokens
from pnp.documents.manuscript import revealed
from pnp.documents.parsing import MARKDOWN
from pnp.documents.strips import Strip
from pnp.documents.style import DocumentStyle
from pnp.graphics.drawing import Group, Node, Path
from pnp.graphics.geometry import Box, rectangle, translation
from pnp.layout.fragment import Pieces


class Headings:
    def __init__(
        self, inlines: Inlines, piece_set: Pieces, style: DocumentStyle, has_cover: bool, is_rtl: bool
    ) -> None:
        self.inlines, self.piece_set, self.style, self.is_rtl = inlines, piece_set, style, is_rtl
        self._cover_is_due = has_cover

    def strips(self, block: SyntaxTreeNode, measure: float, place: Place, align: str) -> list[Strip]:
        level, style, tokens = int(block.tag[1]), self.style, inline_tokens(block)
        is_cover = level == 1 and self._cover_is_due
        if level == 1:
            letters, leading = style.heading(3.3 if is_cover else 2.1, tracking=0)._replace(font=style.title_font), 1.12
        else:
            letters, leading = style.heading({2: 1.6, 3: 1.22}.get(level, 1.05)), 1.15
            letters = letters._replace(color=style.accent) if level == 2 else letters
        align = "start" if align == "justify" else align
        align = "right" if align == "start" and self.is_rtl else align
        lines = self.inlines.lines(
            self.inlines.read(tokens, letters, measure), letters, leading, measure, align, "needed"
        )
        nodes, height = _joined(lines)
        if is_cover:
            self._cover_is_due = False
            facts, facts_height = _joined(self._facts(measure))
            nodes.append(Group(tuple(facts), translation(0, height)))
            height += facts_height
        if level <= 2:
            weight = 0.8 if level == 1 else 0.25
            nodes.append(Path(rectangle(Box(0, height + 0.6, measure, weight)), style.ink))
            height += 1.2 + weight + (1.5 if level == 1 else 0)
        title = revealed(
            "".join(part.typed for part in self.inlines.marked(tokens) if isinstance(part.tag, Emphasis))
        ).strip()
        return [
            Strip(
                nodes,
                height,
                place,
                style.body.em * (1.7 if level <= 2 else 1.1),
                keeps_next=True,
                bookmark=(level, title),
            )
        ]

    def _facts(self, measure: float) -> list[DrawnLine]:
        edition = self.piece_set.edition
        stated = [("players", "players", edition.players), ("clock", "minutes", edition.minutes)]
        parts = [f":{icon}:\u00a0{cover_fact(edition, key)}" for icon, key, value in stated if value != ""]
        letters = self.style.heading(1.25, tracking=0.03)._replace(color=self.style.accent)
        align = "right" if self.is_rtl else "left"
        tokens = MARKDOWN.parseInline("\u00a0\u00a0\u00a0\u00a0 ".join(parts))[0].children or []
        return (
            self.inlines.lines(self.inlines.read(tokens, letters, measure), letters, 1.6, measure, align)
            if parts
            else []
        )


def _joined(lines: list[DrawnLine]) -> tuple[list[Node], float]:
    nodes: list[Node] = []
    height = 0.0
    for line in lines:
        nodes.append(Group(tuple(line.nodes), translation(0, height)))
        height += line.height
    return nodes, height
