"""Files as they were read, and writing files so that none is ever left half written."""

import codecs
import contextlib
import errno
import os
import re
import stat
import unicodedata
from pathlib import Path
from typing import NamedTuple, Self

import webencodings

from generator.diagnostics import InputError, Where

MAX_TEXT_BYTES = 1_000_000
_LINE_END = re.compile(r"\r\n?")


def shown(path: Path) -> str:
    """Gives the path as a user would type it from the working directory."""
    with contextlib.suppress(ValueError):
        path = path.relative_to(Path.cwd())
    return str(path)


def shown_to_others(typed: str) -> str:
    """Gives the path for a file that is passed on, and so must name no folder outside the working directory."""
    path = Path(shown(Path(typed)))
    if path.is_absolute() or ".." in path.parts:
        return f"FOLDER/{path.name}"
    return str(path) if typed else ""


class File(NamedTuple):
    """An input, read once. A run works from these bytes, whatever is saved meanwhile."""

    path: Path
    data: bytes

    @classmethod
    def read(cls, path: Path, most: int = -1) -> Self:
        """Reads the file, or no more than its first `most` bytes."""
        try:
            with path.open("rb") as file:
                return cls(path, file.read(most))
        except OSError as error:
            message = f"cannot read this file: {error.strerror}"
            raise InputError.of(message, "Check the path and your rights to it.", Where(shown(path))) from None

    def where(self, line: int | None = None) -> Where:
        return Where(shown(self.path), line)

    @property
    def plain_bytes(self) -> bytes:
        """The bytes without what git and editors change unasked: the kind of line end, and a byte order mark."""
        return b"\n".join(self.data.removeprefix(codecs.BOM_UTF8).splitlines())

    def text(self, charset: str = "UTF-8") -> str:
        """Gives the text with plain newlines and composed accents. A byte order mark overrides the charset."""
        if len(self.data) > MAX_TEXT_BYTES:
            raise InputError.of("this file is larger than the limit of 1 MB", "Is it the right file?", self.where())
        try:
            encoding = webencodings.Encoding(charset, codecs.lookup(charset))
            text, _ = webencodings.decode(self.data, encoding, errors="strict")
        except UnicodeDecodeError as error:
            # A NUL marks the first wrong byte, so that the check below finds its line.
            text = error.object[: error.start].decode(error.encoding, "replace") + "\0"
        text = _LINE_END.sub("\n", text)
        if "\0" in text:  # no text has a NUL, but UTF-16 without its byte order mark is full of them
            hint = "Save the file as UTF-8. If the rest of it is that already, type the accents of this line again."
            line = text.count("\n", 0, text.index("\0")) + 1
            raise InputError.of(f"this is not {charset}", hint, self.where(line))
        return unicodedata.normalize("NFC", text)


def replace_file(path: Path, data: bytes) -> None:
    """Writes beside the file, then renames: whatever happens, `path` holds either the old bytes or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The draft gets the file's mode, and Windows would not even delete a read-only draft.
    if path.is_file() and not path.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "it is read-only")
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            with contextlib.suppress(OSError):  # there may be no earlier file, or a disk that keeps no modes
                draft.chmod(path.stat().st_mode)
            file.write(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, data: bytes) -> bool:
    """Writes a file that the user asked for, and says whether it has changed.

    Unlike `replace_file`, it explains a failure, and leaves a file with the same bytes alone.
    """
    with contextlib.suppress(OSError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return False
    try:
        replace_file(path, data)
    except OSError as error:
        hint = (
            "Close any program that has it open, and check that you may write to it and to its folder."
            if isinstance(error, PermissionError)
            else "Check the folder and the free space on the disk."
        )
        message = f"cannot write this file: {error.strerror}"
        raise InputError.of(message, f"{hint} Earlier files are whole.", Where(shown(path))) from None
    return True
