"""The answer to one of the game's questions."""

from pnp.core.findings import UsageError
from pnp.editing.answers import answered, readable_game
from pnp.web.messages import member_at
from pnp.web.studio.actions import Actions, Edit


class AnswerActions(Actions):
    def answer(self) -> Edit:
        """Writes down a choice. The page gives only its number and its finding's, and nothing to write."""
        findings = self._live.checked_findings(self._asked["version"])
        if findings is None:
            raise UsageError("The game has just changed. Look at the question again.")
        finding = member_at(findings, self._asked["finding"])
        choice = member_at(finding.choices, self._asked["choice"])
        game = readable_game(self._workspace)
        return Edit(f"Choose “{choice.label}”", answered(self._workspace.folder, finding, choice, game))
