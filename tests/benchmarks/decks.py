"""Decks of text and of photographs, beside Typst."""

import json
import shutil
import statistics
import subprocess
import sys

from tests.benchmarks.measuring import HERE, build, measured, medians, start_cold

RUNS = {420: 21, 4200: 11, 42000: 1}


def _cards(count, folder):
    deck = shutil.copytree(HERE / "deck", folder / f"deck{count}", dirs_exist_ok=True)
    subprocess.run([sys.executable, HERE / "make_cards.py", str(count), deck / "cards.csv"], check=True)
    return deck, [sys.executable, HERE / "typst_job.py", deck / "cards.csv", folder / "typst.pdf"]


def _photos(count, folder, *flags):
    deck = folder / f"photos{count}{''.join(flags)}"
    if not deck.exists():
        shutil.copytree(HERE / "photos", deck)
        subprocess.run([sys.executable, HERE / "make_photos.py", str(count), deck, *flags], check=True)
    return deck


def print_cards(count, folder):
    deck, typst = _cards(count, folder)
    ours = build(deck, folder, "--target", "home")
    if count > 10_000:
        # The largest shows only how we grow.
        (figures,) = medians([ours], RUNS[count], folder)
        print(f"{count} cards: {figures}", flush=True)
    else:
        figures, theirs = medians([ours, typst], RUNS[count], folder)
        print(f"{count} cards: {figures.beside(theirs)}", flush=True)


def print_tribunal(folder):
    commands = [build("tribunal", folder, "--target", "home", "--lang", "ru"), _cards(420, folder)[1]]
    ours, theirs = medians(commands, 11, folder)
    print(f"Tribunal, home, one language, beside 420 cards: {ours.beside(theirs)}", flush=True)


def print_stages(folder):
    games = {f"{count} cards": [_cards(count, folder)[0]] for count in (420, 4200)}
    for name, game in (games | {"Tribunal": ["tribunal", "--lang", "ru"]}).items():
        flags = ["build", *game, "--target", "home", "--jobs", "1", "--out", folder / "out"]
        command = [sys.executable, "-m", "tests.benchmarks.stages", *flags]
        runs = [json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL)) for _ in range(9)]
        stages = {stage: statistics.median(run[stage] for run in runs) for stage in runs[0]}
        shares = ", ".join(f"{stage} {own / sum(stages.values()):.0%}" for stage, own in stages.items())
        print(f"{name}, one core, {sum(stages.values()):.2f} s: {shares}", flush=True)


def print_photos(folder):
    for name, deck in (("100 photos", _photos(100, folder)), ("6 phone photos", _photos(6, folder, "--phone"))):
        typst = [sys.executable, HERE / "typst_photos.py", deck, folder / "typst.pdf"]
        ours, theirs = medians([build(deck, folder, "--target", "home"), typst], 11, folder)
        (pdf,) = (folder / "out").rglob("*-cards.pdf")
        photos = sum(photo.stat().st_size for photo in deck.glob("*.jpg"))
        print(f"{name}: {ours.beside(theirs)}; PDF ×{pdf.stat().st_size / photos:.3f} of the photos", flush=True)


def print_growth(folder):
    """The press file of 1,000 photos takes 3 GB, and its cache 2."""
    for target in ("press", "png"):
        for count in (10, 100, 1000):
            (figures,) = medians([build(_photos(count, folder), folder, "--target", target)], 1, folder)
            print(f"{target}, {count} photos: {figures}", flush=True)
    start_cold(folder)


def print_rebuilds(folder):
    for targets in ("home,svg,press", "press", "png", "home"):
        deck = shutil.copytree(_photos(100, folder), folder / "changing", dirs_exist_ok=True)
        command = build(deck, folder, "--target", targets)
        (whole,) = medians([command], 1, folder)
        # The card gets another title, and another photograph.
        (deck / "cards.csv").write_text((deck / "cards.csv").read_text().replace("Photo 50,", "A new title,"))
        shutil.copy(_photos(1, folder, "--seed=2") / "0.jpg", deck / "50.jpg")
        second = measured(command).seconds
        share = second / whole.seconds
        print(f"100 photos, {targets}: {whole.seconds:.2f} s, then {second:.2f} s; ×{share:.2f}", flush=True)
