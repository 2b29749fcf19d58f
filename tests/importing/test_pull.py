"""pnp pull and pnp new --from ADDRESS, against a server of our own."""

import io
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
import pytest

import pnp
from pnp.core import limits
from pnp.importing.web.pull_record import note_as_pulled
from tests.support import Built, deck, edit, snapshot, write

OLD = b"id,title\na,Alpha\nb,Beta\nc,Gamma\n"
NEW = b"id,title\nc,Gamma\na,Aleph\nd,Delta\ne,Echo\n"


def answer(body=b"", status=200, kind="text/csv", **headers):
    stated = {"Content-Type": kind, "Content-Length": len(body), "Connection": "close"}
    stated |= {name.replace("_", "-"): value for name, value in headers.items()}
    lines = "".join(f"{name}: {value}\r\n" for name, value in stated.items() if value is not None)
    return f"HTTP/1.1 {status} X\r\n{lines}\r\n".encode() + body


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, table in sheets.items():
        sheet = book.create_sheet(name)
        for line in table.decode().splitlines():
            sheet.append(line.split(","))
    book.save(data := io.BytesIO())
    return data.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        reply = self.server.answers.get(self.path, answer(status=404))
        with suppress(ConnectionError):
            self.wfile.write(reply[0] if isinstance(reply, tuple) else reply)
            # A pair is a start, and what then drips for ever.
            while isinstance(reply, tuple) and not self.server.over.wait(0.02):
                self.wfile.write(reply[1])


