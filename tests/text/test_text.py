import io

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from pnp.text.markup import read_markup
from tests.support import Built, deck, found, ink_box, only_finding, svg

RUSSIAN = (
    "Капитан — человек строгий — пришёл в лагерь и с порога потребовал у повара ключи, а к вечеру о них забыл — и ушёл."
)


def typeset(tmp_path, text, keys="", box="[6, 6, 51, 70]", language="en", **parts):
    face = f'- {{text: "{{{{ title }}}}", box: {box}{keys and ", " + keys}}}'
    return deck(tmp_path, f'- id: imp\n  title: "{text}"', face, **{"more": f"languages: [{language}]", **parts})


def fonts_in(path):
    with pikepdf.open(path) as pdf:
        descriptors = [
            one for one in pdf.objects if isinstance(one, pikepdf.Dictionary) and one.get("/Type") == "/FontDescriptor"
        ]
        assert all("/FontFile2" in one or "/FontFile3" in one for one in descriptors)
        return {str(one.FontName).partition("+")[2] for one in descriptors}


@pytest.mark.parametrize(
    "text", ["R&D Lab", "HP <img of 3", "{{ x }} {% y %}", "2 * 3 * 4 **b** :heart:", "Żółć office", "→ ★ ♠ ♥ ½ №"]
)
def test_text_stays_text_and_can_be_found(tmp_path, text):
    game = typeset(tmp_path, text)
    assert Built(game).lines() == [text]
    built = Built(game, target="svg")
    from xml.etree import ElementTree

    assert text in "".join(ElementTree.parse(built.folder / built.row()["file"]).getroot().itertext())


def test_capitals_are_kerned(tmp_path):
    def width(text):
        left, _, right, _ = ink_box(Built(typeset(tmp_path, text, "size: 24")).picture())
        return right - left

    assert width("AVAVAV") < width("AAAVVV") - 2


@pytest.mark.parametrize("width", range(24, 52, 3))
def test_no_russian_line_starts_with_a_dash_or_ends_on_one_letter(tmp_path, width):
    lines = Built(typeset(tmp_path, RUSSIAN, box=f"[6, 6, {width}, 70]", language="ru")).lines()
    assert not [line for line in lines if line.startswith("—") or (len(line.split()[-1]) == 1 and line[-1].isalpha())]
    assert " ".join(lines).replace("- ", "") == RUSSIAN


@pytest.mark.parametrize(
    ("language", "text", "lines"),
    [
        ("en", "hyphenation", ["hyphen-", "ation"]),
        ("ru", "подсудимого", ["подсуди-", "мого"]),
        ("en", "hyp\u00adhenation", ["hyp-", "henation"]),
    ],
)
def test_hyphens_follow_the_language(tmp_path, language, text, lines):
    assert Built(typeset(tmp_path, text, box="[6, 6, 17, 70]", language=language)).lines() == lines


def test_justified_lines_fill_the_box(tmp_path):
    left, _, right, _ = ink_box(
        Built(typeset(tmp_path, "one two six ten " * 3, "align: justify", "[6, 6, 40, 70]")).picture()
    )
    assert (left, right) == pytest.approx((6, 46), abs=0.4)


def test_eight_lines_in_a_box_for_three_shrink_or_overflow(tmp_path):
    text = "\\n".join("abcdefgh")
    built = Built(typeset(tmp_path, text, "size: 12, min_size: 4", "[6, 6, 51, 16]"))
    assert built.lines() == list("abcdefgh") and ink_box(built.picture())[3] <= 22.1
    finding = only_finding(typeset(tmp_path, text, "size: 12", "[6, 6, 51, 16]"))
    assert (finding.code, finding.file, finding.line) == ("overflow", "cards.yaml", 2)
    assert "'imp'" in finding.message


def test_a_word_wider_than_its_box_is_never_clipped(tmp_path):
    assert found(typeset(tmp_path, "8" * 60)) == [("overflow", "cards.yaml", 2)]


@pytest.mark.parametrize(
    ("text", "code", "words"),
    [
        ("Let it 龍", "missing-glyph", "U+9F8D"),
        ("a שלום", "missing-glyph", "U+05E9"),
        ("سلام", "missing-glyph", "U+0633"),
    ],
)
def test_what_cannot_be_set_names_the_item(tmp_path, text, code, words):
    finding = only_finding(typeset(tmp_path, text))
    assert (finding.code, finding.file, finding.line) == (code, "cards.yaml", 2)
    assert "'imp'" in finding.message and words in finding.message


