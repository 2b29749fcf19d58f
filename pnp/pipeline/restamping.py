"""Makes an earlier build comparable with today's, when `game.version` has changed in between."""

from pnp.core.progress import no_progress
from pnp.core.records import replace
from pnp.model.game import Game
from pnp.pipeline.job import DrawnEdition, Job
from pnp.pipeline.options import Options
from pnp.pipeline.reprint import OldBuild
from pnp.pipeline.workspace import Workspace


def restamped(old: OldBuild, drawn: DrawnEdition, options: Options) -> OldBuild:
    """Returns the old build with today's look for all that differs from today's only by the version.

    Today's game is drawn once more with the old version. What then looks as it did has not changed.
    """
    edition = drawn.piece_set.edition
    if not old.is_comparable or old.version == edition.facts["version"]:
        return old
    whole_game = replace(options, only=(), where={}, since=None, languages=[edition.language])
    with Workspace.of_loaded(_with_version(drawn.piece_set.assets.game, old.version)) as workspace:
        _, (drawn_then,) = workspace.prove(whole_game, is_build=True)
        then = _looks(Job(drawn_then, whole_game, no_progress))
    now = _looks(Job(drawn, whole_game, no_progress))
    todays = {look: now[name] for name, look in then.items() if name in now}

    def as_today(looks: dict[str, str]) -> dict[str, str]:
        return {name: todays.get(look, look) for name, look in looks.items()}

    looks = {copy: as_today(sides) for copy, sides in old.looks.items()}
    return replace(old, looks=looks, documents=as_today(old.documents))


def _with_version(game: Game, version: str) -> Game:
    editions = {}
    for language, edition in game.editions.items():
        editions[language] = replace(edition, facts={**edition.facts, "version": version})
    return replace(game, editions=editions)


def _looks(job: Job) -> dict[object, str]:
    """Returns the look of every side and document that any target may list."""
    looks: dict[object, str] = dict(job.document_looks.items())
    for batch in (*job.batches, *job.on_table.values()):
        looks |= {(side.identity, side.side): side.drawing.look for side in batch.sides}
    return looks
