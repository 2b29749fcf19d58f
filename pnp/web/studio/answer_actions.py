"""The answer to one of the game's questions."""

from pnp.core.findings import GameError, UsageError
from pnp.editing.answers import answered
from pnp.web.studio.actions import Actions, Edit


class AnswerActions(Actions):
    def answer(self) -> Edit:
        """The page gives only places in the server's lists, of findings and of that finding's choices."""
        findings = self._live.checked_findings(self._asked["version"])
        if findings is None:
            raise UsageError("The game has just changed. Look at the question again.")
        finding = findings[self._asked["finding"]]
        choice = finding.choices[self._asked["choice"]]
        try:
            game = self._work.game
        except GameError:
            game = None
        return Edit(f"Choose “{choice.label}”", {**answered(self._work.folder, finding, choice, game)})
