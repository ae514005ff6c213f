"""Which picture goes where: skies, and the planets and jokers before them."""

from collections.abc import Sequence

from generator.art.looks import WORLDS
from generator.art.photos import PHOTO_SIDE, Extended, Photo
from generator.art.pictures import ART_SIDE, DPI, Recipe, Sky, Subject, Twofold, pixels
from generator.layout.geometry import Point, Rect, Size
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box, circle
from generator.pdf.color import Color, legible
from generator.pdf.pen import Pen
from generator.pieces.edition import Edition
from generator.spec.deck import Entry

_SKY_OVERHANG = 4.0
_SAME_PROPORTIONS = 0.01  # nobody sees a picture stretched by so little
_MOST_SKY_PIXELS = 12_546_000  # those of the usual poster; a larger sky is coarser

Cloud = tuple[Point, float, Color]  # center and radius in millimeters


def subject(edition: Edition, look: str, variant: int, side: float, color: Color) -> Recipe:
    ink = legible(color, edition.colors.ground, 7).rgb if edition.theme.pictures == "line" else (0, 0, 0)
    size = pixels(max(side, ART_SIDE * _share(look)))  # a smaller place shares the picture of the card
    return Subject(look, variant, edition.spec.seed, size, edition.theme.pictures, ink)


def draw_portrait(pen: Pen, edition: Edition, entry: Entry, square: Rect, scale: float = 1) -> None:
    """A card's picture. `scale` is that of the drawing around it."""
    livery = edition.livery(entry.suit)
    window = Rect.around(square.center, square.width * PHOTO_SIDE / ART_SIDE)
    disc = circle(window.center, window.width / 2)
    (look, variant), side = edition.looks[entry.id], PHOTO_SIDE * max(scale, 1)
    recipe = subject(edition, look, variant, ART_SIDE * _share(look) * scale, livery.color)
    if photo := edition.photos.get(entry.id):
        layers: list[tuple[Recipe, Rect]] = [(photo.filling(side, side, edition.report), window)]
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


def draw_users_picture(pen: Pen, edition: Edition, key: str, area: Rect, dpi: float = DPI) -> bool:
    """Fills the area and its bleed with one of the spec's `pictures`, if it names that one."""
    if not (photo := edition.photos.get(f"pictures.{key}")):
        return False
    widest, usual = area.inset(-MAX_BLEED), area.inset(-_SKY_OVERHANG)
    pen.fill(box(widest), edition.colors.ground)
    if stays_whole(photo, area.size):
        photo = photo.filling(*area.size, edition.report, _affordable(usual, dpi))
        extended, (across, down) = Extended.by(photo, MAX_BLEED / area.width), photo.developed_size
        pen.picture(extended, area.inset(-extended.margin * area.width / across, -extended.margin * area.height / down))
    else:
        photo = photo.filling(*usual.size, edition.report, _affordable(usual, dpi))
        with pen.clipped(box(widest) + box(usual.inset(0.2))):  # a wider bleed is not worth a crop
            pen.picture(photo, widest)
        pen.picture(photo, usual)
    return True


def stays_whole(photo: Photo, size: Size) -> bool:
    """If it has the proportions of the piece, and not rather those of the piece with its bleed."""
    with_bleed = size.rect.inset(-_SKY_OVERHANG).size
    return photo.mismatch(*size) <= min(_SAME_PROPORTIONS, photo.mismatch(*with_bleed))


def _affordable(rect: Rect, dpi: float) -> float:
    while pixels(rect.width, dpi) * pixels(rect.height, dpi) > _MOST_SKY_PIXELS:
        dpi *= 0.95
    return dpi


def _share(look: str) -> float:
    """Of a portrait's square. A painted joker fills more of its picture than a planet does."""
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
    """The ground, out to the widest bleed, with stars and nebula on it if the theme has a sky.

    `starless` areas lie behind text, where a bright star would pass for a period or an accent.
    """
    pen.fill(box(area.inset(-MAX_BLEED)), edition.colors.ground)
    if not edition.theme.sky:
        return
    rect = area.inset(-_SKY_OVERHANG)
    dpi = _affordable(rect, dpi)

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
    """For a card that is all text or ships."""
    card, spots = edition.card_size.rect, ((0.85, 0.2), (0.2, 0.85))
    glows = [(card.at(*spot), card.width * 0.42, color) for spot, color in zip(spots, edition.theme.sky, strict=False)]
    draw_sky(pen, edition, card, glows, fade=0.3, starless=[card])


def title_nebula(edition: Edition, area: Rect) -> list[Cloud]:
    """The nebula of backs, box and cover."""
    spots = ((0.35, 0.3, 0.45), (0.68, 0.48, 0.36), (0.45, 0.6, 0.22))
    return [(area.at(x, y), area.width * r, color) for (x, y, r), color in zip(spots, edition.theme.sky, strict=False)]
