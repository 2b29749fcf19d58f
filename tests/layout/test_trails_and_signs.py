"""The layers `trail`, `polygon`, `star` and `qr`, and the stock layouts for boards."""

import pytest
import zxingcpp

from tests.support import Built, color_at, deck, found, ink_box, only_finding, svg

RED, WHITE = (255, 0, 0), (255, 255, 255)
BARS = '[{for: n in range(2), rect: auto, width: 10, height: 4, fill: "#f00"}]'


def picture(tmp_path, face, dots=4, **parts):
    return Built(deck(tmp_path, face=face, **parts)).picture(dots=dots)


@pytest.mark.parametrize(
    ("keys", "ink"),
    [
        ("along: M 10 20 H 50", [15, 18, 45, 22]),
        ("along: M 30 10 V 70", [25, 23, 35, 57]),
        ("along: M 30 10 V 70, turn: true", [28, 20, 32, 60]),
    ],
)
def test_a_trails_children_are_centred_on_equal_shares(tmp_path, keys, ink):
    assert ink_box(picture(tmp_path, f"- {{trail: {BARS}, {keys}}}")) == pytest.approx(ink, abs=0.3)


def test_a_drawings_path_lies_on_the_piece_even_within_a_group(tmp_path):
    face = f"- {{box: [7, 9, 40, 40], group: [{{trail: {BARS}, along: 'art/b.svg#road'}}]}}"
    files = {"art/b.svg": svg('<path id="road" d="M 20 40 H 100"/>', "0 0 126 176")}
    assert ink_box(picture(tmp_path, face, files=files)) == pytest.approx([15, 18, 45, 22], abs=0.3)


def test_texts_on_a_trail_take_their_own_size(tmp_path):
    face = '- {trail: [{for: n in range(3), text: "w{{ n }}"}], along: M 5 20 H 58}'
    assert " ".join(Built(deck(tmp_path, face=face)).lines()).split() == ["w0", "w1", "w2"]


@pytest.mark.parametrize(
    ("layer", "code"),
    [
        (f"trail: {BARS}, along: M 10 20 H 29", "overflow"),
        (f"trail: {BARS}", "missing-key"),
        (f"trail: {BARS}, along: M 10 20", "bad-value"),
        (f"trail: {BARS}, along: M 10 20 H 50 M 10 30 H 50", "bad-value"),
        (f"trail: {BARS}, along: 'art/none.svg#road'", "missing-file"),
        ("trail: [{rect: auto, grow: 1, fill: red}], along: M 10 20 H 50", "bad-value"),
        ("polygon: [9, 9, 9, 9], sides: 2, fill: red", "bad-value"),
        ("polygon: [9, 9, 9, 9], sides: 4.5, fill: red", "bad-value"),
        ("star: [9, 9, 9, 9], points: 100000, fill: red", "bad-value"),
        ("star: [9, 9, 9, 9], inner: 2, fill: red", "bad-value"),
        ("star: [9, 9, 9, 9]", "missing-key"),
        ("qr: \"{{ 'x' * 5000 }}\", box: [9, 9, 40, 40]", "overflow"),
        ("qr: https://example.com, box: [9, 9, 6, 6]", "low-resolution"),
    ],
)
def test_a_mistake_is_found_at_its_line(tmp_path, layer, code):
    finding = only_finding(deck(tmp_path, face=f"- {{{layer}}}"))
    assert (finding.code, finding.file, finding.line) == (code, "layouts/face.yaml", 2)


def test_a_polygon_is_regular_with_a_corner_at_the_top(tmp_path):
    drawn = picture(tmp_path, '- {polygon: [10, 10, 40, 40], sides: 6, fill: "#f00"}')
    assert ink_box(drawn) == pytest.approx([12.7, 10, 47.3, 50], abs=0.3)


def test_a_star_has_hollows_between_its_points(tmp_path):
    drawn = picture(tmp_path, '- {star: [10, 10, 40, 40], points: 4, inner: 0.3, fill: "#f00"}')
    assert [color_at(drawn, *at) for at in ((30, 14), (46, 30), (33, 33), (36, 36))] == [RED, RED, RED, WHITE]


@pytest.mark.parametrize("words", ["https://example.com/ferry?a=1&b=2", "Правила игры", "007", "café"])
def test_a_qr_code_decodes_on_a_dark_ground(tmp_path, words):
    drawn = picture(tmp_path, f'- background: black\n- {{qr: "{words}", box: [10, 10, 30, 50]}}', dots=8)
    assert [code.text for code in zxingcpp.read_barcodes(drawn)] == [words]
    # The margin is at least four modules of the 37 that the longest of these has.
    assert drawn.crop([8 * side for side in (10.2, 20.2, 39.8, 23)]).getcolors()[0][1:] == (WHITE,)


def test_expressions_have_angles_and_distances(tmp_path):
    face = '- {text: "{{ atan2(1, -1) | int }} {{ hypot(3, 4) | int }}", box: [6, 6, 50, 10]}'
    assert Built(deck(tmp_path, face=face)).lines() == ["135 5"]


@pytest.mark.parametrize(
    ("size", "first", "last"), [("190x130mm", 0, 49), ("190x130mm", 1, 45), ("180x180mm", 0, 99), ("90x60mm", -3, 12)]
)
def test_a_score_track_has_each_number_once(tmp_path, size, first, last):
    game = deck(tmp_path, face=f"- {{use: score-track, with: {{from: {first}, to: {last}}}}}", size=size)
    assert found(game) == []
    assert sorted(map(int, " ".join(Built(game).lines()).split())) == list(range(first, last + 1))


@pytest.mark.parametrize("size", ["63x88mm", "105x148mm", "148x105mm", "page", "500x500mm"])
@pytest.mark.parametrize(
    "layer",
    [
        "use: score-track, with: {to: 29}",
        "use: score-pad",
        "use: score-pad, with: {lines: [Routes, Наборы грузов], columns: 6, total: Total}",
        "use: dial",
        "use: dial, with: {from: 1, to: 30, title: Здоровье}",
        "use: dial, with: {values: [Calm, Breeze, Gale]}",
        "use: dial, with: {pointer: true, title: Wind}",
        "use: callout, with: {number: 12, at: [20, 20], to: [40, 40]}",
    ],
)
def test_stock_layouts_print_cleanly_at_any_size(tmp_path, layer, size):
    assert found(deck(tmp_path, face=f"- {{{layer}}}", size=size)) == []


@pytest.mark.parametrize("size", ["40mm", "70mm", "150mm"])
def test_a_round_dials_turned_values_are_clear_of_the_cut(tmp_path, size):
    face = "- {use: dial, with: {values: [N, NE, E, SE, S, SW, W, NW]}}"
    assert found(deck(tmp_path, face=face, size=size, component="shape: circle")) == []
