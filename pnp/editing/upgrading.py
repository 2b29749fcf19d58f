"""`pnp upgrade`: writes the migration into a game's files, and answers each question as the last release read it."""

from collections.abc import Callable
from dataclasses import dataclass

from pnp.core.findings import Finding, Findings, GameError, UsageError
from pnp.editing.answers import answered, readable_game
from pnp.editing.saving import Changes
from pnp.editing.workspace import EditingWorkspace
from pnp.editing.yaml_edits import with_value, without
from pnp.model.keys import GAME_START, as_mapping
from pnp.model.migration import former_reading, migration_of
from pnp.pipeline.options import Options
from pnp.source.yaml_file import parse_yaml

_Save = Callable[[Changes], None]


@dataclass(frozen=True)
class Upgrade:
    """What `upgrade` did. It is all empty if the game needed nothing."""

    # A sentence for each edit, which says what to check.
    changes: tuple[str, ...]
    # What a check of the game finds afterwards.
    findings: tuple[Finding, ...]

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def upgrade_game(workspace: EditingWorkspace, save: _Save) -> Upgrade:
    """Upgrades the game. `save` writes each change through the workspace."""
    changes: list[str] = []
    # An answer may bring up the next question, as a sheet does for its rows.
    tried: set[object] = set()
    while True:
        findings = _findings(workspace)
        questions = [finding for finding in findings if finding.choices and _identity(finding) not in tried]
        if not questions:
            break
        changes += _answer_all(workspace, questions, tried, save)
    if migrated := _write_migration(workspace, save):
        findings = _findings(workspace)
    return Upgrade((*migrated, *changes), findings)


def _identity(question: Finding) -> object:
    return question.file, question.line, question.message


def _findings(workspace: EditingWorkspace) -> tuple[Finding, ...]:
    try:
        workspace.refresh()
        report, _ = workspace.prove(Options())
        return report.findings
    except GameError as error:
        return error.findings


def _answer_all(workspace: EditingWorkspace, questions: list[Finding], tried: set[object], save: _Save) -> list[str]:
    """Answers the questions, and returns a sentence for each answer.

    A question that an earlier answer may have changed waits for the next round. The others are added to `tried`.
    """
    game = readable_game(workspace)
    changes = []
    answered_targets = set()
    # The other questions about a table depend on how it is decoded, and on its sheet and header.
    basic = [finding for finding in questions if finding.choices[0].setting in ("encoding", "sheet", "header")]
    for question in basic or questions:
        choice = former_reading(question, game.languages if game else ())
        target = (choice.path, choice.setting) if choice.path else (question.file, question.line)
        if target in answered_targets:
            continue
        answered_targets.add(target)
        tried.add(_identity(question))
        try:
            save(answered(workspace.folder, question, choice, game))
        except UsageError:
            # It stays among the findings, to be answered by hand.
            continue
        changes.append(f"{question.file}:{question.line}: {question.message}. Check the answer. {choice}")
    return changes


def _write_migration(workspace: EditingWorkspace, save: _Save) -> list[str]:
    """Writes the migration into game.yaml, and returns a sentence for each edit."""
    findings = Findings()
    with findings.catching(GAME_START):
        top = as_mapping(parse_yaml(workspace.folder.read_text("game.yaml"), "game.yaml", Findings()), "game.yaml")
        written, dropped = migration_of(top)
    if findings.has_errors or not (written or dropped):
        return []

    def change(text: str) -> str:
        for key, value in written.items():
            text = with_value(text, [key], int(value) if value.isdecimal() else value)
        for key in dropped:
            text = without(text, [key])
        return text

    save({"game.yaml": workspace.rewritten("game.yaml", change)})
    notes = [f"game.yaml: wrote `{key}: {value}`." for key, value in written.items()]
    notes += [f"game.yaml: dropped `{key}`, which is no longer a setting." for key in dropped]
    return [*notes, "Look at the sheets: text may have moved a little, and a workbook's cells print as it shows them."]
