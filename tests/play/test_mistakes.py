import json
import os
import re
import signal
import subprocess
import sys
from functools import partial
from urllib.request import urlopen

import pytest

import pnp
from tests.play.games import FIRST_SIX, game, played

START = "def play(table):\n    table.turn(0)\n"


def mistake(tmp_path, play, more="", **options):
    with pytest.raises(pnp.GameError) as raised:
        played(tmp_path, play, more, **{"games": 60} | options)
    (finding,) = raised.value.findings
    return finding


def test_a_mistake_gives_its_line_a_seed_and_the_last_moves_with_none_of_our_code(run, tmp_path):
    play = """
        def cost(card):
            return card["price"]

        def play(table):
            table.turn(1)
            if table.roll(6) == 6:
                cost(table.choose(1, table.items("cards")[2:], "buy"))
    """
    status, _, told = run("playtest", folder := game(tmp_path, play))
    assert status == 1 and told.startswith("play.py:2: KeyError: 'price' (2 players, seed ")
    assert all(words in told for words in ("line 7, in play", "turn 1: seat 1", "roll a d6: 6", "seat 1, buy: "))
    assert "Traceback" not in told and "pnp/" not in told
    assert run("playtest", folder, *told.partition("again with ")[2].split())[::2] == (1, told)
    assert run("playtest", folder, "--jobs", "1")[2] == told


@pytest.mark.parametrize(
    ("play", "line", "words"),
    [
        ("def play(table)\n    pass", 1, "not valid Python"),
        ("x = 1\nimport nowhere", 2, "No module named"),
        ("def game(table): pass", 1, "no function `play`"),
        ("# a\ndef play(): pass", 2, "takes 0 positional"),
        (START + "    table.draw([])", 3, "empty pile"),
        (START + "    table.draw((1, 2))", 3, "a pile is a list"),
        (START + "    table.roll(0)", 3, "0 sides"),
        (START + "    table.choose(0, [], 'lay')", 3, "no options for 'lay'"),
        (START + "    table.choose(2, [1, 2], 'lay')", 3, "no seat 2"),
        (START + "    table.choose(0, {1, 2}, 'lay')", 3, "a set"),
        (START + "    table.items('card')", 3, "Did you mean 'cards'"),
        (START + "    table.variant('long')", 3, "no variant 'long'"),
        (START + "    table.note('gold', 'much')", 3, "a name and a number"),
        (START + "    raise SystemExit", 3, "SystemExit"),
        (START + "    play(table)", 3, "RecursionError"),
        (START + "    input()", 3, "EOFError"),
        (START + "    import os; os._exit(3)", 1, "has died"),
        ("# a\n" + START + "    return 'me'", 2, "play returned 'me'"),
        (START + "    return True", 1, "play returned True"),
        (START + "STRATEGIES = {'random': play}", 3, "can't be named"),
        (START + "    import random; random.shuffle([1, 2])", 3, "calls random.shuffle"),
        ("from random import randint\n" + START + "    return randint(0, 1)", 4, "calls random.randint"),
        ("import random\n" + START + "    return random.Random().randrange(2)", 2, "two different games"),
        ("import os\n" + START + "    table.note('luck', os.urandom(1)[0])", 2, "two different games"),
        ("kept = []\n" + START + "    kept.append(1); return len(kept) % 2", 2, "two different games"),
    ],
)
def test_each_kind_of_mistake_is_told_at_its_line(tmp_path, play, line, words):
    found = mistake(tmp_path, play)
    assert found.file == "play.py" and words in f"{found.message} {found.hint}"
    assert found.line in ({line} if "Recursion" not in words else {2, 3})


def test_a_strategys_wrong_answer_is_told_at_the_strategy(tmp_path):
    play = START + "    table.choose(0, [1, 2], 'lay')\ndef own(*_): return 3\nSTRATEGIES = {'own': own}"
    found = mistake(tmp_path, play, bots="own")
    assert (found.line, found.message.partition(" (")[0]) == (
        4,
        "the strategy chose 3, which is not among its options: 1, 2",
    )
    found = mistake(tmp_path, play, "playtest: {bots: onw}")
    assert (found.file, found.line, found.hint) == ("game.yaml", 5, "Did you mean 'own'?")


@pytest.mark.parametrize(
    "loop",
    [
        "table.turn(0)",
        "table.roll(6)",
        "table.choose(0, ['pass'], 'wait')",
        "try: table.turn(0)\n        except Exception: pass",
        "pass",
    ],
)
def test_an_endless_game_is_cut_off(tmp_path, loop):
    result = played(tmp_path, f"def play(table):\n    while True:\n        {loop}", games=2, max_turns=50)
    assert (result.runs[0].unfinished, result.runs[0].wins) == (1, (0, 0))
    assert result.runs[0].turns.max == (50 if "turn" in loop else 0)
    assert [(one.code, one.line in (2, 3)) for one in result.findings] == [("play", True)] * (loop == "pass")


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_ctrl_c_ends_the_playtest_and_its_workers(tmp_path):
    # One write, since two workers that print at once could run their numbers together.
    play = "import os, time\ndef play(table):\n    os.write(2, b'%d\\n' % os.getpid())\n    time.sleep(50)"
    command = [sys.executable, "-m", "pnp", "playtest", game(tmp_path, play), "--jobs", "2"]
    # Tests run as a background job would pass on an ignored SIGINT.
    as_in_a_terminal = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, preexec_fn=as_in_a_terminal) as process:
        workers = re.findall(r"\d+", process.stderr.readline())
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=40)[1] and process.returncode == 130
    with pytest.raises(ProcessLookupError):
        os.kill(int(workers[0]), 0)


def test_nothing_but_playtest_runs_the_file(run, tmp_path):
    folder = game(
        tmp_path, f"open({str(tmp_path / 'ran')!r}, 'w').close()\ndef play(table): pass", "playtest: {ends: 100%}"
    )
    for words in (["build"], ["check"], ["report"], ["new", "copy", "--from"]):
        assert run(*words, folder)[0] == 0
    for serve in (pnp.preview, pnp.studio):
        with serve(folder, 0) as server:
            state = {"news": "", "checked_version": 0}
            while not state["checked_version"]:
                with urlopen(f"{server.url.partition('?')[0]}state?after={state['news']}") as answer:
                    state = json.load(answer)
    assert not (tmp_path / "ran").exists()
    assert run("playtest", folder, "--games", "1")[0] == 0 and (tmp_path / "ran").exists()
    assert "play.py" in run("playtest", "--help")[1].split("\n\n")[1][:60] and "play.py" in pnp.playtest.__doc__[:40]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--bots serch", "Did you mean 'search'"),
        ("--variant long", "no variant 'long'"),
        ("--players 5", "is for 2-3 players"),
        ("--games 0", "1 or more"),
    ],
)
def test_a_wrong_call_is_told(run, tmp_path, flags, words):
    status, _, told = run("playtest", game(tmp_path, FIRST_SIX, "players: 2-3"), *flags.split())
    assert status == 2 and words in told


def test_a_game_with_no_play_file_is_told(run):
    status, _, told = run("playtest", "tribunal")
    assert status == 2 and "no file 'play.py'" in told
