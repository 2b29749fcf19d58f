"""Target `png`: each distinct side as a picture, or the files that a vendor asks for."""

import math
from collections import Counter
from functools import partial

from PIL import Image

from pnp.core.records import Record
from pnp.core.units import BLEED, MM_PER_INCH, PRINT_BLEED
from pnp.graphics.drawing import Drawing, turned
from pnp.graphics.fingerprints import Fingerprints
from pnp.graphics.folds import with_crease_marks
from pnp.graphics.geometry import Box, Point, Size
from pnp.impose.sheets import Batch, Side
from pnp.layout.public_names import PublicNames
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.picture_grids import back_count, blank_side
from pnp.pipeline.piece_files import NamedLook, named_looks
from pnp.pipeline.stage import Stage, safe_name
from pnp.pipeline.vendors import Product, Vendor, centred


class _PngFile(Record):
    name: str
    drawing: Drawing
    # The sides that it stands for.
    sides: list[Side]
    rotation: int = 0
    # A vendor's whole picture, in mm.
    canvas: Size | None = None


class _Shot(Record):
    """A picture to take. Several files may share one."""

    # It is already turned as the file needs it.
    drawing: Drawing
    canvas: Size | None
    dpi: float
    bleed: float

    @property
    def origin(self) -> Point:
        """Where the piece's corner lies in the picture, in mm."""
        if not self.canvas:
            return Point(self.bleed, self.bleed)
        return Point((self.canvas.width - self.drawing.width) / 2, (self.canvas.height - self.drawing.height) / 2)


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the pictures. Files that look alike are drawn once."""
    vendor = job.options.vendor_for("png")
    if vendor:
        files = _files_for_vendor(job, stage, vendor)
        dpi: float = vendor.dpi
        bleed = 0.0
    else:
        looks = named_looks(job.batches, job.names.file_name)
        files = [_PngFile(look.name, _shown(job, look), look.sides) for look in looks]
        dpi = job.options.dpi
        bleed = job.options.bleed or 0
    by_look: dict[object, list[_PngFile]] = {}
    for file in files:
        by_look.setdefault((file.drawing.look, file.rotation, file.canvas), []).append(file)
    groups = list(by_look.values())
    shots = [_Shot(turned(first.drawing, first.rotation), first.canvas, dpi, bleed) for first, *_ in groups]
    fingerprints = Fingerprints()

    def picture_file(shot: _Shot) -> bytes:
        key = f"png {fingerprints.of_drawing(shot.drawing)} {shot.canvas} {dpi} {bleed}"
        return job.runtime.cache.made(key, partial(_drawn, shot))

    pictures = job.runtime.in_order(partial(picture_file, shot) for shot in shots)
    for done, (data, group, shot) in enumerate(zip(pictures, groups, shots, strict=True), 1):
        box = shot.drawing.box.moved(*shot.origin)
        for file in group:
            path = stage.write(file.name, ".png", data, "piece")
            for side in file.sides:
                stage.list_piece(side, path, 1, box, file.rotation % 360)
        job.progress("png", done, len(shots))
    stage.manifest["dpi"] = dpi
    return []


def _shown(job: Job, look: NamedLook) -> Drawing:
    """A picture is of the art alone, but a die's net is of no use without its creases."""
    is_net = job.edition.components[look.sides[0].component].kind == "die"
    return with_crease_marks(look.drawing) if is_net else look.drawing


def _drawn(shot: _Shot) -> bytes:
    drawing = centred(shot.drawing, shot.canvas) if shot.canvas else shot.drawing
    (picture,) = piece_pictures([drawing], shot.dpi, shot.bleed)

    def rim_pixels(margin: float) -> int:
        return max(0, math.ceil((margin - PRINT_BLEED) / MM_PER_INCH * shot.dpi))

    if max(shot.origin) > BLEED:
        _fill_rim(picture, rim_pixels(shot.origin.x), rim_pixels(shot.origin.y))
    return png_file(picture, shot.dpi)


