"""What the table's menus ask of the studio, without a browser. What each did is read from the files."""

import io
import json
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import pnp
from pnp.editing.field_tokens import Renaming, Visibility
from pnp.editing.trial import Trial
from pnp.editing.workspace import EditingWorkspace
from pnp.source.folder import Folder
from pnp.web.deck import Deck
from pnp.web.messages import Refusal
from pnp.web.studio.beginning import begin
from pnp.web.studio.column_actions import ColumnActions
from pnp.web.studio.table_actions import TableActions
from tests.support import deck, edit, found, picture_bytes, snapshot, write
from tests.web.test_guards import Client

WORKBOOK = Path(__file__).parents[1] / "data/libreoffice/harbour.xlsx"
CARDS = 'title,Cost,qty,text\r\nPear,2,2,"Soft, green cost"\r\nApple,1,1,Red\r\n'
ITEMS = "- {title: Pear, cost: 2, text: Soft} # first\n- title: Apple\n  'cost': 1 # cheap\n  text: Red\n"
FACE = """
- {text: "{{ title }}", box: [5, 5, 50, 10]}
- {text: "cost {{ cost }}", box: [5, 20, 50, 10], if: cost > 1}
- {text: "{{ text }}", box: [5, 40, 50, 20], size: "{{ 8 + cost }}"}
"""


class StillGame:
    """Stands for the live game, without its watcher and its checking process."""

    def __init__(self, folder):
        self.workspace = EditingWorkspace(folder)

    def language(self, _):
        return self.workspace.game.languages[0]

    def deck(self, language, key):
        piece_set = self.workspace.piece_set(language, pnp.Options())
        return Deck(piece_set, piece_set.edition.components[key])


def act(folder, action, upload=b"", **asked):
    game = StillGame(folder)
    actions = ColumnActions if hasattr(ColumnActions, action) else TableActions
    game.workspace.save(getattr(actions(game, {"component": "cards"} | asked, upload), action)().files)


def read(folder, name):
    return (folder / name).read_bytes().decode()


def looks(folder):
    return Trial(Folder(folder)).outcome()


@pytest.mark.parametrize(
    ("written", "renamed"),
    [
        ("cost {{ cost }} {{ 'cost' ~ cost|int }} {{ costs }}", "cost {{ price }} {{ 'cost' ~ price|int }} {{ costs }}"),
        ("{{ fields['cost'] }}{{ game.cost }}{# {{ cost }} #}", "{{ fields['price'] }}{{ game.cost }}{# {{ cost }} #}"),
        ("{{ row('cards', cost=1).cost }}{{ row('dice', cost=cost).cost }}", "{{ row('cards', price=1).price }}{{ row('dice', cost=price).cost }}"),
        ("{{ rows('cards') | sum(attribute='cost') }}{{ (rows('cards') | first).cost }}", "{{ rows('cards') | sum(attribute='price') }}{{ (rows('cards') | first).price }}"),
        ("{% for c in rows('cards') if c.cost %}{{ c.cost }}{% endfor %}{% for c in rows('dice') %}{{ c.cost }}{% endfor %}", "{% for c in rows('cards') if c.price %}{{ c.price }}{% endfor %}{% for c in rows('dice') %}{{ c.cost }}{% endfor %}"),
        ("{% for cost in range(cost) %}{{ cost }}{% endfor %}{{ cost }}", "{% for cost in range(price) %}{{ cost }}{% endfor %}{{ price }}"),
        ("{% raw %}{{ cost }}{% endraw %}", "{% raw %}{{ cost }}{% endraw %}"),
    ],
)  # fmt: skip
def test_only_the_tokens_that_name_the_field_are_renamed(written, renamed):
    assert Renaming("cost", "price", frozenset(["cards"])).in_template(written, Visibility(has_item=True)) == renamed


