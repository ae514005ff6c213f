"""The rulebook's pictures. They show the real cards and board, so they cannot drift apart from them."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import box, chamfered, line, rounded
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.board import poster
from generator.pieces.edition import Edition
from generator.pieces.faces import face, mark_and_name
from generator.pieces.marker import draw_ship
from generator.rulebook.blocks import Figure
from generator.rules.cards import Card
from generator.spec.deck import Entry, PlanetEntry

_CARD_HEIGHT = 28.0
_POINTS_WIDTH = 19.0
_LABEL = 9.0


class CardGroup(NamedTuple):
    """Cards that lie together, with a label below them."""

    cards: Sequence[Card]
    label: object
    faint: bool = False


@dataclass
class Figures:
    edition: Edition
    width: float
    _numbers: Iterator[int] = field(default_factory=count)

    def meld(self, cards: Sequence[Card], points: int) -> Figure:
        """A row of cards, and what it scores."""
        entries, colors, words = self.edition.spec.entries(cards), self.edition.theme.pages, self.edition.words
        size = Size(self.width, _CARD_HEIGHT)

        def draw(pen: Pen) -> None:
            self._draw_cards(pen, entries, Rect(0, 0, size.width - _POINTS_WIDTH - 2, size.height))
            badge = Rect.around((size.width - _POINTS_WIDTH / 2, size.height / 2), _POINTS_WIDTH, 19)
            pen.fill(chamfered(badge, 2.5), colors.panel)
            pen.text(
                str(points),
                Rect(badge.x, badge.y + 1.5, badge.width, 11),
                Style(28, colors.accent, "display", 0.5, 1, 9),
            )
            # Translators: below a large number.
            unit = words.ngettext("point", "points", points)
            pen.text(
                unit, Rect(badge.x, badge.y + 12, badge.width, 5.5), Style(_LABEL, colors.muted, align=0.5, floor=7)
            )

        return self._figure(size, draw, Text.join(": ", (self._names(entries), wording.points(words, points))))

    def aside(self, cards: Sequence[Card], caption: object) -> Figure:
        """A few cards, with text beside them."""
        entries, size = self.edition.spec.entries(cards), Size(self.width * 0.52, _CARD_HEIGHT * 0.95)
        figure = self._figure(size, lambda pen: self._draw_cards(pen, entries, size.rect), self._names(entries))
        return figure._replace(caption=Text.of(caption))

    def groups(self, *groups: CardGroup, between: str = "", scale: float = 1) -> Figure:
        """Groups side by side. `between` them stands nothing, an "arrow" or a "cross"."""
        groups = tuple(group for group in groups if group.cards)
        if between:  # before and after: the same cards twice
            entries = [self.edition.spec.entries(group.cards) for group in groups]
        else:
            dealt = iter(self.edition.spec.entries(card for group in groups for card in group.cards))
            entries = [[next(dealt) for _ in group.cards] for group in groups]
        gap = 11 if between else 5
        widest = (self.width + gap) / max(len(groups), 1) - gap  # of a card, if each group is to show one whole
        height = min(_CARD_HEIGHT * scale, widest / self._card(1).width)
        areas = self._share([len(group.cards) for group in groups], height, gap)
        style = Style(_LABEL, self.edition.theme.pages.muted, align=0.5, leading=1.15)
        labels = [
            self.edition.typesetter.set(Text.of(g.label), style, area.width + 4)
            for g, area in zip(groups, areas, strict=True)
        ]

        def draw(pen: Pen) -> None:
            for group, cards, area, label in zip(groups, entries, areas, labels, strict=True):
                self._draw_cards(pen, cards, area, group.faint)
                pen.block(label, area.inset(-2, 0).moved(0, area.height + 1.3))
            for area in areas[1:] if between else ():
                self._draw_sign(pen, between, (area.x - 5.5, area.center[1]))

        size = Size(self.width, height + 1.5 + max((label.height for label in labels), default=0))
        alt = (
            Text.join(": ", filter(None, (group.label, self._names(cards))))
            for group, cards in zip(groups, entries, strict=True)
        )
        return self._figure(size, draw, Text.join(". ", alt))

    def ships(self, letters: Sequence[str]) -> Figure:
        """All sectors in a row, with the ships that stand on them."""
        edition, ships = self.edition, Counter(letters)
        sectors, size = edition.spec.rules.letters, Size(self.width, 9 + 6.4 * max(ships.values()))

        def draw(pen: Pen) -> None:
            for letter, rect in zip(sectors, size.rect.inset(0.2).columns(len(sectors), 1.2), strict=True):
                livery, head = edition.livery(letter), rect._replace(height=7)
                pen.fill(chamfered(rect, 1.3), edition.colors.ground)
                with pen.clipped(chamfered(rect, 1.3)):
                    pen.fill(box(head), livery.fill)
                pen.stroke(chamfered(rect, 1.3), livery.line, 0.25)
                left, right = head.inset(0.3, 0).columns(2)
                pen.text(letter, left, Style(13, livery.on_fill, "display", 0.6, 1, floor=5))
                pen.fill(livery.emblem.at(right.center, right.width * 0.36), livery.on_fill)
                for ship in range(ships[letter]):
                    draw_ship(pen, edition, (rect.center[0], head.bottom + 4 + 6.4 * ship), min(2.8, rect.width / 2.3))

        places = (
            Text.join(": ", (edition.words.gettext("Sector %(letter)s", letter=letter), number))
            for letter, number in sorted(ships.items())
        )
        return self._figure(
            size, draw, edition.words.gettext("Ships on the board. %(list)s", list=Text.join(", ", places))
        )

    def board(self, alt: object) -> Figure:
        piece = poster(self.edition.miniature)
        size = piece.size.scaled(min(self.width / piece.size.width, 88 / piece.size.height))
        rect = Rect((self.width - size.width) / 2, 0, *size)
        return self._figure(
            Size(self.width, size.height), lambda pen: pen.place(piece, rect, window=rounded(rect, 1.5)), alt
        )

    def _figure(self, size: Size, draw: Callable[[Pen], None], alt: object) -> Figure:
        return Figure(Piece(f"figure.{next(self._numbers)}", size, draw), Text.of(alt))

    def _card(self, height: float) -> Size:
        return self.edition.card_size.scaled(height / self.edition.card_size.height)

    def _share(self, counts: list[int], height: float, gap: float) -> list[Rect]:
        """Centered areas for groups of so many cards, which all overlap alike."""
        card, overlapping = self._card(height).width, sum(counts) - len(counts)
        fixed = card * len(counts) + gap * (len(counts) - 1)
        step = max(0, min(card + 1, (self.width - fixed) / max(overlapping, 1)))
        areas, left = [], (self.width - fixed - step * overlapping) / 2
        for cards in counts:
            areas.append(Rect(left, 0, card + step * (cards - 1), height))
            left = areas[-1].right + gap
        return areas

    def _draw_cards(self, pen: Pen, entries: Sequence[Entry], area: Rect, faint: bool = False) -> None:
        card, colors = self._card(area.height - 0.2), self.edition.theme.pages

        step = min(card.width + 1, (area.width - 0.2 - card.width) / max(len(entries) - 1, 1))
        for index, entry in enumerate(entries):
            rect = Rect(area.x + 0.1 + index * step, area.y + 0.1, *card)
            outline = rounded(rect, card.width / 18)
            pen.place(face(self.edition.miniature, entry), rect, window=outline)
            pen.stroke(outline, colors.muted.mixed(colors.ground, 0.35), 0.2)
            if isinstance(entry, PlanetEntry) and card.height <= _CARD_HEIGHT:
                self._draw_tag(pen, entry, rect)
            if faint:
                pen.fill(outline, colors.ground.faded(0.4))

    def _draw_tag(self, pen: Pen, planet: PlanetEntry, card: Rect) -> None:
        """The id in place of the name: at this size, the index is too small for its part in an example."""
        pen.fill(box(Rect.between(*card.at(0.04, 0.79), *card.at(0.8, 0.98))), self.edition.colors.ground)
        rect = Rect(card.x + 0.5, card.bottom - 5.3, 5.8, 4.8)
        livery = self.edition.livery(planet.suit)
        pen.fill(chamfered(rect, 0.8), livery.fill)
        pen.text(planet.id, rect, Style(10.5, livery.on_fill, "display", 0.5, 1, floor=7))

    def _draw_sign(self, pen: Pen, sign: str, center: Point) -> None:
        shape = (
            line((-1, -1), (1, 1)) + line((-1, 1), (1, -1))
            if sign == "cross"
            else line((-1.3, 0), (1.2, 0)) + line((0.2, -1), (1.2, 0), (0.2, 1))
        )
        pen.stroke(shape.at(center, 2.2), self.edition.theme.pages.accent, 0.9)

    def _names(self, entries: Sequence[Entry]) -> Text:
        return Text.join(", ", (mark_and_name(self.edition, entry) for entry in entries))
