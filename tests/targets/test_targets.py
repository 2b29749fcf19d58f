"""png, vendors, tts, cut, box, the booklet and the calibration page."""

import json
import re
from xml.etree import ElementTree

import pikepdf
import pypdfium2
import pytest
from PIL import Image

import pnp
from tests.support import (
    LIGHTHOUSE,
    Built,
    color_at,
    deck,
    edit,
    ink_box,
    page_texts,
    picture_bytes,
    render,
    unlike,
)

GREYS = "- background: \"#{{ '%02x' % id * 3 }}\""
BLUE = '- background: "#00f"'


def opened(built, row):
    with Image.open(built.folder / row["file"]) as picture:
        return picture.copy()


def test_png_at_any_dpi_looks_like_the_pdf(tmp_path):
    built, home = Built(LIGHTHOUSE, tmp_path, "png", dpi=101.6), Built(LIGHTHOUSE, tmp_path)
    picture = opened(built, built.row("brig"))
    assert picture.size == (252, 352) and round(picture.info["dpi"][0]) == 102
    assert unlike(picture, home.picture(home.row("brig"))) < 0.001


def test_a_round_png_has_a_clear_surround_but_clear_art_shows_the_ground(tmp_path):
    face = '- background: "#f00"\n- {image: a.png, box: [5, 5, 10, 10]}'
    built = Built(
        deck(
            tmp_path,
            face=face,
            size="20mm",
            component="shape: circle",
            files={"a.png": picture_bytes(Image.new("RGBA", (9, 9)))},
        ),
        target="png",
    )
    assert [opened(built, built.row()).getpixel((at, at))[::3] for at in (3, 100)] == [(255, 0), (255, 255)]


@pytest.mark.parametrize(
    ("vendor", "size", "pixels"),
    [
        ("tgc", "poker", (825, 1125)),
        ("tgc", "bridge", (750, 1125)),
        ("tgc", "tarot", (900, 1500)),
        ("tgc", "mini", (600, 825)),
        ("tgc", "3.5x2.5in", (825, 1125)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "mini", (597, 822)),
        ("mpc", "square", (1122, 1122)),
    ],
)
def test_a_vendors_exact_pixels_with_bleed_to_the_edge(tmp_path, vendor, size, pixels):
    built = Built(deck(tmp_path, face=BLUE, size=size), target="png", vendor=vendor)
    picture = opened(built, built.row())
    assert (
        built.folder.name == f"png-{vendor}"
        and picture.size == pixels
        and picture.getcolors() == [(pixels[0] * pixels[1], (0, 0, 255))]
    )


def test_vendors_names_and_page_order(tmp_path):
    game = deck(tmp_path, "- {id: imp, title: Imp, count: 2}\n- {id: Imp, title: Big Imp}", back=BLUE, size="poker")
    names = {
        vendor: sorted(file["path"] for file in Built(game, target="png", vendor=vendor).manifest["files"])
        for vendor in ("tgc", "mpc")
    }
    assert names["tgc"] == ["cards/Imp-3[face,1].png", "cards/all[back].png", "cards/imp[face,2].png"]
    assert names["mpc"] == [
        "cards/backs/000-all.png",
        "cards/fronts/001-imp.png",
        "cards/fronts/002-imp.png",
        "cards/fronts/003-Imp-3.png",
    ]
    built = Built(game, target="press", vendor="drivethru")
    assert page_texts(built.file("cards.pdf")) == ["", "Imp", "", "Imp", "", "Big Imp"]
    with pikepdf.open(built.file("cards.pdf")) as pdf:
        assert (
            list(pdf.pages[0].MediaBox) == [0, 0, 198, 270]
            and pdf.Root.OutputIntents[0].OutputConditionIdentifier == "CGATS TR 001"
        )


def test_what_a_vendor_does_not_make_is_named_and_never_scaled(run, lighthouse):
    edit(lighthouse, "63x88mm", "euro")
    edit(lighthouse, "63x88mm", "euro")
    status, _, err = run("build", lighthouse, "--vendor", "tgc")
    assert status == 1 and "doesn't make 'weather' (59 × 92 mm)" in err
    edit(lighthouse, "size: euro", "size: poker")
    edit(lighthouse, "one_back", "#")
    with pytest.raises(pnp.GameError) as refused:
        pnp.build(lighthouse, lighthouse / "out", pnp.Options(vendor="tgc"))
    (error,) = [finding for finding in refused.value.findings if finding.severity == "error"]
    assert "'ships'" in error.message and "Bridge Deck (57.15 × 88.9 mm)" in error.hint
    assert "--only weather" in error.hint
    built = pnp.build(lighthouse, lighthouse / "out", pnp.Options(vendor="tgc", only=["weather"]))
    assert {row["component"] for row in built.outputs[0].manifest["pieces"]} == {"weather"}


