"""What the studio's forms ask of the server, read back from the game's files."""

import io
import json
from contextlib import ExitStack

import openpyxl
import pytest

import pnp
from pnp.editing.new_parts import component_starters, new_addition, new_component
from pnp.source.folder import Folder
from pnp.source.stock import STOCK, stock_data
from pnp.web.studio.beginning import begin
from pnp.web.studio.claim_sentences import claim_sentence
from tests.support import Built, deck, found, page_texts, snapshot, svg, write
from tests.web.test_guards import Client

CARDS = "title,type,cost,count\nSloop,Ship,2,6\nGalleon,Ship,5,2\nBeacon,Building,3,4\n"
YES = {"answers": {"removal": "yes"}}


@pytest.fixture
def opened():
    with ExitStack() as servers:
        yield lambda folder: Client(servers.enter_context(pnp.studio(folder, 0)))


def harbour(tmp_path, more="", **files):
    return deck(tmp_path, more=more, files={"cards.csv": CARDS, **files})


def done(client, action, upload=None, **asked):
    answer = client.edit({"action": action, **asked}, upload)
    assert answer.status == 200, answer.content
    return json.loads(answer.content)


def refused(client, action, upload=None, **asked):
    answer = client.edit({"action": action, **asked}, upload)
    assert 400 <= answer.status < 500
    return json.loads(answer.content)["error"]


def posted(client, path, **asked):
    return json.loads(client.ask("POST", f"/studio/{path}", json.dumps({"lang": "en"} | asked)).content)


def test_every_starter_and_addition_prints_with_no_finding(tmp_path):
    text = STOCK.read_text("studio/game.yaml")
    for starter in stock_data("studio/components"):
        part = new_component(text, Folder(tmp_path), (), "", starter, "")
        text = part.game_text
        write(tmp_path, part.files)
    for kind in stock_data("studio/additions"):
        part = new_addition(text, Folder(tmp_path), kind, "Swift $1")
        text = part.game_text
        write(tmp_path, part.files)
    write(tmp_path, {"game.yaml": text})
    assert pnp.check(tmp_path).findings == ()
    edition = pnp.load(tmp_path).edition()
    kinds = {component.kind for component in edition.components.values()}
    assert kinds == {"token", "standee", "die", "grid", "mat", "pad", "page", "loose"}
    assert edition.box and edition.set_up and list(edition.keywords) == ["Swift $1"]
    assert set(component_starters()) > set(stock_data("studio/designs"))


def test_what_is_switched_on_again_comes_back_as_it_was(tmp_path, opened):
    lid = "layers: [{background: black}]\n"
    game = harbour(tmp_path, "styles: {keyword: {italic: true}}", **{"layouts/box-lid.yaml": lid})
    client = opened(game)
    done(client, "add_setting", kind="box")
    done(client, "add_setting", kind="keywords", name="Swift")
    assert "already" in refused(client, "add_setting", kind="keywords", name="Swift")
    assert (game / "layouts/box-lid.yaml").read_text() == lid
    ending = "styles: {keyword: {italic: true}}\nbox: {face: box-lid}\nkeywords: {Swift: keyword}\n"
    assert (game / "game.yaml").read_text().endswith(ending)


@pytest.mark.parametrize(("chosen", "named"), [("*", ""), ("Monk", "Monk")])
def test_linked_rows_name_their_sheet_only_if_they_have_one(tmp_path, opened, chosen, named):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for name in ("Monk", "Bard"):
        sheet = workbook.create_sheet(name)
        sheet.append(["name", "effect"])
        sheet.append([f"{name} strike", "Deal 1."])
    saved = io.BytesIO()
    workbook.save(saved)
    game = begin(tmp_path, {"title": "Duel", "name": "duel.xlsx", "answers": {"sheet": chosen}}, saved.getvalue())
    assert opened(game).get("/studio/table?component=cards&lang=en")["linked"]["sheet"] == named


