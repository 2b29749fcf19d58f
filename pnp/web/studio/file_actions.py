"""Typing in a text file, and new components, backs and copies to translate."""

import posixpath

from pnp.core.findings import UsageError
from pnp.editing import yaml_edits
from pnp.editing.layer_edits import is_template
from pnp.editing.names import free_names, is_free_layout, numbered_names
from pnp.editing.new_parts import new_component
from pnp.editing.saving import TEXT_SUFFIXES
from pnp.editing.text_file import TextFile
from pnp.model.game import Booklet
from pnp.web.live_game import LiveGame
from pnp.web.studio.actions import Actions, Edit, Files
from pnp.web.studio.layer_actions import new_layer


class FileActions(Actions):
    def write_text(self) -> Edit:
        file = str(self._asked["file"])
        return Edit(f"Type in {file}", {file: text_file(self._live, file).retyped(str(self._asked["text"]))})

    def add_component(self) -> Edit:
        edition = self._workspace.game.edition(self._language)
        taken = [*edition.components, *edition.tables, *edition.broken]
        name = str(self._asked["name"])
        size = str(self._asked["size"])
        game_file = text_file(self._live, "game.yaml")
        component = new_component(game_file.text, self._workspace.folder, taken, name, self._asked["design"], size)
        files: Files = {**component.files, "game.yaml": game_file.encoded(component.game_text)}
        return Edit(f"Add {name.strip() or component.key}", files, component.key)

    def own_layout(self) -> Edit:
        """Gives a side that has no layout a blank one."""
        key = self._deck.component.key
        side = str(self._asked["side"])
        folder = self._workspace.folder
        back = self._deck.component.back
        if is_template(back):
            raise UsageError(f"Each card's back is chosen by {back}. Give this card one in the table.")
        names = free_names(f"{key} {side}", side)
        name = next(candidate for candidate in names if is_free_layout(folder, candidate))
        blank = yaml_edits.with_inserted("layers: []\n", ["layers", 0], new_layer("background"))
        game = self._change_yaml(lambda text: yaml_edits.with_value(text, ["components", key, side], name), "game.yaml")
        return Edit(f"Add a {side}", {f"layouts/{name}.yaml": blank.encode(), **game})

    def split_document(self) -> Edit:
        """Gives the language that is shown a copy of a document which it shares, to translate."""
        file = str(self._asked["file"])
        documents = _documents(self._live)
        copy = self._free_translation(file, self._language)

        def change(text: str) -> str:
            for path, booklets in documents.items():
                shown = booklets[self._language]
                if shown.file == file:
                    stated = {code: _stated(booklet.file, booklet.encoding) for code, booklet in booklets.items()}
                    text = yaml_edits.with_value(text, path, stated | {self._language: _stated(copy, shown.encoding)})
            return text

        files = {copy: self._workspace.folder.read_bytes(file), **self._change_yaml(change, "game.yaml")}
        return Edit(f"Copy {file} to {copy}", files)

    def _free_translation(self, file: str, language: str) -> str:
        """Returns a free name such as rules.fr.md, or rules-2.fr.md."""
        stem, suffix = posixpath.splitext(file)
        names = (f"{numbered}.{language}{suffix}" for numbered in numbered_names(stem))
        return next(name for name in names if not self._workspace.folder.has(name))


def _stated(file: str, encoding: str) -> str | dict[str, str]:
    """Returns a document as game.yaml names it."""
    return {"file": file, "encoding": encoding} if encoding else file


def _documents(game: LiveGame) -> dict[tuple[str, ...], dict[str, Booklet]]:
    """Returns each document in each language, by its path in game.yaml."""
    documents: dict[tuple[str, ...], dict[str, Booklet]] = {}
    for language, edition in game.workspace.game.editions.items():
        for booklet in filter(None, [edition.rules, *edition.booklets]):
            path = ("rules",) if booklet is edition.rules else ("booklets", booklet.key, "text")
            documents.setdefault(path, {})[language] = booklet
    return documents


def shared_documents(game: LiveGame, language: str) -> list[str]:
    """Returns the files that this language reads, but that belong to a language listed before it."""
    shared = []
    for booklets in _documents(game).values():
        if language not in booklets:
            continue
        file = booklets[language].file
        first_reader = next(code for code, booklet in booklets.items() if booklet.file == file)
        if first_reader != language:
            shared.append(str(file))
    return shared


def text_file(game: LiveGame, name: str) -> TextFile:
    """Reads one of the game's text files for editing."""
    if not name.lower().endswith(TEXT_SUFFIXES):
        raise UsageError(f"'{name}' is not one of a game's text files.")
    game.workspace.require_unchanged(name)
    return TextFile(game.workspace.folder.read_bytes(name), name, game.workspace.encoding_of(name))
