"""Target `tts`: pictures and a saved object for Tabletop Simulator."""

import math
from itertools import count
from urllib.parse import quote

from pnp.core.file_names import on_disk
from pnp.graphics.drawing import turned
from pnp.impose.sheets import Batch
from pnp.model.game import Component
from pnp.output import tts
from pnp.output.pdf import pdf_file
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job, Printout, piece_names
from pnp.pipeline.picture_grids import MOST_PIXELS, GridWriter, back_count, blank_side, designs
from pnp.pipeline.stage import Stage, safe_name

_COLUMNS, _ROWS = 10, 7
_MOST_LOOSE = 6


def write(job: Job, stage: Stage) -> list[Printout]:
    files = _TtsFiles(job, stage)
    objects = []
    for done, (component, batch) in enumerate(batches := job.batches_for("tts"), 1):
        if batch.pieces:
            face = batch.pieces[0].face.drawing
            objects += [(made, face.width, face.height) for made in files.objects(component, batch)]
        job.progress("tts", done, len(batches))
    for booklet, document in job.documents.items():
        data = pdf_file(document.pages, document.title, job.edition.language, document.bookmarks)
        path = stage.write(job.file_stem(booklet.key), ".pdf", data, job.role_of(booklet), len(document.pages))
        objects.append((tts.book(booklet.name, files.address(path)), *job.printer.paper))
    stage.write(
        f"{safe_name(job.game.name)}-{job.edition.language}",
        ".json",
        tts.saved_object(job.edition.title, objects),
        "object",
    )
    return []


class _TtsFiles:
    def __init__(self, job: Job, stage: Stage) -> None:
        self.job, self.stage, self._keys = job, stage, count(1)

    def address(self, path: str) -> str:
        base = self.job.options.base_url
        return f"{base.rstrip('/')}/{quote(path)}" if base else (self.stage.folder / on_disk(path)).resolve().as_uri()

    def objects(self, component: Component, batch: Batch) -> list[tts.Object]:
        face = batch.pieces[0].face.drawing
        is_card = component.kind == "card"
        # Small rectangles with backs may hide something, so they need a deck to be shuffled in.
        if is_card or (component.kind == "token" and component.is_plain_rectangle and batch.has_backs):
            # The simulator's cards stand upright, so a landscape one is turned on its sheet, and back on the table.
            is_sideways = face.width > face.height
            cards = self._cards(batch, 90 * is_sideways)
            return [tts.deck(component.name, cards, max(face.width, face.height), is_card, is_sideways)]
        # The simulator's hex tile has a flat top.
        turn, shape = (90, "hex-flat") if component.shape == "hex" else (0, component.shape)
        pictures = self._pictures(batch, turn)
        loose = []
        for piece in batch.pieces:
            sides = pictures[piece.face.drawing.look], pictures[(piece.back or piece.face).drawing.look]
            if component.is_standee:
                loose.append(tts.figurine(component.name, *sides, face.width))
            else:
                loose.append(tts.tile(component.name, *sides, face.width if turn else face.height, shape))
        return loose if len(loose) <= _MOST_LOOSE else [tts.bag(component.name, loose)]

    def _pictures(self, batch: Batch, turn: int) -> dict[str, str]:
        """Writes a picture of each distinct side, and returns the addresses by look."""
        named, addresses = piece_names([batch], self.job.names.name), {}
        drawings = [turned(sides[0].drawing, turn) for _, sides in named]
        dpi = min(self.job.options.dpi, (MOST_PIXELS - 0.5) * 25.4 / max(drawings[0].box[2:]))
        for (name, sides), drawing, picture in zip(named, drawings, piece_pictures(drawings, dpi), strict=True):
            path = self.stage.write(name, ".png", png_file(picture, dpi), "piece")
            addresses[sides[0].drawing.look] = self.address(path)
            for side in sides:
                self.stage.list_piece(side, path, 1, drawing.box, turn)
        return addresses

    def _cards(self, batch: Batch, turn: int) -> list[tuple[tts.CardSheet, int]]:
        writer = GridWriter(self.stage, blank_side(batch), self.job.options.dpi, turn)
        name, alike, has_unique_backs = safe_name(batch.pieces[0].face.component), designs(batch), back_count(batch) > 1
        cards: dict[int, tuple[tts.CardSheet, int]] = {}
        for number, start in enumerate(range(0, len(alike), _COLUMNS * _ROWS), 1):
            part = alike[start : start + _COLUMNS * _ROWS]
            # The simulator takes no grid under 2 × 2.
            columns = max(2, min(_COLUMNS, math.ceil(math.sqrt(len(part) * _COLUMNS / _ROWS))))
            rows, stem = max(2, math.ceil(len(part) / columns)), f"{name}-{number}"
            faces = writer.write(f"{stem}-faces", [[piece.face for piece in same] for same in part], columns, rows)
            if has_unique_backs:
                cells = [[piece.back for piece in same if piece.back] for same in part]
                backs = writer.write(f"{stem}-backs", cells, columns, rows)
            elif number == 1:
                backs = writer.write(f"{name}-back", [[piece.back for piece in batch.pieces if piece.back]], 1, 1)
            addresses = self.address(faces), self.address(backs)
            sheet = tts.CardSheet(next(self._keys), *addresses, columns, rows, has_unique_backs)
            cards |= {id(piece): (sheet, cell) for cell, same in enumerate(part) for piece in same}
        return [cards[id(piece)] for piece in batch.pieces]
