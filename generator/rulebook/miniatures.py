"""The leaflet's figures, in cards so small that they show only what counts: an id, or the kind of joker."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import box, line, rounded
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import SetText, Style
from generator.pieces.edition import Edition
from generator.pieces.faces import JOKER_KINDS
from generator.pieces.scenery import draw_portrait
from generator.rulebook.blocks import Figure
from generator.rulebook.hands import ARROW, laid
from generator.rules.cards import Card
from generator.rules.melds import Meld
from generator.spec.deck import Entry, PlanetEntry
from generator.validator.replay import ExchangeReplay

SMALLEST_PRINT = 7.5  # points

_PORTRAIT = Size(30, 30)
_NARROWEST_CARD, _WIDEST_CARD, _CARD_GAP = 5.2, 8.6, 0.5
_HEAD = 4.2  # of a card: the band with its id
_PADDING = 1.5
_ARROW_WIDTH = 7.0
_LIFT = 1.0


@dataclass
class Miniatures:
    edition: Edition
    width: float
    size: float  # of the type

    def row(self, meld: Meld) -> list[Figure]:
        """A row of the scoring table. Rows that follow each other join into one panel."""
        edition, colors, words = self.edition, self.edition.theme.pages, self.edition.words
        name = words.labeled(wording.order_name(words, meld.order).bold(), wording.pattern_cards(words, meld.pattern))
        name = wording.marked(name, meld.order.number in edition.changes.orders)
        inner = self.width - 2 * _PADDING
        title = self._set(name, Style(self.size, colors.text, leading=1.12, accent=colors.accent), inner)
        number = self._set(meld.order.points, Style(20, colors.accent, font="display", align=0.5, leading=1), inner)
        unit = self._label(words.ngettext("point", "points", meld.order.points), inner)

        top, score_width = _PADDING + title.height + 0.5, max(number.width, unit.width, 9)
        places = self._places(len(meld.cards), Rect(_PADDING, top, inner - score_width - 0.5, 0))
        score = Rect(self.width - _PADDING - score_width, top - 0.3, score_width, number.height)
        panel = Rect(0, 0, self.width, places[-1].bottom + _PADDING)

        def draw(pen: Pen) -> None:
            pen.fill(box(panel), colors.panel)
            for edge in (0, 1):
                pen.stroke(line(panel.at(0, edge), panel.at(1, edge)), colors.muted.mixed(colors.panel, 0.45), 0.18)
            pen.block(title, panel.inset(_PADDING))
            self._draw_cards(pen, meld.cards, places)
            pen.block(number, score)
            pen.block(unit, score.moved(0, number.height))

        return [Figure(Piece("figure", panel.size, draw, edition.pen), name, is_table_row=True)]

    def exchange(self, exchange: ExchangeReplay) -> list[Figure]:
        """The meld before and after, side by side if there is room, or else one below the other."""
        before, after = (
            laid(self.edition.words, exchange.before, exchange.take),
            laid(self.edition.words, exchange.after, exchange.give),
        )
        half = (self.width - _ARROW_WIDTH) / 2
        is_side_by_side = len(before.cards) * (_NARROWEST_CARD + _CARD_GAP) <= half
        left, top, room = 0.0, _LIFT, half if is_side_by_side else self.width - _ARROW_WIDTH
        melds = []
        for group in (before, after):
            places = self._places(len(group.cards), Rect(left, top, room, 0))
            label = self._label(group.label, room)
            right = max(left + label.width, *(place.right for place in places))
            below = Rect.between(left, places[-1].bottom + 0.6, right, places[-1].bottom + 0.6 + label.height)
            melds.append((group, places, label, below))
            if is_side_by_side:
                left = right + _ARROW_WIDTH
            else:
                left, top = _ARROW_WIDTH, below.bottom + 1 + _LIFT

        def draw(pen: Pen) -> None:
            for group, places, label, below in melds:
                self._draw_cards(pen, group.cards, places, group.are_raised)
                pen.block(label, below)
            first_after = melds[1][1][0]
            arrow = ARROW.at((first_after.x - _ARROW_WIDTH / 2, first_after.center[1]), 1.7)
            pen.stroke(arrow, self.edition.theme.pages.accent, 0.7)

        size = Size(self.width, max(below.bottom for *_, below in melds))
        return [Figure(Piece("figure", size, draw, self.edition.pen), Text.join(" ", (before.label, after.label)))]

    def kinds(self) -> list[Figure]:
        """A planet and a joker of each kind, with their names. Nothing, if the column is too narrow for them."""
        words, deck = self.edition.words, self.edition.spec.rules.deck
        names: dict[Card, Text] = {deck[0]: words.gettext("Planet")}
        names |= {kind: words.gettext(name) for kind, name in JOKER_KINDS.items() if kind in deck}
        labels = [self._label(name, self.width) for name in names.values()]
        widths = [max(label.width, _WIDEST_CARD) for label in labels]
        gap = (self.width - sum(widths)) / len(widths)
        if gap < 1:
            return []
        lefts = accumulate((width + gap for width in widths), initial=gap / 2)
        cells = [Rect(left, 0, width, self._card_height) for left, width in zip(lefts, widths, strict=False)]

        def draw(pen: Pen) -> None:
            self._draw_cards(pen, list(names), [Rect.around(c.center, _WIDEST_CARD, c.height) for c in cells])
            for cell, label in zip(cells, labels, strict=True):
                pen.block(label, cell.moved(0, cell.height + 0.6))

        size = Size(self.width, self._card_height + 0.6 + max(label.height for label in labels))
        return [Figure(Piece("figure", size, draw, self.edition.pen), words.listed(names.values()))]

    @property
    def _card_height(self) -> float:
        """It grows with the type, so that the figures shrink too when the leaflet is full."""
        return 1.4 * self.size

    def _set(self, text: object, style: Style, width: float) -> SetText:
        return self.edition.typesetter.set(Text.of(text), style, width)

    def _label(self, text: object, width: float) -> SetText:
        return self._set(text, Style(SMALLEST_PRINT, self.edition.theme.pages.muted, align=0.5, leading=1.1), width)

    def _places(self, count: int, area: Rect) -> list[Rect]:
        """For so many cards, from the top left of the area. They wrap if its width cannot hold them."""
        step = min(max(area.width / count, _NARROWEST_CARD + _CARD_GAP), _WIDEST_CARD + _CARD_GAP)
        rows = ceil(count / max(1, int(area.width / step + 1e-6)))
        per_row = ceil(count / rows)
        card = Rect(area.x, area.y, step - _CARD_GAP, self._card_height)
        cells = (divmod(index, per_row) for index in range(count))
        return [card.moved(across * step, down * (card.height + _CARD_GAP)) for down, across in cells]

    def _draw_cards(
        self, pen: Pen, cards: Sequence[Card], places: Sequence[Rect], are_raised: Sequence[bool] = ()
    ) -> None:
        for index, (entry, place) in enumerate(zip(self.edition.spec.entries(cards), places, strict=True)):
            if are_raised and are_raised[index]:
                self._draw_card(pen, entry, place.moved(0, -_LIFT))
                pen.stroke(rounded(place.moved(0, -_LIFT).inset(-0.15), 1), self.edition.theme.pages.accent, 0.5)
            else:
                self._draw_card(pen, entry, place)

    def _draw_card(self, pen: Pen, entry: Entry, rect: Rect) -> None:
        edition, livery, head = self.edition, self.edition.livery(entry.suit), rect._replace(height=_HEAD)
        portrait = edition.piece(
            f"portrait.{entry.id}", _PORTRAIT, lambda pen: draw_portrait(pen, edition, entry, _PORTRAIT.rect)
        )
        body = Rect.between(rect.x, head.bottom, rect.right, rect.bottom)
        with pen.clipped(rounded(rect, 0.9)):
            pen.fill(box(rect), edition.colors.ground)
            pen.place(portrait, Rect.around(body.center, 1.15 * min(body.size)))
            pen.fill(box(head), livery.fill if isinstance(entry, PlanetEntry) else edition.colors.panel)
        pen.stroke(rounded(rect, 0.9), livery.line, 0.2)
        if isinstance(entry, PlanetEntry):
            style = Style(10, livery.on_fill, font="display", align=0.5, leading=1, floor=SMALLEST_PRINT)
            pen.text(entry.id, head, style)
        else:
            pen.fill(livery.emblem.at(head.center, 1.6), livery.line)
