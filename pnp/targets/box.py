"""Target `box`: the game's lid and tray, a tuck box for each deck, and the bands."""

import math
from collections.abc import Iterator
from typing import Any

from pnp.core.records import Record, replace
from pnp.core.units import ranges, short
from pnp.graphics.geometry import Size
from pnp.impose.home import impose
from pnp.impose.packing import fits
from pnp.impose.sheets import Batch, Piece, Printer, SheetStack, Side
from pnp.layout.open_box import BoxSize
from pnp.layout.tuck_box import band, net_size, tuck_box
from pnp.model.game import Band, Component, Item
from pnp.model.where import key_of
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.packaging.game_box import BOX_KEY, BoxHalf, box_to_print
from pnp.pipeline.paperwork import sketches
from pnp.pipeline.paperwork.stock_documents import stock_document
from pnp.pipeline.stage import Stage
from pnp.targets.home import write_assembly, write_stack

_FEWEST_CARDS = 6
# All in mm. The room round the cards in a box, and beside them in a band.
_BOX_CLEARANCE = 1.5
_BAND_CLEARANCE = 0.5
_BAND_THICKNESS = 0.3
# The slimmest box that can be folded, and the deepest that a hand holds.
_SHALLOWEST = 5.0
_DEEPEST = 36.0
# A deck is divided into boxes no slimmer than this to fit the paper. If those don't fit either, its net is tiled.
_SHALLOWEST_PART = 12
# What a net leaves free on each side of the page, for its bleed and the label.
_NET_MARGIN = 3.5


class _Pack(Record):
    """Cards that stay together in one box. The item is that of its first card."""

    label: str
    cards: int
    depth: float
    component: Component
    item: Item


class _TuckBox(Record):
    """A box's net, and what its layout and the assembly page are told about it."""

    net: Batch
    facts: dict[str, Any]


