"""Finds where the layouts of a game read a column. It changes nothing."""

import posixpath
import re
from collections import defaultdict
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import NamedTuple

from pnp.core.findings import Problem, UsageError
from pnp.editing.field_tokens import Renaming, Sight
from pnp.editing.trial import Trial
from pnp.editing.yaml_spans import Node, YamlDocument
from pnp.elements.layouts import find_layout
from pnp.source.stock import STOCK

Steps = tuple[str | int, ...]
_ANY_TAG = re.compile(r"\{\{.*?\}\}|\{%.*%\}", re.DOTALL)


class Use(NamedTuple):
    """A value in a YAML file that names the column, or with `is_key` a key that does."""

    file: str
    path: Steps
    # How it reads after the renaming.
    renamed: str
    is_key: bool = False


class Handover(NamedTuple):
    """A place that names a layout which reads the column, and which can't be changed since others use it too."""

    file: str
    # Leads to a `use` layer, or in game.yaml to a `face` or `back`.
    path: Steps
    sight: Sight
    is_stock: bool


class _Call(NamedTuple):
    """One place that names a layout or a Markdown file."""

    file: str
    path: Steps
    sight: Sight
    # With the names that `with` gives.
    inner_sight: Sight
    called: str


def members(node: Node | None) -> list[Node]:
    return node.members if node else []


def scalars(node: Node | None, path: Steps) -> list[tuple[Node, Steps]]:
    """Returns each single value in a node, with its path."""
    if node is None:
        return []
    if node.kind == "scalar":
        return [(node, path)]
    found = []
    for index, member in enumerate(node.members):
        found += scalars(member, (*path, index if node.kind == "list" else member.key))
    return found


