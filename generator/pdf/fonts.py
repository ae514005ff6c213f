"""A font: which letters it has, and which glyphs they become."""

import struct
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

import uharfbuzz

from generator.cache import digest
from generator.pdf.shaping import Shaper

FontRole = Literal["display", "text", "bold"]
REGULAR, BOLD = 400, 600
EM = 1000  # all lengths of a font are in thousandths of its size, as in a PDF
_NO_GLYPH = 0


class Font:
    """A typeface at one weight. Two fonts are equal if they were made of the same file and weight."""

    def __init__(self, data: bytes, weight: int) -> None:
        self._typeface = uharfbuzz.Face(data)
        self._weight = weight
        self._font = uharfbuzz.Font(self._typeface)
        self._font.scale = EM, EM
        self._font.set_variations({"wght": weight})
        self._key = f"{digest(data)[:16]}-{self._font.get_style_value(uharfbuzz.StyleTag.WEIGHT)}"
        self.name: str = self._typeface.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
        self.is_bold: bool = self._font.get_style_value(uharfbuzz.StyleTag.WEIGHT) >= BOLD
        self.cap_height: int = self._font.get_metric_position_with_fallback(uharfbuzz.OTMetricsTag.CAP_HEIGHT)
        self.ascent, self.descent, _ = self._font.get_font_extents("ltr")
        shaper = Shaper(self._font)
        self.shape = cache(shaper.shape)
        self.narrow_apostrophes = shaper.narrow_apostrophes
        self.prints = cache(self._prints)

    def __repr__(self) -> str:
        return self._key

    def __eq__(self, other: object) -> bool:
        return repr(other) == self._key

    def __hash__(self) -> int:
        return hash(self._key)

    def width(self, glyph: int) -> int:
        """Gives the glyph's advance, without kerning."""
        return int(self._font.get_glyph_h_advance(glyph))

    @property
    def bounds(self) -> list[int]:
        """The box around all of the font's glyphs: left, bottom, right, top."""
        edges = struct.unpack_from(">4h", self._typeface.reference_table("head").data, 36)
        return [edge * EM // self._typeface.upem for edge in edges]

    def for_web(self, text: str) -> bytes:
        """Gives a font file with just what the text needs, however a browser puts its accents together."""
        letters = text + unicodedata.normalize("NFC", text) + unicodedata.normalize("NFD", text)
        wanted = self._subset_input()
        wanted.unicode_set.update({ord(letter) for letter in letters})
        return bytes(uharfbuzz.subset(self._typeface, wanted).blob.data)

    def can_be_embedded(self) -> bool:
        """Says whether HarfBuzz can read all of the font."""
        wanted = self._subset_input()
        wanted.keep_everything()
        try:
            uharfbuzz.subset(self._typeface, wanted)
        except RuntimeError:
            return False
        return True

    def for_pdf(self, glyphs: Sequence[int]) -> tuple[bytes, list[int]]:
        """Gives a TrueType file with just these glyphs, and the id that each has in that file."""
        if "glyf" not in self._typeface.table_tags:
            from generator.pdf.outlines import true_type  # it loads fontTools

            return true_type(self._font, [_NO_GLYPH, *glyphs], EM), list(range(1, len(glyphs) + 1))
        wanted = self._subset_input()
        wanted.glyph_set.update(set(glyphs))
        wanted.flags = uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF")})
        plan = uharfbuzz.SubsetPlan(self._typeface, wanted)
        new_ids = dict(plan.old_to_new_glyph_mapping.items())
        return plan.execute().blob.data, [new_ids[glyph] for glyph in glyphs]

    def _subset_input(self) -> Any:
        """Gives HarfBuzz's request for a subset, with a variable font fixed at this font's weight."""
        wanted = uharfbuzz.SubsetInput()
        wanted.pin_all_axes_to_default(self._typeface)
        wanted.pin_axis_location(self._typeface, "wght", self._weight)
        return wanted

    def _prints(self, letter: str) -> bool:
        """Says whether the font has a letter and its marks. An empty glyph, as a colored emoji has, does not count."""
        glyphs = {glyph.id for group in self.shape(letter, "und") for glyph in group.glyphs}
        if _NO_GLYPH in glyphs:
            return False
        empty = {glyph for glyph in glyphs if not self._has_outline(glyph)}
        if not empty or letter[0].isspace():
            return True
        # An empty glyph that stands for no sign of its own is a filler, which some fonts put into a syllable.
        return empty != glyphs and empty.isdisjoint(self._font.get_nominal_glyph(ord(sign)) for sign in letter)

    def _has_outline(self, glyph: int) -> bool:
        contours: list[tuple[float, float]] = []
        pen = uharfbuzz.DrawFuncs()
        pen.set_move_to_func(lambda x, y, _: contours.append((x, y)))
        self._font.draw_glyph(glyph, pen)
        return bool(contours)
