"""Everything that can be wrong with a game: draws each piece and page, and judges each claim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pnp.claims.judging import Judge, report
from pnp.findings import Finding, Findings, Problem
from pnp.layout.assets import Assets
from pnp.layout.documents.document import Document
from pnp.layout.painter import Painter
from pnp.model.game import Booklet, Game
from pnp.pipeline.options import Options

# Told the step at hand, how many of its parts are done, and how many there are.
Progress = Callable[[str, int, int], None]


def no_progress(step: str, done: int, total: int) -> None:
    """For callers who don't watch."""


@dataclass(frozen=True)
class ClaimResult:
    game: str
    name: str
    holds: bool


@dataclass(frozen=True)
class Report:
    """What `check` found."""

    findings: tuple[Finding, ...]
    claims: tuple[ClaimResult, ...] = ()

    @property
    def errors(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if finding.severity == "error")

    @property
    def ok(self) -> bool:
        return not self.errors


@dataclass(frozen=True)
class DrawnEdition:
    """The painter has every side in its memory."""

    painter: Painter
    documents: dict[Booklet, Document]


def prove(game: Game, options: Options, progress: Progress) -> tuple[Report, list[DrawnEdition]]:
    """Claims are judged in every language, but only the languages asked for are drawn in full."""
    findings, printer = Findings(game.findings), options.printer
    assets = Assets(game, findings)
    painters = {code: Painter(assets, edition, printer.printable[2:]) for code, edition in game.editions.items()}
    drawn = [
        _draw(painters[game.edition(code).language], printer.paper, progress)
        for code in options.languages or game.languages
    ]
    judges = {code: Judge(painter.edition, painter, findings) for code, painter in painters.items()}
    results = []
    for name, claim in game.edition().claims.items():
        faults = {code: judge.faults(judge.edition.claims[name]) for code, judge in judges.items()}
        report(claim, {code: found for code, found in faults.items() if found is not None}, findings)
        results.append(ClaimResult(game.name, name, all(found == [] for found in faults.values())))
    return Report(tuple(findings), tuple(results)), drawn


def _draw(painter: Painter, paper: tuple[float, float], progress: Progress) -> DrawnEdition:
    game, edition = painter.assets.game, painter.edition
    designs = [(component, item) for component in edition.components.values() for item in component.designs]
    for done, (component, item) in enumerate(designs, 1):
        painter.side(component, item, "face")
        if component.back is not None:
            painter.side(component, item, "back")
        progress(f"{game.name} {edition.language}: drawing", done, len(designs))
    _vet_names(painter, [edition.facts["title"], *(component.name for component in edition.components.values())])
    documents = {}
    for booklet in filter(None, [edition.rules, *edition.booklets]):
        from pnp.layout.documents.pages import lay_out_document

        with painter.findings.catching(booklet.file.place):
            source, title = game.folder.read_text(booklet.file, game.languages), f"{edition.title} · {booklet.name}"
            documents[booklet] = lay_out_document(
                source, str(booklet.file), title, painter, paper, painter.scope, has_cover=True
            )
    return DrawnEdition(painter, documents)


def _vet_names(painter: Painter, names: Sequence[str]) -> None:
    """Margins and the assembly page print these, in whichever of the game's fonts has their letters."""
    for name in names:
        try:
            for word in name.split():
                painter.assets.label_face(painter.edition.language).word(word)
        except Problem as problem:
            painter.findings.add(problem.at(name.place) if hasattr(name, "place") else problem)
