"""The cards in a PDF, each with its back. The file is copied whole, so its vectors stay vectors."""

from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from pnp.core.findings import Problem, UsageError
from pnp.core.units import ranges
from pnp.graphics.geometry import Box
from pnp.importing.finished.cards import Card, ImportedDeck, ImportedGame, ImportOptions, SidePicture, refusal
from pnp.importing.finished.likeness import SeenSide, are_one_picture, is_same_back, is_same_face, sides_on
from pnp.importing.finished.pages import PdfPage
from pnp.importing.finished.placing import CardPlaces, on_pages, on_sheets
from pnp.importing.finished.sizing import difference
from pnp.source.folder import Folder

_COPY = "art/cards.pdf"


class _PagePair(NamedTuple):
    faces: PdfPage
    backs: PdfPage | None


def cards_in_pdf(path: Path, options: ImportOptions) -> ImportedGame:
    """Reads a PDF as one deck."""
    name = path.name
    game = ImportedGame()
    try:
        game.files[_COPY] = Folder(path.resolve().parent).read_bytes(path.resolve().name)
        with pypdfium2.PdfDocument(game.files[_COPY]) as document:
            pages = [PdfPage(document[number - 1], number) for number in _page_numbers(len(document), options, name)]
            find_places = on_sheets if options.grid else on_pages
            places = find_places(pages, options, name, game.notes)
            pairing = _Pairing(pages, places, options)
            cards = pairing.cards()
            game.left_out |= pairing.pages_left_out()
            game.notes.append(pairing.note_on_backs())
    except pypdfium2.PdfiumError:
        hint = "Save it again as PDF, with no password."
        raise refusal("bad-picture", name, f"'{name}' is not a PDF that can be read", hint) from None
    except Problem as problem:
        raise refusal(problem.code, name, problem.message, problem.hint) from None
    if not cards:
        raise refusal("no-cards", name, f"'{name}' has no faces of cards", "Check the file, --pages and --backs.")
    game.decks.append(ImportedDeck("", places.size, cards))
    return game


def _page_numbers(page_count: int, options: ImportOptions, name: str) -> list[int]:
    if not options.pages:
        return list(range(1, page_count + 1))
    if any(page_range[-1] > page_count for page_range in options.pages):
        raise UsageError(f"--pages: '{name}' ends at page {page_count}.")
    return sorted({number for page_range in options.pages for number in page_range})


class _Pairing:
    """Which pages hold faces and which their backs, and which way the sheets are turned over."""

    def __init__(self, pages: list[PdfPage], places: CardPlaces, options: ImportOptions) -> None:
        self._places = places
        self._options = options
        self._sides = {page: sides_on(page, places.cuts[page.number]) for page in pages}
        # A cover or rules before the first sheet is no part of the alternation.
        card_pages = list(dropwhile(lambda page: not places.cuts[page.number], pages))
        order = options.backs or _order_of_backs([self._sides[page] for page in card_pages])
        self._pairs = _paired(card_pages, order)
        for faces, backs in self._pairs:
            if backs and not places.cuts[backs.number]:
                # A back with white edges and no marks lies behind its face.
                is_turned = options.duplex == _turning_flip(faces)
                cuts = [_behind(cut, faces, is_turned) for cut in places.cuts[faces.number]]
                self._sides[backs] = sides_on(backs, cuts)
        self._are_backs_turned = self._find_whether_backs_are_turned()
        self._distinct_backs: list[SeenSide] = []

    def _find_whether_backs_are_turned(self) -> bool:
        """Says whether the backs are upside down. Without --duplex, a part-filled sheet shows it."""
        faces_and_backs = []
        for faces, backs in self._pairs:
            if backs:
                faces_and_backs += [(face, self._sides[backs]) for face in self._sides[faces]]
        if not self._options.grid or not faces_and_backs:
            return False
        if self._options.duplex:
            first_face, _ = faces_and_backs[0]
            return self._options.duplex == _turning_flip(first_face.page)

        def faces_with_backs(is_turned: bool) -> int:
            return sum(_side_behind(face, backs, is_turned) is not None for face, backs in faces_and_backs)

        return faces_with_backs(is_turned=True) > faces_with_backs(is_turned=False)

    def cards(self) -> list[Card]:
        """Returns each different card once, with the number of its copies."""
        cards: list[tuple[SeenSide, Card]] = []
        for pair in self._pairs:
            for face in self._sides[pair.faces]:
                back = self._back_of(face, pair.backs) if pair.backs else None
                twins = (card for other, card in cards if card.back == back and is_same_face(other, face))
                if twin := next(twins, None):
                    twin.count += 1
                    continue
                name = f"page {face.page.number}"
                if self._options.grid:
                    name += f" card {face.place}"
                cards.append((face, Card(name, _picture_of(face, self._places, 0, is_back=False), back)))
        return [card for _, card in cards]

    def _back_of(self, face: SeenSide, back_page: PdfPage) -> SidePicture | None:
        """Returns a face's back. Backs that look the same all get the picture of the first."""
        backs = self._sides[back_page]
        back = _side_behind(face, backs, self._are_backs_turned)
        # Where a page has one picture, as often as is needed, its places don't matter.
        if back is None and len(backs) >= len(self._sides[face.page]) and are_one_picture(backs):
            back = backs[0]
        if back is None:
            return None
        first_alike = next((other for other in self._distinct_backs if is_same_back(other, back)), None)
        if first_alike is None:
            first_alike = back
            self._distinct_backs.append(back)
        turn = 180 if self._are_backs_turned else 0
        return _picture_of(first_alike, self._places, turn, is_back=True)

    def _used_back_pages(self) -> set[PdfPage]:
        return {backs for faces, backs in self._pairs if backs and self._sides[faces] and self._sides[backs]}

    def pages_left_out(self) -> dict[str, str]:
        """Returns each page that gives no card a side, with the reason."""
        used = {faces for faces, _ in self._pairs if self._sides[faces]} | self._used_back_pages()
        reasons = {}
        for page, sides in self._sides.items():
            if page in used:
                continue
            if not page.ink().getbbox():
                reason = "is blank"
            elif sides:
                reason = "is the back of no card"
            else:
                reason = "shows no cards of that grid"
            reasons[f"page {page.number}"] = reason
        return reasons

    def note_on_backs(self) -> str:
        numbers = sorted(page.number for page in self._used_back_pages())
        if not numbers:
            return "Took every page for faces. If some are backs, say where: --backs after, before, first or last."
        noun = "pages" if len(numbers) > 1 else "page"
        note = f"Took {noun} {ranges(numbers)} for backs"
        if self._options.grid:
            direction = "top to bottom" if self._are_backs_turned else "left to right"
            note += f", with the sheet turned {direction}"
            if not self._options.duplex:
                note += " (--duplex says otherwise)"
        if not self._options.backs:
            note += ". --backs none takes them for faces"
        return note + "."


