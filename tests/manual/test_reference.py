import inspect
import re

import click
import pytest
from PIL import Image

import pnp
from docs.pictures import sheets
from docs.pictures.example_files import look_alike
from docs.pictures.example_reading import named_files
from pnp.claims import judging
from pnp.cli.main import COMMANDS, application
from pnp.elements import kinds
from pnp.model import components, loading
from tests.manual.page_steps import follow
from tests.manual.pages import PAGES
from tests.support import write


def test_the_api_examples_pass(tmp_path):
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGES["api.md"], re.DOTALL)[1], names)
    examples = [function for name, function in names.items() if name.startswith("test_")]
    assert examples
    for example in examples:
        example(*[tmp_path] * len(inspect.signature(example).parameters))


def section(page, heading):
    return PAGES[page].split(f"\n## {heading}\n")[1].partition("\n## ")[0]


@pytest.mark.parametrize(
    "text",
    [PAGES["tables.md"], PAGES["claims.md"], PAGES["playtests.md"], section("commands.md", "pnp odds")],
    ids=["tables", "claims", "playtests", "odds"],
)
def test_a_command_prints_what_its_page_says(text, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "```text" in text
    follow(text)


def test_the_common_claims_are_true_of_their_game(tmp_path):
    claims = re.findall(r"`(\{of: .*\})` \|", section("claims.md", "Common claims"))
    ((_, game),) = named_files(PAGES["claims.md"])
    stated = "".join(f"  claim{number}: {claim}\n" for number, claim in enumerate(claims))
    report = pnp.check(write(tmp_path, {"game.yaml": game.partition("claims:")[0] + "claims:\n" + stated}))
    assert report.findings == () and len(report.claims) == len(claims) > 0


@pytest.mark.parametrize("name", sheets.PICTURES)
def test_a_picture_of_sheets_is_current_and_shown(name, tmp_path):
    with Image.open(sheets.FOLDER / f"{name}.png") as committed:
        assert look_alike(committed, sheets.PICTURES[name](tmp_path)), f"Run: python -m docs.pictures.sheets {name}"
    assert any(f"(pictures/printing/{name}.png)" in text for text in PAGES.values())


def test_every_key_flag_and_name_is_documented():
    commands = {name: application.get_command(click.Context(application), name) for name in COMMANDS}
    flags = [
        flag
        for command in commands.values()
        for option in command.params
        for flag in option.opts
        if flag.startswith("--")
    ]
    text_keys = [key for key in kinds.KINDS["text"] if key != "box"]
    expected = {
        "format.md": [*loading.KEYS, *components.KEYS],
        "claims.md": judging.KEYS,
        "layouts.md": [
            *kinds.KINDS,
            *kinds.COMMON,
            *(key for keys in kinds.KINDS.values() for key in keys if key not in text_keys),
        ],
        "text.md": text_keys,
        "commands.md": [*flags, *(f"pnp {name}" for name in commands)],
        "api.md": [*pnp.__all__, *pnp.Options.__dataclass_fields__],
    }
    texts = PAGES | {"layouts.md": PAGES["layouts.md"] + PAGES["stacks.md"] + PAGES["paint.md"]}
    assert [
        (page, word)
        for page, words in expected.items()
        for word in words
        if not re.search(rf"[`\[ ]{word}[`:(\] ]", texts[page])
    ] == []
