"""A claim is shown as holding only if all that it rests on is sound."""

import pytest

import pnp
from tests.support import deck, edit
from tests.web.browsing import one, saying
from tests.web.test_guards import Client

CLAIMS = "claims: {two: {of: cards, count: 2}, alike: {of: cards, backs: same}}"
CARDS = {"cards.csv": "title,count\nPear,1\nFig,1\n"}


def game(folder):
    return deck(folder, back="- {background: navy}", more=CLAIMS, files=CARDS)


def test_claims_are_not_judged_while_the_game_cannot_be_read(browser, studio, tmp_path):
    studio(folder := game(tmp_path))
    saying(browser, "#claimed", "2 of 2 claims hold").click()
    edit(folder, "title: Test", "title: [Test")
    assert saying(browser, "#claimed", "not judged").text == "2 claims not judged"
    assert one(browser, "#claimed").get_attribute("data-tone") == "doubtful"
    saying(browser, "#claims .unjudged", "two is not judged")
    edit(folder, "title: [Test", "title: Test")
    saying(browser, "#claimed", "2 of 2 claims hold")


@pytest.mark.parametrize(
    ("file", "old", "new", "judged"),
    [
        ("game.yaml", "size:", "sise:", []),
        ("game.yaml", "claims:", "clams:", []),
        ("cards.csv", "Fig,1", "Fig,many", []),
        ("cards.csv", "Fig,1", '"Fig,1', []),
        ("layouts/back.yaml", "navy", "nvy", ["two"]),
        ("layouts/back.yaml", "navy}", "navy", ["two"]),
        ("cards.csv", "Fig,1", "Fig,2", ["two", "alike"]),
    ],
)
def test_only_the_claims_that_rest_on_a_mistake_are_not_judged(tmp_path, file, old, new, judged):
    with pnp.studio(folder := game(tmp_path), 0) as server:
        client = Client(server)
        client.state_when(lambda state: state["checked_version"])
        edit(folder, old, new, file)
        claims = client.state_when(lambda state: state["findings"] and state["checked_version"] > 1)["claims"]
    assert [claim["name"] for claim in claims] == ["two", "alike"]
    assert [claim["name"] for claim in claims if claim["is_judged"]] == judged
    assert not any(claim["holds"] for claim in claims if not claim["is_judged"])
