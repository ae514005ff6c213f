"""What an export makes for each target, from the same pieces as the printed sheets."""

import io
import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from PIL import Image, ImageDraw

from generator.art.pictures import DPI, in_parallel
from generator.diagnostics import InputError
from generator.layout.geometry import MM_PER_INCH, Size
from generator.layout.paper import CARD_SIZES
from generator.pdf.document import Page
from generator.pdf.pen import Piece
from generator.pdf.raster import rasterize
from generator.pieces.back import back
from generator.pieces.board import poster
from generator.pieces.edition import Edition
from generator.pieces.faces import face, mark_and_name
from generator.pieces.marker import marker
from generator.publish.pdf import checked_pdf
from generator.publish.preflight import Expected, pages_with_text_outside
from generator.sheets import tabletop
from generator.spec.settings import Shop

COPY_SHOP_BLEED = 3
_CORNER_RADIUS = 3.0
_BATCH = 8  # pictures held in memory at once


class Export(NamedTuple):
    name: str
    kind: str
    data: bytes


@dataclass(frozen=True)
class Destination:
    folder: Path
    tag: str  # keeps the file names of editions apart, as they may share one folder on the web
    base_url: str | None

    def url(self, name: str) -> str:
        return (
            f"{self.base_url.rstrip('/')}/{quote(name)}" if self.base_url else (self.folder / name).resolve().as_uri()
        )


class Target(NamedTuple):
    make: Callable[[Edition, Destination], Iterator[Export]]
    files: int | None  # about how many it makes, to show progress; None for one a card
    card_size: Size = CARD_SIZES["poker"]
    shop: str | None = None


def shop_target(shop: Shop) -> Target:
    trimmed = Size(shop.width - 2 * shop.bleed, shop.height - 2 * shop.bleed).scaled(MM_PER_INCH / shop.dpi)
    return Target(lambda edition, _: _for_shop(edition, shop), None, trimmed, shop.name)


def _for_shop(edition: Edition, shop: Shop) -> Iterator[Export]:
    sides = _sides(edition)
    pdf = _pdf(edition, sides, shop.bleed * MM_PER_INCH / shop.dpi)
    safe = Size(shop.safe_width, shop.safe_height).scaled(MM_PER_INCH / shop.dpi)
    if unsafe := pages_with_text_outside(pdf, safe):
        message = f"text leaves the safe area of {shop.name} on {len(unsafe)} cards, first on {sides[unsafe[0]].name}"
        raise InputError.of(
            message, "Check the profile's figures: text keeps 4 mm from the cut.", shop.where("safe_width")
        )
    yield from _card_files(edition, rasterize(pdf, [(shop.width, shop.height)] * len(sides)), shop.dpi)


def _for_copy_shop(edition: Edition, _: Destination) -> Iterator[Export]:
    *faces, reverse = _sides(edition)
    yield Export(
        "cards.pdf", "cards", _pdf(edition, [side for front in faces for side in (front, reverse)], COPY_SHOP_BLEED)
    )
    yield Export("board.pdf", "board", _pdf(edition, [poster(edition)], COPY_SHOP_BLEED))


def _for_web(edition: Edition, _: Destination) -> Iterator[Export]:
    sides, (width, height) = _sides(edition), edition.card_size.pixels(DPI / MM_PER_INCH)
    corners = Image.new("L", (4 * width, 4 * height))  # drawn large and reduced, for a smooth edge
    radius = 4 * _CORNER_RADIUS * DPI / MM_PER_INCH
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, corners.width - 1, corners.height - 1), radius, fill=255)
    alpha = corners.reduce(4)
    images = rasterize(_pdf(edition, sides), [(width, height)] * len(sides))
    yield from _card_files(edition, (Image.merge("RGBA", (*image.split(), alpha)) for image in images), DPI)
    yield Export("board.png", "board", _encode(_picture(edition, poster(edition), 2800), "PNG"))


def _for_tabletop(edition: Edition, destination: Destination) -> Iterator[Export]:
    sides, spec, tag, _ = _sides(edition), edition.spec, destination.tag, edition.words.gettext
    images = rasterize(_pdf(edition, sides), [tabletop.slot_size(edition.card_size, len(spec.deck))] * len(sides))
    grids: list[Export] = []
    for start in range(0, len(spec.deck), tabletop.CARDS_PER_GRID):
        faces = list(islice(images, min(tabletop.CARDS_PER_GRID, len(spec.deck) - start)))
        grids.append(
            Export(f"faces-{tag}-{len(grids) + 1}.jpg", "card-grid", _encode(tabletop.card_grid(faces), "JPEG"))
        )
    (reverse,) = images
    others = [
        Export(f"back-{tag}.png", "back", _encode(reverse, "PNG")),
        Export(f"board-{tag}.jpg", "board", _encode(_picture(edition, poster(edition), tabletop.MAX_SIDE), "JPEG")),
        Export(f"ship-{tag}.png", "ship", _encode(_picture(edition, marker(edition), 256), "PNG")),
    ]
    yield from grids + others
    urls = tabletop.Urls(
        [destination.url(grid.name) for grid in grids], *(destination.url(other.name) for other in others)
    )
    names = [str(mark_and_name(edition, entry)) for entry in spec.deck]
    saved = tabletop.saved_object(
        str(edition.title), names, str(_("Ship")), spec.turn.ships, poster(edition).size, urls
    )
    yield Export(f"seventh-ashes-{tag}.json", "tts-object", json.dumps(saved, indent=2).encode())


TARGETS = {"png": Target(_for_web, None), "pdf": Target(_for_copy_shop, 2), "tts": Target(_for_tabletop, 5)}


def _sides(edition: Edition) -> list[Piece]:
    return [*(face(edition, entry) for entry in edition.spec.deck), back(edition)]


def _pdf(edition: Edition, pieces: Sequence[Piece], bleed: float = 0) -> bytes:
    expected = Expected(pieces[0].size.rect.inset(-bleed).size, len(pieces), Counter(piece.name for piece in pieces))
    title = edition.words.gettext("Cards") if len(pieces) > 1 else edition.words.gettext("Board as a poster")
    pages = [Page.of(piece, *([] if index else [title]), bleed=bleed) for index, piece in enumerate(pieces)]
    return checked_pdf(pages, expected, edition.typesetter, f"{edition.title} – {title}", edition.words.tag)


def _card_files(edition: Edition, images: Iterator[Image.Image], dpi: int) -> Iterator[Export]:
    digits = len(str(len(edition.spec.deck)))
    faces = [(f"faces/{number:0{digits}}-{entry.id}.png", "face") for number, entry in enumerate(edition.spec.deck, 1)]
    files = iter([*faces, ("back.png", "back")])
    while batch := list(islice(images, _BATCH)):
        for data in in_parallel(lambda image: _encode(image, "PNG", dpi), batch):
            yield Export(*next(files), data)


def _picture(edition: Edition, piece: Piece, longest_side: int) -> Image.Image:
    (image,) = rasterize(_pdf(edition, [piece]), [piece.size.pixels(longest_side / max(piece.size))])
    return image


def _encode(image: Image.Image, kind: str, dpi: int | None = None) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, quality=92, subsampling=0, compress_level=4, **({"dpi": (dpi, dpi)} if dpi else {}))
    return file.getvalue()
