"""Damaged copies of our own workbooks and number formats give a table or a finding, never a traceback."""

import csv
import io
import re
import tempfile
import zipfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.core.findings import Findings, Place
from pnp.source.folder import Folder
from pnp.source.tables import TableOptions, read_table
from pnp.source.tables.number_formats import shown_number, shown_text
from tests.source.tables import WORKBOOKS
from tests.source.test_cell_looks_and_pictures import calc, ods_photo, with_photos

SAMPLES = [
    *((f"cards.{kind}", (WORKBOOKS / f"designer.{kind}").read_bytes()) for kind in ("xlsx", "ods")),
    *(
        next(iter(files.items()))
        for files in (with_photos("insert_image"), with_photos("embed_image"), calc(ods_photo))
    ),
]
ODD = [b"", b"0", b"-1", b"1e400", b"nan", b"99999999999", b"XFD1048576", b"A0", b"x", b"true", b"../..", b"<", b"\xff"]
SPOTS = [rb'(?<==")[^"]*', rb"(?<=>)[^<]+", rb"<[^<>]+/>", rb' [\w:-]+="[^"]*"', rb"<(\w+)\b[^<>]*>[^<]*</\1>"]
with (WORKBOOKS / "formats.csv").open(encoding="utf-8") as file:
    CODES = sorted({row["code"][1:-1] for row in csv.DictReader(file)})


def rows_or_findings(name, data):
    findings = Findings()
    with tempfile.TemporaryDirectory() as folder, findings.catching(Place(name, 1)):
        Path(folder, name).write_bytes(data)
        assert isinstance(read_table(Folder(Path(folder)), name, ("en",), TableOptions(), findings), list)
    assert all(finding.file == name and finding.line >= 1 and finding.hint for finding in findings)


@settings(max_examples=400)
@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=False))
def test_a_workbook_with_damaged_xml(sample, chance):
    with zipfile.ZipFile(io.BytesIO(sample[1])) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    read = [name for name in parts if re.search(r"^xl/(?!theme|media)|^content", name)]
    for _ in range(chance.randint(1, 3)):
        name = chance.choice(read)
        if spans := [match.span() for match in re.finditer(chance.choice(SPOTS), parts[name])]:
            start, end = chance.choice(spans)
            parts[name] = parts[name][:start] + chance.choice(ODD) + parts[name][end:]
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    rows_or_findings(sample[0], data.getvalue())


@settings(max_examples=150)
@given(st.sampled_from(SAMPLES), st.floats(0, 1), st.integers(0, 2000), st.binary(max_size=4))
def test_a_workbook_with_damaged_bytes(sample, where, lost, put):
    name, data = sample
    start = int(where * len(data))
    rows_or_findings(name, data[:start] + put + data[start + (len(put) if lost % 2 else lost) :])


@settings(max_examples=800)
@given(
    st.sampled_from(CODES),
    st.integers(0, 40),
    st.integers(0, 3),
    st.text('0#?.,%/Ee+-;[]<>="\\_*@hmsdy$19 ', max_size=5)
    | st.sampled_from([*CODES, "[$-419]", "[$-ZZ]", "[h]", "AM/PM"]),
    st.floats(allow_nan=False, allow_infinity=False) | st.floats(-1e5, 1e5),
)
def test_a_damaged_number_format(code, start, lost, put, number):
    damaged = code[:start] + put + code[start + lost :]
    assert len(shown_number(number, damaged, "en")) < 2000 and len(shown_text("Imp", damaged)) < 200
