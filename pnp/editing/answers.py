"""Writes the answer to a question into the game's files. Every other byte stays."""

from pnp.core.findings import Choice, Finding, GameError, Problem, UsageError
from pnp.editing.saving import Changes
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_edits import with_value
from pnp.editing.yaml_spans import YamlDocument
from pnp.model.game import Game
from pnp.pipeline.workspace import Workspace
from pnp.source.decoding import decode_as_typed, tidied
from pnp.source.folder import Folder


def readable_game(workspace: Workspace) -> Game | None:
    """Returns the game, or None if an error or an open question keeps it from being read."""
    try:
        return workspace.game
    except GameError:
        return None


def answered(folder: Folder, finding: Finding, choice: Choice, game: Game | None = None) -> Changes:
    """Returns new bytes for the file that the choice changes, and writes nothing.

    `game` is given if it can be read, since it states the files' encodings.
    """
    if folder.base_of(finding.file):
        raise UsageError(f"'{finding.file}' belongs to the base game. Answer the question there.")
    try:
        if choice.saves_as_utf8:
            text, _ = decode_as_typed(folder.read_bytes(finding.file), finding.file, str(choice.value))
            return {finding.file: text.encode()}
        if choice.setting:
            game_file = TextFile(folder.read_bytes("game.yaml"), "game.yaml")
            return {"game.yaml": game_file.encoded(_with_setting(game_file.text, choice))}
        encoding = game.encoding_of(finding.file) if game else ""
        file = TextFile(folder.read_bytes(finding.file), finding.file, encoding)
    except Problem as problem:
        raise UsageError(f"{finding.file}: {problem.message}. {problem.hint}") from None
    lines = tidied(file.text).split("\n")
    if finding.line > len(lines) or choice.old not in lines[finding.line - 1]:
        raise UsageError(f"Line {finding.line} of {finding.file} has no '{choice.old}'. Change it by hand.")
    lines[finding.line - 1] = lines[finding.line - 1].replace(choice.old, choice.new, 1)
    return {finding.file: file.retyped("\n".join(lines))}


def _with_setting(game_text: str, choice: Choice) -> str:
    value = list(choice.value) if isinstance(choice.value, tuple) else choice.value
    holder = YamlDocument(game_text).read(choice.path)
    takes_settings = isinstance(holder, dict)
    if takes_settings and choice.path[:1] == ("tables",):
        takes_settings = "items" in holder or "file" in holder
    if takes_settings or not holder:
        return with_value(game_text, (*choice.path, choice.setting), value)
    # A bare name or list has no room for settings, so it is wrapped.
    key = "file" if isinstance(holder, str) else "items"
    return with_value(game_text, choice.path, {key: holder, choice.setting: value})
