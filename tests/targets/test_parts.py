"""Folds, dice, loose parts and sheets that are not in the box, read back from every target."""

import json
import re
import shutil
import zipfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pikepdf
import pytest

import pnp
from pnp.pipeline.target_table import TARGETS
from tests.impose.test_dies import points_by_ink
from tests.support import Built, edit, page_texts, render, write

FERRY = Path(__file__).parents[1] / "data" / "ferry"
GAME = """
format: 2
title: Test
rules: rules.md
components:
  screen: {name: Screen, size: 100x60mm, folds: M 20 0 V 60, face: plain, back: plain, stock: Thick felt.}
  d6: {name: Dice, die: fold, size: 20mm, copies: 2, face: number, items: [{each: {value: 1..3}, count: 2}]}
  d8: {name: Stickers, die: stickers, size: 12mm, copies: 2, face: number, items: [{each: {value: 1..8}}]}
  cubes: {name: Cubes, printed: false, size: 8mm, face: plain, copies: 30, stock: Beech.}
  pencil: {name: Pencil, printed: false}
  flyer: {name: Flyer, size: page, face: plain, in_box: false}
  cards: {name: Cards, size: poker, face: plain}
claims:
  cubes: {of: cubes, count: 30}
"""
NUMBER = "layers: [{text: '{{ value }}', box: [2, 2, 8, 8]}]"
PLAIN = "layers: [{background: '#3060c0'}]"


@pytest.fixture
def game(tmp_path):
    files = {"game.yaml": GAME, "layouts/plain.yaml": PLAIN, "layouts/number.yaml": NUMBER}
    return write(tmp_path / "game", files | {"rules.md": "# Test\n\n{{ contents() }}\n"})


def faces(built):
    copies = {(row["component"], row["item"], row["copy"]) for row in built.pieces if row["side"] == "face"}
    return Counter(component for component, _, _ in copies)


def text_of(path):
    return " ".join(" ".join(page_texts(path)).split())


def lines_in(path, group):
    """The points of each path in a group of a cut file."""
    paths = ElementTree.parse(path).findall(f".//*[@id='{group}']/*")
    numbers = [[float(number) for number in re.findall(r"-?[\d.]+", path.get("d"))] for path in paths]
    return [list(zip(line[::2], line[1::2], strict=True)) for line in numbers]


def dots_down(picture, x, dots):
    """Counts the dark spots down a line."""
    is_dark = [sum(picture.getpixel((round(x * dots), y))) < 150 for y in range(picture.height)]
    return sum(now and not before for before, now in zip([False, *is_dark], is_dark, strict=False))


def test_at_home_a_crease_is_dotted_on_the_face_alone(game):
    built = Built(game, only=["screen"])
    face, back = (built.picture(built.row(side=side), dots=20) for side in ("face", "back"))
    assert built.row()["rotation"] == 0
    assert dots_down(face, 20, 20) in (40, 41)
    assert dots_down(face, 80, 20) == dots_down(back, 20, 20) == dots_down(back, 80, 20) == 0


def test_a_piece_as_svg_keeps_its_crease_which_its_back_mirrors(game):
    built = Built(game, target="svg", only=["screen"])
    face, back = (render(built.folder / built.row(side=side)["file"], dots=20) for side in ("face", "back"))
    assert dots_down(face, 20, 20) == dots_down(back, 80, 20) >= 40
    assert dots_down(face, 80, 20) == dots_down(back, 20, 20) == 0


def test_a_crease_turns_with_its_piece(game):
    edit(game, "100x60mm", "250x60mm")
    built = Built(game, target="cut", only=["screen"])
    row = built.row()
    x, y, width, height = row["box"]
    (crease,) = lines_in(built.folder / row["file"], "crease")
    along = {90: y + 20, 270: y + height - 20}[row["rotation"]]
    assert [*min(crease), *max(crease)] == pytest.approx([x, along, x + width, along], abs=0.01)


