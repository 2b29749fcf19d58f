import pytest

from pnp.graphics import nodes
from pnp.text import blocks, lines
from tests.references.pictures import GAMES, accepted_pictures, built_pictures, changed


@pytest.mark.parametrize("name", GAMES)
def test_every_piece_and_page_looks_as_accepted(name):
    assert changed(accepted_pictures(name), built_pictures(GAMES[name])) == [], "Run `make references` to see them."


FAULTS = {
    "middle": lambda patch: patch.setitem(blocks.VALIGNS, "middle", 0.4),
    "red": lambda patch: patch.setattr(nodes, "_run_style_key", lambda *style: str(style[:-1])),
    "right": lambda patch: patch.setitem(lines.ALIGNS, "right", 0.97),
}


@pytest.mark.parametrize("item", FAULTS)
def test_a_planted_fault_is_caught(monkeypatch, item):
    FAULTS[item](monkeypatch)
    assert f"en text {item} face" in changed(accepted_pictures("specimen"), built_pictures(GAMES["specimen"]))
