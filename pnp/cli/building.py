"""pnp build, pnp release and pnp check."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

import pnp
from pnp.cli import arguments, console
from pnp.core.findings import GameError


def build(
    games: arguments.Games = None,
    lang: arguments.Languages = None,
    target: Annotated[
        list[str] | None,
        typer.Option(
            metavar="T",
            help="home, svg, press, png, tts, vtt, pcio, screentop, fan, cut or box. Default: the first three.",
        ),
    ] = None,
    paper: Annotated[
        list[str] | None, typer.Option(metavar="NAME|SIZE", help=f"{arguments.PAPERS} Default: a4. May be repeated.")
    ] = None,
    margin: Annotated[str, typer.Option(metavar="5mm", help="What the printer leaves blank at each edge.")] = "5",
    duplex: Annotated[
        str, typer.Option(metavar="long|short|manual|fold|none", help="How backs get behind faces.")
    ] = "long",
    marks: Annotated[str, typer.Option(metavar="crop|lines|both-sides|none", help="What shows where to cut.")] = "crop",
    bleed: Annotated[str | None, typer.Option(metavar="3mm", help="Give each piece its own bleed.")] = None,
    back_offset: Annotated[str, typer.Option(metavar="X,Y", help="Move backs right and down, in mm.")] = "0,0",
    only: Annotated[list[str] | None, typer.Option(metavar="COMPONENT", help="Only this. May be repeated.")] = None,
    where: arguments.Where = None,
    since: Annotated[
        Path | None, typer.Option(metavar="OLD/manifest.json", help="Only what has changed since that build.")
    ] = None,
    ink_saver: Annotated[bool, typer.Option("--ink-saver", help="A line-art edition, for cheap prototypes.")] = False,
    draft: Annotated[bool, typer.Option("--draft", help="Build in spite of errors, and mark them.")] = False,
    booklet: Annotated[bool, typer.Option("--booklet", help="Also impose the rulebook as a folded booklet.")] = False,
    vendor: Annotated[
        str | None, typer.Option(metavar="tgc|mpc|drivethru", help="The files that this vendor takes.")
    ] = None,
    cutter: Annotated[
        str | None, typer.Option(metavar="silhouette|silhouette-4|cricut", help="Sheets and cuts for this machine.")
    ] = None,
    icc: Annotated[Path | None, typer.Option(metavar="FILE", help="The shop's CMYK profile, for press.")] = None,
    dpi: Annotated[
        float, typer.Option(metavar="300", help="The resolution of png; the most for other pictures.")
    ] = 300,
    base_url: Annotated[str | None, typer.Option(metavar="URL", help="Where the tts folder will be hosted.")] = None,
    thickness: Annotated[str, typer.Option(metavar="0.32mm", help="One card's thickness, for box.")] = "0.32",
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", metavar="N", min=1, help="The cores to use. Default: all.")
    ] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Neither read nor write the cache on disk.")] = False,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where the files go.")] = Path("build"),
    root: arguments.Root = None,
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
        only=only or (),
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
    raise typer.Exit(1 if has_failed else 0)


def release(
    games: arguments.Games = None,
    lang: arguments.Languages = None,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Each zip goes to OUT/GAME/release.")] = Path("build"),
    root: arguments.Root = None,
) -> None:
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
    raise typer.Exit(1 if has_failed else 0)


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


def check(
    games: arguments.Games = None,
    lang: arguments.Languages = None,
    as_json: arguments.AsJson = False,
    github: Annotated[bool, typer.Option("--github", envvar="GITHUB_ACTIONS", help="Add GitHub annotations.")] = False,
    root: arguments.Root = None,
    gamut: Annotated[bool, typer.Option("--gamut", help="List the colours that a press can't reach.")] = False,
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
                typer.echo(console.annotation(finding, folder), err=as_json)
        _show_verdict(name, report)
        findings += [asdict(finding) | {"game": name} for finding in report.findings]
        claims += [_claim_as_json(claim) for claim in report.claims]
    if as_json:
        typer.echo(json.dumps({"findings": findings, "claims": claims}, ensure_ascii=False, indent=1))
    has_errors = any(finding["severity"] == "error" for finding in findings)
    raise typer.Exit(1 if has_errors else 0)


def _show_claims(report: "pnp.Report") -> None:
    rows = [["claim", "", "stated", "found"]]
    for claim in report.claims:
        verdict = "holds" if claim.holds else "FAILS"
        rows.append([claim.name, verdict, console.shortened(claim.stated, 70), console.shortened(claim.found)])
    typer.echo("\n".join(console.aligned(rows)))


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
