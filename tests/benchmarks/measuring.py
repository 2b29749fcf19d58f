"""The time and memory of whole processes, each from a cold start."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
PNP = [sys.executable, "-m", "pnp"]


class Figures(NamedTuple):
    seconds: float
    # Of the largest process, if there are several.
    mebibytes: float

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.mebibytes:.0f} MiB"

    def beside(self, theirs):
        time_ratio = self.seconds / theirs.seconds
        memory_ratio = self.mebibytes / theirs.mebibytes
        return f"{self}; Typst {theirs}; time ×{time_ratio:.2f}, memory ×{memory_ratio:.2f}"


def measured(command, exits=0):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = status
    if os.waitstatus_to_exitcode(status) != exits:
        sys.exit(f"failed: {command}")
    return Figures(seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024))


def build(game, folder, *flags):
    return [*PNP, "build", game, *flags, "--out", folder / "out"]


def start_cold(folder):
    """With no earlier build, and an empty cache."""
    os.environ["PNP_CACHE_DIR"] = str(folder / "cache")
    for name in ("out", "cache"):
        shutil.rmtree(folder / name, ignore_errors=True)


def medians(commands, runs, folder):
    """The commands take turns, so that a busy moment slows them alike."""
    runs_of_commands = [[] for _ in commands]
    for _ in range(runs):
        start_cold(folder)
        for command, its_runs in zip(commands, runs_of_commands, strict=True):
            its_runs.append(measured(command))
    return [_median(its_runs) for its_runs in runs_of_commands]


def _median(runs):
    return Figures(statistics.median(run.seconds for run in runs), statistics.median(run.mebibytes for run in runs))
