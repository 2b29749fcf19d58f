import json

import pypdfium2
import pytest

import pnp
from pnp.layout import stacks
from tests.support import Built, deck, found, ink_box, layout, only_finding, svg, write

RED, WHITE = (255, 0, 0), (255, 255, 255)
WIDE = {"a.svg": svg('<rect width="20" height="10"/>', "0 0 20 10")}
LONG = "word " * 40


@pytest.mark.parametrize(
    ("layers", "ink"),
    [
        ("- {box: [10, 10, 40, auto], column: [{image: a.svg}]}", [10, 10, 50, 30]),
        ("- {box: [10, 10, auto, 10], row: [{image: a.svg, for: n in range(2)}], gap: 5}", [10, 10, 55, 20]),
        (
            "- {box: [10, 10, auto, auto], fill: black, padding: [1, 2], row: [{icon: star, width: 6}]}",
            [10, 10, 20, 18],
        ),
        ("- {image: a.svg, box: [10, 10, 30, auto]}", [10, 10, 40, 25]),
        ("- {box: [10, 10, 40, 40], justify: end, column: [{use: part}]}", [12, 43, 18, 50]),
        ("- {box: [10, 10, 40, 40], column: [{rect: [30, 30, 5, 5], fill: black}]}", [40, 40, 45, 45]),
        (
            "- {box: [10, 10, 40, 8], row: [{rect: auto, fill: none, grow: 1}, {path: M0 0H5V5Z, fill: black}]}",
            [45, 10, 50, 15],
        ),
        (
            "- {box: [10, 10, 40, 12], column: [{image: a.svg, fit: stretch}, {rect: auto, height: 4, fill: none}]}",
            [10, 10, 50, 18],
        ),
        (
            "- {box: [5, 5, 50, 10], row: [{group: [{rect: auto, min_width: 20, fill: none}]}, {rect: auto, width: 5, fill: black}]}",
            [25, 5, 30, 15],
        ),
        ("- {path: M0 0H1V1Z, box: [10, 10, 40, 20], stroke: black, stroke_width: 2, join: round}", [9, 9, 51, 31]),
        ("- {rect: [118px, 236px, 300px, 1in], fill: black}", [10, 20, 35.4, 45.4]),
    ],
)
def test_where_content_puts_things(tmp_path, layers, ink):
    game = deck(
        tmp_path, face=layers, files=WIDE | {"layouts/part.yaml": layout("- {rect: [2, 1, 6, 7], fill: black}")}
    )
    assert ink_box(Built(game).picture()) == pytest.approx(ink, abs=0.4)


def test_a_box_grows_with_its_text(tmp_path):
    face = '- {box: [6, 6, 50, auto], fill: black, padding: 2, column: [{text: "{{ title }}", size: 10}]}'
    built = Built(deck(tmp_path, '[{id: one, title: a}, {id: three, title: "a\\nb\\nc"}]', face))
    heights = [ink_box(built.picture(built.row(item), dots=10), 10)[3] - 6 for item in ("one", "three")]
    assert heights == pytest.approx([4 + 1.325 * 3.528, 4 + 3.725 * 3.528], abs=0.2)


def letters(game):
    """Each letter's size in points and its baseline in mm, from the top of the page."""
    with pypdfium2.PdfDocument(Built(game).file("cards.pdf")) as document:
        texts = [one for one in document[0].get_objects(max_depth=5) if one.type == pypdfium2.raw.FPDF_PAGEOBJ_TEXT]
        return [(round(one.get_matrix().a, 2), round(one.get_matrix().f, 1)) for one in texts]


def test_texts_shrink_by_one_factor_and_no_further_than_their_least(tmp_path):
    texts = [f"{{text: {LONG}, size: {size}, min_size: {least}}}" for size, least in ((12, 5), (8, 5))]
    face = f"- {{box: [5, 5, 53, 45], column: [{', '.join(texts)}, {{text: a, size: 20, min_size: 19}}]}}"
    first, second, last, *_ = dict.fromkeys(size for size, _ in letters(deck(tmp_path, face=face)))
    assert 7 < first < 11 and second == pytest.approx(first * 8 / 12, abs=0.02) and last == 19


def test_a_title_of_a_stated_height_shrinks_alone(tmp_path):
    face = "- {box: [5, 5, 40, 70], column: [{text: A very long title indeed, height: 6, size: 14, min_size: 6}, {text: b, size: 12, min_size: 6}]}"
    title, rules, *_ = (size for size, _ in letters(deck(tmp_path, face=face)))
    assert title < 12 and rules == 12


def test_a_row_lines_up_baselines(tmp_path):
    face = "- {box: [5, 5, 53, 30], align: baseline, row: [{text: a, size: 30}, {padding: 3, column: [{text: b}]}]}"
    (large, first), (small, second), *_ = letters(deck(tmp_path, face=face))
    assert (large, small, first) == (30, 10, second)


def test_what_cannot_fit_names_the_item_and_its_line(tmp_path):
    face = '- {box: [5, 5, 53, 20], column: [{text: Head}, {column: [{text: "{{ title }}", min_size: 8}]}]}'
    finding = only_finding(deck(tmp_path, f"- {{id: a, title: b}}\n- {{id: imp, title: {LONG * 2}}}", face))
    assert (finding.code, finding.file, finding.line, finding.item) == ("overflow", "cards.yaml", 2, "imp")
    assert "layouts/face.yaml:2" in finding.hint


