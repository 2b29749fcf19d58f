"""Cards that share a faulty value are each reported at their own line. A layout's fault is reported once."""

import pytest
from PIL import Image

from tests.support import deck, found, picture_bytes

PICTURE = '{image: "{{ value }}", box: [6, 6, 50, 50]}'
COARSE = {"small.png": picture_bytes(Image.new("RGB", (20, 20)))}


@pytest.mark.parametrize(
    ("code", "value", "layer"),
    [
        ("missing-file", "none.png", PICTURE),
        ("low-resolution", "small.png", PICTURE),
        ("low-resolution", "small.png", f"{{group: [{PICTURE}]}}"),
        ("overflow", "word " * 20, '{text: "{{ value }}", box: [6, 6, 50, 6]}'),
        ("overflow", "word " * 20, '{column: [{text: "{{ value }}"}], box: [6, 6, 50, 6]}'),
    ],
)
def test_each_card_has_its_own_line(tmp_path, code, value, layer):
    game = deck(tmp_path, face=f"- {layer}", files={"cards.csv": f"id,value\na,{value}\nb,\nc,{value}\n", **COARSE})
    assert found(game) == [(code, "cards.csv", 2), (code, "cards.csv", 4)]


@pytest.mark.parametrize("file", ["none.png", "small.png"])
def test_a_fault_that_is_written_once_is_reported_once(tmp_path, file):
    items = f"- {{value: {file}, each: {{number: 1..40}}}}"
    assert [place for _, *place in found(deck(tmp_path, items, f"- {PICTURE}", files=COARSE))] == [["cards.yaml", 1]]
    fixed = deck(tmp_path, items, "- " + PICTURE.replace("{{ value }}", file))
    assert [place for _, *place in found(fixed)] == [["layouts/face.yaml", 2]]
