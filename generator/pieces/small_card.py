"""A card as figures and the scoring table show it: its id or its kind of joker, above its picture."""

from math import ceil

from generator.layout.geometry import Rect, Size
from generator.layout.shapes import Shape, box, rounded
from generator.pdf.color import BLACK
from generator.pdf.pen import Pen
from generator.pdf.typeset import POINT
from generator.pieces.edition import Edition
from generator.pieces.faces import headline
from generator.pieces.scenery import draw_portrait
from generator.spec.deck import Entry, PlanetEntry

NARROWEST_CARD = 4.9  # its id still prints at 7 pt
PROPORTION = 1.38  # of height to width
_LOWEST_PICTURED = 6.4
_PORTRAIT = Size(30, 30)


def gap_between(card: Size) -> float:
    return max(0.4, card.width / 16)


def card_places(count: int, area: Rect, largest: Size, narrowest: float = NARROWEST_CARD) -> list[Rect]:
    """For so many cards, from the top left of the area. They grow narrower, and then wrap, if it is too narrow."""
    gap = gap_between(largest)
    rows = ceil(count / max(1, int((area.width + gap) / (min(narrowest, largest.width) + gap) + 1e-6)))
    per_row = ceil(count / rows)
    card = Rect(area.x, area.y, min(largest.width, (area.width + gap) / per_row - gap), largest.height)
    cells = (divmod(index, per_row) for index in range(count))
    return [card.moved(across * (card.width + gap), down * (card.height + gap)) for down, across in cells]


def outline_of(card: Rect) -> Shape:
    return rounded(card, card.width / 10)


def draw_small_card(pen: Pen, edition: Edition, entry: Entry, card: Rect) -> None:
    """One that is too low for its picture is all head."""
    livery, colors = edition.livery(entry.suit), edition.colors
    if card.height < _LOWEST_PICTURED and colors.ground.contrast(BLACK) > colors.text.contrast(BLACK):
        # A table of solid tiles would take too much ink on white.
        livery = livery._replace(fill=colors.ground.mixed(livery.fill, 0.3), on_fill=colors.text)
    head_height = card.height if card.height < _LOWEST_PICTURED else max(3, min(0.47 * card.width, 0.36 * card.height))
    head = card._replace(height=head_height)
    body = Rect.between(card.x, head.bottom, card.right, card.bottom)
    portrait = edition.piece(
        f"portrait.{entry.id}", _PORTRAIT, lambda pen: draw_portrait(pen, edition, entry, _PORTRAIT.rect)
    )
    with pen.clipped(outline_of(card)):
        if head != card:
            pen.fill(box(card), edition.colors.ground)
            pen.place(portrait, Rect.around(body.center, 1.15 * min(body.size)))
        pen.fill(box(head), livery.fill)
    pen.stroke(outline_of(card), livery.line, 0.2)
    if isinstance(entry, PlanetEntry):
        size = min(0.89 * head.height, 0.56 * card.width) / POINT
        pen.text(entry.id, head, headline(size, livery.on_fill, floor=size / 2))
    else:
        pen.fill(livery.emblem.at(head.center, 0.41 * min(head.size)), livery.on_fill)
