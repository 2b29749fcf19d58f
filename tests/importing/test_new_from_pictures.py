"""`pnp new --from` a folder of finished cards."""

import pytest
from PIL import Image

import pnp
from tests.importing.finished_cards import card, png, printed
from tests.support import Built, color_at, picture_bytes, svg, write

POKER = (63.5, 88.9)


def made(tmp_path, files, **flags):
    return pnp.new(tmp_path / "game", write(tmp_path / "in", files), **flags)


def test_a_folder_of_odd_files_prints_for_every_target(tmp_path, run):
    exif = Image.Exif()
    exif[0x0112] = 6
    files = {
        "3x Бес, #1.PNG": png("red", dpi=72),
        "card 10.JPG": picture_bytes(card("green").rotate(90, expand=True), "JPEG", exif=exif),
        "card 2.png": png("gold", (1500, 2100), dots=600 / 25.4, dpi=600),
        "Fall back.png": png("pink"),
        "Back.png": png("blue"),
    }
    write(tmp_path / "in", files | {"notes.txt": "hello", "Thumbs.db": b"", "._Back.png": b""})
    status, out, err = run("new", "game", "--from", "in")
    said = " ".join((out + err).split())
    assert status == 0
    assert "poker with no bleed" in said and "Left out notes.txt" in said and "6 cards, 4 different" in said
    assert printed(tmp_path / "game") == [(face, "blue") for face in ("gold", "green", "pink", "red", "red", "red")]
    for options in (pnp.Options(targets=["home", "press", "cut", "tts"]), pnp.Options(targets=["png"], vendor="tgc")):
        assert not pnp.build(tmp_path / "game", tmp_path / "all", options).warnings


@pytest.mark.parametrize(
    "names",
    [
        ["a[face,2]", "b[face,1]", "all[back]", "b[back]"],
        ["front/2x a", "front/b", "back/anything", "double_sided/b"],
        ["2x a-front", "b_front", "card back", "b_back"],
        ["fronts/2x 001-a", "fronts/002-b", "backs/000-all", "backs/002-other"],
    ],
)
def test_namings_give_copies_and_backs(tmp_path, names):
    colors = ["red", "green", "blue", "gold"]
    made(tmp_path, {f"{name}.png": png(color) for name, color in zip(names, colors, strict=True)})
    assert printed(tmp_path / "game") == [("red", "blue"), ("red", "blue"), ("green", "gold")]


@pytest.mark.parametrize(
    ("pixels", "bleed", "size"), [((825, 1125), 37, POKER), ((822, 1122), 36, POKER), ((815, 1110), 35, (63, 88))]
)
def test_bleed_that_is_there_is_printed(tmp_path, pixels, bleed, size):
    (deck,) = made(tmp_path, {"a.png": png("red", pixels, bleed, rim="teal")}).decks
    assert deck.size == pytest.approx(size) and deck.bleed == pytest.approx(bleed * 25.4 / 300, abs=0.05)
    assert printed(tmp_path / "game", rim="teal") == [("red", None)]


def test_pictures_with_and_without_bleed_and_sideways_make_one_deck(tmp_path):
    sideways = picture_bytes(card("gold").rotate(90, expand=True))
    spot = '<rect width="70" height="90" fill="#f082c8"/><rect x="8" y="8" width="6" height="6"/>'
    drawn = svg(spot, "0 0 63.5 88.9").replace("<svg ", '<svg width="2.5in" height="3.5in" ')
    files = {"a.png": png("red"), "b.png": png("green", (825, 1125), 37), "c.png": sideways, "d.svg": drawn}
    told = made(tmp_path, files | {"b-back.png": png("blue")})
    assert "turned" in " ".join(told.notes) and "no back for 'a' and 2 more" in told.notes[-1]
    assert printed(tmp_path / "game") == [("red", None), ("green", "blue"), ("gold", None), ("pink", None)]


