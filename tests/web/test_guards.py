"""The studio writes files, so it is closed to all but its own page. Each test starts the server that it asks."""

import json
import os
import shutil
import socket
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit
from xml.etree import ElementTree

import pytest

import pnp
from pnp.core import limits
from pnp.source.stock import STOCK
from tests.support import LIGHTHOUSE, edit, snapshot, svg, write
from tests.web.browsing import every, one, show

PICTURE = svg('<rect width="9" height="9"/>').encode()
RETITLE = {"action": "set", "file": "game.yaml", "path": ["minutes"], "text": "20"}
PRINT = {"lang": "en", "purpose": "svg"}
LAYERS = "layers:\n  - {rect: [1, 1, 9, 9]}\n  - {rect: [2, 2, 9, 9]}\n"
# Every action that is told which file to change.
FILE_ACTIONS = {
    "set": {"path": ["layers", 0, "fill"], "text": "red"},
    "remove": {},
    "shift": {"kind": "rect", "flow": "", "shifts": [1, 1, 0, 0], "measured": [1, 1, 9, 9]},
    "add_layer": {"kind": "text"},
    "copy_layer": {},
    "move_layer": {"index": 1},
    "toggle_layer": {},
    "write_text": {"text": "layers: []\n"},
}


class Client:
    def __init__(self, server):
        self.server, self.address = server, urlsplit(server.url)
        self.key = self.address.query.removeprefix("key=")

    def ask(self, method, path, body=None, **headers):
        """Gives the answer, with its body as `content`. A header that is None is left out."""
        headers = {"X-Pnp-Key": self.key} | {name.replace("_", "-"): value for name, value in headers.items()}
        with closing(HTTPConnection(self.address.hostname, self.address.port, timeout=30)) as connection:
            connection.request(method, path, body, {name: one for name, one in headers.items() if one is not None})
            answer = connection.getresponse()
            answer.content = answer.read()
        return answer

    def get(self, path, **query):
        return json.loads(self.ask("GET", f"{path}?{urlencode(query)}").content)

    def edit(self, asked, upload=None, **headers):
        asked = json.dumps({"page": "test", "version": 10**6, "lang": "en"} | asked)
        if upload is None:
            return self.ask("POST", "/studio/edit", asked, **headers)
        return self.ask("POST", f"/studio/upload?{urlencode({'asked': asked})}", upload, **headers)

    def drop(self, name, data=PICTURE):
        return self.edit({"action": "drop", "name": name, "component": "ships", "side": "face", "row": 0}, data)

    def state_when(self, holds):
        state = self.get("/state")
        for _ in range(200):
            if holds(state):
                return state
            state = self.get("/state", after=state["news"])
        raise AssertionError(state)

    def printed(self):
        if (answer := self.ask("POST", "/studio/print", json.dumps(PRINT))).status != 200:
            return {"stage": "failed"} | json.loads(answer.content)
        return self.state_when(lambda state: state["studio"]["printing"]["stage"] != "running")["studio"]["printing"]

    def raw(self, data):
        with socket.create_connection((self.address.hostname, self.address.port), 30) as connection:
            connection.sendall(data.replace("\n", "\r\n").encode("latin-1"))
            connection.shutdown(socket.SHUT_WR)
            with connection.makefile("rb") as answer:
                return answer.read()


@pytest.fixture
def client(lighthouse, tmp_path):
    """--root lets the game read all of the test's folder."""
    with pnp.studio(lighthouse, 0, root=tmp_path) as server:
        yield Client(server)


@pytest.fixture(scope="module")
def refusing(tmp_path_factory):
    """One studio for the tests in which nothing may change."""
    folder = tmp_path_factory.mktemp("refusing")
    game = shutil.copytree(LIGHTHOUSE, folder / "game")
    before = snapshot(folder)
    with pnp.studio(game, 0) as server:
        yield Client(server), lambda: snapshot(folder) == before


@pytest.fixture
def closed(refusing):
    client, is_unchanged = refusing
    yield client
    assert is_unchanged() and client.get("/state")["title"] == "Lighthouse"


def test_host_and_origin_are_checked(closed):
    port = closed.address.port
    assert closed.server._server.server_address[0] == "127.0.0.1"
    for host in (f"127.0.0.1:{port}", f"localhost:{port}"):
        assert closed.ask("GET", "/", Host=host, Origin=f"http://{host}").status == 200
    hosts = ("", "other.example", f"other.example:{port}", f"127.0.0.1.other.example:{port}", "127.0.0.1")
    origins = ("", "null", "http://other.example", "http://127.0.0.1", f"https://127.0.0.1:{port}")
    for headers in (*({"Host": host} for host in hosts), *({"Origin": origin} for origin in origins)):
        assert (closed.ask("GET", "/state", **headers).status, closed.edit(RETITLE, **headers).status) == (403, 403)
    assert b" 403 " in closed.raw("GET /state HTTP/1.0\n\n")


