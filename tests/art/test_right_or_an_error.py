"""Art prints as it was drawn, or is an error that a draft prints past."""

import io

import pikepdf
import pytest
import resvg_py
from PIL import Image, ImageDraw

import pnp
from pnp.art.pdf import reading
from tests.art.test_leaks import RED, art_deck, pdf_art
from tests.support import Built, color_at, deck, edit, found, ink_box, only_finding, picture_bytes, svg, unlike

WHITE = (255, 255, 255)


def filled(paint):
    return svg(f'<rect width="10" height="10" {paint}/>')


def test_every_form_of_css_colour_is_printed(tmp_path):
    colors = {
        'fill="oklch(62.8% 0.2577 29.23)"': (255, 0, 0),
        'fill="OKLAB(0.452 -0.0325 -0.3115)"': (0, 0, 255),
        'fill="lab(50 0 0)"': (119, 119, 119),
        'fill="lch(54.29% 106.84 40.85deg)"': (255, 0, 0),
        'fill="hwb(120 0% 50%)"': (0, 128, 0),
        'fill="hsl(0.5turn 100% 50%)"': (0, 255, 255),
        'fill="rgb(0 0 0 / 50%)"': (127, 127, 127),
        'fill="color(display-p3 0 1 0)"': (0, 255, 0),
        'fill="rebeccapurple" opacity="1"': (102, 51, 153),
        'fill="color-mix(in srgb, red 25%, rgb(0, 0, 255))"': (64, 0, 191),
        'fill="light-dark(hwb(0 0% 0%), blue)"': (255, 0, 0),
        'fill="url(#none) hwb(0 0% 0%)"': (255, 0, 0),
        'style="--ink: lab(50 0 0); fill: var(--ink)"': (119, 119, 119),
        'style="fill: red; fill: lab(50 0 0)"': (119, 119, 119),
        'style="fill: #123456; fill: color(display-p3 0 1 0)"': (18, 52, 86),
        'fill="#12"': (0, 0, 0),
        'fill="red" stroke="null" style="fill: nonsense"': (255, 0, 0),
    }
    game = art_deck(tmp_path, {f"a{number}.svg": filled(paint) for number, paint in enumerate(colors)})
    built = Built(game)
    assert found(game) == []
    for number, (paint, color) in enumerate(colors.items()):
        assert color_at(built.picture(built.row(f"c{number}")), 30, 30) == pytest.approx(color, abs=2), paint


MESH = '<meshgradient id="m"/><rect width="5" height="5" fill="url(#m)"/>'


@pytest.mark.parametrize("art", [filled('stroke="oklch(1 2)"'), filled('style="fill: var(--brand)"'), svg(MESH)])
def test_a_paint_that_cannot_be_drawn_is_an_error(tmp_path, art):
    game = art_deck(tmp_path, {"a.svg": art})
    finding = only_finding(game)
    assert (finding.severity, finding.code, finding.file) == ("error", "unsupported-svg", "a.svg")
    assert Built(game, draft=True).pieces


def lettered_pdf(font):
    def name_the_font(pdf, page):
        page.Resources.Font.F.BaseFont = pikepdf.Name("/" + font)
        page.Resources.Font.Unused = pikepdf.Dictionary(Subtype=pikepdf.Name.Type1, BaseFont=pikepdf.Name.Other)

    return pdf_art("BT /F 60 Tf 10 80 Td (iiii) Tj ET", prepare=name_the_font)


@pytest.mark.parametrize(
    ("name", "art"),
    [
        ("a.svg", svg('<text y="6" font-size="3" font-family="Futura">iiii</text>')),
        ("a.pdf", lettered_pdf("Futura-Bold")),
    ],
    ids=["svg", "pdf"],
)
def test_a_missing_font_is_a_question(tmp_path, name, art):
    game = art_deck(tmp_path, {name: art})
    finding = only_finding(game)
    assert (finding.severity, finding.code, finding.file) == ("error", "missing-font", name)
    assert Built(game, draft=True).pieces
    (choice,) = finding.choices
    assert (choice.path, choice.setting, choice.value) == (("fonts",), "Futura", "PT Sans")
    assert pnp.upgrade(game).findings == ()
    left, _, right, _ = ink_box(Built(game).picture().crop((8, 8, 240, 240)))
    edit(game, "PT Sans", "IBM Plex Mono")
    wide_left, _, wide_right, _ = ink_box(Built(game).picture().crop((8, 8, 240, 240)))
    assert found(game) == [] and wide_right - wide_left > 1.5 * (right - left)


def test_a_pdf_needs_no_standard_font(tmp_path):
    assert found(art_deck(tmp_path, {"a.pdf": lettered_pdf("Arial-BoldMT")})) == []


@pytest.mark.parametrize("keys", ["color: red", "recolor: {red: blue}"])
def test_a_colour_that_cannot_be_given_is_an_error(tmp_path, keys):
    photo = picture_bytes(Image.new("RGB", (700, 700), RED))
    game = art_deck(tmp_path, {"a.png": photo}, f"- {{image: a.png, box: [5, 5, 50, 50], {keys}}}")
    finding = only_finding(game)
    assert (finding.severity, finding.code) == ("error", "not-recolored")
    assert color_at(Built(game, draft=True).picture(), 30, 12) == RED
    assert pnp.upgrade(game).findings == () and color_at(Built(game).picture(), 30, 12) == RED


