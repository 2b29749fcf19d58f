"""Takes a component or a claim out of a game, with whatever names it. Nothing is written here."""

import re
from collections.abc import Iterator
from typing import Any

from pnp.core.findings import AlreadyReported, Place, Problem, UsageError
from pnp.editing.text_file import searchable_text
from pnp.editing.workspace import EditingWorkspace
from pnp.editing.yaml_edits import with_value, without
from pnp.editing.yaml_spans import Path, YamlDocument
from pnp.model.expressions import edition_scope, printed
from pnp.model.game import Edition
from pnp.model.keys import as_list
from pnp.model.templates import Expression

# A tag that has its line to itself is taken with that line's end.
_TAG = re.compile(r"(?s)(?P<expression>\{\{.*?\}\})(?P<end>(?:\r?\n)*)|\{%.*?%\}")
_PICTURE = re.compile(r"\{\{-?\s*(picture|board)\(")
_CONTENTS = re.compile(r"\{\{-?\s*contents\(")
_CHOSEN_PIECE = re.compile(r"\bpiece:[^,\n]*\{[{%]")
_GROUPING_KEYS = {"of", "where", "per", "by", "any_order"}


class Removal:
    """One removal of a component or a claim.

    `files` has the new bytes of each file, and `effects` a phrase for each other thing that goes or changes with it.
    """

    def __init__(self, workspace: EditingWorkspace) -> None:
        self._workspace = workspace
        self.files: dict[str, bytes | None] = {}
        self.effects: list[str] = []
        self._component = ""
        self._claims: list[str] = []

    def remove_claim(self, name: str) -> None:
        self._claims = [name]
        self.files["game.yaml"] = self._workspace.rewritten("game.yaml", lambda text: _dropped(text, "claims", name))
        self._change_other_files()

    def remove_component(self, key: str) -> None:
        """Takes a component out of the game. Its own table and layouts stay in the folder."""
        self._component = key
        self.files["game.yaml"] = self._workspace.rewritten("game.yaml", self._without_component)
        if self._claims:
            self.effects.append("1 claim goes" if len(self._claims) == 1 else f"{len(self._claims)} claims go")
        self._change_other_files()

    def _without_component(self, text: str) -> str:
        document = YamlDocument(text)
        for name, claim in (document.read(["claims"]) or {}).items():
            if isinstance(claim, dict):
                text = self._with_claim_changed(text, name, claim)
        for name, band in (document.read(["bands"]) or {}).items():
            sources = as_list(band.get("of", "")) if isinstance(band, dict) else []
            if sources == [self._component]:
                text = _dropped(text, "bands", name)
            elif self._component in sources:
                text = without(text, ["bands", name, "of", sources.index(self._component)])
        return without(text, ["components", self._component])

    def _with_claim_changed(self, text: str, name: str, claim: dict[str, Any]) -> str:
        """Returns game.yaml with the component taken out of one claim, or with the claim taken out.

        A claim about several components stays if it is true of fewer whenever it is true of all.
        """
        key = self._component
        sources = as_list(claim.get("of", ""))
        supplied = claim.get("supplied")
        suppliers = as_list(supplied.get("from", "")) if isinstance(supplied, dict) else []
        is_needed = key in (*suppliers, claim.get("fits")) or self._names_it(str(claim))
        if key not in sources and not is_needed:
            return text
        others = [source for source in sources if source != key]
        is_about_each = claim.keys() - _GROUPING_KEYS <= {"backs", "unique", "every", "copies", "fits"}
        fewest = 2 if claim.get("backs") == "differ" else 1
        if is_about_each and len(others) >= fewest and not is_needed and "where" not in claim:
            return with_value(text, ["claims", name, "of"], others)
        self._claims.append(name)
        return _dropped(text, "claims", name)

    def _names_it(self, source: str) -> bool:
        """Says whether an expression names the component, or a claim that goes."""
        patterns = [rf"\bclaims(\.{re.escape(name)}\b|\[\W{re.escape(name)}\W\])" for name in self._claims]
        if self._component:
            functions = r"rows?|count_of|picture|board"
            patterns.append(rf"\b({functions})\(\s*\\?['\"]{re.escape(self._component)}\\?['\"]")
        return any(re.search(pattern, source) for pattern in patterns)

    def _change_other_files(self) -> None:
        for edition in self._workspace.game.editions.values():
            for booklet in filter(None, [edition.rules, *edition.booklets]):
                if booklet.file not in self.files and self._workspace.folder.has(booklet.file):
                    self._change_document(str(booklet.file), edition)
        for file in self._layouts_in_use():
            self._change_layout(file)

    def _change_document(self, file: str, edition: Edition) -> None:
        def change(text: str) -> str:
            return _TAG.sub(lambda tag: self._in_place_of(tag, Place(file, _line_at(text, tag.start())), edition), text)

        data = self._workspace.rewritten(file, change)
        if data != self._workspace.folder.read_bytes(file):
            self.files[file] = data
            pictures = "loses its pictures of it, and " if self._component else ""
            self.effects.append(f"{file} {pictures}keeps what it quotes as plain text")

    def _in_place_of(self, tag: re.Match[str], place: Place, edition: Edition) -> str:
        """Returns what a document has instead of a tag: nothing for a picture, and else what it prints now."""
        source = tag["expression"] or tag[0]
        quoted = rf"(['\"]){re.escape(self._component)}\1"
        is_listed = bool(self._component and re.search(quoted, source))
        if is_listed and _CONTENTS.match(source):
            shortened = re.sub(rf"{quoted}\s*,?\s*", "", source)
            lists_others = re.search("['\"]", shortened)
            return shortened + tag["end"] if lists_others else ""
        is_on_a_board = is_listed and re.match(r"\{\{-?\s*board\(", source)
        if not is_on_a_board and not self._names_it(source):
            return tag[0]
        if _PICTURE.match(source) and (is_listed or not self._component):
            if not is_listed:
                raise _still_used(place)
            starts_line = tag.string[: tag.start()][-1:] in ("", "\n")
            return "" if starts_line else tag["end"]
        if not tag["expression"]:
            raise _still_used(place)
        try:
            return str(printed(Expression(source, place).value(edition_scope(edition)))) + tag["end"]
        except (Problem, AlreadyReported):
            raise _still_used(place) from None

    def _layouts_in_use(self) -> list[str]:
        """Returns the game's own layouts that the new game.yaml and the documents may lead to."""
        folder = self._workspace.folder
        files = [file for file in folder.own_files() if re.fullmatch(r"layouts/.*\.ya?ml", file)]
        documents = [file for file in folder.own_files() if file.endswith(".md")]
        contents = [self.files.get(file) or folder.read_bytes(file) for file in ("game.yaml", *documents)]
        texts = [searchable_text(data) for data in contents]
        used: list[str] = []
        # The list grows as it is walked, since a layout that is in use may name others.
        for text in texts:
            for file in files:
                if file not in used and _may_name_layout(text, file):
                    used.append(file)
                    texts.append(searchable_text(folder.read_bytes(file)))
        return used

    def _change_layout(self, file: str) -> None:
        def change(text: str) -> str:
            if self._component and self._component in text:
                for path in reversed(list(_piece_layers(YamlDocument(text, file).value, [], self._component))):
                    text = without(text, path)
            # An expression may choose the component to picture from among names in the file.
            is_chosen = bool(self._component and _CHOSEN_PIECE.search(text))
            as_a_name = rf"[\[,:'\"]\s*{re.escape(self._component)}\s*([\],}}'\"]|$)"
            for number, line in enumerate(text.splitlines(), 1):
                if self._names_it(line) or (is_chosen and re.search(as_a_name, line)):
                    raise _still_used(Place(file, number))
            return text

        data = self._workspace.rewritten(file, change)
        if data != self._workspace.folder.read_bytes(file):
            self.files[file] = data
            self.effects.append(f"{file} loses its pictures of it")


