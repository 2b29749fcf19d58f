"""The cards in a folder of pictures. Each folder within it is a deck, unless it is named for a side, as fronts/ is."""

import hashlib
from collections import Counter, defaultdict
from pathlib import Path, PurePosixPath

from pnp.core.findings import Problem, UsageError
from pnp.core.records import replace
from pnp.editing.names import numbered_names
from pnp.graphics.geometry import Size
from pnp.importing.finished.cards import Card, ImportedDeck, ImportedGame, ImportOptions, SidePicture, refusal, some_of
from pnp.importing.finished.listing import cards_listed
from pnp.importing.finished.measuring import PICTURE_ENDINGS, measures_of
from pnp.importing.finished.naming import NamedCard, cards_named
from pnp.importing.finished.sizing import (
    SAME_SIZE,
    CardFit,
    Measures,
    difference,
    fit_of,
    in_mm,
    in_words,
    lying_as,
    size_name,
)
from pnp.model.item_ids import slug_of
from pnp.source.folder import Folder

_LITTER = ("thumbs.db", "desktop.ini", "icon\r")


def cards_in_folder(path: Path, options: ImportOptions) -> ImportedGame:
    """Reads a folder's pictures as decks of cards."""
    # The user named this folder, so a link in it may lead anywhere.
    folder = Folder(path, granted=Path(path.resolve().anchor))
    game = ImportedGame()
    files = [file for file in folder.own_files() if not _is_litter(file)]
    pictures = [file for file in files if file.lower().endswith(PICTURE_ENDINGS)]
    for file in sorted(set(files) - set(pictures)):
        is_pdf = file.lower().endswith(".pdf")
        game.left_out[file] = "is a PDF, which --from takes by itself" if is_pdf else "is no picture that pnp reads"
    decks = defaultdict(list)
    listed = cards_listed(folder, pictures, game.notes)
    for card in listed or cards_named(pictures, game.left_out, game.notes):
        decks[card.deck].append(card)
    if listed:
        game.left_out.pop("manifest.json")
    if not decks:
        pdfs = [file for file in files if file.lower().endswith(".pdf")]
        hint = f" For a PDF, give --from {path / pdfs[0]}." if pdfs else ""
        raise UsageError(f"The folder '{path}' has no game.yaml, and no pictures of cards' faces.{hint}")
    art = _ArtFolder(folder, game)
    for name, cards in decks.items():
        game.decks.append(_deck(name if len(decks) > 1 else "", cards, art, options, game.notes))
    return game


def _is_litter(file: str) -> bool:
    """Says whether a file is one that Windows or a Mac leaves in folders by itself."""
    return PurePosixPath(file).name.lower() in _LITTER or "__MACOSX" in file.split("/")


class _ArtFolder:
    """Copies pictures into the game under plain names, and equal ones once."""

    def __init__(self, folder: Folder, game: ImportedGame) -> None:
        self._folder = folder
        self._files = game.files
        self._by_content: dict[bytes, str] = {}
        self.names: dict[str, str] = {}
        self.measures: dict[str, Measures] = {}

    def take(self, file: str, stem: str) -> None:
        """Measures a picture and copies it, under a name made of `stem`."""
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
        candidates = (f"art/{numbered}{ending}" for numbered in numbered_names(stem))
        name = next(candidate for candidate in candidates if candidate not in self._files)
        self.names[file] = self._by_content.setdefault(hashlib.sha256(data).digest(), name)
        self._files[self.names[file]] = data


def _deck(
    name: str, named_cards: list[NamedCard], art: _ArtFolder, options: ImportOptions, notes: list[str]
) -> ImportedDeck:
    back_uses = Counter(card.back for card in named_cards)
    for card in named_cards:
        art.take(card.face, card.name)
        if card.back:
            art.take(card.back, "back" if back_uses[card.back] > 1 else f"{card.name} back")

    faces = [card.face for card in named_cards]
    backs = [card.back for card in named_cards if card.back]
    files_by_measures: dict[Measures, list[str]] = defaultdict(list)
    for file in dict.fromkeys(faces + backs):
        files_by_measures[art.measures[file]].append(file)
    size, fits = _fits(files_by_measures, options)

    pictures: dict[str, SidePicture] = {}
    for measures, files in files_by_measures.items():
        fit = fits[measures]
        turn = 0 if difference(fit.size, size) <= SAME_SIZE else 90
        for file in files:
            pictures[file] = SidePicture(art.names[file], fit.bleed, turn=turn)
        note = f"{some_of(files)}, {measures}: {in_words(fit)}"
        if turn:
            note += " It is turned to lie as the rest do."
        notes.append(note)
    return ImportedDeck(name, size, _counted_cards(named_cards, pictures))


def _counted_cards(named_cards: list[NamedCard], pictures: dict[str, SidePicture]) -> list[Card]:
    """Makes one card of all that have the same name and the same pictures."""
    cards: dict[tuple[str, SidePicture, SidePicture | None], Card] = {}
    for named in named_cards:
        face = pictures[named.face]
        back = pictures.get(named.back)
        if back:
            # Seen from behind, a turn goes the other way.
            back = replace(back, turn=-back.turn)
        card = cards.setdefault((named.name, face, back), Card(named.name, face, back, count=0))
        card.count += named.copies
    return list(cards.values())


def _fits(files_by_measures: dict[Measures, list[str]], options: ImportOptions) -> tuple[Size, dict[Measures, CardFit]]:
    """Returns the card's size, which is that of most pictures, and each picture's fit. They must all agree."""
    fits = {}
    for measures in sorted(files_by_measures, key=lambda measures: -len(files_by_measures[measures])):
        file = files_by_measures[measures][0]
        try:
            fits[measures] = fit_of(measures, options)
        except Problem as problem:
            raise refusal(problem.code, file, f"'{file}' {problem.message}", problem.hint) from None
    usual = next(iter(fits))
    size = fits[usual].size
    for measures, fit in fits.items():
        if difference(lying_as(fit.size, size), size) > SAME_SIZE:
            files = files_by_measures[measures]
            message = (
                f"the sizes are mixed: {some_of(files)}, {measures}, would be a card of {in_mm(fit.size)}, "
                f"and {some_of(files_by_measures[usual])} one of {in_mm(size)}"
            )
            hint = f"Give --size {size_name(size)} to scale them all to that, or put each size in a folder of its own."
            raise refusal("mixed-sizes", files[0], message, hint)
    return size, fits
