"""What several sides or languages share is changed for all of them only if the designer says so."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

import pnp
from tests.support import deck, edit, found, snapshot
from tests.web.browsing import answer, every, one, saying, show, until
from tests.web.test_table import becomes, cell, click, press
from tests.web.test_writing import holds, shows, type_at_end

FACE = '- {text: "{{ title }}", box: [8, 8, 40, 10], size: 9}'
TWO = "languages: [en, de]"


def look(game, component, side):
    return pnp.Workspace(game).picture(component, "a", side, dpi=30)


def turn_over(hand):
    face = one(hand.browser, ".middle img").get_attribute("src")
    hand.push(".middle [value=back]")
    until(hand.browser, lambda: one(hand.browser, ".middle img").get_attribute("src") != face)


def switch_to_german(browser):
    Select(one(browser, "#top select")).select_by_value("de")
    script = 'import("/page/store.js").then(({ store }) => arguments[0](store.state.language))'
    until(browser, lambda: browser.execute_async_script(script) == "de")


def test_a_tokens_back_gets_a_layout_of_its_own(tmp_path, designer):
    hand = designer(game := deck(tmp_path, face=FACE, component="back: face"))
    hand.push(".middle [value=back]")
    hand.click(12, 10)
    hand.control("size").send_keys(Keys.CONTROL, "a", Keys.NULL, "14")
    answer(hand.browser, "Only the back")
    assert hand.read("layers", 0, "size", file="layouts/cards-back.yaml") == "14"
    assert hand.layer(0)["size"] == "9"
    assert look(game, "cards", "back") != look(game, "cards", "face")
    hand.undoes_and_redoes(1)


def test_the_designer_may_change_all_sides_and_is_asked_once_or_may_change_none(tmp_path, designer):
    hand = designer(game := deck(tmp_path, face=FACE, component="back: face"))
    before = snapshot(game)
    hand.click(12, 10)
    hand.control("bold").click()
    one(hand.browser, "dialog [aria-label=Close]").click()
    hand.wait()
    assert snapshot(game) == before
    hand.control("size").send_keys(Keys.CONTROL, "a", Keys.NULL, "14")
    answer(hand.browser, "All of them")
    hand.type("size", "15")
    assert hand.layer(0)["size"] == "15" and snapshot(game).keys() == before.keys()


@pytest.mark.parametrize("other_back", ["back-rays", "back-rings"])
def test_a_layer_deep_in_a_stock_back_changes_on_one_deck(tmp_path, designer, other_back):
    more = f"  others: {{size: poker, items: cards.yaml, face: face, back: {other_back}}}"
    game = deck(tmp_path, component="back: back-rays", size="poker")
    edit(game, "back: back-rays}\n", f"back: back-rays}}\n{more}\n")
    before = {key: look(game, key, "back") for key in ("cards", "others")}
    hand = designer(game)
    turn_over(hand)
    hand.click(5.2, 44)
    hand.control("fill").send_keys(Keys.CONTROL, "a", Keys.NULL, "red", Keys.ENTER)
    assert hand.read("components", "cards", "back", file="game.yaml") == "cards-back"
    assert look(game, "others", "back") == before["others"]
    assert look(game, "cards", "back") != before["cards"] and not found(game)
    hand.undoes_and_redoes(1)


def test_a_drag_on_a_shared_layout_is_asked_about_when_it_ends(tmp_path, designer):
    hand = designer(deck(tmp_path, face=FACE, component="back: face"))
    hand.click(12, 10)
    for what, point in (("Pressed", (12, 12)), ("Moved", (12, 22)), ("Moved", (12, 32)), ("Released", (12, 32))):
        assert not every(hand.browser, "dialog")
        hand.mouse(what, point)
    answer(hand.browser, "Only the face")
    assert float(hand.read("layers", 0, "box", 1, file="layouts/cards-face.yaml")) == pytest.approx(28, abs=0.6)
    assert hand.layer(0)["box"][1] == "8"


def test_rules_are_written_and_then_translated_in_a_file_for_each(browser, studio, tmp_path):
    studio(game := deck(tmp_path, more=TWO))
    show(browser, "documents")
    one(browser, ".view > .blank .primary").click()
    shows(browser, "Set-up")
    type_at_end(browser, "Go.")
    until(browser, lambda: (game / "rules.md").read_text().endswith("Go."))
    original = (game / "rules.md").read_bytes()
    switch_to_german(browser)
    saying(browser, ".options button", "copy to translate").click()
    one(browser, "[aria-label='rules.de.md']").send_keys(Keys.CONTROL, "a", Keys.NULL, "# Regeln")
    holds(browser, game / "rules.de.md", b"# Regeln")
    assert (game / "rules.md").read_bytes() == original


def test_one_file_for_two_languages_is_copied_before_it_is_translated(browser, studio, tmp_path):
    more = f"{TWO}\nbooklets: {{aid: {{name: Aid, text: {{file: aid.md, encoding: cp1252}}}}}}"
    studio(game := deck(tmp_path, more=more, files={"aid.md": "# Aid\n", "aid.de.md": "Notes"}))
    switch_to_german(browser)
    show(browser, "documents")
    split = saying(browser, ".options button", "copy to translate")
    assert not any(editor.is_displayed() for editor in every(browser, ".cm-content"))
    split.click()
    one(browser, "[aria-label='aid-2.de.md']")
    type_at_end(browser, "Tür")
    holds(browser, game / "aid-2.de.md", b"# Aid\nT\xfcr")
    assert ((game / "aid.md").read_text(), (game / "aid.de.md").read_text()) == ("# Aid\n", "Notes")


@pytest.mark.parametrize(
    ("file", "before", "after"),
    [
        ("cards.csv", "id,Title,cost\na,Pear,3\nb,Fig,4\n", "id,Title.en,cost,title.de\na,Pear,5,Birne\nb,Fig,4\n"),
        ("cards.yaml", "- {id: a, title: Pear, cost: 3}\n", "- {id: a, title: {en: Pear, de: Birne}, cost: 5}\n"),
    ],
)
def test_translating_a_cell_keeps_the_original_and_a_number_stays_shared(
    browser, studio, tmp_path, file, before, after
):
    studio(game := deck(tmp_path, more=TWO, files={file: before}))
    cell(browser, "Pear")
    switch_to_german(browser)
    click(browser, "Pear")
    press(browser, "Birne\t5", Keys.ENTER)
    answer(browser, "only in de")
    becomes(browser, game / file, after.encode())


def test_translating_a_layers_text_keeps_the_original(tmp_path, designer):
    hand = designer(deck(tmp_path, face="- {text: Hello, box: [8, 8, 40, 10]}", more=TWO))
    switch_to_german(hand.browser)
    hand.click(12, 10)
    hand.control("text").send_keys(Keys.CONTROL, "a", Keys.NULL, "Servus")
    answer(hand.browser, "only in de")
    assert hand.layer(0)["text"] == {"en": "Hello", "de": "Servus"}
