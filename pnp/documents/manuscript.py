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
from pnp.elements.grid_view import grid_view
from pnp.graphics.drawing import Drawing, Group, Node, fitted
from pnp.graphics.geometry import Box, Size, chain, rectangle, rotation, translation
from pnp.layout.fragment import Pieces
from pnp.layout.piece_pictures import on_table
from pnp.model.expressions import Scope, printed, printed_with_marks
from pnp.model.game import Component
from pnp.model.looks import LOOK_MARK
from pnp.model.sandbox import LINE_MARK, Markup, compile_template
from pnp.model.shapes import read_size
from pnp.source.stock import STOCK

PICTURE_MARK = re.compile("\ufdd0([0-9]+)\ufdd0")
PAGE_BREAK = "\ufdd3"
# A value's punctuation hides in a private plane while Markdown is read, so a value is never markup.
_HIDE = {ord(sign): 0xF0000 + ord(sign) for sign in string.punctuation + "\n"}
_REVEAL = {hidden: sign for sign, hidden in _HIDE.items()}
_CARD_HEIGHT = 56
_LARGEST_CARD = 130
_BOARD_BOX = (170, 120)
_VALUES = re.compile(r"\{\{.*\}\}")
_MOST_MISTAKES = 12
_BRACES_HINT = "To print braces as they are, put {% raw %} before them and {% endraw %} after."
_THUMBNAIL = Box(0, 0, 38, 27)


class Picture(NamedTuple):
    node: Node
    width: float
    height: float
    caption: str = ""


@dataclass(frozen=True)
class Manuscript:
    markdown: str
    pictures: list[Picture]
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
        """What was typed to make that line of `markdown`."""
        if self.file_lines is None:
            return revealed(self.lines[index])
        return self.file_lines[min(self.places[index].line, len(self.file_lines)) - 1]


def revealed(text: str) -> str:
    return LOOK_MARK.sub("", text).translate(_REVEAL)


def _shown(value: Any) -> str:
    return value if isinstance(value, Markup) else printed_with_marks(value).translate(_HIDE)


def read_manuscript(source: str, file: str, piece_set: Pieces, scope: Scope, is_draft: bool = False) -> Manuscript:
    """After a mistake in a line's values it tries again without them, so that one run reports every line.

    A draft goes on with what is left.
    """
    typed_lines = source.split("\n")
    source = without_unprinted(source, file, piece_set.findings.add)
    lines = source.split("\n")
    failed = False
    for _ in range(_MOST_MISTAKES):
        try:
            manuscript = _rendered("\n".join(lines), file, piece_set, scope)
        except Problem as problem:
            if problem.code in ("template", "unknown-name") and problem.place and problem.place.file == file:
                problem.hint = f"{problem.hint} {_BRACES_HINT}"
            index = (
                problem.place.line - 1
                if problem.place and problem.place.file == file and problem.code != "limit"
                else len(lines)
            )
            if index >= len(lines) or "{%" in lines[index] or not _VALUES.search(lines[index]):
                raise
            piece_set.findings.add(problem)
            lines[index] = _VALUES.sub("", lines[index])
            failed = True
        else:
            if is_draft or not failed:
                return replace(manuscript, file_lines=typed_lines)
            break
    raise AlreadyReported


def _rendered(source: str, file: str, piece_set: Pieces, scope: Scope) -> Manuscript:
    render, _ = compile_template(source, Place(file, 1), is_document=True)
    gallery = _Gallery(piece_set, file)
    helpers = {
        "picture": gallery.picture,
        "diagram": gallery.diagram,
        "contents": gallery.contents,
        "board": gallery.board,
        "art": gallery.art,
    }
    lines = render({**helpers, "page_break": lambda: Markup(f"\n\n{PAGE_BREAK}\n\n"), **scope, "_show": _shown}).split(
        "\n"
    )
    places = []
    number = 1
    for line in lines:
        marks = LINE_MARK.findall(line)
        number = int(marks[-1]) if marks else number
        places.append(Place(file, number))
    return Manuscript(
        LINE_MARK.sub("", "\n".join(lines)), gallery.pictures, places, is_stock=file.startswith(STOCK.label)
    )