def _order_of_backs(pages: list[list[SeenSide]]) -> str:
    """Guesses from the sides on each page whether backs come "after" their faces, or "before", or there are "none"."""
    if len(pages) % 2:
        return "none"
    odd_pages = pages[::2]
    even_pages = pages[1::2]
    if _look_like_backs(even_pages, odd_pages):
        return "after"
    if _look_like_backs(odd_pages, even_pages):
        return "before"
    return "none"


def _look_like_backs(back_pages: list[list[SeenSide]], face_pages: list[list[SeenSide]]) -> bool:
    """Says whether some pages repeat one picture or a few, where the pages between them do not."""
    backs = [side for page in back_pages for side in page]
    faces = [side for page in face_pages for side in page]
    if not faces or len(backs) < max(2, len(faces)) or are_one_picture(faces):
        return False
    if are_one_picture(backs):
        return True
    each_page_repeats = all(len(page) > 1 and are_one_picture(page) for page in back_pages)
    # If the other sheets each repeat one card too, that is no sign of backs.
    return each_page_repeats and not all(map(are_one_picture, face_pages))


def _paired(pages: list[PdfPage], order: str) -> list[_PagePair]:
    if order == "first":
        return [_PagePair(page, pages[0]) for page in pages[1:]]
    if order == "last":
        return [_PagePair(page, pages[-1]) for page in pages[:-1]]
    if order == "none":
        return [_PagePair(page, None) for page in pages]
    if len(pages) % 2:
        raise UsageError(f"--backs {order} needs pages in pairs, and there are {len(pages)}. Choose some with --pages.")
    neighbours = zip(pages[::2], pages[1::2], strict=True)
    if order == "after":
        return [_PagePair(first, second) for first, second in neighbours]
    return [_PagePair(second, first) for first, second in neighbours]


def _turning_flip(page: PdfPage) -> str:
    """Returns the flip that puts this page's backs upside down."""
    return "short" if page.box.height >= page.box.width else "long"


def _behind(cut: Box, page: PdfPage, is_turned: bool) -> Box:
    """Returns where a cut lies on the other side of the paper."""
    if is_turned:
        return cut._replace(y=page.box.height - cut.bottom)
    return cut._replace(x=page.box.width - cut.right)


def _side_behind(face: SeenSide, backs: list[SeenSide], is_turned: bool) -> SeenSide | None:
    center = _behind(face.cut, face.page, is_turned).center
    reach = face.cut.size.shorter / 2
    return next((back for back in backs if back.cut.center.distance_to(center) < reach), None)


def _picture_of(side: SeenSide, places: CardPlaces, turn: int, is_back: bool) -> SidePicture:
    """Returns the page and the crop that show a side, turned to lie as the deck's cards do."""
    page = side.page
    bleed = places.bleeds[page.number]
    crop = side.cut.grown(bleed / places.scales[page.number])
    # The product is negative if one is wide and the other tall. Near a square, it makes no difference.
    is_sideways = (side.cut.width - side.cut.height) * (places.size.width - places.size.height) < -1
    if is_sideways:
        turn += -90 if is_back else 90

    image = f"{_COPY}#{page.number}"
    trim = page.trim or page.box
    if difference(crop.size, trim.size) < 0.01:
        return SidePicture(image, bleed, None, turn)
    if difference(trim.size, page.box.size) > 0.001:
        image += "+bleed"
    is_whole_page = difference(crop.size, page.box.size) < 0.01
    return SidePicture(image, bleed, None if is_whole_page else crop.overlap(page.box), turn)
