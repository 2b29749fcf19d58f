"""Checks the whole game after each save, in a child process. A check is dropped as soon as there is a newer save."""

import gc
import traceback
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from pnp.core.child import Send
from pnp.core.collector import tune_collector
from pnp.core.findings import Finding, GameError, Question, UsageError
from pnp.core.records import Record, replace
from pnp.elements.text import TextLayer
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import GlyphRun
from pnp.layout.fragment import Fragment
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Item
from pnp.pipeline.options import Options
from pnp.pipeline.workspace import Workspace
from pnp.web.verdicts import verdicts

_DROPPED_CHECKS_BETWEEN_COLLECTIONS = 5
# Each finding, with its languages unless it concerns them all.
LanguagesByFinding = dict[Finding, list[str]]


class CheckRequest(Record):
    folder: Path
    root: Path | None
    options: Options
    version: int
    # The language on screen, which is checked first.
    language: str


class _Outdated(Exception):
    """A newer save has made the check at hand useless."""


def check_each_version(inbox: "SimpleQueue[CheckRequest | str]", send: Send) -> None:
    """Runs in the child process, and checks each version that is asked for. Any message drops the check at hand."""
    tune_collector()
    checker = _Checker(inbox, send)
    dropped_checks = 0
    while True:
        request = inbox.get()
        if not isinstance(request, CheckRequest):
            continue
        try:
            send({"version": request.version} | checker.results(request))
        except _Outdated:
            dropped_checks += 1
            if dropped_checks % _DROPPED_CHECKS_BETWEEN_COLLECTIONS:
                continue
        gc.collect()


class _Checker:
    """Keeps the workspace from one check to the next, so that only what has changed is drawn again."""

    def __init__(self, inbox: "SimpleQueue[CheckRequest | str]", send: Send) -> None:
        self._inbox = inbox
        self._send = send
        self._workspace: Workspace | None = None
        self._were_all_claims_judged = True

    def results(self, request: CheckRequest) -> dict[str, Any]:
        """Returns the findings, the claims and the printed words. A check that fails returns only findings."""
        try:
            return self._check(request)
        except _Outdated:
            raise
        except GameError as error:
            return {"findings": of_all_languages(*error.findings)}
        except UsageError as error:
            return {"findings": of_all_languages(Finding("error", "missing-file", "game.yaml", 1, str(error)))}
        except Exception as error:  # a check that died would leave the page showing stale findings
            traceback.print_exc()
            return {"findings": internal_failure(repr(error))}

    def _stop_if_outdated(self, *_: object) -> None:
        if not self._inbox.empty():
            raise _Outdated

    def _check(self, request: CheckRequest) -> dict[str, Any]:
        self._stop_if_outdated()
        if self._workspace is None:
            self._workspace = Workspace(request.folder, request.root)
        game = self._workspace.refresh()
        languages = list(request.options.languages or game.languages)
        languages.sort(key=lambda code: code != request.language)
        edition = game.edition(languages[0])

        # Claims are quick to judge, so they are sent ahead. But after an error, only the whole check can tell that
        # nothing which a claim rests on is broken any more.
        claims = self._workspace.judge(languages[0], request.options)
        if self._were_all_claims_judged:
            self._send({"version": request.version, "claims": verdicts(claims, edition, game.findings_in(languages))})

        findings: LanguagesByFinding = {}
        words = {}
        for code in languages:
            self._stop_if_outdated()
            options = replace(request.options, languages=[code])
            report, (drawn,) = self._workspace.prove(options, self._stop_if_outdated)
            words[code] = _printed_words(drawn.piece_set)
            if code == edition.language:
                claims = list(report.claims)
            for finding in report.findings:
                findings.setdefault(finding, []).append(code)
        # A finding that every language has lists none.
        for codes in findings.values():
            if codes == languages:
                codes.clear()
        judged = verdicts(claims, edition, findings)
        self._were_all_claims_judged = all(verdict["is_judged"] for verdict in judged)
        return {"findings": findings, "claims": judged, "words": words}


def described(finding: Finding, languages: list[str] | None = None) -> dict[str, Any]:
    """Returns a finding as the page lists it. `languages` is empty if it concerns them all."""
    # The buttons take the place of what the hint says to write, and where.
    advice = finding.hint.removeprefix(Question(finding.code, finding.message, finding.choices).hint)
    labels = [choice.label for choice in finding.choices]
    return asdict(finding) | {"languages": languages or [], "choices": labels, "advice": advice.strip()}


def of_all_languages(*findings: Finding) -> LanguagesByFinding:
    return {finding: [] for finding in findings}


def internal_failure(reason: str) -> LanguagesByFinding:
    """Returns the finding that tells of a fault in pnp itself."""
    finding = Finding("error", "internal", "game.yaml", 1, f"pnp failed: {reason}", "`pnp check` tells more.")
    return of_all_languages(finding)


def _printed_words(piece_set: PieceSet) -> dict[str, dict[str, str]]:
    """Returns what each piece says beyond its own fields, by component and id. The page searches it."""
    if piece_set.findings.is_past_limit:
        return {}
    words: dict[str, dict[str, str]] = {}
    for component in piece_set.edition.components.values():
        for item in component.designs:
            if text := _text_beyond_fields(piece_set, component, item):
                words.setdefault(component.key, {})[item.id] = text
    return words


def _text_beyond_fields(piece_set: PieceSet, component: Component, item: Item) -> str:
    field_texts = {value for value in item.fields.values() if isinstance(value, str)}
    texts: list[str] = []
    for side in piece_set.side_names(component, item):
        for fragment in piece_set.laid_out(component, item, side).fragments:
            texts.extend(_texts(fragment))
    return "\n".join(text for text in dict.fromkeys(texts) if text not in field_texts)


def _texts(fragment: Fragment) -> Iterator[str]:
    if isinstance(fragment.element, TextLayer):
        yield fragment.element.text
    elif fragment.element.layer.kind == "markdown" and fragment.content.ink:
        yield " ".join(leaf.text for leaf, _ in leaves(fragment.content.ink) if isinstance(leaf, GlyphRun))
    for child in fragment.content.children:
        yield from _texts(child)
