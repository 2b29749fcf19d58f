"""The sides of an edition's pieces, each taken once from layers to elements, fragments and a Drawing."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from pnp.assets.assets import Assets
from pnp.core import limits
from pnp.core.findings import AlreadyReported, Finding, Findings, Place, Problem
from pnp.elements.building import ElementBuilder, cell_scope
from pnp.elements.element import Element
from pnp.elements.grid_view import grid_view
from pnp.elements.scopes import PieceFacts
from pnp.elements.values import Definitions
from pnp.graphics.color import WHITE
from pnp.graphics.drawing import Drawing, Group, Node, Path, has_bitmap
from pnp.graphics.geometry import Box, transformed
from pnp.layout import arranging
from pnp.layout.effects import painted
from pnp.layout.field_use import NamesRead, WatchedLayouts
from pnp.layout.fragment import Context, Fault, Fragment, Kind
from pnp.layout.frame import Cut, Frame
from pnp.layout.picture_layers import art_names
from pnp.layout.piece_pictures import find_piece
from pnp.layout.reporting import report_faults
from pnp.layout.rich_text import RichText
from pnp.model.expressions import Scope, edition_scope
from pnp.model.field_reads import FieldReads
from pnp.model.game import Component, Edition, Item
from pnp.model.languages import Translator
from pnp.source.values import Text, text


class LaidOut(NamedTuple):
    drawing: Drawing
    fragments: tuple[Fragment, ...] = ()
    faults: tuple[Fault, ...] = ()
    # Mistakes in the files that it reads, which are told where they are read.
    told: tuple[Finding, ...] = ()


class _SideOfComponent(NamedTuple):
    frame: Frame
    scope: Scope
    facts: dict[str, Any]
    numbers: Mapping[str, int]


def _is_in_data(problem: Problem, element: Element) -> bool:
    """Whether the problem lies in an item, and not in the element's layout."""
    return problem.place is not None and problem.place.file != element.place.file


