from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support import LIGHTHOUSE, Built, color_at, deck, picture_bytes


def darkness(picture):
    return 255 - ImageStat.Stat(picture.convert("L")).mean[0]


def test_the_saving_that_is_reported_is_the_one_on_paper(run, tmp_path):
    status, _, summary = run("build", LIGHTHOUSE, "--ink-saver", "--lang", "en", "--target", "home")
    full, sparing = Built(LIGHTHOUSE, tmp_path), Built(LIGHTHOUSE, tmp_path, ink_saver=True)
    saved = sparing.manifest["ink_saved"]
    assert status == 0 and f"{saved:.0%} less ink" in summary and sparing.folder.name == "home-ink-saver"
    before, after = (sum(darkness(built.picture(row)) for row in built.pieces) for built in (full, sparing))
    assert saved == pytest.approx(1 - after / before, abs=0.06) and saved > 0.8


def test_white_text_turns_dark(tmp_path):
    built = Built(
        deck(tmp_path, face='- background: black\n- {text: "III", box: [9, 9, 40, 30], size: 60, color: white}'),
        ink_saver=True,
    )
    picture = built.picture()
    assert built.lines() == ["III"] and color_at(picture, 30, 60) == (255, 255, 255)
    assert darkness(picture.crop((36, 36, 120, 110))) > 30


def test_a_digit_on_a_small_dark_tab_stays_readable(tmp_path):
    face = "- {rect: [9, 9, 3.5, 4], fill: black}\n- {text: 1, box: [9, 9, 3.5, 4], size: 8, color: white}"
    assert color_at(Built(deck(tmp_path, face=face), ink_saver=True).picture(), 11.8, 11) == (255, 255, 255)


def test_pieces_that_differ_only_in_colour_or_photo_still_differ(tmp_path):
    photos = {f"{name}.png": picture_bytes(Image.new("RGB", (20, 20), name)) for name in ("red", "blue")}
    items = '- each: {ground: ["#c00", "#00c", "#fe0"], disc: ["#0a0", black]}\n  art: ""\n- each: {art: [red.png, blue.png]}\n  ground: white\n  disc: none'
    face = '- background: "{{ ground }}"\n- {ellipse: [9, 9, 30, 30], fill: "{{ disc }}"}\n- {image: "{{ art }}", box: [9, 45, 30, 30]}'
    built = Built(deck(tmp_path, items, face, files=photos), ink_saver=True)
    for first, second in combinations([built.picture(row, dots=8, margin=-0.5) for row in built.pieces], 2):
        assert max(high for _, high in ImageChops.difference(first, second).getextrema()) > 20
