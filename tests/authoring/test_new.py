import json

import jsonschema
import pytest
import yaml
from PIL import Image

import pnp
from pnp.core.shipped import TEMPLATES, shipped_games
from tests.support import LIGHTHOUSE, Built, color_at, picture_bytes, svg, write


def test_a_new_game_has_no_finding_and_points_editors_to_its_schema(run, tmp_path):
    status, _, err = run("new", "my game")
    assert status == 0 and "no findings" in err and pnp.build(tmp_path / "my game", tmp_path / "out").warnings == ()
    for file in (tmp_path / "my game/game.yaml", tmp_path / "my game/layouts/face.yaml"):
        pointer = file.read_text("utf-8").partition("\n")[0].partition("$schema=")[2]
        jsonschema.validate(
            yaml.safe_load(file.read_text("utf-8")), json.loads((file.parent / pointer).read_text("utf-8"))
        )
    assert run("new", "my game")[0] == 2


def test_a_copy_of_a_shipped_game_is_whole(tmp_path):
    pnp.new(tmp_path / "mine", "animals")
    assert [row["look"] for row in Built(tmp_path / "mine").pieces] == [
        row["look"] for row in Built("animals", tmp_path).pieces
    ]


@pytest.mark.parametrize(
    ("table", "language", "words"),
    [
        (
            "Name;Mana Cost;Rules {text}\nОгненный шар;1,5;Наносит три урона.\n".encode("cp1251"),
            "ru",
            "1.5 Огненный шар Наносит три урона.",
        ),
        ("Card,Speed\nCafé crème,0\n".encode("cp1252"), "en", "Café crème Speed: 0"),
        ("title.en,title.ru,art,icon,text\nImp,Бес,img/a.svg,no such,<b>\n".encode(), "ru", "Бес <b> Icon: no such"),
        (b"id\nalone\n", "en", "alone Deck"),
    ],
)
def test_a_table_prints_with_every_column(tmp_path, table, language, words):
    write(tmp_path, {"My Table.csv": table, "img/a.svg": svg('<rect width="9" height="9"/>')})
    pnp.new(tmp_path / "deck", tmp_path / "My Table.csv")
    assert pnp.check(tmp_path / "deck").findings == ()
    assert " ".join(Built(tmp_path / "deck", language=language).lines()) == words


def test_a_column_of_quantities_gives_the_copies(tmp_path):
    pnp.new(tmp_path / "deck", write(tmp_path, {"t.csv": "Name,Qty\nImp,6\nOgre,1\n"}) / "t.csv")
    assert [item.count for item in pnp.load(tmp_path / "deck").items("cards")] == [6, 1]


def test_a_table_that_cannot_be_read_leaves_nothing(run, tmp_path):
    write(tmp_path, {"t.csv": "a,b\n1,2,3\n"})
    status, _, err = run("new", "deck", "--from", "t.csv")
    assert status == 1 and "t.csv:2" in err and not (tmp_path / "deck").exists()


def test_the_schema_takes_every_file_that_we_ship_and_refuses_slips(run):
    either = jsonschema.Draft7Validator(json.loads(run("schema")[1]))
    either.check_schema(either.schema)
    for folder in [LIGHTHOUSE, TEMPLATES, *shipped_games().values()]:
        for file in [*folder.glob("game.yaml"), *folder.glob("layouts/*.yaml")]:
            assert either.is_valid(json.loads(json.dumps(yaml.safe_load(file.read_text("utf-8"))))), file
    slips = [
        "{format: 2, titel: a, components: {}}",
        "{format: 2, title: a, components: {a: {size: mini}}}",
        "layers: [{text: a, align: centre}]",
        "layers: [{rect: [1, 2]}]",
    ]
    assert [either.is_valid(yaml.safe_load(slip)) for slip in slips] == [False] * 4


def test_json_prints_with_its_translations_and_copies(tmp_path):
    source = (
        '[{"Name": {"en": "Imp", "de": "Wicht"}, "Qty": 2, "cost": {"hp": 1, "mp": 2}}, {"Name": "Elf", "tags": ["a"]}]'
    )
    pnp.new(tmp_path / "deck", write(tmp_path, {"t.json": source}) / "t.json")
    game = pnp.load(tmp_path / "deck")
    assert game.languages == ("en", "de") and [(item.id, item.count) for item in game.items("cards")] == [
        ("imp", 2),
        ("elf", 1),
    ]
    assert Built(tmp_path / "deck", language="de").lines()[0].strip() == "Wicht"
    assert '["cost"]' in (tmp_path / "deck/layouts/face.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("cells", "files"),
    [
        (["a.svg", "b.png"], ["a.svg", "b.png"]),
        (["art\\a.svg", "art/b.png"], ["art/a.svg", "art/b.png"]),
        (["a.svg", "b.png"], ["art/big/a.svg", "photos/b.png"]),
        (["a", "b"], ["my art/a.svg", "my art/b.png"]),
    ],
)
def test_the_pictures_that_a_column_names_are_copied_and_printed(tmp_path, cells, files):
    art = [svg('<rect width="10" height="10" fill="#f00"/>'), picture_bytes(Image.new("RGB", (600, 600), "#00f"))]
    table = f"name,picture\nImp,{cells[0]}\nElf,{cells[1]}\nOgre,\n"
    write(tmp_path / "in", {"t.csv": table, "unused.svg": art[0]} | dict(zip(files, art, strict=True)))
    pnp.new(tmp_path / "deck", tmp_path / "in/t.csv")
    built = Built(tmp_path / "deck")
    colors = [color_at(built.picture(built.row(item)), 32, 32) for item in ("imp", "elf", "ogre")]
    assert colors[:2] == [(255, 0, 0), (0, 0, 255)] and colors[2] not in colors[:2]
    assert not (tmp_path / "deck/unused.svg").exists()


def test_a_sprite_or_a_page_brings_its_file_and_nothing_comes_from_outside(tmp_path):
    table = "name,art\nA,sheet.svg#a\nB,book.pdf#2\nC,c.ai\nD,d.tif\nE,../e.png\n"
    files = {f"art/{name}": name for name in ("sheet.svg", "book.pdf", "c.ai", "d.tif")}
    write(tmp_path / "in", {"t.csv": table, "../e.png": "e"} | files)
    pnp.new(tmp_path / "out/deck", tmp_path / "in/t.csv")
    assert {
        path.name for path in (tmp_path / "out").rglob("*.*") if path.suffix not in (".yaml", ".json", ".csv")
    } == set(files.values())


def test_a_table_from_an_old_mac_gets_its_encoding(tmp_path):
    pnp.new(tmp_path / "deck", write(tmp_path, {"t.csv": "Name\nÉlan\n".encode("mac-roman")}) / "t.csv")
    assert Built(tmp_path / "deck").lines()[0] == "Élan" and pnp.check(tmp_path / "deck").findings == ()


def test_the_column_of_file_names_is_the_art_and_the_alphabet_gives_the_language(tmp_path):
    files = {
        "t.csv": "title,faction,art\nשועל אדום גדול מאוד,ember,a/fox.svg\n",
        "icons/ember.svg": svg(""),
        "a/fox.svg": svg(""),
    }
    made = pnp.new(tmp_path / "deck", write(tmp_path, files) / "t.csv")
    assert made.fields["art"] == "art" and pnp.load(tmp_path / "deck").languages == ("he",)


def test_it_says_which_rows_it_left_out(run):
    status, _, err = run("new", "deck", "--from", LIGHTHOUSE.parent / "workbooks" / "designer.xlsx")
    assert status == 0 and "`hidden_rows: skip`" in err
