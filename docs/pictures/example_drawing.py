"""Builds an example with pnp, and lays what it shows on a table."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import fontpkg
import pypdfium2
import yaml
from PIL import Image, ImageChops, ImageDraw

import pnp
from docs.pictures.example_reading import DOCS, SNIPPET, Example

FONTS = {
    "Heebo.ttf": "Heebo",
    "NotoSansArabic.ttf": "Noto Sans Arabic",
    "NotoSansThai.ttf": "Noto Sans Thai",
    "SourceSans3.ttf": "Source Sans 3",
}
TABLE, GAP, CORNER_MM, BLEED_MM = "#e9e2d0", 16, 2, 3
FINEST_DPI, COARSEST_DPI, WIDEST, TALLEST = 150, 90, 900, 420
PAGE_DPI = {"rules": 96, "sheet": 40, "book": 96}
PAGE_TARGETS = {"rules": "home", "sheet": "home", "book": "press"}


class Shown(NamedTuple):
    language: str
    # A component, or one of PAGE_DPI.
    subject: str
    # An item's id or a page's number. Empty for every item.
    which: str
    side: str


def drawn(example: Example) -> Image.Image:
    with tempfile.TemporaryDirectory() as scratch:
        game = pnp.load(write_game(example, Path(scratch, "game")))
        shown = [one for words in example.show or _shown_by_default(example, game) for one in _read(words, game)]
        pieces = [one for one in shown if one.subject not in PAGE_DPI]
        has_pages, dpi = len(pieces) < len(shown), example.dpi or _fitting_dpi(pieces, game, example.across)
        is_one_item = len({one.which for one in shown}) == 1 and shown[0].which and not has_pages
        options = pnp.Options(
            targets=sorted({PAGE_TARGETS.get(one.subject, "png") for one in shown}),
            only=() if has_pages else [one.subject for one in pieces],
            where={"id": shown[0].which} if is_one_item else {},
            bleed=BLEED_MM if example.bleed else None,
            dpi=dpi,
        )
        built = pnp.build(game, Path(scratch, "out"), options)
        if built.warnings:
            raise pnp.GameError(built.warnings)
        outputs = {(output.language, output.target): output for output in built.outputs}
        pictures = []
        for one in shown:
            if one.subject in PAGE_DPI:
                pictures.append(_page(outputs[one.language, PAGE_TARGETS[one.subject]], one, example))
            else:
                pictures.extend(_pieces(outputs[one.language, "png"], one, example, dpi))
    different = list({picture.tobytes(): picture for picture in pictures}.values())
    if not different:
        raise ValueError(f"{example.label} shows nothing")
    return _on_table(different, example.across)


def write_game(example: Example, folder: Path) -> Path:
    shutil.copytree(DOCS / "sample", folder)
    game = (folder / "game.yaml").read_text("utf-8")
    for name, text in example.files:
        if name == "game.yaml":
            game = _changed(game, text)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, "utf-8")
    if SNIPPET in dict(example.files):
        tile = f"components: {{tile: {{size: {example.size}, items: cards.csv, face: tile}}}}"
        # The other components would take most of the time, so they stay only if the example may name them.
        needs_others = example.show or any(re.search("cards|coins|components:", text) for _, text in example.files)
        game = _changed(game, tile, added="components" if needs_others else "")
    (folder / "game.yaml").write_text(game, "utf-8")
    for name in (name for name in FONTS if any(name in text for _, text in example.files)):
        shutil.copy(fontpkg.path(FONTS[name]), folder / name)
    return folder


def _changed(game: str, change: str, added: str = "colors") -> str:
    """Works on YAML's nodes, so that each value stays as it was typed."""
    old, new = (
        {key.value: (key, value) for key, value in yaml.compose(text, yaml.CSafeLoader).value}
        for text in (game, change)
    )
    if "format" in new:
        return change
    if added in old and added in new:
        entries = old[added][1].value + new[added][1].value
        new[added][1].value = list({key.value: (key, value) for key, value in entries}.values())
    whole = yaml.MappingNode("tag:yaml.org,2002:map", list((old | new).values()))
    return yaml.serialize(whole, Dumper=yaml.CSafeDumper, allow_unicode=True)


