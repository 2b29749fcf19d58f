"""The files of a game that prints finished cards: a table for each deck, and a short layout for each side."""

import csv
import io
import json
from collections.abc import Sequence

from pnp.core.units import short
from pnp.editing.names import numbered_names
from pnp.graphics.geometry import Box, Size
from pnp.importing.finished.cards import ImportedDeck, ImportedGame, SidePicture
from pnp.importing.finished.sizing import size_name
from pnp.model.item_ids import slug_of
from pnp.source.stock import STOCK


def game_files(game: ImportedGame, title: str) -> dict[str, bytes]:
    """Returns every file of the new game, by name."""
    texts: dict[str, str] = {}
    keys: set[str] = set()
    components = ""
    for deck in game.decks:
        key = _take_name(slug_of(deck.name) or "cards", keys)
        layout_prefix = f"{key}-" if len(game.decks) > 1 else ""
        components += _add_deck(deck, key, layout_prefix, texts)
    game_text = STOCK.read_text("from-pictures/game.yaml").replace("<COMPONENTS>\n", components)
    texts["game.yaml"] = game_text.replace("<TITLE>", json.dumps(title, ensure_ascii=False))
    return {name: text.encode() for name, text in texts.items()} | game.files


def _add_deck(deck: ImportedDeck, key: str, layout_prefix: str, texts: dict[str, str]) -> str:
    """Adds a deck's layouts and its table to `texts`, and returns its lines for game.yaml."""
    ids: set[str] = set()
    columns = {
        "id": [_take_name(slug_of(card.name) or "card", ids) for card in deck.cards],
        "count": [str(card.count) for card in deck.cards],
    }
    component = f"  {_yaml_key(key)}:\n    size: {size_name(deck.size)}\n    items: {key}.csv\n"
    pictures_by_side: dict[str, list[SidePicture | None]] = {
        "face": [card.face for card in deck.cards],
        "back": [card.back for card in deck.cards],
    }
    for side, pictures in pictures_by_side.items():
        if not any(pictures):
            continue
        layout = layout_prefix + side
        texts[f"layouts/{layout}.yaml"] = _layout(side, pictures, deck.size, columns)
        if not all(pictures):
            layout = json.dumps(f"{{{{ '{layout}' if back else 'none' }}}}", ensure_ascii=False)
        component += f"    {side}: {layout}\n"

    table = io.StringIO()
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(columns)
    writer.writerows(zip(*columns.values(), strict=True))
    texts[f"{key}.csv"] = table.getvalue()
    return component


def _yaml_key(key: str) -> str:
    return key if key[0].isalpha() else f'"{key}"'


def _take_name(stem: str, taken: set[str]) -> str:
    """Returns a name that is not taken, and adds it to those that are."""
    name = next(numbered for numbered in numbered_names(stem) if numbered not in taken)
    taken.add(name)
    return name


def _layout(side: str, pictures: Sequence[SidePicture | None], size: Size, columns: dict[str, list[str]]) -> str:
    """Returns a layout with a layer for each way that pictures lie. What differs by card is added to `columns`."""
    columns[side] = [picture.image if picture else "" for picture in pictures]
    shared_lines = [f'image: "{{{{ {side} }}}}"']
    crops = [_crop_text(picture) for picture in pictures]
    if any(crops):
        columns[f"{side}_crop"] = crops
        shared_lines.append(f'crop: "{{{{ {side}_crop }}}}"    # x, y, width and height on the page, in mm')
    placements = {_placement(picture): picture for picture in pictures if picture}
    if len(placements) > 1:
        columns[f"{side}_lies"] = [_placement(picture) if picture else "" for picture in pictures]

    text = "layers:\n"
    for placement, picture in placements.items():
        lines = list(shared_lines)
        if len(placements) > 1:
            lines.append(f'if: {side}_lies == "{placement}"')
        lines.append(_box_line(picture, size))
        if picture.turn:
            lines.append(f"rotate: {picture.turn}")
        lines += ["fit: cover", "bleed: mirror    # fills whatever bleed the picture lacks"]
        text += "  - " + "\n    ".join(lines) + "\n"
    return text


def _crop_text(picture: SidePicture | None) -> str:
    if not picture or not picture.crop:
        return ""
    return " ".join(short(length, 2) for length in picture.crop)


def _placement(picture: SidePicture) -> str:
    """Names the way that a picture lies on its card."""
    bleed = f"bleed {short(picture.bleed)}" if picture.bleed else "no bleed"
    return f"{bleed} turned {picture.turn}" if picture.turn else bleed


def _box_line(picture: SidePicture, size: Size) -> str:
    bleed = picture.bleed
    if picture.turn % 180:
        # The box lies sideways, about the card's middle, until the layer is turned.
        shift = (size.width - size.height) / 2
        box = Box(shift, -shift, size.height, size.width).grown(bleed)
        return f"box: [{', '.join(map(short, box))}]"
    start = short(-bleed)
    length = f"100%{round(2 * bleed, 3):+g}" if bleed else "100%"
    comment = f"    # the picture has {short(bleed)} mm of bleed" if bleed > 0 else ""
    return f"box: [{start}, {start}, {length}, {length}]{comment}"
