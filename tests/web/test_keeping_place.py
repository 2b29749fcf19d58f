"""What the page keeps while the language or the files change, and how it words findings."""

from selenium.webdriver.support.ui import Select

from tests.support import deck, write
from tests.web.browsing import every, one, saying, settle, show, until

TWO_LANGUAGES = {
    "game.yaml": """format: 2
title: {en: Beasts, ru: Звери}
languages: [en, ru]
components:
  cards:
    size: poker
    face: face
    items:
      - {id: a, title: {en: Red fox, ru: Лиса}, home: {en: wood, ru: лес}}
      - {id: b, title: {en: Grey seal, ru: Тюлень}, home: {en: sea, ru: море}}
""",
    "layouts/face.yaml": 'layers:\n  - {text: "{{ title }}", box: [5, 10, 50, 8]}\n',
}


def shows(browser, *items):
    until(browser, lambda: [figure.get_attribute("data-item") for figure in every(browser, "[data-item]")] == [*items])


def test_the_title_and_the_filter_follow_the_language(browser, studio, tmp_path):
    studio(game := write(tmp_path, TWO_LANGUAGES))
    show(browser, "pieces")
    shows(browser, "a", "b")
    Select(one(browser, "[name=field]")).select_by_value("home")
    Select(one(browser, "[name=value]")).select_by_value("sea")
    for language, title, value in (("ru", "Звери", "море"), ("en", "Beasts", "sea")):
        Select(one(browser, "[name=language]")).select_by_value(language)
        saying(browser, "#top h1", title)
        until(browser, lambda value=value: one(browser, "[name=value]").get_property("value") == value)
        shows(browser, "b")
    write(game, {"game.yaml": TWO_LANGUAGES["game.yaml"].replace("home:", "lair:")})
    shows(browser, "a", "b")
    one(browser, "[name=search]").send_keys("wood fox red")
    shows(browser, "a")


def test_an_outside_edit_keeps_the_selection_and_a_refused_undo(designer, tmp_path):
    face = '- {text: "{{ title }}", box: [5, 10, 50, 8]}\n- {text: Foot, box: [5, 60, 50, 8]}'
    hand = designer(game := deck(tmp_path, face=face, files={"cards.csv": "id,title\na,Alpha\nb,Beta\n"}))
    browser = hand.browser
    layout = game / "layouts/face.yaml"
    saying(browser, "#position", "1 of 2")
    hand.push("[aria-label^='Next card']")
    hand.click(8, 62)
    first = layout.read_text()
    hand.type("text", "Toe")
    edited = layout.read_text()
    line = next(line for line in edited.splitlines(keepends=True) if "title" in line)
    # An editor empties the file before it writes it, and the page may see that.
    layout.write_text("")
    until(browser, lambda: not every(browser, "#layers [role=treeitem]"))
    layout.write_text(edited.replace(line, line.replace("{{ title }}", "New") + line))
    until(browser, lambda: hand.selected() == "/2")
    write(game, {"cards.csv": "id,title\nz,Zeta\na,Alpha\nb,Beta\n"})
    saying(browser, "#position", "3 of 3")

    hand.push("[aria-label=Undo]")
    saying(browser, "#toast", "Another program")
    layout.write_text(edited)
    until(browser, lambda: hand.selected() == "/1")
    hand.push("[aria-label=Undo]")
    assert layout.read_text() == first


def test_findings_use_the_studios_words_and_a_false_claim_hides_nothing(browser, studio, tmp_path):
    rows = f"id,title,text\na,Alpha,Short\nb,Beta,{'Far too many words. ' * 300}\n"
    game = deck(tmp_path, more="claims:\n  all: {of: cards, count: 7}", files={"cards.csv": rows})
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("face: face", "face: trading-card"))
    studio(game)
    settle(browser)
    saying(browser, "#claimed", "1 claim fails").click()
    words = saying(browser, "#findings .finding", ", row 2").text
    assert "its stack" in words and "the design “" in words
    assert "<templates>" not in words and "column" not in words
    show(browser, "documents")
    saying(browser, "button", "Write the rules").click()
    until(browser, lambda: (game / "rules.md").is_file())
