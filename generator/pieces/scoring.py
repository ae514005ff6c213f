"""The scoring table, the same on every piece: each kind of meld in words and in small cards, with order and points."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.pdf.color import Color
from generator.pdf.pen import Pen
from generator.pdf.typeset import POINT, SetText, Style
from generator.pieces.edition import Edition
from generator.pieces.rows import Row, draw_rows, share_out
from generator.pieces.small_card import NARROWEST_CARD, PROPORTION, card_places, draw_small_card, gap_between
from generator.rules.melds import Meld
from generator.spec.settings import Palette

# In ems:
_HEAD_HEIGHT = 1.5
_ABOVE = 0.37
_BELOW = 0.24
_GUTTER = 0.6
_NARROWEST_WORDS = 9.5  # beside the cards
_CARD_HEIGHTS = [height / 20 for height in range(88, 31, -1)]  # the largest first

_ORDER_SIZE = 7.5  # points, beside or below the large figure
_NARROWEST_TILE = 4.45  # millimeters, of a card that makes way for the order

Column = Callable[[Pen, Rect], None]  # draws as much of the table as one frame holds


class ScoringTable:
    """The scoring table at one width. A row's words stand beside its cards where there is room, or else above them."""

    def __init__(self, edition: Edition, colors: Palette, width: float, size: float, card_height: float) -> None:
        """Measures the columns for type of this `size`. A `card_height` of 0 makes a table in words alone."""
        self.edition = edition
        self.colors = colors
        self.width = width
        self.size = size
        self.card = Size(max(card_height / PROPORTION, 1.2 * NARROWEST_CARD), card_height)
        self.rule = colors.muted.mixed(colors.ground, 0.55)
        self._em = size * POINT
        self._style = Style(size, colors.text, leading=1.1)
        # Each column is as wide as its widest entry, so that all rows line up.
        melds = edition.spec.example_melds
        self._most_cards = max(len(meld.cards) for meld in melds)
        self._order_width = max(self._order(meld).width for meld in melds) + _GUTTER * self._em
        points_width = max(self._points(meld).width for meld in melds)
        self._room = Rect(0, 0, width - points_width - 1.5 * _GUTTER * self._em, 0)  # to the left of the points

    def head(self, title_size: float = 0) -> Row:
        """Gives the table's head, which has a title only with a `title_size`.

        The head also says if the rules are a variant, because it is on every piece that prints the table.
        """
        edition = self.edition
        _ = edition.words.gettext
        size = title_size or self.size
        title = edition.with_variant(_("The clusters")) if title_size else edition.with_variant(Text(), "")
        area = Rect(0, 0, self.width, max(_HEAD_HEIGHT * self.size, 1.42 * size) * POINT)
        style = Style(self.size, self.colors.muted, align=1, leading=1, floor=self.size / 2)
        title_style = replace(style, size=size, color=self.colors.accent, font="display", align=0)

        def draw(pen: Pen) -> None:
            on_baseline = area.columns(3)[-1].moved(0, 0.75 * (size - self.size) * POINT)
            points = pen.text(_("Points"), on_baseline, style, down=0.1)
            pen.text(title, area._replace(width=area.width - points.width - 1), title_style, down=0.1)

        return Row(area.height, draw)

    def row(self, meld: Meld, *, has_order: bool = True) -> Row | None:
        """Gives the row for a meld, or None if a word is too long for it."""
        words = self.edition.words
        order = wording.order_name(words, meld.order).bold()
        caption = wording.pattern_cards(words, meld.pattern)
        beside_cards = self._room.width - self._most_cards * (self.card.width + gap_between(self.card))
        if beside_cards >= _NARROWEST_WORDS * self._em or not self.card.height:
            parts = (order, caption) if has_order else (caption,)
            separator = "\n" if self.card.height else " · "
            return self._words_beside(meld, Text.join(separator, parts))
        return self._words_above(meld, caption, Text.join(" · ", (order, caption)))

    def _words_beside(self, meld: Meld, words: Text) -> Row | None:
        """Gives a row of words, cards and points side by side, or None if the words do not fit."""
        cards = card_places(len(meld.cards), self._room, self.card) if self.card.height else []
        spare = self._room.right - (cards[-1].right if cards else 0)
        if not (caption := self.edition.typesetter.attempt(words, self._style, spare - _GUTTER * self._em)):
            return None
        area = Rect(0, _ABOVE * self._em, self.width, max(caption.height, self.card.height))
        cards = [card.moved(spare, area.center[1] - card.height / 2) for card in cards]
        blocks = [(caption, area), (self._points(meld), area)]
        return self._row(meld, cards, blocks, area.bottom + self.card.height / 30)

    def _words_above(self, meld: Meld, words: Text, with_order: Text) -> Row | None:
        """Gives a row with its words above the cards, or None if the words do not fit.

        The order stands below the points or before them. If the cards need that room, `with_order` replaces the words.
        """
        order, points = self._order(meld), self._points(meld)
        is_below = points.height + order.height <= self.card.height
        order_ends = self.width if is_below else self._room.right
        room = self._room._replace(width=min(self._room.width, order_ends - self._order_width))
        last_card = card_places(self._most_cards, room, self.card, _NARROWEST_TILE)[-1]
        has_room = last_card.y == 0  # the cards of the largest meld still fit in one line
        if not has_room:
            room = self._room
            words = with_order
        if not (caption := self.edition.typesetter.attempt(words, self._style, self.width)):
            return None

        text = Rect(0, _ABOVE * self._em, self.width, caption.height)
        card = card_places(self._most_cards, room, self.card, _NARROWEST_TILE)[0].size
        cards = card_places(len(meld.cards), room.moved(0, text.bottom + 0.17 * self._em), card, _NARROWEST_TILE)
        points_area = order_area = cards[0].union(*cards)._replace(width=self.width)
        if has_room and is_below:
            points_area = points_area._replace(height=points_area.height - order.height)
            order_area = Rect(0, points_area.bottom, self.width, order.height)
        labels = [(order, order_area._replace(width=order_ends))] if has_room else []
        return self._row(meld, cards, [(caption, text), *labels, (points, points_area)], order_area.bottom)

    def _row(self, meld: Meld, cards: Sequence[Rect], blocks: Sequence[tuple[SetText, Rect]], bottom: float) -> Row:
        """Gives the row that draws the cards, and each block of text halfway down its area."""

        def draw(pen: Pen) -> None:
            for block, area in blocks:
                pen.block(block, area.moved(0, (area.height - block.height) / 2))
            for entry, place in zip(self.edition.spec.entries(meld.cards), cards, strict=False):
                draw_small_card(pen, self.edition, entry, place)

        return Row(bottom + _BELOW * self._em, draw)

    def _order(self, meld: Meld) -> SetText:
        style = Style(min(self.size, _ORDER_SIZE), self.colors.muted, align=1, leading=1.15)
        return self.edition.typesetter.set(wording.order_name(self.edition.words, meld.order), style, inf)

    def _points(self, meld: Meld) -> SetText:
        size = min(2.8 * self.size, max(1.4 * self.size, 1.15 * self.card.height / POINT))
        style = Style(size, self.colors.accent, font="display", align=1, leading=0.85)
        return self.edition.typesetter.set(Text.of(meld.order.points), style, inf)


