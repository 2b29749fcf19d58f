"""Files dropped on a card in the studio."""

import io
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.editing.new_parts import files_of_new_game
from pnp.source.stock import STOCK
from tests.support import deck, picture_bytes, snapshot, write
from tests.web.browsing import every, one, until

RED = picture_bytes(Image.new("RGB", (900, 900), "#ff0000"))


def drop(browser, name, data):
    return drop_all(browser, {name: data})


def drop_all(browser, files):
    browser.execute_script(
        """const [card, files] = arguments, dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        const { x, y, width, height } = card.getBoundingClientRect();
        const at = { clientX: x + width / 2, clientY: y + height / 2 };
        card.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, ...at }))""",
        one(browser, ".middle img"),
        [(name, list(data)) for name, data in files.items()],
    )
    return one(browser, "#toast").text


def is_red(browser):
    shot = Image.open(io.BytesIO(one(browser, ".middle").screenshot_as_png)).convert("RGB")
    return any(red > 240 and green < 20 and count > 2000 for count, (red, green, _) in shot.getcolors(1 << 20))


def undo(browser):
    until(browser, lambda: every(browser, "[aria-label=Undo]:enabled")[0]).click()


@pytest.mark.parametrize("design", ["trading-card", "playing-card"])
def test_a_picture_shows_on_a_stock_design_and_is_undone(browser, studio, tmp_path, design):
    before = snapshot(game := write(tmp_path, files_of_new_game(STOCK, "Game", design)))
    studio(game)
    assert drop(browser, "My Fox.PNG", RED) == "Added art/my-fox.png"
    until(browser, lambda: is_red(browser))
    assert (game / "art/my-fox.png").read_bytes() == RED
    undo(browser)
    until(browser, lambda: snapshot(game) == before)


def test_a_layout_that_builds_the_name_gets_the_part_that_it_needs(browser, studio, tmp_path):
    files = {"cards.csv": "title,beast\nOne,owl\n", "art/owl.png": picture_bytes(Image.new("RGB", (900, 900)))}
    game = deck(tmp_path, face='- {image: "art/{{ beast }}.png", box: [5, 5, 50, 70]}', files=files)
    before = snapshot(game)
    studio(game)
    drop(browser, "fox.png", RED)
    assert snapshot(game) == before | {"cards.csv": b"title,beast\nOne,fox\n", "art/fox.png": RED}


def test_a_picture_takes_the_name_that_the_card_lacks_and_another_format_gets_a_column(browser, studio, tmp_path):
    face = '- {image: "art/{{ id }}.png", box: [5, 5, 50, 70]}'
    before = snapshot(game := deck(tmp_path, "- {id: a}\n- {id: b}", face))
    studio(game)
    assert drop(browser, "fox.png", RED) == "Added art/a.png"
    until(browser, lambda: is_red(browser))
    until(browser, lambda: not every(browser, "#toast"))
    assert snapshot(game) == before | {"art/a.png": RED}
    assert drop(browser, "fox.jpg", picture_bytes(Image.new("RGB", (900, 900)), "JPEG")) == "Added art/fox.jpg"
    until(browser, lambda: not is_red(browser))
    assert pnp.load(game).items("cards")[0]["picture"] == "art/fox.jpg"
    errors = [finding for finding in pnp.check(game).findings if finding.severity == "error"]
    assert ["art/b.png" in error.message for error in errors] == [True]


def test_a_picture_named_by_the_id_is_replaced_and_the_old_one_is_kept(browser, studio, tmp_path):
    black = picture_bytes(Image.new("RGB", (900, 900)))
    face = '- {image: "art/{{ id }}.png", box: [5, 5, 50, 70]}'
    before = snapshot(
        game := deck(tmp_path, "- {id: a}\n- {id: b}", face, files={"art/a.png": black, "art/b.png": black})
    )
    studio(game)
    drop(browser, "fox.png", RED)
    until(browser, lambda: is_red(browser))
    assert snapshot(game) == before | {"art/a.png": RED, "art/a.old1.png": black}
    undo(browser)
    until(browser, lambda: snapshot(game) == before)


def test_a_picture_on_back_art_leaves_no_error(browser, studio, tmp_path):
    game = deck(tmp_path, back="- {background: navy}")
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("back: back", "back: back-art"))
    assert not pnp.check(game).ok
    studio(game)
    face = one(browser, ".middle img").get_attribute("src")
    one(browser, ".middle [value=back]").click()
    until(browser, lambda: one(browser, ".middle img").get_attribute("src") != face)
    drop(browser, "fox.png", RED)
    until(browser, lambda: is_red(browser))
    assert pnp.check(game).ok


def test_a_layout_with_no_picture_gets_a_column_and_a_layer(browser, studio, tmp_path):
    studio(game := deck(tmp_path, files={"cards.csv": "title\nOne\nTwo\n"}))
    drop(browser, "fox.png", RED)
    until(browser, lambda: is_red(browser))
    assert (game / "cards.csv").read_text() == "title,art\nOne,art/fox.png\nTwo\n"
    assert not [finding for finding in pnp.check(game).findings if finding.severity == "error"]