def test_a_claim_is_measured_written_and_changed(tmp_path, opened):
    game = harbour(tmp_path)
    client = opened(game)
    whole = {"of": "cards", "by": "type", "count": {}, "share": {}, "sum": {"cost": "0"}, "distinct": {"cost": "0"}}
    assert posted(client, "try-claim", claim=whole)["measured"] == {
        "count": {"Ship": "8", "Building": "4"},
        "share": {"Ship": "2/3", "Building": "1/3"},
        "sum": {"cost": "12-22"},
        "distinct": {"cost": "1-2"},
    }
    ships = {"of": "cards", "where": {"type": "Ship"}, "count": "6"}
    trial = posted(client, "try-claim", claim=ships)
    assert trial["sentence"] == "Cards where type is Ship: there are 6."
    assert trial["faults"] == ["the selection from cards has 8 cards, not 6"]
    assert not posted(client, "try-claim", claim=ships | {"where": "cots > 1"})["is_judged"]

    assert done(client, "set_claim", claim=ships | {"count": "8"})["made"] == "cards_count"
    assert done(client, "set_claim", claim={"of": "cards", "count": "12"})["made"] == "cards_count_2"
    done(client, "set_claim", name="cards_count", claim={"of": "cards", "count": "8+"})
    ending = "claims:\n  cards_count: {of: cards, count: 8+}\n  cards_count_2: {of: cards, count: 12}\n"
    assert (game / "game.yaml").read_text().endswith(ending + "\n") and not found(game)


def test_a_claims_comments_and_expressions_stay(tmp_path, opened):
    claims = "claims:\n  odd:\n    of: cards  # all\n    where: cost is odd\n    per: type\n    count: 2+  # at least\n"
    game = harbour(tmp_path, claims)
    client = opened(game)
    claim = client.get("/studio/game")["written"]["claims"]["odd"]
    del claim["per"]
    done(client, "set_claim", name="odd", claim=claim | {"count": "6"})
    assert claims.replace("    per: type\n", "").replace("2+", "6") in (game / "game.yaml").read_text()


@pytest.mark.parametrize(
    ("claim", "sentence"),
    [
        ({"by": "side", "count": {"red": 7, "blue": "5+"}}, "Agents: by side there are 7 red and at least 5 blue."),
        ({"per": "side", "by": "rank", "count": 2}, "Agents, for each side: there are 2 of each rank."),
        ({"where": "rank >= 2", "sum": {"rank": 12}}, "Agents where rank ≥ 2: rank adds up to 12."),
        ({"by": "side", "unique": ["a", "b"]}, "Agents, for each side: no two have the same a and b."),
        ({"backs": "same", "hidden": "side"}, "Agents: the backs look the same; nothing gives their side away."),
        ({"copies": 1}, "Agents: it is printed once."),
        ({"cuont": {"a": 1}}, "Agents: cuont: {a: 1}."),
    ],
)
def test_a_claim_as_a_sentence(claim, sentence):
    assert claim_sentence({"of": "spies", **claim}, {"spies": "Agents"}) == sentence


def test_odds(tmp_path, opened):
    client = opened(harbour(tmp_path))
    question = {"component": "cards", "draw": 2, "where": {"type": "Building"}, "among": {}, "at_least": 1}
    assert posted(client, "odds", **question)["fraction"] == "19/33"
    assert posted(client, "odds", **question | {"at_least": 0, "at_most": 0})["fraction"] == "14/33"
    assert "Can't draw 13" in posted(client, "odds", **question | {"draw": 13})["error"]


COINS = """\
  coins: {size: 20mm, face: token, copies: 3, items: [{title: A, count: 2}]}
rules: rules.md
table: {size: 400x300mm, face: table}
claims:
  bank: {of: coins, count: 6}
  names: {of: [cards, coins], unique: title}
  all: {of: [cards, coins], count: 18}
  deck: {of: cards, count: 12}
"""
RULES = """\
# Rules

Take {{ count_of("coins") }} coins of {{ claims.all.count }} pieces, and {{ claims.deck.count }} cards.

{{ picture("coins") }}
{{ picture("cards") }}

{{ contents(only=["coins", "cards"]) }}

{{ diagram("market", "130x100mm") }}
"""
TABLE = "layers:\n  - {piece: coins, box: [9, 9, 20, 20]}\n  - {piece: cards, box: [50, 9, 63, 88]}\n"


def with_coins(tmp_path, rules=RULES):
    game = harbour(tmp_path, **{"rules.md": rules, "layouts/table.yaml": TABLE, "layouts/market.yaml": TABLE})
    return write(game, {"game.yaml": (game / "game.yaml").read_text().rstrip() + "\n" + COINS})


