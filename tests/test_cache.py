from pathlib import Path

import pytest

from generator.cache import cached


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
