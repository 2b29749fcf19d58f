"""The preview, in a real browser."""

import io
import shutil
from contextlib import ExitStack
from urllib.request import urlopen

import pytest
from PIL import Image
from selenium.webdriver.support.ui import Select

import pnp
from tests.support import TITLE_LAYER, deck, edit, picture_bytes
from tests.web.browsing import every, one, settle, show, until

HOSTILE = "<img src=x onerror=alert(1)><b>&amp;"
SHOWN = ".view:not([hidden])"
FAULT_RED = "#e00000"
GALE, SEA = (0xA8, 0x35, 0x2A), (0x1D, 0x4E, 0x6B)


@pytest.fixture
def preview(browser):
    """Opens a folder in the preview. A script error in the page fails the test."""
    with ExitStack() as servers:

        def opened(folder):
            browser.get(servers.enter_context(pnp.preview(folder, 0)).url)
            one(browser, "figure img[src]")
            return browser

        browser.get_log("browser")
        yield opened
        browser.execute_script("sessionStorage.clear()")
        browser.get("about:blank")
    assert [line for line in browser.get_log("browser") if line["source"] != "network"] == []


@pytest.fixture
def page(preview, lighthouse):
    return preview(lighthouse)


def choose(page, name, value):
    Select(one(page, f"[name={name}]")).select_by_value(value)


def put(page, name, value):
    script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
    page.execute_script(script, one(page, f"[name={name}]"), value)


def each(page, selector, what):
    """Read in one step, so that a redraw can't come between two elements."""
    return page.execute_script(f"return [...document.querySelectorAll(arguments[0])].map(one => one.{what})", selector)


def look(page, item):
    return until(page, lambda: each(page, f"[data-item={item}] img[src]", "src")[0])


def looks(page):
    return until(page, lambda: each(page, f"{SHOWN} img[src]", "src"))


def shown(page):
    return each(page, "figure[data-item]", "dataset.item")


def findings(page):
    return "\n".join(each(page, "#findings .finding", "textContent"))


def colors(page, selector):
    one(page, f"{selector} img[src]")
    screenshot = one(page, f"{selector} .side").screenshot_as_png
    return {color for _, color in Image.open(io.BytesIO(screenshot)).convert("RGB").getcolors(1 << 20)}


def first_page(page):
    with urlopen(looks(page)[0]) as answer:
        return answer.read().decode()


def test_as_printed_shows_colours_pictures_and_stated_inks_as_a_press_will(preview, tmp_path):
    face = '- background: "#00ff00"\n- {image: a.png, box: [5, 5, 30, 30]}\n- {rect: [5, 45, 30, 30], fill: inked}'
    files = {"a.png": picture_bytes(Image.new("RGB", (400, 400), "#0000ff"))}
    inked = 'colors: {inked: {rgb: "#ff0000", cmyk: [0, 0, 100, 0]}}'
    page = preview(deck(tmp_path, face=face, files=files, more=inked))

    def shows(*wanted):
        seen = colors(page, "[data-item=a]")
        return [any(one == pytest.approx(rgb, abs=14) for one in seen) for rgb in wanted]

    on_screen, in_print = [(0, 255, 0), (0, 0, 255), (255, 0, 0)], [(105, 180, 45), (15, 75, 155), (255, 237, 0)]
    until(page, lambda: all(shows(*on_screen)))
    one(page, "[name=printed]").click()
    until(page, lambda: all(shows(*in_print)))
    assert not any(shows(*on_screen))
    one(page, "[name=printed]").click()
    until(page, lambda: all(shows(*on_screen)))


def test_sides_language_search_filter_and_guides(page):
    assert len(shown(page)) == 9 and GALE in colors(page, "[data-item=gale-day]")
    english = look(page, "gale-day")
    choose(page, "language", "ru")
    until(page, lambda: page.title == "Маяк" and look(page, "gale-day") != english)
    choose(page, "side", "back")
    until(page, lambda: len(set(looks(page))) == 1)
    assert SEA in (plain := colors(page, "[data-item=calm-day]"))
    one(page, "[name=guides]").click()
    assert any(red > 180 and green < 90 for red, green, _ in colors(page, "[data-item=calm-day]") - plain)
    choose(page, "field", "time")
    choose(page, "value", "night")
    assert shown(page) == ["calm-night", "gale-night", "fog-night"]
    one(page, "[name=search]").send_keys("шторм")
    until(page, lambda: shown(page) == ["gale-night"])


