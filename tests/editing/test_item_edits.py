import pytest

import pnp
from pnp.core.findings import UsageError
from pnp.editing.item_edits import ItemEditor
from pnp.source.folder import Folder
from tests.support import write

TRANSLATED = "id,qty,text.en,text.ru\nimp,2,Hi,Эй\n"
GROUP = "kind: {en: Beast, ru: Зверь}\nitems: [{id: a}, {id: b}]\n"
EACH = "- {id: a, cost: 1, each: {time: [day, night]}}\n"


class Deck:
    """A game whose component `cards` has one file of items, named by its look."""

    def __init__(self, folder, content, items="", language="en", more="", files=None):
        self.name = (
            "cards.yaml" if isinstance(content, str) and (content[0] in "-[" or ": " in content) else "cards.csv"
        )
        game = "format: 2\ntitle: T\nlanguages: [en, ru]\ncomponents:\n  cards:\n    size: poker\n    face: card\n"
        written = {"game.yaml": f"{game}    items: {items or self.name}\n{more}", self.name: content, **(files or {})}
        self.folder, self.language = write(folder, written), language
        game = pnp.load(self.folder)
        self.items = game.items("cards", language)
        self.editor = ItemEditor(game, Folder(self.folder), "cards", language)

    def after(self, changes):
        """The one file that has changed. The game must still be sound."""
        [data] = changes.values()
        game = pnp.load(write(self.folder, changes))
        assert [finding for finding in game.findings if finding.severity == "error"] == []
        self.items = game.items("cards", self.language)
        return data.decode()


@pytest.mark.parametrize(
    ("before", "field", "value", "after"),
    [
        (TRANSLATED, "text", 'a, "b"', 'id,qty,text.en,text.ru\nimp,2,"a, ""b""",Эй\n'),
        (TRANSLATED, "count", 3, TRANSLATED.replace("2", "3")),
        ('name, cost\r\n"Imp", 1 \r\nOrc,2', "name", "Elf", 'name, cost\r\n"Elf", 1 \r\nOrc,2'),
        ("name, cost\r\nImp, 1 \r\nOrc,2", "cost", 5, "name, cost\r\nImp, 5 \r\nOrc,2"),
        ("name,a,b\r\nImp", "b", "x\ny", 'name,a,b\r\nImp,,"x\r\ny"'),
        ("name,a\nImp,1\nOrc,2\n", "b", "x", "name,a,b\nImp,1,x\nOrc,2\n"),
        ("My deck\n\nname;a\nImp;1\nOrc;2\n", "b", "x", "My deck\n\nname;a;b\nImp;1;x\nOrc;2;\n"),
        ("sep=;\nname;cost\nImp;1,5\n", "cost", "2,25", "sep=;\nname;cost\nImp;2,25\n"),
        ("name;cost\nImp;1,5\n", "cost", 2.5, "name;cost\nImp;2,5\n"),
        ("- {text: {en: Hi, ru: Эй}} # c\n", "text", "Yo", "- {text: {en: Yo, ru: Эй}} # c\n"),
        ("- {name: a, qty: 2}\n", "count", 3, "- {name: a, qty: 3}\n"),
        ("- {a: [{en: x, ru: у}, z]}\n", "a", ["w", "z"], "- {a: [{en: w, ru: у}, z]}\n"),
        (GROUP, "kind", "Bird", GROUP.replace("id: a", "id: a, kind: {en: Bird, ru: Зверь}")),
        (EACH, "time", "dawn", EACH.replace("day", "dawn")),
        (EACH, "cost", 2, EACH.replace("1", "2")),
    ],
)
def test_setting_a_field(tmp_path, before, field, value, after):
    deck = Deck(tmp_path, before)
    assert deck.editor.set_fields([(deck.items[0], field, deck.items[0].fields.get(field, ""))]) == {}
    assert deck.after(deck.editor.set_fields([(deck.items[0], field, value)])) == after


def test_items_that_share_a_line_of_game_yaml(tmp_path):
    deck = Deck(tmp_path, "a\n", items="[&a {id: a, n: 1}, {<<: *a, id: b}]")
    changes = deck.editor.set_fields([(deck.items[1], "n", 2), (deck.items[1], "m", 3)])
    assert "[&a {id: a, n: 1}, {<<: *a, id: b, n: 2, m: 3}]" in deck.after(changes)


