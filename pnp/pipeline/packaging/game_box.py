"""A game's two-piece box: its size, and its lid and tray with the game's layouts on their panels."""

from typing import Any

from pnp.core.records import Record, replace
from pnp.core.units import BLEED
from pnp.documents.captions import counted_caption, cover_fact
from pnp.documents.style import document_style
from pnp.graphics.color import WHITE, Color
from pnp.graphics.drawing import Drawing, turned
from pnp.graphics.folds import glue_mark
from pnp.graphics.geometry import Box, Size, rectangle, transformed_box, translation
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import Group, Node, Path
from pnp.impose.sheets import Side
from pnp.layout.open_box import CARD, GREYBOARD, BoxSize, OpenBoxNet, Wall, lid_for, wrap_net
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, GameBox
from pnp.pipeline.job import Job
from pnp.pipeline.options import Options
from pnp.pipeline.packaging.contents import things_in_box
from pnp.pipeline.packaging.sizing import least_box, misfits, overfilling

# What manifests give as the component of the lid and the tray.
BOX_KEY = "box"
# Lettering on an accent that is lighter than this is dark.
_LIGHT_ACCENT = 0.6
_ROUNDING = 0.01
_FACT_ICONS = {"players": "players", "minutes": "hourglass"}


class BoxHalf(Record):
    """The lid or the tray, laid flat."""

    # "lid" or "tray".
    name: str
    inside: BoxSize
    drawing: Drawing

    @property
    def side(self) -> Side:
        return Side(BOX_KEY, self.name, 1, "face", self.drawing)


class TwoPieceBox:
    """Measures and draws the box that game.yaml states."""

    def __init__(self, piece_set: PieceSet, stated: GameBox, options: Options) -> None:
        self._piece_set = piece_set
        self._stated = stated
        self._style = document_style(piece_set.assets)
        book_page = Size(*(self._style.trim or options.printer.paper))
        self._things = things_in_box(piece_set.edition, piece_set.page, book_page, options.thickness)
        self.inside = BoxSize(*stated.size) if stated.size else least_box(self._things)
        self.fields = {
            "facts": self._facts(),
            "parts": self._parts(),
            "paper": piece_set.assets.game.style["ink"] if self._style.accent.lightness > _LIGHT_ACCENT else "white",
        }

    def check(self) -> None:
        """Reports what doesn't fit the box, and the mistakes in its layouts."""
        findings = self._piece_set.findings
        problems = list(misfits(self._things, self.inside))
        for problem in problems:
            findings.add(problem.at(self._stated.place))
        too_much = overfilling(self._things, self.inside)
        if too_much and not problems:
            # The thicknesses are estimates, so this is not certain.
            findings.warn(too_much.at(self._stated.place))
        self.nets()
        self.wraps()

    def nets(self) -> list[BoxHalf]:
        """Draws the lid and the tray, to be cut from card and glued."""
        insides = {"lid": lid_for(self.inside, CARD), "tray": self.inside}
        halves = []
        for name, inside in insides.items():
            drawing = self._drawing(name, OpenBoxNet(inside))
            with_glue_marks = Group((drawing.root, *map(glue_mark, drawing.glue_tabs)))
            halves.append(BoxHalf(name, inside, replace(drawing, root=with_glue_marks)))
        return halves

    def wraps(self) -> list[BoxHalf]:
        """Draws the paper that a factory wraps round a lid and a tray of greyboard."""
        insides = {"lid": lid_for(self.inside, GREYBOARD), "tray": self.inside}
        return [BoxHalf(name, inside, self._drawing(name, wrap_net(inside))) for name, inside in insides.items()]

    def _drawing(self, name: str, net: OpenBoxNet) -> Drawing:
        is_lid = name == "lid"
        sides = [self._panel(self._stated.side or "box-side", wall.size) for wall in net.walls]
        nodes: list[Node] = [Path(rectangle(net.size.box.grown(BLEED)), _ground(sides[0]))]
        for wall, side in zip(net.walls, sides, strict=True):
            # A tray's walls rise from its floor, where a lid's hang from it.
            nodes.append(_on_wall(side if is_lid else turned(side, 180), wall))
        floor = self._panel(self._stated.face if is_lid else self._stated.back or "box-back", net.floor.size)
        paper = Path(rectangle(floor.box), WHITE)
        nodes.append(Group((paper, floor.root), translation(*net.floor.origin), rectangle(floor.box)))
        return Drawing(*net.size, Group(tuple(nodes)), net.cut, creases=net.creases, glue_tabs=net.glue_tabs)

    def _panel(self, layout: str, size: Size) -> Drawing:
        """Draws a layout at that size. A layout that can't be read is reported, and leaves the panel blank."""
        with self._piece_set.findings.catching(getattr(layout, "place", self._stated.place)):
            return self._piece_set.diagram(layout, size, self.fields)
        return Drawing(*size, Group(()))

    def _facts(self) -> list[dict[str, str]]:
        edition = self._piece_set.edition
        stated = [key for key in _FACT_ICONS if getattr(edition, key)]
        return [{"icon": _FACT_ICONS[key], "words": cover_fact(edition, key)} for key in stated]

    def _parts(self) -> list[dict[str, Any]]:
        """Lists what is in the box, for its back."""
        edition = self._piece_set.edition
        components = edition.components.values()
        parts = [self._part(component) for component in components if component.is_in_box and component.count]
        if edition.rules:
            parts.append({"words": edition.rules.name, "has_picture": False, "height": 0})
        return parts

    def _part(self, component: Component) -> dict[str, Any]:
        caption = counted_caption(component, self._piece_set.edition.language, str)
        return {
            "key": component.key,
            "item": component.whole.id if component.kind == "die" else component.designs[0].id,
            "words": caption.replace(f"**{component.count}**", str(component.count)),
            "has_picture": bool(component.face) and (component.is_printed or component.size is not None),
            "height": (component.size or self._piece_set.page).height,
        }


def box_to_print(job: Job) -> TwoPieceBox | None:
    """Returns the game's box, unless it has none, or the build picks only some pieces."""
    if job.edition.box is None or job.options.only or job.options.where:
        return None
    return TwoPieceBox(job.piece_set, job.edition.box, job.options)


def _on_wall(side: Drawing, wall: Wall) -> Node:
    """Lays the art on a wall. It may bleed past the rim and the ends, but stops at the floor."""
    window = Box(-BLEED, 0, side.width + 2 * BLEED, side.height + BLEED)
    return Group((side.root,), wall.transform, rectangle(window))


def _ground(side: Drawing) -> Color:
    """Returns the colour that fills a wall, which goes on over the turn-ins and into the bleed."""
    for leaf, matrix in leaves(side.root):
        if isinstance(leaf, Path) and isinstance(leaf.fill, Color):
            extent = transformed_box(leaf.control_box, matrix)
            if side.box.within(extent.grown(_ROUNDING)):
                return leaf.fill
    return WHITE