@pytest.mark.parametrize(("vendor", "keeps_manifest"), [(None, True), ("tgc", False), ("mpc", False)])
def test_our_own_pictures_come_back(tmp_path, vendor, keeps_manifest):
    files = {"2x a.png": png("red"), "b.png": png("green"), "back.png": png("blue"), "b-back.png": png("gold")}
    made(tmp_path, files)
    folder = Built(tmp_path / "game", tmp_path / "first", "png", vendor=vendor).folder
    if not keeps_manifest:
        (folder / "manifest.json").unlink()
    assert pnp.new(tmp_path / "again", folder).decks[0].designs == 2
    assert printed(tmp_path / "again") == [("red", "blue"), ("red", "blue"), ("green", "gold")]


def test_each_folder_is_a_deck(tmp_path):
    told = made(tmp_path, {"big/a.png": png("red"), "small/a.png": png("green", (525, 750))})
    assert [(deck.table, round(deck.size[0])) for deck in told.decks] == [("big.csv", 64), ("small.csv", 44)]
    assert printed(tmp_path / "game") == [("red", None), ("green", None)]


def test_scaling_is_asked_for_and_told(tmp_path):
    files = {"a.png": png("red", (1500, 2100), dots=600 / 25.4, dpi=96)}
    assert "--size poker" in pnp.new(tmp_path / "large", write(tmp_path / "in", files)).notes[0]
    assert "scaled to 50%, which gives 600 dpi" in made(tmp_path, files, size="poker").notes[0]
    assert printed(tmp_path / "game") == [("red", None)]


@pytest.mark.parametrize(
    ("files", "flags", "code", "hint"),
    [
        ({"a.png": (750, 1050), "b.png": (750, 1050), "odd.png": (525, 750)}, {}, "mixed-sizes", "--size poker"),
        ({"odd.png": (798, 1098)}, {}, "doubtful-bleed", "--bleed 2.03"),
        ({"odd.png": (900, 900)}, {"size": "50mm"}, "doubtful-bleed", "--bleed 0"),
        ({"odd.png": (900, 900)}, {"size": "poker"}, "bad-size", "never stretches"),
        ({"a.png": (750, 1050), "odd.png": None}, {}, "bad-picture", "Save it again"),
        ({"a.png": (750, 1050), "back.jpg": (750, 1050), "back.png": (750, 1050)}, {}, "doubtful-back", "Keep one"),
    ],
)
def test_doubt_names_the_file_and_writes_nothing(tmp_path, files, flags, code, hint):
    with pytest.raises(pnp.GameError) as error:
        made(tmp_path, {name: png("red", size) if size else b"text" for name, size in files.items()}, **flags)
    (finding,) = error.value.findings
    assert (finding.code, finding.file) == (code, list(files)[-1]) and hint in finding.hint
    assert not (tmp_path / "game").exists()


def test_bleed_settles_the_doubt(tmp_path):
    assert made(tmp_path, {"a.png": png("red", (798, 1098), 24)}, bleed=2.03).decks[0].size == pytest.approx(POKER)
    assert printed(tmp_path / "game") == [("red", None)]


@pytest.mark.parametrize("flags", [{"grid": "3x3"}, {"size": "huge"}, {"bleed": -1}, {"style": "spell"}])
def test_flags_that_do_not_fit_are_refused(tmp_path, flags):
    with pytest.raises(pnp.UsageError):
        made(tmp_path, {"a.png": png("red")}, **flags)


def test_crop_takes_a_part_of_a_picture_and_refuses_what_is_outside(tmp_path):
    made(tmp_path, {"a.png": png("red")})
    layer = "layers: [{image: art/a.png, box: [10, 10, 4, 4], crop: [%s]}]"
    picture = Built(write(tmp_path / "game", {"layouts/face.yaml": layer % "9, 9, 48px, 48px"})).picture()
    assert (color_at(picture, 12, 12), color_at(picture, 16, 12)) == ((0, 0, 0), (255, 255, 255))
    (finding,) = pnp.check(write(tmp_path / "game", {"layouts/face.yaml": layer % "50%, 0, 60%, 10"})).findings
    assert (finding.file, finding.line) == ("layouts/face.yaml", 1) and "750px × 1050px" in finding.hint
