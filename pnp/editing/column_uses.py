"""Finds all that names a column: settings, claims, layers and documents."""

import re
from contextlib import suppress

from pnp.core.findings import Problem
from pnp.editing.field_tokens import Renaming, Visibility
from pnp.editing.field_uses import LayoutUses, Use, members, scalars
from pnp.editing.trial import Trial
from pnp.editing.yaml_spans import Node, Steps, YamlDocument

_GAME = "game.yaml"
# Below a component: the settings that name fields, and those that name layouts which see its items.
_FIELD_SETTINGS = (("untranslated",), ("order", "keep"))
_LAYOUT_SETTINGS = (("face",), ("back",), ("grid", "face"), ("map", "face"))
# Below a claim: the keys whose values are fields or expressions, and those that may also be mappings by field.
_CLAIM_READS = (("by",), ("per",), ("unique",), ("every",), ("hidden",), ("supplied", "needs"))
_CLAIM_PICKS = (("where",), ("sum",), ("distinct",), ("steps", "to"), ("steps", "through"))


class ColumnUses:
    """Every place in a game that names one column, and how it reads once that is renamed.

    `uses` and `shared_calls` are in YAML files. `documents` has the new bytes of each Markdown file that changes.
    """

    def __init__(self, trial: Trial, renaming: Renaming) -> None:
        self._trial = trial
        self._renaming = renaming
        self._top = YamlDocument(trial.folder.read_text(_GAME), _GAME).root
        self._fields = {field for key in renaming.keys for row in trial.rows(key)[:1] for field in row.variables}
        self.uses: list[Use] = []
        all_claims = [claim.key for claim in members(self._node("claims"))]
        claims = [name for name in all_claims if self._is_about_table("claims", name, "of")]
        # What an expression sees elsewhere, and what it sees when it is worked out for one of the table's items.
        self._outside = Visibility(row_names=frozenset(f"claims.{name}" for name in claims))
        self._inside = Visibility(has_item=True, row_names=self._outside.row_names)
        self._layouts = LayoutUses(trial, renaming, self._outside)
        self._read_components()
        self._read_claims()
        self._read_other_settings()
        booklets = self._read_booklets()
        layout_uses, self.shared_calls = self._layouts.finish()
        self.uses += layout_uses
        self.documents: dict[str, bytes] = {}
        for file in dict.fromkeys([*booklets, *self._layouts.markdown_files()]):
            self._rename_in_document(file, self._layouts.visibility_in(file))

    def _node(self, *path: str | int) -> Node | None:
        node: Node | None = self._top
        for step in path:
            node = node.member(step) if node else None
        return node

    def _values(self, *path: str | int) -> list[tuple[Node, Steps]]:
        return scalars(self._node(*path), path)

    def _is_about_table(self, *path: str | int) -> bool:
        """Says whether the value at a path names one of the components or tables that have the column."""
        return any(value.text in self._renaming.keys for value, _ in self._values(*path))

    def _read_names(self, *path: str | int) -> None:
        """Notes the values at a path, each of which is a field's name or an expression."""
        for value, value_path in self._values(*path):
            if self._renamed(value.text) != value.text:
                self.uses.append(Use(_GAME, value_path, self._renamed(value.text)))

    def _renamed(self, written: str) -> str:
        """Returns a field's name or an expression, with the column renamed.

        Another field's name stays, even if it has the column's name as one of its words.
        """
        if written == self._renaming.old:
            return self._renaming.new
        return written if written in self._fields else self._renaming.in_expression(written, self._inside)

    def compared_keys(self) -> set[str]:
        """Returns the keys in the `of` of each claim or band that names the column."""
        paths = {use.path[:2] for use in self.uses if use.file == _GAME and use.path[0] in ("claims", "bands")}
        paths = {path for path in paths if self._is_about_table(*path, "of")}
        return {value.text for path in paths for value, _ in self._values(*path, "of")}

    def _read_components(self) -> None:
        for component in members(self._node("components")):
            path = ("components", component.key)
            is_ours = component.key in self._renaming.keys
            visibility = self._inside if is_ours else self._outside
            for setting in _LAYOUT_SETTINGS:
                for value, value_path in self._values(*path, *setting):
                    self.uses += self._layouts.uses_under(_GAME, value, value_path, visibility)
                    self._layouts.follow(value.text, visibility, _GAME, value_path)
            has_our_links = self._is_about_table(*path, "map", "links")
            for value, value_path in self._values(*path, "map", "link_face"):
                self._layouts.follow(value.text, self._inside if has_our_links else self._outside, _GAME, value_path)
            if is_ours:
                for setting in _FIELD_SETTINGS:
                    self._read_names(*path, *setting)

    def _read_claims(self) -> None:
        for claim in members(self._node("claims")):
            path = ("claims", claim.key)
            if self._is_about_table(*path, "supplied", "from"):
                self._read_names(*path, "supplied", "field")
            if not self._is_about_table(*path, "of"):
                continue
            for setting in _CLAIM_READS:
                self._read_names(*path, *setting)
            for setting in _CLAIM_PICKS:
                self._read_picks((*path, *setting))

    def _read_picks(self, path: Steps) -> None:
        """Notes the keys of a mapping by field, or else the expression that stands in its place."""
        node = self._node(*path)
        if node is None or node.kind != "mapping":
            self._read_names(*path)
            return
        for member in node.members:
            renamed = self._renamed(member.key)
            if renamed != member.key:
                self.uses.append(Use(_GAME, (*path, member.key), renamed, is_key=True))

    def _read_other_settings(self) -> None:
        for band in members(self._node("bands")):
            is_ours = self._is_about_table("bands", band.key, "of")
            if is_ours:
                self._read_names("bands", band.key, "per")
            for value, path in self._values("bands", band.key, "face"):
                self._layouts.follow(value.text, self._inside if is_ours else self._outside, _GAME, path)
        for section in ("box", "table"):
            for side in ("face", "side", "back"):
                for value, _ in self._values(section, side):
                    self._layouts.follow(value.text, self._outside)

    def _read_booklets(self) -> list[str]:
        """Follows the layouts that the documents draw, and returns the documents' files."""
        files = []
        for edition in self._trial.game.editions.values():
            files += [str(booklet.file) for booklet in (edition.rules, *edition.booklets) if booklet]
        own_files = []
        for file in dict.fromkeys(files):
            with suppress(Problem):
                source = self._trial.folder.read_text(file, self._trial.game.encoding_of(file))
                for name in re.findall(r"""\bdiagram\(\s*["']([^"']+)""", source):
                    self._layouts.follow(name, self._outside)
                if not file.startswith("../"):
                    own_files.append(file)
        return own_files

    def _rename_in_document(self, file: str, visibility: Visibility) -> None:
        self.documents |= self._trial.rewritten(file, lambda text: self._renaming.in_template(text, visibility))
