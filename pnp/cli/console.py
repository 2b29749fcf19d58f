"""What the commands print for people. It goes to standard error, leaving standard output for data."""

import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from pnp.core.findings import Finding

if TYPE_CHECKING:
    from pnp import Build

_REDRAW_SECONDS = 0.1
_SIDES = {
    "long": "two-sided, flip on the long edge",
    "short": "two-sided, flip on the short edge",
    "fold": "one-sided, to fold",
    "one": "one-sided",
}


def say(text: str, color: str | None = None) -> None:
    typer.secho(text, err=True, fg=color)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def show_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        say(str(finding), "red" if finding.severity == "error" else "yellow")
        if finding.hint:
            say(f"  hint: {finding.hint}")


def show_codes(findings: Iterable[Finding]) -> None:
    if codes := dict.fromkeys(finding.code for finding in findings):
        say(f"In the manual's list of findings, see: {', '.join(codes)}")


def tally(findings: Sequence[Finding]) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    parts = [
        counted(number, noun) for number, noun in ((errors, "error"), (len(findings) - errors, "warning")) if number
    ]
    return ", ".join(parts) or "no findings"


def annotation(finding: Finding, folder: Path) -> str:
    """The finding as a GitHub Actions annotation."""
    file = folder.resolve() / finding.file
    file = file.relative_to(Path.cwd()) if file.is_relative_to(Path.cwd()) else file
    in_message = {ord(sign): f"%{ord(sign):02X}" for sign in "%\r\n"}
    name = file.as_posix().translate(in_message | {ord(":"): "%3A", ord(","): "%2C"})
    return (
        f"::{finding.severity} file={name},line={finding.line},title={finding.code}::"
        + f"{finding.message}\n{finding.hint}".translate(in_message)
    )


def shortened(cell: str, width: int = 60) -> str:
    cell = " ".join(cell.split())
    return cell if len(cell) <= width else cell[: width - 1] + "…"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in rows]


def show_build(build: "Build") -> None:
    """The closing summary: what was made, and what to print."""
    for output in build.outputs:
        files = output.manifest["files"]
        say(f"{output.folder}: {counted(len(files), 'file')}", "green")
        rows = [[one.path, counted(one.sheets, "sheet"), _SIDES[one.sides]] for one in output.printouts]
        rows += [[file["path"], "read this first", ""] for file in files if file["role"] in ("assembly", "ticket")]
        for line in aligned(rows):
            say("  " + line)
        if (gone := output.manifest.get("take_out")) is not None and output is build.outputs[-1]:
            printed = {
                (row["component"], row["item"], row["copy"]) for one in build.outputs for row in one.manifest["pieces"]
            }
            say(f"{counted(len(printed), 'piece')} to print; {len(gone)} to take out of the box" + ":" * bool(gone))
            for name, number in Counter(
                f"{row['component']} {row['item']} {row['label']}".strip() for row in gone
            ).items():
                say(f"  {name} × {number}")
        for component, product in output.manifest.get("products", {}).items():
            say(f"  for {component}, order: {product}")
        if lost := output.manifest.get("left_out"):
            say(f"  could not be read, and left out: {', '.join(lost)}", "yellow")
        if (saved := output.manifest.get("ink_saved")) is not None:
            say(f"  the pieces take {abs(saved):.0%} {'less' if saved >= 0 else 'more'} ink than the full edition's")
    for note in build.notes:
        say(note, "yellow")


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on a terminal; nothing in a log."""
    if not sys.stderr.isatty():
        yield lambda step, done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    # Redrawn from here, and not by a thread of its own, which would keep a build from forking.
    with Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task, next_time = bar.add_task("reading", total=None), 0.0

        def show(step: str, done: int, total: int) -> None:
            nonlocal next_time
            if done == total or time.monotonic() >= next_time:
                bar.update(task, description=step, completed=done, total=total, refresh=True)
                next_time = time.monotonic() + _REDRAW_SECONDS

        yield show
