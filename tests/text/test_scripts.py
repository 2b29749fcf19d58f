import re
import subprocess
import sys

import pytest

from pnp.core.letter_case import lower_case, upper_case
from pnp.text.direction import levels_of
from pnp.text.scripts import breaks_without_spaces
from tests.support import Built, color_at, deck, found, ink_box, only_finding, page_texts, program, render, unlike
from tests.text.fonts import BLUE, RED, box_font, box_of, card, color_font, real_font

MARKS = 'styles: {r: {color: "#f00"}, b: {color: "#00f"}, g: {color: "#0f0"}}'
EM = 20 * 25.4 / 72


def in_script(tmp_path, language, text, keys="", **parts):
    return Built(card(tmp_path, text, f"markup: true, {keys}", {"own": real_font(language)}, MARKS, **parts))


def poppler_text(path):
    text = subprocess.run([program("pdftotext"), path, "-"], capture_output=True, check=True).stdout.decode()
    return re.sub("[\u202a-\u202e]", "", text)


@pytest.mark.parametrize(
    ("language", "text"), [("he", "[קח]{r} [30]{g} מן [Deck]{b}"), ("ar", "[اسحب]{r} [30]{g} من [Deck]{b}")]
)
def test_right_to_left_text_with_a_number_and_a_latin_word(tmp_path, language, text):
    picture = in_script(tmp_path, language, text, "size: 16, bold: true").picture(dots=8)
    first, number, last = (box_of(picture, color, 8) for color in (RED, (0, 255, 0), BLUE))
    assert last[2] < number[0] < number[2] < first[0] and first[2] == pytest.approx(57, abs=0.7)


@pytest.mark.parametrize(
    ("text", "keys", "edge"),
    [
        ("שלום Deck", "", 2),
        ("Deck שלום", "", 0),
        ("Deck שלום", "direction: rtl", 2),
        ("שלום", "direction: ltr", 0),
        ("שלום", "align: left", 0),
        ("שלום", "align: end", 0),
        ("שלום", "align: justify", 2),
    ],
)
def test_alignment_follows_the_direction(tmp_path, text, keys, edge):
    assert ink_box(in_script(tmp_path, "he", text, keys).picture())[edge] == pytest.approx([6, 0, 57][edge], abs=0.6)


def test_brackets_are_mirrored(tmp_path):
    def bracket(text):
        picture = in_script(tmp_path, "he", text, "size: 40").picture()
        return picture.crop([4 * edge for edge in box_of(picture, RED)])

    assert unlike(bracket("א [(]{r}ב)"), bracket("(a[)]{r}")) < 0.01 < unlike(bracket("[(]{r}a)"), bracket("(a[)]{r}"))


def test_arabic_joins_across_styles_and_obeys_a_non_joiner(tmp_path):
    def width(text, keys=""):
        left, _, right, _ = ink_box(in_script(tmp_path, "ar", text, f"font: own, size: 24, {keys}").picture())
        return right - left

    assert width("س[س]{r}س") == width("سسس") == width("سسس", "tracking: 0.2") < width("س\u200cس\u200cس") - 3


def test_devanagari_forms_conjuncts_unless_told_not_to(tmp_path):
    texts = ["क्ष", "क्\u200dष", "क्\u200cष"]
    conjunct, half, apart = (ink_box(in_script(tmp_path, "hi", text, "size: 40").picture())[2] for text in texts)
    assert conjunct < half < apart


@pytest.mark.parametrize("keys", ["", "font: own", "font: own, tracking: 0.05"])
@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("he", "שלום עולם"),
        ("ar", "السلام عليكم يا بنت"),
        ("ar", "می\u200cخواهم"),
        ("th", "จั่วการ์ดน้ำ"),
        ("hi", "किताब क्षत्रिय कार्ड"),
    ],
)
def test_copied_text_is_what_was_typed(tmp_path, language, text, keys):
    built = in_script(tmp_path, language, text, keys)
    assert built.lines() == [text] and text in poppler_text(built.file("cards.pdf"))


