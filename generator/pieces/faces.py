"""The faces of planets and jokers: an index in both top corners, a picture and a name."""

from functools import partial
from math import hypot

from generator.art.pictures import ART_SIDE
from generator.i18n.text import Text
from generator.i18n.words import translatable
from generator.layout.geometry import Point, Rect
from generator.layout.shapes import box, chamfered
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.edition import Edition, card_scale
from generator.pieces.scenery import draw_portrait, draw_sky
from generator.rules.cards import Joker
from generator.spec.deck import Entry, JokerEntry, PlanetEntry

SAFE = 4.0  # no text comes closer to the cut
SMALLEST_TYPE = 7.0
FACE_MARGIN = 3.1  # no line comes closer to the cut
_INDEX = Rect(3.3, 3.3, 8.6, 18)  # within the 12 mm that a fan shows
_NAME_HEIGHT = 10.6
_FLAVOR_LINES = 3
# How far a picture reaches from its middle, in shares of its side: toward the top right corner, and down.
_REACH_UP, _REACH_DOWN = 0.53, 0.44
_RING_CLEARANCE = 3.0  # rings point right at the index

JOKER_KINDS = {
    # Translators: the kinds of jokers, at the top of their cards.
    Joker.SHUTTLE: translatable("Shuttle"),
    Joker.ORBIT: translatable("Orbit"),
    Joker.TRUE: translatable("True joker"),
}

headline = partial(Style, font="display", align=0.5, leading=1, floor=SMALLEST_TYPE)


def face_name(entry: Entry) -> str:
    """Gives the name of a card's face as a piece. Preflight, too, knows a face by the prefix "card."."""
    return f"card.{entry.id}"


def card_id(piece_name: str) -> str:
    """Gives the id of the card whose face has that name, or an empty string for any other piece."""
    kind, _, card = piece_name.partition(".")
    return card if kind == "card" else ""


def face(edition: Edition, entry: Entry) -> Piece:
    return edition.piece(face_name(entry), edition.card_size, partial(_draw_face, edition=edition, entry=entry))


def smallest_type(scale: float) -> float:
    """Gives the type size that still prints at SMALLEST_TYPE on a card that is drawn reduced."""
    return SMALLEST_TYPE / min(scale, 1)


def landmarks(edition: Edition) -> list[Point]:
    """Gives the points where a figure's lines to a planet's letter, digit and name end, in shares of the card."""
    width, height = edition.card_size.scaled(1 / card_scale(edition.card_size))
    spots = [_INDEX.at(0, 0.25), _INDEX.at(0, 0.75), (2 * SAFE, height - SAFE - _NAME_HEIGHT / 2)]
    return [(x / width, y / height) for x, y in spots]


def lettered_quarters(card: Rect) -> list[Rect]:
    """Gives the top and the bottom quarter of a card, where the text of a face or a back stands."""
    quarters = card.rows(4)
    return [quarters[0], quarters[-1]]


def _draw_face(pen: Pen, edition: Edition, entry: Entry) -> None:
    whole = edition.card_size.rect
    scale = card_scale(edition.card_size)
    livery = edition.livery(entry.suit)
    glows = [
        (whole.at(0.68, 0.36), whole.width * 0.5, livery.color),
        (whole.at(0.3, 0.5), whole.width * 0.35, livery.color),
    ]
    if edition.theme.sky:
        glows.append((whole.at(0.3, 0.72), whole.width * 0.4, livery.color.mixed(edition.theme.sky[0], 0.7)))
    # The cards of a sector share one sky, so every other card shows it upside down.
    turn = 180 if edition.spec.position(entry) % 2 else 0
    with pen.turned(whole, turn):
        draw_sky(pen, edition, whole, glows, fade=0.26, starless=lettered_quarters(whole))

    with pen.turned(whole.inset(edition.border), 0, scale) as card:
        name_top = _draw_name(pen, edition, entry, card, scale)
        look, _ = edition.looks[entry.id]
        clearance = _RING_CLEARANCE if look == "ringed" else 0
        draw_portrait(pen, edition, entry, _room_for_art(card, name_top, clearance), scale)
        for left in (_INDEX.x, card.right - _INDEX.right):
            _draw_index(pen, edition, entry, _INDEX._replace(x=left))
        between = Rect.between(_INDEX.right + 2, SAFE / min(scale, 1), card.right - _INDEX.right - 2, 11.3)
        if isinstance(entry, JokerEntry):
            _draw_kind(pen, edition, entry, between, smallest_type(scale))
        else:
            pen.fill(livery.emblem.at(between.center, 2.7), livery.line)


