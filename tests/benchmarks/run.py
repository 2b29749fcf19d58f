"""pnp beside Typst on the same job, and the other figures of docs/performance.md. Run it with `make bench`."""

import compileall
import sys
import tempfile
from functools import partial
from importlib import import_module
from pathlib import Path

import pnp
from tests.benchmarks import decks
from tests.benchmarks.measuring import PNP, measured, medians, start_cold


def print_games(folder):
    commands = {"--help": [*PNP, "--help"], "all games": [*PNP, "build", "--out", folder / "out"]}
    for name, command in commands.items():
        (figures,) = medians([command], 3, folder)
        print(f"{name}: {figures}", flush=True)


def print_refusals(folder):
    from tests.support import deck
    from tests.test_limits import EXCESSES

    refusals = {}
    for name, parts in EXCESSES.items():
        refusals[name] = measured([*PNP, "check", deck(folder / name, **parts())], exits=1)
    slowest = max(refusals, key=lambda name: refusals[name].seconds)
    largest = max(refusals, key=lambda name: refusals[name].mebibytes)
    time = f"{refusals[slowest].seconds:.2f} s ({slowest})"
    memory = f"{refusals[largest].mebibytes:.0f} MiB ({largest})"
    print(f"refusals: at most {time} and {memory}", flush=True)


def benchmark(module):
    """Imports a job's module only when it runs. What this process holds would count in each child's memory."""
    return import_module(f"tests.benchmarks.{module}")


JOBS = {
    **{str(count): partial(decks.print_cards, count) for count in decks.RUNS},
    "tribunal": decks.print_tribunal,
    "stages": decks.print_stages,
    "photos": decks.print_photos,
    "drawings": lambda folder: benchmark("drawings").print_drawings(folder),
    "default-targets": lambda folder: benchmark("drawings").print_default_targets(folder),
    "icons": lambda folder: benchmark("drawings").print_icons(folder),
    "book": lambda folder: benchmark("books").print_book(folder),
    "rebuilds": decks.print_rebuilds,
    "growth": decks.print_growth,
    "games": print_games,
    "limits": print_refusals,
    "playtests": lambda _: benchmark("playtests").print_playtests(),
    "preview": lambda _: benchmark("preview").print_delays(),
}


def main(names):
    if not set(names) <= JOBS.keys():
        sys.exit(f"The jobs are: {' '.join(JOBS)}")
    # An installed pnp has its bytecode, whatever PYTHONDONTWRITEBYTECODE says.
    compileall.compile_dir(Path(pnp.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        start_cold(Path(scratch))
        for name in names or JOBS:
            JOBS[name](Path(scratch))


if __name__ == "__main__":
    main(sys.argv[1:])
