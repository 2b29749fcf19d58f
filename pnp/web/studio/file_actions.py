"""Typing in a text file, and new components, backs and rulebooks."""

from pnp.authoring.edits import yaml_edits
from pnp.authoring.edits.text_file import TextFile
from pnp.authoring.new_parts import free_names, with_component
from pnp.authoring.saving import TEXT_SUFFIXES
from pnp.core.findings import UsageError
from pnp.source.stock import STOCK
from pnp.web.live_game import LiveGame
from pnp.web.studio.actions import Actions, Edit, Files
from pnp.web.studio.layer_actions import new_layer


class FileActions(Actions):
    def write_text(self) -> Edit:
        file = str(self._asked["file"])
        return Edit(f"Type in {file}", {file: text_file(self._live, file).retyped(str(self._asked["text"]))})

    def add_component(self) -> Edit:
        edition, files, keys = self._work.game.edition(self._language), Files(), list[str]()
        taken, name = [*edition.components, *edition.tables, *edition.broken], str(self._asked["name"])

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
        key, side, folder = self._deck.component.key, str(self._asked["side"]), self._work.folder
        names = free_names(f"{key} {side}", side)
        name = next(one for one in names if not any(own.has(f"layouts/{one}.yaml") for own in (folder, STOCK)))
        blank = yaml_edits.with_inserted("layers: []\n", ["layers", 0], new_layer("background", False, None))
        game = self._yaml(lambda text: yaml_edits.with_value(text, ["components", key, side], name), "game.yaml")
        return Edit(f"Add a {side}", {f"layouts/{name}.yaml": blank.encode(), **game})

    def add_rules(self) -> Edit:
        files: Files = {} if self._work.folder.has("rules.md") else {"rules.md": STOCK.read_bytes("studio/rules.md")}
        game = self._yaml(lambda text: yaml_edits.with_value(text, ["rules"], "rules.md"), "game.yaml")
        return Edit("Add a rulebook", files | game)


def text_file(game: LiveGame, name: str) -> TextFile:
    if not name.lower().endswith(TEXT_SUFFIXES):
        raise UsageError(f"'{name}' is not one of a game's text files.")
    game.workspace.require_unchanged(name)
    return TextFile(game.workspace.folder.read_bytes(name), name, game.workspace.encoding_of(name))
