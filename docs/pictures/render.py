"""Renders the pictures of the README and docs/ from the PDFs that pnp builds. Run it with `make pictures`."""

import tempfile
from pathlib import Path

import pypdfium2
import yaml
from PIL import Image, ImageDraw

import pnp
from pnp.geometry import flattened

HERE = Path(__file__).parent
DOTS, HEIGHT, GAP, TABLE = 8, 420, 22, "#e9e2d0"


def piece(game, outputs, language, component, item="", side="face"):
    output = next(output for output in outputs if output.language == language)
    rows = output.manifest["pieces"]
    row = next(
        row for row in rows if (row["component"], row["side"]) == (component, side) and item in ("", row["item"])
    )
    x, y, width, height = row["box"]
    with pypdfium2.PdfDocument(output.folder / row["file"]) as document:
        page = document[row["page"] - 1].render(scale=DOTS * 25.4 / 72).to_pil()
    cut = page.crop([round(edge * DOTS) for edge in (x + 0.3, y + 0.3, x + width - 0.3, y + height - 0.3)])
    cut = cut.rotate(row["rotation"], expand=True).convert("RGBA")
    corners = Image.new("L", cut.size)
    found = game.edition().components[component]
    if found.outline:
        ImageDraw.Draw(corners).polygon(
            [(x * DOTS - 2, y * DOTS - 2) for x, y in flattened(found.outline)[0]], fill=255
        )
    else:
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *cut.size), 2.5 * DOTS, fill=255)
    cut.putalpha(corners)
    scale = min(HEIGHT / cut.height, HEIGHT / 89 / DOTS * 1.5)
    return cut.resize((round(cut.width * scale), round(cut.height * scale)), Image.LANCZOS)


for game, wanted in yaml.safe_load((HERE / "pieces.yaml").read_text("utf-8")).items():
    with tempfile.TemporaryDirectory() as out:
        built = pnp.build(game, out, pnp.Options(targets=["home"], paper="a3"))
        pieces = [piece(pnp.load(game), built.outputs, *name.split()) for name in wanted]
    picture = Image.new("RGB", (sum(one.width + GAP for one in pieces) + GAP, HEIGHT + 2 * GAP), TABLE)
    left = GAP
    for one in pieces:
        picture.paste(one, (left, (picture.height - one.height) // 2), one)
        left += one.width + GAP
    picture.quantize(128, dither=Image.Dither.NONE).save(HERE / f"{game}.png", optimize=True)
