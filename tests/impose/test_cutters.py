"""Sheets for cutting machines, held to the cut files that go with them."""

import os
import subprocess
import sys

import ezdxf
import pytest
from ezdxf.path import make_path
from lxml import etree
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import pnp
from pnp.graphics.geometry import Box
from tests.support import LIGHTHOUSE, Built, color_at, deck, ink_box, page_texts, render, snapshot

PAPERS = {"a4": (297, 210), "letter": (279.4, 215.9)}
RED = "- background: '#ff0000'"
# Blue, with a green patch at the top left.
BACK = "- background: '#0000ff'\n- {rect: [-4, -4, 14, 14], fill: '#00ff00'}"


def cards(folder, count=8, size="poker", **more):
    return deck(folder, "".join(f"- {{id: c{n}}}\n" for n in range(count)), RED, size=size, **more)


def polylines(path):
    document = ezdxf.readfile(path)
    audit = document.audit()
    assert (audit.errors, audit.fixes) == ([], [])
    assert (document.acad_release, document.units) == ("R2010", ezdxf.units.MM)
    assert not document.audit().has_errors
    found = list(document.modelspace())
    assert all(line.dxftype() == "LWPOLYLINE" and line.closed for line in found)
    return found


def crop(picture, box, dots):
    return picture.crop([round(edge * dots) for edge in (box.x, box.y, box.right, box.bottom)])


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("cutter", ["silhouette", "silhouette-4"])
@pytest.mark.parametrize("count", [6, 3])
def test_marks_lie_in_their_places_on_bare_paper(tmp_path, paper, cutter, count):
    arm = 20
    built = Built(cards(tmp_path, count), cutter=cutter, paper=paper)
    assert built.folder.name == f"home-{cutter}"
    assert [row["page"] for row in built.pieces] == [1] * count
    page = render(built.file("cards.pdf"), dots=10)
    assert page.size == pytest.approx([side * 10 for side in PAPERS[paper]], abs=1)
    flips = {"tl": [], "tr": [0], "bl": [1], "br": [0, 1]}
    for corner, ways in flips.items():
        turned = page
        for way in ways:
            turned = turned.transpose(way)
        near = crop(turned, Box(0, 0, 11.6 + arm, 11.6 + arm), 10)
        if cutter == "silhouette" and corner == "br":
            assert near.getextrema() == ((255, 255),) * 3
        elif cutter == "silhouette" and corner == "tl":
            assert ink_box(near, 10) == pytest.approx([10, 10, 15, 15], abs=0.11)
            assert color_at(near, 12.5, 12.5, 10) == (0, 0, 0)
        else:
            assert ink_box(near, 10) == pytest.approx([9.75, 9.75, 10 + arm, 10 + arm], abs=0.16)
            assert near.crop((104, 104, *near.size)).getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize(
    ("size", "component"),
    [
        ("poker", ""),
        ("poker", "corner: 3mm"),
        ("40x40mm", "shape: circle"),
        ("40mm", "shape: hex"),
        ("50x120mm", "shape: 'M0 0 L10 2 C14 6 2 8 9 14 Q3 16 0 9 Z'"),
    ],
)
def test_the_dxf_follows_the_printed_edge_within_a_tenth_of_a_millimetre(tmp_path, size, component):
    # With no bleed the ink ends where the cut should be. A knife's corners are rounded only in the cut.
    game, dots = cards(tmp_path, 5, size, component=component), 20
    home, cut = (Built(game, target=target, cutter="silhouette", bleed=0) for target in ("home", "cut"))
    page = render(home.file("cards.pdf"), dots=dots)
    red, green, _ = page.split()
    printed = ImageChops.subtract(red, green).point(lambda level: 255 * (level > 127))
    lines, cuts = polylines(cut.file("001.dxf")), Image.new("L", page.size)
    assert len(lines) == sum(row["page"] == 1 for row in home.pieces) > 3
    for line in lines:
        if "corner" in component:
            assert [bulge for *_, bulge in line.get_points("xyb") if bulge] == pytest.approx([-0.41421] * 4, abs=1e-4)
            corners = [(x, 210 - y) for x, y in line.get_points("xy")]
            (left, right), (top, bottom) = ((min(along), max(along)) for along in zip(*corners, strict=True))
            assert corners[0] == pytest.approx((left + 3, top))
            points = Box(left, top, right - left, bottom - top).corners
        else:
            points = [(point.x, 210 - point.y) for point in make_path(line).flattening(0.005)]
        ImageDraw.Draw(cuts).polygon([(x * dots - 0.5, y * dots - 0.5) for x, y in points], 255)
    # Only a difference three pixels thick, 0.15 mm, is left white by this blur.
    assert ImageChops.difference(printed, cuts).filter(ImageFilter.BoxBlur(1)).getextrema()[1] < 255


