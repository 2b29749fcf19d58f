"""Whatever is done to a game's files, a run ends in a build or in findings."""

import re
import shutil
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import pnp
from tests.support import LIGHTHOUSE

SOURCES = {path.relative_to(LIGHTHOUSE).as_posix(): path.read_text("utf-8") for path in sorted(LIGHTHOUSE.rglob("*.*"))}
ODD = ["", "0", "-1", "1e9", "99999999999999999999", "0.0001", "nan", "[]", "{}", "[[1]]", "{a: {b: c}}", "~", "yes", "*", "..", "/",
       '"{{ 1 / 0 }}"', '"{{ game }}"', '"{{ rows }}"', "{{", "{% x %}", "☃", "\x00", "\t", '"', "#", ":", "\n", "page", "{en: a}"]  # fmt: skip


@st.composite
def mutants(draw, sources=SOURCES):
    name = draw(st.sampled_from(list(sources)))
    pattern = draw(st.sampled_from([r"[\w.#%-]+", r"(?<=: ).+", r".*\n", r"[^\w\s]"]))
    spans = [match.span() for match in re.finditer(pattern, sources[name])] or [(0, 0)]
    (start, end), other = draw(st.sampled_from(spans)), draw(st.sampled_from(spans))
    put = draw(st.sampled_from(ODD) | st.just(sources[name][slice(*other)]))
    return name, sources[name][:start] + put + sources[name][end:]


def survives(source, name, text):
    with tempfile.TemporaryDirectory() as folder:
        game = shutil.copytree(source, Path(folder) / "game")
        (game / name).write_text(text, "utf-8")
        try:
            assert pnp.build(game, Path(folder) / "out", pnp.Options()).outputs
        except pnp.GameError as error:
            assert not (Path(folder) / "out").exists()
            assert all(finding.line >= 1 and finding.message and finding.hint for finding in error.findings)


@settings(max_examples=100)
@given(mutants())
def test_no_mutation_ends_in_a_traceback(mutant):
    survives(LIGHTHOUSE, *mutant)
