"""pnp preflight and pnp calibrate."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

import pnp
from pnp.cli import arguments, console
from pnp.cli.files import save


def preflight(
    files: Annotated[list[Path], typer.Argument(metavar="FILE.pdf...", show_default=False)],
    ink_limit: Annotated[float, typer.Option(metavar="300", min=100, max=400, help="The most ink, in per cent.")] = 300,
    as_json: arguments.AsJson = False,
) -> None:
    """Check any PDF as a print shop would."""
    findings: list[pnp.Finding] = []
    for file in files:
        found = pnp.preflight(file, ink_limit)
        findings += found
        console.show_findings(found)
        console.say(
            f"{file}: {console.tally(found)}", "green" if all(one.severity == "warning" for one in found) else "red"
        )
    if as_json:
        rows = [asdict(finding) | {"page": finding.line} for finding in findings]
        typer.echo(json.dumps({"findings": rows}, ensure_ascii=False, indent=1))
    raise typer.Exit(int(any(finding.severity == "error" for finding in findings)))


def calibrate(
    paper: arguments.Paper = "a4",
    duplex: Annotated[str, typer.Option(metavar="long|short", help="The edge that the printer flips on.")] = "long",
    lang: Annotated[str, typer.Option(metavar="en|ru")] = "en",
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where calibrate.pdf goes; or a PDF's name.")] = Path(
        "build"
    ),
) -> None:
    """Make a two-sided page that shows your printer's --back-offset."""
    data = pnp.calibration_page(pnp.Options(paper=paper.lower(), duplex=duplex.lower(), languages=[lang]))
    file = out if out.suffix.lower() == ".pdf" else out / "calibrate.pdf"
    save(file, data)
    console.say(f"{file}: print it on both sides at actual size, and follow it", "green")
