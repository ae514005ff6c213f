"""What all figures share, and the figures of board and cards. They draw the real pieces, so they always match them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import ceil

from generator.i18n.text import Text
from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import circle, line, rounded
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.back import back
from generator.pieces.board import poster, poster_panels
from generator.pieces.edition import Edition
from generator.pieces.faces import face, landmarks
from generator.pieces.reference import reference_cards
from generator.pieces.ships import ship
from generator.pieces.small_card import PROPORTION, draw_small_card, outline_of
from generator.rulebook.blocks import Figure
from generator.spec.deck import Entry
from generator.spec.settings import Palette

LABEL_SIZE = 9.0  # the usual size of a figure's type, in points


@dataclass
class Figures:
    """A maker of figures for a text column of one width. `alt` describes a figure to readers who cannot see it."""

    edition: Edition
    width: float
    size: float = LABEL_SIZE  # the font size, in points
    is_web: bool = False  # in a web page, captions are text and not part of the picture

    @property
    def colors(self) -> Palette:
        return self.edition.theme.pages

    @property
    def card(self) -> Size:
        """The usual size of a small card. It shrinks with the font size, so that a full leaflet gains room."""
        width = min(15, self.width / 8) * min(1, self.size / 8.5)
        return Size(width, width * PROPORTION)

    def board(self, alt: object) -> list[Figure]:
        """Shows the large board."""
        piece = poster(self.edition)
        size = piece.size.scaled(min(self.width / piece.size.width, 88 / piece.size.height))
        rect = Rect((self.width - size.width) / 2, 0, *size)

        def draw(pen: Pen) -> None:
            pen.place(piece, rect, window=rounded(rect, 1.5))

        return [self._figure(Size(self.width, size.height), draw, alt)]

    def table(self, alt: object) -> list[Figure]:
        """Shows the game ready for play: the pile on the board, with ships and reference cards beside it."""
        edition = self.edition.at_usual_size
        _ = self.edition.words.gettext
        piece = poster(self.edition)
        room_for_board = self.width - 29
        scale = min(room_for_board / piece.size.width, 70 / piece.size.height)
        size = Size(self.width, max(piece.size.height * scale, 64))
        board = Rect.around((room_for_board / 2, size.height / 2), *piece.size.scaled(scale))
        top, middle, bottom = Rect.between(self.width - 26, 0, self.width, size.height).rows(3)

        def draw(pen: Pen) -> None:
            pen.place(piece, board, window=rounded(board, 1.5))
            pen.stroke(rounded(board, 1.5), edition.theme.pages.muted, 0.2)
            pile_place = poster_panels(self.edition).pile
            card = edition.card_size.scaled(pile_place.height * scale / edition.card_size.height)
            pile_x, pile_y = pile_place.center
            pile = Rect.around((board.x + pile_x * scale, board.y + pile_y * scale), *card)
            for layer in (2, 1, 0):
                offset = 0.35 * layer - 0.3
                self._draw_card(pen, back(edition), pile.moved(offset, offset))
            self._point_out(pen, _("Pile"), middle.moved(0, -2), pile.at(0.9, 0.5 - 2 / pile.height))

            ships = edition.spec.turn.ships
            cells = [cell for row in top._replace(height=12).rows(ceil(ships / 4)) for cell in row.columns(4)]
            for cell in cells[:ships]:
                dock = Rect.around(cell.center, min(5.6, cell.height * 0.92))
                pen.place(ship(edition), dock, window=outline_of(dock))
            pen.text(_("Ships"), Rect(top.x, 13, top.width, 8), self._label_style, down=0)

            card = edition.card_size.scaled(15 / edition.card_size.height)
            for side, across in zip(reference_cards(edition)[0], (0.28, 0.72), strict=True):
                center = (bottom.x + across * bottom.width, bottom.bottom - 16.5)
                self._draw_card(pen, side, Rect.around(center, *card))
            pen.text(_("Reference cards"), Rect(bottom.x - 1, bottom.bottom - 8, 27, 8), self._label_style, down=0)

        return [self._figure(size, draw, alt)]

    def labeled_card(self, alt: object) -> list[Figure]:
        """Shows one planet card, enlarged, with labels that point at its parts."""
        edition = self.edition.at_usual_size
        _ = self.edition.words.gettext
        planet = edition.spec.planets[min(2, len(edition.spec.planets) - 1)]
        card = edition.card_size.scaled(53 / edition.card_size.height).rect
        left = min(self.width - card.width - 0.2, self.width / 2)
        # Translators: labels beside an enlarged card, each with a line to its part.
        labels = (
            _("**Letter:** its sector"),
            _("**Digit**"),
            _("**Name:** no effect on play"),
        )

        def draw(pen: Pen) -> None:
            self._draw_card(pen, face(edition, planet), card.moved(left, 0.2))
            # `landmarks` gives letter, digit and name in the order of the labels.
            for label, landmark in zip(labels, landmarks(edition), strict=True):
                spot = card.moved(left, 0.2).at(*landmark)
                self._point_out(pen, label, Rect(0, spot[1] - 4.7, left - 8, 9.5), spot)

        return [self._figure(Size(self.width, card.height + 0.4), draw, alt)]

    @property
    def _label_style(self) -> Style:
        return Style(min(self.size, LABEL_SIZE), self.colors.muted, align=0.5, leading=1.15, floor=6)

    def _figure(
        self,
        size: Size,
        draw: Callable[[Pen], None],
        alt: object,
        caption: object = None,
        *,
        is_table_row: bool = False,
    ) -> Figure:
        piece = Piece("figure", size, draw, self.edition.pen)
        return Figure(piece, Text.of(alt), Text.of(caption) if caption else None, is_table_row)

    def _draw_small(self, pen: Pen, entry: Entry, place: Rect, *, is_marked: bool, is_faint: bool) -> None:
        """Draws a small card. A marked card gets an outline, and a faint card is faded or struck through."""
        draw_small_card(pen, self.edition, entry, place)
        if is_marked:
            pen.stroke(outline_of(place.inset(-0.05)), self.colors.accent, 0.55)
        if is_faint and self.edition.theme.monochrome:  # pure black and white has no tint to fade a card with
            pen.stroke(line(place.at(0.04, 0.97), place.at(1, 0.38)), self.colors.text, 0.4)
        elif is_faint:
            pen.fill(outline_of(place.inset(-0.1)), self.colors.ground.faded(0.49))

    def _draw_card(self, pen: Pen, piece: Piece, rect: Rect) -> None:
        """Draws a real card's piece, with rounded corners and an edge."""
        outline = rounded(rect, rect.width / 18)
        colors = self.edition.theme.pages
        pen.place(piece, rect, window=outline)
        pen.stroke(outline, colors.muted.mixed(colors.ground, 0.35), 0.2)

    def _point_out(self, pen: Pen, label: Text, area: Rect, spot: Point) -> None:
        """Draws a label in the area, and a line from the label to the spot."""
        colors = self.edition.theme.pages
        is_left = area.x < spot[0]
        style = replace(self._label_style, color=colors.text, align=1) if is_left else self._label_style
        width = pen.text(label, area, style).width
        center_x, center_y = area.center
        if is_left:
            start_x = area.right + 1.5
            bend_x = start_x + 3
        else:
            start_x = center_x - width / 2 - 1
            bend_x = start_x - 1
        leader = line((start_x, center_y), (bend_x, center_y), spot)
        pen.stroke(leader, colors.ground, 0.7)
        pen.stroke(leader, colors.accent, 0.3)
        pen.fill(circle(spot, 0.8), colors.ground)
        pen.fill(circle(spot, 0.55), colors.accent)
