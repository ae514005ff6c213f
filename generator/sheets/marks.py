"""What is printed around the pieces: cut marks, label and ruler."""

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Rect
from generator.layout.paper import Paper
from generator.layout.shapes import line, together
from generator.pdf.color import BLACK
from generator.pdf.pen import Pen
from generator.pdf.typeset import Style

MARK_WIDTH = 0.2  # over half a point: a thinner line vanishes on some printers
NOTE = Style(7, BLACK, leading=1.2, floor=6)
PROSE = Style(10, BLACK, leading=1.35, floor=7)
_RULER = 100
_INDENT = 1.0


def draw_label(pen: Pen, words: Words, strip: Rect, paper: Paper, *parts: object) -> None:
    """One line along a strip, which may lie or stand."""
    # Translators: in the margin of every sheet. %(paper)s is A4 or Letter.
    reminder = words.gettext("%(paper)s, print at 100%%", paper=paper.name)
    with pen.turned(strip, 0 if strip.size.is_landscape else 270) as rect:
        pen.text(Text.join("  ·  ", (*parts, reminder)), rect.inset(_INDENT, 0), NOTE)


def draw_ruler(pen: Pen, words: Words, strip: Rect) -> None:
    with pen.turned(strip, 0 if strip.size.is_landscape else 270) as rect:
        length = min(_RULER, int(rect.width // 20) * 10)
        left, base = _INDENT, rect.bottom - 0.4
        heights = ((mm, 2.7 if mm % 10 == 0 else 1.8 if mm % 5 == 0 else 1) for mm in range(length + 1))
        scale = together(line((left + mm, base), (left + mm, base - height)) for mm, height in heights)
        pen.stroke(scale + line((left, base), (left + length, base)), BLACK, MARK_WIDTH)
        note = words.gettext("This ruler must measure %(length)s mm.", length=length)
        pen.text(note, Rect.between(left + length + 2, 0, rect.right, rect.bottom), NOTE)