def test_each_tile_has_the_part_of_a_crease_that_lies_on_it(game):
    edit(game, "100x60mm, folds: M 20 0 V 60, face: plain, back: plain", "500x150mm, folds: M 0 40 H 500, face: plain")
    built = Built(game, target="cut", only=["screen"])
    assert len(built.pieces) > 1
    for row in built.pieces:
        (((x0, y0), (x1, y1)),) = lines_in(built.folder / row["file"], "crease")
        x, y, width, height = row["box"]
        assert abs(x1 - x0) + abs(y1 - y0) == pytest.approx(row["part"][2], abs=0.01)
        assert x - 0.01 <= min(x0, x1) <= max(x0, x1) <= x + width + 0.01
        assert y - 0.01 <= min(y0, y1) <= max(y0, y1) <= y + height + 0.01


def test_a_cutting_machine_is_given_no_crease(game):
    built = Built(game, target="cut", only=["screen", "d6"], cutter="silhouette")
    files = {row["file"] for row in built.pieces}
    assert sum(len(lines_in(built.folder / file, "cut")) for file in files) == 3
    assert not any(lines_in(built.folder / file, "crease") for file in files)


def test_a_press_gets_creases_in_dies_and_a_ticket_of_what_is_in_the_box(game):
    built = Built(game, target="press")
    with pikepdf.open(built.file("screen-die.pdf")) as pdf:
        inks = points_by_ink(pdf.pages[0])
    # The page starts with 3 mm of bleed.
    assert inks["/Crease"] == [(23, 3), (23, 63)]
    assert inks["/CutContour"] == [(3, 3), (103, 3), (103, 63), (3, 63)]
    assert dots_down(built.picture(built.row(component="screen"), dots=20), 20, 20) == 0
    assert built.file("d6-die.pdf").exists()
    ticket = text_of(built.file("ticket.pdf"))
    for words in ("Stock: Thick felt.", "a cube of 20 mm", "for 2 blank dice", "Cubes 30 8 × 8 Beech.", "Pencil 1"):
        assert words in ticket
    assert "flyer" not in ticket.lower()
    assert "punchboards" not in ticket.lower()


def test_stickers_and_a_flyer_have_files_of_their_own_and_the_flyer_no_ruler(game):
    built = Built(game)
    for component, ending in (("d8", "-cards-d8.pdf"), ("flyer", "-en-flyer.pdf")):
        assert {row["component"] for row in built.pieces if row["file"].endswith(ending)} == {component}
    assert "50 mm" in text_of(built.file("-cards-d8.pdf"))
    assert text_of(built.file("flyer.pdf")) == ""
    assert "flyer" not in text_of(built.file("assembly.pdf")).lower()
    contents = text_of(built.file("rules.pdf"))
    assert all(words in contents for words in ("Dice: 2", "Stickers: 2", "Cubes: 30", "Pencil"))
    assert "Flyer" not in contents
    assert built.manifest["loose_parts"] == [
        {"component": "cubes", "name": "Cubes", "count": 30},
        {"component": "pencil", "name": "Pencil", "count": 1},
    ]


def test_a_part_with_no_face_cannot_be_pictured(game):
    write(game, {"rules.md": '# Test\n\n{{ picture("pencil") }}\n'})
    (finding,) = pnp.check(game).findings
    assert (finding.file, finding.line, finding.message) == ("rules.md", 3, "'pencil' has no picture")


def test_a_vendor_refuses_what_folds_and_passes_over_what_is_not_ordered(game):
    with pytest.raises(pnp.GameError) as raised:
        Built(game, target="png", vendor="tgc")
    assert [finding.message.split("'")[2] for finding in raised.value.findings] == ["screen", "d6", "d8"]
    assert faces(Built(game, target="png", vendor="tgc", only=["cards", "cubes", "flyer"])) == {"cards": 1}


