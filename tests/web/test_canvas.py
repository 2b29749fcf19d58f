"""Selecting, dragging and arranging layers in Chromium, judged by the files."""

import pytest
from selenium.webdriver import ActionChains, Keys

import pnp
from tests.support import deck
from tests.web.browsing import every, one, until

FACE = """
- background: white
- {text: "{{ title }}", box: [8, 8, 100%-16, 10], size: 10}   # the name
- {rect: [1cm, 30, 16, 10], fill: red}
- {rect: [30, 60, 20, 10], fill: blue, rotate: 90}
- {rect: ["{{ 2 + 3 }}", 76, 10, 6], fill: green}
"""
STACK = """
- box: [6, 6, 50, 70]
  column:
    - {text: One, height: 15}
    - {text: Two, height: 15}   # second
    - {text: Three, grow: 1}
    - {text: Unseen, if: false}
"""


def test_a_drag_snaps_and_keeps_units_and_shares(tmp_path, designer):
    hand = designer(deck(tmp_path, face=FACE))
    hand.drag((18, 35), (25, 35), (31.1, 35))
    assert hand.layer(2)["rect"] == ["2.35cm", "30", "16", "10"]
    hand.click(12, 10)
    assert hand.selected() == "/1"
    hand.drag((55, 13), (50, 13), (39.9, 13))
    assert "[8, 8, 100%-31.5, 10], size: 10}   # the name" in (hand.folder / "layouts/face.yaml").read_text()
    hand.drag((20, 13), (17, 13), (15.3, 13))
    assert hand.layer(1)["box"][0] == "3"
    hand.undoes_and_redoes(3)


def test_an_empty_frame_is_clicked_by_its_line_and_not_through_its_middle(tmp_path, designer):
    face = """
- {rect: [5, 5, 50, 70], fill: red}
- {rect: [10, 10, 40, 30], stroke: black}
- {ellipse: [10, 45, 40, 26], stroke: black}
"""
    hand = designer(deck(tmp_path, face=face))
    for point, layer in (((30, 25), "/0"), ((10, 25), "/1"), ((30, 58), "/0"), ((10, 58), "/2")):
        hand.click(*point)
        assert hand.selected() == layer


def test_a_turned_layer_keeps_its_far_edge_and_a_template_stays(tmp_path, designer):
    hand = designer(deck(tmp_path, face=FACE))
    hand.click(40, 57)
    hand.drag((40, 75), (40, 78), (40, 81))
    assert list(map(float, hand.layer(3)["rect"])) == pytest.approx([27, 63, 26, 10], abs=0.3)
    hand.drag((10, 79), (15, 70), (20, 50))
    x, y, *_ = hand.layer(4)["rect"]
    assert float(x.removeprefix("{{ 2 + 3 }}")) == pytest.approx(10, abs=1.5)
    assert float(y) == pytest.approx(47, abs=1.5)
    hand.undoes_and_redoes(2)


def test_escape_gives_up_a_drag_and_no_more(tmp_path, designer):
    hand = designer(deck(tmp_path, face=FACE))
    hand.click(18, 35)
    hand.press(Keys.DOWN)
    nudged = hand.files()
    for end in ((30, 50), (18, 35)):
        hand.hold((18, 35), (25, 45))
        assert hand.files() != nudged
        hand.move_to(end)
        hand.press(Keys.ESCAPE)
        hand.release(end)
        assert hand.files() == nudged


def test_a_thin_line_can_be_moved_once_selected(tmp_path, designer):
    hand = designer(deck(tmp_path, face="- {rect: [10, 20, 40, 0.4], fill: black}"))
    hand.click(30, 20.2)
    hand.drag((30, 20.2), (30, 25), (30, 30.2))
    assert list(map(float, hand.layer(0)["rect"])) == pytest.approx([10, 30, 40, 0.4], abs=0.3)


def test_a_path_is_clicked_by_its_line_and_not_by_its_box(tmp_path, designer):
    hand = designer(deck(tmp_path, face="- background: white\n- {path: M 10 10 L 50 70, stroke: black}"))
    hand.click(30, 40)
    assert hand.selected() == "/1"
    hand.click(45, 15)
    assert hand.selected() == "/0"


def test_the_keyboard_alone_arranges_layers(tmp_path, designer):
    hand = designer(deck(tmp_path, face=FACE))
    one(hand.browser, "#canvas").send_keys("...")
    hand.press(Keys.DOWN, Keys.DOWN, Keys.SHIFT, Keys.RIGHT)
    assert hand.layer(2)["rect"] == ["1.5cm", "31", "16", "10"]
    hand.press(Keys.CONTROL, "d")
    hand.press(Keys.ALT, Keys.SHIFT, Keys.UP * 3)
    assert hand.layer(3)["rect"] == ["1.5cm", "31", "16", "0.5"]
    hand.press("h")
    assert hand.layer(3)["if"] == "false"
    one(hand.browser, "#layers").send_keys(Keys.HOME, Keys.DELETE)
    assert [layer.get("fill") for layer in hand.read("layers")] == [None, None, "red", "red", "blue"]
    # A step for each key, in case pauses have parted the nudges.
    hand.undoes_and_redoes(9)


