"""The marks by which a cutting machine finds the print on a sheet, and the room that they leave."""

from collections.abc import Mapping

from pnp.core.records import Record
from pnp.graphics.color import BLACK
from pnp.graphics.geometry import Box, Size, polyline, rectangle
from pnp.graphics.nodes import Path, Stroke


class Marks(Record):
    """A machine's registration marks. Lengths are in mm."""

    # From the paper's edge.
    inset: float
    # The side of a square mark.
    square: float
    # The width of an L's lines, and the length of its arms.
    thickness: float
    arm: float
    # The blank paper that the sensor needs round a mark.
    clear: float
    # "square" or "L", for each corner that has a mark: "tl", "tr", "bl" or "br".
    corners: Mapping[str, str]

    def frame(self, paper: Size) -> Box:
        """Returns the rectangle through the marks' corners. The machine cuts only inside it."""
        return paper.box.grown(-self.inset)

    def paths(self, paper: Size) -> dict[str, Path]:
        """Returns each mark, by its corner."""
        return {corner: self._mark(corner, self.frame(paper)) for corner in self.corners}

    def _mark(self, corner: str, frame: Box) -> Path:
        is_top = corner.startswith("t")
        is_left = corner.endswith("l")
        x = frame.x if is_left else frame.right
        y = frame.y if is_top else frame.bottom
        if self.corners[corner] == "square":
            left = x if is_left else x - self.square
            top = y if is_top else y - self.square
            return Path(rectangle(Box(left, top, self.square, self.square)), BLACK)
        end_x = x + self.arm if is_left else x - self.arm
        end_y = y + self.arm if is_top else y - self.arm
        return Path(polyline([(end_x, y), (x, y), (x, end_y)]), None, Stroke(BLACK, self.thickness))

    def rooms(self, paper: Size, bleed: float) -> list[Box]:
        """Returns where pieces may be cut: between the left and right marks, or between the top and bottom ones.

        All four corners are avoided, so that the backs have the same room whichever way the sheet is flipped.
        """
        x, y, width, height = self.frame(paper)
        taken = max(self.arm, self.square) + self.thickness / 2 + self.clear + bleed
        return [Box(x + taken, y, width - 2 * taken, height), Box(x, y + taken, width, height - 2 * taken)]
