"""What the recipes say beyond their pictures, which test_examples.py holds."""

import re
import shutil
from pathlib import Path

import yaml

import pnp
from docs.pictures.example_drawing import write_game
from docs.pictures.example_reading import examples_in, named_files
from tests.manual.page_steps import run
from tests.manual.pages import PAGES, ROOT
from tests.support import edit


def recipe(heading):
    return PAGES["recipes.md"].split(f"\n## {heading}\n")[1].partition("\n## ")[0]


def test_the_claim_about_backs_holds(tmp_path):
    (example,) = (one for one in examples_in("recipes", PAGES["recipes.md"]) if one.name == "back-layouts")
    claims = re.search(r"`(claims: .*?)`", recipe("A back for each kind"))[1]
    example = example._replace(files=(*example.files, ("game.yaml", claims)))
    assert [claim.holds for claim in pnp.check(write_game(example, tmp_path / "game")).claims] == [True]


def test_the_workflow_keeps_the_pdfs_and_fails_on_a_false_claim(tmp_path, monkeypatch):
    game = shutil.copytree(ROOT / "docs/sample", tmp_path / "harbour")
    with (game / "game.yaml").open("a", encoding="utf-8") as file:
        file.write("claims: {deck: {of: cards, count: 12}}\n")
    monkeypatch.chdir(game)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    ((_, workflow),) = named_files(recipe("Checking a deck in CI"))
    steps = yaml.safe_load(workflow)["jobs"]["check"]["steps"]
    check, build = (step["run"] for step in steps if step.get("run", "").startswith("pnp "))
    assert "no findings" in run(check)
    run(build)
    assert list(Path(steps[-1]["with"]["path"]).rglob("*-cards.pdf"))
    edit(game, "count: 12}}", "count: 13}}")
    assert "::error file=game.yaml," in run(check, fails=True)
