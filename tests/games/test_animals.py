from itertools import combinations

import pytest

import pnp
from tests.support import Built, page_texts, unlike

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


def forms(card):
    return {card["name"].lower(), card["as_object"] or card["name"].lower()}


def test_a_card_names_itself_and_its_matches_and_no_other(built, cards):
    for kind, card in cards.items():
        printed = " ".join(built.lines(built.row(kind))).lower()
        named = {other for other in cards if any(form in printed for form in forms(cards[other]))}
        beaten = {other for other in cards if cards[other]["beaten_by"] == kind}
        assert named == {kind, card["beaten_by"] or kind} | beaten


def test_the_corner_alone_tells_every_kind_apart(built, cards):
    corners = {kind: strip(built, kind, 3, 16.5) for kind in cards}
    assert [(a, b) for a, b in combinations(corners, 2) if unlike(corners[a], corners[b]) < 0.05] == []


def test_juniors_share_a_corner_tile_only_if_one_senior_beats_both(built, cards):
    tiles = {kind: strip(built, kind, 26.5, 36.5) for kind, card in cards.items() if card["rank"] == "junior"}
    for a, b in combinations(tiles, 2):
        assert (unlike(tiles[a], tiles[b]) < 0.03) == (cards[a]["beaten_by"] == cards[b]["beaten_by"]), (a, b)


def test_each_kind_has_its_own_line_of_history(cards):
    assert len({card["history"] for card in cards.values() if card["history"]}) == len(cards)


def test_the_rulebook_has_eight_pages_on_the_shorter_paper(language, tmp_path):
    built = Built("animals", tmp_path, language=language, paper="letter")
    assert len(page_texts(built.file("-rules.pdf"))) == 8


def test_the_back_is_the_same_upside_down(built):
    back = built.picture(built.row(side="back"), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005
