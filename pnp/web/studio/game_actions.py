"""What the forms ask for, beyond one value: claims, additions, languages, and taking a component out."""

from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.new_parts import free_names, new_addition
from pnp.editing.removing import Removal
from pnp.editing.yaml_edits import with_inserted, with_value, without
from pnp.editing.yaml_spans import YamlDocument
from pnp.model.keys import as_list
from pnp.model.languages import LANGUAGE_CODE
from pnp.model.phrases import po_file_name
from pnp.source.stock import stock_data
from pnp.web.studio import uploads
from pnp.web.studio.actions import Actions, Edit
from pnp.web.studio.decisions import decided
from pnp.web.studio.file_actions import text_file

# A claim reads best if it starts with what it is about.
_FIRST_KEYS = ("of", "where", "per", "by")


class GameActions(Actions):
    def set_claim(self) -> Edit:
        """Writes a claim. One with no `name` is new, and gets a name that the rules can quote."""
        asked = self._asked["claim"]
        claim = {key: asked[key] for key in _FIRST_KEYS if key in asked} | asked
        document = YamlDocument(text_file(self._live, "game.yaml").text)
        claims = document.read(["claims"]) or {}
        name = str(self._asked.get("name", "")) or _free_claim_name(claim, claims)
        old = claims.get(name)

        def change(text: str) -> str:
            if not claims:
                return with_value(text, ["claims"], {name: claim}, block=True)
            # Key by key, so that the comments beside the others stay.
            for key in old if isinstance(old, dict) else ():
                if key not in claim:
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

    def add_language(self) -> Edit:
        code = str(self._asked["name"]).strip()
        languages = self._workspace.game.languages
        if not LANGUAGE_CODE.fullmatch(code):
            raise UsageError(f"'{code}' is not a language's code. Write one such as de, ru or pt-BR.")
        if code in languages:
            raise UsageError(f"The game is in '{code}' already.")

        def change(text: str) -> str:
            if isinstance(YamlDocument(text).read(["languages"]), list):
                return with_inserted(text, ["languages", len(languages)], code)
            return with_value(text, ["languages"], [*languages, code])

        return Edit(f"Add the language {code}", self._change_yaml(change, "game.yaml"), code)

    def write_translators_file(self) -> Edit:
        """Writes a language's .po file, or brings it up to date."""
        from pnp.editing.translation_files import updated_po_file

        code = str(self._asked["name"])
        file = po_file_name(code)
        return Edit(f"Write {file}", {file: updated_po_file(self._workspace, code)}, file)

    def take_translators_file(self) -> Edit:
        """Puts an uploaded .po file in the place of the language's own."""
        from pnp.editing.translation_files import require_readable_po

        code = str(self._asked["name"])
        if code not in self._workspace.game.languages[1:]:
            raise UsageError(f"The game is not translated into '{code}'. Add that language first.")
        file = po_file_name(code)
        require_readable_po(self._upload, file)
        return Edit(f"Replace {file}", {file: self._upload}, file)

    def add_document_picture(self) -> Edit:
        """Puts an uploaded picture in art/, for a document to show."""
        name = str(self._asked["name"])
        if uploads.is_font(name):
            raise UsageError(f"'{name}' is a font. Choose a PNG, JPEG, WebP, SVG or PDF file.")
        assets = self._workspace.piece_set(self._language, self._live.options).assets
        file = uploads.file_for(name, self._upload, assets, "art")
        return Edit(f"Add {file}", {file: self._upload}, file)


def _free_claim_name(claim: dict[str, Any], taken: dict[str, Any]) -> str:
    """Returns a name such as cards_count. It has no hyphen, which an expression would read as a minus."""
    source = next(iter(as_list(claim.get("of", ""))), "")
    subject = next((key for key in claim if key not in ("of", "where", "per")), "")
    if subject == "by":
        subject = f"by {claim['by']}"
    names = (name.replace("-", "_") for name in free_names(f"{source} {subject}", "claim"))
    return next(name for name in names if name not in taken)
