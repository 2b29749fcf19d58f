"""What spares a designer the files' syntax: chips, offers, and forms."""

from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select

import pnp
from pnp.editing.workspace import EditingWorkspace
from pnp.web.studio.claim_sentences import claim_sentence
from tests.support import deck, found, snapshot, write
from tests.web.browsing import every, one, saying, show, until
from tests.web.test_form_actions import done
from tests.web.test_forms import press
from tests.web.test_guards import Client

FACE = """
- {text: "{{ title }}", box: [8, 8, 47, 10]}
- {icon: {by: type, values: {Ship: anchor}, else: star}, box: [8, 40, 10, 10]}
"""
CARDS = {"cards.csv": "title,type,cost\nSloop,Ship,2\nInn,Building,3\n"}


def test_columns_are_chips_and_an_unused_one_is_offered(tmp_path, designer):
    hand = designer(deck(tmp_path, face=FACE, files=CARDS))
    browser = hand.browser
    saying(browser, "#layers", "Icon by type")
    hand.click(10, 10)
    assert "{" not in hand.control("text").get_property("value")
    hand.control("text").send_keys(Keys.END, Keys.LEFT, Keys.LEFT, " of ")
    hand.push("[name='text insert']")
    saying(browser, ".menu button", "The game's title").click()
    assert hand.layer(0)["text"] == "{{ title }} of {{ game.title }}"
    hand.press(Keys.BACKSPACE, "old")
    assert hand.layer(0)["text"] == "{{ title }} of old"

    one(browser, "#table .tabulator-cell[tabulator-field=c2]").click()
    saying(browser, "#unshown-column", "Put “cost” on the card").click()
    assert hand.layer(2)["text"] == "{{ cost }}"
    until(browser, lambda: not every(browser, "#unshown-column:not([hidden])"))


def test_nouns_folds_and_printed_words_have_forms(tmp_path, designer):
    hand = designer(game := deck(tmp_path, face=FACE, files=CARDS))
    saying(hand.browser, "#inspector summary", "More").click()
    hand.type("counted", "ship, ships" + Keys.ENTER)
    Select(hand.control("folds")).select_by_visible_text("In half, as a tent")
    show(hand.browser, "game")
    one(hand.browser, "[name='words rules']").send_keys("How to play", Keys.ENTER)
    assert hand.read("words", file="game.yaml") == {"rules": "How to play"}
    cards = EditingWorkspace(game).game.edition("en").components["cards"]
    assert cards.counted == ("ship", "ships")
    assert [tuple(step[1])[-1] for step in cards.folds] == [cards.size.height / 2] * 2


def test_pasted_layers_bring_the_columns_that_they_need(tmp_path):
    game = deck(tmp_path, face=FACE, files=CARDS)
    before = snapshot(game)
    layer = {"text": "{{ power }} {{ title }}", "box": [8, 60, 40, 10]}
    place = {"component": "cards", "side": "face", "row": 0, "file": "layouts/face.yaml", "path": ["layers", 2]}
    copied = {"copied": [{"layer": layer}], "known_names": {}, "present_names": {}}
    asked = place | copied | {"needed_cells": {"power": "7", "title": "Imp"}}
    with pnp.studio(game, 0) as server:
        client = Client(server)
        assert "Add what is missing" in client.edit({"action": "paste_layers", **asked}).content.decode()
        assert snapshot(game)["cards.csv"] == before["cards.csv"]
        done(client, "paste_layers", answers={"columns": "add"}, **asked)
    assert (game / "cards.csv").read_text() == "title,type,cost,power\nSloop,Ship,2,7\nInn,Building,3,7\n"
    assert not found(game)


def test_a_freed_text_that_outgrows_its_panel_is_reported(tmp_path, designer):
    face = '- {box: [5, 10, 50, auto], fill: yellow, padding: 3, column: [{text: "{{ title }}"}, {text: Foot}]}'
    hand = designer(game := deck(tmp_path, face=face, files={"cards.csv": "title\nShort\n"}))
    hand.drag((11, 15), (16, 15), (18, 16))
    assert hand.layer(1)["text"] == "{{ title }}"
    assert not found(game)
    write(game, {"cards.csv": "title\n" + "A much longer title " * 6})
    assert "overflow" in str(found(game))


def test_a_new_folder_is_no_outside_edit(tmp_path):
    game = deck(tmp_path)
    with pnp.studio(game, 0) as server:
        live = server.game
        with live.lock:
            live.catch_up()
            version, outside_version = live.version, live.outside_version
            live.catch_up([game / "layouts"])
            assert (live.version, live.outside_version) == (version + 1, outside_version)


def test_a_claim_names_empty_cells():
    assert "9 left empty" in claim_sentence({"of": "cards", "by": "cost", "count": {"2": "3", "": "9"}}, {})


def test_a_card_that_the_rules_show_may_be_renamed(tmp_path):
    rules = {"rules.md": '# Rules\n\nAn inn.\n\n{{ picture("cards", "sloop") }}\n'}
    game = deck(tmp_path, face=FACE, more="rules: rules.md", files=CARDS | rules)
    with pnp.studio(game, 0) as server:
        client = Client(server)
        done(client, "set_cells", component="cards", cells=[[1, "title", "Tavern"]])
        assert (game / "cards.csv").read_text() == "title,type,cost\nSloop,Ship,2\nTavern,Building,3\n"
        done(client, "set_cells", component="cards", cells=[[0, "title", "Cutter"]])
    items = EditingWorkspace(game).game.items("cards")
    assert [(item.id, item.fields["title"]) for item in items] == [("sloop", "Cutter"), ("tavern", "Tavern")]
    assert not found(game)


def test_the_rules_show_a_figure_as_a_chip(tmp_path, studio, browser):
    rules = {"rules.md": '# Rules\n\nWe have {{ count_of("cards") }}\n'}
    studio(game := deck(tmp_path, face=FACE, more="rules: rules.md", files=CARDS | rules))
    show(browser, "documents")
    line = saying(browser, ".cm-line", "We have Number of")
    line.click()
    browser.switch_to.active_element.send_keys(Keys.END, Keys.BACKSPACE, "two.")
    until(browser, lambda: (game / "rules.md").read_text() == "# Rules\n\nWe have two.\n")


def test_a_column_named_like_a_word_of_the_expressions_can_be_shown_and_claimed(tmp_path, designer):
    hand = designer(deck(tmp_path, face=FACE, files={"cards.csv": "title,type,not\nSloop,Ship,2\nInn,Building,3\n"}))
    browser = hand.browser
    one(browser, "#table .tabulator-cell[tabulator-field=c2]").click()
    saying(browser, "#unshown-column", "Put “not” on the card").click()
    assert hand.layer(2)["text"] == '{{ fields["not"] }}'

    show(browser, "checks")
    press(browser, "button", "Add a claim")
    press(browser, ".menu button", "of each kind")
    saying(browser, "#trial", "It holds")
    press(browser, "[name='add where']")
    Select(one(browser, ".claim-editor [name='where column']")).select_by_value("not")
    Select(one(browser, ".claim-editor [name='where sign']")).select_by_value(">")
    saying(browser, ".sentence", 'fields["not"] > 2')
    saying(browser, "#trial", "It holds")
