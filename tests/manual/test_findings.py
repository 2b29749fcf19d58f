import re

import pytest

from tests.manual.finding_codes import Codes
from tests.manual.pages import PAGES, ROOT
from tests.support import deck

PAGE = PAGES["findings.md"]
ROWS = [line[2:-2].split(" | ") for line in PAGE.splitlines() if line.startswith("| `")]
CARRIER = "class Problem(Exception):\n    def __init__(self, code, message):\n        self.code = code\n"


def test_the_page_has_each_code_of_the_source_once_and_no_other():
    files = {".".join(file.relative_to(ROOT).with_suffix("").parts): file for file in (ROOT / "pnp").rglob("*.py")}
    codes = Codes({module: file.read_text("utf-8") for module, file in files.items()})
    assert codes.unresolved == set()
    assert sorted(row[0].strip("`") for row in ROWS) == sorted(codes.found)


def test_each_code_has_a_severity_a_cause_and_a_cure():
    assert [row for row in ROWS if len(row) != 4 or row[1] not in ("error", "warning", "either") or not all(row)] == []


def test_the_sample_is_what_pnp_prints(run, tmp_path):
    table = "id,title\nimp,Imp\nkeeper,Keeper of the Seventh Winter Lantern\n"
    face = '- {text: "{{ title }}", box: [6, 6, 51, 7], size: 14}'
    _, out, err = run("check", deck(tmp_path, face=face, files={"cards.csv": table}), "--json")
    assert re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1] in err and '"code": "overflow"' in out


def codes_in(source):
    return Codes({"core": CARRIER, "user": f"from core import Problem\n{source}"})


@pytest.mark.parametrize(
    "source",
    [
        "Problem('a' if x else 'b', '')",
        "Problem('a', ''), Problem(message='', code='b'), Problem(other.code, '')",
        "A = 'a'\ndef f():\n    kind, message = 'b', ''\n    return Problem(kind or A, message)",
        "def f(why, kind):\n    return Problem(kind, why)\ndef g(name):\n    return f('', name)\ng('a'), user.g('b')",
        "class A(Problem):\n    def __init__(self):\n        super().__init__('a', '')\nclass B(Problem): ...\nB('b', '')",
        "problem.code = 'a'\nreplace(finding, code='b')",
    ],
)
def test_codes_are_followed_wherever_they_are_written(source):
    codes = codes_in(source)
    assert (codes.found, codes.unresolved) == ({"a", "b"}, set())


@pytest.mark.parametrize(
    "source",
    [
        "Problem(f'bad-{kind}', '')",
        "Problem(*parts)",
        "Problem(imported, '')",
        "for kind in kinds: Problem(kind, '')",
        "partial(Problem, 'a')",
        "Mistake = Problem",
    ],
)
def test_a_code_that_cannot_be_read_is_told(source):
    assert codes_in(source).unresolved == {"user:2"}