def _fill_rim(picture: Image.Image, at_sides: int, at_ends: int) -> None:
    """Fills a rim that lies past the drawn bleed by repeating the last pixels inside it."""
    width, height = picture.size

    def stretch(line: Box, rim: Box) -> None:
        if not rim.is_empty:
            pixels = picture.crop((line.x, line.y, line.right, line.bottom))
            stretched = pixels.resize((int(rim.width), int(rim.height)), Image.Resampling.NEAREST)
            picture.paste(stretched, (int(rim.x), int(rim.y)))

    stretch(line=Box(at_sides, 0, 1, height), rim=Box(0, 0, at_sides, height))
    stretch(line=Box(width - at_sides - 1, 0, 1, height), rim=Box(width - at_sides, 0, at_sides, height))
    stretch(line=Box(0, at_ends, width, 1), rim=Box(0, 0, width, at_ends))
    stretch(line=Box(0, height - at_ends - 1, width, 1), rim=Box(0, height - at_ends, width, at_ends))


def _files_for_vendor(job: Job, stage: Stage, vendor: Vendor) -> list[_PngFile]:
    """Lists the files that the vendor takes, and notes in the manifest what to order."""
    files = []
    stage.manifest["products"] = {}
    for component, batch in job.batches_for("png").items():
        product = vendor.product_for(component)
        assert product
        stage.manifest["products"][component.key] = product.name
        folder = safe_name(component.key)
        decks = product.decks(batch)
        for number, deck in enumerate(decks, 1):
            deck_folder = folder if len(decks) == 1 else f"{folder}/deck-{number}"
            files += _files_for_product(deck, deck_folder, vendor, product, job.names)
        if len(decks) > 1:
            limit = f"{vendor.name} makes decks of at most {product.most_pieces} in that size"
            job.notes.append(f"{limit}, so order '{component.key}' as {len(decks)} decks, one from each folder")
    return files


def _files_for_product(
    batch: Batch, folder: str, vendor: Vendor, product: Product, names: PublicNames
) -> list[_PngFile]:
    """A back that all share is one file, and a card with no back gets a blank one."""
    face_rotation = product.rotation_for(batch.first_face)
    rotations = {"face": face_rotation, "back": -face_rotation}
    has_one_back = back_count(batch) == 1
    side_names = ["face"] if has_one_back else vendor.order
    blank = blank_side(batch)
    quantities = Counter(face.item for face in batch.faces)
    stems = _item_stems(batch, names)
    files: dict[str, _PngFile] = {}

    def add(name: str, side_name: str, sides: list[Side]) -> None:
        if name not in files:
            drawing = sides[0].drawing if sides else blank
            files[name] = _PngFile(f"{folder}/{name}", drawing, [], rotations[side_name], product.canvas)
        files[name].sides.extend(sides)

    for number, piece in enumerate(batch.pieces, 1):
        item = piece.face.item
        for side_name in side_names:
            name = vendor.names[side_name].format(item=stems[item], number=number, quantity=quantities[item])
            side = piece.face if side_name == "face" else piece.back
            add(name, side_name, [side] if side else [])
    if has_one_back and product.has_back:
        add(vendor.names["back"].format(item="all", number=0, quantity=len(batch.pieces)), "back", batch.backs)
    return list(files.values())


def _item_stems(batch: Batch, names: PublicNames) -> dict[str, str]:
    """Names each item. A vendor pairs a face with its back by name, so no two may differ only in case."""
    stems: dict[str, str] = {}
    taken = set()
    for number, face in enumerate(batch.faces, 1):
        if face.item not in stems:
            stem = safe_name(names.file_name(batch.component, face.item))
            if stem.casefold() in taken:
                stem = f"{stem}-{number}"
            stems[face.item] = stem
            taken.add(stem.casefold())
    return stems
