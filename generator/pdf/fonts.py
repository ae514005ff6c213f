"""A TrueType font: which letters it has, and how wide they are with kerning."""

import io
import struct
from collections.abc import Iterable
from functools import cache
from operator import add
from pathlib import Path
from typing import Any, Literal

import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from generator.cache import cached, digest
from generator.diagnostics import InputError, Where

FontRole = Literal["display", "text", "bold"]
REGULAR, BOLD = 400, 600
_KERNING_ONLY = {"liga": False, "clig": False, "calt": False, "ccmp": False}


class Font:
    def __init__(self, data: bytes) -> None:
        self.name = digest(data)[:16]
        file = io.BytesIO(data)
        file.name = self.name  # reportlab keys its objects by the file's name
        self.program: Any = TTFont(self.name, file, asciiReadable=False)
        face = self.program.face
        face.name += b"-" + self.name[:6].encode()  # and tells fonts apart by this, which all weights may share
        pdfmetrics.registerFont(self.program)
        self.cap_height: float = face.capHeight / 1000
        self.widths: dict[str, float] = {chr(code): face.charWidths[code] / 1000 for code in face.charToGlyph}
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(data))
        self.is_bold: bool = self._shaper.get_style_value(uharfbuzz.StyleTag.WEIGHT) >= BOLD
        self._pair = cache(self._shape_pair)

    def __repr__(self) -> str:
        return self.name

    def subset(self, letters: Iterable[str]) -> bytes:
        """A font file with just these."""
        wanted = uharfbuzz.SubsetInput()
        wanted.unicode_set.update({ord(letter) for letter in letters})
        return bytes(uharfbuzz.subset(self._shaper.face, wanted).blob.data)

    def kerning(self, text: str) -> list[float]:
        """For each letter, how much closer or wider apart the next one sits, in ems."""
        return [*map(self._pair, map(add, text, text[1:])), 0]

    def _shape_pair(self, pair: str) -> float:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(pair)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, _KERNING_ONLY)
        if len(buffer) != 2:
            return 0
        unkerned = self._shaper.get_glyph_h_advance(buffer.glyph_infos[0].codepoint)
        return float((buffer.glyph_positions[0].x_advance - unkerned) / self._shaper.face.upem)


def load_font(path: Path, where: Where | None, weight: int = REGULAR) -> Font:
    """`weight` is the one to make of a variable font."""
    try:
        return _parse(_pinned(path.read_bytes(), weight))
    except OSError as error:
        hint = "The path starts at the folder of the spec."
        raise InputError.of(f"cannot read the font {path.name}: {error.strerror}", hint, where) from None
    except (TTFError, struct.error, ValueError, LookupError, RuntimeError) as error:
        hint = "Use a TrueType file (.ttf) that allows embedding; most .otf files do not work."
        raise InputError.of(f"cannot use the font {path.name}: {error}", hint, where) from None


def _pinned(data: bytes, weight: int) -> bytes:
    if not (face := uharfbuzz.Face(data)).has_var_data:
        return data

    def pin() -> bytes:
        wanted = uharfbuzz.SubsetInput()
        wanted.keep_everything()
        wanted.pin_all_axes_to_default(face)
        wanted.pin_axis_location(face, "wght", weight)
        return bytes(uharfbuzz.subset(face, wanted).blob.data)

    return cached(f"font {uharfbuzz.__version__} {digest(data)} {weight}", pin)


_parse = cache(Font)
