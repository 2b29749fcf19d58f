"""A value that a column chooses, and a test of a column, come out the same in every language."""

import io

import pytest
from PIL import Image

import pnp
from tests.support import deck, edit, found, only_finding

BY = "- background: {by: type, values: {Ship: red, Event: blue}, else: lime}"
RED, BLUE, LIME, WHITE = (255, 0, 0), (0, 0, 255), (0, 255, 0), (255, 255, 255)
# The German for one type is the English for another, and two are translated alike.
TABLES = {
    "columns": {"cards.csv": "id,type.en,type.de\na,Ship,Schiff\nb,Event,Ship\nc,Boat,Schiff\n"},
    "values": {
        "cards.yaml": "- {id: a, type: {en: Ship, de: Schiff}}\n- {id: b, type: {en: Event, de: Ship}}\n"
        "- {id: c, type: {en: Boat, de: Schiff}}\n"
    },
    "po": {
        "cards.csv": "id,type\na,Ship\nb,Event\nc,Boat\n",
        "translations/de.po": 'msgctxt "type"\nmsgid "Ship"\nmsgstr "Schiff"\n',
    },
}


def colors(game, language):
    piece_of = pnp.Workspace(game).picture
    pictures = [piece_of("cards", item, "face", language=language, dpi=10) for item in "abc"]
    return [Image.open(io.BytesIO(picture)).convert("RGB").getpixel((8, 8)) for picture in pictures]


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    ("face", "expected"),
    [
        (BY, [RED, BLUE, LIME]),
        ('- {background: red, if: type == "Ship"}', [RED, WHITE, WHITE]),
        ('- {background: red, if: type != "Ship"}', [WHITE, RED, RED]),
        ("""- {background: red, if: 'type in ["Boat", "Event"]'}""", [WHITE, RED, RED]),
        ("""- {background: red, if: '"hip" in type'}""", [RED, WHITE, WHITE]),
    ],
)
def test_each_language_gets_the_same_choice(tmp_path, table, face, expected):
    game = deck(tmp_path, face=face, more="languages: [en, de]", files=TABLES[table])
    assert colors(game, "en") == colors(game, "de") == expected


def test_tables_for_each_language_are_paired_by_id(tmp_path):
    tables = {"en.csv": "id,type\na,Ship\nb,Event\nc,Boat\n", "de.csv": "id,type\nc,Schiff\nb,Ship\na,Schiff\n"}
    face = BY + '\n- {background: white, if: type == "Event"}'
    game = deck(tmp_path, face=face, more="languages: [en, de]", files=tables)
    edit(game, "items: cards.yaml", "items: {en: en.csv, de: de.csv}")
    assert colors(game, "en") == colors(game, "de") == [RED, WHITE, LIME]


def test_a_test_may_name_a_translation(tmp_path):
    face = '- {background: red, if: {en: false, de: type == "Schiff"}}'
    game = deck(tmp_path, face=face, more="languages: [en, de]", files=TABLES["columns"])
    assert colors(game, "de") == [RED, WHITE, RED]


def test_numbers_empty_cells_and_templates_are_chosen(tmp_path):
    face = '- background: {by: mana cost, values: {1: red, "": blue}, else: "{{ tone }}"}'
    game = deck(tmp_path, face=face, files={"cards.csv": "id,mana cost,tone\na,1,\nb,,\nc,2,lime\n"})
    assert colors(game, "en") == [RED, BLUE, LIME]


def test_a_value_that_is_not_listed_is_an_error_at_its_row(tmp_path):
    face = "- background: {by: type, values: {Ship: red}}"
    finding = only_finding(deck(tmp_path, face=face, files={"cards.csv": "id,type\na,Ship\nb,Shipp\n"}))
    assert (finding.code, finding.file, finding.line) == ("bad-value", "cards.csv", 3)
    assert "'Ship'" in finding.hint and "layouts/face.yaml:2" in finding.hint


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("{by: type, values: {Ship: red, Raft: redd}}", "unknown-color"),
        ("{by: type, values: {Ship: red}, otherwise: red}", "unknown-key"),
        ("{by: kind, values: {Ship: red}}", "unknown-name"),
        ("{by: type, values: [red]}", "bad-value"),
    ],
)
def test_a_mistake_in_the_choice_is_at_its_line(tmp_path, value, code):
    game = deck(tmp_path, face=f"- background: {value}", files={"cards.csv": "id,type\na,Ship\n"})
    assert found(game) == [(code, "layouts/face.yaml", 2)]


def test_a_chosen_text_is_translated_and_its_column_is_not(tmp_path):
    face = "- {text: {by: type, values: {Ship: Sail}, else: Wait}, box: [8, 8, 40, 10]}"
    po = "".join(
        f'msgctxt "layout"\nmsgid "{old}"\nmsgstr "{new}"\n\n' for old, new in [("Sail", "Los"), ("Wait", "Halt")]
    )
    game = deck(tmp_path, face=face, more="languages: [en, de]", files=TABLES["po"] | {"translations/de.po": po})
    assert [finding for finding in pnp.check(game).findings if finding.file.startswith(("layouts", "cards"))] == []