def _shown_by_default(example: Example, game: pnp.Game) -> list[str]:
    if SNIPPET in dict(example.files):
        return ["tile" if "cards.csv" in dict(example.files) else f"tile {game.items('tile')[0].id}"]
    if "rules.md" in dict(example.files):
        return ["rules 1"]
    components = game.edition().components
    return [*components, *(f"{key} back" for key in components)]


def _read(typed: str, game: pnp.Game) -> list[Shown]:
    words = typed.split()
    languages = [words.pop(0)] if words[0] in game.languages else game.languages
    side = words.pop() if words[-1] == "back" else "face"
    return [Shown(language, words[0], " ".join(words[1:]), side) for language in languages]


def _fitting_dpi(pieces: list[Shown], game: pnp.Game, across: int | None) -> int:
    sizes = []
    for one in pieces:
        component = game.edition(one.language).components[one.subject]
        count = 1 if one.which or component.board else len(component.items) if one.side == "face" else 0
        sizes += [component.size or (190, 277)] * count
    if not sizes:
        return COARSEST_DPI
    widths, heights = zip(*sizes, strict=True)
    to_fit = 25.4 * min(WIDEST / sum(widths[:across]), TALLEST / max(heights))
    return round(min(FINEST_DPI, max(to_fit, COARSEST_DPI), 25.4 * WIDEST / max(widths)))


def _pieces(output: pnp.Output, shown: Shown, example: Example, dpi: float) -> Iterator[Image.Image]:
    files = {
        row["file"]: None
        for row in output.manifest["pieces"]
        if (row["component"], row["side"]) == (shown.subject, shown.side) and shown.which in ("", row["item"])
    }
    if shown.which and not files:
        raise ValueError(f"{example.label}: {shown.subject} has no {shown.side} of '{shown.which}'")
    for file in files:
        with Image.open(output.folder / file) as opened:
            picture = opened.convert("RGBA")
        yield _with_cut(picture, dpi) if example.bleed else _rounded(picture, dpi)


def _rounded(picture: Image.Image, dpi: float) -> Image.Image:
    # Drawn large and reduced, for a smooth edge.
    corners = Image.new("L", (picture.width * 3, picture.height * 3))
    radius = 3 * CORNER_MM * dpi / 25.4
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, corners.width - 1, corners.height - 1), radius, fill=255)
    picture.putalpha(ImageChops.darker(corners.reduce(3), picture.getchannel("A")))
    return picture


def _with_cut(picture: Image.Image, dpi: float) -> Image.Image:
    pen, edge = ImageDraw.Draw(picture), round(BLEED_MM * dpi / 25.4)
    right, bottom = picture.width - 1 - edge, picture.height - 1 - edge
    rim = [(x, y) for x in range(edge, right) for y in (edge, bottom)]
    rim += [(x, y) for y in range(edge, bottom) for x in (edge, right)]
    for x, y in rim:
        pen.point((x, y), "black" if (x + y) // 6 % 2 else "white")
    return picture


def _page(output: pnp.Output, shown: Shown, example: Example) -> Image.Image:
    role = "sheets" if shown.subject == "sheet" else "rules"
    path = next(file["path"] for file in output.manifest["files"] if file["role"] == role)
    dpi = example.dpi or PAGE_DPI[shown.subject]
    with pypdfium2.PdfDocument(output.folder / path) as document:
        picture = document[int(shown.which or 1) - 1].render(scale=dpi / 72).to_pil().convert("RGBA")
    return picture.crop((0, 0, picture.width, round(example.top * dpi / 25.4))) if example.top else picture


def _on_table(pictures: list[Image.Image], across: int | None) -> Image.Image:
    rows: list[list[Image.Image]] = [[]]
    for picture in pictures:
        is_full = len(rows[-1]) == across if across else sum(one.width for one in [*rows[-1], picture]) > WIDEST + GAP
        if rows[-1] and is_full:
            rows.append([])
        rows[-1].append(picture)
    sizes = [(sum(one.width + GAP for one in row) - GAP, max(one.height for one in row)) for row in rows]
    size = max(width for width, _ in sizes) + 2 * GAP, sum(height + GAP for _, height in sizes) + GAP
    table, top = Image.new("RGB", size, TABLE), GAP
    for row, (width, height) in zip(rows, sizes, strict=True):
        left = (table.width - width) // 2
        for picture in row:
            table.paste(picture, (left, top + (height - picture.height) // 2), picture)
            left += picture.width + GAP
        top += height + GAP
    return table
