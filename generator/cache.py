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
_CODE = (".py", ".yaml", ".po", ".jinja")  # with the data beside it
_ENTRY = re.compile("[0-9a-f]{64}")  # the folder may be one that the user keeps other things in


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def cached(key: str, make: Callable[[], bytes], code: Path = _PACKAGE) -> bytes:
    """What `make` returns. `key` names all its inputs. A change in the folder `code` or in a library renews it."""
    if (data := recall(key, code)) is None:
        data = make()
        remember(key, data, code)
    return data


def kept_in(file: Path, key: str, make: Callable[[], bytes]) -> bytes:
    """Like `cached`, for a result that an earlier run may have written to the file. The cache holds only its digest."""
    with contextlib.suppress(OSError):
        if (known := recall(key)) and known.decode() == digest(data := file.read_bytes()):
            return data
    data = make()
    remember(key, digest(data).encode())
    return data


def recall(key: str, code: Path = _PACKAGE) -> bytes | None:
    path = _path(key, code)
    with contextlib.suppress(OSError):
        checksum, _, data = path.read_bytes().partition(b"\n")
        if checksum == _checksum(path, data):
            with contextlib.suppress(OSError):
                os.utime(path)
            return data
    return None


def remember(key: str, data: bytes, code: Path = _PACKAGE) -> None:
    path = _path(key, code)
    with contextlib.suppress(OSError):
        replace_file(path, _checksum(path, data) + b"\n" + data)


def prune() -> None:
    """Deletes the entries that were used longest ago, until the rest is within the bound."""
    with contextlib.suppress(OSError), os.scandir(_folder()) as found:
        entries = [entry for entry in found if _ENTRY.fullmatch(entry.name)]
        room = MAX_BYTES
        for entry in sorted(entries, key=lambda entry: -entry.stat().st_mtime):
            room -= entry.stat().st_size
            if room < 0:
                Path(entry).unlink(missing_ok=True)


def _path(key: str, code: Path) -> Path:
    return _folder() / digest(f"{_version_of(code)} {key}".encode())


@cache
def _version_of(code: Path) -> str:
    """Read once, as a process goes on running the code that it has loaded."""
    libraries = sorted({info.name for folder in sys.path for info in Path(folder).glob("*.dist-info")})  # with versions
    sources = [source.read_bytes() for source in sorted(code.rglob("*")) if source.suffix in _CODE]
    return digest(b"".join([f"{sys.version} {libraries}".encode(), *sources]))


def _checksum(path: Path, data: bytes) -> bytes:
    return digest(path.name.encode() + data).encode()


def _folder() -> Path:
    if chosen := os.environ.get("ASHES_CACHE_DIR"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("seventh-ashes", appauthor=False)
