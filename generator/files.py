"""Reading text as people save it, and writing files so that none is ever left half written."""

import contextlib
import os
import unicodedata
from pathlib import Path

from generator.diagnostics import InputError, Report, Where

MAX_TEXT_BYTES = 1_000_000
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def shown(path: Path) -> str:
    """The path as a user would type it from the working directory."""
    with contextlib.suppress(ValueError):
        path = path.relative_to(Path.cwd())
    return str(path)


def read_text(path: Path, report: Report, *, may_declare_charset: bool = False) -> str:
    """The file's text, with plain newlines and composed accents."""
    from charset_normalizer import from_bytes, utils

    where = Where(shown(path))
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise InputError.of(f"cannot read this file: {error.strerror}", "Check the path.", where) from None
    if len(data) > MAX_TEXT_BYTES:
        raise InputError.of("this file is larger than the limit of 1 MB", "Is it the right file?", where)
    declared = utils.any_specified_encoding(data, len(data)) if may_declare_charset else None
    # Left to choose among all charsets, it takes German for Polish.
    legacy = declared if declared and declared not in (*_UNICODE, "ascii") else "cp1252"
    matches = from_bytes(data, cp_isolation=[*_UNICODE, legacy], threshold=1)
    # Its best guess for valid UTF-8 with few accents can be cp1252.
    if (match := min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset, default=None)) is None:
        raise InputError.of("this is not text in UTF-8, or in any charset that it names", "Save it as UTF-8.", where)
    if match.encoding == "cp1252" != declared and not data.isascii():
        line = next(number for number, line in enumerate(data.split(b"\n"), 1) if not line.isascii())
        message = "this is not UTF-8; it was read as Windows text (cp1252), which is a guess"
        report.warn(message, "Save the file as UTF-8.", Where(where.file, line))
    return unicodedata.normalize("NFC", str(match).replace("\r\n", "\n").replace("\r", "\n"))


def replace_file(path: Path, data: bytes) -> None:
    """Write beside the file, then rename: whatever happens, `path` holds either the old bytes or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, data: bytes) -> None:
    """`replace_file` for files that the user asked for: a failure is explained, and the same bytes are left alone."""
    with contextlib.suppress(OSError):
        if path.stat().st_size == len(data) and path.read_bytes() == data:
            return
    try:
        replace_file(path, data)
    except OSError as error:
        hint = (
            "Close any program that has it open, and check that you may write to its folder."
            if isinstance(error, PermissionError)
            else "Check the folder and the free space on the disk."
        )
        message = f"cannot write this file: {error.strerror}"
        raise InputError.of(message, f"{hint} Earlier files are whole.", Where(shown(path))) from None