@pytest.fixture
def web(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.answers, server.asked = f"http://127.0.0.1:{server.server_port}", {}, []
        server.over = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.over.set()
        server.shutdown()


@pytest.fixture
def game(tmp_path, web):
    """Its source is on line 6."""
    game = deck(tmp_path, more=f"sources:\n  cards.csv: {web.url}/t", files={"cards.csv": OLD})
    note_as_pulled(game, "cards.csv")
    return game


def test_a_missing_file_is_pulled_and_then_builds(run, web, game, monkeypatch):
    (game / "cards.csv").unlink()
    web.answers = {"/t": answer(status=307, Location="/real?a=1"), "/real?a=1": answer(OLD)}
    status, _, err = run("build", game)
    assert status == 1 and err.count("Run `pnp pull`") == 1 and web.asked == []
    monkeypatch.chdir(game)
    assert run("pull") == (0, "", f"asking {web.url}/t\nasking {web.url}/real?a=1\ncards.csv: new\n")
    assert Built(game).lines()[0].strip() == "Alpha" and len(web.asked) == 2


def test_a_pattern_doesnt_pass_over_a_file_that_is_still_to_be_pulled(web, game):
    edit(game, "items: cards.csv", "items: '*.csv'")
    edit(game, "  cards.csv:", "  more.csv:")
    (finding,) = pnp.check(game).findings
    assert (finding.severity, finding.line) == ("error", 6) and "pnp pull" in finding.hint


def test_it_says_what_changed(run, web, game):
    told = []
    for table in (OLD, NEW, NEW.replace(b"\n", b"\r\n")):
        web.answers["/t"] = answer(table)
        told.append(run("pull", game)[2].splitlines()[-1].removeprefix("cards.csv: "))
        assert (game / "cards.csv").read_bytes() == table
    assert told == ["unchanged", "2 rows added, 1 row removed, 1 row changed", "changed, but has the same rows"]


@pytest.mark.parametrize("was_pulled", [True, False])
def test_local_edits_are_replaced_only_by_force_which_keeps_a_copy(run, web, game, was_pulled):
    web.answers["/t"] = answer(NEW)
    mine = OLD + b"z,Mine\n" if was_pulled else OLD
    if not was_pulled:
        (game / ".pnp-pulled.json").unlink()
    for number in (1, 2):
        write(game, {"cards.csv": mine})
        before = snapshot(game)
        status, _, err = run("pull", game)
        assert status == 1 and "game.yaml:6" in err and "--force" in err and snapshot(game) == before
        status, _, err = run("pull", game, "--force")
        assert status == 0 and f"cards.csv.{number}.bak" in err and (game / "cards.csv").read_bytes() == NEW
    assert [path.read_bytes() for path in game.glob("*.bak")] == [mine, mine]
    web.answers["/t"] = answer(OLD)
    assert pnp.pull(game).files == (pnp.PulledFile("cards.csv", "changed", (1, 2, 1)),)


def test_a_game_started_from_an_address_takes_the_next_version(tmp_path, web):
    web.answers["/t.csv"] = answer(OLD)
    pnp.new(tmp_path / "new", f"{web.url}/t.csv")
    web.answers["/t.csv"] = answer(NEW)
    assert pnp.pull(tmp_path / "new").ok and (tmp_path / "new/cards.csv").read_bytes() == NEW


def test_the_api_tells_each_address_before_asking_and_prints_nothing(web, game, capsys):
    web.answers = {"/t": answer(status=302, Location=f"{web.url}/u"), "/u": answer(NEW)}
    told = []
    pulled = pnp.pull(game, lambda address: told.append((address, len(web.asked))))
    assert told == [(f"{web.url}/t", 0), (f"{web.url}/u", 1)] and capsys.readouterr() == ("", "")
    assert pulled == pnp.Pull((pnp.PulledFile("cards.csv", "changed", (2, 1, 1)),), ())


def test_it_asks_through_the_systems_proxy(web, game, monkeypatch):
    monkeypatch.setenv("no_proxy", "other.invalid")
    monkeypatch.setenv("http_proxy", web.url)
    # Only a proxy is asked for the whole address.
    web.answers[f"{web.url}/t"] = answer(NEW)
    assert pnp.pull(game).ok and web.asked == [f"{web.url}/t"]


def test_a_workbook_is_compared_by_the_sheet_that_the_game_uses(web, tmp_path):
    files = {"cards.xlsx": workbook(Log=NEW, Cards=OLD)}
    game = deck(tmp_path, component="sheet: Cards", more=f"sources: {{cards.xlsx: '{web.url}/t'}}", files=files)
    note_as_pulled(game, "cards.xlsx")
    web.answers["/t"] = answer(new := workbook(Log=NEW, Cards=NEW), kind="application/octet-stream")
    assert pnp.pull(game).files[0].rows == (2, 1, 1)
    web.answers["/t"] = answer(new[:-40], Content_Length=None)
    assert "not a whole workbook" in pnp.pull(game).findings[0].message and (game / "cards.xlsx").read_bytes() == new


FAILURES = {
    "private 401": (answer(status=401), "it is private"),
    "private 403": (answer(status=403), "it is private"),
    "gone": (answer(status=404), "it is not there"),
    "server's fault": (answer(NEW, status=500), "answers 500"),
    "a part": (answer(NEW, status=206), "answers 206"),
    "sign-in page": (answer(b"Sign in", kind="text/html; charset=utf-8"), "a web page"),
    "page called a table": (answer(b"\n<!DOCTYPE html><p>Sign in"), "a web page"),
    "JSON": (answer(b'{"error": 1}', kind="application/json"), "not a table"),
    "workbook": (answer(workbook(Cards=NEW)), "in .xlsx"),
    "empty": (answer(), "an empty file"),
    "compressed": (answer(b"\x1f\x8b", Content_Encoding="gzip"), "compressed"),
    "cut off": (answer(NEW)[:-9], "connection broke"),
    "cut off in chunks": (
        answer(b"9\r\nid,title\n\r\n", Content_Length=None, Transfer_Encoding="chunked"),
        "connection broke",
    ),
    "hung up": (b"", "failed"),
    "not HTTP": (b"hello\r\n", "makes no sense"),
    "loop": (answer(status=302, Location="/t"), "redirects more than 10"),
    "other scheme": (answer(status=302, Location="file:///no-such-file.csv"), "not an http or https"),
    "said to be huge": (answer(NEW, Content_Length=10**12), "size in bytes"),
    "huge": (answer(NEW * 2000, Content_Length=None), "size in bytes"),
    "silent": ((b"", b""), "time in seconds"),
    "slow headers": ((b"HTTP/1.1 200 OK\r\nX: ", b"x"), "time in seconds"),
    "slow body": ((answer(NEW, Content_Length=None), b"x"), "time in seconds"),
}


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failure_is_told_and_leaves_the_old_file_whole(run, web, game, monkeypatch, failure):
    web.answers["/t"], words = FAILURES[failure]
    monkeypatch.setattr(limits, "DOWNLOAD_BYTES", 50_000)
    monkeypatch.setattr(limits, "DOWNLOAD_SECONDS", 0.3 if "seconds" in words else 60)
    before = snapshot(game)
    status, _, err = run("pull", game)
    assert status == 1 and "game.yaml:6: cards.csv was not pulled: " in err and words in err and "hint: " in err
    assert snapshot(game) == before


def test_one_source_that_fails_doesnt_stop_the_next(web, game):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        edit(game, f"{web.url}/t", f"http://127.0.0.1:{deaf.getsockname()[1]}/t\n  data/more.csv: {web.url}/t")
        web.answers["/t"] = answer(NEW)
        pulled = pnp.pull(game)
    assert not pulled.ok and "the connection to 127.0.0.1" in pulled.findings[0].message
    assert pulled.files == (pnp.PulledFile("data/more.csv", "new"),) and (game / "data/more.csv").read_bytes() == NEW


@pytest.mark.parametrize(
    "name",
    [
        *(
            "../out/x.csv",
            "a/../../out/x.csv",
            "..\\out\\x.csv",
            "OUT/x.csv",
            "C:x.csv",
            "link.csv",
            "dead.csv",
            "linked/x.csv",
        ),
        *("game.yaml", "./GAME.YAML", "game.yaml.", "own.yaml", "play.py", "a.PTH", "Makefile", ".github/a.yml"),
    ],
)
def test_it_writes_only_plain_files_inside_the_game(run, tmp_path, web, game, name):
    out = write(tmp_path / "out", {"x.csv": OLD})
    for link, target in {
        "link.csv": out / "x.csv",
        "dead.csv": out / "y.csv",
        "linked": out,
        "own.yaml": "game.yaml",
    }.items():
        (game / link).symlink_to(target)
    web.answers["/t"] = answer(NEW)
    edit(game, "  cards.csv:", f"  '{name.replace('OUT', str(out))}':")
    before = snapshot(tmp_path)
    status, _, err = run("pull", game, "--root", tmp_path)
    assert status == 1 and "game.yaml:6" in err and web.asked == [] and snapshot(tmp_path) == before


def test_a_game_with_no_sources_or_odd_ones(run, tmp_path):
    status, _, err = run("pull", deck(tmp_path))
    assert status == 0 and "Nothing to pull" in err
    for sources in ("[a]", "{a.csv: }", "]"):
        status, _, err = run("pull", deck(tmp_path, more=f"sources: {sources}"))
        assert status == 1 and err.startswith("game.yaml:5")


@pytest.mark.parametrize(
    ("path", "body", "file"),
    [("/my.csv", OLD, "cards.csv"), ("/get?id=1", OLD, "cards.csv"), ("/get", workbook(Cards=OLD), "cards.xlsx")],
    ids=["named", "unnamed", "workbook"],
)
def test_a_new_game_from_an_address_builds_and_can_be_pulled(run, tmp_path, web, path, body, file):
    web.answers[path] = answer(body, kind="application/octet-stream")
    status, _, err = run("new", "mine", "--from", f"{web.url}{path}#gid=0")
    assert status == 0 and err.startswith(f"asking {web.url}{path}\n") and "no findings" in err
    assert Built(tmp_path / "mine").lines()[0].strip().lower() == "alpha"
    assert pnp.pull(tmp_path / "mine").files == (pnp.PulledFile(file, "unchanged"),)


def test_a_new_game_that_fails_writes_nothing(run, tmp_path, web, game):
    web.answers["/t"] = answer(b"<html>", kind="text/html")
    assert run("new", game, "--from", f"{web.url}/t")[0] == 2
    assert run("new", "mine", "--from", web.url.replace("http", "ftp"))[0] == 2 and web.asked == []
    status, _, err = run("new", "mine", "--from", f"{web.url}/t")
    assert status == 1 and "a web page" in err and not (tmp_path / "mine").exists()


def test_a_tab_that_the_sheet_lacks_is_named(run, web, game):
    edit(game, "/t", "/t?gid=77")
    web.answers["/t?gid=77"] = answer(status=400)
    status, _, err = run("pull", game)
    assert status == 1 and "no tab with the gid '77'" in err and "Open the tab" in err