class LayoutUses:
    """Follows the layouts from each place that names one, and notes where they read the column."""

    def __init__(self, trial: Trial, renaming: Renaming, outside: Sight) -> None:
        """`outside` is what every expression sees, such as a rulebook's."""
        self._trial = trial
        self._renaming = renaming
        self._outside = outside
        self._calls: list[_Call] = []
        # By file: each way in which it is reached.
        self._sights: defaultdict[str, list[Sight]] = defaultdict(list)
        self._found: list[Use] = []
        self._is_following = True

    def follow(self, name: str, sight: Sight, file: str = "", path: Steps = ()) -> None:
        """Follows the layout that is named at a place. A template stands for every layout that it may name."""
        for called in self._layout_files(name):
            self._enter(_Call(file, path, sight, sight, called))

    def _enter(self, call: _Call) -> None:
        if not self._is_following:
            return
        self._calls.append(call)
        if call.inner_sight not in self._sights[call.called]:
            self._sights[call.called].append(call.inner_sight)
            self._uses_in(call.called, call.inner_sight)

    def _layout_files(self, name: str) -> list[str]:
        names = [name]
        if "{" in name:
            pattern = _ANY_TAG.sub("*", name)
            files = self._trial.folder.glob("layouts/**/*.y*ml")
            own_names = [posixpath.splitext(file.removeprefix("layouts/"))[0] for file in files]
            names = [own for own in own_names if fnmatchcase(own, pattern)]
            # A choice, as in {{ 'a' if rare else 'b' }}, spells its layouts out.
            spelt = [own for own in names if f"'{own}'" in name or f'"{own}"' in name]
            names = spelt or names
        found = []
        for layout in names:
            with suppress(Problem):
                folder, file = find_layout(self._trial.folder, layout)
                found.append(folder.label + file)
        return found

    def _is_changeable(self, file: str) -> bool:
        return not file.startswith((STOCK.label, "../"))

    def _is_own(self, file: str) -> bool:
        """Says whether the file is read only for the table's items, so that it may take the new name."""
        return self._is_changeable(file) and all(sight.sees(self._renaming.old) for sight in self._sights[file])

    def sight_in(self, file: str) -> Sight:
        """Returns what a file sees however it is reached."""
        sights = self._sights[file] or [self._outside]
        return Sight(
            all(sight.has_item for sight in sights),
            frozenset[str]().union(*(sight.given for sight in sights)),
            frozenset[str]().union(*(sight.holders for sight in sights)),
        )

    def markdown_files(self) -> list[str]:
        return [file for file in self._sights if file.endswith(".md") and self._is_changeable(file)]

    def finish(self) -> tuple[list[Use], list[Handover]]:
        """Returns the uses in the game's own layouts, once all the places that name layouts have been followed."""
        self._is_following = False
        uses = []
        for file in self._trial.folder.glob("layouts/**/*.y*ml"):
            uses += self._uses_in(file, self.sight_in(file))
        handovers: dict[tuple[str, Steps], Handover] = {}
        for call in self._calls:
            is_ours = call.file == "game.yaml" or self._is_own(call.file)
            is_seen = call.inner_sight.sees(self._renaming.old)
            if is_ours and is_seen and not self._is_own(call.called) and self._reads(call.called, set()):
                is_stock = call.called.startswith(STOCK.label)
                handovers[call.file, call.path] = Handover(call.file, call.path, call.sight, is_stock)
        return uses, list(handovers.values())

    def _reads(self, file: str, visited: set[str]) -> bool:
        """Says whether a file, or one that it names, takes the column from its item."""
        visited.add(file)
        if self._uses_in(file, Sight(has_item=True)) != self._uses_in(file, Sight()):
            return True
        calls = [call for call in self._calls if call.file == file and call.inner_sight.sees(self._renaming.old)]
        return any(call.called not in visited and self._reads(call.called, visited) for call in calls)

    def _uses_in(self, file: str, sight: Sight) -> list[Use]:
        outer = self._found
        found = self._found = []
        folder = STOCK if file.startswith(STOCK.label) else self._trial.folder
        # A file that can't be read has its own finding.
        with suppress(Problem, UsageError):
            source = folder.read_text(file.removeprefix(STOCK.label))
            if file.endswith(".md"):
                self._note(file, (), source, self._renaming.in_template(source, sight))
            else:
                self._walk(file, YamlDocument(source, file).root, (), sight)
        self._found = outer
        return found

    def uses_under(self, file: str, node: Node, path: Steps, sight: Sight) -> list[Use]:
        """Returns the uses in values that are written as a layer's are, such as styles."""
        self._found = []
        self._walk(file, node, path, sight)
        return self._found

    def _note(self, file: str, path: Steps, old: str, new: str) -> None:
        if new != old:
            self._found.append(Use(file, path, new))

    def _walk(self, file: str, node: Node, path: Steps, sight: Sight) -> None:
        if node.kind == "scalar":
            self._note(file, path, node.text, self._renaming.in_template(node.text, sight))
        elif node.kind == "mapping":
            self._walk_mapping(file, node, path, sight)
        elif node.kind == "list":
            for index, member in enumerate(node.members):
                if let := member.member("let"):
                    sight = self._walk_names(file, let, (*path, index, "let"), sight, is_in_turn=True)
                else:
                    self._walk(file, member, (*path, index), sight)

    def _walk_names(self, file: str, names: Node, path: Steps, sight: Sight, is_in_turn: bool) -> Sight:
        """Walks the values of a `let`, which see each other in turn, or of a `with`. Returns the sight after it."""
        after = sight
        for name in names.members:
            seen = after if is_in_turn else sight
            self._walk(file, name, (*path, name.key), seen)
            after = after.with_names([name.key], self._renaming.gives_rows(name.text, seen))
        return after

    def _walk_mapping(self, file: str, node: Node, path: Steps, sight: Sight) -> None:
        renaming = self._renaming
        loop = node.member("for")
        if loop and (parts := re.fullmatch(r"(.+?)(\s+in\s.*)", loop.text, re.DOTALL)):
            self._note(file, (*path, "for"), loop.text, parts[1] + renaming.in_expression(parts[2], sight))
            sight = sight.with_names(re.findall(r"\w+", parts[1]), renaming.gives_rows(parts[2], sight))
        inner_sight = sight
        for member in node.members:
            inner_path = (*path, member.key)
            if member.key == "with":
                inner_sight = self._walk_names(file, member, inner_path, sight, is_in_turn=False)
            elif member.key == "by" and node.member("values"):
                if member.text == renaming.old and sight.sees(renaming.old):
                    self._note(file, inner_path, member.text, renaming.new)
            elif member.key == "if":
                for value, value_path in scalars(member, inner_path):
                    self._note(file, value_path, value.text, renaming.in_expression(value.text, sight))
            elif member is not loop:
                self._walk(file, member, inner_path, sight)
        for called in self._files_named_by(node):
            self._enter(_Call(file, path, sight, inner_sight, called))

    def _files_named_by(self, layer: Node) -> list[str]:
        files = []
        for value, _ in [*scalars(layer.member("use"), ()), *scalars(layer.member("cells"), ())]:
            files += self._layout_files(value.text)
        for value, _ in scalars(layer.member("markdown"), ()):
            if value.text.endswith(".md") and "\n" not in value.text:
                with suppress(Problem):
                    files += self._trial.folder.glob(_ANY_TAG.sub("*", value.text))
        return files
