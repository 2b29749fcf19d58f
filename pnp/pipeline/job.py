"""One edition on its way out: what every target starts from."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from pnp.drawing import Drawing, Node
from pnp.impose.compose import Composer
from pnp.impose.home import impose
from pnp.impose.sheets import LABEL_HEIGHT, Page, Stack
from pnp.layout.documents.document import Document
from pnp.layout.labels import sheet_label
from pnp.model.game import Booklet
from pnp.pipeline.options import Options
from pnp.pipeline.proving import DrawnEdition, Progress
from pnp.pipeline.selection import batches, selected
from pnp.pipeline.staging import safe_name


class Printout(NamedTuple):
    """A file to print, for the closing summary and the assembly page."""

    path: str
    sheets: int
    # "long" or "short" for the edge to flip on, "fold", or "one" for one side.
    sides: str
    # "cards", "sheets", "pads", "boards" or "rules".
    kind: str


class Job:
    def __init__(self, drawn: DrawnEdition, options: Options, progress: Progress) -> None:
        self.painter, self.options, self.printer = drawn.painter, options, options.printer
        self.game, self.edition, self.words = (
            self.painter.assets.game,
            self.painter.edition,
            self.painter.scope["words"],
        )
        self.picked = selected(self.edition, options)
        self.batches = batches(self.painter, self.picked)
        # --only asks for those components alone.
        self.documents: dict[Booklet, Document] = {} if options.only else drawn.documents
        self._progress = progress

    def file_stem(self, part: str) -> str:
        return f"{safe_name(self.game.name)}-{self.edition.language}-{safe_name(part)}"

    def progress(self, step: str, done: int, total: int) -> None:
        self._progress(f"{self.game.name} {self.edition.language}: {step}", done, total)

    @cached_property
    def stacks(self) -> list[Stack]:
        return impose(self.batches, self.printer)

    def sides_of(self, stack: Stack) -> str:
        folds = self.printer.duplex == "fold" and any(
            one.side.side == "back" for page in stack.pages for one in page.placed
        )
        return self.printer.duplex if stack.two_sided or (folds and stack.name == "cards") else "one"

    def sheet_drawings(self, stack: Stack, step: str) -> Iterator[Drawing]:
        composer, sides = Composer(stack.pages, self.printer), self.sides_of(stack)
        for done, page in enumerate(stack.pages, 1):
            yield composer.drawing(page, self._label(page, stack.pages[-1].sheet, sides))
            self.progress(step, done, len(stack.pages))

    def _label(self, page: Page, sheets: int, sides: str) -> Node | None:
        if page.label is None:
            return None
        words, components = self.words, self.edition.components
        names = ", ".join(
            components[key].name for key in dict.fromkeys(placed.side.component for placed in page.placed)
        )
        parts = [self.edition.title, names, words["sheet"].format(number=page.sheet, total=sheets)]
        if tile := page.placed[0].tile:
            parts.append(words["tile"].format(row=tile.row + 1, column=tile.column + 1))
        parts += [words["back"]] if page.is_back else []
        parts += [words["actual_size"], words[f"sides_{sides}"]]
        face = self.painter.assets.label_face(self.edition.language)
        return sheet_label(
            " · ".join(parts), words["ruler"], face, max(page.label[2:]), LABEL_HEIGHT, tile and tile[:4]
        )
