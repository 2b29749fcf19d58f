import pytest

from pnp.editing.layer_edits import turned, with_box_shifted
from pnp.editing.layer_moves import LayoutText, Placement, names_needed, placed, space_for
from pnp.elements.values import length
from pnp.graphics.geometry import Box, Point, Size

STACKS = [{"box": [0, 0, 50, 50], "column": [], "if": "a or b"}, {"row": [], "gap": "1", "if": "{{ c }}"}]


def placement(flow="", holders=()):
    return Placement(Box(1, 2, 30, 4), Size(50, 80), Point(10, 20), 0, flow, holders)


@pytest.mark.parametrize(
    ("typed", "mm"), [("100%-8+2", 54), ("4-1.5", 2.5), ("1in+2-1", 26.4), ("60--3+1", 64), ("1e-05+1", 1.00001)]
)
def test_a_length_may_be_a_sum(typed, mm):
    assert length(typed).of(60) == pytest.approx(mm)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('"{{ cell.box }}"', '["{{ cell.box[0] }}+2", "{{ cell.box[1] }}", "{{ cell.box[2] }}", "{{ cell.box[3] }}"]'),
        ("[{by: kind, values: {a: 1}, else: 5}, 0, 9, 9]", "[{by: kind, values: {a: 3}, else: 7}, 0, 9, 9]"),
    ],
)
def test_a_box_that_differs_by_card_still_does_after_a_drag(before, after):
    moved = with_box_shifted(f"- {{icon: a, box: {before}}}\n", [0], "icon", "en", [2, 0, 0, 0], [0, 0, 9, 9])
    assert moved == f"- {{icon: a, box: {after}}}\n"


def test_an_angle_is_added_to():
    assert [turned("170", 30), turned(turned("{{ n * 9 }}", 15), 15)] == ["-160", "{{ (n * 9) + 30 }}"]


def test_a_freed_part_keeps_its_conditions_and_leaves_a_space():
    layer = {"text": "a", "if": "d"}
    freed = {"text": "a", "box": ["11", "22", "30", "4"], "if": "(a or b) and c and d"}
    assert placed(layer, placement("row", STACKS)) == freed
    assert space_for(layer, placement("row", STACKS)) == {"group": [], "if": "d", "width": "30"}


def test_only_a_part_with_its_own_panel_goes_on_growing():
    stack = [{"column": []}]
    assert placed({"column": []}, placement("column", stack))["box"][3] == "4"
    assert placed({"column": [], "fill": "red"}, placement("column", stack))["box"][3] == "auto"


def test_a_repeated_part_is_freed_in_a_stack_of_its_own():
    layer = {"icon": "coin", "for": "n in range(cost)", "width": "4"}
    freed = placed(layer, placement("row", [{"row": [], "gap": "1"}]))
    assert freed == {"box": ["11", "22", "auto", "4"], "gap": "1", "row": [layer]}


def test_percentages_are_worked_out_for_another_frame():
    layer = {"rect": ["50%", "100%-{{ foot }}", "100%-8", "{{ share }}%"], "fill": "red"}
    assert placed(layer, placement())["rect"] == ["35", "80-{{ foot }}+20", "42", "{{ (share) * 0.8 }}"]


def test_only_the_names_that_are_read_are_pasted():
    known = {"unit": "2", "edge": "{{ 2 * unit }}", "ink": "red", "other": "1"}
    layers = [{"rect": ["{{ edge }}", "0", "1", "1"], "fill": "{{ ink }}"}]
    assert list(names_needed(layers, known, {"ink": "blue"})) == ["unit", "edge"]


def test_paths_follow_their_layers():
    layout = LayoutText("- group: [{text: a}, {text: b}]\n- text: c\n")
    paths = [layout.follow([0, "group", 1]), layout.follow([1])]
    layout.insert([0], {"text": "z"})
    layout.remove([1, "group", 0])
    assert [layout.layer(path)["text"] for path in paths] == ["b", "c"]
