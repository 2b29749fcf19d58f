"""Target `png`: each distinct side as a picture, or the files that a vendor asks for."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PIL import Image

from pnp.core.units import BLEED, PRINT_BLEED
from pnp.graphics.drawing import Drawing, Group, turned
from pnp.graphics.fingerprints import Fingerprints
from pnp.impose.sheets import Batch, Side
from pnp.layout.public_names import PublicNames
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job, Printout, piece_names
from pnp.pipeline.stage import Stage, safe_name
from pnp.pipeline.vendors import Product, Vendor, centred

_Size = tuple[float, float]


class _File(NamedTuple):
    name: str
    drawing: Drawing
    turn: int
    # The sides that it stands for.
    sides: list[Side]
    # A vendor's whole picture, in mm.
    canvas: _Size | None = None


def write(job: Job, stage: Stage) -> list[Printout]:
    vendor, wanted = job.options.vendor_for("png"), [pair for pair in job.batches_for("png") if pair[1].pieces]
    if vendor:
        made = [(one.key, batch, product) for one, batch in wanted if (product := vendor.product_for(one))]
        files = [file for _, batch, product in made for file in _for_vendor(batch, vendor, product, job.names)]
        stage.manifest["products"] = {key: product.name for key, _, product in made}
    else:
        named = piece_names([batch for _, batch in wanted], job.names.file_name)
        files = [_File(name, sides[0].drawing, 0, sides) for name, sides in named]
    dpi, bleed = (vendor.dpi, 0.0) if vendor else (job.options.dpi, job.options.bleed or 0)
    by_look: dict[object, list[_File]] = {}
    for file in files:
        by_look.setdefault((file.drawing.look, file.turn, file.canvas), []).append(file)
    pieces = [(turned(same[0].drawing, same[0].turn), same[0].canvas) for same in by_look.values()]
    fingerprints = Fingerprints()

    def picture_file(piece: Drawing, canvas: _Size | None) -> bytes:
        key = f"png {fingerprints.of_drawing(piece)} {canvas} {dpi} {bleed}"
        return job.runtime.cache.made(key, partial(_drawn, piece, canvas, dpi, bleed))

    made_files = job.runtime.in_order(partial(picture_file, *piece) for piece in pieces)
    for done, (data, same, (piece, canvas)) in enumerate(zip(made_files, by_look.values(), pieces, strict=True), 1):
        x, y = _margins(piece, canvas, bleed)
        for file in same:
            path = stage.write(file.name, ".png", data, "piece")
            for side in file.sides:
                stage.list_piece(side, path, 1, piece.box.moved(x, y), file.turn % 360)
        job.progress("png", done, len(pieces))
    stage.manifest["dpi"] = dpi
    return []


def _margins(piece: Drawing, canvas: _Size | None, bleed: float) -> _Size:
    return ((canvas[0] - piece.width) / 2, (canvas[1] - piece.height) / 2) if canvas else (bleed, bleed)


def _drawn(piece: Drawing, canvas: _Size | None, dpi: float, bleed: float) -> bytes:
    (picture,) = piece_pictures([centred(piece, *canvas) if canvas else piece], dpi, bleed)
    if max(margins := _margins(piece, canvas, bleed)) > BLEED:
        _run_out(picture, *(max(0, math.ceil((margin - PRINT_BLEED) / 25.4 * dpi)) for margin in margins))
    return png_file(picture, dpi)


def _run_out(picture: Image.Image, across: int, down: int) -> None:
    """Fills a rim that lies past the drawn bleed by repeating the last pixels inside it."""
    width, height = picture.size
    for source, rim in (
        ((across, 0, across + 1, height), (0, 0, across, height)),
        ((width - across - 1, 0, width - across, height), (width - across, 0, width, height)),
        ((0, down, width, down + 1), (0, 0, width, down)),
        ((0, height - down - 1, width, height - down), (0, height - down, width, height)),
    ):
        if all(size := (rim[2] - rim[0], rim[3] - rim[1])):
            picture.paste(picture.crop(source).resize(size, Image.Resampling.NEAREST), rim)


def _for_vendor(batch: Batch, vendor: Vendor, product: Product, public: PublicNames) -> Iterator[_File]:
    """A back that all share is one file, and a card with no back gets a blank one."""
    face = batch.pieces[0].face
    folder, turn = safe_name(face.component), product.turn_for(face.drawing)
    backs = [piece.back for piece in batch.pieces if piece.back]
    has_one_back = len({piece.back and piece.back.drawing.look for piece in batch.pieces}) == 1
    blank = replace(face.drawing, root=Group(()))
    quantities = Counter(piece.face.item for piece in batch.pieces)
    names: dict[str, str] = {}
    files: dict[str, _File] = {}
    for number, piece in enumerate(batch.pieces, 1):
        if (item := piece.face.item) not in names:
            # A vendor pairs a face with its back by name, so no two may differ only in case.
            name = safe_name(public.file_name(face.component, item))
            names[item] = name if name.casefold() not in map(str.casefold, names.values()) else f"{name}-{number}"
        for which in (which for which in vendor.order if which == "face" or not has_one_back):
            side = getattr(piece, which)
            name = vendor.names[which].format(item=names[item], number=number, quantity=quantities[item])
            drawing = side.drawing if side else blank
            file = _File(f"{folder}/{name}", drawing, turn if which == "face" else -turn, [], product.canvas)
            files.setdefault(name, file).sides.extend([side] if side else [])
    yield from files.values()
    if has_one_back and product.has_back:
        shared = vendor.names["back"].format(item="all", number=0, quantity=len(batch.pieces))
        yield _File(f"{folder}/{shared}", backs[0].drawing if backs else blank, -turn, backs, product.canvas)
