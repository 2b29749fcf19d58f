"""Whatever happens to a build, the last good output stays whole."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pnp
from pnp.pipeline import building, publishing
from pnp.pipeline.job import Job
from tests.support import LIGHTHOUSE, Built, deck, edit, snapshot, write

KILLED_AT = """
import os, signal, sys, pathlib, pnp
method, calls = sys.argv[3], iter(range(int(sys.argv[4]) - 1))
real = getattr(pathlib.Path, method)
def fatal(path, *rest, **named):
    if ".pnp-staging" in str((path, rest)) and next(calls, None) is None:
        os.kill(os.getpid(), signal.SIGKILL)
    return real(path, *rest, **named)
setattr(pathlib.Path, method, fatal)
pnp.build(sys.argv[1], sys.argv[2], pnp.Options(languages=["en"], targets=["home"]))
"""


def pnp_build(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "pnp", "build", *arguments], stderr=subprocess.DEVNULL, env=os.environ | environment
    )


@pytest.fixture
def built(lighthouse):
    """A good build with a file of the user's in it, and a change waiting to be built."""
    built = Built(lighthouse)
    write(built.folder, {"notes/mine.txt": "mine"})
    edit(lighthouse, "Brig,", "Brigantine,", "ships.csv")
    return built


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs SIGKILL")
@pytest.mark.parametrize(("method", "call"), [("open", 2), ("open", 3), ("rename", 1), ("rename", 2)])
def test_a_killed_build(lighthouse, built, method, call):
    """Between two renames the old folder is briefly away; the next run brings it back."""
    before, out = snapshot(built.folder), built.folder.parents[2]
    assert (
        subprocess.run([sys.executable, "-c", KILLED_AT, lighthouse, out, method, str(call)]).returncode
        == -signal.SIGKILL
    )
    assert (method, call) == ("rename", 2) or snapshot(built.folder) == before
    edit(lighthouse, "count: 12", "count: 13")
    with pytest.raises(pnp.GameError):
        Built(lighthouse)
    assert snapshot(built.folder) == before and list(out.rglob(".*")) == []


@pytest.mark.parametrize("failing", ["manifest.json", "lighthouse-ru-cards.pdf"])
def test_a_full_disk(run, lighthouse, built, monkeypatch, failing):
    before, real = snapshot(built.folder.parents[2]), Path.open

    def until_full(path, mode="r", *rest, **named):
        if path.name == failing and "w" in mode:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(path))
        return real(path, mode, *rest, **named)

    monkeypatch.setattr(Path, "open", until_full)
    status, _, err = run("build", lighthouse, "--out", built.folder.parents[2])
    assert status == 2 and "No space" in err and snapshot(built.folder.parents[2]) == before


def refuse_moves(monkeypatch, is_refused):
    rename = Path.rename

    def renamed(path, to):
        if is_refused(path, to):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
        return rename(path, to)

    monkeypatch.setattr(Path, "rename", renamed)


@pytest.mark.parametrize("is_first_build", [False, True])
def test_the_second_language_cannot_be_moved_in(run, lighthouse, tmp_path, monkeypatch, is_first_build):
    command = "build", lighthouse, "--target", "svg", "--lang", "en,ru", "--out", (out := tmp_path / "out")
    assert is_first_build or run(*command)[0] == 0
    before = snapshot(out), sorted(out.rglob("*"))
    edit(lighthouse, "Brig,", "Brigantine,", "ships.csv")
    refuse_moves(monkeypatch, lambda path, to: path.name == "svg" and to == out / "lighthouse/ru/svg")
    status, _, err = run(*command)
    assert status == 2 and "Permission denied" in err and (snapshot(out), sorted(out.rglob("*"))) == before


def test_a_language_that_cannot_be_taken_back_is_named(lighthouse, tmp_path, monkeypatch):
    english, russian = (tmp_path / "out/lighthouse" / code / "svg" for code in ("en", "ru"))
    refuse_moves(monkeypatch, lambda path, to: to == russian or path == english)
    with pytest.raises(OSError, match="Permission denied") as raised:
        pnp.build(lighthouse, tmp_path / "out", pnp.Options(targets=["svg"], languages=["en", "ru"]))
    assert f"Now new: {english}. Still old: {russian}" in raised.value.strerror and english.is_dir()


def test_an_error_that_is_no_failure_to_write_keeps_its_traceback(run, lighthouse, monkeypatch):
    def stray(*_):
        raise OSError(errno.EIO, "a fault of our own")

    # It is called while the sheets' file is open for writing.
    monkeypatch.setattr(Job, "sheet_drawings", stray)
    with pytest.raises(OSError, match="a fault of our own"):
        run("build", lighthouse, "--target", "home")


