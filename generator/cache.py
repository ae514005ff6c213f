"""Remembers slow results on disk. It can only save time: damaged, missing or read-only, it changes no output."""

import contextlib
import hashlib
import os
from collections.abc import Callable
from pathlib import Path

from generator.files import replace_file


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def cached(key: str, make: Callable[[], bytes]) -> bytes:
    """What `make` returns. `key` must name everything that the result depends on."""
    path = _folder() / digest(key.encode())
    with contextlib.suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == _checksum(path, data):
            return data
    data = make()
    with contextlib.suppress(OSError):
        replace_file(path, _checksum(path, data) + b"\n" + data)
    return data


def _checksum(path: Path, data: bytes) -> bytes:
    return digest(path.name.encode() + data).encode()


def _folder() -> Path:
    if chosen := os.environ.get("ASHES_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("seventh-ashes", appauthor=False)
