"""A stock design is shown as a plain layout, and its first change writes that layout. The pieces stay as they were."""

import io
import re

import pytest
from PIL import Image

import pnp
from pnp.core.findings import Place
from pnp.pipeline.options import Options
from pnp.source.stock import STOCK
from pnp.web.deck import Deck
from pnp.web.messages import Parameters
from pnp.web.studio.layers import LayerTree
from pnp.web.studio.locating import locate
from pnp.web.studio.plain_sides import plain_side
from tests.support import Built, edit, found, snapshot, unlike, write

GAME = """
format: 2
title: Tides
colors: {{ink: "#211d1b", accent: "#467573", paper: "#f6e6bf"}}
style: {{ink: ink, accent: accent, tint: paper}}
components:
  cards: {{size: {size}, items: cards.csv, face: {face}}}
"""
SIZES = {"counter": "25mm", "token": "25mm", "tarot-card": "tarot"}
FACES = ["trading-card", "party-card", "playing-card", "tarot-card", "counter", "card", "token"]
BACKS = ["back-rays", "back-rings", "back-lattice", "back-title", "card-back"]


def stock_game(folder, design):
    sample = f"studio/samples/{design}.csv"
    table = STOCK.read_bytes(sample if STOCK.has(sample) else "studio/samples/plain.csv")
    return write(folder, {"game.yaml": GAME.format(size=SIZES.get(design, "poker"), face=design), "cards.csv": table})


def deck_of(game):
    piece_set = pnp.Workspace(game).piece_set("en", Options())
    return Deck(piece_set, piece_set.edition.components["cards"])


def pictures(game):
    workspace = pnp.Workspace(game)
    files = [workspace.picture("cards", item.id, "face", dpi=60) for item in workspace.game.items("cards")[:4]]
    return [Image.open(io.BytesIO(file)).convert("RGB") for file in files]


def make_plain(game, design):
    plain = plain_side(deck_of(game), "face")
    write(game, {plain.file: plain.text})
    edit(game, f"face: {design}", f"face: {plain.name}")
    return plain


@pytest.mark.parametrize("design", FACES + BACKS)
def test_the_plain_layout_draws_the_same_pieces(tmp_path, design):
    game = stock_game(tmp_path, design)
    before = pictures(game)
    plain = make_plain(game, design)
    assert max(map(unlike, before, pictures(game))) < 0.002
    assert found(game) == []
    assert "use:" not in plain.text
    if design != "playing-card":
        formulas = re.findall(r"\{\{ (.*?) \}\}", plain.text)
        assert [
            one for one in formulas if not re.fullmatch(r"\w+( or '[^']+')?|game\.title.*|art \| default.*", one)
        ] == []


@pytest.mark.parametrize("text", ["Heal 2.", "Each foe in the room takes **two** wounds, and then one more. " * 6])
def test_a_spells_type_keeps_its_size(tmp_path, text):
    game = write(stock_game(tmp_path, "spell-card"), {"cards.csv": f'title,cost,text\nBolt,2,"{text}"\n'})
    before = pictures(game)
    make_plain(game, "spell-card")
    assert max(map(unlike, before, pictures(game))) < 0.002


def test_sizes_that_went_by_length_become_the_largest_and_long_texts_shrink(tmp_path):
    game = stock_game(tmp_path, "spell-card")
    assert "size: 12, min_size: 6" in make_plain(game, "spell-card").text
    assert found(game) == []


