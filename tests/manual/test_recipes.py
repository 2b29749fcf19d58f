"""The recipes that are commands. test_examples.py builds the others, and holds their pictures."""

import re
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
import yaml

import pnp
from docs.pictures.example_drawing import write_game
from docs.pictures.example_reading import examples_in
from docs.pictures.tutorial_steps import GAME, follow_tutorial_to, recipe, run
from pnp.importing.web.addresses import download_address
from tests.importing import test_pull
from tests.manual.pages import PAGES, ROOT
from tests.manual.test_tutorials import stale_pictures
from tests.support import edit

REDRAW = "Run: python -m docs.pictures.tutorial"
BUILT = Path("build/monsters/en")
web = test_pull.web


@pytest.fixture(scope="module")
def after_the_tutorial(tmp_path_factory):
    with chdir(folder := tmp_path_factory.mktemp("tutorial")):
        follow_tutorial_to("tutorial/rules")
    return folder


@pytest.fixture
def monsters(after_the_tutorial, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(after_the_tutorial / GAME, tmp_path / GAME)


def test_the_sample_game_can_be_copied(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "docs/sample", "docs/sample")
    assert "no findings" in run(re.search(r"`(pnp new harbour .*?)`", PAGES["recipes.md"])[1])


def test_the_claim_about_backs_holds(tmp_path):
    (example,) = (one for one in examples_in("recipes", PAGES["recipes.md"]) if one.name == "back-layouts")
    claims = re.search(r"`(claims: .*?)`", recipe("A back for each kind"))[1]
    example = example._replace(files=(*example.files, ("game.yaml", claims)))
    assert [claim.holds for claim in pnp.check(write_game(example, tmp_path / "game")).claims] == [True]


def test_google_sheets_with_our_own_server_in_its_place(monsters, web):
    text = recipe("Google Sheets")
    (link,) = set(re.findall(r'https://[^"\s]+', text))
    export = download_address(link, ".csv").removeprefix("https://docs.google.com")
    assert export.endswith("/export?format=csv&gid=0")
    sheet = (monsters / "cards.csv").read_bytes().replace(b"Imp,3,small,1", b"Imp,3,small,0")
    web.answers[export] = test_pull.answer(sheet)
    assert stale_pictures(text.replace(link, web.url + export)) == []
    assert (monsters / "cards.csv").read_bytes() == Path("my-game/cards.csv").read_bytes() == sheet


def test_a_cutting_machine(monsters):
    assert stale_pictures(recipe("A cutting machine")) == [], REDRAW
    assert (BUILT / "home-silhouette/monsters-en-assembly.pdf").exists()
    assert list(BUILT.glob("cut-silhouette/*.dxf")) and list(BUILT.glob("cut-cricut/*.png"))


def test_a_vendor(monsters):
    assert stale_pictures(recipe("A vendor")) == [], REDRAW
    assert list(BUILT.glob("png-tgc/cards/*.png"))


def test_the_workflow_keeps_the_pdfs_and_fails_on_a_false_claim(monsters, monkeypatch):
    assert stale_pictures(recipe("Checking a deck in CI")) == []
    monkeypatch.chdir(monsters)
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    steps = yaml.safe_load(Path(".github/workflows/check.yml").read_bytes())["jobs"]["check"]["steps"]
    check, build = (step["run"] for step in steps if step.get("run", "").startswith("pnp "))
    assert "2 of 2 claims proved" in run(check)
    run(build)
    assert list(Path(steps[-1]["with"]["path"]).rglob("*-cards.pdf"))
    edit(monsters, "Troll,2", "Troll,1", "cards.csv")
    assert "::error file=game.yaml,line=10," in run(check, fails=True)