def test_online_a_die_that_the_format_lacks_is_a_pile_of_its_own_faces(game):
    saved = json.loads(Built(game, target="tts").file("-en.json").read_text("utf-8"))
    piles = [(state["Nickname"], len(state.get("DeckIDs", ()))) for state in saved["ObjectStates"]]
    assert [pile for pile in piles if pile[1]] == [("Stickers", 8), ("Stickers", 8)]
    assert [state["Nickname"] for state in saved["ObjectStates"] if state["Name"] == "Custom_Dice"] == ["Dice", "Dice"]
    with zipfile.ZipFile(Built(game, target="pcio").file(".pcio")) as room:
        widgets = json.loads(room.read("widgets.json"))
    held = Counter(widget["parent"] for widget in widgets if "cardType" in widget and widget["parent"])
    assert sorted(held.values()) == [1, 1, 6, 6, 8, 8]


@pytest.mark.parametrize("printed_as", ["home", "tts", "press"])
def test_a_reprint_has_a_whole_die_if_one_face_has_changed(game, tmp_path, printed_as):
    edit(game, "claims:", "box: {face: plain}\nclaims:")
    old = Built(game, tmp_path / "old", printed_as).folder
    unchanged = Built(game, since=old, target=printed_as)
    assert set(faces(unchanged)).isdisjoint({"d6", "d8", "screen", "cards"})
    assert unchanged.manifest["take_out"] == []
    edit(game, "value: 1..3", "value: [1, 2, 9]")
    assert faces(Built(game, since=old))["d6"] == 2


def test_a_changed_flyer_is_reprinted_but_not_taken_out_of_the_box(game, tmp_path):
    old = Built(game, tmp_path / "old").folder
    edit(game, "page, face: plain", "page, face: number, items: [{id: flyer, value: 1}]")
    reprint = Built(game, since=old)
    assert (faces(reprint), reprint.manifest["take_out"]) == ({"flyer": 1}, [])


def test_one_picked_face_brings_a_whole_net_but_only_its_own_stickers(game):
    assert faces(Built(game, only=["d6", "d8"], where={"value": ["2"]})) == {"d6": 2, "d8": 2}


@pytest.mark.parametrize(
    "options",
    [{"draft": True}, {"ink_saver": True}, {"duplex": "fold"}, {"cutter": "silhouette"}, {"gamut": True}],
    ids=str,
)
def test_no_way_of_printing_loses_a_piece(game, options):
    assert faces(Built(game, **options)) == {"screen": 1, "d6": 2, "d8": 16, "flyer": 1, "cards": 1}


def test_a_draft_prints_a_net_with_a_faulty_face(game):
    edit(game, "value: 1..3", "value: [1, 2, Far too many words for the face of so small a die]")
    assert not pnp.check(game).ok
    assert faces(Built(game, draft=True, only=["d6"])) == {"d6": 2}


def test_a_loose_part_alone_prints_nothing(game):
    assert faces(Built(game, only=["pencil"])) == {}


def test_every_target_has_the_pieces_of_ferry(tmp_path):
    ferry = shutil.copytree(FERRY, tmp_path / "ferry")
    # The rulebook has tests of its own.
    settings = (ferry / "game.yaml").read_text("utf-8")
    (ferry / "game.yaml").write_text(re.sub(r"(?m)^(rules|style): .*\n", "", settings), "utf-8")
    build = pnp.build(ferry, tmp_path / "out", pnp.Options(targets=list(TARGETS), dpi=72))
    flat = {"chart": 1, "tide": 1, "cargo": 20, "screens": 4}
    printed = flat | {"wind": 2, "sell": 1}
    online = flat | {"wind": 12, "boats": 48}
    expected = dict.fromkeys(["home", "svg", "press", "png"], printed)
    expected |= dict.fromkeys(["tts", "vtt", "pcio", "screentop"], online)
    expected["cut"] = flat | {"wind": 2}
    expected["press"] = printed | {"box": 2}
    for output in build.outputs:
        rows = json.loads((output.folder / "manifest.json").read_text("utf-8"))["pieces"]
        copies = {(row["component"], row["item"], row["copy"]) for row in rows}
        counts = Counter(component for component, _, _ in copies)
        assert all((output.folder / row["file"]).stat().st_size for row in rows)
        if output.target in expected:
            assert counts == expected[output.target], output.target
        else:
            assert counts and "sell" not in counts
