"""A 64-page book in two columns, with contents and 200 references, beside the plain text and beside Typst."""

import sys
from random import Random

import pikepdf

from tests.benchmarks.measuring import HERE, build, medians

SECTIONS = 100
PARAGRAPHS = 7
WORDS = "a player may draw another card from the harbour and sail one ship along any route before every tide turns"
TYPST_PAGE = """#set page(paper: "a4", columns: 2, numbering: "1", margin: (x: 19mm, top: 16mm, bottom: 21mm))
#set text(font: "PT Serif", size: 10.5pt, hyphenate: true)
#show heading: set text(font: "PT Sans Narrow")
#outline(title: none)"""


def book_text(heading, reference):
    """The same words, with each heading and each of a section's two references written by those functions."""
    dice = Random(1)
    blocks = []
    for section in range(SECTIONS):
        blocks.append(heading(section))
        for paragraph in range(PARAGRAPHS):
            words = " ".join(dice.choices(WORDS.split(), k=dice.randint(42, 101))).capitalize()
            target = dice.randrange(SECTIONS)
            blocks.append(f"{words}. See {reference(target)}." if paragraph < 2 else f"{words}.")
    return "\n\n".join(blocks)


def write_game(folder, style, markdown):
    folder.mkdir()
    components = "{pencil: {name: Pencil, printed: false}}"
    (folder / "game.yaml").write_text(
        f"format: 2\ntitle: Book\nrules: rules.md\nstyle: {style}\ncomponents: {components}\n"
    )
    (folder / "rules.md").write_text(markdown)
    return folder


def print_book(folder):
    plain_text = book_text("## Rule {}".format, "Rule {}".format)
    rich_text = "[TOC]\n\n" + book_text("## Rule {}".format, "[Rule {0}](#rule-{0})".format)
    typst_text = book_text("= Rule {0} <r{0}>".format, 'Rule {0} (#ref(<r{0}>, form: "page"))'.format)
    plain = write_game(folder / "plain", "{}", plain_text)
    rich = write_game(folder / "rich", "{columns: 2}", rich_text)
    (folder / "book.typ").write_text(f"{TYPST_PAGE}\n\n{typst_text}")
    commands = [
        build(plain, folder, "--target", "home"),
        build(rich, folder, "--target", "home"),
        [sys.executable, HERE / "typst_book.py", folder / "book.typ", folder / "book.pdf"],
    ]
    of_plain, of_rich, of_typst = medians(commands, 3, folder)
    with pikepdf.open(next((folder / "out" / "rich").rglob("*rules.pdf"))) as pdf:
        pages = len(pdf.pages)
    ratio = of_rich.seconds / of_plain.seconds
    print(f"book of {pages} pages: {of_rich.beside(of_typst)}; ×{ratio:.2f} of the plain text's time", flush=True)
