import errno
import io
import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image

import pnp
from pnp.core.shipped import TEMPLATES, shipped_games
from tests.source.tables import printed_cards, workbook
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
            "Name;Mana Cost;Rules {text}\nОгненный шар;1,5;Наносит три урона.\n".encode(),
            "ru",
            "1,5 Огненный шар Наносит три урона.",
        ),
        ("Card,Speed\nCafé crème,0\n".encode(), "en", "Café crème Speed: 0"),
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


def test_the_folder_named_schema_never_hides_the_function():
    first = pnp.schema("game")
    assert pnp.schema("game") == first and first["title"] == "pnp game"


def test_the_schema_takes_every_file_that_we_ship_and_refuses_slips(run):
    either = jsonschema.Draft7Validator(json.loads(run("schema")[1]))
    either.check_schema(either.schema)
    for folder in [LIGHTHOUSE, LIGHTHOUSE.with_name("ferry"), TEMPLATES, *shipped_games().values()]:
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


def test_a_question_names_its_flag_and_writes_nothing(run, tmp_path):
    write(tmp_path, {"t.csv": "Name,Amount\nÉlan,2\n".encode("mac-roman")})
    for flags, hint in (([], "--encoding mac-roman"), (["--encoding", "mac-roman"], "--set count=amount")):
        status, _, err = run("new", "deck", "--from", "t.csv", *flags)
        assert status == 1 and hint in err and not (tmp_path / "deck").exists()
    assert run("new", "deck", "--from", "t.csv", "--encoding", "mac-roman", "--set", "count=amount")[0] == 0
    assert printed_cards(tmp_path / "deck") == ["Élan Deck"] * 2


def test_at_a_terminal_it_asks(run, tmp_path, monkeypatch):
    monkeypatch.setattr("pnp.cli.questions.is_at_terminal", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("9\n2\n"))
    write(tmp_path, {"t.xlsx": workbook(hidden=[3], A=[["name"], ["Imp"], ["Spoiler"], ["Elf"]])})
    status, _, err = run("new", "deck", "--from", "t.xlsx", "--style", "card")
    assert status == 0 and "2. Leave them out" in err and "`hidden_rows: skip`" in err
    assert printed_cards(tmp_path / "deck") == ["Imp", "Elf"]


def test_the_column_of_file_names_is_the_art_and_the_alphabet_gives_the_language(tmp_path):
    files = {
        "t.csv": "title,faction,art\nשועל אדום גדול מאוד,ember,a/fox.svg\n",
        "icons/ember.svg": svg(""),
        "a/fox.svg": svg(""),
    }
    made = pnp.new(tmp_path / "deck", write(tmp_path, files) / "t.csv")
    assert made.fields["art"] == "art" and pnp.load(tmp_path / "deck").languages == ("he",)


def test_like_sheets_make_one_deck_and_others_a_component_each(tmp_path):
    sheets = {name: [["name", "effect"], [f"{name} strike", "Deal 1."]] for name in ("Monk", "Thief")}
    sheets |= {"Loot": [["item", "value", "qty"], ["Ruby", 5, 2]], "Notes": [["todo"], ["More art"]]}
    made = pnp.new(tmp_path / "deck", write(tmp_path, {"t.xlsx": workbook(**sheets)}) / "t.xlsx")
    components = pnp.load(tmp_path / "deck").edition().components
    assert {key: one.count for key, one in components.items()} == {"monk": 2, "loot": 2}
    assert "The sheets Monk, Thief make the component monk" in made.notes[0] and pnp.check(tmp_path / "deck").ok


def test_a_larger_size_is_told_with_the_card_that_needs_it(tmp_path):
    table = f"name,text\nImp,Bites.\nSaga,{'Many long words. ' * 60}\n"
    (note,) = pnp.new(tmp_path / "deck", write(tmp_path, {"t.csv": table}) / "t.csv").notes
    assert "tarot" in note and "'Saga', in row 3" in note


def test_a_picture_is_found_whatever_its_case(tmp_path):
    red = picture_bytes(Image.new("RGB", (900, 900), "red"))
    write(tmp_path, {"t.csv": "title,art\nWolf,art/wolf.png\n", "Art/Wolf.PNG": red})
    pnp.new(tmp_path / "deck", tmp_path / "t.csv")
    assert color_at(Built(tmp_path / "deck").picture(), 32, 32) == (255, 0, 0)


def test_a_path_is_never_printed_as_text(tmp_path):
    table = "title,Image,Back file,Photo art\nWolf,art/wolf.png,backs/a.psd,https://example.org/w\n"
    made = pnp.new(tmp_path / "deck", write(tmp_path, {"t.csv": table}) / "t.csv")
    assert (made.fields["art"], made.facts, list(made.left_out)) == ("image", (), ["back file", "photo art"])
    assert [(one.code, one.line) for one in pnp.check(tmp_path / "deck").findings] == [("missing-file", 2)]


@pytest.mark.parametrize("name", ["x.xls", "x.numbers"])
def test_another_spreadsheet_says_to_save_as_xlsx(run, tmp_path, name):
    write(tmp_path, {name: "x"})
    status, _, err = run("new", "deck", "--from", name)
    assert status == 2 and "XLSX" in err


def test_a_full_disk_leaves_no_half_game(run, tmp_path, monkeypatch):
    real = Path.write_bytes

    def failing(path, data):
        if path.name == "layout.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", failing)
        assert run("new", "deck")[0] == 2 and not (tmp_path / "deck").exists()
    assert run("new", "deck")[0] == 0
