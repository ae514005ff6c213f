"""Opens a font file as people download it, or says why it cannot be used."""

import io
from pathlib import Path

import uharfbuzz

from generator.cache import cached, digest
from generator.diagnostics import InputError, Where
from generator.pdf.fonts import REGULAR, Font

_FORMATS = "Use a .ttf, .otf, .ttc, .woff or .woff2 file."
_OPEN_TYPE = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")  # how such a file begins
_PACKED = (b"wOFF", b"wOF2")
_NEEDED_TABLES = ("cmap", "head", "hhea", "hmtx", "maxp")
_DAMAGED = "it is cut short or damaged", "Download it again."


class _UnusableError(Exception):
    """With the cause and the remedy."""


def load_font(path: Path, where: Where | None, weight: int = REGULAR) -> Font:
    """`weight` is the one to make of a variable font. Of a collection, the first font is taken."""
    try:
        data = path.read_bytes()
    except OSError as error:
        hint = "The path starts at the folder of the spec."
        raise InputError.of(f"cannot read the font {path.name}: {error.strerror}", hint, where) from None
    try:
        if data.startswith(_PACKED):
            data = _unpacked(data)
        _check(data)
    except _UnusableError as error:
        cause, remedy = error.args
        raise InputError.of(f"cannot use the font {path.name}: {cause}", remedy, where) from None
    return Font(data, weight)


def _unpacked(packed: bytes) -> bytes:
    from fontTools.ttLib import woff2

    def unpack() -> bytes:
        try:
            woff2.decompress(io.BytesIO(packed), file := io.BytesIO())  # it opens WOFF 1 too
        except Exception:
            raise _UnusableError(*_DAMAGED) from None
        return file.getvalue()

    return cached(f"font {digest(packed)}", unpack)


def _check(data: bytes) -> None:
    if data.startswith(b"PK"):
        raise _UnusableError("it is a zip archive", "Unpack it, and name a font file from it.")
    if not data.startswith(_OPEN_TYPE):
        raise _UnusableError("it is no TrueType, OpenType or WOFF font", _FORMATS)
    typeface = uharfbuzz.Face(data)
    if not all(typeface.reference_table(tag).data for tag in _NEEDED_TABLES) or not _is_whole(data):
        raise _UnusableError(*_DAMAGED)
    rights = int.from_bytes(typeface.reference_table("OS/2").data[8:10])
    if rights == 2 or rights & 0x300:  # restricted; only as a whole; only as bitmaps
        remedy = "Use a font that allows it, such as one under the SIL Open Font License."
        raise _UnusableError("its maker does not allow a part of it to be embedded in a PDF", remedy)


def _is_whole(data: bytes) -> bool:
    """Whether each table ends within the file. HarfBuzz would take what is missing for empty glyphs."""

    def number(start: int, length: int = 4) -> int:
        return int.from_bytes(data[start : start + length])

    header = number(12) if data.startswith(b"ttcf") else 0
    entries = (header + 12 + 16 * index for index in range(number(header + 4, 2)))
    return all(number(entry + 8) + number(entry + 12) <= len(data) for entry in entries)
