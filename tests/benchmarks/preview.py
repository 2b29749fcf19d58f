"""From saving a file to the new picture being loaded in Chromium, for each kind of file and three games."""

import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

from pnp.core.shipped import shipped_games
from pnp.source.font_files import catalogue, read_packaged_font
from tests.support import chromium, edit, picture_bytes, svg
from tests.web.browsing import one, settle

HERE = Path(__file__).parent
SAVES = 5
# Resolves with the wall clock, once the first card shows a picture other than the one that it has now.
WATCH = """
const side = document.querySelector(arguments[0]), before = side.querySelector("img").src;
window.seen = new Promise(resolve => new MutationObserver(
  () => side.querySelector("img").src !== before && resolve(Date.now())
).observe(side, {childList: true}));
"""


def tribunal(folder):
    game = shutil.copytree(shipped_games()["tribunal"], folder / "tribunal")
    edit(game, "colors:", 'fonts: {own: own.ttf}\ncolors:\n  own: "#000000"')
    edit(game, "font: display\n    size: 9\n", "font: own\n    size: 9\n", "layouts/plot.yaml")
    edit(game, "color: green", "color: own", "layouts/plot.yaml")
    edit(game, "leading: 1.2\n", "leading: 1.20\n", "layouts/evidence.yaml")
    changes = {"table": ("cases/01-ferry.yaml", "Every Thursday"), "layout": ("layouts/evidence.yaml", "leading: 1.20")}
    return game, changes, "art/sources/record.svg"


def plain_deck(folder, count, art):
    game = shutil.copytree(HERE / "deck", folder / f"deck{count}")
    subprocess.run([sys.executable, HERE / "make_cards.py", str(count), game / "cards.csv"], check=True)
    edit(game, "colors: {", 'fonts: {own: own.ttf}\ncolors: {own: "#000000", ')
    edit(game, "font: serif, size: 10, color: ink}", "font: own, size: 10.0, color: own}", "layouts/face.yaml")
    edit(
        game,
        "  - {rect: [5, 5",
        f'  - {{image: "{art}", box: [6, 45, 51, 34]}}\n  - {{rect: [5, 5',
        "layouts/face.yaml",
    )
    edit(game, "\n1,", "\n1,Аз ", "cards.csv")
    return game, {"table": ("cards.csv", "\n1,Аз"), "layout": ("layouts/face.yaml", "size: 10.0")}


def many_cards(folder):
    game, changes = plain_deck(folder, 4200, "art.svg")
    (game / "art.svg").write_text(art_file("art.svg", 0).decode())
    return game, changes, "art.svg"


def png_art(folder):
    game, changes = plain_deck(folder, 36, "{{ id }}.png")
    for number in range(1, 37):
        (game / f"{number}.png").write_bytes(art_file(".png", 100 + number))
    return game, changes, "1.png"


def art_file(name, seed):
    if name.endswith(".svg"):
        return svg(f'<circle cx="5" cy="5" r="{3 + seed / 10}" fill="teal"/>').encode()
    cloud = Image.frombytes("RGB", (300, 200), random.Random(seed).randbytes(180_000))
    return picture_bytes(cloud.resize((1050, 700), Image.Resampling.BILINEAR), compress_level=1)


def saves(game, changes, art):
    """For each kind of file, its name and a function that gives its next bytes."""

    def lengthened(file, mark, more):
        return file, lambda _: (game / file).read_bytes().replace(mark.encode(), (mark + more).encode(), 1)

    def replaced(file, old, new):
        first = (game / file).read_bytes()
        return file, lambda number: first.replace(old.encode(), new(number).encode(), 1)

    return {
        "table": lengthened(*changes["table"], "o"),
        "layout": replaced(*changes["layout"], lambda number: f"{changes['layout'][1][:-1]}{number + 1}"),
        "art": (art, lambda number: art_file(art, number + 1)),
        "font": ("own.ttf", lambda number: font_file(number + 1)),
        "game.yaml": replaced("game.yaml", 'own: "#000000"', lambda number: f'own: "#{number + 1}00000"'),
    }


def font_file(number):
    return read_packaged_font(catalogue()[0][("serif", "sans")[number % 2]]["regular"])


def delays(browser, command, game, files):
    """The median for each kind of file, in seconds."""
    card = ".card .side" if command == "studio" else "figure .side"
    words = [sys.executable, "-m", "pnp", command, game, "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            browser.get(server.stdout.readline())
            one(browser, f"{card} img")
            settle(browser)
            medians = {}
            for kind, (file, content) in files.items():
                seconds = []
                for number in range(SAVES):
                    data = content(number)
                    browser.execute_script(WATCH, card)
                    # Too short for a large game's check, so those saves come in the middle of one.
                    time.sleep(0.6)
                    saved = time.time()
                    (game / file).write_bytes(data)
                    seconds.append(browser.execute_async_script("window.seen.then(arguments[0])") / 1000 - saved)
                medians[kind] = statistics.median(seconds)
            return medians
        finally:
            server.terminate()


def print_delays():
    with chromium() as browser:
        for name, make in {"Tribunal": tribunal, "4,200 cards": many_cards, "36 cards with PNG art": png_art}.items():
            for command in ("studio", "preview"):
                with tempfile.TemporaryDirectory() as folder:
                    game, changes, art = make(Path(folder))
                    (game / "own.ttf").write_bytes(font_file(0))
                    found = delays(browser, command, game, saves(game, changes, art))
                    browser.get("about:blank")
                figures = ", ".join(f"{kind} {seconds * 1000:.0f} ms" for kind, seconds in found.items())
                print(f"{command}, {name}, from a save to the picture: {figures}", flush=True)
