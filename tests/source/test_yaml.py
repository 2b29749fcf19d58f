import pytest

import pnp
from tests.support import Built, deck, found, only_finding


@pytest.mark.parametrize("typed", ["No", "null", "010", "1:30", "1.10", "0", "~", "1e3", "0x1F", "2026-01-01", "1_000"])
def test_a_value_prints_as_typed(tmp_path, typed):
    assert Built(deck(tmp_path, f"- id: a\n  title: {typed}")).lines() == [typed]


def test_a_value_is_a_number_only_if_it_prints_back_as_typed(tmp_path):
    (item,) = pnp.load(deck(tmp_path, "- {id: 010, title: No, a: 7, b: 1.10, c: 1.5, d: 007, e: [1, x]}")).items(
        "cards"
    )
    assert dict(item) == {
        "id": "010",
        "count": 1,
        "title": "No",
        "a": 7,
        "b": "1.10",
        "c": 1.5,
        "d": "007",
        "e": [1, "x"],
    }


@pytest.mark.parametrize("colors", ["colors:\n  ink: #fff\n", "colors:\n  {ink: #fff}\n"])
def test_an_unquoted_colour_says_to_quote_it(tmp_path, colors):
    finding = only_finding(deck(tmp_path, more=colors))
    assert (finding.code, finding.line) == ("unquoted-color", 6)
    assert "quote" in finding.message


def test_a_key_twice_names_both_lines(tmp_path):
    finding = only_finding(deck(tmp_path, "- title: One\n  cost: 1\n  title: Two"))
    assert (finding.file, finding.line) == ("cards.yaml", 3)
    assert "lines 1 and 3" in finding.message


@pytest.mark.parametrize(
    ("items", "line", "hint"),
    [
        ("- id: a\n  title: {{ x }}", 2, "quotes"),
        ("- id: a\n\ttitle: x", 2, "tabs"),
        ("- id: a\n  title: [one\n- id: b", 2, "Close"),
        ("- id: a\n  title: Note: this", 2, "quotes"),
        ("- id: a\n  title: *star*", 2, "quotes"),
        ("- {id: a, title: one, two}", 1, "commas"),
        ("- title: a\n---\n- title: b", 3, "one list"),
    ],
)
def test_broken_yaml_gets_one_finding_with_its_line(tmp_path, items, line, hint):
    finding = only_finding(deck(tmp_path, items))
    assert (finding.code, finding.file, finding.line) == ("yaml", "cards.yaml", line)
    assert hint in finding.hint


@pytest.mark.parametrize("items", ["```yaml\n- id: a\n  title: x\n```", "- id:\u00a0a\n\u00a0\u00a0title: x"])
def test_yaml_pasted_from_a_page_is_read(tmp_path, items):
    game = pnp.load(deck(tmp_path, files={"cards.yaml": items.encode()}))
    assert [dict(item) for item in game.items("cards")] == [{"id": "a", "count": 1, "title": "x"}]
    assert game.findings == ()


@pytest.mark.parametrize("typed", ["Agent #7", "Agent  #7", "Go to room # 8 now", "Big #hashtag"])
def test_text_that_a_comment_may_swallow_asks(tmp_path, typed):
    question = only_finding(deck(tmp_path, f"- title: {typed}"))
    assert (question.severity, question.code, question.line) == ("error", "yaml-comment", 1)


@pytest.mark.parametrize(
    "line", ["title: Agent # a note", "title: Agent  #note", "count: 2 # 2 copies\n  title: Agent"]
)
def test_a_plain_comment_is_no_question(tmp_path, line):
    assert found(deck(tmp_path, f"- {line}")) == []


def test_anchors_and_merges(tmp_path):
    game = deck(tmp_path, "- &base {id: a, title: One, cost: 2}\n- {<<: *base, id: b}")
    assert [(item.id, item["cost"]) for item in pnp.load(game).items("cards")] == [("a", 2), ("b", 2)]


def test_every_value_that_a_comment_swallows_is_told(tmp_path):
    game = deck(tmp_path, "- title: #1 fan\n  a: #fff\n  b: #000\n  c:   # a real comment\n- {title: x, d: #abc\n  }")
    assert found(game) == [
        ("yaml-comment", "cards.yaml", 1),
        *(("unquoted-color", "cards.yaml", line) for line in (2, 3, 5)),
    ]