@pytest.mark.parametrize("duplex", ["long", "short"])
@pytest.mark.parametrize("paper", PAPERS)
def test_backs_land_behind_their_faces(tmp_path, duplex, paper):
    built = Built(cards(tmp_path, 5, back=BACK), cutter="silhouette", duplex=duplex, paper=paper)
    back = render(built.file("cards.pdf"), 2)
    # Seen through the sheet. A landscape page's long edge is its top.
    back = back.transpose(Image.FLIP_TOP_BOTTOM if duplex == "long" else Image.FLIP_LEFT_RIGHT)
    faces = [row for row in built.pieces if row["side"] == "face"]
    assert [(row["page"], row["rotation"]) for row in faces] == [(1, 0)] * 5
    for box in (Box(*row["box"]) for row in faces):
        assert [color_at(back, x, y) for x, y in box.grown(-0.5).corners] == [
            (0, 0, 255), (0, 255, 0), (0, 0, 255), (0, 0, 255)
        ]  # fmt: skip
    assert color_at(back, 12, 12) == (255, 255, 255)


def test_the_svg_names_its_marks_and_has_the_same_cuts(tmp_path):
    built = Built(cards(tmp_path, 6), target="cut", cutter="silhouette-4")
    marks, cuts = etree.parse(built.file(".svg")).getroot().findall("{*}g")
    assert marks.get("{http://www.inkscape.org/namespaces/inkscape}label") == "Regmarks"
    assert [mark.get("id") for mark in marks] == ["regmark-tl", "regmark-tr", "regmark-bl", "regmark-br"]
    assert ink_box(render(built.file(".svg"), dots=8), 8) == pytest.approx([9.75, 9.75, 287.25, 200.25], abs=0.15)
    for path, line in zip(cuts, polylines(built.file(".dxf")), strict=True):
        x, y = map(float, path.get("d")[1:].split("L")[0].split())
        assert (x, 210 - y) == pytest.approx(line.get_points("xy")[0], abs=0.01)


@pytest.mark.parametrize(("paper", "inches", "most"), [("a4", (6.52, 9.94), 4), ("letter", (6.76, 9.26), 4)])
def test_cricut_gets_pictures_at_true_size_within_its_area(tmp_path, paper, inches, most):
    game = cards(tmp_path, back=BACK, component="corner: 3mm")
    built = Built(game, target="cut", cutter="cricut", paper=paper, dpi=127)
    assert sorted(row["side"] for row in built.pieces) == ["back"] * 8 + ["face"] * 8
    picture = Image.open(built.file("001.png"))
    assert picture.info["dpi"] == pytest.approx((127, 127), abs=0.1)
    assert picture.width <= inches[0] * 127 and picture.height <= inches[1] * 127
    boxes = [Box(*row["box"]) for row in built.pieces if row["file"].endswith("001.png")]
    assert len(boxes) == most
    for box in boxes:
        left, top, right, bottom = ink_box(ImageChops.invert(crop(picture, box.grown(1), 5).getchannel("A")), 5)
        assert sorted([right - left, bottom - top]) == pytest.approx([63.5, 88.9], abs=0.35)
        assert color_at(picture, *box.center, 5) == (255, 0, 0, 255)
        assert color_at(picture, box.x + 0.3, box.y + 0.3, 5)[3] == 0


