"""Damaged copies of the shipped rules and of markup give a result or a finding, never a traceback."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from pnp.text.markup import Vocabulary, read_markup
from tests.support import LIGHTHOUSE, deck, svg

MARKUP = "**Swift.** Pay {C} or :coin: to sail *two* [spaces [at **night**]{aside}]{aside}, \\*not\\* 2*level."
MARKDOWN = """# Rules {#rules}
##Setup
1. Deal **{{ rows("cards") | length }}** cards.[^a] <!-- note -->
   - A <b>bold</b> 10<sup>2</sup> ~~old~~ [aside]{aside}

> See [the aid](https://example.com/aid) ![A map](art/a map.svg "20mm")

| Roll | Result |
| :-: | --- |
{% for n in range(2) %}
| {{ n }} | `a\\|b`<br>:coin: |
{% endfor %}

<p align="center"><img src="art/a map.svg" width="40"></p>

[^a]: Or fewer.
"""
STRAYS = [
    *'*_[](){}<>|\\#`:!^&"~- \n\t\r\0\u202e\u0301\ufdd0\ufde0',
    "{{",
    "{%",
    "<!--",
    "</b>",
    "<img ",
    "[^a]",
    "\n\n",
    "\ufdd19\ufdd2",
]


@st.composite
def damaged(draw, sample):
    """With a few stretches cut out, doubled, or replaced by a stray sign."""
    for _ in range(draw(st.integers(1, 5))):
        start = draw(st.integers(0, len(sample)))
        end = start + draw(st.integers(0, 12))
        sample = sample[:start] + draw(st.sampled_from(["", sample[start:end] * 2, *STRAYS])) + sample[end:]
    return sample


@settings(max_examples=300)
@given(damaged(MARKUP))
def test_markup_keeps_every_letter_that_is_not_a_name(source):
    parts = read_markup(source, vocabulary=Vocabulary(["aside"], {"Swift": "aside"}, {"{C}": "coin"}))
    printed = "".join(part.typed for part in parts)
    letters = [[sign for sign in text.replace("{aside}", "") if sign.isalnum()] for text in (source, printed)]
    assert letters[0] == letters[1]


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    more = "rules: rules.md\nstyles: {aside: {italic: true}}"
    return deck(
        tmp_path_factory.mktemp("damaged"), more=more, files={"art/a map.svg": svg('<rect width="9" height="9"/>')}
    )


def findings_of(game, markdown):
    Path(game, "rules.md").write_bytes(markdown.encode())
    return pnp.check(game).findings


def test_the_sample_is_sound(game):
    assert not findings_of(game, MARKDOWN)


@settings(max_examples=80)
@given(damaged(MARKDOWN) | damaged(min(LIGHTHOUSE.glob("rules*.md")).read_text("utf-8")))
def test_a_rulebook_gives_pages_or_findings_at_its_own_lines(game, markdown):
    lines = markdown.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for finding in findings_of(game, markdown):
        assert finding.hint and finding.file == "rules.md" and 1 <= finding.line <= len(lines)
        assert all(choice.old in lines[finding.line - 1] for choice in finding.choices)