class _Bands(Record):
    """The bands for all the packs of one entry of `bands`."""

    name: str
    strips: Batch


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the nets and bands, and the page that says how to fold them."""
    tuck_boxes, bands = _for_decks(job)
    game_box = box_to_print(job)
    halves = game_box.nets() if game_box else []
    batches = [entry.strips for entry in bands]
    batches += [box.net for box in tuck_boxes]
    batches += [Batch([Piece(half.side)]) for half in halves]
    if job.options.ink_saver:
        batches = [_as_line_art(batch) for batch in batches]

    names = {BOX_KEY: job.words["boxes"]}
    names |= {str(box.facts["key"]): str(box.facts["name"]) for box in tuck_boxes}
    stacks = {}
    printouts = []
    # A net can't be cut without its outline, so --marks doesn't apply.
    for stack in impose(batches, Printer(job.printer.paper, "none", margin=job.printer.margin)):
        part = "boxes" if stack.name == "cards" else "large-boxes"
        stacks[part] = stack
        printouts += write_stack(job, stage, stack, part, names)
    scope = {
        "inside": [short(length, 1) for length in game_box.inside] if game_box else [],
        "halves": [_half_facts(half, stacks) for half in halves],
        "boxes": [box.facts for box in tuck_boxes],
        "tuck_sketch": _tuck_sketch(tuck_boxes[0]) if tuck_boxes else None,
        "bands": [_band_facts(entry) for entry in bands],
        "thickness": short(job.options.thickness, 3),
    }
    write_assembly(job, stage, stock_document(job, "boxes", scope))
    return printouts


def _for_decks(job: Job) -> tuple[list[_TuckBox], list[_Bands]]:
    """Makes the tuck boxes and the bands. Decks that are banded together share their boxes."""
    thickness = job.options.thickness
    decks = {component: items for component, items in job.picked.items() if items and _is_deck(component)}
    boxes: list[_TuckBox] = []
    bands = []
    for stated in job.edition.bands:
        members = {component: items for component, items in decks.items() if component.key in stated.components}
        decks = {component: items for component, items in decks.items() if component not in members}
        packs = list(_banded_packs(members, stated, thickness))
        if packs:
            strips = _bands(job, stated, packs)
            if strips.pieces:
                bands.append(_Bands(stated.name, strips))
            boxes += _boxes(job, stated.key, stated.name, packs)
    for component, items in decks.items():
        cards = _single_cards(component, items, thickness)
        if len(cards) >= _FEWEST_CARDS:
            boxes += _boxes(job, component.key, component.name, cards)
    return boxes, bands


def _as_line_art(batch: Batch) -> Batch:
    from pnp.layout.line_art import LineArt

    line_art = LineArt()
    return Batch([Piece(replace(face, drawing=line_art.piece(face.drawing))) for face in batch.faces])


def _is_deck(component: Component) -> bool:
    return component.kind == "card" and component.is_in_box and not (component.die or component.folds)


def _half_facts(half: BoxHalf, stacks: dict[str, SheetStack]) -> dict[str, Any]:
    """Tells the assembly page where the lid or the tray is printed, and how it folds."""
    sketch = sketches.lid if half.name == "lid" else sketches.tray
    facts: dict[str, Any] = {"name": half.name, "sketch": sketch(half.drawing, half.inside)}
    for part, stack in stacks.items():
        pages = [
            page for page in stack.pages if any(placed.side.identity == half.side.identity for placed in page.placed)
        ]
        if pages:
            facts["file"] = f"{part}.pdf"
            facts["sheets"] = ranges([page.sheet for page in pages])
            facts["is_tiled"] = len(pages) > 1
    return facts


def _tuck_sketch(box: _TuckBox) -> sketches.Sketch:
    return sketches.closed_box(box.net.first_face, BoxSize(*box.facts["size"]))


def _band_facts(bands: _Bands) -> dict[str, Any]:
    sketch = sketches.band(bands.strips.first_face)
    return {"name": bands.name, "count": len(bands.strips.pieces), "sketch": sketch}


def _single_cards(component: Component, items: list[Item], thickness: float) -> list[_Pack]:
    """Returns each card as a pack of its own, since a deck with no bands may be divided anywhere."""
    cards = []
    for item in items:
        cards += [_Pack("", 1, thickness, component, item)] * (item.count * component.copies)
    return cards


def _banded_packs(members: dict[Component, list[Item]], stated: Band, thickness: float) -> Iterator[_Pack]:
    """Yields a pack for each value of the field that the band is stated `per`."""
    by_label: dict[str, list[tuple[Component, Item]]] = {}
    for component, items in members.items():
        for item in items:
            by_label.setdefault(key_of(item.fields[stated.per]), []).append((component, item))
    for label, designs in by_label.items():
        cards = sum(item.count * component.copies for component, item in designs)
        first_component, first_item = designs[0]
        yield _Pack(label, cards, cards * thickness + _BAND_THICKNESS, first_component, first_item)


def _card_size(packs: list[_Pack]) -> Size:
    """Returns the upright size that holds any of the cards."""
    sizes = [Size(*pack.component.size) for pack in packs if pack.component.size]
    return Size(max(size.shorter for size in sizes), max(size.longer for size in sizes))


def _bands(job: Job, stated: Band, packs: list[_Pack]) -> Batch:
    # All have one length, so that they are cut as a block.
    width = _card_size(packs).width + _BAND_CLEARANCE
    depth = max(pack.depth for pack in packs)
    pieces = []
    for pack in packs:
        label = pack.item.fields[stated.per]
        fields = {**job.game.style, "name": stated.name, "label": label, **pack.item.variables}
        with job.piece_set.findings.catching(stated.face.place):
            drawing = band(job.piece_set, stated.face, width, depth, fields)
            pieces.append(Piece(Side(stated.key, f"band-{pack.label}", 1, "face", drawing)))
    return Batch(pieces)


def _boxes(job: Job, key: str, name: str, packs: list[_Pack]) -> Iterator[_TuckBox]:
    """Divides the packs evenly among the fewest boxes whose nets fit the paper."""
    card = _card_size(packs)
    front = Size(card.width + _BOX_CLEARANCE, card.height + _BOX_CLEARANCE)
    thickest_pack = max(pack.depth for pack in packs)
    packs_per_box = max(1, int((_deepest_box(front, job.printer) - _BOX_CLEARANCE) / thickest_pack))
    box_count = math.ceil(len(packs) / packs_per_box)
    for number in range(1, box_count + 1):
        inside = packs[(number - 1) * len(packs) // box_count : number * len(packs) // box_count]
        first = inside[0]
        depth = max(_SHALLOWEST, round(sum(pack.depth for pack in inside) + _BOX_CLEARANCE, 1))
        part = "–".join(dict.fromkeys([first.label, inside[-1].label]))
        if not part and box_count > 1:
            part = f"{number}/{box_count}"
        facts = {
            "key": key,
            "name": name,
            "part": part,
            "cards": sum(pack.cards for pack in inside),
            "component": first.component.key,
            "item": first.item.id,
            "has_back": job.piece_set.has_back(first.component, first.item),
            "size": [front.width, front.height, depth],
        }
        net = tuck_box(job.piece_set, front.width, front.height, depth, {**job.game.style, **facts})
        yield _TuckBox(Batch([Piece(Side(key, f"box-{number}", 1, "face", net))]), facts)


def _deepest_box(front: Size, printer: Printer) -> float:
    room = printer.printable.grown(-_NET_MARGIN)
    for depth in range(int(_DEEPEST), _SHALLOWEST_PART - 1, -1):
        if fits(Size(*net_size(front.width, front.height, depth)), room):
            return depth
    return _DEEPEST
