"""Does in Chromium what docs/guide.md tells its reader to do."""

from collections.abc import Iterator
from pathlib import Path

from selenium.webdriver import ActionChains, Chrome, Keys
from selenium.webdriver.support.ui import Select

import pnp
from tests.web.browsing import every, one, saved, saying, settle, until
from tests.web.designing import ON_SCREEN
from tests.web.test_dropping import drop_all

MATERIALS = Path(__file__).with_name("monsters")
GUIDE = Path(__file__).parents[1] / "guide.md"


class _Reader:
    """Someone at the studio, with the guide beside them."""

    def __init__(self, browser: Chrome, game: Path) -> None:
        self.browser = browser
        self.game = game

    def click(self, selector: str, words: str = "") -> None:
        until(self.browser, lambda: saying(self.browser, selector, words).click() or True)
        saved(self.browser)

    def press(self, label: str, selector: str = "button") -> None:
        """Clicks what the guide names in bold."""
        assert f"**{label}**" in GUIDE.read_text("utf-8"), label
        self.click(selector, label)

    def drag(self, *points: tuple[float, float]) -> None:
        """Drags through points of the card, in mm. One point is a click."""
        start, *others = [self.browser.execute_script(ON_SCREEN, *point) for point in points]
        mouse = ActionChains(self.browser, duration=0)
        pointer = mouse.w3c_actions.pointer_action
        pointer.move_to_location(*start).pointer_down()
        for point in others:
            pointer.move_to_location(*point)
        pointer.pointer_up()
        mouse.perform()
        saved(self.browser)

    def type(self, *keys: str) -> None:
        ActionChains(self.browser, duration=0).send_keys(*keys).perform()

    def replace(self, *keys: str) -> None:
        """Types over all that the focused field holds."""
        ActionChains(self.browser, duration=0).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL).perform()
        self.type(*keys)

    def fill(self, selector: str, value: str) -> None:
        self.click(selector)
        self.replace(value, Keys.TAB)

    def set_cell(self, title: str, column: str, value: str) -> None:
        def opened() -> bool:
            row = saying(self.browser, "#table .tabulator-row", title)
            header = every(self.browser, "#table .tabulator-col").index(saying(self.browser, ".tabulator-col", column))
            ActionChains(self.browser, duration=0).double_click(every(row, ".tabulator-cell")[header]).perform()
            return bool(every(self.browser, "#table textarea"))

        until(self.browser, opened)
        self.replace(value, Keys.ENTER)
        saved(self.browser)

    def wait_for(self, file: str, words: str) -> None:
        path = self.game / file
        until(self.browser, lambda: path.exists() and words in path.read_text("utf-8"))
        saved(self.browser)


def journey(browser: Chrome, game: Path) -> Iterator[str]:
    """Makes the guide's game in a new folder. It stops wherever the guide has a picture, and gives that one's name."""
    reader = _Reader(browser, game)
    with pnp.studio(game, 0) as server:
        browser.get(server.url)
        for step in (_start, _design, _count, _write_rules, _print, _change, _release):
            yield from step(reader)
        browser.get("about:blank")


def _start(reader: _Reader) -> Iterator[str]:
    browser = reader.browser
    yield "spreadsheet"
    chooser = until(browser, lambda: every(browser, "input[type=file][name=table]"))[0]
    chooser.send_keys(str(MATERIALS / "monsters.csv"))
    settle(browser)
    drop_all(browser, {file.name: file.read_bytes() for file in sorted(MATERIALS.glob("art/*.svg"))})
    saying(browser, "#toast", "4 files")
    saved(browser)
    reader.fill("#inspector [name=title]", "Monsters")
    reader.wait_for("game.yaml", "Monsters")
    yield "start"


def _design(reader: _Reader) -> Iterator[str]:
    browser = reader.browser
    reader.drag((20, 8))
    reader.fill("#inspector [name=size]", "18")
    reader.wait_for("layouts/face.yaml", "size: 18")
    reader.click("[aria-label='Add a layer']")
    reader.press("Icon", ".menu button")
    saying(browser, "#layers [aria-selected=true]", "star")
    reader.drag((31.8, 44.4), (53, 21))
    reader.press("Only on some cards")
    for name, label in (("rule 1 column", "kind"), ("rule 1 value", "small")):
        until(browser, lambda name=name, label=label: _picked(browser, name, label))
        saved(browser)
    reader.wait_for("layouts/face.yaml", 'kind == "small"')
    yield "design"


def _picked(browser: Chrome, name: str, label: str) -> bool:
    Select(one(browser, f"[name='{name}']")).select_by_visible_text(label)
    return True


def _count(reader: _Reader) -> Iterator[str]:
    browser = reader.browser
    reader.press("Checks", "#top nav button")
    reader.press("Add a claim")
    reader.press("How many", ".menu button")
    reader.fill(".claim-editor [name=count]", "9")
    saying(browser, "#trial", "It fails")
    yield "claim"
    reader.press("Add the claim")
    saying(browser, "#claimed", "fails")
    reader.press("Design", "#top nav button")
    reader.set_cell("Troll", "count", "2")
    saying(browser, "#claimed", "holds")


def _write_rules(reader: _Reader) -> Iterator[str]:
    reader.press("Rules", "#top nav button")
    reader.press("Write the rules")
    reader.click(".cm-line", "Say in a sentence")
    reader.replace("# Monsters\n\nShuffle the ")
    reader.press("Number", "#rules-tools button")
    reader.click(".popover button", "9 cards")
    reader.wait_for("rules.md", "count_of")
    reader.type(" cards, and deal four each. Each round, both players show a card, and the higher number scores.")
    reader.press("Card or piece", "#rules-tools button")
    reader.click(".popover button", "Kraken")
    reader.wait_for("rules.md", "kraken")
    yield "rules"


def _make_the_files(reader: _Reader, file_name: str) -> None:
    reader.press("Make the files", "dialog button")
    saying(reader.browser, "#printed a", file_name)


def _print(reader: _Reader) -> Iterator[str]:
    reader.press("Print", "#top button")
    _make_the_files(reader, "cards.pdf")
    yield "print"
    yield "cuts"
    yield "cut"
    reader.type(Keys.ESCAPE)


def _change(reader: _Reader) -> Iterator[str]:
    browser = reader.browser
    reader.press("Design", "#top nav button")
    reader.set_cell("Troll", "power", "5")
    reader.press("Print", "#top button")
    until(browser, lambda: Select(one(browser, "[name=since]")).select_by_index(1) is None)
    saying(browser, "#changes", "Troll: power 4 → 5")
    _make_the_files(reader, "changes.pdf")
    yield "reprint"
    reader.type(Keys.ESCAPE)


def _release(reader: _Reader) -> Iterator[str]:
    reader.press("Game", "#top nav button")
    reader.fill("[name=players]", "2")
    reader.fill("[name=version]", "1.0")
    reader.wait_for("game.yaml", "version")
    reader.click("[name=box]")
    reader.wait_for("game.yaml", "box:")
    reader.press("Print", "#top button")
    reader.press("Release for players", "#purposes label")
    _make_the_files(reader, ".zip")
    yield "release"
