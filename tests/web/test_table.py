"""The studio's table, used in a real browser. What it did is read from the files."""

import openpyxl
import pytest
from selenium.webdriver import ActionChains, Keys

from tests.support import deck, edit, snapshot
from tests.web.browsing import answer, every, one, saved, saying, until

CARDS = b'title,count,text\r\nPear,2,"Soft, green"\r\nApple,1,Red\r\nFig,3,Small\r\n'
LAND = 'layers: [{text: "{{ land }}"}]\n'


@pytest.fixture
def cards(tmp_path, studio):
    studio(game := deck(tmp_path, files={"cards.csv": CARDS}))
    return game / "cards.csv"


def cell(browser, text):
    path = f'//*[@id="table"]//*[@role="gridcell"][not(@tabulator-field="number")][.="{text}"]'
    return until(browser, lambda: browser.find_element("xpath", path))


def click(browser, text):
    until(browser, lambda: cell(browser, text).click() or True)


def press(browser, *keys, holding=None):
    chain = ActionChains(browser, duration=0)
    (chain.key_down(holding).send_keys(*keys).key_up(holding) if holding else chain.send_keys(*keys)).perform()


def tool(browser, name):
    browser.find_element("xpath", f'//section[@class="table"]//button[.="{name}" or @aria-label="{name}"]').click()


def clipboard(browser, kind, text=""):
    return browser.execute_script(
        """const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", arguments[1]);
        document.activeElement.dispatchEvent(new ClipboardEvent(arguments[0], { clipboardData, bubbles: true }));
        return clipboardData.getData("text/plain")""",
        kind,
        text,
    )


def becomes(browser, file, data):
    try:
        until(browser, lambda: file.read_bytes() == data)
    finally:
        assert file.read_bytes() == data


def says(browser, selector, words):
    until(browser, lambda: words in one(browser, selector).text)


def test_the_card_counts_and_claims_follow_typing_and_escape_takes_it_back(browser, studio, tmp_path):
    studio(game := deck(tmp_path, files={"cards.csv": CARDS}, more="claims: {six: {of: cards, count: 6}}"))
    click(browser, "Pear")
    press(browser, Keys.ARROW_RIGHT, "12")
    says(browser, "#counts", "16 pieces")
    says(browser, "#bottom", "1 error")
    press(browser, Keys.ESCAPE)
    becomes(browser, game / "cards.csv", CARDS)
    says(browser, "#counts", "rows, 6 pieces")


def test_fast_typing_across_cells_loses_nothing(browser, cards):
    click(browser, "Pear")
    press(browser, "Quince\t4\tHard", Keys.ENTER, "Plum\t5\tBlue")
    press(browser, Keys.ENTER, holding=Keys.SHIFT)
    press(browser, "or red", Keys.ENTER, Keys.ARROW_UP, Keys.F2, "s", Keys.ENTER)
    becomes(browser, cards, b'title,count,text\r\nQuince,4,"Hard"\r\nPlums,5,"Blue\r\nor red"\r\nFig,3,Small\r\n')


def test_rows_and_columns_come_and_go_and_undo_restores_the_bytes(browser, cards):
    click(browser, "Apple")
    tool(browser, "Duplicate the rows")
    becomes(browser, cards, copied := CARDS.replace(b"Apple,1,Red\r\n", b"Apple,1,Red\r\n" * 2))
    says(browser, "#counts", "4 rows")
    click(browser, "Pear")
    tool(browser, "Delete the rows")
    tool(browser, "Row")
    press(browser, "Ugli fruit\t7", Keys.ENTER)
    becomes(browser, cards, copied.replace(b'Pear,2,"Soft, green"\r\n', b"") + b"Ugli fruit,7,\r\n")
    tool(browser, "Column")
    press(browser, "cost", Keys.ENTER)
    says(browser, "#table .tabulator-header", "cost")
    press(browser, "9", Keys.ENTER)
    until(browser, lambda: cards.read_bytes().endswith(b"Ugli fruit,7,,9\r\n"))
    last = cards.read_bytes()
    press(browser, "z" * 7, holding=Keys.CONTROL)
    becomes(browser, cards, CARDS)
    press(browser, "y" * 7, holding=Keys.CONTROL)
    becomes(browser, cards, last)


