"""The pictures and books that a saved object for Tabletop Simulator names."""

import math
from itertools import count
from urllib.parse import quote

from pnp.core.file_names import on_disk
from pnp.documents.document import Document
from pnp.graphics.drawing import Drawing, turned
from pnp.impose.sheets import CopyId, Side
from pnp.model.game import Booklet, Component
from pnp.output import tts
from pnp.output.pdf import pdf_file
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job
from pnp.pipeline.picture_grids import GridWriter, back_count, blank_side, designs, finest_dpi, with_digest
from pnp.pipeline.piece_files import named_looks
from pnp.pipeline.selection import each_die
from pnp.pipeline.stage import Stage, safe_name

# The largest sheet of cards that the simulator takes.
_MOST_COLUMNS = 10
_MOST_ROWS = 7
# A die's picture has this many cells each way, and its top row is not used.
_CUBE_GRID = 3
_CUBE_FACES = 6


class TtsFiles:
    """Writes each component's pictures when they are first asked for, and returns their addresses.

    The simulator keeps what it has fetched from an address for good, so each file's name has a digest of its bytes.
    """

    def __init__(self, job: Job, stage: Stage) -> None:
        self.job = job
        self.stage = stage
        self._sheet_keys = count(1)
        self._cards: dict[Component, dict[CopyId, tts.CardCell]] = {}
        self._pictures: dict[Component, dict[str, str]] = {}
        self._cubes: dict[Component, str] = {}

    def _address(self, path: str) -> str:
        """Returns where the simulator will find a file: on the web, or else on this machine."""
        base = self.job.options.base_url
        if base:
            return f"{base.rstrip('/')}/{quote(path)}"
        # The simulator reads what follows as a plain path, so it is not percent-encoded.
        return "file:///" + (self.stage.folder / on_disk(path)).resolve().as_posix().removeprefix("/")

    def _write(self, stem: str, suffix: str, data: bytes, role: str, pages: int = 1) -> str:
        return self.stage.write(with_digest(stem, data), suffix, data, role, pages)

    def book(self, booklet: Booklet, document: Document) -> str:
        job = self.job
        data = pdf_file(document.pages, document.title, job.edition.language, document.bookmarks)
        path = self._write(job.file_stem(booklet.key), ".pdf", data, job.role_of(booklet), len(document.pages))
        return self._address(path)

    def table_picture(self, drawing: Drawing) -> str:
        dpi = min(self.job.options.dpi, finest_dpi(drawing))
        (picture,) = piece_pictures([drawing], dpi)
        return self._address(self._write("table", ".png", png_file(picture, dpi), "table"))

    def pictures(self, component: Component, rotation: int) -> dict[str, str]:
        """Returns the address of each distinct side's picture, by look."""
        if component not in self._pictures:
            self._pictures[component] = self._write_pictures(component, rotation)
        return self._pictures[component]

    def cards(self, component: Component, shape: str, rotation: int) -> dict[CopyId, tts.CardCell]:
        """Returns the cell of each card in the grids of faces and backs."""
        if component not in self._cards:
            self._cards[component] = self._write_card_sheets(component, shape, rotation)
        return self._cards[component]

    def cube(self, component: Component) -> str:
        """Returns the address of the picture that is wrapped round a die. Fewer than six faces are repeated."""
        if component not in self._cubes:
            dice = each_die(component, self.job.in_room[component])
            faces = [list(sides) for sides in zip(*(die.faces for die in dice), strict=True)]
            unused: list[list[Side]] = [[] for _ in range(_CUBE_GRID)]
            cells = unused + faces * (_CUBE_FACES // len(faces))
            writer = self._grid_writer(component, rotation=0)
            path = writer.write(f"{safe_name(component.key)}-die", cells, _CUBE_GRID, _CUBE_GRID)
            self._cubes[component] = self._address(path)
        return self._cubes[component]

    def _grid_writer(self, component: Component, rotation: int) -> GridWriter:
        blank = blank_side(self.job.in_room[component])
        return GridWriter(self.stage, blank, self.job.options.dpi, rotation, has_digest=True)

    def _write_pictures(self, component: Component, rotation: int) -> dict[str, str]:
        looks = named_looks([self.job.in_room[component]], self.job.names.name)
        drawings = [turned(look.drawing, rotation) for look in looks]
        dpi = min(self.job.options.dpi, finest_dpi(drawings[0]))
        addresses = {}
        for look, drawing, picture in zip(looks, drawings, piece_pictures(drawings, dpi), strict=True):
            path = self._write(look.name, ".png", png_file(picture, dpi), "piece")
            addresses[look.drawing.look] = self._address(path)
            for side in look.sides:
                self.stage.list_piece(side, path, 1, drawing.box, rotation)
        return addresses

    def _write_card_sheets(self, component: Component, shape: str, rotation: int) -> dict[CopyId, tts.CardCell]:
        batch = self.job.in_room[component]
        writer = self._grid_writer(component, rotation)
        name = safe_name(batch.component)
        all_designs = designs(batch)
        has_unique_backs = back_count(batch) > 1
        per_sheet = _MOST_COLUMNS * _MOST_ROWS
        cells: dict[CopyId, tts.CardCell] = {}
        for number, start in enumerate(range(0, len(all_designs), per_sheet), 1):
            on_sheet = all_designs[start : start + per_sheet]
            columns, rows = _grid_shape(len(on_sheet))
            faces = writer.write(f"{name}-{number}-faces", [design.faces for design in on_sheet], columns, rows)
            if has_unique_backs:
                backs = writer.write(f"{name}-{number}-backs", [design.backs for design in on_sheet], columns, rows)
            elif number == 1:
                # The later sheets share this picture.
                backs = writer.write(f"{name}-back", [batch.backs], 1, 1)
            key = next(self._sheet_keys)
            sheet = tts.CardSheet(
                key, self._address(faces), self._address(backs), columns, rows, has_unique_backs, shape
            )
            for cell, design in enumerate(on_sheet):
                cells |= {piece.identity: tts.CardCell(sheet, cell) for piece in design.pieces}
        return cells


def _grid_shape(cell_count: int) -> tuple[int, int]:
    """Returns the columns and rows of a sheet, in about the proportions of a full one, and at least 2 × 2."""
    proportional = math.ceil(math.sqrt(cell_count * _MOST_COLUMNS / _MOST_ROWS))
    columns = max(2, min(_MOST_COLUMNS, proportional))
    rows = max(2, math.ceil(cell_count / columns))
    return columns, rows
