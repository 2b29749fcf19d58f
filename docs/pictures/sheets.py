"""Draws the pictures of printed sheets from what pnp builds: `python -m docs.pictures.sheets [NAME]...`."""

import io
import shutil
import sys
import tempfile
from pathlib import Path

import fontpkg
import pypdfium2
import resvg_py
from PIL import Image, ImageDraw, ImageFont

import pnp
from docs.pictures.example_drawing import GAP, TABLE
from docs.pictures.example_files import save
from docs.pictures.example_reading import DOCS

FOLDER, SAMPLE = DOCS / "pictures" / "printing", DOCS / "sample"
INK, CAPTION_HEIGHT = "#211d1b", 26
FONT = ImageFont.truetype(fontpkg.path("PT Sans"), 16, layout_engine=ImageFont.Layout.BASIC)
BLEED_MM = SAFE_MM = 3


def built(out: Path, target: str, game: str | Path = SAMPLE, **options) -> Path:
    (output,) = pnp.build(game, out, pnp.Options(targets=[target], languages=["en"], **options)).outputs
    return output.folder


def page(folder: Path, name: str, number: int = 1, dpi: float = 50, top: float = 1) -> Image.Image:
    """`top` is the share of the page's height that is shown."""
    (file,) = folder.glob(f"*-en-{name}.pdf")
    with pypdfium2.PdfDocument(file) as document:
        # PDFium draws no line thinner than a pixel, so marks look true only if it draws large.
        picture = document[number - 1].render(scale=2 * dpi / 72).to_pil().convert("RGB").reduce(2)
    return picture.crop((0, 0, picture.width, round(picture.height * top)))


