"""The files of a game that prints finished cards: a table for each deck, and a short layout for each side."""

import csv
import io
import json

from pnp.core.units import short
from pnp.importing.finished.cards import Deck, Found, Side, Size
from pnp.importing.finished.sizing import size_name
from pnp.model.item_ids import slug_of
from pnp.source.stock import STOCK


def game_files(found: Found, title: str) -> dict[str, bytes]:
    texts: dict[str, str] = {}
    components = ""
    for deck in found.decks:
        key = _unused(slug_of(deck.name) or "cards", {name.removesuffix(".csv") for name in texts})
        prefix = f"{key}-" if len(found.decks) > 1 else ""
        ids: dict[str, None] = {}
        for card in deck.cards:
            ids[_unused(slug_of(card.name) or "card", set(ids))] = None
        columns = {"id": list(ids), "count": [str(card.count) for card in deck.cards]}
        components += f"  {_plain(key)}:\n    size: {size_name(deck.size)}\n    items: {key}.csv\n"
        for which, sides in (
            ("face", [card.face for card in deck.cards]),
            ("back", [card.back for card in deck.cards]),
        ):
            if any(sides):
                layout = prefix + which
                texts[f"layouts/{layout}.yaml"] = _layout(which, sides, deck, columns)
                named = (
                    layout
                    if all(sides)
                    else json.dumps(f"{{{{ '{layout}' if back else 'none' }}}}", ensure_ascii=False)
                )
                components += f"    {which}: {named}\n"
        table = io.StringIO()
        csv.writer(table, lineterminator="\n").writerows([list(columns), *zip(*columns.values(), strict=True)])
        texts[f"{key}.csv"] = table.getvalue()
    game = STOCK.read_text("from-pictures/game.yaml").replace("<COMPONENTS>\n", components)
    texts["game.yaml"] = game.replace("<TITLE>", json.dumps(title, ensure_ascii=False))
    return {name: text.encode() for name, text in texts.items()} | found.files


def _plain(key: str) -> str:
    return key if key[0].isalpha() else f'"{key}"'


def _unused(stem: str, taken: set[str]) -> str:
    name = stem
    twin = 1
    while name in taken:
        twin += 1
        name = f"{stem}-{twin}"
    return name


def _layout(which: str, sides: list[Side | None] | list[Side], deck: Deck, columns: dict[str, list[str]]) -> str:
    """What differs from card to card is added to the columns. There is a layer for each way that pictures lie."""
    columns[which] = [side.image if side else "" for side in sides]
    keys = [f'image: "{{{{ {which} }}}}"']
    if any(side and side.crop for side in sides):
        crops = [" ".join(short(length, 2) for length in side.crop) if side and side.crop else "" for side in sides]
        columns[f"{which}_crop"] = crops
        keys.append(f'crop: "{{{{ {which}_crop }}}}"    # x, y, width and height on the page, in mm')
    ways = {_way(side): side for side in sides if side}
    if len(ways) > 1:
        columns[f"{which}_lies"] = [_way(side) if side else "" for side in sides]
    text = "layers:\n"
    for way, side in ways.items():
        layer = [*keys, *[f'if: {which}_lies == "{way}"'] * (len(ways) > 1), _box(side, deck.size)]
        layer += [f"rotate: {side.turn}"] * bool(side.turn)
        layer += ["fit: cover", "bleed: mirror    # fills whatever bleed the picture lacks"]
        text += "  - " + "\n    ".join(layer) + "\n"
    return text


def _way(side: Side) -> str:
    bleed = f"bleed {short(side.bleed)}" if side.bleed else "no bleed"
    return bleed + (f" turned {side.turn}" if side.turn else "")


def _box(side: Side, size: Size) -> str:
    if side.turn % 180:
        shift = (size[0] - size[1]) / 2
        box = shift - side.bleed, -shift - side.bleed, size[1] + 2 * side.bleed, size[0] + 2 * side.bleed
        return f"box: [{', '.join(map(short, box))}]"
    start = short(-side.bleed)
    whole = "100%" + (f"{round(2 * side.bleed, 3):+g}" if side.bleed else "")
    why = f"    # the picture has {short(side.bleed)} mm of bleed" if side.bleed > 0 else ""
    return f"box: [{start}, {start}, {whole}, {whole}]{why}"
