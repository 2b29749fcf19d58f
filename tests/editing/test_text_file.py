import pytest
from hypothesis import given
from hypothesis import strategies as st

from pnp.core.findings import UsageError
from pnp.editing.text_file import TextFile
from pnp.source.decoding import decode
from tests.editing.samples import SAVED


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_retyping_a_line_keeps_the_others(save):
    file = TextFile(save("й\nold\né\n"), "a.md")
    assert file.retyped(decode(file.data, "a.md").replace("old", "new")) == save("й\nnew\né\n")


def test_new_lines_take_the_usual_end():
    assert TextFile(b"a\r\nb\nc\r\nd", "a.md").retyped("a\nb\nx\nc\nd\ne") == b"a\r\nb\nx\r\nc\r\nd\r\ne"


@given(st.text("ab\r\n", max_size=12), st.text("ab\n", max_size=12))
def test_any_retyping_reads_back(old, new):
    assert decode(TextFile(old.encode(), "a.md").retyped(new), "a.md") == new


def test_a_code_page_stays_and_refuses_what_it_cannot_hold():
    file = TextFile("имя\nёж\n".encode("cp1251"), "a.csv", "cp1251")
    assert file.encoded("имя\nуж\n") == "имя\nуж\n".encode("cp1251")
    with pytest.raises(UsageError, match="cp1251, which has no 'é'"):
        file.encoded("é")
    with pytest.raises(UsageError, match="would be misread"):
        file.encoded("Рё")


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(UsageError, match="not UTF-8"):
        TextFile(b"\xff\xff", "a.yaml")
