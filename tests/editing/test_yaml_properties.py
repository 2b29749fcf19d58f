"""Each kind of edit, at places that are drawn from every YAML file of the repository."""

import copy
import re
from functools import reduce
from operator import getitem
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.core.findings import Findings
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_edits import flow_text, with_copy, with_inserted, with_moved, with_value, without
from pnp.editing.yaml_spans import YamlDocument
from pnp.editing.yaml_writing import as_typed
from pnp.source.decoding import decode
from pnp.source.yaml_file import parse_yaml
from tests.editing.samples import NASTY, ROOT, SAVED, files, texts

values = st.recursive(
    texts | st.integers(-9, 99) | st.sampled_from([None, True, 0.5]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=4,
)
ODD_STYLES = """\
# head
a:   # beside a
- - 1
  - [x,   # beside x
     y]
-
  k: >-
    folded
    text

  empty:
  # above m
  m: {
    n: 'o',  # beside n
    p: "q
      r"
  }
- plain
  goes on
b: |+
  kept

c: [{d: 1},
    {e: }]
"""


def read(text):
    return as_typed(parse_yaml(decode(text.encode(), ""), "", Findings()))


def unshared(node, path=()):
    """Each node with its path, but for those that aliases repeat."""
    if not node.anchor and node.key != "<<":
        yield path, node
        for index, member in enumerate(node.members):
            yield from unshared(member, (*path, index if node.kind == "list" else member.key))


def comments(text):
    return sorted(re.findall(r"(?<!\S)# [^\r\n]*", text))


def check_edits(data, random, value):
    file = TextFile(data, "a.yaml")
    text, document = file.text, YamlDocument(file.text)
    old, nodes = read(text), dict(unshared(document.root))
    free = [path for path, node in nodes.items() if path and not any(inner.anchor for inner in node.walk())]

    def changed(path, change):
        whole = copy.deepcopy(old)
        change(reduce(getitem, path[:-1], whole), path[-1])
        return whole

    path = random.choice(free)
    node, typed = nodes[path], as_typed(value)
    assert with_value(text, path, reduce(getitem, path, old)) == text
    new = with_value(text, path, value)
    assert read(decode(file.encoded(new), "")) == changed(path, lambda parent, step: parent.__setitem__(step, typed))
    # Only the lines of the value may differ.
    lines = re.findall(r"[^\r\n]*(?:\r\n?|\n|\Z)", text)
    first, last = document.text.count("\n", 0, node.lead), document.text.count("\n", 0, node.end)
    assert new.startswith("".join(lines[:first])) and new.endswith("".join(lines[last + 1 :]))
    if node.kind == "scalar" and "#" not in node.text + str(value):
        assert comments(new) == comments(text)
    if not nodes[path[:-1]].member("<<"):
        assert read(without(text, path)) == changed(path, lambda parent, step: parent.pop(step))

    if mappings := [path for path, node in nodes.items() if node.kind == "mapping" and node.members]:
        path = (*random.choice(mappings), "new key")
        new = with_value(text, path, value)
        assert read(new) == changed(path, lambda parent, step: parent.__setitem__(step, typed))
        signs = iter(new)
        assert all(sign in signs for sign in text)

    if members := [path for path in free if isinstance(path[-1], int)]:
        path = random.choice(members)
        assert read(with_inserted(text, path, value)) == changed(path, lambda parent, at: parent.insert(at, typed))
        assert read(with_copy(text, path)) == changed(path, lambda parent, at: parent.insert(at, parent[at]))
        if path[:-1] in free:
            index = random.randrange(len(nodes[path[:-1]].members))
            new = with_moved(text, path, index)
            assert read(new) == changed(path, lambda parent, at: parent.insert(index, parent.pop(at)))
            assert comments(new) == comments(text)


# Our layouts are much alike, so every third file is enough.
@pytest.mark.parametrize("path", files(".yaml", ".yml")[::3], ids=lambda path: path.relative_to(ROOT).as_posix())
def test_edits_of_our_files(path):
    # Hypothesis would start every file with the same simplest example.
    random = Random(path.relative_to(ROOT).as_posix())
    for value in (random.choice(NASTY), {"a": random.sample(NASTY, 2)}):
        check_edits(random.choice(list(SAVED.values()))(decode(path.read_bytes(), "")), random, value)


@settings(max_examples=250)
@given(st.sampled_from(list(SAVED)), st.randoms(use_true_random=True), values)
def test_edits_of_odd_styles(saved, random, value):
    check_edits(SAVED[saved](ODD_STYLES), random, value)


@given(values)
def test_flow_text_is_one_line_that_reads_back(value):
    assert len(flow_text(value).splitlines()) == 1
    assert read(flow_text(value)) == as_typed(value)