def test_every_route_that_changes_anything_needs_the_secret(closed):
    routes = [(method, path) for method, path in closed.server._routes() if method != "GET" or "studio" in path]
    assert ("POST", "/studio/edit") in routes
    for method, path in routes:
        for key in (None, "", "wrong", closed.key[:-1], "é"):
            assert closed.ask(method, path, "{}", X_Pnp_Key=key).status == 403, (path, key)
    assert closed.ask("POST", f"/studio/edit?key={closed.key}", "{}", X_Pnp_Key=None).status == 403
    assert closed.edit(RETITLE, X_Pnp_Key=None).status == 403
    for path in ("/", "/state", "/deck"):
        assert closed.key.encode() not in closed.ask("GET", path, X_Pnp_Key=None).content


def test_the_preview_changes_nothing_and_gives_only_what_it_drew(closed, lighthouse):
    before = snapshot(lighthouse)
    with pnp.preview(lighthouse, 0) as server:
        client = Client(server)
        assert client.address.hostname == "127.0.0.1" and {method for method, _ in server._routes()} == {"GET"}
        for method, path in closed.server._routes().keys() - server._routes().keys():
            assert client.ask(method, path, "{}").status == {"GET": 404, "POST": 405}[method]
        assert client.edit(RETITLE).status == 405 and client.ask("GET", "/", Host="other.example").status == 403
        files = (
            "/game.yaml",
            "/art/ship.svg",
            "/look/../game.yaml",
            "/page/../report.html",
            "/page/%2e%2e/report.html",
        )
        assert {client.ask("GET", path).status for path in (*files, "/../preview.js", "/look/abc")} == {404}
    assert snapshot(lighthouse) == before


def test_no_action_writes_outside_the_game_or_a_file_of_another_kind(client, lighthouse, tmp_path):
    names = ["../other/a.yaml", "build/a.yaml", "Build/b.yaml", ".a.yaml", ".github/a.yml", "tool.py", "a.yaml.py"]
    write(lighthouse, dict.fromkeys([*names, "own.yaml"], LAYERS))
    links = {"out.yaml": "../other/a.yaml", "out": "../other", "tool.yaml": "tool.py", "shown": ".github"}
    for name, target in links.items():
        (lighthouse / name).symlink_to(target)
    names += ["out.yaml", "out/a.yaml", "tool.yaml", "shown/a.yml", "art/../../other/a.yaml", "..\\other\\a.yaml"]
    names += [str(tmp_path / "other/a.yaml"), str(lighthouse / "own.yaml"), "C:/a.yaml", "tool.py\0.yaml", "new.py"]
    names += [f"{STOCK.label}layouts/../../other/a.yaml"]
    for action, more in FILE_ACTIONS.items():
        asked, before = {"action": action, "path": ["layers", 0]} | more, snapshot(tmp_path)
        for name in names:
            assert client.edit(asked | {"file": name}).status in (400, 422), (action, name)
        assert snapshot(tmp_path) == before
        assert client.edit(asked | {"file": "own.yaml"}).status == 200 and snapshot(tmp_path) != before
        assert client.edit({"action": "undo"}).status == 200
    for name in names:
        assert "text" not in client.get("/studio/text", file=name)


def test_a_table_that_is_read_through_root_is_never_written(client, lighthouse, tmp_path):
    (lighthouse / "ships.csv").rename(tmp_path / "ships.csv")
    edit(lighthouse, "ships.csv", "../ships.csv")
    before = snapshot(tmp_path)
    asked = {"component": "ships", "rows": [0], "cells": [[0, "cargo", "9"]], "name": "speed"}
    for action in ("set_cells", "add_row", "copy_rows", "delete_rows", "add_field"):
        assert client.edit(asked | {"action": action}).status == 422, action
    assert snapshot(tmp_path) == before and client.get("/state")["components"][1]["count"] == 10


def test_a_name_that_is_typed_or_dropped_makes_only_a_games_file_inside_it(client, lighthouse, tmp_path):
    before = snapshot(tmp_path)
    for name in ("tool.py", "tool.svg.py", "page.html", "tool.pth", "tool", "tool.png", "tool.ttf"):
        assert client.drop(name, b"print(1)").status == 422, name
    assert snapshot(tmp_path) == before
    for name in ("../../a", str(tmp_path / "b"), "..\\..\\c", ".hidden", "build/d", "tool.py"):
        assert client.drop(f"{name}.svg").status == 200, name
        assert client.edit({"action": "add_component", "name": name, "design": "plain", "size": ""}).status == 200, name
        client.edit({"action": "own_layout", "component": "weather", "side": f"/../{name}"})
    for name in snapshot(tmp_path).keys() - before.keys():
        assert Path(name).parent.as_posix() in ("lighthouse", "lighthouse/art", "lighthouse/layouts")
        assert Path(name).suffix in (".svg", ".csv", ".yaml") and "/." not in name


