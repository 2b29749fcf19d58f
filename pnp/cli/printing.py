"""pnp preflight and pnp calibrate."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

import pnp
from pnp.cli import arguments, console
from pnp.cli.files import save


@click.command()
@click.argument("files", type=arguments.PATH, nargs=-1, required=True, metavar="FILE.pdf...")
@click.option(
    "--ink-limit",
    type=click.FloatRange(min=100, max=400),
    default=300,
    metavar="300",
    help="The most ink, in per cent.",
)
@arguments.AS_JSON
def preflight(files: Sequence[Path], ink_limit: float, as_json: bool) -> None:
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
        click.echo(json.dumps({"findings": rows}, ensure_ascii=False, indent=1))
    sys.exit(int(any(finding.severity == "error" for finding in findings)))


@click.command()
@arguments.PAPER
@click.option("--duplex", default="long", metavar="long|short", help="The edge that the printer flips on.")
@click.option("--lang", default="en", metavar="en|ru")
@click.option(
    "--out", type=arguments.PATH, default="build", metavar="FOLDER", help="Where calibrate.pdf goes; or a PDF's name."
)
def calibrate(paper: str, duplex: str, lang: str, out: Path) -> None:
    """Make a two-sided page that shows your printer's --back-offset."""
    data = pnp.calibration_page(pnp.Options(paper=paper.lower(), duplex=duplex.lower(), languages=[lang]))
    file = out if out.suffix.lower() == ".pdf" else out / "calibrate.pdf"
    save(file, data)
    console.say(f"{file}: print it on both sides at actual size, and follow it", "green")