def test_an_avif_is_a_picture_and_an_icon(tmp_path):
    photo = picture_bytes(Image.new("RGB", (700, 700), RED), "AVIF")
    face = "- {image: icons/a.avif, box: [5, 5, 20, 20]}\n- {icon: a, box: [30, 5, 20, 20]}"
    card = Built(deck(tmp_path, face=face, files={"icons/a.avif": photo})).picture()
    assert [*color_at(card, 15, 15), *color_at(card, 40, 15)] == pytest.approx(RED * 2, abs=4)


TILES = {
    "flood": '<feFlood x="14" y="14" width="5" height="5"/><feOffset dx="2.5" dy="2.5"/><feTile/>',
    "odd": '<feFlood x="14" y="14" width="3.75" height="6.25"/><feOffset dx="2" dy="2"/><feTile/>',
    "source": '<feOffset x="10" y="10" width="25" height="25"/><feTile/>',
    "far": '<feOffset x="10" y="10" width="15" height="15"/><feTile x="60" y="60" width="35" height="35"/>',
}


@pytest.mark.parametrize("steps", TILES)
def test_a_tiled_filter_is_drawn_as_resvg_draws_it(tmp_path, steps):
    region = 'filterUnits="userSpaceOnUse" x="0" y="0" width="100" height="100"'
    art = svg(
        f'<filter id="f" {region}>{TILES[steps]}</filter><circle cx="20" cy="20" r="9" filter="url(#f)"/>',
        "0 0 100 100",
    )
    theirs = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=art, width=400, background="#fff"))))
    ours = Built(art_deck(tmp_path, {"a.svg": art})).picture(dots=8).crop((40, 40, 440, 440))
    assert unlike(ours, theirs.convert("RGB")) < 0.002


def repeating(pdf, page):
    forms = page.Resources.XObject = pikepdf.Dictionary()
    for depth in range(8):
        content = f"/F{depth + 1} Do " * 10 if depth < 7 else "0 0 m 1 1 l S"
        forms[f"/F{depth}"] = pdf.make_stream(content.encode(), Subtype=pikepdf.Name.Form, BBox=[0, 0, 9, 9])


@pytest.mark.parametrize("is_nested", [False, True])
def test_too_many_steps_are_refused_before_any_is_drawn(tmp_path, monkeypatch, is_nested):
    monkeypatch.setattr(reading, "rendered", lambda *arguments: pytest.fail("it was drawn"))
    art = pdf_art("/F0 Do", prepare=repeating) if is_nested else pdf_art("0 0 m 1 1 l S\n" * 1_050_000)
    assert "number of steps" in only_finding(art_deck(tmp_path, {"a.pdf": art})).message


def rounded_card():
    picture = Image.new("RGBA", (744, 1039))
    ImageDraw.Draw(picture).rounded_rectangle((0, 0, 743, 1038), 40, "orange", (20, 60, 120), 30)
    return picture_bytes(picture)


ROUNDED_SVG = svg(
    '<rect width="63" height="88" rx="4" fill="#143c78"/><rect x="3" y="3" width="57" height="82" fill="orange"/>',
    "0 0 63 88",
)


@pytest.mark.parametrize(("name", "art"), [("a.png", rounded_card()), ("a.svg", ROUNDED_SVG)], ids=["png", "svg"])
def test_mirrored_round_corners_take_the_borders_colour(tmp_path, name, art):
    game = art_deck(tmp_path, {name: art}, '- {image: "{{ art }}", fit: cover, bleed: mirror}')
    built = Built(game, target="png", dpi=101.6, bleed=2)
    card = Image.open(built.folder / built.row()["file"]).convert("RGB")
    for x, y in [(2, 2), (1.7, 2.3), (65, 2), (2, 90), (65.2, 90.2)]:
        assert color_at(card, x, y) == pytest.approx((20, 60, 120), abs=3)


def test_a_cut_out_figure_is_given_no_corners(tmp_path):
    art = svg('<ellipse cx="31.5" cy="44" rx="31.5" ry="44"/>', "0 0 63 88")
    game = art_deck(tmp_path, {"a.svg": art}, '- {image: "{{ art }}", fit: cover, bleed: mirror}')
    assert color_at(Built(game).picture(), 1.5, 1.5) == WHITE


def test_low_ink_leaves_letters_clear_and_outlines_wide_strokes(tmp_path):
    text = "- {text: Gullhaven, box: [5, 5, 50, 12], size: 18%s}\n"
    road = "- {path: M 5 40 H 55, stroke: red, stroke_width: 6}"
    plain, edged = (
        Built(deck(tmp_path / name, face=text % keys + road), ink_saver=True).picture(dots=10)
        for name, keys in (("a", ""), ("b", ", outline: {color: white, width: 0.6}"))
    )
    assert plain.tobytes() == edged.tobytes()
    assert ink_box(edged.crop((20, 300, 600, 500)), 10) == pytest.approx([3, 7, 53, 13], abs=0.3)
    assert color_at(edged, 30, 40, 10) == WHITE


def test_a_new_game_from_round_cornered_cards_has_no_stars(tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards" / "a.png").write_bytes(rounded_card())
    pnp.new(tmp_path / "game", tmp_path / "cards")
    assert color_at(Built(tmp_path / "game").picture(), 0.4, 0.4) == pytest.approx((20, 60, 120), abs=3)