def test_uploads_and_prints_follow_no_link_out_of_the_game(client, lighthouse, tmp_path):
    outside = (lighthouse / "art").rename(tmp_path / "outside")
    (lighthouse / "art").symlink_to(outside)
    (lighthouse / "build").symlink_to(outside)
    before = sorted(outside.rglob("*"))
    assert client.drop("new.svg").status == 422 and client.printed()["stage"] == "failed"
    (lighthouse / "build").unlink()
    (lighthouse / "build").mkdir()
    (lighthouse / "build/lighthouse").symlink_to(outside)
    assert client.printed()["stage"] == "failed" and sorted(outside.rglob("*")) == before


@pytest.mark.parametrize("title", ["../outside", ".outside"])
def test_a_new_game_is_begun_inside_the_studios_folder(tmp_path, title):
    (tmp_path / "outside").mkdir()
    (write(tmp_path / "games", {"notes.txt": "Mine."}) / "outside").symlink_to(tmp_path / "outside")
    with pnp.studio(tmp_path / "games", 0) as server:

        def begin(**asked):
            query = urlencode({"asked": json.dumps({"title": title, **asked})})
            return Client(server).ask("POST", f"/studio/begin?{query}", "a,b\n1,2\n").status

        assert {begin(name="tool.py"), begin(game="../outside"), begin(design="../outside")} <= {400, 422}
        assert begin(design="plain") == 200
    assert len(list(tmp_path.glob("games/[!.]*/game.yaml"))) == 1 and snapshot(tmp_path / "outside") == {}


def test_an_upload_over_the_limit_is_told_so(closed):
    answer = closed.drop("big.svg", PICTURE.ljust(limits.UPLOAD_BYTES + 1))
    assert answer.status == 413 and b"50 MB" in answer.content


def test_a_malformed_request_gets_an_answer(closed):
    bodies = ("", "{", "[1]", "7", '"text"', '{"action": 1}', b"\xff\xfe\xfd", "[" * 100_000)
    answers = [closed.ask("POST", "/studio/edit", body) for body in bodies]
    answers += [closed.ask("POST", path, "[1]") for path in ("/studio/print", "/studio/upload?asked=7")]
    for action in ("__init__", "_yaml", "apply", "undo", "drop", "set_cells", "add_component", *FILE_ACTIONS):
        answers.append(closed.edit({"action": action}))
    for wrong in ({"path": 7}, {"path": []}, {"path": [{}]}, {"file": ["game.yaml"]}, {"text": "[1,"}, {"page": ""}):
        answers.append(closed.edit(RETITLE | wrong))
    for path in ("/pieces", "/pieces?ask=[7]", "/studio/layers", "/studio/locate?file=a&line=b", "/studio/icon/%00"):
        answers.append(closed.ask("GET", path))
    assert [one.content for one in answers if not (400 <= one.status < 500 and json.loads(one.content)["error"])] == []
    start = f"POST /studio/edit HTTP/1.1\nHost: {closed.address.netloc}\nX-Pnp-Key: {closed.key}\n"
    body = json.dumps(RETITLE | {"page": "test", "version": 10**6})
    for header in (*(f"Content-Length: {n}" for n in (-1, "x", 999, "9" * 5000)), "Transfer-Encoding: chunked"):
        answer = closed.raw(f"{start}{header}\n\n{body}")
        assert answer.startswith(b"HTTP/1.1 4") and answer.endswith(b'"}'), header[:30]
    assert {closed.ask(method, "/studio/edit", body).status for method in ("PUT", "DELETE", "OPTIONS")} == {501}
    assert b"400" in closed.raw("not a request\n\n")


@pytest.mark.parametrize("fault", [KeyError, TypeError, ValueError, OSError])
def test_an_error_of_pnps_own_answers_500_and_leaves_a_traceback(closed, monkeypatch, capsys, fault):
    def broken_listing(deck):
        raise fault("planted")

    monkeypatch.setattr(closed.server, "_listing", broken_listing)
    answer = closed.ask("GET", "/deck")
    assert answer.status == 500 and "planted" in json.loads(answer.content)["error"]
    terminal = capsys.readouterr().err
    assert "Traceback" in terminal and "in broken_listing" in terminal


