"""Typing in a text file, and new components, backs and rulebooks."""

import posixpath
from itertools import count

from pnp.core.findings import UsageError
from pnp.editing import yaml_edits
from pnp.editing.layer_edits import is_template
from pnp.editing.new_parts import free_names, with_component
from pnp.editing.saving import TEXT_SUFFIXES
from pnp.editing.text_file import TextFile
from pnp.model.game import Booklet
from pnp.source.stock import STOCK
from pnp.web.live_game import LiveGame
from pnp.web.studio.actions import Actions, Edit, Files
from pnp.web.studio.layer_actions import new_layer
from pnp.web.studio.shared_layouts import is_free


class FileActions(Actions):
    def write_text(self) -> Edit:
        file = str(self._asked["file"])
        return Edit(f"Type in {file}", {file: text_file(self._live, file).retyped(str(self._asked["text"]))})

    def add_component(self) -> Edit:
        edition = self._work.game.edition(self._language)
        files = Files()
        keys = list[str]()
        taken = [*edition.components, *edition.tables, *edition.broken]
        name = str(self._asked["name"])

        def change(text: str) -> str:
            key, text, new = with_component(
                text, self._work.folder, taken, name, self._asked["design"], str(self._asked["size"])
            )
            files.update(new)
            keys.append(key)
            return text

        game = self._yaml(change, "game.yaml")
        return Edit(f"Add {name}", files | game, keys[0])

    def own_layout(self) -> Edit:
        """Gives a side that has no layout a blank one."""
        key = self._deck.component.key
        side = str(self._asked["side"])
        folder = self._work.folder
        back = self._deck.component.back
        if is_template(back):
            raise UsageError(f"Each card's back is chosen by {back}. Give this card one in the table.")
        name = next(one for one in free_names(f"{key} {side}", side) if is_free(folder, one))
        blank = yaml_edits.with_inserted("layers: []\n", ["layers", 0], new_layer("background", False, None))
        game = self._yaml(lambda text: yaml_edits.with_value(text, ["components", key, side], name), "game.yaml")
        return Edit(f"Add a {side}", {f"layouts/{name}.yaml": blank.encode(), **game})

    def add_rules(self) -> Edit:
        files: Files = {} if self._work.folder.has("rules.md") else {"rules.md": STOCK.read_bytes("studio/rules.md")}
        game = self._yaml(lambda text: yaml_edits.with_value(text, ["rules"], "rules.md"), "game.yaml")
        return Edit("Add a rulebook", files | game)

    def split_document(self) -> Edit:
        """Gives the language that is shown a copy of a document which it shares, to translate."""
        file = str(self._asked["file"])
        documents = _documents(self._live)
        copy = self._free_translation(file, self._language)

        def change(text: str) -> str:
            for path, booklets in documents.items():
                own = booklets[self._language]
                if own.file == file:
                    stated = {code: _stated(one.file, one.encoding) for code, one in booklets.items()}
                    text = yaml_edits.with_value(text, path, stated | {self._language: _stated(copy, own.encoding)})
            return text

        files = {copy: self._work.folder.read_bytes(file), **self._yaml(change, "game.yaml")}
        return Edit(f"Copy {file} to {copy}", files)

    def _free_translation(self, file: str, language: str) -> str:
        stem, suffix = posixpath.splitext(file)
        names = (f"{stem}{'' if number == 1 else f'-{number}'}.{language}{suffix}" for number in count(1))
        return next(name for name in names if not self._work.folder.has(name))


def _stated(file: str, encoding: str) -> str | dict[str, str]:
    return {"file": file, "encoding": encoding} if encoding else file


def _documents(game: LiveGame) -> dict[tuple[str, ...], dict[str, Booklet]]:
    """By its path in game.yaml, each document in each language."""
    found: dict[tuple[str, ...], dict[str, Booklet]] = {}
    for language, edition in game.workspace.game.editions.items():
        for booklet in filter(None, [edition.rules, *edition.booklets]):
            path = ("rules",) if booklet is edition.rules else ("booklets", booklet.key, "text")
            found.setdefault(path, {})[language] = booklet
    return found


def shared_documents(game: LiveGame, language: str) -> list[str]:
    """The files that this language reads, but that belong to a language listed before it."""
    shared = []
    for booklets in _documents(game).values():
        readers = [
            code for code, one in booklets.items() if language in booklets and one.file == booklets[language].file
        ]
        if language in readers[1:]:
            shared.append(str(booklets[language].file))
    return shared


def text_file(game: LiveGame, name: str) -> TextFile:
    if not name.lower().endswith(TEXT_SUFFIXES):
        raise UsageError(f"'{name}' is not one of a game's text files.")
    game.workspace.require_unchanged(name)
    return TextFile(game.workspace.folder.read_bytes(name), name, game.workspace.encoding_of(name))
