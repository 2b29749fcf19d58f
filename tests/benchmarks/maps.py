"""How the time to build a map grows with its size: `python -m tests.benchmarks.maps`."""

import tempfile
import time
from pathlib import Path

import pnp
from tests.support import deck, layout

ACROSS = 25
PITCH_MM = 30
# From each place, a link leads to the places this many further on.
HOPS = (1, ACROSS - 1, ACROSS, ACROSS + 1)
PLACE = layout(
    '- background: navy\n- {text: "{{ cell.number }}", size: 8, color: white, align: center, valign: middle}'
)
LINK = layout("""
- {path: "{{ link.path }}", stroke: gray}
- {trail: [{for: n in range(length), rect: auto, width: 6, height: 3, fill: teal}], along: "{{ link.path }}", turn: true}
""")


def map_of(folder, count):
    """Writes a game with that many places, and four times as many links."""
    places = ["id,x,y"]
    links = ["from,to,length,bend"]
    for number in range(count):
        row, column = divmod(number, ACROSS)
        places.append(f"p{number},{(column + 1) * PITCH_MM},{(row + 1) * PITCH_MM}")
        links += [f"p{number},p{(number + hop) % count},2,{number % 3}" for hop in HOPS]
    files = {
        "cards.csv": "\n".join(places),
        "links.csv": "\n".join(links),
        "layouts/place.yaml": PLACE,
        "layouts/link.yaml": LINK,
    }
    return deck(
        folder,
        face="- background: white",
        component="map: {size: 12mm, shape: circle, face: place, links: links.csv, link_face: link}",
        size=f"{(ACROSS + 1) * PITCH_MM}x{(count // ACROSS + 1) * PITCH_MM}mm",
        more="claims: {whole: {of: cards, connected: true, links: 8}}",
        files=files,
    )


def print_maps():
    for count in (125, 250, 500, 1000):
        with tempfile.TemporaryDirectory() as folder:
            game = map_of(Path(folder), count)
            start = time.process_time()
            pnp.build(game, Path(folder) / "out", pnp.Options(targets=["home"]))
            print(f"{count} places, {count * len(HOPS)} links: {time.process_time() - start:.1f} s of CPU", flush=True)


if __name__ == "__main__":
    print_maps()
