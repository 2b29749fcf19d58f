"""The studio's main paths in Firefox, with WebDriver's own mouse. Chromium's tests have the details."""

from selenium.webdriver import ActionChains, Keys

import pnp
from tests.support import firefox, found, page_texts, write
from tests.web.browsing import every, one, saved, saying, settle, show, until

CARDS = "title,type,text,count\nSloop,Ship,Sail two spaces.,2\nBeacon,Building,Draw a card.,1\n"


def drag_the_title(browser, game):
    """Drags it down by 40 pixels, and waits until it is drawn there."""
    before = {path: path.read_bytes() for path in game.rglob("*.yaml")}
    saying(browser, "#layers [role=treeitem]", "title").click()
    frame = one(browser, ".marks .selected")
    top = frame.rect["y"]
    mouse = ActionChains(browser, duration=30).move_to_element(frame).click_and_hold()
    mouse.key_down(Keys.ALT).move_by_offset(0, 20).move_by_offset(0, 20).release().key_up(Keys.ALT).perform()
    until(browser, lambda: {path: path.read_bytes() for path in game.rglob("*.yaml")} != before)
    saved(browser)
    until(browser, lambda: abs(one(browser, ".marks .selected").rect["y"] - top - 40) < 3)


def test_from_a_spreadsheet_to_print(tmp_path):
    write(tmp_path, {"Harbour.csv": CARDS})
    game = tmp_path / "game"
    with firefox() as browser, pnp.studio(game, 0) as server:
        browser.get(server.url)
        until(browser, lambda: every(browser, "input[type=file][name=table]"))[0].send_keys(f"{tmp_path}/Harbour.csv")
        settle(browser)
        drag_the_title(browser, game)

        ActionChains(browser).double_click(saying(browser, "#table .tabulator-cell", "Sloop")).perform()
        one(browser, "#table textarea")
        all_selected = ActionChains(browser).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        all_selected.send_keys("Ketch", Keys.ENTER).perform()
        until(browser, lambda: "Ketch,Ship" in next(game.glob("*.csv")).read_text())

        show(browser, "documents")
        saying(browser, "button", "Write the rules").click()
        saying(browser, ".cm-line", "Say what a player").click()
        saying(browser, "#rules-tools button", "Box").click()
        saying(browser, ".menu button", "Warning").click()
        saying(browser, ".cm-line", "Your words.")
        ActionChains(browser).send_keys("Mind the rocks.").perform()
        until(browser, lambda: "::: warning\nMind the rocks.\n:::" in (game / "rules.md").read_text())
        saved(browser)
        assert not found(game)

        saying(browser, "#top button", "Print").click()
        saying(browser, "dialog button", "Make the files").click()
        one(browser, "#printed a")
    printed = " ".join(text for file in game.glob("build/**/*.pdf") for text in page_texts(file))
    assert printed.count("Ketch") >= 2 and "Mind the rocks." in printed
