"""Finds all of a game's mistakes, by drawing each piece and page and judging each claim."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from pnp.claims.judging import Judge, failure, merged_faults
from pnp.claims.wording import inline
from pnp.core.findings import Finding, Findings, Place, Problem
from pnp.core.progress import Progress
from pnp.documents.document import Document
from pnp.documents.style import document_style
from pnp.layout.fault_marks import marked
from pnp.layout.piece_set import PieceSet
from pnp.layout.tuck_box import band
from pnp.model.booklets import read_booklet_text
from pnp.model.game import Band, Booklet, Game
from pnp.pipeline.job import DrawnEdition
from pnp.pipeline.options import Options
from pnp.pipeline.translations import check_translations
from pnp.pipeline.vendors import find_vendor

# The width and depth of a pack of cards, in mm.
_USUAL_PACK = 64, 10


@dataclass(frozen=True)
class ClaimResult:
    game: str
    name: str
    holds: bool
    stated: str = field(default="", compare=False)
    found: str = field(default="", compare=False)
    # Everything that is untrue in it, however long the list.
    faults: tuple[str, ...] = field(default=(), compare=False)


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


def prove(
    asked: Sequence[PieceSet],
    others: Sequence[PieceSet],
    options: Options,
    progress: Progress,
    drawn_languages: Sequence[str] = (),
    is_build: bool = False,
) -> tuple[Report, list[DrawnEdition]]:
    """Draws the editions in `asked`, or only those in `drawn_languages`. Claims are judged in `others` too."""
    game, findings = asked[0].assets.game, asked[0].findings
    piece_sets = {piece_set.edition.language: piece_set for piece_set in asked}
    if "press" in options.targets:
        _check_inks(game, options.ink_limit, findings)
    if options.vendor:
        vendor = find_vendor(options.vendor)
        vendor.report_unmade(asked[0].edition, options.only, findings)
        for piece_set in asked:
            piece_set.safe_zones = {
                one: vendor.safe for one in piece_set.edition.components.values() if vendor.makes(one)
            }
    drawn = [_draw(piece_sets[code], options, progress) for code in drawn_languages or piece_sets]
    for one in drawn:
        # A mistake in a layer that nothing draws spoils no piece, so it doesn't stop a build.
        one.piece_set.report(is_strict=not is_build)
        check_translations(one)
    if options.gamut:
        from pnp.pipeline.gamut import check_gamut

        for one in drawn:
            check_gamut(one, options)
    results = judge(asked, others, drawn[0].piece_set.edition.language)
    return Report(tuple(findings), tuple(results)), drawn


def judge(asked: Sequence[PieceSet], others: Sequence[PieceSet], shown_language: str) -> list[ClaimResult]:
    """A claim's result is worded in the first language in which it fails, or else in `shown_language`."""
    game, results = asked[0].assets.game, []
    judges = {one.edition.language: Judge(game, one.edition, one, one.findings) for one in (*asked, *others)}
    for name, claim in asked[0].edition.claims.items():
        faults = {code: one.faults(one.edition.claims[name]) for code, one in judges.items()}
        # A language that wasn't asked for doesn't count if judging it shows that it is unfinished.
        for unfinished in (one for one in others if one.findings.has_errors):
            del faults[unfinished.edition.language]
        if merged := merged_faults({code: found for code, found in faults.items() if found is not None}):
            asked[0].findings.add(failure(claim, merged))
        shown = judges[next((code for code, found in faults.items() if found != []), shown_language)]
        words = inline(shown.edition.claims[name].stated)[1:-1], shown.found.get(name, "not judged")
        results.append(
            ClaimResult(game.name, name, all(found == [] for found in faults.values()), *words, tuple(merged))
        )
    return results


def _draw(piece_set: PieceSet, options: Options, progress: Progress) -> DrawnEdition:
    game, edition = piece_set.assets.game, piece_set.edition
    total = sum(len(component.designs) for component in edition.components.values())

    def tell(done: int) -> None:
        progress(f"{game.name} {edition.language}: drawing", done, total)

    _draw_the_rest(piece_set, tell)
    for stated in edition.bands:
        _check_band(piece_set, stated)
    _check_names(
        piece_set,
        [
            edition.facts["title"],
            *edition.words.values(),
            *(component.name for component in edition.components.values()),
        ],
    )
    return DrawnEdition(piece_set, _documents_by_use(piece_set, options))


