import re

import pytest
from PIL import ImageStat

import pnp
from pnp.core.shipped import ROOT
from tests.support import Built, ink_box


@pytest.fixture(scope="module", params=["a4", "letter"])
def sheet(request, tmp_path_factory):
    return Built("farmers", tmp_path_factory.mktemp("out"), paper=request.param).picture()


def test_each_die_has_its_stated_effect():
    effects = {effect.id: (effect["die"], effect["points"]) for effect in pnp.load("farmers").items("effects")}
    assert effects == {"turnip": (2, 2), "shell": (3, 0), "potato": (4, 4), "mine": (5, 0), "wheat": (6, 6)}


def test_every_cell_is_pale_and_its_middle_is_clear(sheet):
    for x in range(25, 175, 25):
        for y in range(56, 206, 25):
            cell = sheet.crop([4 * edge for edge in (x + 1, y + 1, x + 24, y + 24)])
            assert ImageStat.Stat(cell.convert("L")).mean[0] > 0.9 * 255, (x, y)
            middle = sheet.crop([4 * edge for edge in (x + 7, y + 7, x + 18, y + 18)])
            darkest, lightest = middle.convert("L").getextrema()
            assert darkest == lightest > 245, (x, y)


def test_a_sheet_is_light_on_ink(sheet):
    assert ImageStat.Stat(sheet.convert("L")).mean[0] > 0.9 * 255


def test_the_track_stops_short_of_the_sheets_label(sheet):
    strip = sheet.crop([0, sheet.height - 4 * 5, sheet.width, sheet.height - 4 * 4])
    assert strip.convert("L").getextrema()[0] > 200
    assert ink_box(sheet.crop([0, 0, sheet.width, sheet.height - 4 * 4]))[3] > sheet.height / 4 - 15


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_chain_of_blasts_adds_up_as_the_example_says(language):
    rules = (ROOT / "boards" / "farmers" / f"rules.{language}.md").read_text("utf-8")
    before, _, after = re.findall(r'marks="([^"]+)"', rules)[-3:]
    example = rules.split("::: example")[-1].split(":::")[0]
    words = re.sub(r"\{\{.*?\}\}", "", example)
    assert [int(score) for score in re.findall(r"\b\d\d\b", words)] == [
        sum(int(sign) for sign in marks if sign.isdigit()) for marks in (before, after)
    ]
