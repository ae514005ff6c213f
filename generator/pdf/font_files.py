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
_UNWRITTEN = bytes(4096)  # a download that stopped early may leave a file of full size that ends in zeros
_RESTRICTED = 2  # the embedding rights (fsType) of a font that may not be embedded at all
_ONLY_WHOLE_OR_BITMAPS = 0x300  # two bits of those rights
_DAMAGED = "it is cut short or damaged", "Download it again."


class _UnusableError(Exception):
    """A reason why a font cannot be used. Its arguments are the cause and the remedy."""


def load_font(file: File, where: Where | None, report: Report, weight: int = REGULAR) -> Font:
    """Gives the font in a file, or the first font of a collection. A variable font is set to `weight`."""
    path, data = file
    try:
        if data.startswith(_PACKED):
            data = _unpacked(data)
        _check(data)
        font = Font(data, weight)
        is_intact = _has_right_checksums(data)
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
    """Gives the OpenType file within a WOFF or WOFF2 file."""
    from fontTools.ttLib import woff2

    def unpack() -> bytes:
        file = io.BytesIO()
        try:
            woff2.decompress(io.BytesIO(packed), file)  # it opens WOFF 1 too
        except Exception:
            raise _UnusableError(*_DAMAGED) from None
        return file.getvalue()

    return cached(f"font {digest(packed)}", unpack)


def _check(data: bytes) -> None:
    """Raises `_UnusableError` unless the data is a whole font that may be embedded."""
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
    if rights == _RESTRICTED or rights & _ONLY_WHOLE_OR_BITMAPS:
        remedy = "Use a font that allows it, such as one under the SIL Open Font License."
        raise _UnusableError("its maker does not allow a part of it to be embedded in a PDF", remedy)


def _tables(data: bytes) -> Iterator[tuple[bytes, int, int, int]]:
    """Gives the tag, checksum, start and length of each table. Of a collection, only the first font is read."""

    def number(start: int, length: int = 4) -> int:
        return int.from_bytes(data[start : start + length])

    header = number(12) if data.startswith(b"ttcf") else 0
    table_count = number(header + 4, 2)
    for index in range(table_count):
        entry = header + 12 + 16 * index
        yield data[entry : entry + 4], number(entry + 4), number(entry + 8), number(entry + 12)


def _has_right_checksums(data: bytes) -> bool:
    def checksum(tag: bytes, start: int, length: int) -> int:
        content = data[start : start + length] + bytes(-length % 4)
        words = struct.unpack(f">{len(content) // 4}I", content)
        total: int = sum(words)
        if tag == b"head" and len(words) > 2:
            total -= words[2]  # this word is the checksum of the whole file
        return total % 2**32

    return all(checksum(tag, start, length) == stated for tag, stated, start, length in _tables(data))
