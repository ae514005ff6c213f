"""Turns the PostScript outlines of most .otf files into TrueType, so that a PDF embeds all fonts in one way."""

import io
from collections.abc import Sequence
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

_TOLERANCE = 0.5  # in the font's units
_DATE = 3_029_529_600  # 1 January 2000 in a font's own count, for the same bytes every time


def true_type(font: Any, glyphs: Sequence[int], em: int) -> bytes:
    """Gives a TrueType file with these glyphs of a HarfBuzz font, in this order."""
    names = [f"glyph{index}" for index in range(len(glyphs))]
    outlines = {name: _outline(font, glyph) for name, glyph in zip(names, glyphs, strict=True)}
    builder = FontBuilder(em, isTTF=True)
    builder.updateHead(created=_DATE, modified=_DATE)
    builder.setupGlyphOrder(names)
    builder.setupGlyf(outlines)
    widths = dict(zip(names, map(font.get_glyph_h_advance, glyphs), strict=True))
    builder.setupHorizontalMetrics({name: (widths[name], outlines[name].xMin) for name in names})
    builder.setupHorizontalHeader()
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _outline(font: Any, glyph: int) -> Any:
    pen = TTGlyphPen(None)
    font.draw_glyph_with_pen(glyph, Cu2QuPen(pen, _TOLERANCE, reverse_direction=True))
    return pen.glyph()
