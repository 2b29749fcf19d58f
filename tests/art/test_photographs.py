import base64
import io
import random
import re
import struct
import subprocess
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageCms, ImageOps

import pnp
from pnp.art.picture_files import read_picture
from pnp.core.findings import Problem
from pnp.graphics.picture_bytes import jpeg_segments, jpeg_stub
from tests.support import Built, color_at, deck, only_finding, picture_bytes, program

FACE = '- {image: "{{ art }}", box: [4, 4, 55, 80], fit: stretch}'
# On the card, in mm: a point in each quarter.
QUARTERS = [(15, 20), (48, 20), (15, 68), (48, 68)]


def quartered(size=(96, 64)):
    picture = Image.new("RGB", (2, 2))
    picture.putdata([(200, 40, 40), (40, 160, 70), (50, 70, 170), (235, 215, 60)])
    return picture.resize(size, Image.Resampling.NEAREST)


def noise(mode, size=(48, 40), seed=1):
    return Image.frombytes(mode, size, random.Random(seed).randbytes(size[0] * size[1] * len(mode)))


def turned(orientation, kind="JPEG", **options):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return picture_bytes(quartered(), kind, exif=exif, **options)


def photo_deck(folder, files):
    items = "".join(f"- {{id: {Path(name).stem}, art: {name}}}\n" for name in files)
    return deck(folder, items, FACE, files=files)


def stored(path):
    """The bytes of each picture in a PDF."""
    with pikepdf.open(path) as pdf:
        streams = (one for one in pdf.objects if isinstance(one, pikepdf.Stream))
        return [one.read_raw_bytes() for one in streams if one.get("/Subtype") == "/Image"]


def scans(jpeg):
    """The packed pixels of its first picture."""
    return jpeg[jpeg.index(b"\xff\xda") : jpeg.index(b"\xff\xd9")]


def shown(built, item):
    """The card at 4 pixels to the mm, from any target."""
    path = built.folder / (row := built.row(item))["file"]
    if path.suffix == ".png":
        return Image.open(io.BytesIO(path.read_bytes())).convert("RGB").resize((252, 352))
    return built.picture(row)


def near(first, second, levels):
    return max(abs(one - other) for one, other in zip(first, second, strict=True)) <= levels


@pytest.mark.parametrize("target", ["home", "svg", "png", "press"])
def test_every_orientation_prints_upright(tmp_path, target):
    files = {f"p{number}.jpg": turned(number) for number in range(10)} | {"png.png": turned(6, "PNG")}
    built = Built(photo_deck(tmp_path, files), target=target, dpi=100)
    for name, data in files.items():
        upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data))).resize((63, 88))
        card = shown(built, Path(name).stem)
        # A press has fewer colours, but no two of these come near each other.
        assert all(near(color_at(card, *at), upright.getpixel(at), 45 if target == "press" else 6) for at in QUARTERS)


def test_a_jpeg_goes_into_the_pdf_as_it_is(tmp_path):
    files = {
        "upright.jpg": turned(1),
        "turned.jpg": turned(6),
        "progressive.jpg": turned(3, progressive=True),
        "grey.jpg": picture_bytes(noise("L"), "JPEG"),
        "two.jpg": turned(8, "MPO", save_all=True, append_images=[noise("RGB")]),
    }
    built = Built(photo_deck(tmp_path, files))
    assert sorted(map(scans, stored(built.file("cards.pdf")))) == sorted(map(scans, files.values()))
    assert near(color_at(shown(built, "two"), *QUARTERS[0]), (40, 160, 70), 6)


def test_svg_has_no_exif_for_a_browser_to_turn_it_by_again(tmp_path):

    text = Built(photo_deck(tmp_path, {"a.jpg": turned(6)}), target="svg").file("a-face.svg").read_text("utf-8")
    picture = Image.open(io.BytesIO(base64.b64decode(re.search('image/jpeg;base64,([^"]+)', text)[1])))
    assert not picture.getexif() and picture.tobytes() == Image.open(io.BytesIO(turned(6))).tobytes()


def red_and_blue_swapped():
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red, blue = profile.index(b"rXYZ"), profile.index(b"bXYZ")
    profile[red], profile[blue] = ord("b"), ord("r")
    return bytes(profile).replace("sRGB".encode("utf-16-be"), "sBGR".encode("utf-16-be"))


