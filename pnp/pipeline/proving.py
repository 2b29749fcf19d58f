"""Finds all of a game's mistakes, by drawing each piece and page and judging each claim."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from importlib import import_module

from pnp.core.findings import Finding, Findings, Place, Problem
from pnp.core.progress import Progress
from pnp.documents.document import Document, PageFormat
from pnp.documents.style import document_style
from pnp.graphics.geometry import Size
from pnp.layout.fault_marks import marked
from pnp.layout.piece_set import PieceSet
from pnp.model.booklets import read_booklet_text
from pnp.model.game import Band, Booklet, Game
from pnp.pipeline.job import DrawnEdition, SidesByDesign, designs_of, pictured_components
from pnp.pipeline.options import Options
from pnp.pipeline.target_table import TARGETS
from pnp.pipeline.vendors import Vendor, find_vendor
from pnp.source.stock import stock_words

# The width and depth of a pack of cards, in mm.
_USUAL_PACK_WIDTH = 64
_USUAL_PACK_DEPTH = 10
# With fewer designs, starting a process costs more than it saves.
_WORTH_A_SECOND_CORE = 2000


@dataclass(frozen=True)
class ClaimResult:
    """Whether a claim holds, with what it states and what was found, in words."""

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
    game = asked[0].assets.game
    findings = asked[0].findings
    if "press" in options.targets:
        _check_inks(game, options.ink_limit, findings)
    if options.vendor:
        _apply_vendor(find_vendor(options.vendor), asked, options)
    by_language = {piece_set.edition.language: piece_set for piece_set in asked}
    languages = drawn_languages or list(by_language)
    editions = [_draw(by_language[language], options, progress) for language in languages]
    for drawn in editions:
        # A mistake in a layer that nothing draws spoils no piece, so it doesn't stop a build.
        drawn.piece_set.report(is_strict=not is_build)
        _check_translations(drawn)
    if options.gamut:
        from pnp.pipeline.gamut import check_gamut

        for drawn in editions:
            check_gamut(drawn, options)
    results = judge(asked, others, languages[0])
    return Report(tuple(findings), tuple(results)), editions


def _apply_vendor(vendor: Vendor, piece_sets: Sequence[PieceSet], options: Options) -> None:
    """Reports what the vendor doesn't make, and holds the rest to the vendor's safe zone."""
    vendor.report_unmade(piece_sets[0].edition, options.only, piece_sets[0].findings)
    for piece_set in piece_sets:
        components = piece_set.edition.components.values()
        piece_set.settings.safe_zones = {component: vendor.safe for component in components if vendor.makes(component)}


def _check_translations(drawn: DrawnEdition) -> None:
    piece_set = drawn.piece_set
    is_original = piece_set.edition.language == piece_set.assets.game.edition().language
    if not is_original and not piece_set.findings.is_past_limit:
        from pnp.pipeline.translations import check_translations

        check_translations(drawn)


def judge(asked: Sequence[PieceSet], others: Sequence[PieceSet], shown_language: str) -> list[ClaimResult]:
    """Judges each claim. Its result is worded in the first language in which it fails, or else in `shown_language`."""
    first = asked[0]
    if not first.edition.claims:
        return []
    # Imported here, since a game with no claims has no use for them.
    from pnp.claims.judging import Judge, failure, merged_faults
    from pnp.claims.wording import inline

    game = first.assets.game
    judges = {}
    for piece_set in (*asked, *others):
        judges[piece_set.edition.language] = Judge(game, piece_set.edition, piece_set, piece_set.findings)
    results = []
    for name, claim in first.edition.claims.items():
        # A language's faults are None if the claim couldn't be judged in it.
        faults = {language: judge.faults(judge.edition.claims[name]) for language, judge in judges.items()}
        for piece_set in others:
            # A language that wasn't asked for doesn't count if judging it shows that it is unfinished.
            if piece_set.findings.has_errors:
                del faults[piece_set.edition.language]
        merged = merged_faults({language: listed for language, listed in faults.items() if listed is not None})
        if merged:
            first.findings.add(failure(claim, merged))
        unproved = [language for language, listed in faults.items() if listed != []]
        shown = judges[unproved[0] if unproved else shown_language]
        stated = inline(shown.edition.claims[name].stated).removeprefix("{").removesuffix("}")
        found = shown.found.get(name, "not judged")
        results.append(ClaimResult(game.name, name, not unproved, stated, found, tuple(merged)))
    return results


def _draw(piece_set: PieceSet, options: Options, progress: Progress) -> DrawnEdition:
    edition = piece_set.edition
    drawn_elsewhere = _draw_pieces(piece_set, options, progress)
    for stated in edition.bands:
        _check_band(piece_set, stated)
    if edition.box and not piece_set.findings.is_past_limit:
        from pnp.pipeline.packaging.game_box import TwoPieceBox

        with piece_set.findings.catching(edition.box.place):
            TwoPieceBox(piece_set, edition.box, options).check()
    if edition.set_up and not piece_set.findings.is_past_limit:
        from pnp.layout.set_up import read_plan

        read_plan(piece_set)
    component_names = [component.name for component in edition.components.values()]
    # pnp's own words for margins always have a font. Those for rulebooks are checked where they are set.
    usual_words = stock_words(edition.language)
    reworded = [word for key, word in edition.words.items() if word != usual_words.get(key)]
    _check_names(piece_set, [edition.facts["title"], edition.facts["version"], *reworded, *component_names])
    return DrawnEdition(piece_set, _documents_by_use(piece_set, options), drawn_elsewhere)


def _draw_pieces(piece_set: PieceSet, options: Options, progress: Progress) -> SidesByDesign:
    """Draws every design, and returns the sides of those that a second core took over."""
    designs = designs_of(piece_set.edition)
    # These options need more of a side than its drawing.
    needs_layers = options.draft or options.gamut or options.vendor
    if piece_set.assets.runtime.processes == 1 or len(designs) < _WORTH_A_SECOND_CORE or needs_layers:
        return _draw_in_order(piece_set, progress, sides_from=lambda number: None)
    from pnp.pipeline.second_core import SecondCore

    with closing(SecondCore(piece_set, designs)) as second_core:
        # The build needs these next. Loading them now leaves less to do when the child has finished.
        for target in options.targets:
            import_module(TARGETS[target].module)
        return _draw_in_order(piece_set, progress, second_core.sides_from)


def _draw_in_order(
    piece_set: PieceSet, progress: Progress, sides_from: Callable[[int], SidesByDesign | None]
) -> SidesByDesign:
    """Draws one design after another, until `sides_from` has the sides of all the rest. Returns those."""
    components = pictured_components(piece_set.edition)
    step = f"{piece_set.assets.game.name} {piece_set.edition.language}: drawing"
    total = sum(len(component.designs) for component in components)
    done = 0
    for component in components:
        if piece_set.findings.is_past_limit or not component.designs:
            continue
        with piece_set.assets.reading_ahead(piece_set.likely_art(component)):
            for item in piece_set.in_batches(component, component.designs):
                if piece_set.findings.is_past_limit:
                    break
                the_rest = sides_from(done)
                if the_rest:
                    return the_rest
                piece_set.draw(component, item)
                done += 1
                progress(step, done, total)
    return {}


def _documents_by_use(piece_set: PieceSet, options: Options) -> dict[str, dict[Booklet, Document]]:
    """Lays the documents out for each use. A stated `trim` is checked in every build."""
    paper = Size(*options.printer.paper)
    formats = {"home": PageFormat(paper)}
    with piece_set.findings.catching(piece_set.assets.game.style["trim"].place):
        style = document_style(piece_set.assets)
        if style.trim or "press" in options.targets:
            formats["press"] = PageFormat(style.trim or paper, is_folded=True, gutter=style.gutter)
    if options.booklet:
        formats["folded"] = PageFormat(Size(paper.height / 2, paper.width), is_folded=True)
    documents = {use: documents_of(piece_set, page_format, options.draft) for use, page_format in formats.items()}
    return {"press": {}, **documents}


def _check_band(piece_set: PieceSet, stated: Band) -> None:
    """Draws each of a band's labels on a pack of the usual size, so that its mistakes are found in every build."""
    from pnp.layout.tuck_box import band

    components = piece_set.edition.components
    items = [item for key in stated.components if key in components for item in components[key].items]
    first_by_label = {str(item.fields[stated.per]): item for item in reversed(items)}
    with piece_set.rehearsing(), piece_set.findings.catching(stated.face.place):
        for item in first_by_label.values():
            label = item.fields[stated.per]
            fields = {**piece_set.assets.game.style, "name": stated.name, "label": label, **item.variables}
            band(piece_set, stated.face, _USUAL_PACK_WIDTH, _USUAL_PACK_DEPTH, fields)