@pytest.mark.parametrize("language", ["ar", "hi"])
def test_svg_draws_what_the_pdf_does(tmp_path, language):
    game = card(tmp_path, "مَرْحَبًا بنت" if language == "ar" else "किताब हिन्दी", "size: 24", {"own": real_font(language)})
    assert unlike(Built(game).picture(), Built(game, target="svg").picture()) < 0.002


JAPANESE = "二枚引いて、「こんにちは」と言った。ちょっと「待って」。"


@pytest.mark.parametrize("letters", range(4, 11))
def test_japanese_lines_keep_their_punctuation(tmp_path, letters):
    box = f"[6, 6, {letters * EM / 2 + 0.1}, 70]"
    lines = Built(card(tmp_path, JAPANESE, "", {"own": box_font(JAPANESE)}, box=box, language="ja")).lines()
    assert "".join(lines) == JAPANESE and max(map(len, lines)) == letters
    assert not [line for line in lines if line[-1] == "「" or line[0] in "。、」ょっ"]


def test_justified_ideographs_fill_the_line(tmp_path):
    game = card(tmp_path, "一" * 9, "size: 20, align: justify", {"own": box_font("一")})
    assert ink_box(Built(game).picture())[2] == pytest.approx(57 - 0.2 * EM, abs=0.3)


def test_thai_breaks_between_words(tmp_path):
    words = ["จั่ว", "การ์ด", "สอง", "ใบ", "แล้ว", "ทิ้ง", "การ์ด", "หนึ่ง", "ใบ", "จาก", "มือ"]
    lines = in_script(tmp_path, "th", "".join(words), box="[6, 6, 18, 70]").lines()
    assert len(lines) > 2 and "".join(lines) == "".join(words)
    assert all(re.fullmatch(f"({'|'.join(words)})+", line) for line in lines)


@pytest.mark.parametrize(
    ("language", "small", "capital"),
    [
        ("tr", "istila ılık", "İSTİLA ILIK"),
        ("el", "δράκος", "ΔΡΑΚΟΣ"),
        ("el", "τσάι ή Μάιος αϋπνία", "ΤΣΑΪ Ή ΜΑΪΟΣ ΑΫΠΝΙΑ"),
        ("de", "Straße", "STRASSE"),
        ("en", "istila", "ISTILA"),
    ],
)
def test_capitals_follow_the_language(tmp_path, language, small, capital):
    assert Built(card(tmp_path, small, "case: upper, font: Inter", language=language)).lines() == [capital]
    face = '- {text: "{{ title | upper }}", box: [6, 6, 51, 70], font: Inter}'
    assert Built(deck(tmp_path, f"- title: {small}", face, more=f"languages: [{language}]")).lines() == [capital]


def test_small_letters_follow_the_language():
    assert (lower_case("İSTİLA ILIK", "tr"), lower_case("ΔΡΑΚΟΣ", "el")) == ("istila ılık", "δρακος")
    assert lower_case("Ì", "lt") == "i\u0307\u0300" and upper_case("i\u0307\u0300", "lt") == "I\u0300"


@pytest.mark.parametrize("target", ["home", "svg", "press"])
@pytest.mark.parametrize("kind", ["layers", "gradient", "sbix", "svg"])
def test_emoji_are_drawn_in_colour(tmp_path, kind, target):
    built = Built(card(tmp_path, "🔥", "font: own, size: 40", {"own": color_font(kind)}), target=target)
    picture = built.picture()
    above, below = color_at(picture, 11, 8), color_at(picture, 11, 15)
    assert above[0] > above[2] + 80 and below[2] > below[0] + 50
    assert ink_box(picture) == pytest.approx([6, 6, 6 + 1.6 * EM, 6 + 1.6 * EM], abs=0.4)
    assert target == "svg" or built.lines() == ["🔥"]


