"""pnp build, pnp release and pnp check."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

import pnp
from pnp.cli import arguments, console
from pnp.core.findings import GameError


@click.command()
@arguments.GAMES
@arguments.LANGUAGES
@click.option(
    "--target",
    multiple=True,
    metavar="T",
    help="home, svg, press, png, tts, vtt, pcio, screentop, fan, cut or box. Default: the first three.",
)
@click.option("--paper", multiple=True, metavar="NAME|SIZE", help=f"{arguments.PAPERS} Default: a4. May be repeated.")
@click.option("--margin", default="5", metavar="5mm", help="What the printer leaves blank at each edge.")
@click.option("--duplex", default="long", metavar="long|short|manual|fold|none", help="How backs get behind faces.")
@click.option("--marks", default="crop", metavar="crop|lines|both-sides|none", help="What shows where to cut.")
@click.option("--bleed", metavar="3mm", help="Give each piece its own bleed.")
@click.option("--back-offset", default="0,0", metavar="X,Y", help="Move backs right and down, in mm.")
@click.option("--only", multiple=True, metavar="COMPONENT", help="Only this. May be repeated.")
@arguments.WHERE
@click.option(
    "--since", type=arguments.PATH, metavar="OLD/manifest.json", help="Only what has changed since that build."
)
@click.option("--ink-saver", is_flag=True, help="A line-art edition, for cheap prototypes.")
@click.option("--draft", is_flag=True, help="Build in spite of errors, and mark them.")
@click.option("--booklet", is_flag=True, help="Also impose the rulebook as a folded booklet.")
@click.option("--vendor", metavar="tgc|mpc|drivethru", help="The files that this vendor takes.")
@click.option("--cutter", metavar="silhouette|silhouette-4|cricut", help="Sheets and cuts for this machine.")
@click.option("--icc", type=arguments.PATH, metavar="FILE", help="The shop's CMYK profile, for press.")
@click.option(
    "--dpi", type=float, default=300, metavar="300", help="The resolution of png; the most for other pictures."
)
@click.option("--base-url", metavar="URL", help="Where the tts folder will be hosted.")
@click.option("--thickness", default="0.32", metavar="0.32mm", help="One card's thickness, for box.")
@click.option("--jobs", "-j", type=click.IntRange(min=1), metavar="N", help="The cores to use. Default: all.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache on disk.")
@click.option("--out", type=arguments.PATH, default="build", metavar="FOLDER", help="Where the files go.")
@arguments.ROOT
def build(
    games: Sequence[str],
    lang: Sequence[str],
    target: Sequence[str],
    paper: Sequence[str],
    margin: str,
    duplex: str,
    marks: str,
    bleed: str | None,
    back_offset: str,
    only: Sequence[str],
    where: Sequence[str],
    since: Path | None,
    ink_saver: bool,
    draft: bool,
    booklet: bool,
    vendor: str | None,
    cutter: str | None,
    icc: Path | None,
    dpi: float,
    base_url: str | None,
    thickness: str,
    jobs: int | None,
    no_cache: bool,
    out: Path,
    root: Path | None,
) -> None:
    """Check games and lay them out for printing."""
    options = pnp.Options(
        languages=arguments.listed(lang),
        targets=arguments.listed(target),
        paper=[name.lower() for name in arguments.listed(paper or ["a4"])],
        duplex=duplex.lower(),
        marks=marks.lower(),
        bleed=None if bleed is None else arguments.length(bleed, "--bleed"),
        back_offset=arguments.offset(back_offset),
        only=only,
        where=arguments.conditions(where),
        since=since,
        ink_saver=ink_saver,
        booklet=booklet,
        vendor=vendor,
        cutter=cutter.lower() if cutter else None,
        icc=icc,
        dpi=dpi,
        base_url=base_url,
        thickness=arguments.length(thickness, "--thickness"),
        draft=draft,
        margin=arguments.length(margin, "--margin"),
        cache=not no_cache,
    )
    folders = arguments.game_folders(games)
    with console.progress_bar() as progress:
        results = pnp.build_all(folders, out, options, progress, jobs, root=root)
    for folder, result in zip(folders, results, strict=True):
        if isinstance(result, GameError):
            _show_failure(folder, result)
        else:
            _show_success(result)
    has_failed = any(isinstance(result, GameError) for result in results)
    sys.exit(1 if has_failed else 0)


@click.command()
@arguments.GAMES
@arguments.LANGUAGES
@click.option(
    "--out", type=arguments.PATH, default="build", metavar="FOLDER", help="Each zip goes to OUT/GAME/release."
)
@arguments.ROOT
def release(games: Sequence[str], lang: Sequence[str], out: Path, root: Path | None) -> None:
    """Pack a game into a zip to post, with all that players need to print it or to play it online."""
    has_failed = False
    for folder in arguments.game_folders(games):
        try:
            with console.progress_bar() as progress:
                released = pnp.release(folder, out, arguments.listed(lang), progress, root=root)
        except GameError as error:
            _show_failure(folder, error)
            has_failed = True
            continue
        console.show_findings(released.warnings)
        for file in released.files.values():
            console.say(f"{file}: {file.stat().st_size / 1e6:.1f} MB", "green")
    sys.exit(1 if has_failed else 0)


def _show_failure(folder: Path, error: GameError) -> None:
    console.show_findings(error.findings)
    console.show_codes(error.findings)
    console.say(f"{folder.resolve().name}: {console.tally(error.findings)}; nothing was written", "red")


def _show_success(built: "pnp.Build") -> None:
    findings = [*built.errors, *built.warnings]
    console.show_findings(findings)
    console.show_codes(findings)
    console.show_build(built)
    if built.errors:
        console.say(f"{built.game}: a draft with {console.tally(findings)}", "yellow")


@click.command()
@arguments.GAMES
@arguments.LANGUAGES
@arguments.AS_JSON
@click.option("--github", is_flag=True, envvar="GITHUB_ACTIONS", help="Add GitHub annotations.", show_envvar=True)
@arguments.ROOT
@click.option("--gamut", is_flag=True, help="List the colours that a press can't reach.")
def check(
    games: Sequence[str], lang: Sequence[str], as_json: bool, github: bool, root: Path | None, gamut: bool
) -> None:
    """Find all that a build would, in claims and layouts alike. Writes no file."""
    findings: list[dict[str, Any]] = []
    claims: list[dict[str, Any]] = []
    for folder in arguments.game_folders(games):
        with console.progress_bar() as progress:
            report = pnp.check(folder, pnp.Options(languages=arguments.listed(lang), gamut=gamut), progress, root=root)
        name = folder.resolve().name
        if report.claims and not as_json:
            _show_claims(report)
        if github:
            for finding in report.findings:
                click.echo(console.annotation(finding, folder), err=as_json)
        _show_verdict(name, report)
        findings += [asdict(finding) | {"game": name} for finding in report.findings]
        claims += [_claim_as_json(claim) for claim in report.claims]
    if as_json:
        click.echo(json.dumps({"findings": findings, "claims": claims}, ensure_ascii=False, indent=1))
    has_errors = any(finding["severity"] == "error" for finding in findings)
    sys.exit(1 if has_errors else 0)


def _show_claims(report: "pnp.Report") -> None:
    rows = [["claim", "", "stated", "found"]]
    for claim in report.claims:
        verdict = "holds" if claim.holds else "FAILS"
        rows.append([claim.name, verdict, console.shortened(claim.stated, 70), console.shortened(claim.found)])
    click.echo("\n".join(console.aligned(rows)))


def _show_verdict(game: str, report: "pnp.Report") -> None:
    console.show_findings(report.findings)
    console.show_codes(report.findings)
    holding = sum(claim.holds for claim in report.claims)
    proved = f"{holding} of {console.counted(len(report.claims), 'claim')} proved"
    console.say(f"{game}: {proved}; {console.tally(report.findings)}", "green" if report.ok else "red")


def _claim_as_json(claim: "pnp.ClaimResult") -> dict[str, Any]:
    row: dict[str, Any] = {"game": claim.game, "name": claim.name, "holds": claim.holds}
    if claim.faults:
        row["faults"] = claim.faults
    return row
