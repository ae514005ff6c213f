"""The user's own pictures in their places, and which part of each is kept."""

from math import hypot

from generator.art.photos import Extended, Photo
from generator.art.pictures import DPI, pixels
from generator.layout.geometry import Rect, Size
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box
from generator.pdf.pen import Pen
from generator.pieces.edition import Edition
from generator.spec.slips import in_quotes

OVERHANG = 4.0  # millimeters of a picture or a sky beyond the cut
_SAME_PROPORTIONS = 0.01  # nobody sees a picture stretched by so little
_MOST_PIXELS = 12_546_000  # as many as the usual poster has; a larger picture gets a lower resolution
_NOTABLE_LOSS = 0.1  # as a share of the picture's width or height


def affordable_dpi(rect: Rect, dpi: float) -> float:
    """Gives the resolution, lowered if the picture would have too many pixels."""
    while pixels(rect.width, dpi) * pixels(rect.height, dpi) > _MOST_PIXELS:
        dpi *= 0.95
    return dpi


def photo_in_disc(edition: Edition, photo: Photo, window: Rect, side: float) -> tuple[Photo, Rect]:
    """Gives a card's picture with its place. `side` is the window's side as it prints."""
    if photo.keep != "whole":
        _note_loss(edition, photo, Size(side, side), Size(side, side))
        return photo.filling(side, side, edition.report), window
    share = Size(*photo.original).scaled(1 / hypot(*photo.original))  # its corners touch the rim
    return photo.filling(*share.scaled(side), edition.report), Rect.around(window.center, *share.scaled(window.width))


def users_picture(edition: Edition, key: str) -> Photo | None:
    """Gives the picture that the spec names under this key of `pictures`, if any."""
    return edition.photos.get(f"pictures.{key}")  # as `Spec.images` spells it


def draw_users_picture(pen: Pen, edition: Edition, key: str, area: Rect, dpi: float = DPI) -> bool:
    """Fills the area and its bleed with the spec's picture for this key. Says whether the spec names one."""
    if not (photo := users_picture(edition, key)):
        return False
    widest, usual = area.inset(-MAX_BLEED), area.inset(-OVERHANG)
    dpi = affordable_dpi(usual, dpi)
    pen.fill(box(widest), edition.colors.ground)
    if photo.keep == "whole":
        _draw_whole(pen, edition, photo, area, dpi)
    elif photo.keeps_a_side or _has_the_proportions(photo, area.size):
        _draw_extended(pen, photo.filling(*area.size, edition.report, dpi), area, MAX_BLEED)
    else:
        _note_loss(edition, photo, usual.size, area.size)
        photo = photo.filling(*usual.size, edition.report, dpi)
        # A wider bleed is not worth a tighter crop, so a stretched copy fills the rim beyond the usual bleed.
        with pen.clipped(box(widest) + box(usual.inset(0.2))):
            pen.picture(photo, widest)
        pen.picture(photo, usual)
    return True


def _draw_whole(pen: Pen, edition: Edition, photo: Photo, area: Rect, dpi: float) -> None:
    """Draws the whole picture, as large as it fits in the middle of the area."""
    original = Size(*photo.original)
    scale = min(area.width / original.width, area.height / original.height)
    place = Rect.around(area.center, *original.scaled(scale))
    across, down = _extension(place.x - area.x), _extension(place.y - area.y)
    with pen.clipped(box(place.inset(-across, -down))):
        _draw_extended(pen, photo.filling(*place.size, edition.report, dpi), place, max(across, down))


def _extension(gap: float) -> float:
    """Gives the distance for which a picture's edge is repeated, to fill the gap beside it and the bleed.

    A wide gap keeps the ground, because the repeated edge would show there as stripes.
    """
    return gap + MAX_BLEED if gap <= OVERHANG else 0


def _draw_extended(pen: Pen, photo: Photo, place: Rect, margin: float) -> None:
    """Draws the picture in its place, with its outermost pixels repeated for `margin` millimeters around it."""
    extended = Extended.by(photo, margin / place.width)
    across, down = photo.developed_size
    pen.picture(extended, place.inset(-extended.margin * place.width / across, -extended.margin * place.height / down))


def _has_the_proportions(photo: Photo, size: Size) -> bool:
    """Says whether the picture has the proportions of the piece, rather than of the piece with its bleed."""
    with_bleed = size.rect.inset(-OVERHANG).size
    return photo.mismatch(*size) <= min(_SAME_PROPORTIONS, photo.mismatch(*with_bleed))


def _note_loss(edition: Edition, photo: Photo, filled: Size, seen: Size) -> None:
    """Tells the user if cropping takes a notable part of the picture.

    The picture covers the size `filled`, of which the cut leaves the size `seen`.
    """
    if photo.keep or photo.mismatch(*filled) <= _SAME_PROPORTIONS:  # the user has chosen, or has drawn the bleed too
        return
    width, height = photo.original
    scale = max(filled.width / width, filled.height / height)
    across, down = 1 - seen.width / (scale * width), 1 - seen.height / (scale * height)
    if max(across, down) > _NOTABLE_LOSS:
        side, first, second = ("width", "left", "right") if across > down else ("height", "top", "bottom")
        typed = next(image.file for key, (image, _) in edition.spec.images.items() if edition.photos[key] is photo)
        hint = (
            f"Say which part to keep, as in {{file: {in_quotes(typed)}, keep: {first}}}; or {second}, center or whole."
        )
        message = f"{photo.file.path.name} is cropped, and loses over a tenth of its {side}"
        edition.report.note(message, hint, photo.where)
