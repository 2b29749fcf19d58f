"""The sides of an edition's pieces, each taken once from layers to elements, fragments and a Drawing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from pnp.assets.assets import Assets
from pnp.core import limits
from pnp.core.findings import AlreadyReported, Finding, Findings, Place, Problem
from pnp.core.records import Record, replace
from pnp.elements.board_views import cell_scope
from pnp.elements.building import ElementBuilder
from pnp.elements.element import Element
from pnp.elements.field_use import WatchedLayouts
from pnp.elements.layer import Layer
from pnp.elements.values import Definitions
from pnp.graphics.color import WHITE
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Size
from pnp.graphics.nodes import Group, Path
from pnp.layout import arranging
from pnp.layout.effects import painted_all
from pnp.layout.fragment import Context, Fault, Fragment, Kind
from pnp.layout.frame import Cut, Frame
from pnp.layout.picture_layers import art_names
from pnp.layout.piece_pictures import find_piece
from pnp.layout.reporting import ItemFault, report_faults
from pnp.layout.rich_text import RichText
from pnp.layout.side_settings import SideSettings
from pnp.layout.text_layer import shape_ahead
from pnp.model.expressions import Scope, edition_scope
from pnp.model.field_reads import FieldReads
from pnp.model.game import Component, Edition, Item
from pnp.model.phrases import Phrase, translated
from pnp.source.values import Text, text

# How many faces are prepared together.
_BATCH = 128
_Tree = tuple[Element, ...]


class LaidOut(Record):
    """One side, with the fragments that it was drawn from."""

    drawing: Drawing
    fragments: tuple[Fragment, ...] = ()
    faults: tuple[Fault, ...] = ()
    # Mistakes in the files that it reads, which were reported as they were read.
    file_findings: tuple[Finding, ...] = ()


class MarkdownFile(Record):
    """A file that a markdown layer has printed."""

    name: str
    # Where the layer names it, and the variables that the layer reads.
    place: Place
    variables: tuple[str, ...]
    is_for_each_language: bool


def _is_in_data(problem: Problem, element: Element) -> bool:
    """Says whether the problem lies in an item, and not in the element's layout."""
    return problem.place is not None and problem.place.file != element.place.file


def _layout_of(component: Component, side: str) -> Text | None:
    if side == "back":
        return component.back
    # A part that is not printed may have no face.
    return component.face if component.face or component.is_printed else None


