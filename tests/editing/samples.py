"""The repository's own files, the ways in which people save them, and values that are hard to write."""

import codecs
import unicodedata
from itertools import cycle
from pathlib import Path

from hypothesis import strategies as st

ROOT = Path(__file__).parents[2]
NASTY = [
    *("", " ", " lead", "trail ", "{{ x }}", "#fff", "a, b", "a: b", "a #b", "- x", "-", "-5", "?", "why?", ":", "a:"),
    *("it's", 'say "hi"', '"', "'", "\\", "*star", "&amp", "!", "|", ">", "%", "100%-10", "[1]", "---", "null", "010"),
    *(
        "two\nlines",
        "a\n\n  b\nc",
        " a\nb",
        "\na",
        "end\n",
        "a\n# b",
        "tab\there",
        "a;b",
        "Ёж й é",
        "😀",
        "\x07",
        "\x85",
    ),
]
texts = st.sampled_from(NASTY) | st.text(" \n\t#:,-'\"\\{}[]?&*|>aя1\u2028\xa0", max_size=8)


def files(*suffixes):
    folders = ("cards", "boards", "templates", "tests/data")
    found = {path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in suffixes}
    # These are no YAML until `pnp new` has filled them in.
    unfilled = ("from-table/layouts/face.yaml", "from-table/game.yaml", "from-pictures/game.yaml")
    return sorted(found - {ROOT / "templates" / name for name in unfilled})


def _mixed(text):
    ends = cycle(["\r\n", "\n", "\r\n"])
    return "".join(next(ends) if sign == "\n" else sign for sign in text).encode()


SAVED = {
    "lf": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mixed": _mixed,
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "unfinished": lambda text: text.rstrip("\n").encode(),
}
