"""What is printed around the pieces: cut marks, label and ruler."""

from collections.abc import Iterable, Sequence

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Rect
from generator.layout.grid import LABEL_STRIP
from generator.layout.paper import Paper
from generator.layout.shapes import Shape, box, cross, line, ticks, together
from generator.pdf.color import BLACK, GUIDE
from generator.pdf.pen import THINNEST_LINE, Pen
from generator.pdf.typeset import Style
from generator.sheets.printer import Marks

MARK_WIDTH = 0.2  # over half a point: a thinner line vanishes on some printers
_NOTE = Style(7, BLACK, leading=1.2, floor=6)
_RULER = 100
_INDENT = 1.0


def draw_front_marks(pen: Pen, fronts: Sequence[Rect], marks: Marks, bleed: float) -> None:
    """With bleed, they keep off the finished cards."""
    shapes: Iterable[Shape] = ()
    if marks == "outline":
        shapes = (box(front.inset(-THINNEST_LINE if bleed else 0)) for front in fronts)
    elif marks == "corners" and not bleed:
        corners = {(round(x, 4), round(y, 4)) for front in fronts for x, y in front.corners}
        shapes = (cross(corner, 1) for corner in sorted(corners))
    elif marks == "corners":
        outward = ((180, 270), (270, 0), (0, 90), (90, 180))
        shapes = (
            ticks(corner, min(1, bleed / 2), min(bleed, 4), angles)
            for front in fronts
            for corner, angles in zip(front.corners, outward, strict=True)
        )
    if (shape := together(shapes)).steps:
        pen.stroke(shape, GUIDE, THINNEST_LINE if marks == "outline" else MARK_WIDTH)


def draw_label(pen: Pen, words: Words, strip: Rect, paper: Paper, *parts: object) -> None:
    """One line along a strip, which may lie or stand. On a short one, the last parts give way."""
    # Translators: in the margin of every sheet.
    reminder = words.gettext("%(paper)s, print at 100%%", paper=paper.name)
    with pen.turned(strip, 0 if strip.size.is_landscape else 270) as rect:
        labels = [Text.join("  ·  ", (*parts[:count], reminder)) for count in range(len(parts), -1, -1)]
        _draw_first_that_fits(pen, labels, rect.inset(_INDENT, 0))


def draw_ruler(pen: Pen, words: Words, strip: Rect) -> None:
    with pen.turned(strip, 0 if strip.size.is_landscape else 270) as rect:
        length = min(_RULER, int(rect.width // 15) * 10)
        pen.stroke(_ruler(length), BLACK, MARK_WIDTH)
        notes = [words.gettext("This ruler must measure %(length)s mm.", length=length), Text.of(f"{length} mm")]
        _draw_first_that_fits(pen, notes, Rect.between(_INDENT + length + 2, 0, rect.right, rect.bottom))


def _draw_first_that_fits(pen: Pen, texts: Sequence[Text], rect: Rect) -> None:
    if text := next((text for text in texts if pen.typesetter.attempt(text, _NOTE, *rect.size)), None):
        pen.text(text, rect, _NOTE)


def _ruler(length: int) -> Shape:
    heights = ((mm, 2.7 if mm % 10 == 0 else 1.8 if mm % 5 == 0 else 1) for mm in range(length + 1))
    scale = together(line((mm, 0), (mm, -height)) for mm, height in heights) + line((0, 0), (length, 0))
    return scale.at((_INDENT, LABEL_STRIP - 0.4))
