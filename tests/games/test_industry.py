from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageStat

import pnp
from tests.support import Built, color_at, page_texts, render, unlike

ART = Path(__file__).parents[2] / "cards" / "industry" / "art"
WEAPONS = ["zeppelin", "train", "cruiser", "aeroplane", "tank"]
PARTS = range(1, 9)
CELL = 140  # 35 mm at 4 dots to the mm


@pytest.fixture(scope="module")
def box(tmp_path_factory):
    return Built("industry", tmp_path_factory.mktemp("out"), language="en")


@pytest.fixture(scope="module")
def tiles(box):
    return {(weapon, part): box.picture(box.row(f"part-{weapon}-{part}")) for weapon in WEAPONS for part in PARTS}


def test_the_stated_prices_are_on_the_factory(box):
    game = pnp.load("industry")
    start, prices, _ = game.items("terms")
    assert [int(start[key]) for key in ("workers", "gold", "draw")] == [1, 3, 3]
    assert [int(prices[key]) for key in ("gold", "spare", "worker")] == [4, 3, 3]
    text = " ".join(" ".join(box.lines(box.row("factory-tank"))).split())
    assert all(price in text for price in ("4 or sell scrap", "3 or buy", "3 or hire"))
    assert "(first turn: 3 tiles)" in text and "(not your last)" in text


@pytest.mark.parametrize("kind", ["part", "spare"])
def test_every_piece_names_its_weapon_and_number(box, kind):
    for weapon in WEAPONS:
        for part in PARTS:
            text = " ".join(box.lines(box.row(f"{kind}-{weapon}-{part}")))
            assert weapon.upper() in text
            assert list(filter(str.isdigit, text)) == [str(part)]


@pytest.mark.parametrize("weapon", WEAPONS)
def test_the_parts_join_into_the_drawing(tiles, weapon):
    puzzle = Image.new("RGB", (4 * CELL, 2 * CELL))
    for part in PARTS:
        puzzle.paste(tiles[weapon, part], ((part - 1) % 4 * CELL, (part - 1) // 4 * CELL))
    drawing = render(ART / f"{weapon}.svg").resize(puzzle.size)
    between_tabs = (0, 26, 4 * CELL, 2 * CELL - 26)
    assert unlike(puzzle.crop(between_tabs), drawing.crop(between_tabs)) < 0.01


def test_each_weapon_has_a_band_of_its_own_colour(tiles):
    bands = [{tiles[weapon, part].getpixel((70, 2 if part <= 4 else CELL - 3)) for part in PARTS} for weapon in WEAPONS]
    assert all(len(band) == 1 for band in bands)
    assert len(set.union(*bands)) == len(WEAPONS)


def test_no_two_parts_look_alike(tiles):
    assert [(a, b) for a, b in combinations(tiles, 2) if unlike(tiles[a], tiles[b]) < 0.1] == []


@pytest.mark.parametrize("weapon", WEAPONS)
def test_a_factory_has_a_pale_print_in_cells_of_a_parts_size(box, weapon):
    mat = box.picture(box.row(f"factory-{weapon}"), dots=20).convert("L")
    for column in range(5):
        assert color_at(mat, 15 + 35 * column, 40, dots=20) < 100
    for row in range(3):
        assert color_at(mat, 40, 22 + 35 * row, dots=20) < 100
    inside_second_cell = mat.crop([20 * edge for edge in (51, 31, 84, 56)])
    assert inside_second_cell.getextrema()[0] > 150
    assert ImageStat.Stat(inside_second_cell).stddev[0] > 5


def test_the_longer_book_has_four_pages_on_the_shorter_paper(tmp_path):
    built = Built("industry", tmp_path, language="ru", paper="letter")
    _, set_up, turn, summary = page_texts(built.file("-rules.pdf"))
    assert "Подготовка" in set_up and "Начинает тот" in set_up
    assert "Конец игры" in turn and "Вся игра на одной странице" in summary
