"""A Markdown file with its Jinja worked out: the text to set, its pictures, and the source line of each line."""

import re
import string
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Place, Problem
from pnp.core.units import parse_length
from pnp.documents.board_pictures import BoardPicture
from pnp.documents.captions import counted_caption
from pnp.documents.picture_files import picture_file
from pnp.documents.style import document_style
from pnp.documents.unprinted import without_unprinted
from pnp.graphics.changing import fitted
from pnp.graphics.color import GREY
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Size, chain, ellipse, polyline, rectangle, rotation, scaling, translation
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.layout.fragment import Pieces
from pnp.layout.piece_pictures import die_picture, find_component, means_whole_die, on_table
from pnp.model.expressions import Scope, printed, printed_with_marks
from pnp.model.game import Component
from pnp.model.keys import as_list
from pnp.model.looks import LOOK_MARK
from pnp.model.sandbox import LINE_MARK, Markup, compile_template
from pnp.model.shapes import read_size
from pnp.source.stock import STOCK

PICTURE_MARK = re.compile("\ufdd0([0-9]+)\ufdd0")
PAGE_BREAK = "\ufdd3"
# A value's punctuation hides in a private plane while Markdown is read, so a value is never markup.
_HIDE = {ord(sign): 0xF0000 + ord(sign) for sign in string.punctuation + "\n"}
_REVEAL = {hidden: sign for sign, hidden in _HIDE.items()}
# In mm: a card's longer side in a picture, the largest piece that counts as a card, and the room for a board.
_CARD_HEIGHT = 56
_LARGEST_CARD = 130
_BOARD_ROOM = Size(170, 120)
_VALUES = re.compile(r"\{\{.*\}\}")
_MOST_MISTAKES = 12
_BRACES_HINT = "To print braces as they are, put {% raw %} before them and {% endraw %} after."
_THUMBNAIL = Size(38, 27)
# A cube seen from a corner is twice as tall as its edge.
_DIE_SCALE = 0.5


class Illustration(NamedTuple):
    """A picture in a document. Its size is in mm, and its caption is Markdown."""

    node: Node
    size: Size
    caption: str = ""


@dataclass(frozen=True)
class Manuscript:
    """Markdown that is ready to be parsed. A mark in it stands for each of its pictures."""

    markdown: str
    pictures: list[Illustration]
    # Where each line of `markdown` came from.
    places: list[Place]
    # The lines of its file as they were typed. A field's text has none.
    file_lines: list[str] | None = None
    # One of pnp's own pages, where the game's keywords and symbols mean nothing.
    is_stock: bool = False

    @property
    def is_file(self) -> bool:
        return self.file_lines is not None

    @property
    def keeps_line_breaks(self) -> bool:
        """In a field, unlike a file, a new line is meant as one."""
        return not self.is_file

    @cached_property
    def lines(self) -> list[str]:
        return self.markdown.split("\n")

    def typed_line(self, index: int) -> str:
        """Returns what was typed to make that line of `markdown`."""
        if self.file_lines is None:
            return revealed(self.lines[index])
        return self.file_lines[min(self.places[index].line, len(self.file_lines)) - 1]


def revealed(text: str) -> str:
    """Returns the text with its hidden punctuation restored, and without the marks of a cell's looks."""
    return LOOK_MARK.sub("", text).translate(_REVEAL)


def _shown(value: Any) -> str:
    """Returns an expression's value as Markdown gets it: with its punctuation hidden, unless it is markup."""
    return value if isinstance(value, Markup) else printed_with_marks(value).translate(_HIDE)


