"""One sheet that measures how far a printer shifts the second side.

The front has two combs of evenly spaced lines. On the back, each line is moved by the value printed beside it, so the
line that still meets its partner names the offset that undoes the shift.
"""

from functools import partial

from generator.i18n.words import Words
from generator.layout.geometry import Rect
from generator.layout.grid import LABEL_STRIP
from generator.layout.paper import Flip, Paper
from generator.layout.shapes import line, together
from generator.pdf.color import BLACK
from generator.pdf.document import Page
from generator.pdf.pen import Pen
from generator.pdf.typeset import Style
from generator.sheets.marks import draw_label, draw_ruler
from generator.sheets.printer import flip_note

_VALUES = [step / 2 for step in range(-8, 9)]
_PROSE = Style(10, BLACK, leading=1.35, floor=7)
_PITCH = 10.0  # over twice the largest value, so that no line can meet a neighbor's partner
_TOOTH = 14.0  # long enough to overlap its partner, however the other axis is shifted
_MARGIN = 13.0  # within reach of automatic duplex


def calibration_sheet(paper: Paper, flip: Flip, words: Words) -> list[Page]:
    _ = words.gettext
    return [
        Page(paper.size, partial(_draw_front, paper, flip, words), [_("fronts")]),
        Page(paper.size, partial(_draw_back, paper, flip, words), [_("backs")]),
    ]


def _teeth(paper: Paper) -> tuple[list[Rect], list[Rect]]:
    """As seen from the back: the upright lines that measure X, and the level ones that measure Y."""
    x, y = paper.size.rect.center
    steps = [(index - len(_VALUES) // 2) * _PITCH for index in range(len(_VALUES))]
    return [Rect(x + step, y - 97, 0, _TOOTH) for step in steps], [
        Rect(x - 80, y + 24 + step, _TOOTH, 0) for step in steps
    ]


def _draw_front(paper: Paper, flip: Flip, words: Words, pen: Pen) -> None:
    page, (upright, level) = paper.size, _teeth(paper)
    teeth = [
        tooth._replace(x=page.width - tooth.right) if flip == "long" else tooth._replace(y=page.height - tooth.bottom)
        for tooth in upright + level
    ]
    pen.stroke(together(line(tooth.at(0, 0), tooth.at(1, 1)) for tooth in teeth), BLACK, 0.3)
    strip = page.rect.inset(_MARGIN)._replace(height=LABEL_STRIP)
    draw_label(pen, words, strip, paper, words.gettext("Calibration"), flip_note(words, flip))
    draw_ruler(pen, words, strip._replace(y=page.height - _MARGIN - LABEL_STRIP))


def _draw_back(paper: Paper, flip: Flip, words: Words, pen: Pen) -> None:
    _, (upright, level) = words.gettext, _teeth(paper)
    number, heading = Style(8, BLACK, "bold", align=0.5), Style(20, BLACK, "display", floor=10)
    for value, across, down in zip(_VALUES, upright, level, strict=True):
        across, down = across.moved(value, 0), down.moved(0, value)
        pen.stroke(line(across.at(0, 0), across.at(1, 1)) + line(down.at(0, 0), down.at(1, 1)), BLACK, 0.3)
        pen.text(f"{value:g}", Rect.around((across.x, across.y - 7), _PITCH, 4), number)
        pen.text(f"{value:g}", Rect.around((down.right + 9, down.y), _PITCH, 4), number)
    x, y = paper.size.rect.center
    pen.text("X", Rect(x - 3, y - 118, 10, 10), heading)
    pen.text("Y", Rect(x - 92, y + 19, 10, 10), heading)

    column = Rect(x - 38, y - 55, 122, 165)
    pen.text(_("Calibration"), column._replace(height=12), heading)
    steps = [
        _("**1.** Print this sheet on both sides, with the paper and settings that you will use for the cards."),
        _("**2.** Hold it against a light, with this side toward you and this text upright."),
        _(
            "**3.** In row X, find the line that lies exactly on its partner from the other side, and read its "
            "number. Do the same in column Y. If two fit equally well, take the value between them."
        ),
        _("**4.** Build the cards with both numbers, X first. For X = 1.5 and Y = -2:"),
    ]
    top = column.y + 16
    for step in steps:
        top += 4 + pen.text(step, Rect(column.x, top, column.width, 30), _PROSE, down=0).height
    command = f"ashes build cards --paper {paper.key} --flip {flip} --back-offset 1.5,-2"
    pen.text(command, Rect(column.x, top, column.width, 8), Style(10, BLACK, "bold", floor=7))