def _draw_the_rest(piece_set: PieceSet, tell: Callable[[int], None]) -> None:
    done = 0
    for component in piece_set.edition.components.values():
        if piece_set.findings.is_past_limit or not component.designs:
            continue
        with piece_set.assets.reading_ahead(piece_set.likely_art(component)):
            for item in takewhile(lambda _: not piece_set.findings.is_past_limit, component.designs):
                piece_set.draw(component, item)
                tell(done := done + 1)


def _documents_by_use(piece_set: PieceSet, options: Options) -> dict[str, dict[Booklet, Document]]:
    paper, trim = options.printer.paper, None
    with piece_set.findings.catching(piece_set.assets.game.style["trim"].place):
        trim = document_style(piece_set.assets).trim
    sizes = {"home": paper, "press": trim or paper} | ({"folded": (paper[1] / 2, paper[0])} if options.booklet else {})
    laid_out = {size: documents_of(piece_set, size, options.draft) for size in dict.fromkeys(sizes.values())}
    return {use: laid_out[size] for use, size in sizes.items()}


def _check_band(piece_set: PieceSet, stated: Band) -> None:
    components = [piece_set.edition.components[key] for key in stated.components if key in piece_set.edition.components]
    firsts = {str(item.fields[stated.per]): item for one in reversed(components) for item in reversed(one.items)}
    with piece_set.rehearsing(), piece_set.findings.catching(stated.face.place):
        for label, item in firsts.items():
            fields = {**piece_set.assets.game.style, "name": stated.name, "label": label, **item.variables}
            band(piece_set, stated.face, *_USUAL_PACK, fields)


def documents_of(piece_set: PieceSet, size: tuple[float, float], is_draft: bool) -> dict[Booklet, Document]:
    game, edition, documents = piece_set.assets.game, piece_set.edition, {}
    # The rules come last, since they credit the icons of the rest.
    for booklet in filter(None, [*edition.booklets, edition.rules]):
        if piece_set.findings.is_past_limit:
            break
        from pnp.documents.pages import lay_out_document

        with piece_set.findings.listening() as errors, piece_set.findings.catching(booklet.file.place):
            source = read_booklet_text(game, edition, booklet, piece_set.assets.folder, piece_set.findings)
            title = f"{edition.title} · {booklet.name}"
            if not source.strip():
                problem = Problem("markdown", "this file is empty", "Write it, or take it out of game.yaml.")
                piece_set.findings.warn(problem.at(Place(str(booklet.file), 1)))
            documents[booklet] = lay_out_document(
                source,
                str(booklet.file),
                title,
                piece_set,
                size,
                piece_set.scope,
                has_cover=True,
                has_credits=booklet is edition.rules,
                is_draft=is_draft,
            )
            if is_draft:
                # A block with a mistake is missing from its page, so the first page says so.
                pages = documents[booklet].pages
                pages[0] = marked(pages[0], errors, (), piece_set)
    return {booklet: documents[booklet] for booklet in (edition.rules, *edition.booklets) if booklet in documents}


def _check_inks(game: Game, limit: float, findings: Findings) -> None:
    for name, color in game.colors.items():
        if color.cmyk and sum(color.cmyk) > limit:
            message = f"the colour '{name}' has {sum(color.cmyk):g}% ink, over the press's limit of {limit:g}%"
            findings.add(
                Problem("ink-limit", message, "Lower its `cmyk`, or a shop may refuse it.", game.color_places[name]),
                warning=True,
            )


def _check_names(piece_set: PieceSet, names: Sequence[str]) -> None:
    """Checks that some font has the letters of each name, since margins and the assembly page print them."""
    for name in names:
        try:
            for word in name.split():
                piece_set.assets.label_face(piece_set.edition.language).word(word)
        except Problem as problem:
            piece_set.findings.add(problem.at(name.place) if hasattr(name, "place") else problem)
