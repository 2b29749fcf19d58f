"""A game folder may come from a stranger. tests/benchmarks/run.py times these refusals."""

import io
import struct
import zipfile
import zlib

import openpyxl
import pikepdf
import pytest

import pnp
from tests.support import Built, deck, found, layout, svg, write


def says(template):
    return {"face": f"- text: |\n    {template}\n  box: [6, 6, 50, 70]"}


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "title", "x"
    book.save(data := io.BytesIO())
    return data.getvalue()


def vast_png():
    chunks = [b"IHDR" + struct.pack(">IIBBBBB", 12000, 12000, 8, 2, 0, 0, 0), b"IDAT" + zlib.compress(b"\0"), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


def vast_pdf():
    with pikepdf.new() as pdf:
        pdf.add_blank_page().Contents = pdf.make_stream(
            zlib.compress(b" " * 110_000_000), Filter=pikepdf.Name.FlateDecode
        )
        pdf.save(data := io.BytesIO())
    return data.getvalue()


REPEATED = '<table:table><table:table-row table:number-rows-repeated="900000"><table:table-cell table:number-columns-repeated="9000" office:value-type="string"/>'
# Each is a function, so that a large input is made only when it is used.
EXCESSES = {
    "count": lambda: {"items": "- {title: a, count: 1000000000}"},
    "copies": lambda: {"component": "copies: 1000000000"},
    "each": lambda: {"items": "- each: {" + ", ".join(f"f{n}: 1..90000" for n in range(99)) + "}"},
    "rows": lambda: {"files": {"cards.csv": "title\n" + "a\n" * 2_000_000}},
    "file size": lambda: {"files": {"cards.csv": b"a" * 31_000_000}},
    "nesting": lambda: {"items": "- title: " + "[" * 50_000 + "]" * 50_000},
    "nesting by aliases": lambda: {
        "items": "- a0: &a0 [1]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(700))
    },
    "aliases": lambda: {
        "items": "- a0: &a0 [1, 1]\n" + "".join(f"  a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    },
    "files that name files": lambda: {
        "items": "- 0.yaml",
        "files": {f"{n}.yaml": f"- {n + 1}.yaml\n" * 10 for n in range(9)} | {"9.yaml": "[]"},
    },
    "layout recursion": lambda: {"face": "- use: face\n" * 9},
    "layout fan-out": lambda: {
        "face": "- use: l0",
        "files": {f"layouts/l{n}.yaml": layout(f"- use: l{n + 1}\n" * 10) for n in range(12)}
        | {"layouts/l12.yaml": "layers: []"},
    },
    "a piece in itself": lambda: {"face": "- {piece: cards, box: [9, 9, 9, 9]}\n" * 3},
    "layer loops": lambda: {
        "items": "- each: {n: 1..999}",
        "face": '- {for: a in range(9999), group: [{for: b in range(9999), rect: ["{{ b / 999 + 5 }}", 5, 1, 1], fill: black}]}',
    },
    "long text": lambda: {"files": {"cards.csv": "title\n" + "word " * 500_000}},
    "range": lambda: says("{{ range(10 ** 9) | length }}"),
    "silent loops": lambda: says(
        "{% for a in range(9999) %}{% for b in range(9999) %}{% for c in range(9999) %}{% endfor %}{% endfor %}{% endfor %}"
    ),
    "output": lambda: says("{% for a in range(9999) %}{{ 'x' * 900000 }}{% endfor %}"),
    "captured output": lambda: says(
        "{% set s = 'x' * 900000 %}{% set t %}{% for a in range(9999) %}{{ s }}{% endfor %}{% endset %}"
    ),
    "repeating": lambda: says("{{ 'x' * 10 ** 10 }}"),
    "doubling text": lambda: says("{% set s = 'xx' %}" + "{% set s = s ~ s %}" * 40),
    "doubling by plus": lambda: says("{% set s = 'xx' %}" + "{% set s = s + s %}" * 40),
    "doubling lists": lambda: says("{% set s = [1] %}" + "{% set s = [s, s] %}" * 60 + "{{ s | string | length }}"),
    "squaring": lambda: says("{% set n = 99 %}" + "{% set n = n * n %}" * 60),
    "macros": lambda: says(
        "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(60) }}"
    ),
    "padding": lambda: says("{{ 'x' | center(2000000000) }}"),
    "padding by method": lambda: says("{{ 'x'.ljust(2000000000) }}"),
    "formatting": lambda: says("{{ '%2000000000s' % 1 }}"),
    "formatting by method": lambda: says("{{ '{:2000000000}'.format(1) }}"),
    "replacing": lambda: says("{{ ('x' * 99999) | replace('x', 'y' * 99999) }}"),
    "joining": lambda: says("{{ range(9999) | join('y' * 999999) }}"),
    "pictures in a rulebook": lambda: {
        "more": "rules: r.md",
        "files": {"r.md": "{% for a in range(9999) %}{{ contents() }}{{ contents() }}{% endfor %}"},
    },
    "pixels": lambda: {"face": "- image: a.png", "files": {"a.png": vast_png()}},
    "workbook expansion": lambda: {"files": {"cards.xlsx": zipped({"xl/a.xml": b"0" * 110_000_000})}},
    "a far cell": lambda: {"files": {"cards.xlsx": far_cell()}},
    "repeated cells": lambda: {"files": {"cards.ods": zipped({"content.xml": REPEATED})}},
    "tables": lambda: {
        "more": "tables:\n  t0: &t [{each: {a: 1..300, b: 1..300}}]\n" + "".join(f"  t{n}: *t\n" for n in range(1, 400))
    },
    "languages": lambda: {"more": f"languages: [{', '.join(f'en-{n:03}' for n in range(999))}]"},
    "groups of a claim": lambda: {
        "items": f"- {{title: x, l: {list(range(300))}}}",
        "more": "claims: {c: {of: cards, by: [l, l, l, l], count: 1}}",
    },
    "doubling text by let": lambda: {"face": "- let: {a: xx}\n" + '- let: {a: "{{ a }}{{ a }}"}\n' * 40},
    "doubling lists by let": lambda: {
        "face": "- let: {a: [1]}\n" + '- let: {a: ["{{ a }}", "{{ a }}"]}\n' * 50 + '- text: "{{ a }}"'
    },
    "svg that repeats itself": lambda: {
        "face": "- image: a.svg",
        "files": {
            "a.svg": svg(
                '<rect id="a0"/>'
                + "".join(f'<g id="a{n + 1}">' + f'<use href="#a{n}"/>' * 10 + "</g>" for n in range(9))
            )
        },
    },
    "plain svg": lambda: {"face": "- image: a.svg", "files": {"a.svg": svg('<circle r="1"/>' * 200_001)}},
    "masks within masks": lambda: {
        "face": "- image: a.svg",
        "files": {
            "a.svg": svg(
                "".join(
                    f'<mask id="a{n + 1}">' + f'<rect width="9" height="9" mask="url(#a{n})"/>' * 10 + "</mask>"
                    for n in range(9)
                )
            )
        },
    },
    "svg in itself": lambda: {"face": "- image: a.svg", "files": {"a.svg": svg('<image href="a.svg"/>' * 9)}},
    "pdf expansion": lambda: {"face": "- image: a.pdf", "files": {"a.pdf": vast_pdf()}},
    "nested quotations": lambda: {"more": "rules: r.md", "files": {"r.md": ">" * 3000 + " a"}},
    "size": lambda: {"size": "900000x900000mm"},
}


@pytest.mark.parametrize("name", EXCESSES)
def test_past_a_limit_the_refusal_is_clear(tmp_path, name):
    (finding,) = pnp.check(deck(tmp_path, **EXCESSES[name]())).errors
    assert finding.code == "limit" and finding.hint


@pytest.mark.parametrize(
    "template",
    [
        "title.__class__.__mro__",
        "rows.__globals__",
        "title | attr('__class__')",
        "'{0.__class__}'.format(title)",
        "title.place",
        "self._TemplateReference__context",
        "cycler.__init__",
        "lipsum.__globals__",
        "rows('cards').append(1)",
        "game.update(title=1)",
        "fields.clear()",
        "namespace.__init__.__globals__",
        "_board",
        "_show",
    ],
)
def test_a_template_cannot_reach_python(tmp_path, template):
    assert [finding.code for finding in pnp.check(deck(tmp_path, **says("{{ " + template + " }}!"))).errors] in (
        ["template"],
        ["unknown-name"],
    )


@pytest.mark.parametrize("statement", ["include 'game.yaml'", "import 'game.yaml' as g", "extends 'game.yaml'"])
def test_a_template_cannot_load_files(tmp_path, statement):
    assert found(deck(tmp_path, **says("{% " + statement + " %}"))) == [("template", "layouts/face.yaml", 2)]


@pytest.mark.parametrize(
    "parts",
    [
        {"face": "- image: ../secret.svg"},
        {"face": "- image: link.svg"},
        {"face": "- image: linked/secret.svg"},
        {"face": "- use: ../../secret"},
        {"face": "- {text: a, font: ../secret.ttf}"},
        {"face": "- markdown: ../secret.md"},
        {"face": "- image: a.svg", "files": {"a.svg": svg('<image href="link.png"/>')}},
        {"items": "- ../*.yaml"},
        {"items": "- linked/*.yaml"},
        {"component": "shape: ../secret.svg"},
        {"more": "rules: /etc/passwd"},
        {"more": "rules: r.md", "files": {"r.md": "![](../secret.svg)"}},
        {"more": "icons: .."},
    ],
)
def test_nothing_outside_the_folder_is_read(tmp_path, parts):
    write(tmp_path, {"secret.svg": svg("<rect/>"), "secret.yaml": "layers: []", "secret.md": "s", "secret.png": "s"})
    game = deck(tmp_path, **parts)
    for name, target in (("link.svg", "secret.svg"), ("link.png", "secret.png"), ("linked", "")):
        (game / name).symlink_to(tmp_path / target)
    assert [finding.code for finding in pnp.check(game).findings] == ["outside-folder"]


@pytest.mark.parametrize(
    "art",
    [
        '<!DOCTYPE svg [<!ENTITY e SYSTEM "../secret.txt">]>' + svg("<desc>&e;</desc>"),
        svg('<use href="../secret.svg#a"/>'),
        svg('<image href="https://a.example/a.png"/>'),
        svg('<image href="file:///etc/passwd"/>'),
    ],
)
def test_svg_art_refers_to_nothing_outside(tmp_path, art):
    write(tmp_path, {"secret.txt": "s"})
    (finding,) = pnp.check(deck(tmp_path, face="- image: a.svg", files={"a.svg": art})).errors
    assert finding.code in ("bad-picture", "unsupported-svg") and finding.file == "a.svg"


@pytest.mark.parametrize("target", ["home", "svg", "press", "png", "tts", "vtt", "pcio", "screentop", "fan", "cut"])
def test_no_name_writes_outside_the_output(tmp_path, target):
    game = deck(
        tmp_path / "a" / "b",
        '- {id: "../../../../../x", title: x}',
        more="booklets: {../../../../y: {name: Y, text: y.md}}",
        files={"y.md": "y"},
    )
    (game / "game.yaml").write_text((game / "game.yaml").read_text().replace("  cards:", '  "../../../../z":'))
    before = set(tmp_path.rglob("*"))
    built = Built(game, target=target, dpi=20)
    assert all(built.folder in path.parents for path in set(tmp_path.rglob("*")) - before if path.is_file())
