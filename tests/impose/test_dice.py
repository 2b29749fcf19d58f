"""A die's net, folded up from nothing but its geometry and its print."""

from collections import Counter
from itertools import combinations, pairwise, product

import pytest

from pnp.graphics.color import Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, depth_inside, flattened, rectangle
from pnp.graphics.nodes import Group, Path
from pnp.impose.dice import cube_net
from pnp.output.raster import rasterised
from tests.support import color_at

COLORS = [(200, 0, 0), (0, 160, 0), (0, 0, 200), (220, 180, 0), (0, 170, 170), (150, 0, 150)]
DOTS = 8


def rounded(point):
    return tuple(round(number, 4) + 0 for number in point)


class Net:
    def __init__(self, side):
        ground = rectangle(Box(0, 0, side, side).grown(3.2))
        self.side = side
        self.drawing = cube_net([Drawing(side, side, Group((Path(ground, Color(color)),))) for color in COLORS])
        self.creases = [frozenset(map(rounded, line)) for line in flattened(self.drawing.creases)]
        self.cut = flattened(self.drawing.cut)
        self.tabs = flattened(tuple(segment for tab in self.drawing.glue_tabs for segment in tab))
        # The faces are the squares on the creases' lattice that lie within the cut.
        x, y = min(min(crease) for crease in self.creases)
        lattice = [Box(x + i * side, y + j * side, side, side) for i, j in product(range(-4, 5), repeat=2)]
        self.faces = [box for box in lattice if depth_inside(self.cut, box.center) >= side / 2 - 1e-6]

    def edges(self, face):
        corners = [rounded(corner) for corner in face.corners]
        return [frozenset(pair) for pair in pairwise([*corners, corners[0]])]

    def folded(self):
        """Returns where each corner of each face ends up in space, once every crease is a right angle."""

        def plus(*vectors):
            return tuple(map(sum, zip(*vectors, strict=True)))

        def minus(vector):
            return tuple(-number for number in vector)

        # A face's top left corner, and its directions across, down and into the cube.
        frames = {self.faces[0]: ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))}
        waiting = [self.faces[0]]
        while waiting:
            face = waiting.pop()
            origin, across, down, inward = frames[face]
            beyond = [
                (plus(origin, inward), across, minus(inward), down),
                (plus(origin, across), inward, down, minus(across)),
                (plus(origin, down), across, inward, minus(down)),
                (plus(origin, inward), minus(inward), down, across),
            ]
            for edge, frame in zip(self.edges(face), beyond, strict=True):
                for other in self.faces:
                    if other not in frames and edge in self.edges(other) and edge in self.creases:
                        frames[other] = frame
                        waiting.append(other)
        corners = {}
        for face, (origin, across, down, _) in frames.items():
            in_space = [origin, plus(origin, across), plus(origin, across, down), plus(origin, down)]
            corners[face] = dict(zip(map(rounded, face.corners), in_space, strict=True))
        return corners


@pytest.fixture(params=[5, 20, 60])
def net(request):
    return Net(request.param)


def test_the_six_faces_meet_as_a_cube(net):
    sides = {frozenset(corners.values()) for corners in net.folded().values()}
    cube = list(product((0, 1), repeat=3))
    assert len(net.faces) == 6
    assert sides == {frozenset(c for c in cube if c[axis] == end) for axis in range(3) for end in (0, 1)}


def test_every_edge_of_the_cube_has_one_hinge_or_one_tab(net):
    hinges = set()
    tabs = Counter()
    for face, corners in net.folded().items():
        for edge in net.edges(face):
            on_cube = frozenset(corners[point] for point in edge)
            if any(edge in net.edges(other) for other in net.faces if other != face):
                hinges.add(on_cube)
            for tab in net.tabs:
                if edge <= set(map(rounded, tab)):
                    assert edge in net.creases
                    tabs[on_cube] += 1
    assert (len(hinges), len(tabs), len(net.tabs), len(net.creases)) == (5, 7, 7, 12)
    assert set(tabs.values()) == {1}
    assert hinges.isdisjoint(tabs)


def test_no_tab_overlaps_a_face_or_another_tab(net):
    def area(ring):
        return abs(sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*ring, ring[0]]))) / 2

    shapes = [*net.tabs, *(face.corners for face in net.faces)]
    (cut,) = net.cut
    assert area(cut) == pytest.approx(sum(map(area, shapes)))
    for tab in net.tabs:
        for (x0, y0), (x1, y1) in combinations(tab, 2):
            for share in (0, 0.1, 0.5, 0.9, 1):
                point = (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)
                assert all(depth_inside([other], point) < 1e-6 for other in shapes if other is not tab)


def test_faces_lie_opposite_as_on_any_die_and_their_art_runs_over_their_open_edges():
    net = Net(20)
    drawing = net.drawing
    (picture,) = rasterised([Drawing(96, 70, Group((drawing.root,), (1, 0, 0, 1, 5, 5)))], DOTS * 25.4)

    def color(x, y):
        return color_at(picture, x + 5, y + 5, DOTS)

    numbers = {face: COLORS.index(color(*face.center)) + 1 for face in net.faces}
    corners = net.folded()
    for face, other in combinations(net.faces, 2):
        are_opposite = set(corners[face].values()).isdisjoint(corners[other].values())
        assert are_opposite == (numbers[face] + numbers[other] == 7)
    for face in net.faces:
        x, y = face.center
        for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            for along in (-8.5, 0, 8.5):
                point = (x + 10.7 * dx + along * dy, y + 10.7 * dy + along * dx)
                owner = next((other for other in net.faces if depth_inside([other.corners], point) > 0), face)
                assert color(*point) == COLORS[numbers[owner] - 1]
