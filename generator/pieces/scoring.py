"""The scoring table, the same on every piece: each kind of meld in words and in small cards, with order and points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import inf

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.pdf.color import Color
from generator.pdf.pen import Pen
from generator.pdf.typeset import POINT, SetText, Style
from generator.pieces.edition import Edition
from generator.pieces.faces import SMALLEST_TYPE
from generator.pieces.rows import Row, draw_rows, share_out
from generator.pieces.small_card import NARROWEST_CARD, PROPORTION, card_places, draw_small_card
from generator.rules.melds import Meld
from generator.spec.settings import Palette

# In ems:
_HEAD_HEIGHT, _ABOVE, _BELOW, _GUTTER = 1.5, 0.38, 0.26, 0.6
_NARROWEST_WORDS = 9.5  # beside the cards
_CARD_HEIGHTS = [height / 20 for height in range(84, 31, -1)]
_NARROWEST_TILE = 4.45  # millimeters, of a card that makes way for the order


@dataclass(frozen=True)
class ScoringTable:
    """Its words stand beside the cards where there is room, and else above them."""

    edition: Edition
    colors: Palette
    width: float
    size: float  # of the type
    card_height: float  # 0 for a table in words alone
    title_size: float = 0  # 0 where the table stands below a heading

    @property
    def rule(self) -> Color:
        return self.colors.muted.mixed(self.colors.ground, 0.55)

    def head(self) -> Row:
        """It is on every piece that prints the table, so this is where those say that they show a variant."""
        edition, _, size = self.edition, self.edition.words.gettext, self.title_size or self.size
        title = edition.with_variant(_("The clusters")) if self.title_size else edition.with_variant(Text(), "")
        area = Rect(0, 0, self.width, max(_HEAD_HEIGHT * self.size, 1.42 * size) * POINT)
        style = Style(self.size, self.colors.muted, align=1, leading=1, floor=self.size / 2)
        title_style = replace(style, size=size, color=self.colors.accent, font="display", align=0)

        def draw(pen: Pen) -> None:
            on_baseline = area.columns(3)[-1].moved(0, 0.75 * (size - self.size) * POINT)
            points = pen.text(_("Points"), on_baseline, style, down=0.1)
            pen.text(title, area._replace(width=area.width - points.width - 1), title_style, down=0.1)

        return Row(area.height, draw)

    def row(self, meld: Meld) -> Row | None:
        """None if a word is too long for it."""
        return self._words_beside(meld) if self._is_wide else self._words_above(meld)

    def draw(self, rows: Sequence[Row], pen: Pen, frame: Rect) -> None:
        head = self.head()
        with pen.moved((frame.x, frame.y)):
            head.draw(pen)
        below = Rect.between(frame.x, frame.y + head.height, frame.right, frame.bottom)
        draw_rows(pen, rows, below, self.rule)

    def _words_beside(self, meld: Meld) -> Row | None:
        room, gutter = self._left_of_points, _GUTTER * self._em
        cards = card_places(len(meld.cards), room, self._card) if self.card_height else []
        spare = room.right - cards[-1].right if cards else room.right + gutter
        order = wording.order_name(self.edition.words, meld.order).bold()
        if not (caption := self._set(Text.join("\n" if cards else " · ", (order, self._words(meld))), spare - gutter)):
            return None
        area = Rect(0, _ABOVE * self._em, self.width, max(caption.height, self.card_height))
        cards = [card.moved(spare, area.center[1] - card.height / 2) for card in cards]
        return self._row(meld, cards, [(caption, area), (self._points(meld), area)], area.bottom)

    def _words_above(self, meld: Meld) -> Row | None:
        """The order stands below the points or before them, and joins the words if the cards need that room."""
        order, points, room, words = self._order(meld), self._points(meld), self._left_of_points, self._words(meld)
        is_below = points.height + order.height <= self.card_height
        order_ends = self.width if is_below else room.right
        left_of_order = room._replace(width=min(room.right, order_ends - self._order_width - _GUTTER * self._em))
        if has_room := card_places(self._most_cards, left_of_order, self._card, _NARROWEST_TILE)[-1].y == 0:
            room = left_of_order
        else:
            words = Text.join(" · ", (wording.order_name(self.edition.words, meld.order).bold(), words))
        if not (caption := self._set(words, self.width)):
            return None

        text = Rect(0, _ABOVE * self._em, self.width, caption.height)
        card = card_places(self._most_cards, room, self._card, _NARROWEST_TILE)[0].size
        cards = card_places(len(meld.cards), room.moved(0, text.bottom + 0.1 * self._em), card, _NARROWEST_TILE)
        upper = lower = cards[0].union(*cards)._replace(width=self.width)
        if has_room and is_below:
            upper = upper._replace(height=upper.height - order.height)
            lower = Rect(0, upper.bottom, self.width, order.height)
        blocks = [(caption, text), *[(order, lower._replace(width=order_ends))] * has_room, (points, upper)]
        return self._row(meld, cards, blocks, lower.bottom)

    def _row(self, meld: Meld, cards: Sequence[Rect], blocks: Sequence[tuple[SetText, Rect]], bottom: float) -> Row:
        def draw(pen: Pen) -> None:
            for block, area in blocks:
                pen.block(block, area.moved(0, (area.height - block.height) / 2))
            for entry, place in zip(self.edition.spec.entries(meld.cards), cards, strict=False):
                draw_small_card(pen, self.edition, entry, place)

        return Row(bottom + _BELOW * self._em, draw)

    def _words(self, meld: Meld) -> Text:
        return wording.pattern_cards(self.edition.words, meld.pattern)

    def _set(self, text: Text, width: float) -> SetText | None:
        return self.edition.typesetter.attempt(text, Style(self.size, self.colors.text, leading=1.1), width)

    def _order(self, meld: Meld) -> SetText:
        style = Style(max(SMALLEST_TYPE, 0.75 * self.size), self.colors.muted, align=1, leading=1)
        return self.edition.typesetter.set(wording.order_name(self.edition.words, meld.order), style, inf)

    def _points(self, meld: Meld) -> SetText:
        size = min(3 * self.size, max(1.4 * self.size, 1.15 * self.card_height / POINT))
        style = Style(size, self.colors.accent, font="display", align=1, leading=0.85)
        return self.edition.typesetter.set(Text.of(meld.order.points), style, inf)

    @property
    def _em(self) -> float:
        return self.size * POINT

    @property
    def _card(self) -> Size:
        return Size(max(self.card_height / PROPORTION, 1.2 * NARROWEST_CARD), self.card_height)

    @cached_property
    def _most_cards(self) -> int:
        return max(len(meld.cards) for meld in self.edition.spec.example_melds)

    @cached_property
    def _order_width(self) -> float:
        return max(self._order(meld).width for meld in self.edition.spec.example_melds)

    @cached_property
    def _left_of_points(self) -> Rect:
        widest = max(self._points(meld).width for meld in self.edition.spec.example_melds)
        return Rect(0, 0, self.width - widest - 1.5 * _GUTTER * self._em, 0)

    @property
    def _is_wide(self) -> bool:
        spare = self._left_of_points.width - 1.06 * self._most_cards * self._card.width
        return spare >= _NARROWEST_WORDS * self._em or not self.card_height


def fit_table(
    edition: Edition,
    frame: Size,
    frames: int,
    type_sizes: Sequence[float],
    title_size: float,
    *,
    has_cards: bool = True,
) -> list[Callable[[Pen, Rect], None]]:
    """What draws each of up to so many frames, in the first size and the largest cards that have room, if any has."""
    melds, heights = edition.spec.example_melds, _CARD_HEIGHTS if has_cards else [0.0]

    def fit(size: float, card_height: float) -> list[Callable[[Pen, Rect], None]]:
        table = ScoringTable(edition, edition.colors, frame.width, size, card_height * size * POINT, title_size)
        columns = share_out([table.row(meld) for meld in melds], frames, frame.height - table.head().height)
        return [partial(table.draw, rows) for rows in columns]

    attempts = (fit(size, height) for size in type_sizes if fit(size, heights[-1]) for height in heights)
    return next(filter(None, attempts), [])