def test_edits_reach_the_right_row_when_sorted_and_filtered(browser, cards):
    one(browser, "#table .tabulator-col[tabulator-field=c0]").click()
    click(browser, "Apple")
    press(browser, "Zest", Keys.ENTER, "Date", Keys.ENTER)
    becomes(browser, cards, renamed := CARDS.replace(b"Apple", b"Zest").replace(b"Fig", b"Date"))
    one(browser, ".table [name=filter]").send_keys("small")
    click(browser, "Date")
    tool(browser, "Delete the rows")
    becomes(browser, cards, left := renamed.replace(b"Date,3,Small\r\n", b""))
    says(browser, "#counts", "0 of 2 rows")
    tool(browser, "Delete the rows")
    says(browser, "#toast", "Select")
    assert cards.read_bytes() == left


def test_cells_are_pasted_copied_and_cut(browser, cards):
    click(browser, "Fig")
    clipboard(browser, "paste", 'Kiwi\t1\t"Two\nlines"\r\nLime\t2\tSay "ah"\r\n')
    answer(browser, "Replace")
    becomes(browser, cards, CARDS.replace(b"Fig,3,Small", b'Kiwi,1,"Two\r\nlines"\r\nLime,2,"Say ""ah"""'))
    cell(browser, "Lime")
    click(browser, "Kiwi")
    press(browser, Keys.ARROW_RIGHT * 2, Keys.ARROW_DOWN, holding=Keys.SHIFT)
    assert clipboard(browser, "copy") == 'Kiwi\t1\t"Two\nlines"\nLime\t2\tSay "ah"'
    press(browser, "z", holding=Keys.CONTROL)
    cell(browser, "Fig")
    assert cards.read_bytes() == CARDS
    click(browser, "Red")
    assert clipboard(browser, "cut") == "Red"
    becomes(browser, cards, CARDS.replace(b"Red", b""))


def test_a_refused_value_says_why_and_leaves_the_cell(browser, cards):
    click(browser, "Pear")
    press(browser, Keys.ARROW_RIGHT, "many", Keys.ENTER)
    says(browser, "#toast", "many")
    cell(browser, "2")
    assert cards.read_bytes() == CARDS


def test_another_programs_save_shows_and_is_not_overwritten(browser, cards):
    click(browser, "Red")
    press(browser, "Gre")
    becomes(browser, cards, CARDS.replace(b"Red", b"Gre"))
    cards.write_bytes(theirs := CARDS.replace(b"Pear,", b"Nut,1,Dry\r\nPear,"))
    says(browser, "#counts", "4 rows")
    press(browser, "en", Keys.ENTER)
    says(browser, "#toast", "changed elsewhere")
    browser.execute_script('document.getElementById("toast")?.click()')
    cell(browser, "Nut")
    assert cards.read_bytes() == theirs
    click(browser, "Red")
    press(browser, "Green", Keys.ENTER)
    becomes(browser, cards, theirs.replace(b"Red", b"Green"))


def test_typing_in_a_linked_workbook_offers_to_make_it_editable(browser, studio, tmp_path):
    game, book = deck(tmp_path, files={"cards.xlsx": b""}), openpyxl.Workbook()
    book.active.append(["title"])
    book.active.append(["Pear"])
    book.save(game / "cards.xlsx")
    before = snapshot(game)
    studio(game)
    says(browser, "#read-only", str(game / "cards.xlsx"))
    click(browser, "Pear")
    press(browser, "x")
    answer(browser, "Leave it linked")
    assert not every(browser, "#table textarea")
    assert snapshot(game) == before
    click(browser, "Pear")
    press(browser, "x")
    answer(browser, "Make it editable")
    one(browser, "#table textarea").send_keys("s", Keys.ENTER)
    becomes(browser, game / "cards.csv", b"title\nPears\n")
    assert snapshot(game)["cards.xlsx"] == before["cards.xlsx"]