def read_manuscript(source: str, file: str, piece_set: Pieces, scope: Scope, is_draft: bool = False) -> Manuscript:
    """Works out a file's Jinja. After a mistake in a line's values it tries again without them, to report every line.

    A draft goes on with what is left.
    """
    typed_lines = source.split("\n")
    lines = without_unprinted(source, file, piece_set.findings.add).split("\n")
    for mistakes in range(_MOST_MISTAKES):
        try:
            manuscript = _rendered("\n".join(lines), file, piece_set, scope)
        except Problem as problem:
            if problem.place is None or problem.place.file != file or problem.code == "limit":
                raise
            if problem.code in ("template", "unknown-name"):
                problem.hint = f"{problem.hint} {_BRACES_HINT}"
            index = problem.place.line - 1
            if index >= len(lines) or not _has_only_values(lines[index]):
                raise
            piece_set.findings.add(problem)
            lines[index] = _VALUES.sub("", lines[index])
            continue
        if mistakes and not is_draft:
            break
        return replace(manuscript, file_lines=typed_lines)
    raise AlreadyReported


def _has_only_values(line: str) -> bool:
    """Says whether the line has expressions, and no statement that other lines may depend on."""
    return "{%" not in line and _VALUES.search(line) is not None


def _rendered(source: str, file: str, piece_set: Pieces, scope: Scope) -> Manuscript:
    render, _ = compile_template(source, Place(file, 1), is_document=True)
    gallery = _Gallery(piece_set, file)
    helpers = {
        "picture": gallery.picture,
        "diagram": gallery.diagram,
        "contents": gallery.contents,
        "board": gallery.board,
        "art": gallery.art,
        "page_break": lambda: Markup(f"\n\n{PAGE_BREAK}\n\n"),
    }
    with_line_marks = render({**helpers, **scope, "_show": _shown})
    places = []
    number = 1
    for line in with_line_marks.split("\n"):
        if marks := LINE_MARK.findall(line):
            number = int(marks[-1])
        places.append(Place(file, number))
    markdown = LINE_MARK.sub("", with_line_marks)
    return Manuscript(markdown, gallery.pictures, places, is_stock=file.startswith(STOCK.label))


def _board_scale(size: Size) -> float:
    return min(_BOARD_ROOM.width / size.width, _BOARD_ROOM.height / size.height)


