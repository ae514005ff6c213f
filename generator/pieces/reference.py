"""The reference card: the scoring table on one side, and the turn in short on the other."""

from collections.abc import Sequence
from functools import partial

from generator import wording
from generator.diagnostics import InputError
from generator.i18n.text import Text
from generator.layout.geometry import Rect
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.edition import Edition, card_scale
from generator.pieces.faces import SAFE, SMALLEST_TYPE
from generator.pieces.rows import FittedRows, Row, draw_rows, fit_rows, scoring_rows

_LARGEST_TYPE = 8.0
_TITLE_HEIGHT = 8.0


def reference_cards(edition: Edition) -> list[tuple[Piece, Piece]]:
    """The two sides of what one player gets: one card, or more if cards are small or the table is long."""
    _ = edition.words.gettext
    steps = [Row(number, step) for number, step in enumerate(turn_steps(edition), 1)]
    sides = [
        *_sides(edition, "scoring", _("Scoring"), scoring_rows(edition)),
        *_sides(edition, "turn", _("Your turn"), [*steps, Row(None, _the_end(edition))]),
    ]
    if len(sides) % 2:
        sides.append(sides[0])  # rather than a blank back
    return list(zip(sides[::2], sides[1::2], strict=True))


def turn_steps(edition: Edition) -> list[Text]:
    words, rules, changed = edition.words, edition.spec.rules, edition.changes
    # Translators: the turn on a reference card. Each step has about three lines of 35 letters.
    place = words.ngettext(
        "**Place** %(num)s ship on a sector.", "**Place** all %(num)s ships on sectors.", rules.ships
    )
    if edition.spec.jokers:
        turn_up = words.ngettext(
            "**Turn up** %(num)s card. Jokers go to your hand.",
            "**Turn up** %(num)s cards. Jokers go to your hand.",
            rules.draw,
        )
    else:
        turn_up = words.ngettext("**Turn up** %(num)s card.", "**Turn up** %(num)s cards.", rules.draw)
    discover = words.gettext("**Discover** one planet per ship in its sector.")
    if rules.allows_exchanges:
        lay = words.gettext("**Lay** clusters. With one on the table, you may exchange jokers.")
    else:
        lay = words.gettext("**Lay** clusters.")
    clean_up = words.ngettext(
        "**Clean up:** keep %(num)s card at most. Lay clusters first, then put the rest and all undiscovered "
        "planets under the pile. Shuffle.",
        "**Clean up:** keep %(num)s cards at most. Lay clusters first, then put the rest and all undiscovered "
        "planets under the pile. Shuffle.",
        rules.hand_limit,
    )
    cut = words.ngettext(
        "The next player **cuts** at least %(num)s card.", "The next player **cuts** at least %(num)s cards.", rules.cut
    )
    return [
        wording.marked(place, changed.ships),
        wording.marked(turn_up, changed.draw),
        discover,
        lay,
        wording.marked(clean_up, changed.hand_limit),
        wording.marked(cut, changed.cut),
    ]


def _the_end(edition: Edition) -> Text:
    text = edition.words.ngettext(
        "**The end:** when the pile has fewer than %(num)s card. The most points in clusters win.",
        "**The end:** when the pile has fewer than %(num)s cards. The most points in clusters win.",
        edition.spec.rules.draw,
    )
    return wording.marked(text, edition.changes.draw)


def _sides(edition: Edition, name: str, title: Text, rows: Sequence[Row]) -> list[Piece]:
    """The rows on as few sides as can hold them."""
    area = _area(edition)
    body = Rect.between(area.x, area.y + _TITLE_HEIGHT + 1, area.right, area.bottom)
    for count in range(1, len(rows) + 1):
        if sides := fit_rows(edition, rows, [body] * count, _LARGEST_TYPE, SMALLEST_TYPE):
            names = [f"reference.{name}", *(f"reference.{name}.{number}" for number in range(2, len(sides) + 1))]
            return [
                edition.piece(side_name, edition.card_size, partial(_draw_side, edition, title, side))
                for side_name, side in zip(names, sides, strict=True)
            ]
    longest = max((row.text for row in rows), key=lambda text: len(str(text)))
    message = f"a reference card of {edition.card_size} cannot hold one of its rows"
    hint = "Use a larger --card-size, or fewer patterns in an order, or shorter words."
    raise InputError.of(message, hint, longest.where or edition.spec.where("melds"))


def _scale(edition: Edition) -> float:
    """A large card is drawn enlarged. A small one is not reduced, so that its type stays legible."""
    return max(1, card_scale(edition.card_size))


def _area(edition: Edition) -> Rect:
    return edition.card_size.scaled(1 / _scale(edition)).rect.inset(SAFE + 0.5)


def _draw_side(edition: Edition, title: Text, rows: FittedRows, pen: Pen) -> None:
    pen.fill(box(edition.card_size.rect.inset(-MAX_BLEED)), edition.colors.ground)
    with pen.turned(edition.card_size.rect, 0, _scale(edition)):
        style = Style(15, edition.colors.accent, font="display", align=0.5, leading=1.1, floor=SMALLEST_TYPE)
        pen.text(title, _area(edition)._replace(height=_TITLE_HEIGHT), style)
        draw_rows(pen, edition, rows)