def test_a_pulled_table_says_where_to_change_it(browser, studio, tmp_path):
    studio(deck(tmp_path, files={"cards.csv": CARDS}, more="sources: {cards.csv: https://example.com/cards.csv}"))
    says(browser, "#read-only", "https://example.com/cards.csv")
    click(browser, "Pear")
    clipboard(browser, "paste", "Plum")
    answer(browser, "Leave it linked")
    assert (tmp_path / "game/cards.csv").read_bytes() == CARDS


def test_items_that_are_written_as_one_say_so_and_keep_their_translations(browser, studio, tmp_path):
    items = b"kind: calm # all\nitems:\n  - {title: {en: Sail, de: Segeln}, each: {time: [day, night]}}\n"
    studio(game := deck(tmp_path, items, more="languages: [en, de]"))
    click(browser, "Sail")
    says(browser, "#row-note", "2 rows are written as one, at cards.yaml:3")
    press(browser, "Row", Keys.ENTER)
    becomes(browser, game / "cards.yaml", renamed := items.replace(b"Sail", b"Row"))
    until(browser, lambda: one(browser, "#table").text.count("Row") == 2)
    click(browser, "calm")
    press(browser, "gale")
    until(browser, lambda: b"gale" in (game / "cards.yaml").read_bytes())
    press(browser, Keys.ESCAPE)
    becomes(browser, game / "cards.yaml", renamed)


def test_a_boards_cell_is_edited(browser, studio, tmp_path):
    cells = b"row,column,land\n1,1,sea\n1,2,hill\n"
    grid = "grid: {shape: square, size: 20mm, face: cell}"
    studio(
        game := deck(
            tmp_path,
            component=grid,
            files={"cards.csv": cells, "layouts/cell.yaml": LAND},
            face="- {background: white}",
        )
    )
    click(browser, "hill")
    press(browser, "wood", Keys.ENTER)
    becomes(browser, game / "cards.csv", cells.replace(b"hill", b"wood"))


