from itertools import combinations

import pytest

import pnp
from tests.support import Built, unlike

DOTS = 8
FANNED = 16.5  # mm of a card's left edge that a fan leaves in sight


@pytest.fixture(scope="module", params=["en", "ru"])
def language(request):
    return request.param


@pytest.fixture(scope="module")
def built(language, tmp_path_factory):
    return Built("animals", tmp_path_factory.mktemp("out"), language=language)


@pytest.fixture(scope="module")
def cards(language):
    return {card["kind"]: card for card in pnp.load("animals").items("deck", language)}


def strip(built, kind, top, bottom):
    return built.picture(built.row(kind), DOTS).crop([round(mm * DOTS) for mm in (3, top, FANNED, bottom)])


def test_a_card_names_itself_and_its_matches_and_no_other(built, cards):
    for kind, card in cards.items():
        printed = " ".join(built.lines(built.row(kind))).lower()
        named = {other for other in cards if cards[other]["name"].lower() in printed}
        beaten = {other for other in cards if cards[other]["beaten_by"] == kind}
        assert named == {kind, card["beaten_by"] or kind} | beaten


def test_the_corner_alone_tells_every_kind_apart(built, cards):
    corners = {kind: strip(built, kind, 3, 16.5) for kind in cards}
    assert [(a, b) for a, b in combinations(corners, 2) if unlike(corners[a], corners[b]) < 0.05] == []


def test_juniors_share_a_corner_tile_only_if_one_senior_beats_both(built, cards):
    tiles = {kind: strip(built, kind, 20.5, 30.5) for kind, card in cards.items() if card["rank"] == "junior"}
    for a, b in combinations(tiles, 2):
        assert (unlike(tiles[a], tiles[b]) < 0.03) == (cards[a]["beaten_by"] == cards[b]["beaten_by"]), (a, b)


def test_seniors_and_wolves_carry_history(cards):
    assert {kind for kind, card in cards.items() if card["history"]} == {"dolphin", "dog", "pigeon", "cat", "wolf"}


def test_the_back_is_the_same_upside_down(built):
    back = built.picture(built.row(side="back"), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005
