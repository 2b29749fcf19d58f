"""What the panel asks for: one value of a layer, a component or the game."""

from contextlib import suppress
from typing import Any

from pnp.core.findings import Problem, UsageError
from pnp.editing import yaml_edits
from pnp.editing.layer_edits import value_at
from pnp.graphics.color import parse_color
from pnp.web.studio.actions import Actions, Edit, parsed
from pnp.web.studio.shared_words import is_translating

# The keys whose values are printed as words.
_KEYS_OF_WORDS = ("text", "markdown", "title", "name")
_GREY = "#808080"


class SettingActions(Actions):
    def set(self) -> Edit:
        path = self._asked["path"]
        typed = str(self._asked["text"])
        value = typed if self._asked.get("is_text") else parsed(typed)
        key = next((step for step in reversed(path) if isinstance(step, str)), "a value")

        def change(text: str) -> str:
            old = _written(text, path)
            languages = self._live.all_languages
            if old is not None and self._asked.get("is_new"):
                raise UsageError(f"There is a '{key}' already. Choose another name.")
            is_given_to_a_layout = path[-2:-1] == ["with"]
            is_worded = key in _KEYS_OF_WORDS or (is_given_to_a_layout and " " in str(old))
            subject = f"{self._asked['file']} {path}"
            if is_worded and is_translating(self._asked, old, subject, f"“{old}”", self._language, languages):
                return yaml_edits.with_value(text, path, dict.fromkeys(languages, old) | {self._language: value})
            inks = [*path[:-1], "cmyk"]
            if key == "rgb" and str(old).lower() != typed.lower() and _written(text, inks) is not None:
                # They were chosen for the old colour. Without them, a press's inks are worked out from the new one.
                text = yaml_edits.without(text, inks)
            return yaml_edits.with_value(text, path, value)

        return Edit(f"Set {key}", self._change_layout(change))

    def remove(self) -> Edit:
        path = self._asked["path"]
        label = "Delete a layer" if isinstance(path[-1], int) else f"Remove {path[-1]}"
        return Edit(label, self._change_layout(lambda text: yaml_edits.without(text, path)))

    def add_color(self) -> Edit:
        """Adds a colour. A name from CSS starts as that colour, since layers may be using it."""
        name = str(self._asked["name"])
        value = _GREY
        if name.lower() in (known.lower() for known in (*self._workspace.game.colors, "black", "white")):
            raise UsageError(f"There is a colour '{name}' already. Choose another name.")
        with suppress(Problem):
            parse_color(name, {})
            value = name
        files = self._change_yaml(lambda text: yaml_edits.with_value(text, ["colors", name], value), "game.yaml")
        return Edit(f"Add the colour {name}", files)


def _written(text: str, path: list[Any]) -> Any:
    """Returns what the file has at that path, or None if it has nothing there."""
    try:
        return value_at(text, path)
    except (UsageError, Problem):
        return None