def fit_table(
    edition: Edition, frame: Size, frames: int, sizes: Sequence[float], title_size: float, *, has_cards: bool = True
) -> list[Column]:
    """Gives the table's columns for up to so many frames, or an empty list if it has no room.

    It takes the first of the type sizes that fits, and then the largest cards that fit.
    """
    melds = edition.spec.example_melds
    heights = _CARD_HEIGHTS if has_cards else [0.0]

    def fit(size: float, card_height: float) -> list[Column]:
        table = ScoringTable(edition, edition.colors, frame.width, size, card_height * size * POINT)
        head = table.head(title_size)
        room = frame.height - head.height
        columns = share_out([table.row(meld) for meld in melds], frames, room)
        if not columns and not has_cards:  # play needs the points, and can do without the orders
            columns = share_out([table.row(meld, has_order=False) for meld in melds], frames, room)
        return [partial(_draw_column, head, rows, table.rule) for rows in columns]

    lowest = heights[-1]
    size = next((size for size in sizes if fit(size, lowest)), None)
    if size is None:
        return []
    # The heights fall, so all that are too large come before all that fit.
    first_fitting = bisect_left(heights, True, key=lambda height: bool(fit(size, height)))
    return fit(size, heights[first_fitting])


def _draw_column(head: Row, rows: Sequence[Row], rule: Color, pen: Pen, frame: Rect) -> None:
    with pen.moved((frame.x, frame.y)):
        head.draw(pen)
    draw_rows(pen, rows, Rect.between(frame.x, frame.y + head.height, frame.right, frame.bottom), rule)