def test_markup_brings_bold_and_italic(tmp_path):
    built = Built(typeset(tmp_path, "a **b** *c* ***d*** 2 * 3 * 4", "markup: true"))
    assert built.lines() == ["a b c d 2 * 3 * 4"]
    assert {"PTSerif-Regular", "PTSerif-Bold", "PTSerif-Italic", "PTSerif-BoldItalic"} <= fonts_in(
        built.file("cards.pdf")
    )


@pytest.mark.parametrize(
    ("source", "parts"),
    [
        ("**a *b* c**", [("a ", True, False), ("b", True, True), (" c", True, False)]),
        ("*a **b** c*", [("a ", False, True), ("b", True, True), (" c", False, True)]),
        (r"5* \*a\* 10:30:45", [("5* *a* 10:30:45", False, False)]),
        ("*a* b *c*", [("a", False, True), (" b ", False, False), ("c", False, True)]),
    ],
)
def test_markup_nests_and_escapes(source, parts):
    assert [(part.text, part.bold, part.italic) for part in read_markup(source) if part.text] == parts


@pytest.mark.parametrize(("align", "edge", "at"), [("left", 0, 6), ("center", None, 31.5), ("right", 2, 57)])
@pytest.mark.parametrize("text", [":block:", "HH :block:"])
def test_an_icon_sits_on_the_baseline_in_its_place(tmp_path, text, align, edge, at):
    files = {"icons/block.svg": svg('<rect width="10" height="10"/>')}
    picture = Built(typeset(tmp_path, text, f"markup: true, size: 20, align: {align}", files=files)).picture()
    left, top, right, bottom = box = ink_box(picture)
    assert ((left + right) / 2 if edge is None else box[edge]) == pytest.approx(at, abs=0.6)
    # With words, the line hangs from PT Serif's ascent.
    baseline = 6 + (1.039 if "HH" in text else 0.9) * 20 * 25.4 / 72
    assert baseline <= bottom <= baseline + 1 and top >= 6
    assert picture.getpixel((int((right - 3) * 4), int((baseline - 2) * 4))) == (0, 0, 0)


def square_font(is_ttf):
    """A font whose A and ☃ are a full square."""
    pen = TTGlyphPen(None) if is_ttf else T2CharStringPen(1000, None)
    pen.moveTo((0, 0))
    for point in [(0, 800), (800, 800), (800, 0)]:
        pen.lineTo(point)
    pen.closePath()
    builder, names = FontBuilder(1000, isTTF=is_ttf), [".notdef", "B", "A"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({65: "A", 0x2603: "B"})
    if is_ttf:
        builder.setupGlyf(dict.fromkeys(names, pen.glyph()) | {".notdef": TTGlyphPen(None).glyph()})
    else:
        builder.setupCFF(
            "Square",
            {},
            dict.fromkeys(names, pen.getCharString()) | {".notdef": T2CharStringPen(1000, None).getCharString()},
            {},
        )
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular", "psName": "Square"})
    builder.setupOS2()
    builder.setupPost()
    builder.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("target", ["home", "svg"])
@pytest.mark.parametrize("file", ["own.ttf", "own.otf"])
def test_a_designers_own_font(tmp_path, file, target):
    game = typeset(
        tmp_path,
        "A☃",
        "font: own, size: 36",
        more=f"fonts: {{own: {file}}}",
        files={file: square_font(file.endswith("ttf"))},
    )
    built = Built(game, target=target)
    assert ink_box(built.picture()) == pytest.approx([6, 6, 28.86, 16.16], abs=0.3)
    if target == "home":
        assert "Square" in fonts_in(built.file("cards.pdf")) and built.lines() == ["A☃"]


def test_fonts_that_are_wrong(tmp_path):
    assert found(typeset(tmp_path, "A", "font: serf")) == [("unknown-font", "layouts/face.yaml", 2)]
    assert found(typeset(tmp_path, "A", "font: a.ttf", files={"a.ttf": "text"})) == [
        ("bad-font", "layouts/face.yaml", 2)
    ]


@pytest.mark.parametrize(("keys", "warns"), [("align: left", True), ("align: center", False)])
def test_text_near_the_cut_is_judged_by_its_ink(tmp_path, keys, warns):
    assert found(typeset(tmp_path, "Edge", keys, "[1, 10, 61, 20]")) == [("safe-zone", "layouts/face.yaml", 2)] * warns
