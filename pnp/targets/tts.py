"""Target `tts`: pictures and a saved object for Tabletop Simulator."""

import math
from itertools import count
from urllib.parse import quote

from pnp.core.file_names import on_disk
from pnp.graphics.drawing import turned
from pnp.impose.sheets import Batch, CopyId
from pnp.model.game import Component
from pnp.output import tts
from pnp.output.pdf import pdf_file
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job, Printout, named_looks
from pnp.pipeline.picture_grids import GridWriter, back_count, blank_side, designs, finest_dpi
from pnp.pipeline.selection import each_die
from pnp.pipeline.stage import Stage, safe_name

# The largest sheet of cards that the simulator takes.
_MOST_COLUMNS = 10
_MOST_ROWS = 7
# More pieces than this go into a bag.
_MOST_LOOSE = 6


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the pictures and books, and the saved object that names them."""
    files = _TtsFiles(job, stage)
    objects = []
    batches = job.on_table
    for done, (component, batch) in enumerate(batches.items(), 1):
        objects += [tts.TableObject(state, batch.first_face.size) for state in files.objects(component, batch)]
        job.progress("tts", done, len(batches))
    for booklet, document in job.documents.items():
        data = pdf_file(document.pages, document.title, job.edition.language, document.bookmarks, links=document.links)
        path = stage.write(job.file_stem(booklet.key), ".pdf", data, job.role_of(booklet), len(document.pages))
        objects.append(tts.TableObject(tts.book(booklet.name, files.address(path)), job.printer.paper))
    stage.write(job.edition_stem, ".json", tts.saved_object(job.edition.title, objects), "object")
    return []


class _TtsFiles:
    """Writes the components' pictures, and makes the objects that show them."""

    def __init__(self, job: Job, stage: Stage) -> None:
        self.job = job
        self.stage = stage
        self._sheet_keys = count(1)

    def address(self, path: str) -> str:
        """Returns where the simulator will find a file: on the web, or else on this machine."""
        base = self.job.options.base_url
        if base:
            return f"{base.rstrip('/')}/{quote(path)}"
        return (self.stage.folder / on_disk(path)).resolve().as_uri()

    def objects(self, component: Component, batch: Batch) -> list[tts.Object]:
        if component.die:
            return self._dice(component, batch)
        # Small rectangles with backs may hide something, so they need a deck to be shuffled in.
        may_hide = component.kind == "token" and component.is_plain_rectangle and batch.has_backs
        if component.kind == "card" or may_hide:
            return [self._deck(component, batch)]
        loose = self._loose_pieces(component, batch)
        return loose if len(loose) <= _MOST_LOOSE else [tts.bag(component.name, loose)]

    def _dice(self, component: Component, batch: Batch) -> list[tts.Object]:
        """Makes a deck of each die's faces. Shuffling it rolls the die."""
        cells = dict(zip(batch.pieces, self._write_card_sheets(batch, rotation=0), strict=True))
        decks = []
        for die in each_die(component, batch):
            faces = [cells[piece] for piece in die.pieces]
            decks.append(tts.deck(component.name, faces, batch.first_face.height, is_rounded=False, is_sideways=False))
        return decks

    def _deck(self, component: Component, batch: Batch) -> tts.Object:
        size = batch.first_face.size
        # The simulator's cards stand upright, so a landscape one is turned on its sheet, and back on the table.
        is_sideways = size.width > size.height
        cards = self._write_card_sheets(batch, rotation=90 if is_sideways else 0)
        return tts.deck(
            component.name, cards, size.longer, is_rounded=component.kind == "card", is_sideways=is_sideways
        )

    def _loose_pieces(self, component: Component, batch: Batch) -> list[tts.Object]:
        size = batch.first_face.size
        shape = component.shape
        height = size.height
        rotation = 0
        if shape == "hex":
            # The simulator's hex tile has a flat top.
            shape = "hex-flat"
            height = size.width
            rotation = 90
        addresses = self._write_pictures(batch, rotation)
        pieces = []
        for piece in batch.pieces:
            face = addresses[piece.face.drawing.look]
            back = addresses[piece.back_look] if piece.back else face
            if component.is_standee:
                pieces.append(tts.figurine(component.name, face, back, size.width))
            else:
                pieces.append(tts.tile(component.name, face, back, height, shape))
        return pieces

    def _write_pictures(self, batch: Batch, rotation: int) -> dict[str, str]:
        """Writes a picture of each distinct side, and returns the addresses by look."""
        looks = named_looks([batch], self.job.names.name)
        drawings = [turned(look.drawing, rotation) for look in looks]
        dpi = min(self.job.options.dpi, finest_dpi(drawings[0]))
        addresses = {}
        for look, drawing, picture in zip(looks, drawings, piece_pictures(drawings, dpi), strict=True):
            path = self.stage.write(look.name, ".png", png_file(picture, dpi), "piece")
            addresses[look.drawing.look] = self.address(path)
            for side in look.sides:
                self.stage.list_piece(side, path, 1, drawing.box, rotation)
        return addresses

    def _write_card_sheets(self, batch: Batch, rotation: int) -> list[tts.CardCell]:
        """Writes the grids of faces and backs, and returns the cell of each card."""
        writer = GridWriter(self.stage, blank_side(batch), self.job.options.dpi, rotation)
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
            sheet = tts.CardSheet(key, self.address(faces), self.address(backs), columns, rows, has_unique_backs)
            for cell, design in enumerate(on_sheet):
                cells |= {piece.identity: tts.CardCell(sheet, cell) for piece in design.pieces}
        return [cells[piece.identity] for piece in batch.pieces]


def _grid_shape(cell_count: int) -> tuple[int, int]:
    """Returns the columns and rows of a sheet, in about the proportions of a full one, and at least 2 × 2."""
    proportional = math.ceil(math.sqrt(cell_count * _MOST_COLUMNS / _MOST_ROWS))
    columns = max(2, min(_MOST_COLUMNS, proportional))
    rows = max(2, math.ceil(cell_count / columns))
    return columns, rows
