"""Does what a page of the manual tells its reader to do, in the current folder.

A fence with `file=NAME` is saved. Each line of a `sh` fence is run, and must give no warning. It must succeed, unless
it ends in `# fails`. A `text` fence is part of what the last command printed.
"""

import io
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from pnp.cli.main import main

_FENCE = re.compile(r"^```(?P<kind>\w+)(?: file=(?P<file>\S+))?\n(?P<body>.*?)^```$", re.DOTALL | re.MULTILINE)


def follow(text: str) -> None:
    printed = ""
    for step in _FENCE.finditer(text):
        if step["file"]:
            _save(Path(step["file"]), step["body"])
        elif step["kind"] == "sh":
            for line in step["body"].splitlines():
                printed = run(line, fails="# fails" in line)
        elif step["kind"] == "text":
            assert step["body"].strip() in printed, f"The page says:\n{step['body']}pnp says:\n{printed}"


def run(line: str, fails: bool = False) -> str:
    """Gives all that the command printed."""
    program, *words = shlex.split(line, comments=True)
    assert program == "pnp", line
    with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
        try:
            main(words)
        except SystemExit as stop:
            assert stop.code == fails, f"{line}\n{printed.getvalue()}"
    assert "warning" not in printed.getvalue(), printed.getvalue()
    return printed.getvalue()


def _save(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text, "utf-8")
