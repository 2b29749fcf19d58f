"""The functions that put pictures into a document."""

from typing import Any

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.core.units import parse_length
from pnp.documents.board_pictures import BoardPicture
from pnp.documents.captions import counted_caption
from pnp.documents.hiding import shown
from pnp.documents.picture_files import picture_file
from pnp.documents.style import document_style
from pnp.graphics.changing import fitted
from pnp.graphics.color import GREY
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Size, chain, ellipse, polyline, rectangle, rotation, scaling, translation
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.layout.fragment import Pieces
from pnp.layout.piece_pictures import die_picture, find_component, means_whole_die, on_table
from pnp.model.expressions import printed, printed_with_marks
from pnp.model.game import Component
from pnp.model.keys import as_list
from pnp.model.phrases import LINE_MARK
from pnp.model.shapes import read_size

PICTURE_MARK = pattern("\ufdd0([0-9]+)\ufdd0")
# In mm: a card's longer side in a picture, the largest piece that counts as a card, and the room for a board.
_CARD_HEIGHT = 56
_LARGEST_CARD = 130
_BOARD_ROOM = Size(170, 120)
_THUMBNAIL = Size(38, 27)
# A cube seen from a corner is twice as tall as its edge.
_DIE_SCALE = 0.5


class Illustration(Record):
    """A picture in a document. Its size is in mm, and its caption is Markdown."""

    node: Node
    size: Size
    caption: str = ""
    # "left" or "right", if text runs beside it.
    side: str = ""
    # It is one of the pictures of `contents()`.
    is_thumbnail: bool = False


def _board_scale(size: Size) -> float:
    return min(_BOARD_ROOM.width / size.width, _BOARD_ROOM.height / size.height)


class DocumentPictures:
    """A document's pictures. Each function that adds one leaves a mark in the text."""

    def __init__(self, piece_set: Pieces, file: str, bearer: str | None) -> None:
        """`bearer` is the name of the component that the document is printed on, if any."""
        self._bearer = bearer
        self.piece_set = piece_set
        self._file = file
        self.pictures: list[Illustration] = []

    def _add(self, node: Node, size: Size, usual_scale: float, width: Any, caption: Any, float_: Any = "") -> str:
        """Keeps a picture at the stated width, or else at its usual scale, and returns its mark."""
        scale = usual_scale if width is None else parse_length(printed(width)) / size.width
        if scale <= 0:
            raise Problem("bad-value", "a picture's width must be above 0", "Give it in mm, as in width=30.")
        caption_text = LINE_MARK.sub("", printed_with_marks(self.piece_set.in_words(printed(caption))))
        if float_ not in ("", "left", "right"):
            raise Problem("bad-value", f"a picture can't float '{float_}'", 'Write float="left" or float="right".')
        scaled = Group((node,), scaling(scale, scale))
        return self._marked(Illustration(scaled, size.scaled(scale), caption_text, str(float_)))

    def _marked(self, picture: Illustration) -> str:
        if len(self.pictures) >= limits.LOOP_TURNS:
            raise limits.exceeded("the number of pictures in a document", limits.LOOP_TURNS, "Check its loops.")
        self.pictures.append(picture)
        return f"\ufdd0{len(self.pictures) - 1}\ufdd0"

    def picture(
        self,
        component: str,
        item: Any = None,
        side: str = "face",
        width: Any = None,
        caption: Any = "",
        float: Any = "",
    ) -> str:
        owner, design = self.piece_set.find(printed(component), item, side)
        if means_whole_die(owner, item):
            die = self._die(owner)
            return self._add(die.root, die.size, _DIE_SCALE, width, caption, float)
        drawing = self.piece_set.side(owner, design, side)
        size = drawing.size
        scale = _CARD_HEIGHT / size.longer if size.longer <= _LARGEST_CARD else _board_scale(size)
        return self._add(on_table(drawing), size, min(1, scale), width, caption, float)

    def diagram(
        self, layout: str, size: Any, width: Any = None, caption: Any = "", float: Any = "", **fields: Any
    ) -> str:
        diagram_size = read_size(size) or self.piece_set.page
        drawing = self.piece_set.diagram(printed(layout), diagram_size, fields)
        clipped = Group((drawing.root,), clip=rectangle(drawing.box.grown(0.5)))
        return self._add(clipped, diagram_size, 1, width, caption, float)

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
        float: Any = "",
        **fields: Any,
    ) -> str:
        picture = BoardPicture(self.piece_set, printed(component))
        picture.add_pieces(pieces)
        if overlay:
            scope = {**picture.scope, **fields}
            picture.nodes.append(self.piece_set.diagram(overlay, picture.board.size, scope).root)
        picture.add_arrows(arrows, document_style(self.piece_set.assets).ink)
        part = picture.cropped(rows, columns)
        return self._add(part.root, part.size, min(0.6, _board_scale(part.size)), width, caption, float)

    def art(self, file: str, width: Any = 40, caption: Any = "", float: Any = "") -> str:
        name, question = picture_file(printed(file), self._file, self.piece_set.assets.folder)
        if question:
            raise question
        art = self.piece_set.assets.art(name)
        return self._add(art.node, Size(art.width, art.height), 1, width, caption, float)

    def contents(self, only: Any = None) -> str:
        """Pictures what is in the box, or only the components that are named."""
        edition = self.piece_set.edition
        components = list(edition.components.values())
        if only is not None:
            components = [find_component(edition, printed(key)) for key in as_list(only)]
        marks = []
        for component in components:
            if component.count and component.is_in_box:
                caption = counted_caption(component, edition.language, shown)
                picture = Illustration(self._thumbnail(component), _THUMBNAIL, caption, is_thumbnail=True)
                marks.append(self._marked(picture))
        return " ".join(marks)

    def _thumbnail(self, component: Component) -> Node:
        if not component.face:
            return _plus_sign()
        if component.name == self._bearer:
            # Its picture would have to show itself.
            return _fan([Drawing(*(component.size or self.piece_set.page), Group(()))])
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
