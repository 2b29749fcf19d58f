"""The stock designs take any size, any of their fields and the game's colours."""

import json
import re
import shutil

import pypdfium2
import pytest

import pnp
from pnp.source.stock import stock_data
from tests.references.pictures import DATA
from tests.support import Built, color_at, deck, edit, svg, unlike

CARDS = ["trading-card", "spell-card", "party-card", "playing-card", "tarot-card"]
BACKS = ["back-lattice", "back-rays", "back-rings", "back-title"]
SIZES = ["mini", "tarot", "63x44mm", "120x70mm", "square"]
ART = {"a.svg": svg('<rect width="10" height="10" fill="#00f"/>')}
FULL = {
    "title": "Quartermaster",
    "cost": 0,
    "type": "Officer",
    "text": "Draw two cards, then put one back.",
    "flavour": "Nothing wasted.",
    "facts": [["Range", 37]],
    "attack": 41,
    "defence": 52,
    "health": 63,
    "number": "XIV",
    "rank": 9,
    "suit": "clubs",
    "value": 7,
    "art": "a.svg",
    "icon": "key",
    "range": 3,
}


def game_of(tmp_path, face, items, size="poker", back="", more=""):
    layers = f"- use: {face}", back and f"- use: {back}"
    return deck(tmp_path, json.dumps(items), *layers, size=size, files=ART, more=more)


@pytest.mark.parametrize("size", SIZES)
def test_the_sample_game_has_no_finding_at_any_size(tmp_path, size):
    game = shutil.copytree(DATA / "designs", tmp_path / "game")
    written = re.sub("size: (poker|tarot)", f"size: {size}", (game / "game.yaml").read_text("utf-8"))
    if size == "63x44mm":
        # A table and its text need more than the 25 mm that this leaves them.
        written = re.sub(r"  spells:.*\n", "", written)
    (game / "game.yaml").write_text(written, "utf-8")
    assert pnp.check(game).findings == ()


@pytest.mark.parametrize("size", SIZES[:4])
@pytest.mark.parametrize("face", CARDS)
def test_any_field_may_be_alone_or_missing(tmp_path, face, size):
    items = [FULL, *({name: FULL[name]} for name in FULL), *(FULL | {name: ""} for name in FULL)]
    items = [item | {"id": f"n{index}"} for index, item in enumerate(items)]
    assert pnp.check(game_of(tmp_path, face, items, size)).findings == ()
    assert pnp.check(game_of(tmp_path, face, [{"id": "bare"}], size)).findings == ()


@pytest.mark.parametrize("size", ["16mm, shape: circle", "20mm, shape: hex", "16mm", "40x25mm"])
def test_a_counter_takes_any_shape(tmp_path, size):
    names = ("title", "value", "icon", "art")
    items = [{"id": "all"} | {name: FULL[name] for name in names}, *({name: FULL[name]} for name in names)]
    assert pnp.check(game_of(tmp_path, "counter", items, size)).findings == ()


@pytest.mark.parametrize("face", [*CARDS, "counter"])
def test_each_field_that_a_design_reads_is_printed(tmp_path, face):
    printed = " ".join(Built(game_of(tmp_path, face, [FULL])).lines()).replace("\u00a0", " ").lower()
    read = set(stock_data("designs")["designs"][face]["fields"]) - {"art", "icon", "color", "suit"}
    missing = [name for name in read if str(FULL[name]).lower().replace(" ", "") not in printed.replace(" ", "")]
    assert missing == [] and "range: 37" in printed


@pytest.mark.parametrize("face", [*CARDS, "counter"])
def test_a_design_takes_the_games_colours_and_the_items(tmp_path, face):
    style = 'style: {ink: "#000040", accent: "#ff0000", tint: "#ffffc0"}'
    plain = {"title": "A", "type": "B", "suit": "hearts"}
    built = Built(game_of(tmp_path, face, [plain | {"id": "a"}, plain | {"id": "b", "color": "#00ff00"}], more=style))
    first, second = ({rgb for _, rgb in built.picture(built.row(item), 8).getcolors(10**6)} for item in "ab")
    assert {(0, 0, 64), (255, 0, 0), (255, 255, 192)} <= first and (0, 255, 0) in second and (255, 0, 0) not in second


def test_a_playing_card_has_as_many_pips_as_its_rank(tmp_path):
    built = Built(game_of(tmp_path, "playing-card", [{"id": "d", "suit": "♦", "each": {"rank": "2..10"}}]))
    reds = [
        sum(count for count, rgb in built.picture(row).crop((53, 0, 201, 355)).getcolors(10**6) if rgb[1] < 128)
        for row in built.pieces
    ]
    assert [round(2 * red / reds[0]) for red in reds] == list(range(2, 11))


def test_a_spell_cards_text_is_markdown(tmp_path):
    text = "**Roll**:\n\n| Die | Result |\n| --- | --- |\n| 1 | miss |\n| 2 | hit |"
    printed = " ".join(Built(game_of(tmp_path, "spell-card", [{"text": text}])).lines())
    assert printed.split() == ["Roll:", "Die", "Result", "1", "miss", "2", "hit"]


@pytest.mark.parametrize("back", BACKS)
def test_a_back_is_light_has_a_border_and_gives_nothing_away(tmp_path, back):
    items = [{"id": "a", "color": "#00f", "icon": "key", "range": 3}, {"id": "b"}]
    game = game_of(tmp_path, "party-card", items, "60x90mm", back, "claims: {alike: {of: cards, backs: same}}")
    edit(game, "title: Test", "title: The Extraordinarily Long Voyage of the Albatross")
    built = Built(game)
    picture = built.picture(built.row(side="back"))
    assert color_at(picture, 3, 45) == (255, 255, 255) and picture.convert("L").resize((1, 1)).getpixel((0, 0)) > 120
    assert back == "back-title" or unlike(picture, picture.rotate(180)) < 0.01


@pytest.mark.parametrize("design", ["trading-card", "spell-card"])
def test_short_and_long_texts_of_one_deck_start_at_the_same_edge(tmp_path, design):
    items = "- {id: short, title: A, text: Haul 1.}\n- {id: long, title: A, text: Haul " + "two coins and " * 9 + "go.}"
    game = deck(tmp_path, items)
    edit(game, "face: face", f"face: {design}")
    built, starts = Built(game), []
    with pypdfium2.PdfDocument(built.file("cards.pdf")) as document:
        page = document[0].get_textpage()
        for row, word in zip(built.pieces, re.finditer("Haul", page.get_text_range()), strict=True):
            starts.append(page.get_charbox(word.start())[0] * 25.4 / 72 - row["box"][0])
    assert starts[0] == pytest.approx(starts[1], abs=0.1)
