"""Rules and gradients are made in the panel with no code, and read back into it."""

import pytest
from PIL import Image
from selenium.webdriver import ActionChains
from selenium.webdriver.support.select import Select

import pnp
from pnp.elements.kinds import KEYS
from pnp.schema.controls import layer_controls
from tests.support import deck, found, picture_bytes
from tests.web.browsing import every, one, until

FACE = """
- {rect: [5, 5, 50, 20], fill: sea}
- {icon: star, box: [8, 30, 8, 8]}
- {text: Text, box: [8, 45, 47, 10], if: cost * 2 > 3}
- {image: "", box: [8, 60, 20, 20]}
"""
CARDS = "id,type.en,type.de,mana cost,cost,tone\na,Ship,Schiff,3,3,red\nb,Event,Ereignis,,1,\nc,Place,Ort,1,2,blue\n"


@pytest.fixture
def hand(tmp_path, designer):
    more = 'colors: {sea: "#006080"}\nlanguages: [en, de]'
    return designer(deck(tmp_path, face=FACE, more=more, files={"cards.csv": CARDS}))


def pick(hand, name, label):
    until(hand.browser, lambda: Select(hand.control(name)).select_by_visible_text(label) or True)
    hand.wait()


def test_every_key_has_a_label_and_a_control_of_its_own():
    for kind, keys in KEYS.items():
        controls = {control["name"]: control for control in layer_controls()[kind]}
        assert controls.keys() == {*keys, "if", "for"}
        assert [name for name, control in controls.items() if control["control"] == "text"] == []


def test_a_layer_is_shown_by_rules_and_repeated_by_a_column(hand):
    hand.click(12, 34)
    hand.push("[name='add rule']")
    pick(hand, "rule 1 column", "type")
    pick(hand, "rule 1 value", "Event")
    assert hand.layer(1)["if"] == 'type == "Event"'
    hand.push("#layers [aria-selected=true] button")
    hand.push("[name='add rule']")
    pick(hand, "rule 2 column", "mana cost")
    pick(hand, "rule 2 test", "is more than")
    pick(hand, "joiner", "or")
    hand.type("rule 2 value", "2")
    assert hand.layer(1)["if"] == 'false and (type == "Event" or fields["mana cost"] | float > 2)'
    hand.push("#layers [aria-selected=true] button")
    pick(hand, "rule 1 test", "is one of")
    hand.push("[name='rule 1 value Place']")
    pick(hand, "for", "“mana cost” times")
    (pip,) = hand.layer(1)["row"]
    assert pip["if"] == 'type in ["Event", "Place"] or fields["mana cost"] | float > 2'
    assert pip["for"] == 'n in range(fields["mana cost"] | int)'
    assert hand.selected() == "/1/0" and found(hand.folder) == []

    hand.click(30, 47)
    until(hand.browser, lambda: hand.control("if").get_property("value") == "cost * 2 > 3")
    hand.push("[name='text insert']")
    hand.choose("type")
    assert hand.layer(2) == {"text": "{{ type }}", "box": ["8", "45", "47", "10"], "if": "cost * 2 > 3"}


def test_colours_and_pictures_come_from_a_column(hand, tmp_path_factory):
    hand.click(30, 15)
    hand.push("[name='fill source']")
    hand.choose("tone")
    assert hand.layer(0)["fill"] == '{{ tone or "sea" }}'
    pick(hand, "fill column", "type")
    hand.push("[name='fill for Event swatch']")
    hand.push(".swatches [title=white]")
    values = {"Ship": "#467573", "Event": "white", "Place": "#2f5584"}
    assert hand.layer(0)["fill"] == {"by": "type", "values": values, "else": "sea"}

    hand.push("[id='layer/3']")
    hand.push("[name='image source']")
    hand.choose("type")
    picture = tmp_path_factory.mktemp("upload") / "Sail.png"
    picture.write_bytes(picture_bytes(Image.new("RGB", (400, 400), "red")))
    until(hand.browser, lambda: every(hand.browser, "[name='image for Ship file']"))[0].send_keys(str(picture))
    until(hand.browser, lambda: hand.layer(3)["image"]["values"]["Ship"] == "art/sail.png")
    until(hand.browser, lambda: one(hand.browser, ".picture-choice img").get_property("naturalWidth"))
    hand.push("#inspector summary")
    hand.type("crop left", "10")
    assert hand.layer(3)["crop"] == ["10%", "0%", "90%", "100%"]
    assert pnp.check(hand.folder).findings == ()
    hand.undoes_and_redoes(6)


def test_a_gradients_stops_are_added_and_dragged(hand):
    hand.click(30, 15)
    hand.push("[name='fill swatch']")
    hand.choose("Gradient")
    assert hand.layer(0)["fill"] == {"linear": ["sea", "white"]}
    bar = one(hand.browser, ".gradient-bar")
    quarter = bar.size["width"] // 4
    ActionChains(hand.browser, 0).click_and_hold(bar).move_by_offset(-quarter, 0).release().perform()
    hand.wait()
    hand.push("[name='fill stop swatch']")
    hand.push(".swatches [title=black]")
    first, (place, color), last = hand.layer(0)["fill"]["linear"]
    assert (first, color, last) == (["0%", "sea"], "black", ["100%", "white"])
    assert int(place.removesuffix("%")) == pytest.approx(25, abs=2)
    pick(hand, "fill kind", "Round")
    assert list(hand.layer(0)["fill"]) == ["radial"] and found(hand.folder) == []
    hand.undoes_and_redoes(4)
