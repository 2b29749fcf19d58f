"""What a worker is asked to play, and what it answers if play.py has a mistake."""

from hashlib import blake2b

from pnp.core.records import Record
from pnp.play.contents import PlayContents

FILE = "play.py"
OWN_BOTS = ("random", "search")


class Opening(Record):
    """A worker's first message. It answers with the names of the file's strategies."""

    source: bytes
    contents: PlayContents
    max_turns: int


class Task(Record):
    """Some games to play. A worker answers with their Tally, or if the task `is_narrated` with its one game's lines."""

    bots: tuple[str, ...]
    variants: tuple[str, ...]
    seed: int
    games: range
    # The bot that `search` expects the others to play like.
    usual_bot: str
    # Whether the first bot is moved one seat on for each game.
    rotates: bool = False
    is_narrated: bool = False


class Mistake(Record):
    """An error in play.py."""

    line: int
    message: str
    hint: str
    # The seed, the bots and the last moves of the game in which it showed, if any.
    seed: int | None = None
    bots: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()


def seed_of(seed: int, game: int) -> int:
    """Returns a game's seed. The first game has the run's own, so that `--seed N --games 1` plays game N."""
    return int.from_bytes(blake2b(f"{seed} {game}".encode(), digest_size=5).digest()) if game else seed
