import math

import pytest

import pnp
from tests.support import Built, deck, only_finding


def test_claims_about_play_are_read(tmp_path):
    more = """
        playtest:
          ends: 99.5%
          turns: {2: 20-60, 3: 30+}
          fair: 5%
          notes: {gold in play: -5-30, debts: {2: 4}}
          bots: [search, random]
        variants: {short: {en: Play to five., de: Bis fünf.}}
        languages: [en, de]
    """
    game = pnp.load(deck(tmp_path, more=more))
    claims = game.playtest.claims
    assert [(one.key, one.note, one.players, one.low, one.high, one.place.line) for one in claims] == [
        ("ends", "", None, 0.995, 1, 6),
        ("turns", "", 2, 20, 60, 7),
        ("turns", "", 3, 30, math.inf, 7),
        ("fair", "", None, 0, 0.05, 8),
        ("notes", "gold in play", None, -5, 30, 9),
        ("notes", "debts", 2, 4, 4, 9),
    ]
    assert game.playtest.bots == {None: ("search", "random")}
    assert game.edition("de").variants == {"short": "Bis fünf."} and pnp.check(game).findings == ()


@pytest.mark.parametrize(
    "written",
    [
        *(f"playtest:\n  {line}" for line in ["end: 100%", "ends: 1", "ends: 120%", "ends:", "fair: [5%]", "fair: {}"]),
        *(f"playtest:\n  {line}" for line in ["turns: 60-20", "turns: -3", "turns: {two: 5}", "turns: {2: long}"]),
        *(f"playtest:\n  {line}" for line in ["notes: 3", "notes: {gold: lots}", "bots: []", "bots: [a, [b]]"]),
        "minutes: 5\nplaytest: yes",
        "variants:\n  short: [a, b]",
        "variants:\n  short:",
        "minutes: 5\nvariants: [short]",
        "minutes: 5\nversion: [1, 2]",
    ],
)
def test_a_wrong_shape_has_its_line_and_a_hint(tmp_path, written):
    finding = only_finding(deck(tmp_path, more=written))
    assert (finding.severity, finding.file, finding.line) == ("error", "game.yaml", 6)


@pytest.mark.parametrize(("more", "shown"), [("version: 1.10", "v1.10."), ("version:", "v."), ("", "v.")])
def test_the_version_prints_as_typed(tmp_path, more, shown):
    assert Built(deck(tmp_path, face='- {text: "v{{ game.version }}.", box: [6, 6, 50, 9]}', more=more)).lines() == [
        shown
    ]


def test_layouts_see_the_games_style(tmp_path):
    face = '- {background: "{{ game.style.accent }}"}'
    built = Built(deck(tmp_path, face=face, more='colors: {sea: "#1d4e6b"}\nstyle: {accent: sea}'))
    assert built.picture().getpixel((50, 50)) == (0x1D, 0x4E, 0x6B)
