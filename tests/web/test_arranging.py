"""Freeing, turning, lining up, grouping and pasting layers in Chromium, judged by where they are then drawn."""

import pytest
from selenium.webdriver import ActionChains, Keys

import pnp
from tests.support import deck
from tests.web.browsing import every, one, saying

THREE = """
- background: white
- let: {tone: red}
- {rect: [10, 10, 10, 10], fill: "{{ tone }}"}
- {rect: [50%, 24, 20%, 6], fill: green}
- {rect: ["{{ 7 * 2 }}", 60, 8, 8], fill: blue}
"""
_BOUNDS = """Promise.all([import("/page/studio/design.js"), import("/page/studio/geometry.js")]).then(([d, g]) =>
  arguments[1](d.everyLayer().filter((layer) => layer.kind === arguments[0] && layer.places.length)
    .map((layer) => [layer.drawn.text ?? "", ...g.boundsOf(layer)])))"""


def boxes(hand, kind, text=""):
    """Where the layers of a kind are drawn on the piece, bottom first."""
    hand.wait()
    drawn = hand.browser.execute_async_script(_BOUNDS, kind)
    return [[round(side, 1) for side in box] for words, *box in drawn if words == text]


@pytest.mark.parametrize("design", ["trading-card", "party-card"])
def test_a_stock_designs_title_is_simply_dragged(tmp_path, designer, design):
    items = "- {title: Imp, text: Draw a card., cost: 1}\n- {title: The Old Lighthouse Keeper, text: Rest., cost: 2}"
    game = deck(tmp_path, items)
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("face: face", f"face: {design}"))
    hand = designer(game)
    [[x, y, width, height]] = boxes(hand, "text", "Imp")
    others = boxes(hand, "text", "Draw a card.")
    start = (x + width / 2, y + height / 2)
    hand.drag(start, (start[0] - 2, start[1] + 14), (start[0] - 4, start[1] + 30))
    assert boxes(hand, "text", "Imp") == [pytest.approx([x - 4, y + 30, width, height], abs=1.6)]
    assert others and boxes(hand, "text", "Draw a card.") == [pytest.approx(box, abs=0.11) for box in others]
    assert [finding for finding in pnp.check(game).findings if finding.severity == "error"] == []
    hand.undoes_and_redoes(1)


def test_several_layers_are_arranged_together(tmp_path, designer):
    hand = designer(deck(tmp_path, face=THREE))
    hand.drag((5, 5), (30, 40), (58, 80))
    assert len(every(hand.browser, "#layers [aria-selected=true]")) == 3
    hand.push("[aria-label='Align left']")
    hand.push("[aria-label='Space evenly down']")
    lined_up = [[10, 10, 10, 10], [10, 37, 12.6, 6], [10, 60, 8, 8]]
    assert boxes(hand, "rect") == lined_up
    hand.push("[aria-label=Group]")
    assert (hand.layer(2)["box"], boxes(hand, "rect")) == (["10", "10", "12.6", "58"], lined_up)

    knob = one(hand.browser, ".handle.turn")
    hand.drag((float(knob.get_attribute("cx")), float(knob.get_attribute("cy"))), (40, 20), (50, 41))
    assert hand.layer(2)["rotate"] == "90"
    turned = boxes(hand, "rect")
    hand.push("[aria-label=Ungroup]")
    assert boxes(hand, "rect") == [pytest.approx(box, abs=0.11) for box in turned]
    hand.undoes_and_redoes(5)


def test_a_layer_is_pasted_onto_the_back_with_the_names_that_it_needs(tmp_path, designer):
    files = {"layouts/rear.yaml": "layers:\n  - background: white\n"}
    hand = designer(deck(tmp_path, face=THREE, component="back: rear", files=files))
    hand.click(15, 15)
    ActionChains(hand.browser, duration=0).context_click(one(hand.browser, "#layers [aria-selected=true]")).perform()
    saying(hand.browser, ".commands button", "Cut").click()
    hand.wait()
    hand.push("[value=back]")
    saying(hand.browser, "#layers:not(:has([role=treeitem] + [role=treeitem]))", "Background")
    one(hand.browser, "#canvas").send_keys(Keys.CONTROL, "v")
    pasted = [{"let": {"tone": "red"}}, {"rect": ["10", "10", "10", "10"], "fill": "{{ tone }}"}]
    assert hand.read("layers", file="layouts/rear.yaml")[1:] == pasted
    hand.undoes_and_redoes(2)
