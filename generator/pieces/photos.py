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
_MOST_PIXELS = 12_546_000  # those of the usual poster; a larger picture is coarser
_NOTABLE_LOSS = 0.1  # of a side


def affordable(rect: Rect, dpi: float) -> float:
    """Gives the resolution, lowered if the picture would have too many pixels."""
    while pixels(rect.width, dpi) * pixels(rect.height, dpi) > _MOST_PIXELS:
        dpi *= 0.95
    return dpi


def photo_in_disc(edition: Edition, photo: Photo, window: Rect, side: float) -> tuple[Photo, Rect]:
    """Gives a card's picture with its place. `side` is that of the window as it prints."""
    if photo.keep != "whole":
        _note_loss(edition, photo, Size(side, side), Size(side, side))
        return photo.filling(side, side, edition.report), window
    share = Size(*photo.original).scaled(1 / hypot(*photo.original))  # its corners touch the rim
    return photo.filling(*share.scaled(side), edition.report), Rect.around(window.center, *share.scaled(window.width))


def draw_users_picture(pen: Pen, edition: Edition, key: str, area: Rect, dpi: float = DPI) -> bool:
    """Fills the area and its bleed with one of the spec's `pictures`, if it names that one."""
    if not (photo := edition.photos.get(f"pictures.{key}")):
        return False
    widest, usual = area.inset(-MAX_BLEED), area.inset(-OVERHANG)
    dpi = affordable(usual, dpi)
    pen.fill(box(widest), edition.colors.ground)
    if photo.keep == "whole":
        _draw_whole(pen, edition, photo, area, dpi)
    elif photo.keeps_a_side or _has_the_proportions(photo, area.size):
        _draw_extended(pen, photo.filling(*area.size, edition.report, dpi), area, MAX_BLEED)
    else:
        _note_loss(edition, photo, usual.size, area.size)
        photo = photo.filling(*usual.size, edition.report, dpi)
        with pen.clipped(box(widest) + box(usual.inset(0.2))):  # a wider bleed is not worth a crop
            pen.picture(photo, widest)
        pen.picture(photo, usual)
    return True


def _draw_whole(pen: Pen, edition: Edition, photo: Photo, area: Rect, dpi: float) -> None:
    """Its edges fill a narrow gap beside it. In a wide one they would show as stripes, so that keeps the ground."""
    original = Size(*photo.original)
    place = Rect.around(area.center, *original.scaled(min(area.width / original.width, area.height / original.height)))
    across, down = (gap + MAX_BLEED if gap <= OVERHANG else 0 for gap in (place.x - area.x, place.y - area.y))
    with pen.clipped(box(place.inset(-across, -down))):
        _draw_extended(pen, photo.filling(*place.size, edition.report, dpi), place, max(across, down))


def _draw_extended(pen: Pen, photo: Photo, place: Rect, margin: float) -> None:
    extended, (across, down) = Extended.by(photo, margin / place.width), photo.developed_size
    pen.picture(extended, place.inset(-extended.margin * place.width / across, -extended.margin * place.height / down))


def _has_the_proportions(photo: Photo, size: Size) -> bool:
    """Says whether it has those of the piece, and not rather those of the piece with its bleed."""
    with_bleed = size.rect.inset(-OVERHANG).size
    return photo.mismatch(*size) <= min(_SAME_PROPORTIONS, photo.mismatch(*with_bleed))


def _note_loss(edition: Edition, photo: Photo, filled: Size, seen: Size) -> None:
    """The picture fills a place, of which the cut leaves the part that is `seen`."""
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
