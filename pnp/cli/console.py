"""What the commands print for people. It goes to standard error, leaving standard output for data."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from pnp.core.findings import Finding
from pnp.core.progress import Progress, no_progress

if TYPE_CHECKING:
    from pnp import Build, Output

_SIDES = {
    "long": "two-sided, flip on the long edge",
    "short": "two-sided, flip on the short edge",
    "fold": "one-sided, to fold",
    "one": "one-sided",
    "fronts": "one-sided; print this first",
    "backs": "on the other side of the fronts",
}
_CHANGES = {"new": "new", "removed": "no longer in the game", "look": "looks different"}


def say(text: str, color: str | None = None) -> None:
    click.secho(text, err=True, fg=color)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def show_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        say(str(finding), "red" if finding.severity == "error" else "yellow")
        if finding.hint:
            say(f"  hint: {finding.hint}")


def show_codes(findings: Iterable[Finding]) -> None:
    codes = dict.fromkeys(finding.code for finding in findings)
    if codes:
        say(f"In the manual's list of findings, see: {', '.join(codes)}")


def tally(findings: Sequence[Finding]) -> str:
    """Counts the findings in words, as in "1 error, 2 warnings"."""
    errors = sum(finding.severity == "error" for finding in findings)
    warnings = len(findings) - errors
    parts = []
    if errors:
        parts.append(counted(errors, "error"))
    if warnings:
        parts.append(counted(warnings, "warning"))
    return ", ".join(parts) or "no findings"


def annotation(finding: Finding, folder: Path) -> str:
    """Returns the finding as a GitHub Actions annotation."""
    file = folder.resolve() / finding.file
    if file.is_relative_to(Path.cwd()):
        file = file.relative_to(Path.cwd())
    name = _percent_encoded(file.as_posix(), "%\r\n:,")
    text = _percent_encoded(f"{finding.message}\n{finding.hint}", "%\r\n")
    return f"::{finding.severity} file={name},line={finding.line},title={finding.code}::{text}"


def _percent_encoded(text: str, signs: str) -> str:
    return text.translate({ord(sign): f"%{ord(sign):02X}" for sign in signs})


def shortened(cell: str, width: int = 60) -> str:
    cell = " ".join(cell.split())
    return cell if len(cell) <= width else cell[: width - 1] + "…"


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Returns the rows as lines, with their columns aligned."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=True)]
        lines.append("  ".join(cells).rstrip())
    return lines


def show_build(build: "Build") -> None:
    """Prints the closing summary: what was made, and what to print."""
    for output in build.outputs:
        _show_files(output)
        if "take_out" in output.manifest and output is build.outputs[-1]:
            _show_changes(output.manifest["changes"])
            _show_reprint(build, output.manifest["take_out"])
        _show_remarks(output.manifest)
    for note in build.notes:
        say(note, "yellow")


def _show_files(output: "Output") -> None:
    files = output.manifest["files"]
    say(f"{output.folder}: {counted(len(files), 'file')}", "green")
    rows = [[printout.path, counted(printout.sheets, "sheet"), _SIDES[printout.sides]] for printout in output.printouts]
    rows += [[file["path"], "read this first", ""] for file in files if file["role"] in ("assembly", "ticket")]
    rows += [[file["path"], "for your testers", ""] for file in files if file["role"] == "changes"]
    for line in aligned(rows):
        say("  " + line)


def _show_changes(changes: Sequence[Mapping[str, str]]) -> None:
    say("What has changed:" if changes else "Nothing has changed.")
    for change in changes:
        what = _CHANGES.get(change["kind"])
        if what is None:
            before = " ".join(change["before"].split()) or "(empty)"
            after = " ".join(change["after"].split()) or "(empty)"
            what = f"{change['field'] or 'copies'} {before} → {after}"
        say(f"  {change['title'] or change['name']}: {what}")


def _show_reprint(build: "Build", take_out: Sequence[Mapping[str, Any]]) -> None:
    printed = set()
    for output in build.outputs:
        printed |= {(row["component"], row["item"], row["copy"]) for row in output.manifest["pieces"]}
    colon = ":" if take_out else ""
    say(f"{counted(len(printed), 'piece')} to print; {len(take_out)} to take out of the box{colon}")
    copies = Counter(f"{row['component']} {row['item']} {row['label']}".strip() for row in take_out)
    for name, count in copies.items():
        say(f"  {name} × {count}")


def _show_remarks(manifest: Mapping[str, Any]) -> None:
    """Prints what to order from a vendor, what a draft lacks, and how much ink was saved."""
    for component, product in manifest.get("products", {}).items():
        say(f"  for {component}, order: {product}")
    if manifest.get("left_out"):
        say(f"  could not be read, and left out: {', '.join(manifest['left_out'])}", "yellow")
    if "ink_saved" in manifest:
        saved = manifest["ink_saved"]
        say(f"  the pieces take {abs(saved):.0%} {'less' if saved >= 0 else 'more'} ink than the full edition's")


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """Gives a function that shows progress as a bar on a terminal, and as nothing in a log."""
    if not sys.stderr.isatty():
        yield no_progress
        return
    from rich import progress
    from rich.console import Console

    description = progress.TextColumn("{task.description}", markup=False)
    columns = description, progress.BarColumn(), progress.MofNCompleteColumn()
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("reading", total=None)

        def show(step: str, done: int, total: int) -> None:
            bar.update(task, description=step, completed=done, total=total)

        yield show
