"""The report, in a real browser. Its charts are held to what `pnp items` lists."""

import io
import json
import random
import re
from collections import Counter

import pytest
from PIL import Image

import pnp
from pnp.core.shipped import shipped_games
from pnp.web.charts import charts_of
from tests.support import deck, edit, picture_bytes
from tests.web.browsing import every

HOSTILE = "<img src=x onerror=alert(1)><b>&amp;"
LONG = "a very long value " * 9 + "indeed"
AWKWARD = {
    "halves": [0.5, 1, 1.5, 1.5],
    "tenths": [0.1, 0.2, 0.3, 0.7],
    "blank": [1, 2, "", 2],
    "gap": [1, 2, 5, 5],
    "far": [1, 2, 3, 1000000],
    "negative": [-2, 0, 1, -2],
    "long": ["red", "blue", LONG, "red"],
    "prose": [f"{LONG}{'!' * n}" for n in range(4)],
    "mixed": [1, "X", 2, "X"],
    "flags": [True, False, True, ""],
    "lists": [["a", "b"], ["a", "a"], [], "b"],
    "empty": [""] * 4,
    "same": [2, 2.0, 2, 2],
    "codes": ["007", "7", "07", "7"],
    "wide": [n * n for n in range(60)],
    "fractions": [round(n / 7 - 3, 3) for n in range(60)],
    "huge": [10**n for n in range(60)],
    "names": [f"name {n}" for n in range(60)],
}


@pytest.fixture
def report(browser, run, tmp_path):
    """Runs `pnp report`, opens its page, and gives the exit status."""

    def opened(game, *flags):
        status = run("report", game, *flags)[0]
        browser.get((tmp_path / "build" / game.name / "report.html").as_uri())
        return status

    return opened


def charts(browser):
    return dict(
        browser.execute_script("""return [...document.querySelectorAll(".chart")].map((chart) => [
            chart.querySelector("h3").textContent,
            [...chart.querySelectorAll("tr")].map((row) => [...row.cells].map((one) => one.textContent.trim()).join(": ")),
        ])""")
    )


def table(columns):
    rows = enumerate(zip(*columns.values(), strict=True))
    return json.dumps([{"id": f"c{n}", "title": "Card", **dict(zip(columns, row, strict=True))} for n, row in rows])


def test_it_has_claims_charts_and_every_piece(browser, report, lighthouse):
    edit(lighthouse, "gale: 4", "gale: 5")
    assert report(lighthouse) == 1
    stated = "of: weather, by: kind, count: {calm: 6, gale: 5, fog: 2}"
    rows = [row.text for row in every(browser, ".claims tr")]
    assert f"weather_mix {stated} count: {{calm: 6, fog: 2, gale: 4}} fails" in rows
    assert charts(browser)["kind"] == ["calm: 6", "gale: 4", "fog: 2"]
    assert len(every(browser, "figure svg")) == 11 and every(browser, "[src], link") == []
    browser.execute_script("arguments[0].scrollIntoView()", card := every(browser, "figure svg")[2])
    colors = Image.open(io.BytesIO(card.screenshot_as_png)).convert("RGB").getcolors(1 << 20)
    assert (0xA8, 0x35, 0x2A) in {color for _, color in colors}


def test_a_designers_text_stays_text_and_fits_a_phone(browser, report, lighthouse, phone):
    edit(lighthouse, "sloop,4,1,Sloop", f"{HOSTILE},4,1,{HOSTILE}", "ships.csv")
    edit(lighthouse, "en: Lighthouse", f'en: "{HOSTILE[:4]}"')
    edit(lighthouse, "  fleet:", f'  "{HOSTILE}": {{of: ships, count: 11}}\n  fleet:')
    report(lighthouse)
    assert every(browser, "img, b, script") == []
    assert every(browser, "body")[0].get_property("textContent").count(HOSTILE) >= 3
    assert browser.execute_script("return document.documentElement.scrollWidth") <= phone


def test_charts_count_every_copy_and_show_the_true_spread(browser, report, tmp_path):
    columns = {name: AWKWARD[name] for name in ("halves", "blank", "gap", "long")}
    assert report(deck(tmp_path, table(columns), component="copies: 3"), *(f"--field={name}" for name in columns)) == 0
    assert charts(browser) == {
        "halves": ["0.5: 3", "1: 3", "1.5: 6"],
        "blank": ["1: 3", "2: 6", "(empty): 3"],
        "gap": ["1: 3", "2: 3", "3: 0", "4: 0", "5: 6"],
        "long": ["red: 6", "blue: 3", f"{LONG}: 3"],
    }