@pytest.mark.parametrize(
    "face", ['- {text: "{{ title }}", box: [5, 5, 9, 4]}', '- {box: [5, 5, 9, 4], column: [{text: "{{ title }}"}]}']
)
def test_one_box_too_small_for_64_cards_is_one_finding_at_the_layout(tmp_path, face):
    items = "".join(f"- {{id: c{n}, title: Many words here {n}}}\n" for n in range(64))
    finding = only_finding(deck(tmp_path, items, face))
    assert (finding.code, finding.file, finding.line) == ("overflow", "layouts/face.yaml", 2)
    assert all(f"c{n}" in finding.message for n in range(64))


def test_two_items_with_one_long_text_each_get_their_line(tmp_path):
    game = deck(
        tmp_path,
        f"- {{id: a, title: {LONG}}}\n- {{id: b, title: {LONG}}}",
        '- {text: "{{ title }}", box: [5, 5, 9, 4]}',
    )
    assert found(game) == [("overflow", "cards.yaml", 1), ("overflow", "cards.yaml", 2)]


def test_deep_stacks_are_measured_a_bounded_number_of_times(tmp_path, monkeypatch):
    layer, calls, arranged = {"text": LONG * 3, "size": 30, "min_size": 5}, [], stacks.arranged
    for depth in range(26):
        layer = {
            ("row", "column")[depth % 2]: [layer, {"rect": "auto", "fill": "none", "grow": 1}],
            "padding": 0.2,
            "align": "start",
        }
    monkeypatch.setattr(stacks, "arranged", lambda *given: calls.append(1) or arranged(*given))
    game = write(deck(tmp_path), {"layouts/face.yaml": json.dumps({"layers": [layer]})})
    assert found(game) == [] and len(calls) < 26**2 * 10


@pytest.mark.parametrize(
    ("key", "code"),
    [
        *(
            (key, "bad-value")
            for key in ("gap: -1", "gap: wide", "padding: [1, 2, 3, 4, 5]", "align: middle", "justify: around")
        ),
        *(
            (key, "bad-value")
            for key in ("wrap: perhaps", "width: -3", "max_height: tall", "grow: 1", "radius: []", "flip: z")
        ),
        *(
            (key, "bad-value")
            for key in ("mask: sircle", "mask: M 0 0 H 5", "blend: burn", "shadow: 2", "shadow: {blur: 900}")
        ),
        *(
            (key, "bad-value")
            for key in ("fill: {linear: [red]}", "fill: {linear: [red, [3, blue]]}", "fill: {linear: red}")
        ),
        *(
            (key, "unknown-key")
            for key in ("shadow: {spread: 1}", "fill: {conic: [red, blue]}", "fill: {radial: [red, blue], angle: 1}")
        ),
        ("stroke: {radial: [red, bleu]}", "unknown-color"),
        ("mask: gone.png", "missing-file"),
    ],
)
def test_a_wrong_value_gets_its_line_and_a_hint(tmp_path, key, code):
    finding = only_finding(deck(tmp_path, face=f"- column: [{{text: a, box: [9, 9, 9, 9]}}]\n  {key}"))
    assert (finding.severity, finding.code, finding.file, finding.line) == ("error", code, "layouts/face.yaml", 3)


def test_a_layer_that_is_never_drawn_fails_the_check_but_still_builds(tmp_path):
    files = {"layouts/spare.yaml": layout("- {rect: [5, 5, 5, 5], fill: blak}")}
    game = deck(tmp_path, face="- {text: a, align: centre, if: false}\n- {use: spare, if: false}", files=files)
    places = [("bad-value", "layouts/face.yaml", 2), ("unknown-color", "layouts/spare.yaml", 2)]
    assert found(game) == places and not pnp.check(game).ok
    warnings = pnp.build(game, tmp_path / "out", pnp.Options(targets=["home"])).warnings
    assert [(one.code, one.file, one.line) for one in warnings] == places


@pytest.mark.parametrize(("color", "place"), [("blak", ("layouts/strip.yaml", 2)), ("{{ title }}", ("cards.yaml", 1))])
def test_a_bad_colour_in_a_band_is_found(tmp_path, color, place):
    files = {"layouts/strip.yaml": layout(f'- background: "{color}"')}
    game = deck(tmp_path, more="bands: {b: {of: cards, per: title, face: strip}}", files=files)
    assert found(game) == [("unknown-color", *place)]


def test_a_piece_knows_its_number(tmp_path):
    face = '- {text: "{{ piece.number }}/{{ piece.total }} {{ piece.side }}", box: [6, 6, 40, 9]}'
    built = Built(deck(tmp_path, "[{id: a, count: 2}, {id: b}, {id: c}]", face))
    assert [built.lines(built.row(item))[0].strip() for item in "abc"] == ["1/3 face", "2/3 face", "3/3 face"]


def test_a_column_named_piece_leaves_the_stock_designs_working(tmp_path):
    pnp.new(tmp_path / "chess", write(tmp_path, {"t.csv": "piece,cost,sin\nRook,5,pride\n"}) / "t.csv")
    assert found(tmp_path / "chess") == [] and "rook" in " ".join(Built(tmp_path / "chess").lines()).lower()