def test_a_picture_on_the_back_leaves_the_table_alone(browser, studio, tmp_path):
    studio(game := deck(tmp_path, back="- {background: navy}", files={"cards.csv": "title\nOne\n"}))
    face = one(browser, ".middle img").get_attribute("src")
    one(browser, ".middle [value=back]").click()
    until(browser, lambda: one(browser, ".middle img").get_attribute("src") != face)
    drop(browser, "fox.png", RED)
    until(browser, lambda: is_red(browser))
    assert (game / "cards.csv").read_text() == "title\nOne\n"


@pytest.mark.parametrize("name", ["notes.txt", "fox.png", "fox.ttf"])
def test_a_file_that_cannot_be_read_is_refused_by_name(browser, studio, tmp_path, name):
    before = snapshot(game := deck(tmp_path))
    studio(game)
    assert name in drop(browser, name, b"just words")
    assert snapshot(game) == before


def test_a_font_joins_the_games_fonts(browser, studio, tmp_path):
    font = (Path(__file__).parents[1] / "data/format-1/fonts/square.ttf").read_bytes()
    studio(game := deck(tmp_path))
    assert drop(browser, "Quill.ttf", font) == "Added the font quill"
    assert (game / "fonts/quill.ttf").read_bytes() == font
    assert "quill: fonts/quill.ttf" in (game / "game.yaml").read_text()


def test_a_font_never_takes_the_name_of_another(browser, studio, tmp_path):
    font = (Path(__file__).parents[1] / "data/format-1/fonts/square.ttf").read_bytes()
    studio(deck(tmp_path))
    assert drop(browser, "Serif.ttf", font) == "Added the font serif-2"


CARDS = "title,art\nFire Imp,\nOwl,\nCafé,\n"
SHOWS_ART = '- {image: "{{ art }}", box: [5, 5, 50, 70]}'


def pictures(*names):
    return {name: picture_bytes(Image.new("RGB", (9, 9), (at * 20, 0, 0))) for at, name in enumerate(names)}


def test_pictures_go_to_the_cards_that_they_are_named_after(browser, studio, tmp_path):
    before = snapshot(game := deck(tmp_path, face=SHOWS_ART, files={"cards.csv": CARDS}))
    studio(game)
    told = drop_all(browser, pictures("Cafe\u0301.png", "stray.png", "OWL.png", "03_fire-imp.png"))
    assert "Added 3 files" in told and "stray.png\nNo card has that name" in told
    cells = [item["art"] for item in pnp.load(game).items("cards")]
    assert cells == ["art/03-fire-imp.png", "art/owl.png", "art/café.png"]
    undo(browser)
    until(browser, lambda: snapshot(game) == before)


def test_pictures_take_the_names_that_their_cards_lack(browser, studio, tmp_path):
    face = '- {image: "art/{{ id }}.png", box: [5, 5, 50, 70]}'
    studio(game := deck(tmp_path, face=face, files={"cards.csv": "id,title\nx,Imp\ny,Owl\n"}))
    drop_all(browser, files := pictures("owl.png", "x.png"))
    assert [(game / f"art/{name}.png").read_bytes() for name in "yx"] == list(files.values())


@pytest.mark.parametrize("old", ["", "art/old.png"])
def test_pictures_on_one_layer_go_to_a_card_each_and_the_rest_are_named(browser, studio, tmp_path, old):
    files = {"cards.csv": "title\nOne\nTwo\nThree\n", "art/old.png": RED}
    before = snapshot(game := deck(tmp_path, face=f'- {{image: "{old}", box: [5, 5, 50, 70]}}', files=files))
    studio(game)
    first = pnp.Workspace(game).picture("cards", "one", dpi=20)
    one(browser, "[aria-label^='Next card']").click()
    told = drop_all(browser, pictures("p10.png", "p2.png", "p1.png"))
    assert "p10.png\nThere are no more cards" in told
    assert (game / "cards.csv").read_text() == "title,picture\nOne\nTwo,art/p1.png\nThree,art/p2.png\n"
    looks = [pnp.Workspace(game).picture("cards", card, dpi=20) for card in ("one", "two", "three")]
    assert looks[0] == first and len(set(looks)) == 3
    undo(browser)
    until(browser, lambda: snapshot(game) == before)


def test_several_pictures_are_refused_where_the_cards_can_show_only_one(browser, studio, tmp_path):
    items = '- {title: Sail, art: "", each: {time: [day, night]}}'
    before = snapshot(game := deck(tmp_path, items, face=SHOWS_ART))
    studio(game)
    assert "written as one" in drop_all(browser, pictures("p1.png", "p2.png"))
    assert snapshot(game) == before
