"""What the forms ask for, beyond one value: claims, additions, pictures, and taking a component out."""

import re
from pathlib import PurePosixPath
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.names import free_names
from pnp.editing.new_parts import new_addition
from pnp.editing.removing import Removal
from pnp.editing.text_file import searchable_text
from pnp.editing.yaml_edits import with_value, without
from pnp.editing.yaml_spans import YamlDocument
from pnp.model.keys import as_list
from pnp.source.stock import stock_data
from pnp.web.studio import uploads
from pnp.web.studio.actions import Actions, Edit, Files
from pnp.web.studio.decisions import decided
from pnp.web.studio.file_actions import text_file

# A claim reads best if it starts with what it is about.
_FIRST_KEYS = ("of", "where", "per", "by")
_SETTINGS_SUFFIXES = (".yaml", ".yml", ".csv", ".tsv")


class GameActions(Actions):
    def set_claim(self) -> Edit:
        """Writes a claim. One with no `name` is new, and gets a name that the rules can quote."""
        asked = self._asked["claim"]
        claim = {key: asked[key] for key in _FIRST_KEYS if key in asked} | asked
        document = YamlDocument(text_file(self._live, "game.yaml").text)
        claims = document.read(["claims"]) or {}
        name = str(self._asked.get("name", "")) or _free_claim_name(claim, claims)
        old = claims.get(name)
        dropped_keys = [key for key in old if key not in claim] if isinstance(old, dict) else []

        def change(text: str) -> str:
            if not claims:
                return with_value(text, ["claims"], {name: claim}, block=True)
            # Key by key, so that the comments beside the others stay.
            for key in dropped_keys:
                text = without(text, ["claims", name, key])
            return with_value(text, ["claims", name], claim)

        return Edit("Change a claim" if old else "Add a claim", self._change_yaml(change, "game.yaml"), name)

    def delete_claim(self) -> Edit:
        removal = Removal(self._workspace)
        removal.remove_claim(str(self._asked["name"]))
        self._ask_about(removal, "this claim")
        return Edit("Delete a claim", removal.files)

    def delete_component(self) -> Edit:
        component = self._shown_deck.component
        if len(self._live.decks(self._language)) < 2:
            raise UsageError("A game needs one component. Add another first.")
        removal = Removal(self._workspace)
        removal.remove_component(component.key)
        self._ask_about(removal, component.name)
        return Edit(f"Take {component.name} out", removal.files)

    def _ask_about(self, removal: Removal, called: str) -> None:
        if removal.effects:
            question = f"If you take {called} out, {'; '.join(removal.effects)}."
            decided(self._asked, "removal", question, {"yes": "Take it out"})

    def add_setting(self) -> Edit:
        """Adds one of the things in additions.yaml."""
        kind = self._asked["kind"]
        game_file = text_file(self._live, "game.yaml")
        part = new_addition(game_file.text, self._workspace.folder, kind, str(self._asked.get("name", "")).strip())
        label = f"Add {stock_data('studio/additions')[kind]['label']}"
        return Edit(label, {**part.files, "game.yaml": game_file.encoded(part.game_text)}, part.key)

    def remove_name(self) -> Edit:
        """Removes a colour, a font or the like. If other settings or layouts seem to use it, the designer is asked."""
        path = self._asked["path"]
        files = self._change_yaml(lambda text: without(text, path), "game.yaml")
        folder = self._workspace.folder
        contents = {file: folder.read_bytes(file) for file in folder.own_files() if file.endswith(_SETTINGS_SUFFIXES)}
        as_a_value = re.compile(rf"(?m)(^|[:,\[{{\t;])\s*[\"']?{re.escape(str(path[-1]))}[\"']?\s*($|[,;\]}}\t#])")
        texts = {file: searchable_text(data) for file, data in (contents | files).items() if data}
        users = [file for file, text in texts.items() if as_a_value.search(text)]
        if users and path[0] in ("colors", "fonts", "styles"):
            question = f"“{path[-1]}” is used in {', '.join(users)}. Without it, you must choose another there."
            decided(self._asked, "removal", question, {"yes": "Remove it anyway"})
        return Edit(f"Remove {path[-1]}", files)

    def add_icon(self) -> Edit:
        """Puts an uploaded picture in the game's folder of icons, which it is given if it has none."""
        written = YamlDocument(text_file(self._live, "game.yaml").text).read(["icons"])
        sets = as_list(written) if written else []
        own_folders = [name for name in sets if isinstance(name, str) and not re.search(r"^\.\.|\.json$", name)]
        file = self._uploaded_picture(str(own_folders[0]) if own_folders else "icons")
        files: Files = {file: self._upload}
        if not own_folders:
            value = [*sets, "icons"] if sets else "icons"
            files |= self._change_yaml(lambda text: with_value(text, ["icons"], value), "game.yaml")
        name = PurePosixPath(file).stem
        return Edit(f"Add the icon {name}", files, name)

    def add_document_picture(self) -> Edit:
        """Puts an uploaded picture in art/, for a document to show."""
        file = self._uploaded_picture("art")
        return Edit(f"Add {file}", {file: self._upload}, file)

    def _uploaded_picture(self, folder: str) -> str:
        """Returns the upload's name in that folder. It raises unless the upload is a picture."""
        name = str(self._asked["name"])
        if uploads.is_font(name):
            raise UsageError(f"'{name}' is a font. Choose a PNG, JPEG, WebP, SVG or PDF file.")
        assets = self._workspace.piece_set(self._language, self._live.options).assets
        return uploads.file_for(name, self._upload, assets, folder)


def _free_claim_name(claim: dict[str, Any], taken: dict[str, Any]) -> str:
    """Returns a name such as cards_count. It has no hyphen, which an expression would read as a minus."""
    source = next(iter(as_list(claim.get("of", ""))), "")
    subject = next((key for key in claim if key not in ("of", "where", "per")), "")
    if subject == "by":
        subject = f"by {claim['by']}"
    names = (name.replace("-", "_") for name in free_names(f"{source} {subject}", "claim"))
    return next(name for name in names if name not in taken)
