import pytest

import pnp
from tests.source.tables import printed_cards
from tests.support import deck, found, only_finding


def game_of(folder, source, **more):
    return deck(folder, files={"cards.json": source.encode()}, **more)


def test_numbers_print_as_typed_and_null_is_empty(tmp_path):
    source = (
        '[{"title": 1.10, "count": 2}, {"title": 1e3, "count": null}, {"title": null}, {"title": "Caf\\u00e9 \\"x\\""}]'
    )
    face = '- {text: "<{{ title }}> {{ title * 2 if title is number }}", box: [6, 6, 50, 20]}'
    assert printed_cards(game_of(tmp_path, source, face=face)) == [
        "<1.10> 2.2",
        "<1.10> 2.2",
        "<1e3> 2000",
        "<>",
        '<Café "x">',
    ]


@pytest.mark.parametrize(
    "source",
    [
        '[{"id": "a", "on": false, "tags": [1, "x"]}]',
        '{"cards": [{"id": "a", "on": false, "tags": [1, "x"]}]}',
        '{"on": false, "items": [{"id": "a", "tags": [1, "x"]}]}',
        '\ufeff// A note\r\n[{"id": "a", /* off */ "on": false, "tags": [1, "x",],},]',
    ],
)
def test_json_as_people_write_it(tmp_path, source):
    (item,) = pnp.load(game_of(tmp_path, source)).items("cards")
    assert dict(item) == {"id": "a", "count": 1, "on": "false", "tags": [1, "x"]}


def test_a_value_knows_its_line(tmp_path):
    assert found(game_of(tmp_path, '[\n {"id": "a",\n  "title": "龍"}\n]')) == [("missing-glyph", "cards.json", 3)]


@pytest.mark.parametrize(
    ("source", "code", "line"),
    [
        ('[\n{"title": "a"}\n{"title": "b"}]', "json", 3),
        ("[\n{'title': 'a'}]", "json", 2),
        ('[{"title":\n NaN}]', "json", 2),
        ('[{"title": "a}]', "json", 1),
        ('[{"title": "\\ud800"}]', "json", 1),
        ('[{"title": "a"},\n', "json", 2),
        ('[{"title": "a"},\n "b.json"]', "json", 2),
        ('{"name": "Deck", "cards": [{"title": "a"}]}', "json", 1),
        ("", "json", 1),
        ('[{"title": "a",\n "title": "b"}]', "duplicate-key", 2),
        pytest.param("[" * 50_000, "limit", 1, id="deep"),
        pytest.param('[{"a": [' + "1," * 300_000 + "1]}]", "limit", 1, id="many"),
        pytest.param(" " * 5_000_001, "limit", 1, id="long"),
    ],
)
def test_broken_json_gets_one_finding_with_its_line(tmp_path, source, code, line):
    finding = only_finding(game_of(tmp_path, source))
    assert (finding.code, finding.file, finding.line) == (code, "cards.json", line)
