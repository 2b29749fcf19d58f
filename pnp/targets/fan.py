"""Target `fan`: one picture of fanned cards, for a forum post."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from pnp.core.records import Record
from pnp.graphics.geometry import Point
from pnp.impose.sheets import Batch, Piece, Side
from pnp.output.fan import Leaf, extent, fan_picture, fanned
from pnp.output.raster import png_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.stage import Stage

_MOST_FACES = 6
# A component with less than this share of the largest one's pieces is a helper, such as the reference cards.
_HELPER_SHARE = 0.25
_MOST_HELPERS = 3
# How much of a piece's width stays in view. Tokens lie apart.
_FACE_SHOWN = 0.8
_BACK_SHOWN = 0.6
_TOKEN_SHOWN = 1.15


class _Trait(Record):
    """A printed field's value on one piece."""

    field: str
    value: str


class _Supply(Record):
    """A component's distinct faces, and how many of them may be shown."""

    pieces: list[Piece]
    most: int
    is_helper: bool


class _ByKind(NamedTuple):
    """What lies on the table, by its part in the picture."""

    cards: list[Batch]
    tokens: list[Batch]
    sheets: list[Batch]
    # A bag or a pencil says little of a game.
    loose_parts: list[Batch]


def _by_kind(job: Job) -> _ByKind:
    batches = _ByKind([], [], [], [])
    for component, batch in job.on_table.items():
        if component.kind == "card":
            batches.cards.append(batch)
        elif component.kind == "loose" and not component.die:
            batches.loose_parts.append(batch)
        elif component.kind in ("token", "standee", "die", "loose"):
            batches.tokens.append(batch)
        else:
            batches.sheets.append(batch)
    return batches


def write(job: Job, stage: Stage) -> list[Printout]:
    """Fans the cards out; with none, the tokens in front of the board; with neither, whatever there is."""
    cards, tokens, sheets, loose_parts = _by_kind(job)
    if not job.is_selection:
        cards = _without_large_helpers(cards)
    batches = cards or tokens or sheets or loose_parts
    if not batches:
        return []
    shows_tokens = batches is tokens

    sides = [piece.face for piece in _sample(job, batches)]
    face_shown = _TOKEN_SHOWN if shows_tokens else _FACE_SHOWN
    shares_shown = [face_shown] * len(sides)
    back = _commonest_back(batches)
    if back and all(back.drawing.look != side.drawing.look for side in sides):
        sides.insert(0, back)
        shares_shown.insert(0, _BACK_SHOWN if cards else face_shown)
    leaves = fanned([Leaf(side.drawing, is_card=bool(cards)) for side in sides], shares_shown)
    if shows_tokens and sheets:
        board = max(sheets, key=_area).pieces[0].face
        sides.insert(0, board)
        leaves.insert(0, _behind(board, leaves))

    fan = fan_picture(leaves, job.options.dpi)
    path = stage.write(job.file_stem("fan"), ".png", png_file(fan.picture, fan.dpi), "sheets")
    for side, leaf, box in zip(sides, leaves, fan.boxes, strict=True):
        stage.list_piece(side, path, 1, box, leaf.angle % 360)
    stage.manifest["dpi"] = round(fan.dpi, 3)
    job.progress("fan", 1, 1)
    return []


def _area(batch: Batch) -> float:
    return batch.first_face.width * batch.first_face.height


def _is_helper(batch: Batch, batches: Sequence[Batch]) -> bool:
    return len(batch.pieces) < _HELPER_SHARE * max(len(other.pieces) for other in batches)


def _without_large_helpers(cards: Sequence[Batch]) -> list[Batch]:
    """Leaves out helpers that are larger than every main deck's cards, since they would take over the picture."""
    largest = max((_area(batch) for batch in cards if not _is_helper(batch, cards)), default=0)
    return [batch for batch in cards if _area(batch) <= largest]


