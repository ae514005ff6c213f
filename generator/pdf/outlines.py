"""PostScript outlines, as most .otf files have them, as a TrueType font: so a PDF embeds all fonts in one way."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

_TOLERANCE = 0.5  # in the font's units
_DATE = 3_029_529_600  # 1 January 2000 in a font's own count, for the same bytes every time


class Outline(NamedTuple):
    glyph: Any  # of fontTools
    width: int


def converted(font: Any, glyph: int) -> Outline:
    """From a font of HarfBuzz's."""
    pen = TTGlyphPen(None)
    font.draw_glyph_with_pen(glyph, Cu2QuPen(pen, _TOLERANCE, reverse_direction=True))
    return Outline(pen.glyph(), font.get_glyph_h_advance(glyph))


def true_type(outlines: Sequence[Outline], em: int) -> bytes:
    """A font file with the glyphs in this order."""
    named = {f"glyph{index}": outline for index, outline in enumerate(outlines)}
    builder = FontBuilder(em, isTTF=True)
    builder.updateHead(created=_DATE, modified=_DATE)
    builder.setupGlyphOrder(list(named))
    builder.setupGlyf({name: glyph for name, (glyph, _) in named.items()})
    builder.setupHorizontalMetrics({name: (width, glyph.xMin) for name, (glyph, width) in named.items()})
    builder.setupHorizontalHeader()
    builder.save(file := io.BytesIO())
    return file.getvalue()
