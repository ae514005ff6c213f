"""The scoring table and the turn in short, as the board and the reference cards show them."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Rect
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box, chamfered, line
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import POINT, Style
from generator.pieces.edition import Edition
from generator.pieces.faces import SAFE, SMALLEST_TYPE, card_scale

_MOST_ON_A_CARD = 22  # orders and patterns together


def turn_steps(edition: Edition) -> list[Text]:
    words, turn = edition.words, edition.spec.turn
    return [
        # Translators: the turn on a reference card. Each step has three lines of about 38 letters.
        words.ngettext("**Place** %(num)s ship on a sector.", "**Place** all %(num)s ships on sectors.", turn.ships),
        words.ngettext(
            "**Turn up** %(num)s card. Jokers go to your hand.",
            "**Turn up** %(num)s cards. Jokers go to your hand.",
            turn.draw,
        ),
        words.gettext("**Discover** one planet per ship in its sector."),
        words.gettext("**Lay** clusters. Once you have laid one, you may exchange jokers."),
        words.ngettext(
            "**Keep** %(num)s card at most. Lay any surplus you can; shuffle the rest into the pile.",
            "**Keep** %(num)s cards at most. Lay any surplus you can; shuffle the rest into the pile.",
            turn.hand_limit,
        ),
        words.ngettext(
            "The next player **cuts** at least %(num)s card.",
            "The next player **cuts** at least %(num)s cards.",
            turn.cut,
        ),
    ]


def draw_scoring(pen: Pen, edition: Edition, area: Rect, size: float) -> None:
    """The table, with its text at `size` points where there is room."""
    _, colors, em = edition.words.gettext, edition.colors, size * POINT
    head, orders = Rect(area.x, area.y, area.width, 1.6 * em), edition.spec.rules.orders
    for align, (title, cell) in enumerate(zip((_("Order"), _("Points")), head.columns(2), strict=True)):
        pen.text(title, cell, Style(max(size * 0.85, SMALLEST_TYPE), colors.muted, align=align, floor=SMALLEST_TYPE))
    body = Rect.between(area.x, head.bottom, area.right, area.bottom)
    for order, row in zip(orders, _rows(body, _weights(edition)), strict=True):
        points = Rect.between(row.right - 2.2 * em, row.y, row.right, row.bottom)
        _draw_row(pen, edition, order.number, wording.order_cards(edition.words, order), row, points.width, size)
        pen.text(str(order.points), points, Style(size * 1.7, colors.accent, "display", 1, 1, SMALLEST_TYPE))


def reference_cards(edition: Edition) -> list[Piece]:
    """The two sides of a reference card; none if it cannot hold the table in readable type."""
    if card_scale(edition.card_size) < 1 or sum(_weights(edition)) > _MOST_ON_A_CARD:
        return []
    _ = edition.words.gettext
    cards = (("scoring", _("Scoring"), partial(draw_scoring, size=7.5)), ("turn", _("Your turn"), _draw_turn))
    return [
        Piece(f"reference.{name}", edition.card_size, partial(_draw_card, edition=edition, title=title, body=body))
        for name, title, body in cards
    ]


def _draw_card(pen: Pen, edition: Edition, title: Text, body: Callable[[Pen, Edition, Rect], None]) -> None:
    pen.fill(box(edition.card_size.rect.inset(-MAX_BLEED)), edition.colors.ground)
    with pen.turned(edition.card_size.rect, 0, card_scale(edition.card_size)) as card:
        area = card.inset(SAFE + 0.5)
        pen.text(title, area._replace(height=8), Style(15, edition.colors.accent, "display", 0.5, 1.1, SMALLEST_TYPE))
        body(pen, edition, Rect.between(area.x, area.y + 9, area.right, area.bottom))


def _draw_turn(pen: Pen, edition: Edition, area: Rect) -> None:
    steps = turn_steps(edition)
    for number, (step, row) in enumerate(zip(steps, area.rows(len(steps)), strict=True), 1):
        _draw_row(pen, edition, number, step, row, 0, 8)


def _draw_row(pen: Pen, edition: Edition, number: int, text: Text, row: Rect, reserved: float, size: float) -> None:
    colors, em = edition.colors, size * POINT
    pen.stroke(line(row.at(0, 0), row.at(1, 0)), colors.muted.faded(0.45), em / 18)
    badge = Rect.around((row.x + 0.85 * em, row.center[1]), min(1.6 * em, 0.8 * row.height))
    pen.stroke(chamfered(badge, em / 3), colors.muted, em / 14)
    pen.text(str(number), badge, Style(size * 1.1, colors.text, "display", 0.5, 1, SMALLEST_TYPE))
    cell = Rect.between(row.x + 2.4 * em, row.y, row.right - reserved, row.bottom)
    pen.text(text, cell, Style(size, colors.text, leading=1.12, floor=SMALLEST_TYPE))


def _weights(edition: Edition) -> list[int]:
    return [1 + len(order.patterns) for order in edition.spec.rules.orders]


def _rows(area: Rect, weights: list[int]) -> list[Rect]:
    unit = area.height / sum(weights)
    tops = accumulate(weights, initial=0)
    return [Rect(area.x, area.y + top * unit, area.width, w * unit) for top, w in zip(tops, weights, strict=False)]