def test_layouts_claims_settings_and_rules_follow_a_rename(tmp_path):
    more = """
        rules: rules.md
        claims:
          total: {of: cards, sum: {cost: 5}, every: cost < 3}
          cheap: {of: cards, where: {cost: 1}, by: cost, count: 1}
    """
    rules = "The cost is {{ claims.total.sum.cost }}.\n\n{% for card in rows('cards') %}{{ card.cost }} {% endfor %}\n"
    files = {"cards.csv": CARDS, "rules.md": rules}
    game = deck(tmp_path, face=FACE, files=files, more=more, component="order: {keep: cost}, untranslated: [cost]")
    act(game, "rename_field", field="cost", name="Mana cost")
    assert read(game, "cards.csv") == CARDS.replace("Cost", "Mana cost")
    assert read(game, "rules.md") == rules.replace(".cost", "['mana cost']")
    assert """"cost {{ fields['mana cost'] }}\"""" in read(game, "layouts/face.yaml")
    for line in ("{keep: mana cost}", "[mana cost]", "sum: {mana cost: 5}", "where: {mana cost: 1}, by: mana cost"):
        assert line in read(game, "game.yaml")
    assert not found(game)


def test_yaml_items_and_the_columns_of_each_language_are_renamed(tmp_path):
    game = deck(tmp_path / "yaml", ITEMS, FACE)
    act(game, "rename_field", field="cost", name="price")
    assert read(game, "cards.yaml") == ITEMS.replace("'cost'", "price").replace("cost", "price")
    game = deck(tmp_path, files={"cards.csv": "id,title.en,title.de\na,Pear,Birne\n"}, more="languages: [en, de]")
    act(game, "rename_field", field="title", name="Heading")
    assert read(game, "cards.csv") == "id,Heading.en,Heading.de\na,Pear,Birne\n"


@pytest.mark.parametrize("face", ["trading-card", "face"])
def test_a_stock_design_still_shows_a_renamed_column_and_the_ids_stay(tmp_path, face):
    game = deck(tmp_path, face="- use: trading-card", files={"cards.csv": CARDS})
    edit(game, "face: face", f"face: {face}")
    before = looks(game)
    act(game, "rename_field", field="title", name="fruit")
    act(game, "rename_field", field="count", name="in deck")
    assert not looks(game).difference(before)
    assert read(game, "cards.csv").startswith("fruit,Cost,in deck,text,id\r\nPear,2,2,")
    assert [item.id for item in pnp.load(game).items("cards")] == ["pear", "apple"]


def test_a_layout_that_another_component_shares_is_left_alone(tmp_path):
    other = "  more: {size: poker, face: face, items: [{title: Fig, cost: 4, text: Small}]}\n"
    game = deck(tmp_path, face=FACE, files={"cards.csv": CARDS})
    edit(game, "components:\n", "components:\n" + other)
    layout = read(game, "layouts/face.yaml")
    before = looks(game)
    act(game, "rename_field", field="cost", name="price")
    assert (
        not looks(game).difference(before)
        and read(game, "layouts/face.yaml") == layout
        and other in read(game, "game.yaml")
    )


@pytest.mark.parametrize(("name", "reason"), [("type", "“Pear” and 1 more"), ("text", "taken"), ("game", "can't be")])
def test_a_rename_that_would_change_the_cards_is_refused(tmp_path, name, reason):
    game = deck(tmp_path, face="- use: trading-card", files={"cards.csv": CARDS.replace("Cost", "note")})
    with pytest.raises(pnp.UsageError, match=reason):
        act(game, "rename_field", field="note", name=name)


def test_a_name_with_a_space_reaches_choices_by_value_and_picked_rows(tmp_path):
    face = """
    - background: {by: cost, values: {2: red}, else: white}
    - {text: "{{ row('cards', cost=cost, title=title).text }}", box: [5, 5, 50, 20]}
    """
    game = deck(tmp_path, face=face, files={"cards.csv": CARDS})
    act(game, "rename_field", field="cost", name="mana cost")
    layout = read(game, "layouts/face.yaml")
    assert "by: mana cost," in layout and "row('cards', title=title, **{'mana cost': fields['mana cost']})" in layout


