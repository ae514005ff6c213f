"""The faces of planets and jokers."""

from functools import partial

from generator import wording
from generator.art.pictures import ART_SIDE
from generator.i18n.text import Text
from generator.i18n.words import translatable
from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import arc, box, chamfered, circle, line, polar, ticks, together
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.edition import Edition, Livery, card_scale
from generator.pieces.scenery import draw_portrait, draw_sky
from generator.rules.cards import Joker, Planet
from generator.spec.deck import Entry, JokerEntry, PlanetEntry

SAFE = 4.0  # no text comes closer to the cut
SMALLEST_TYPE = 7.0
FACE_MARGIN = 3.1  # nor does any line
_TAB = Rect(3.3, 3.3, 8.6, 10.2)  # within the 12 mm that a fan shows
_TAG = Size(_TAB.width, 6.2)  # in the other top corner, for a hand that is fanned to the left
_FLAVOR_LINES = 3

JOKER_KINDS = {
    # Translators: the kinds of jokers. They run down the card's edge, which has room for about twelve letters.
    Joker.SHUTTLE: translatable("Shuttle"),
    Joker.ORBIT: translatable("Orbit"),
    Joker.TRUE: translatable("True joker"),
}
_WORLDS = {
    # Translators: the kinds of planets, in one short line below the name.
    "ocean": translatable("Ocean world"),
    "gas": translatable("Gas giant"),
    "ringed": translatable("Ringed giant"),
    "cratered": translatable("Crater world"),
    "ice": translatable("Ice world"),
    "lava": translatable("Lava world"),
    "desert": translatable("Desert world"),
    "city": translatable("City world"),
    "jungle": translatable("Jungle world"),
    "storm": translatable("Storm world"),
}


def face_name(entry: Entry) -> str:
    return f"card.{entry.id}"


def face(edition: Edition, entry: Entry) -> Piece:
    return edition.piece(face_name(entry), edition.card_size, partial(_draw_face, edition=edition, entry=entry))


def smallest_type(scale: float) -> float:
    """The size that still prints at SMALLEST_TYPE on a card that is drawn reduced."""
    return SMALLEST_TYPE / min(scale, 1)


def landmarks(edition: Edition) -> list[Point]:
    """Where a line to a planet's letter, digit, dots, emblem and name ends, in shares of the card."""
    width, height = edition.card_size.scaled(1 / card_scale(edition.card_size))
    spots = [(_TAB.x, _TAB.center[1]), (_TAB.x, _TAB.bottom + 5), (_TAB.x, _TAB.bottom + 10.7)]
    spots += [(_TAB.x + 0.5, _TAB.bottom + 16.8), (SAFE - 1.2, height - 12)]
    return [(x / width, y / height) for x, y in spots]


def _draw_face(pen: Pen, edition: Edition, entry: Entry) -> None:
    whole, scale = edition.card_size.rect, card_scale(edition.card_size)
    livery = edition.livery(entry.suit)
    glows = [
        (whole.at(0.7, 0.28), whole.width * 0.5, livery.color),
        (whole.at(0.3, 0.45), whole.width * 0.35, livery.color),
    ]
    glows += [(whole.at(0.3, 0.72), whole.width * 0.4, livery.color.mixed(c, 0.7)) for c in edition.theme.sky[:1]]
    # The cards of a sector share one sky; every other one turns it over.
    with pen.turned(whole, 180 * (edition.spec.position(entry) % 2)):
        draw_sky(pen, edition, whole, glows, fade=0.26, starless=whole.rows(4)[::3])

    with pen.turned(whole.inset(edition.border), 0, scale) as card:
        art = Rect.around(card.at(0.5, 0.435 if entry.text else 0.465), min(ART_SIDE, card.width - SAFE))
        if isinstance(entry, PlanetEntry):
            _draw_dial(pen, art, entry.card, livery)
        draw_portrait(pen, edition, entry, art, scale)
        _draw_labels(pen, edition, entry, livery, card, scale)
        _draw_tag(pen, edition, entry, Rect(card.right - _TAB.right, _TAB.y, *_TAG), scale)
        with pen.both_ways(card):
            if isinstance(entry, PlanetEntry):
                _draw_planet_index(pen, edition, entry.card, livery)
            else:
                _draw_joker_index(pen, edition, entry.kind, livery, scale)


def _draw_dial(pen: Pen, art: Rect, planet: Planet, livery: Livery) -> None:
    """An orbit around the planet, with as many moons as its digit."""
    center, radius = art.center, art.width * 0.445
    pen.stroke(arc(center, radius, -128, 18) + arc(center, radius, 108, 182), livery.line.faded(0.75), 0.2)
    pen.stroke(ticks(center, radius, radius + 0.9, range(112, 180, 4)), livery.line.faded(0.75), 0.15)
    moons = (circle(polar(center, radius, -102 + 7.5 * moon), 1.05) for moon in _centered(planet.digit))
    pen.fill(together(moons), livery.line)


def _draw_planet_index(pen: Pen, edition: Edition, planet: Planet, livery: Livery) -> None:
    colors, (middle, _) = edition.colors, _TAB.center
    lower = Rect(_TAB.x, _TAB.bottom, _TAB.width, 12.6)
    _draw_tab(pen, edition, livery, lower, filled=_TAB)
    large = Style(27, livery.on_fill, font="display", align=0.5, leading=1, floor=20)
    pen.text(planet.letter, _TAB.inset(0.45, 0), large)
    pen.text(
        str(planet.digit), lower._replace(height=9.8), Style(27, colors.text, font="display", align=0.5, leading=1)
    )
    pen.fill(together(circle(pip, 0.58) for pip in _pips(planet.digit, (middle, lower.y + 10.7))), colors.text)
    pen.fill(livery.emblem.at((middle, lower.bottom + 4.2), 2.6), livery.line)


