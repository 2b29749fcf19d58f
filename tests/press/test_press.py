from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageChops

import pnp
from pnp.core.shipped import TEMPLATES
from tests.support import (
    LIGHTHOUSE,
    Built,
    deck,
    found,
    ink_box,
    inks_at,
    page_texts,
    picture_bytes,
    plates,
    program,
    render,
    svg,
    unlike,
)

NAVY = 'colors: {navy: {rgb: "#1d3557", cmyk: [95, 70, 25, 25]}}'
STRIPES = svg('<rect width="5" height="10" fill="#e00"/><rect x="5" width="5" height="10" fill="#fd0"/>')


def press(game, **options):
    built = Built(game, target="press", **options)
    for file in [file for file in built.manifest["files"] if file["role"] != "parts"]:
        assert [one for one in pnp.preflight(built.folder / file["path"]) if one.severity == "error"] == []
    return built


def pictures(path):
    with pikepdf.open(path) as pdf:
        return [
            (int(one.Width), str(one.ColorSpace))
            for one in pdf.objects
            if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image"
        ]


def test_a_page_for_each_side_with_boxes_and_real_bleed(tmp_path, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    built = press(LIGHTHOUSE, out=tmp_path)
    assert [(row["page"], row["side"]) for row in built.pieces[:3]] == [(1, "face"), (2, "back"), (3, "face")]
    with pikepdf.open(built.file("weather.pdf")) as pdf:
        assert (pdf.pdf_version, len(pdf.pages), pdf.check_pdf_syntax()) == ("1.4", 24, [])
        assert (pdf.docinfo.GTS_PDFXVersion, pdf.docinfo.CreationDate) == ("PDF/X-1a:2003", "D:19700102000000Z")
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "FOGRA39"
        assert [float(edge) * 25.4 / 72 for edge in pdf.pages[1].TrimBox] == pytest.approx([3, 3, 66, 91], abs=0.01)
    assert ink_box(render(built.file("weather.pdf"), 2)) == pytest.approx([0, 0, 69, 94], abs=0.3)
    rules = page_texts(built.file("rules.pdf"))
    assert len(rules) == 4 and "Setting up" in rules[0] and rules[1:] == [""] * 3


def test_a_cyan_cards_ground_is_on_one_plate_and_its_text_knocks_out(tmp_path):
    built = Built("cmyk", tmp_path, "press", only=["ink"])
    separated = plates(built.file("ink.pdf"), built.row("CM")["page"], dots=8)
    assert inks_at(separated, 1, 30, 8) == inks_at(separated, 45, 62, 8) == (100, 0, 0, 0)
    message = {name: plate.crop((56, 400, 360, 480)) for name, plate in separated.items()}
    letters = message["Magenta"].point(lambda ink: 255 * (ink == 100))
    assert letters.histogram()[255] > 1000 and ImageChops.multiply(letters, message["Cyan"]).getextrema() == (0, 0)


def test_named_inks_are_exact_in_art_too_and_small_black_text_overprints(tmp_path):
    face = """
        - background: navy
        - {rect: [5, 5, 50, 20], fill: "#ffff00"}
        - {text: "■", box: [6, 6, 9, 9], size: 11, color: "#1b1b1b"}
        - {text: "■", box: [20, 6, 19, 19], size: 40, color: black}
        - {image: a.svg, box: [5, 40, 20, 20], recolor: {"#e00": navy}}
    """
    separated = plates(press(deck(tmp_path, face=face, more=NAVY, files={"a.svg": STRIPES})).file("cards.pdf"))
    assert inks_at(separated, 1, 1) == inks_at(separated, 10, 50) == (95, 70, 25, 25)
    yellow = inks_at(separated, 50, 15)[:3]
    assert yellow[2] > 90
    assert (inks_at(separated, 10.8, 11.2), inks_at(separated, 29, 17)) == ((*yellow, 100), (0, 0, 0, 100))


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ({}, 300),
        ({"vendor": "drivethru"}, 240),
        ({"vendor": "drivethru", "icc": TEMPLATES / "profiles/fogra39-300.icc"}, 240),
    ],
)
def test_converted_colours_and_pictures_stay_within_the_ink_limit(tmp_path, options, limit):
    face = '- background: "#000030"\n- {image: a.png, box: [5, 5, 20, 20]}'
    game = deck(
        tmp_path, face=face, size="poker", files={"a.png": picture_bytes(Image.new("RGB", (300, 300), "#000030"))}
    )
    built = press(game, **options)
    separated = plates(built.file("cards.pdf"), built.row()["page"])
    assert (
        limit * 0.7 < sum(inks_at(separated, 1, 1)) <= limit and limit * 0.7 < sum(inks_at(separated, 15, 15)) <= limit
    )