class PieceSet:
    """Draws one edition's sides. A faulty layer is left out, and `report` turns the faults into findings."""

    def __init__(self, assets: Assets, edition: Edition, page: tuple[float, float], markdown: Kind) -> None:
        self.markdown = markdown
        self.assets, self.edition, self.page, self.findings = assets, edition, page, assets.findings
        # The fields that layouts and documents read through `rows` and `row`, and those that claims read.
        self.quoted_fields = FieldReads()
        self.claimed_fields = FieldReads()
        # Those that a piece's own layouts look up in `fields` or on its grid.
        self._own_fields = FieldReads()
        self.scope: Scope = self.quoted_fields.watching(edition_scope(edition))
        # Where a vendor wants text further from the cut than the game does.
        self.safe_zones: Mapping[Component, float] = {}
        self.rich_text = RichText(assets, Definitions(assets.palette, edition))
        known = Definitions(assets.palette, edition, self.rich_text.styles)
        self._layouts = WatchedLayouts(
            assets.folder, Translator(edition.language, assets.game.languages, self.findings), known
        )
        self._builder = ElementBuilder(self._layouts, known)
        self._components: dict[tuple[Component, str], _SideOfComponent] = {}
        # Each keeps its item alive, since the item's id is in its key.
        self._sides: dict[tuple[Component, int, str], tuple[Item, LaidOut]] = {}
        self._by_fragments: dict[tuple[Frame, tuple[Fragment, ...]], LaidOut] = {}
        # Most backs read nothing of their item, and are laid out only for the first.
        self._alike_for_all: dict[tuple[Component, str], LaidOut | None] = {}
        self._unprinted: list[Finding] = []
        self._depth = 0

    def side(self, component: Component, item: Item, side: str) -> Drawing:
        return self.laid_out(component, item, side).drawing

    def laid_out(self, component: Component, item: Item, side: str) -> LaidOut:
        if item.original is None and (alike := self._alike_for_all.get((component, side))):
            return alike
        if (known := self._sides.get(key := (component, id(item), side))) is None:
            with self.findings.listening() as told, self._layouts.drawing(component):
                result = self._lay_out_side(component, item, side)
            known = self._sides[key] = item, result._replace(told=tuple(told)) if told else result
            if (component, side) not in self._alike_for_all and item.original is None:
                name, is_sound = component.face if side == "face" else component.back, not told and not result.faults
                is_alike = (
                    name and is_sound and not component.grid and self._layouts.is_alike_for_all(name, item.variables)
                )
                self._alike_for_all[component, side] = result if is_alike else None
        return known[1]

    def draw(self, component: Component, item: Item) -> list[Drawing]:
        return [self.side(component, item, side) for side in self.side_names(component, item)]

    def drawn_cleanly(self, component: Component, item: Item) -> dict[str, Drawing] | None:
        """Its sides, for another piece set to adopt. None if that one would learn something by drawing them."""
        before, sides = self._learnt(), {}
        for side in self.side_names(component, item):
            result = self.laid_out(component, item, side)
            if result.faults or result.told or has_bitmap(result.drawing.root):
                return None
            # The look is slow to work out, and travels with the drawing.
            if result is not self._alike_for_all.get((component, side)) and result.drawing.look:
                sides[side] = result.drawing
        return sides if self._learnt() == before else None

    def _learnt(self) -> tuple[int, ...]:
        opened = self._layouts.count, self._layouts.uses, self.assets.fonts.count, self.assets.icons.sets_used
        return self.findings.count, *opened, self._own_fields.count, self.quoted_fields.count

    def adopt(self, component: Component, item: Item, sides: Mapping[str, Drawing]) -> None:
        for side, drawing in sides.items():
            self._sides.setdefault((component, id(item), side), (item, LaidOut(drawing)))

    def likely_art(self, component: Component) -> Iterator[str]:
        """The files that its items' faces will show, if they are laid out as the first is."""
        first, *others = component.designs
        names = list(art_names(self.laid_out(component, first, "face").fragments))
        for item in others if names else ():
            for name in names:
                with suppress(Problem, AlreadyReported):
                    yield name.text(self._scope(component, item, "face"))

    def sound_side(self, component: Component, item: Item, side: str) -> Drawing | None:
        """The side, or None if it can't be drawn whole. It reports nothing, so the item may be an imagined one."""
        with self._aside():
            result = self.laid_out(component, item, side)
        return result.drawing if all(fault.is_warning for fault in result.faults) else None

    def report(self, is_strict: bool) -> None:
        """Tells of each real side's faults, and of mistakes in layers that nothing draws: if strict, as errors."""
        faults = [
            (component.key, item, fault)
            for (component, _, _), (item, result) in self._sides.items()
            for fault in result.faults
            if item.original is None
        ]
        if faults:
            # In the order of printing, whichever core drew them first.
            designs = (item for component in self.edition.components.values() for item in component.designs)
            numbers = {id(item): number for number, item in enumerate(designs)}
            faults.sort(key=lambda fault: numbers.get(id(fault[1]), len(numbers)))
        report_faults(faults, self.findings)
        idle = [*self._layouts.mistakes(), *self._unprinted]
        self.findings.extend(finding if is_strict else replace(finding, severity="warning") for finding in idle)

    def has_back(self, component: Component, item: Item) -> bool:
        """Whether the item's `back` names a layout."""
        if component.back is None:
            return False
        try:
            name = self.layout_name(component, item, "back")
        except (Problem, AlreadyReported):
            # Drawing the back reports the mistake.
            return True
        return not self._layouts.means_none(name)

    def layout_name(self, component: Component, item: Item, side: str) -> str:
        """Raises a Problem if the name is a faulty template."""
        name = component.face if side == "face" else component.back
        if name is None or "{" not in name:
            return "" if name is None else name
        return self._builder.layout_name(
            name, self._scope(component, component.whole if component.grid else item, side)
        )

    def side_names(self, component: Component, item: Item) -> tuple[str, ...]:
        return ("face", "back") if self.has_back(component, item) else ("face",)

    def find(self, key: str, item: Any, side: str) -> tuple[Component, Item]:
        return find_piece(self.edition, key, item, side, self.has_back)

    def fields_drawn(self, component: Component) -> frozenset[str]:
        """The names that its own layouts read from its items. Ask once its pieces have been drawn."""
        layouts, assets = self._layouts.used[component.key], self.assets
        named = NamesRead(component, layouts, assets.folder, assets.game.languages).all()
        return self._own_fields[component.key] | named

    def may_show(self, component: Component, field: str) -> bool:
        """False if the layouts never read the field, nor the id that it may be part of."""
        names = [name for name in (component.face, component.back) if name is not None]
        return component.grid is not None or any(self._layouts.may_read(name, field) for name in names)

    @contextmanager
    def _aside(self) -> Iterator[Findings]:
        findings, self.findings = self.findings, Findings()
        try:
            yield self.findings
        finally:
            self.findings = findings

    @contextmanager
    def rehearsing(self) -> Iterator[None]:
        """Draws what only another target prints, counting its mistakes as those of an undrawn layer."""
        with self._aside() as aside:
            yield
        self._unprinted += [finding for finding in aside if finding.severity == "error" and finding.code != "overflow"]

    def diagram(self, layout: str, width: float, height: float, fields: Scope) -> Drawing:
        """A layout drawn for a document or a box, where nothing is cut. Its faults are told at once."""
        self._layouts.get(layout)
        scope = {**self.scope, "piece": {"width": width, "height": height}, **fields}
        result = self._lay_out(text(layout, Place("game.yaml", 1)), scope, Frame(width, height))
        report_faults([("", None, fault) for fault in result.faults], self.findings)
        return result.drawing

    def _lay_out_side(self, component: Component, item: Item, side: str) -> LaidOut:
        grid = component.grid
        if grid and item is not component.whole:
            if side == "back":
                return self.laid_out(component, component.whole, side)
            outline = grid.outline(Box(0, 0, grid.width, grid.height))
            scope = cell_scope(component, item, self._scope(component, component.whole, side))
            result = self._lay_out(grid.face, scope, Frame(grid.width, grid.height, None, outline))
            return result._replace(drawing=Drawing(grid.width, grid.height, result.drawing.root, outline))
        frame = self._side_of(component, side).frame
        name = component.face if side == "face" else component.back if self.has_back(component, item) else None
        result = self._lay_out(
            name, self._scope(component, item, side), frame, grid.face if grid and side == "face" else None
        )
        if grid and not component.size and not grid.extent().within(frame.box):
            problem = Problem("overflow", "the grid runs off the page", "Shrink or move the grid.", component.place)
            return result._replace(faults=(*result.faults, Fault(problem)))
        return result

    def _lay_out(self, layout: Text | None, scope: Scope, frame: Frame, cells: Text | None = None) -> LaidOut:
        self._depth += 1
        try:
            if self._depth > limits.LAYOUT_DEPTH:
                message = f"pieces lie on pieces more than {limits.LAYOUT_DEPTH} deep"
                raise Problem("limit", message, "Does a piece show itself?")
            context = Context(self, frame, arranging.measure, arranging.lay_out, {})
            elements = () if layout is None else self._builder.tree(layout, scope, cells)
            fragments = tuple([arranging.lay_out(element, None, context) for element in elements])
        except Problem as limit:
            if self._depth > 1:
                raise
            self.findings.add(limit.at(layout.place) if layout is not None else limit)
            return LaidOut(Drawing(*frame.box[2:], Group(())), (), (Fault(None),))
        finally:
            self._depth -= 1
        if (result := self._by_fragments.get((frame, fragments))) is None:
            faults = tuple([fault for fragment in fragments for fault in fragment.faults])
            result = self._by_fragments[frame, fragments] = LaidOut(self._drawing(fragments, frame), fragments, faults)
        for fault in result.faults:
            if fault.lost:
                self._forget(fault.lost[0])
            elif fault.subject and fault.problem and _is_in_data(fault.problem, fault.subject):
                self._forget(fault.subject)
        return result

    def _forget(self, element: Element) -> None:
        """Has the next item with the same values work the element out again, so that its fault names its own line."""
        self._builder.forget(element)
        for child in element.children:
            if child.layer.names or child.children:
                self._forget(child)

    def _drawing(self, fragments: tuple[Fragment, ...], frame: Frame) -> Drawing:
        nodes: list[Node] = [node for fragment in fragments if (node := painted(fragment, self.assets.palette))]
        if frame.cut and any(fragment.blends for fragment in fragments):
            # Formats differ on whether bare paper can be blended with.
            nodes.insert(0, Path(frame.outline, WHITE))
        edge = (frame.cut.outline, frame.cut.corner) if frame.cut else (None, 0)
        return Drawing(*frame.box[2:], Group(tuple(nodes)), *edge)

    def _scope(self, component: Component, item: Item, side: str) -> Scope:
        _, shared, facts, numbers = self._side_of(component, side)
        if item.original is not None:
            shared = {**shared, **edition_scope(self.edition, item)}
        piece = PieceFacts(facts, numbers.get((item.original or item).id, 1))
        fields = self._own_fields.watched(component.key, item.fields)
        return {**shared, "piece": piece, "_piece": piece, "fields": fields, **item.variables}

    def _board_scope(self, component: Component) -> Scope:
        if not component.grid:
            return {}
        cells = (replace(item, fields=self._own_fields.watched(component.key, item.fields)) for item in component.items)
        board = replace(component, items=tuple(cells))
        return {"grid": grid_view(board, component.grid), "_board": board}

    def _side_of(self, component: Component, side: str) -> _SideOfComponent:
        if (component, side) not in self._components:
            (width, height), outline = component.size or self.page, component.outline
            if outline and side == "back" and component.shape not in ("circle", "hex", "hex-flat"):
                outline = transformed(outline, (-1, 0, 0, 1, width, 0))
            safe = max(component.safe, self.safe_zones.get(component, 0))
            frame = Frame.of_piece(
                width,
                height,
                Cut(Box(0, 0, width, height), outline, safe, component.corner) if component.size else None,
            )
            facts = {
                "width": width,
                "height": height,
                "side": side,
                "name": component.name,
                "total": len(component.designs),
            }
            board = self._board_scope(component)
            numbers = {item.id: number for number, item in enumerate(component.designs, 1)}
            self._components[component, side] = _SideOfComponent(frame, {**self.scope, **board}, facts, numbers)
        return self._components[component, side]
