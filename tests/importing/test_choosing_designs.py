"""pnp new --from TABLE chooses a design by the columns, and says so."""

import pytest

import pnp
from pnp.source.stock import stock_data
from tests.support import Built, color_at, svg, write

UNITS = "Name,Mana cost,Faction,Type,Rules,Flavor text,ATK,HP,Rarity,Designer notes,TODO\n"
UNITS += "Imp,7,Bog,Beast,Bites twice.,Small and cross.,31,42,common,too strong,redraw\nElf,0,Wood,Folk,,,1,1,rare,,\n"


def started(tmp_path, table, **options):
    write(tmp_path, {"t.csv": table, "a.svg": svg('<rect width="9" height="9"/>')})
    made = pnp.new(tmp_path / "deck", tmp_path / "t.csv", **options)
    assert pnp.check(tmp_path / "deck").findings == ()
    return made


def printed(tmp_path):
    return "".join("".join(Built(tmp_path / "deck").lines()).lower().split())


@pytest.mark.parametrize(
    ("table", "design"),
    [
        (UNITS, "trading-card"),
        ("name,cost,text\nImp,2,Bites.\n", "trading-card"),
        ("Название,Стоимость,Атака\nБес,2,1\n", "trading-card"),
        ("name,level,school,duration,text\nSpark,1,Fire,1 round,Lights a lamp.\n", "spell-card"),
        ('name,cost,text\nTurn,1,"- draw\n- play"\n', "spell-card"),
        (f"name,cost,text\nSaga,1,{'Many long words. ' * 60}\n", "spell-card"),
        ("name,text\nImp,Bites.\n", "spell-card"),
        ("question,answer\nWho rows?,You do.\n", "party-card"),
        ("text,notes\nSing a shanty.,fun\n", "party-card"),
        ("rank,suit\nQ,Hearts\n10,♠\n", "playing-card"),
        ("rank,suit,name\nMajor,Dress uniform,Grey\n", "spell-card"),
        ("number,name,picture\nXVIII,The Moon,a.svg\n", "tarot-card"),
        ("icon,value\ncoin,5\n", "counter"),
    ],
)
def test_the_columns_choose_the_design(tmp_path, table, design):
    assert started(tmp_path, table).style == design


@pytest.mark.parametrize("style", [name.removesuffix("-card") for name in stock_data("designs")["designs"]])
def test_in_any_style_every_column_shows_but_the_notes(tmp_path, style):
    made, card = started(tmp_path, UNITS, style=style), printed(tmp_path)
    assert made.style.startswith(style) and list(made.left_out) == ["designer notes", "todo"]
    shown = ["imp", "7", "bog", "beast", "bitestwice", "smallandcross", "31", "42", "common"]
    assert [word for word in shown if word not in card] == [] and "strong" not in card and "redraw" not in card


def test_the_cost_is_in_the_corner_and_each_faction_has_a_colour(tmp_path):
    started(tmp_path, UNITS)
    built = Built(tmp_path / "deck")
    x, y, *_ = (row := built.row("imp"))["box"]
    assert "".join(built.lines(row | {"box": [x, y, 13, 14]})).strip() == "7"
    assert len({color_at(built.picture(built.row(item)), 1, 40) for item in ("imp", "elf")}) == 2


def test_a_column_that_doesnt_suit_its_field_is_a_fact(tmp_path):
    made = started(tmp_path, "name,cost,color,icon,attack\nImp,two gold and a goat,mottled,no such,1\n")
    assert made.facts == ("cost", "color", "icon") and "cost:twogoldandagoat" in printed(tmp_path)


@pytest.mark.parametrize(("text", "shown"), [("2 * 3 * 4 :x: <b>", "2*3*4:x:<b>"), ("**Guard** now", "guardnow")])
def test_text_is_markup_only_if_it_plainly_is(tmp_path, text, shown):
    started(tmp_path, f"name,text\nImp,{text}\n")
    assert printed(tmp_path) == "imp" + shown


def test_the_command_says_what_it_did(run, tmp_path):
    write(tmp_path, {"t.csv": UNITS})
    status, _, err = run("new", "deck", "--from", "t.csv")
    said = " ".join(err.split())
    assert status == 0 and "Chose the design trading-card, for the columns atk, hp." in said
    assert "cost: mana cost" in said and "left out: todo, as it holds notes" in said and "Copied the table to" in said


def test_a_wrong_style_writes_nothing(run, tmp_path):
    write(tmp_path, {"t.csv": UNITS})
    status, _, err = run("new", "deck", "--from", "t.csv", "--style", "tarrot-card")
    assert status == 2 and "Did you mean 'tarot-card'" in err
    assert run("new", "deck", "--style", "tarot")[0] == 2 and not (tmp_path / "deck").exists()
