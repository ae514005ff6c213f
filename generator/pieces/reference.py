"""The reference card: the scoring table on one side, and all else that play needs on the other."""

from collections.abc import Callable, Sequence
from functools import partial

from generator import wording
from generator.diagnostics import InputError
from generator.i18n.text import Text
from generator.layout.geometry import Rect
from generator.pdf.pen import Pen
from generator.pdf.typeset import POINT, Style
from generator.pieces.back import TwoSided
from generator.pieces.edition import Edition, card_scale
from generator.pieces.faces import SAFE, SMALLEST_TYPE
from generator.pieces.rows import Row, draw_rows, share_out, type_sizes
from generator.pieces.scenery import draw_card_ground
from generator.pieces.scoring import fit_table

_LARGEST_TYPE = 8.5
_TITLE_HEIGHT = 6.5

_Side = Callable[[Pen, Rect], None]  # draws one side of a card in an area


def reference_cards(edition: Edition) -> list[TwoSided]:
    """Gives the reference cards of one player: one card, or more if cards are small or the table is long."""
    pieces = []
    # `proofreading/reprint.py` knows these pieces by the prefix "reference.".
    for name, sides in (("reference.scoring", _scoring_sides(edition)), ("reference.turn", _turn_sides(edition))):
        for number, side in enumerate(sides, 1):
            draw = partial(_draw_side, edition, side)
            pieces.append(edition.piece(f"{name}.{number}" if number > 1 else name, edition.card_size, draw))
    if len(pieces) % 2:
        pieces.append(pieces[0])  # rather than a blank back
    fronts, backs = pieces[::2], pieces[1::2]
    return [TwoSided(front, back) for front, back in zip(fronts, backs, strict=True)]


def _scoring_sides(edition: Edition) -> list[_Side]:
    """Gives the scoring table on as few sides as hold it."""
    melds = edition.spec.example_melds
    frame = _area(edition).size
    for count in range(1, len(melds) + 1):
        if sides := fit_table(edition, frame, count, [SMALLEST_TYPE], title_size=13):
            return sides
    raise _too_small(edition, [wording.pattern_cards(edition.words, meld.pattern) for meld in melds])


def _turn_sides(edition: Edition) -> list[_Side]:
    """Gives the steps of a turn and the remarks on as few sides as hold them, in the largest type that fits."""
    words = edition.words
    rules = edition.spec.rules
    area = _area(edition)
    remarks = wording.remarks(words, rules)
    if edition.spec.house_rules:
        remarks.append(words.gettext("**House rules** come first: see the leaflet."))
    texts = [*enumerate(wording.turn_steps(words, rules), 1), *((0, text) for text in remarks)]
    for count in range(1, len(texts) + 1):
        for size in type_sizes(_LARGEST_TYPE, SMALLEST_TYPE):
            rows = [_step(edition, number, text, area.width, size) for number, text in texts]
            if columns := share_out(rows, count, area.height - _TITLE_HEIGHT):
                return [partial(_draw_turn, edition, column) for column in columns]
    raise _too_small(edition, [text for _, text in texts])


def _step(edition: Edition, number: int, text: Text, width: float, size: float) -> Row | None:
    """Gives the row for a step of the turn, or None if its text does not fit.

    The number 0 stands for a remark, which has no number and takes the whole width.
    """
    em = size * POINT
    colors = edition.colors
    area = Rect.between(1.5 * em if number else 0, 0.16 * em, width, 0)
    if not (block := edition.typesetter.attempt(text, Style(size, colors.text, leading=1.12), area.width)):
        return None

    def draw(pen: Pen) -> None:
        pen.block(block, area)
        if number:
            style = Style(1.15 * size, colors.accent, font="display", leading=1.12 / 1.15)
            pen.block(pen.typesetter.set(Text.of(number), style, width), area._replace(x=0))

    return Row(block.height + 0.32 * em, draw)


def _draw_turn(edition: Edition, rows: Sequence[Row], pen: Pen, area: Rect) -> None:
    colors = edition.colors
    title = edition.with_variant(edition.words.gettext("Your turn"))
    style = Style(13, colors.accent, font="display", leading=1, floor=SMALLEST_TYPE)
    pen.text(title, area._replace(height=_TITLE_HEIGHT), style, down=0.1)
    below = Rect.between(area.x, area.y + _TITLE_HEIGHT, area.right, area.bottom)
    draw_rows(pen, rows, below, colors.muted.mixed(colors.ground, 0.55))


def _too_small(edition: Edition, texts: Sequence[Text]) -> InputError:
    """Gives the error for a card that cannot hold one of these texts. It blames the longest."""
    message = f"a reference card of {edition.card_size} cannot hold one of its rows"
    hint = "Use a larger --card-size, or shorter words."
    longest = max(texts, key=lambda text: len(str(text)))
    return InputError.of(message, hint, longest.where or edition.spec.where("melds"))


def _scale(edition: Edition) -> float:
    """Gives the card's scale. A large card is enlarged, but a small one is not reduced, to keep its type legible."""
    return max(1, card_scale(edition.card_size))


def _area(edition: Edition) -> Rect:
    """Gives the area for the text.

    It lies a little within SAFE: a shop's safe area may end just there, and serifs and italics overhang their line.
    """
    return edition.card_size.scaled(1 / _scale(edition)).rect.inset(SAFE + max(0.1, edition.border / 2))


def _draw_side(edition: Edition, side: _Side, pen: Pen) -> None:
    draw_card_ground(pen, edition)
    with pen.turned(edition.card_size.rect, 0, _scale(edition)):
        side(pen, _area(edition))
