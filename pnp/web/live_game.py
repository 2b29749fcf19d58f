"""A game kept up to date for the page. Each save is a new version, which is checked behind the scenes."""

import gc
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from pnp.core.child import Child
from pnp.core.findings import Finding, GameError, UsageError
from pnp.editing.workspace import EditingWorkspace
from pnp.model.game import Game
from pnp.pipeline.options import Options
from pnp.web.checking import Wanted, check_each_version, described, failure, of_all_languages
from pnp.web.deck import Deck
from pnp.web.gallery import Gallery
from pnp.web.verdicts import not_judged
from pnp.web.watching import saves

# Seconds in which the browser may fetch what is on screen, before the check competes with it.
_HEAD_START = 0.15
_VERSIONS_BETWEEN_COLLECTIONS = 10


class LiveGame:
    """Hold `lock` to use the workspace, the decks or the gallery. `news` is told whenever the state is new."""

    def __init__(self, workspace: EditingWorkspace, options: Options, news: "News") -> None:
        self.workspace = workspace
        self.options = options
        self.news = news
        self.lock = threading.RLock()
        self.gallery = Gallery(options)
        self.version = self.data_version = self._checked = self._collected = 0
        # By file: the version that each page last made of it. Other programs count as the page "".
        self.changes: dict[Path, dict[str, int]] = {}
        self._decks: dict[str, dict[str, Deck]] = {}
        self._fresh_languages: set[str] = set()
        self._game: Game | None = None
        self._language = ""
        self._title = workspace.folder.root.name
        self._found: dict[str, Any] = {"findings": {}, "claims": [], "words": {}}
        self._stop = threading.Event()
        self._watching = threading.Event()
        self._is_unchecked = threading.Event()
        self._checker = Child(check_each_version, self._receive)
        self._threads = [threading.Thread(target=work, daemon=True) for work in (self._watch, self._ask_for_checks)]
        for thread in self._threads:
            thread.start()
        # The first reading waits for the watch to start, so that no save is missed.
        self._watching.wait()

    def _watch(self) -> None:
        folder = self.workspace.folder
        try:
            for touched in saves([folder.root, *filter(None, [folder.granted])], self._stop):
                self.catch_up(touched)
                self._watching.set()
        finally:
            self._watching.set()

    def catch_up(self, touched: Iterable[Path] = ()) -> None:
        """Takes in what other programs have saved. A touched file that only the check reads is checked again."""
        with self.lock:
            unread = [path for path in touched if not self.workspace.folder.has_read(path)]
            changed = self.workspace.take_changes()
            if changed or not self.version:
                self.note_change([self.workspace.folder.root / name for name in changed], "")
            elif unread:
                self.note_change(unread, "")

    def note_change(self, paths: Iterable[Path], author: str) -> None:
        self.version += 1
        for path in paths:
            self.changes.setdefault(path.resolve(), {})[author] = self.version
        # The check at hand is dropped at once, to leave the processor to the page.
        self._checker.send("outdated")
        self._fresh_languages = set()
        self.gallery.start_over()
        try:
            game = self.workspace.game
            if game is not self._game:
                self._game = game
                self.data_version = self.version
        except GameError as error:
            self._take({"findings": of_all_languages(*error.findings)})
        except Exception as error:  # a watch that died would leave the page showing a stale game
            self._take({"findings": failure(repr(error))})
        self._is_unchecked.set()
        self.news.announce()

    def _ask_for_checks(self) -> None:
        # A stop may come just before the clearing, and would then never wake it.
        while not self._stop.is_set() and self._is_unchecked.wait() and not self._stop.wait(_HEAD_START):
            self._is_unchecked.clear()
            if not self._checker.is_alive:
                self._checker.close()
                self._checker = Child(check_each_version, self._receive)
            folder = self.workspace.folder
            self._checker.send(Wanted(folder.root, folder.granted, self.options, self.version, self._language))

    def _receive(self, message: dict[str, Any] | None) -> None:
        message = message or {"version": self.version, "findings": failure("its check stopped")}
        version = self.version
        if message.pop("version") != version or self._stop.is_set():
            return
        self._take(message)
        self._checked = version if "findings" in message else self._checked
        self.news.announce()
        if "findings" in message and version >= self._collected + _VERSIONS_BETWEEN_COLLECTIONS:
            # The command seldom looks for cycles, so old versions are freed while nothing else is going on.
            self._collected = version
            gc.collect()

    def _take(self, found: dict[str, Any]) -> None:
        """A game that is broken may have lost its claims. Those that it had stay on show, as not judged."""
        is_broken = any(
            one.severity == "error" and one.file == "game.yaml" and one.code != "claim"
            for one in found.get("findings", ())
        )
        if "findings" not in found and not found["claims"]:
            return
        if "claims" not in found or (is_broken and not found["claims"]):
            found = found | {"claims": list(map(not_judged, self._found["claims"]))}
        self._found = self._found | found

    def checked_findings(self, version: int) -> list[Finding] | None:
        """As the page lists them. None unless that version is the newest, and has been checked."""
        return list(self._found["findings"]) if version == self.version == self._checked else None

    @property
    def all_languages(self) -> tuple[str, ...]:
        return self._game.languages if self._game else ()

    @property
    def languages(self) -> list[str]:
        """Those that the page offers."""
        known = self.all_languages
        return [code for code in known if code in (self.options.languages or known)]

    def language(self, asked: str) -> str:
        return asked if asked in self.languages else next(iter(self.languages), "")

    def decks(self, asked: str) -> dict[str, Deck]:
        """A component that can't be read stays as it last was."""
        language = self.language(asked)
        if language and language not in self._fresh_languages:
            with suppress(GameError, UsageError):
                piece_set = self.workspace.piece_set(language, self.options)
                old = self._decks.get(language, {})
                edition = piece_set.edition
                decks = {key: Deck(piece_set, component) for key, component in edition.components.items()}
                if lost := {key: deck for key, deck in old.items() if key in edition.broken and key not in decks}:
                    decks = {key: (decks | lost)[key] for key in (*old, *decks) if key in decks | lost}
                self._decks[language] = decks
                self._title = edition.title
            self._fresh_languages.add(language)
        return self._decks.get(language, {})

    def printed_words(self, asked: str) -> dict[str, dict[str, str]]:
        words: dict[str, dict[str, str]] = self._found["words"].get(self.language(asked), {})
        return words

    def state(self, asked: str) -> dict[str, Any]:
        with self.lock:
            self._language = self.language(asked)
            return {
                "components": [deck.summary() for deck in self.decks(asked).values()],
                "title": self._title,
                "version": self.version,
                "data_version": self.data_version,
                "checked_version": self._checked,
                "language": self._language,
                "languages": self.languages,
                "findings": [described(*found) for found in self._found["findings"].items()],
                "claims": self._found["claims"],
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
        with self._condition:
            self._condition.wait_for(lambda: str(self.count) != seen, seconds)
            return self.count
