"""Symbol fonts, collections, styles that pnp makes, and the stock fonts for signs."""

import io

import pytest
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables._c_m_a_p import CmapSubtable

import pnp
from pnp.source import font_files
from tests.support import Built, deck, found, ink_box, only_finding, page_texts, svg, unlike
from tests.text.fonts import box_font, card
from tests.text.questions import answer

EM = 20 * 25.4 / 72
SIGNS = "⚔ ❤ ⚀ 🔥 💡 ♞ ⟳ 🂡 ❤\ufe0f"


def saved(font):
    font.save(data := io.BytesIO())
    return data.getvalue()


def width(game, **options):
    left, _, right, _ = ink_box(Built(game, **options).picture(dots=10), 10)
    return (right - left) / EM


def test_a_symbol_font_prints_its_signs_for_the_keys_that_are_typed(tmp_path):
    font, table = TTFont(io.BytesIO(box_font("ab"))), CmapSubtable.newSubtable(4)
    table.platformID, table.platEncID, table.language = 3, 0, 0
    table.cmap = {0xF061: "u61", 0xF062: "u62"}
    font["cmap"].tables = [table]
    assert width(card(tmp_path, "ab", "font: dice, size: 20", {"dice": saved(font)})) == pytest.approx(1.8, abs=0.05)


def collection(*members):
    """Each member is a family, a style and the width of its letter."""
    fonts = TTCollection()
    for family, style, letter_width in members:
        font = TTFont(io.BytesIO(box_font("a", width=letter_width)))
        for number, name in ((1, family), (4, f"{family} {style}")):
            font["name"].setName(name, number, 3, 1, 0x409)
            font["name"].setName(name, number, 1, 0, 0)
        font["OS/2"].usWeightClass = 700 if style == "Bold" else 400
        font["OS/2"].fsSelection = {"Bold": 32, "Italic": 1, "Regular": 64}[style]
        font["head"].macStyle = {"Bold": 1, "Italic": 2, "Regular": 0}[style]
        fonts.fonts.append(font)
    return {"all.ttc": saved(fonts)}


FAMILY = [("Box", "Bold", 900), ("Box", "Regular", 500), ("Box", "Italic", 300)]


@pytest.mark.parametrize(
    ("fonts", "keys", "wide"),
    [
        ("{}", "font: all.ttc", 0.5),
        ("{h: all.ttc}", "font: h, bold: true", 0.9),
        ("{h: {regular: all.ttc, italic: all.ttc}}", "font: h, italic: true", 0.3),
        ("{h: all.ttc#Box Bold}", "font: h", 0.9),
    ],
)
def test_a_collection_gives_the_face_that_is_asked_for(tmp_path, fonts, keys, wide):
    face = f"- {{text: a, box: [6, 6, 50, 50], size: 20, {keys}}}"
    game = deck(tmp_path, face=face, more=f"fonts: {fonts}", files=collection(*FAMILY))
    assert width(game) == pytest.approx(wide, abs=0.04)


@pytest.mark.parametrize(("choice", "wide"), [(0, 0.5), (1, 0.7)])
def test_a_collection_of_several_families_asks(tmp_path, choice, wide):
    files = collection(("Box", "Regular", 500), ("Crate", "Regular", 700))
    game = deck(
        tmp_path, face="- {text: a, box: [6, 6, 50, 50], size: 20, font: h}", more="fonts: {h: all.ttc}", files=files
    )
    answer(game, only_finding(game), choice)
    assert width(game) == pytest.approx(wide, abs=0.04)


@pytest.mark.parametrize("target", ["home", "svg"])
@pytest.mark.parametrize(("keys", "wide"), [("bold: true", 0.835), ("italic: true", 0.96)])
def test_a_style_that_a_font_lacks_is_made(tmp_path, keys, wide, target):
    game = card(tmp_path, "a", f"font: own, size: 20, {keys}", {"own": box_font("a")})
    assert found(game) == [] and width(game, target=target) == pytest.approx(wide, abs=0.02)


def test_a_made_style_can_be_copied_and_is_the_same_in_every_format(tmp_path):
    game = card(tmp_path, "Quiet *harbour*", "font: display, size: 20, markup: true")
    home = Built(game)
    assert home.lines() == ["Quiet harbour"]
    assert unlike(home.picture(), Built(game, target="svg").picture()) == 0


def test_signs_print_on_a_card_and_in_the_rules(tmp_path):
    game = card(tmp_path, SIGNS, "bold: true", more="rules: rules.md", files={"rules.md": f"> {SIGNS}"})
    built = Built(game)
    assert found(game) == []
    for text in ("".join(built.lines()), page_texts(built.file("rules.pdf"))[0]):
        assert set(SIGNS) - {"\ufe0f"} <= set(text)


def test_a_sign_leaves_its_line_in_place(tmp_path):
    tops = [
        ink_box(Built(card(tmp_path / name, text, "size: 20")).picture().crop((0, 0, 40, 200)))[1]
        for name, text in (("plain", "H"), ("sign", "H ⚔"))
    ]
    assert tops[0] == tops[1]


@pytest.mark.parametrize("sign", "⚔❤⚀🔥")
def test_a_sign_prints_in_svg_art(tmp_path, sign):
    def picture(name, text):
        art = svg(f'<text x="1" y="8" font-size="7">{text}</text>')
        return Built(
            deck(tmp_path / name, face="- {image: a.svg, box: [6, 6, 50, 50]}", files={"a.svg": art})
        ).picture()

    left, top, right, bottom = ink_box(drawn := picture("sign", sign))
    assert right - left > 15 and bottom - top > 15 and unlike(drawn, picture("other", "☠")) > 0.01


def test_a_game_without_signs_opens_no_font_for_them(tmp_path, monkeypatch):
    monkeypatch.setattr(font_files, "_read_shipped", lambda font: pytest.fail(f"{font.path} was opened"))
    face = "- {text: Łódź → ★, box: [6, 6, 50, 9]}\n- {image: a.svg, box: [6, 20, 50, 50]}"
    assert not pnp.check(deck(tmp_path, face=face, files={"a.svg": svg('<text y="5">é</text>')})).findings
