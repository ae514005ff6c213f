"""One sheet that measures how far a printer shifts the second side.

The front has two combs of evenly spaced lines. On the back, each line is moved by the value printed beside it, so the
line that still meets its partner names the offset that undoes the shift.
"""

from functools import partial

from generator.i18n.words import Words
from generator.layout.geometry import Rect, Size
from generator.layout.grid import LABEL_STRIP
from generator.layout.paper import Flip, Paper
from generator.layout.shapes import line, segments
from generator.pdf.color import BLACK
from generator.pdf.document import Page
from generator.pdf.pen import Pen
from generator.pdf.typeset import Style
from generator.sheets.marks import draw_label, draw_ruler
from generator.sheets.printer import Printer, flip_note

_VALUES = [step / 2 for step in range(-8, 9)]
_PROSE = Style(10, BLACK, leading=1.35, floor=7)
_NUMBER = Style(8, BLACK, font="bold", align=0.5, floor=6)
_HEADING = Style(20, BLACK, font="display", floor=10)
_PITCH = 10.0  # over twice the largest value, so that no line can meet a neighbor's partner
_TOOTH = 14.0  # long enough to overlap its partner, however the other axis is shifted
_SMALLEST_PAPER = Size(210, 275)
_MARGIN = 13.0  # within reach of automatic duplex


def calibration_sheet(printer: Printer, words: Words) -> list[Page]:
    """Gives the front and the back of the calibration sheet.

    If the printer has a back offset, the back is shifted as the cards' backs would be, and the scales lie around that
    value.
    """
    printer.fit(lambda other: other.paper.size.rect.contains(_SMALLEST_PAPER.rect), "the calibration sheet")
    _ = words.gettext
    paper = printer.paper
    return [
        Page(paper.size, partial(_draw_front, paper, printer.flip, words), [_("fronts")]),
        Page(paper.size, partial(_draw_back, printer, words), [_("backs")]),
    ]


def _teeth(paper: Paper) -> tuple[list[Rect], list[Rect]]:
    """Gives the upright lines that measure X and the level lines that measure Y, as seen from the back."""
    x, y = paper.size.rect.center
    steps = [(index - len(_VALUES) // 2) * _PITCH for index in range(len(_VALUES))]
    upright = [Rect(x + step, y - 97, 0, _TOOTH) for step in steps]
    level = [Rect(x - 80, y + 24 + step, _TOOTH, 0) for step in steps]
    return upright, level


def _draw_front(paper: Paper, flip: Flip, words: Words, pen: Pen) -> None:
    page = paper.size
    upright, level = _teeth(paper)
    # The teeth are mirrored, so that they lie behind their partners once the sheet is flipped.
    teeth = [
        tooth._replace(x=page.width - tooth.right) if flip == "long" else tooth._replace(y=page.height - tooth.bottom)
        for tooth in upright + level
    ]
    pen.stroke(segments((tooth.at(0, 0), tooth.at(1, 1)) for tooth in teeth), BLACK, 0.3)
    strip = page.rect.inset(_MARGIN)._replace(height=LABEL_STRIP)
    draw_label(pen, words, strip, paper, words.gettext("Calibration"), flip_note(words, flip))
    draw_ruler(pen, words, strip._replace(y=page.height - _MARGIN - LABEL_STRIP), paper)


def _draw_scales(printer: Printer, pen: Pen) -> None:
    """Draws the two combs of the back, with each line moved by the value beside it."""
    upright, level = _teeth(printer.paper)
    right, down = printer.back_offset
    page = printer.paper.size.rect
    for value, x_tooth, y_tooth in zip(_VALUES, upright, level, strict=True):
        x_tooth = x_tooth.moved(right + value, down)
        y_tooth = y_tooth.moved(right, down + value)
        x_label = x_tooth.x, x_tooth.y - 7
        y_label = y_tooth.right + 9, y_tooth.y
        marks_the_offset = value == 0 and any(printer.back_offset)
        thickness = 0.6 if marks_the_offset else 0.3
        for tooth, spot, reading in ((x_tooth, x_label, right + value), (y_tooth, y_label, down + value)):
            label = Rect.around(spot, _PITCH, 4)
            if page.inset(1).contains(tooth.union(label)):
                pen.stroke(line(tooth.at(0, 0), tooth.at(1, 1)), BLACK, thickness)
                pen.text(f"{round(reading, 2):g}", label, _NUMBER)
    x, y = page.center
    pen.text("X", Rect(x - 3 + right, max(y - 118 + down, 1), 10, 10), _HEADING)
    pen.text("Y", Rect(max(x - 92 + right, 1), y + 19 + down, 10, 10), _HEADING)


def _draw_back(printer: Printer, words: Words, pen: Pen) -> None:
    _ = words.gettext
    _draw_scales(printer, pen)
    right, down = printer.back_offset
    x, y = printer.paper.size.rect.center
    column = Rect(x - 30, y - 55, 114, 165)
    pen.text(_("Calibration"), column._replace(height=12), _HEADING)
    steps = [
        _("**1.** Print this sheet on both sides, with the paper and settings that you will use for the cards."),
        _("**2.** Hold it against a light, with this side toward you and this text upright."),
        _(
            "**3.** In row X, find the line that lies exactly on its partner from the other side, and read its "
            "number. Do the same in column Y. If two fit equally well, take the value between them."
        ),
        _("**4.** Type both numbers into the page that lists this sheet, under “The backs miss their fronts”."),
    ]
    if right or down:
        typed = f"{right:g},{down:g}"
        proof = _(
            "This is a proof of the offset %(offset)s. If the two thick lines lie on their partners, it is right. "
            "If not, read the better values as above.",
            offset=typed,
        )
        steps.insert(3, proof)  # after the step that reads the values
    top = column.y + 16
    for step in steps:
        block = pen.text(step, Rect(column.x, top, column.width, 30), _PROSE, down=0)
        top += 4 + block.height