def test_the_first_change_writes_the_layers_that_were_shown_in_one_step(tmp_path):
    game = stock_game(tmp_path, "trading-card")
    before = snapshot(game)

    def layers():
        deck = deck_of(game)
        return list(LayerTree(deck, deck.rows[0], "face").every_layer())

    shown = layers()
    (title,) = [layer for layer in shown if layer["values"].get("text", {}).get("text") == "{{ title }}"]
    assert title["values"]["size"]["text"] == "14" and title["places"]
    with pnp.studio(game, 0) as studio:
        asked = {"page": "p", "version": 99, "component": "cards", "row": 0, "side": "face", "layer": title["id"]}
        change = {"action": "set", "file": title["file"], "path": [*title["path"], "size"], "text": "12"}
        studio._editor.apply(Parameters(asked | change))
        assert [layer["id"] for layer in layers()] == [layer["id"] for layer in shown]
        assert "face: cards-face" in (game / "game.yaml").read_text()
        assert "size: 12," in (game / "layouts/cards-face.yaml").read_text()
        studio._editor.apply(Parameters(asked | {"action": "undo"}))
    assert {name: data for name, data in snapshot(game).items() if not name.startswith((".", "build"))} == before


def test_a_layout_of_the_designers_own_stays(tmp_path):
    game = stock_game(tmp_path, "trading-card")
    write(game, {"layouts/trading-card.yaml": STOCK.read_text("layouts/trading-card.yaml") + "# Mine.\n"})
    assert plain_side(deck_of(game), "face") is None


def test_a_game_from_a_table_is_plain_from_the_start(tmp_path):
    table = "name,mana cost,faction,attack,text,speed\nImp,1,Fire,2,Burn it.,3\nEel,2,Water,,Soak it.,\n"
    pnp.new(tmp_path / "game", write(tmp_path, {"cards.csv": table}) / "cards.csv")
    game = tmp_path / "game"
    layout = (game / "layouts/face.yaml").read_text()
    assert set(re.findall(r"\{\{ (.*?) \}\}", layout)) == {
        *("name", "fields['mana cost']", "faction", "attack", "text", "speed", "art", "art | default('')")
    }
    plain = pictures(game)
    by_faction = re.search(r"background: (\{by: faction.*?else: accent\})", layout)[1]
    given = f"""title: "{{{{ name }}}}", cost: "{{{{ fields['mana cost'] }}}}", color: {by_faction}"""
    given += ', type: "", facts: [[Faction, "{{ faction }}"], [Speed, "{{ speed }}"]]'
    write(game, {"layouts/face.yaml": f"layers: [{{use: trading-card, with: {{{given}}}}}]"})
    assert max(map(unlike, plain, pictures(game))) < 0.002


def test_a_party_card_that_later_has_no_title_still_shows_its_text(tmp_path):
    game = write(stock_game(tmp_path, "party-card"), {"cards.csv": "title,text\nSing,A song\n"})
    make_plain(game, "party-card")
    edit(game, "cards.csv", "[{title: Sing, text: A song}, {text: Dance}]")
    built = Built(game)
    assert "Dance" in built.lines(built.pieces[1])


def test_a_finding_in_a_stock_design_leads_to_the_layer_that_is_shown(tmp_path):
    game = stock_game(tmp_path, "tarot-card")
    edit(game, "items: cards.csv", "safe: 14, items: [{title: The Most Ancient Moon}]")
    (finding,) = pnp.check(game).findings
    assert finding.file.startswith(STOCK.label)
    deck = deck_of(game)
    location = locate({"cards": deck}, Place(finding.file, finding.line), "cards", "", finding.message)
    layers = {layer["id"]: layer for layer in LayerTree(deck, deck.rows[0], "face").every_layer()}
    assert layers[location["layer"]]["values"]["text"]["text"] == "{{ title }}"


def test_a_name_that_the_design_keeps_hides_no_column(tmp_path):
    table = write(tmp_path, {"cards.csv": "rank,suit,court\nK,hearts,Summer\nQ,clubs,Winter\n"}) / "cards.csv"
    pnp.new(tmp_path / "game", table)
    assert "Court: Summer" in " ".join(Built(tmp_path / "game").lines())


def test_a_box_that_differs_by_card_still_does(tmp_path):
    game = write(stock_game(tmp_path, "card"), {"cards.csv": "title,icon,text\nA,star,Shine\nB,,Wait\nC,,Go\n"})
    before = pictures(game)
    make_plain(game, "card")
    assert max(map(unlike, before, pictures(game))) < 0.0001