def test_the_shops_profile_converts_and_is_embedded(tmp_path):
    program("gs")
    profile = next(Path("/usr/share").glob("*/*/ghostscript/default_cmyk.icc"), None) or pytest.skip(
        "no CMYK profile here"
    )
    game = deck(tmp_path, face='- background: "#806040"\n- {rect: [9, 9, 9, 9], fill: navy}', more=NAVY)
    built = press(game, icc=profile)
    separated = plates(built.file("cards.pdf"))
    assert min(inks_at(separated, 1, 1)[:3]) > 20 and inks_at(separated, 15, 15) == (95, 70, 25, 25)
    with pikepdf.open(built.file("cards.pdf")) as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == profile.read_bytes()
    with pytest.raises(pnp.UsageError, match="not a CMYK"):
        press(game, icc=game / "game.yaml")


def clear_disc():
    disc = Image.new("RGBA", (400, 400))
    disc.paste((0, 0, 0, 128), (100, 100, 300, 300))
    return picture_bytes(disc)


ART, WORDS = "- {image: a.svg, box: [5, 5, 50, 50]}\n", '- {text: "Words stay", box: [8, 20, 48, 12], size: 24%s}\n'


@pytest.mark.parametrize(
    ("face", "rasters"),
    [
        ('- background: "#fd0"\n- {ellipse: [9, 9, 40, 40], fill: black, opacity: 0.4}\n' + WORDS % "", 0),
        ('- background: "#fd0"\n' + WORDS % ", opacity: 0.4", 0),
        ('- background: "#e00"\n- {image: a.png, box: [9, 9, 30, 30]}\n' + WORDS % "", 1),
        (ART + "- {ellipse: [9, 9, 40, 40], fill: white, opacity: 0.6}\n" + WORDS % "", 1),
        (ART + WORDS % "" + "- {rect: [9, 9, 25, 40], fill: white, opacity: 0.6, rotate: 10}", 1),
        (ART + WORDS % ", opacity: 0.5", 1),
        (ART + "- {image: a.png, box: [15, 25, 30, 30]}\n" + WORDS % "", 1),
    ],
)
def test_transparency_looks_as_at_home_and_text_stays_text(tmp_path, face, rasters):
    game = deck(tmp_path, face=face, files={"a.svg": STRIPES, "a.png": clear_disc()})
    built = press(game)
    assert unlike(built.picture(), Built(game).picture()) < 0.002
    assert "Words stay" in page_texts(built.file("cards.pdf"))[0] and found(game) == []
    assert [space for _, space in pictures(built.file("cards.pdf"))] == ["/DeviceCMYK"] * rasters


def test_art_under_a_wash_is_rasterised_at_600_dpi_and_clear_corners_keep_the_grounds_inks(tmp_path):
    files = {"a.svg": STRIPES, "a.png": clear_disc()}
    washed = press(deck(tmp_path, face=ART + "- {rect: [20, 9, 25.4, 9], fill: white, opacity: 0.5}", files=files))
    assert pictures(washed.file("cards.pdf"))[0][0] in (600, 601)
    separated = plates(
        press(
            deck(tmp_path, face="- background: navy\n- {image: a.png, box: [9, 9, 30, 30]}", more=NAVY, files=files)
        ).file("cards.pdf")
    )
    assert inks_at(separated, 14, 14) == (95, 70, 25, 25) != inks_at(separated, 27, 27)


def test_tokens_come_on_punchboards_with_a_matching_die(tmp_path):
    built = press(
        deck(tmp_path, "- count: 30", "- background: navy", "- background: navy", "shape: circle", NAVY, size="20mm")
    )
    assert len(page_texts(built.file("en-cards.pdf"))) == 2 and len(built.pieces) == 60
    for page in (1, 2):
        art, die = (plates(built.file(name), page, 8) for name in ("punchboards.pdf", "punchboards-die.pdf"))
        line = die["CutContour"].point(lambda ink: 255 * (ink > 50))
        assert line.histogram()[255] > 30 * 300 and die["Magenta"].getextrema() == (0, 0)
        assert ImageChops.multiply(line, art["Cyan"].point(lambda ink: 255 * (ink != 95))).getbbox() is None
    assert "p. 1–2 × 30" in " ".join(page_texts(built.file("ticket.pdf"))[0].split())