def _draw_kind(pen: Pen, edition: Edition, entry: JokerEntry, area: Rect, floor: float) -> None:
    """Draws the kind of a joker, with "Joker" below it unless the kind says so itself."""
    kind = edition.words.gettext(JOKER_KINDS[entry.kind])
    # Translators: below "Shuttle" and "Orbit" on their cards.
    joker = edition.words.gettext("Joker")
    height = pen.text(kind, area, headline(12, edition.colors.text, floor=floor)).height
    if entry.kind is not Joker.TRUE and str(joker).casefold() not in str(kind).casefold():
        below = area.moved(0, (area.height + height) / 2 + 0.3)
        pen.text(joker, below, headline(max(9.5, floor), edition.colors.muted, floor=floor), down=0)


def _room_for_art(card: Rect, name_top: float, clearance: float) -> Rect:
    """Gives the largest square that stays clear of the indices and the name."""
    middle = (_INDEX.bottom + name_top) / 2 - 1.5
    to_index = hypot(card.width / 2 - _INDEX.right, middle - _INDEX.bottom) - clearance
    side = min(ART_SIDE, card.width - SAFE, to_index / _REACH_UP, (name_top - middle) / _REACH_DOWN)
    return Rect.around((card.width / 2, middle), side)


def _draw_index(pen: Pen, edition: Edition, entry: Entry, tab: Rect) -> None:
    """Draws the index in one corner.

    A planet has its letter on its color and its digit below. A joker has its emblem alone, on a shorter tab.
    """
    livery = edition.livery(entry.suit)
    upper, lower = tab.rows(2)
    filled = upper if isinstance(entry, PlanetEntry) else tab._replace(height=12)
    outline = chamfered(tab if isinstance(entry, PlanetEntry) else filled, 1.5)
    pen.fill(outline, edition.colors.panel)
    with pen.clipped(outline):
        pen.fill(box(filled), livery.fill)
    pen.stroke(outline, livery.line, 0.25)
    if isinstance(entry, PlanetEntry):
        pen.text(entry.card.letter, upper.inset(0.45, 0), headline(25, livery.on_fill, floor=18))
        pen.text(str(entry.card.digit), lower, headline(25, edition.colors.text, floor=18))
    else:
        pen.fill(livery.emblem.at(filled.center, 3.6), livery.on_fill)


def _draw_name(pen: Pen, edition: Edition, entry: Entry, card: Rect, scale: float) -> float:
    """Draws a card's name, with its flavor text below it if it has any. Gives the y of the name's top."""
    colors = edition.colors
    floor = smallest_type(scale)
    area = card.inset(SAFE / min(scale, 1))
    bottom = area.bottom
    down = 0.5
    if entry.text:
        style = Style(max(7.5, floor), colors.muted, align=0.5, leading=1.15, floor=floor)
        lines = Rect.between(area.x + 2, bottom - _FLAVOR_LINES * style.line_height - 1, area.right - 2, bottom - 1)
        flavor = pen.text(edition.words.name(entry.text, entry.where("text")), lines, style, down=1)
        bottom = lines.bottom - flavor.height - 0.6
        down = 1
    place = Rect.between(area.x, bottom - _NAME_HEIGHT, area.right, bottom)
    style = headline(19, colors.text, leading=1.08, floor=max(9, floor))
    name = pen.text(edition.name(entry), place, style, down)
    return place.y + (place.height - name.height) * down


def mark_and_name(edition: Edition, entry: Entry) -> Text:
    """Gives a label such as "A1 Altair" or "Kestrel (Shuttle)". A joker's name that says its kind stands alone."""
    name = edition.name(entry)
    if not isinstance(entry, JokerEntry):
        return Text.join(" ", (entry.id, name))
    kind = edition.words.gettext(JOKER_KINDS[entry.kind])
    if str(kind).casefold() in str(name).casefold():
        return name
    return edition.words.gettext("%(name)s (%(kind)s)", name=name, kind=kind)