def captioned(picture: Image.Image, caption: str) -> Image.Image:
    panel = Image.new("RGB", (picture.width, picture.height + CAPTION_HEIGHT), TABLE)
    panel.paste(picture)
    ImageDraw.Draw(panel).text((panel.width // 2, panel.height - 4), caption, INK, FONT, "ms")
    return panel


def side_by_side(*pictures: Image.Image) -> Image.Image:
    size = sum(one.width + GAP for one in pictures) + GAP, max(one.height for one in pictures) + 2 * GAP
    table, left = Image.new("RGB", size, TABLE), GAP
    for one in pictures:
        table.paste(one, (left, (table.height - one.height) // 2))
        left += one.width + GAP
    return table


def home(out: Path) -> Image.Image:
    folder = built(out, "home")
    return side_by_side(
        captioned(page(folder, "cards", 1), "The faces, with crop marks"),
        captioned(page(folder, "cards", 2), "The other side of the sheet"),
    )


def fold(out: Path) -> Image.Image:
    folder = built(out, "home", duplex="fold", only=["cards"])
    return side_by_side(page(folder, "cards"))


def bleed(out: Path) -> Image.Image:
    dpi = 110
    folder = built(out, "png", bleed=BLEED_MM, dpi=dpi, only=["cards"], where={"id": "sloop"})
    with Image.open(folder / "pieces" / "cards" / "sloop-face.png") as card:
        picture = Image.new("RGB", (card.width + 290, card.height), TABLE)
        picture.paste(card)
    pen = ImageDraw.Draw(picture)
    cut, safe = (round(mm * dpi / 25.4) for mm in (BLEED_MM, BLEED_MM + SAFE_MM))
    for inset, color in ((cut, "white"), (safe, "#35d0ff")):
        pen.rectangle((inset, inset, card.width - 1 - inset, card.height - 1 - inset), outline=color, width=2)
    labels = {cut // 2: "The bleed, which is cut off", cut: "The cut", safe: "The safe area: text stays inside"}
    for row, (inset, label) in enumerate(labels.items()):
        x, y = card.width - 1 - inset, 130 + 70 * row
        pen.line((x, y, card.width + 30, y), INK, 2)
        pen.circle((x, y), 3, INK)
        pen.text((card.width + 38, y), label, INK, FONT, "lm")
    return side_by_side(picture)


def tiles(out: Path) -> Image.Image:
    folder = built(out, "home", "scouts", only=["board"])
    sheets = [page(folder, "boards", number, dpi=34) for number in range(1, 5)]
    upper, lower = side_by_side(*sheets[:2]), side_by_side(*sheets[2:])
    picture = Image.new("RGB", (upper.width, upper.height + lower.height - GAP))
    picture.paste(upper)
    picture.paste(lower, (0, upper.height - GAP))
    return picture


def ink_saver(out: Path) -> Image.Image:
    return side_by_side(page(built(out, "home", ink_saver=True), "cards", 3, dpi=80, top=0.55))


def box(out: Path) -> Image.Image:
    return side_by_side(page(built(out, "box"), "boxes", dpi=64, top=0.52))


def ferry(out: Path) -> Path:
    """Copies the game that has a box, a die and a screen, without its rulebook."""
    game = shutil.copytree(DOCS.parent / "tests" / "data" / "ferry", out / "game" / "ferry")
    lines = (game / "game.yaml").read_text("utf-8").splitlines()
    kept = [line for line in lines if not line.startswith(("rules:", "style:"))]
    (game / "game.yaml").write_text("\n".join([*kept, "style: {accent: rust, tint: sand}"]), "utf-8")
    return game


def assembly(out: Path) -> Image.Image:
    folder = built(out, "home", ferry(out), only=["chart", "wind", "screens"])
    return side_by_side(page(folder, "assembly", dpi=80), page(folder, "assembly", 2, dpi=80, top=0.5))


def lid_and_tray(out: Path) -> Image.Image:
    folder = built(out, "box", ferry(out), paper="400x500mm")
    return side_by_side(page(folder, "boxes", 1, dpi=28), page(folder, "boxes", 2, dpi=28))


def draft(out: Path) -> Image.Image:
    game = shutil.copytree(SAMPLE, out / "unfinished")
    (game / "art" / "moon.svg").unlink()
    return side_by_side(page(built(out, "home", game, draft=True, only=["cards"]), "cards", 3, dpi=90, top=0.38))


def cutter(out: Path) -> Image.Image:
    dpi = 36
    sheet = page(built(out, "home", cutter="silhouette"), "cards", dpi=dpi)
    cuts = min(built(out, "cut", cutter="silhouette").glob("*.svg")).read_text("utf-8")
    # The real line is too thin to see at this size.
    bolder = cuts.replace('stroke-width="0.1"', 'stroke-width="0.7"')
    png = resvg_py.svg_to_bytes(svg_string=bolder, dpi=dpi, background="#ffffff", skip_system_fonts=True)
    with Image.open(io.BytesIO(bytes(png))) as lines:
        return side_by_side(captioned(sheet, "The sheet that you print"), captioned(lines, "The cuts for the machine"))


def press(out: Path) -> Image.Image:
    folder = built(out, "press")
    return side_by_side(
        captioned(page(folder, "ticket", dpi=54, top=0.67), "The job ticket"),
        captioned(page(folder, "cards", 1, dpi=72), "Page 1 of the cards"),
        captioned(page(folder, "cards", 2, dpi=72), "Page 2"),
    )


def fan(out: Path) -> Image.Image:
    with Image.open(next(built(out, "fan", dpi=64).glob("*.png"))) as cards:
        return side_by_side(Image.alpha_composite(Image.new("RGBA", cards.size, TABLE), cards))


DRAWERS = (home, fold, bleed, tiles, ink_saver, assembly, box, lid_and_tray, draft, cutter, press, fan)
PICTURES = {draw.__name__.replace("_", "-"): draw for draw in DRAWERS}

if __name__ == "__main__":
    for name in sys.argv[1:] or PICTURES:
        with tempfile.TemporaryDirectory() as scratch:
            save(PICTURES[name](Path(scratch)), FOLDER / f"{name}.png")
