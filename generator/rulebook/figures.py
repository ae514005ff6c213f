"""Figures of the board and the table. They show the real pieces, so they cannot drift apart from them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil

from generator.i18n.text import Text
from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import box, chamfered, circle, line, rounded
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.back import back
from generator.pieces.board import poster, poster_panels
from generator.pieces.edition import Edition
from generator.pieces.faces import face, landmarks
from generator.pieces.marker import draw_ship
from generator.pieces.reference import reference_cards
from generator.rulebook.blocks import Figure

LABEL = 9.0


@dataclass
class Figures:
    edition: Edition
    width: float
    is_web: bool = False  # there, captions are text and not part of the picture

    def ships(self, letters: Sequence[str]) -> list[Figure]:
        """All sectors in rows, with the ships that stand on them."""
        edition, ships, sectors = self.edition, Counter(letters), self.edition.spec.rules.letters
        per_row = ceil(len(sectors) / ceil(len(sectors) * 11 / self.width))

        def draw_row(row: Sequence[str]) -> Figure:
            size = Size(self.width, 9 + 6.4 * max(1, *(ships[letter] for letter in row)))

            def draw(pen: Pen) -> None:
                for letter, rect in zip(row, size.rect.inset(0.2).columns(max(per_row, 5), 1.2), strict=False):
                    livery, head = edition.livery(letter), rect._replace(height=7)
                    pen.fill(chamfered(rect, 1.3), edition.colors.ground)
                    with pen.clipped(chamfered(rect, 1.3)):
                        pen.fill(box(head), livery.fill)
                    pen.stroke(chamfered(rect, 1.3), livery.line, 0.25)
                    left, right = head.inset(0.3, 0).columns(2)
                    pen.text(letter, left, Style(13, livery.on_fill, font="display", align=0.6, leading=1, floor=7))
                    pen.fill(livery.emblem.at(right.center, min(2.3, right.width * 0.36)), livery.on_fill)
                    for ship in range(ships[letter]):
                        draw_ship(pen, edition, (rect.center[0], head.bottom + 4 + 6.4 * ship), 2.8)

            words = edition.words
            places = (words.labeled(words.gettext("Sector %(letter)s", letter=at), ships[at]) for at in row)
            return self._figure(size, draw, words.gettext("Ships on the board. %(list)s", list=words.listed(places)))

        return [draw_row(sectors[start : start + per_row]) for start in range(0, len(sectors), per_row)]

    def board(self, alt: object) -> list[Figure]:
        piece = poster(self.edition)
        size = piece.size.scaled(min(self.width / piece.size.width, 88 / piece.size.height))
        rect = Rect((self.width - size.width) / 2, 0, *size)
        draw = lambda pen: pen.place(piece, rect, window=rounded(rect, 1.5))  # noqa: E731
        return [self._figure(Size(self.width, size.height), draw, alt)]

    def table(self, alt: object) -> list[Figure]:
        """Ready for play: the pile on the board, with ships and reference cards beside it."""
        edition, _, piece = self.edition.handy, self.edition.words.gettext, poster(self.edition)
        scale = min((self.width - 29) / piece.size.width, 70 / piece.size.height)
        size = Size(self.width, max(piece.size.height * scale, 64))
        board = Rect.around(((self.width - 29) / 2, size.height / 2), *piece.size.scaled(scale))
        top, middle, bottom = Rect.between(self.width - 26, 0, self.width, size.height).rows(3)

        def draw(pen: Pen) -> None:
            pen.place(piece, board, window=rounded(board, 1.5))
            pen.stroke(rounded(board, 1.5), edition.theme.pages.muted, 0.2)
            place = poster_panels(self.edition)[0]
            card = edition.card_size.scaled(place.height * scale / edition.card_size.height)
            pile = Rect.around((board.x + place.center[0] * scale, board.y + place.center[1] * scale), *card)
            for layer in (2, 1, 0):
                self._draw_card(pen, back(edition), pile.moved(0.35 * layer - 0.3, 0.35 * layer - 0.3))
            self._point_out(pen, _("Pile"), middle.moved(0, -2), pile.at(0.9, 0.5 - 2 / pile.height))

            ships = edition.spec.turn.ships
            cells = [cell for row in top._replace(height=12).rows(ceil(ships / 4)) for cell in row.columns(4)]
            for cell in cells[:ships]:
                draw_ship(pen, edition, cell.center, min(2.7, cell.height * 0.46))
            pen.text(_("Ships"), Rect(top.x, 13, top.width, 8), self._label_style, down=0)

            card = edition.card_size.scaled(15 / edition.card_size.height)
            for side, across in zip(reference_cards(edition)[0], (0.28, 0.72), strict=True):
                self._draw_card(pen, side, Rect.around((bottom.at(across, 0)[0], bottom.bottom - 16.5), *card))
            pen.text(_("Reference cards"), Rect(bottom.x - 1, bottom.bottom - 8, 27, 8), self._label_style, down=0)

        return [self._figure(size, draw, alt)]

    def labeled_card(self, alt: object) -> list[Figure]:
        """One planet card, enlarged, with labels that point at what is on it."""
        edition, _ = self.edition.handy, self.edition.words.gettext
        planet = edition.spec.planets[min(2, len(edition.spec.planets) - 1)]
        card = edition.card_size.scaled(53 / edition.card_size.height).rect
        left = min(self.width - card.width - 0.2, self.width / 2 + 6)
        # Translators: labels beside an enlarged card, each with a line to its part.
        labels = (
            _("**Letter:** its sector"),
            _("**Digit**"),
            _("**Dots** repeat the digit"),
            _("**Emblem and color** repeat the letter"),
            _("**Name:** no effect on play"),
        )

        def draw(pen: Pen) -> None:
            self._draw_card(pen, face(edition, planet), card.moved(left, 0.2))
            for label, (across, down), row in zip(
                labels, landmarks(edition), (4.5, 10.5, 16.5, 24.5, 45.8), strict=True
            ):
                area, spot = Rect(0, row - 4.5, left - 8, 9.5), card.moved(left, 0.2).at(across, down)
                self._point_out(pen, label, area, spot)

        return [self._figure(Size(self.width, card.height + 0.4), draw, alt)]

    @cached_property
    def _label_style(self) -> Style:
        return Style(LABEL, self.edition.theme.pages.muted, align=0.5, leading=1.15, floor=6)

    def _figure(self, size: Size, draw: Callable[[Pen], None], alt: object, caption: object = None) -> Figure:
        return Figure(
            Piece("figure", size, draw, self.edition.pen), Text.of(alt), Text.of(caption) if caption else None
        )

    def _draw_card(self, pen: Pen, piece: Piece, rect: Rect) -> None:
        outline, colors = rounded(rect, rect.width / 18), self.edition.theme.pages
        pen.place(piece, rect, window=outline)
        pen.stroke(outline, colors.muted.mixed(colors.ground, 0.35), 0.2)

    def _point_out(self, pen: Pen, label: Text, area: Rect, spot: Point) -> None:
        colors, is_left = self.edition.theme.pages, area.x < spot[0]
        style = Style(
            LABEL, colors.text if is_left else colors.muted, align=1 if is_left else 0.5, leading=1.15, floor=6
        )
        width = pen.text(label, area, style).width
        start = (area.right + 1.5 if is_left else area.center[0] - width / 2 - 1, area.center[1])
        leader = line(start, (start[0] + (3 if is_left else -1), start[1]), spot)
        pen.stroke(leader, colors.ground, 0.7)
        pen.stroke(leader, colors.accent, 0.3)
        pen.fill(circle(spot, 0.8), colors.ground)
        pen.fill(circle(spot, 0.55), colors.accent)
