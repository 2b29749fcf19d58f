"""Writes a deck with one SVG drawing to a card: make_drawings.py N FOLDER.

The drawings are as intricate as colour emoji: about 20 shapes and 300 curves each. Every other one has gradients that
fade out, and some have clips and opacity.
"""

import math
import random
import sys
from pathlib import Path

SIDE = 128


def color(chance):
    return f"#{chance.randrange(0x1000000):06x}"


def blob(chance):
    """Returns path data for a closed, wavy shape."""
    x, y = chance.uniform(25, 103), chance.uniform(25, 103)
    radius = chance.uniform(4, 24)
    curves = chance.randint(5, 24)
    points = []
    for step in range(3 * curves):
        angle = math.tau * step / (3 * curves)
        reach = radius * chance.uniform(0.85, 1.15)
        points.append(f"{x + reach * math.cos(angle):.2f} {y + reach * math.sin(angle):.2f}")
    return f"M{points[-1]}C{' '.join(points)}z"


def gradient(name, chance):
    fade = chance.choice(["0", "1"])
    stops = f'<stop offset=".2" stop-color="{color(chance)}"/>'
    stops += f'<stop offset="1" stop-color="{color(chance)}" stop-opacity="{fade}"/>'
    place = f'gradientUnits="userSpaceOnUse" gradientTransform="rotate({chance.randrange(360)} 64 64)"'
    if chance.random() < 0.5:
        return f'<linearGradient id="{name}" x1="20" y1="0" x2="110" y2="0" {place}>{stops}</linearGradient>'
    return f'<radialGradient id="{name}" cx="56" cy="64" r="60" {place}>{stops}</radialGradient>'


def drawing(seed):
    chance = random.Random(seed)
    parts = []
    for number in range(20):
        fill = color(chance)
        if seed % 2 and number % 3 == 0:
            parts.append(gradient(f"g{number}", chance))
            fill = f"url(#g{number})"
        opacity = ' opacity=".6"' if chance.random() < 0.03 else ""
        parts.append(f'<path fill="{fill}"{opacity} d="{blob(chance)}"/>')
    body = "".join(parts)
    if seed % 7 == 0:
        body = f'<clipPath id="c"><circle cx="64" cy="64" r="56"/></clipPath><g clip-path="url(#c)">{body}</g>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIDE} {SIDE}">{body}</svg>'


def write_deck(count, folder):
    rows = ["title,art"]
    for number in range(count):
        (folder / f"{number}.svg").write_text(drawing(number))
        rows.append(f"Card {number},{number}.svg")
    (folder / "cards.csv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    write_deck(int(sys.argv[1]), Path(sys.argv[2]))
