"""A large deck's last cards come from a child process, and that changes no byte and no finding."""

import time

import pytest

import pnp
from pnp.layout.piece_set import PieceSet
from pnp.pipeline import proving, second_core
from tests.support import snapshot, svg, write

CARDS = 20
TEXT = '  - {text: "{{ text }}", box: [6, 6, 50, 60], size: 10, markup: true}\n'


def make_deck(folder, unusual):
    """`unusual` has the layout and the text of some cards, by number."""
    rows = [(f"c{number}", *unusual.get(number, ("plain", f"Card {number}")), "A note") for number in range(CARDS)]
    files = {
        "game.yaml": "format: 2\ntitle: Test\nrules: rules.md\nicons: [{file: set, credit: Gems by us}]\n"
        'components:\n  cards: {size: poker, items: cards.csv, face: "{{ kind }}", back: back}\n',
        "cards.csv": "id,kind,text,title\n" + "".join(",".join(row) + "\n" for row in rows),
        "rules.md": "# Test\n\n{{ contents() }}\n",
        "layouts/plain.yaml": "layers:\n" + TEXT,
        "layouts/back.yaml": "layers:\n  - background: navy\n",
        "layouts/titled.yaml": "layers:\n" + TEXT.replace("{{ text }}", "{{ title }}"),
        "layouts/idle.yaml": "layers:\n" + TEXT + "  - {rect: [1, 1, 5, 5], fill: nocolour, if: 1 == 2}\n",
        "layouts/near.yaml": 'layers:\n  - {text: "{{ text }}", box: [0, 0, 50, 20], size: 10}\n',
        "layouts/shadow.yaml": 'layers:\n  - {text: "{{ text }}", box: [9, 9, 40, 20], shadow: {offset: 1, blur: 1}}\n',
        "set/gem.svg": svg('<circle cx="5" cy="5" r="4"/>'),
    }
    return write(folder / "game", files)


@pytest.fixture
def drawn_here(monkeypatch):
    """Has the child take the second half of any deck, and the build wait for it. Gives the ids that the build draws."""
    ids = set()
    sides_from = second_core.SecondCore.sides_from
    laid_out = PieceSet.laid_out

    def wait_for_child(core, number):
        while number == CARDS // 2 and core._deliveries.empty():
            time.sleep(0.01)
        return sides_from(core, number)

    monkeypatch.setattr(proving, "_WORTH_A_SECOND_CORE", 0)
    monkeypatch.setattr(second_core, "_HEAD_START", 0)
    # Otherwise the build's first batch would hold the whole deck.
    monkeypatch.setattr("pnp.layout.piece_set._BATCH", 4)
    monkeypatch.setattr(second_core.SecondCore, "sides_from", wait_for_child)
    monkeypatch.setattr(PieceSet, "laid_out", lambda *given: ids.add(given[2].id) or laid_out(*given))
    return ids


def build(game, workers):
    out = game.parent / f"out-{workers}"
    (built,) = pnp.build_all([game], out, pnp.Options(targets=["home", "svg"]), workers=workers)
    return built.findings if isinstance(built, pnp.GameError) else built.warnings, snapshot(out)


def test_the_child_draws_the_last_cards(tmp_path, drawn_here):
    rich = ("plain", "A *bold* :gem: ﬁn")
    game = make_deck(tmp_path, {2: rich, 15: rich, 16: ("plain", "The only Ж and a fin")})
    shared = build(game, 2)
    # The rulebook's list of contents shows the middle card too.
    assert drawn_here == {f"c{number}" for number in range(CARDS // 2 + 1)}
    assert shared == build(game, 1) and shared[1]


@pytest.mark.parametrize(
    "card",
    [
        ("near", "A warning"),
        ("plain", "long " * 2000),
        ("idle", "A mistake in a layer that is not drawn"),
        ("titled", "Another field"),
        ("plain", "Another *font*"),
        ("plain", "An icon :gem: to credit"),
        ("shadow", "A picture"),
    ],
    ids=lambda card: card[1][:20],
)
def test_the_build_draws_what_it_would_learn_from(tmp_path, drawn_here, card):
    game = make_deck(tmp_path, {15: card})
    shared = build(game, 2)
    assert len(drawn_here) == CARDS
    assert shared == build(game, 1)
