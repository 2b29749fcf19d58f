"""What is wrong with a game, as data: every stage reports through these."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pnp.core.records import replace

_MOST_NAMES_LISTED = 24
# The keys that lead from the top of game.yaml to a mapping of settings.
SettingsPath = tuple[str | int, ...]


class Place(NamedTuple):
    """A line of a file, named relative to the game's folder."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Choice:
    """One reading of input that has several, with the edit that chooses it: a setting, or else a retyped line."""

    label: str
    setting: str = ""
    value: str | tuple[str, ...] | Mapping[str, str] = field(default="", hash=False)
    path: SettingsPath = ()
    # A part of the finding's own line, and what to type in its place.
    old: str = ""
    new: str = ""

    @property
    def saves_as_utf8(self) -> bool:
        """Whether it is the encoding of a file that has no place for that setting, so that the file is saved again."""
        return self.setting == "encoding" and not self.path

    @property
    def edit(self) -> str:
        """What to do in order to choose it."""
        if self.saves_as_utf8:
            return f"convert the file from {self.value}"
        if self.setting:
            return f"write `{self.setting}: {_as_yaml(self.value)}`"
        old = " ".join(self.old.split("\n")).strip()
        new = " ".join(self.new.split("\n")).strip()
        return f"change `{old}` to `{new}`" if new else f"delete `{old}`"

    def __str__(self) -> str:
        return f"{self.label}: {self.edit}."


def _as_yaml(value: str | tuple[str, ...] | Mapping[str, str]) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_as_yaml(part)}" for key, part in value.items()) + "}"
    if isinstance(value, tuple):
        return "[" + ", ".join(map(_as_yaml, value)) + "]"
    return value if re.fullmatch(r"\w[\w ./-]*", value) else json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True)
class Finding:
    severity: Literal["error", "warning"]
    code: str
    file: str
    line: int
    message: str
    hint: str = ""
    component: str = ""
    item: str = ""
    # A finding with choices is a question. A draft prints the first of them.
    choices: tuple[Choice, ...] = ()

    def __str__(self) -> str:
        label = "warning: " if self.severity == "warning" else ""
        return f"{self.file}:{self.line}: {label}{self.message}"


class Problem(Exception):
    """One mistake that stops the step at hand. Code that doesn't know the place leaves it to its caller."""

    choices: tuple[Choice, ...] = ()

    def __init__(self, code: str, message: str, hint: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.hint = hint
        self.place = place

    def __reduce__(self) -> tuple[Any, ...]:
        # An exception is otherwise made anew from its message alone.
        return Problem, (self.code, self.message, self.hint, self.place), {"choices": self.choices}

    def at(self, place: Place) -> "Problem":
        self.place = self.place or place
        return self


class Question(Problem):
    """Input with two readings that print differently. It is always an error, and its hint lists the choices."""

    def __init__(
        self, code: str, message: str, choices: Iterable[Choice], place: Place | None = None, advice: str = ""
    ) -> None:
        self.choices = tuple(choices)
        paths = [choice.path for choice in self.choices if choice.path]
        where = f"It goes under `{paths[0][-1]}` in game.yaml." if paths else ""
        hint = " ".join(filter(None, [*map(str, self.choices), where, advice]))
        super().__init__(code, message, hint, place)


class AlreadyReported(Exception):
    """Stops a step that depends on something whose mistake has its finding already."""


class UsageError(ValueError):
    """The call is wrong, not the game: an unknown language, target or component."""


class Findings:
    """Collects findings, one for each mistake however many items or languages meet it."""

    def __init__(self, earlier: Iterable[Finding] = ()) -> None:
        self._found: dict[tuple[str, str, int, str], Finding] = {}
        # Once a game is past a limit, work on it stops.
        self.is_past_limit = False
        self._listeners: list[list[Finding]] = []
        self.extend(earlier)

    def extend(self, findings: Iterable[Finding]) -> None:
        """Findings from another collector, whose messages name their items already."""
        for finding in findings:
            subject = f"{finding.component} '{finding.item}': " if finding.item else ""
            self._keep(replace(finding, message=finding.message.removeprefix(subject)))

    def add(self, problem: Problem, *, warning: bool = False, component: str = "", item: str = "") -> None:
        file, line = problem.place or Place("game.yaml", 1)
        severity: Literal["error", "warning"] = "warning" if warning else "error"
        self._keep(
            Finding(severity, problem.code, file, line, problem.message, problem.hint, component, item, problem.choices)
        )

    def clear(self) -> None:
        self._found = {}
        self.is_past_limit = False

    def warn(self, problem: Problem) -> None:
        self.add(problem, warning=True)

    def _keep(self, finding: Finding) -> None:
        self.is_past_limit |= finding.code == "limit"
        if finding.severity == "error":
            for heard in self._listeners:
                heard.append(finding)
        key = (finding.code, finding.file, finding.line, finding.message)
        if key not in self._found:
            subject = f"{finding.component} '{finding.item}': " if finding.item else ""
            self._found[key] = replace(finding, message=subject + finding.message) if subject else finding

    @contextmanager
    def catching(self, place: Place) -> Iterator[None]:
        """Record a Problem from the block and go on after it."""
        try:
            yield
        except Problem as problem:
            self.add(problem.at(place))
        except AlreadyReported:
            pass

    @contextmanager
    def listening(self) -> Iterator[list[Finding]]:
        """Collects the errors that occur in the block, including any that were reported before."""
        heard: list[Finding] = []
        self._listeners.append(heard)
        try:
            yield heard
        finally:
            self._listeners.pop()

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self._found.values())

    @property
    def count(self) -> int:
        return len(self._found)

    def __iter__(self) -> Iterator[Finding]:
        """In order of file and line, with game.yaml first."""
        findings = self._found.values()
        return iter(sorted(findings, key=lambda finding: (finding.file != "game.yaml", finding.file, finding.line)))


class GameError(Exception):
    """The game has errors. `findings` holds them all, with the warnings."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = tuple(findings)
        super().__init__("\n".join(map(str, self.findings)))


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint that names the nearest known word, or else lists them."""
    from difflib import get_close_matches

    names = {name.lower(): name for name in known}
    if nearest := get_close_matches(word.lower(), names, n=1, cutoff=0.6):
        return f"Did you mean '{names[nearest[0]]}'?"
    if not names:
        return otherwise or "None is defined."
    listed = ", ".join(list(names.values())[:_MOST_NAMES_LISTED])
    if len(names) > _MOST_NAMES_LISTED:
        listed += ", …"
    return f"{otherwise} Known: {listed}.".strip()
