"""What a worker is asked to play, and what it answers if play.py has a mistake."""

from hashlib import blake2b
from typing import NamedTuple

from pnp.play.contents import Contents

FILE = "play.py"
OWN_BOTS = ("random", "search")


class Opening(NamedTuple):
    """A worker's first message. It answers with the names of the file's strategies."""

    source: bytes
    contents: Contents
    max_turns: int


class Task(NamedTuple):
    """Answered with a Tally, or if it `is_narrated` with the lines of its one game."""

    bots: tuple[str, ...]
    variants: tuple[str, ...]
    seed: int
    games: range
    # The one that `search` expects the others to play like.
    usual_bot: str
    # Whether the first bot is moved one seat on for each game.
    rotates: bool = False
    is_narrated: bool = False


class Mistake(NamedTuple):
    line: int
    message: str
    hint: str
    # Of the game in which it showed, if any.
    seed: int | None = None
    bots: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


def seed_of(seed: int, game: int) -> int:
    """A run's first game has the run's own seed, so that `--seed N --games 1` plays game N."""
    return int.from_bytes(blake2b(f"{seed} {game}".encode(), digest_size=5).digest()) if game else seed
