"""Which field gives the copies, how ids are made, and which words mean no."""

import re

import pytest

import pnp
from tests.source.tables import printed_cards
from tests.support import Built, deck, edit, found, only_finding


def counts(game):
    loaded = pnp.Workspace(game).game
    return [item.count for item in loaded.items("cards")], [finding.code for finding in loaded.findings]


def ids(game, language=None):
    return [item.id for item in pnp.load(game).items("cards", language)]


@pytest.mark.parametrize("name", ["Qty", "quantity", "COPIES", "Количество", "кол-во"])
@pytest.mark.parametrize(
    ("file", "source"),
    [
        ("cards.csv", "title,NAME\na,3\nb,\n"),
        ("cards.yaml", "- {title: a, NAME: 3}\n- {title: b}"),
        ("cards.json", '[{"title": "a", "NAME": 3}, {"title": "b"}]'),
    ],
)
def test_a_column_of_copies(tmp_path, file, source, name):
    files = {file: source.replace("NAME", name)}
    assert counts(deck(tmp_path, files=files)) == ([3, 1], [])
    assert counts(deck(tmp_path, files=files, more="count: ask")) == ([1, 1], ["count"])
    for stated in ({"more": "count: count"}, {"component": "count: count"}):
        assert counts(deck(tmp_path, files=files, **stated)) == ([1, 1], [])
    for stated in ({"more": "count: auto"}, {"more": f"count: {name}"}, {"component": f"count: {name}"}):
        assert counts(deck(tmp_path, files=files, **stated)) == ([3, 1], [])


@pytest.mark.parametrize("name", ["Amount", "Anzahl", "No. of cards", "Copies in deck", "Card count", "шт."])
def test_a_column_that_may_be_the_copies_asks(tmp_path, name):
    files = {"cards.csv": f"title,{name}\na,3\nb,2\n"}
    question = only_finding(deck(tmp_path, files=files))
    assert (question.severity, [choice.value for choice in question.choices]) == ("error", ["count", name.lower()])
    assert counts(deck(tmp_path, files=files, component=f"count: {name}")) == ([3, 2], [])


@pytest.mark.parametrize(
    "table", ["title,amount\na,1\n", "title,amount\na,2 kg\n", "title,damage amount\na,3\n", "title,number\na,3\n"]
)
def test_other_columns_of_numbers_ask_nothing(tmp_path, table):
    assert counts(deck(tmp_path, files={"cards.csv": table})) == ([1], [])


def test_a_column_of_numbers_that_repeat_is_no_numbering(tmp_path):
    assert counts(deck(tmp_path, files={"cards.csv": "#,title\n3,a\n3,b\n"})) == ([1, 1], ["count"])
    assert counts(deck(tmp_path, files={"cards.csv": "#,title,suit\n3,a,sun\n3,b,sea\n"})) == ([1, 1], [])


def test_count_wins_and_two_other_names_are_told(tmp_path):
    assert counts(deck(tmp_path, "- {title: a, count: 2, qty: 5}\n- {title: b, qty: 5}")) == ([2, 1], [])
    assert counts(deck(tmp_path, "- {title: a, copies: 2, qty: 5}")) == ([1], ["count"])
    assert "`count: count`" in only_finding(deck(tmp_path, "- {title: a, quantity: 2 kg}")).hint


def test_a_count_beside_items_must_name_a_column(tmp_path):
    assert "`copies: 3`" in only_finding(deck(tmp_path, component="count: 3")).hint
    assert "'qty'" in only_finding(deck(tmp_path, files={"cards.csv": "title,qty\na,1\n"}, component="count: qyt")).hint
    assert counts(deck(tmp_path, component="count: qyt")) == ([1], ["unknown-name"])


def test_ids_come_from_titles(tmp_path):
    items = """
        - title: {en: Messenger dog, ru: Связной пёс}
        - title: {en: Messenger Dog!, ru: Другой}
        - title: Messenger dog 2
        - {Name: "King’s ../guard"}
        - title: Связной пёс
        - title: Imp
        - {id: imp, title: Other}
        - {title: Wolf, each: {n: 1..2}}
        - title: Wolf
        - title: Wolf
    """
    expected = ["messenger-dog", "messenger-dog-2", "messenger-dog-2-2", "kings-guard", "связной-пёс", "imp-2", "imp"]
    game = deck(tmp_path, items, more="languages: [en, ru]")
    assert ids(game) == ids(game, "ru") == [*expected, "wolf-1", "wolf-2", "wolf", "wolf-3"]


def test_the_hash_stays_for_items_with_no_title_and_for_those_who_ask(tmp_path):
    for items, stated in (
        ("- text: x", {}),
        ("- title: '?'", {}),
        ("- title: x", {"more": "id: hash"}),
        ("- title: x", {"component": "id: hash"}),
    ):
        assert re.fullmatch("[0-9a-f]{8}", *ids(deck(tmp_path, items, **stated)))


def test_settings_may_stand_inside_items(tmp_path):
    game = deck(tmp_path, "- {title: Big imp, n: 2}")
    edit(game, "items: cards.yaml", "items: {file: cards.yaml, id: title, count: n, cells: shown}")
    assert (ids(game), counts(game)) == (["big-imp"], ([2], []))


@pytest.mark.parametrize("file", ["cards.csv", "cards.yaml"])
def test_false_words(tmp_path, file):
    words = ["N", "-", "—", "FALSCH", "ЛОЖЬ", "нет", "no", "WAHR", "да", "Y"]
    source = "title\n" + "\n".join(words) if file == "cards.csv" else "\n".join(f"- title: '{word}'" for word in words)
    face = """
        - {text: "{{ title }}", box: [6, 6, 50, 9], markup: true}
        - {text: layer, if: title, box: [6, 20, 50, 9]}
        - {text: "{% if title %}jinja{% endif %}", box: [6, 30, 50, 9]}
    """
    more = "languages: [en, de, ru]\nclaims: {c: {of: cards, where: title, count: COUNT}}"
    game = deck(tmp_path, files={file: source}, face=face, more=more.replace("COUNT", "3"))
    assert printed_cards(game) == [*words[:7], *(f"{word} layer jinja" for word in words[7:])]


def test_false_words_set_flags_and_belong_to_the_games_languages(tmp_path):
    items = "- {id: a, on: FALSCH}\n- {id: b, on: no}\n- {id: c, on: WAHR}\n- {id: d, on: true}"
    face = '- {text: Imp, bold: "{{ on }}", box: [6, 6, 50, 9]}'
    built = Built(deck(tmp_path, items, face, more="languages: [de]"))
    a, b, c, d = (row["look"] for row in built.pieces)
    assert a == b != c == d
    assert found(deck(tmp_path, "- title: non", more="claims: {c: {of: cards, every: title}}")) == []