def test_a_request_for_what_is_no_longer_there_is_refused_without_a_traceback(closed, capsys):
    cell = {"action": "set_cells", "component": "ships", "cells": [[0, "cargo", "9"]]}
    requests = [
        cell | {"component": "gone"},
        cell | {"cells": [[99, "cargo", "9"]]},
        {"action": "delete_rows", "component": "ships", "rows": [99]},
        {"action": "add_component", "name": "New", "design": "gone", "size": ""},
    ]
    for action, more in FILE_ACTIONS.items():
        for path in (["gone", 7], ["title", "en", 7], ["languages", 99, 0]):
            if action != "write_text":
                requests.append(more | {"action": action, "file": "game.yaml", "path": path})
    assert [request for request in requests if closed.edit(request).status not in (400, 422)] == []
    assert capsys.readouterr().err == ""


def test_a_build_loads_neither_the_server_nor_the_downloader(lighthouse):
    script = (
        "import sys; from pnp.cli.main import main\n"
        "try: main(['build', sys.argv[1], '--target', 'home'])\n"
        "finally: print('loaded:', sorted({'werkzeug', 'httpx'} & set(sys.modules)))"
    )
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    ended = subprocess.run([sys.executable, "-c", script, lighthouse], env=environment, capture_output=True, text=True)
    assert ended.returncode == 0 and "loaded: []" in ended.stdout, ended.stderr


def test_two_studios_never_share_a_port(closed, lighthouse):
    with pytest.raises(pnp.UsageError, match="is taken"):
        pnp.studio(lighthouse, closed.address.port)


def test_a_designers_svg_and_text_never_run_as_script(browser, client, lighthouse):
    run = "document.documentElement.setAttribute('data-ran', 1)"
    page = f'<foreignObject width="9" height="9"><img xmlns="http://www.w3.org/1999/xhtml" src="x" onerror="{run}"/>'
    shapes = f'<a href="javascript:{run}"><rect width="9" height="9" onload="{run}" onclick="{run}"/></a>'
    art = svg(f"<script>{run}</script>{shapes}{page}</foreignObject>")
    write(lighthouse, {"art/ship.svg": art.replace("<svg ", f'<svg onload="{run}" ')})
    edit(lighthouse, "Rides low in the water.", f'"</title><script>{run}</script>"', "ships.csv")
    edit(lighthouse, "en: Ship cards", f'en: "</title><script>{run}</script>"')
    printing = client.printed()
    assert printing["stage"] == "done", printing
    look = f"/look/{client.get('/pieces', ask=json.dumps([['ships', 'barque', 'face']]))[0]['look']}"
    files = [file["path"] for file in printing["files"] if "barque" in file["path"]]
    assert files
    for path in (look, *(f"/studio/printed/{file}" for file in files)):
        answer = client.ask("GET", path)
        assert "sandbox" in answer.headers["Content-Security-Policy"]
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
        assert path == look or answer.headers["Content-Disposition"].startswith("attachment")
        for element in ElementTree.fromstring(answer.content).iter():
            assert not element.tag.endswith(("script", "foreignObject")) and run not in str(element.attrib)
    assert client.ask("GET", "/studio/printed/../../../../game.yaml").status == 404
    (report := lighthouse / "build/report.html").write_text(pnp.report_page(lighthouse)[0], "utf-8")
    on_disk = [Path(printing["folder"], file).as_uri() for file in files]
    for address in (f"http://{client.address.netloc}{look}", *on_disk, report.as_uri()):
        browser.get(address)
        assert every(browser, "path") and every(browser, "[data-ran], script") == []
    browser.get(client.server.url)
    show(browser, "pieces")
    browser.execute_script("arguments[0].scrollIntoView()", one(browser, "[data-item=barque]"))
    one(browser, "[data-item=barque] img[src]")
    assert every(browser, "[data-ran], body script") == []
    browser.get("about:blank")


_IN_THE_GAME = """
import os, sys
from tests.web.test_guards import Client, pnp
from pnp.core.pool import in_processes

assert in_processes(abs, [(-1,)], 1, print) == [1]
with pnp.studio(".", 0) as server:
    client = Client(server)
    assert client.state_when(lambda state: state["checked_version"])["findings"] == []
    # As an interactive Python has it.
    sys.path[:0] = ["", ".", os.getcwd()]
    assert client.printed()["stage"] == "done"
"""


def test_python_files_in_the_working_directory_are_never_imported_by_children(lighthouse):
    modules = ("yaml", "pickle", "pnp", "multiprocessing", "jinja2")
    write(lighthouse, {f"{name}.py": f"open('{name}.ran', 'w').close()" for name in modules})
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    # Started as the `pnp` command is: without the working directory on its path.
    (script := lighthouse.parent / "script.py").write_text(
        f"if __name__ == '__main__':\n    exec({_IN_THE_GAME!r}, {{}})"
    )
    ended = subprocess.run([sys.executable, script], cwd=lighthouse, env=environment, capture_output=True, timeout=90)
    assert list(lighthouse.glob("*.ran")) == [] and ended.returncode == 0, ended.stderr.decode()