def test_a_table_in_game_yaml(tmp_path):
    folder = Deck(tmp_path, "a\n1\n", more="tables:\n  costs: [{n: 1}]\n").folder
    game = pnp.load(folder)
    changes = ItemEditor(game, Folder(folder), "costs").paste([(game.items("costs")[0], "n", 2)], [{"n": 3}])
    assert changes["game.yaml"].endswith(b"costs: [{n: 2}, {n: 3}]\n")


def test_a_paste_over_several_files(tmp_path):
    deck = Deck(tmp_path, "name\nImp\n", items='[cards.csv, "more/*.yaml"]', files={"more/1.yaml": "name: Orc\n"})
    changes = deck.editor.paste([(item, "name", item["name"] + "s") for item in deck.items], [{"name": "Elf"}])
    assert changes == {"cards.csv": b"name\nImps\nElf\n", "more/1.yaml": b"name: Orcs\n"}


def test_a_new_column_keeps_what_the_other_rows_inherit(tmp_path):
    deck = Deck(tmp_path, "name\nImp\nOrc\n", items="{kind: {en: Beast, ru: Зверь}, items: cards.csv}")
    changes = deck.editor.paste([(deck.items[0], "kind", "Bird")], [{"name": "Elf"}])
    assert deck.after(changes) == "name,kind.en,kind.ru\nImp,Bird,Зверь\nOrc,Beast,Зверь\nElf,Beast,Зверь\n"


def test_a_padded_cell_that_comes_to_need_quotes(tmp_path):
    deck = Deck(tmp_path, "name,text\nImp, Hi \n")
    assert deck.after(deck.editor.set_fields([(deck.items[0], "text", "Hi, you")])) == 'name,text\nImp, "Hi, you"\n'


def test_a_code_page_and_a_second_language(tmp_path):
    deck = Deck(tmp_path, TRANSLATED.encode("cp1251"), language="ru", more="    encoding: cp1251\n")
    changes = deck.editor.set_fields([(deck.items[0], "text", "Ау")])
    assert changes == {"cards.csv": TRANSLATED.replace("Эй", "Ау").encode("cp1251")}


@pytest.mark.parametrize(
    ("before", "row", "after"),
    [
        (TRANSLATED, {"text": "Yo", "count": 3}, TRANSLATED + "new,3,Yo,Yo\n"),
        (TRANSLATED, {"id": "imp"}, TRANSLATED + "imp-2,,,\n"),
        ("title,qty", {"title": "Imp", "count": 2}, "title,qty\nImp,2"),
        ("cost,title\n1,Imp\n", {}, "cost,title\n1,Imp\n,New\n"),
        ('"id","name"\n"a","A"\n', {"name": "Old Elf"}, '"id","name"\n"a","A"\n"old-elf","Old Elf"\n'),
        ("[]\n", {"title": "Imp"}, "- {title: Imp}\n"),
        ("- name: Imp\n", {}, "- name: Imp\n- {}\n"),
        (GROUP, {"kind": "Bird"}, GROUP.replace("b}", "b}, {id: new, kind: {en: Bird, ru: Bird}}")),
    ],
)
def test_adding_an_item(tmp_path, before, row, after):
    deck = Deck(tmp_path, before)
    count = len(deck.items)
    assert deck.after(deck.editor.add_items([row])) == after
    assert len(deck.items) == count + 1


@pytest.mark.parametrize("content", ["id,n\na,1\nb,2\n", "- {id: a, n: 1}\n- {id: b, n: 2}\n"])
@pytest.mark.parametrize(
    ("change", "ids"),
    [
        (lambda deck: deck.editor.add_items([{"n": 3}, {"n": 4}], after=deck.items[0]), "a new new-2 b"),
        (lambda deck: deck.editor.copy_items(deck.items), "a a-2 b b-2"),
        (lambda deck: deck.editor.delete_items(deck.items[:1]), "b"),
        (lambda deck: deck.editor.delete_items(deck.items), ""),
    ],
)
def test_rows_come_and_go(tmp_path, content, change, ids):
    deck = Deck(tmp_path, content)
    deck.after(change(deck))
    assert [item.id for item in deck.items] == ids.split()


