"""The marks by which a cutting machine finds the print on a sheet, and the room that they leave."""

from dataclasses import dataclass

from pnp.graphics.color import BLACK
from pnp.graphics.drawing import Path, Stroke
from pnp.graphics.geometry import Box, polyline, rectangle


@dataclass(frozen=True)
class Marks:
    inset: float
    square: float
    thickness: float
    clear: float
    # The length of an L's arms.
    arm: float
    # Each corner that has a mark ("tl", "tr", "bl" or "br"), with "square" or "L".
    corners: tuple[tuple[str, str], ...]

    def frame(self, paper: tuple[float, float]) -> Box:
        """The rectangle through the marks' corners. The machine cuts only inside it."""
        return Box(0, 0, *paper).grown(-self.inset)

    def paths(self, paper: tuple[float, float]) -> dict[str, Path]:
        """Each mark, by its corner."""
        frame, found = self.frame(paper), {}
        for corner, kind in self.corners:
            y, down = (frame.y, 1) if corner[0] == "t" else (frame.bottom, -1)
            x, across = (frame.x, 1) if corner[1] == "l" else (frame.right, -1)
            if kind == "square":
                left, top = min(x, x + across * self.square), min(y, y + down * self.square)
                found[corner] = Path(rectangle(Box(left, top, self.square, self.square)), BLACK)
            else:
                ends = [(x + across * self.arm, y), (x, y), (x, y + down * self.arm)]
                found[corner] = Path(polyline(ends), None, Stroke(BLACK, self.thickness))
        return found

    def rooms(self, paper: tuple[float, float], bleed: float) -> list[Box]:
        """Where pieces may be cut with no ink near a mark: between the left and right marks, or the top and bottom.

        All four corners are avoided, so that the backs have the same room whichever way the sheet is flipped.
        """
        x, y, width, height = self.frame(paper)
        taken = max(self.arm, self.square) + self.thickness / 2 + self.clear + bleed
        return [Box(x + taken, y, width - 2 * taken, height), Box(x, y + taken, width, height - 2 * taken)]
