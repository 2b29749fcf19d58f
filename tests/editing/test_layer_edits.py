import pytest

from pnp.core.units import parse_length
from pnp.editing.layer_edits import shifted, with_box_shifted, with_hiding_toggled, with_size_shifted
from tests.support import deck, found

MEASURED = [1, 2, 30, 40]


@pytest.mark.parametrize(
    ("typed", "by", "written"),
    [
        ("4", 1.5, "5.5"),
        ("4mm", -5, "-1mm"),
        ("1cm", 5, "1.5cm"),
        ("0.5in", 12.7, "1in"),
        ("100%-10", 2, "100%-8"),
        ("100%-10", 10, "100%"),
        ("100% - 1cm", 15, "100%+0.5cm"),
        ("50%", -3, "50%-3"),
    ],
)
def test_a_length_keeps_its_unit_and_share(typed, by, written):
    assert shifted(typed, by, 0) == written
    assert parse_length(written, 60) == pytest.approx(parse_length(typed, 60) + by)


@pytest.mark.parametrize(
    ("typed", "written"),
    [("100%-{{ edge }}", "100%-{{ edge }}+1"), ("{{ x }}-1", "{{ x }}"), ({"en": "4"}, {"en": "5"})],
)
def test_what_is_no_plain_length_is_never_replaced(typed, written):
    assert shifted(typed, 0, 5) == typed
    assert shifted(typed, 1, 5) == written


@pytest.mark.parametrize(
    ("before", "kind", "after"),
    [
        ('{text: a, box: [1,  "{{ y }}", 9, auto]}', "text", '{text: a, box: [3,  "{{ y }}", 9, 43]}'),
        ("{rect: auto}", "rect", "{rect: [2, 0, 100%, 100%+3]}"),
        ("{icon: a, width: 8}", "icon", "{icon: a, box: [2, 0, 8, 100%+3]}"),
        ("{image: a, box: bleed}", "image", "{image: a, box: [-1.2, -3.2, 100%+6.4, 100%+9.4]}"),
        ("{path: M1 2h30v40}", "path", "{path: M1 2h30v40, box: [3, 2, 30, 43]}"),
    ],
)
def test_a_box_is_shifted_in_place(before, kind, after):
    assert with_box_shifted(f"- {before}  # kept\n", [0], kind, "en", [2, 0, 0, 3], MEASURED) == f"- {after}  # kept\n"


def test_a_stated_size_takes_the_place_of_grow_only_along_the_stack():
    text = "- {text: a, grow: 1}\n"
    assert with_size_shifted(text, [0], "column", [0, 0, 0, 3], MEASURED) == "- {text: a, height: 43}\n"
    assert with_size_shifted(text, [0], "row", [0, 0, 0, 3], MEASURED) == "- {text: a, grow: 1, height: 43}\n"


@pytest.mark.parametrize("text", ["- {text: a}\n", "- text: a\n  if: cost > 1 or rare  # why\n", "- text: a\r\n"])
def test_showing_a_hidden_layer_restores_it(text):
    hidden = with_hiding_toggled(text, [0])
    assert "if: false" in hidden
    assert with_hiding_toggled(hidden, [0]) == text


def test_a_condition_in_braces_is_hidden_without_a_fault(tmp_path):
    text = '- {text: a, box: [6, 6, 40, 10], if: "{{ title }}"}\n'
    hidden = with_hiding_toggled(text, [0])
    assert found(deck(tmp_path, face=hidden)) == []
    assert with_hiding_toggled(hidden, [0]) == text
