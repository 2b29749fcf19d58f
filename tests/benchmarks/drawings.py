"""Decks with one SVG drawing to a card, beside Typst."""

import shutil
import statistics
import sys

from tests.benchmarks.make_drawings import drawing, write_deck
from tests.benchmarks.measuring import HERE, build, measured, medians

RUNS = 5
ICON_FACE = """layers:
  - {icon: "{{ art }}", box: [4, 4, 55, 66]}
  - {text: "{{ title }}", box: [4, 73, 55, 10], size: 14, align: center}
"""


def _drawings(count, folder):
    deck = shutil.copytree(HERE / "photos", folder / f"drawings{count}", dirs_exist_ok=True)
    write_deck(count, deck)
    return deck


def _icons(count, folder):
    """Returns a deck whose drawings are icons, which it asks for by name."""
    deck = shutil.copytree(HERE / "photos", folder / f"icons{count}", dirs_exist_ok=True)
    (deck / "icons").mkdir(exist_ok=True)
    write_deck(count, deck / "icons")
    table = deck / "icons/cards.csv"
    (deck / "cards.csv").write_text(table.read_text().replace(".svg", ""))
    table.unlink()
    (deck / "layouts/face.yaml").write_text(ICON_FACE)
    return deck


def print_drawings(folder):
    deck = _drawings(300, folder)
    ours = build(deck, folder, "--target", "home")
    typst = [sys.executable, HERE / "typst_photos.py", deck, folder / "typst.pdf"]
    first, theirs = medians([ours, typst], RUNS, folder)
    print(f"300 drawings: {first.beside(theirs)}", flush=True)

    times = []
    for run in range(RUNS):
        (deck / "150.svg").write_text(drawing(1000 + run))
        times.append(measured(ours).seconds)
    second = statistics.median(times)
    print(f"300 drawings, after one changed: {second:.2f} s; time ×{second / theirs.seconds:.2f}", flush=True)


def print_default_targets(folder):
    deck = _drawings(30, folder)
    # Each is measured alone, so that neither finds the other's work in the cache.
    (default,) = medians([build(deck, folder)], RUNS, folder)
    (home,) = medians([build(deck, folder, "--target", "home")], RUNS, folder)
    print(f"30 drawings, default targets: {default}; ×{default.seconds / home.seconds:.1f} of home alone", flush=True)


def print_icons(folder):
    (few,) = medians([build(_icons(100, folder), folder, "--target", "home")], RUNS, folder)
    (many,) = medians([build(_icons(1000, folder), folder, "--target", "home")], RUNS, folder)
    print(f"100 icons: {few}; 1,000 icons: {many}; ×{many.seconds / few.seconds:.1f}", flush=True)