def _draw_joker_index(pen: Pen, edition: Edition, kind: Joker, livery: Livery, scale: float) -> None:
    lower = Rect(_TAB.x, _TAB.bottom, _TAB.width, 20)
    _draw_tab(pen, edition, livery, lower, filled=lower)  # the reverse of a planet's, whatever the colors
    pen.fill(livery.emblem.at(_TAB.center, 3.4), livery.line)
    with pen.turned(lower.inset(0.6, 1.2), 90) as strip:
        style = Style(12, livery.on_fill, font="display", align=0.5, leading=1, floor=smallest_type(scale))
        pen.text(edition.words.gettext(JOKER_KINDS[kind]), strip, style)


def _draw_tag(pen: Pen, edition: Edition, entry: Entry, tag: Rect, scale: float) -> None:
    """The index once more, in small."""
    livery, outline = edition.livery(entry.suit), chamfered(tag, 1.2)
    style = partial(Style, font="display", leading=1, floor=smallest_type(scale))
    if isinstance(entry, PlanetEntry):
        pen.fill(outline, livery.fill)
        pen.text(entry.id, tag.inset(0.7), style(14, livery.on_fill, align=0.5))
    else:
        pen.fill(outline, edition.colors.panel)
        pen.fill(livery.emblem.at(tag.center, 2.2), livery.line)
        with pen.turned(Rect(tag.x + 0.6, tag.bottom + 1.2, tag.width - 1.2, 18), 90) as strip:
            kind = edition.words.gettext(JOKER_KINDS[entry.kind])
            pen.text(kind, strip, style(max(9.5, smallest_type(scale)), livery.line))
    pen.stroke(outline, livery.line, 0.25)


def _draw_tab(pen: Pen, edition: Edition, livery: Livery, lower: Rect, filled: Rect) -> None:
    outline = chamfered(_TAB.union(lower), 1.5)
    pen.fill(outline, edition.colors.panel)
    with pen.clipped(outline):
        pen.fill(box(filled), livery.fill)
    pen.stroke(outline, livery.line, 0.25)


def _draw_labels(pen: Pen, edition: Edition, entry: Entry, livery: Livery, card: Rect, scale: float) -> None:
    _, colors = edition.words.gettext, edition.colors
    safe, floor = SAFE / min(scale, 1), smallest_type(scale)
    if isinstance(entry, JokerEntry):
        heading, caption = _("Joker"), _joker_caption(edition, entry.kind)
    else:
        heading = _("Sector %(letter)s", letter=entry.card.letter)
        world = _("Planet") if entry.image else _(_WORLDS[edition.looks[entry.id][0]])
        caption = Text.join(" · ", (entry.id, world))

    top = Rect.between(_TAB.right + 2, safe, card.right - _TAB.right - 1.8, safe + 4.9)
    pen.text(heading, top, Style(max(9, floor), colors.muted, font="display", align=1, leading=1.1, floor=floor))

    plate = Rect.between(safe + 0.5, card.bottom - safe - 17, card.right - _TAB.right - 2, card.bottom - safe)
    small = edition.typesetter.set(caption, Style(max(7.5, floor), colors.muted, leading=1.15), plate.width)
    rule = plate.bottom - small.height - 1
    if entry.text:
        style = Style(max(7.5, floor), colors.text, leading=1.15, floor=floor)
        lines = Rect(plate.x, 0, plate.width, _FLAVOR_LINES * style.line_height)
        flavor = edition.words.name(entry.text, entry.where("text"))
        rule -= pen.text(flavor, lines.moved(0, rule + 0.4 - lines.height), style, down=1).height + 0.6
    pen.block(small, plate._replace(y=plate.bottom - small.height))
    pen.stroke(line((plate.x, rule), (plate.right, rule)), livery.line, 0.25)
    name = Rect.between(plate.x, rule - 11.2, plate.right, rule - 0.6)
    pen.text(
        edition.name(entry), name, Style(17, colors.text, font="display", leading=1.08, floor=max(9, floor)), down=1
    )


def _joker_caption(edition: Edition, kind: Joker) -> Text:
    """The best meld that asks for this kind by name: that is what sets the kinds apart."""
    words = edition.words
    for order, pattern in edition.spec.rules.patterns:
        if kind in pattern.named_jokers:
            return words.labeled(wording.pattern_cards(words, pattern), wording.points(words, order.points))
    return words.gettext(JOKER_KINDS[kind])


def mark_and_name(edition: Edition, entry: Entry) -> Text:
    """Such as: A1 Altair, or Kestrel (Shuttle). A name that says its kind stands alone."""
    name = edition.name(entry)
    if not isinstance(entry, JokerEntry):
        return Text.join(" ", (entry.id, name))
    kind = edition.words.gettext(JOKER_KINDS[entry.kind])
    if str(kind).casefold() in str(name).casefold():
        return name
    return edition.words.gettext("%(name)s (%(kind)s)", name=name, kind=kind)


def _pips(count: int, center: Point) -> list[Point]:
    rows = [count] if count <= 4 else [count // 2, count - count // 2]
    return [
        (center[0] + across * min(1.65, 6.6 / length), center[1] + down * 1.5)
        for length, down in zip(rows, _centered(len(rows)), strict=True)
        for across in _centered(length)
    ]


def _centered(count: int) -> list[float]:
    return [index - (count - 1) / 2 for index in range(count)]
