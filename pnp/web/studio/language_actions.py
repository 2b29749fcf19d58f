"""Adding and removing a language, and the file that goes to its translator."""

import re
from collections.abc import Iterator
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.names import is_yaml
from pnp.editing.text_file import searchable_text
from pnp.editing.yaml_edits import with_inserted, with_value, without
from pnp.editing.yaml_spans import YamlDocument
from pnp.model.languages import LANGUAGE_CODE
from pnp.model.phrases import po_file_name
from pnp.web.studio.actions import Actions, Edit, Files
from pnp.web.studio.decisions import decided


class LanguageActions(Actions):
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

    def remove_language(self) -> Edit:
        """Removes a language, with its part of each translation in YAML, which could no longer be read as one."""
        code = str(self._asked["name"])
        languages = self._workspace.game.languages
        if code not in languages[1:]:
            raise UsageError(f"The game is not translated into '{code}'.")

        def without_texts(text: str) -> str:
            for path, translation in list(_translations(YamlDocument(text).root.written(), [], set(languages))):
                if code in translation:
                    text = without(text, [*path, code] if len(translation) > 1 else path)
            return text

        folder = self._workspace.folder
        files = Files()
        as_a_key = re.compile(rf"{re.escape(code)}[\"']?\s*:")
        for file in filter(is_yaml, folder.own_files()):
            if as_a_key.search(searchable_text(folder.read_bytes(file))):
                files |= self._change_yaml(without_texts, file)
        if changed := [file for file, data in files.items() if data != folder.read_bytes(file)]:
            question = f"The translations into {code} will be taken out of {', '.join(changed)}."
            decided(self._asked, "removal", question, {"yes": "Remove the language"})
        path: list[str | int] = ["languages", languages.index(code)]
        files |= self._change_yaml(lambda text: without(without_texts(text), path), "game.yaml")
        return Edit(f"Remove the language {code}", files)


def _translations(
    value: Any, path: list[str | int], languages: set[str]
) -> Iterator[tuple[list[str | int], dict[str, Any]]]:
    """Yields each mapping whose keys are all languages, with its path."""
    if isinstance(value, dict) and value and languages.issuperset(value):
        yield path, value
    elif isinstance(value, dict | list):
        members = value.items() if isinstance(value, dict) else enumerate(value)
        for step, member in members:
            yield from _translations(member, [*path, step], languages)
