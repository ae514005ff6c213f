"""Figures of cards. They show the real ones, and wrap into rows before any card would be hidden."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from generator import wording
from generator.diagnostics import InputError
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import box, chamfered, line, rounded
from generator.pdf.pen import Pen
from generator.pdf.typeset import Style
from generator.pieces.faces import face, mark_and_name
from generator.rulebook.blocks import Figure
from generator.rulebook.figures import LABEL, Figures
from generator.rules.cards import Card
from generator.rules.melds import Meld
from generator.spec.deck import Entry, PlanetEntry

ARROW = line((-1.3, 0), (1.2, 0)) + line((0.2, -1), (1.2, 0), (0.2, 1))
_CROSS = line((-1, -1), (1, 1)) + line((-1, 1), (1, -1))
_CARD_HEIGHT = 27.0
_POINTS_WIDTH = 19.0
_NARROWEST_STRIP = 6.3  # of a card under another: its tag, or its index
_GAP, _SIGN_GAP, _LIFT = 5, 11, 1.6


class CardGroup(NamedTuple):
    """Cards that lie together, with a label below them."""

    cards: Sequence[Card]
    label: object
    faint: bool = False
    raised: Sequence[Card] = ()  # those that an example is about

    @property
    def are_raised(self) -> list[bool]:
        """For each card. Of equal cards, the last ones are raised."""
        cards = list(self.cards)
        return [cards[place:].count(card) <= self.raised.count(card) for place, card in enumerate(cards)]


def laid(words: Words, meld: Meld, raised: Sequence[Card]) -> CardGroup:
    label = words.labeled(wording.order_name(words, meld.order), wording.points(words, meld.order.points))
    return CardGroup(meld.cards, label, raised=raised)


class _Fan(NamedTuple):
    """As much of a group as one row holds."""

    entries: Sequence[Entry]
    raised: Sequence[bool]
    label: Text = Text()
    faint: bool = False
    sign: str = ""  # stands before it


@dataclass
class Hands(Figures):
    def meld(self, cards: Sequence[Card], points: int) -> list[Figure]:
        """A row of cards, and what it scores."""
        colors, words, card = self.edition.theme.pages, self.edition.words, self._card(1)
        room = Rect(0, 0, self.width - _POINTS_WIDTH - 2, card.height)
        if self.is_web or len(cards) > self._most(card, room.width):
            return self.groups(CardGroup(cards, wording.points(words, points)))
        fan = _Fan(self.edition.spec.entries(cards), [False] * len(cards))

        def draw(pen: Pen) -> None:
            self._draw_fan(pen, fan, card, room)
            badge = Rect.around((self.width - _POINTS_WIDTH / 2, card.height / 2), _POINTS_WIDTH, 19)
            pen.fill(chamfered(badge, 2.5), colors.panel)
            number = Style(28, colors.accent, font="display", align=0.5, leading=1, floor=9)
            pen.text(str(points), Rect(badge.x, badge.y + 1.5, badge.width, 11), number)
            # Translators: below a large number.
            unit, style = words.ngettext("point", "points", points), Style(LABEL, colors.muted, align=0.5, floor=7)
            pen.text(unit, Rect(badge.x, badge.y + 12, badge.width, 5.5), style)

        return [self._figure(Size(self.width, card.height), draw, self._names(fan))]

    def aside(self, cards: Sequence[Card], caption: object) -> list[Figure]:
        """A few cards, with text beside them."""
        card = self._card(0.92)
        area = Rect(0, 0, self.width * 0.52, card.height)
        if self.is_web or len(cards) > self._most(card, area.width):
            return self.groups(CardGroup(cards, caption))
        fan = _Fan(self.edition.spec.entries(cards), [False] * len(cards))
        return [self._figure(area.size, lambda pen: self._draw_fan(pen, fan, card, area), self._names(fan), caption)]

    def groups(self, *groups: CardGroup, between: str = "", scale: float = 1) -> list[Figure]:
        """Groups side by side, a figure for each row. `between` them stands nothing, an "arrow" or a "cross"."""
        if not 0.2 <= scale <= 4:
            raise InputError.of(f"a figure cannot have the scale {scale}", "Choose one from 0.2 to 4; 1 is usual.")
        card = self._card(scale)
        rows: list[list[_Fan]] = []
        for fan in self._fans([group for group in groups if group.cards], between, card):
            if rows and not self.is_web and sum(self._widths([*rows[-1], fan], card, 0)) <= self.width + 1e-6:
                rows[-1].append(fan)
            else:
                rows.append([fan])
        return [self._row(row, card) for row in rows]

    def _fans(self, groups: Sequence[CardGroup], between: str, card: Size) -> Iterator[_Fan]:
        spec, most = self.edition.spec, self._most(card, self.width - _SIGN_GAP * bool(between))
        dealt = iter(() if between else spec.entries(card for group in groups for card in group.cards))
        for index, group in enumerate(groups):
            # Groups with a sign between them show the same cards twice, before and after.
            entries = spec.entries(group.cards) if between else [next(dealt) for _ in group.cards]
            length = ceil(len(entries) / ceil(len(entries) / most))
            for start in range(0, len(entries), length):
                end = start + length
                label = Text.of(group.label if end >= len(entries) else "")
                sign = between if index and not start else ""
                yield _Fan(entries[start:end], group.are_raised[start:end], label, group.faint, sign)

    def _row(self, fans: Sequence[_Fan], card: Size) -> Figure:
        spare = self.width - sum(self._gap(fan, fans) + card.width for fan in fans)
        widest = min(card.width + 1, spare / max(1, sum(len(fan.entries) - 1 for fan in fans)) + 0.25)
        steps = (step / 4 for step in range(int(4 * widest), 0, -1))
        step = next((step for step in steps if sum(self._widths(fans, card, step)) <= self.width), 0)
        widths, lift = self._widths(fans, card, step), _LIFT * any(any(fan.raised) for fan in fans)
        width = sum(widths) if self.is_web else self.width
        left, cells = (width - sum(widths)) / 2, []
        for fan, total in zip(fans, widths, strict=True):
            cells.append(Rect.between(left + self._gap(fan, fans), lift, left + total, lift + card.height))
            left += total
        labels = [
            self.edition.typesetter.set(Text() if self.is_web else fan.label, self._label_style, cell.width + 4)
            for fan, cell in zip(fans, cells, strict=True)
        ]

        def draw(pen: Pen) -> None:
            for fan, cell, label in zip(fans, cells, labels, strict=True):
                self._draw_fan(pen, fan, card, Rect.around(cell.center, self._spread(fan, card, step), card.height))
                pen.block(label, cell.inset(-2, 0).moved(0, card.height + 1.3))
                if fan.sign:
                    self._draw_sign(pen, fan.sign, (cell.x - _SIGN_GAP / 2, cell.center[1]))

        below = max(label.height for label in labels)
        size, alt = Size(width, lift + card.height + (below and below + 1.5)), Text.join(" ", map(self._names, fans))
        return self._figure(size, draw, alt, fans[0].label if self.is_web and str(fans[0].label) else None)

    def _card(self, scale: float) -> Size:
        card = self.edition.card_size
        return card.scaled(min(_CARD_HEIGHT * scale / card.height, (self.width - _SIGN_GAP) / card.width))

    def _most(self, card: Size, width: float) -> int:
        return 1 + int(max(0, width - card.width) / self._least_step(card))

    def _least_step(self, card: Size) -> float:
        return min(card.width + 1, max(_NARROWEST_STRIP, card.width / 4))

    def _spread(self, fan: _Fan, card: Size, step: float) -> float:
        return card.width + max(step, self._least_step(card)) * (len(fan.entries) - 1)

    def _gap(self, fan: _Fan, row: Sequence[_Fan]) -> float:
        return _SIGN_GAP if fan.sign else 0 if fan is row[0] else _GAP

    def _widths(self, row: Sequence[_Fan], card: Size, step: float) -> list[float]:
        """Of each fan with the gap before it. A long label needs more than its cards."""

        def width(fan: _Fan) -> float:
            spread, fit = self._spread(fan, card, step), self.edition.typesetter.attempt
            choices = (spread, *(w for w in (30, 45, 70, self.width - _SIGN_GAP) if w > spread))
            fitting = (w for w in choices if self.is_web or fit(fan.label, self._label_style, w + 4, 8))
            return next(fitting, choices[-1])

        return [self._gap(fan, row) + width(fan) for fan in row]

    def _draw_fan(self, pen: Pen, fan: _Fan, card: Size, area: Rect) -> None:
        colors = self.edition.theme.pages
        step = min(card.width + 1, (area.width - card.width) / max(len(fan.entries) - 1, 1))
        for index, (entry, is_raised) in enumerate(zip(fan.entries, fan.raised, strict=True)):
            rect = Rect(area.x + index * step, area.y - _LIFT * is_raised, *card).inset(
                0.2 * card.width / card.height, 0.2
            )
            outline = rounded(rect, card.width / 18)
            pen.place(face(self.edition.handy, entry), rect, window=outline)
            if isinstance(entry, PlanetEntry) and 20 < card.height <= _CARD_HEIGHT:
                self._draw_tag(pen, entry, rect)
            pen.stroke(
                outline, *((colors.accent, 0.4) if is_raised else (colors.muted.mixed(colors.ground, 0.35), 0.2))
            )
            if fan.faint:
                pen.fill(outline, colors.ground.faded(0.4))

    def _draw_tag(self, pen: Pen, planet: PlanetEntry, card: Rect) -> None:
        """The id in place of the name: at this size, the index is too small for its part in an example."""
        name = Rect.between(*card.at(0.04, 0.66 if planet.text else 0.79), *card.at(0.8, 0.98))
        pen.fill(box(name), self.edition.colors.ground)
        rect = Rect(card.x + 0.5, card.bottom - 5.3, 5.8, 4.8)
        livery = self.edition.livery(planet.suit)
        pen.fill(chamfered(rect, 0.8), livery.fill)
        pen.text(planet.id, rect, Style(10.5, livery.on_fill, font="display", align=0.5, leading=1, floor=7))

    def _draw_sign(self, pen: Pen, sign: str, center: Point) -> None:
        shape = _CROSS if sign == "cross" else ARROW
        pen.stroke(shape.at(center, 2.2), self.edition.theme.pages.accent, 0.9)

    def _names(self, fan: _Fan) -> Text:
        return self.edition.words.listed(mark_and_name(self.edition, entry) for entry in fan.entries)
