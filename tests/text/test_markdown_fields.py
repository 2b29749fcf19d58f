import re

import pytest

from tests.support import Built, found, only_finding
from tests.text.fonts import card, real_font


def picture(tmp_path, text, keys="", **parts):
    return Built(card(tmp_path, text, keys, kind="markdown", **parts)).picture(dots=8)


@pytest.mark.parametrize(
    ("start", "keys", "x"), [("> ", "", 7), ("> > ", "", 10), ("- > ", "", 11.5), ("> ", "columns: 2", 34)]
)
def test_a_see_through_quotation_is_one_even_tint(tmp_path, start, keys, x):
    shown = picture(tmp_path, start + "so it is " * 16, f"color: black, size: 10, {keys}")
    column = [shown.getpixel((round(x * 8), y)) for y in range(9 * 8, 22 * 8)]
    assert len(set(column)) == 1 and column[0][0] < 240


@pytest.mark.parametrize("block", ["- a", "1. a\n   - b", "| n | y |\n|---|---|\n| 8 | x |", "> a", "> - a"])
def test_a_plain_line_in_a_field_starts_a_paragraph(tmp_path, block):
    assert picture(tmp_path, f"{block}\nIt ends.") == picture(tmp_path, f"{block}\n\nIt ends.")


def test_an_indented_line_stays_in_its_item(tmp_path):
    assert picture(tmp_path, "- a\n  It ends.") == picture(tmp_path, "- a<br>It ends.")


def test_a_file_keeps_standard_markdown(tmp_path):
    game = card(tmp_path, "a.md", kind="markdown", files={"a.md": "- a\nIt ends."})
    assert Built(game).lines() == ["a It ends."]


@pytest.mark.parametrize("kind", ["text", "markdown"])
def test_only_a_name_near_a_styles_is_taken_for_a_slip(tmp_path, kind):
    def game(text):
        return card(tmp_path, text, "markup: true", more="styles: {reminder: {italic: true}}", kind=kind)

    assert "'reminder'" in only_finding(game("Go [hi]{remindr}")).hint
    assert found(game("[a]{reminder} [b]{other} [c\\]{remindr}")) == []


def test_the_line_in_a_missing_scripts_hint_mends_it(tmp_path):
    game = card(tmp_path, "שלום")
    hint = only_finding(game).hint
    line, file = re.search(r"`(fonts: \{\w+: (\S+)\})`", hint).groups()
    (game / file).write_bytes(real_font("he"))
    (game / "game.yaml").write_text((game / "game.yaml").read_text("utf-8").replace("fonts: {}", line), "utf-8")
    assert "Google Fonts" in hint and Built(game).lines() == ["שלום"]


@pytest.mark.parametrize(("typed", "printed"), [("1. a\n3. b\n6. c", "1. a/3. b/6. c"), ("1. a\n1. b", "1. a/2. b")])
def test_a_fields_list_keeps_its_own_numbers(tmp_path, typed, printed):
    assert "/".join(Built(card(tmp_path, typed, kind="markdown")).lines()) == printed
