"""Tries the packed app as on a computer with no Python: it starts it, makes a game, edits it and prints it.

Run it as `python -m app.trial FOLDER`.
"""

import io
import json
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qs, urlsplit

import httpx
import pypdfium2

_LONGEST_SECONDS = 300
_MOST_NEWS = 2000
_WORKBOOK = Path(__file__).parents[1] / "tests/data/libreoffice/harbour.xlsx"
# It stands for the browser, and notes the address that it is given.
_BROWSER = '#!/bin/sh\necho "$1" > "$HOME/opened"\n'
_LARGE_GAME = """format: 2
title: Large
components:
  cards: {size: mini, face: party-card, items: [{title: Many, count: 450}]}
"""


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}")


class Page:
    """Asks the app what the studio's page would."""

    def __init__(self, url: str) -> None:
        address = urlsplit(url)
        headers = {"X-Pnp-Key": parse_qs(address.query)["key"][0]}
        self._client = httpx.Client(
            base_url=f"http://{address.netloc}", headers=headers, timeout=_LONGEST_SECONDS, trust_env=False
        )

    def get(self, path: str, **query: Any) -> httpx.Response:
        return self._client.get(path, params=query).raise_for_status()

    def post(self, path: str, asked: dict[str, Any], file: bytes | None = None) -> None:
        if file is None:
            answer = self._client.post(path, json=asked)
        else:
            answer = self._client.post(path, params={"asked": json.dumps(asked)}, content=file)
        if answer.is_error:
            sys.exit(f"FAILED: {path}: {answer.text}")

    def state_when(self, holds: Callable[[Any], bool]) -> Any:
        state = self.get("/state").json()
        for _ in range(_MOST_NEWS):
            if holds(state):
                return state
            state = self.get("/state", after=state["news"]).json()
        sys.exit(f"FAILED: the state stayed at {state}")

    def errors(self) -> list[Any]:
        state = self.state_when(lambda state: state["checked_version"] == state["version"])
        return [finding for finding in state["findings"] if finding["severity"] == "error"]

    def printed_text(self, purpose: str) -> str:
        """Makes the files for a purpose, and returns the text of all its PDFs."""
        self.post("/studio/print", {"lang": "en", "purpose": purpose})
        state = self.state_when(lambda state: state["studio"]["printing"]["stage"] != "running")
        if state["studio"]["printing"]["stage"] != "done":
            sys.exit(f"FAILED: {purpose}: {state['studio']['printing']}")
        return _text_in(self.get("/studio/printed.zip").content)


def _text_in(archive: bytes) -> str:
    texts = []
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        for name in files.namelist():
            if name.endswith(".zip"):
                texts.append(_text_in(files.read(name)))
            elif name.endswith(".pdf"):
                texts += [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(files.read(name))]
    return "\n".join(texts)


def try_studio(page: Page, home: Path) -> None:
    require("<title>" in page.get("/").text and page.get("/page/vendor/table.js").content, "the page is served")
    for design in page.get("/studio/offers").json()["designs"]:
        require(b"<svg" in page.get(f"/studio/sample/{design['key']}").content, f"{design['key']} is drawn")
    page.post("/studio/begin", {"title": "Tides", "design": "trading-card"}, b"")
    require((home / "Documents/pnp games/tides/game.yaml").is_file(), "a new game goes under Documents")
    edit = {"page": "trial", "version": 10**6, "lang": "en", "component": "cards"}
    page.post("/studio/edit", edit | {"action": "set_cells", "cells": [[0, "title", "Spring Tide"]]})
    page.post("/studio/edit", edit | {"action": "rename_field", "field": "cost", "name": "price"})
    require(page.errors() == [], "a child process checks the edited game")
    for purpose in ("home", "press", "release"):
        require("Spring Tide" in page.printed_text(purpose), f"the files for {purpose} have the edited card")
    page.post("/studio/leave", {})
    require(page.get("/studio/shelf").json()["recent"][0]["name"] == "Tides", "the game is among the recent ones")
    page.post("/studio/begin", {"title": "Sea", "name": "a.xlsx", "answers": {"sheet": "*"}}, _WORKBOOK.read_bytes())
    require("Galleon" in page.printed_text("home"), "a workbook prints")
    require((home / "opened").read_text().startswith("http://127.0.0.1:"), "the browser was opened")


def try_commands(program: Path, home: Path, environment: dict[str, str]) -> None:
    """Builds a game with SVG art, rules and two languages, and one that is large enough for worker processes."""
    (home / "game.yaml").write_text(_LARGE_GAME)
    commands = (
        ["build", "tribunal", "--out", "built"],
        ["build", ".", "--target", "png", "--target", "home", "--jobs", "2", "--out", "large"],
    )
    for arguments in commands:
        run = subprocess.run([program, *arguments], env=environment, cwd=home, timeout=_LONGEST_SECONDS, check=False)
        require(run.returncode == 0, f"pnp {' '.join(arguments)}")


def main(packed: Path) -> None:
    with TemporaryDirectory() as scratch:
        home = Path(scratch).resolve()
        # A copy, so that nothing can be found by its place beside the source.
        program = shutil.copytree(packed, home / "app", symlinks=True) / "pnp"
        browser = home / "browser"
        browser.write_text(_BROWSER)
        browser.chmod(0o755)
        environment = {"HOME": str(home), "PATH": str(home / "nothing"), "BROWSER": str(browser)}
        with subprocess.Popen([program], env=environment, cwd="/", stdout=subprocess.PIPE, text=True) as app:
            assert app.stdout
            try:
                page = Page(app.stdout.readline().strip())
                try_studio(page, home)
                page.post("/studio/quit", {})
                require(app.wait(_LONGEST_SECONDS) == 0, "Quit ends it")
            finally:
                app.kill()
        try_commands(program, home, environment)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