def documents_of(piece_set: PieceSet, page_format: PageFormat, is_draft: bool) -> dict[Booklet, Document]:
    """Lays out the rulebook and the booklets, leaving out any that can't be read."""
    edition = piece_set.edition
    findings = piece_set.findings
    documents = {}
    # The rules are laid out last, since they credit the icons of the rest.
    for booklet in (*edition.booklets, edition.rules):
        if booklet is None or findings.is_past_limit:
            continue
        with findings.listening() as errors, findings.catching(booklet.file.place):
            document = _document(piece_set, booklet, page_format, is_draft)
            documents[booklet] = document
            if is_draft:
                # A block with a mistake is missing from its page, so the first page says so.
                document.pages[0] = marked(document.pages[0], errors, (), piece_set)
    return {booklet: documents[booklet] for booklet in (edition.rules, *edition.booklets) if booklet in documents}


def _document(piece_set: PieceSet, booklet: Booklet, page_format: PageFormat, is_draft: bool) -> Document:
    from pnp.documents.manuscript import read_manuscript
    from pnp.documents.pages import lay_out_document

    edition = piece_set.edition
    assets = piece_set.assets
    source = read_booklet_text(assets.game, edition, booklet, assets.folder, piece_set.findings)
    if not source.strip():
        problem = Problem("markdown", "this file is empty", "Write it, or take it out of game.yaml.")
        piece_set.findings.warn(problem.at(Place(str(booklet.file), 1)))
    manuscript = read_manuscript(source, str(booklet.file), piece_set, piece_set.scope, is_draft)
    title = f"{edition.title} · {booklet.name}"
    return lay_out_document(manuscript, title, piece_set, page_format, is_rulebook=booklet is edition.rules)


def _check_inks(game: Game, limit: float, findings: Findings) -> None:
    """Warns of each named colour whose stated inks are more than the press takes."""
    for name, color in game.colors.items():
        if color.cmyk and sum(color.cmyk) > limit:
            message = f"the colour '{name}' has {sum(color.cmyk):g}% ink, over the press's limit of {limit:g}%"
            problem = Problem(
                "ink-limit", message, "Lower its `cmyk`, or a shop may refuse it.", game.color_places[name]
            )
            findings.add(problem, warning=True)


def _check_names(piece_set: PieceSet, names: Sequence[str]) -> None:
    """Checks that some font has the letters of each name, since margins and the assembly page print them."""
    for name in names:
        try:
            for word in name.split():
                piece_set.assets.label_face(piece_set.edition.language).word(word)
        except Problem as problem:
            piece_set.findings.add(problem.at(name.place) if hasattr(name, "place") else problem)
