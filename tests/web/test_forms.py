"""The forms and the rules' toolbar, with the mouse."""

from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select

from tests.support import Built, edit, found, page_texts, snapshot, svg, write
from tests.web.browsing import answer, every, one, saved, saying, show, until
from tests.web.test_form_actions import harbour


def press(browser, selector, words=""):
    def clicked():
        saying(browser, selector, words).click()
        return True

    until(browser, clicked)
    saved(browser)


def has(browser, file, words):
    until(browser, lambda: file.exists() and words in file.read_text())
    saved(browser)


def test_claims_and_odds(browser, studio, tmp_path):
    game = harbour(tmp_path, "claims:\n  odd: {of: cards, where: cost is odd, count: 5}")
    studio(game)
    show(browser, "checks")
    saying(browser, "#chance", "99.8%")
    one(browser, ".odds [name='where value']").click()
    press(browser, ".menu button", "Building")
    saying(browser, ".chance", "exactly 85 in 99")

    saying(browser, "#claim-list .fails", "has 6 cards, not 5").click()
    assert one(browser, ".claim-editor [name=where]").get_property("value") == "cost is odd"
    saying(browser, "#trial", "It fails")
    press(browser, ".claim-editor button", "Use the numbers")
    press(browser, ".claim-editor button", "Save")
    has(browser, game / "game.yaml", "  odd: {of: cards, where: cost is odd, count: 6}\n")

    until(browser, lambda: not every(browser, ".claim-editor"))
    press(browser, "button", "Add a claim")
    press(browser, ".menu button", "of each kind")
    saying(browser, ".sentence", "by type there are 8 Ship and 4 Building")
    press(browser, "[name='add where']")
    Select(one(browser, ".claim-editor [name='where column']")).select_by_value("cost")
    Select(one(browser, ".claim-editor [name='where sign']")).select_by_value(">")
    saying(browser, ".sentence", "where cost > 2: by type there are 2 Ship and 4 Building")
    press(browser, ".claim-editor button", "Add the claim")
    has(
        browser,
        game / "game.yaml",
        "cards_by_type: {of: cards, where: cost > 2, by: type, count: {Ship: 2, Building: 4}}",
    )

    press(browser, "#claim-list button.holds", "by type")
    assert Select(one(browser, ".claim-editor [name='where sign']")).first_selected_option.text == "is above"
    press(browser, ".claim-editor button", "Delete")
    assert "cards_by_type" not in (game / "game.yaml").read_text() and not found(game)

    until(browser, lambda: not every(browser, ".claim-editor"))
    press(browser, "button", "Add a claim")
    press(browser, ".menu button", "enough pieces")
    press(browser, ".claim-editor button", "Add the claim")
    saying(browser, "#toast", "not added")
    assert "supplied" not in (game / "game.yaml").read_text()


def test_a_new_component_is_in_sight_in_a_long_list(browser, studio, tmp_path):
    game = harbour(tmp_path)
    others = "".join(f"  deck{number}: {{size: poker, items: cards.csv, face: face}}\n" for number in range(20))
    edit(game, "components:\n", f"components:\n{others}")
    studio(game)
    press(browser, "[aria-label='Add a component']")
    press(browser, "dialog .starter[value=die]")
    press(browser, "dialog .primary")
    current = one(browser, "#components [value=die][aria-current]")
    is_in_sight = """const { x, y, width, height } = arguments[0].getBoundingClientRect();
    return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2))"""
    until(browser, lambda: browser.execute_script(is_in_sight, current))


def test_a_die_and_the_games_own_settings(browser, studio, tmp_path):
    game = harbour(tmp_path)
    studio(game)
    press(browser, "[aria-label='Add a component']")
    press(browser, "dialog .starter[value=die]")
    press(browser, "dialog .primary")
    Select(one(browser, "#inspector [name=die]")).select_by_value("stickers")
    has(browser, game / "game.yaml", "    die: stickers\n")

    show(browser, "game")
    press(browser, "[name=rules]")
    press(browser, "[name=box]")
    one(browser, "[name=players]").send_keys("2-4\n")
    Select(one(browser, "[name='style look']")).select_by_value("classic")
    has(browser, game / "game.yaml", "rules: rules.md\nbox: {face: box-lid}\nplayers: 2-4\nstyle: {look: classic}\n")

    write(game, {"rules.md": '# Rules\n\nRoll {{ count_of("die") }} die.\n'})
    show(browser, "design")
    saying(browser, "#inspector button", "Take it out").click()
    answer(browser, "Take it out")
    has(browser, game / "rules.md", "Roll 1 die.")
    assert not found(game)


def test_the_rules_toolbar(browser, studio, tmp_path):
    game = harbour(tmp_path, "rules: rules.md", **{"rules.md": "# Rules\n\nSailing\n\nShuffle\nDeal\n"})
    write(tmp_path, {"Sea map.svg": svg('<rect width="9" height="9"/>')})
    rules = game / "rules.md"
    studio(game)
    show(browser, "documents")

    def tool(label, choice):
        press(browser, "#rules-tools button", label)
        press(browser, ".popover button", choice)

    def keys(*typed):
        one(browser, ".cm-content").send_keys(*typed)

    press(browser, ".cm-line", "Sailing")
    tool("Heading", "Heading")
    has(browser, rules, "## Sailing\n")
    press(browser, ".cm-line", "Deal")
    keys(Keys.SHIFT, Keys.HOME)
    press(browser, "#rules-tools [aria-label=Bold]")
    has(browser, rules, "**Deal**")
    keys(Keys.END, Keys.SHIFT, Keys.UP, Keys.HOME)
    press(browser, "#rules-tools [aria-label='Numbered list']")
    has(browser, rules, "1. Shuffle\n2. **Deal**")
    keys(" ")
    tool("Number", "12 cards")
    has(browser, rules, "count_of")
    keys(" for ")
    tool("Link", "Sailing")
    has(browser, rules, "(#sailing)")
    tool("Card or piece", "Galleon")
    has(browser, rules, "galleon")
    before = snapshot(game)
    every(browser, "#rules-tools [type=file]")[0].send_keys(str(tmp_path / "Sea map.svg"))
    has(browser, rules, "sea-map")
    assert rules.read_text() == (
        "# Rules\n\n## Sailing {#sailing}\n\n1. Shuffle\n"
        '2. **Deal** {{ count_of("cards") }} for [Sailing](#sailing)\n\n'
        '{{ picture("cards", "galleon") }}\n{{ art("art/sea-map.svg", 50) }}\n'
    )
    text = page_texts(Built(game).file("rules.pdf"))[0]
    assert "Deal 12 for Sailing" in text and "Galleon" in text
    keys(Keys.CONTROL, "z")
    until(browser, lambda: "sea-map" not in rules.read_text())
    saved(browser)
    assert snapshot(game) == before
