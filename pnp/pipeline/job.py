"""What every target starts from: one edition's picked pieces and its documents."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from pnp.core.progress import Progress
from pnp.core.records import Record, as_dict, replace
from pnp.documents.document import Document
from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import Node
from pnp.impose.compose import Composer
from pnp.impose.home import impose
from pnp.impose.machine_sheets import impose_for_machine
from pnp.impose.sheets import Batch, CopyId, Piece, SheetPage, SheetStack
from pnp.layout.piece_set import PieceSet
from pnp.layout.public_names import PublicNames
from pnp.model.game import Booklet, Component, Edition, Item
from pnp.pipeline.box_record import BoxRecord, carried_over
from pnp.pipeline.changes import Change
from pnp.pipeline.drafts import Draft, left_out
from pnp.pipeline.options import Options
from pnp.pipeline.reprint import FieldsByItem, OldBuild, Unselected, document_look, has_same_faces, reprint_since
from pnp.pipeline.selection import as_nets, batch_of, selected
from pnp.pipeline.sheet_labels import label_for
from pnp.pipeline.stage import ManifestRow, safe_name

# An item that is drawn once, however many copies it has.
Design = tuple[Component, Item]
# Drawings by the component's key and the item's id, and then by side.
SidesByDesign = Mapping[tuple[str, str], Mapping[str, Drawing]]


def designs_of(edition: Edition) -> list[Design]:
    return [(component, item) for component in pictured_components(edition) for item in component.designs]


def pictured_components(edition: Edition) -> list[Component]:
    """Returns the components that have something to draw. A loose part may have no face."""
    return [component for component in edition.components.values() if component.face or component.is_printed]


class LoosePart(NamedTuple):
    """A component that is in the box but is not printed, with its picked items."""

    component: Component
    items: list[Item]

    @property
    def pieces(self) -> int:
        if self.component.die or self.component.board:
            return self.component.count
        return self.component.copies * sum(item.count for item in self.items)


class DrawnEdition(Record):
    """An edition with every side drawn and every document laid out."""

    piece_set: PieceSet
    # By use: "home", "press" and, if asked for, "folded".
    documents: dict[str, dict[Booklet, Document]]
    # Sides that another process drew. The piece set would draw them again, if it were asked for one.
    drawn_elsewhere: SidesByDesign = MappingProxyType({})

    def side(self, component: Component, item: Item, side: str) -> Drawing:
        sides = self.drawn_elsewhere.get((component.key, item.id))
        return sides[side] if sides else self.piece_set.side(component, item, side)


class Printout(NamedTuple):
    """A file to print, for the closing summary and the assembly page."""

    path: str
    sheets: int
    # "long" or "short" for the edge to flip on, "fold", "one" for one side, or "fronts" and "backs" to turn by hand.
    sides: str
    # "cards", "large", "sheets", "pads", "boards", "rules" or "folded".
    kind: str


class Job:
    """One edition, with the options applied: the pieces and documents that its targets print."""

    def __init__(
        self,
        drawn: DrawnEdition,
        options: Options,
        progress: Progress,
        old: OldBuild | None = None,
        is_for_players: bool = False,
    ) -> None:
        """Players get nothing that is not in the box, such as a sell sheet."""
        self.piece_set = drawn.piece_set
        self.options = options
        self.printer = options.printer
        self.game = self.piece_set.assets.game
        self.edition = self.piece_set.edition
        self.words = self.piece_set.scope["words"]
        self.runtime = self.piece_set.assets.runtime
        self.names = PublicNames(self.piece_set)
        self.is_for_players = is_for_players
        self._progress = progress
        # What the closing summary should say, besides the files.
        self.notes: list[str] = []

        # What is printed. `batches` has one batch for each of these components, in the same order.
        self.picked: dict[Component, list[Item]] = {}
        self.loose_parts: list[LoosePart] = []
        self._pick()
        self._draw_side = Draft(self.piece_set).side if options.draft else drawn.side
        self._full_color_batches = [self._batch(component, items) for component, items in self.picked.items()]
        self.batches = self._full_color_batches
        self.left_out = left_out(self.edition, drawn.documents["home"])
        # --only asks for those components alone.
        self._documents = {use: {} if options.only else documents for use, documents in drawn.documents.items()}
        if options.ink_saver:
            self._save_ink()
        self._die_faces = {component: batch for component, batch in self._by_component() if component.die}
        self.batches = self._with_nets(self.batches)
        self.document_looks = {booklet.key: document_look(book.pages) for booklet, book in self.documents.items()}

        self._record = BoxRecord(self.edition, self.picked, self.names)

        # These are for a reprint alone.
        self.take_out: list[ManifestRow] | None = None
        self.changes: list[Change] | None = None
        self.old_version = old.version if old else ""
        self._kept_fields: dict[str, FieldsByItem] = {}
        self._kept: list[ManifestRow] = []
        self._kept_labels: dict[str, dict[str, str]] = {}
        if old:
            self._keep_changes(old)

    def _pick(self) -> None:
        """Sorts the components that the options select into the printed and the loose."""
        for component, items in selected(self.game, self.edition, self.options).items():
            if component.is_printed and (component.is_in_box or not self.is_for_players):
                self.picked[component] = items
            elif items and component.is_in_box:
                self.loose_parts.append(LoosePart(component, items))

    def _keep_changes(self, old: OldBuild) -> None:
        """Leaves only what has changed since the old build."""
        if old.is_comparable:
            self._keep_changed_pieces(old)
            self._keep_changed_documents(old)
        else:
            self.notes.append(
                "--since: that manifest is from another version of pnp, and can't be compared, so everything is printed"
            )

    @property
    def is_selection(self) -> bool:
        return bool(self.options.only or self.options.where) or self.take_out is not None

    def _batch(self, component: Component, items: list[Item]) -> Batch:
        return batch_of(self.piece_set, component, items, self._draw_side)

    def _by_component(self) -> Iterator[tuple[Component, Batch]]:
        return zip(self.picked, self.batches, strict=True)

    def _with_nets(self, batches: list[Batch]) -> list[Batch]:
        """Returns the batches, with the faces of each die to fold made into its net."""
        return [
            as_nets(component, batch) if component.kind == "die" else batch
            for component, batch in zip(self.picked, batches, strict=True)
        ]

    def _keep_changed_pieces(self, old: OldBuild) -> None:
        unselected = self._unselected(old)
        batches = []
        for component, batch in self._by_component():
            # The manifest of a table on screen has a die's faces, and not its net.
            if component.kind == "die" and has_same_faces(old, self._die_faces[component]):
                unselected.components.add(component.key)
                batch = replace(batch, pieces=[])
            batches.append(batch)
        reprint = reprint_since(old, batches, unselected, prints_backs=self.printer.duplex != "none")
        self.batches = reprint.batches
        outside_box = {component.key for component in self.picked if not component.is_in_box}
        self.take_out = [row for row in reprint.take_out if row["component"] not in outside_box]
        self.changes = self._record.changes_since(old, unselected, reprint.looks)
        self._kept = reprint.kept
        kept_copies = [CopyId(row["component"], row["item"], row["copy"]) for row in reprint.kept]
        self._kept_fields = carried_over(old, kept_copies, self._record.fields)
        for row in reprint.kept:
            label = old.labels.get(row["component"], {}).get(row["item"])
            if label:
                self._kept_labels.setdefault(row["component"], {})[row["item"]] = label

    def _unselected(self, old: OldBuild) -> Unselected:
        components = {key for key in self.edition.broken if key not in self.edition.components}
        # A press's manifest lists the box's wraps, which are not pieces to take out of it.
        if "box" not in self.edition.components:
            components.add("box")
        if self.options.only:
            components |= {copy.component for copy in old.looks if copy.component not in self.options.only}
        items: set[tuple[str, str]] = set()
        for key, component in self.edition.components.items():
            picked_ids = {item.id for item in self.picked.get(component, [])}
            items |= {(key, item.id) for item in component.designs if item.id not in picked_ids}
            if component.kind == "die" and not picked_ids:
                components.add(key)
        return Unselected(components, items)

    def _keep_changed_documents(self, old: OldBuild) -> None:
        if self.options.only:
            self.document_looks = dict(old.documents)
        for use, documents in self._documents.items():
            self._documents[use] = {
                booklet: document
                for booklet, document in documents.items()
                if old.documents.get(booklet.key) != self.document_looks[booklet.key]
            }
        changed = [
            Change(booklet.name, "", "look" if booklet.key in old.documents else "new") for booklet in self.documents
        ]
        self.changes = [*(self.changes or ()), *changed]

    def manifest_notes(self) -> dict[str, Any]:
        """Returns the manifest's keys besides its files and pieces. --since reads the first four, and `kept`."""
        notes: dict[str, Any] = {
            "version": str(self.edition.facts["version"]),
            "documents": self.document_looks,
            "labels": self._all_labels(),
            "fields": self._kept_fields or self._record.fields,
        }
        if self.loose_parts:
            notes["loose_parts"] = [
                {"component": part.component.key, "name": part.component.name, "count": part.pieces}
                for part in self.loose_parts
            ]
        if self.options.ink_saver:
            notes["ink_saved"] = self.ink_saved
        if self.options.draft:
            notes["draft"] = True
            notes["left_out"] = self.left_out
        if self.take_out is not None:
            notes["take_out"] = self.take_out
            notes["changes"] = [as_dict(change) for change in self.changes or ()]
            notes["kept"] = self._kept
        return notes

    def _all_labels(self) -> dict[str, dict[str, str]]:
        labels = dict(self._kept_labels)
        for key, by_id in self._record.labels.items():
            labels[key] = labels.get(key, {}) | by_id
        return {key: by_id for key, by_id in labels.items() if by_id}

    def _save_ink(self) -> None:
        """Turns the pieces and documents into line art."""
        from pnp.layout.line_art import LineArt

        line_art = LineArt()

        def as_line_art(piece: Piece) -> Piece:
            return Piece(*(replace(side, drawing=line_art.piece(side.drawing)) for side in piece.sides))

        self.batches = [replace(batch, pieces=list(map(as_line_art, batch.pieces))) for batch in self.batches]
        for use, documents in self._documents.items():
            self._documents[use] = {
                booklet: replace(document, pages=[line_art.page(page) for page in document.pages])
                for booklet, document in documents.items()
            }

    @property
    def documents(self) -> dict[Booklet, Document]:
        return self._documents["home"]

    def documents_for(self, use: str) -> dict[Booklet, Document]:
        """Returns the documents laid out for a use: "home", "press" or "folded"."""
        return self._documents[use]

    def role_of(self, booklet: Booklet) -> str:
        """Returns the manifest's word for a document."""
        return "rules" if booklet is self.edition.rules else "booklet"

    def batches_for(self, target: str) -> dict[Component, Batch]:
        """Returns each component's pieces for the box. If the target has a vendor, only those that it makes."""
        vendor = self.options.vendor_for(target)
        wanted = {}
        for component, batch in self._by_component():
            if batch.pieces and component.is_in_box and (not vendor or vendor.makes(component)):
                wanted[component] = batch
        return wanted

    @property
    def outside_box(self) -> dict[Component, Batch]:
        """The pieces of each component that is printed, but is no part of the game, such as a sell sheet."""
        return {
            component: batch for component, batch in self._by_component() if batch.pieces and not component.is_in_box
        }

    @cached_property
    def on_table(self) -> dict[Component, Batch]:
        """What lies on a table on screen: dice as their faces, and the loose parts that have a picture too."""
        batches = {}
        for component, batch in self._by_component():
            if batch.pieces and component.is_in_box:
                batches[component] = self._die_faces.get(component, batch)
        for component, items in self.loose_parts:
            if component.face:
                batches[component] = self._batch(component, items)
        return batches

    @cached_property
    def in_room(self) -> dict[Component, Batch]:
        """The same for a table that is set for play, where components that are shuffled together are one batch."""
        from pnp.layout.set_up import read_plan
        from pnp.pipeline.mixed_piles import with_mixed_piles

        plan = read_plan(self.piece_set)
        return with_mixed_piles(self.on_table, plan.spots if plan else [])

    @cached_property
    def ink_saved(self) -> float:
        """The share of the full edition's ink that these pieces do without."""
        from pnp.pipeline.ink_use import ink_used

        printed = {piece.identity for batch in self.batches for piece in batch.pieces}
        in_full_color = []
        for batch in self._with_nets(self._full_color_batches):
            in_full_color.append(Batch([piece for piece in batch.pieces if piece.identity in printed]))
        full_ink = ink_used(in_full_color)
        if not full_ink:
            return 0.0
        return round(1 - ink_used(self.batches) / full_ink, 2)

    @property
    def edition_stem(self) -> str:
        """What the names of this edition's files start with."""
        return f"{safe_name(self.game.name)}-{self.edition.language}"

    def file_stem(self, part: str) -> str:
        return f"{self.edition_stem}-{safe_name(part)}"

    def progress(self, step: str, done: int, total: int) -> None:
        self._progress(f"{self.game.name} {self.edition.language}: {step}", done, total)

    @cached_property
    def stacks(self) -> list[SheetStack]:
        """The box's pieces on sheets, for the home printer and any cutting machine."""
        return self._imposed([batch for component, batch in self._by_component() if component.is_in_box])

    @cached_property
    def all_stacks(self) -> list[SheetStack]:
        """The box's stacks, and then one for each component that is not in the box."""
        others = self._imposed(list(self.outside_box.values()))
        return [*self.stacks, *(replace(stack, is_in_box=False) for stack in others)]

    def _imposed(self, batches: list[Batch]) -> list[SheetStack]:
        cutter = self.options.cutting_machine
        if cutter:
            return impose_for_machine(batches, self.printer, cutter.machine(self.printer))
        return impose(batches, self.printer)

    def is_pictured(self, stack: SheetStack) -> bool:
        """Whether the cutter's own software prints the stack, from pictures."""
        cutter = self.options.cutting_machine
        return stack.printer is not None and cutter is not None and not cutter.marks

    def sheet_stem(self, stack: SheetStack, page: SheetPage) -> str:
        return f"{self.file_stem(stack.file_part)}-{page.sheet:03}"

    def name_of(self, stack: SheetStack, otherwise: str) -> str:
        """Returns the name of the component that has the stack to itself, if one has."""
        return self.edition.components[stack.owner].name if stack.owner else otherwise

    def sides_of(self, stack: SheetStack) -> str:
        """Returns how the stack is printed: "long", "short", "manual", "fold" or "one"."""
        if stack.two_sided:
            return self.options.duplex
        may_fold = self.printer.duplex == "fold" and stack.name == "cards"
        if may_fold and any(placed.side.is_back for page in stack.pages for placed in page.placed):
            return "fold"
        return "one"

    def sheet_drawings(self, stack: SheetStack, step: str, names: Mapping[str, str] | None = None) -> Iterator[Drawing]:
        """Draws the stack's pages one by one. `names` replaces the components' names in the margins."""
        shown_names = names or {key: component.name for key, component in self.edition.components.items()}
        composer = Composer(stack.pages, stack.printer or self.printer)
        sides = self.sides_of(stack)
        # What is not in the box is handed out as it comes from the printer, so it gets no label or ruler.
        labels: list[Node | None] = [None] * len(stack.pages)
        if stack.is_in_box:
            labels = [label_for(self.piece_set, page, stack.sheet_count, sides, shown_names) for page in stack.pages]
        for done, (page, label) in enumerate(zip(stack.pages, labels, strict=True), 1):
            yield composer.drawing(page, label)
            self.progress(step, done, len(stack.pages))