def test_sheets_and_rulebook_pages(page):
    for view, number in (("sheets", 3), ("documents", 1)):
        show(page, view)
        assert one(page, f"{SHOWN} img[src]").get_property("naturalWidth") > 700
        assert len(every(page, f"{SHOWN} figure")) == number
    assert [line for line in page.get_log("browser") if "/state" not in line["message"]] == []


def test_a_save_redraws_and_a_broken_file_keeps_the_last_good_picture(page, lighthouse):
    put(page, "zoom", 2)
    first, other = look(page, "brig"), look(page, "sloop")
    edit(lighthouse, "Brig,", "Brigantine,", "ships.csv")
    good = until(page, lambda: look(page, "brig") != first and look(page, "brig"))
    edit(lighthouse, "Two masts", "Many masts " * 60, "ships.csv")
    assert "doesn't fit" in until(page, lambda: each(page, "[data-item=brig] .finding", "textContent")[0])
    edit(lighthouse, "layers:", "layers: [", "layouts/ship.yaml")
    until(page, lambda: "layouts/ship.yaml" in findings(page) and "doesn't fit" not in findings(page))
    edit(lighthouse, "format: 2", "format: [")
    until(page, lambda: "game.yaml" in findings(page))
    assert (look(page, "brig"), look(page, "sloop")) == (good, other)
    edit(lighthouse, "format: [", "format: 2")
    edit(lighthouse, "layers: [", "layers:", "layouts/ship.yaml")
    edit(lighthouse, "Many masts " * 60, "Three masts", "ships.csv")
    until(page, lambda: not every(page, ".finding") and look(page, "brig") != good)


def test_a_designers_text_stays_text(page, lighthouse):
    edit(lighthouse, "sloop,4,1,Sloop", f"{HOSTILE},4,1,{HOSTILE[:4]}", "ships.csv")
    edit(lighthouse, "en: Lighthouse", f'en: "{HOSTILE[:4]}"')
    edit(lighthouse, "  fleet:", f'  "{HOSTILE}": {{of: ships, count: 11}}\n  fleet:')
    until(page, lambda: HOSTILE in shown(page) and HOSTILE in findings(page) and one(page, "h1").text == "<img")
    one(page, "#claimed").click()
    one(page, "#claimed").click()
    assert HOSTILE in one(page, "#claims .fails").text and every(page, "img[src=x]") == []


def test_no_card_goes_blank_while_a_layout_with_art_is_redrawn(preview, tmp_path):
    art = {f"{n}.png": picture_bytes(Image.new("RGB", (750, 750), (7 * n, 90, 160))) for n in range(36)}
    items = "".join(f"- {{id: c{n}, title: Card {n}, art: {n}.png}}\n" for n in range(36))
    game = deck(tmp_path, items, f'- {{image: "{{{{ art }}}}", box: [6, 30, 50, 50]}}\n{TITLE_LAYER}', files=art)
    put(page := preview(game), "zoom", 1.5)
    before = until(page, lambda: len(found := set(looks(page))) == 36 and found)
    page.execute_script("""
        const drawn = () => [...document.querySelectorAll("figure img")].filter((one) => one.naturalWidth).length;
        window.counts = [];
        new MutationObserver(() => counts.push(drawn()))
            .observe(document.body, { subtree: true, childList: true, attributes: true })""")
    edit(game, "size: 10", "size: 14", "layouts/face.yaml")
    until(page, lambda: before.isdisjoint(looks(page)))
    assert set(page.execute_script("return counts")) == {36}


def test_sheets_and_rules_go_on_past_a_fault_and_mark_it(page, lighthouse):
    def redrawn(old, new, file):
        before = looks(page)[0]
        edit(lighthouse, old, new, file)
        until(page, lambda: looks(page)[0] != before)
        return first_page(page)

    show(page, "sheets")
    assert FAULT_RED not in first_page(page)
    assert FAULT_RED in redrawn("Every ship", "Many ships " * 60, "weather.yaml")
    edit(lighthouse, "fleet: {of: ships", "fleet: {of: shisp")
    until(page, lambda: "shisp" in findings(page) and "doesn't fit" in findings(page))
    assert "#123456" in redrawn('gale: "#a8352a"', 'gale: "#123456"', "game.yaml")
    edit(lighthouse, "shisp", "ships")
    edit(lighthouse, "Many ships " * 60, "Every ship", "weather.yaml")
    until(page, lambda: not findings(page))
    show(page, "documents")
    assert FAULT_RED not in first_page(page)
    assert FAULT_RED in redrawn("game.title", "game.titel", "rules.en.md")
    until(page, lambda: "rules.en.md:1" in findings(page))
    assert FAULT_RED in redrawn("Bring more", "Carry more", "rules.en.md")
    assert FAULT_RED not in redrawn("game.titel", "game.title", "rules.en.md")


