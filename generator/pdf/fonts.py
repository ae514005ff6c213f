"""A TrueType font: which letters it has, and how wide they are with kerning."""

import io
import struct
from functools import cache
from pathlib import Path
from typing import Any, Literal

import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from generator.cache import digest
from generator.diagnostics import InputError, Where

Face = Literal["display", "text", "bold"]
_KERNING_ONLY = {"liga": False, "clig": False, "calt": False, "ccmp": False}


class Font:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.name = digest(data)[:16]
        file = io.BytesIO(data)
        file.name = self.name  # reportlab keys its objects by the file's name
        pdfmetrics.registerFont(TTFont(self.name, file, asciiReadable=False))
        program: Any = pdfmetrics.getFont(self.name)  # the first one registered, if two files claim one name
        self.program, face = program, program.face
        self.cap_height: float = face.capHeight / 1000
        self.widths: dict[str, float] = {chr(code): face.charWidths[code] / 1000 for code in face.charToGlyph}
        self._shaper = uharfbuzz.Font(uharfbuzz.Face(data))
        self.kerning = cache(self._kerning)

    def _kerning(self, pair: str) -> float:
        """How much closer or wider apart two letters sit, in ems."""
        buffer = uharfbuzz.Buffer()
        buffer.add_str(pair)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, _KERNING_ONLY)
        if len(buffer) != 2:
            return 0
        unkerned = self._shaper.get_glyph_h_advance(buffer.glyph_infos[0].codepoint)
        return float((buffer.glyph_positions[0].x_advance - unkerned) / self._shaper.face.upem)


def load_font(path: Path, where: Where | None) -> Font:
    try:
        return _parse(path.read_bytes())
    except OSError as error:
        hint = "The path starts at the folder of the spec."
        raise InputError.of(f"cannot read the font {path.name}: {error.strerror}", hint, where) from None
    except (TTFError, struct.error, ValueError, LookupError) as error:
        hint = "Use a static TrueType file (.ttf) that allows embedding; most .otf files do not work."
        raise InputError.of(f"cannot use the font {path.name}: {error}", hint, where) from None


_parse = cache(Font)
