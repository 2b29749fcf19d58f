import gc
import shutil

import pytest
from hypothesis import settings

from pnp.cli.main import main
from tests.support import LIGHTHOUSE

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    # A browser's timing is not ours to fix. A real fault fails twice, and the summary counts each second try.
    for item in items:
        if "browser" in item.fixturenames or item.path.name in ("test_guide.py", "test_firefox.py"):
            item.add_marker(pytest.mark.flaky(reruns=1))


def pytest_collection_finish():
    # Looking for cycles as often as usual, and among the tests themselves, takes a fifth of the run.
    gc.freeze()
    gc.set_threshold(200_000, 5, 5)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PNP_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("PNP_DATA_DIR", str(tmp_path_factory.mktemp("data")))
        patch.delenv("PNP_CACHE_MB", raising=False)
        yield


@pytest.fixture
def lighthouse(tmp_path):
    """A copy of the example game, to change."""
    return shutil.copytree(LIGHTHOUSE, tmp_path / "lighthouse")


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the pnp command in an empty folder. Gives its exit status, standard output and standard error."""
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(argument) for argument in arguments])
        return (stop.value.code, *capsys.readouterr())

    return command
