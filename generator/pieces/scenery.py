"""Which picture goes where: skies, and the planets and jokers before them."""

from collections.abc import Sequence
from dataclasses import replace

from generator.art.looks import MOTIFS, WORLDS
from generator.art.photos import PHOTO_SIDE
from generator.art.pictures import ART_SIDE, DPI, Recipe, Reduced, Sky, Subject, Twofold, pixels
from generator.layout.geometry import Point, Rect
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box, circle
from generator.pdf.color import Color, legible
from generator.pdf.pen import Pen
from generator.pieces.edition import Edition
from generator.rules.cards import Joker
from generator.spec.deck import Entry, PlanetEntry
from generator.spec.game import Spec

_SKY_OVERHANG = 4.0
_MOST_SKY_PIXELS = 12_546_000  # those of the usual poster; a larger sky is coarser

Cloud = tuple[Point, float, Color]  # center and radius in millimeters


def look_of(spec: Spec, entry: Entry) -> tuple[str, int]:
    """What to paint for a card, and how many cards before it have the same look."""

    def look(index: int, card: Entry) -> str:
        if isinstance(card, PlanetEntry):
            return card.look or WORLDS[index % len(WORLDS)]
        return card.look or (MOTIFS[index % len(MOTIFS)] if card.kind is Joker.TRUE else card.kind.value)

    *earlier, own = (look(index, card) for index, card in enumerate(spec.deck[: spec.position(entry) + 1]))
    return own, earlier.count(own)


def subject(edition: Edition, look: str, variant: int, side: float, color: Color) -> Recipe:
    ink = legible(color, edition.colors.ground, 7).rgb if edition.theme.pictures == "line" else (0, 0, 0)
    size = pixels(max(side, ART_SIDE * _share(look)))  # a smaller place shares the picture of the card
    return Subject(look, variant, edition.spec.seed, size, edition.theme.pictures, ink)


def draw_picture(pen: Pen, edition: Edition, recipe: Recipe, rect: Rect) -> None:
    pen.picture(Reduced(recipe, edition.reduction) if edition.reduction > 1 else recipe, rect)


def draw_portrait(pen: Pen, edition: Edition, entry: Entry, square: Rect, scale: float = 1) -> None:
    """A card's picture. `scale` is that of the drawing around it."""
    livery = edition.livery(entry.suit)
    if photo := edition.photos.get(entry.id):
        window = Rect.around(square.center, square.width * PHOTO_SIDE / ART_SIDE)
        disc = circle(window.center, window.width / 2)
        photo = replace(photo, size=pixels(PHOTO_SIDE * max(scale, 1)))
        photo.warn_if_blurry(edition.report)
        with pen.clipped(disc):
            draw_picture(pen, edition, photo, window)
        pen.stroke(disc, livery.line, square.width / 130)
    else:
        look, variant = look_of(edition.spec, entry)
        recipe = subject(edition, look, variant, ART_SIDE * _share(look) * scale, livery.color)
        draw_picture(pen, edition, recipe, Rect.around(square.center, square.width * _share(look)))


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
    while pixels(rect.width, dpi) * pixels(rect.height, dpi) > _MOST_SKY_PIXELS:
        dpi *= 0.95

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
    )
    draw_picture(pen, edition, Twofold(sky) if twofold else sky, rect)


def house_glows(edition: Edition, area: Rect) -> list[Cloud]:
    """The nebula of backs, box and cover."""
    spots = ((0.35, 0.3, 0.45), (0.68, 0.48, 0.36), (0.45, 0.6, 0.22))
    return [(area.at(x, y), area.width * r, color) for (x, y, r), color in zip(spots, edition.theme.sky, strict=False)]