def test_selectors_and_joiners_choose_the_emoji(tmp_path):
    def built(text):
        return Built(card(tmp_path, text, "size: 20", {"own": color_font("layers")}))

    assert [bool(box_of(built(text).picture(), RED)) for text in ("♥", "♥\ufe0e", "♥\ufe0f")] == [False, False, True]
    joined = built("👩\u200d🚀")
    assert ink_box(joined.picture())[2] < 6 + EM and joined.lines() == ["👩\u200d🚀"]


@pytest.mark.parametrize(
    ("text", "language", "font"),
    [
        ("שלום", "he", "Noto Sans Hebrew"),
        ("سلام", "en", "Noto Sans Arabic"),
        ("น้ำ", "th", "Noto Sans Thai"),
        ("竜", "ja", "Noto Sans JP"),
        ("龙", "zh", "Noto Sans SC"),
        ("\U0001faff", "en", "Noto Color Emoji"),
    ],
)
def test_a_missing_script_names_a_font_to_add(tmp_path, text, language, font):
    finding = only_finding(card(tmp_path, text, language=language))
    assert (finding.code, finding.file, finding.line) == ("missing-glyph", "cards.yaml", 2) and font in finding.hint


@pytest.mark.parametrize("keys", ["font: own", "font: serif"])
def test_the_first_line_hangs_from_its_tallest_font(tmp_path, keys):
    game = card(tmp_path, "一", f"size: 20, {keys}", {"own": box_font("一", ascent=1500)})
    assert ink_box(Built(game).picture())[3] == pytest.approx(6 + 1.5 * EM, abs=0.3)


@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_a_box_need_only_hold_the_ink(tmp_path, valign):
    _, top, _, bottom = ink_box(
        Built(card(tmp_path, "8", f"size: 32, valign: {valign}", box="[6, 6, 20, 9]")).picture()
    )
    assert top >= 5.75 and bottom <= 15.25 and bottom - top > 7.5
    assert found(card(tmp_path, "8", "size: 32", box="[6, 6, 20, 7]")) == [("overflow", "cards.yaml", 2)]


def test_a_hebrew_rulebook_is_mirrored(tmp_path):
    rules = "- [ראשון]{r} בתור\n\n| שם | ערך |\n|---|---|\n| [דרקון]{g} | [3]{b} |\n"
    more = f"{MARKS}\nrules: rules.md\nstyle: {{accent: magenta, size: 24}}"
    game = card(tmp_path, "א", "", {"own": real_font("he")}, more, language="he", files={"rules.md": rules})
    path = Built(game).file("rules.pdf")
    page = render(path).crop((0, 0, 840, 600))
    word, bullet, first, second = (box_of(page, color) for color in (RED, (255, 0, 255), (0, 255, 0), BLUE))
    assert 170 < word[2] < bullet[0] and second[2] < first[0] and first[2] > 180
    assert "ראשון בתור" in page_texts(path)[0]
    assert Built(game, target="press").file("ticket.pdf")


def test_european_text_loads_no_library_for_other_scripts(tmp_path):
    game = card(tmp_path, "Ход — **это** δράκος → ★", "markup: true")
    script = f"import sys, pnp; pnp.check({str(game)!r}); print(sorted({{'icu'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_latin_and_cyrillic_capitals_load_no_library_for_other_scripts(tmp_path):
    game = card(tmp_path, "Ход Straße", "case: upper", language="ru")
    script = f"import sys, pnp; pnp.check({str(game)!r}); print('icu' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "False\n"


def test_an_emoji_shifts_no_level_of_direction_and_no_break():
    assert levels_of("a🔥b אב c", is_rtl=False) == [0, 0, 0, 0, 1, 1, 0, 0]
    assert breaks_without_spaces("🔥𠮷田。本", "ja") == {1, 2, 4}


def test_the_greek_word_for_or_keeps_its_accent_as_one_letter():
    assert upper_case("ένα ή δύο", "en") == "ΕΝΑ \u0389 ΔΥΟ"
