import pytest

from pnp.core.findings import Place, UsageError
from pnp.editing.yaml_edits import flow_text, with_copy, with_inserted, with_moved, with_value, without
from pnp.source.values import scalar

MERGED = "a: &a {x: 1, box: [1, 2]}\nb:\n  <<: *a\nc: *a\n"


@pytest.mark.parametrize(
    ("before", "path", "value", "after"),
    [
        ("a: 1  # one\nb: 2\n", ["a"], 11, "a: 11  # one\nb: 2\n"),
        ("a: 1", ["a"], "11", "a: 11"),
        ("a: 1", ["b"], True, "a: 1\nb: true"),
        ("a: 1\r\n", ["b"], 1e-7, "a: 1\r\nb: 0.0000001\r\n"),
        ("a: 1\n", ["a"], scalar("010", Place("", 1)), "a: 010\n"),
        ("a: 'x'\n", ["a"], "it's", "a: 'it''s'\n"),
        ('a: "x"\n', ["a"], "y", 'a: "y"\n'),
        ('a: "{{ x }}"\n', ["a"], 5, "a: 5\n"),
        ('a: "11"\n', ["a"], 11, 'a: "11"\n'),
        ("a: x\n", ["a"], "{{ x }}", 'a: "{{ x }}"\n'),
        ("a: x\n", ["a"], "b, c", "a: b, c\n"),
        ("{a: x}\n", ["a"], "b, c", '{a: "b, c"}\n'),
        ("{a: x}\n", ["a"], "b\nc", '{a: "b\\nc"}\n'),
        ("{a: , b: 1}\n", ["a"], 2, "{a: 2 , b: 1}\n"),
        ("a: x # c\nb: 1\n", ["a"], "b\nc", "a: | # c\n  b\n  c\nb: 1\n"),
        ("a: x\n    # c\n", ["a"], "b\nc", 'a: "b\\nc"\n    # c\n'),
        ("a: |-\n    x\n\nb: 1\n", ["a"], "y", "a: |-\n    y\n\nb: 1\n"),
        ("a: >\n  x\n", ["a"], "y\nz", "a: >\n  y\n\n  z\n"),
        ("a: | # c\n  x\nb: 1\n", ["a"], 5, "a: 5 # c\nb: 1\n"),
        ("a: x # c\n", ["a"], None, "a: # c\n"),
        ("a: #fff\n", ["a"], "#fff", 'a: "#fff" #fff\n'),
        ("a: &n 1\nb: *n\n", ["a"], 2, "a: &n 2\nb: *n\n"),
        ("box: [5,  '4', 100%-10]\n", ["box"], [6, 4, "100%-10"], "box: [6,  '4', 100%-10]\n"),
        ("a: [1]\n", ["a", 1], 2, "a: [1, 2]\n"),
        ("a:\n- 1\nb: 2\n", ["a", 1], 2, "a:\n- 1\n- 2\nb: 2\n"),
        ("a: # c\n  - 1\nb: 2\n", ["a"], "x", "a: x # c\nb: 2\n"),
        ("- a: 1\n\n# next\n- b: 2\n", [0, "box"], [1, 2], "- a: 1\n  box: [1, 2]\n\n# next\n- b: 2\n"),
        ("- {a: 1}  # c\n", [0, "b", "c"], 2, "- {a: 1, b: {c: 2}}  # c\n"),
        ("a:\nb: 1\n", ["a", "c"], 2, "a: {c: 2}\nb: 1\n"),
        ("# only this\n", ["a"], 1, "# only this\na: 1\n"),
        ("```yaml\na: 1\n```\n", ["b"], 2, "```yaml\na: 1\nb: 2\n```\n"),
        (MERGED, ["b", "x"], 1, MERGED),
        (MERGED, ["b", "x"], 2, MERGED.replace("c:", "  x: 2\nc:")),
        (MERGED, ["b", "box", 1], 3, MERGED.replace("c:", "  box: [1, 3]\nc:")),
        (MERGED, ["c"], 2, MERGED.replace("c: *a", "c: 2")),
    ],
)
def test_setting(before, path, value, after):
    assert with_value(before, path, value) == after