def test_components_that_a_claim_compares_are_renamed_together(tmp_path):
    game = deck(tmp_path, files={"cards.csv": CARDS}, more="claims: {all: {of: [cards, more], sum: {cost: 9}}}")
    edit(game, "components:\n", "components:\n  more: {size: poker, face: face, items: [{title: Fig, cost: 4}]}\n")
    with pytest.raises(Refusal, match="in more too"):
        act(game, "rename_field", field="cost", name="price")
    act(game, "rename_field", field="cost", name="price", answers={"rename": "all"})
    assert "{title: Fig, price: 4}" in read(game, "game.yaml") and not found(game)


def test_a_delete_says_what_uses_the_column_and_removes_that(tmp_path):
    game = deck(tmp_path, face=FACE, files={"cards.csv": CARDS}, more="claims: {total: {of: cards, sum: {cost: 5}}}")
    with pytest.raises(Refusal, match="the claim “total”, a text layer and the size of a text layer"):
        act(game, "delete_field", field="cost")
    act(game, "delete_field", field="cost", answers={"delete": "delete"})
    assert read(game, "cards.csv") == 'title,qty,text\r\nPear,2,"Soft, green cost"\r\nApple,1,Red\r\n'
    assert read(game, "layouts/face.yaml").count("{text:") == 2 and not found(game)


def test_columns_are_moved_inserted_and_deleted_in_both_kinds_of_file(tmp_path):
    game = deck(tmp_path, files={"cards.csv": "My fruit,,,\r\n" + CARDS + "Fig,3\r\n"}, component="header: 2")
    act(game, "move_field", field="text", before="title")
    act(game, "add_field", name="Rank", before="count")
    rows = 'text,title,Cost,rank,qty\r\n"Soft, green cost",Pear,2,,2\r\nRed,Apple,1,,1\r\n,Fig,3\r\n'
    assert read(game, "cards.csv") == "My fruit,,,\r\n" + rows
    game = deck(tmp_path / "yaml", ITEMS)
    act(game, "move_field", field="text", before="title")
    act(game, "delete_field", field="cost")
    assert read(game, "cards.yaml") == "- {text: Soft, title: Pear} # first\n- text: Red\n  title: Apple\n"
    act(game, "add_field", name="rank", before="title")
    assert list(pnp.load(game).items("cards")[0])[2:] == ["text", "rank", "title"]


def test_a_row_with_a_count_of_0_stays_in_the_table_and_is_not_printed(tmp_path):
    game = deck(tmp_path, files={"cards.csv": CARDS})
    act(game, "set_cells", cells=[[0, "count", "0"]])
    act(game, "add_row", values={"title": "Fig"})
    assert [row.count for row in StillGame(game).deck("en", "cards").rows] == [0, 1, 1]
    assert [item.id for item in pnp.load(game).items("cards")] == ["apple", "fig"]
    assert read(game, "cards.csv").endswith("Fig,,,\r\n")


@pytest.mark.parametrize(("field", "row"), [("title", "Fig,,"), ("cost", ",Fig,"), ("text", ",,Fig")])
def test_a_row_typed_in_the_blank_one_has_nothing_else(tmp_path, field, row):
    table = "title,cost,text\nPear,2,Soft\nApple,1,Red\nPlum,3,Blue\n"
    game = deck(tmp_path, files={"cards.csv": table})
    act(game, "add_row", values={field: "Fig"})
    assert read(game, "cards.csv") == f"{table}{row}\n" and not found(game)
    assert len(pnp.load(game).items("cards")) == 4


def test_a_row_to_fill_in_is_not_taken_for_a_heading(tmp_path):
    table = "title,text,flavour\nPear,Eat it.,So soft\nApple,Throw it.,So red\nPlum,Keep it.,So blue\n"
    game = deck(tmp_path, files={"cards.csv": table})
    for _ in range(2):
        act(game, "add_row")
        assert not found(game)
    assert len(pnp.load(game).items("cards")) == 5


