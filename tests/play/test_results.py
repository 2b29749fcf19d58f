import json
import re
import shutil
from pathlib import Path

import pytest

import pnp
from tests.play.games import FIRST_SIX, game, played
from tests.support import deck, edit, found

DISPATCH = Path(__file__).parents[1] / "data" / "dispatch"


def test_the_example_gives_the_fixed_json_and_its_claims_hold(run):
    status, out, _ = run("playtest", DISPATCH, "--json")
    result = json.loads(out)
    assert (status, result["game"]) == (0, "dispatch")
    assert result["claims"] == [{"name": name, "holds": True} for name in ("ends", "turns", "fair")]
    two, three = result["runs"]
    assert [two[key] for key in ("players", "bots", "games", "draws", "unfinished")] == [2, ["random"] * 2, 1000, 0, 0]
    assert sum(three["wins"]) == pytest.approx(1) and three["turns"]["median"] == 9
    assert {"mean", "p5", "median", "p95"} <= two["notes"]["medals won"].keys()
    # The same on every machine.
    assert two["wins"] == [0.507, 0.493]


def test_a_seed_gives_the_same_with_any_jobs_even_if_play_goes_through_a_set(tmp_path):
    play = """
        def play(table):
            names = list({"ann", "bob", "cy", "di"}) + list(set(table.items("cards")))
            table.note("third", names.index(table.choose(0, names, "name")) / 3)
            return [seat for seat in table.players if table.roll(2) == 1]
    """
    folder = game(tmp_path, play)
    first, second, other = (
        pnp.playtest(folder, players=3, games=300, jobs=jobs, seed=seed) for jobs, seed in ((1, 1), (3, 1), (1, 2))
    )
    assert first.as_json() == second.as_json() and first.runs[0].wins != other.runs[0].wins


@pytest.mark.parametrize(
    ("claim", "flags", "shows"),
    [
        ("ends: 100%", "--max-turns 10", "cut off, unfinished"),
        ("turns: {2: 1-12, 3: 1+}", "", "turn 17: "),
        ("turns: 2+", "", "turn 1: seat 0\n  roll a d6: 6"),
        ("fair: 1%", "", "seat 0 wins"),
        ("notes: {sides: 0-5}", "", "note sides: 6"),
    ],
)
def test_a_false_claim_gives_its_line_and_a_seed_that_shows_it(run, tmp_path, claim, flags, shows):
    play = FIRST_SIX.replace("return seat", "return table.note('sides', 6) or seat")
    folder = game(tmp_path, play, f"playtest:\n  bots: random\n  {claim}")
    status, _, told = run("playtest", folder, "--games", 4000, *flags.split())
    assert status == 1 and told.startswith("game.yaml:7: ")
    assert shows in run("playtest", folder, *re.search("--replay .*", told)[0].split(), *flags.split())[1]


def test_a_miss_within_the_error_is_unsettled_and_unlike_bots_are_not_judged(tmp_path):
    result = played(tmp_path, FIRST_SIX, "playtest: {fair: 3%}", games=1500)
    assert result.ok and [one.severity for one in result.findings] == ["warning"]
    assert (result.claims[0].status, result.claims[0].holds) == ("unsettled", False)
    assert played(tmp_path, FIRST_SIX, "playtest: {fair: 0%}", games=50, bots="search,random").claims == ()


def test_a_miss_by_other_bots_than_the_games_own_is_a_warning(tmp_path):
    own, other = (
        played(tmp_path, FIRST_SIX, "playtest: {bots: search, turns: 1}", games=20, bots=bots)
        for bots in ((), "random")
    )
    assert [one.findings[0].severity for one in (own, other)] == ["error", "warning"]
    assert [one.claims[0].status for one in (own, other)] == ["fails", "unsettled"]


