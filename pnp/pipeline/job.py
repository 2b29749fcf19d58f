"""What every target starts from: one edition's picked pieces and its documents."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from pnp.core.progress import Progress
from pnp.documents.document import Document
from pnp.graphics.drawing import Drawing, Node, Pages
from pnp.impose.compose import Composer
from pnp.impose.home import impose
from pnp.impose.machine_sheets import impose_for_machine
from pnp.impose.sheets import LABEL_HEIGHT, Batch, Page, Piece, Side, Stack
from pnp.layout.labels import sheet_label
from pnp.layout.line_art import LineArt
from pnp.layout.piece_set import PieceSet
from pnp.layout.public_names import PublicNames
from pnp.model.game import Booklet, Component, Item
from pnp.pipeline.drafts import Draft, left_out
from pnp.pipeline.options import Options
from pnp.pipeline.reprint import OldBuild, changes, document_look, kept_rows
from pnp.pipeline.selection import batches, selected
from pnp.pipeline.stage import safe_name


class DrawnEdition(NamedTuple):
    """An edition with every side drawn and every document laid out."""

    piece_set: PieceSet
    # By use: "home", "press" and, if asked for, "folded".
    documents: dict[str, dict[Booklet, Document]]


class Printout(NamedTuple):
    """A file to print, for the closing summary and the assembly page."""

    path: str
    sheets: int
    # "long" or "short" for the edge to flip on, "fold", or "one" for one side.
    sides: str
    # "cards", "large", "sheets", "pads", "boards", "rules" or "folded".
    kind: str


class Job:
    def __init__(self, drawn: DrawnEdition, options: Options, progress: Progress, old: OldBuild | None = None) -> None:
        self.piece_set, self.options, self.printer = drawn.piece_set, options, options.printer
        self.game, self.edition, self.words = (
            self.piece_set.assets.game,
            self.piece_set.edition,
            self.piece_set.scope["words"],
        )
        self.runtime = self.piece_set.assets.runtime
        self.names = PublicNames(self.piece_set)
        # What the closing summary should tell, besides the files.
        self.notes: list[str] = []
        self.picked = selected(self.game, self.edition, options)
        self.batches = batches(
            self.piece_set, self.picked, (Draft(self.piece_set) if options.draft else self.piece_set).side
        )
        self.left_out = left_out(self.edition, drawn.documents["home"])
        # --only asks for those components alone.
        self._documents = {use: {} if options.only else found for use, found in drawn.documents.items()}
        self._progress, self._full_batches = progress, self.batches
        if options.ink_saver:
            self._save_ink()
        self.document_looks = {one.key: document_look(document.pages) for one, document in self.documents.items()}
        self.take_out: list[dict[str, Any]] | None = None
        self._kept: list[dict[str, Any]] = []
        self._kept_labels: dict[str, dict[str, str]] = {}
        if old and old.is_comparable:
            self._keep_changes(old)
        elif old:
            self.notes.append(
                "--since: that manifest is from another version of pnp, and can't be compared, so everything is printed"
            )

    @property
    def is_selection(self) -> bool:
        return bool(self.options.only or self.options.where) or self.take_out is not None

    def _keep_changes(self, old: OldBuild) -> None:
        picked = {(component.key, item.id) for component, items in self.picked.items() for item in items}
        left_alone = {
            (key, item.id) for key, component in self.edition.components.items() for item in component.designs
        } - picked
        left_alone |= {(copy[0], "") for copy in old.looks if self.options.only and copy[0] not in self.options.only}
        left_alone |= {(key, "") for key in self.edition.broken if key not in self.edition.components}
        whole, has_backs = self.batches, self.printer.duplex != "none"
        self.batches, self.take_out = changes(old, whole, left_alone, has_backs)
        self._kept = kept_rows(old, whole, self.batches, left_alone, has_backs)
        for row in self._kept:
            if label := old.labels.get(row["component"], {}).get(row["item"]):
                self._kept_labels.setdefault(row["component"], {})[row["item"]] = label
        if self.options.only:
            self.document_looks = dict(old.documents)
        for use, documents in self._documents.items():
            self._documents[use] = {
                one: pages
                for one, pages in documents.items()
                if old.documents.get(one.key) != self.document_looks[one.key]
            }

    def manifest_notes(self) -> dict[str, Any]:
        """The manifest's keys besides its files and pieces. --since reads `documents`, `labels` and `kept`."""
        labels = self._kept_labels | {
            one.key: self._kept_labels.get(one.key, {}) | dict(self._labels(one, items))
            for one, items in self.picked.items()
        }
        notes: dict[str, Any] = {
            "documents": self.document_looks,
            "labels": {key: names for key, names in labels.items() if names},
        }
        return (
            notes
            | ({"ink_saved": self.ink_saved} if self.options.ink_saver else {})
            | ({"draft": True, "left_out": self.left_out} if self.options.draft else {})
            | ({} if self.take_out is None else {"take_out": self.take_out, "kept": self._kept})
        )

    def _labels(self, component: Component, items: Sequence[Item]) -> Iterator[tuple[str, str]]:
        """What the list of pieces to take out will call each item. Of two with one title, a telling id is kept."""
        labels = {item.id: self.names.label(component, item) for item in component.designs}
        uses = Counter(labels.values())
        for item in items:
            label, name = labels[item.id], self.names.name(component.key, item.id)
            if name != item.id or (label and uses[label] == 1):
                yield item.id, label or name

    def _save_ink(self) -> None:
        line_art = LineArt()

        def as_line_art(side: Side) -> Side:
            return side._replace(drawing=line_art.piece(side.drawing))

        self.batches = [
            batch._replace(pieces=[Piece(as_line_art(face), back and as_line_art(back)) for face, back in batch.pieces])
            for batch in self.batches
        ]
        for use, documents in self._documents.items():
            self._documents[use] = {
                booklet: document._replace(pages=[line_art.page(page) for page in document.pages])
                for booklet, document in documents.items()
            }

    @property
    def documents(self) -> dict[Booklet, Document]:
        return self._documents["home"]

    def documents_for(self, use: str) -> dict[Booklet, Document]:
        """The documents laid out for a use: "home", "press" or "folded"."""
        return self._documents[use]

    def role_of(self, booklet: Booklet) -> str:
        return "rules" if booklet is self.edition.rules else "booklet"

    def batches_for(self, target: str) -> list[tuple[Component, Batch]]:
        """Each component with its pieces, leaving out those that the target's vendor doesn't make."""
        vendor = self.options.vendor_for(target)
        return [pair for pair in zip(self.picked, self.batches, strict=True) if not vendor or vendor.makes(pair[0])]

    @cached_property
    def ink_saved(self) -> float:
        """The share of the full edition's ink that these pieces do without."""
        from pnp.pipeline.ink_use import ink_used

        printed = {piece.face[:3] for batch in self.batches for piece in batch.pieces}
        full = ink_used(
            [Batch([piece for piece in batch.pieces if piece.face[:3] in printed]) for batch in self._full_batches]
        )
        return round(1 - ink_used(self.batches) / full, 2) if full else 0.0

    def file_stem(self, part: str) -> str:
        return f"{safe_name(self.game.name)}-{self.edition.language}-{safe_name(part)}"

    def progress(self, step: str, done: int, total: int) -> None:
        self._progress(f"{self.game.name} {self.edition.language}: {step}", done, total)

    @cached_property
    def stacks(self) -> list[Stack]:
        if cutter := self.options.cutting_machine:
            return impose_for_machine(self.batches, self.printer, cutter.machine(self.printer))
        return impose(self.batches, self.printer)

    def is_pictured(self, stack: Stack) -> bool:
        """Whether the cutter's own software prints it, from pictures."""
        return bool(stack.printer and (cutter := self.options.cutting_machine) and not cutter.marks)

    def sheet_stem(self, stack: Stack, page: Page) -> str:
        return f"{self.file_stem(stack.file_part)}-{page.sheet:03}"

    def name_of(self, stack: Stack, otherwise: str) -> str:
        return self.edition.components[stack.owner].name if stack.owner else otherwise

    def sides_of(self, stack: Stack) -> str:
        folds = self.printer.duplex == "fold" and any(
            one.side.side == "back" for page in stack.pages for one in page.placed
        )
        return self.printer.duplex if stack.two_sided or (folds and stack.name == "cards") else "one"

    def sheets(self, stack: Stack, step: str, names: Mapping[str, str] | None = None) -> Pages:
        shown = names or {key: component.name for key, component in self.edition.components.items()}
        composer, sides = Composer(stack.pages, stack.printer or self.printer), self.sides_of(stack)

        def drawing(number: int) -> Drawing:
            page = stack.pages[number]
            return composer.drawing(page, self._label(page, stack.pages[-1].sheet, sides, shown))

        return Pages(len(stack.pages), drawing, lambda done: self.progress(step, done, len(stack.pages)))

    def sheet_drawings(self, stack: Stack, step: str) -> Iterator[Drawing]:
        pages = self.sheets(stack, step)
        for number in range(pages.total):
            yield pages.drawing(number)
            pages.tell(number + 1)

    def _label(self, page: Page, sheets: int, sides: str, names: Mapping[str, str]) -> Node | None:
        if page.label is None:
            return None
        words, present = self.words, dict.fromkeys(names[placed.side.component] for placed in page.placed)
        parts = [self.edition.title, ", ".join(present), _with_numbers(words["sheet"], number=page.sheet, total=sheets)]
        tile = page.placed[0].tile if len(page.placed) == 1 else None
        if tile:
            parts.append(_with_numbers(words["tile"], row=tile.row + 1, column=tile.column + 1))
        parts += [words["back"]] if page.is_back else []
        parts += [words["actual_size"], words[f"sides_{sides}"]]
        face = self.piece_set.assets.label_face(self.edition.language)
        return sheet_label(
            " · ".join(parts), words["ruler"], face, max(page.label[2:]), LABEL_HEIGHT, tile and tile[:4]
        )


def _with_numbers(words: str, **numbers: int) -> str:
    """Puts the numbers into the words. str.format would be unsafe, since a game may have written them."""
    return re.sub(r"\{(\w+)\}", lambda name: str(numbers.get(name[1], name[0])), words)


def piece_names(batches: Sequence[Batch], name_of: Callable[[str, str], str]) -> list[tuple[str, list[Side]]]:
    """A file's name for each distinct look, with the sides that have it. `name_of` names a component's item."""
    by_look: dict[str, list[Side]] = {}
    for side in (side for batch in batches for piece in batch.pieces for side in piece if side):
        by_look.setdefault(side.drawing.look, []).append(side)
    backs = Counter(
        component
        for sides in by_look.values()
        for component in {side.component for side in sides if side.side == "back"}
    )

    def name(side: Side) -> str:
        # A back that all share is not named after the first item.
        is_shared = side.side == "back" and backs[side.component] == 1
        own = "back" if is_shared else f"{safe_name(name_of(side.component, side.item))}-{side.side}"
        return f"pieces/{safe_name(side.component)}/{own}"

    return [(name(sides[0]), sides) for sides in by_look.values()]