def test_builds_beside_each_other(lighthouse, tmp_path):
    papers = ["a4", "letter", "legal", "a3"]
    builds = [
        pnp_build(lighthouse, "--out", tmp_path / "out", "--target", "home", "--lang", "en", "--paper", paper)
        for paper in papers
    ]
    assert [build.wait() for build in builds] == [0] * 4
    alone = [snapshot(Built(lighthouse, tmp_path / paper, paper=paper).folder.parents[2]) for paper in papers]
    assert snapshot(tmp_path / "out") in alone


def test_the_same_bytes_whatever_the_clock_locale_hash_seed_place_or_workers(tmp_path):
    copy = shutil.copytree(LIGHTHOUSE, tmp_path / "elsewhere" / "lighthouse")
    targets = ["--target", "home,svg,press,box,cut"]
    first = pnp_build(
        LIGHTHOUSE, "animals", *targets, "--out", tmp_path / "1", "-j1", PYTHONHASHSEED="1", TZ="UTC", LC_ALL="C.UTF-8"
    )
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    second = pnp_build(
        "animals", copy, *targets, "--out", tmp_path / "2", "-j9", PYTHONHASHSEED="2", TZ="Asia/Tokyo", **ascii_only
    )
    assert (first.wait(), second.wait()) == (0, 0) and snapshot(tmp_path / "1") == snapshot(tmp_path / "2") != {}


def test_in_parallel_one_languages_error_stops_the_game_but_not_the_others(lighthouse, tmp_path):
    write(lighthouse, {"rules.ru.md": "{{ nope }}"})
    broken, sound = pnp.build_all([lighthouse, "industry"], tmp_path / "out", pnp.Options(targets=["cut"]), workers=2)
    assert [finding.file for finding in broken.findings] == ["rules.ru.md"] and [
        output.language for output in sound.outputs
    ] == ["en", "ru"]
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["industry"]


def test_cyrillic_names_in_an_ascii_locale(tmp_path):
    game = deck(tmp_path, files={"cards.yaml": "- карты/*.yaml", "карты/а.yaml": "- {id: бес, title: Бес}"}).rename(
        tmp_path / "игра"
    )
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for out, locale in (("1", {}), ("2", ascii_only), ("2", ascii_only)):
        assert pnp_build(game, "--out", tmp_path / out, **locale).wait() == 0
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2") and "игра/en/svg/pieces/cards/бес-face.svg" in snapshot(
        tmp_path / "2"
    )


def test_a_built_file_that_was_changed_is_kept(run, tmp_path):
    game, folder = deck(tmp_path), tmp_path / "build/game/en/home"
    run("build", game, "--target", "home")
    built = (folder / "game-en-cards.pdf").read_bytes()
    for ending in ("edited", "edited-2"):
        (folder / "game-en-cards.pdf").write_bytes(built + ending.encode())
        assert f"game-en-cards-{ending}.pdf" in run("build", game, "--target", "home")[2]
    assert "edited" not in run("build", game, "--target", "home")[2]
    files = {path.name: path.read_bytes() for path in folder.glob("*cards*")}
    assert files == {
        "game-en-cards.pdf": built,
        "game-en-cards-edited.pdf": built + b"edited",
        "game-en-cards-edited-2.pdf": built + b"edited-2",
    }


def test_what_is_saved_just_before_the_folders_are_swapped_is_kept(lighthouse, built, monkeypatch):
    def save_and_swap(moves):
        # An editor saves by replacing the file.
        (built.folder / "notes/mine.txt").unlink()
        write(built.folder, {"notes/mine.txt": "newer", "late/a.txt": "late", "lighthouse-en-rules.pdf": "marked"})
        return publishing.swap_all_in(moves)

    monkeypatch.setattr(building, "swap_all_in", save_and_swap)
    files = snapshot(Built(lighthouse).folder)
    kept = [files[name] for name in ("notes/mine.txt", "late/a.txt", "lighthouse-en-rules-edited.pdf")]
    assert kept == [b"newer", b"late", b"marked"] and files["lighthouse-en-rules.pdf"].startswith(b"%PDF")


@pytest.mark.parametrize("command", ["report game", "playtest game --games 1 --out build", "calibrate"])
@pytest.mark.parametrize("has_old", [True, False])
def test_a_full_disk_leaves_a_single_file_as_it_was(run, tmp_path, monkeypatch, command, has_old):
    deck(tmp_path, files={"play.py": "def play(table): return 0"})
    assert not has_old or run(*command.split())[0] == 0
    before = snapshot(tmp_path), sorted(tmp_path.rglob("*"))

    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    status, _, err = run(*command.split())
    assert status == 2 and "can't write build" in err
    assert (snapshot(tmp_path), sorted(tmp_path.rglob("*"))) == before
