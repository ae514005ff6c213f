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
    """Gives the places of so many cards, from the top left of the area.

    If the area is too narrow, the cards shrink in width down to `narrowest`, and then wrap.
    """
    gap = gap_between(largest)
    least_width = min(narrowest, largest.width)
    most_per_row = max(1, int((area.width + gap) / (least_width + gap) + 1e-6))
    rows = ceil(count / most_per_row)
    per_row = ceil(count / rows)
    card = Rect(area.x, area.y, min(largest.width, (area.width + gap) / per_row - gap), largest.height)
    cells = (divmod(index, per_row) for index in range(count))
    return [card.moved(across * (card.width + gap), down * (card.height + gap)) for down, across in cells]


def outline_of(card: Rect) -> Shape:
    return rounded(card, card.width / 10)


def draw_small_card(pen: Pen, edition: Edition, entry: Entry, card: Rect) -> None:
    """Draws a small card. A card that is too low for its picture shows its head alone."""
    livery = edition.livery(entry.suit)
    colors = edition.colors
    is_all_head = card.height < _LOWEST_PICTURED
    # The ground is light if it is farther from black than the text is.
    if is_all_head and colors.ground.contrast(BLACK) > colors.text.contrast(BLACK):
        # A table of solid tiles would take too much ink on white.
        livery = livery._replace(fill=colors.ground.mixed(livery.fill, 0.3), on_fill=colors.text)
    head_height = card.height if is_all_head else max(3, min(0.47 * card.width, 0.36 * card.height))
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
