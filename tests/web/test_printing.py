"""The Print dialog, and where each finding leads."""

import io
import zipfile
from dataclasses import fields
from urllib.request import urlopen

import pypdfium2
import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.support.ui import Select

import pnp
from pnp.pipeline.target_table import TARGETS
from pnp.web.studio.print_form import purposes
from tests.support import deck, page_texts, write
from tests.web.browsing import every, one, saying, settle, until

TOO_LONG = f"id,title\na,Alpha\nb,{'Far too many words. ' * 20}\n"


def choose(browser, purpose, **chosen):
    """A list names the boxes to tick or untick."""
    if not every(browser, "dialog"):
        one(browser, "#top .primary").click()
    one(browser, f"#purposes [value={purpose}]").click()
    for name, value in chosen.items():
        if isinstance(value, list):
            for member in value:
                one(browser, f"dialog [name={name}][value={member}]").click()
        else:
            Select(one(browser, f"dialog [name={name}]")).select_by_value(value)


def start(browser, purpose, **chosen):
    choose(browser, purpose, **chosen)
    one(browser, "dialog .primary").click()


def download(browser, words):
    link = saying(browser, "#printed a", words)
    with urlopen(link.get_attribute("href")) as reply:
        return reply.read()


@pytest.fixture(autouse=True)
def forgotten_choices(browser, studio):
    yield
    if browser.current_url.startswith("http"):
        browser.execute_script("localStorage.removeItem('print-choices')")


def test_every_target_vendor_and_option_is_offered():
    offered = purposes().values()
    assert {target for purpose in offered for target in purpose["targets"]} == set(TARGETS)
    assert {"tgc", "mpc", "drivethru"} <= {purpose["vendor"] for purpose in offered}
    names = {name for purpose in offered for name in (*purpose["options"], *purpose["more"])}
    lacking = {field.name for field in fields(pnp.Options)} - names
    assert lacking == {"languages", "targets", "vendor", "draft", "gamut", "cache"}


def test_a_double_click_makes_the_files_and_a_reprint_has_only_the_changes(browser, studio, tmp_path):
    face = '- {text: "{{ title }} {{ cost }}", box: [5, 10, 50, 8]}'
    studio(game := deck(tmp_path, face=face, files={"cards.csv": "title,cost\nImp,1\nOwl,3\n"}))
    choose(browser, "home")
    assert not every(browser, "[name=since]")
    ActionChains(browser).double_click(one(browser, "dialog .primary")).perform()
    saying(browser, "#next", "actual size")
    write(game, {"cards.csv": "title,cost\nImp,2\nOwl,3\n"})
    until(browser, lambda: Select(one(browser, "[name=since]")).select_by_index(1) is None)
    saying(browser, "#changes", "Imp: cost 1 → 2")
    one(browser, "dialog .primary").click()
    (text,) = page_texts(download(browser, "cards.pdf"))
    assert "Imp 2" in text and "Owl" not in text
    saying(browser, "[name=since]", "reprint")
    Select(one(browser, "[name=since]")).select_by_index(1)
    saying(browser, "#changes", "Nothing has changed")
    assert not one(browser, "dialog .primary").is_enabled()


def test_a_vendor_a_release_and_a_refused_number(browser, studio, tmp_path):
    studio(deck(tmp_path, back="- {background: navy}"))
    start(browser, "tgc")
    saying(browser, "#result", "order: Euro Poker Deck")
    start(browser, "release")
    with zipfile.ZipFile(io.BytesIO(download(browser, "-en.zip"))) as archive:
        assert "START-HERE.pdf" in archive.namelist()
    choose(browser, "cutter", cutter="cricut")
    one(browser, "dialog summary").click()
    one(browser, "[name=bleed]").send_keys("2\n")
    saying(browser, "#result", "Leave “Bleed” empty")


def test_paper_sides_and_target_reach_the_files(browser, studio, tmp_path):
    studio(deck(tmp_path, back="- {text: Behind, box: [5, 10, 50, 8]}"))
    start(browser, "home", paper=["a4", "letter"], duplex="none")
    sheets = download(browser, "cards.pdf")
    (text,) = page_texts(sheets)
    assert "Alpha" in text and "Behind" not in text
    with pypdfium2.PdfDocument(sheets) as document:
        assert sorted(map(round, document[0].get_size())) == [612, 792]
    start(browser, "png")
    assert not every(browser, "[name=duplex]")
    with zipfile.ZipFile(io.BytesIO(download(browser, "ZIP"))) as archive:
        assert [archive.read(name)[:4] for name in archive.namelist() if name.endswith(".png")] == [b"\x89PNG"] * 2


def test_a_build_is_stopped(browser, studio, tmp_path):
    rows = "".join(f"c{number},Card {number}\n" for number in range(600))
    studio(game := deck(tmp_path, files={"cards.csv": f"id,title\n{rows}"}))
    start(browser, "png")
    until(browser, lambda: one(browser, "#result progress").get_property("value"))
    one(browser, "#result button").click()
    until(browser, lambda: one(browser, "dialog .primary").is_enabled())
    assert not every(browser, "#result *") and not list(game.glob("build/**/manifest.json"))


def test_errors_give_a_draft_and_lead_to_the_cell(browser, studio, tmp_path):
    face = '- {text: "{{ title }}", box: [5, 10, 50, 8]}'
    studio(deck(tmp_path, face=face, files={"cards.csv": TOO_LONG}))
    start(browser, "press")
    one(browser, "#result .finding")
    assert not every(browser, "#result > button:not(.finding)")
    start(browser, "home")
    one(browser, "#result > button:not(.finding)").click()
    assert "Alpha" in page_texts(download(browser, "cards.pdf"))[0]
    one(browser, "#result .finding").click()
    until(browser, lambda: one(browser, ".tabulator-cell.tabulator-range-selected").text.startswith("Far too many"))


def test_findings_lead_to_a_line_a_claim_and_a_layer(browser, studio, tmp_path):
    face = '- {text: Top, box: [5, 30, 50, 8]}\n- {text: "{{ titel }}", box: [5, 10, 50, 8]}'
    more = "rules: rules.md\nclaims:\n  all: {of: cards, count: 7}"
    studio(deck(tmp_path, face=face, more=more, files={"rules.md": "# Rules\n\n{{ gmae.title }}\n"}))
    settle(browser)
    one(browser, "#verdict").click()
    saying(browser, "#findings .finding", "rules.md:").click()
    saying(browser, ".cm-focused .cm-activeLine", "{{ gmae.title }}")
    saying(browser, "#findings .finding", "game.yaml:").click()
    saying(browser, "#claim-list .fails", "not 7")
    saying(browser, "#findings .finding", "face.yaml:").click()
    until(browser, lambda: "titel" in one(browser, "#inspector textarea").get_property("value"))


def test_a_cutter_gives_its_sheets_and_its_cuts_together(browser, studio, tmp_path):
    studio(deck(tmp_path))
    start(browser, "cutter", cutter="silhouette")
    with pypdfium2.PdfDocument(download(browser, "home-silhouette/game-en-cards.pdf")) as document:
        assert list(map(round, document[0].get_size())) == [842, 595]
    assert b"LWPOLYLINE" in download(browser, "cut-silhouette/game-en-cards-001.dxf")
    start(browser, "png")
    assert download(browser, ".png").startswith(b"\x89PNG")
    start(browser, "home")
    assert page_texts(download(browser, "cards.pdf"))
