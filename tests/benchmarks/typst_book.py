"""The same book in Typst: typst_book.py BOOK.typ OUT.pdf."""

import sys
from importlib.util import find_spec
from pathlib import Path

import typst

fonts = [str(Path(find_spec(name).origin).parent) for name in ("fontpkg_pt_serif", "fontpkg_pt_sans_narrow")]
typst.compile(sys.argv[1], output=sys.argv[2], font_paths=fonts, ignore_system_fonts=True)
