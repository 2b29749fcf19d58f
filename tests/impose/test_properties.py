"""For any size, count, paper and flip."""

from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from pnp.graphics.color import Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, apply, depth_inside, ellipse, flattened, hexagon, rectangle, transformed
from pnp.graphics.measuring import bounds
from pnp.graphics.nodes import Group, Path
from pnp.impose.home import impose
from pnp.impose.sheets import Batch, Piece, Side


def drawing(size, shade, shape):
    box = Box(0, 0, *size)
    return Drawing(*size, Group((Path(rectangle(box), Color((shade, 0, 0))),)), shape and shape(box))


@st.composite
def games(draw):
    batches = []
    for number in range(draw(st.integers(1, 3))):
        side = st.floats(12, 120) | st.floats(12, 500)
        size = draw(st.sampled_from([(63.5, 88.9), (200, 287), (26, 30.022214)]) | st.tuples(side, side))
        shape, kinds = draw(st.sampled_from([None, None, ellipse, hexagon])), draw(st.integers(0, 3))
        face, backs = drawing(size, 255, shape), [drawing(size, shade, shape) for shade in range(kinds)]
        count, run = draw(st.integers(1, 40 if max(size) < 150 else 2)), draw(st.sampled_from([1, 7]))
        pieces = [
            Piece(
                Side(str(number), str(n), 1, "face", face),
                Side(str(number), str(n), 1, "back", backs[n // run % kinds]) if kinds else None,
            )
            for n in range(count)
        ]
        batches.append(Batch(pieces))
    paper, duplex = (
        draw(st.sampled_from(["a4", "letter", "legal", "a3"])),
        draw(st.sampled_from(["long", "short", "fold", "none"])),
    )
    return batches, pnp.Options(
        paper=paper, duplex=duplex, bleed=draw(st.sampled_from([None, None, 0, 1.5, 3]))
    ).printer


def placements(stacks):
    return [
        (stack, number, placed) for stack in stacks for number, page in enumerate(stack.pages) for placed in page.placed
    ]


@settings(max_examples=150)
@given(games())
def test_each_copy_is_placed_once_and_whole(game):
    batches, printer = game
    area = Counter()
    for _, _, placed in placements(impose(batches, printer)):
        own = placed.tile.visible if placed.tile else placed.box
        area[placed.side] += own.width * own.height
    sides = [
        side
        for batch in batches
        for piece in batch.pieces
        for side in piece.sides[: 1 if printer.duplex == "none" else 2]
    ]
    assert area == {side: pytest.approx(side.drawing.width * side.drawing.height) for side in sides}


def inside(inner, outer):
    return inner.overlap(outer.grown(0.2)) == pytest.approx(inner)


def cuts_overlap(first, second):
    rings = [flattened(transformed(one.side.drawing.cut, one.transform)) for one in (first, second)]
    return any(depth_inside(rings[0], point) > 0.01 for point in [*rings[1][0], second.box.center])


@settings(max_examples=150)
@given(games())
def test_nothing_overlaps_or_leaves_the_printable_area(game):
    batches, printer = game
    for page in (page for stack in impose(batches, printer) for page in stack.pages):
        assert all(inside(placed.box, printer.printable) for placed in page.placed)
        assert all(inside(bounds(mark), printer.printable) for mark in page.marks)
        assert not any(
            page.label.overlap(placed.box) for placed in page.placed if placed.box != pytest.approx(printer.printable)
        )
        for first, second in combinations(page.placed, 2):
            if first.territory and second.territory:
                assert not cuts_overlap(first, second)
            else:
                assert not first.inked.overlap(second.box) and not second.inked.overlap(first.box)


@settings(max_examples=150)
@given(games())
def test_each_back_is_behind_its_face_and_unlike_backs_keep_apart(game):
    batches, printer = game
    width, height = printer.paper
    cards = [found for found in placements(impose(batches, printer)) if found[0].name == "cards"]
    faces = {placed.side.identity: (number, placed) for _, number, placed in cards if placed.side.side == "face"}
    backs = [(number, placed) for _, number, placed in cards if placed.side.side == "back"]
    for number, back in backs:
        front, face = faces[back.side.identity]
        assert number == front + (printer.duplex != "fold") and (printer.duplex == "fold" or front % 2 == 0)
        # A card's top left is its back's top right.
        x, y = apply(face.transform, (0, 0))
        through = (x, height - y) if printer.duplex == "short" else (width - x, y)
        assert apply(back.transform, (back.side.drawing.width, 0)) == pytest.approx(through)
    for (page, first), (other, second) in combinations(backs, 2):
        if page == other and first.side.drawing.look != second.side.drawing.look and printer.duplex != "fold":
            assert not first.box.grown(5.99).overlap(second.box)
