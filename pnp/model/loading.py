"""Reads game.yaml, and the files of items that it names, into a Game."""

from collections.abc import Iterable
from typing import Any

from pnp.core.file_names import from_disk
from pnp.core.findings import Finding, Findings, GameError
from pnp.core.records import replace
from pnp.model.appearance import read_colors, read_icon_sets, read_style
from pnp.model.editions import read_edition
from pnp.model.extending import read_bases, with_edition_sections, with_shared_sections
from pnp.model.fonts import read_fonts
from pnp.model.game import Edition, Game
from pnp.model.item_settings import GAME_SETTINGS, game_settings
from pnp.model.items import ItemFiles, Parsed
from pnp.model.keys import GAME_START, as_mapping, section_of, with_keys
from pnp.model.languages import Translator, read_languages
from pnp.model.migration import migrated
from pnp.model.phrases import Phrasebook, po_file_name
from pnp.model.playtest import read_playtest
from pnp.model.sources import read_sources, report_unpulled
from pnp.source.folder import Folder
from pnp.source.values import Map
from pnp.source.yaml_file import parse_yaml

KEYS = (
    *("format", "title", "languages", "players", "minutes", "colors", "fonts", "icons", "style", "words"),
    *("tables", "components", "claims", "rules", "booklets", "bands", "sources", "styles", "keywords", "symbols"),
    *("box", "table", "version", "credits", "playtest", "variants", "extends", "host"),
    *GAME_SETTINGS,
)


def read_game(folder: Folder, parsed: Parsed, translating_into: str = "") -> Game:
    """Returns the game, with its mistakes in its `findings`. It raises GameError only if nothing can be made of it.

    The language `translating_into` is read as if it were among the game's, and had a .po file.
    """
    findings = Findings()
    with findings.catching(GAME_START):
        return _GameReader(folder, parsed, translating_into, findings).game()
    raise GameError(findings)


class _GameReader:
    """Reads game.yaml and its bases as it is made. `game` reads the rest."""

    def __init__(self, folder: Folder, parsed: Parsed, translating_into: str, findings: Findings) -> None:
        self.folder = folder
        self.parsed = parsed
        self.translating_into = translating_into
        self.findings = findings
        top = migrated(as_mapping(parse_yaml(folder.read_text("game.yaml"), "game.yaml", findings), "game.yaml"))
        self.item_settings = game_settings(top, findings)
        with findings.catching(GAME_START):
            with_keys(top, "game.yaml", KEYS, findings, required=("format", "title", "components"))
        self.languages = read_languages(top)
        if translating_into and translating_into not in self.languages:
            self.languages = (*self.languages, translating_into)
        self.bases = read_bases(top, folder, findings)
        folder.bases = tuple(base.prefix for base in self.bases)
        self.base_languages = tuple(code for base in self.bases for code in base.languages)
        self.top = with_shared_sections(top, self.bases, findings)

    def game(self) -> Game:
        top = self.top
        folder = self.folder
        findings = self.findings
        sources = read_sources(top, findings)
        folder.pullable = sources
        style = read_style(top, findings)
        editions = {language: self._edition(language, style) for language in self.languages}
        colors = read_colors(top, findings)
        fonts = read_fonts(section_of(top, "fonts", findings), folder, findings)
        report_unpulled(sources, folder, editions.values(), findings)
        return Game(
            name=from_disk(folder.root.name),
            folder=folder.root,
            root=folder.granted,
            sources=tuple(sources),
            languages=self.languages,
            item_settings=self.item_settings,
            colors=colors,
            color_places=section_of(top, "colors", findings).places,
            fonts=fonts,
            style=style,
            icon_sets=read_icon_sets(top, findings),
            playtest=read_playtest(top, findings),
            editions=editions,
            shared_findings=_hinting_at_spaces(findings, top),
            bases=folder.bases,
            base_languages=self.base_languages,
        )

    def _edition(self, language: str, style: dict[str, Any]) -> Edition:
        # Each language has its own findings, but a limit stops them all.
        findings = Findings(_limits(self.findings))
        files = ItemFiles(self.folder, self.languages, self.item_settings, findings, self.parsed, self.bases)
        translator = Translator(language, self.languages, findings, self.base_languages)
        is_first = language == self.languages[0]
        if language == self.translating_into or (not is_first and _has_po_file(self.folder, language)):
            translator = _with_phrasebook(translator, self.top, self.folder)
        top = translator.settings(with_edition_sections(self.top, self.bases, translator))
        edition = read_edition(top, files, translator, style)
        self.findings.extend(_limits(findings))
        return replace(edition, findings=_hinting_at_spaces(edition.findings, self.top))


def _has_po_file(folder: Folder, language: str) -> bool:
    return any(map(folder.has, folder.in_each_game(po_file_name(language))))


def _with_phrasebook(translator: Translator, top: Map, folder: Folder) -> Translator:
    # Imported here, since Babel is slow to load.
    from pnp.model.po_entries import read_po_files
    from pnp.model.translating import PhrasebookTranslator, untranslated_fields

    phrasebook = Phrasebook(translator.language)
    read_po_files(phrasebook, folder, translator.findings)
    return PhrasebookTranslator(translator, phrasebook, untranslated_fields(top))


def _hinting_at_spaces(findings: Iterable[Finding], top: Map) -> tuple[Finding, ...]:
    """Adds a hint to each error at a key of the game that was indented, and so became part of the section above."""
    absent_keys = [key for key in KEYS if key not in top]
    hints: dict[tuple[str, int], str] = {}
    for name, section in top.items():
        if not isinstance(section, Map):
            continue
        for key in absent_keys:
            if key in section and section.places[key] != top.places[name]:
                hint = f"If `{key}` is no part of `{name}`, take away the spaces before it. Otherwise: "
                hints[section.places[key]] = hint

    def hinted(finding: Finding) -> Finding:
        if finding.severity != "error":
            return finding
        return replace(finding, hint=hints.get((finding.file, finding.line), "") + finding.hint)

    return tuple(map(hinted, findings))


def _limits(findings: Findings) -> list[Finding]:
    return [finding for finding in findings if finding.code == "limit"]
