"""Item edits in every table and game of the repository, judged by reading them again."""

import posixpath
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.core.findings import Findings
from pnp.editing.delimited_edits import DelimitedEdit
from pnp.editing.item_edits import ItemEditor
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_writing import as_typed
from pnp.model.items import Parsed
from pnp.model.loading import read_game
from pnp.source.decoding import decode
from pnp.source.folder import Folder
from pnp.source.tables import TableOptions, read_table
from tests.editing.samples import NASTY, ROOT, SAVED, files, texts

GAMES = [path.parent for path in files(".yaml") if path.name == "game.yaml" and "templates" not in path.parts]


class Changed(Folder):
    def __init__(self, root, changes):
        super().__init__(root)
        self.changes = changes

    def read_bytes(self, name, *limit):
        return self.changes.get(posixpath.normpath(name)) or super().read_bytes(name, *limit)


@pytest.mark.parametrize("path", files(".csv", ".tsv"), ids=lambda path: path.relative_to(ROOT).as_posix())
@settings(max_examples=12)
@given(saved=st.sampled_from(list(SAVED)), random=st.randoms(use_true_random=True), text=texts)
def test_a_cell_of_our_tables(path, saved, random, text):
    languages, options, value = ("en", "ru"), TableOptions(), f"<{text}>"

    def read(data):
        return read_table(Changed(ROOT, {path.name: data}), path.name, languages, options, Findings(), translates=False)

    # The frozen game of format 1 has one table in a code page.
    encoding = "cp1251" if path == ROOT / "tests/data/format-1/data/letters.ru.csv" else ""
    file = TextFile(SAVED[saved](decode(path.read_bytes(), "", encoding)), path.name)
    rows, edit = read(file.data), DelimitedEdit(file.text, path.name, (), options)
    index, column = random.randrange(len(rows)), random.choice(edit.columns)
    value = value if edit.old.delimiter != "\t" else " ".join(value.split())
    edit.set(line := rows[index].place.line, column.at, value)
    new, expected = edit.text(0), as_typed(rows)
    expected[index][column.field] = value
    found = as_typed(read(file.encoded(new)))
    assert found[index] == expected[index]
    # Words among a column's numbers change how those are read, so the other rows are compared as text.
    lines, height = file.text.splitlines(keepends=True), edit.old.text[edit.old.row_span(line)].count("\n")
    assert new.startswith("".join(lines[: line - 1])) and new.endswith("".join(lines[line - 1 + height :]))
    assert len(found) == len(expected)


@pytest.mark.parametrize("root", GAMES, ids=lambda path: path.name)
def test_a_field_of_each_component_of_our_games(root):
    parsed, random = Parsed(), Random(root.name)
    game = read_game(Folder(root), parsed)
    language = random.choice(game.languages)
    for key in game.edition(language).components:
        editor, items = ItemEditor(game, Folder(root), key, language), game.items(key, language)
        if editor.read_only_reason(item := random.choice(items)):
            continue
        words = [name for name in ("title", "text", "name") if name in item.fields and name not in item.varied]
        field, value = random.choice(words or ["new"]), f"<{random.choice(NASTY)}>"
        changed = read_game(Changed(root, editor.set_fields([(item, field, value)])), parsed).items(key, language)
        values = sorted(str(one.fields.get(field, "")) for one in changed)
        siblings = {one.id for one in editor.siblings(item)}
        assert values == sorted(value if one.id in siblings else str(one.fields.get(field, "")) for one in items)
