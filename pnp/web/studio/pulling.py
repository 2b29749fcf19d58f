"""Downloads a game's tables again, as `pnp pull` does, as one step of undo."""

from collections.abc import Mapping
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.saving import sole_editor
from pnp.source.folder import Folder
from pnp.web.live_game import LiveGame
from pnp.web.studio.decisions import decided
from pnp.web.studio.history import History, UndoStep


def pull_tables(game: LiveGame, history: History, asked: Mapping[str, Any]) -> dict[str, str]:
    """Returns what happened, in words. Before a file with the designer's own edits is replaced, they are asked."""
    from pnp.importing.web.pulling import pull_sources

    folder = Folder(game.workspace.folder.root)
    with game.lock:
        game.catch_up()
        sources = game.workspace.game.sources
    before = {name: folder.read_bytes(name) if folder.has(name) else None for name in sources}
    is_forced = asked.get("answers", {}).get("pull") == "replace"
    # The page goes on drawing while the network is waited for.
    pull = pull_sources(folder, lambda _: None, is_forced)
    after = {file.file: folder.read_bytes(file.file) for file in pull.files if file.status != "unchanged"}
    with game.lock, sole_editor(folder.root):
        history.keep(UndoStep("Update from the web", "", {name: before.get(name) for name in after}, after))
        game.catch_up()
        game.news.announce()

    for finding in pull.findings:
        if finding.code == "local-edits":
            labels = {"replace": "Replace it, and keep a copy of mine"}
            decided(asked, "pull", f"{finding.message}.", labels)
    if not pull.ok:
        raise UsageError("\n".join(f"{finding.message}. {finding.hint}" for finding in pull.findings))
    return {"message": f"Updated {', '.join(after)}" if after else "Nothing has changed on the web"}
