"""The cards in a folder of pictures. Each folder within it, but for the likes of fronts/, is a deck."""

import hashlib
from collections import Counter, defaultdict
from pathlib import Path, PurePosixPath

from pnp.core.findings import Problem, UsageError
from pnp.importing.finished.cards import Card, Deck, Found, Side, Size, Wishes, refusal, some_of
from pnp.importing.finished.listing import cards_listed
from pnp.importing.finished.measuring import PICTURE_ENDINGS, measures_of
from pnp.importing.finished.naming import Named, cards_named
from pnp.importing.finished.sizing import SAME, Fit, Measures, apart, fit_of, in_mm, lying_as, size_name, told
from pnp.model.item_ids import slug_of
from pnp.source.folder import Folder

_LITTER = ("thumbs.db", "desktop.ini", "icon\r")


def cards_in_folder(path: Path, wishes: Wishes) -> Found:
    # The user named this folder, so a link in it may lead anywhere.
    folder = Folder(path, granted=Path(path.resolve().anchor))
    found = Found()
    files = [
        file
        for file in folder.own_files()
        if PurePosixPath(file).name.lower() not in _LITTER and "__MACOSX" not in file.split("/")
    ]
    pictures = [file for file in files if file.lower().endswith(PICTURE_ENDINGS)]
    for file in sorted(set(files) - set(pictures)):
        is_pdf = file.lower().endswith(".pdf")
        found.left_out[file] = "is a PDF, which --from takes by itself" if is_pdf else "is no picture that pnp reads"
    decks = defaultdict(list)
    listed = cards_listed(folder, pictures, found.notes)
    for card in listed or cards_named(pictures, found.left_out, found.notes):
        decks[card.deck].append(card)
    if listed:
        found.left_out.pop("manifest.json")
    if not decks:
        pdf = next((f" For a PDF, give --from {path / file}." for file in files if file.lower().endswith(".pdf")), "")
        raise UsageError(f"The folder '{path}' has no game.yaml, and no pictures of cards' faces.{pdf}")
    copies = _Copies(folder, found)
    for name, cards in decks.items():
        found.decks.append(_deck(name if len(decks) > 1 else "", cards, copies, wishes, found.notes))
    return found


class _Copies:
    """Copies pictures into the game under plain names, and equal ones once."""

    def __init__(self, folder: Folder, found: Found) -> None:
        self._folder = folder
        self._files = found.files
        self._by_content: dict[bytes, str] = {}
        self.names: dict[str, str] = {}
        self.measures: dict[str, Measures] = {}

    def take(self, file: str, stem: str) -> None:
        if file in self.names:
            return
        try:
            data = self._folder.read_bytes(file)
            self.measures[file] = measures_of(data, file)
        except Problem as problem:
            message = f"'{file}' {problem.message}" if problem.code == "bad-picture" else problem.message
            raise refusal(problem.code, file, message, problem.hint) from None
        stem = slug_of(stem) or "card"
        ending = PurePosixPath(file).suffix.lower()
        twin = 1
        while (name := f"art/{stem}{f'-{twin}' if twin > 1 else ''}{ending}") in self._files:
            twin += 1
        self.names[file] = self._by_content.setdefault(hashlib.sha256(data).digest(), name)
        self._files[self.names[file]] = data


def _deck(name: str, named: list[Named], copies: _Copies, wishes: Wishes, notes: list[str]) -> Deck:
    uses = Counter(card.back for card in named)
    for card in named:
        copies.take(card.face, card.name)
        if card.back:
            copies.take(card.back, "back" if uses[card.back] > 1 else f"{card.name} back")
    alike: dict[Measures, list[str]] = defaultdict(list)
    for file in dict.fromkeys([card.face for card in named] + [card.back for card in named if card.back]):
        alike[copies.measures[file]].append(file)
    size, fits = _fits(alike, wishes)
    sides: dict[str, Side] = {}
    for measures, files in alike.items():
        fit = fits[measures]
        turn = 0 if apart(fit.size, size) <= SAME else 90
        sides |= {file: Side(copies.names[file], fit.bleed, None, turn) for file in files}
        notes.append(f"{some_of(files)}, {measures}: {told(fit)}" + " It is turned to lie as the rest do." * bool(turn))
    cards: dict[tuple[str, Side, Side | None], Card] = {}
    for card in named:
        back = sides.get(card.back)
        # Seen from behind, a turn goes the other way.
        key = card.name, sides[card.face], back and back._replace(turn=-back.turn)
        cards.setdefault(key, Card(*key, count=0)).count += card.copies
    return Deck(name, size, list(cards.values()))


def _fits(alike: dict[Measures, list[str]], wishes: Wishes) -> tuple[Size, dict[Measures, Fit]]:
    """The card's size is that of most pictures, and every other must agree."""
    fits = {}
    for measures, files in sorted(alike.items(), key=lambda pair: -len(pair[1])):
        try:
            fits[measures] = fit_of(measures, wishes)
        except Problem as problem:
            raise refusal(problem.code, files[0], f"'{files[0]}' {problem.message}", problem.hint) from None
    usual = next(iter(fits))
    size = fits[usual].size
    for measures, fit in fits.items():
        if apart(lying_as(fit.size, size), size) > SAME:
            file = alike[measures][0]
            message = (
                f"the sizes are mixed: {some_of(alike[measures])}, {measures}, would be a card of {in_mm(fit.size)}, "
                f"and {some_of(alike[usual])} one of {in_mm(size)}"
            )
            hint = f"Give --size {size_name(size)} to scale them all to that, or put each size in a folder of its own."
            raise refusal("mixed-sizes", file, message, hint)
    return size, fits
