"""What the playtest's page says."""

import re

from tests.play.games import FIRST_SIX, played


def test_it_says_who_goes_first_and_what_each_claim_states(tmp_path):
    play = FIRST_SIX.replace("in table.players", "in (1, 0)")
    page = played(tmp_path, play, "players: 2\nplaytest: {ends: 100%, fair: 20%, turns: 1-40}", games=200).page()
    for words in ("Seat 1 goes first.", "every game ends", "give or take 20 points", "take 1-40 turns"):
        assert words in page


def test_a_first_seat_that_varies_is_counted(tmp_path):
    play = "def play(table):\n    seat = int(table.roll(4) == 1)\n    table.turn(seat)\n    return seat"
    result = played(tmp_path, play, "players: 2", games=400)
    assert result.runs[0].goes_first == tuple(round(share, 4) for share in result.runs[0].wins)
    assert "Who goes first varies" in result.page()


def test_a_variant_and_the_standard_game_share_a_scale(tmp_path):
    play = """
        def play(table):
            for _ in range(table.roll(3) + 5 * table.variant("long")):
                table.turn(0)
    """
    page = played(tmp_path, play, "players: 2\nvariants: {long: Longer}", games=100, variants="long").page()
    assert re.findall(r'class="ends quiet"><span>(\d+)</span><span>(\d+)', page) == [("1", "8"), ("1", "8")]
    variant, standard = re.findall(r'class="histogram".*', page)
    assert re.findall(r'title="(\d+): [1-9]', variant) == ["6", "7", "8"]
    assert re.findall(r'title="(\d+): [1-9]', standard) == ["1", "2", "3"]
