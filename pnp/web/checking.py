"""Checks the whole game after each save. It runs in a child process, and drops a check that a newer save outdates."""

import gc
from collections.abc import Iterator
from dataclasses import asdict, replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from pnp.core.child import Send
from pnp.core.findings import Finding, GameError, Question, UsageError
from pnp.elements.text import Text
from pnp.graphics.drawing import GlyphRun, leaves
from pnp.layout.fragment import Fragment
from pnp.layout.piece_set import PieceSet
from pnp.pipeline.options import Options
from pnp.pipeline.workspace import Workspace
from pnp.web.verdicts import verdicts

_DROPPED_BETWEEN_COLLECTIONS = 5
# Each finding, with its languages unless it concerns them all.
Found = dict[Finding, list[str]]


class Wanted(NamedTuple):
    folder: Path
    root: Path | None
    options: Options
    version: int
    # The one on screen, which is checked first.
    language: str


class _Outdated(Exception):
    pass


def check_each_version(inbox: "SimpleQueue[Wanted | str]", send: Send) -> None:
    """Sends the claims as soon as they are judged, and then everything. A check that fails sends only findings."""
    gc.disable()
    workspace = None
    dropped = 0
    was_sound = True

    def stop_if_outdated(*_: object) -> None:
        if not inbox.empty():
            raise _Outdated

    while True:
        wanted = inbox.get()
        if not isinstance(wanted, Wanted):
            continue
        result: dict[str, Any] = {"version": wanted.version}
        try:
            stop_if_outdated()
            workspace = workspace or Workspace(wanted.folder, wanted.root)
            game = workspace.refresh()
            languages = list(wanted.options.languages or game.languages)
            languages.sort(key=lambda code: code != wanted.language)
            edition = game.edition(languages[0])
            claims = workspace.judge(languages[0], wanted.options)
            # After an error, only the whole check can tell that nothing which a claim rests on is broken any more.
            if was_sound:
                send(result | {"claims": verdicts(claims, edition, game.findings_in(languages))})
            found = Found()
            words = {}
            for code in languages:
                stop_if_outdated()
                report, (drawn,) = workspace.prove(replace(wanted.options, languages=[code]), stop_if_outdated)
                words[code] = _printed_words(drawn.piece_set)
                if code == edition.language:
                    claims = list(report.claims)
                for finding in report.findings:
                    found.setdefault(finding, []).append(code)
            findings = {one: codes if codes != languages else [] for one, codes in found.items()}
            judged = verdicts(claims, edition, found)
            was_sound = all(one["is_judged"] for one in judged)
            send(result | {"findings": findings, "claims": judged, "words": words})
        except _Outdated:
            dropped += 1
            if dropped % _DROPPED_BETWEEN_COLLECTIONS:
                continue
        except GameError as error:
            send(result | {"findings": of_all_languages(*error.findings)})
        except UsageError as error:
            send(result | {"findings": of_all_languages(Finding("error", "missing-file", "game.yaml", 1, str(error)))})
        except Exception as error:  # a check that died would leave the page showing stale findings
            send(result | {"findings": failure(repr(error))})
        gc.collect()


def described(finding: Finding, languages: list[str] | None = None) -> dict[str, Any]:
    """`languages` is empty if it concerns them all."""
    # The buttons take the place of what the hint says to write, and where.
    advice = finding.hint.removeprefix(Question(finding.code, finding.message, finding.choices).hint)
    labels = [choice.label for choice in finding.choices]
    return asdict(finding) | {"languages": languages or [], "choices": labels, "advice": advice.strip()}


def of_all_languages(*findings: Finding) -> Found:
    return {finding: [] for finding in findings}


def failure(reason: str) -> Found:
    return of_all_languages(
        Finding("error", "internal", "game.yaml", 1, f"pnp failed: {reason}", "`pnp check` tells more.")
    )


def _printed_words(piece_set: PieceSet) -> dict[str, dict[str, str]]:
    """What each piece says beyond its own fields, for searching."""
    words: dict[str, dict[str, str]] = {}
    for component in piece_set.edition.components.values() if not piece_set.findings.is_past_limit else ():
        for item in component.designs:
            own = {value for value in item.fields.values() if isinstance(value, str)}
            sides = (piece_set.laid_out(component, item, side) for side in piece_set.side_names(component, item))
            texts = (text for side in sides for fragment in side.fragments for text in _texts(fragment))
            if joined := "\n".join(dict.fromkeys(text for text in texts if text not in own)):
                words.setdefault(component.key, {})[item.id] = joined
    return words


def _texts(fragment: Fragment) -> Iterator[str]:
    if isinstance(fragment.element, Text):
        yield fragment.element.text
    elif fragment.element.layer.kind == "markdown" and fragment.content.ink:
        yield " ".join(leaf.text for leaf, _ in leaves(fragment.content.ink) if isinstance(leaf, GlyphRun))
    for child in fragment.content.children:
        yield from _texts(child)