class _Gallery:
    """The functions that put pictures into a document. Each leaves a mark in the text."""

    def __init__(self, piece_set: Pieces, file: str) -> None:
        self.piece_set = piece_set
        self._file = file
        self.pictures: list[Illustration] = []

    def _add(self, node: Node, size: Size, usual_scale: float, width: Any, caption: Any) -> str:
        """Keeps a picture at the stated width, or else at its usual scale, and returns its mark."""
        scale = usual_scale if width is None else parse_length(printed(width)) / size.width
        if len(self.pictures) >= limits.LOOP_TURNS:
            raise limits.exceeded("the number of pictures in a document", limits.LOOP_TURNS, "Check its loops.")
        if scale <= 0:
            raise Problem("bad-value", "a picture's width must be above 0", "Give it in mm, as in width=30.")
        caption_text = LINE_MARK.sub("", printed_with_marks(caption))
        self.pictures.append(Illustration(Group((node,), scaling(scale, scale)), size.scaled(scale), caption_text))
        return f"\ufdd0{len(self.pictures) - 1}\ufdd0"

    def picture(
        self, component: str, item: Any = None, side: str = "face", width: Any = None, caption: Any = ""
    ) -> str:
        owner, design = self.piece_set.find(printed(component), item, side)
        if means_whole_die(owner, item):
            die = self._die(owner)
            return self._add(die.root, die.size, _DIE_SCALE, width, caption)
        drawing = self.piece_set.side(owner, design, side)
        size = drawing.size
        scale = _CARD_HEIGHT / size.longer if size.longer <= _LARGEST_CARD else _board_scale(size)
        return self._add(on_table(drawing), size, min(1, scale), width, caption)

    def diagram(self, layout: str, size: Any, width: Any = None, caption: Any = "", **fields: Any) -> str:
        diagram_size = read_size(size) or self.piece_set.page
        drawing = self.piece_set.diagram(printed(layout), diagram_size, fields)
        clipped = Group((drawing.root,), clip=rectangle(drawing.box.grown(0.5)))
        return self._add(clipped, diagram_size, 1, width, caption)

    def board(
        self,
        component: str,
        rows: Any = None,
        columns: Any = None,
        pieces: Any = (),
        arrows: Any = (),
        overlay: str = "",
        width: Any = None,
        caption: Any = "",
        **fields: Any,
    ) -> str:
        picture = BoardPicture(self.piece_set, printed(component))
        picture.add_pieces(pieces)
        if overlay:
            scope = {**picture.scope, **fields}
            picture.nodes.append(self.piece_set.diagram(overlay, picture.board.size, scope).root)
        picture.add_arrows(arrows, document_style(self.piece_set.assets).ink)
        part = picture.cropped(rows, columns)
        return self._add(part.root, part.size, min(0.6, _board_scale(part.size)), width, caption)

    def art(self, file: str, width: Any = 40, caption: Any = "") -> str:
        name, question = picture_file(printed(file), self._file, self.piece_set.assets.folder)
        if question:
            raise question
        art = self.piece_set.assets.art(name)
        return self._add(art.node, Size(art.width, art.height), 1, width, caption)

    def contents(self, only: Any = None) -> str:
        """Pictures what is in the box, or only the components that are named."""
        edition = self.piece_set.edition
        components = list(edition.components.values())
        if only is not None:
            components = [find_component(edition, printed(key)) for key in as_list(only)]
        marks = []
        for component in components:
            if component.count and component.is_in_box:
                caption = counted_caption(component, edition.language, _shown)
                marks.append(self._add(self._thumbnail(component), _THUMBNAIL, 1, None, caption))
        return " ".join(marks)

    def _thumbnail(self, component: Component) -> Node:
        if not component.face:
            return _plus_sign()
        if component.die:
            die = self._die(component)
            return _in_thumbnail(die.root, die.size, _DIE_SCALE)
        return _fan(self._sample(component))

    def _die(self, component: Component) -> Drawing:
        return die_picture(component, lambda face: self.piece_set.side(component, face, "face"))

    def _sample(self, component: Component) -> list[Drawing]:
        """Returns a back, if there is one, and up to two faces that look different."""
        designs = component.designs
        sides = []
        with_back = next((item for item in designs if self.piece_set.has_back(component, item)), None)
        if with_back is not None:
            sides.append(self.piece_set.side(component, with_back, "back"))
        for item in (designs[len(designs) // 2], designs[0]):
            sides.append(self.piece_set.side(component, item, "face"))
        by_look = {drawing.look: drawing for drawing in sides}
        return list(by_look.values())


def _fan(sides: list[Drawing]) -> Node:
    """Fans the sides out in a thumbnail, with the first beneath."""
    width, height = sides[0].size
    gaps = len(sides) - 1
    is_upright = height > width
    step = width * (0.45 if is_upright else 0.62)
    # The degrees between two cards, which also serve as the mm that their turned corners need.
    lean = 6 if gaps and is_upright else 0
    fan = []
    for index, drawing in enumerate(sides):
        turn = rotation(lean * (index - gaps / 2), drawing.box.center)
        fan.append(Group((on_table(drawing),), chain(turn, translation(index * step + lean, lean / 2))))
    whole = Size(width + step * gaps + 2 * lean, height + lean)
    # Small pieces look small: nothing is shown above three quarters of its size.
    return _in_thumbnail(Group(tuple(fan)), whole, 0.75)


def _plus_sign() -> Node:
    """Draws what stands for a part that has no picture."""
    ring = Box(0, 0, 9, 9)
    x, y = ring.center
    arms = polyline([(x - 2, y), (x + 2, y)]) + polyline([(x, y - 2), (x, y + 2)])
    return _in_thumbnail(Path(ellipse(ring.grown(-0.3)) + arms, None, Stroke(GREY, 0.5, cap="round")), ring.size, 1)


def _in_thumbnail(node: Node, size: Size, largest_scale: float) -> Node:
    """Stands a picture on the foot of a thumbnail."""
    shown_height = min(_THUMBNAIL.height, size.height * largest_scale)
    room = Box(1, _THUMBNAIL.height - shown_height, _THUMBNAIL.width - 2, shown_height)
    return fitted(node, size.width, size.height, room)
