"""Follows the page's how-tos in a copy of pnp, and builds a game that needs them all."""

import os
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from docs.pictures.example_reading import named_files
from tests.manual.pages import PAGES, ROOT
from tests.support import color_at, deck, page_texts, render

PAGE = PAGES["contributing.md"]
ITEMS = "[{id: imp, cost: 2, count: 3}, {id: ogre, cost: 5}]"
FACE = """
- {cross: 4, box: [10, 10, 30, 30], fill: red}
- {text: "{{ cost }}", box: [10, 50, 30, 10]}
"""


def patched(source, diff):
    for hunk in diff.split("@@\n"):
        lines = hunk.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        assert source.count(old) == 1, f"The source has changed: {old}"
        source = source.replace(old, new)
    return source


@pytest.fixture(scope="module")
def changed_pnp(tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    for folder in ("pnp", "templates", "fonts"):
        shutil.copytree(ROOT / folder, copy / folder)
    for name, text in named_files(PAGE):
        file = copy / name
        file.write_text(patched(file.read_text("utf-8"), text) if file.exists() else text, "utf-8")

    def command(*arguments):
        environment = os.environ | {"PYTHONPATH": str(copy)}
        start = [sys.executable, "-m", "pnp"]
        return subprocess.run([*start, *arguments], cwd=copy, env=environment, capture_output=True, encoding="utf-8")

    return command


def test_the_new_layer_is_drawn_for_the_new_target_and_vendor(changed_pnp, tmp_path):
    game = deck(tmp_path, ITEMS, FACE, size="poker", more="claims: {top: {of: cards, largest: {cost: 5}}}")
    done = changed_pnp("build", game, "--out", tmp_path, "--target", "proof", "--target", "png", "--vendor", "example")
    assert done.returncode == 0, done.stderr
    proof = tmp_path / "game/en/proof/game-en-proof.pdf"
    assert page_texts(proof) == ["2", "5"]
    assert [color_at(render(proof), *at) for at in ((25, 12), (12, 12))] == [(255, 0, 0), (255, 255, 255)]
    with Image.open(tmp_path / "game/en/png-example/cards/imp-x3.png") as picture:
        assert picture.size == (825, 1125)


def test_the_new_claim_can_fail(changed_pnp, tmp_path):
    done = changed_pnp("check", deck(tmp_path, ITEMS, FACE, more="claims: {top: {of: cards, largest: {cost: 4}}}"))
    assert "game.yaml:5: top: in cards, the largest cost is 5, not 4" in done.stderr


def test_each_step_of_the_way_through_names_what_is_in_its_files():
    steps = re.findall(r"^\| \d+ \| (.*?) \| (.*) \|$", PAGE, re.MULTILINE)
    assert steps
    for files, words in steps:
        source = "".join((ROOT / "pnp" / file).read_text("utf-8") for file in re.findall(r"`(.*?)`", files))
        assert [name for name in re.findall(r"`(\w+)`", words) if name != "Imp" and name not in source] == []


def test_the_paths_and_make_targets_exist():
    added = dict(named_files(PAGE))
    paths = re.findall(r"`((?:pnp|tests|templates|docs)/[^` ]*)`", PAGE)
    assert paths and [path for path in paths if path not in added and not (ROOT / path).exists()] == []
    targets = re.search(r"^\.PHONY: (.*)", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)[1]
    assert set(re.findall(r"`make ([\w-]+)`", PAGE)) == set(targets.split())
