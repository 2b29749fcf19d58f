"""Seeded stacks of boxes, as pnp prints them and as a browser lays them out."""

import json
import random

import pytest

from pnp.pipeline.options import Options
from pnp.pipeline.workspace import Workspace
from tests.support import chromium, write

CASES, SIDE, PIXELS = 1000, 200, 10
CSS = {"start": "flex-start", "end": "flex-end"}
SIZES = ("width", "height", "min_width", "min_height", "max_width", "max_height")


def seeded(chance, depth=0):
    keys = {}
    for key in SIZES if depth else ():
        if chance.random() < (0.15 if "_" in key else 0.55):
            keys[key] = chance.randint(4, 30) * (2 if "max" in key else 1)
    if depth and chance.random() < 0.3:
        keys["grow"] = chance.choice([0.4, 1, 1, 2])
    if depth == 1 and chance.random() < 0.15:
        keys[chance.choice(["width", "height"])] = f"{chance.randint(5, 25)}%"
    if depth > 2 or (depth and chance.random() < 0.6):
        return keys | {"rect": "auto", "fill": "black"}
    kind = chance.choice(["row", "column"])
    keys = {key: value * 3 if isinstance(value, int) and key in SIZES else value for key, value in keys.items()}
    return keys | {
        kind: [seeded(chance, depth + 1) for _ in range(chance.randint(1, 4))],
        "gap": chance.choice([0, 1, 3]),
        "padding": [chance.randint(0, 4) for _ in range(chance.choice([1, 2, 4]))],
        "align": chance.choice(["stretch", "stretch", "start", "center", "end", *["baseline"] * (depth == 2)]),
        "justify": chance.choice(["start", "center", "end", "space-between"]),
        "wrap": (kind == "row" or not depth) and chance.random() < 0.3,
    }


def children_of(layer):
    return layer.get("row", layer.get("column", []))


def html(layer, along=None):
    def length(value):
        return value if isinstance(value, str) else f"{value * PIXELS}px"

    style = {key.replace("_", "-"): length(layer[key]) for key in SIZES if key in layer}
    if along in layer:
        # A stated size never shrinks.
        style["flex-shrink"] = 0
    if "grow" in layer:
        style["flex"] = f"{layer['grow']} 1 0px"
        if along in layer:
            least = f"min({length(layer[along])}, {length(layer.get('max_' + along, 9999))})"
            style[f"min-{along}"] = f"max({least}, {length(layer.get('min_' + along, 0))})"
    if "rect" not in layer:
        style |= {
            "display": "flex",
            "flex-flow": ("row" if "row" in layer else "column") + " wrap" * layer["wrap"],
            "gap": length(layer["gap"]),
            "padding": " ".join(map(length, layer["padding"])),
            "align-items": CSS.get(layer["align"], layer["align"]),
            "justify-content": CSS.get(layer["justify"], layer["justify"]),
        }
    inside = "".join(html(child, "width" if "row" in layer else "height") for child in children_of(layer))
    return f'<div style="box-sizing:border-box;{";".join(f"{key}:{value}" for key, value in style.items())}">{inside}</div>'


def boxes(fragment, x=0, y=0):
    box = fragment.box.moved(x, y)
    yield from box
    for child in fragment.content.children:
        yield from boxes(child, box.x, box.y)


def test_stacks_place_their_children_as_flexbox_does(tmp_path):
    stacks = [seeded(random.Random(seed)) for seed in range(CASES)]
    files = {f"layouts/s{number}.yaml": json.dumps({"layers": [stack]}) for number, stack in enumerate(stacks)}
    component = f"{{size: {SIDE}mm, items: [{{each: {{n: 0..{CASES - 1}}}}}], face: 's{{{{ n }}}}'}}"
    work = Workspace(
        write(tmp_path / "game", files | {"game.yaml": f"{{format: 2, title: T, components: {{a: {component}}}}}"})
    )
    pieces, component = work.piece_set("en", Options()), work.game.edition().components["a"]
    sides = [pieces.laid_out(component, item, "face") for item in component.items]
    page = "".join(f"<section>{html(stack | {'width': SIDE, 'height': SIDE})}</section>" for stack in stacks)
    script = """return [...document.querySelectorAll("section")].map(section => {
        const origin = section.getBoundingClientRect();
        return [...section.querySelectorAll("div")].map(div => div.getBoundingClientRect())
            .flatMap(box => [box.x - origin.x, box.y - origin.y, box.width, box.height]);
    })"""
    with chromium() as browser:
        browser.get((write(tmp_path, {"page.html": "<!doctype html>" + page}) / "page.html").as_uri())
        expected = [[side / PIXELS for side in case] for case in browser.execute_script(script)]
    # A browser lets boxes spill, where pnp reports an overflow.
    fitting = [seed for seed, side in enumerate(sides) if not side.faults]
    wrong = [
        seed for seed in fitting if list(boxes(sides[seed].fragments[0])) != pytest.approx(expected[seed], abs=0.05)
    ]
    assert len(fitting) > CASES / 3 and wrong == []
