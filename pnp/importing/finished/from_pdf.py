"""The cards in a PDF, each with its back. The file is copied whole, so its vectors stay vectors."""

import math
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops

from pnp.core.findings import Problem, UsageError
from pnp.core.units import ranges
from pnp.graphics.geometry import Box
from pnp.importing.finished.cards import Card, Deck, Found, Side, Wishes, refusal
from pnp.importing.finished.pages import Page
from pnp.importing.finished.placing import Places, on_pages, on_sheets
from pnp.importing.finished.sizing import apart
from pnp.source.folder import Folder

_COPY = "art/cards.pdf"
# The most that a level may differ in two looks of one picture. Backs get more, as one drawn twice would mark cards.
_SAME_FACE = 6
_SAME_BACK = 40
# The most that two pixels' shift can make of it.
_OUT_OF_LINE = 190


class _Seen(NamedTuple):
    page: Page
    place: int
    cut: Box
    look: Image.Image


def cards_in_pdf(path: Path, wishes: Wishes) -> Found:
    name = path.name
    found = Found()
    try:
        found.files[_COPY] = Folder(path.resolve().parent).read_bytes(path.resolve().name)
        with pypdfium2.PdfDocument(found.files[_COPY]) as document:
            if any(span[-1] > len(document) for span in wishes.pages):
                raise UsageError(f"--pages: '{name}' ends at page {len(document)}.")
            numbers = sorted({number for span in wishes.pages or [range(1, len(document) + 1)] for number in span})
            pages = [Page(document[number - 1], number) for number in numbers]
            places = (on_sheets if wishes.grid else on_pages)(pages, wishes, name, found.notes)
            cards = _cards(pages, places, wishes, name, found)
    except pypdfium2.PdfiumError:
        hint = "Save it again as PDF, with no password."
        raise refusal("bad-picture", name, f"'{name}' is not a PDF that can be read", hint) from None
    except Problem as problem:
        raise refusal(problem.code, name, problem.message, problem.hint) from None
    if not cards:
        raise refusal("no-cards", name, f"'{name}' has no faces of cards", "Check the file, --pages and --backs.")
    found.decks.append(Deck("", places.size, cards))
    return found


def _difference(first: Image.Image, second: Image.Image) -> int:
    levels = ImageChops.difference(first, second).histogram()
    return max(index % 256 for index, pixels in enumerate(levels) if pixels)


def _alike(first: _Seen, second: _Seen, slack: int) -> bool:
    if first.look.size != second.look.size:
        return False
    difference = _difference(first.look, second.look)
    if difference <= slack or slack == _SAME_FACE:
        return difference <= slack
    # A place that was found by ink may be a pixel or two out.
    if difference > _OUT_OF_LINE:
        return False
    fixed, moving = (one.page.picture(one.cut.grown(-2)) for one in (first, second))
    width = min(fixed.width, moving.width)
    height = min(fixed.height, moving.height)

    def moved(picture: Image.Image, x: int, y: int) -> Image.Image:
        return picture.reduce(4, (2 + x, 2 + y, width - 2 + x, height - 2 + y))

    still = moved(fixed, 0, 0)
    shifts = sorted(product(range(-2, 3), repeat=2), key=lambda shift: math.hypot(*shift))
    return any(_difference(still, moved(moving, *shift)) <= slack for shift in shifts)


def _is_one_picture(seen: list[_Seen]) -> bool:
    return bool(seen) and all(_alike(seen[0], other, _SAME_BACK) for other in seen[1:])


def _seen_on(page: Page, cuts: list[Box]) -> list[_Seen]:
    return [_Seen(page, place, cut, look) for place, cut in enumerate(cuts, 1) if (look := page.look(cut))]


def _cards(pages: list[Page], places: Places, wishes: Wishes, name: str, found: Found) -> list[Card]:
    seen = {page: _seen_on(page, places.cuts[page.number]) for page in pages}
    # A cover or rules before the first sheet is no part of the alternation.
    start = next((index for index, page in enumerate(pages) if places.cuts[page.number]), 0)
    order = wishes.backs or _order_of([seen[page] for page in pages[start:]])
    pairs = _paired(pages[start:], order)
    for face, back in pairs:
        if back and not places.cuts[back.number]:
            # A back with white edges and no marks lies behind its face.
            is_turned = wishes.duplex == _turning_flip(face)
            seen[back] = _seen_on(back, [_behind(cut, face, is_turned) for cut in places.cuts[face.number]])
    is_turned = _backs_are_turned([(seen[face], seen[back]) for face, back in pairs if back], wishes)
    cards: list[tuple[_Seen, Card]] = []
    backs: list[_Seen] = []
    for page, back_page in pairs:
        for one in seen[page]:
            behind = _back_of(one, seen[page], seen[back_page], is_turned) if back_page else None
            if behind and not (same := next((old for old in backs if _alike(old, behind, _SAME_BACK)), None)):
                same = behind
                backs.append(same)
            back_side = _side(same, places, 180 * is_turned, True) if behind and same else None
            twin = next((card for old, card in cards if card.back == back_side and _alike(old, one, _SAME_FACE)), None)
            if twin:
                twin.count += 1
            else:
                title = f"page {page.number}" + (f" card {one.place}" if wishes.grid else "")
                cards.append((one, Card(title, _side(one, places, 0, False), back_side)))
    used = {page for pair in pairs if seen[pair[0]] for page in pair if page and seen[page]}
    for page in (page for page in pages if page not in used):
        why = "is the back of no card" if seen[page] else "shows no cards of that grid"
        found.left_out[f"page {page.number}"] = why if page.ink().getbbox() else "is blank"
    back_pages = sorted({back.number for _, back in pairs if back in used and back})
    found.notes.append(_about_backs(back_pages, is_turned, wishes))
    return [card for _, card in cards]


