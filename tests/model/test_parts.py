"""Mistakes in dice, folds and parts that are not printed."""

import pytest

import pnp
from tests.support import only_finding, write

SIX = "items: [{each: {value: 1..6}}]"


def game_with(folder, *lines):
    """The component's first key is on line 5."""
    keys = "".join(f"    {line}\n" for line in lines)
    files = {"game.yaml": f"format: 2\ntitle: Test\ncomponents:\n  thing:\n{keys}", "layouts/plain.yaml": "layers: []"}
    return write(folder / "game", files)


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["die: fold", "size: 20mm", "face: plain", "items: [{each: {value: 1..5}}]"], "six faces, not 5"),
        (["die: fold", "size: 20x30mm", "face: plain", SIX], "squares"),
        (["die: fold", "size: 20mm", "shape: circle", "face: plain", SIX], "squares"),
        (["die: stickers", "size: 20mm", "face: plain"], "two faces"),
        (["die: stickers", "size: page", "face: plain", SIX], "one face"),
        (["die: cube", "size: 20mm", "face: plain", SIX], "`die`"),
        (["back: plain", "die: fold", "size: 20mm", "face: plain", SIX], "both `die` and `back`"),
        (["folds: M 60 0 V 80", "size: 50x80mm", "face: plain"], "off the piece"),
        (["folds: M 10 10", "size: 50x80mm", "face: plain"], "no line"),
        (["folds: M 10 0 V", "size: 50x80mm", "face: plain"], "path"),
        (["folds: M 10 0 V 30", "size: page", "face: plain"], "known size"),
        (["folds: M 10 0 V 30", "size: 20x30mm", "face: plain", "standee: true"], "both `standee` and `folds`"),
        (["folds: M 10 0 V 30", "size: 20x30mm", "printed: false"], "is printed"),
        (["in_box: false", "printed: false"], "nowhere"),
        (["size: page", "face: plain", "printed: false"], "size of the page"),
        (["printed: perhaps", "size: 8mm", "face: plain"], "`printed`"),
        (["face: plain", "printed: false"], "size"),
    ],
)
def test_a_mistake_is_an_error_at_its_line(tmp_path, lines, words):
    finding = only_finding(game_with(tmp_path, *lines))
    assert (finding.severity, finding.file, finding.line) == ("error", "game.yaml", 5)
    assert words in finding.message


@pytest.mark.parametrize(
    "lines",
    [
        ["printed: false"],
        ["printed: false", "die: stickers", SIX],
        ["die: fold", "size: 20mm", "face: plain", "standee: false", "pad: false", SIX],
    ],
)
def test_these_are_sound(tmp_path, lines):
    assert pnp.check(game_with(tmp_path, *lines)).findings == ()
