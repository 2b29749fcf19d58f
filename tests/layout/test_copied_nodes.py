"""A node remembers its key, and a changed copy must not."""

from pnp.core.records import replace
from pnp.graphics.color import BLACK, WHITE
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, rectangle
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import Group, Path


def test_a_changed_copy_has_its_own_look_and_bounds():
    path = Path(rectangle(Box(0, 0, 5, 5)), BLACK)
    drawing = Drawing(63, 88, Group((path,)))
    before = drawing.look, bounds(drawing.root)
    larger = replace(path, outline=rectangle(Box(0, 0, 9, 9)), fill=WHITE)
    copy = replace(drawing, root=replace(drawing.root, children=(larger,)))
    anew = Drawing(63, 88, Group((Path(larger.outline, WHITE),)))
    assert (copy.look, bounds(copy.root)) == (anew.look, Box(0, 0, 9, 9)) != before