def test_markup_in_a_name_or_a_cell_stays_text(browser, studio, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    studio(deck(tmp_path, files={"cards.csv": f"title,{markup}\nPear,{markup}&amp;\n"}))
    cell(browser, f"{markup}&amp;")
    says(browser, "#table .tabulator-header", markup)
    assert not every(browser, "#table img")


def test_the_last_of_thousands_of_rows_is_edited(browser, studio, tmp_path):
    rows = "title\n" + "".join(f"Card {number}\n" for number in range(4200))
    studio(game := deck(tmp_path, files={"cards.csv": rows}))
    click(browser, "Card 0")
    press(browser, Keys.ARROW_DOWN, holding=Keys.CONTROL)
    cell(browser, "Card 4199")
    press(browser, "Last", Keys.ENTER)
    becomes(browser, game / "cards.csv", rows.replace("Card 4199", "Last").encode())
    edit(game, "Card 4198", "Theirs", "cards.csv")
    assert cell(browser, "Theirs").is_displayed()


@pytest.mark.parametrize(
    ("table", "first", "pasted"),
    [
        ("title,cost,text\nPear,2,Soft\n", "Pear", "Kiwi\t7\tGreen\nLime\t8\tSour\n"),
        ("cost,id,title\n2,pear,Pear\n", "2", "7\tkiwi\tKiwi\n8\tlime\tLime\n"),
        ("text,qty,title\nSoft,2,Pear\n", "Soft", "Green\t7\tKiwi\nSour\t8\tLime\n"),
        ("title.en,cost,title.de\nPear,2,Birne\n", "Pear", "Kiwi\t7\tKiwi\nLime\t8\tLimette\n"),
        ("title,cost,text\nPear,2,Soft\n", "Soft", "Kiwi\t7\tGreen\n"),
    ],
)
def test_rows_pasted_on_the_last_are_added_in_the_files_order(browser, studio, tmp_path, table, first, pasted):
    more = "languages: [en, de]" if "title.de" in table else ""
    studio(game := deck(tmp_path, files={"cards.csv": table}, more=more))
    click(browser, first)
    clipboard(browser, "paste", pasted)
    answer(browser, "Add")
    becomes(browser, game / "cards.csv", (table + pasted.replace("\t", ",")).encode())


def test_a_paste_never_runs_on_into_the_copies(browser, studio, tmp_path):
    before = snapshot(game := deck(tmp_path, files={"cards.csv": "title,cost\nPear,2\n"}))
    studio(game)
    click(browser, "Pear")
    clipboard(browser, "paste", "Kiwi\t7\t9\n")
    says(browser, "#toast", "wider than the table")
    assert snapshot(game) == before


def test_a_columns_head_selects_nothing_to_delete(browser, cards):
    click(browser, "Fig")
    one(browser, "#table .tabulator-col[tabulator-field=c2]").click()
    press(browser, Keys.DELETE, "x")
    tool(browser, "Delete the rows")
    says(browser, "dialog", "never a column")
    one(browser, "dialog [aria-label=Close]").click()
    saved(browser)
    assert cards.read_bytes() == CARDS
    tool(browser, "Delete the rows")
    answer(browser, "Delete “Fig”")
    becomes(browser, cards, CARDS.replace(b"Fig,3,Small\r\n", b""))


@pytest.mark.parametrize(("old", "start", "end", "reason"), [("Red", "Go ", "→", "→"), ("3", "7", ".5", "7.5")])
def test_the_start_of_a_refused_value_is_taken_back(browser, studio, tmp_path, old, start, end, reason):
    table = CARDS.replace(b"Pear", "Pêche".encode("cp1252"))
    studio(game := deck(tmp_path, files={"cards.csv": table}, component="encoding: windows-1252"))
    click(browser, old)
    press(browser, start)
    until(browser, lambda: (game / "cards.csv").read_bytes() != table)
    press(browser, end, Keys.ENTER)
    says(browser, "#toast", reason)
    becomes(browser, game / "cards.csv", table)
    cell(browser, old)


def test_text_like_a_formula_is_guarded_and_shown_as_typed(browser, cards):
    click(browser, "Pear")
    press(browser, "=1+1", Keys.ENTER, "+1 Action", Keys.ENTER)
    becomes(browser, cards, CARDS.replace(b"Pear", b"'=1+1").replace(b"Apple", b"'+1 Action"))
    browser.refresh()
    assert cell(browser, "=1+1") and cell(browser, "+1 Action")


def test_the_blank_row_a_columns_menu_a_drag_and_replacing(browser, cards):
    one(browser, "#table .blank-row [tabulator-field=c0]").click()
    press(browser, "Kiwi", Keys.TAB, "0", Keys.TAB, "Small too", Keys.ENTER)
    becomes(browser, cards, CARDS + b"Kiwi,0,Small too\r\n")
    says(browser, "#table .unprinted", "Kiwi")
    says(browser, "#counts", "4 rows, 6 pieces")
    one(browser, "[aria-label='Column text']").click()
    saying(browser, ".menu button", "Rename").click()
    one(browser, ".popover input").send_keys("Taste", Keys.ENTER)
    says(browser, "#table .tabulator-header", "taste")
    saved(browser)
    heads = [one(browser, f"#table [data-field={field}] span") for field in ("taste", "title")]
    ActionChains(browser, duration=0).drag_and_drop(*heads).perform()
    until(browser, lambda: cards.read_bytes().startswith(b'Taste,title,count\r\n"Soft, green",Pear,2\r\n'))
    saved(browser)
    tool(browser, "Replace")
    one(browser, "[name=find]").send_keys("small", Keys.TAB, "Big")
    says(browser, ".replace", "2 cells")
    tool(browser, "Replace all")
    until(browser, lambda: cards.read_bytes().endswith(b"Big,Fig,3\r\nBig too,Kiwi,0\r\n"))
    saved(browser)
    click(browser, "Pear")
    press(browser, "z" * 6, holding=Keys.CONTROL)
    becomes(browser, cards, CARDS)
