"""What a small build leaves unloaded. Loading is half of its time."""

import subprocess
import sys

from tests.support import deck

SCRIPT = """
import sys
from pnp.cli.main import main
try:
    main(sys.argv[1:])
finally:
    print(*sys.modules)
"""
LIBRARIES = {"PIL", "babel", "diskcache", "fractions", "icu", "jinja2", "lxml", "pickle", "pypdfium2"}
OUR_MODULES = {"pnp.cli.designing", "pnp.cli.playing", "pnp.editing", "pnp.importing", "pnp.press", "pnp.web"}


def loaded_by_build(game, out):
    command = [sys.executable, "-c", SCRIPT, "build", game, "--target", "home", "--out", out]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())


def test_a_plain_deck_for_home_loads_only_what_it_needs(tmp_path):
    loaded = loaded_by_build(deck(tmp_path), tmp_path / "out")
    assert "pnp.pipeline.paperwork.assembly" in loaded
    assert loaded & (LIBRARIES | OUR_MODULES) == set()
