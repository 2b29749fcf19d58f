"""Maps and tracks: how they are read, drawn, tiled, claimed and played on."""

import math

import pytest

import pnp
from tests.support import Built, color_at, deck, found, layout, only_finding, render, svg

RED, GREEN, BLUE, WHITE, INK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (33, 29, 27)
PLACES = "id,x,y\na,20,20\nb,100,20\nc,100,70\n"
LINKS = "from,to,length,bend\na,b,2,\nb,c,,\n"
FACES = {
    "layouts/place.yaml": layout('- background: "#f00"\n- {text: "{{ id }}{{ cell.number }}", box: [0, 12, 12, 5]}'),
    "layouts/link.yaml": layout(
        '- {path: "{{ link.path }}", stroke: "#00f", stroke_width: "{{ length }}", cap: square}'
    ),
}
DRAWN = "size: 12mm, shape: circle, face: place, link_face: link, links: links.csv"


def chart(
    tmp_path, keys=DRAWN, places=PLACES, links=LINKS, files=None, size="130x100mm", face="- background: white", **parts
):
    files = {"cards.csv": places, "links.csv": links, **FACES, **(files or {})}
    return deck(tmp_path, face=face, component=f"map: {{{keys}}}", size=size, files=files, **parts)


def track(tmp_path, along, count=3, keys="", **parts):
    places = "id\n" + "".join(f"s{number}\n" for number in range(count))
    return chart(tmp_path, f"size: 10mm, along: '{along}'{keys}", places, **parts)


def board_of(game):
    return pnp.load(game).edition().components["cards"].board


def centers(game):
    return [tuple(round(side, 1) for side in box.center) for box in board_of(game).boxes.values()]


def test_places_lie_over_their_links_and_may_draw_outside_their_shape(tmp_path):
    built = Built(chart(tmp_path))
    picture = built.picture()
    assert [color_at(picture, *at) for at in ((20, 20), (25.5, 20), (14.5, 14.5))] == [RED, RED, WHITE]
    assert [color_at(picture, *at) for at in ((60, 20.7), (100, 50), (100.8, 50))] == [BLUE, BLUE, WHITE]
    assert sorted(" ".join(built.lines()).split()) == ["a1", "b2", "c3"]
    assert len(built.pieces) == 1


@pytest.mark.parametrize(("row", "y"), [("a,b,2,10", 10), ("b,a,2,10", 30), ("a,b,2,-10", 30)])
def test_a_link_bulges_to_the_left_on_its_way(tmp_path, row, y):
    picture = Built(chart(tmp_path, links=f"from,to,length,bend\n{row}\n")).picture()
    assert (color_at(picture, 60, y), color_at(picture, 60, 20)) == (BLUE, WHITE)


def test_with_no_layouts_places_are_outlined_and_links_show_their_steps(tmp_path):
    picture = Built(chart(tmp_path, "size: 12mm, links: links.csv", face='- background: "#0f0"')).picture()
    assert [color_at(picture, *at) for at in ((20, 20), (14, 20), (40, 20), (60, 20))] == [WHITE, INK, INK, WHITE]


def test_layouts_can_ask_the_map(tmp_path):
    words = "{{ map.cell('c').cy }} {{ map.at('b').x }} {{ map.around('b') | map(attribute='id') | join }}"
    assert "70 100 ac" in Built(chart(tmp_path, face=f'- {{text: "{words}", box: [10, 85, 60, 8]}}')).lines()


def test_a_track_is_numbered_from_end_to_end_and_a_closed_one_is_a_ring(tmp_path):
    line = track(tmp_path / "line", "M 20 20 H 100")
    assert centers(line) == [(20, 20), (60, 20), (100, 20)]
    assert " ".join(Built(line).lines()).split() == ["1", "2", "3"]
    assert board_of(line).around("s0") == ["s1"]
    ring = track(tmp_path / "ring", "M 20 20 H 80 V 80 H 20 Z", 4)
    assert centers(ring) == [(20, 20), (80, 20), (80, 80), (20, 80)]
    assert board_of(ring).around("s0") == ["s1", "s3"]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<path id="road" d="M 2 2 H 10" fill="none"/>', [(20, 20), (100, 20)]),
        ('<line id="road" x1="2" y1="2" x2="2" y2="8" display="none"/>', [(20, 20), (20, 80)]),
        (
            '<g transform="translate(2 1)"><polyline id="road" transform="scale(2)" points="0 1 4 1"/></g>',
            [(20, 30), (100, 30)],
        ),
        ('<circle id="road" cx="6" cy="5" r="3"/>', [(90, 50), (30, 50)]),
        ('<rect id="road" x="2" y="2" width="8" height="6" rx="2" ry="1"/>', [(40, 20), (80, 80)]),
        ('<g id="road"><polygon points="2 2 8 2 8 8 2 8"/></g>', [(20, 20), (80, 80)]),
    ],
)
def test_a_track_follows_an_element_of_a_drawing(tmp_path, body, expected):
    game = track(tmp_path, "art/b.svg#road", 2, files={"art/b.svg": svg(body, "0 0 13 10")})
    assert centers(game) == expected