def _commonest_back(batches: Sequence[Batch]) -> Side | None:
    backs = [back for batch in batches for back in batch.backs]
    copies = Counter(back.drawing.look for back in backs)
    return max(backs, key=lambda back: copies[back.drawing.look], default=None)


def _sample(job: Job, batches: Sequence[Batch]) -> list[Piece]:
    """Picks distinct faces from each component, and from all through it. Small ones come last, to lie on top."""
    seen: set[str] = set()
    supplies = []
    for batch in sorted(batches, key=_area, reverse=True):
        by_look = {piece.face.drawing.look: piece for piece in batch.pieces}
        pieces = [piece for look, piece in by_look.items() if look not in seen]
        seen.update(by_look)
        component = job.edition.components[batch.pieces[0].face.component]
        # A die lies with one face up.
        most = min(len(pieces), component.copies) if component.die else len(pieces)
        supplies.append(_Supply(pieces, most, _is_helper(batch, batches)))
    sample = []
    for supply, count in zip(supplies, _fair_shares(supplies), strict=True):
        if count:
            sample += _most_varied(job, supply.pieces, count)
    return sample


def _fair_shares(supplies: Sequence[_Supply]) -> list[int]:
    """Deals the fan's places out in rounds, the most varied component first.

    A few helpers join the first round. They get more only when the main components have run out.
    """
    most_varied_first = sorted(range(len(supplies)), key=lambda index: supplies[index].most, reverse=True)
    main = [index for index in most_varied_first if not supplies[index].is_helper]
    helpers = [index for index in most_varied_first if supplies[index].is_helper]
    turns = main + helpers[:_MOST_HELPERS] + main * _MOST_FACES + helpers[_MOST_HELPERS:] + helpers * _MOST_FACES
    shares = [0] * len(supplies)
    for index in turns:
        if shares[index] < supplies[index].most and sum(shares) < _MOST_FACES:
            shares[index] += 1
    return shares


def _most_varied(job: Job, pieces: list[Piece], count: int) -> list[Piece]:
    """Picks pieces whose printed fields differ, so that every colour or kind shows. Ties are spread evenly."""
    traits = _traits(job, pieces)
    values_per_field = Counter(trait.field for trait in set().union(*traits))
    shown: Counter[_Trait] = Counter()

    def repetition(index: int) -> Fraction:
        # A field with few values, such as a colour, says most about a card's kind.
        repeats = [Fraction(shown[trait], values_per_field[trait.field]) for trait in traits[index] if trait in shown]
        return sum(repeats, Fraction(0))

    picked: set[int] = set()
    for turn in range(count):
        even_spot = (2 * turn + 1) * len(pieces) // (2 * count)
        candidates = [index for index in range(len(pieces)) if index not in picked]
        _, _, best = min((repetition(index), abs(index - even_spot), index) for index in candidates)
        picked.add(best)
        shown.update(traits[best])
    return [pieces[index] for index in sorted(picked)]


def _traits(job: Job, pieces: list[Piece]) -> list[set[_Trait]]:
    """Returns what each of one component's pieces prints."""
    component = job.edition.components[pieces[0].face.component]
    printed_fields = job.piece_set.fields_drawn(component)
    items = {item.id: item for item in component.designs}
    traits = []
    for piece in pieces:
        fields = items[piece.face.item].fields
        traits.append({_Trait(name, str(value)) for name, value in fields.items() if name in printed_fields})
    return traits


def _behind(board: Side, leaves: Sequence[Leaf]) -> Leaf:
    """Places the board, reduced so that the tokens in front of its lower edge can be made out."""
    tokens = extent(leaves)
    drawing = board.drawing
    span = max(tokens.width, 5 * tokens.height)
    scale = min(1, span * 1.3 / drawing.width, span * 0.8 / drawing.height)
    lower_edge = tokens.y + tokens.height * 0.1
    center = Point(tokens.center.x, lower_edge - drawing.height * scale / 2)
    return Leaf(drawing, is_card=False, center=center, scale=scale)
