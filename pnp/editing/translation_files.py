"""`pnp translate`: finds what a game prints, by drawing it, and writes that to a .po file."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.core.findings import Finding, Findings, GameError, Place, UsageError
from pnp.core.replacing import replace_file
from pnp.editing.po_writing import merged_po
from pnp.editing.saving import sole_editor
from pnp.editing.workspace import EditingWorkspace
from pnp.model.items import Parsed
from pnp.model.languages import LANGUAGE_CODE
from pnp.model.loading import read_game
from pnp.model.phrases import Phrase, Phrasebook, po_file_name
from pnp.model.po_entries import read_po_files, translation_in
from pnp.pipeline.options import Options
from pnp.pipeline.translations import check_entries, printed_phrases
from pnp.pipeline.workspace import Workspace
from pnp.source.folder import Folder
from pnp.source.po_file import PoFile, forms_of, read_po_file

# These mistakes hide no text from the search.
_HARMLESS_ERRORS = ("overflow", "claim", "missing-translation")


@dataclass(frozen=True)
class Translation:
    """The state of a .po file after `translate`. Each of its entries is translated, fuzzy or missing."""

    file: Path
    language: str
    translated: int
    fuzzy: int
    missing: int
    # The translations that are kept of texts which are no longer printed.
    obsolete: int
    # Whether the language is in `languages`, so that builds read the file.
    is_in_use: bool
    # What is wrong with the translations so far.
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def translate_game(workspace: EditingWorkspace, language: str) -> Translation:
    """Writes a language's .po file, or brings it up to date, and returns its state."""
    game = workspace.game
    _require_other_language(workspace, language)
    name = po_file_name(language)
    path = workspace.require_unchanged(name, suffixes=(".po",))
    _require_sound_original(workspace)
    phrasebook, phrases = _phrases_to_translate(workspace.folder, language)

    with sole_editor(game.folder):
        # It is read last, since a translator may have saved it while the game was drawn.
        old = _read(workspace.folder, name) if path.exists() else None
        content = merged_po(phrases, old, game.edition().title, language).encode()
        if old is None or content != path.read_bytes():
            replace_file(path, content)
        written = _read(workspace.folder, name)

    # The findings must name the lines of the new file.
    findings = Findings()
    read_po_files(phrasebook, workspace.folder, findings)
    check_entries(phrases, phrasebook, findings)
    fuzzy = sum(message.fuzzy for message in written.messages.values())
    translated = sum(all(forms_of(message)) and not message.fuzzy for message in written.messages.values())
    missing = len(written.messages) - translated - fuzzy
    is_in_use = language in game.languages
    return Translation(path, language, translated, fuzzy, missing, len(written.obsolete), is_in_use, tuple(findings))


def updated_po_file(workspace: EditingWorkspace, language: str) -> bytes:
    """Returns what `translate_game` would write. Nothing is written."""
    _require_other_language(workspace, language)
    _require_sound_original(workspace)
    _, phrases = _phrases_to_translate(workspace.folder, language)
    name = po_file_name(language)
    old = _read(workspace.folder, name) if workspace.folder.has(name) else None
    return merged_po(phrases, old, workspace.game.edition().title, language).encode()


def require_readable_po(data: bytes, name: str) -> None:
    """Raises unless the bytes are a .po file with some text in it."""
    with TemporaryDirectory() as scratch:
        replace_file(Path(scratch, name), data)
        if not _read(Folder(Path(scratch)), name).messages:
            raise UsageError("That file has no translations in it. Choose the .po file that the translator sent.")


def _require_other_language(workspace: Workspace, language: str) -> None:
    if not LANGUAGE_CODE.fullmatch(language):
        raise UsageError(f"'{language}' is not a language's code. Write one such as de, ru or pt-BR.")
    if language == workspace.game.languages[0]:
        raise UsageError(f"The game is written in {language}. Name the language to translate it into.")


def _require_sound_original(workspace: Workspace) -> None:
    """Raises GameError if some text can't be drawn, since its translation would seem obsolete."""
    report, _ = workspace.prove(Options(languages=(workspace.game.languages[0],)))
    errors = [error for error in report.errors if not error.code.startswith(_HARMLESS_ERRORS)]
    if errors:
        raise GameError(errors)


def _phrases_to_translate(folder: Folder, language: str) -> tuple[Phrasebook, list[Phrase]]:
    """Draws the game in the language. Phrases that a base game has translated are left to that."""
    game = read_game(folder, Parsed(), translating_into=language)
    edition = game.edition(language)
    phrasebook = edition.phrasebook
    assert phrasebook
    # The texts of a table that can't be read in this language would seem obsolete.
    if phrasebook.is_broken or edition.broken:
        raise GameError(edition.findings)
    _, (drawn,) = Workspace.of_loaded(game).prove(Options(languages=(language,), draft=True))
    of_bases = [name for name in phrasebook.files if name != phrasebook.file]
    own = phrasebook.files.get(phrasebook.file)
    phrases = []
    for phrase in printed_phrases(drawn.piece_set, phrasebook):
        has_own_entry = own is not None and (phrase.context, phrase.source) in own.messages
        if has_own_entry or translation_in(phrasebook, of_bases, phrase) is None:
            phrases.append(phrase)
    return phrasebook, phrases


def _read(folder: Folder, name: str) -> PoFile:
    findings = Findings()
    with findings.catching(Place(name, 1)):
        return read_po_file(folder, name)
    raise GameError(findings)