class _Gallery:
    """The functions that put pictures into a document. Each leaves a mark in the text."""

    def __init__(self, piece_set: Pieces, file: str) -> None:
        self.piece_set = piece_set
        self._file = file
        self.pictures: list[Picture] = []

    def _add(self, node: Node, size: tuple[float, float], scale: float, width: Any, caption: Any) -> str:
        scale = scale if width is None else parse_length(printed(width)) / size[0]
        if len(self.pictures) >= limits.LOOP_TURNS:
            raise limits.exceeded("the number of pictures in a document", limits.LOOP_TURNS, "Check its loops.")
        if scale <= 0:
            raise Problem("bad-value", "a picture's width must be above 0", "Give it in mm, as in width=30.")
        scaled = Group((node,), (scale, 0, 0, scale, 0, 0))
        self.pictures.append(
            Picture(scaled, size[0] * scale, size[1] * scale, LINE_MARK.sub("", printed_with_marks(caption)))
        )
        return f"\ufdd0{len(self.pictures) - 1}\ufdd0"

    def picture(
        self, component: str, item: Any = None, side: str = "face", width: Any = None, caption: Any = ""
    ) -> str:
        drawing = self.piece_set.side(*self.piece_set.find(printed(component), item, side), side)
        size = drawing.width, drawing.height
        if max(size) <= _LARGEST_CARD:
            scale = min(1, _CARD_HEIGHT / max(size))
        else:
            scale = min(1, _BOARD_BOX[0] / size[0], _BOARD_BOX[1] / size[1])
        return self._add(on_table(drawing), size, scale, width, caption)

    def diagram(self, layout: str, size: Any, width: Any = None, caption: Any = "", **fields: Any) -> str:
        sides = read_size(size) or self.piece_set.page
        drawing = self.piece_set.diagram(printed(layout), Size(*sides), fields)
        return self._add(Group((drawing.root,), clip=rectangle(drawing.box.grown(0.5))), sides, 1, width, caption)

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
        picture.put(pieces)
        if overlay:
            scope = {"grid": grid_view(picture.component, picture.grid), **fields}
            picture.nodes.append(self.piece_set.diagram(overlay, picture.board.size, scope).root)
        picture.point(arrows, document_style(self.piece_set.assets).ink)
        part = picture.cropped(rows, columns)
        scale = min(0.6, _BOARD_BOX[0] / part.width, _BOARD_BOX[1] / part.height)
        return self._add(part.root, (part.width, part.height), scale, width, caption)

    def art(self, file: str, width: Any = 40, caption: Any = "") -> str:
        name, doubt = picture_file(printed(file), self._file, self.piece_set.assets.folder)
        if doubt:
            raise doubt
        art = self.piece_set.assets.art(name)
        return self._add(art.node, (art.width, art.height), 1, width, caption)

    def contents(self) -> str:
        marks = []
        language = self.piece_set.edition.language
        for component in self.piece_set.edition.components.values():
            if component.count:
                caption = counted_caption(component, language, _shown)
                marks.append(self._add(self._sample(component), _THUMBNAIL[2:], 1, None, caption))
        return " ".join(marks)

    def _sample(self, component: Component) -> Node:
        """A few of its pieces in a fan, the back beneath."""
        designs = component.designs
        backed = next((item for item in designs if self.piece_set.has_back(component, item)), None)
        sides: list[Drawing] = [] if backed is None else [self.piece_set.side(component, backed, "back")]
        sides += [self.piece_set.side(component, item, "face") for item in (designs[len(designs) // 2], designs[0])]
        sides = list({drawing.look: drawing for drawing in sides}.values())
        width, height = sides[0].width, sides[0].height
        step = width * (0.45 if height > width else 0.62)
        lean = 6 if len(sides) > 1 and height > width else 0
        fan = []
        for index, drawing in enumerate(sides):
            turn = rotation(lean * (index - (len(sides) - 1) / 2), drawing.box.center)
            fan.append(Group((on_table(drawing),), chain(turn, translation(index * step + lean, lean / 2))))
        whole = width + step * (len(sides) - 1) + 2 * lean, height + lean
        # Small pieces look small: nothing is shown above three quarters of its size.
        room = min(_THUMBNAIL.height, whole[1] * 0.75)
        return fitted(Group(tuple(fan)), *whole, Box(1, _THUMBNAIL.height - room, _THUMBNAIL.width - 2, room))
