"""Two figures that lay small cards out by the rules: a turn on its sectors, and the scoring table."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from generator import wording
from generator.diagnostics import InputError, quote
from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import box, chamfered, line
from generator.pdf.pen import THINNEST_LINE, Pen
from generator.pieces.faces import headline
from generator.pieces.rows import Row
from generator.pieces.scoring import ScoringTable
from generator.pieces.ships import ship
from generator.pieces.small_card import NARROWEST_CARD, PROPORTION, outline_of
from generator.rulebook.blocks import Figure
from generator.rulebook.hands import CardGroup, Hands
from generator.rules.cards import Card, jokers_in, planets_in
from generator.rules.melds import Meld
from generator.validator.replay import TurnReplay

_GAP = 0.6
_TALLEST_STACK = 3  # of ships or cards; more of them overlap
_NARROWEST_TABLE, _BETWEEN_COLUMNS = 55, 5
_TALLEST_CARD = 13.2  # in the table, so that one page holds all of it


@dataclass
class Diagrams(Hands):
    def ships(self, letters: Sequence[str]) -> list[Figure]:
        """All sectors, with the ships that stand on them."""
        return self._sectors(letters, (), ())

    def turn(self, turn: TurnReplay) -> list[Figure]:
        """The same, with the cards that turned up below. Those that go to the hand are marked."""
        return self._sectors(turn.ships, [*turn.discovered, *jokers_in(turn.drawn)], turn.undiscovered)

    def row(self, meld: Meld) -> list[Figure]:
        """One row of the scoring table. Rows that follow each other join."""
        if self.is_web:
            return self.groups(CardGroup(meld.cards, self._described(meld)))
        return [self._table_row([meld], self._table(1))]

    def scoring(self, columns: int = 1) -> list[Figure]:
        """The whole table, in so many columns if there is room for them."""
        melds, columns = self.edition.spec.example_melds, max(1, min(columns, int(self.width // _NARROWEST_TABLE)))
        if self.is_web:  # its words must be text
            return [figure for meld in melds for figure in self.row(meld)]
        table, count = self._table(columns), ceil(len(melds) / columns)
        heads = self._side_by_side([table.head()] * ceil(len(melds) / count), table, "")
        return [heads, *(self._table_row(melds[start::count], table) for start in range(count))]

    def _table(self, columns: int) -> ScoringTable:
        width = Rect(0, 0, self.width, 0).columns(columns, _BETWEEN_COLUMNS)[0].width
        card_height = min(self.card.height / columns**1.3, _TALLEST_CARD)
        return ScoringTable(self.edition, self.colors, width, self.size, card_height)

    def _table_row(self, melds: Sequence[Meld], table: ScoringTable) -> Figure:
        rows = [self._fitted(meld, table) for meld in melds]
        return self._side_by_side(rows, table, Text.join(" ", map(self._described, melds)))

    def _side_by_side(self, rows: Sequence[Row], table: ScoringTable, alt: object) -> Figure:
        """They end level, so that their cards stay in line. Only the heads have no `alt`, and no rule above."""
        height = max(row.height for row in rows)

        def draw(pen: Pen) -> None:
            for column, row in enumerate(rows):
                left = column * (table.width + _BETWEEN_COLUMNS)
                if alt:
                    pen.stroke(line((left, 0), (left + table.width, 0)), table.rule, THINNEST_LINE)
                with pen.moved((left, height - row.height)):
                    row.draw(pen)

        return self._figure(Size(self.width, height), draw, alt, is_table_row=True)

    def _described(self, meld: Meld) -> Text:
        words = self.edition.words
        points, order = wording.points(words, meld.order.points), wording.order_name(words, meld.order)
        return Text.join(" · ", (words.labeled(points.bold(), wording.pattern_cards(words, meld.pattern)), order))

    def _fitted(self, meld: Meld, table: ScoringTable) -> Row:
        if row := table.row(meld):
            return row
        text = wording.pattern_cards(self.edition.words, meld.pattern)
        raise InputError.of(f"the text {quote(text)} does not fit the scoring table", "Shorten it.", text.where)

    def _sectors(self, ships: Sequence[str], taken: Sequence[Card], missed: Sequence[Card]) -> list[Figure]:
        """A column for each sector, and one without a head for the jokers."""
        columns = [*self.edition.spec.rules.letters, *[""] * bool(jokers_in(taken))]
        rows = ceil(len(columns) / int(self.width / (NARROWEST_CARD + _GAP)))
        per_row = ceil(len(columns) / rows)
        width = min(self.card.width, (self.width - _GAP * per_row) / per_row)
        return [
            self._sector_row(columns[start : start + per_row], width, Counter(ships), taken, missed)
            for start in range(0, len(columns), per_row)
        ]

    def _sector_row(
        self, letters: Sequence[str], width: float, ships: Counter[str], taken: Sequence[Card], missed: Sequence[Card]
    ) -> Figure:
        edition, words = self.edition, self.edition.words
        card, cards = Size(width, width * PROPORTION), [*taken, *missed]
        below = {at: [p for p in planets_in(cards) if p.letter == at] if at else jokers_in(cards) for at in letters}
        head, dock = 0.62 * width, Size(0.84 * width, 0.84 * width)
        most_ships, most_cards = max(1, *(ships[at] for at in letters)), max(map(len, below.values()))
        sector = Rect(0.3, 0.1, width, head + _GAP + min(most_ships, _TALLEST_STACK) * (dock.height + _GAP))
        for_cards = max(min(most_cards, _TALLEST_STACK), most_cards / 2) * (card.height + 2 * _GAP)

        def draw(pen: Pen) -> None:
            for column, letter in enumerate(letters):
                area = sector.moved(column * (width + _GAP), 0)
                if letter:
                    self._draw_sector(pen, letter, area, head)
                docks = Rect.between(area.center[0] - dock.width / 2, head + _GAP, 0, area.bottom - _GAP)
                for place in _stacked(ships[letter], dock, docks):
                    pen.place(ship(edition), place, window=outline_of(place))
                places = _stacked(len(below[letter]), card, Rect(area.x, area.bottom + 1, 0, for_cards - 2 * _GAP))
                for shown, entry, place in zip(below[letter], edition.spec.entries(below[letter]), places, strict=True):
                    self._draw_small(pen, entry, place, is_marked=shown in taken, is_faint=shown in missed)

        docked = (words.labeled(words.gettext("Sector %(letter)s", letter=at), ships[at]) for at in letters if at)
        alt = words.gettext("Ships on the board. %(list)s", list=words.listed(docked))
        return self._figure(Size(self.width, sector.bottom + for_cards + 0.2), draw, alt)

    def _draw_sector(self, pen: Pen, letter: str, area: Rect, head_height: float) -> None:
        livery, outline = self.edition.livery(letter), chamfered(area, area.width / 8)
        head = area._replace(height=head_height)
        with pen.clipped(outline):
            pen.fill(box(area), self.edition.colors.ground)
            pen.fill(box(head), livery.fill)
        pen.stroke(outline, livery.line, 0.2)
        pen.text(letter, head, headline(2.5 * head.height, livery.on_fill, floor=5))


def _stacked(count: int, size: Size, area: Rect) -> list[Rect]:
    """One below the other from the area's top left corner, overlapping if its height demands it."""
    step = min(size.height + 2 * _GAP, (area.height - size.height) / max(count - 1, 1))
    return [Rect(area.x, area.y + index * step, *size) for index in range(count)]
