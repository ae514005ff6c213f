"""A font: which letters it has, and which glyphs they become."""

import struct
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

import uharfbuzz

from generator.cache import digest
from generator.diagnostics import InputError, Where

FontRole = Literal["display", "text", "bold"]
REGULAR, BOLD = 400, 600
EM = 1000  # all lengths of a font are in thousandths of its size, as in a PDF
_KERNING_ONLY = {"liga": False, "clig": False, "calt": False, "ccmp": False}


class Glyph(NamedTuple):
    id: int
    text: str  # of several glyphs that print some letters together, the first has them all and the others none
    advance: int
    right: int  # from its usual place, as for an accent
    up: int


class Font:
    """Two that were made of the same file and weight are equal."""

    def __init__(self, data: bytes, weight: int) -> None:
        self._face, self._weight = uharfbuzz.Face(data), weight
        self._shaper = uharfbuzz.Font(self._face)
        self._shaper.scale = EM, EM
        self._shaper.set_variations({"wght": weight})
        self._key = f"{digest(data)[:16]}-{self._shaper.get_style_value(uharfbuzz.StyleTag.WEIGHT)}"
        self.name: str = self._face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.letters = frozenset(map(chr, self._face.unicodes))
        self.is_bold: bool = self._shaper.get_style_value(uharfbuzz.StyleTag.WEIGHT) >= BOLD
        self.cap_height: int = self._shaper.get_metric_position_with_fallback(uharfbuzz.OTMetricsTag.CAP_HEIGHT)
        self.ascent, self.descent, _ = self._shaper.get_font_extents("ltr")
        self.shape = cache(self._shape)

    def __repr__(self) -> str:
        return self._key

    def __eq__(self, other: object) -> bool:
        return repr(other) == self._key

    def __hash__(self) -> int:
        return hash(self._key)

    def width(self, glyph: int) -> int:
        """Without kerning."""
        return int(self._shaper.get_glyph_h_advance(glyph))

    @property
    def bounds(self) -> list[int]:
        """Around all its glyphs: left, bottom, right, top."""
        edges = struct.unpack_from(">4h", self._face.reference_table("head").data, 36)
        return [edge * EM // self._face.upem for edge in edges]

    def for_web(self, letters: Iterable[str]) -> bytes:
        """A font file with just these."""
        wanted = self._subset_input()
        wanted.unicode_set.update({ord(letter) for letter in letters})
        return bytes(uharfbuzz.subset(self._face, wanted).blob.data)

    def for_pdf(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        """A TrueType file with just these, and the id that each has in it."""
        wanted = self._subset_input()
        wanted.glyph_set.update(glyphs)
        wanted.flags = uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
        plan = uharfbuzz.SubsetPlan(self._face, wanted)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())

    def _subset_input(self) -> Any:
        wanted = uharfbuzz.SubsetInput()
        wanted.pin_all_axes_to_default(self._face)
        wanted.pin_axis_location(self._face, "wght", self._weight)
        return wanted

    def _shape(self, text: str) -> list[Glyph]:
        buffer = uharfbuzz.Buffer()
        buffer.add_str(text)
        buffer.guess_segment_properties()
        uharfbuzz.shape(self._shaper, buffer, _KERNING_ONLY)
        return [
            Glyph(info.codepoint, letter, place.x_advance, place.x_offset, place.y_offset)
            for letter, info, place in zip(text, buffer.glyph_infos, buffer.glyph_positions or (), strict=False)
        ]


def load_font(path: Path, where: Where | None, weight: int = REGULAR) -> Font:
    """`weight` is the one to make of a variable font."""
    try:
        data = path.read_bytes()
    except OSError as error:
        hint = "The path starts at the folder of the spec."
        raise InputError.of(f"cannot read the font {path.name}: {error.strerror}", hint, where) from None
    face = uharfbuzz.Face(data)
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if "glyf" not in face.table_tags or rights == 2 or rights & 0x300:
        hint = "Use a TrueType file (.ttf) that allows embedding; most .otf files do not work."
        raise InputError.of(f"cannot use the font {path.name}", hint, where)
    return Font(data, weight)
