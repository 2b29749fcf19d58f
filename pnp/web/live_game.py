"""A game kept up to date for the page. Each save is a new version, which is checked behind the scenes."""

import gc
import threading
import traceback
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp.core.child import Child
from pnp.core.findings import AlreadyReported, Finding, GameError, UsageError
from pnp.editing.workspace import EditingWorkspace
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Game
from pnp.pipeline.options import Options
from pnp.web.checking import CheckRequest, check_each_version, described, internal_failure, of_all_languages
from pnp.web.deck import Deck
from pnp.web.gallery import Gallery
from pnp.web.messages import BadRequest
from pnp.web.named_layouts import NamedLayout, layouts_named, summaries
from pnp.web.verdicts import not_judged
from pnp.web.watching import saves

# Seconds in which the browser may fetch what is on screen, before the check competes with it.
_HEAD_START_SECONDS = 0.15
_VERSIONS_BETWEEN_COLLECTIONS = 10


class LiveGame:
    """The game as it was last saved.

    Hold `lock` to use the workspace, the decks or the gallery. `news` is told whenever the state is new.
    """

    def __init__(self, workspace: EditingWorkspace, options: Options, news: "News") -> None:
        self.workspace = workspace
        self.options = options
        self.news = news
        self.lock = threading.RLock()
        self.gallery = Gallery(options)
        self.version = 0
        # The last version in which the game's data changed, and not only a layout or a picture.
        self.data_version = 0
        # The last version that no page's edit made, such as another program's save.
        self.outside_version = 0
        self._checked_version = 0
        self._collected_version = 0
        # By file: the version that each page last made of it. Other programs count as the page "".
        self.changes: dict[Path, dict[str, int]] = {}
        self._decks: dict[str, dict[str, Deck]] = {}
        self._fresh_languages: set[str] = set()
        # By language and key. Each is made when it is first shown in a version.
        self._named_layouts: dict[tuple[str, str], NamedLayout] = {}
        self._game: Game | None = None
        self._language = ""
        self._titles: dict[str, str] = {}
        self._results: dict[str, Any] = {"findings": {}, "claims": [], "words": {}}
        self._stop = threading.Event()
        self._is_watching = threading.Event()
        self._is_unchecked = threading.Event()
        self._checker = Child(check_each_version, self._receive)
        self._threads = [threading.Thread(target=loop, daemon=True) for loop in (self._watch, self._ask_for_checks)]
        for thread in self._threads:
            thread.start()
        # The first reading waits for the watch to start, so that no save is missed.
        self._is_watching.wait()

    def _watch(self) -> None:
        folder = self.workspace.folder
        watched = [folder.root]
        if folder.granted:
            watched.append(folder.granted)
        try:
            for touched in saves(watched, self._stop):
                self.catch_up(touched)
                self._is_watching.set()
        finally:
            self._is_watching.set()

    def catch_up(self, touched: Iterable[Path] = ()) -> None:
        """Takes in what other programs have saved. A touched file that only the check reads is checked again."""
        with self.lock:
            unread = [path for path in touched if not self.workspace.folder.has_read(path)]
            changed = self.workspace.take_changes()
            if changed or not self.version:
                self.note_change([self.workspace.folder.root / name for name in changed], "")
            elif unread:
                self.note_change(unread, "", is_shown=False)

    def note_change(self, paths: Iterable[Path], author: str, is_shown: bool = True) -> None:
        """Begins a new version. `author` is the page that changed the files, or empty for another program.

        `is_shown` is false for a change that no page shows, such as a new folder, which can't shift rows or layers.
        """
        self.version += 1
        if is_shown and not author:
            self.outside_version = self.version
        for path in paths:
            self.changes.setdefault(path.resolve(), {})[author] = self.version
        # The check at hand is dropped at once, to leave the processor to the page.
        self._checker.send("outdated")
        self._fresh_languages = set()
        self._named_layouts = {}
        self.gallery.start_over()
        try:
            game = self.workspace.game
            if game is not self._game:
                self._game = game
                self.data_version = self.version
        except GameError as error:
            self._take_results({"findings": of_all_languages(*error.findings)})
        except Exception as error:  # a watch that died would leave the page showing a stale game
            traceback.print_exc()
            self._take_results({"findings": internal_failure(repr(error))})
        self._is_unchecked.set()
        self.news.announce()

    def _ask_for_checks(self) -> None:
        """Sends each new version to the checker, until the game is closed."""
        # A stop may come just before the clearing, and would then never wake the wait.
        while not self._stop.is_set():
            self._is_unchecked.wait()
            if self._stop.wait(_HEAD_START_SECONDS):
                return
            self._is_unchecked.clear()
            if not self._checker.is_alive:
                self._checker.close()
                self._checker = Child(check_each_version, self._receive)
            folder = self.workspace.folder
            self._checker.send(CheckRequest(folder.root, folder.granted, self.options, self.version, self._language))

    def _receive(self, message: dict[str, Any] | None) -> None:
        """Takes a message from the checker. None means that its process has ended."""
        version = self.version
        if message is None:
            message = {"version": version, "findings": internal_failure("its check stopped")}
        if message.pop("version") != version or self._stop.is_set():
            return
        self._take_results(message)
        is_finished = "findings" in message
        if is_finished:
            self._checked_version = version
        self.news.announce()
        if is_finished and version >= self._collected_version + _VERSIONS_BETWEEN_COLLECTIONS:
            # The command seldom looks for cycles, so old versions are freed while nothing else is going on.
            self._collected_version = version
            gc.collect()

    def _take_results(self, results: dict[str, Any]) -> None:
        """Keeps a check's results. If a broken game has lost its claims, they stay on show, as not judged."""
        is_broken = any(
            finding.severity == "error" and finding.file == "game.yaml" and finding.code != "claim"
            for finding in results.get("findings", ())
        )
        if "findings" not in results and not results["claims"]:
            return
        if "claims" not in results or (is_broken and not results["claims"]):
            results = results | {"claims": list(map(not_judged, self._results["claims"]))}
        self._results = self._results | results

    def checked_findings(self, version: int) -> list[Finding] | None:
        """Returns the findings in the page's order, or None unless that version is the newest, and is checked."""
        return list(self._results["findings"]) if version == self.version == self._checked_version else None

    @property
    def all_languages(self) -> tuple[str, ...]:
        return self._game.languages if self._game else ()

    @property
    def languages(self) -> list[str]:
        """The languages that the page offers."""
        chosen = self.options.languages or self.all_languages
        return [code for code in self.all_languages if code in chosen]

    def language(self, asked: str) -> str:
        """Returns the language that was asked for if it is offered, and else the first."""
        return asked if asked in self.languages else next(iter(self.languages), "")

    def decks(self, asked: str) -> dict[str, Deck]:
        """Returns each component's deck in a language. A component that can't be read stays as it last was."""
        language = self.language(asked)
        if language and language not in self._fresh_languages:
            with suppress(GameError, UsageError):
                self._read_decks(language)
            self._fresh_languages.add(language)
        return self._decks.get(language, {})

    def deck(self, language: str, key: str) -> Deck:
        """Returns the deck that a request names."""
        deck = self.find_deck(language, key)
        if deck is None:
            raise BadRequest(f"there is no component '{key}'")
        return deck

    def find_deck(self, language: str, key: str) -> Deck | None:
        """Returns the deck of a component, or of a layout that game.yaml names."""
        decks = self.decks(language)
        if key in decks or not decks:
            return decks.get(key)
        piece_set = self._piece_set(language)
        layout = layouts_named(piece_set).get(key)
        if layout and (language, key) not in self._named_layouts:
            with suppress(AlreadyReported):
                self._named_layouts[language, key] = NamedLayout(piece_set, key, layout, self.options)
        return self._named_layouts.get((language, key))

    def decks_beside(self, language: str, deck: Deck) -> list[Deck]:
        """Returns the decks that may share a layout with this one."""
        keys = layouts_named(deck.piece_set) if isinstance(deck, NamedLayout) else {}
        named = [self.find_deck(language, key) for key in keys]
        return [*self.decks(language).values(), *filter(None, named)]

    def _piece_set(self, language: str) -> PieceSet:
        """Returns the newest piece set that could be read. There must be a deck."""
        try:
            return self.workspace.piece_set(self.language(language), self.options)
        except (GameError, UsageError):
            return next(iter(self.decks(language).values())).piece_set

    def _read_decks(self, language: str) -> None:
        piece_set = self.workspace.piece_set(language, self.options)
        edition = piece_set.edition
        decks = {key: Deck(piece_set, component) for key, component in edition.components.items()}
        old_decks = self._decks.get(language, {})
        if any(key in edition.broken and key not in decks for key in old_decks):
            # The old decks come first, so that a broken one keeps its place in the list.
            remaining = {key: deck for key, deck in old_decks.items() if key in decks or key in edition.broken}
            decks = remaining | decks
        self._decks[language] = decks
        self._titles[language] = edition.title

    def printed_words(self, asked: str) -> dict[str, dict[str, str]]:
        words: dict[str, dict[str, str]] = self._results["words"].get(self.language(asked), {})
        return words

    def state(self, asked: str) -> dict[str, Any]:
        with self.lock:
            self._language = self.language(asked)
            return {
                "components": [deck.summary() for deck in self.decks(asked).values()],
                "layouts": summaries(self._piece_set(asked)) if self.decks(asked) else [],
                "title": self._titles.get(self._language, self.workspace.folder.root.name),
                "version": self.version,
                "data_version": self.data_version,
                "outside_version": self.outside_version,
                "checked_version": self._checked_version,
                "language": self._language,
                "languages": self.languages,
                "findings": [described(finding, codes) for finding, codes in self._results["findings"].items()],
                "claims": self._results["claims"],
            }

    def close(self) -> None:
        self._stop.set()
        self._is_unchecked.set()
        for thread in self._threads:
            thread.join()
        self._checker.close()


class News:
    """Counts the times that there was something new to tell the page, which waits for the next."""

    def __init__(self) -> None:
        self.count = 0
        self._condition = threading.Condition()

    def announce(self) -> None:
        with self._condition:
            self.count += 1
            self._condition.notify_all()

    def wait_past(self, seen: str, seconds: float) -> int:
        """Waits until the count differs from the one that the page has seen, and returns it."""
        with self._condition:
            self._condition.wait_for(lambda: str(self.count) != seen, seconds)
            return self.count
