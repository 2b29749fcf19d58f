"""Games that an earlier release built: what they print now, and what `pnp upgrade` writes into them."""

import shutil
from pathlib import Path

import pytest

import pnp
from pnp.editing.answers import answered
from tests.source.tables import printed_cards, workbook
from tests.support import Built, deck, edit, found, only_finding, page_texts, snapshot

DATA = Path(__file__).parents[1] / "data"
FACE = "- {text: \"{{ title }} {{ qty }} {{ share }}{{ ' rare' if rare }}\", box: [6, 6, 51, 20]}"


def format_1(folder, **keys):
    edit(game := deck(folder, **keys), "format: 2", "format: 1  # as it was")
    return game


def shares(qty):
    rows = [["title", "qty", "share", "rare"], ["Imp", qty, 0.5, "нет"], ["Elf", 1, 0.25, "-"]]
    return {"cards.xlsx": workbook(codes={"C2": "0%", "C3": "0%"}, A=rows)}


def test_format_1_gets_todays_defaults_and_keeps_its_ids(tmp_path):
    game = format_1(tmp_path, files=shares(1), face=FACE, more="languages: [ru]")
    assert found(game) == [] and printed_cards(game) == ["Imp 1 50%", "Elf 1 25%"]
    assert [item.id for item in pnp.load(game).items("cards")] == ["ec23d9b8", "75f92249"]


def test_format_1_asks_about_qty_and_either_answer_prints_it(tmp_path):
    game = format_1(tmp_path, files=shares(2), face=FACE, more="languages: [ru]")
    assert only_finding(game).code == "count"
    edit(game, "face: face", "face: face, count: qty")
    assert printed_cards(game) == ["Imp 2 50%", "Imp 2 50%", "Elf 1 25%"]
    edit(game, "count: qty", "count: count")
    assert printed_cards(game) == ["Imp 2 50%", "Elf 1 25%"]


def test_upgrade_writes_the_former_reading_and_keeps_every_other_byte(run, tmp_path):
    table = "title;qty;cost\r\nМеч;3;1\r\nЗАКЛИНАНИЯ;;\r\nЩит;2;2\r\n".encode("cp1251")
    files = {"cards.csv": table, "rules.md": "# Правила\n".encode("cp1251")}
    game = format_1(tmp_path, files=files, more="languages: [ru]   # ours\ntype: uniform\nrules: rules.md")
    before = snapshot(game)
    status, _, err = run("upgrade", game)
    assert status == 0 and "`heading_rows: print`" in err and "Check the answer" in err
    assert snapshot(game) | {"game.yaml": b""} == before | {"game.yaml": b""}
    assert (game / "game.yaml").read_text("utf-8").splitlines() == [
        "format: 2  # as it was",
        "title: Test",
        "components:",
        "  cards: {size: 63x88mm, items: cards.csv, face: face, encoding: windows-1251, count: count, heading_rows: print}",
        "languages: [ru]   # ours",
        "rules: {file: rules.md, encoding: windows-1251}",
        "id: hash",
        "count: ask",
    ]
    assert (
        printed_cards(game) == ["Меч", "ЗАКЛИНАНИЯ", "Щит"]
        and "Правила" in page_texts(Built(game).file("rules.pdf"))[0]
    )
    after = snapshot(game)
    assert pnp.upgrade(game).changes == () and snapshot(game) == after


@pytest.mark.parametrize("name", ["format-1", "format-2"])
def test_a_frozen_game_has_the_same_items_after_an_upgrade(tmp_path, name):
    game = shutil.copytree(DATA / name, tmp_path / name)
    assert pnp.upgrade(game).findings == () and pnp.upgrade(game).changes == ()

    def items(folder):
        editions = pnp.load(folder).editions.values()
        return [dict(item) for edition in editions for one in edition.components.values() for item in one.items]

    assert items(game) == items(DATA / name) and "format: 2" in (game / "game.yaml").read_text("utf-8")


def answer(game, index):
    question = only_finding(game)
    with pnp.Workspace(game) as workspace:
        workspace.save(answered(workspace.folder, question, question.choices[index]))
    assert found(game) == []


@pytest.mark.parametrize(("index", "title"), [(0, "Room"), (1, "Room #7")])
def test_an_answer_may_retype_a_line(tmp_path, index, title):
    answer(game := deck(tmp_path, "- title: Room #7\n"), index)
    assert printed_cards(game) == [title]


@pytest.mark.parametrize(
    "source", ["t.xlsx", "[t.xlsx]", "{file: t.xlsx}", "{items: t.xlsx}", "{items: {file: t.xlsx}}", "{en: t.xlsx}"]
)
def test_an_answer_finds_its_place_under_tables(tmp_path, source):
    files = {"t.xlsx": workbook(hidden=[3], A=[["word"], ["a"], ["b"]])}
    answer(game := deck(tmp_path, files=files, more=f"tables:\n  words: {source}"), 1)
    assert [item["word"] for item in pnp.load(game).items("words")] == ["a"]


def test_a_file_with_no_place_for_an_encoding_is_converted(tmp_path):
    game = deck(tmp_path, files={"layouts/face.yaml": "layers: [{text: Café, box: [6, 6, 50, 9]}]".encode("cp1252")})
    answer(game, 0)
    assert printed_cards(game) == ["Café"]


@pytest.mark.parametrize("rules", ["rules.md", "{en: rules.md, de: copy.md}"])
def test_one_rulebook_for_all_languages_asks(tmp_path, rules):
    files = dict.fromkeys(["rules.md", "copy.md"], "# Play\n\nDraw a card.")
    game = deck(tmp_path, files=files, more=f"languages: [en, de]\nrules: {rules}")
    assert (
        found(game) == [("missing-translation", "game.yaml", 6)] and pnp.check(game, pnp.Options(languages=["en"])).ok
    )
    answer(game, 0)
    assert "rules: {en: rules.md, de: rules.md}" in (game / "game.yaml").read_text("utf-8")