def test_the_drawing_is_stretched_over_the_piece_for_tracks_and_folds(tmp_path):
    files = {"art/b.svg": svg('<path id="road" d="M 15 12 V 18"/>', "10 10 10 10")}
    assert centers(track(tmp_path / "track", "art/b.svg#road", 2, files=files)) == [(65, 20), (65, 80)]
    screen = deck(tmp_path / "screen", component="folds: art/b.svg#road", size="130x100mm", files=files)
    assert pnp.load(screen).edition().components["cards"].folds == (("M", (65, 20)), ("L", (65, 80)))


@pytest.mark.parametrize(
    ("along", "code", "words"),
    [
        ("M 20 20", "bad-value", "no length"),
        ("M 20 20 H 50 M 20 60 H 90", "bad-value", "2 separate lines"),
        ("round the bay", "bad-value", "not a path"),
        ("art/b.svg", "bad-value", "whole drawing"),
        ("art/none.svg#road", "missing-file", "art/none.svg"),
        ("art/b.svg#raod", "bad-picture", "no element"),
        ("art/b.svg#sign", "bad-picture", "not a line"),
        ("art/b.svg#odd", "bad-picture", "can't be read"),
    ],
)
def test_a_bad_path_is_an_error_at_its_line(tmp_path, along, code, words):
    drawing = svg('<path id="road" d="M 2 2 H 8"/><text id="sign">A</text><path id="odd" d="M 1 x"/>')
    finding = only_finding(track(tmp_path, along, files={"art/b.svg": drawing}))
    assert (finding.code, finding.file, finding.line) == (code, "game.yaml", 4)
    assert words in finding.message


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("d,25,25", "duplicate-cell"),
        ("d,20,20", "duplicate-cell"),
        ("d,128,50", "overflow"),
        ("d,-40,50", "overflow"),
        ("d,west,50", "bad-value"),
        ("d,,50", "bad-value"),
    ],
)
def test_a_bad_place_is_an_error_at_its_row(tmp_path, row, code):
    finding = only_finding(chart(tmp_path, places=f"{PLACES}{row}\n"))
    assert (finding.code, finding.file, finding.line) == (code, "cards.csv", 5)


def test_round_places_overlap_only_if_their_circles_do(tmp_path):
    assert found(chart(tmp_path / "round", "size: 12mm, shape: circle", PLACES + "d,29,29\n")) == []
    assert found(chart(tmp_path / "square", "size: 12mm", PLACES + "d,29,29\n")) == [("duplicate-cell", "cards.csv", 5)]


def test_a_track_that_is_too_short_is_one_error(tmp_path):
    finding = only_finding(track(tmp_path, "M 20 20 H 60", 9))
    assert finding.code == "duplicate-cell" and "Lengthen" in finding.hint


def test_spaces_may_touch(tmp_path):
    assert found(track(tmp_path, "M 20 20 H 60", 5)) == []


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("a,z,1,", "unknown-name"),
        (",a,1,", "unknown-name"),
        ("a,a,1,", "bad-value"),
        ("a,c,0,", "bad-value"),
        ("a,c,1.5,", "bad-value"),
        ("a,c,1,left", "bad-value"),
        ("a,c,1,90000", "limit"),
    ],
)
def test_a_bad_link_is_an_error_at_its_row(tmp_path, row, code):
    finding = only_finding(chart(tmp_path, links=f"{LINKS}{row}\n"))
    assert (finding.code, finding.file, finding.line) == (code, "links.csv", 4)


def test_a_link_that_bends_off_the_board_is_an_error(tmp_path):
    finding = only_finding(chart(tmp_path, links=f"{LINKS}a,b,1,30\n"))
    assert (finding.code, finding.file, finding.line) == ("overflow", "links.csv", 4)


def test_missing_columns_are_named(tmp_path):
    assert found(chart(tmp_path / "links", links="start,end\na,b\n")) == [("missing-key", "links.csv", 1)]
    assert only_finding(chart(tmp_path / "places", places="id,east\na,20\n")).code == "missing-key"


