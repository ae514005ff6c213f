"""Reading text as people save it, and writing files so that none is ever left half written."""

import codecs
import contextlib
import os
import unicodedata
from collections.abc import Callable
from pathlib import Path

from generator.diagnostics import InputError, Report, Where

MAX_TEXT_BYTES = 1_000_000
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def shown(path: Path) -> str:
    """The path as a user would type it from the working directory."""
    with contextlib.suppress(ValueError):
        path = path.relative_to(Path.cwd())
    return str(path)


def read_text(path: Path, report: Report, declared: Callable[[bytes], str | None] = lambda _: None) -> str:
    """The file's text, with plain newlines and composed accents. `declared` finds a charset that the file names."""
    where = Where(shown(path))
    try:
        with path.open("rb") as file:
            data = file.read(MAX_TEXT_BYTES + 1)
    except OSError as error:
        raise InputError.of(f"cannot read this file: {error.strerror}", "Check the path.", where) from None
    if len(data) > MAX_TEXT_BYTES:
        raise InputError.of("this file is larger than the limit of 1 MB", "Is it the right file?", where)
    text = _decode(data, _evident_encoding(data) or declared(data), where, report)
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data[:2]:  # our formats all begin with ASCII, which UTF-16 pads with a zero
        return "utf-16-le" if data[0] else "utf-16-be"
    return None


def _decode(data: bytes, encoding: str | None, where: Where, report: Report) -> str:
    hint = "Save the file as UTF-8."
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        where = Where(where.file, data.count(b"\n", 0, error.start) + 1)
    except (LookupError, ValueError):
        raise InputError.of(f"unknown charset '{encoding}'", "Declare charset=UTF-8. " + hint, where) from None
    if encoding in (None, "utf-8"):
        with contextlib.suppress(UnicodeDecodeError):
            text = data.decode("cp1252")
            report.warn("this is not UTF-8; it was read as Windows text (cp1252), which is a guess", hint, where)
            return text
    raise InputError.of(f"this is not valid {encoding or 'UTF-8'} text", hint, where)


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
    """`replace_file` for files that the user asked for: a failure is explained."""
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