def test_a_component_goes_with_what_names_it(tmp_path, opened):
    game = with_coins(tmp_path)
    assert "Take 6 coins of 18 pieces" in page_texts(Built(game).file("rules.pdf"))[0]
    before = snapshot(game)
    client = opened(game)
    assert "2 claims go" in refused(client, "delete_component", component="coins")
    done(client, "delete_component", component="coins", **YES)
    assert not found(game) and list(pnp.load(game).edition().claims) == ["names", "deck"]
    assert (game / "rules.md").read_text() == (
        "# Rules\n\nTake 6 coins of 18 pieces, and {{ claims.deck.count }} cards.\n\n"
        '{{ picture("cards") }}\n\n{{ contents(only=["cards"]) }}\n\n{{ diagram("market", "130x100mm") }}\n'
    )
    done(client, "delete_claim", name="deck", **YES)
    assert "and 12 cards" in (game / "rules.md").read_text() and not found(game)
    assert "needs one component" in refused(client, "delete_component", component="cards", **YES)
    done(client, "undo")
    done(client, "undo")
    assert snapshot(game) == before


def test_a_component_that_the_rules_loop_over_stays(tmp_path, opened):
    game = with_coins(tmp_path, '# Rules\n\n{% for coin in rows("coins") %}{{ coin.title }}{% endfor %}\n')
    before = snapshot(game)
    assert "Line 3 of rules.md" in refused(opened(game), "delete_component", component="coins", **YES)
    assert snapshot(game) == before


def test_a_board_grows_with_its_grid(tmp_path, opened):
    game = harbour(tmp_path)
    client = opened(game)
    done(client, "add_component", name="Bay", design="grid", size="")
    for setting, text in {"rows": "8", "columns": "3", "size": "20mm"}.items():
        done(client, "set_grid", component="bay", name=setting, text=text)
    bay = pnp.load(game).edition().components["bay"]
    assert (len(bay.items), tuple(bay.size)) == (24, (84, 184))
    for shape in ("hex", "hex-flat"):
        done(client, "set_grid", component="bay", name="shape", text=shape)
        bay = pnp.load(game).edition().components["bay"]
        cells = bay.board.grid.extent()
        assert (bay.size.width - cells.right, bay.size.height - cells.bottom) == pytest.approx((12, 12), abs=0.11)
    assert "from 1 to 100" in refused(client, "set_grid", component="bay", name="rows", text="0")
    assert not found(game)


def test_a_grid_that_is_written_as_ranges(tmp_path, opened):
    board = (
        "{size: 50x50mm, face: face, grid: {size: 10mm, origin: [5, 5]}, items: [{each: {row: 1..4, column: 1..4}}]}"
    )
    top = "format: 2\ntitle: T\ncomponents:\n  bay: "
    game = write(tmp_path, {"game.yaml": top + board, "layouts/face.yaml": "layers: []"})
    done(opened(game), "set_grid", component="bay", name="rows", text="6")
    assert (game / "game.yaml").read_text() == top + board.replace("50x50", "50x70").replace("row: 1..4", "row: 1..6")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_cells_that_are_listed_in_game_yaml_keep_its_encoding(tmp_path, opened, encoding):
    cells = "[{row: 1, column: 1}, {row: 2, column: 1}]"
    board = f"{{size: 50x50mm, face: face, grid: {{size: 10mm, origin: [5, 5]}}, items: {cells}}}"
    text = f"format: 2\ntitle: T\ncomponents:\n  bay: {board}\n"
    game = write(tmp_path, {"layouts/face.yaml": "layers: []"})
    (game / "game.yaml").write_bytes(text.encode(encoding))
    done(opened(game), "set_grid", component="bay", name="rows", text="1")
    expected = text.replace("50x50", "50x40").replace(", {row: 2, column: 1}", "")
    assert (game / "game.yaml").read_bytes() == expected.encode(encoding)


