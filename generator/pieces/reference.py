"""The scoring table and the turn in short, as the board and the reference cards show them."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from generator import wording
from generator.diagnostics import InputError
from generator.i18n.text import Text
from generator.layout.geometry import Rect
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box, chamfered, line
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import POINT, SetText, Style
from generator.pieces.edition import Edition, card_scale
from generator.pieces.faces import SAFE, SMALLEST_TYPE

# In ems:
_BADGE, _POINTS, _HEAD = 2.4, 2.2, 1.6
_LOWEST_ROW, _PADDING, _MOST_AIR = 1.9, 0.55, 2.5
_CARD_TYPE = 8.0


class Row(NamedTuple):
    number: int
    text: Text
    points: int | None = None


class Column(NamedTuple):
    """Rows that are set to fit a frame."""

    frame: Rect
    rows: list[tuple[Row, SetText]]
    has_head: bool


def turn_steps(edition: Edition) -> list[Text]:
    words, rules = edition.words, edition.spec.rules
    _, has_jokers = words.gettext, bool(edition.spec.jokers)
    return [
        # Translators: the turn on a reference card. Each step has about three lines of 35 letters.
        words.ngettext("**Place** %(num)s ship on a sector.", "**Place** all %(num)s ships on sectors.", rules.ships),
        words.ngettext(
            "**Turn up** %(num)s card. Jokers go to your hand.",
            "**Turn up** %(num)s cards. Jokers go to your hand.",
            rules.draw,
        )
        if has_jokers
        else words.ngettext("**Turn up** %(num)s card.", "**Turn up** %(num)s cards.", rules.draw),
        _("**Discover** one planet per ship in its sector."),
        _("**Lay** clusters. With one on the table, you may exchange jokers.")
        if rules.allows_exchanges
        else _("**Lay** clusters."),
        words.ngettext(
            "**Clean up:** keep %(num)s card at most. Lay clusters first, then put the rest and all undiscovered "
            "planets under the pile. Shuffle.",
            "**Clean up:** keep %(num)s cards at most. Lay clusters first, then put the rest and all undiscovered "
            "planets under the pile. Shuffle.",
            rules.hand_limit,
        ),
        words.ngettext(
            "The next player **cuts** at least %(num)s card.",
            "The next player **cuts** at least %(num)s cards.",
            rules.cut,
        ),
    ]


def scoring_rows(edition: Edition) -> list[Row]:
    return [Row(o.number, wording.order_cards(edition.words, o), o.points) for o in edition.spec.rules.orders]


def fit_rows(edition: Edition, rows: Sequence[Row], frames: Sequence[Rect], size: float, floor: float) -> list[Column]:
    """The rows, shared among the frames, in the largest type up to `size` that has room. Empty if none has."""
    sizes = [size - step / 2 for step in range(ceil(2 * (size - floor)))] + [floor]
    attempts = (_fill(edition, rows, frames, size, evenly=evenly) for size in sizes for evenly in (True, False))
    return next(filter(None, attempts), [])


def _fill(edition: Edition, rows: Sequence[Row], frames: Sequence[Rect], size: float, *, evenly: bool) -> list[Column]:
    em, style, left, columns = size * POINT, Style(size, edition.colors.text, leading=1.12), list(rows), []
    is_scored = rows[0].points is not None
    for index, frame in enumerate(frames):
        column = Column(frame, [], is_scored and frame.y == frames[0].y)
        room, most = frame.height - column.has_head * _HEAD * em, ceil(len(left) / (len(frames) - index))
        while left and not (evenly and len(column.rows) == most):
            width = frame.width - (_BADGE + _POINTS * is_scored) * em
            block = edition.typesetter.attempt(left[0].text, style, width)
            if block is None or (room := room - _height(block)) < 0:
                break
            column.rows.append((left.pop(0), block))
        columns += [column] if column.rows else []
    return [] if left else columns


def _height(block: SetText) -> float:
    em = block.style.size * POINT
    return max(block.height + _PADDING * em, _LOWEST_ROW * em)


def draw_rows(pen: Pen, edition: Edition, column: Column, floor: float = SMALLEST_TYPE) -> None:
    _, colors, (frame, rows, has_head) = edition.words.gettext, edition.colors, column
    size = rows[0][1].style.size
    em, top = size * POINT, frame.y
    if has_head:
        head = frame._replace(height=_HEAD * em)
        for align, (title, cell) in enumerate(zip((_("Order"), _("Points")), head.columns(2), strict=True)):
            pen.text(title, cell, Style(max(size * 0.85, floor), colors.muted, align=align, floor=floor))
        top = head.bottom
    air = min((frame.bottom - top - sum(_height(block) for _, block in rows)) / len(rows), _MOST_AIR * em)
    for (number, _text, points), block in rows:
        row = Rect(frame.x, top, frame.width, _height(block) + air)
        pen.stroke(line(row.at(0, 0), row.at(1, 0)), colors.muted.faded(0.45), em / 18)
        badge = Rect.around((row.x + 0.85 * em, row.center[1]), 1.5 * em)
        pen.stroke(chamfered(badge, em / 3), colors.muted, em / 14)
        pen.text(str(number), badge, Style(size * 1.1, colors.text, font="display", align=0.5, leading=1, floor=floor))
        pen.block(block, row.moved(_BADGE * em, (row.height - block.height) / 2))
        if points is not None:
            cell = Rect.between(row.right - _POINTS * em, row.y, row.right, row.bottom)
            pen.text(
                str(points), cell, Style(size * 1.7, colors.accent, font="display", align=1, leading=1, floor=floor)
            )
        top = row.bottom


def reference_cards(edition: Edition) -> list[tuple[Piece, Piece]]:
    """The two sides of what one player gets: one card, or more if cards are small or the table is long."""
    _, scale = edition.words.gettext, max(1, card_scale(edition.card_size))
    area = edition.card_size.scaled(1 / scale).rect.inset(SAFE + 0.5)
    title, body = area._replace(height=8), Rect.between(area.x, area.y + 9, area.right, area.bottom)
    steps = [Row(number, step) for number, step in enumerate(turn_steps(edition), 1)]
    sides = []
    for name, heading, rows in (("scoring", _("Scoring"), scoring_rows(edition)), ("turn", _("Your turn"), steps)):
        attempts = (fit_rows(edition, rows, [body] * (n + 1), _CARD_TYPE, SMALLEST_TYPE) for n in range(len(rows)))
        if not (columns := next(filter(None, attempts), [])):
            longest = max((row.text for row in rows), key=lambda text: len(str(text)))
            message = f"a reference card of {edition.card_size} cannot hold one of its rows"
            hint = "Use a larger --card-size, or fewer patterns in an order, or shorter words."
            raise InputError.of(message, hint, longest.where or edition.spec.where("melds"))
        for number, column in enumerate(columns, 1):
            draw = partial(_draw_card, edition=edition, scale=scale, title=(heading, title), column=column)
            sides.append(
                edition.piece(f"reference.{name}" + (f".{number}" if number > 1 else ""), edition.card_size, draw)
            )
    return list(zip(sides[::2], [*sides[1::2], sides[0]], strict=False))


def _draw_card(pen: Pen, edition: Edition, scale: float, title: tuple[Text, Rect], column: Column) -> None:
    pen.fill(box(edition.card_size.rect.inset(-MAX_BLEED)), edition.colors.ground)
    with pen.turned(edition.card_size.rect, 0, scale):
        pen.text(*title, Style(15, edition.colors.accent, font="display", align=0.5, leading=1.1, floor=SMALLEST_TYPE))
        draw_rows(pen, edition, column)