def _may_name_layout(text: str, file: str) -> bool:
    """Says whether a text has a layout's name, or the start of it before a template, as in back-{{ level }}."""
    name = file.removeprefix("layouts/").rpartition(".")[0]
    key = r"(\b(face|back|side|use|cells|link_face|cover|back_cover|page):|diagram\(|overlay=)\s*[\"']?"
    starts = [match["start"] for match in re.finditer(key + r"(?P<start>[\w/-]*)\{[{%]", text)]
    return name.startswith(tuple(starts)) or bool(re.search(rf"{key}{re.escape(name)}(?![\w-])", text))


def _piece_layers(value: Any, path: list[str | int], component: str) -> Iterator[Path]:
    """Yields the path of each layer that pictures the component."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _piece_layers(member, [*path, key], component)
    elif isinstance(value, list):
        for index, member in enumerate(value):
            if isinstance(member, dict) and str(member.get("piece")) == component:
                yield [*path, index]
            else:
                yield from _piece_layers(member, [*path, index], component)


def _dropped(text: str, section: str, name: str) -> str:
    """Removes a member of a section, and the section with its last member."""
    is_last = list(YamlDocument(text).read([section]) or ()) == [name]
    return without(text, [section] if is_last else [section, name])


def _line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _still_used(place: Place) -> UsageError:
    return UsageError(f"Line {place.line} of {place.file} is worked out from it. Change that line first.")