def test_a_vendors_safe_zone(tmp_path):
    game = deck(tmp_path, face="- {text: Edge, box: [2.95, 9, 30, 9]}", size="poker")
    assert [[one.code for one in pnp.check(game, pnp.Options(vendor=vendor)).findings] for vendor in (None, "tgc")] == [
        [],
        ["safe-zone"],
    ]


@pytest.mark.parametrize(("count", "size"), [(70, "poker"), (71, "square"), (1, "mini")])
def test_tabletop_simulator_loses_no_card_and_has_an_exact_grid(tmp_path, count, size):
    built = Built(
        deck(tmp_path, f"- each: {{id: 1..{count}}}", GREYS, BLUE, size=size),
        target="tts",
        base_url="https://a.example/x/",
        dpi=60 if count != 70 else 300,
    )
    (made,) = json.loads(built.file("en.json").read_text("utf-8"))["ObjectStates"]
    cards = made.get("DeckIDs", [made.get("CardID")])
    assert len(cards) == len(made.get("ContainedObjects", [made])) == count
    sheets = {
        key: (sheet, opened(built, {"file": sheet["FaceURL"].removeprefix("https://a.example/x/")}))
        for key, sheet in made["CustomDeck"].items()
    }
    for number, card in enumerate(sorted(cards), 1):
        sheet, picture = sheets[str(card // 100)]
        (width, spare), (height, left) = (
            divmod(picture.width, sheet["NumWidth"]),
            divmod(picture.height, sheet["NumHeight"]),
        )
        assert (
            sheet["BackIsHidden"]
            and (spare, left) == (0, 0)
            and max(picture.size) <= 4096
            and sheet["NumWidth"] <= 10
            and sheet["NumHeight"] <= 7
        )
        row, column = divmod(card % 100, sheet["NumWidth"])
        assert picture.crop((column * width, row * height, (column + 1) * width, (row + 1) * height)).getcolors() == [
            (width * height, (number,) * 3)
        ]


def test_a_save_has_decks_tokens_standees_a_board_and_the_rules(tmp_path):
    built = Built("signalman", tmp_path, "tts", dpi=30)
    text = built.file("en.json").read_text("utf-8")
    assert {"DeckCustom", "Bag", "Custom_Tile", "Figurine_Custom", "Custom_PDF"} <= set(
        re.findall(r'"Name": "(\w+)"', text)
    )
    assert set(re.findall(r'"(file:[^"]+)"', text)) == {
        (built.folder / file["path"]).as_uri() for file in built.manifest["files"] if file["role"] != "object"
    }


@pytest.mark.parametrize(
    "parts", [{}, {"size": "30mm", "component": "shape: circle"}, {"size": "20x30mm", "component": "standee: yes"}]
)
def test_cut_lines_match_the_home_sheets(tmp_path, parts):
    game = deck(tmp_path, "- count: 10", BLUE, **parts)
    home, cut = Built(game, paper="letter"), Built(game, target="cut", paper="letter")
    assert [row["box"] for row in cut.pieces] == [row["box"] for row in home.pieces]
    root = ElementTree.parse(cut.folder / cut.pieces[0]["file"]).getroot()
    layers = {layer.get("id"): list(layer) for layer in root if layer.get("id")}
    assert root.get("width") == "215.9mm" and len(layers["cut"]) == sum(row["page"] == 1 for row in home.pieces)
    assert len(layers.get("crease", [])) == (30 if "standee" in str(parts) else 0)
    xs = [float(number) for number in re.findall(r"[\d.]+", layers["cut"][0].get("d"))[::2]]
    x, _, width, _ = home.pieces[0]["box"]
    assert (min(xs), max(xs)) == pytest.approx((x, x + width))


@pytest.mark.parametrize(
    ("count", "thickness", "depths"), [(50, 0.32, [17.5]), (50, 0.5, [26.5]), (200, 0.32, [33.5, 33.5])]
)
def test_a_box_is_sized_from_the_deck(tmp_path, count, thickness, depths):
    built = Built(deck(tmp_path, f"- {{title: x, count: {count}}}", size="poker"), target="box", thickness=thickness)
    assert [sorted(row["box"][2:]) for row in built.pieces] == [
        pytest.approx([90.4 + 2 * depth + 26, 2 * (65 + depth) + 10], abs=0.01) for depth in depths
    ]
    assert "Test" in page_texts(built.file("boxes.pdf"))[0]


def test_bands_hold_each_case_and_boxes_hold_whole_bands(tmp_path):
    built = Built("tribunal", tmp_path, "box", "ru")
    assert sum(row["item"].startswith("band") for row in built.pieces) == 20
    assert (
        "Лагерный повар" in built.lines(built.row("band-3"))
        and "Дела 17–20 92" in page_texts(built.file("assembly.pdf"))[0]
    )


def test_a_folded_booklet_has_its_pages_in_order(tmp_path):
    rules = "{% for n in range(1, 7) %}\nLeaf{{ n }}\n{{ page_break() }}\n{% endfor %}"
    built = Built(deck(tmp_path, more="rules: r.md", files={"r.md": rules}), booklet=True)
    with pypdfium2.PdfDocument(built.file("folded.pdf")) as document:
        halves = [
            [
                re.findall(r"Leaf(\d)", page.get_textpage().get_text_bounded(left, 0, left + 421, 595))
                for left in (0, 421)
            ]
            for page in document
        ]
    assert halves == [[[], ["1"]], [["2"], []], [["6"], ["3"]], [["4"], ["5"]]]


def test_the_calibration_scales_read_the_drift(run, tmp_path):
    assert run("calibrate")[0] == 0
    front, back = (render(tmp_path / "build/calibrate.pdf", page, 20) for page in (1, 2))
    assert max(color_at(front, 105, 100, 20) + color_at(front, 50, 148.5, 20)) < 60
    # The stroke marked 2 is 2 mm right of the middle, and that marked -3 is 3 mm above it.
    stroke = ink_box(
        back.crop(
            (104 * 20, round((148.5 + 10 + 16 * 3.3 + 0.5) * 20), 115 * 20, round((148.5 + 10 + 16 * 3.3 + 2.5) * 20))
        ),
        20,
    )
    assert stroke[2] == pytest.approx(3.08, abs=0.1) and max(color_at(back, 105 + 10 + 6 * 3.3 + 1.5, 145.5, 20)) < 120
    assert "--back-offset" in page_texts(tmp_path / "build/calibrate.pdf")[1]


@pytest.mark.parametrize("language", ["he", "pl", "ar"])
def test_a_language_with_other_plurals_gets_the_english_ticket(tmp_path, language):
    built = Built(deck(tmp_path, "- {title: a, count: 2}", more=f"languages: [{language}]"), target="press")
    assert "2 pages" in " ".join(" ".join(page_texts(built.file("ticket.pdf"))).split())


@pytest.mark.parametrize("each", ["title: 1..6, color: [red, blue, lime]", "color: [red, blue, lime], title: 1..6"])
def test_a_fan_shows_every_colour(tmp_path, each):
    face = '- {background: "{{ color }}"}\n- {text: "{{ title }}", box: [6, 6, 20, 20]}'
    with Image.open(Built(deck(tmp_path, f"- each: {{{each}}}", face), target="fan").file("fan.png")) as picture:
        plentiful = {color for count, color in picture.getcolors(1 << 20) if count > 20_000}
    assert {(255, 0, 0, 255), (0, 0, 255, 255), (0, 255, 0, 255)} <= plentiful


def test_a_components_own_stock_replaces_the_usual_advice(tmp_path):
    game = deck(tmp_path, face="- {background: red}", size="14mm", component="own_sheets: true, stock: Sticky vinyl.")
    for target, file in (("press", "ticket.pdf"), ("home", "assembly.pdf")):
        (page,) = page_texts(Built(game, target=target).file(file))
        assert "Sticky vinyl." in page and not any(word in page for word in ("greyboard", "unchboard", "g/m²"))


def test_a_vendors_build_says_that_it_has_no_rulebook(run, tmp_path):
    game = deck(tmp_path, size="poker", more="rules: rules.md", files={"rules.md": "# Rules"})
    status, _, err = run("build", game, "--vendor", "tgc")
    assert status == 0 and "rules.md is not among the files for The Game Crafter" in err
