"""Reads game.yaml, and the files of items that it names, into a Game."""

from collections.abc import Iterable
from dataclasses import replace

from pnp.core.file_names import from_disk
from pnp.core.findings import Finding, Findings, GameError
from pnp.model.appearance import read_colors, read_icon_sets, read_style
from pnp.model.editions import read_edition
from pnp.model.extending import read_bases, with_edition_sections, with_shared_sections
from pnp.model.fonts import read_fonts
from pnp.model.game import Game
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
    """The game with whatever mistakes it has in `findings`. Raises GameError only if nothing can be made of it.

    The language `translating_into` is read as if it were among the game's, and had a .po file.
    """
    findings = Findings()
    with findings.catching(GAME_START):
        top = migrated(as_mapping(parse_yaml(folder.read_text("game.yaml"), "game.yaml", findings), "game.yaml"))
        settings = game_settings(top, findings)
        with findings.catching(GAME_START):
            with_keys(top, "game.yaml", KEYS, findings, required=("format", "title", "components"))
        languages = read_languages(top)
        if translating_into and translating_into not in languages:
            languages = (*languages, translating_into)
        bases = read_bases(top, folder, findings)
        folder.bases = tuple(base.prefix for base in bases)
        base_languages = tuple(code for base in bases for code in base.languages)
        top = with_shared_sections(top, bases, findings)
        sources = read_sources(top, findings)
        folder.pullable = sources
        editions = {}
        style = read_style(top, findings)
        for code in languages:
            # Each language has its own findings, but a limit stops them all.
            own = Findings(_limits(findings))
            files = ItemFiles(folder, languages, settings, own, parsed, bases)
            translator = Translator(code, languages, own, base_languages)
            if code == translating_into or (code != languages[0] and _has_po_file(folder, code)):
                translator = _with_phrasebook(translator, top, folder)
            edition_top = translator.settings(with_edition_sections(top, bases, translator))
            edition = read_edition(edition_top, files, translator, style)
            editions[code] = replace(edition, findings=_hinting_at_spaces(edition.findings, top))
            findings.extend(_limits(own))
        colors = read_colors(top, findings)
        fonts = read_fonts(section_of(top, "fonts", findings), folder, findings)
        report_unpulled(sources, folder, editions.values(), findings)
        return Game(
            from_disk(folder.root.name),
            folder.root,
            folder.granted,
            tuple(sources),
            languages,
            settings,
            colors,
            section_of(top, "colors", findings).places,
            fonts,
            style,
            read_icon_sets(top, findings),
            read_playtest(top, findings),
            editions,
            _hinting_at_spaces(findings, top),
            folder.bases,
            base_languages,
        )
    raise GameError(findings)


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
    """A key of the game that is pasted after spaces becomes part of the section above it."""
    hints: dict[tuple[str, int], str] = {
        section.places[key]: f"If `{key}` is no part of `{name}`, take away the spaces before it. Otherwise: "
        for name, section in top.items()
        for key in KEYS
        if isinstance(section, Map) and key in section and key not in top and section.places[key] != top.places[name]
    }
    return tuple(
        replace(one, hint=hints.get((one.file, one.line), "") + one.hint) if one.severity == "error" else one
        for one in findings
    )


def _limits(findings: Findings) -> list[Finding]:
    return [finding for finding in findings if finding.code == "limit"]
