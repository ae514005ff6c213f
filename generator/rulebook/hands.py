"""Figures of cards. They show small ones, side by side, and wrap into rows before any would be hidden."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from generator import wording
from generator.diagnostics import InputError
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import line
from generator.pdf.pen import Pen
from generator.pdf.typeset import SetText
from generator.pieces.faces import JOKER_KINDS, mark_and_name
from generator.pieces.small_card import NARROWEST_CARD, gap_between
from generator.rulebook.blocks import Figure
from generator.rulebook.figures import Figures
from generator.rules.cards import Card
from generator.rules.melds import Meld
from generator.spec.deck import Entry
from generator.validator.replay import ExchangeReplay

_SIGNS = {
    "arrow": line((-1.3, 0), (1.2, 0)) + line((0.2, -1), (1.2, 0), (0.2, 1)),
    "cross": line((-1, -1), (1, 1)) + line((-1, 1), (1, -1)),
}
_SHRINKING = (1, 0.93, 0.86, 0.79, 0.71)  # of the cards, so that a figure needs only one row
_LIFT = 1.0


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
    return CardGroup(meld.cards, wording.points(words, meld.order.points), raised=raised)


class _Run(NamedTuple):
    """As much of a group as one row holds."""

    entries: Sequence[Entry]
    raised: Sequence[bool]
    label: Text = Text()
    faint: bool = False
    sign: str = ""  # stands before it


@dataclass
class Hands(Figures):
    def meld(self, cards: Sequence[Card], points: int) -> list[Figure]:
        return self.groups(CardGroup(cards, wording.points(self.edition.words, points)))

    def exchange(self, exchange: ExchangeReplay) -> list[Figure]:
        """The meld before and after."""
        before, after = (exchange.before, exchange.take), (exchange.after, exchange.give)
        return self.groups(*(laid(self.edition.words, *side) for side in (before, after)), between="arrow", scale=0.8)

    def kinds(self) -> list[Figure]:
        """A planet and a joker of each kind, with their names."""
        _, deck = self.edition.words.gettext, self.edition.spec.rules.deck
        jokers = (CardGroup([kind], _(name)) for kind, name in JOKER_KINDS.items() if kind in deck)
        return self.groups(CardGroup(deck[:1], _("Planet")), *jokers)

    def aside(self, cards: Sequence[Card], caption: object) -> list[Figure]:
        """A few cards, with text beside them."""
        run, width = _Run(self.edition.spec.entries(cards), [False] * len(cards)), self.width * 0.65
        if self.is_web or self._length(run, self.card) > width:
            return self.groups(CardGroup(cards, caption))
        size = Size(width, self.card.height)
        return [self._figure(size, lambda pen: self._draw(pen, run, self.card.rect), self._names(run), caption)]

    def groups(self, *groups: CardGroup, between: str = "", scale: float = 1) -> list[Figure]:
        """Groups side by side, a figure for each row. `between` them stands nothing, an "arrow" or a "cross"."""
        if not 0.2 <= scale <= 4:
            raise InputError.of(f"a figure cannot have the scale {scale}", "Choose one from 0.2 to 4; 1 is usual.")
        shown, widest = [group for group in groups if group.cards], min(scale * self.card.width, self.width / 2)
        cards = [self.card.scaled(max(share * widest, NARROWEST_CARD) / self.card.width) for share in _SHRINKING]
        card = min(cards, key=lambda card: len(self._rows(shown, between, card)))
        return [self._row(row, card) for row in self._rows(shown, between, card)]

    def _rows(self, groups: Sequence[CardGroup], between: str, card: Size) -> list[list[_Run]]:
        rows: list[list[_Run]] = []
        for run in self._runs(groups, between, card):
            if rows and not self.is_web and self._cells([*rows[-1], run], card)[-1].right <= self.width:
                rows[-1].append(run)
            else:
                rows.append([run])
        return rows

    def _runs(self, groups: Sequence[CardGroup], between: str, card: Size) -> Iterator[_Run]:
        spec, room = self.edition.spec, self.width - self._gap(between, card) * bool(between)
        most = max(1, int(room / (card.width + gap_between(card))))
        dealt = iter(() if between else spec.entries(card for group in groups for card in group.cards))
        for index, group in enumerate(groups):
            # Groups with a sign between them show the same cards twice, before and after.
            entries = spec.entries(group.cards) if between else [next(dealt) for _ in group.cards]
            length = ceil(len(entries) / ceil(len(entries) / most))
            for start in range(0, len(entries), length):
                end = start + length
                label = Text.of(group.label if end >= len(entries) else "")
                sign = between if index and not start else ""
                yield _Run(entries[start:end], group.are_raised[start:end], label, group.faint, sign)

    def _cells(self, row: Sequence[_Run], card: Size) -> list[Rect]:
        """For each run. A long label needs more room than its cards."""
        cells: list[Rect] = []
        for run in row:
            left = (cells[-1].right if cells else 0) + (self._gap(run.sign, card) if cells or run.sign else 0)
            label = self._label(run, self.width - self._gap(run.sign, card) * bool(run.sign))
            cells.append(Rect(left, _LIFT * any(run.raised), max(self._length(run, card), label.width), card.height))
        return [cell._replace(y=max(cell.y for cell in cells)) for cell in cells]

    def _row(self, row: Sequence[_Run], card: Size) -> Figure:
        cells = self._cells(row, card)
        cells = cells if self.is_web else [cell.moved((self.width - cells[-1].right) / 2, 0) for cell in cells]
        labels = [self._label(run, cell.width) for run, cell in zip(row, cells, strict=True)]

        def draw(pen: Pen) -> None:
            for run, cell, label in zip(row, cells, labels, strict=True):
                self._draw(pen, run, Rect(cell.center[0] - self._length(run, card) / 2, cell.y, *card))
                pen.block(label, cell.moved(0, card.height + 0.8))
                if run.sign:
                    gap, sign = self._gap(run.sign, card), _SIGNS.get(run.sign, _SIGNS["arrow"])
                    pen.stroke(sign.at((cell.x - gap / 2, cell.center[1]), gap / 4.4), self.colors.accent, gap / 11)

        below = max(label.height for label in labels)
        size = Size(cells[-1].right if self.is_web else self.width, cells[0].bottom + (below and below + 0.8))
        caption = row[0].label if self.is_web and str(row[0].label) else None
        return self._figure(size, draw, Text.join(" ", map(self._names, row)), caption)

    def _draw(self, pen: Pen, run: _Run, first: Rect) -> None:
        for index, (entry, is_raised) in enumerate(zip(run.entries, run.raised, strict=True)):
            place = first.moved(index * (first.width + gap_between(first.size)), -_LIFT * is_raised)
            self._draw_small(pen, entry, place, is_marked=is_raised, is_faint=run.faint)

    def _label(self, run: _Run, width: float) -> SetText:
        return self.edition.typesetter.set(Text() if self.is_web else run.label, self._label_style, width)

    def _length(self, run: _Run, card: Size) -> float:
        return len(run.entries) * (card.width + gap_between(card)) - gap_between(card)

    def _gap(self, sign: str, card: Size) -> float:
        """Between two groups."""
        return min(card.width, 11) if sign else min(card.width / 2, 6)

    def _names(self, run: _Run) -> Text:
        return self.edition.words.listed(mark_and_name(self.edition, entry) for entry in run.entries)
