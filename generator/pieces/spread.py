"""The game laid out on a table, as the download site shows it."""

from generator.layout.geometry import Point, Rect, Size
from generator.layout.paper import A5, MAX_BLEED
from generator.layout.shapes import box, rounded
from generator.pdf.color import BLACK, Color
from generator.pdf.pen import Pen, Piece
from generator.pieces.board import poster
from generator.pieces.cover import cover
from generator.pieces.edition import Edition
from generator.pieces.faces import face

_SIZE = Size(400, 200)
_TABLE = Color(226, 229, 236)
_HAND = 6


def spread(edition: Edition) -> Piece:
    """Gives the picture of the game on a table: the board, the rulebook and a hand of cards."""

    def lay(pen: Pen, piece: Piece, center: Point, turn: float, scale: float) -> None:
        """Lays a piece on the table, with a soft shadow."""
        rect = Rect.around((0, 0), *piece.size.scaled(scale))
        with pen.moved(center, turn):
            for blur in (2.4, 1.6, 0.8):
                pen.fill(rounded(rect.inset(-blur).moved(0.3, 1), 3 + blur), BLACK.faded(0.09))
            pen.place(piece, rect, window=rounded(rect, 3))
            pen.stroke(rounded(rect, 3), _TABLE.faded(0.5), 0.3)

    def draw(pen: Pen) -> None:
        pen.fill(box(_SIZE.rect.inset(-MAX_BLEED)), _TABLE)
        board = poster(edition)
        deck = edition.spec.deck
        lay(pen, board, (272, 88), 3, min(220 / board.size.width, 157 / board.size.height))
        lay(pen, cover(edition, A5.size, edition.words.gettext("Rules of play")), (72, 80), -5, 0.66)
        for index in range(_HAND):
            step = index - (_HAND - 1) / 2  # from the middle of the hand
            entry = deck[round(index * (len(deck) - 1) / (_HAND - 0.3))]  # picked from all over the deck
            center = 218 + 46 * step, 134 + 1.5 * step**2
            lay(pen, face(edition, entry), center, 4.5 * step, 100 / edition.card_size.height)

    return Piece("spread", _SIZE, draw, edition.pen)