def test_too_few_games_prove_nothing(run, tmp_path):
    folder = game(tmp_path, FIRST_SIX, "playtest: {ends: 100%}")
    status, out, err = run("playtest", folder, "--games", 3, "--json", "--out", "pages")
    assert status == 0 and "0 of 1 claim proved, 1 unsettled" in err
    assert json.loads(out)["claims"] == [{"name": "ends", "holds": False, "unsettled": True}]
    assert "<b>unsettled</b>" in (tmp_path / "pages/game/playtest.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("claim", "games", "status"),
    [
        ("fair: 12%", 40, "unsettled"),
        ("fair: 12%", 400, "holds"),
        # One game in 20 takes 17 turns or more.
        ("turns: 1-14", 200, "unsettled"),
        ("turns: 1-8", 200, "fails"),
    ],
)
def test_a_claim_is_settled_only_beyond_the_margin_of_error(tmp_path, claim, games, status):
    assert played(tmp_path, FIRST_SIX, f"playtest: {{{claim}}}", games=games).claims[0].status == status


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("play.py", "def play", "dfe play"), ("play.py", "roll(6)", "rol(6)"), ("game.yaml", "format: 2", "format: [")],
)
def test_the_errors_replace_the_page_of_a_game_that_breaks(run, tmp_path, file, old, new):
    folder, page = game(tmp_path, FIRST_SIX, "playtest: {ends: 100%}"), tmp_path / "pages/game/playtest.html"
    assert run("playtest", folder, "--games", 40, "--out", "pages")[0] == 0 and "<b>holds" in page.read_text("utf-8")
    edit(folder, old, new, file)
    assert run("playtest", folder, "--games", 40, "--out", "pages")[0] == 1
    assert "<b>holds" not in page.read_text("utf-8") and f'class="error">{file}:' in page.read_text("utf-8")


def test_a_cell_that_says_no_is_false(tmp_path):
    play = "def play(table): return [seat for seat, card in enumerate(table.items('cards')) if card['title']]"
    folder = deck(tmp_path, "- {title: no}\n- {title: yes}\n- {title: false}", files={"play.py": play})
    assert pnp.playtest(folder, players=3, games=1).runs[0].wins == (0, 1, 0)


def test_a_note_that_is_never_taken_fails_its_claim(tmp_path):
    result = played(tmp_path, "def play(table): table.note('gold', 1)", "playtest: {notes: {glod: 0-3}}", games=5)
    assert not result.ok and "Did you mean 'gold'" in result.findings[0].message


def test_a_variant_stands_beside_the_standard_game_and_has_claims_of_its_own(tmp_path):
    folder = shutil.copytree(DISPATCH, tmp_path / "dispatch")
    (run,) = pnp.playtest(folder, players=2, games=100, variants="sudden", jobs=1).runs
    assert run.variants == ("sudden",) and run.turns.mean < 4 < run.standard.turns.mean == 6
    edit(folder, "  fair: 5%", "  variants:\n    sudden: {turns: 6}")
    result = pnp.playtest(folder, players=2, games=100, jobs=1)
    assert [run.variants for run in result.runs] == [(), ("sudden",)]
    assert [(claim.name, claim.variant) for claim in result.claims if not claim.holds] == [("turns", "sudden")]
    edit(folder, "    sudden: {turns", "    suden: {turns")
    assert found(folder) == [("unknown-name", "game.yaml", 29)]


@pytest.mark.parametrize(
    ("stated", "counts"), [("", [2]), ("players: 3", [3]), ("players: 1-3", [1, 2, 3]), ("players: [2, 4]", [2, 4])]
)
def test_each_number_of_players_is_played(tmp_path, stated, counts):
    assert [run.players for run in played(tmp_path, FIRST_SIX, stated, games=3).runs] == counts


def test_a_replay_is_the_game_that_was_counted(tmp_path):
    for seed in (5, 6, 7):
        (run,), moves = (
            played(tmp_path, FIRST_SIX, games=1, seed=seed).runs,
            played(tmp_path, FIRST_SIX, replay=seed).moves,
        )
        assert moves[-3:] == (
            f"turn {run.turns.max}: seat {(won := run.wins.index(1))}",
            "  roll a d6: 6",
            f"seat {won} wins",
        )


def test_the_page_holds_the_figures_and_a_designers_words_stay_text(run, tmp_path):
    play = "def play(table):\n    print('noise')\n    table.note('<b>', table.roll(3) / 2)\n    return table.choose(0, [0, 1], '<script>')"
    status, out, _ = run("playtest", game(tmp_path, play), "--out", "pages", "--json")
    page, (result,) = (tmp_path / "pages/game/playtest.html").read_text("utf-8"), json.loads(out)["runs"]
    assert status == 0 and all(f"{share:.1%}" in page for share in result["wins"])
    assert "<script>" not in page and "&lt;script&gt;" in page and "&lt;b&gt;" in page
    assert sum(map(float, re.findall(r'title="[^"]*: ([\d.]+)%"', page))) == pytest.approx(100, abs=0.1)
