"""Reads which release a file says it is from. Files have said so since 1.4."""

import re

from generator import RELEASE
from generator.files import File

Version = tuple[int, ...]

_STAMP = re.compile(r"seventh-ashes (\d{1,4}\.\d{1,4})")


def version_of(name: str) -> Version:
    """Gives (1, 2) for "1.2"."""
    return tuple(int(number) for number in name.split("."))


def name_of(version: Version) -> str:
    return ".".join(str(number) for number in version)


TODAY = version_of(RELEASE)


def stamp_in(text: str) -> Version | None:
    """Gives the newest release that the text names, as a user may add a stamp and leave the earlier one."""
    return max((version_of(name) for name in _STAMP.findall(text)), default=None)


def stamp_of_file(file: File) -> Version | None:
    """Gives the stamp of any file, even a font. Zero bytes are skipped, so that a text in UTF-16 is read too."""
    return stamp_in(file.data.replace(b"\0", b"").decode("latin-1"))


def is_current(stamp: Version | None) -> bool:
    """Says whether a stamp is that of today's release or of a later one."""
    return stamp is not None and stamp >= TODAY


def without_stamps(text: str) -> str:
    return _STAMP.sub("", text)