def test_a_stack_is_reordered_on_the_card_and_in_the_list(tmp_path, designer):
    hand = designer(deck(tmp_path, face=STACK))

    def order():
        return [layer["text"] for layer in hand.layer(0)["column"]]

    hand.drag((10, 8), (10, 14), (10, 22))
    assert order() == ["Two", "One", "Three", "Unseen"]
    hand.press(Keys.DOWN)
    assert order() == ["Two", "Three", "One", "Unseen"]
    rows = every(hand.browser, "#layers [role=treeitem]")
    ActionChains(hand.browser, duration=0).drag_and_drop(rows[4], rows[1]).perform()
    assert order() == ["Unseen", "Two", "Three", "One"]
    one(hand.browser, "#canvas").send_keys(Keys.DOWN)
    assert hand.layer(0)["column"][1] == {"text": "Unseen", "if": "false"}
    hand.undoes_and_redoes(4)


def test_every_kind_of_new_layer_can_be_seen_and_has_no_fault(tmp_path, designer):
    hand = designer(deck(tmp_path, face="- background: white"))
    labels = ["Text", "Picture", "Icon", "Rectangle", "Ellipse", "Long text", "Stack, down", "title", "Background"]
    for label in labels:
        hand.push("[aria-label='Add a layer']")
        hand.choose(label)
        assert every(hand.browser, ".marks .selected") and not every(hand.browser, ".faults .finding"), label
    assert hand.layer(1) == {"background": "#fbf5e6"}
    assert hand.layer(-1)["text"] == "{{ title }}"
    hand.undoes_and_redoes(len(labels))


def test_a_stock_design_is_copied_by_its_first_change(tmp_path, designer):
    hand = designer(deck(tmp_path, face="- use: trading-card"))
    hand.click(10, 8.5)
    hand.type("leading", "1.3")
    assert "leading: 1.3" in (hand.folder / "layouts/cards-face.yaml").read_text()
    hand.undoes_and_redoes(1)


def test_stepping_the_longest_text_and_zoom(tmp_path, designer):
    items = "- {title: A, note: The longest note of them all}\n- {title: Bb, note: x}\n- {title: Cccccc, note: y}"
    hand = designer(deck(tmp_path, items, FACE))
    hand.click(12, 10)
    for key, position in (("]", 2), ("l", 3), (Keys.PAGE_DOWN, 1), ("[", 3), (Keys.ESCAPE + "l", 1)):
        hand.press(key)
        assert one(hand.browser, "#position").text == f"{position} of 3"
    card = one(hand.browser, ".card")
    width = card.size["width"]
    hand.press("++")
    until(hand.browser, lambda: card.size["width"] > 2 * width)
    hand.click(18, 35)
    assert hand.selected() == "/2"


@pytest.mark.parametrize(("shape", "side"), [("square", 18), ("hex", 3)])
def test_a_double_click_on_a_boards_cell_edits_that_one(tmp_path, designer, shape, side):
    cells = "row,column,land\n" + "".join(f"{y},{x},sea\n" for y in range(1, side + 1) for x in range(1, side + 1))
    files = {"cards.csv": cells, "layouts/cell.yaml": 'layers: [{text: "{{ land }}", size: 5}]\n'}
    grid = f"grid: {{shape: {shape}, size: {144 // side}mm, face: cell}}"
    game = deck(tmp_path, face="- {background: white}", component=grid, files=files, size="180x180mm")
    x, y, width, height = pnp.load(game).edition().components["cards"].board.grid.box(*[side] * 2)
    hand = designer(game)
    hand.double_click(x + width / 2, y + height / 2)
    one(hand.browser, "#table textarea").send_keys("l", Keys.ENTER)
    hand.wait()
    assert (game / "cards.csv").read_text() == cells.removesuffix("sea\n") + "seal\n"


def test_a_double_click_on_a_maps_place_edits_that_one(tmp_path, designer):
    places = "id,x,y,name\na,30,30,Bay\nb,120,90,Cape\n"
    files = {"cards.csv": places, "layouts/port.yaml": 'layers: [{text: "{{ name }}", size: 9, valign: middle}]\n'}
    chart = "map: {size: 24mm, shape: circle, face: port, links: [{from: a, to: b}]}"
    game = deck(tmp_path, face="- {background: white}", component=chart, files=files, size="150x120mm")
    hand = designer(game)
    hand.double_click(120, 90)
    one(hand.browser, "#table textarea").send_keys("s", Keys.ENTER)
    hand.wait()
    assert (game / "cards.csv").read_text() == places.replace("Cape", "Capes")


def test_the_menu_adds_polygons_stars_codes_and_trails(tmp_path, designer):
    game = deck(tmp_path, face="- {background: white}")
    hand = designer(game)
    for label in ("Polygon", "Star", "QR code", "Trail"):
        hand.push("[aria-label='Add a layer']")
        hand.choose(label)
    assert [next(iter(hand.layer(index))) for index in range(1, 5)] == ["polygon", "star", "qr", "trail"]
    assert pnp.check(game).findings == ()
