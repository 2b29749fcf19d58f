"""Each vendor's products, read back from the files."""

import pikepdf
import pytest
from PIL import Image

import pnp
from pnp.pipeline.vendors import find_vendor
from tests.support import Built, color_at, deck, render

BLUE = '- background: "#0000ff"'
# A red frame whose outside is 2 mm within the cut.
FRAMED = BLUE + '\n- {rect: [2, 2, "100%-4", "100%-4"], fill: "#ff0000"}'


@pytest.mark.parametrize(
    ("vendor", "size", "shape", "pixels", "product"),
    [
        ("tgc", "63x88mm", "rectangle", (825, 1125), "Euro Poker Deck"),
        ("tgc", "88x63mm", "rectangle", (825, 1125), "Euro Poker Deck"),
        ("tgc", "2.2x3.43in", "rectangle", (750, 1125), "US Game Deck"),
        ("tgc", "52x87mm", "rectangle", (750, 1125), "Mint Tin Deck"),
        ("tgc", "micro", "rectangle", (450, 600), "Micro Deck"),
        ("tgc", "jumbo", "rectangle", (1125, 1725), "Jumbo Deck"),
        ("tgc", "1in", "circle", (375, 375), "Large Circle Chit"),
        ("tgc", "3.25in", "hex", (1200, 1050), "Hex Deck or Large Hex Tile"),
        ("tgc", "1.08in", "hex-flat", (450, 450), "Mini Hex Tile"),
        ("tgc", "4x6in", "rectangle", (1875, 1275), "Postcard Mat"),
        ("mpc", "63x88mm", "rectangle", (816, 1110), "Game Cards 63 x 88 mm"),
        ("mpc", "44x67mm", "rectangle", (591, 864), "Mini European"),
        ("mpc", "2.6in", "hex-flat", (972, 840), "Medium Hex"),
    ],
)
def test_a_piece_lies_unscaled_in_the_vendors_picture(tmp_path, vendor, size, shape, pixels, product):
    built = Built(deck(tmp_path, face=FRAMED, size=size, component=f"shape: {shape}"), target="png", vendor=vendor)
    with Image.open(built.folder / built.row()["file"]) as picture:
        assert (picture.size, picture.mode, built.manifest["products"]) == (pixels, "RGB", {"cards": product})
        red, green, _ = picture.split()
    assert green.getextrema() == (0, 0), "no white paper shows at the edge"
    x, y, width, height = built.row()["box"]
    frame = [edge * 25.4 / 300 for edge in red.point(lambda level: 255 * (level > 127)).getbbox()]
    assert frame == pytest.approx([x + 2, y + 2, x + width - 2, y + height - 2], abs=0.09)
    assert [2 * x + width, 2 * y + height] == pytest.approx([side * 25.4 / 300 for side in pixels], abs=0.01)


@pytest.mark.parametrize(
    ("size", "inches"), [("63x88mm", [2.73, 3.71]), ("1.625x2.5in", [1.875, 2.75]), ("tarot", [3, 5])]
)
def test_drivethru_pages(tmp_path, size, inches):
    built = Built(deck(tmp_path, face=BLUE, size=size), target="press", vendor="drivethru")
    with pikepdf.open(built.file("cards.pdf")) as pdf:
        assert [float(side) / 72 for side in pdf.pages[1].MediaBox[2:]] == pytest.approx(inches, abs=1e-4)
    assert color_at(render(built.file("cards.pdf"), 2), 0.3, 0.3)[0] < 128


def test_a_board_that_folds_has_no_back(tmp_path):
    built = Built(deck(tmp_path / "1", face=BLUE, size="18x9in"), target="png", vendor="tgc")
    (file,) = built.manifest["files"]
    with Image.open(built.folder / file["path"]) as picture:
        assert picture.size == (2775, 5475)
    (finding,) = pnp.check(deck(tmp_path / "2", back=BLUE, size="18x9in"), pnp.Options(vendor="tgc")).findings
    assert finding.code == "vendor" and "Bi-Fold Board (228.6 × 457.2 mm, no back)" in finding.hint


def test_a_board_of_cells(tmp_path):
    grid = "grid: {size: 20mm, origin: [9, 9], face: face}"
    game = deck(tmp_path, "- {id: a, row: 1, column: 1}", BLUE, size="4in", component=grid)
    built = Built(game, target="png", vendor="tgc")
    with Image.open(built.folder / built.row()["file"]) as picture:
        assert picture.size == (1275, 1275)


@pytest.mark.parametrize("key", ["tgc", "mpc", "drivethru"])
def test_every_product_has_room_for_its_bleed_and_a_size_of_its_own(key):
    products = find_vendor(key).products
    for product in products:
        margins = [(whole - side) / 2 for whole, side in zip(product.canvas, product.size, strict=True)]
        if product.name == "Medium Hex":
            # The catalogue's picture is 0.02 in inside the bleed on each side.
            margins = [margin + 0.508 for margin in margins]
        assert all(2.6 < margin < 6.4 for margin in margins), product
        assert [one for one in products if one.shape == product.shape and one.distance(product.size) < 0.4] == [product]


@pytest.mark.parametrize(("count", "decks"), [(92, {"cards": 92}), (93, {"cards/deck-1": 47, "cards/deck-2": 46})])
def test_a_deck_over_the_vendors_limit_is_divided(tmp_path, count, decks):
    game = deck(tmp_path, f"- {{id: a, count: {count}}}", BLUE, BLUE, size="3.5x5.75in")
    built = Built(game, target="png", vendor="mpc")
    for folder, cards in decks.items():
        assert len(list((built.folder / folder / "fronts").iterdir())) == cards
        assert (built.folder / folder / "fronts" / "001-a.png").exists()
        assert (built.folder / folder / "backs" / "000-all.png").exists()
    assert sum(row["side"] == "face" for row in built.pieces) == count
