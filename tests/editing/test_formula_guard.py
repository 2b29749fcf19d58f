"""Text that a spreadsheet would run is guarded in a CSV file, and read back as it was typed."""

import pytest

import pnp
from tests.support import deck


@pytest.mark.parametrize(
    ("typed", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+1 Action", "'+1 Action"),
        ("-1 life, then draw", '"\'-1 life, then draw"'),
        ("@home", "'@home"),
        ("-", "'-"),
        ("'=quoted", "''=quoted"),
        ("''-1", "'''-1"),
        ("'tis", "'tis"),
        ("-2", "-2"),
        ("+1", "+1"),
        ("1+1", "1+1"),
    ],
)
def test_a_cell(tmp_path, typed, cell):
    game = deck(tmp_path, files={"cards.csv": "id,title,text\na,Pear,Soft\nb,Fig,'=kept\n"})
    pnp.Workspace(game).edit_item("cards", "a", "text", typed)
    assert (game / "cards.csv").read_text() == f"id,title,text\na,Pear,{cell}\nb,Fig,'=kept\n"
    assert [str(item.fields["text"]) for item in pnp.load(game).items("cards")] == [typed, "=kept"]
