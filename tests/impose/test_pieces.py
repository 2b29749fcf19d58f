"""Shapes, standees, pads, slices and tiles, read back from the PDF."""

import math

import pytest
from PIL import Image

import pnp
from tests.support import Built, color_at, deck, found, layout, page_texts, render, svg, unlike, write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
FLAG = "M 0 0 L 40 0 L 0 30 Z"
SCENE = svg(
    '<rect width="40" height="20" fill="#00f"/><circle cx="17" cy="9" r="8" fill="#f00"/><path d="M0 20L40 2V20Z"/>',
    "0 0 40 20",
)


def test_a_round_tokens_bleed_is_round(tmp_path):
    built = Built(deck(tmp_path, face='- background: "#f00"', size="20mm", component="shape: circle"))
    picture = built.picture(margin=4)
    for degrees in range(0, 360, 45):
        at = [
            (14 + radius * math.cos(math.radians(degrees)), 14 + radius * math.sin(math.radians(degrees)))
            for radius in (12.5, 13.6)
        ]
        assert [color_at(picture, *point) for point in at] == [RED, WHITE]


def test_an_outlines_back_is_its_mirror_image(tmp_path):
    game = deck(
        tmp_path, face='- background: "#f00"', back='- background: "#00f"', size="40x30mm", component=f"shape: {FLAG}"
    )
    built = Built(game)
    face, back = built.picture(), built.picture(built.row(side="back"))
    assert [color_at(face, x, 25) for x in (2, 9, 38)] == [RED, RED, WHITE]
    assert [color_at(back, x, 25) for x in (38, 31, 2)] == [BLUE, BLUE, WHITE]


def test_small_pieces_of_several_components_share_a_sheet(tmp_path):
    components = {
        "coins": "20mm, shape: circle, back: a",
        "tiles": "30mm, back: b",
        "chits": "30mm, back: a",
        "bars": "40x10mm",
    }
    game = "format: 2\ntitle: T\ncomponents:\n" + "".join(
        f"  {name}: {{face: a, items: [{{count: 8}}], size: {keys}}}\n" for name, keys in components.items()
    )
    built = Built(
        write(
            tmp_path / "g",
            {
                "game.yaml": game,
                "layouts/a.yaml": layout('- background: "#f00"'),
                "layouts/b.yaml": layout('- background: "#00f"'),
            },
        )
    )
    assert {row["page"] for row in built.pieces} == {1, 2}
    for row in built.pieces:
        if row["side"] == "back" and row["component"] != "coins":
            drifted = built.picture(row, margin=2.5)
            assert (
                color_at(drifted, 0.3, 15)
                == color_at(drifted, 15, 34.6)
                == (BLUE if row["component"] == "tiles" else RED)
            )


def test_a_standee_is_one_strip_with_its_back_upside_down(tmp_path):
    corner = '- {rect: [2, 2, 4, 4], fill: "%s"}'
    built = Built(deck(tmp_path, face=corner % "#f00", back=corner % "#00f", size="20x30mm", component="standee: true"))
    face, back = built.row(), built.row(side="back")
    x, y, *size = face["box"]
    assert (back["page"], back["box"], back["rotation"], size) == (1, [x, y - 30, 20, 30], 180, [20, 30])
    assert color_at(built.picture(face), 4, 4) == RED and color_at(built.picture(back), 16, 26) == BLUE
    assert len(page_texts(built.file("cards.pdf"))) == 1 and "Glue the hatched foot" in " ".join(
        page_texts(built.file("assembly.pdf"))[0].split()
    )


def test_pads_have_a_one_sided_file_of_their_own(lighthouse):
    game = (lighthouse / "game.yaml").read_text("utf-8")
    write(
        lighthouse,
        {
            "game.yaml": game.replace(
                "components:", "components:\n  log: {size: 90x60mm, pad: yes, copies: 12, face: card-back}"
            )
        },
    )
    built = Built(lighthouse)
    assert {row["file"] for row in built.pieces if row["component"] == "log"} == {"lighthouse-en-pads.pdf"}
    assert all("one-sided" in text for text in page_texts(built.file("pads.pdf")))
    assert found(deck(lighthouse, back="- background: black", component="pad: yes")) == [("bad-value", "game.yaml", 4)]