def test_the_items_of_one_entry(tmp_path):
    deck = Deck(tmp_path, EACH + "- {id: b}\n")
    day, night, other = deck.items
    assert [item.id for item in deck.editor.siblings(night)] == ["a-day", "a-night"]
    assert [item.id for item in deck.editor.siblings(other)] == ["b"]
    assert deck.editor.delete_items([day, night]) == {"cards.yaml": b"- {id: b}\n"}
    assert b"{time: [night]}" in deck.editor.delete_items([day])["cards.yaml"]
    assert deck.editor.copy_items([day, night])["cards.yaml"].count(b"each") == 2


@pytest.mark.parametrize(
    ("before", "after"), [("name\nImp\n", "name,art\nImp\n"), ("- name: Imp\n- {}\n", "- name: Imp\n  art:\n- {}\n")]
)
def test_adding_a_field(tmp_path, before, after):
    deck = Deck(tmp_path, before)
    assert deck.after(deck.editor.add_field("art")) == after
    assert deck.items[0]["art"] == ""


@pytest.mark.parametrize(
    ("content", "field", "value", "reason"),
    [
        ("- {each: {n: 1..8}}\n", "n", 9, r"span 1\.\.8"),
        ("name\nImp\n", "name", "", "would be empty"),
        ("name\nImp\n", "name", ["a"], "can't hold a list"),
        ("name\nImp\n", "game", "a", "can't be named"),
        ("- {a: 1}\n", "items", "a", "meaning of its own"),
        ("name,count,text\nImp,1,Small\nOrc,2,Big\nTotal,3,\n", "count", 5, "line 4 of cards.csv would become an item"),
        ('name\ttext\nImp\t"Run!" he said\n', "name", "a\nb", "can't hold a tab"),
    ],
)
def test_refusals(tmp_path, content, field, value, reason):
    deck = Deck(tmp_path, content)
    with pytest.raises(UsageError, match=reason):
        deck.editor.set_fields([(deck.items[0], field, value)])


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"more": "sources: {./cards.csv: 'https://example.com/a.csv'}\n"}, "pnp pull"),
        ({"items": "a.json", "files": {"a.json": '[{"name": "Imp"}]'}}, "a.json is JSON"),
        ({"items": "{picture: ab, legend: {a: {n: 1}, b: {n: 2}}}"}, "`picture`"),
    ],
)
def test_what_is_read_only(tmp_path, settings, reason):
    deck = Deck(tmp_path, "name\nImp\n", **settings)
    assert reason in deck.editor.read_only_reason() == deck.editor.read_only_reason(deck.items[0])
    for change in (lambda: deck.editor.add_items([{}]), lambda: deck.editor.delete_items(deck.items)):
        with pytest.raises(UsageError, match=reason):
            change()


def test_a_workbook_beside_an_editable_file(tmp_path):
    from openpyxl import Workbook

    book = Workbook()
    book.active.append(["name"])
    book.active.append(["Orc"])
    book.save(tmp_path / "a.xlsx")
    deck = Deck(tmp_path, "name\n", items="[cards.csv, a.xlsx]")
    assert "a.xlsx is a workbook" in deck.editor.read_only_reason(deck.items[0])
    assert deck.editor.read_only_reason() == ""
    assert deck.editor.add_items([{"name": "Imp"}]) == {"cards.csv": b"name\nImp\n"}


def test_a_file_outside_and_a_component_without_items(tmp_path):
    game = (
        "format: 2\ntitle: T\ncomponents:\n  a: {size: a6, face: card, items: ../a.csv}\n  b: {size: a6, face: card}\n"
    )
    write(tmp_path, {"a.csv": "name\nImp\n", "game/game.yaml": game})
    loaded, folder = pnp.load(tmp_path / "game", root=tmp_path), Folder(tmp_path / "game", granted=tmp_path)
    assert "outside the game's folder" in ItemEditor(loaded, folder, "a").read_only_reason()
    assert "give it `items`" in ItemEditor(loaded, folder, "b").read_only_reason()
