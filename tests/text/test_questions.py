"""Text on a piece that would lose letters or print its own markup."""

import pytest

from tests.support import Built, deck, found, only_finding
from tests.text.fonts import card
from tests.text.questions import answer


@pytest.mark.parametrize("kind", ["text", "markdown"])
@pytest.mark.parametrize(("choice", "printed"), [(0, "a [b]{asid} [c]{asid}"), (1, "a B C")])
def test_a_misspelt_style_asks(tmp_path, kind, choice, printed):
    game = card(tmp_path, "a [b]{asid} [c]{asid}", "markup: true", more="styles: {aside: {case: upper}}", kind=kind)
    finding = only_finding(game)
    assert (finding.severity, finding.code, finding.file, finding.line) == ("error", "unknown-style", "cards.yaml", 2)
    assert "{asid}" in " ".join(Built(game, draft=True).lines())
    answer(game, finding, choice)
    assert found(game) == [] and Built(game).lines() == [printed]


@pytest.mark.parametrize(
    "layer",
    [
        "- {text: Harbour master, box: [45, 9, 60, 9]}",
        "- box: [45, 9, 60, 9]\n  text: Harbour master",
        "- markdown: Harbour master\n  box: [45, 9, 60, 9]",
        "- {text: Harbour master, along: M 45 20 L 90 25}",
    ],
)
def test_text_that_the_cut_goes_through_asks(tmp_path, layer):
    game = deck(tmp_path, face=layer)
    finding = only_finding(game)
    assert (finding.severity, finding.code) == ("error", "safe-zone")
    answer(game, finding, 0)
    assert found(game) == [] and "Harbour" in " ".join(Built(game).lines())


def test_on_a_round_piece_only_the_letters_count(tmp_path):
    game = deck(
        tmp_path,
        face="- {text: O, box: [0, 0, 20, 20], size: 70, align: center, valign: middle}",
        size="20mm",
        component="shape: circle",
    )
    assert only_finding(game).severity == "warning"


@pytest.mark.parametrize("keys", ["align: left", "align: justify", "align: center"])
def test_an_address_on_a_card_gets_no_hyphen(tmp_path, keys):
    address = "https://example.com/internationalchampionshiprulesandanswers"
    lines = Built(card(tmp_path, f"See {address} today", keys)).lines()
    assert len(lines) > 1 and address in "".join(lines)
