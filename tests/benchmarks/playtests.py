"""A thousand games of each shipped game, and what the table adds to a random choice."""

import time
from functools import partial
from random import Random

import pnp
from pnp.core.records import replace
from pnp.core.shipped import shipped_games
from pnp.play.contents import contents_of, pieces_of
from pnp.play.referee import Referee
from pnp.play.table import GameRules
from pnp.play.tally import Tally

GAMES = 1000
CHOICES = 100


def microseconds_added():
    """For a choice among five cards, with its tallying."""
    box = contents_of(pnp.load("animals").edition())
    rules = GameRules(box, pieces_of(box), 2, (), 1)
    dice = Random(1)
    hand = list(dict.fromkeys(rules.pieces["deck"]))[:5]

    def by_the_table():
        referee = Referee(
            lambda table: [table.choose(0, hand, "lay", round=1) for _ in range(CHOICES)] and None, {}, ""
        )
        tally = Tally(2)
        for seed in range(GAMES):
            tally.add(referee.game(rules, ["random"] * 2, seed), seed, None)

    def bare():
        for _ in range(GAMES):
            [dice.choice(hand) for _ in range(CHOICES)]

    table, alone = (min(seconds(work) for _ in range(5)) for work in (by_the_table, bare))
    return (table - alone) / GAMES / CHOICES * 1e6


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def print_playtests():
    """The rows of docs/games.md, and each game's longest time, which includes the comparison with `random`."""
    print(f"the table adds {microseconds_added():.1f} µs to a random choice", flush=True)
    for name, folder in shipped_games().items():
        if (folder / "play.py").is_file():
            game = pnp.load(name)
            # With no claims, no variant is played.
            game, facts = replace(game, playtest=replace(game.playtest, claims=())), game.edition().facts
            times = [seconds(partial(print_row, game, facts[key])) for key in ("min_players", "max_players")]
            print(f"{name}: {GAMES} games take at most {max(times):.1f} s", flush=True)


def print_row(game, players):
    (run,) = pnp.playtest(game, players=players, games=GAMES).runs
    skill = next(one for one in run.matchups if (one.bot, one.against) == (run.bots[0], "random"))
    seats = f"{min(run.wins) * 100:.0f}–{max(run.wins):.0%}"
    turns = "–".join(map(str, sorted({run.turns.p5, run.turns.p95})))
    print(f"| `{game.name}` | {players} | {seats} | {turns} | {skill.wins:.0%} ±{skill.margin * 100:.0f} |", flush=True)