def test_a_language_goes_to_a_translator_and_comes_back(tmp_path, opened):
    game = harbour(tmp_path)
    before = snapshot(game)
    client = opened(game)
    assert "not a language's code" in refused(client, "add_language", name="../German")
    done(client, "add_language", name="de")
    done(client, "write_translators_file", name="de")
    sent = client.ask("GET", "/studio/translators-file?code=de").content
    back = sent.replace(b'msgid "Sloop"\nmsgstr ""', b'msgid "Sloop"\nmsgstr "Schaluppe"')
    assert back != sent
    refused(client, "take_translators_file", b"no entries", name="de")
    done(client, "take_translators_file", back, name="de")
    assert (game / "translations/de.po").read_bytes() == back
    for _ in range(3):
        done(client, "undo")
    assert snapshot(game) == before


def test_a_picture_for_the_rules(tmp_path, opened):
    game = harbour(tmp_path)
    client = opened(game)
    picture = svg('<rect width="9" height="9"/>').encode()
    assert done(client, "add_document_picture", picture, name="My Map.svg")["made"] == "art/my-map.svg"
    assert (game / "art/my-map.svg").read_bytes() == picture
    refused(client, "add_document_picture", b"print(1)", name="play.py")


def test_an_upgrade_is_one_step(tmp_path, opened):
    game = harbour(tmp_path, **{"cards.csv": "title,qty\nSloop,2\nGalleon,3\n"})
    write(game, {"game.yaml": (game / "game.yaml").read_text().replace("format: 2", "format: 1")})
    before = snapshot(game)
    client = opened(game)
    assert client.get("/studio/game")["is_old"]
    assert len(posted(client, "upgrade")) > 2
    assert not client.get("/studio/game")["is_old"] and not found(game)
    done(client, "undo")
    assert snapshot(game) == before


def test_play_py_is_run_only_when_it_is_asked_for(tmp_path, opened):
    mark = tmp_path / "ran"
    play = f"open({str(mark)!r}, 'w').close()\n\n\ndef play(table):\n    return 1 / 0\n"
    client = opened(harbour(tmp_path, **{"play.py": play}))
    client.state_when(lambda state: state["checked_version"])
    assert client.get("/studio/game")["has_play"] and not mark.exists()
    assert "play.py:5" in posted(client, "playtest")["findings"][0] and mark.exists()


def test_a_language_goes_with_its_translations(tmp_path, opened):
    more = "languages: [en, de]\ncredits: {en: By us, de: Von uns}"
    files = {"cards.csv": "title.en,title.de\nSloop,Schaluppe\n"}
    game = deck(tmp_path, back="- {text: {en: Sea, de: Meer}, box: [9, 9, 30, 9]}", more=more, files=files)
    client = opened(game)
    assert "layouts/back.yaml" in refused(client, "remove_language", name="de")
    done(client, "remove_language", name="de", **YES)
    assert pnp.load(game).languages == ("en",) and not found(game)
    built = Built(game)
    assert built.lines() + built.lines(built.row(side="back")) == ["Sloop", "Sea"]


@pytest.mark.parametrize(("key", "encoding"), [('"de"', "utf-8"), ("de ", "utf-8"), ("de", "utf-16")])
def test_a_language_goes_however_its_translations_are_written(tmp_path, opened, key, encoding):
    game = deck(tmp_path, back="- background: white", more="languages: [en, de]")
    layout = f"layers:\n- {{text: {{en: Sea, {key}: Meer}}, box: [9, 9, 30, 9]}}\n"
    (game / "layouts/back.yaml").write_bytes(layout.encode(encoding))
    assert not found(game)
    done(opened(game), "remove_language", name="de", **YES)
    assert "Meer" not in (game / "layouts/back.yaml").read_text(encoding)
    assert not found(game)


def test_a_colour_in_use_is_asked_about(tmp_path, opened):
    game = deck(tmp_path, face="- background: sea", more='colors: {sea: "#006080", card: "#ffeecc"}')
    client = opened(game)
    assert "layouts/face.yaml" in refused(client, "remove_name", path=["colors", "sea"])
    done(client, "remove_name", path=["colors", "card"])
    assert "card" not in pnp.load(game).colors and not found(game)


def test_an_icon_of_ones_own(tmp_path, opened):
    game = deck(tmp_path, face="- {icon: my-boat, box: [9, 9, 9, 9]}")
    assert found(game)
    done(opened(game), "add_icon", svg('<rect width="9" height="9"/>').encode(), name="My boat.svg")
    assert not found(game)