def test_a_link_too_short_for_its_trail_is_an_error_at_its_row(tmp_path):
    trail = '- {trail: [{for: n in range(length), rect: auto, width: 20, fill: red}], along: "{{ link.path }}"}'
    finding = only_finding(chart(tmp_path, links=f"{LINKS}a,c,5,\n", files={"layouts/link.yaml": layout(trail)}))
    assert (finding.code, finding.file, finding.line) == ("overflow", "links.csv", 4)


def test_words_on_links_need_translating(tmp_path):
    label = '- {text: "{{ name }}", box: ["{{ link.cx }}", "{{ link.cy }}", 50, 8]}'
    files = {"layouts/link.yaml": layout(label), "layouts/place.yaml": layout("- background: red")}
    more = "languages: [en, ru]\ntables: {roads: links.csv}"
    game = chart(
        tmp_path,
        DRAWN.replace("links.csv", "roads"),
        links="from,to,name\na,b,the old mill road\n",
        files=files,
        more=more,
    )
    finding = only_finding(game)
    assert (finding.severity, finding.file) == ("error", "links.csv") and "name" in finding.message


@pytest.mark.parametrize(
    ("claim", "complaint"),
    [
        ("of: cards, connected: true", None),
        ("of: cards, where: id != 'b', connected: true", "no way leads from 'a' to 'c'"),
        ("of: cards, connected: false", "can be reached"),
        ("of: cards, links: 1-2", None),
        ("of: cards, links: 1", "'b' has 2 links, not 1"),
        ("of: cards, where: {id: a}, steps: {to: {id: c}, number: 3}", None),
        ("of: cards, where: {id: a}, steps: {to: {id: c}, number: 2}", "'a' is 3 steps away, not 2"),
        ("of: cards, where: {id: a}, steps: {to: {id: c}, through: {id: a}}", "no way leads"),
        ("of: cards, fits: cards", "doesn't fit a place"),
    ],
)
def test_claims_follow_links(tmp_path, claim, complaint):
    findings = pnp.check(chart(tmp_path, more=f"claims: {{rule: {{{claim}}}}}")).findings
    assert [complaint in finding.message for finding in findings] == ([True] if complaint else [])


def test_seams_avoid_places_and_links_run_on_across_them(tmp_path):
    # An even cut would run through b.
    places = "id,x,y\na,30,125\nb,168,125\nc,310,125\n"
    links = "from,to,length\na,b,2\nb,c,2\n"
    files = {"layouts/place.yaml": layout('- background: "#f00"')}
    game = chart(tmp_path, DRAWN.replace("12mm", "24mm"), places, links, files, "340x250mm")
    built = Built(game)
    first, second = built.pieces
    red_pixels = []
    for tile in (first, second):
        colors = {color: count for count, color in built.picture(tile).getcolors(10**6)}
        assert colors[BLUE] > 100
        red_pixels.append(colors[RED])
    board = board_of(game)
    assert not any(box.x < seam < box.right for seam in board.seams().across for box in board.boxes.values())
    # One tile has two whole places, at 16 pixels to a square mm.
    assert max(red_pixels) == pytest.approx(2 * math.pi * 12**2 * 16, rel=0.03)


def test_seams_are_offered_beyond_the_last_place(tmp_path):
    assert max(board_of(chart(tmp_path, size="600x100mm")).seams().across) > 590


def rulebook(tmp_path, figure):
    files = {
        "rules.md": f"# Rules\n\n{{{{ {figure} }}}}\n",
        "layouts/over.yaml": layout("- {rect: \"{{ map.cell('c').box }}\", fill: '#0f0'}"),
    }
    return chart(tmp_path, files=files, more="rules: rules.md")


def test_a_rulebook_names_places_by_id(tmp_path):
    def colors(name, arguments):
        built = Built(rulebook(tmp_path / name, f"board('cards', width=130{arguments})"))
        return {color: count for count, color in render(built.file("rules.pdf")).getcolors(10**6)}

    plain = colors("plain", "")
    assert colors("overlay", ", overlay='over'")[GREEN] > 2000 and GREEN not in plain
    assert colors("arrow", ", arrows=[['a', 'b']]")[BLUE] < plain[BLUE] / 2
    assert colors("piece", ", pieces=[['a', 'cards']]")[RED] < plain[RED] * 0.8


@pytest.mark.parametrize(
    ("arguments", "code"),
    [("pieces=[['z', 'cards']]", "unknown-name"), ("arrows=[[[1, 1], [1, 2]]]", "bad-value"), ("rows=1", "bad-value")],
)
def test_a_bad_figure_of_a_map_is_an_error_at_its_line(tmp_path, arguments, code):
    assert found(rulebook(tmp_path, f"board('cards', {arguments})")) == [(code, "rules.md", 3)]
