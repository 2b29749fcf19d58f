"""Target `fan`: one picture of fanned cards, for a forum post."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from pnp.impose.sheets import Batch, Piece, Side
from pnp.output.fan import Leaf, extent, fan_picture, fanned
from pnp.output.raster import png_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.stage import Stage

_MOST_FACES = 6
# How much of its width stays in view. Tokens lie apart.
_FACE_SHOWN, _BACK_SHOWN, _TOKEN_SHOWN = 0.8, 0.6, 1.15


def write(job: Job, stage: Stage) -> list[Printout]:
    kinds = [(component.kind, batch) for component, batch in job.batches_for("fan") if batch.pieces]
    if not kinds:
        return []
    cards = [batch for kind, batch in kinds if kind == "card"]
    tokens = [batch for kind, batch in kinds if kind in ("token", "standee")]
    sheets = [batch for kind, batch in kinds if kind not in ("card", "token", "standee")]
    pieces = _sample(job, cards or tokens or sheets)
    back = _commonest_back(cards or tokens or sheets)
    sides = [piece.face for piece in pieces]
    shown = [_TOKEN_SHOWN if tokens and not cards else _FACE_SHOWN] * len(sides)
    if back and all(back.drawing.look != side.drawing.look for side in sides):
        sides, shown = [back, *sides], [_BACK_SHOWN if cards else shown[0], *shown]
    leaves = fanned([Leaf(side.drawing, bool(cards)) for side in sides], shown)
    if tokens and sheets and not cards:
        board = max(sheets, key=_area).pieces[0].face
        sides, leaves = [board, *sides], [_behind(board, leaves), *leaves]
    picture, dpi, boxes = fan_picture(leaves, job.options.dpi)
    path = stage.write(job.file_stem("fan"), ".png", png_file(picture, dpi), "sheets")
    for side, leaf, box in zip(sides, leaves, boxes, strict=True):
        stage.list_piece(side, path, 1, box, leaf.angle % 360)
    stage.manifest["dpi"] = round(dpi, 3)
    job.progress("fan", 1, 1)
    return []


def _area(batch: Batch) -> float:
    face = batch.pieces[0].face.drawing
    return face.width * face.height


def _commonest_back(batches: Sequence[Batch]) -> Side | None:
    backs = [piece.back for batch in batches for piece in batch.pieces if piece.back]
    copies = Counter(back.drawing.look for back in backs)
    return max(backs, key=lambda back: copies[back.drawing.look], default=None)


def _sample(job: Job, batches: Sequence[Batch]) -> list[Piece]:
    """Distinct faces, from each component in turn and from all through it. Small ones come last, to lie on top."""
    seen: set[str] = set()
    groups: list[list[Piece]] = []
    for batch in sorted(batches, key=_area, reverse=True):
        new = {look: piece for piece in batch.pieces if (look := piece.face.drawing.look) not in seen}
        seen.update(new)
        groups.append([*new.values()])
    # Where turns run out, the components with more designs have had theirs.
    turns = sorted((turn, -len(group), index) for index, group in enumerate(groups) for turn in range(len(group)))
    chosen = [index for *_, index in turns[:_MOST_FACES]]
    return [piece for index, group in enumerate(groups) for piece in _most_varied(job, group, chosen.count(index))]


def _most_varied(job: Job, pieces: list[Piece], number: int) -> list[Piece]:
    """Picks pieces whose printed fields differ, so that every colour or kind shows. Ties are spread evenly."""
    if not number:
        return []
    component = job.edition.components[pieces[0].face.component]
    fields, items = job.piece_set.fields_drawn(component), {item.id: item for item in component.designs}
    traits = [
        {(name, str(value)) for name, value in items[piece.face.item].fields.items() if name in fields}
        for piece in pieces
    ]
    variety = Counter(name for name, _ in set().union(*traits))
    shown: Counter[tuple[str, str]] = Counter()
    left, picked = set(range(len(pieces))), []
    for turn in range(number):
        even = (2 * turn + 1) * len(pieces) // (2 * number)
        # A field with few values, such as a colour, says most about a card's kind.
        repeats = {
            at: sum(Fraction(shown[trait], variety[trait[0]]) for trait in traits[at] & shown.keys()) for at in left
        }
        _, _, best = min((repeats[at], abs(at - even), at) for at in left)
        picked.append(best)
        left.remove(best)
        shown.update(traits[best])
    return [pieces[at] for at in sorted(picked)]


def _behind(board: Side, leaves: Sequence[Leaf]) -> Leaf:
    """The board, reduced so that the tokens in front of its lower edge can be made out."""
    front, drawing = extent(leaves), board.drawing
    span = max(front.width, 5 * front.height)
    scale = min(1, span * 1.3 / drawing.width, span * 0.8 / drawing.height)
    return Leaf(drawing, False, (front.center[0], front.y + front.height * 0.1 - drawing.height * scale / 2), 0, scale)
