"""What is printed around the pieces: cut marks, label and ruler."""

from functools import cache

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Rect
from generator.layout.grid import LABEL_STRIP
from generator.layout.paper import Paper
from generator.layout.shapes import Shape, line, together
from generator.pdf.color import BLACK
from generator.pdf.pen import Pen
from generator.pdf.typeset import Style

MARK_WIDTH = 0.2  # over half a point: a thinner line vanishes on some printers
_NOTE = Style(7, BLACK, leading=1.2, floor=6)
_RULER = 100
_INDENT = 1.0


def draw_label(pen: Pen, words: Words, strip: Rect, paper: Paper, *parts: object) -> None:
    """One line along a strip, which may lie or stand."""
    # Translators: in the margin of every sheet. %(paper)s is A4 or Letter.
    reminder = words.gettext("%(paper)s, print at 100%%", paper=paper.name)
    with pen.turned(strip, 0 if strip.size.is_landscape else 270) as rect:
        pen.text(Text.join("  ·  ", (*parts, reminder)), rect.inset(_INDENT, 0), _NOTE)


def draw_ruler(pen: Pen, words: Words, strip: Rect) -> None:
    with pen.turned(strip, 0 if strip.size.is_landscape else 270) as rect:
        length = min(_RULER, int(rect.width // 15) * 10)
        pen.stroke(_ruler(length), BLACK, MARK_WIDTH)
        note = words.gettext("This ruler must measure %(length)s mm.", length=length)
        pen.text(note, Rect.between(_INDENT + length + 2, 0, rect.right, rect.bottom), _NOTE)


@cache
def _ruler(length: int) -> Shape:
    heights = ((mm, 2.7 if mm % 10 == 0 else 1.8 if mm % 5 == 0 else 1) for mm in range(length + 1))
    scale = together(line((mm, 0), (mm, -height)) for mm, height in heights) + line((0, 0), (length, 0))
    return scale.at((_INDENT, LABEL_STRIP - 0.4))
