"""Remembers slow results on disk. It can only save time: damaged, missing or read-only, it changes no output."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from threading import Event

from generator.files import replace_file

MAX_BYTES = 500_000_000
_ENTRY = re.compile("[0-9a-f]{64}")  # the folder may be one that the user keeps other things in
_GROWN = Event()  # since it was last pruned: looking at thousands of entries takes a while


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


@cache
def source_version(folder: Path) -> str:
    """For a key: it changes with any of the code in this folder."""
    return digest(b"".join(source.read_bytes() for source in sorted(folder.rglob("*.py"))))


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returns. `key` must name everything that the result depends on."""
    if (data := recall(key)) is None:
        remember(key, data := make())
    return data


def recall(key: str) -> bytes | None:
    path = _folder() / digest(key.encode())
    with contextlib.suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == _checksum(path, data):
            with contextlib.suppress(OSError):
                os.utime(path)
            return data
    return None


def remember(key: str, data: bytes) -> None:
    path = _folder() / digest(key.encode())
    with contextlib.suppress(OSError):
        replace_file(path, _checksum(path, data) + b"\n" + data)
        _GROWN.set()


def prune() -> None:
    """Deletes the entries that were used longest ago, until the rest is within the bound."""
    if not _GROWN.is_set():
        return
    _GROWN.clear()
    with contextlib.suppress(OSError), os.scandir(_folder()) as found:
        entries = [entry for entry in found if _ENTRY.fullmatch(entry.name)]
        room = MAX_BYTES
        for entry in sorted(entries, key=lambda entry: -entry.stat().st_mtime):
            if (room := room - entry.stat().st_size) < 0:
                Path(entry).unlink(missing_ok=True)


def _checksum(path: Path, data: bytes) -> bytes:
    return digest(path.name.encode() + data).encode()


def _folder() -> Path:
    if chosen := os.environ.get("ASHES_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("seventh-ashes", appauthor=False)
