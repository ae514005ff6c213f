"""What is printed around the pieces: cut marks, label and ruler."""

from collections.abc import Iterable, Sequence

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import MM_PER_INCH, Point, Rect
from generator.layout.grid import LABEL_STRIP
from generator.layout.paper import Paper
from generator.layout.shapes import Shape, box, cross, line, segments, ticks, together
from generator.pdf.color import BLACK, GUIDE, WHITE
from generator.pdf.pen import THINNEST_LINE, Pen
from generator.pdf.typeset import Style
from generator.sheets.printer import Marks

MARK_WIDTH = 0.2  # over half a point: a thinner line vanishes on some printers
_NOTE = Style(7, BLACK, leading=1.2, floor=6)
_RULER = 100
_INDENT = 1.0


def draw_front_marks(pen: Pen, fronts: Sequence[Rect], marks: Marks, bleed: float) -> None:
    """Draws an outline or corner marks for each front. With bleed, the marks keep off the finished cards."""
    shapes: Iterable[Shape] = ()
    if marks == "outline":
        shapes = (box(front.inset(-THINNEST_LINE if bleed else 0)) for front in fronts)
    elif marks == "corners" and not bleed:
        corners = {(round(x, 4), round(y, 4)) for front in fronts for x, y in front.corners}
        shapes = (cross(corner, 1) for corner in sorted(corners))
    elif marks == "corners":
        outward = ((180, 270), (270, 0), (0, 90), (90, 180))  # for each corner, clockwise from the top left
        shapes = (
            ticks(corner, min(1, bleed / 2), min(bleed, 4), angles)
            for front in fronts
            for corner, angles in zip(front.corners, outward, strict=True)
        )
    shape = together(shapes)
    if shape.steps:
        pen.stroke(shape, GUIDE, THINNEST_LINE if marks == "outline" else MARK_WIDTH)


def draw_cut_marks(pen: Pen, marks: Sequence[tuple[Point, Point]], in_bleed: Sequence[tuple[Point, Point]]) -> None:
    """Draws the marks to cut along. The marks in the bleed get a white ground, as the cards may be dark."""
    if in_bleed:
        pen.stroke(segments(in_bleed), WHITE, 3.5 * MARK_WIDTH)
    pen.stroke(segments((*marks, *in_bleed)), BLACK, MARK_WIDTH)


def draw_label(pen: Pen, words: Words, strip: Rect, paper: Paper, *parts: object) -> None:
    """Draws the parts as one line along a strip, which may lie or stand. On a short strip, the last parts give way."""
    # Translators: in the margin of every sheet.
    reminder = words.gettext("%(paper)s, print at 100%%", paper=paper.name)
    with pen.turned(strip, 0 if strip.size.is_landscape else 270) as rect:
        labels = (Text.join("  ·  ", (*parts[:count], reminder)) for count in range(len(parts), -1, -1))
        _draw_first_that_fits(pen, labels, rect.inset(_INDENT, 0))


def draw_ruler(pen: Pen, words: Words, strip: Rect, paper: Paper) -> None:
    """Draws a ruler along a strip, to check the scale of the print. On American paper it also shows inches."""
    with pen.turned(strip, 0 if strip.size.is_landscape else 270) as rect:
        length = min(_RULER, int(rect.width // 15) * 10)
        inches = round(length / MM_PER_INCH) if paper.is_american else 0
        pen.stroke(_ruler(length, inches), BLACK, MARK_WIDTH)
        notes = [words.gettext("This ruler must measure %(length)s mm.", length=length), Text.of(f"{length} mm")]
        if inches:
            # Translators: follows "This ruler must measure 100 mm."
            below = words.gettext("Lower scale: %(count)s in.", count=inches)
            notes = [Text.join(" ", (notes[0], below)), Text.of(f"{length} mm / {inches} in")]
        left = _INDENT + max(length, inches * MM_PER_INCH) + 2
        _draw_first_that_fits(pen, notes, Rect.between(left, 0, rect.right, rect.bottom))


def _draw_first_that_fits(pen: Pen, texts: Iterable[Text], rect: Rect) -> None:
    for text in texts:
        if pen.typesetter.attempt(text, _NOTE, *rect.size):
            pen.text(text, rect, _NOTE)
            return


def _ruler(length: int, inches: int) -> Shape:
    """Gives a scale of `length` millimeters, with a scale of `inches` below it unless that is 0."""
    millimeters = _scale(length, 1, 10, -2.7)
    if not inches:
        return millimeters.at((_INDENT, LABEL_STRIP - 0.4))
    eighths = _scale(8 * inches, MM_PER_INCH / 8, 8, 2.7)
    return (millimeters + eighths).at((_INDENT, LABEL_STRIP / 2), squash=0.55)


def _scale(steps: int, step: float, period: int, height: float) -> Shape:
    """Gives a line with ticks: a long tick after each `period` of steps, and a shorter tick halfway."""
    ends: list[tuple[Point, Point]] = []
    for index in range(steps + 1):
        if index % period == 0:
            tick = height
        elif index % (period // 2) == 0:
            tick = 0.67 * height
        else:
            tick = 0.37 * height
        ends.append(((index * step, 0), (index * step, tick)))
    return segments(ends) + line((0, 0), (steps * step, 0))
