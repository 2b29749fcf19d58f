"""The two-piece box: its nets fold, it holds the game, and every target that should make it does."""

import itertools
import math
import re

import pytest

import pnp
from pnp.graphics.geometry import Box, apply, depth_inside, enclosing, flattened
from pnp.layout.open_box import CARD, GREYBOARD, BoxSize, OpenBoxNet, lid_for, wrap_net
from tests.support import Built, color_at, deck, edit, found, only_finding, page_texts, plates, render

SIZES = [BoxSize(200, 140, 40), BoxSize(10, 10, 10), BoxSize(70, 20, 120), BoxSize(300, 300, 10)]
NETS = [make(size) for size in SIZES for make in (OpenBoxNet, wrap_net)]
COVER = "layers: [{background: blue}, {text: Cover, color: white, align: center}]"


def boxed(folder, box="face: cover", components="", more="", count=20, files=None):
    """A deck of poker cards in a box. `box` is on line 5, unless there are more components."""
    more = f"box: {{{box}}}\nplayers: 2-4\nminutes: 30\n{more}"
    files = {"layouts/cover.yaml": COVER, **(files or {})}
    game = deck(folder, f"- {{title: Imp, count: {count}}}", size="poker", more=more, files=files)
    if components:
        edit(game, "components:\n", f"components:\n  {components}\n")
    return game


def words(path):
    return " ".join(" ".join(page_texts(path)).split())


def inside(game, **options):
    text = words(Built(game, target="box", **options).file("assembly.pdf"))
    return BoxSize(*map(float, re.search(r"It is (\S+) × (\S+) × (\S+) mm inside", text).groups()))


def area(points):
    return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in itertools.pairwise([*points, points[0]]))) / 2


@pytest.mark.parametrize("net", NETS)
def test_no_tab_overlaps_a_face_or_another_tab(net):
    tabs = [enclosing(flattened(tab)[0]) for tab in net.glue_tabs]
    assert len(tabs) == 4
    for first, second in itertools.combinations([net.floor, *(wall.box for wall in net.walls), *tabs], 2):
        assert first.overlap(second) is None
    for tab in tabs:
        assert depth_inside(flattened(net.cut), tab.center) > 0


@pytest.mark.parametrize("size", SIZES)
def test_the_cut_goes_round_the_faces_and_the_tabs_and_nothing_else(size):
    net = OpenBoxNet(size)
    faces = size.width * size.height + 2 * size.depth * (size.width + size.height)
    tabs = sum(area(flattened(tab)[0]) for tab in net.glue_tabs)
    assert area(flattened(net.cut)[0]) == pytest.approx(faces + tabs)


@pytest.mark.parametrize("net", NETS)
def test_the_walls_meet_when_they_are_folded_up(net):
    def folded(point):
        x = min(max(point[0], net.floor.x), net.floor.right)
        y = min(max(point[1], net.floor.y), net.floor.bottom)
        return round(x, 6), round(y, 6), round(math.dist(point, (x, y)), 6)

    rims = []
    for wall in net.walls:
        rims += [folded(apply(wall.transform, (x, wall.size.height))) for x in (0, wall.size.width)]
    assert len(set(rims)) == 4 and all(rims.count(corner) == 2 for corner in rims)
    assert len({height for _, _, height in rims}) == 1
    # Each corner has one tab, and the two behind a wall stay apart.
    assert [bool(wall.tab_width) for wall in net.walls] == [True, False, True, False]
    assert 2 * net.walls[0].tab_width < net.walls[1].size.width


@pytest.mark.parametrize("board", [CARD, GREYBOARD])
@pytest.mark.parametrize("tray", SIZES)
def test_the_lid_clears_the_tray_by_the_boards_thickness(tray, board):
    lid = lid_for(tray, board)
    assert lid.width - (tray.width + 2 * board) == board
    assert lid.height - (tray.height + 2 * board) == board
    assert tray.depth / 2 < lid.depth <= tray.depth + board


