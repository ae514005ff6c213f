"""Remembers slow results on disk. It can only save time: damaged, missing or read-only, it changes no output."""

import contextlib
import hashlib
import os
import re
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from generator.files import replace_file

MAX_BYTES = 500_000_000
_PACKAGE = Path(__file__).parent
_CODE = (".py", ".yaml", ".po", ".jinja")  # the code, and the data that lies beside it
_ENTRY = re.compile("[0-9a-f]{64}")  # the name of an entry; the user may keep other files in the same folder


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def cached(key: str, make: Callable[[], bytes], code: Path = _PACKAGE) -> bytes:
    """Gives what `make` returns, from the cache if it is there.

    `key` must name all inputs of `make`. A change in the folder `code` or in a library renews the result.
    """
    if (data := recall(key, code)) is None:
        data = make()
        remember(key, data, code)
    return data


def kept_in(file: Path, key: str, make: Callable[[], bytes]) -> bytes:
    """Gives what `make` returns, from the file if an earlier run has written it there.

    The cache holds only the digest of the result.
    """
    with contextlib.suppress(OSError):
        if known_digest := recall(key):
            data = file.read_bytes()
            if known_digest.decode() == digest(data):
                return data
    data = make()
    remember(key, digest(data).encode())
    return data


def recall(key: str, code: Path = _PACKAGE) -> bytes | None:
    """Gives the data that was remembered under the key, or None if it is missing or damaged."""
    path = _path(key, code)
    with contextlib.suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == _checksum(path, data):
            with contextlib.suppress(OSError):
                os.utime(path)  # so that `prune` sees the entry as recently used
            return data
    return None


def remember(key: str, data: bytes, code: Path = _PACKAGE) -> None:
    """Stores the data under the key, or does nothing if the cache cannot be written."""
    path = _path(key, code)
    with contextlib.suppress(OSError):
        replace_file(path, _checksum(path, data) + b"\n" + data)


def prune() -> None:
    """Deletes the entries that were used longest ago, until the rest is within MAX_BYTES."""
    with contextlib.suppress(OSError), os.scandir(_folder()) as found:
        entries = [entry for entry in found if _ENTRY.fullmatch(entry.name)]
        room = MAX_BYTES
        for entry in sorted(entries, key=lambda entry: -entry.stat().st_mtime):
            room -= entry.stat().st_size
            if room < 0:
                Path(entry).unlink(missing_ok=True)


def _path(key: str, code: Path) -> Path:
    return _folder() / digest(f"{_digest_of_code(code)} {key}".encode())


@cache
def _digest_of_code(code: Path) -> str:
    """Gives a digest of the code in the folder, and of the versions of Python and the libraries.

    They are read only once, as a process goes on running the code that it has loaded.
    """
    # The name of a dist-info folder includes the library's version.
    libraries = sorted({info.name for folder in sys.path for info in Path(folder).glob("*.dist-info")})
    sources = [source.read_bytes() for source in sorted(code.rglob("*")) if source.suffix in _CODE]
    return digest(b"".join([f"{sys.version} {libraries}".encode(), *sources]))


def _checksum(path: Path, data: bytes) -> bytes:
    return digest(path.name.encode() + data).encode()


def _folder() -> Path:
    if chosen := os.environ.get("ASHES_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("seventh-ashes", appauthor=False)