def test_a_board_is_whole_with_a_wrap_and_folds_between_cells(tmp_path):
    game = deck(
        tmp_path,
        "- each: {row: 1..2, column: 1..9}",
        "- background: navy",
        size="380x100mm",
        component="grid: {size: 40mm, origin: [10, 10]}",
        more=NAVY,
    )
    built = press(game)
    assert built.row()["box"] == [18, 18, 380, 100] and inks_at(plates(built.file("en-cards.pdf")), 1, 1) == (
        95,
        70,
        25,
        25,
    )
    creases = plates(built.file("cards-die.pdf"))["Crease"].crop((100, 200, 1560, 201))
    assert (100 + creases.getbbox()[0]) / 4 - 18 == pytest.approx(170, abs=0.5)
    assert "Folds: 170 mm from the left" in page_texts(built.file("ticket.pdf"))[0]


def test_a_rulebook_has_its_trim_size_and_a_gutter(tmp_path):
    game = deck(
        tmp_path, more="rules: r.md\nstyle: {trim: a5, gutter: 5}", files={"r.md": "## A\n{{ page_break() }}\n## B"}
    )
    odd, even = (render(press(game).file("rules.pdf"), page) for page in (1, 2))
    assert odd.size == pytest.approx((154 * 4, 216 * 4), abs=1) and ink_box(odd)[0] - ink_box(even)[0] == pytest.approx(
        10, abs=0.3
    )


def test_the_ticket_tells_a_shop_about_each_component(tmp_path):
    text = " ".join(" ".join(page_texts(press(LIGHTHOUSE, out=tmp_path).file("ticket.pdf"))).split())
    for words in [
        "lighthouse-en-ships.pdf, 20 pages",
        "Pieces: 10",
        "63 × 88 mm",
        "Bleed: 3 mm",
        "2 (4+4)",
        "rounded",
        "face, then back",
        "every copy",
        "Stock:",
        "FOGRA39",
        "Sloop",
    ]:
        assert words in text


def test_what_a_press_would_trip_on_is_found_by_check(tmp_path):
    files = {"a.png": picture_bytes(Image.new("RGB", (150, 150)))}
    game = deck(
        tmp_path,
        face="- {image: a.png, box: [5, 5, 25.4, 25.4]}",
        more='colors: {tar: {rgb: "#000", cmyk: [90, 90, 90, 90]}}',
        files=files,
    )
    assert found(game) == [("ink-limit", "game.yaml", 5), ("low-resolution", "layouts/face.yaml", 2)]
    assert (
        "150 dpi" in pnp.check(game).findings[1].message
        and pnp.check(game, pnp.Options(targets=["home"])).findings == ()
    )


@pytest.mark.parametrize("beneath", ["", "- {rect: [9, 9, 5, 5], fill: black}\n"])
@pytest.mark.parametrize(
    "veil", ["{image: a.png, box: [9, 9, 30, 30]}", "{rect: [9, 9, 30, 30], fill: '#eee', opacity: 0.03}"]
)
def test_a_faint_veil_barely_changes_a_named_ink(tmp_path, beneath, veil):
    files = {"a.png": picture_bytes(Image.new("RGBA", (400, 400), (255, 255, 255, 8)))}
    game = deck(
        tmp_path,
        face=f"- background: cy\n{beneath}- {veil}",
        more='colors: {cy: {rgb: "#00aeef", cmyk: [100, 0, 0, 0]}}',
        files=files,
    )
    assert inks_at(plates(press(game).file("cards.pdf")), 30, 30) == pytest.approx((97, 0, 0, 0), abs=1.5)


def test_the_ticket_owns_up_to_a_colour_over_the_limit(tmp_path):
    game = deck(tmp_path, face="- background: tar", more='colors: {tar: {rgb: "#000", cmyk: [90, 90, 90, 90]}}')
    assert "heavier colours in game-en-cards.pdf" in " ".join(
        page_texts(Built(game, target="press").file("ticket.pdf"))[0].split()
    )
