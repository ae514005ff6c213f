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
_NARROWEST_TABLE = 55
_BETWEEN_COLUMNS = 5
_TALLEST_CARD = 13.2  # in the table, so that one page holds all of it
_JOKER_COLUMN = ""  # stands in place of a sector's letter


@dataclass
class Diagrams(Hands):
    """All figures that a template can show. This class adds the sectors and the scoring table."""

    def ships(self, letters: Sequence[str]) -> list[Figure]:
        """Shows all sectors, with a ship on the sector of each given letter."""
        return self._sectors(letters, (), ())

    def turn(self, turn: TurnReplay) -> list[Figure]:
        """Shows the sectors and ships of a turn, above the cards that turned up. Cards for the hand are marked."""
        return self._sectors(turn.ships, [*turn.discovered, *jokers_in(turn.drawn)], turn.undiscovered)

    def row(self, meld: Meld) -> list[Figure]:
        """Shows one row of the scoring table. Rows that follow each other join."""
        if self.is_web:
            return self.groups(CardGroup(meld.cards, self._described(meld)))
        return [self._table_row([meld], self._table(1))]

    def scoring(self, columns: int = 1) -> list[Figure]:
        """Shows the whole scoring table, in as many of the wanted columns as there is room for."""
        melds = self.edition.spec.example_melds
        columns = max(1, min(columns, int(self.width // _NARROWEST_TABLE)))
        if self.is_web:  # a web page needs the words as text, not as a picture
            return [figure for meld in melds for figure in self.row(meld)]
        table = self._table(columns)
        row_count = ceil(len(melds) / columns)
        filled_columns = ceil(len(melds) / row_count)
        heads = self._side_by_side([table.head()] * filled_columns, table, "")
        melds_by_row = [melds[row::row_count] for row in range(row_count)]  # the table reads down each column
        return [heads, *(self._table_row(row, table) for row in melds_by_row)]

    def _table(self, columns: int) -> ScoringTable:
        """Gives the maker of the scoring table's rows, sized so that `columns` of them fit side by side."""
        width = Rect(0, 0, self.width, 0).columns(columns, _BETWEEN_COLUMNS)[0].width
        card_height = min(self.card.height / columns**1.3, _TALLEST_CARD)
        return ScoringTable(self.edition, self.colors, width, self.size, card_height)

    def _table_row(self, melds: Sequence[Meld], table: ScoringTable) -> Figure:
        """Gives one figure with the rows of these melds side by side."""
        rows = [self._fitted(meld, table) for meld in melds]
        return self._side_by_side(rows, table, Text.join(" ", map(self._described, melds)))

    def _side_by_side(self, rows: Sequence[Row], table: ScoringTable, alt: object) -> Figure:
        """Joins a row of each column into one figure. Their bottom edges align, so that their cards stay in line.

        A thin line is drawn above each row, except above the table's heads, which alone have an empty `alt`.
        """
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
        """Gives a meld's row in words: its points, its pattern and its order."""
        words = self.edition.words
        points = wording.points(words, meld.order.points)
        order = wording.order_name(words, meld.order)
        return Text.join(" · ", (words.labeled(points.bold(), wording.pattern_cards(words, meld.pattern)), order))

    def _fitted(self, meld: Meld, table: ScoringTable) -> Row:
        """Gives the meld's row of the table, or raises an error if its text does not fit."""
        if row := table.row(meld):
            return row
        text = wording.pattern_cards(self.edition.words, meld.pattern)
        raise InputError.of(f"the text {quote(text)} does not fit the scoring table", "Shorten it.", text.where)

    def _sectors(self, ships: Sequence[str], taken: Sequence[Card], missed: Sequence[Card]) -> list[Figure]:
        """Shows a column for each sector, and a last one without a head if jokers were taken.

        The `taken` cards are marked and the `missed` cards are faint. Columns wrap into rows, a figure for each.
        """
        columns = list(self.edition.spec.rules.letters)
        if jokers_in(taken):
            columns.append(_JOKER_COLUMN)
        most_per_row = int(self.width / (NARROWEST_CARD + _GAP))
        rows = ceil(len(columns) / most_per_row)
        per_row = ceil(len(columns) / rows)
        width = min(self.card.width, (self.width - _GAP * per_row) / per_row)
        return [
            self._sector_row(columns[start : start + per_row], width, Counter(ships), taken, missed)
            for start in range(0, len(columns), per_row)
        ]

    def _sector_row(
        self, letters: Sequence[str], width: float, ships: Counter[str], taken: Sequence[Card], missed: Sequence[Card]
    ) -> Figure:
        """Gives the figure of one row of sectors. `width` is that of each column."""
        edition = self.edition
        words = edition.words
        card = Size(width, width * PROPORTION)
        dock = Size(0.84 * width, 0.84 * width)  # the place of one ship
        head_height = 0.62 * width
        below = {letter: _cards_of_column(letter, [*taken, *missed]) for letter in letters}
        most_ships = max(1, *(ships[letter] for letter in letters))
        most_cards = max(map(len, below.values()))
        ships_height = min(most_ships, _TALLEST_STACK) * (dock.height + _GAP)
        # Beyond the tallest stack, cards overlap, but the stack still grows so that about half of each card shows.
        cards_height = max(min(most_cards, _TALLEST_STACK), most_cards / 2) * (card.height + 2 * _GAP)
        sector = Rect(0.3, 0.1, width, head_height + _GAP + ships_height)

        def draw(pen: Pen) -> None:
            for column, letter in enumerate(letters):
                area = sector.moved(column * (width + _GAP), 0)
                if letter != _JOKER_COLUMN:
                    self._draw_sector(pen, letter, area, head_height)
                # `_stacked` ignores the width of an area, so the 0 here and below means nothing.
                docks = Rect.between(area.center[0] - dock.width / 2, head_height + _GAP, 0, area.bottom - _GAP)
                for place in _stacked(ships[letter], dock, docks):
                    pen.place(ship(edition), place, window=outline_of(place))
                cards = below[letter]
                places = _stacked(len(cards), card, Rect(area.x, area.bottom + 1, 0, cards_height - 2 * _GAP))
                for shown, entry, place in zip(cards, edition.spec.entries(cards), places, strict=True):
                    self._draw_small(pen, entry, place, is_marked=shown in taken, is_faint=shown in missed)

        docked = (
            words.labeled(words.gettext("Sector %(letter)s", letter=letter), ships[letter])
            for letter in letters
            if letter != _JOKER_COLUMN
        )
        alt = words.gettext("Ships on the board. %(list)s", list=words.listed(docked))
        return self._figure(Size(self.width, sector.bottom + cards_height + 0.2), draw, alt)

    def _draw_sector(self, pen: Pen, letter: str, area: Rect, head_height: float) -> None:
        """Draws an empty sector: its frame, and a head with its letter."""
        livery = self.edition.livery(letter)
        outline = chamfered(area, area.width / 8)
        head = area._replace(height=head_height)
        with pen.clipped(outline):
            pen.fill(box(area), self.edition.colors.ground)
            pen.fill(box(head), livery.fill)
        pen.stroke(outline, livery.line, 0.2)
        pen.text(letter, head, headline(2.5 * head.height, livery.on_fill, floor=5))


def _cards_of_column(letter: str, cards: Sequence[Card]) -> Sequence[Card]:
    """Gives the cards that lie below a sector, or in the jokers' column."""
    if letter == _JOKER_COLUMN:
        return jokers_in(cards)
    return [planet for planet in planets_in(cards) if planet.letter == letter]


def _stacked(count: int, size: Size, area: Rect) -> list[Rect]:
    """Gives places one below the other from the area's top left corner. They overlap if the area is too low."""
    step = min(size.height + 2 * _GAP, (area.height - size.height) / max(count - 1, 1))
    return [Rect(area.x, area.y + index * step, *size) for index in range(count)]
