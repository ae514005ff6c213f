import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from generator import cache
from generator.cache import cached
from tests.helpers.command import ashes
from tests.helpers.projects import ROOT


@pytest.fixture
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("ASHES_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_a_result_is_made_once_for_each_key(folder):
    assert [cached(key, lambda made=made: made) for key, made in (("a", b"1"), ("a", b"2"), ("b", b"3"))] == [
        b"1",
        b"1",
        b"3",
    ]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?"])
def test_a_damaged_entry_is_made_again(folder, damage):
    cached("key", lambda: b"first")
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached("key", lambda: b"again") == b"again"
    assert cached("key", lambda: b"third") == b"again"


def test_a_cache_that_cannot_be_written_is_done_without(folder):
    Path(folder).write_text("a file is in the way")
    assert cached("key", lambda: b"made") == b"made"


def test_the_least_recently_used_go_first_and_nothing_else_is_deleted(folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 2500)
    for key in "abc":
        cached(key, lambda: bytes(1000))
    for entry in folder.iterdir():
        os.utime(entry, (1, 1))
    (folder / "mine.txt").write_bytes(bytes(5000))
    assert cache.recall("a") == cache.recall("c") == bytes(1000)
    cache.prune()
    assert [bool(cache.recall(key)) for key in "abc"] == [True, False, True]
    assert (folder / "mine.txt").exists()


def test_a_build_prunes(folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_BYTES", 0)
    ashes("calibrate", "--lang", "en", "--paper", "tabloid")
    assert list(folder.iterdir()) == []


def test_a_changed_painter_paints_anew(folder):
    shutil.copytree(ROOT / "generator", "generator", ignore=shutil.ignore_patterns("__pycache__"))
    program = (
        "from generator.art.pictures import Sky; from generator.art.studio import Studio;"
        "print(Studio().develop(Sky(40, 40, 1, (0, 0, 0), (), 0, (), False)).width)"
    )

    def width():
        return subprocess.check_output([sys.executable, "-B", "-c", program], text=True).strip()

    assert width() == "40"
    with Path("generator/art/paint/__init__.py").open("a", encoding="utf-8") as painter:
        painter.write("sky = lambda *_: Image.new('RGB', (7, 7))\n")
    assert width() == "7"


def test_without_a_chosen_folder_it_is_the_systems_cache(monkeypatch, tmp_path):
    monkeypatch.delenv("ASHES_CACHE_DIR")
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name, **_: tmp_path / name)
    cached("key", lambda: b"made")
    assert len(list((tmp_path / "seventh-ashes").iterdir())) == 1


def test_a_file_is_taken_as_it_is_only_while_nobody_has_altered_it(folder):
    file = Path("kept")
    file.write_bytes(cache.kept_in(file, "key", lambda: b"first"))
    assert cache.kept_in(file, "key", lambda: b"again") == b"first"
    file.write_bytes(b"altered")
    assert cache.kept_in(file, "key", lambda: b"again") == b"again"


@pytest.mark.parametrize("newest", "abcd")
def test_the_newest_entry_stays_wherever_the_folder_lists_it(folder, monkeypatch, newest):
    monkeypatch.setattr(cache, "MAX_BYTES", 1500)
    for key in "abcd":
        cached(key, lambda: bytes(1000))
    for entry in folder.iterdir():
        os.utime(entry, (1, 1))
    cache.recall(newest)
    cache.prune()
    assert [key for key in "abcd" if cache.recall(key)] == [newest]


def test_the_digest_of_the_code_does_not_depend_on_how_the_system_lists_it(monkeypatch, tmp_path):
    for name in "ab":
        Path(f"{name}.py").write_text(name)
    usual, rglob = cache._digest_of_code.__wrapped__(tmp_path), Path.rglob
    monkeypatch.setattr(Path, "rglob", lambda *where: reversed(list(rglob(*where))))
    assert cache._digest_of_code.__wrapped__(tmp_path) == usual
