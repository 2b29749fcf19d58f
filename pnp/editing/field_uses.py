"""Finds where the layouts of a game read a column. It changes nothing."""

import posixpath
import re
from collections import defaultdict
from contextlib import suppress
from fnmatch import fnmatchcase

from pnp.core.findings import Problem, UsageError
from pnp.core.records import Record
from pnp.editing.field_tokens import Renaming, Visibility
from pnp.editing.trial import Trial
from pnp.editing.yaml_spans import Node, Steps, YamlDocument
from pnp.elements.layouts import find_layout
from pnp.source.stock import STOCK

_ANY_TAG = re.compile(r"\{\{.*?\}\}|\{%.*%\}", re.DOTALL)


class Use(Record):
    """A value in a YAML file that names the column, or with `is_key` a key that does."""

    file: str
    path: Steps
    # How it reads after the renaming.
    renamed: str
    is_key: bool = False


class SharedLayoutCall(Record):
    """A place that names a layout which reads the column, but which is stock or shared, and so can't be changed.

    The place has to pass the column to that layout under its old name.
    """

    file: str
    # Leads to a `use` layer, or in game.yaml to a `face` or `back`.
    path: Steps
    visibility: Visibility
    is_stock: bool


class _LayoutCall(Record):
    """One place that names a layout or a Markdown file."""

    file: str
    path: Steps
    visibility: Visibility
    # The visibility in the called file, with the names that `with` defines.
    inner_visibility: Visibility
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

    def __init__(self, trial: Trial, renaming: Renaming, outside: Visibility) -> None:
        """Starts with no layout followed. `outside` is what an expression sees with no item, as in a rulebook."""
        self._trial = trial
        self._renaming = renaming
        self._outside = outside
        self._calls: list[_LayoutCall] = []
        # By file: each visibility with which it is reached.
        self._visibilities: defaultdict[str, list[Visibility]] = defaultdict(list)
        self._found: list[Use] = []
        self._is_following = True

    def follow(self, name: str, visibility: Visibility, file: str = "", path: Steps = ()) -> None:
        """Follows the layout that is named at a place. A template stands for every layout that it may name."""
        for called in self._layout_files(name):
            self._enter(_LayoutCall(file, path, visibility, visibility, called))

    def _enter(self, call: _LayoutCall) -> None:
        """Notes a call, and walks the called file unless it has been walked with that visibility."""
        if not self._is_following:
            return
        self._calls.append(call)
        if call.inner_visibility not in self._visibilities[call.called]:
            self._visibilities[call.called].append(call.inner_visibility)
            self._uses_in(call.called, call.inner_visibility)

    def _layout_files(self, name: str) -> list[str]:
        """Returns the file of the named layout, or for a template those of all the layouts that it may name."""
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
        always_sees_it = all(visibility.sees(self._renaming.old) for visibility in self._visibilities[file])
        return self._is_changeable(file) and always_sees_it

    def visibility_in(self, file: str) -> Visibility:
        """Returns what is visible in a file on every way by which it is reached."""
        visibilities = self._visibilities[file] or [self._outside]
        return Visibility(
            all(visibility.has_item for visibility in visibilities),
            frozenset[str]().union(*(visibility.local_names for visibility in visibilities)),
            frozenset[str]().union(*(visibility.row_names for visibility in visibilities)),
        )

    def markdown_files(self) -> list[str]:
        return [file for file in self._visibilities if file.endswith(".md") and self._is_changeable(file)]

    def finish(self) -> tuple[list[Use], list[SharedLayoutCall]]:
        """Returns the uses in the game's own layouts, once all the places that name layouts have been followed."""
        self._is_following = False
        uses = []
        for file in self._trial.folder.glob("layouts/**/*.y*ml"):
            uses += self._uses_in(file, self.visibility_in(file))
        shared_calls: dict[tuple[str, Steps], SharedLayoutCall] = {}
        for call in self._calls:
            is_ours = call.file == "game.yaml" or self._is_own(call.file)
            is_seen = call.inner_visibility.sees(self._renaming.old)
            if is_ours and is_seen and not self._is_own(call.called) and self._reads(call.called, set()):
                is_stock = call.called.startswith(STOCK.label)
                shared_calls[call.file, call.path] = SharedLayoutCall(call.file, call.path, call.visibility, is_stock)
        return uses, list(shared_calls.values())

    def _reads(self, file: str, visited: set[str]) -> bool:
        """Says whether a file, or one that it names, takes the column from its item."""
        visited.add(file)
        if self._uses_in(file, Visibility(has_item=True)) != self._uses_in(file, Visibility()):
            return True
        calls = [call for call in self._calls if call.file == file and call.inner_visibility.sees(self._renaming.old)]
        return any(call.called not in visited and self._reads(call.called, visited) for call in calls)

    def _uses_in(self, file: str, visibility: Visibility) -> list[Use]:
        """Returns the uses in one layout or Markdown file."""
        outer = self._found
        self._found = []
        folder = STOCK if file.startswith(STOCK.label) else self._trial.folder
        # A file that can't be read has its own finding.
        with suppress(Problem, UsageError):
            source = folder.read_text(file.removeprefix(STOCK.label))
            if file.endswith(".md"):
                self._note(file, (), source, self._renaming.in_template(source, visibility))
            else:
                self._walk(file, YamlDocument(source, file).root, (), visibility)
        found = self._found
        self._found = outer
        return found

    def uses_under(self, file: str, node: Node, path: Steps, visibility: Visibility) -> list[Use]:
        """Returns the uses in values that are written as a layer's are, such as styles."""
        self._found = []
        self._walk(file, node, path, visibility)
        return self._found

    def _note(self, file: str, path: Steps, old: str, new: str) -> None:
        if new != old:
            self._found.append(Use(file, path, new))

    def _walk(self, file: str, node: Node, path: Steps, visibility: Visibility) -> None:
        if node.kind == "scalar":
            self._note(file, path, node.text, self._renaming.in_template(node.text, visibility))
        elif node.kind == "mapping":
            self._walk_mapping(file, node, path, visibility)
        elif node.kind == "list":
            for index, member in enumerate(node.members):
                if let := member.member("let"):
                    visibility = self._walk_names(file, let, (*path, index, "let"), visibility, is_in_turn=True)
                else:
                    self._walk(file, member, (*path, index), visibility)

    def _walk_names(self, file: str, names: Node, path: Steps, visibility: Visibility, is_in_turn: bool) -> Visibility:
        """Walks the values of a `let` or a `with`, and returns the visibility with their names defined.

        With `is_in_turn`, as in a `let`, each value sees the names before it.
        """
        after = visibility
        for name in names.members:
            seen = after if is_in_turn else visibility
            self._walk(file, name, (*path, name.key), seen)
            after = after.with_names([name.key], self._renaming.gives_rows(name.text, seen))
        return after

    def _walk_loop(self, file: str, loop: Node, path: Steps, visibility: Visibility) -> Visibility:
        """Walks a layer's `for`, and returns the visibility with its variables defined."""
        match = re.fullmatch(r"(.+?)(\s+in\s.*)", loop.text, re.DOTALL)
        if not match:
            return visibility
        variables, source = match.groups()
        self._note(file, path, loop.text, variables + self._renaming.in_expression(source, visibility))
        return visibility.with_names(re.findall(r"\w+", variables), self._renaming.gives_rows(source, visibility))

    def _walk_mapping(self, file: str, node: Node, path: Steps, visibility: Visibility) -> None:
        renaming = self._renaming
        loop = node.member("for")
        if loop:
            visibility = self._walk_loop(file, loop, (*path, "for"), visibility)
        inner_visibility = visibility
        for member in node.members:
            inner_path = (*path, member.key)
            if member.key == "with":
                inner_visibility = self._walk_names(file, member, inner_path, visibility, is_in_turn=False)
            elif member.key == "by" and node.member("values"):
                if member.text == renaming.old and visibility.sees(renaming.old):
                    self._note(file, inner_path, member.text, renaming.new)
            elif member.key == "if":
                for value, value_path in scalars(member, inner_path):
                    self._note(file, value_path, value.text, renaming.in_expression(value.text, visibility))
            elif member is not loop:
                self._walk(file, member, inner_path, visibility)
        for called in self._files_named_by(node):
            self._enter(_LayoutCall(file, path, visibility, inner_visibility, called))

    def _files_named_by(self, layer: Node) -> list[str]:
        """Returns the layouts and Markdown files that a layer draws."""
        files = []
        for value, _ in [*scalars(layer.member("use"), ()), *scalars(layer.member("cells"), ())]:
            files += self._layout_files(value.text)
        for value, _ in scalars(layer.member("markdown"), ()):
            if value.text.endswith(".md") and "\n" not in value.text:
                with suppress(Problem):
                    files += self._trial.folder.glob(_ANY_TAG.sub("*", value.text))
        return files