def test_a_dropped_workbook_adds_its_rows_by_the_names_of_the_columns(tmp_path):
    game = deck(tmp_path, files={"cards.csv": "text,count,name\nOld.,1,Raft\n"}, face="- {text: '{{ name }}'}")
    asked = {"upload": WORKBOOK.read_bytes(), "name": "harbour.xlsx"}
    with pytest.raises(Refusal, match="2 sheets"):
        act(game, "add_rows_of_file", **asked)
    with pytest.raises(Refusal, match="lacks: cost and chance"):
        act(game, "add_rows_of_file", **asked, answers={"sheet": "Ships"})
    act(game, "add_rows_of_file", **asked, answers={"sheet": "Ships", "columns": "skip"})
    assert read(game, "cards.csv").splitlines()[2:4] == [
        '"Small, but **quick**.",4,Sloop',
        "Carries two crates.,3,Brig",
    ]


@pytest.mark.parametrize(("sheet", "key"), [("*", "ships"), ("Ships", "cards")])
def test_a_workbook_from_libreoffice_becomes_a_table_with_the_same_cards(tmp_path, sheet, key):
    game = begin(tmp_path, {"title": "Sea", "name": "harbour.xlsx", "answers": {"sheet": sheet}}, WORKBOOK.read_bytes())
    before = looks(game)
    act(game, "make_editable", component=key)
    assert not looks(game).difference(before) and not before.errors
    assert read(game, f"{key}.csv").splitlines()[1:] == [
        'Sloop,4,1,50%,"Small, but **quick**."',
        "Brig,3,2,25%,Carries two crates.",
        "Wreck,0,0,0%,Cut for now.",
        "Galleon,1,5,10%,'+1 cargo",
    ]


def test_pictures_in_a_workbook_and_lists_in_json_are_kept(tmp_path):
    game = deck(tmp_path, files={"cards.xlsx": b""}, face="- {image: '{{ art }}'}")
    picture = io.BytesIO(picture_bytes(Image.new("RGB", (800, 1100), "red")))
    book = openpyxl.Workbook()
    book.active.append(["title", "art"])
    book.active.append(["Pear"])
    book.active.add_image(openpyxl.drawing.image.Image(picture), "B2")
    book.save(game / "cards.xlsx")
    act(game, "make_editable")
    assert read(game, "cards.csv") == "title,art\nPear,art/image1.png\n" and (game / "art/image1.png").is_file()
    game = deck(tmp_path / "json", files={"cards.json": '[{"title": "Pear", "tags": ["soft", "green"]}]'})
    act(game, "make_editable")
    assert pnp.load(game).items("cards")[0]["tags"] == ["soft", "green"] and "json" not in read(game, "game.yaml")


@pytest.fixture
def sheet(monkeypatch):
    """A server on this machine, with the table that it gives as its `table`."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/csv")
            self.end_headers()
            self.wfile.write(self.server.table)

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server, ExitStack() as stack:
        server.table = b"title,text\nPear,Soft\n"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        stack.callback(server.shutdown)
        yield server


def test_a_game_starts_from_a_link_and_is_updated_in_one_step_of_undo(tmp_path, sheet):
    game = begin(tmp_path, {"title": "Fruit", "address": f"http://127.0.0.1:{sheet.server_port}/fruit.csv"}, b"")
    before = snapshot(game)["cards.csv"]
    sheet.table += b"Fig,Small\n"
    with pnp.studio(game, 0) as server:
        client = Client(server)
        assert json.loads(client.ask("POST", "/studio/pull", "{}").content) == {"message": "Updated cards.csv"}
        assert snapshot(game)["cards.csv"] == sheet.table
        assert client.edit({"action": "undo"}).status == 200
        assert snapshot(game)["cards.csv"] == before
        write(game, {"cards.csv": "title,text\nMine,Own\n"})
        assert "decision" in json.loads(client.ask("POST", "/studio/pull", "{}").content)
        assert read(game, "cards.csv") == "title,text\nMine,Own\n"