@pytest.mark.parametrize("before", ["a: 1\n", "a: 1\nparts:\n", "a: 1\nparts: {}\n"])
def test_setting_in_block_style(before):
    after = with_value(before, ["parts", "cards"], {"size": "poker", "items": [{"count": 2}]}, block=True)
    assert after == "a: 1\nparts:\n  cards:\n    size: poker\n    items:\n      - {count: 2}\n"


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("a: 1 # one\n# two\nb: 2\n", ["a"], "# two\nb: 2\n"),
        ("a: 1\r\nb: 2", ["b"], "a: 1"),
        ("- a: 1 # one\n  b: 2\n", [0, "a"], "- b: 2\n"),
        ("- a: 1\n  # two\n  b: 2\n", [0, "a"], "-\n  # two\n  b: 2\n"),
        ("- a: 1\n", [0, "a"], "- {}\n"),
        ("a:\n  - 1\nb: 2\n", ["a", 0], "a: []\nb: 2\n"),
        ("- 1\n", [0], "[]\n"),
        ("- 1\n\n- 2\n\n- 3\n", [1], "- 1\n\n- 3\n"),
        ("[1, 2, 3]\n", [0], "[2, 3]\n"),
        ("[1, 2, 3]\n", [2], "[1, 2]\n"),
        ("a: {b: 1}\n", ["a", "b"], "a: {}\n"),
        ("[\n  1, # one\n  2, # two\n]\n", [0], "[\n  2, # two\n]\n"),
    ],
)
def test_removing(before, path, after):
    assert without(before, path) == after


@pytest.mark.parametrize(
    ("before", "path", "after"),
    [
        ("a: []\n", ["a", 0], "a:\n  - {text: Hi, box: [1, 2]}\n"),
        ("b: 1\n", ["a", 0], "b: 1\na:\n  - {text: Hi, box: [1, 2]}\n"),
        ("# c\n- {b: 1}\n", [0], "- {text: Hi, box: [1, 2]}\n# c\n- {b: 1}\n"),
        ("- b: 1\n", [1], "- b: 1\n- text: Hi\n  box: [1, 2]\n"),
        ("[{b: 1}]\n", [0], "[{text: Hi, box: [1, 2]}, {b: 1}]\n"),
        ("[\n  x # c\n]\n", [1], "[\n  x, # c\n  {text: Hi, box: [1, 2]}\n]\n"),
    ],
)
def test_inserting(before, path, after):
    assert with_inserted(before, path, {"text": "Hi", "box": [1, 2]}) == after


def test_inserting_in_block_style():
    assert with_inserted("- {a: 1}\n", [1], {"b": 1, "c": 2}, block=True) == "- {a: 1}\n- b: 1\n  c: 2\n"


def test_a_copy_is_as_typed_but_for_anchors():
    assert with_copy("- &a {x:  &b '1'} # c\n- *a", [0]) == "- &a {x:  &b '1'} # c\n- {x: '1'} # c\n- *a"
    assert with_copy("[&a 1, 2]", [0]) == "[&a 1, 1, 2]"


def test_a_member_moves_with_its_comments():
    before = "a:\n  # one\n  - 1 # uno\n\n  - b: 2\n    # c: 3\n  # three\n  - 3"
    assert with_moved(before, ["a", 0], 2) == "a:\n  - b: 2\n    # c: 3\n\n  # three\n  - 3\n  # one\n  - 1 # uno"
    assert with_moved("[a, 'b', c]", [2], 0) == "[c, a, 'b']"
    assert with_moved("[\n a, # one\n b\n]", [1], 0) == "[\n b,\n a # one\n]"


@pytest.mark.parametrize(
    ("edit", "arguments", "reason"),
    [
        (with_value, ("a: [1", ["a"], 1), "not valid YAML"),
        (with_value, (MERGED, ["c", "x"], 2), r"alias \*a"),
        (with_value, ("a: [1]", ["a", 2], 1), "a list of 1"),
        (with_value, ("a: [1]", ["a", -1], 1), "a list of 1"),
        (with_value, ("a: 1", ["a", "b"], 1), "a single value"),
        (with_value, ("a: 1", ["a"], float("nan")), "can't be written"),
        (without, (MERGED, ["a"]), "anchor &a"),
        (without, (MERGED, ["b", "x"]), "through `<<`"),
        (without, ("a: 1", ["b"]), "has no 'b'"),
        (with_inserted, ("a: 1", ["a", 0], 1), "no place in a list"),
        (with_copy, ("a: 1", ["a"]), "not a member of a list"),
        (with_moved, ("[&a 1, *a]", [0], 1), "before its anchor"),
        (with_moved, ("[1, 2]", [0], 2), "no place 2"),
    ],
)
def test_refusals(edit, arguments, reason):
    with pytest.raises(UsageError, match=reason):
        edit(*arguments)


def test_flow_text():
    assert flow_text({"a": [1, "b, c", None], "d": "e\nf"}) == '{a: [1, "b, c", ""], d: "e\\nf"}'