def test_the_nets_print_at_their_size_with_the_stock_sides_and_back(tmp_path):
    built = Built(boxed(tmp_path, "face: cover, size: 80x100x30mm"), target="box")
    assert sorted(built.row("tray")["box"][2:]) == [140, 160]
    assert sorted(built.row("lid")["box"][2:]) == [83 + 2 * 26, 103 + 2 * 26]
    lid = built.picture(built.row("lid"))
    assert lid.getpixel((lid.width // 2, lid.height // 2)) == (0, 0, 255)
    assert " ".join(built.lines(built.row("lid"))).count("Test") == 4
    tray = " ".join(" ".join(built.lines(built.row("tray"))).split())
    assert all(text in tray for text in ("2–4 players", "30 minutes", "cards: 20"))


def test_a_net_larger_than_the_paper_is_tiled(tmp_path):
    built = Built(boxed(tmp_path, "face: cover, size: 300x300x50mm"), target="box")
    parts = [Box(*row["part"]) for row in built.pieces if row["item"] == "tray"]
    assert len(parts) > 1 and enclosing(corner for part in parts for corner in part.corners) == (0, 0, 400, 400)
    assert any(first.overlap(second) for first, second in itertools.combinations(parts, 2))


def test_the_least_box_follows_what_it_holds(tmp_path):
    assert inside(boxed(tmp_path / "deck", count=100)) == (70, 95, 34)
    assert inside(boxed(tmp_path / "thin", count=100), thickness=0.2) == (70, 95, 22)
    # Two piles, side by side.
    assert inside(boxed(tmp_path / "thick", count=200)) == (135, 135, 34)
    board = "map: {size: 400x280mm, face: cover}"
    assert inside(boxed(tmp_path / "board", components=board)) == (206, 286, 15)
    ball = "ball: {size: 35mm, printed: false}"
    assert inside(boxed(tmp_path / "ball", components=ball)).depth == 37
    poster = "poster: {size: 280x280mm, face: cover, in_box: false}"
    assert inside(boxed(tmp_path / "poster", components=poster)) == (70, 95, 15)
    rules = boxed(tmp_path / "rules", more="rules: rules.md", files={"rules.md": "Play."})
    assert inside(rules).floor == (111, 155)


@pytest.mark.parametrize(
    ("component", "fits"),
    [
        ("size: 380x260mm, face: cover", True),
        ("size: 500x260mm, face: cover", False),
        ("size: 240x80mm, face: cover", False),
        ("size: 240x80mm, face: cover, folds: M 120 0 V 80", True),
        ("size: 240x80mm, face: cover, folds: M 120 0 V 20", False),
        ("size: 130x190mm, face: cover", True),
        ("size: page, face: cover", True),
        ("size: 35mm, printed: false", False),
        ("size: 240x240mm, face: cover, in_box: false", True),
    ],
)
def test_a_piece_that_cannot_lie_in_the_box_is_an_error_at_its_line(tmp_path, component, fits):
    game = boxed(tmp_path, "face: cover, size: 200x140x30mm", f"thing: {{{component}}}")
    errors = pnp.check(game).errors
    assert [(error.code, error.line) for error in errors] == ([] if fits else [("overflow", 6)])
    if not fits:
        edit(game, "200x140x30mm", re.search(r"\S+mm", errors[0].hint)[0])
        assert pnp.check(game).ok


def test_too_many_pieces_for_the_box_get_a_warning(tmp_path):
    finding = only_finding(boxed(tmp_path, "face: cover, size: 70x95x20mm", count=200))
    assert (finding.severity, finding.line) == ("warning", 5)


@pytest.mark.parametrize("key", ["face", "side", "back"])
def test_check_finds_mistakes_in_the_layouts(tmp_path, key):
    box = "face: bad" if key == "face" else f"face: cover, {key}: bad"
    assert [place for _, *place in found(boxed(tmp_path / "missing", box))] == [["game.yaml", 5]]
    game = boxed(tmp_path / "faulty", box, files={"layouts/bad.yaml": "layers:\n  - text: '{{ nothing }}'"})
    assert found(game) == [("unknown-name", "layouts/bad.yaml", 2)]


@pytest.mark.parametrize("size", ["10x10x10", "1000x1000x1000", "1000x10x10", "10x1000x300"])
def test_the_stock_layouts_suit_any_size(tmp_path, size):
    game = boxed(tmp_path, f"face: cover, size: {size}", files={"layouts/cover.yaml": "layers: [{background: red}]"})
    edit(game, "size: poker", "size: poker, in_box: false")
    edit(game, "title: Test", "title: The Extraordinarily Long Voyage of the Ferryman")
    assert found(game) == []


def test_a_lid_named_box_leaves_tuck_boxes_alone(tmp_path):
    built = Built(boxed(tmp_path, "face: box", files={"layouts/box.yaml": COVER}), target="box")
    assert "Cover" in built.lines(built.row("lid"))
    assert "Imp" in built.lines(built.row("box-1"))


def test_the_press_gets_wraps_with_dies_and_the_ticket_lists_them(tmp_path):
    board = "map: {size: 380x260mm, face: cover}"
    built = Built(boxed(tmp_path, "face: cover, size: 200x140x40mm", board), target="press")
    # The tray's outside, its walls, and turn-ins that go over the rim.
    assert built.row("tray")["box"] == [3, 3, 204 + 2 * (42 + 17), 144 + 2 * (42 + 17)]
    red, _, blue = color_at(render(built.file("box-tray.pdf")), 150, 1)
    assert red > 150 > blue
    ticket = words(built.file("ticket.pdf"))
    assert "2 mm greyboard" in ticket and "Lid 206 × 146 × 37" in ticket and "Tray 200 × 140 × 40" in ticket
    assert "190 mm from the left; 130 mm from the top" in ticket
    assert {"Crease", "CutContour"} <= set(plates(built.file("box-lid-die.pdf"), dots=1))


def test_the_ink_saver_leaves_the_lid_white(tmp_path):
    built = Built(boxed(tmp_path), target="box", ink_saver=True)
    lid = built.picture(built.row("lid"))
    assert lid.getpixel((lid.width // 2, lid.height // 2)) == (255, 255, 255)
