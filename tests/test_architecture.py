import ast
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import pnp
from pnp.core.shipped import shipped_games
from pnp.pipeline.target_table import TARGETS

PACKAGE = Path(pnp.__file__).parent
# Any folder may import core, and any but core may import graphics.
MAY_IMPORT = {
    "core": set(),
    "graphics": set(),
    "source": set(),
    "art": {"source"},
    "text": set(),
    "model": {"source", "art"},
    "elements": {"model", "source"},
    "assets": {"model", "source", "art", "text", "output"},
    "layout": {"assets", "elements", "model", "text", "source", "art", "output"},
    "documents": {"layout", "assets", "elements", "model", "text", "source"},
    "claims": {"model", "source"},
    "play": {"model", "source"},
    "impose": set(),
    "output": {"impose"},
    "press": {"impose", "output"},
    "inspection": set(),
    "pipeline": {"source", "text", "model", "assets", "layout", "documents", "claims", "impose", "output", "press"},
    "targets": {"pipeline", "source", "model", "layout", "documents", "impose", "output", "press", "inspection"},
    "schema": {"source", "model", "elements", "claims"},
    "editing": {"source", "model", "elements", "pipeline"},
    "importing": {"source", "model", "editing", "schema"},
    "web": {
        "source",
        "art",
        "model",
        "elements",
        "assets",
        "layout",
        "documents",
        "claims",
        "play",
        "output",
        "pipeline",
        "schema",
        "editing",
        "importing",
    },
    "api": {"source", "model", "claims", "play", "inspection", "pipeline", "schema", "editing", "importing", "web"},
    "cli": {"api", "__init__"},
    "__init__": {"model", "claims", "play", "pipeline", "editing", "importing", "web", "api"},
    "__main__": {"cli"},
}
MODULES = {".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts): file for file in PACKAGE.rglob("*.py")}


@cache
def imports():
    """Each module with each name that it imports, even inside a function or only for typing."""
    found = []
    for module, file in MODULES.items():
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                found += [(module, alias.name) for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{module} has a relative import"
                found += [(module, f"{node.module}.{alias.name}") for alias in node.names]
    return found


def own_imports():
    """Each pair of pnp's modules of which the first imports the second."""
    for module, name in imports():
        if name.split(".")[0] == "pnp":
            parent = name.rpartition(".")[0]
            yield (
                module,
                next(one for one in (name, f"{name}.__init__", parent, f"{parent}.__init__") if one in MODULES),
            )


def folder_of(module):
    return module.split(".")[1]


def test_imports_keep_to_the_table():
    wrong = []
    for module, imported in own_imports():
        folder = folder_of(module)
        if folder_of(imported) not in {folder, "core", *MAY_IMPORT[folder], *["graphics"] * (folder != "core")}:
            wrong.append((module, imported))
    assert wrong == []


def test_the_table_has_no_circle():
    TopologicalSorter(MAY_IMPORT).prepare()


def test_no_modules_import_each_other_in_a_circle():
    graph = TopologicalSorter()
    for module, imported in set(own_imports()):
        graph.add(module, imported)
    graph.prepare()


def test_each_target_in_the_table_can_write():
    assert all(callable(import_module(target.module).write) for target in TARGETS.values())


def test_the_engine_names_no_game():
    names = re.compile(r"\b(" + "|".join(set(shipped_games()) - {"cmyk", "password"}) + r")\b", re.IGNORECASE)
    assert [file.name for file in PACKAGE.rglob("*.py") if names.search(file.read_text("utf-8"))] == []


def test_the_command_line_starts_without_a_renderer():
    script = "import sys, pnp.cli.main; print(sorted({'typst', 'uharfbuzz', 'PIL', 'jinja2'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_layout_opens_no_file():
    readers = {"folder", "open", "read_bytes", "read_text"}
    uses = [
        f"{module} imports {name}"
        for module, name in imports()
        if folder_of(module) == "layout" and name.startswith("pnp.source.folder")
    ]
    for file in (PACKAGE / "layout").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            name = getattr(node, "attr", None) or getattr(node, "id", None)
            if name in readers:
                uses.append(f"{file.name}:{node.lineno} uses {name}")
    assert uses == []


def test_no_two_public_classes_share_a_name():
    trees = (ast.parse(file.read_text("utf-8")) for file in MODULES.values())
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, times in names.items() if times > 1 and not name.startswith("_")] == []
