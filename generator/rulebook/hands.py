"""Figures of cards. They show small cards side by side, and wrap into rows rather than hide any."""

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
_LIFT = 1.0  # of a raised card, in millimeters


class CardGroup(NamedTuple):
    """Cards that lie together, with a label below them."""

    cards: Sequence[Card]
    label: object
    faint: bool = False
    raised: Sequence[Card] = ()  # the cards that an example is about

    @property
    def are_raised(self) -> list[bool]:
        """Whether each card is drawn higher and outlined. If `raised` has one of two equal cards, it is the last."""
        cards = list(self.cards)
        return [cards[place:].count(card) <= self.raised.count(card) for place, card in enumerate(cards)]


def laid(words: Words, meld: Meld, raised: Sequence[Card]) -> CardGroup:
    """Gives a meld as a group that is labeled with its points."""
    return CardGroup(meld.cards, wording.points(words, meld.order.points), raised=raised)


class _Run(NamedTuple):
    """The part of a group that lies in one row."""

    entries: Sequence[Entry]
    raised: Sequence[bool]
    label: Text = Text()
    faint: bool = False
    sign: str = ""  # the name of the sign that stands before the cards


@dataclass
class Hands(Figures):
    """A maker of figures that can also show groups of small cards."""

    def meld(self, cards: Sequence[Card], points: int) -> list[Figure]:
        """Shows cards with their points below them."""
        return self.groups(CardGroup(cards, wording.points(self.edition.words, points)))

    def exchange(self, exchange: ExchangeReplay) -> list[Figure]:
        """Shows a meld before and after an exchange, with an arrow between."""
        before = laid(self.edition.words, exchange.before, exchange.take)
        after = laid(self.edition.words, exchange.after, exchange.give)
        return self.groups(before, after, between="arrow", scale=0.8)

    def kinds(self) -> list[Figure]:
        """Shows a planet and a joker of each kind, with their names."""
        _ = self.edition.words.gettext
        deck = self.edition.spec.rules.deck
        jokers = (CardGroup([kind], _(name)) for kind, name in JOKER_KINDS.items() if kind in deck)
        # The deck begins with its planets.
        return self.groups(CardGroup(deck[:1], _("Planet")), *jokers)

    def aside(self, cards: Sequence[Card], caption: object) -> list[Figure]:
        """Shows a few cards with a caption beside them, or below them if they are too wide or in a web page."""
        run = _Run(self.edition.spec.entries(cards), raised=[False] * len(cards))
        width = self.width * 0.65
        if self.is_web or self._length(run, self.card) > width:
            return self.groups(CardGroup(cards, caption))
        size = Size(width, self.card.height)
        return [self._figure(size, lambda pen: self._draw(pen, run, self.card.rect), self._names(run), caption)]

    def groups(self, *groups: CardGroup, between: str = "", scale: float = 1) -> list[Figure]:
        """Shows groups side by side, a figure for each row. `between` them stands nothing, an "arrow" or a "cross"."""
        if not 0.2 <= scale <= 4:
            raise InputError.of(f"a figure cannot have the scale {scale}", "Choose one from 0.2 to 4; 1 is usual.")
        shown = [group for group in groups if group.cards]
        widest = min(scale * self.card.width, self.width / 2)
        sizes = [self.card.scaled(max(share * widest, NARROWEST_CARD) / self.card.width) for share in _SHRINKING]
        # The sizes descend, so this is the largest card that needs the fewest rows.
        card = min(sizes, key=lambda size: len(self._rows(shown, between, size)))
        return [self._row(row, card) for row in self._rows(shown, between, card)]

    def _rows(self, groups: Sequence[CardGroup], between: str, card: Size) -> list[list[_Run]]:
        """Shares the runs out among rows. In a web page, each run has a row of its own."""
        rows: list[list[_Run]] = []
        for run in self._runs(groups, between, card):
            if rows and not self.is_web and self._cells([*rows[-1], run], card)[-1].right <= self.width:
                rows[-1].append(run)
            else:
                rows.append([run])
        return rows

    def _runs(self, groups: Sequence[CardGroup], between: str, card: Size) -> Iterator[_Run]:
        """Splits each group evenly into runs that fit a row. Its first run gets the sign, and its last the label."""
        spec = self.edition.spec
        most_per_row = max(1, int(self._room_after(between, card) / (card.width + gap_between(card))))
        # Equal jokers have different entries. Groups with a sign between them show the same cards before and after,
        # so each is dealt from a fresh deck. Other groups share one deck, so that no entry shows twice.
        dealt = iter(() if between else spec.entries(card for group in groups for card in group.cards))
        for index, group in enumerate(groups):
            entries = spec.entries(group.cards) if between else [next(dealt) for _ in group.cards]
            run_count = ceil(len(entries) / most_per_row)
            length = ceil(len(entries) / run_count)
            for start in range(0, len(entries), length):
                end = start + length
                label = Text.of(group.label if end >= len(entries) else "")
                sign = between if index > 0 and start == 0 else ""
                yield _Run(entries[start:end], group.are_raised[start:end], label, group.faint, sign)

    def _cells(self, row: Sequence[_Run], card: Size) -> list[Rect]:
        """Gives the place of each run in a row. A place is as wide as the cards or their label, whichever is wider."""
        cells: list[Rect] = []
        for run in row:
            left = cells[-1].right if cells else 0
            if cells or run.sign:
                left += self._gap(run.sign, card)
            top = _LIFT if any(run.raised) else 0.0
            label = self._label(run, self._room_after(run.sign, card))
            cells.append(Rect(left, top, max(self._length(run, card), label.width), card.height))
        # All runs of a row stand level.
        return [cell._replace(y=max(other.y for other in cells)) for cell in cells]

    def _row(self, row: Sequence[_Run], card: Size) -> Figure:
        cells = self._cells(row, card)
        if not self.is_web:
            margin = (self.width - cells[-1].right) / 2
            cells = [cell.moved(margin, 0) for cell in cells]
        labels = [self._label(run, cell.width) for run, cell in zip(row, cells, strict=True)]

        def draw(pen: Pen) -> None:
            for run, cell, label in zip(row, cells, labels, strict=True):
                self._draw(pen, run, Rect(cell.center[0] - self._length(run, card) / 2, cell.y, *card))
                pen.block(label, cell.moved(0, card.height + 0.8))
                if run.sign:
                    gap = self._gap(run.sign, card)
                    sign = _SIGNS.get(run.sign, _SIGNS["arrow"])
                    pen.stroke(sign.at((cell.x - gap / 2, cell.center[1]), gap / 4.4), self.colors.accent, gap / 11)

        label_height = max(label.height for label in labels)
        below_cards = label_height + 0.8 if label_height else 0
        size = Size(cells[-1].right if self.is_web else self.width, cells[0].bottom + below_cards)
        caption = row[0].label if self.is_web and str(row[0].label) else None
        return self._figure(size, draw, Text.join(" ", map(self._names, row)), caption)

    def _draw(self, pen: Pen, run: _Run, first: Rect) -> None:
        """Draws the cards of a run. `first` is the place of the first card."""
        for index, (entry, is_raised) in enumerate(zip(run.entries, run.raised, strict=True)):
            place = first.moved(index * (first.width + gap_between(first.size)), -_LIFT if is_raised else 0.0)
            self._draw_small(pen, entry, place, is_marked=is_raised, is_faint=run.faint)

    def _label(self, run: _Run, width: float) -> SetText:
        """Sets the label of a run. It is empty in a web page, where a caption takes its place."""
        return self.edition.typesetter.set(Text() if self.is_web else run.label, self._label_style, width)

    def _length(self, run: _Run, card: Size) -> float:
        """Gives the width of a run's cards, with the gaps between them."""
        return len(run.entries) * (card.width + gap_between(card)) - gap_between(card)

    def _gap(self, sign: str, card: Size) -> float:
        """Gives the gap between two groups, which is wider if a sign stands in it."""
        return min(card.width, 11) if sign else min(card.width / 2, 6)

    def _room_after(self, sign: str, card: Size) -> float:
        """Gives the width that is left of a row which begins with this sign, or with none."""
        return self.width - self._gap(sign, card) if sign else self.width

    def _names(self, run: _Run) -> Text:
        """Lists the cards of a run in words, for a figure's `alt` text."""
        return self.edition.words.listed(mark_and_name(self.edition, entry) for entry in run.entries)