def test_a_back_may_be_named_by_a_field(tmp_path):
    files = {
        "layouts/back-1.yaml": layout('- background: "#f00"'),
        "layouts/back-2.yaml": layout('- background: "#00f"'),
    }
    built = Built(
        deck(tmp_path, "- {id: a, title: x, each: {level: 1..2}}", component='back: "back-{{ level }}"', files=files)
    )
    assert [color_at(built.picture(built.row(item, "back")), 30, 40) for item in ("a-1", "a-2")] == [RED, BLUE]


def test_slices_join_up_and_bleed(tmp_path):
    game = deck(
        tmp_path,
        "- each: {id: 1..8}",
        '- {image: a.svg, slice: [4, 2, "{{ id }}"]}',
        size="30mm",
        files={"a.svg": SCENE},
    )
    built, joined = Built(game, bleed=3), Image.new("RGB", (480, 240))
    for index, row in enumerate(built.pieces):
        joined.paste(built.picture(row), (index % 4 * 120, index // 4 * 120))
    write(tmp_path, {"whole.svg": SCENE.replace("viewBox", 'width="120mm" height="60mm" viewBox')})
    assert unlike(joined, render(tmp_path / "whole.svg")) == 0 and found(game) == []
    assert color_at(built.picture(built.row("1"), margin=2.5), 0.3, 0.3) == BLUE


def test_recoloured_art_takes_the_palettes_colours(tmp_path):
    face = "- {image: a.svg, box: [5, 5, 40, 20], recolor: {'#f00': moss}}"
    built = Built(deck(tmp_path, face=face, more="colors: {moss: '#204000'}", files={"a.svg": SCENE}))
    assert [color_at(built.picture(), x, 10) for x in (7, 22)] == [BLUE, (32, 64, 0)]


@pytest.mark.parametrize(("paper", "sheets"), [("a4", 4), ("letter", 4), ("a3", 2)])
def test_the_tiles_of_a_map_join_into_the_whole(tmp_path, paper, sheets):
    game = deck(tmp_path, face="- {image: a.svg, box: bleed, fit: stretch}", size="a3", files={"a.svg": SCENE})
    built, joined = Built(game, paper=paper), Image.new("RGB", (297 * 2, 420 * 2))
    assert len(built.pieces) == len(page_texts(built.file("boards.pdf"))) == sheets
    for row in built.pieces:
        joined.paste(
            built.picture(row, dots=2).rotate(row["rotation"], expand=True),
            [round(edge * 2) for edge in row["part"][:2]],
        )
    whole = Built(game, target="svg")
    assert len(whole.pieces) == 1 and unlike(joined, whole.picture(dots=2)) < 0.0005
    assert sum(row["part"][2] * row["part"][3] for row in built.pieces) > 297 * 428 - 1
    assert "row 1, column 1" in page_texts(built.file("boards.pdf"))[0] and "dashed line" in " ".join(
        page_texts(built.file("assembly.pdf"))[0].split()
    )


def test_small_tiles_share_sheets_and_the_build_names_the_margin_that_fits(tmp_path):
    face = "- {background: red}\n- {rect: [200, 0, 70, 90], fill: blue}"
    game = deck(tmp_path, face=face, size="270x90mm", component="copies: 4")
    built = Built(game, paper="letter")
    assert [row["page"] for row in built.pieces] == [1, 1, 2, 2, 3, 3, 4, 4]
    left, right = (built.picture(row) for row in built.pieces[:2])
    assert [color_at(left, 130, 45), color_at(right, 60, 45), color_at(right, 75, 45)] == [RED, RED, BLUE]
    cuts = Built(game, target="cut", paper="letter")
    assert cuts.file("001.svg").read_text("utf-8").count("Z") == 2
    (note,) = pnp.build(game, tmp_path / "out", pnp.Options(targets=["home"], paper="letter")).notes
    assert "--margin 4.7mm" in note
    assert not any("part" in row for row in Built(game, paper="letter", margin=4.7).pieces)