@pytest.mark.parametrize("target", ["home", "svg", "png", "press"])
def test_a_cameras_own_profile_is_followed(tmp_path, target):
    photo = turned(3, icc_profile=red_and_blue_swapped())
    built = Built(photo_deck(tmp_path, {"a.jpg": photo}), target=target, dpi=100)
    assert near(color_at(shown(built, "a"), *QUARTERS[3]), (40, 40, 200), 60 if target == "press" else 8)
    if target == "home":
        assert list(map(scans, stored(built.file("cards.pdf")))) == [scans(photo)]
        flags = ["-q", "-sDEVICE=png16m", "-r101.6", "-o", tmp_path / "gs.png"]
        subprocess.run([program("gs"), *flags, built.file("cards.pdf")], check=True)
        x, y, *_ = built.row()["box"]
        with Image.open(tmp_path / "gs.png") as page:
            assert near(color_at(page, x + QUARTERS[3][0], y + QUARTERS[3][1]), (40, 40, 200), 8)


def test_other_pictures_keep_every_pixel(tmp_path):
    # The tall one is packed in several strips.
    pictures = {
        "rgb.png": noise("RGB"),
        "grey.png": noise("L"),
        "clear.png": noise("RGBA"),
        "lossless.webp": noise("RGB", seed=2),
        "tall.tiff": noise("L", (1100, 1000)),
    }
    pictures["clear.png"].putalpha(noise("L").point(lambda level: max(1, level)))
    files = {name: picture_bytes(one, name.split(".")[1], lossless=True) for name, one in pictures.items()}
    path = Built(photo_deck(tmp_path, files)).file("cards.pdf")
    with pikepdf.open(path) as pdf:
        found = {one.read_bytes() for one in pdf.objects if isinstance(one, pikepdf.Stream) and "/Width" in one}
    clear = pictures.pop("clear.png")
    assert found == {one.tobytes() for one in [*pictures.values(), clear.convert("RGB"), clear.getchannel("A")]}
    (length,) = struct.unpack_from(">I", files["rgb.png"], 33)
    assert files["rgb.png"][41 : 41 + length] in stored(path)


@pytest.mark.parametrize("options", [{}, {"restart_marker_blocks": 2}, {"progressive": True}])
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_jpeg_is_refused_just_when_it_cannot_be_decoded(options):
    whole, dice, verdicts = picture_bytes(noise("RGB"), "JPEG", **options), random.Random(1), set()
    for turn in range(400):
        data = bytearray(whole)
        data[dice.randrange(len(data) if turn % 2 else 650)] = dice.choice([0, 255, dice.randrange(256)])
        data = bytes(data if turn % 7 else data[: dice.randrange(len(data))])
        try:
            Image.open(io.BytesIO(data)).load()
        except OSError:
            with pytest.raises(Problem):
                read_picture(data, "a.jpg")
            verdicts.add(("refused", bool(jpeg_stub(data, jpeg_segments(data)))))
        else:
            bare = read_picture(data, "a.jpg").original.read()
            assert Image.open(io.BytesIO(bare)).tobytes() == Image.open(io.BytesIO(data)).tobytes()
            verdicts.add(("read", bool(jpeg_stub(data, jpeg_segments(data)))))
    assert len(verdicts) == (2 if "progressive" in options else 4)


def test_a_cut_off_photo_among_many_is_told_at_its_row(tmp_path):
    files = {f"p{number}.jpg": picture_bytes(noise("RGB", (700, 950), number), "JPEG") for number in range(4)}
    files["p2.jpg"] = files["p2.jpg"][:-5000]
    finding = only_finding(photo_deck(tmp_path, files))
    assert (finding.code, finding.file, finding.line) == ("bad-picture", "cards.yaml", 3)


def test_a_photo_saved_again_during_a_build_stops_it(tmp_path):
    game = photo_deck(tmp_path, {"a.jpg": turned(1)})
    before = Built(game).file("cards.pdf").read_bytes()

    def save_again(step, done, total):
        (game / "a.jpg").write_bytes(turned(6))

    with pytest.raises(pnp.GameError, match=r"'a\.jpg' was changed during the build"):
        pnp.build(game, tmp_path / "out", pnp.Options(targets=["home"]), save_again)
    assert (tmp_path / "out/game/en/home/game-en-cards.pdf").read_bytes() == before


def test_an_open_workspace_keeps_a_photo_until_it_is_refreshed(tmp_path):
    game = photo_deck(tmp_path, {"a.jpg": turned(1)})
    with pnp.Workspace(game) as work:
        before = work.picture("cards", "a", dpi=30)
        (game / "a.jpg").write_bytes(turned(6))
        assert work.picture("cards", "a", dpi=30) == before
        work.refresh()
        assert work.picture("cards", "a", dpi=30) != before
