"""`rules` and `booklets` in game.yaml: the Markdown documents that go in the box."""

import re
from collections.abc import Mapping
from typing import Any

from pnp.core.findings import Choice, Findings, Problem, Question, SettingsPath
from pnp.core.patterns import pattern
from pnp.core.records import replace
from pnp.model.game import Booklet, Edition, Game
from pnp.model.keys import as_flag, as_text, section_of, with_keys
from pnp.model.languages import Translator
from pnp.source.folder import Folder
from pnp.source.values import Map, text

BOOKLET_KEYS = ("name", "text", "optional")
_TEMPLATE_TAG = pattern(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}", re.DOTALL)


def read_booklets(top: Map, translator: Translator, rules_name: str) -> tuple[Booklet | None, tuple[Booklet, ...]]:
    """Returns the rulebook, and the other documents."""
    findings = translator.findings
    rules = None
    booklets = []
    if "rules" in top:
        with findings.catching(top.places["rules"]):
            rules = _booklet("rules", rules_name, top["rules"], ("rules",), translator)
    section = section_of(top, "booklets", findings)
    for key, value in section.items():
        with findings.catching(section.places[key]):
            entry = with_keys(value, f"booklet '{key}'", BOOKLET_KEYS, findings, required=("name", "text"))
            name = as_text(translator.pick(entry["name"], "name"), "`name`")
            booklet = _booklet(key, name, entry["text"], ("booklets", key, "text"), translator)
            is_optional = "optional" in entry and as_flag(entry["optional"], "`optional`")
            booklets.append(replace(booklet, is_optional=is_optional))
    return rules, tuple(booklets)


def _booklet(key: str, name: str, written: Any, path: SettingsPath, translator: Translator) -> Booklet:
    """Reads one document's entry: a file's name, or `{file, encoding}`, or one of these for each language."""
    what = str(path[-1])
    is_for_each_language = translator.is_translation(written)
    file = translator.pick(written, what)
    encoding = ""
    if is_for_each_language and translator.language in written:
        path = (*path, translator.language)
    if isinstance(file, Map) and "file" in file:
        with_keys(file, f"`{what}`", ("file", "encoding"), translator.findings)
        is_for_each_language |= translator.is_translation(file["file"])
        encoding = str(translator.pick(file.get("encoding", ""), "encoding"))
        file = translator.pick(file["file"], what)
    return Booklet(key, name, text(as_text(file, f"`{what}`"), file.place), encoding, path, is_for_each_language)


def read_booklet_text(game: Game, edition: Edition, booklet: Booklet, folder: Folder, findings: Findings) -> str:
    """Returns the booklet's Markdown.

    If a later language would print the first language's text, a question goes to `findings`.
    """
    source = folder.read_text(booklet.file, booklet.encoding, findings, booklet.path)
    first = game.edition()
    if edition is first or not any(map(str.isalpha, _TEMPLATE_TAG.sub("", source))):
        return source
    original = first.rules
    if booklet is not edition.rules:
        original = next((other for other in first.booklets if other.key == booklet.key), None)
    if not booklet.is_for_each_language:
        path = (*booklet.path, "file") if booklet.encoding else booklet.path
        files = dict.fromkeys(game.languages, str(booklet.file))
        findings.add(_untranslated(f"'{booklet.file}' stands for every language", booklet, path, files))
    elif original and original.file != booklet.file and _is_copy(original, booklet, folder):
        message = f"'{booklet.file}' is not translated: it is the same as '{original.file}'"
        findings.add(_untranslated(message, booklet, booklet.path, str(original.file)))
    return source


def _is_copy(original: Booklet, booklet: Booklet, folder: Folder) -> bool:
    return folder.has(original.file) and folder.read_bytes(original.file) == folder.read_bytes(booklet.file)


def _untranslated(message: str, booklet: Booklet, path: SettingsPath, files: str | Mapping[str, str]) -> Problem:
    choice = Choice("Print it in every language as it is", str(path[-1]), files, path[:-1])
    advice = "Or translate it, and name each language's file. Until then, build one language with --lang."
    return Question("missing-translation", message, [choice], booklet.file.place, advice)
