"""`pnp new --from` a PDF, with a page for each card or with sheets."""

import subprocess

import pikepdf
import pytest
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

import pnp
from tests.importing.finished_cards import COLORS, SPOT, SPOT_SIDE, png, printed
from tests.support import Built, pictures_in, program, render, write

FACES = ["red", "green", "gold", "pink", "teal"]


def draw(canvas, color, x, y, bleed=0, rim=None, size=(63, 88)):
    """From the card's bottom left, in mm."""
    for fill, box in (
        (rim or color, (x - bleed, y - bleed, size[0] + 2 * bleed, size[1] + 2 * bleed)),
        (color, (x, y, *size)),
        ("black", (x + SPOT, y + size[1] - SPOT - SPOT_SIDE, SPOT_SIDE, SPOT_SIDE)),
    ):
        canvas.setFillColorRGB(*(level / 255 for level in COLORS[fill]))
        canvas.rect(*(length * mm for length in box), stroke=0, fill=1)


def sheets(path, pages, gutter=0, bleed=0, marks=False, left=20, rim=None):
    """A4, 2 × 2 and off centre, after a page of rules. A page is its colours, and whether it is of backs."""
    canvas = Canvas(str(path))
    canvas.drawString(100, 700, "How to play")
    canvas.showPage()
    for colors, is_back in pages:
        xs, ys = [left, left + 63 + gutter], [180, 180 - 88 - gutter]
        xs = [210 - x - 63 for x in xs] if is_back else xs
        for index, color in enumerate(colors):
            draw(canvas, color, xs[index % 2], ys[index // 2], bleed, rim)
        canvas.setLineWidth(0.3)
        for x, y in [(x + 63 * far, y + 88 * far) for x, y in zip(xs, ys, strict=True) for far in (0, 1)] * marks:
            for start in (ys[1] - bleed - 5, ys[0] + 88 + bleed + 1):
                canvas.line(x * mm, start * mm, x * mm, (start + 4) * mm)
            for start in (min(xs) - bleed - 5, max(xs) + 63 + bleed + 1):
                canvas.line(start * mm, y * mm, (start + 4) * mm, y * mm)
        canvas.drawString(100, 30, "A footer with the name of the game")
        canvas.showPage()
    canvas.save()
    return path


DUPLEX = [(FACES[:4], False), (["blue"] * 4, True), (FACES[4:], False), (["blue"], True)]


@pytest.mark.parametrize(
    "layout", [{}, {"gutter": 4}, {"marks": True}, {"gutter": 6, "bleed": 3, "marks": True, "rim": "white"}]
)
def test_cards_are_found_on_sheets_and_stay_vectors(tmp_path, layout):
    told = pnp.new(tmp_path / "game", sheets(tmp_path / "in.pdf", DUPLEX, **layout), grid="2x2")
    assert (told.decks[0].size, told.decks[0].backs, list(told.left_out)) == ((63, 88), 1, ["page 1"])
    assert printed(tmp_path / "game") == [(face, "blue") for face in FACES]
    assert pictures_in(Built(tmp_path / "game").file("cards.pdf")) == 0


@pytest.mark.parametrize("marks", [True, False])
def test_a_sheets_own_bleed_is_kept(tmp_path, marks):
    source = sheets(tmp_path / "in.pdf", [(FACES[:4], False)], gutter=6, bleed=3, marks=marks, rim="blue")
    pnp.new(tmp_path / "game", source, grid="2x2")
    assert printed(tmp_path / "game", rim="blue") == [(face, None) for face in FACES[:4]]


def test_each_card_gets_the_back_behind_it(tmp_path):
    source = sheets(tmp_path / "in.pdf", [(FACES[:3], False), (["blue", "teal", "pink"], True)])
    pnp.new(tmp_path / "game", source, grid="2x2", backs="after")
    assert printed(tmp_path / "game") == [("red", "blue"), ("green", "teal"), ("gold", "pink")]


def test_marks_are_found_on_a_flattened_sheet(tmp_path):
    source = sheets(tmp_path / "in.pdf", [(FACES[:4], False)], gutter=4, bleed=2, marks=True)
    render(source, 2, 12).save(tmp_path / "flat.pdf", resolution=12 * 25.4, quality=95)
    assert "crop marks" in pnp.new(tmp_path / "game", tmp_path / "flat.pdf", grid="2x2").notes[0]
    assert printed(tmp_path / "game") == [(face, None) for face in FACES[:4]]


def test_sheets_from_ghostscript_and_chromium(tmp_path):
    source = sheets(tmp_path / "in.pdf", DUPLEX, marks=True)
    subprocess.run([program("gs"), "-q", "-sDEVICE=pdfwrite", "-o", tmp_path / "gs.pdf", source], check=True)
    spot = f"<div style='margin:{SPOT}mm;width:{SPOT_SIDE}mm;height:{SPOT_SIDE}mm;background:#000'></div>"
    cards = [
        f"<div style='float:left;width:63mm;height:88mm;background:rgb{COLORS[face]}'>{spot}</div>" for face in FACES
    ]
    style = "<style>@page{size:A4;margin:9mm}body{margin:0;print-color-adjust:exact}</style>"
    write(tmp_path, {"in.html": style + "".join(cards)})
    flags = ["--headless", "--no-sandbox", "--disable-background-networking", "--no-pdf-header-footer"]
    flags += [f"--user-data-dir={tmp_path / 'profile'}", f"--print-to-pdf={tmp_path / 'web.pdf'}"]
    subprocess.run([program("chromium"), *flags, tmp_path / "in.html"], check=True, capture_output=True)
    for name, grid, back in (("gs", "2x2", "blue"), ("web", "3x3", None)):
        pnp.new(tmp_path / name, tmp_path / f"{name}.pdf", grid=grid)
        assert printed(tmp_path / name) == [(face, back) for face in FACES]


@pytest.mark.parametrize(
    ("target", "options"), [("home", {}), ("home", {"paper": "letter", "duplex": "short"}), ("press", {})]
)
def test_our_own_pdfs_come_back(tmp_path, target, options):
    files = {f"2x {number}.png": png(face) for number, face in enumerate(FACES)} | {"back.png": png("blue")}
    pnp.new(tmp_path / "first", write(tmp_path / "in", files))
    built = Built(tmp_path / "first", tmp_path / "built", target, **options)
    told = pnp.new(tmp_path / "game", built.folder / built.row()["file"], grid="3x3" * (target == "home"))
    assert told.decks[0].size == pytest.approx((63.5, 88.9))
    assert printed(tmp_path / "game") == [(face, "blue") for face in FACES for _ in range(2)]


def pages(path, colors, margin, has_trim):
    canvas = Canvas(str(path), ((63 + 2 * margin) * mm, (88 + 2 * margin) * mm))
    for color in colors:
        if has_trim:
            canvas.setTrimBox([length * mm for length in (margin, margin, margin + 63, margin + 88)])
        draw(canvas, color, margin, margin, min(margin, 3), "teal")
        canvas.showPage()
    canvas.save()
    return path


@pytest.mark.parametrize(("margin", "has_trim"), [(0, False), (3, False), (3, True), (10, True)])
def test_a_page_a_card_keeps_its_bleed(tmp_path, margin, has_trim):
    source = pages(tmp_path / "Карты.PDF", ["blue", "red", "blue", "red", "blue", "gold"], margin, has_trim)
    assert pnp.new(tmp_path / "game", source).decks[0].designs == 2
    assert printed(tmp_path / "game", "teal" if margin else None) == [("red", "blue")] * 2 + [("gold", "blue")]


def test_pages_and_backs_can_be_chosen(tmp_path):
    source = pages(tmp_path / "in.pdf", ["pink", "red", "gold", "blue"], 0, False)
    pnp.new(tmp_path / "game", source, pages="2-4", backs="last")
    assert printed(tmp_path / "game") == [("red", "blue"), ("gold", "blue")]


def test_what_can_not_be_read_as_cards_is_refused(tmp_path):
    source = sheets(tmp_path / "in.pdf", DUPLEX)
    with pikepdf.open(pages(tmp_path / "even.pdf", ["red", "gold"], 0, False)) as pdf:
        pdf.pages[1].MediaBox = [0, 0, 126, 180]
        pdf.save(tmp_path / "mixed.pdf")
    write(tmp_path, {"bad.pdf": b"text"})
    for file, grid, code, line in (
        (source.name, "", "bad-size", 1),
        (source.name, "5x7", "no-grid", 2),
        ("mixed.pdf", "", "mixed-sizes", 2),
        ("bad.pdf", "", "bad-picture", 1),
    ):
        with pytest.raises(pnp.GameError) as error:
            pnp.new(tmp_path / "game", tmp_path / file, grid=grid)
        assert [(one.code, one.file, one.line) for one in error.value.findings] == [(code, file, line)]