@pytest.mark.parametrize("cutter", ["silhouette", "cricut"])
def test_what_the_machine_cannot_take_goes_on_plain_sheets(tmp_path, cutter):
    more = "  mat: {size: 195x280mm, name: Mat, items: cards.yaml, face: face}"
    game = cards(tmp_path, 2)
    (game / "game.yaml").write_text((game / "game.yaml").read_text().rstrip() + f"\n{more}\n")
    home, cut = pnp.build(game, tmp_path / "out", pnp.Options(cutter=cutter, dpi=50)).outputs
    assert [row["component"] for row in cut.manifest["pieces"]] == ["cards"] * 2
    mats = [row["file"] for row in home.manifest["pieces"] if row["component"] == "mat"]
    assert mats == ["game-en-large.pdf"] * 2
    words = " ".join(" ".join(page_texts(home.folder / "game-en-assembly.pdf")).split())
    assert "by hand: Mat." in words and f"cut-{cutter}" in words


@pytest.mark.parametrize(("cutter", "program"), [("silhouette", "Silhouette Studio"), ("cricut", "Print Then Cut")])
def test_the_assembly_page_explains_in_russian(tmp_path, cutter, program):
    options = pnp.Options(cutter=cutter, languages=["ru"], targets=["home"], dpi=20)
    home = pnp.build(LIGHTHOUSE, tmp_path, options).outputs[0]
    words = " ".join(" ".join(page_texts(home.folder / "lighthouse-ru-assembly.pdf")).split())
    assert "Резка на плоттере" in words and program in words


@pytest.mark.parametrize(("language", "words"), [("en", "the ruler in its margin"), ("ru", "линейка на его поле")])
def test_the_assembly_page_names_the_ruler_only_if_a_sheet_has_one(tmp_path, language, words):
    game = deck(
        tmp_path, more="languages: [en, ru]\nrules: {en: rules.md, ru: rules.md}", files={"rules.md": "# Rules"}
    )
    for cutter, has_ruler in (("silhouette", True), ("cricut", False)):
        options = pnp.Options(cutter=cutter, languages=[language], targets=["home"], dpi=20)
        home = pnp.build(game, tmp_path / "out", options).outputs[0]
        text = " ".join(page_texts(home.folder / f"game-{language}-assembly.pdf"))
        assert (words in " ".join(text.split())) == has_ruler and "rules.pdf" in text


def test_the_same_game_gives_the_same_bytes(tmp_path):
    game = cards(tmp_path, 2)
    for seed in "14":
        command = [sys.executable, "-m", "pnp", "build", game, "--cutter", "silhouette", "--out", tmp_path / seed]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed})
    assert "game/en/cut-silhouette/game-en-cards-001.dxf" in snapshot(tmp_path / "1")
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "4")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cutter": "siluette"}, "silhouette"),
        ({"cutter": "silhouette", "duplex": "fold"}, "--duplex"),
        ({"cutter": "silhouette", "margin": 12}, "at most 9.75 mm"),
        ({"cutter": "silhouette", "targets": ["tts"]}, "home and cut"),
        ({"cutter": "cricut", "paper": "a3"}, "A4 and Letter"),
        ({"cutter": "cricut", "bleed": 2}, "--bleed"),
    ],
)
def test_what_a_machine_cannot_do_is_refused(options, message):
    with pytest.raises(pnp.UsageError, match=message):
        pnp.Options(**options)


@pytest.mark.parametrize("cutter", ["silhouette", "silhouette-4"])
def test_the_assembly_page_names_the_arms_and_the_boxes_to_tick(tmp_path, cutter):
    words = " ".join(page_texts(Built(cards(tmp_path, 8), cutter=cutter).file("assembly.pdf"))[0].split())
    assert all(part in words for part in ("20 mm long", "Document has registration marks", "Search for registration"))
    assert ("Use 4 registration marks" in words) == (cutter == "silhouette-4")
