"""The scoring table, the same on every piece: each kind of meld in words and in small cards, with its points."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.pdf.pen import Pen
from generator.pdf.typeset import POINT, Style
from generator.pieces.edition import Edition
from generator.pieces.rows import Row, draw_rows, share_out, sizes
from generator.pieces.small_card import NARROWEST_CARD, PROPORTION, card_places, draw_small_cards
from generator.rules.melds import Meld
from generator.spec.settings import Palette

# In ems:
_ORDER_WIDTH, _HEAD_HEIGHT, _PADDING = 1.25, 1.5, 0.16
_CARD_HEIGHTS = [height / 10 for height in range(42, 19, -1)]


@dataclass(frozen=True)
class ScoringTable:
    edition: Edition
    colors: Palette
    width: float
    size: float  # of the type
    card_height: float  # 0 for a table in words alone

    @property
    def _em(self) -> float:
        return self.size * POINT

    def head(self) -> Row:
        """It is on every piece that prints the table, so this is where those say that they show a variant."""
        _, style = self.edition.words.gettext, Style(self.size, self.colors.muted, leading=1, floor=self.size / 2)
        left, middle, right = Rect(0, 0, self.width, _HEAD_HEIGHT * self._em).columns(3)

        def draw(pen: Pen) -> None:
            pen.text(_("Order"), left.union(left if self.edition.is_variant else middle), style)
            if self.edition.is_variant:
                pen.text(_("Variant").bold(), middle, replace(style, color=self.colors.accent, align=0.5))
            pen.text(_("Points"), right, replace(style, align=1))

        return Row(left.height, draw)

    def row(self, meld: Meld) -> Row | None:
        """None if a word is too long for it."""
        edition, colors, em, typesetter = self.edition, self.colors, self._em, self.edition.typesetter
        large = min(2.6 * self.size, max(1.4 * self.size, 1.1 * self.card_height / POINT))
        points_style = Style(large, colors.accent, font="display", align=1, leading=1)
        points = typesetter.set(Text.of(meld.order.points), points_style, self.width)
        order = typesetter.set(Text.of(meld.order.number), Style(self.size, colors.muted, leading=1.1), self.width)
        left = max(_ORDER_WIDTH * em, order.width + em / 3)
        beside = Rect.between(left, _PADDING * em, self.width - points.width - em / 2, _PADDING * em)
        text = beside._replace(x=0, width=self.width) if self.card_height else beside
        words, style = wording.pattern_cards(edition.words, meld.pattern), Style(self.size, colors.text, leading=1.1)
        if not (caption := typesetter.attempt(words, style, text.width)):
            return None

        card = Size(max(self.card_height / PROPORTION, 1.2 * NARROWEST_CARD), self.card_height)
        places = card_places(len(meld.cards), beside.moved(0, caption.height + _PADDING * em), card)
        shown = places[0].union(*places) if self.card_height else text._replace(height=caption.height)

        def draw(pen: Pen) -> None:
            pen.block(order, Rect(0, shown.center[1] - order.height / 2, self.width, 0))
            pen.block(caption, text)
            if self.card_height:
                draw_small_cards(pen, edition, edition.spec.entries(meld.cards), places)
            pen.block(points, Rect(0, shown.center[1] - points.height / 2, self.width, 0))

        return Row(shown.bottom + 1.6 * _PADDING * em, draw)


class Column(NamedTuple):
    """As much of the table as one frame holds."""

    table: ScoringTable
    rows: list[Row]

    def draw(self, pen: Pen, frame: Rect) -> None:
        head, colors = self.table.head(), self.table.colors
        with pen.moved((frame.x, frame.y)):
            head.draw(pen)
        below = Rect.between(frame.x, frame.y + head.height, frame.right, frame.bottom)
        draw_rows(pen, self.rows, below, colors.muted.mixed(colors.ground, 0.55))


def fit_table(
    edition: Edition,
    melds: Sequence[Meld],
    frame: Size,
    frames: int,
    largest: float,
    smallest: float,
    *,
    has_cards: bool = True,
) -> list[Column]:
    """For up to so many frames, in the largest type and then the largest cards that have room. Empty if none has."""

    def fit(size: float, card_height: float) -> list[Column]:
        table = ScoringTable(edition, edition.colors, frame.width, size, card_height * size * POINT)
        rows = [table.row(meld) for meld in melds]
        return [Column(table, rows) for rows in share_out(rows, frames, frame.height - table.head().height)]

    heights = _CARD_HEIGHTS if has_cards else [0.0]
    size = next((size for size in sizes(largest, smallest) if fit(size, heights[-1])), None)
    if not size:
        return []
    return fit(size, heights[bisect_left(heights, True, key=lambda height: bool(fit(size, height)))])
