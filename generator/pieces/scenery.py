"""Which picture goes where: skies, and the planets and jokers before them."""

from collections.abc import Sequence

from generator.art.looks import WORLDS
from generator.art.photos import PHOTO_SIDE
from generator.art.pictures import ART_SIDE, DPI, Recipe, Sky, Subject, Twofold, pixels
from generator.layout.geometry import Point, Rect
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box, circle
from generator.pdf.color import Color, legible
from generator.pdf.pen import Pen
from generator.pieces.edition import Edition
from generator.pieces.photos import OVERHANG, affordable_dpi, photo_in_disc
from generator.spec.deck import Entry

Cloud = tuple[Point, float, Color]  # center and radius in millimeters


def subject(edition: Edition, look: str, variant: int, side: float, color: Color) -> Recipe:
    """Gives the recipe for a picture of this look, `side` millimeters wide. Only an engraving uses the color."""
    ink = legible(color, edition.colors.ground, 7).rgb if edition.theme.pictures == "line" else (0, 0, 0)
    size = pixels(max(side, ART_SIDE * _share(look)))  # a smaller place shares the picture of the card
    return Subject(look, variant, edition.spec.seed, size, edition.theme.pictures, ink)


def draw_portrait(pen: Pen, edition: Edition, entry: Entry, square: Rect, scale: float = 1) -> None:
    """Draws a card's picture. `scale` is the scale of the drawing around it."""
    livery = edition.livery(entry.suit)
    window = Rect.around(square.center, square.width * PHOTO_SIDE / ART_SIDE)
    disc = circle(window.center, window.width / 2)
    look, variant = edition.looks[entry.id]
    side = PHOTO_SIDE * max(scale, 1)
    recipe = subject(edition, look, variant, ART_SIDE * _share(look) * scale, livery.color)
    if photo := edition.photos.get(entry.id):
        layers: list[tuple[Recipe, Rect]] = [photo_in_disc(edition, photo, window, side)]
    elif edition.theme.night and look not in WORLDS:  # light shows only against the dark
        glows = tuple((0.6, 0.4, 0.45, color.rgb) for color in edition.theme.sky[:1])
        sky = Sky(pixels(side), pixels(side), edition.spec.seed, edition.theme.night.rgb, glows, 0, (), pale=False)
        layers = [(sky, window), (recipe, Rect.around(square.center, window.width * 1.04))]
    else:
        pen.picture(recipe, Rect.around(square.center, square.width * _share(look)))
        return
    with pen.clipped(disc):
        for layer in layers:
            pen.picture(*layer)
    pen.stroke(disc, livery.line, square.width / 130)


def _share(look: str) -> float:
    """Gives the share of a portrait's square that a picture takes. A joker fills more of its picture than a planet."""
    return 0.96 if look in WORLDS else 0.88


def draw_sky(
    pen: Pen,
    edition: Edition,
    area: Rect,
    glows: Sequence[Cloud],
    *,
    fade: float = 0,
    dpi: float = DPI,
    twofold: bool = False,
    starless: Sequence[Rect] = (),
) -> None:
    """Draws the ground out to the widest bleed, with stars and nebula on it if the theme has a sky.

    `starless` areas lie behind text, where a bright star would pass for a period or an accent.
    A `twofold` sky looks the same upside down.
    """
    pen.fill(box(area.inset(-MAX_BLEED)), edition.colors.ground)
    if not edition.theme.sky:
        return
    rect = area.inset(-OVERHANG)
    dpi = affordable_dpi(rect, dpi)

    def share(point: Point) -> Point:
        return round((point[0] - rect.x) / rect.width, 3), round((point[1] - rect.y) / rect.height, 3)

    sky = Sky(
        pixels(rect.width, dpi),
        pixels(rect.height, dpi),
        seed=edition.spec.seed + sum(sum(color.rgb) for *_, color in glows),
        base=edition.colors.ground.rgb,
        glows=tuple((*share(center), round(radius / rect.width, 3), color.rgb) for center, radius, color in glows),
        fade=fade,
        starless=tuple((*share(clear.at(0, 0)), *share(clear.at(1, 1))) for clear in starless),
        pale=bool(edition.theme.night),
    )
    pen.picture(Twofold(sky) if twofold else sky, rect)


def draw_card_ground(pen: Pen, edition: Edition) -> None:
    """Draws the ground of a card that is all text or ships."""
    card = edition.card_size.rect
    spots = ((0.85, 0.2), (0.2, 0.85))
    glows = [(card.at(*spot), card.width * 0.42, color) for spot, color in zip(spots, edition.theme.sky, strict=False)]
    draw_sky(pen, edition, card, glows, fade=0.3, starless=[card])


def title_nebula(edition: Edition, area: Rect) -> list[Cloud]:
    """Gives the nebula of backs, box and cover."""
    spots = ((0.35, 0.3, 0.45), (0.68, 0.48, 0.36), (0.45, 0.6, 0.22))
    return [
        (area.at(x, y), area.width * radius, color)
        for (x, y, radius), color in zip(spots, edition.theme.sky, strict=False)
    ]