class PieceSet:
    """Draws one edition's sides. A faulty layer is left out, and `report` turns the faults into findings."""

    def __init__(self, assets: Assets, edition: Edition, page: Size, markdown: Kind) -> None:
        """`page` is the size of a component that states none, and `markdown` sets the layers of that kind."""
        self.assets = assets
        self.edition = edition
        self.page = Size(*page)
        self.markdown = markdown
        self.findings = assets.findings
        # The fields that layouts and documents read through `rows` and `row`, and those that claims read.
        self.quoted_fields = FieldReads()
        self.claimed_fields = FieldReads()
        self.scope: Scope = self.quoted_fields.watching(edition_scope(edition))
        # The phrases that are printed as words, which a .po file must translate.
        self.printed_phrases: set[Phrase] = set()
        if edition.phrasebook:
            self.scope = {**self.scope, "_printed_phrases": self.printed_phrases}
        self.markdown_files: list[MarkdownFile] = []
        self.settings = SideSettings(edition, self.scope, self.page)

        self.rich_text = RichText(assets, Definitions(assets.palette, edition))
        definitions = Definitions(assets.palette, edition, self.rich_text.styles)
        if edition.phrasebook:
            definitions = replace(definitions, printed_phrases=self.printed_phrases)
        self._layouts = WatchedLayouts(assets, definitions)
        self._builder = ElementBuilder(self._layouts, definitions)

        # Each keeps its item alive, since the item's id is in its key.
        self._sides: dict[tuple[Component, int, str], tuple[Item, LaidOut]] = {}
        self._by_fragments: dict[tuple[Frame, tuple[Fragment, ...]], LaidOut] = {}
        # Most backs read nothing of their item, and are laid out only for the first.
        self._alike_for_all: dict[tuple[Component, str], LaidOut | None] = {}
        # The elements of the faces that will be drawn next, with the same keys as the sides.
        self._prepared: dict[tuple[Component, int, str], _Tree] = {}
        self._rehearsal_errors: list[Finding] = []
        # How many pieces are being drawn, one on another.
        self._depth = 0

    def side(self, component: Component, item: Item, side: str) -> Drawing:
        return self.laid_out(component, item, side).drawing

    def laid_out(self, component: Component, item: Item, side: str) -> LaidOut:
        """Lays out an item's `face` or `back`, unless that has been done."""
        # A claim may imagine an item with other values, which then has an original.
        is_real = item.original is None
        alike = self._alike_for_all.get((component, side))
        if alike and is_real:
            return alike
        key = (component, id(item), side)
        if key in self._sides:
            _, result = self._sides[key]
            return result

        with self.findings.listening() as file_findings, self._layouts.drawing(component):
            result = self._lay_out_side(component, item, side)
        if file_findings:
            result = replace(result, file_findings=tuple(file_findings))
        self._sides[key] = (item, result)
        if is_real and (component, side) not in self._alike_for_all:
            is_alike = self._stands_for_all(component, item, side, result)
            self._alike_for_all[component, side] = result if is_alike else None
        return result

    def _stands_for_all(self, component: Component, item: Item, side: str, result: LaidOut) -> bool:
        """Says whether every other item would get the same side as this one."""
        layout = _layout_of(component, side)
        if not layout or component.board or result.file_findings or result.faults:
            return False
        return self._layouts.is_alike_for_all(layout, item.variables)

    def draw(self, component: Component, item: Item) -> list[Drawing]:
        """Returns the item's face, and its back if it has one."""
        return [self.side(component, item, side) for side in self.side_names(component, item)]

    def in_batches(self, component: Component, items: Sequence[Item]) -> Iterator[Item]:
        """Yields the items to draw. Their faces go through the first stages a batch at a time.

        Repeating one stage keeps its code in the processor's cache, which makes drawing about a fifth faster.
        """
        for start in range(0, len(items), _BATCH):
            batch = items[start : start + _BATCH]
            self._prepare_faces(component, batch)
            yield from batch

    def _prepare_faces(self, component: Component, items: Sequence[Item]) -> None:
        """Builds the faces' elements, and shapes their texts. After any mistake, each face starts afresh instead."""
        self._prepared = {}
        layout = _layout_of(component, "face")
        if layout is None or component.board or self._alike_for_all.get((component, "face")):
            return
        undrawn = [item for item in items if (component, id(item), "face") not in self._sides]
        with suppress(Problem), self.findings.listening() as errors, self._layouts.drawing(component):
            trees = [self._builder.tree(layout, self.settings.scope(component, item, "face")) for item in undrawn]
            shape_ahead(trees, self._context(self.settings.frame(component, "face")))
            if not errors:
                for item, tree in zip(undrawn, trees, strict=True):
                    self._prepared[component, id(item), "face"] = tree

    def likely_art(self, component: Component) -> Iterator[str]:
        """Yields the files that the items' faces will show, if they are laid out as the first is."""
        first, *others = component.designs
        names = list(art_names(self.laid_out(component, first, "face").fragments))
        if not names:
            return
        for item in others:
            for name in names:
                with suppress(Problem, AlreadyReported):
                    yield name.text(self.settings.scope(component, item, "face"))

    def sound_side(self, component: Component, item: Item, side: str) -> Drawing | None:
        """Returns the side, or None if it can't be drawn whole. It reports nothing, so the item may be imagined."""
        with self._separate_findings():
            result = self.laid_out(component, item, side)
        return result.drawing if all(fault.is_warning for fault in result.faults) else None

    def report(self, is_strict: bool) -> None:
        """Reports each real side's faults, and mistakes in layers that nothing draws: if strict, as errors."""
        report_faults(self._faults_of_real_items(), self.findings)
        undrawn = [*self._layouts.mistakes(), *self._rehearsal_errors]
        if not is_strict:
            undrawn = [replace(finding, severity="warning") for finding in undrawn]
        self.findings.extend(undrawn)

    def _faults_of_real_items(self) -> list[ItemFault]:
        """Returns the faults in the order of printing, though a rulebook or a claim may have drawn a piece early."""
        faults = []
        for (component, _, _), (item, result) in self._sides.items():
            if result.faults and item.original is None:
                faults += [ItemFault(component.key, item, fault) for fault in result.faults]
        if faults:
            designs = (item for component in self.edition.components.values() for item in component.designs)
            numbers = {id(item): number for number, item in enumerate(designs)}
            faults.sort(key=lambda fault: numbers.get(id(fault.item), len(numbers)))
        return faults

    def has_back(self, component: Component, item: Item) -> bool:
        """Says whether the item's `back` names a layout."""
        if component.back is None:
            return False
        try:
            name = self.layout_name(component, item, "back")
        except (Problem, AlreadyReported):
            # Drawing the back reports the mistake.
            return True
        return not self._layouts.means_none(name)

    def layout_name(self, component: Component, item: Item, side: str) -> str:
        """Returns the name of the side's layout. Raises a Problem if that is a faulty template."""
        name = _layout_of(component, side)
        if name is None:
            return ""
        if "{" not in name:
            return name
        piece = component.whole if component.board else item
        return self._builder.layout_name(name, self.settings.scope(component, piece, side))

    def side_names(self, component: Component, item: Item) -> tuple[str, ...]:
        if _layout_of(component, "face") is None:
            return ()
        return ("face", "back") if self.has_back(component, item) else ("face",)

    def find(self, key: str, item: Any, side: str) -> tuple[Component, Item]:
        return find_piece(self.edition, key, item, side, self.has_back)

    def fields_drawn(self, component: Component) -> frozenset[str]:
        """Returns the names that the component's own layouts read from its items. Ask once it has been drawn."""
        return self.settings.own_fields[component.key] | self._layouts.names_read(component)

    def note_markdown_file(self, file: str, layer: Layer) -> None:
        is_for_each_language = layer.place in self._layouts.for_each_language
        self.markdown_files.append(MarkdownFile(file, layer.places["markdown"], layer.names, is_for_each_language))

    def in_words(self, value: Any) -> Any:
        """Returns a value that is about to be printed, as its translation if it has one."""
        return translated(value, self.printed_phrases)

    def may_show(self, component: Component, field: str) -> bool:
        """Says no if the layouts never read the field, nor the id that it may be part of."""
        if component.board is not None:
            return True
        names = [name for name in (component.face, component.back) if name is not None]
        return any(self._layouts.may_read(name, field) for name in names)

    @contextmanager
    def _separate_findings(self) -> Iterator[Findings]:
        """Collects findings apart from the build's for a while."""
        usual = self.findings
        self.findings = Findings()
        try:
            yield self.findings
        finally:
            self.findings = usual

    @contextmanager
    def rehearsing(self) -> Iterator[None]:
        """Draws what only another target prints, counting its mistakes as those of an undrawn layer."""
        with self._separate_findings() as findings:
            yield
        for finding in findings:
            if finding.severity == "error" and finding.code != "overflow":
                self._rehearsal_errors.append(finding)

    def diagram(self, layout: str, size: Size, fields: Scope, is_cut: bool = False) -> Drawing:
        """Draws a layout for a document or a box. Only one that is cut has a bleed. Its faults are reported at once."""
        return self.laid_out_diagram(layout, size, fields, is_cut).drawing

    def laid_out_diagram(self, layout: str, size: Size, fields: Scope, is_cut: bool = False) -> LaidOut:
        """Returns a diagram with the fragments that it was drawn from."""
        # A missing layout is raised here, so that the caller can say where it was named.
        self._layouts.get(layout)
        scope = {**self.scope, "piece": size._asdict(), **fields}
        frame = Frame.of_piece(size, Cut(size.box, None, safe=0)) if is_cut else Frame(size)
        result = self._lay_out(text(layout, Place("game.yaml", 1)), scope, frame)
        report_faults([ItemFault("", None, fault) for fault in result.faults], self.findings)
        return result

    def _lay_out_side(self, component: Component, item: Item, side: str) -> LaidOut:
        board = component.board
        if board and item is not component.whole:
            return self._lay_out_cell(component, item, side)
        layout = _layout_of(component, side)
        if side == "back" and not self.has_back(component, item):
            layout = None
        cell_layout = board.face if board and side == "face" else None
        frame = self.settings.frame(component, side)
        prepared = self._prepared.pop((component, id(item), side), None)
        # The scope is needed only to build the elements.
        scope = {} if prepared else self.settings.scope(component, item, side)
        result = self._lay_out(layout, scope, frame, cell_layout, prepared)
        if board and board.link_face and board.link_table:
            self.quoted_fields.add(board.link_table, self._layouts.names_read_by(component, board.link_face))
        if board and board.grid and not component.size and not board.grid.extent().within(frame.box):
            problem = Problem("overflow", "the grid runs off the page", "Shrink or move the grid.", component.place)
            return replace(result, faults=(*result.faults, Fault(problem)))
        return result

    def _lay_out_cell(self, component: Component, item: Item, side: str) -> LaidOut:
        """Lays out one place of a board alone. Its back is the board's."""
        board = component.board
        assert board
        if side == "back":
            return self.laid_out(component, component.whole, side)
        scope = cell_scope(board, item, self.settings.scope(component, component.whole, side))
        result = self._lay_out(board.face, scope, Frame(board.place_size, None, board.place_outline))
        return replace(result, drawing=Drawing(*board.place_size, result.drawing.root, board.place_outline))

    def _lay_out(
        self, layout: Text | None, scope: Scope, frame: Frame, cells: Text | None = None, prepared: _Tree | None = None
    ) -> LaidOut:
        """Lays out a layout, or a blank for None. `cells` is the layout of a board's places."""
        self._depth += 1
        try:
            fragments = self._fragments(layout, scope, frame, cells, prepared)
        except Problem as limit:
            # Only a limit is raised, and it is reported for the outermost piece.
            if self._depth > 1:
                raise
            self.findings.add(limit if layout is None else limit.at(layout.place))
            return LaidOut(Drawing(*frame.box.size, Group(())), (), (Fault(None),))
        finally:
            self._depth -= 1

        result = self._by_fragments.get((frame, fragments))
        if result is None:
            faults = tuple([fault for fragment in fragments for fault in fragment.faults])
            result = LaidOut(self._drawing(fragments, frame), fragments, faults)
            self._by_fragments[frame, fragments] = result
        for fault in result.faults:
            if fault.lost:
                self._forget(fault.lost.element)
            elif fault.subject and fault.problem and _is_in_data(fault.problem, fault.subject):
                self._forget(fault.subject)
        return result

    def _fragments(
        self, layout: Text | None, scope: Scope, frame: Frame, cells: Text | None, prepared: _Tree | None
    ) -> tuple[Fragment, ...]:
        if self._depth > limits.LAYOUT_DEPTH:
            message = f"pieces lie on pieces more than {limits.LAYOUT_DEPTH} deep"
            raise Problem("limit", message, "Does a piece show itself?")
        if layout is None:
            return ()
        context = self._context(frame)
        elements = prepared or self._builder.tree(layout, scope, cells)
        return tuple([arranging.lay_out(element, None, context) for element in elements])

    def _context(self, frame: Frame) -> Context:
        return Context(self, frame, arranging.measure, arranging.lay_out, {})

    def _forget(self, element: Element) -> None:
        """Has the next item with the same values work the element out again, so that its fault names its own line."""
        self._builder.forget(element)
        self._prepared = {}
        for child in element.children:
            if child.layer.names or child.children:
                self._forget(child)

    def _drawing(self, fragments: tuple[Fragment, ...], frame: Frame) -> Drawing:
        nodes = painted_all(fragments, self.assets.palette)
        if frame.cut is None:
            return Drawing(frame.box.width, frame.box.height, Group(tuple(nodes)))
        if any(fragment.blends for fragment in fragments):
            # Formats differ on whether bare paper can be blended with.
            nodes.insert(0, Path(frame.outline, WHITE))
        return Drawing(frame.box.width, frame.box.height, Group(tuple(nodes)), frame.cut.outline, frame.cut.corner)
