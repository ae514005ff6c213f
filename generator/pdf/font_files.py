"""Opens a font file as people download it, or says why it cannot be used."""

import io
import struct
from collections.abc import Iterator

import uharfbuzz

from generator.cache import cached, digest
from generator.diagnostics import InputError, Report, Where
from generator.files import File
from generator.pdf.fonts import REGULAR, Font

_FORMATS = "Use a .ttf, .otf, .ttc, .woff or .woff2 file."
_OPEN_TYPE = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")  # how such a file begins
_PACKED = (b"wOFF", b"wOF2")
_NEEDED_TABLES = ("cmap", "head", "hhea", "hmtx", "maxp")
_UNWRITTEN = bytes(4096)  # how a download ends that has stopped in a file of its full size
_DAMAGED = "it is cut short or damaged", "Download it again."


class _UnusableError(Exception):
    """Its arguments are the cause and the remedy."""


def load_font(file: File, where: Where | None, report: Report, weight: int = REGULAR) -> Font:
    """`weight` is the one to make of a variable font. Of a collection, the first font is taken."""
    path, data = file
    try:
        if data.startswith(_PACKED):
            data = _unpacked(data)
        _check(data)
        font, is_intact = Font(data, weight), _has_right_checksums(data)
        if not is_intact and (data.endswith(_UNWRITTEN) or not font.can_be_embedded()):
            raise _UnusableError(*_DAMAGED)
    except _UnusableError as error:
        cause, remedy = error.args
        raise InputError.of(f"cannot use the font {path.name}: {cause}", remedy, where) from None
    if not is_intact:  # some makers never set the checksums
        message = f"the font {path.name} may be damaged: its checksums are wrong"
        report.note(message, "If letters are missing or misshapen, download it again.", where)
    return font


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
    # HarfBuzz would take what is cut off for empty glyphs.
    is_whole = all(start + length <= len(data) and all(tag) for tag, _, start, length in _tables(data))
    if not all(typeface.reference_table(tag).data for tag in _NEEDED_TABLES) or not is_whole:
        raise _UnusableError(*_DAMAGED)
    rights = int.from_bytes(typeface.reference_table("OS/2").data[8:10])
    if rights == 2 or rights & 0x300:  # restricted; only as a whole; only as bitmaps
        remedy = "Use a font that allows it, such as one under the SIL Open Font License."
        raise _UnusableError("its maker does not allow a part of it to be embedded in a PDF", remedy)


def _tables(data: bytes) -> Iterator[tuple[bytes, int, int, int]]:
    """Tag, checksum, start and length, as the file lists them. Those of a collection's first font."""

    def number(start: int, length: int = 4) -> int:
        return int.from_bytes(data[start : start + length])

    header = number(12) if data.startswith(b"ttcf") else 0
    for entry in (header + 12 + 16 * index for index in range(number(header + 4, 2))):
        yield data[entry : entry + 4], number(entry + 4), number(entry + 8), number(entry + 12)


def _has_right_checksums(data: bytes) -> bool:
    def checksum(tag: bytes, start: int, length: int) -> int:
        content = data[start : start + length] + bytes(-length % 4)
        words = struct.unpack(f">{len(content) // 4}I", content)
        own = sum(words[2:3]) if tag == b"head" else 0  # this word is the checksum of the whole file
        return int(sum(words) - own) % 2**32

    return all(checksum(tag, start, length) == stated for tag, stated, start, length in _tables(data))
