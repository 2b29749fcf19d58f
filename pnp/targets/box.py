"""Target `box`: a tuck box for each deck, and the game's bands."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pnp.impose.home import impose
from pnp.impose.packing import fits
from pnp.impose.sheets import Batch, Piece, Printer, Side
from pnp.layout.tuck_box import band, net_size, tuck_box
from pnp.model.game import Band, Component, Item
from pnp.model.where import key_of
from pnp.output.pdf import pdf_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.paperwork.stock_documents import stock_document
from pnp.pipeline.stage import Stage
from pnp.targets.home import write_stack

_FEWEST_CARDS = 6
# In mm: the room round the cards, the slimmest box that can be folded, and the deepest that a hand holds.
_CLEARANCE, _SHALLOWEST, _DEEPEST, _BAND_THICKNESS = 1.5, 5.0, 36.0, 0.3


class _Pack(NamedTuple):
    """Cards that stay together in one box."""

    label: str
    cards: int
    depth: float
    first: tuple[Component, Item]


def write(job: Job, stage: Stage) -> list[Printout]:
    decks = {component: items for component, items in job.picked.items() if items and component.kind == "card"}
    batches, boxes, bands = list[Batch](), list[dict[str, object]](), list[dict[str, object]]()
    for stated in job.edition.bands:
        members = {component: decks.pop(component) for component in list(decks) if component.key in stated.components}
        if packs := list(_banded(members, stated, job.options.thickness)):
            batches.append(_bands(job, stated, packs))
            bands.append({"name": stated.name, "count": len(packs)})
            batches += _boxes(job, stated.key, stated.name, packs, boxes)
    for component, items in decks.items():
        cards = [
            _Pack("", 1, job.options.thickness, (component, item))
            for item in items
            for _ in range(item.count * component.copies)
        ]
        if len(cards) >= _FEWEST_CARDS:
            batches += _boxes(job, component.key, component.name, cards, boxes)
    names = {str(row["key"]): str(row["name"]) for row in boxes}
    stacks = impose(batches, Printer(job.printer.paper, "none", margin=job.printer.margin))
    printouts = [
        write_stack(job, stage, stack, "boxes" if stack.name == "cards" else "large-boxes", names) for stack in stacks
    ]
    guide = stock_document(job, "boxes", {"boxes": boxes, "bands": bands, "thickness": job.options.thickness})
    stage.write(
        job.file_stem("assembly"),
        ".pdf",
        pdf_file(guide.pages, guide.title, job.edition.language),
        "assembly",
        len(guide.pages),
    )
    return printouts


def _banded(members: dict[Component, list[Item]], stated: Band, thickness: float) -> Iterator[_Pack]:
    groups: dict[str, list[tuple[Component, Item]]] = {}
    for component, items in members.items():
        for item in items:
            groups.setdefault(key_of(item.fields[stated.per]), []).append((component, item))
    for label, found in groups.items():
        cards = sum(item.count * component.copies for component, item in found)
        yield _Pack(label, cards, cards * thickness + _BAND_THICKNESS, found[0])


def _card_size(packs: list[_Pack]) -> tuple[float, float]:
    sizes = [sorted(pack.first[0].size or ()) for pack in packs]
    return max(size[0] for size in sizes), max(size[1] for size in sizes)


def _bands(job: Job, stated: Band, packs: list[_Pack]) -> Batch:
    # One length for all, so that they are cut as a block.
    width, depth = _card_size(packs)[0] + 0.5, max(pack.depth for pack in packs)
    pieces = []
    for pack in packs:
        fields = {**job.game.style, "name": stated.name, "label": pack.label, **pack.first[1].variables}
        with job.piece_set.findings.catching(stated.face.place):
            pieces.append(
                Piece(
                    Side(
                        stated.key,
                        f"band-{pack.label}",
                        1,
                        "face",
                        band(job.piece_set, stated.face, width, depth, fields),
                    )
                )
            )
    return Batch(pieces)


def _boxes(job: Job, key: str, name: str, packs: list[_Pack], listed: list[dict[str, object]]) -> list[Batch]:
    """Divides the packs evenly among the fewest boxes whose nets fit the paper."""
    width, height = (side + _CLEARANCE for side in _card_size(packs))
    room = job.printer.printable.grown(-3.5)
    deepest = next(
        (depth for depth in range(int(_DEEPEST), 11, -1) if fits(*net_size(width, height, depth), room)), _DEEPEST
    )
    number = math.ceil(len(packs) / max(1, int((deepest - _CLEARANCE) / max(pack.depth for pack in packs))))
    batches = []
    for index in range(number):
        inside = packs[index * len(packs) // number : (index + 1) * len(packs) // number]
        depth, (component, item) = (
            max(_SHALLOWEST, round(sum(pack.depth for pack in inside) + _CLEARANCE, 1)),
            inside[0].first,
        )
        labels = "–".join(dict.fromkeys([inside[0].label, inside[-1].label]))
        fields = {
            "key": key,
            "name": name,
            "part": labels or (f"{index + 1}/{number}" if number > 1 else ""),
            "cards": sum(pack.cards for pack in inside),
        }
        fields |= {
            "component": component.key,
            "item": item.id,
            "has_back": job.piece_set.has_back(component, item),
            "size": [width, height, depth],
        }
        listed.append(fields)
        net = tuck_box(job.piece_set, width, height, depth, {**job.game.style, **fields})
        batches.append(Batch([Piece(Side(key, f"box-{index + 1}", 1, "face", net))]))
    return batches
