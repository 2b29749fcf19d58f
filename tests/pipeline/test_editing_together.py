"""Several programs edit one game, and no edit that was confirmed is lost."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import pnp
from pnp.core.findings import UsageError
from pnp.editing import saving
from tests.support import deck, snapshot
from tests.web.test_guards import Client

KEYS = [f"{editor}{number}" for editor in "ab" for number in range(6)]


@pytest.fixture(autouse=True)
def slow_disk(monkeypatch):
    """Leaves time for another editor between the check of a file and its replacement."""
    replace_file = saving.replace_file
    monkeypatch.setattr(saving, "replace_file", lambda *file: time.sleep(0.02) or replace_file(*file))


def confirmed_side_by_side(editors):
    """Each editor is given its keys in turn, and says whether it has saved one."""
    together = threading.Barrier(2)

    def work(editor, keys):
        return [key for key in keys if together.wait(30) >= 0 and editor(key)]

    with ThreadPoolExecutor(2) as pool:
        return {key for keys in pool.map(work, editors, (KEYS[:6], KEYS[6:])) for key in keys}


def test_two_workspaces(tmp_path):
    names = snapshot(game := deck(tmp_path, more="colors: {sea: navy}")).keys()

    def editor(key):
        with suppress(UsageError), pnp.Workspace(game) as workspace:
            workspace.edit("game.yaml", ["colors", key], "red")
            return True

    confirmed = confirmed_side_by_side([editor, editor])
    assert len(confirmed) >= 6 and set(pnp.load(game).colors) - {"sea", "black", "white"} == confirmed
    assert snapshot(game).keys() == names


def test_two_studios(tmp_path):
    game = deck(tmp_path, more="colors: {sea: navy}")
    with pnp.studio(game, 0) as first, pnp.studio(game, 0) as second:

        def editor_at(server):
            return lambda key: Client(server).edit({"action": "add_color", "name": key}).status == 200

        assert confirmed_side_by_side([editor_at(first), editor_at(second)]) == set(KEYS)
    assert set(KEYS) <= set(pnp.load(game).colors)


def test_a_file_that_another_program_made_meanwhile_is_not_replaced(tmp_path):
    workspace = pnp.Workspace(game := deck(tmp_path))
    assert not workspace.folder.has("rules.md")
    (game / "rules.md").write_text("Theirs")
    with pytest.raises(UsageError, match="changed on disk"):
        workspace.save({"rules.md": b"Mine"})
    assert (game / "rules.md").read_text() == "Theirs"
