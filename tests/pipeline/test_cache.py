import os
import random
import subprocess
import sys

import diskcache
import pytest
from PIL import Image

import pnp
from pnp.core import disk_cache
from pnp.core.disk_cache import DiskCache
from pnp.press.separation import Separator
from pnp.targets import png
from tests.support import deck, edit, picture_bytes, snapshot

FACE = """
- background: {linear: [navy, gold]}
- {image: "{{ art }}", box: [6, 6, 12, 12]}
- {rect: [8, 14, 14, 6], fill: "#ffffff80"}
- {rect: [10, 16, 14, 6], fill: "#ff000080"}
- {text: "{{ title }}", box: [6, 60, 50, 10], size: 10}
"""
TARGETS = ("home", "svg", "press", "png")


def noise(mode, seed):
    return Image.frombytes(mode, (150, 150), random.Random(seed).randbytes(150 * 150 * len(mode)))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PNP_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def game(tmp_path):
    items = "- {id: a, title: Ash, art: a.jpg}\n- {id: b, title: Birch, art: b.png}"
    files = {"a.jpg": picture_bytes(noise("RGB", 1), "JPEG"), "b.png": picture_bytes(noise("RGBA", 2))}
    return deck(tmp_path, items, FACE, files=files)


def built(game, targets=TARGETS, **options):
    result = pnp.build(game, game.parent / "out", pnp.Options(targets=targets, **{"dpi": 40.0} | options))
    return snapshot(game.parent / "out"), result.warnings


def counting(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(1) or real(*arguments))
    return calls


def test_a_second_build_redoes_only_what_changed_and_gives_the_same_bytes(game, cache, monkeypatch):
    plain = built(game, cache=False)
    assert not cache.exists() and built(game) == plain
    drawn, patched = counting(monkeypatch, png, "_drawn"), counting(monkeypatch, Separator, "patch")
    assert built(game) == plain and (drawn, patched) == ([], [])
    edit(game, "Ash", "Alder", "cards.yaml")
    changed = built(game)
    assert (drawn, patched) == ([1], []) and changed != plain and changed == built(game, cache=False)


@pytest.mark.parametrize(
    ("change", "options"),
    [
        (lambda game: edit(game, "[6, 60,", "[6.0004, 60,", "layouts/face.yaml"), {}),
        (lambda game: edit(game, "gold", "teal", "layouts/face.yaml"), {}),
        (lambda game: None, {"dpi": 50, "bleed": 2}),
        (lambda game: None, {"vendor": "drivethru"}),
    ],
)
def test_no_change_is_answered_from_the_cache(game, cache, change, options):
    edit(game, "63x88mm", "poker")
    built(game, ["press", "png"])
    change(game)
    assert built(game, ["press", "png"], **options) == built(game, ["press", "png"], cache=False, **options)


def test_a_picture_is_known_by_its_content_and_not_its_name_or_time(game, cache):
    before, status = built(game, ["home", "png"]), (game / "b.png").stat()
    (game / "b.png").write_bytes(picture_bytes(noise("RGBA", 3)))
    os.utime(game / "b.png", ns=(status.st_atime_ns, status.st_mtime_ns))
    assert before != built(game, ["home", "png"]) == built(game, ["home", "png"], cache=False)


def test_a_press_finding_is_told_again_from_the_cache(tmp_path, cache):
    heavy = picture_bytes(Image.new("CMYK", (200, 200), (255, 255, 255, 200)), "TIFF")
    game = deck(tmp_path, face="- {image: a.tif, box: [6, 6, 12, 12]}", files={"a.tif": heavy})
    first, second = (built(game, ["press"]) for _ in range(2))
    assert first == second and "378% ink" in second[1][0].message


