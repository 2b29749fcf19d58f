"""A map's places and links, and the layouts that game.yaml names, as the studio changes them."""

import shutil
from pathlib import Path

import pytest
from selenium.webdriver import Keys

import pnp
from tests.support import deck, snapshot, write
from tests.web.browsing import every, one, saying, until
from tests.web.test_guards import Client

FERRY = Path(__file__).parents[1] / "data/ferry"
PLACES = "id,x,y,name\na,30,30,Bay\nb,120,30,Cape\nc,75,90,Dune\n"


def chart(folder, links, more=""):
    files = {"cards.csv": PLACES, "links.csv": "from,to\na,b\n"}
    component = f"map: {{size: 20mm, shape: circle{links}}}"
    return deck(folder, face="- {background: white}", component=component, files=files, size="150x120mm", more=more)


def links_of(game):
    links = pnp.load(game).edition().components["cards"].board.links
    return [(link.start, link.end, str(link.fields.get("bend", ""))) for link in links]


@pytest.mark.parametrize(
    ("links", "more"),
    [
        (", links: links.csv", ""),
        (", links: [{from: a, to: b}]", ""),
        (", links: ways", "tables: {ways: links.csv}"),
        ("", ""),
    ],
)
def test_links_are_changed_wherever_they_are_written(tmp_path, links, more):
    game = chart(tmp_path, links, more)
    with pnp.studio(game, 0) as server:

        def status(action, **asked):
            return Client(server).edit({"action": action, "component": "cards", **asked}).status

        if not links:
            assert status("add_link", rows=[0, 1]) == 200
        assert status("add_link", rows=[1, 2]) == status("bend_link", index=0, point=[70, 18]) == 200
        assert links_of(game) == [("a", "b", "12"), ("b", "c", "")]
        before = snapshot(game)
        assert status("add_link", rows=[2, 1]) != 200
        assert status("bend_link", index=0, point=[70, -30]) != 200
        assert status("move_place", row=2, point=[110, 35]) != 200
        assert status("add_place", point=[145, 60]) != 200
        assert snapshot(game) == before
        assert status("delete_links", rows=[0, 1]) == status("add_link", rows=[0, 2]) == 200
        assert [link[:2] for link in links_of(game)] == [("a", "c")]


def test_a_map_is_drawn_with_the_mouse(tmp_path, designer):
    hand = designer(game := chart(tmp_path, ", links: links.csv"))
    hand.drag((75, 90), (60, 90), (30.5, 90))
    assert "c,30,90,Dune" in (game / "cards.csv").read_text()
    hand.drag((30, 90), (80, 50), (120, 30))
    hand.drag((75, 30), (75, 25), (75, 20))
    assert links_of(game) == [("a", "b", "10"), ("c", "b", "")]
    hand.double_click(120, 90)
    until(hand.browser, lambda: "place-4,120,90,Place 4" in (game / "cards.csv").read_text())
    hand.wait()
    hand.click(30, 30)
    hand.press(Keys.DELETE)
    until(hand.browser, lambda: "Bay" not in (game / "cards.csv").read_text())
    assert links_of(game) == [("c", "b", "")]
    hand.undoes_and_redoes(5)

    hand.click(30, 90)
    write(game, {"cards.csv": (game / "cards.csv").read_text().replace("b,120", "z,70,20,Zone\nb,120")})
    saying(hand.browser, "#table", "Zone")
    until(hand.browser, lambda: one(hand.browser, ".marks .chosen").get_attribute("transform") == "translate(20 80)")


def test_each_named_layout_is_drawn_and_a_stock_one_can_be_changed(tmp_path):
    game = Path(shutil.copytree(FERRY, tmp_path / "ferry"))
    with pnp.studio(game, 0) as server:
        client = Client(server)
        keys = [layout["key"] for layout in client.get("/state")["layouts"]]
        assert keys == ["@table", "@box.face", "@box.side", "@box.back", "@style.cover", "@style.page"]
        trees = {key: client.get("/studio/layers", component=key, side="face", row=0) for key in keys}
        assert [tree["picture"]["faults"] for tree in trees.values()] == [[]] * len(keys)
        assert trees["@table"]["picture"]["size"] == [640, 300]

        holder = trees["@box.side"]["holder"]
        asked = {"action": "add_layer", "kind": "icon", "file": holder["file"], "path": ["layers", 2], "layer": "/2"}
        assert client.edit(asked | {"component": "@box.side", "side": "face", "row": 0}).status == 200
        changed = client.get("/studio/layers", component="@box.side", side="face", row=0)
        assert changed["layers"][2]["kind"] == "icon" and changed["layers"][2]["places"]


def test_the_set_up_is_laid_out_by_dragging(tmp_path, designer):
    hand = designer(game := deck(tmp_path, "- {title: Imp}\n- {title: Elf}"))
    hand.push("#components .new-set-up")
    saying(hand.browser, "#components [aria-current]", "Set-up")
    until(hand.browser, lambda: one(hand.browser, ".marks").get_dom_attribute("viewBox").endswith("406.4"))
    hand.push("[aria-label='Add a layer']")
    hand.choose("cards")
    hand.choose("Elf")
    until(hand.browser, lambda: every(hand.browser, ".marks .selected"))
    hand.drag((40, 50), (100, 100), (200, 150))
    box = hand.read("layers", 1, "box", file="layouts/set-up.yaml")
    assert list(map(float, box)) == pytest.approx([168.5, 110, 63, 88], abs=3) and box[2:] == ["63", "88"]
    hand.undoes_and_redoes(3)
    write(game, {"game.yaml": (game / "game.yaml").read_text().replace("title: Elf", "title: Elf, cost: 2")})
    assert [finding for finding in pnp.check(game).findings if finding.severity == "error"] == []