def _about_backs(numbers: list[int], is_turned: bool, wishes: Wishes) -> str:
    if not numbers:
        return "Took every page for faces. If some are backs, say where: --backs after, before, first or last."
    words = f"Took page{'s' * (len(numbers) > 1)} {ranges(numbers)} for backs"
    if wishes.grid:
        words += ", with the sheet turned " + ("top to bottom" if is_turned else "left to right")
        words += "" if wishes.duplex else " (--duplex says otherwise)"
    return words + ("." if wishes.backs else ". --backs none takes them for faces.")


def _order_of(pages: list[list[_Seen]]) -> str:
    """Every other page is of backs if those repeat one picture or a few, where the pages between do not."""
    if len(pages) % 2:
        return "none"
    odd, even = ([one for page in pages[start::2] for one in page] for start in (0, 1))
    for order, faces, backs, back_pages in (("after", odd, even, pages[1::2]), ("before", even, odd, pages[::2])):
        are_plain = _is_one_picture(backs) or all(len(page) > 1 and _is_one_picture(page) for page in back_pages)
        if len(backs) >= max(2, len(faces)) and are_plain and faces and not _is_one_picture(faces):
            # Sheets that each repeat one card are no sign of backs.
            face_pages = pages[order == "before" :: 2]
            if _is_one_picture(backs) or not all(map(_is_one_picture, face_pages)):
                return order
    return "none"


def _paired(pages: list[Page], order: str) -> list[tuple[Page, Page | None]]:
    if order == "first":
        return [(page, pages[0]) for page in pages[1:]]
    if order == "last":
        return [(page, pages[-1]) for page in pages[:-1]]
    if order == "none":
        return [(page, None) for page in pages]
    if len(pages) % 2:
        raise UsageError(f"--backs {order} needs pages in pairs, and there are {len(pages)}. Choose some with --pages.")
    faces, backs = (pages[::2], pages[1::2]) if order == "after" else (pages[1::2], pages[::2])
    return list(zip(faces, backs, strict=True))


def _turning_flip(page: Page) -> str:
    """The flip that puts this page's backs upside down."""
    return "short" if page.box.height >= page.box.width else "long"


def _behind(cut: Box, page: Page, is_turned: bool) -> Box:
    return cut._replace(y=page.box.height - cut.bottom) if is_turned else cut._replace(x=page.box.width - cut.right)


def _at(face: _Seen, backs: list[_Seen], is_turned: bool) -> _Seen | None:
    place = _behind(face.cut, face.page, is_turned).center
    return next((back for back in backs if math.dist(back.cut.center, place) < min(face.cut[2:]) / 2), None)


def _back_of(face: _Seen, faces: list[_Seen], backs: list[_Seen], is_turned: bool) -> _Seen | None:
    """Where a page has one picture, as often as is needed, its places don't matter."""
    return _at(face, backs, is_turned) or (backs[0] if len(backs) >= len(faces) and _is_one_picture(backs) else None)


def _backs_are_turned(pairs: list[tuple[list[_Seen], list[_Seen]]], wishes: Wishes) -> bool:
    """A part-filled sheet shows which way the paper is turned."""
    faces = [(face, backs) for sheet, backs in pairs for face in sheet]
    if not wishes.grid or not faces:
        return False
    if wishes.duplex:
        return wishes.duplex == _turning_flip(faces[0][0].page)
    upright, turned = (sum(bool(_at(face, backs, way)) for face, backs in faces) for way in (False, True))
    return turned > upright


def _side(seen: _Seen, places: Places, turn: int, is_back: bool) -> Side:
    page = seen.page
    bleed = places.bleeds[seen.page.number]
    crop = seen.cut.grown(bleed / places.scales[page.number])
    if (seen.cut.width - seen.cut.height) * (places.size[0] - places.size[1]) < -1:
        turn += -90 if is_back else 90
    trim = page.trim or page.box
    if apart(crop[2:], trim[2:]) < 0.01:
        return Side(f"{_COPY}#{page.number}", bleed, None, turn)
    image = f"{_COPY}#{page.number}" + "+bleed" * (trim != page.box and apart(trim[2:], page.box[2:]) > 0.001)
    return Side(image, bleed, None if apart(crop[2:], page.box[2:]) < 0.01 else crop.overlap(page.box), turn)
