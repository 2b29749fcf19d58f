"""The panel's controls in Chromium, judged by the files."""

from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

import pnp
from tests.support import deck
from tests.web.browsing import one, saying, until

FACE = """
- {text: "{{ title }}", box: [8, 8, 47, 10], size: "{{ 5 * 2 }}", color: "{{ 'sea' }}"}
- {icon: star, box: [20, 30, 20, 20]}
- {use: badge, box: [8, 60, 47, 10], with: {word: Hello}}
"""
BADGE = {"layouts/badge.yaml": 'layers:\n  - {text: "{{ word }}", size: 9}\n'}


def game(folder):
    return deck(folder, face=FACE, more='colors: {sea: "#006080", sun: "#ffcc00"}', files=BADGE)


def test_a_text_is_styled_and_its_templates_are_shown_as_typed(tmp_path, designer):
    hand = designer(game(tmp_path))
    hand.click(12, 10)
    assert hand.control("size").get_property("value") == "{{ 5 * 2 }}"
    assert hand.control("size").get_property("title") == "On this piece: 10"
    assert hand.control("color swatch").value_of_css_property("background-color") == "rgba(0, 96, 128, 1)"
    hand.type("size", "{{ 6 * 2 }}" + Keys.ENTER)
    hand.push("[name='color swatch']")
    hand.push(".swatches [title=sun]")
    Select(hand.control("font")).select_by_value("serif")
    hand.wait()
    hand.control("box y").send_keys(Keys.UP)
    hand.push("[name=bold]")
    assert hand.layer(0) == {
        **{"text": "{{ title }}", "box": ["8", "8.5", "47", "10"], "size": "{{ 6 * 2 }}"},
        **{"color": "sun", "font": "serif", "bold": "true"},
    }
    # One at a time, with the tick box in focus: undoing must not write its value anew.
    for _ in range(2):
        hand.press(Keys.CONTROL, "z")
    assert hand.layer(0)["box"][1] == "8"
    hand.undoes_and_redoes(3)


def test_icons_fields_and_with(tmp_path, designer):
    hand = designer(game(tmp_path))
    hand.click(30, 40)
    hand.control("icon picker").send_keys(Keys.ENTER)
    hand.press("heart", Keys.ENTER)
    assert hand.layer(1)["icon"] == "heart"
    hand.press(Keys.ESCAPE)
    hand.press(".")
    hand.push("[name='with word source']")
    hand.choose("title")
    assert hand.layer(2)["with"] == {"word": "{{ title }}"}
    hand.undoes_and_redoes(2)


def test_only_the_shown_language_is_changed(tmp_path, designer):
    face = "- {text: {en: Hello, de: Hallo}, box: {en: [8, 8, 40, 10], de: [8, 8, 47, 10]}}"
    hand = designer(deck(tmp_path, face=face, more="languages: [en, de]"))
    Select(one(hand.browser, "#top select")).select_by_value("de")
    hand.click(12, 10)
    until(hand.browser, lambda: hand.control("text").get_property("value") == "Hallo")
    hand.press(Keys.DOWN, Keys.ENTER)
    hand.press(Keys.CONTROL, "a", Keys.NULL, "Servus")
    boxes = {"en": ["8", "8", "40", "10"], "de": ["8", "8.5", "47", "10"]}
    assert hand.layer(0) == {"text": {"en": "Hello", "de": "Servus"}, "box": boxes}
    hand.undoes_and_redoes(2)


def test_the_component_and_the_game(tmp_path, designer):
    hand = designer(game(tmp_path))
    assert "" not in [option.get_attribute("value") for option in Select(hand.control("face")).options]
    hand.type("title", "Tides: a game")
    Select(hand.control("size")).select_by_value("tarot")
    hand.type("copies", "2" + Keys.ENTER)
    hand.type("colour sea", "#112233" + Keys.ENTER)
    written = hand.read(file="game.yaml")
    assert (written["title"], written["colors"]["sea"]) == ("Tides: a game", "#112233")
    assert written["components"]["cards"] == {"size": "tarot", "items": "cards.yaml", "face": "face", "copies": "2"}
    hand.undoes_and_redoes(4)


def test_a_colours_old_inks_go_with_it(tmp_path, designer):
    hand = designer(deck(tmp_path, more='colors: {sea: {rgb: "#006080", cmyk: [90, 40, 20, 20]}}'))
    hand.type("colour sea", "#006080" + Keys.ENTER)
    assert pnp.load(hand.folder).colors["sea"].cmyk == (90, 40, 20, 20)
    hand.type("colour sea", "#cc2200" + Keys.ENTER)
    assert hand.read("colors", file="game.yaml") == {"sea": {"rgb": "#cc2200"}}
    hand.undoes_and_redoes(1)


def test_a_name_that_exists_is_not_added_again(tmp_path, designer):
    hand = designer(game(tmp_path))
    before = hand.files()

    def add(what, name):
        saying(hand.browser, "#inspector button", what).click()
        hand.press(name, Keys.ENTER)

    for name in ("sea", "Sun", "black"):
        add("Add a colour", name)
        saying(hand.browser, "#toast", f"'{name}' already")
    hand.click(12, 62)
    hand.press(Keys.ESCAPE)
    add("Add a name", "word")
    saying(hand.browser, "#toast", "'word' already")
    assert hand.files() == before
    hand.click(2, 2)
    add("Add a colour", "red")
    assert pnp.load(hand.folder).colors["red"].hex == "#ff0000"
