"""The assembly page is for someone who has only the PDFs."""

import re

import pytest

from tests.support import Built, deck, edit, page_texts, render

CREASE = (0x1F, 0x62, 0xB5)
GLUE = (0xC9, 0x34, 0x1F)


def words(built):
    return " ".join(" ".join(page_texts(built.file("assembly.pdf"))).split())


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_trial_sheet_has_a_back_and_no_flag_is_named(tmp_path, language):
    game = deck(tmp_path, back="- background: blue", more="languages: [en, ru]")
    edit(game, "components:\n", "components:\n  mats: {size: 190x270mm, face: face, items: [{title: Mat}]}\n")
    built = Built(game, language=language)
    front, back = map(int, re.search(r"(\d)–(\d) (of|из)", text := words(built)).groups()[:2])
    assert (front, back) == (3, 4) and "--" not in text
    assert (0, 0, 255) in {color for _, color in render(built.file("cards.pdf"), back).getcolors(1 << 20)}


@pytest.mark.parametrize(("faces", "is_coin"), [(2, True), (6, False)])
def test_a_die_of_two_faces_is_stuck_on_card_and_needs_no_blank(tmp_path, faces, is_coin):
    items = f"- each: {{title: 1..{faces}}}"
    text = words(Built(deck(tmp_path, items, size="30mm", component="die: stickers")))
    assert ("two sides of a piece of thick card" in text) == is_coin
    assert ("Blank dice" in text) != is_coin


def test_whole_pages_need_no_knife(tmp_path):
    assert "knife" in words(Built(deck(tmp_path / "cards")))
    text = words(Built(deck(tmp_path / "pad", size="page", component="pad: true")))
    assert "Leave whole" in text and "knife" not in text and "Cut" not in text


def with_component(folder, component, **parts):
    game = deck(folder, **parts)
    edit(game, "components:\n", f"components:\n  {component}\n")
    return game


def test_advice_fits_the_piece(tmp_path):
    tiles = "- {title: A, count: 30}"
    shuffled = words(Built(deck(tmp_path / "shuffled", tiles, size="30mm", face="- background: red", back="[]")))
    assert "scrap card" not in shuffled and "sleeves" not in shuffled and "glue them behind" in shuffled
    assert "sleeves" in words(Built(deck(tmp_path / "cards", back="- background: red")))
    assert "scrap card" in words(Built(deck(tmp_path / "tokens", tiles, size="30mm", face="- background: red")))


def test_stock_replaces_the_advice(tmp_path):
    text = words(Built(deck(tmp_path, size="30mm", face="- background: red", component="stock: Thin felt.")))
    assert "Thin felt." in text and "g/m²" not in text and "scrap card" not in text


@pytest.mark.parametrize(("language", "optional"), [("en", "Notes: optional"), ("ru", "Notes: по желанию")])
def test_the_lists_have_loose_parts_and_nothing_from_outside_the_box(tmp_path, language, optional):
    components = "cubes: {name: Cubes, printed: false, copies: 12}\n  sell: {size: page, face: cover, in_box: false}"
    more = f"languages: [{language}]\nplayers: 2-4\nbooklets: {{notes: {{name: Notes, text: n.md, optional: true}}}}"
    files = {"n.md": "# Notes", "layouts/cover.yaml": "layers: [{text: Buy}]"}
    built = Built(with_component(tmp_path, components, more=more, files=files))
    text = words(built)
    assert "Cubes: 12" in text and optional in text and "sell" not in text
    assert "2–4" not in page_texts(built.file("notes.pdf"))[0]


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize(
    ("keys", "has_tabs"),
    [
        ("size: 20x30mm, standee: true", True),
        ("size: 20mm, die: fold, items: [{id: a, count: 6}]", True),
        ("size: 120x60mm, folds: M 60 0 V 60", False),
        ("size: 60x120mm, folds: M 0 60 H 60", False),
        ("size: 400x100mm, folds: M 0 0 L 400 100", False),
    ],
)
def test_each_thing_to_fold_has_a_picture(tmp_path, language, keys, has_tabs):
    parts = {"face": "- background: white", "more": f"languages: [{language}]\nstyle: {{accent: black}}"}
    built = Built(with_component(tmp_path, f"thing: {{face: face, {keys}}}", **parts))
    path = built.file("assembly.pdf")
    last_page = render(path, len(page_texts(path)), dots=12)
    colors = {color for _, color in last_page.getcolors(1 << 24)}
    assert CREASE in colors and (GLUE in colors) == has_tabs


def test_a_boards_plan_is_on_the_page_of_its_steps(tmp_path):
    pages = page_texts(Built("thrones", tmp_path, language="en").file("assembly.pdf"))
    (page,) = [page for page in pages if "Trim each part" in page]
    assert "STARK" in page


def test_the_first_pack_can_be_printed_alone(tmp_path):
    items = "- {title: A, case: 1, count: 9}\n- {title: B, case: 2, count: 18}"
    more = "bands: {cases: {name: Cases, of: [cards], per: case}}"
    text = words(Built(deck(tmp_path, items, back="- background: red", more=more)))
    assert "print only pages 1–2 of game-en-cards.pdf (1 sheet)" in text