def test_numbers_stay_in_order_beside_an_x_and_names_get_no_chart(browser, report, tmp_path):
    columns = {"cost": [10, "X", 9, "X"], "hero": ["Ann", "Bo", "Cy", "Di"]}
    report(deck(tmp_path, table(columns)), "--field=cost", "--field=hero")
    assert charts(browser) == {"cost": ["9: 1", "10: 1", "X: 2"]}


def test_a_click_splits_one_field_by_another(browser, report, tmp_path):
    columns = {"cost": [1, 1, 3, 3], "type": ["imp", "elf", "imp", "imp"], "count": [1, 2, 3, 4]}
    report(deck(tmp_path, table(columns)), "--field=cost", "--field=type")
    (summary,) = [summary for summary in every(browser, "summary") if summary.text == "Split by type"]
    summary.click()
    (split,) = every(browser, "details[open] .split")
    rows = [[cell.text for cell in every(row, "th, td")] for row in every(split, "tr")]
    assert every(split, "h3")[0].text == "cost by type"
    assert rows == [["", "imp", "elf"], ["1", "1", "2"], ["2", "", ""], ["3", "7", ""]]


def test_a_game_that_stops_loading_replaces_its_passing_page(browser, report, lighthouse):
    assert report(lighthouse) == 0 and every(browser, ".holds")
    edit(lighthouse, "format: 2", "format: [")
    assert report(lighthouse) == 1 and every(browser, ".holds, figure") == []
    assert any("game.yaml:" in error.text for error in every(browser, ".error"))


def test_36_photos_make_a_small_page_with_a_list_of_contents(browser, report, tmp_path):
    grain = Image.frombytes("RGB", (200, 280), random.Random(1).randbytes(200 * 280 * 3)).resize((800, 1120))
    photos = {f"{n}.jpg": picture_bytes(grain.crop((n, n, n + 750, n + 1050)), "JPEG", quality=95) for n in range(36)}
    assert sum(map(len, photos.values())) > 15e6
    report(deck(tmp_path, table({"art": list(photos)}), '- {image: "{{ art }}", box: [0, 0, 63, 88]}', files=photos))
    assert (tmp_path / "build/game/report.html").stat().st_size < 5e6 and len(every(browser, "figure")) == 36
    (link,) = every(browser, "nav a")
    link.click()
    assert link.text.endswith("× 36") and every(browser, "h2:target")


def is_under(label, value):
    """Whether a reader would look for the value under that label."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return label == (json.dumps(value) if isinstance(value, bool) else value)
    if not (span := re.fullmatch(r"(?!0\d)([-+\d.e]+)(?: to (under )?([-\d.]+))?", label)):
        return False
    low, high = (float(end) if "." in end or "e" in end else int(end) for end in (span[1], span[3] or span[1]))
    return low <= value < high if span[2] else low <= value <= high


def assert_true_to_items(run, game):
    for key, component in pnp.load(game).edition(None).components.items():
        items, copies = json.loads(run("items", game, key, "--json")[1]), 1 if component.board else component.copies
        every_chart = list(charts_of(component, {name for item in items for name in item}))
        drawn = {chart.title: [(bar.label, chart.pieces(bar.members)) for bar in chart.bars] for chart in every_chart}
        for field in {name for item in items for name in item} - {"id", "count"}:
            cells = [(item[field] or [""]) if isinstance(item[field], list) else [item[field]] for item in items]
            if any(isinstance(value, dict | list) for cell in cells for value in cell):
                continue
            if field not in drawn and f"{field}, length" not in drawn:
                values = {value for cell in cells for value in cell} - {""}
                is_one_each = len(values) == sum(value != "" for cell in cells for value in cell)
                assert field in ("title", "name") or len(values) > 40 or is_one_each, (key, field)
                assert any(isinstance(value, str) for value in values) or field in ("title", "name")
                continue
            bars, expected = drawn.pop(field, None) or drawn.pop(f"{field}, length"), Counter()
            is_by_length = field not in {chart.title for chart in every_chart}
            for item, cell in zip(items, cells, strict=True):
                under = set()
                for value in set(cell):
                    measured = len(str(value)) if is_by_length and value != "" else value
                    labels = [label for label, _ in bars if is_under(label, measured)]
                    assert len(labels) == 1, (key, field, value, bars)
                    under.update(labels)
                expected.update(dict.fromkeys(under, item["count"] * copies))
            assert {label: count for label, count in bars if count} == expected, (key, field)
        assert not drawn


@pytest.mark.parametrize("name", shipped_games())
def test_the_charts_of_a_shipped_game_are_true(run, name):
    assert_true_to_items(run, name)


@pytest.mark.parametrize("name", AWKWARD)
def test_the_chart_of_an_awkward_column_is_true(run, tmp_path, name):
    counts = [1 + n % 3 for n, _ in enumerate(AWKWARD[name])]
    assert_true_to_items(run, deck(tmp_path, table({name: AWKWARD[name], "count": counts}), component="copies: 2"))
