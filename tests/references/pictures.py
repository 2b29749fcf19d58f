"""Small pictures of every piece and rulebook page, as built now and as last accepted."""

import json
import math
import shutil
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageOps

import pnp
from pnp.core.shipped import shipped_games

ACCEPTED = Path(__file__).parent / "accepted"
DATA = Path(__file__).parents[1] / "data"
GAMES = shipped_games() | {name: DATA / name for name in ("format-1", "format-2", "specimen", "dispatch", "designs")}
DPI, SHEET_WIDTH = 100, 2048
# The longest side of a picture, in pixels: of a card, and of a board or page.
SMALL, LARGE, LARGEST_CARD = 140, 420, 600


def built_pictures(game):
    """By name, such as "en cards imp face"."""
    pictures, by_file = {}, {}
    with tempfile.TemporaryDirectory() as out:
        if game.name == "format-2":
            pnp.upgrade(game := shutil.copytree(game, Path(out, "source", game.name)))
        options = pnp.Options(targets=["png", "home"], dpi=DPI, bleed=3)
        for output in pnp.build(game, out, options).outputs:
            for row in output.manifest["pieces"] if output.target == "png" else ():
                if (path := output.folder / row["file"]) not in by_file:
                    with Image.open(path) as picture:
                        by_file[path] = _reduced(picture)
                pictures[f"{output.language} {row['component']} {row['item']} {row['side']}"] = by_file[path]
            for file in (file for file in output.manifest["files"] if file["role"] in ("rules", "booklet")):
                with pypdfium2.PdfDocument(output.folder / file["path"]) as document:
                    for number, page in enumerate(document, 1):
                        pictures[f"{file['path']} {number}"] = _reduced(page.render(scale=DPI / 72).to_pil())
    return pictures


def _reduced(picture):
    longest = max(picture.size)
    small = picture.convert("RGB").reduce(math.ceil(longest / (SMALL if longest < LARGEST_CARD else LARGE)))
    # Fewer levels make the files a third smaller.
    return ImageOps.posterize(small, 5)


def accepted_pictures(name):
    if not (ACCEPTED / f"{name}.json").exists():
        return {}
    with Image.open(ACCEPTED / f"{name}.webp") as sheet:
        sheet = sheet.convert("RGB")
    return {key: sheet.crop(box) for key, box in json.loads((ACCEPTED / f"{name}.json").read_bytes()).items()}


def accept(name, pictures):
    distinct = {(picture.size, picture.tobytes()): picture for picture in pictures.values()}
    sheet, boxes = contact_sheet(list(distinct.values()))
    box_of = dict(zip(distinct, boxes, strict=True))
    rows = [
        f"{json.dumps(key, ensure_ascii=False)}: {box_of[picture.size, picture.tobytes()]}"
        for key, picture in pictures.items()
    ]
    ACCEPTED.mkdir(exist_ok=True)
    sheet.save(ACCEPTED / f"{name}.webp", lossless=True)
    (ACCEPTED / f"{name}.json").write_bytes(("{\n" + ",\n".join(rows) + "\n}\n").encode())


def contact_sheet(pictures, gap=0):
    boxes, x, y, bottom = [], 0, 0, 0
    for picture in pictures:
        if x and x + picture.width > SHEET_WIDTH:
            x, y = 0, bottom + gap
        boxes.append([x, y, x + picture.width, y + picture.height])
        x, bottom = x + picture.width + gap, max(bottom, y + picture.height)
    sheet = Image.new("RGB", (max(box[2] for box in boxes), bottom), "grey")
    for picture, box in zip(pictures, boxes, strict=True):
        sheet.paste(picture, box)
    return sheet, boxes


def changed(old, new):
    """The names of the pictures that differ, are new or are gone."""
    return [key for key in old | new if key not in old or key not in new or _differ(old[key], new[key])]


def _differ(old, new):
    """True if any spot is far off, or an area is a little off. Anti-aliasing alone does neither."""
    if old.size != new.size:
        return True
    red, green, blue = ImageChops.difference(old, new).split()
    levels = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return sum(levels[41:]) > 0 or sum(levels[9:]) > 0.03 * sum(levels)
