"""PostScript outlines, as most .otf files have them, as a TrueType font: so a PDF embeds all fonts in one way."""

import io
from collections.abc import Sequence
from typing import Any, NamedTuple

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import Glyph  # fontTools names each table's module like this

_TOLERANCE = 0.5  # in the font's units
_DATE = 3_029_529_600  # 1 January 2000 in a font's own count, for the same bytes every time


class Outline(NamedTuple):
    """Compiled once, since a build puts most glyphs into several files."""

    data: bytes
    width: int
    bounds: tuple[int, int, int, int]  # left, bottom, right, top
    points: int
    contours: int


def converted(font: Any, glyph: int) -> Outline:
    """From a font of HarfBuzz's."""
    pen = TTGlyphPen(None)
    font.draw_glyph_with_pen(glyph, Cu2QuPen(pen, _TOLERANCE, reverse_direction=True))
    drawn = pen.glyph()
    drawn.recalcBounds(None)
    data, bounds = drawn.compile(None, recalcBBoxes=False), (drawn.xMin, drawn.yMin, drawn.xMax, drawn.yMax)
    return Outline(data, font.get_glyph_h_advance(glyph), bounds, len(drawn.coordinates), drawn.numberOfContours)


def true_type(outlines: Sequence[Outline], em: int) -> bytes:
    """A font file with the glyphs in this order."""
    named = {f"glyph{index}": outline for index, outline in enumerate(outlines)}
    _, widths, bounds, points, contours = zip(*outlines, strict=True)
    lefts, bottoms, rights, tops = zip(*bounds, strict=True)
    builder = FontBuilder(em, isTTF=True)
    builder.font.recalcBBoxes = False  # it would unpack every glyph for the figures that are given here
    builder.updateHead(created=_DATE, modified=_DATE)
    builder.updateHead(xMin=min(lefts), yMin=min(bottoms), xMax=max(rights), yMax=max(tops))
    builder.setupGlyphOrder(list(named))
    builder.setupGlyf({name: Glyph() for name in named})  # it takes no compiled glyphs, so they follow
    builder.font["glyf"].glyphs = {name: Glyph(outline.data) for name, outline in named.items()}
    builder.font["maxp"].maxPoints, builder.font["maxp"].maxContours = max(points), max(contours)
    builder.setupHorizontalMetrics({name: (outline.width, outline.bounds[0]) for name, outline in named.items()})
    builder.setupHorizontalHeader(advanceWidthMax=max(widths))
    builder.save(file := io.BytesIO())
    return file.getvalue()