def test_watching_goes_on_when_the_folder_is_deleted_and_put_back(page, lighthouse, tmp_path):
    kept, before = shutil.copytree(lighthouse, tmp_path / "kept"), look(page, "calm-day")
    shutil.rmtree(lighthouse)
    until(page, lambda: "game.yaml" in findings(page))
    assert look(page, "calm-day") == before
    shutil.copytree(kept, lighthouse)
    until(page, lambda: not findings(page))
    edit(lighthouse, "en: Calm", "en: Lull", "weather.yaml")
    until(page, lambda: look(page, "calm-day") != before)


def test_a_fault_in_one_language_names_it(page, lighthouse):
    edit(lighthouse, "Две мачты", "Много мачт " * 60, "ships.csv")
    assert "(in ru)" in until(page, lambda: findings(page))
    edit(lighthouse, "Много мачт " * 60, "Две мачты", "ships.csv")
    edit(lighthouse, "count: 10", "count: 11")
    until(page, lambda: "fleet" in findings(page) and "doesn't fit" not in findings(page))
    assert "(in " not in findings(page)


def test_a_card_without_an_id_stays_in_place_under_its_title(preview, tmp_path):
    table = "title,text\nAlpha,one\nBeta,two\nGamma,three\n"
    game = deck(
        tmp_path,
        face='- {text: "{{ text }}", box: [6, 6, 51, 20], size: 10}',
        files={"cards.csv": table},
        component="id: hash",
    )
    page = preview(game)
    before = until(page, lambda: len(found := looks(page)) == 3 and found)
    edit(game, "two", "many words " * 60, "cards.csv")
    one(page, "figure:nth-child(2) .finding")
    one(page, "figure:nth-child(2) .old")
    assert looks(page) == before
    assert each(page, "figcaption", "firstChild.textContent") == ["Alpha", "Beta", "Gamma"]


def test_search_finds_printed_words_and_curly_quotes_and_says_when_nothing_matches(preview, tmp_path):
    items = "- {id: a, title: I don’t know, rare: true}\n- {id: b, title: Beta, rare: false}"
    page = preview(deck(tmp_path, items, TITLE_LAYER + "\n- {text: Common, box: [6, 70, 51, 9], if: not rare}"))
    for typed, found in (("common", ["b"]), ("don't", ["a"]), ("zebra", [])):
        put(page, "search", typed)
        until(page, lambda found=found: shown(page) == found)
    assert one(page, ".empty").text == "No match."


def test_the_place_outlives_a_zoom_another_view_and_a_reload(preview, tmp_path):
    page = preview(deck(tmp_path, "".join(f"- {{id: c{n}, title: Card {n}}}\n" for n in range(120))))

    def is_at_the_top():
        top = each(page, "[data-item=c60]", "getBoundingClientRect().top")[0]
        return abs(top - one(page, ".scroller").rect["y"]) < 5

    page.execute_async_script("""
        document.querySelector(".scroller").addEventListener("scroll", () => arguments[0]());
        document.querySelector("[data-item=c60]").scrollIntoView()""")
    put(page, "zoom", 6)
    until(page, is_at_the_top)
    show(page, "sheets")
    page.refresh()
    one(page, f"{SHOWN} .page img[src]")
    show(page, "pieces")
    until(page, is_at_the_top)
    page.refresh()
    until(page, is_at_the_top)
    assert look(page, "c60") and one(page, "[name=zoom]").get_property("value") == "6"


def test_every_view_fits_a_window_390_px_wide(page, lighthouse, phone):
    edit(lighthouse, "en: Lighthouse", "en: The Lighthouse at the Far End of the Known World")
    edit(lighthouse, "Every ship", "Many ships " * 60, "weather.yaml")
    one(page, "figure .finding")
    settle(page)
    choose(page, "side", "both")
    put(page, "zoom", 8)
    for view in ("pieces", "sheets", "documents"):
        show(page, view)
        looks(page)
        assert max(each(page, "body *:not(svg *)", "getBoundingClientRect().right")) <= phone, view