def test_damaged_entries_do_no_harm_and_are_mended(game, cache):
    good = built(game)
    damages = [
        lambda data, other: b"",
        lambda data, other: data[:-1],
        lambda data, other: data[:-1] + bytes([data[-1] ^ 1]),
        lambda data, other: other,
    ]
    with diskcache.Cache(cache / "pnp-entries") as entries:
        contents = {name: entries[name] for name in entries}
        names = list(contents)
        assert len(names) >= 2 * len(damages) and {type(data) for data in contents.values()} == {bytes}
        for number, name in enumerate(names):
            entries[name] = damages[number % len(damages)](contents[name], contents[names[number - 1]])
        assert built(game) == good
        assert {name: entries[name] for name in entries} == contents


def test_a_damaged_index_is_started_afresh(tmp_path):
    (tmp_path / "pnp-entries").mkdir()
    (tmp_path / "pnp-entries/cache.db").write_bytes(b"not a database" * 100)
    cache = DiskCache(tmp_path, 1_000_000)
    assert cache.made("a", lambda: b"first") == b"first"
    cache.close()
    cache.put("a", b"second")
    assert cache.get("a") == b"second"
    cache.close()


def test_a_pickle_is_never_loaded(tmp_path):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "loaded"),)

    with diskcache.Cache(tmp_path / "pnp-entries") as entries:
        entries[disk_cache._entry_name("a")] = MakesFolder()
    assert DiskCache(tmp_path, 1_000_000).get("a") is None and not (tmp_path / "loaded").exists()


def test_a_cache_that_cannot_be_written_does_no_harm(game, cache):
    cache.write_text("in the way")
    assert built(game, ["png"]) == built(game, ["png"], cache=False) and cache.read_text() == "in the way"


def test_builds_side_by_side_share_it(game, cache, tmp_path):
    flags = ["--target", "press", "--target", "png", "--dpi", "40"]
    commands = [[sys.executable, "-m", "pnp", "build", game, *flags, "--out", tmp_path / name] for name in "xy"]
    assert [one.wait() for one in [subprocess.Popen(words, stderr=subprocess.DEVNULL) for words in commands]] == [0, 0]
    assert snapshot(tmp_path / "x") == snapshot(tmp_path / "y") == built(game, ["press", "png"], cache=False)[0]


def test_it_keeps_to_its_size_and_drops_what_was_longest_unused(tmp_path):
    (tmp_path / "mine.txt").write_bytes(bytes(500_000))
    first = DiskCache(tmp_path, 4_050_000)
    for number in range(50):
        first.put(f"old {number}", bytes(100_000))
    # A build never pushes out its own entries.
    assert [number for number in range(50) if first.get(f"old {number}")] == list(range(40))
    second = DiskCache(tmp_path, 4_050_000)
    assert second.get("old 0")
    for number in range(15):
        second.put(f"new {number}", bytes(100_000))
    second.close()
    assert sum(file.stat().st_size for file in tmp_path.rglob("*.val")) <= 4_050_000
    assert all(second.get(f"new {number}") for number in range(15)) and (tmp_path / "mine.txt").exists()
    assert second.get("old 0") and second.get("old 39") and not second.get("old 1")


def test_another_version_of_pnp_shares_no_entry(tmp_path, monkeypatch):
    (cache := DiskCache(tmp_path, 100_000)).put("a", b"old")
    assert cache.get("a") == b"old"
    monkeypatch.setattr(disk_cache, "_program", lambda: b"other")
    assert cache.get("a") is None


def test_its_settings(run, game, cache, monkeypatch):
    build = "build", game, "--target", "png", "--dpi", "40"
    assert run("check", game)[0] == run(*build, "--no-cache")[0] == 0 and not cache.exists()
    monkeypatch.setenv("PNP_CACHE_MB", "0")
    assert run(*build)[0] == 0 and not cache.exists()
    monkeypatch.setenv("PNP_CACHE_MB", "lots")
    status, _, err = run(*build)
    assert status == 2 and "PNP_CACHE_MB is 'lots'" in err
    monkeypatch.setenv("PNP_CACHE_MB", "5")
    assert run(*build)[0] == 0 and any(cache.iterdir())
